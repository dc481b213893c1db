"""Why a file, or one line of it, gave no names."""

from enum import Enum

from games.words import N_, Translator

MAX_MEGABYTES = 2
MAX_UNPACKED_MEGABYTES = 10
MAX_SHEETS = 30
MAX_ROWS = 3000
MAX_COLUMNS = 200
MAX_NAMES = 500
MAX_NAME_LENGTH = 60

EMPTY = N_("The list is empty.")
NO_NAMES = N_("No names were found. Put one name on each line, or head their column “Name”.")
TOO_BIG = N_("The file is larger than %(limit)s MB. Save only the names and try again.")
TOO_BIG_UNPACKED = N_(
    "The workbook unpacks to more than %(limit)s MB. Copy the names and paste them instead."
)
TOO_MANY_ROWS = N_("The list has more than %(limit)s lines. Save only one class and try again.")
TOO_MANY_NAMES = N_("The list has more than %(limit)s names. Save only one class and try again.")
TOO_BIG_PASTE = N_("The pasted text is larger than %(limit)s MB. Paste only the names.")
TOO_MANY_SHEETS = N_(
    "The workbook has more than %(limit)s sheets. Save only one class and try again."
)
TOO_MANY_COLUMNS = N_(
    "Line %(line)s has more than %(limit)s columns. Save only the names and try again."
)
TOO_MANY_CELLS = N_("The workbook has too many empty cells. Copy the names and paste them instead.")
NO_STUDENTS = N_("Everyone in this list is marked as staff. Paste the names to use them anyway.")
WRONG_ENCODING = N_("The file is not written in the encoding %(encoding)s.")
DAMAGED = N_("This is not an XLSX workbook, or it is damaged. Copy the names and paste them.")
OLD_EXCEL = N_(
    "This is an old or password-protected Office file. Save it as XLSX or CSV, without a password."
)
NOT_TEXT = N_("This kind of file cannot be read. Use text, CSV, TSV or XLSX, or paste the names.")
OPEN_QUOTE = N_("A quotation mark in line %(line)s is never closed.")


class UnreadableError(Exception):
    def __init__(self, message: str, **data: object) -> None:
        super().__init__(message, data)
        self.message = message
        self.data = data

    def explain(self, tr: Translator) -> str:
        return tr.gettext(self.message) % self.data


class PdfError(UnreadableError):
    def __init__(self) -> None:
        super().__init__(NOT_TEXT)

    def explain(self, tr: Translator) -> str:
        return tr.gettext("This is a PDF.") + " " + super().explain(tr)


class Reason(Enum):
    HEADING = N_("a title or heading")
    NO_NAME = N_("no name in this line")
    NOT_A_STUDENT = N_("not a student")
    STAFF = N_("a teacher or organiser")
    LEFT = N_("has left the class")
    REPEATED = N_("the same person again")
    LATER_SECTION = N_("in a later section of the file")
    TOO_LONG = N_("too long for a name")
