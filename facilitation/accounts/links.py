"""One-time links. A link stops working once its teacher's password changes, or they sign in."""

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse

from facilitation.models import Teacher

UNCLAIMED_NAME = "First teacher"


def first_teacher() -> Teacher:
    """On a new installation, an account without a password that waits to be claimed."""
    admin = Teacher.objects.filter(is_admin=True).order_by("pk").first()
    return admin or Teacher.objects.create_user(UNCLAIMED_NAME, is_admin=True)


def path_for(teacher: Teacher) -> str:
    return reverse("welcome", args=[teacher.pk, default_token_generator.make_token(teacher)])


def teacher_for(teacher_id: int, token: str) -> Teacher | None:
    teacher = Teacher.objects.filter(pk=teacher_id).first()
    return teacher if default_token_generator.check_token(teacher, token) else None
