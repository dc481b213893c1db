"""Every place at which the debrief joins the classroom."""

from django.db.models.signals import post_delete

from debrief import rehearsal
from debrief.declarations import registry
from debrief.declarations.parts import contribute
from debrief.discussion import quiet
from debrief.models.limits import LIMITS
from debrief.plans import following
from debrief.review import index
from debrief.sources import parts as sources
from debrief.units import slots as units
from debrief.upkeep import erased_rounds, unnaming
from debrief.upkeep.merging import merge_debriefs
from facilitation.backup.files import packing
from facilitation.classroom.merging import students_merged
from facilitation.classroom.unnaming import name_erased
from facilitation.models import Round
from facilitation.plumbing.extensions import add_step, chores, fill_slot, work_checks
from facilitation.plumbing.scrubbing import sweeps
from facilitation.tables.rounds import mode_changing, resumed
from facilitation.tables.service import table_ended

SLOTS = (
    "after_board",
    "afterwards",
    "before_board",
    "class_links",
    "class_member_links",
    "debrief_button",
    "debrief_sign",
    "feedback_sign",
    "game_card",
    "game_links",
    "lobby",
    "member_links",
    "paper_printing",
    "projector",
    "session_menu",
    "student_menu",
    "table_links",
    "teacher_menu",
    "wall",
)


def join_the_classroom() -> None:
    registry.load()
    for game, debrief in registry.DEBRIEFS.items():
        for step in debrief.steps:
            add_step(game, step)
        contribute(game, "world", debrief.parts.get("world", sources.real_world))
        for phase in debrief.parts.keys() - {"world"}:
            contribute(game, phase, debrief.parts[phase])
    for slot in SLOTS:
        fill_slot(slot, f"debrief/slots/{slot}.html")
    units.fill()
    for limit in LIMITS:
        limit.enforce()
    table_ended.connect(rehearsal.answer_for_computers)
    work_checks.append(erased_rounds.has_answers)
    post_delete.connect(erased_rounds.follow_numbers, Round)
    students_merged.connect(merge_debriefs)
    resumed.connect(quiet.give_back)
    mode_changing.connect(following.fit_clock)
    name_erased.connect(unnaming.take_out)
    chores.append(index.keep_up)
    sweeps.append(index.sweep)
    name_erased.connect(index.forget)
    post_delete.connect(index.forget_round, Round)
    packing.connect(index.leave_out)
