"""Telling a name from the everyday word that is spelt like it, in English and German."""

import re

from facilitation.plumbing import own_text
from facilitation.plumbing.folding import spellings


def _folded(words: str) -> frozenset[str]:
    return frozenset(spelling for word in words.split() for spelling in spellings(word))


#: Parts of names that name nobody by themselves.
PARTICLES = _folded("al bin da de del den der di el ibn la le mc ten the van von zu بن بنت آل")
#: Names that are also words. The words of our own texts count as well.
_ALSO_WORDS = _folded(
    """
    amber an angel april art ash august autumn baker ball banks bell best bill bird bishop black
    bob brook brooks brown bush can chance chase child clay cliff cook cross daisy dawn day dean do
    drew faith field fisher ford fox frank free gay gold good grace grant gray green grey guy hall
    hand he heather hill holly honor hope house hunt hunter iris ivy jack jade joy june justice king
    knight lane law lily little long love low luck major man mark mason max may miles min moon north
    page park pat patience pearl penny poppy pope power price prince ray read reed rice rich river
    rob rock rose ruby said sky small smart snow so son spring star stone storm strong sue summer
    sun swift to victor violet walker wall ward waters wells west white will winter wise wolf wood
    woods young
    alt bach bauer bäcker berg braun ernst feld fischer frei freund friede frieden fuchs graf groß
    hahn herz hoch horn jäger jung kaiser klein koch könig kraft krieger kurz lang lange list mai
    mann meister neu reich richter ritter roth schwarz sommer stark stein sturm vogel wald weiß
    wer wild
    """
)
_MONTHS = _folded("april may mai june juni july juli august")
#: What stands before a thing, and not before a name.
_ARTICLES = _folded("a an the my your his her our their its no")
#: What follows "Will" or "May" in a question.
_SUBJECTS = _folded(
    "i you u he she it we they there the this that anyone someone everyone people "
    "ich du er sie es wir ihr man jemand"
)
#: What follows a name, and seldom a verb.
_VERBS = _folded(
    "is was has had did does said says thinks wants won lost played attacked lied cheated "
    "isn wasn didn doesn keeps ist war hat hatte sagt sagte"
)


def is_everyday(word: str) -> bool:
    folded = spellings(word)
    return any(
        folded & words for words in (PARTICLES, _MONTHS, _ALSO_WORDS, own_text.small_words())
    )


def is_date(text: str, start: int, end: int) -> bool:
    beside_number = re.search(r"\d\.? $", text[:start]) or re.match(r" \d", text[end:])
    return text[start:end].lower() in _MONTHS and bool(beside_number)


def reads_as_name(word: str, before: str, after: str, *, opens: bool) -> bool:
    """A guess at an everyday word from its neighbours, folded. It `opens` a sentence or not."""
    if before in _ARTICLES or (opens and after in _SUBJECTS):
        return False
    capital = word.istitle() and not (opens and word.lower() in PARTICLES)
    return capital or after in _VERBS
