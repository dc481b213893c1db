"""The addresses at which this server can be reached. Finding them sends no packet."""

import re
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

EVERY_NETWORK = ("0.0.0.0", "::")
# Containers, virtual machines and VPNs have addresses that no tablet in the room can reach.
VIRTUAL_ADAPTER = re.compile(
    r"^(br-|docker|lxc|lxd|podman|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v|tailscale|virtual|vmware|vpn|wireguard",
    re.IGNORECASE,
)


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be the classroom's first."""
    found = [
        (IPv4Address(entry.ip), bool(VIRTUAL_ADAPTER.search(adapter.nice_name)))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0].is_link_local, pair[1], not pair[0].is_private))
    return list(dict.fromkeys(str(address) for address, _ in found if not address.is_loopback))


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


def is_own_origin(claimed: str, host: str) -> bool:
    """Whether an Origin header names this site, given the Host header of the same request."""
    own = [settings.PUBLIC_URL] if settings.PUBLIC_URL else []
    if not settings.BEHIND_HTTPS_PROXY:
        own += [f"http://{host}", f"https://{host}"]
    return claimed.lower() in [each.lower() for each in own]
