"""The address that students are told, and the origins that a socket accepts."""

from types import SimpleNamespace

import ifaddr
import psutil
import pytest
from asgiref.sync import async_to_sync, sync_to_async

from facilitation.classroom.join_address import Follower
from facilitation.live import database
from facilitation.plumbing import addresses, networks
from tests.lesson import client_of, enrol

IPV6 = ("fe80::1", 0, 0)
#: An adapter's kind, its name, and its address.
LOOPBACK = ("lo", "lo", "127.0.0.1")
CABLE = ("Intel(R) Ethernet Connection", "Ethernet", "10.0.0.5")
WIFI = ("Intel(R) Wi-Fi 6", "WLAN", "192.168.1.20")
OTHER_WIFI = (*WIFI[:2], "172.20.10.2")
DOCKER = ("docker0", "docker0", "172.17.0.1")
UNANSWERED = ("eth0", "eth0", "169.254.7.7")
HOTSPOT = ("Microsoft Wi-Fi Direct Virtual Adapter #2", "LAN-Verbindung* 2", "192.168.137.1")


@pytest.fixture
def plug(monkeypatch, settings):
    """Gives this computer these adapters, and those that are `down`."""
    settings.LISTEN_HOST = "0.0.0.0"
    monkeypatch.setattr(networks, "_reached", set())

    def plug(*up, down=()):
        every = (LOOPBACK, *down, *up)
        adapters = [
            ifaddr.Adapter(
                kind, kind, [ifaddr.IP(one, 24, name) for one in (("fe80::1", 0, 0), ip)]
            )
            for kind, name, ip in every
        ]
        states = {one[1]: SimpleNamespace(isup=one not in down) for one in every}
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    return plug


@pytest.fixture
def shown(session, monkeypatch):
    """The session's address after the server's next look at its networks."""
    monkeypatch.setattr(database, "write", lambda work, *given: sync_to_async(work)(*given))
    follower = Follower()

    def shown():
        async_to_sync(follower.look)()
        session.refresh_from_db()
        return session.origin

    return shown


def at(*adapters):
    return [f"http://{ip}:8000" for *_, ip in adapters]


def test_the_classroom_s_network_comes_before_virtual_ones(plug, settings):
    plug(UNANSWERED, DOCKER, WIFI)
    assert addresses.student_origins(8000) == at(WIFI, DOCKER, UNANSWERED)
    settings.LISTEN_HOST = "127.0.0.1"
    assert addresses.student_origins(8000) == []
    settings.PUBLIC_URL = "https://school.example"
    assert addresses.student_origins(8000) == ["https://school.example"]


def test_a_disconnected_adapter_is_not_offered(plug):
    plug(WIFI, down=[CABLE, HOTSPOT])
    assert addresses.student_origins(8000) == at(WIFI)


@pytest.mark.parametrize(
    "hotspot", [HOTSPOT, ("bridge100", "bridge100", "192.168.2.1"), ("ap0", "ap0", "10.42.0.1")]
)
def test_the_computer_s_own_hotspot_comes_first(plug, hotspot):
    plug(CABLE, hotspot)
    assert addresses.student_origins(8000) == at(hotspot, CABLE)


@pytest.mark.parametrize("path", ["/play/", "/check/"])
@pytest.mark.parametrize("prefix", ["", "::ffff:"])
def test_what_a_student_has_reached_comes_first(plug, session, path, prefix):
    plug(HOTSPOT, CABLE, WIFI)
    device = client_of(*enrol(session, "Ana"))
    cable, wifi = prefix + CABLE[2], prefix + WIFI[2]
    device.get(path, SERVER_NAME=cable, REMOTE_ADDR=cable, HTTP_HOST=CABLE[2])
    assert addresses.student_origins(8000) == at(HOTSPOT, CABLE, WIFI)
    device.get(path, SERVER_NAME=wifi, REMOTE_ADDR="192.168.1.77", HTTP_HOST=CABLE[2])
    assert addresses.student_origins(8000) == at(WIFI, HOTSPOT, CABLE)


def test_a_session_follows_the_network_and_does_not_count_as_used(plug, session, shown):
    session.change(origin="http://127.0.0.1:8000")
    used, version = session.active_at, session.version
    for adapters, best in (
        ([WIFI], WIFI),
        ([], WIFI),
        ([OTHER_WIFI], OTHER_WIFI),
        ([DOCKER], DOCKER),
        ([DOCKER, WIFI], WIFI),
        ([WIFI, HOTSPOT], HOTSPOT),
    ):
        plug(*adapters)
        assert [shown()] == at(best)
    assert session.active_at == used
    assert session.version != version


def test_the_teacher_s_pick_stays_until_its_network_is_gone(plug, session, shown):
    session.change(origin=at(WIFI)[0])
    for adapters in ([CABLE, WIFI], [CABLE, WIFI, HOTSPOT]):
        plug(*adapters)
        assert [shown()] == at(WIFI)
    plug(CABLE, down=[WIFI])
    assert [shown()] == at(CABLE)


def test_an_address_that_is_no_adapter_s_stays(plug, shown):
    for adapter in (WIFI, CABLE):
        plug(adapter)
        assert shown() == "http://classroom.test"


def test_a_server_on_one_address_follows_nothing(plug, session, shown, settings):
    settings.LISTEN_HOST = "127.0.0.1"
    session.change(origin="http://127.0.0.1:8000")
    plug(WIFI)
    assert shown() == "http://127.0.0.1:8000"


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
