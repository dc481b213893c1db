"""The address that students are told, and the origins that a socket accepts."""

import ifaddr
import pytest

from facilitation.plumbing import addresses


def adapter(name, *ips):
    return ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])


def test_the_classroom_s_network_comes_before_virtual_ones(monkeypatch, settings):
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("eth0", "169.254.7.7"),
        adapter("docker0", "172.17.0.1"),
        adapter("Wi-Fi", ("fe80::1", 0, 0), "192.168.1.20"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    hosts = ["192.168.1.20", "172.17.0.1", "169.254.7.7"]
    assert addresses.student_origins(8000) == [f"http://{host}:8000" for host in hosts]
    settings.LISTEN_HOST = "127.0.0.1"
    assert addresses.student_origins(8000) == []
    settings.PUBLIC_URL = "https://school.example"
    assert addresses.student_origins(8000) == ["https://school.example"]


@pytest.mark.parametrize(
    ("claimed", "own"),
    [
        ("http://192.168.1.20:8000", True),
        ("http://192.168.1.20:8001", False),
        ("http://192.168.1.20:8000.elsewhere.example", False),
        ("null", False),
        ("", False),
    ],
)
def test_on_a_lan_the_origin_must_be_the_host(claimed, own):
    assert addresses.is_own_origin(claimed, "192.168.1.20:8000") is own
