"""A class list as the teacher checks it: one reading, and the other ways to read it."""

import re
from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from facilitation.rosters import problems
from facilitation.rosters.columns import Columns, layout_of
from facilitation.rosters.decoding import OFFERED, UNICODE, decode
from facilitation.rosters.problems import UnreadableError
from facilitation.rosters.reader import ClassList, class_list, readings_of
from facilitation.rosters.sheets import MEGABYTE, Sheet, sheets_in

_SAMPLES = 4


@dataclass(frozen=True)
class Preview:
    found: ClassList
    #: The names with the teacher's corrections.
    names: list[str]
    #: With more than one, the teacher is asked.
    readings: list[ClassList]
    sheets: list[Sheet]
    sheet: Sheet
    #: For a file that is not Unicode: some of its words, as each encoding would spell them.
    looks: dict[str, str]
    carried: str

    @property
    def columns(self) -> dict[int, str]:
        """Each column by its heading, or else by its first cell."""
        layout = layout_of(self.sheet)
        return {at: layout.headings[at] or layout.values(at)[0] for at in layout.used()}


def preview(sent: dict[str, Any], usual_encoding: str) -> Preview:
    """`sent` comes from a `ListForm`. Raises `UnreadableError`."""
    data, encoding = _source(sent)
    sheets = sheets_in(data, encoding, one_a_line=sent["one_a_line"])
    looks = {}
    if sheets and sheets[0].encoding not in ("", *UNICODE):
        # What the teacher chose last time counts for more than a guess.
        wanted = encoding or usual_encoding
        looks = _looks(data, wanted, sheets[0].encoding)
        if wanted in looks and wanted != sheets[0].encoding:
            sheets = sheets_in(data, wanted, one_a_line=sent["one_a_line"])
    readings = readings_of(sheets)
    sheet, columns = _place(sent, sheets, readings)
    found = class_list(sheets, sheet, columns, swapped=sent["swapped"], official=sent["official"])
    carried = b64encode(data).decode() if sent["file"] or sent["carried"] else ""
    return Preview(found, _corrected(found, sent), readings, sheets, sheet, looks, carried)


def _source(sent: dict[str, Any]) -> tuple[bytes, str]:
    if sent["file"]:
        return sent["file"].read(), ""
    if sent["carried"]:
        return sent["carried"], sent["encoding"] or ""
    data = sent["pasted"].encode(errors="replace")
    if len(data) > problems.MAX_MEGABYTES * MEGABYTE:
        raise UnreadableError(problems.TOO_BIG_PASTE, limit=problems.MAX_MEGABYTES)
    return data, "utf-8"


def _looks(data: bytes, wanted: str, detected: str) -> dict[str, str]:
    """Of encodings that give the same text, only the first is offered."""
    texts: dict[str, str] = {}
    for encoding in filter(None, (wanted, detected, *OFFERED)):
        with suppress(UnreadableError):
            texts.setdefault(decode(data, encoding), encoding)
    order = [*OFFERED, wanted, detected]
    looks = {encoding: _sample(text) for text, encoding in texts.items()}
    return dict(sorted(looks.items(), key=lambda look: order.index(look[0])))


def _sample(text: str) -> str:
    """Words that show as many different letters as they can."""
    words, seen = [], set(map(chr, range(128)))
    for word in re.findall(r'[^ \t\r\n,;|"]+', text):
        if not seen.issuperset(word):
            seen.update(word)
            words.append(word[:20])
            if len(words) == _SAMPLES:
                break
    return ", ".join(words)


def _place(
    sent: dict[str, Any], sheets: list[Sheet], readings: list[ClassList]
) -> tuple[Sheet, Columns]:
    if sent["changed"] == "reading" or (sent["sheet"] or 0) >= len(sheets) or not sent["changed"]:
        likely = next((one for one in readings if one.key == sent["reading"]), readings[0])
        return next((one for one in sheets if one.title == likely.sheet), sheets[0]), likely.columns
    sheet = sheets[sent["sheet"] or 0]
    likely_columns = [one.columns for one in readings if one.sheet in ("", sheet.title)]
    picked = tuple(dict.fromkeys(at for at in (sent["given"], sent["family"]) if at is not None))
    if not picked or sent["changed"] in ("sheet", "one_a_line"):
        return sheet, likely_columns[0] if likely_columns else (0,)
    # A surname may go on in other columns: "van" before it, or a second one after it.
    return sheet, next((one for one in likely_columns if _ends(one) == picked), picked)


def _ends(columns: Columns) -> Columns:
    """The two columns that stand for a reading in the preview's menus."""
    return columns if len(columns) < 3 else (columns[0], columns[-1])


def _corrected(found: ClassList, sent: dict[str, Any]) -> list[str]:
    """Reading the list another way keeps the lines that the teacher wrote."""
    shown, typed = sent["shown"].splitlines(), sent["names"].splitlines()
    same_people = sent["changed"] not in ("sheet", "reading") and len(shown) == len(found.names)
    if not same_people or typed == shown:
        return [*found.names, *(line for line in typed if line not in (*shown, *found.names))]
    respelled: dict[str, list[str]] = {}
    for before, after in zip(shown, found.names, strict=True):
        respelled.setdefault(before, []).append(after)
    return [respelled[line].pop(0) if respelled.get(line) else line for line in typed]
