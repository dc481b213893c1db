"""Making a class, changing its list, and its end."""

import re
from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from debrief.models import Answer
from facilitation.classes import ending, lessons, members
from facilitation.classroom import enrolment
from facilitation.models import Entry, Member, SchoolClass, Session, Student
from facilitation.tables import play
from tests.facilitation.classes.kit import join, page_of, who
from tests.lesson import client_of, enrol, start


def names(school_class):
    return [one.name for one in lessons.members_of(school_class)]


def test_a_class_is_made_from_a_list(teacher):
    assert teacher.post("/classes/", {"name": " "}).status_code == 422
    url = teacher.post("/classes/", {"name": "9b"}).url
    assert "Check what was read" in teacher.post(url, {"pasted": "Ana Roth\nBen Kurz"}).text
    assert not Member.objects.exists()
    teacher.post(url, {"names": "Ana\nBen\nana"})
    assert names(SchoolClass.objects.get()) == ["Ana", "ana (2)", "Ben"]


def test_a_class_is_made_from_an_old_session(session, teacher, outsider):
    session.change(roster=["Ana", "Eli"], archived_at=timezone.now())
    session.colleagues.add(outsider)
    ana, twin = enrol(session, "Ana", "Ana", reading_support=True, language="de")
    pair = enrolment.enrol(session, "Ben", "Cem")
    enrol(session, "Robot", is_computer=True)
    ana.apart.add(twin)
    form = {"name": "9b", "session": session.pk}
    assert client_of(outsider).post("/classes/", form).status_code == 404
    assert teacher.post("/classes/", form).url == teacher.post("/classes/", form).url
    made = outsider.shared_classes.get()
    assert names(made) == ["Ana", "Ana (2)", "Ben", "Cem", "Eli"]
    assert [who(one) for one in (ana, twin, pair)] == [["Ana"], ["Ana (2)"], ["Ben", "Cem"]]
    assert (ana.member.reading_support, ana.member.language) == (True, "de")
    assert (list(ana.member.apart.all()), list(ana.apart.all())) == ([twin.member], [twin])
    assert {one.joined_at for one in made.members.all()} == {session.created_at}


def test_another_old_session_is_matched_by_name_and_the_rest_by_hand(nine_b, session, teacher):
    amara, benny, guest = enrol(session, "amara", "Benny", "Guest")
    url = f"/classes/{nine_b.pk}/"
    assert (
        "2 students joined under a name"
        in teacher.post(f"{url}sessions/add/", {"session": session.pk}, follow=True).text
    )
    benedikt = nine_b.members.get(name="Benedikt")
    teacher.post(f"{url}members/link/", {"student": benny.pk, "member": benedikt.pk})
    for _ in range(2):
        teacher.post(f"{url}members/link/", {"student": guest.pk})
    assert [who(one) for one in (amara, benny, guest)] == [["Amara"], ["Benedikt"], ["Guest"]]
    assert nine_b.members.count() == 5


def test_a_newer_list_changes_nothing_until_it_is_agreed(nine_b, lesson, teacher):
    url, before = f"/classes/{nine_b.pk}/list/", names(nine_b)
    benedikt = nine_b.members.get(name="Benedikt")
    form = {"names": "Amara\nBen\nCemile\nEmil"}
    page = teacher.post(url, form).text
    assert re.findall(r"<li><bdi[^>]*>(.*?)<", page) == ["Benedikt", "Dorota"]
    form |= {"seen": re.search(r'name="seen" value="(.*?)"', page)[1], "was": f"0:{benedikt.pk}"}
    page = teacher.post(url, form | {"changed": "was"}).text
    assert re.findall(r"<li><bdi[^>]*>(.*?)<", page) == ["Dorota"]
    assert teacher.post(url, form | {"seen": "other changes"}).status_code == 200
    assert "no names" in teacher.post(url, {"names": ""}).text
    assert names(nine_b) == before
    assert teacher.post(url, form).status_code == 302
    lesson.refresh_from_db()
    assert names(nine_b) == lesson.roster == ["Amara", "Ben", "Cemile", "Emil"]
    assert nine_b.members.get(name="Ben") == benedikt
    assert "Coming back" in teacher.post(url, {"names": "Dorota"}).text


def test_erasing_a_member_reaches_every_lesson(nine_b, lesson, teacher):
    pair, other = join(lesson, "Cemile", partner="Amara")[0], join(lesson, "Benedikt")[0]
    [table] = start(lesson, "war_game", [pair, other])
    play.chat(other, table.pk, "Amara and Cemile cheat")
    Answer.objects.create(student=pair, round=table.round, phase="feel", text="Ours")
    missed = lessons.open_session(nine_b, "Second", None)
    [table] = start(missed, "war_game", [join(missed, name)[0] for name in ("Benedikt", "Dorota")])
    play.chat(missed.students.first(), table.pk, "Where is Amara?")
    amara = pair.partner_member
    members.rename(amara, "Zuleika")
    assert "is erased for both" in teacher.get(page_of(amara)).text
    teacher.post(f"{page_of(amara)}erase/")
    models = (Member, Session, Student, Entry, Answer)
    stored = str([list(model.objects.values()) for model in models])
    assert [word for word in ("Amara", "Zuleika", "Ours") if word in stored] == []
    assert "and Cemile cheat" in stored
    assert [one.roster for one in nine_b.sessions.all()] == [["Benedikt", "Cemile", "Dorota"]] * 2
    assert missed.students.count() == 2


def test_erasing_a_student_leaves_their_other_lessons(nine_b, lesson, teacher):
    first, _ = join(lesson, "Amara")
    second, _ = join(lessons.open_session(nine_b, "Second", None), "Amara")
    teacher.post(f"/students/{first.pk}/erase/")
    assert list(Student.objects.all()) == [second]
    assert who(second) == ["Amara"]


def test_an_export_hides_a_member_who_has_left(nine_b, teacher):
    members.set_left(nine_b.members.get(name="Dorota"), True)
    session = lessons.open_session(nine_b, "Later", None)
    two = [join(session, name)[0] for name in ("Amara", "Benedikt")]
    [table] = start(session, "war_game", two)
    play.chat(two[0], table.pk, "Dorota would have won")
    exported = teacher.get(f"/sessions/{session.pk}/export/?format=json&pseudonyms=1").text
    assert "would have won" in exported
    assert "Dorota" not in exported


def test_a_class_is_archived_or_deleted_whole(nine_b, lesson, session, teacher, outsider):
    url = f"/classes/{nine_b.pk}/"
    join(lesson, "Amara")
    nine_b.colleagues.add(outsider)
    assert client_of(outsider).post(f"{url}delete/").status_code == 403
    teacher.post(f"{url}archive/", {"on": 1})
    assert list(Session.objects.filter(archived_at=None)) == [session]
    assert "Archived classes" in teacher.get("/classes/").text
    teacher.post(f"{url}delete/")
    assert list(Session.objects.all()) == [session]
    assert not (Member.objects.exists() or Student.objects.exists())


def test_retention_takes_a_class_only_after_its_last_session(nine_b, lesson, owner):
    long_ago = timezone.now() - timedelta(days=31)
    SchoolClass.objects.update(active_at=long_ago)
    join(lesson, "Amara")
    nine_b.members.filter(name__in=["Amara", "Dorota"]).update(left_at=long_ago)
    assert ending.expired() == []
    owner.retention_days = 30
    owner.save()
    assert [one.name for one in ending.expired()] == ["Dorota"]
    lesson.delete()
    for one in ending.expired():
        ending.discard(one)
    assert not (SchoolClass.objects.exists() or Member.objects.exists())


def test_the_class_page_takes_no_more_queries_as_the_class_grows(nine_b, lesson, teacher):
    def queries():
        with CaptureQueriesContext(connection) as taken:
            assert teacher.get(f"/classes/{nine_b.pk}/").status_code == 200
        return len(taken)

    enrol(lesson, "Amara", "Guest")
    before = queries()
    members.add(nine_b, [f"Child {number}" for number in range(20)])
    for _ in range(4):
        enrol(lessons.open_session(nine_b, "", None), "Amara", "Child 3", "Guest")
    assert queries() == before
