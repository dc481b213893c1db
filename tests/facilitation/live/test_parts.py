import msgspec
from markupsafe import Markup

from facilitation.live.parts import Parts
from facilitation.plumbing.drawing import CUT


def test_only_new_parts_are_sent():
    parts = Parts()
    assert parts.update(CUT.join("abc")) == ["a", "b", "c"]
    assert parts.update(CUT.join("abc")) is None
    assert parts.update(CUT.join("bcd")) == [[1, 2], "d"]


def test_an_empty_screen_can_be_sent():
    assert msgspec.json.encode(Parts().update(Markup(""))) == b'[""]'
