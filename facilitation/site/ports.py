"""Finding a port, for a teacher who should never have to choose one."""

import socket

from facilitation.plumbing.addresses import EVERY_NETWORK

DEFAULT_PORT = 8000
_TRIES = 200


def first_free(host: str, preferred: int | None) -> int:
    """If none is free, the default, so that listening fails with its usual message."""
    # Windows and macOS let a second program have "every network" beside one that has loopback,
    # and the teacher's browser would then reach the other.
    hosts = [host, "127.0.0.1"] if host in EVERY_NETWORK else [host]
    ports = [preferred or DEFAULT_PORT, *range(DEFAULT_PORT, DEFAULT_PORT + _TRIES)]
    return next((port for port in ports if all(_is_free(one, port) for one in hosts)), DEFAULT_PORT)


def _is_free(host: str, port: int) -> bool:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError:
        return False
    return True
