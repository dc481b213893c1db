import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import transaction

from facilitation.plumbing.turns import turn


def test_a_transaction_does_not_queue_behind_a_writer_who_waits_for_it(transactional_db):
    first_in_line, committed = threading.Event(), threading.Event()

    def wait_for_the_database():
        with turn():
            first_in_line.set()
            return committed.wait(10)

    with ThreadPoolExecutor() as threads:
        with transaction.atomic():
            writer = threads.submit(wait_for_the_database)
            first_in_line.wait()
            with turn():
                pass
        committed.set()
        assert writer.result()
