import pytest

from facilitation.plumbing.folding import strict


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Sean O’Brien", "sean o'brien"),
        ("D´Arcy", "D`ARCY"),
        ("ZOË", "Zoe\u0308"),
        (" Ana\u00a0 Lu ", "Ana Lu"),
        ("İpek", "ipek"),
        ("ΝΙΚΟΣ", "Νικος"),
    ],
)
def test_case_apostrophes_and_spacing_make_no_other_person(one, other):
    assert strict(one) == strict(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Joe", "Jo"), ("Zoë", "Zoe"), ("Müller", "Mueller"), ("Strauß", "Strauss"), ("Le", "Lê")],
)
def test_any_other_difference_does(one, other):
    assert strict(one) != strict(other)
