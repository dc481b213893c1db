"""`--quick` leaves out every test that needs a browser or a server, or is marked slow."""

import pytest

from tests.services import Service

HEAVY_FIXTURES = {"browser", "server", "postgres", "redis"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help=__doc__)


def starts_servers(module):
    kinds = (one for one in vars(module).values() if isinstance(one, type))
    return any(issubclass(kind, Service) for kind in kinds)


def is_heavy(item):
    needs = HEAVY_FIXTURES.intersection(item.fixturenames)
    return bool(needs or item.get_closest_marker("slow") or starts_servers(item.module))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    # With Wine's tests early and the short files last, no worker is left alone with a long one.
    long = {item.path for item in items if is_heavy(item)}
    items.sort(key=lambda item: (item.path in long, item.path), reverse=True)
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=list(filter(is_heavy, items)))
        items[:] = [item for item in items if not is_heavy(item)]
