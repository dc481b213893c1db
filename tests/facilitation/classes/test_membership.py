"""A student is linked to the right member, and settings pass both ways."""

from debrief.declarations.registry import READY
from debrief.models import Questionnaire
from debrief.plans.following import follow
from facilitation.classes import lessons
from facilitation.classroom import merging, starting
from facilitation.models import Student
from facilitation.tables.attendance import missing
from tests.facilitation.classes.kit import join, page_of, who
from tests.lesson import client_of


def names(school_class):
    return [one.name for one in lessons.members_of(school_class)]


def free(session):
    session.refresh_from_db()
    return missing(session, session.students.all())


def test_a_tapped_or_typed_name_links_its_member_once(lesson):
    assert who(join(lesson, "Amara")[0]) == ["Amara"]
    assert who(join(lesson, "benedikt")[0]) == ["Benedikt"]
    assert who(join(lesson, "Amara")[0]) == []
    assert who(join(lesson, "Visitor")[0]) == []


def test_two_on_one_device_are_two_members(nine_b, lesson):
    both, _ = join(lesson, "Amara", partner="Cemile")
    assert who(both) == ["Amara", "Cemile"]
    assert lessons.students_by_member(nine_b) == {one: [both] for one in both.member_ids}


def test_generated_names_keep_the_link_and_the_class_list(nine_b, lesson, teacher):
    amara, _ = join(lesson, "Amara")
    teacher.post(f"/students/{amara.pk}/", {"generate": "", "entry": "follows"})
    lesson.change(generated_names=True)
    both, _ = join(lesson, "Benedikt", partner="Cemile")
    assert (who(amara), who(both)) == (["Amara"], ["Benedikt", "Cemile"])
    assert not {amara.name, both.name, both.partner} & set(names(nine_b))
    assert names(nine_b) == ["Amara", "Benedikt", "Cemile", "Dorota"]
    assert free(lesson) == ["Dorota"]


def test_a_wrong_name_is_put_right_with_all_that_came_with_it(nine_b, lesson, teacher):
    benedikt = nine_b.members.get(name="Benedikt")
    dorota = nine_b.members.get(name="Dorota")
    teacher.post(page_of(benedikt), {"name": "Benedikt", "reading_support": 1, "apart": dorota.pk})
    wrong, real, other = (join(lesson, name)[0] for name in ("Benedikt", "Benedikt", "Dorota"))
    teacher.post(f"/students/{wrong.pk}/", {"name": "Amara"})
    assert (who(wrong), who(real)) == (["Amara"], ["Benedikt"])
    assert (wrong.reading_support, real.reading_support, wrong.former_names) == (None, True, [])
    assert list(other.apart.all()) == [real]
    assert names(nine_b) == ["Amara", "Benedikt", "Cemile", "Dorota"]


def test_somebody_else_under_a_members_name_is_unlinked(lesson, teacher):
    student, _ = join(lesson, "Amara")
    teacher.post(f"/students/{student.pk}/", {"name": "Amadou", "entry": "stays"})
    assert who(student) == []
    assert "Amara" in free(lesson)


def test_not_me_frees_a_name_although_the_class_has_a_rule_for_it(nine_b, lesson):
    nine_b.members.get(name="Amara").apart.add(nine_b.members.get(name="Dorota"))
    join(lesson, "Dorota")
    join(lesson, "Amara")[1].post("/play/not-me/")
    assert free(lesson) == ["Amara", "Benedikt", "Cemile"]


def test_a_rename_reaches_the_class_and_all_its_sessions(nine_b, lesson, teacher):
    first, _ = join(lesson, "Benedikt", partner="Amara")
    later = lessons.open_session(nine_b, "Second", None)
    second, _ = join(later, "Amara")
    teacher.post(f"/students/{second.pk}/", {"name": "Mara", "entry": "follows"})
    assert (who(first), first.label) == (["Benedikt", "Mara"], "Benedikt & Mara")
    teacher.post(page_of(second.member), {"name": "Mara K."})
    assert (who(second), second.name) == (["Mara K."], "Mara K.")
    assert second.member.former_names == ["Amara", "Mara"]
    assert free(lesson) == ["Cemile", "Dorota"]
    refused = teacher.post(page_of(second.member), {"name": "dorota"})
    assert (refused.status_code, who(second)) == (422, ["Mara K."])


def test_merging_keeps_the_member_of_the_device_that_was_left(lesson):
    first, second = join(lesson, "Amara")[0], join(lesson, "Ammi")[0]
    kept = merging.merge(first, second)
    assert (kept.pk, who(kept)) == (second.pk, ["Amara"])


def test_what_is_set_in_one_lesson_holds_in_the_next(nine_b, lesson, teacher, outsider):
    (amara, device), (cemile, _) = join(lesson, "Amara"), join(lesson, "Cemile")
    device.post("/play/language/", {"language": "de"})
    teacher.post(f"/sessions/{lesson.pk}/reading-support/", {f"reading_support-{amara.pk}": 1})
    teacher.post(f"/students/{amara.pk}/", {"apart": cemile.pk})
    teacher.post(f"/sessions/{lesson.pk}/settings/", {"colleagues": outsider.pk})
    later = lessons.open_session(nine_b, "Second", None)
    again, pair = join(later, "Amara")[0], join(later, "Dorota", partner="Cemile")[0]
    assert (again.language, again.reading_support) == ("de", True)
    assert starting.kept_apart(later) == {(again.pk, pair.pk), (pair.pk, again.pk)}
    assert client_of(outsider).get(f"/sessions/{later.pk}/settings/").status_code == 200

    teacher.post(f"/students/{again.pk}/", {})
    teacher.post(f"/classes/{nine_b.pk}/settings/", {"name": "10b"})
    assert not Student.apart.through.objects.exists()
    assert not amara.member.apart.exists()
    assert client_of(outsider).get(f"/sessions/{lesson.pk}/settings/").status_code == 404


def test_reading_support_for_all_holds_in_that_class_only(nine_b, lesson, session, teacher):
    teacher.post(f"/sessions/{lesson.pk}/reading-support/", {"reading_support": 1})
    two = lessons.open_session(nine_b, "Second", None), session
    for one in two:
        follow(one, READY["war_game"])
    assert [Questionnaire.of(one.pk).reading_support for one in two] == [True, False]
