"""Every place at which the debrief joins the classroom."""

from django.db.models.signals import post_delete

from debrief import erased_rounds, rehearsal, unnaming
from debrief.merging import merge_debriefs
from debrief.narratives import parts as narratives
from debrief.negotiation.step import NEGOTIATION
from debrief.reflection.parts import contribute
from debrief.sources import parts as sources
from facilitation.classroom.merging import students_merged
from facilitation.classroom.unnaming import name_erased
from facilitation.extensions import add_step, fill_slot, work_checks
from facilitation.models import Round
from facilitation.tables.service import table_ended
from games.registry import GAMES

SLOTS = (
    "afterwards",
    "debrief_button",
    "debrief_sign",
    "game_card",
    "game_links",
    "lobby",
    "member_links",
    "projector",
    "session_menu",
    "student_menu",
    "table_links",
    "teacher_menu",
    "wall",
)


def join_the_classroom() -> None:
    add_step("war_game", NEGOTIATION)
    for game in GAMES:
        contribute(game, "world", (narratives if game == narratives.GAME else sources).real_world)
    contribute(narratives.GAME, "what_if", narratives.what_if)
    for slot in SLOTS:
        fill_slot(slot, f"debrief/slots/{slot}.html")
    table_ended.connect(rehearsal.answer_for_computers)
    work_checks.append(erased_rounds.has_answers)
    post_delete.connect(erased_rounds.follow_numbers, Round)
    students_merged.connect(merge_debriefs)
    name_erased.connect(unnaming.take_out)
