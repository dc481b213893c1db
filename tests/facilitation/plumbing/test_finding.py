import re

import psycopg
import pytest

from facilitation.plumbing.folding import core, pattern, skeletons, spellings
from facilitation.plumbing.mentions import Finder, replaced

SAME = [
    ("don't", "Don’t"),
    ("cafe", "CAFÉ"),
    ("Straße", "STRASSE"),
    ("Schlossstraße", "Schloßstrasse"),
    ("über", "Uber"),
    ("Über", "ueber"),
    ("Müller", "Mueller"),
    ("Muller", "Mueller"),
    ("Søren", "Soeren"),
    ("Łukasz", "lukasz"),
    ("Işık", "ISIK"),
    ("İpek", "ipek"),
    ("Nguyễn", "nguyen"),
    ("cœur", "coeur"),
    ("ΕΙΡΗΝΗΣ", "ειρήνης"),
    ("Пётр", "петр"),
    ("سَلام", "سلام"),
    ("ســلام", "سلام"),
    ("أَحْمَد", "احمد"),
    ("ٱلحرب", "الحرب"),
    ("민수", "민수"),
    ("a.b[c]\\^-(", "A.B[C]\\^-("),
]
OTHER = [("poet", "pot"), ("true", "trust"), ("Joe", "Jo"), ("a.c", "abc"), ("がき", "かき")]
CASES = [(*pair, True) for one in SAME for pair in (one, one[::-1])]
CASES += [(*pair, False) for pair in OTHER]


@pytest.mark.parametrize(("sought", "text", "same"), CASES)
def test_a_word_matches_however_a_keyboard_spells_it(sought, text, same):
    assert bool(spellings(sought) & spellings(text)) == same
    assert bool(re.search(pattern(sought), text)) == same
    if same and text.isascii():
        assert core(sought) in text.lower()


def test_postgresql_reads_the_patterns_as_python_does(database_url):
    with psycopg.connect(database_url) as database:
        found = [
            (one, text, *database.execute("SELECT %s ~ %s", [text, pattern(one)]).fetchone())
            for one, text, _ in CASES
        ]
    assert found == CASES


@pytest.mark.parametrize(
    ("name", "typed", "left"),
    [
        ("Zoë Müller", "Mueller, MULLER and zoe mueller", "X, X and X"),
        ("Jonas Mueller", "Müllers Karte", "Xs Karte"),
        ("Lena Weiß", "Lena Weiss", "X"),
        ("Sean O’Brien", "O'Brien, OBrien, o`brien", "X, X, X"),
        ("Joe", "Jo and Joel", "Jo and Joel"),
        ("أحمد", "قال احـمد", "قال X"),
        ("Anna Meier", "Anna M. and anna2010; Anna I think", "X. and X2010; X I think"),
        ("Will Hall", "I will win, and WILL go to the hall", "I will win, and WILL go to the hall"),
        ("Will Hall", "Will you attack? Ask Will. Will won", "Will you attack? Ask X. X won"),
        ("Will Hall", "i think will is right, will hall", "i think X is right, X"),
        ("Will Hall", "Percy Hall was brave", "Percy Hall was brave"),
        ("Will Hall", "Ich will Frieden", "Ich will Frieden"),
        ("Percy Jones", "Percy Hall, says Percy", "Percy Hall, says X"),
        ("Sam Green", "Green won, said Sam Green", "Green won, said X"),
        ("May Lin", "On May 8 or 8 May, May left", "On May 8 or 8 May, X left"),
        ("Mark Rose", "Mark won, and Rose lost", "X won, and X lost"),
        ("Robin Fox", "Robin won", "X won"),
        ("Thi Le", "Thi Le", "X"),
        ("Le Thi", "Le Thi", "X"),
        ("Mary-Jo", "mary jo, maryjo", "X, X"),
        ("राम", "राम ने कहा, आराम", "X ने कहा, आराम"),
    ],
)
def test_a_name_is_found_and_an_everyday_word_is_not(name, typed, left):
    mentions = [one for one in Finder({1: [name]}).find(typed) if one.likely]
    assert replaced(typed, mentions, lambda _: "X") == left


def test_no_sign_that_a_pattern_takes_changes_the_skeleton():
    for sought, frame in (("it's", "it{}s"), ("\u0643\u0628", "\u0643{}\u0628")):
        tried = (frame.format(chr(code)) for code in range(0x2100))
        texts = filter(re.compile(pattern(sought)).fullmatch, tried)
        assert {tuple(skeletons(text)) for text in texts} == {tuple(skeletons(sought))}
