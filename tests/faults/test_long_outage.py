import psycopg
import pytest
from psycopg_pool import ConnectionPool
from psycopg_pool.base import AttemptWithBackoff

from facilitation.site import environment
from tests.services import wait_until


@pytest.mark.slow
def test_the_wait_for_postgresql_does_not_grow_however_long_it_is_away(monkeypatch):
    # The pool's second wait is as long as it would be after an hour.
    monkeypatch.setattr(AttemptWithBackoff, "DELAY_BACKOFF", 3600)
    tries = []

    class Away(psycopg.Connection):
        @classmethod
        def connect(cls, *args, **kwargs):
            tries.append(1)
            raise psycopg.OperationalError

    options = environment.postgresql("postgres://127.0.0.1/peacetable")["OPTIONS"]["pool"]
    with ConnectionPool(connection_class=Away, **options):
        wait_until(lambda: len(tries) > 2 * options["min_size"] + 1, "further tries", 20)
