"""Seeded damage for the readers' fuzz tests."""

from copy import deepcopy

from games.contract.suite import JUNK

PIECES = [b"", b'"', b",", b"{", b"}", b"[", b"]", b"=", b"\n", b"\0", b"\xff", b"9", b"-", b"\\u"]


def damaged_bytes(content, random):
    content = bytearray(content)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(content) + 1)
        content[at : at + random.choice([0, 1, 1, 30])] = random.choice(PIECES)
    return bytes(content)


def damaged_value(data, random):
    """A copy of JSON data with one value, at any depth, dropped or replaced by junk."""
    holder = copy = deepcopy(data)
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.85):
            break
        holder = holder[key]
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = random.choice(JUNK)
    return copy
