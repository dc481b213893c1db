"""A Matter of Conscience. Prompts speak of the man on the card, never of the student as him."""

from dataclasses import replace

from django.utils.translation import gettext as _

from debrief.declarations.parts import Played
from debrief.declarations.prompt import FEELING, QUESTION, THANKS, Prompt, PromptSet
from debrief.games.amoc.picture import stages
from games.amoc.hearing import HearingView
from games.amoc.state import CO, MR
from games.words import N_

#: No longer asked, but stored with answers. By its place in the catalogue we know it as ours.
_RETIRED = N_("You led the tribunal that judged %(name)s. What was it like to have that power?")


def _subject(played: Played) -> str | None:
    view: HearingView = played.view
    if view.phase == "note":
        return None
    return _("The hearing of %(name)s") % {"name": view.role.name}


def part(played: Played) -> str | None:
    view: HearingView = played.view
    if view.stance is None or view.on_paper:
        return None
    seats = (*played.seats, *played.held)
    if CO in played.seats:
        text = played.say(
            _("You spoke for %(name)s, alone before the tribunal. What was that like?"),
            _("You spoke for %(name)s, on your own. What was that like?"),
        )
    elif CO in seats:
        # Stepping out needs no reason, so none is asked for.
        text = _("You spoke for %(name)s for part of the hearing. What was that like?")
    elif MR in seats:
        text = played.say(
            _(
                "You put the army’s case against %(name)s. A real Military "
                "Representative was not a "
                "member of the tribunal: the game gives him more power than the law did. "
                "What was it like to have that power?"
            ),
            _(
                "You spoke for the army against %(name)s. The game gave you more power than the "
                "real law did. What was that like?"
            ),
        )
    elif seats:
        text = _("You sat on the panel that judged %(name)s. What was that like?")
    else:
        text = _("You watched the hearing of %(name)s and could not step in. What was that like?")
    return text % {"name": view.role.first_name}


def turning_point(played: Played) -> str | None:
    view: HearingView = played.view
    stages = list(enumerate(view.cards.stages, 1))
    turned = [n for n, stage in stages if stage.split and stage.result == "attack"]
    attacks = [n for n, stage in stages if stage.result == "attack"]
    kind = [n for n, stage in stages if stage.result == "sympathy"]
    if turned:
        text = played.say(
            _(
                "In stage %(stage)s the tribunal was divided, and then came together against "
                "%(name)s. How did that happen, and who had a choice?"
            ),
            _(
                "In stage %(stage)s the panel was split. Then it turned on %(name)s. Who had a "
                "choice?"
            ),
        )
    elif attacks:
        text = played.say(
            _(
                "In stage %(stage)s the tribunal first turned against %(name)s. "
                "What changed at the table after that?"
            ),
            _("In stage %(stage)s the panel first turned on %(name)s. What changed after that?"),
        )
    elif kind:
        text = played.say(
            _(
                "In stage %(stage)s the tribunal showed %(name)s sympathy. "
                "How much of that was choice, and how much was luck?"
            ),
            _("In stage %(stage)s the panel was kind to %(name)s. Was that choice or luck?"),
        )
    else:
        return None
    return text % {"stage": (turned or attacks or kind)[0], "name": view.role.first_name}


def ending(played: Played) -> str | None:
    view: HearingView = played.view
    if view.cards.service:
        text = played.say(
            _("%(name)s accepted a form of service. What did he keep, and what did he give up?"),
            _("%(name)s said yes to some work. What did he keep? What did he give up?"),
        )
    elif view.cards.reason == "outlasted":
        text = played.say(
            _("%(name)s held out longer than the tribunal. What does it take to keep saying no?"),
            _("%(name)s held out to the end. What does it take to keep saying no?"),
        )
    elif view.cards.reason:
        text = played.say(
            _(
                "In the end the choice was taken away from %(name)s. "
                "Did he have a fair hearing? Give a reason."
            ),
            _("In the end %(name)s had no choice. Was that fair? Say why."),
        )
    else:
        return None
    return text % {"name": view.role.first_name}


def other_stance(played: Played) -> str | None:
    view: HearingView = played.view
    if view.stance is None:
        return None
    if view.stance == "absolutist":
        text = played.say(
            _(
                "%(name)s refused every kind of war work. Suppose that he had agreed to some. "
                "What would he have gained and lost?"
            ),
            _("%(name)s said no to all war work. What if he had said yes to some?"),
        )
    else:
        text = played.say(
            _(
                "%(name)s was willing to do some kinds of work. Suppose that he "
                "had refused them all. "
                "What would he have gained and lost?"
            ),
            _("%(name)s would do some kinds of work. What if he had said no to all?"),
        )
    return text % {"name": view.role.first_name}


FAIR_TRIBUNAL = Prompt(
    "fair_tribunal",
    "what_if",
    N_(
        "Suppose that you had to design a fair tribunal. "
        "Who would sit on it, and what would they ask?"
    ),
    spare=True,
    plain=N_("How would you make a hearing fair? Who would judge? What would they ask?"),
)
TODAY = Prompt(
    "today",
    "world",
    N_("When, if ever, should a country let people refuse a duty that others have to carry?"),
    plain=N_("Should a person be free to say no to a duty? When?"),
    deeper=True,
    positions=(
        ("always", N_("Yes, if they think it is wrong")),
        ("other", N_("Yes, if they help in some other way")),
        ("never", N_("No, all must do their share")),
    ),
)
TAKE_AWAY = Prompt(
    "take_away",
    "next",
    N_("What is one thing that you could do for someone who stands alone with their view?"),
    short=True,
    plain=N_("Someone stands alone with their view. What could you do for them?"),
)

SET = PromptSet(
    N_(
        "The hearing is over. You are no longer the objector or the tribunal, and neither are your "
        "classmates. The cards decided most of what happened. Nobody won, and nobody is to blame."
    ),
    (
        FEELING,
        Prompt(
            "part",
            "feel",
            N_("What was it like to take the part that you had?"),
            part,
            readers="teacher",
            deeper=True,
            plain=N_("What was it like to play your part?"),
        ),
        Prompt(
            "turning_point",
            "happened",
            N_("Which moment of the hearing stays with you, and why?"),
            turning_point,
            short=True,
            plain=N_("Which part of the hearing sticks in your mind? Why?"),
        ),
        Prompt(
            "stage",
            "happened",
            N_("Which stage of the hearing was the turning point?"),
            plain=N_("Which stage changed things most?"),
            kind="picture",
            picture=stages,
            lines=0,
        ),
        Prompt(
            "hardest_question",
            "happened",
            N_("Which question was hardest to ask or to answer? Why?"),
            spare=True,
            plain=N_("Which question was the hardest? Why?"),
        ),
        Prompt(
            "fair",
            "learned",
            N_("How fair was the hearing?"),
            kind="scale",
            choices=(
                ("no", N_("Not fair")),
                ("little", N_("A bit fair")),
                ("mostly", N_("Mostly fair")),
                ("yes", N_("Fair")),
            ),
            lines=0,
        ),
        Prompt(
            "ending",
            "learned",
            N_("Did the objector have a fair hearing? Give a reason."),
            ending,
            plain=N_("Was the hearing fair to the man? Say why."),
            deeper=True,
        ),
        Prompt(
            "tribunal_view",
            "learned",
            N_("Why might a decent member of a tribunal have refused an objector?"),
            spare=True,
            plain=N_("Why might a good person say no to such a man?"),
        ),
        TODAY,
        Prompt(
            "other_stance",
            "what_if",
            N_("Suppose that the objector had taken another stance. What would he gain and lose?"),
            other_stance,
            plain=N_("What if the man had made a different choice? What would he win and lose?"),
            talk=True,
            positions=(
                ("gain", N_("He would gain more")),
                ("lose", N_("He would lose more")),
                ("even", N_("It comes out even")),
            ),
        ),
        FAIR_TRIBUNAL,
        TAKE_AWAY,
        QUESTION,
        THANKS,
    ),
    _subject,
    plain_step_out=N_(
        "The hearing is done. You all just played a part. The cards chose most of it. "
        "No one won. No one is to blame."
    ),
)

#: The same history from its sources alone, with no role-play.
SOURCES_SET = PromptSet(
    "",
    (
        Prompt(
            "first_thoughts",
            "feel",
            N_(
                "From 1916, British men were called up to fight, and some refused on grounds of "
                "conscience. Before you read more: what do you feel about them?"
            ),
            readers="teacher",
            plain=N_(
                "From 1916, men in Britain were told they must fight. Some said no. "
                "They felt it was wrong. How do you feel about them?"
            ),
        ),
        Prompt(
            "expect",
            "happened",
            N_("Men who refused could appeal to a tribunal. What do you expect became of them?"),
            plain=N_("Men who said no had to face a panel. What do you think came next for them?"),
            talk=True,
            positions=(
                ("free", N_("Most went free")),
                ("work", N_("Most did other work")),
                ("prison", N_("Most went to prison")),
            ),
        ),
        Prompt(
            "evidence",
            "learned",
            N_("Whose accounts would you need in order to judge the tribunals fairly?"),
            plain=N_("Was the panel fair? Who would you need to hear from to know?"),
            deeper=True,
        ),
        Prompt(
            "surprise",
            "world",
            N_("What in the sources was different from what you expected?"),
            short=True,
            plain=N_("What did you read that you did not expect?"),
            deeper=True,
        ),
        replace(TODAY, deeper=False, talk=True),
        FAIR_TRIBUNAL,
        TAKE_AWAY,
        QUESTION,
        Prompt(
            "respect",
            "next",
            N_("Who in these sources do you respect, and what for?"),
            plain=N_("Who in these texts do you look up to? Why?"),
            deeper=True,
        ),
    ),
)
