"""What a device may send, and what becomes of it (docs/protocol.md)."""

import logging
import time
from functools import partial
from typing import Annotated, Any

import msgspec
from django.conf import settings
from django.db import IntegrityError, OperationalError

from facilitation.live import batches
from facilitation.live.screens import Screen, StudentScreen, Watch
from facilitation.plumbing.refusals import Refused
from facilitation.tables import play, rows
from games.rules import Action

log = logging.getLogger(__name__)

MOST_BYTES = 16 * 1024
MOST_DEPTH = 6
#: A sender may save up this many seconds of its rate.
BURST_SECONDS = 6
CHAT_COST = 6

ClientId = Annotated[str, msgspec.Meta(pattern=r"^[\w-]{1,40}\Z")]
TableId = Annotated[int, msgspec.Meta(ge=1, lt=2**62)]
_StudentId = TableId


class Act(msgspec.Struct, tag="act"):
    id: ClientId
    table: TableId
    moment: str
    action: Action
    seat: str | None = None
    text: str = ""
    #: Whose it is, on a device that a group passes round.
    student: _StudentId | None = None


class Chat(msgspec.Struct, tag="chat"):
    id: ClientId
    table: TableId
    text: str
    student: _StudentId | None = None


class Ping(msgspec.Struct, tag="ping"):
    pass


class Sync(msgspec.Struct, tag="sync"):
    pass


Message = Act | Chat | Ping | Sync
Reply = dict[str, Any]

_decoder = msgspec.json.Decoder(Message)


def parse(data: str | bytes) -> Message:
    try:
        if len(data) > MOST_BYTES:
            raise ValueError
        message: Message = _decoder.decode(data)
        if isinstance(message, Act):
            _check(message.action, MOST_DEPTH)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise Refused("malformed") from error
    return message


def _check(value: object, depth: int) -> None:
    """An action is stored as it came, so it must be something that every database takes."""
    if depth == 0 or (isinstance(value, str) and "\x00" in value):
        raise ValueError
    if isinstance(value, dict | list):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            _check(inner, depth - 1)


def refusal(refused: Refused, client_id: str | None = None) -> Reply:
    return {"type": "refused", "id": client_id, "code": refused.code, "message": refused.message}


class Rates:
    """A token bucket for each student, teacher and projector, whatever address they share."""

    def __init__(self) -> None:
        self.full_at: dict[object, float] = {}

    def spend(self, screen: Screen, cost: int = 1) -> None:
        sender, now = screen.holder, time.monotonic()
        full_at = max(now, self.full_at.get(sender, now)) + cost / settings.MESSAGE_RATE
        if full_at - now > BURST_SECONDS:
            raise Refused("too_fast")
        self.full_at[sender] = full_at

    def forget_idle(self) -> None:
        now = time.monotonic()
        self.full_at = {sender: at for sender, at in self.full_at.items() if at > now}


rates = Rates()


async def answer(screen: Screen, message: Act | Chat) -> Reply:
    """An "ack" means that the message is on disk."""
    try:
        rates.spend(screen, CHAT_COST if isinstance(message, Chat) else 1)
        await batches.write(partial(_carry_out, screen, message))
    except Refused as refused:
        return refusal(refused, message.id)
    except IntegrityError:
        # The sender was erased while the message waited for its table.
        return refusal(Refused("not_at_table"), message.id)
    except OperationalError as error:
        log.warning("A move could not be stored: %s", error)
        return refusal(Refused("not_saved"), message.id)
    except Exception:
        log.exception("Table %s failed", message.table)
        return refusal(Refused("broken"), message.id)
    return {"type": "ack", "id": message.id}


def _carry_out(screen: Screen, message: Act | Chat) -> None:
    if isinstance(screen, Watch) and isinstance(message, Act) and message.table == screen.table:
        play.move_for(
            message.table,
            message.seat,
            message.action,
            text=message.text,
            moment=message.moment,
            client_id=f"t{screen.teacher}:{message.id}",
        )
        return
    if not isinstance(screen, StudentScreen):
        raise Refused("not_allowed")
    student = rows.player(message.student or screen.student, screen.token)
    if student is None:
        raise Refused("not_at_table")
    # With the sender in it, nobody's id can stand in for a neighbour's.
    client_id = f"s{student.pk}:{message.id}"
    if isinstance(message, Chat):
        play.chat(student, message.table, message.text, client_id=client_id)
    else:
        play.move(
            student,
            message.table,
            message.seat,
            message.action,
            text=message.text,
            moment=message.moment,
            client_id=client_id,
        )
