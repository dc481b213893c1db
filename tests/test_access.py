"""Every route and every message, tried by everybody. A new route fails until it is listed."""

import json
from typing import get_args

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone
from websockets.exceptions import InvalidStatus

from debrief.declarations.registry import READY
from debrief.models import Answer, Note, OwnPlan, OwnSource, Picture
from facilitation import codes
from facilitation.accounts import links
from facilitation.guards import personal
from facilitation.live import messages
from facilitation.live.routes import SCREENS
from facilitation.models import Scenario, Teacher
from facilitation.tables import play, rounds
from games.registry import GAMES
from games.words import ENGLISH
from tests import devices
from tests.lesson import client_of, enrol, start
from tests.server import PASSWORD

ANYONE = {"stranger", "student", "other table", "removed", "projector", "other teacher", "owner"}
STUDENTS = {"student", "other table"}
TEACHERS = {"other teacher", "owner"}

#: Who is let in, and at which routes. All others must be shut out, whatever the method.
ROUTES = [
    (ANYONE, "healthz join rules kit check privacy sign_in sign_out set_language"),
    (ANYONE - {"removed"}, "join_with"),
    (TEACHERS, "scenarios new_scenario download_standard_scenario"),
    (ANYONE, "my_lessons leave_my_lessons"),
    (TEACHERS, "classes"),
    ({"student"}, "open_lesson"),
    (set(), "welcome stop_server"),
    ({"owner"}, "paper_tables paper_result print_for_groups take_home"),
    (STUDENTS, "find_table"),
    ({"student"}, "own_paper_result"),
    (
        STUDENTS,
        """play how_to_play ask_for_help student_language not_me flag_earlier practise practice_beat
        group pass_device debrief_turn
        my_debriefs save_answer first_opinion debrief debrief_phase own_reading_support
        statement_beside page_beside""",
    ),
    ({"student"}, "rematch flag"),
    (STUDENTS | {"owner"}, "picture large_picture"),
    (TEACHERS, "rubric keep_comment"),
    ({"owner"}, "marking mark release_marks gradebook class_reports member_report"),
    (TEACHERS, "units new_unit import_unit"),
    ({"owner"}, "unit edit_unit export_unit choose_unit teach_class offer_catch_up"),
    ({"student"}, "begin_catch_up"),
    (STUDENTS, "catch_up"),
    ({"projector"}, "projector discussion_slide"),
    (TEACHERS, "home new_session retention account plans sources add_source worksheet search"),
    (
        {"owner"},
        """download_backup colleagues colleague reset_colleague remove_colleague
        class_settings add_to_class archive_class delete_class class_list personal_codes
        link_to_class class_member leave_class erase_from_class
        class
        session session_settings archive_session delete_session roster device_codes
        choose_mode set_up_round start_round seat_latecomers call_to_debrief close_tables
        pause switch announce set_clock rehearse show_rules
        board board_for take_back name_teams
        watch act_for change_seat message_table stop_table hide
        member switch_member device_code erase_member
        free_devices share_devices free_device reopen_on_device answer_claim merge_member
        plan edit_plan teach_plan session_plan session_prompts reading_support debrief_progress
        edit_scenario download_scenario scenario_rules scenario_kit delete_scenario
        edit_source session_sources start_reading
        class_slides begin_class_slides first_hands last_hands
        discussion discussion_round discussion_show spotlight
        review export export_names highlight delete_note transcript replay note_table
        student_transcript note_student""",
    ),
]
ADMITTED = {name: who for who, names in ROUTES for name in names.split()}
#: Who may open each live screen, by WebSocket and by HTTP.
LIVE = {
    "student": STUDENTS,
    "overlay": STUDENTS,
    "wall": {"owner"},
    "pulse": {"owner"},
    "watch": {"owner"},
    "board": {"owner"},
    "projector": {"projector"},
}
#: Which screen of whom may send each message about the student's table and seat.
MESSAGES = {
    "act": {("student", "student"), ("owner", "watch"), ("owner", "board")},
    "chat": {("student", "student")},
    "ping": None,
    "sync": None,
}


def all_routes(resolver=None, parameters=()):
    for entry in (resolver or get_resolver()).url_patterns:
        names = (*parameters, *entry.pattern.converters)
        if isinstance(entry, URLResolver):
            yield from all_routes(entry, names)
        else:
            yield entry.name, names


def test_every_route_and_message_is_listed():
    assert {name for name, _ in all_routes()} == {*ADMITTED, *(f"live_{kind}" for kind in LIVE)}
    assert {one.__struct_config__.tag for one in get_args(messages.Message)} == set(MESSAGES)


def is_shut_out(response):
    sent_away = response.get("Location", "").startswith("/sign-in/?next=")
    sent_to_join = response.get("Location") == "/" and not {"student", "member"} & {
        *response.cookies
    }
    sent_to_join |= response.get("Location") == "/me/"
    refused = response.content == b"You are not at this table."
    return response.status_code in (403, 404) or sent_away or sent_to_join or refused


@pytest.mark.slow
def test_each_page_lets_in_exactly_whom_it_should(session, owner, outsider):
    ana, ben, cem, dee = enrol(session, "Ana", "Ben", "Cem", "Dee")
    table, _ = start(session, "war_game", [ana, ben], [cem, dee])
    play.chat(ben, table.pk, "Hello")
    rounds.close_tables(session)
    ben.change(removed=True)
    session.change(projecting={"round": 1, "slide": "tables-1", "names": False})
    colleague = Teacher.objects.create_user("Colleague")
    scenario = GAMES["war_game"].scenarios.default(ENGLISH)
    answer = Answer.objects.create(student=ana, round=table.round, phase="feel")
    plan = OwnPlan.objects.create(owner=owner, data=READY["war_game"].stored)
    source = OwnSource.objects.create(teacher=owner, game_id="war_game")
    picture = Picture.objects.create(source=source, digest="0", width=1, height=1)
    school_class = owner.classes.create(name="9b")
    until = timezone.now() + personal.VISIT
    member = school_class.members.create(name="Ana", token=codes.digest("Ana"), token_until=until)
    ana.change(member=member)
    session.change(school_class=school_class)
    member.catch_ups.create(session=session)
    unit = owner.units.create(data={"title": "Unit", "lessons": ["war_game"]})
    values = {
        "class_id": school_class.pk,
        "member_id": member.pk,
        "session_id": session.pk,
        "code": session.code,
        "round_id": table.round_id,
        "number": 1,
        "table_id": table.pk,
        "seat": "green",
        "seq": 2,
        "step": 0,
        "phase": "feel",
        "student_id": ana.pk,
        "teacher_id": colleague.pk,
        "token": links.path_for(owner).split("/")[-2],
        "game_id": "war_game",
        "answer_id": answer.pk,
        "revision": 0,
        "note_id": Note.objects.create(session=session, text="Note").pk,
        "source_id": source.pk,
        "digest": picture.digest,
        "scenario_id": Scenario.objects.create(teacher=owner, game_id="war_game", data=scenario).pk,
    }
    people = {
        "student": ana,
        "other table": cem,
        "removed": ben,
        "other teacher": outsider,
        "owner": owner,
    }

    def gets_in(role, name, parameters):
        projector_key = session.projector_key if role == "projector" else session.code
        key = plan.pk if "plan" in name else unit.pk if "unit" in name else projector_key
        key = "feeling" if name == "page_beside" else key
        url = reverse(name, kwargs={one: (values | {"key": key})[one] for one in parameters})
        outcomes = []
        for method in ("get", "post"):
            with transaction.atomic():
                client = client_of(people[role]) if role in people else Client()
                client.cookies["member"] = "Ana" if role == "student" else ""
                response = getattr(client, method)(
                    url, {"format": "json", "answer": answer.pk, "next": "/privacy/"}
                )
                transaction.set_rollback(True)
            if response.status_code != 405:
                outcomes.append(not is_shut_out(response))
        return any(outcomes)

    # A backup cannot be taken inside a test's transaction, so that one is tried on a real server.
    pages = [
        route for route in all_routes() if route[0] in ADMITTED and route[0] != "download_backup"
    ]
    found = {
        name: {role for role in ANYONE if gets_in(role, name, parameters)}
        for name, parameters in pages
    }
    assert {name: who for name, who in found.items() if who != ADMITTED[name]} == {}


@pytest.fixture
def people(server):
    owner = devices.Teacher(server)
    ana, ben, cem, dee = (devices.Student(server, owner.code, name) for name in "ABCD")
    owner.start("war_game", [ana, ben], [cem, dee])
    owner.must(f"/students/{ben.id}/switch/", removed=1)
    other = devices.Device(server)
    invitation = next(
        word for word in server.run("invite", "Other").stdout.split() if "/welcome/" in word
    )
    other.must(
        invitation[invitation.index("/welcome/") :],
        username="Other",
        password1=PASSWORD,
        password2=PASSWORD,
    )
    cast = {
        "student": ana,
        "other table": cem,
        "removed": ben,
        "other teacher": other,
        "owner": owner,
    }
    return cast | {role: devices.Device(server) for role in ("stranger", "projector")}


def test_each_live_screen_and_message_lets_in_exactly_whom_it_should(server, people):
    [(key,)] = server.query("SELECT projector_key FROM facilitation_session")
    ana = people["student"]
    table = ana.seated()[0]
    backups = {
        role
        for role, one in people.items()
        if one.post("/account/backup/").content[:2] == b"\x1f\x8b"
    }
    assert backups == ADMITTED["download_backup"]

    def reaches_the_rules(reply):
        """The action is one that the game refuses, so that trying it changes nothing."""
        return reply["type"] == "ack" or reply.get("code") not in ("not_allowed", "not_at_table")

    for route, kind in SCREENS:
        for role, device in people.items():
            path = "/" + route.replace("<int:session_id>", "1").replace(
                "<int:table_id>", str(table)
            )
            path = path.replace("<slug:seat>", "green").replace("<int:seq>", "1")
            path = path.replace("<slug:key>", key if role == "projector" else "guess")
            if role not in LIVE[kind]:
                with pytest.raises(InvalidStatus):
                    device.open(path)
                assert (device.get(path).status_code, device.post(path).status_code) == (403, 403)
                continue
            line = device.open(path)
            assert device.get(path).json()["type"] == "screen"
            act = {"seat": "green", "moment": ana.seated()[1].moment("green"), "action": {}}
            for message in ({"type": "act", **act}, {"type": "chat", "text": "Hi"}):
                message |= {"table": table}
                by_socket = line.ask(message)
                headers = {"X-CSRFToken": device.http.cookies["csrftoken"]}
                body = json.dumps(message | {"id": f"{kind}-http"})
                by_http = device.http.post(server.url + path, content=body, headers=headers).json()
                allowed = (role, kind) in MESSAGES[message["type"]]
                assert [reaches_the_rules(by_socket), reaches_the_rules(by_http)] == [
                    allowed
                ] * 2, (role, kind)
            line.close()
    foreign_seat = {"type": "act", "table": table, "seat": "blue", "moment": "", "action": {}}
    assert ana.line.ask(foreign_seat)["code"] == "not_your_seat"
    assert not any("Hi<" in text for text in people["other table"].line.heard)
