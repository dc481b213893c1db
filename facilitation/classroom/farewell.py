"""Why a device no longer has its seat. No reason names anybody: it may have changed hands."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from facilitation.guards import cookies
from facilitation.models import Session


def reason(request: HttpRequest) -> str:
    """For a device whose key opens no seat. Empty if it never had one."""
    key, note = cookies.key_on(request), cookies.note_on(request)
    if note is None:
        return _("This device no longer has a seat. Your teacher can tell you why.") if key else ""
    session = Session.objects.filter(pk=note.session).first()
    if session is None:
        return _("Your teacher has deleted this session, with everything that was written in it.")
    if note.asked:
        return _("This device was not let in. Speak to your teacher, then try again.")
    students = session.students.all()
    student = next((one for one in students if note.student in (one.pk, *one.former_ids)), None)
    if student is None:
        return _("Your teacher has erased your name and everything that you wrote in this session.")
    if key and student.token and not student.put_away:
        return _("Your seat has moved to another device. If that was not you, tell your teacher.")
    return _("This device is free for the next student. Your work is kept.")
