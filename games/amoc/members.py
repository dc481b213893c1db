"""The tribunal's role cards. Every member, and all that they say, is invented for this game."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rules import Seat
from games.words import N_


@dataclass(frozen=True)
class Member:
    """`questions` are keys of the bank. `kind` and `doubting` are things to say aloud."""

    title: str
    concern: str
    kind: str
    doubting: str
    questions: tuple[str, ...]


MEMBERS = {
    "mr": Member(
        N_("Military Representative"),
        N_("You speak for the army. It needs more men."),
        N_("You are brave. The army needs that."),
        N_("Every man must do his duty."),
        ("in_your_place", "proof", "defeat", "instead", "soldiers_wrong"),
    ),
    "panel1": Member(
        N_("Mayor"),
        N_("You want a fair hearing, and a proud town."),
        N_("Let the man speak."),
        N_("The law is the same for all."),
        ("country", "law", "everyone", "freedom"),
    ),
    "panel2": Member(
        N_("Shopkeeper"),
        N_("Your two shop workers have gone to fight."),
        N_("He seems honest to me."),
        N_("Others had to go. Why not you?"),
        ("sacrifice", "bread", "taxes", "afterwards"),
    ),
    "panel3": Member(
        N_("Doctor"),
        N_("You treat wounded soldiers every day."),
        N_("I have seen what war does."),
        N_("You could at least help the wounded."),
        ("wounded", "shorten", "bereaved"),
    ),
    "panel4": Member(
        N_("Union leader"),
        N_("You speak for workers. Many are now soldiers."),
        N_("A man has a right to say no."),
        N_("We must all share the load."),
        ("any_war", "belgium", "prison"),
    ),
    "panel5": Member(
        N_("Farmer"),
        N_("You need workers. You like plain answers."),
        N_("He could work on the land."),
        N_("Fine words will not stop an army."),
        ("family_attacked", "police", "air_raid"),
    ),
    "panel6": Member(
        N_("Head teacher"),
        N_("You want to know if his ideas are his own."),
        N_("He has thought hard about this."),
        N_("I think you learned that by heart."),
        ("since_when", "influence", "mistaken", "home"),
    ),
}


def own_first(seat: Seat, questions: Sequence[str]) -> list[str]:
    """The questions, with those of this seat's role card in front and in its order."""
    own = [question for question in MEMBERS[seat].questions if question in questions]
    return own + [question for question in questions if question not in own]
