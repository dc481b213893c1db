import re

from tests.lesson import text_of


def test_the_worksheet_has_two_wordings_and_keeps_its_other_choices(teacher):
    usual = teacher.get("/games/amoc/worksheet/?reading=1")
    assert 'href="?reading=1&amp;plain=1"' in usual.text
    plain = teacher.get("/games/amoc/worksheet/?reading=1&plain=1")
    assert 'href="?reading=1"' in plain.text
    asked = [re.findall(r'<p dir="auto">(.*?)</p>', page.text, re.S) for page in (usual, plain)]
    assert len(asked[0]) == len(asked[1])
    assert asked[0] != asked[1]


def test_on_paper_only_a_quotation_is_called_real_words(teacher):
    page = teacher.get("/games/amoc/worksheet/")
    voices = re.findall(r'<figure class="look-voice">.*?</figure>', page.text, re.S)
    assert [voice.count("<blockquote") for voice in voices] == [1] * 5
    # One more stands in the key.
    assert text_of(page).count("Real words") == 6
    assert "Real source" not in page.text
