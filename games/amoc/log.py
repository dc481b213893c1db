"""The game's events as sentences."""

from games.amoc.names import REASONS, STANCE_NAMES, card_name, pile_name, seat_name
from games.amoc.outcomes import OUTCOMES
from games.amoc.questions import QUESTIONS, scripted_answer
from games.amoc.roles import GROUNDS, Role
from games.amoc.state import CO, MR
from games.rules import Event
from games.words import N_, Translator

_SENTENCES = {
    "stepped_out": N_("Stepped out to observe. The table has not been told."),
    "came_back": N_("Came back from observing to take part."),
    "role": N_("%(name)s comes before the tribunal (a fictional man). %(grounds)s."),
    "stance": N_("The objector takes his stance: %(stance)s."),
    "opening_aloud": N_("The objector makes his opening statement aloud."),
    "opening_written": N_("The objector makes his opening statement."),
    "opening_silent": N_("The objector makes no opening statement."),
    "opening_scripted": N_("The objector opens, in words written for the game: “%(statement)s”"),
    "asked_aloud": N_("%(seat)s puts a question aloud."),
    "asked_written": N_("%(seat)s puts a question."),
    "asked_scripted": N_("%(seat)s puts a question written for the game: “%(question)s”"),
    "answered_aloud": N_("The objector answers aloud."),
    "answered_written": N_("The objector answers."),
    "answered_silent": N_("The objector stays silent."),
    "answered_scripted": N_("The objector answers, in words written for the game: “%(answer)s”"),
    "turned": N_("%(seat)s turns: %(cards)s."),
    "retired": N_("%(seat)s has no cards left and retires."),
    "hung": N_("Stage %(stage)s: the tribunal is split."),
    "sympathy": N_("Stage %(stage)s: sympathy. All the colours are alike."),
    "attack": N_("Stage %(stage)s: attack. The tribunal agrees and the objector’s colour differs."),
    "raised": N_("%(seat)s raises a hand."),
    "lowered": N_("%(seat)s lowers a hand."),
    "permitted": N_("%(seat)s has permission to lay one card."),
    "laid": N_("%(seat)s lays the %(card)s on this pile: %(on)s."),
    "laid_own": N_("%(seat)s turns another card: %(card)s."),
    "requisitioned": N_("The Military Representative takes the cards of %(seat)s."),
    "tested_held": N_(
        "Test of resolve, called %(call)s: the objector’s %(co)s against the %(mr)s. His resolve "
        "holds."
    ),
    "tested": N_(
        "Test of resolve, called %(call)s: the objector’s %(co)s against the %(mr)s. It is not as "
        "called."
    ),
    "guessed": N_("The objector guesses the %(guess)s. His card is the %(card)s."),
    "picked": N_("%(seat)s picks a Resolution Card."),
    "shown": N_("The objector turns the %(co)s, and the Military Representative the %(mr)s."),
    "outcome": N_("The cards decide what becomes of %(name)s. %(fate)s"),
}


def _code(event: Event) -> str:
    data = event.data
    if "how" in data:
        return f"{event.code}_{data['how']}"
    if data.get("held"):
        return "tested_held"
    return "laid_own" if "on" in data and data["on"] == data["seat"] else event.code


def describe(event: Event, role: Role, tr: Translator) -> str:
    data = event.data
    if event.code == "closed":
        return tr.gettext(REASONS[data["reason"]])
    words = {**data, "name": role.name}
    words |= {key: card_name(data[key], tr) for key in ("card", "guess", CO, MR) if key in data}
    if "on" in data:
        words["on"] = pile_name(data["on"], tr)
    if "seat" in data:
        words["seat"] = seat_name(data["seat"], tr)
    match event.code:
        case "role":
            words["grounds"] = tr.gettext(GROUNDS[role.grounds])
        case "stance":
            words["stance"] = tr.gettext(STANCE_NAMES[data["stance"]])
        case "opening":
            words["statement"] = tr.gettext(role.statement)
        case "asked" if data["question"]:
            words["question"] = tr.gettext(QUESTIONS[data["question"]].text)
        case "answered":
            words["answer"] = scripted_answer(data["question"], tr)
        case "turned":
            words["cards"] = ", ".join(card_name(card, tr) for card in data["cards"])
        case "tested":
            higher = data["call"] == "higher"
            words["call"] = (
                tr.pgettext("call", "higher") if higher else tr.pgettext("call", "lower")
            )
        case "outcome":
            words["fate"] = tr.gettext(OUTCOMES[data["outcome"]].fate)
    return tr.gettext(_SENTENCES[_code(event)]) % words
