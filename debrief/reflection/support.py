"""Who has reading support: the teacher sets it for the class or a student, and so may they."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from debrief.models import Questionnaire
from facilitation.guards.access import reloading, session_view, student_view
from facilitation.models import Session, Student
from facilitation.models.session import revise
from facilitation.plumbing.forms import Posted, Switch


class _SupportForm(Posted):
    """A student's own setting is None while they follow the class."""

    reading_support = Switch()
    #: What the page showed, so that saving it undoes nothing that a student has chosen since.
    was = forms.CharField(required=False)

    @property
    def wanted(self) -> bool | None:
        return self.cleaned_data.get("reading_support")

    @property
    def changes(self) -> bool:
        sent = self.data.get(self.add_prefix("reading_support"))
        shown = self.cleaned_data.get("was") if self.sent("was") else None
        return "reading_support" in self.cleaned_data and sent not in (None, shown)


@require_POST
@student_view
def own_reading_support(request: HttpRequest, student: Student) -> HttpResponse:
    if (form := _SupportForm(request.POST)).changes:
        student.change(reading_support=form.wanted)
    return reloading()


@session_view
def reading_support(request: HttpRequest, session: Session) -> HttpResponse:
    students = session.students.filter(removed=False, is_computer=False).order_by("name")
    if request.method == "POST":
        if (form := _SupportForm(request.POST)).changes:
            wanted = {"reading_support": bool(form.wanted)}
            Questionnaire.objects.update_or_create(session=session, defaults=wanted)
            revise(pk=session.pk)
        for student in students:
            if (form := _SupportForm(request.POST, f"-{student.pk}")).changes:
                student.change(reading_support=form.wanted)
        messages.success(request, _("Saved."))
        return redirect("session", session.pk)
    context = {"session": session, "students": students, "chosen": Questionnaire.of(session.pk)}
    return render(request, "debrief/reflection/support.html", context)
