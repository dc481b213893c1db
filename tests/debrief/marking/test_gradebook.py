import csv
import io
import re

import openpyxl
import pytest
from django.core.management import call_command

from benchmarks import classes as benchmark
from debrief.marking.gradebook import gradebook_of
from debrief.models import Mark, Note
from facilitation.classes import lessons
from facilitation.models import Student
from tests.debrief.marking.kit import give, reading_round, release, write
from tests.lesson import text_of


@pytest.fixture
def term(owner, teacher):
    """Ana has a zero, Ben and Cem shared a seat, Dee waits, one was absent, and Flo came later."""
    school_class = owner.classes.create(name="9b")
    names = ("Ana", "Ben", "Cem", "Dee", "=1+1")
    member = {name: school_class.members.create(name=name) for name in names}
    session = lessons.open_session(school_class, "Tribunals", None)
    school_class.members.create(name="Flo")
    round_ = reading_round(session)
    ana, ben, dee = (
        session.students.create(name=name, member=member[name]) for name in ("Ana", "Ben", "Dee")
    )
    ben.change(partner="Cem", partner_member=member["Cem"])
    for student in (ana, ben, dee):
        write(student, round_, f"Words by {student.name}")
    give(teacher, round_, ana, 0, 0, 0)
    give(teacher, round_, ben, 3, 2, 2, comment="Well argued")
    give(teacher, round_, dee, 3)
    return school_class, round_


def test_the_gradebook_tells_zero_from_absent_from_not_marked(teacher, term):
    address = f"/classes/{term[0].pk}/gradebook/"
    heading, *rows = csv.reader(
        io.StringIO(teacher.get(address, {"format": "csv"}).content.decode("utf-8-sig")),
        quoting=csv.QUOTE_NONNUMERIC,
    )
    assert re.fullmatch(r"1\. Tribunals: Whose accounts .* \(out of 9\)", heading[1])
    assert rows == [
        ["'=1+1", "Absent", "", ""],
        ["Ana", 0, 0, 9],
        ["Ben", 7, 7, 9],
        ["Cem", 7, 7, 9],
        ["Dee", "", "", ""],
        ["Flo", "Not in the class", "", ""],
    ]
    file = io.BytesIO(teacher.get(address, {"format": "xlsx"}).content)
    sheet = openpyxl.load_workbook(file).active
    assert [(sheet[at].value, sheet[at].data_type) for at in ("A2", "B3")] == [
        ("=1+1", "s"),
        (0, "n"),
    ]
    page = text_of(teacher.get(address))
    assert "=1+1 Absent Ana 0 Not released 0/9 Ben 7 Joint work" in page
    assert "Dee Not marked yet" in page
    assert teacher.get(address, {"format": "exe"}).status_code == 422


def test_one_who_catches_up_is_absent_until_they_have_written(term):
    school_class, round_ = term
    member = school_class.members.get(name="=1+1")
    late = round_.session.students.create(name="Late", member=member, catching_up=True)
    assert gradebook_of(school_class).rows[0].cells[0].state == "absent"
    write(late, round_, "Now")
    assert gradebook_of(school_class).rows[0].cells[0].state == "unmarked"


def test_reports_hold_own_words_views_and_released_marks_and_nothing_private(teacher, term):
    school_class, round_ = term
    ben, cem = Student.objects.get(name="Ben"), school_class.members.get(name="Cem")
    write(ben, round_, "I was frightened", key="feeling", phase="feel")
    for text, feedback in (("Keep asking", True), ("Watch him", False)):
        Note.objects.create(session=ben.session, student=ben, text=text, feedback=feedback)
    ben.opinions.create(statement="War pays.", before=5, after=4)
    later = lessons.open_session(school_class, "Later", None).students.create(member=cem)
    later.opinions.create(statement="War pays.", after=1)
    address = f"/classes/{school_class.pk}/reports/"
    assert "7 of 9" not in teacher.get(address).text
    release(teacher, round_)
    page = text_of(teacher.get(f"{address}{cem.pk}/"))
    for shown in ("Words by Ben", "7 of 9", "Well argued", "Keep asking", "Joint work: Ben"):
        assert shown in page
    assert "At first: Strongly agree · In the end: Strongly disagree" in page
    assert re.findall("frightened|Watch him|Ana", page) == []
    short = teacher.get(f"{address}?short").text
    assert ("Words by Ben" in short, "Words by Dee" in short) == (True, False)
    everyone = teacher.get(address).text
    assert "Words by Dee" in everyone
    assert (everyone.count("<article"), everyone.count("Words by Ben")) == (6, 2)


@pytest.mark.slow
def test_a_long_term_and_many_classes_take_no_more_queries_than_one_lesson(owner):
    def queries(school_class):
        costs = benchmark.page_costs(school_class, tries=1)
        return {name: count for name, count in costs.items() if name.endswith("queries")}

    one_lesson = queries(benchmark.taught_class(owner, 1))
    term = benchmark.taught_class(owner, benchmark.LESSONS)
    assert queries(term) == one_lesson
    for _ in range(18):
        benchmark.taught_class(owner, 1)
    assert queries(term) == one_lesson


@pytest.mark.slow
def test_the_demo_adds_one_marked_class_also_to_an_older_example(owner, teacher):
    def marks_each():
        rows = gradebook_of(owner.classes.get()).rows
        return [sum(cell.released for cell in row.cells) for row in rows]

    call_command("demo")
    assert marks_each() == [4] * 8
    session = owner.sessions.get()
    session.change(school_class=None)
    session.students.update(member=None)
    for round_ in session.rounds.all():
        round_.marked_tasks.all().delete()
    owner.classes.all().delete()
    call_command("demo")
    call_command("demo")
    assert (marks_each(), list(owner.sessions.all())) == ([4] * 8, [session])
    assert all(mark.comment.startswith("Example mark") for mark in Mark.objects.all())
    for page in ("gradebook", "reports"):
        shown = teacher.get(f"/classes/{owner.classes.get().pk}/{page}/").text
        assert "played by the computer. Its answers and marks are only examples" in shown
