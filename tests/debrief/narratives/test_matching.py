from debrief.declarations.registry import SOURCES, shipped
from debrief.narratives.matching import OTHER_VOICES, fit_beside, match
from tests.debrief.narratives.kit import ENDINGS, hearing

SHOWN = [source for source in shipped("amoc") if not source.optional]
STOPPED = [(None, None, None), ("absolutist", None, None), ("alternativist", "soldier", None)]


def ids(view, shown=SHOWN):
    return [found.source.id for found in match(view, shown)]


def test_every_ending_has_three_sources_two_of_them_quoted_and_one_from_another_side():
    for ending in ENDINGS:
        sources = [found.source for found in match(hearing(*ending), SHOWN)]
        assert len(set(sources)) == 3, ending
        assert all(source.quotation for source in sources[1:]), ending
        assert sources[-1].voice in OTHER_VOICES, ending


def test_the_sources_are_about_the_outcome_and_the_service_or_stance():
    for stance, reason, outcome in ENDINGS:
        view = hearing(stance, reason, outcome)
        first, second, _ = (found.source for found in match(view, SHOWN))
        # No source says that a prisoner was unharmed: Brockway has no lasting injury on record.
        # He also stands for a prisoner's mental scars, as the shell shock was of soldiers.
        stands_in = first.id == "fenner-brockway" and (reason, outcome) in (
            ("outlasted", "unscathed"),
            ("out_of_cards", "mental_scars"),
            ("resolve_broken", "mental_scars"),
        )
        assert outcome in first.topics or stands_in
        assert (view.cards.service or stance) in second.topics


def test_an_absolutist_who_is_killed_stands_beside_a_man_who_never_signed():
    assert ids(hearing("absolutist", "resolve_broken", "killed_outright")) == [
        "joseph-pearson",
        "clifford-allen",
        "military-representative-hansard-1916",
    ]


def test_a_stopped_hearing_has_sources_too():
    assert [len(ids(hearing(*ending))) for ending in STOPPED] == [2, 3, 3]


def test_others_stand_in_for_the_sources_that_a_teacher_hid():
    for ending in ENDINGS + STOPPED:
        hidden = ids(hearing(*ending))
        others = match(hearing(*ending), [source for source in SHOWN if source.id not in hidden])
        assert len(others) >= 2
        assert not {found.source.id for found in others} & set(hidden)
        assert others[-1].source.voice in OTHER_VOICES


def test_with_everything_hidden_no_source_is_shown():
    assert ids(hearing(*ENDINGS[0]), []) == []


def test_commuted_death_sentences_are_never_beside_a_man_who_is_killed():
    marten = [SOURCES["howard-marten-death-sentences"]]
    killed = hearing("absolutist", "resolve_broken", "killed_outright")
    assert (ids(killed, marten), fit_beside(killed, marten)) == ([], [])
    assert ids(hearing("absolutist", "outlasted", "scarred"), marten) == [marten[0].id]
