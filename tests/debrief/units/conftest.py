import pytest


@pytest.fixture
def school_class(owner):
    made = owner.classes.create(name="9b")
    for name in ("Ana Lind", "Ben Roth", "Cem Acar", "Dee Okoro", "Eli Stern", "Fay Wong"):
        made.members.create(name=name)
    return made
