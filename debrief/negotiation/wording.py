"""The negotiation's vocabulary. It is even-handed: no phrase favours a verdict or a criterion."""

from collections.abc import Iterable, Mapping

from debrief.negotiation.position import LOST, NEITHER, OTHERS, WON, Verdict
from games.words import N_, Translator

OUTCOME_LABELS = {WON: N_("Won"), LOST: N_("Lost"), NEITHER: N_("Neither")}

OTHER_LABELS = {
    "people": N_("The people of the territories"),
    "lake": N_("Those in the Red Lake"),
    "suppliers": N_("Whoever supplied the foreign cards"),
}

#: By the outcomes of Green and Blue.
HEADLINES: dict[tuple[str, ...], str] = {
    (WON, LOST): N_("Green won and Blue lost."),
    (WON, NEITHER): N_("Green won. Blue neither won nor lost."),
    (NEITHER, LOST): N_("Blue lost. Green neither won nor lost."),
    (LOST, WON): N_("Blue won and Green lost."),
    (NEITHER, WON): N_("Blue won. Green neither won nor lost."),
    (LOST, NEITHER): N_("Green lost. Blue neither won nor lost."),
    (WON, WON): N_("Both sides won."),
    (NEITHER, NEITHER): N_("Neither side won or lost."),
    (LOST, LOST): N_("Both sides lost."),
}

#: What a class can raise its hands for.
HANDS = {
    "green": (WON, LOST),
    "blue": (LOST, WON),
    "both": (WON, WON),
    "neither": (NEITHER, NEITHER),
    "nobody": (LOST, LOST),
}

OTHER_SENTENCES = {
    ("people", WON): N_("The people of the territories won."),
    ("people", LOST): N_("The people of the territories lost."),
    ("lake", WON): N_("Those in the Red Lake won."),
    ("lake", LOST): N_("Those in the Red Lake lost."),
    ("suppliers", WON): N_("Whoever supplied the foreign cards won."),
    ("suppliers", LOST): N_("Whoever supplied the foreign cards lost."),
}

CRITERION_LABELS = {
    "flags": N_("Flags held"),
    "figures": N_("Figures left standing"),
    "lake": N_("Figures in the Red Lake"),
    "destruction": N_("Destruction"),
    "struck_first": N_("Who struck first"),
    "stopped_first": N_("Who stopped first"),
    "rebuilding": N_("Who rebuilt"),
    "promises": N_("Promises kept or broken"),
    "other": N_("Something else"),
}

REMARKS = {
    "meaning": N_("We argued about what winning means."),
    "counted": N_("We compared flags and figures."),
    "losses": N_("We talked about the losses."),
    "blame": N_("We argued about who started it."),
    "promise": N_("We talked about a promise from the game."),
    "compromise": N_("One of us offered a compromise."),
    "changed": N_("One of us changed their mind."),
    "stuck": N_("Neither of us would give way."),
}

#: What is tapped to put each remark on the record.
REMARK_LABELS = {
    "meaning": N_("What winning means"),
    "counted": N_("Flags and figures"),
    "losses": N_("The losses"),
    "blame": N_("Who started it"),
    "promise": N_("A promise"),
    "compromise": N_("A compromise"),
    "changed": N_("A change of mind"),
    "stuck": N_("Nobody gave way"),
}

ENDINGS = {
    "agreed": N_("Signed by both sides"),
    "disagreed": N_("No agreement"),
    "closed": N_("Closed by the teacher"),
    "class_agreed": N_("The class’s statement"),
    "class_divided": N_("The class does not agree"),
}

#: What the computer says.
REASONS = {
    "more_flags": N_("I hold more flags than you. That is what I count."),
    "fewer_lost": N_("Never mind the flags: I lost fewer figures than you."),
    "more_figures": N_("Never mind the flags: I have more figures standing than you."),
    "still_standing": N_("You may be ahead in the counts, but I have not given up."),
    "lake_empty": N_("Nobody is in the lake. That is what I count."),
    "lake_filled": N_("I count everyone in the lake, whatever their colour."),
    "no_fight": N_("Nobody attacked, so I see nothing that was won or lost."),
    "you_began": N_("You struck first. I blame whoever starts it."),
    "i_began": N_("My side struck first. I blame whoever starts it."),
    "never_stopped": N_("I judge by how it ended, and no attacker chose to stop."),
    "it_stopped": N_("I judge by how it ended, and an attacker chose to stop."),
    "concedes": N_("I will move one step towards you. Will you meet me there?"),
    "same_view": N_("That is how I see it too."),
    "close_enough": N_("It is not quite my view, but I can sign it."),
    "stands_firm": N_("We judge this by different things, and I will go no further."),
}


def headline(verdict: Verdict, tr: Translator) -> str:
    return tr.gettext(HEADLINES[verdict["green"], verdict["blue"]])


def counted(hands: Mapping[str, int], tr: Translator) -> list[tuple[str, int]]:
    return [(tr.gettext(HEADLINES[HANDS[key]]), count) for key, count in hands.items()]


def others_text(verdict: Verdict, tr: Translator) -> str:
    named = (party for party in OTHERS if party in verdict)
    return " ".join(tr.gettext(OTHER_SENTENCES[party, verdict[party]]) for party in named)


def verdict_text(verdict: Verdict, tr: Translator) -> str:
    return f"{headline(verdict, tr)} {others_text(verdict, tr)}".strip()


def criteria_text(criteria: Iterable[str], tr: Translator) -> str:
    return ", ".join(tr.gettext(CRITERION_LABELS[criterion]) for criterion in criteria)


def turns_text(turns: Iterable[int], tr: Translator) -> str:
    numbers = [str(turn) for turn in turns]
    text = tr.ngettext("Evidence: turn %(turns)s.", "Evidence: turns %(turns)s.", len(numbers))
    return text % {"turns": ", ".join(numbers)}
