"""Two workers on PostgreSQL and Redis."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from redis import Redis

from tests.devices import Student, Teacher, play_until
from tests.faults.kit import assert_sound, chat_message, chat_of
from tests.server import Server
from tests.services import RedisServer, wait_until


class Site:
    def __init__(self, first, second, redis):
        self.first, self.second, self.redis = first, second, redis
        self.teacher = Teacher(first)

    def seat(self, game, size, **settings):
        """One table in a new session. Neighbours are on different workers."""
        self.teacher.open_session(game)
        workers = (self.first, self.second)
        students = [Student(workers[n % 2], self.teacher.code, f"Student {n}") for n in range(size)]
        self.teacher.start(game, students, **settings)
        for student in students:
            student.line.sees(f'data-game="{game}"')
        return students

    def forget_outage(self):
        """The workers rightly log an outage as errors."""
        for worker in (self.first, self.second):
            worker.log.write_text("")

    def listeners(self):
        with Redis.from_url(self.redis.url) as client:
            return client.pubsub_numsub("peacetable__group__notices")[0][1]

    def published(self):
        with Redis.from_url(self.redis.url) as client:
            return client.info("commandstats").get("cmdstat_publish", {}).get("calls", 0)


@pytest.fixture(scope="module")
def site(postgres):
    with RedisServer() as redis:
        shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        with Server(**shared) as first, Server(data=first.data, **shared) as second:
            yield Site(first, second, redis)
            for worker in (first, second):
                assert " ERROR " not in (log := worker.log.read_text()), log


def together(*deeds):
    gate = threading.Barrier(len(deeds))

    def at_once(deed):
        gate.wait()
        return deed()

    with ThreadPoolExecutor(len(deeds)) as threads:
        return list(threads.map(at_once, deeds))


def test_a_table_whose_seats_are_on_different_workers_plays_to_the_end(site):
    ada, ben = site.seat("war_game", 2)
    wait_until(lambda: site.listeners() == 2, "both workers to listen")
    ada.say("From the first worker")
    ben.line.sees("From the first worker")
    play_until([ada, ben], lambda: ada.seated()[1].over)
    for student in (ada, ben):
        student.line.sees("Your table has finished")
    assert_sound(site.first)


def test_of_two_moves_that_race_on_different_workers_one_is_made(site):
    students = site.seat("war_game", 2)
    twins = []
    for student, other in zip(students, (site.second, site.first), strict=True):
        home, student.server = student.server, other
        twins.append(student.open("/live/student/"))
        student.server = home
    table = students[0].seated()[0]
    for _ in range(6):
        student, twin, move = next(
            (one, twin, move)
            for one, twin in zip(students, twins, strict=True)
            if (move := one.next_move())
        )
        lines = (student.line, twin)
        replies = together(*(lambda line=line, move=move: line.ask({**move}) for line in lines))
        assert sorted(reply.get("code", "ack") for reply in replies) == ["ack", "stale"]
    once = chat_message(table, "Only once")
    replies = together(lambda: students[0].line.ask(once), lambda: twins[0].ask(once))
    assert [reply["type"] for reply in replies] == ["ack", "ack"]
    kinds = site.first.query(
        f"SELECT kind FROM facilitation_entry WHERE table_id = {table} ORDER BY seq"
    )
    assert kinds == [("start",), *[("move",)] * 6, ("chat",)]


def test_the_students_of_a_killed_worker_go_on_at_the_other(site):
    ada, ben, cem = site.seat("peace_conference", 3)
    table, snapshot = ben.seated()
    site.teacher.must(
        f"/tables/{table}/seats/{snapshot.seating.seats_of(cem.id)[0]}/", do="computer"
    )
    play_until(
        [ada, ben],
        lambda: site.first.query(
            f"SELECT 1 FROM facilitation_table WHERE id = {table} AND seq > 12"
        ),
    )
    site.second.kill()
    try:
        wait_until(lambda: ben.line.closed, "the socket to close")
        ben.server = site.first
        ben.connect()
        play_until([ada, ben], lambda: ada.seated()[1].over)
        ben.line.sees("Your table has finished")
    finally:
        site.second.start()
    assert_sound(site.first)


def test_play_goes_on_without_redis_and_the_workers_find_it_again(site):
    ada, ben = site.seat("war_game", 2)
    site.redis.stop()
    try:
        assert ada.say("While Redis is away")["type"] == "ack"
        ben.line.sees("While Redis is away")
    finally:
        site.redis.start()
    wait_until(lambda: site.listeners() == 2, "both workers to listen again")
    wait_until(lambda: ben.say("Redis is back") and site.published(), "notices to go through Redis")
    ada.line.sees("Redis is back")
    assert chat_of(site.first).count("While Redis is away") == 1
    site.forget_outage()


def test_play_goes_on_after_postgresql_restarts(site, postgres):
    ada, ben = site.seat("war_game", 2)
    message = chat_message(ada.seated()[0], "Across the restart")
    postgres.stop()
    try:
        assert ada.line.ask(message)["code"] == "not_saved"
    finally:
        postgres.start()
    wait_until(lambda: ada.line.ask(message)["type"] == "ack", "the database to be back")
    ben.line.sees("Across the restart")
    assert chat_of(site.first).count("Across the restart") == 1
    site.forget_outage()


def test_every_operation_of_the_teacher_works_on_postgresql(site):
    teacher, query = site.teacher, site.first.query
    teacher.do("round/close")
    students = site.seat("amoc", 3, hearing=False)
    ada, ben, cem = students
    ada.say("Grüße aus KÖLN")
    first = ada.seated()[0]
    play_until(students, lambda: ada.seated()[1].over)
    together(*(lambda one=one: one.must(f"/play/tables/{first}/again/") for one in students))
    assert query(f"SELECT id FROM facilitation_table WHERE follows_id = {first}") == [
        (ada.seated()[0],)
    ]
    teacher.do("round/close")
    ada.debrief("Ein Gewissen")

    teacher.start("war_game", [ada, ben])
    table = ada.seated()[0]
    teacher.must(f"/tables/{table}/seats/blue/", do="team", student=cem.id)
    cem.line.sees("war-table")
    teacher.do("pause", on=1)
    teacher.do("pause", on=0)
    teacher.do("clock", minutes=45, debrief=15)
    teacher.do("rehearse", on=1)
    teacher.do("round/latecomers")
    teacher.do("device-codes")
    teacher.do("round/debrief")
    teacher.do("round/close")

    assert "Grüße aus KÖLN" in teacher.get("/search/?q=köln&student=student").text
    assert "Ein Gewissen" in teacher.get("/search/?q=gewissen&kind=answer").text
    pages = [
        "/sessions/",
        f"/tables/{first}/transcript/",
        f"/tables/{first}/replay/",
        f"/students/{ada.id}/transcript/",
    ]
    pages += [f"/search/?kind={kind}" for kind in ("chat", "said", "move", "teacher")]
    pages += [
        f"{teacher.session}{page}/" for page in ("review", "discussion", "progress", "prompts")
    ]
    pages += [
        f"{teacher.session}export/?format={kind}"
        for kind in ("html", "docx", "xlsx", "csv", "json")
    ]
    assert {page: teacher.get(page).status_code for page in pages} == dict.fromkeys(pages, 200)

    teacher.must(f"/students/{ada.id}/erase/")
    report = teacher.get(f"{teacher.session}export/?format=json").text
    assert ("KÖLN" in report, "Gewissen" in report, "Student 1" in report) == (False, False, True)
    assert_sound(site.first)
    teacher.do("delete")
    assert query(f"SELECT id FROM facilitation_table WHERE id IN ({first}, {table})") == []
    wait_until(lambda: ben.line.closed, "the deleted session's sockets to close")


def test_teachers_and_students_who_act_at_once_never_deadlock(site, postgres):
    def race(students, table, *requests):
        posts = [partial(site.teacher.post, path, **fields) for path, fields in requests]
        posts += [partial(one.post, "/play/help/", on=1) for one in students]
        talk = [partial(one.line.ask, chat_message(table, "Meanwhile")) for one in students]
        pages = together(*posts, *talk)[: len(posts)]
        assert [page.status_code for page in pages if page.status_code >= 500] == []

    for _ in range(3):
        ada, ben, cem = site.seat("war_game", 3)
        table, at = ada.seated()[0], site.teacher.session
        ada.say("To be hidden")
        hide = (f"/tables/{table}/hide/2/", {})
        for turn in range(4):
            race(
                [ada, ben],
                table,
                hide,
                (f"/tables/{table}/seats/blue/", {"do": ("computer", "back")[turn % 2]}),
                (f"/tables/{table}/seats/green/", {"do": "team", "student": ada.id}),
                (f"/students/{ben.id}/switch/", {"muted": turn % 2}),
                (f"/students/{ben.id}/", {"name": "Student 1", "partner": f"Partner {turn}"}),
                (f"{at}pause/", {"on": turn % 2}),
                (f"{at}pause/", {"on": 0}),
                (f"{at}device-codes/", {}),
                (f"{at}round/{'debrief' if turn == 3 else 'latecomers'}/", {}),
            )
        race([ada, ben], table, hide, (f"/students/{cem.id}/erase/", {}), (f"{at}round/close/", {}))
    assert "deadlock detected" not in postgres.log.read_text()
