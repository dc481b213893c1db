"""The only people who have accounts."""

from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _


class TeacherManager(BaseUserManager["Teacher"]):
    def create_user(
        self, username: str, password: str | None = None, *, is_admin: bool = False
    ) -> "Teacher":
        teacher = self.model(username=username, is_admin=is_admin)
        teacher.set_password(password)
        teacher.save()
        return teacher

    def get_by_natural_key(self, username: str | None) -> "Teacher":
        # Phones capitalise the first letter of whatever is typed.
        # Compared here, because SQLite knows the case of English letters only.
        for teacher in self.all():
            if teacher.username.casefold() == (username or "").casefold():
                return teacher
        raise self.model.DoesNotExist


class Teacher(AbstractBaseUser):
    """A name and a password. The first teacher is the admin, who invites the others."""

    username = models.CharField(_("Name"), max_length=60, unique=True)
    is_admin = models.BooleanField(default=False)
    language = models.CharField(max_length=12, blank=True)
    #: Their sessions are deleted this many days after their last use. With 0, never.
    retention_days = models.PositiveSmallIntegerField(default=0)
    #: The encoding that they last chose for a class list that is not Unicode.
    list_encoding = models.CharField(max_length=20, blank=True, default="")

    objects: ClassVar[TeacherManager] = TeacherManager()

    USERNAME_FIELD = "username"

    class Meta:
        ordering = ["username"]
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="teacher_name_in_any_case",
                violation_error_message=_("A teacher with this name already exists."),
            )
        ]

    def __str__(self) -> str:
        return self.username
