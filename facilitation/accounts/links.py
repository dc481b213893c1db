"""One-time links. A link stops working once its teacher's password changes, or they sign in."""

from datetime import timedelta

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils import timezone

from facilitation.models import Teacher

UNCLAIMED_NAME = "First teacher"


def first_teacher() -> Teacher:
    """On a new installation, an account without a password that waits to be claimed."""
    admin = Teacher.objects.filter(is_admin=True).order_by("pk").first()
    return admin or Teacher.objects.create_user(UNCLAIMED_NAME, is_admin=True)


def path_for(teacher: Teacher) -> str:
    return reverse("welcome", args=[teacher.pk, default_token_generator.make_token(teacher)])


def cancel_all(database: str) -> None:
    """For restored data, which cannot know which of its links have been used since."""
    for teacher in Teacher.objects.using(database).all():
        if teacher.has_usable_password():
            # A link holds this time to the second, and must fit no other restoring either.
            teacher.last_login = timezone.now() + timedelta(seconds=1)
        else:
            teacher.set_unusable_password()
        teacher.save(update_fields=["last_login", "password"])


def teacher_for(teacher_id: int, token: str) -> Teacher | None:
    teacher = Teacher.objects.filter(pk=teacher_id).first()
    return teacher if default_token_generator.check_token(teacher, token) else None
