from base64 import b64encode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.facilitation.rosters.samples import workbook
from tests.lesson import text_of

HUNGARIAN = "Kovács Győző\nSzűcs Gergő".encode("cp1250")


@pytest.fixture
def send(teacher, session):
    return lambda **form: text_of(teacher.post(f"/sessions/{session.pk}/class-list/", form))


def upload(data):
    return SimpleUploadedFile("list", data)


def test_a_chosen_encoding_is_remembered_and_never_forced_on_unicode(send):
    assert "It was read as Western European" in send(file=upload(HUNGARIAN))
    send(carried=b64encode(HUNGARIAN).decode(), changed="encoding", encoding="cp1250")
    assert "read as Central European (Windows-1250)" in send(file=upload(HUNGARIAN))
    page = send(file=upload("Zoë Müller".encode()))
    assert "Zoë Müller" in page
    assert "read as" not in page


def test_picking_both_columns_ends_the_warning_and_saves_nothing(send, session):
    pasted = "Ruiz;9b;Ana\nOtt;9b;Ben"
    assert "Only half" in send(pasted=pasted, changed="given", given=2, names="")
    page = send(pasted=pasted, changed="family", given=2, family=0, names="Cy Wu")
    assert "3 names Ana Ruiz Ben Ott Cy Wu" in page
    assert "Only half" not in page
    session.refresh_from_db()
    assert session.roster == []


@pytest.mark.parametrize(
    ("pasted", "option", "names"),
    [
        ("de la Peña José Luis", "swapped", "José Luis de la Peña"),
        ("García López, José Luis", "one_a_line", "José Luis García López"),
        ("First,Last,Known as\nRobert,Ott,Bob", "official", "Robert Ott"),
    ],
)
def test_the_teacher_can_overrule_a_guess(send, pasted, option, names):
    assert names not in send(pasted=pasted)
    assert names in send(pasted=pasted, changed=option, **{option: "on"})


def test_a_sheet_without_headings_can_be_picked(send):
    data = b64encode(workbook(a=[["Name"], ["Ana Ruiz"]], b=[["Ben Ott"]])).decode()
    assert "1 name · b Ben Ott" in send(carried=data, changed="sheet", sheet=1, given=0)


def test_a_big_paste_is_told_the_true_limit(send):
    assert "The pasted text is larger than 2 MB." in send(pasted="a" * 2_700_000)
