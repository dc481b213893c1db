"""Answers keep the words that they were asked in, which stay ours after they are reworded."""

import re
from pathlib import Path

import pytest

from debrief.exports.report import report
from facilitation.plumbing import own_text
from tests.debrief.discussion.kit import answer
from tests.lesson import enrol, start

#: The prompt sets of every release, in English and German. Add to it, and never take away.
RELEASED = Path(__file__).with_name("released_prompts.txt").read_text("utf-8").splitlines()


def test_every_released_prompt_is_still_known_as_ours():
    filled = [re.sub(r"%\(\w+\)[sd]", "7", text) for text in RELEASED]
    assert [text for text in filled if not own_text.stretches(text)] == []


@pytest.mark.parametrize(
    ("key", "prompt"),
    [
        ("part", "You led the tribunal that judged Owen. What was it like to have that power?"),
        (
            "history-letter",
            "Write a letter to one of the people in the sources. What would you tell them, or ask?",
        ),
        (
            "source-accounts-trust",
            "Which account do you trust more, and why? What evidence would settle it?",
        ),
    ],
)
def test_a_reworded_prompt_outlasts_pseudonyms_and_erasure(session, teacher, key, prompt):
    ana, owen = enrol(session, "Ana", "Owen Write Which")
    [table] = start(session, "amoc", [ana, owen])
    answer(ana, table.round, "Hard", key, prompt=prompt)
    students = report(session, pseudonymised=True).students
    assert [reply.prompt for one in students for reply in one.answers] == [prompt]
    teacher.post(f"/students/{owen.pk}/erase/")
    assert ana.answers.get().prompt == prompt
