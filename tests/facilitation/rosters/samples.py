import io
from pathlib import Path

import openpyxl

FILES = sorted((Path(__file__).parent / "files").glob("[a-z]*.*"))
HARD = sorted((Path(__file__).parent / "files" / "hard").glob("*.[ct][sx][vt]"))
CLASS = ("Zoë Müller", "Amir O'Neill", "Sam Lee", "Sam Lee", "José Luis de la Peña")


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
