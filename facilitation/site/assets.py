"""Static files, compressed and served straight from their folders.

WhiteNoise and ServeStatic compress only in a collectstatic step, which users would have to run.
Names carry no hash, because ES modules import each other by path, so browsers revalidate.
"""

import gzip
import hashlib
import mimetypes
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.exceptions import SuspiciousFileOperation
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound, HttpResponseNotModified
from django.utils.deprecation import MiddlewareMixin

# A table of its own: the shared one reads the Windows registry, where .js may be plain text.
TYPES = mimetypes.MimeTypes()
_CACHING = "no-cache"


@dataclass(frozen=True)
class Asset:
    plain: bytes
    packed: bytes
    content_type: str
    etag: str


@lru_cache(maxsize=512)
def load(path: Path, _modified: int) -> Asset:
    plain = path.read_bytes()
    content_type = TYPES.guess_type(path.name)[0] or "application/octet-stream"
    if content_type.startswith("text/"):
        content_type += "; charset=utf-8"
    etag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
    return Asset(plain, gzip.compress(plain, mtime=0), content_type, etag)


def find(name: str) -> Asset | None:
    try:
        found = finders.find(name)
        if found and (path := Path(found)).is_file():
            return load(path, path.stat().st_mtime_ns)
    except (SuspiciousFileOperation, ValueError, OSError):
        pass
    return None


class AssetMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if not request.path.startswith(settings.STATIC_URL):
            return None
        asset = find(request.path.removeprefix(settings.STATIC_URL))
        if asset is None:
            return HttpResponseNotFound(content_type="text/plain")
        headers = {"ETag": asset.etag, "Cache-Control": _CACHING, "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == asset.etag:
            return HttpResponseNotModified(headers=headers)
        body = asset.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body = asset.packed
            headers["Content-Encoding"] = "gzip"
        headers |= {"Content-Length": str(len(body)), "X-Content-Type-Options": "nosniff"}
        return HttpResponse(body, content_type=asset.content_type, headers=headers)
