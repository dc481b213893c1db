"""History on the short path: within its budget, in plain words, and true to its labels."""

import re
from html.parser import HTMLParser
from itertools import product

import pytest

from debrief.declarations.registry import DEBRIEFS, SOURCES, shipped
from debrief.models import OwnSource
from debrief.narratives import pages
from debrief.narratives.beats import BEATS, Sketch, sketch
from debrief.narratives.matching import counterpart
from debrief.narratives.story import PASSAGES
from debrief.review.wording import may_be_typed
from debrief.sources import tasks
from debrief.sources.shelf import Shelf
from games.amoc.roles import ROLES
from games.words import ENGLISH
from tests.debrief.narratives.kit import ENDINGS, hearing
from tests.lesson import client_of, enrol, play_out, start, walk
from tests.readability import grade

SHOWN = [source for source in shipped("amoc") if not source.optional]
STOPPED = [(None, None, None), ("absolutist", None, None), ("alternativist", "soldier", None)]
STAGES = [(), ("hung",), ("attack", "sympathy"), ("attack", "sympathy") * 2]


class Drawn(HTMLParser):
    """The words of a page's form, without what is hidden or folded."""

    def __init__(self, page):
        super().__init__()
        self.open, self.words = [], []
        self.feed(re.search(r'<form id="reflection".*?</form>', page.text, re.S)[0])

    def handle_starttag(self, tag, attrs):
        if tag not in ("input", "br", "img"):
            self.open.append("hidden" if "hidden" in dict(attrs) else tag)

    def handle_endtag(self, tag):
        if tag not in ("input", "br", "img"):
            self.open.pop()

    def handle_data(self, data):
        if "hidden" not in self.open and self.open.count("details") <= self.open.count("summary"):
            self.words += [word for word in data.split() if re.search(r"\w", word)]


def length(page):
    return len(Drawn(page).words)


def figures(text):
    return set(re.findall(r"\d[\d,.]*\d", text))


def played(session, game, **settings):
    """A student with reading support, whose pages have the most words."""
    pair = enrol(session, "Ana", "Ben")
    play_out(start(session, game, pair, **settings)[0])
    pair[0].change(reading_support=True)
    return pair[0]


def history_pages(student):
    """Those of the short path that come before the lesson's own prompts."""
    return [
        page
        for page in walk(student, "Words")
        if page.request["PATH_INFO"].split("/")[3] == "world"
        and re.search("look-label|odds-deaths|source-how-alike", page.text)
    ]


@pytest.mark.slow
def test_the_longest_story_beside_any_source_keeps_to_480_words(session, monkeypatch):
    views = [
        hearing(*ending, stages, role)
        for ending, stages, role in product(ENDINGS + STOPPED, STAGES, ROLES)
    ]
    sketches = [sketch(view, ENGLISH) for view in views]
    beats, fate = (
        max((getattr(one, field) for one in sketches), key=lambda told: len(" ".join(told).split()))
        for field in ("beats", "fate")
    )
    monkeypatch.setattr(pages, "sketch", lambda *_: Sketch("Edwin Thackray", beats, fate))
    student = played(session, "amoc", hearing=False)
    story, _, alike, odds = history_pages(student)
    assert ["<textarea" in page.text for page in (story, alike, odds)] == [False, True, False]

    device, world = client_of(student), story.request["PATH_INFO"]
    matched = {counterpart(hearing(*ending), SHOWN) for ending in ENDINGS}
    for source in matched | {one for one in shipped("amoc") if not one.two_accounts}:
        monkeypatch.setattr(pages, "counterpart", lambda *_, source=source: source)
        beside = [device.get(f"{world}{key}/") for key in (f"source-{source.id}", "alike")]
        lengths = [length(page) for page in (story, *beside, odds)]
        assert max(lengths) <= 160, (source.id, lengths)
        assert sum(lengths) <= 480, (source.id, lengths)


@pytest.mark.parametrize("game", ["war_game", "peace_conference", "conspirators"])
@pytest.mark.slow
def test_another_games_history_keeps_to_170_words_whichever_source_leads(session, game):
    student, shelf = played(session, game), Shelf.of(session, game)
    device, world = client_of(student), f"/debrief/{session.rounds.last().pk}/world/"
    for source in shipped(game):
        shelf.choose(shipped(game), shown=False)
        shelf.choose([source], shown=True)
        read = [device.get(world), device.get(f"{world}how-alike/")]
        assert f"source-mark-{source.id}" in read[0].text
        assert not any("<textarea" in page.text for page in read)
        assert sum(map(length, read)) <= 170, source.id


def test_the_lesson_without_play_has_one_thing_a_screen(teacher, session):
    (student,) = enrol(session, "Ana")
    teacher.post(f"/sessions/{session.pk}/sources/start/?game=amoc")
    read = history_pages(student)
    assert [page.text.count('class="look-voice"') for page in read] == [0, 0, 1, 1, 1, 1, 0]
    assert max(map(length, read)) <= 160


def test_every_beat_summary_gloss_and_hard_word_reads_at_grade_five_or_below():
    texts = {key: " ".join(source.plain) for key, source in SOURCES.items()}
    texts |= {f"{key} gloss": one.quotation.gloss for key, one in SOURCES.items() if one.quotation}
    texts |= {word.forms: word.meaning for one in DEBRIEFS.values() for word in one.glossary}
    assert all(texts.values())
    assert {key: text for key, text in (texts | BEATS).items() if grade(text) > 5} == {}


def test_every_turn_of_a_story_has_its_beat():
    colour = ("scene", "home", "coda", "undecided")
    told = {key for key in PASSAGES if not key.startswith(colour) and not key.endswith(".none")}
    assert set(BEATS) == told
    assert sketch(hearing("absolutist", "outlasted", "scarred"), ENGLISH).beats == (
        "Edwin made books, and lived with his mother. His faith told him not to kill.",
        "He told the tribunal that he would not help the war at all.",
        "Once, they were kind. Once, they turned on him. He held out to the end.",
        "They said no, and his appeal failed. He would not fight, so he went to prison.",
        "He got out in 1919. Those years marked him for life.",
    )


def test_a_plain_summary_has_no_figure_that_its_source_lacks():
    rounded = {("objectors-in-numbers", "6,000"), ("middlesex-tribunal-mh47", "11,000")}
    added = set()
    for key, source in SOURCES.items():
        quoted = source.quotation
        known = " ".join(
            (*source.summary, source.date, source.mind, quoted.context if quoted else "")
        )
        ours = " ".join((*source.plain, quoted.origin if quoted else ""))
        added |= {(key, n) for n in figures(ours) - figures(known)}
    assert added == rounded


def test_a_story_stands_beside_one_person_and_real_words_unless_its_source_tells_of_many():
    beside = {counterpart(hearing(*ending), SHOWN) for ending in ENDINGS + STOPPED}
    assert {one.id for one in beside if not one.person} == {"disabled-veterans", "shell-shock"}
    assert {one.id for one in beside if not one.quotation} == {"disabled-veterans"}


def test_nothing_hidden_stands_beside_a_story_or_lends_its_words():
    for ending, hidden in product(ENDINGS + STOPPED, SHOWN):
        real = counterpart(hearing(*ending), [one for one in SHOWN if one is not hidden])
        assert real.id != hidden.id
        assert real.quotation is None or real.quotation != hidden.quotation
    assert counterpart(hearing(*ENDINGS[0]), []) is None


def test_a_marked_line_says_whose_words_it_is():
    assert list(tasks.mark(SOURCES["joseph-pearson"]).choices.values())[:2] == [
        "“I do not wish you to send plaque or scroll”",
        "Joseph did not come when he was called up. (our summary)",
    ]


def test_a_teachers_source_is_marked_by_the_line_which_counts_as_typed(session):
    student = played(session, "war_game")
    own = OwnSource.objects.create(
        teacher=session.owner, game_id="war_game", title="A letter", text="Ben wrote.\nHe <b>left."
    )
    assert "He &lt;b&gt;left." in history_pages(student)[-1].text
    answer = student.answers.get(key=f"source-mark-own-{own.pk}")
    assert answer.choice_label == "Ben wrote."
    assert list(may_be_typed(answer)) == ["prompt", "choice_label"]
