import msgspec
from hypothesis import given
from hypothesis.strategies import lists, sampled_from
from markupsafe import Markup

from facilitation.live.parts import Parts
from facilitation.plumbing.drawing import CUT


def test_only_new_parts_are_sent():
    parts = Parts()
    assert parts.update(CUT.join("abc")) == ["a", "b", "c"]
    assert parts.update(CUT.join("abc")) is None
    assert parts.update(CUT.join("bcd")) == [[1, 2], "d"]


@given(lists(lists(sampled_from(["", "a", "b", "c", "d"]), min_size=1)))
def test_a_device_puts_every_screen_together_again(screens):
    parts, held = Parts(), []
    for screen in screens:
        if pieces := parts.update(CUT.join(screen)):
            runs = ([one] if isinstance(one, str) else held[one[0] : sum(one)] for one in pieces)
            held = [part for run in runs for part in run]
        assert held == screen


def test_an_empty_screen_can_be_sent():
    assert msgspec.json.encode(Parts().update(Markup(""))) == b'[""]'


def test_a_screen_shorter_than_a_cut_is_sent_as_plain_text():
    assert list(map(type, Parts().update(Markup("Ben")))) == [str]
