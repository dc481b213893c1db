"""A teacher's picture, drawn anew: upright, without metadata, and small enough for bad Wi-Fi."""

import hashlib
import struct
from io import BytesIO
from math import sqrt
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from PIL import Image, ImageOps, UnidentifiedImageError

from debrief.models import Picture

#: Below the limit for a whole form, so that the words fit in beside it.
MOST_MEGABYTES = 7
MOST_MEGAPIXELS = 50

_FORMATS = ("JPEG", "PNG", "WEBP")
#: Sizes go by area, so that a long strip of newspaper stays as legible as a square page.
_SMALL_PIXELS = 600_000
#: A page of A4 at about 230 dots an inch.
_LARGE_PIXELS = 5_000_000
_LONGEST_WEBP_SIDE = 16_383
_QUALITY = 75
_HEIF_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1")


def prepare(content: bytes) -> Picture:
    """Not saved, and without its source and description. Raises `ValidationError`."""
    if len(content) > MOST_MEGABYTES * 2**20:
        raise ValidationError(too_heavy())
    try:
        large = _redrawn(BytesIO(content))
    except UnidentifiedImageError as error:
        raise ValidationError(_not_a_picture(content)) from error
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise ValidationError(_too_many_pixels()) from error
    except (OSError, SyntaxError, ValueError, EOFError, struct.error) as error:
        raise ValidationError(_damaged()) from error
    small = large.resize(_within(large.size, _SMALL_PIXELS), Image.Resampling.LANCZOS)
    stored = _webp(large)
    return Picture(
        digest=hashlib.sha256(stored).hexdigest()[:16],
        width=small.width,
        height=small.height,
        small=_webp(small),
        large=stored,
    )


def too_heavy() -> str:
    said = _("This file is larger than %(size)s MB. Save a smaller copy, and choose that.")
    return said % {"size": MOST_MEGABYTES}


def _redrawn(file: IO[bytes]) -> Image.Image:
    with Image.open(file, formats=_FORMATS) as opened:
        if opened.width * opened.height > MOST_MEGAPIXELS * 10**6:
            raise ValidationError(_too_many_pixels())
        # A phone's photo often carries a second frame, for depth or brightness. That is an MPO.
        if opened.format != "MPO" and getattr(opened, "is_animated", False):
            raise ValidationError(_("This picture is animated. Choose a still one."))
        opened.draft(None, _within(opened.size, _LARGE_PIXELS))
        upright = ImageOps.exif_transpose(opened)
    if upright.mode == "I;16":
        # A scanner's 16 bits of grey would all be clipped to white.
        upright = upright.point(lambda grey: grey / 256)
    size = _within(upright.size, _LARGE_PIXELS)
    scaled = upright.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
    # Only pixels reach the new sheet, and dark ink on nothing stays legible on a dark page.
    sheet = Image.new("RGB", size, "white")
    sheet.paste(scaled, mask=scaled)
    return sheet


def _within(size: tuple[int, int], pixels: int) -> tuple[int, int]:
    width, height = size
    scale = min(1, sqrt(pixels / (width * height)), _LONGEST_WEBP_SIDE / max(size))
    return max(1, int(width * scale)), max(1, int(height * scale))


def _webp(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "WEBP", quality=_QUALITY)
    return file.getvalue()


def _not_a_picture(content: bytes) -> str:
    if content.startswith(b"%PDF"):
        return _("This is a PDF. Take a screenshot or a photo of the page, and choose that.")
    if content[4:].startswith(_HEIF_BRANDS):
        return _("This is a HEIC photo, which many devices cannot show. Export it as a JPEG.")
    if content.startswith((b"\xff\xd8", b"\x89PNG")) or content[8:12] == b"WEBP":
        return _damaged()
    return _("This file is not a JPEG, PNG or WebP picture, whatever its name says.")


def _damaged() -> str:
    return _("This picture is damaged or incomplete. Save or download it again.")


def _too_many_pixels() -> str:
    said = _(
        "This picture has more than %(most)s megapixels. Save a smaller copy, and choose that."
    )
    return said % {"most": MOST_MEGAPIXELS}
