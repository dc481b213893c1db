"""Without devices, the class goes through its debrief together: story, sources and prompts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from debrief.declarations.debrief import Tale
from debrief.declarations.parts import Phase, Played
from debrief.declarations.registry import DEBRIEFS, SETS, set_for
from debrief.declarations.slide import Slide
from debrief.declarations.source import Source
from debrief.discussion import letters
from debrief.discussion.voices import voice_slide
from debrief.models import Questionnaire
from debrief.reflection.phases import PHASES
from debrief.reflection.prompts import choices_from, task_for
from debrief.sources.reading import select, wanted
from debrief.sources.shelf import Shelf
from facilitation.models import Round, Table
from facilitation.plumbing.extensions import steps_of
from facilitation.tables.snapshot import Snapshot, decode

#: As many of the sources that match the stories as a lesson has time for.
_MOST_MATCHED = 3


def around(round_: Round, of_the_game: Sequence[Slide]) -> Iterator[Slide]:
    """The game's own slides, in the order of a student's debrief."""
    tables = {one: decode(round_.game, one.snapshot) for one in round_.tables.all()}
    ended = {one: now for one, now in tables.items() if now.game_over and not now.lacks_result}
    shown = Shelf.of(round_.session, round_.game_id).shown()
    prompts = _Prompts(round_, list(ended.values()))
    tales, short = {}, prompts.plain or len(ended) > 1
    if tell := DEBRIEFS[round_.game_id].story:
        tales = {one: tell(now.view(), one.pk, shown, short) for one, now in ended.items()}

    if not round_.reading:
        yield prompts.step_out()
    yield from prompts.of("feel")
    for table, tale in tales.items():
        for slide in _story(table, tale, alone=len(tables) == 1, short=short):
            yield replace(slide, from_paper=bool(ended[table].paper))
    yield from of_the_game
    yield from prompts.of("happened", "learned")
    matched = {source.id: source for tale in tales.values() for source in tale.sources}
    sources = list(matched.values())[:_MOST_MATCHED] or select(round_.game_id, shown).open
    for source in (*sources, *(one for one in shown if wanted(one) and one not in sources)):
        yield from _source(source)
    yield from prompts.of("world", "what_if", "next")


class _Prompts:
    """The teacher's choice of prompts. With one table, they are worded for its game."""

    def __init__(self, round_: Round, games: Sequence[Snapshot]) -> None:
        chosen = Questionnaire.of(round_.session_id)
        self.set_id = set_for(round_.game_id, reading=round_.reading)
        self.plain = chosen.reading_support
        choices = choices_from(self.set_id, chosen.prompts.get(self.set_id, ()))
        short = chosen.short_round == round_.number
        self.asked = [
            one for one in choices if one.asked and (one.short if short else not one.deeper)
        ]
        known = len(games) == 1 and games[0].paper is None
        self.played = _played(games[0], self.plain) if known else None

    def step_out(self) -> Slide:
        prompts = SETS[self.set_id]
        words = _((self.plain and prompts.plain_step_out) or prompts.step_out)
        question = _("Take a breath. You are yourself again.")
        return Slide("step-out", _(PHASES["role"]), question, "prompt.html", {"words": words})

    def of(self, *phases: Phase) -> Iterator[Slide]:
        for choice in (one for one in self.asked if one.phase in phases):
            task = task_for(self.set_id, choice, self.played, plain=self.plain)
            if task.drawing:
                # Nobody can tap a place, so it is asked in words, as on paper.
                task = task_for(self.set_id, choice, None, plain=self.plain)
            question = _("Talk in pairs. Then tell the class.")
            if task.readers == "teacher":
                question = _("Think about it for yourself. Nobody has to answer aloud.")
            context = {"words": task.prompt, "choices": list(task.choices.values())}
            yield Slide(
                f"ask-{task.key}", _(PHASES[choice.phase]), question, "prompt.html", context
            )


def _played(game: Snapshot, plain: bool) -> Played:
    later = zip(steps_of(game.game)[1:], game.views[1:], strict=False)
    return Played(
        game.view(revealed=True),
        stopped=0 in game.stopped,
        later={step.id: view for step, view in later},
        plain=plain,
    )


def _story(table: Table, tale: Tale, *, alone: bool, short: bool) -> Iterator[Slide]:
    name = _("Table %(number)s") % {"number": table.number}
    title = tale.title if alone else f"{name}: {tale.title}"
    told = [" ".join(tale.paragraphs)] if short else tale.paragraphs
    question = _("Where did the story turn? What else could have happened?")
    return letters.passage(f"story-{table.pk}", title, question, told, tale.label)


def _source(source: Source) -> Iterator[Slide]:
    key, question = f"source-{source.id}", _("What stands out to you here, and why?")
    if source.own:
        if source.picture:
            context = {"picture": source.picture}
            yield Slide(f"{key}-picture", source.title, question, "picture.html", context)
        told = ["\n".join(source.summary)]
        yield from letters.passage(key, source.title, question, told, source.publisher)
        return
    words = " ".join(map(_, source.plain or filter(None, (*source.summary, source.mind))))
    origin = f"{_('Summed up from:')} {_(source.publisher)}"
    yield from letters.passage(key, _(source.title), question, [words], origin)
    if source.quotation:
        yield voice_slide(source)
