"""Which texts only teachers read. All others are the students', who also read the projector."""

from fnmatch import fnmatch

from babel.messages.catalog import Message


def _within(folder: str, names: str) -> list[str]:
    return [f"{folder}/{name}" for name in names.split()]


TEACHERS_FILES = [
    *_within("games/war_game", "scenario_format.py"),
    *_within("facilitation", "accounts/* rosters/* scenarios/* models/limits.py models/teacher.py"),
    *_within(
        "facilitation/classes",
        "lessons.py list_views.py making.py member_views.py members.py views.py",
    ),
    *_within(
        "facilitation/classroom",
        "control_views.py device_views.py devices.py lesson_clock.py member_views.py "
        "practice_views.py round_views.py seats.py session_views.py settings_form.py starting.py "
        "table_views.py",
    ),
    *_within("debrief", "exports/* management/* models/limits.py plans/* rehearsal.py review/*"),
    *_within("debrief/discussion", "views.py"),
    *_within(
        "debrief/marking",
        "class_views.py downloads.py example.py forms.py gradebook.py marks.py pile.py views.py",
    ),
    *_within("debrief/reflection", "editing.py teacher_views.py"),
    *_within("debrief/sources", "forms.py pictures.py views.py"),
    *_within(
        "debrief/units",
        "class_views.py courses.py file_views.py forms.py parcel.py unpacking.py views.py",
    ),
    *_within(
        "templates/facilitation",
        "accounts/* device_codes.html device_parts.html end_games.html groups.html home.html "
        "member.html merge.html missing_game.html moderation.html practice/remote.html roster* "
        "rooms.html round.html scenarios/* session* teacher.html typed.html watch.html",
    ),
    *_within(
        "templates/facilitation/classes",
        "changes.html class.html classes.html list.html member.html settings.html slips.html",
    ),
    *_within(
        "templates/facilitation/live",
        "calls.html device* next_step.html projector_step.html wall* watch.html",
    ),
    *_within("templates/facilitation", "downloads.html"),
    *_within("templates/debrief", "exports/* plans/* review/*"),
    *_within("templates/debrief/discussion", "controls.html remote.html wall.html"),
    *_within(
        "templates/debrief/marking", "choose.html gradebook.html mark.html reports.html rubric.html"
    ),
    *_within("templates/debrief/reflection", "editor.html estimate.html prompts.html support.html"),
    *_within(
        "templates/debrief/slots",
        "afterwards.html before_board.html class_* game_* member_links.html session_menu.html "
        "table_links.html paper_printing.html teacher_menu.html",
    ),
    *_within("templates/facilitation/paper", "next_step.html"),
    *_within("templates/debrief/sources", "library.html own.html"),
    *_within(
        "templates/debrief/units",
        "class_* edit.html home.html parts.html preview.html teacher_menu.html unit*",
    ),
]


def for_students(message: Message) -> bool:
    return not all(
        any(fnmatch(path, pattern) for pattern in TEACHERS_FILES) for path, _ in message.locations
    )
