"""Files as other programs write them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

SHEET = "xl/worksheets/sheet1.xml"


def workbook(sheets, *, merge=None, hide=None):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        if merge:
            sheet.merge_cells(merge)
        if title == hide:
            sheet.sheet_state = "hidden"
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(parts):
    saved = BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def parts_of(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_rows(data, xml):
    """The workbook with raw rows after those of its first sheet."""
    parts = parts_of(data)
    return zipped(parts | {SHEET: parts[SHEET].replace(b"</sheetData>", xml + b"</sheetData>")})


def cards_csv(change=lambda rows: rows, header="Thème;Comportement;kg CO2e;Points;À bannir"):
    """A school's deck: eight themes of five cards and one of six, the last of each to ban."""
    rows = [
        [f"Lieu {'ABCDEFGHI'[theme]}", f"Habitude {theme}-{rank}", f"{kg},5", str(kg // 100), ban]
        for theme in range(9)
        for rank, kg in enumerate([100, 200, 400, 800, *([900] if theme == 8 else []), 2000])
        for ban in ["oui" if kg == 2000 else "non"]
    ]
    return "\n".join([header, *(";".join(row) for row in change(rows))]).encode()
