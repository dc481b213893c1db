"""The networks that this computer is on, and which is likeliest to be the classroom's."""

import re
from ipaddress import IPv4Address

import ifaddr
import psutil
from django.http import HttpRequest

# Containers, virtual machines and VPNs have addresses that no tablet in the room can reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge1\d\d|docker|lxc|lxd|podman|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v|tailscale|virtual|vmware|vpn|wireguard",
    re.IGNORECASE,
)
#: What Windows, macOS and Linux's NetworkManager call themselves on a hotspot of their own.
_HOTSPOTS = ("192.168.137.1", "192.168.2.1", "10.42.0.1")

#: This computer's addresses at which a student's device has arrived since the server started.
_reached: set[str] = set()


def note_arrival(request: HttpRequest) -> None:
    """Goes by the two ends of the connection, since a Host header can say anything."""
    here = request.META["SERVER_NAME"]
    if request.META.get("REMOTE_ADDR") != here:
        _reached.add(here.removeprefix("::ffff:"))


def lan_addresses() -> list[str]:
    """The IPv4 addresses of the adapters that are up, the likeliest to be the classroom's first."""
    # Only ifaddr tells what kind an adapter is on Windows, and only psutil whether it is up.
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        (IPv4Address(entry.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and entry.nice_name not in down
    ]
    found.sort(key=lambda pair: _doubts(*pair))
    return list(dict.fromkeys(str(address) for address, _ in found if not address.is_loopback))


def _doubts(address: IPv4Address, adapter: str) -> tuple[bool, ...]:
    """Reasons to think that students cannot use the address, the weightiest first."""
    return (
        str(address) not in _reached,
        str(address) not in _HOTSPOTS,
        address.is_link_local,
        bool(_VIRTUAL.search(adapter)),
        not address.is_private,
    )
