"""The chore that takes children's words out of reach once they should be."""

from facilitation.classroom import devices
from facilitation.live import database
from facilitation.plumbing import scrubbing


async def clear_up() -> None:
    if scrubbing.owed():
        await database.write(scrubbing.scrub)
    for session in await database.read(devices.due):
        await database.write(devices.free_left_behind, session)
