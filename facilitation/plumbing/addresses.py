"""The addresses at which this server can be reached. Finding them sends no packet."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

from facilitation.plumbing.networks import lan_addresses

EVERY_NETWORK = ("0.0.0.0", "::")


def origin(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"


def is_this_computer_only(address: str) -> bool:
    """Whether an origin such as http://localhost:8000 means nothing on another device."""
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback or host in EVERY_NETWORK
    except ValueError:
        return host == "localhost"


def student_origins(port: int) -> list[str]:
    """Best first. Empty if no other device can reach the server."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    hosts = lan_addresses() if settings.LISTEN_HOST in EVERY_NETWORK else [settings.LISTEN_HOST]
    origins = [origin(host, port) for host in hosts]
    return [each for each in origins if not is_this_computer_only(each)]


def teacher_origin(port: int) -> str:
    """The origin for a browser on the server itself, which outlasts a change of network."""
    host = "127.0.0.1" if settings.LISTEN_HOST in EVERY_NETWORK else settings.LISTEN_HOST
    return settings.PUBLIC_URL or origin(host, port)


def join_origins(request: HttpRequest) -> list[str]:
    """What to offer on the projector: best first, and never empty."""
    origins = student_origins(int(request.get_port()))
    in_use = f"{request.scheme}://{request.get_host()}"
    if not settings.PUBLIC_URL and not is_this_computer_only(in_use):
        # The teacher's browser has just shown that this one works.
        origins.insert(0, in_use)
    return list(dict.fromkeys(origins)) or [in_use]


def followed(shown: str, before: list[str], now: list[str]) -> str:
    """The origin to show once this computer's addresses have changed, each list best first.

    One that the teacher picked over the best stays while it works, and so does one that was never
    this computer's own, such as a name.
    """
    parts = urlsplit(shown)
    was_best = parts.hostname == before[0] if before else is_this_computer_only(shown)
    is_gone = parts.hostname in before and parts.hostname not in now
    return origin(now[0], parts.port or 80) if was_best or is_gone else shown


def is_own_origin(claimed: str, host: str) -> bool:
    """Whether an Origin header names this site, given the Host header of the same request."""
    own = [settings.PUBLIC_URL] if settings.PUBLIC_URL else []
    if not settings.BEHIND_HTTPS_PROXY:
        own += [f"http://{host}", f"https://{host}"]
    return claimed.lower() in [each.lower() for each in own]
