"""A member's personal code, and the one device on which it was last typed."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from facilitation import codes
from facilitation.guards import cookies
from facilitation.models import Member, Session, Student

#: Longer than a session's code and a device's, so that one field takes all three.
CODE_LENGTH = 10
#: How long the code holds on a device that does not remember it.
VISIT = timedelta(minutes=15)


def standing_code(member: Member) -> str:
    """The code that was last printed, or their first."""
    if codes.digest(_code_from(member.code_seed)) != member.code:
        member.code_seed = codes.new_token()
        member.code = codes.digest(_code_from(member.code_seed))
        member.save(update_fields=["code", "code_seed"])
    return _code_from(member.code_seed)


def _code_from(seed: str) -> str:
    """It takes the secret key, so a copy of the database gives no code away."""
    number = int(salted_hmac("personal code", seed, algorithm="sha256").hexdigest(), 16)
    signs = len(codes.ALPHABET)
    return "".join(codes.ALPHABET[number // signs**at % signs] for at in range(CODE_LENGTH))


def cancel_codes(members: QuerySet[Member]) -> None:
    forget(members)
    members.update(code="", code_seed="")


def member_with(code: str) -> Member | None:
    return Member.objects.filter(code=codes.digest(code), left_at=None).first()


def member_on(request: HttpRequest) -> Member | None:
    if not (token := request.COOKIES.get(cookies.MEMBER)):
        return None
    holders = Member.objects.filter(token=codes.digest(token), token_until__gt=timezone.now())
    return holders.select_related("school_class").first()


def is_shared(request: HttpRequest) -> bool:
    """The device's last seat was in a session whose devices are marked as shared."""
    note = cookies.note_on(request)
    return bool(note and Session.objects.filter(pk=note.session, shared_devices=True).exists())


def admit(request: HttpRequest, response: HttpResponse, member: Member, *, remember: bool) -> None:
    """Whichever device had the code before is shut out, and so is whoever had this one."""
    forget_on(request)
    forget(Member.objects.filter(pk=member.pk))
    token = codes.new_token()
    Member.objects.filter(pk=member.pk).update(
        token=codes.digest(token),
        token_until=timezone.now() + (cookies.AGE if remember else VISIT),
        remembered=remember,
    )
    response.set_cookie(
        cookies.MEMBER,
        token,
        max_age=cookies.AGE if remember else None,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )


def forget(members: QuerySet[Member]) -> None:
    """Their devices lose the code, and the seats that it opened."""
    ids = list(members.exclude(token="").values_list("pk", flat=True))
    if not ids:
        return
    Member.objects.filter(pk__in=ids).update(token="", token_until=None, remembered=False)
    theirs = Student.objects.filter(Q(member__in=ids) | Q(partner_member__in=ids), visiting=True)
    for student in theirs.exclude(token="").select_related("session"):
        student.change(token="", present_until=None)


def forget_on(request: HttpRequest) -> None:
    if token := request.COOKIES.get(cookies.MEMBER):
        forget(Member.objects.filter(token=codes.digest(token)))


def forget_in(session: Session, students: QuerySet[Student]) -> None:
    """For devices that change hands. Any classmate may have typed their code on one of them."""
    if session.school_class_id:
        theirs = Q(pk__in=students.values("member")) | Q(pk__in=students.values("partner_member"))
        classmates = Member.objects.filter(school_class=session.school_class_id)
        forget(classmates.filter(theirs | Q(remembered=False)))


def keep_only_for(request: HttpRequest, student: Student) -> None:
    """A device that joins a lesson keeps a code only while it is that one member's own."""
    member = member_on(request)
    shared = student.session.shared_devices or student.partner or student.partner_member_id
    if member and (shared or student.passes or student.member_id != member.pk):
        forget_on(request)
