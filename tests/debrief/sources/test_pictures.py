"""The pictures and photographed documents that a teacher adds as sources."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from debrief.models import OwnSource, Picture
from debrief.sources.shelf import Shelf, as_source
from tests.lesson import client_of, enrol, start, text_of

pytestmark = pytest.mark.slow

WORDS = {"title": "Our memorial", "citation": "Town archive", "alt": "A stone with forty names"}
ORIENTATION, MAKER = 0x0112, 0x010F


def encoded(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def plain(colour="red", size=(40, 30), mode="RGB"):
    return Image.new(mode, size, colour)


def add(browser, session, content, name="photo.jpg", **fields):
    upload = {"upload": SimpleUploadedFile(name, content)}
    return browser.post(f"/sources/add/war_game/?session={session.pk}", WORDS | upload | fields)


def shown():
    return as_source(OwnSource.objects.get()).picture


def fetched(browser, address):
    return Image.open(BytesIO(browser.get(address).content))


def test_a_photo_is_kept_upright_in_two_sizes_and_without_its_metadata(session, teacher):
    photo, exif = plain("white", (4000, 3000)), Image.Exif()
    photo.paste("black", (0, 0, 2000, 3000))
    exif.update({ORIENTATION: 6, MAKER: "Telltale"})
    add(teacher, session, encoded(photo, "JPEG", exif=exif, comment="Telltale", xmp=b"Telltale"))
    small, large = fetched(teacher, shown().url), fetched(teacher, shown().large_url)
    assert (small.format, small.size, large.size) == ("WEBP", (670, 894), (1936, 2581))
    assert (small.getpixel((600, 10)), small.getpixel((10, 880))) == ((0, 0, 0), (255, 255, 255))
    assert b"Telltale" not in teacher.get(shown().large_url).content


@pytest.mark.parametrize(
    ("content", "grey"),
    [
        (encoded(plain((0, 0, 0, 0), mode="RGBA"), "WEBP"), 255),
        (encoded(plain(0x8000, mode="I;16")), 128),
        (encoded(plain((0, 0, 0, 255), mode="CMYK"), "JPEG"), 0),
        (encoded(plain("black"), "MPO", save_all=True, append_images=[plain()]), 0),
        (encoded(plain("black", (20_000, 1))), 0),
    ],
    ids=["see-through", "16 bits", "for print", "with a depth map", "a strip"],
)
def test_an_unusual_picture_keeps_its_look_whatever_its_name(session, teacher, content, grey):
    add(teacher, session, content, name="scan.txt")
    assert fetched(teacher, shown().url).convert("L").getpixel((0, 0)) == pytest.approx(grey, abs=2)


UNUSABLE = {
    "is damaged or incomplete": encoded(Image.effect_noise((200, 200), 50), "JPEG")[:3000],
    "This picture is damaged": encoded(plain())[:20],
    "larger than 7 MB": encoded(plain()) + bytes(7 * 2**20),
    "more than 50 megapixels": encoded(plain(0, (8000, 7000), "1")),
    "is animated": encoded(plain(), "WEBP", save_all=True, append_images=[plain("blue")]),
    "a HEIC photo": b"\0\0\0\x18ftypheic" + bytes(40),
    "is a PDF": encoded(plain(), "PDF"),
    "not a JPEG, PNG or WebP": b"<svg xmlns='http://www.w3.org/2000/svg'/>",
    "whatever its name says": encoded(plain(), "GIF"),
    "file is empty": b"",
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_an_unusable_file_is_refused_with_its_cause_and_the_typing_stays(session, teacher, cause):
    page = add(teacher, session, UNUSABLE[cause], text="Forty names")
    assert cause in text_of(page)
    assert [words for words in (*WORDS.values(), "Forty names") if words not in page.text] == []
    assert not OwnSource.objects.exists()


@pytest.mark.parametrize("missing", ["alt", "citation"])
def test_a_picture_needs_a_description_and_a_credit(session, teacher, missing):
    page = add(teacher, session, encoded(plain()), **{missing: " "})
    assert f'id="id_{missing}_error"' in page.text
    assert "choose it again" in text_of(page)
    assert not OwnSource.objects.exists()


def test_a_picture_is_kept_replaced_removed_and_deleted_with_its_source(session, teacher):
    add(teacher, session, encoded(plain()))
    first, edit = shown(), f"/sources/own/{OwnSource.objects.get().pk}/"
    teacher.post(edit, WORDS | {"alt": "A cross"})
    assert (shown().url, shown().alt) == (first.url, "A cross")
    teacher.post(edit, WORDS | {"upload": SimpleUploadedFile("b.png", encoded(plain("blue")))})
    assert [teacher.get(one.url).status_code for one in (first, shown())] == [404, 200]
    assert "or choose a picture" in text_of(teacher.post(edit, WORDS | {"remove_picture": "on"}))
    teacher.post(edit, WORDS | {"remove_picture": "on", "text": "Forty names"})
    assert shown() is None
    teacher.post(edit, WORDS | {"upload": SimpleUploadedFile("c.png", encoded(plain()))})
    assert Picture.objects.count() == 1
    teacher.post(edit, {"delete": "1"})
    assert Picture.objects.count() == 0


def test_a_picture_is_served_to_exactly_those_who_may_see_its_source(session, teacher, outsider):
    add(teacher, session, encoded(plain()))
    other = session.owner.sessions.create(title="History 9c")
    ana, ben = enrol(session, "Ana", "Ben")
    cem, dee = enrol(other, "Cem", "Dee")
    start(other, "war_game", [cem, dee])
    people = {"ana": ana, "ben": ben, "cem": cem, "colleague": outsider}
    browsers = {name: client_of(one) for name, one in people.items()} | {"stranger": Client()}

    def admitted():
        return {name for name, one in browsers.items() if one.get(shown().url).status_code == 200}

    assert admitted() == set()
    start(session, "war_game", [ana, ben])
    other.colleagues.add(outsider)
    assert admitted() == {"ana", "ben"}
    ben.change(removed=True)
    OwnSource.objects.update(session=None)
    assert admitted() == {"ana", "cem", "colleague"}
    Shelf.of(session, "war_game").choose([as_source(OwnSource.objects.get())], shown=False)
    assert admitted() == {"cem", "colleague"}
