"""Groups of 4; a message updates one group field and is broadcast to the group.
EQUAL_WORK=1 adds an event row, a 2 KB snapshot and a ~3 KB JSON view per seat."""

import json
import os

from otree.api import *

EQUAL_WORK = os.environ.get("EQUAL_WORK") == "1"


class C(BaseConstants):
    NAME_IN_URL = "live"
    PLAYERS_PER_GROUP = 4
    NUM_ROUNDS = 1


class Subsession(BaseSubsession):
    pass


class Group(BaseGroup):
    seq = models.IntegerField(initial=0)
    state = models.LongStringField(initial="")


class Player(BasePlayer):
    pass


class Event(ExtraModel):
    group = models.Link(Group)
    seq = models.IntegerField()
    data = models.LongStringField()


def card(i):
    return dict(id=i, name=f"Card {i:02}", suit="hearts", v=i % 13)


class Play(Page):
    @staticmethod
    def live_method(player, data):
        group = player.group
        group.seq += 1
        if not EQUAL_WORK:
            return {0: dict(tok=data["tok"], seq=group.seq)}
        state = (
            json.loads(group.state)
            if group.state
            else dict(
                board=[card(i) for i in range(16)],
                hands=[[card(s * 5 + i) for i in range(5)] for s in range(4)],
            )
        )
        state["board"][group.seq % 16]["v"] = group.seq % 13
        group.state = json.dumps(state)
        Event.create(group=group, seq=group.seq, data=json.dumps(data))
        return {
            s + 1: dict(
                tok=data["tok"],
                seq=group.seq,
                board=state["board"],
                hand=state["hands"][s],
                pad="x" * 1800,
            )
            for s in range(4)
        }


page_sequence = [Play]
