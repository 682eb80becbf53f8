"""XLSX: one table a visible sheet, at a cost that follows its cells and not its dimensions."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from bot.files.limits import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_SHEETS,
    MOST_UNPACKED_BYTES,
    Reason,
    Refused,
)
from bot.files.numbers import spelled
from bot.files.tables import Aside, Note, Opened, Row, Table
from bot.files.writing import OWN_EXPORT

_OTHER_ARCHIVES = {"content.xml": "OpenDocument", "word/": "Word", "Index/": "Numbers"}
_ESCAPED = re.compile(r"_x(00[01][0-9A-F]|005F)_")
_OPENING_TAGS_A_CELL = 3

# openpyxl warns of every style and extension that it drops; only values are read here.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


class _CellParser(WorkSheetParser):
    """openpyxl's public reader pads to the sheet's far corner, and hides merged cells."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        # Text that begins with "=" is often stored as a formula that has no value.
        formula = element.findtext(FORMULA_TAG)
        if formula and cell["value"] is None and element.get("t") != "str":
            cell["value"] = f"={formula}"
        return cell


def read_workbook(data: bytes) -> Opened:
    try:
        _check_archive(data)
        return _read(data)
    except Refused:
        raise
    except Exception as error:
        # A damaged workbook fails in zipfile, zlib, expat or openpyxl, each in its own way.
        raise Refused(Reason.DAMAGED_WORKBOOK) from error


def _check_archive(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MOST_UNPACKED_BYTES:
            raise Refused(Reason.UNPACKS_TOO_BIG)
        names = archive.namelist()
        if not any(name.startswith("xl/") for name in names):
            others = (
                kind
                for start, kind in _OTHER_ARCHIVES.items()
                if any(name.startswith(start) for name in names)
            )
            raise Refused(Reason.OTHER_FORMAT, next(others, "ZIP"))
        tags = 0
        for member in members:
            with archive.open(member) as stream:
                # A member may lie about its size: never unpack more than it declared.
                part = stream.read(member.file_size)
            if member.filename.endswith((".xml", ".rels")):
                if b"<!ENTITY" in part:
                    raise Refused(Reason.DAMAGED_WORKBOOK)
                tags += part.count(b"<") - part.count(b"</")
                if max(part.count(b"<c "), tags // _OPENING_TAGS_A_CELL) > MOST_CELLS:
                    raise Refused(Reason.TOO_MANY_CELLS)


def _read(data: bytes) -> Opened:
    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    if len(book.worksheets) > MOST_SHEETS:
        raise Refused(Reason.TOO_MANY_SHEETS)
    budget = _Budget()
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    filled = [(sheet.title, rows) for sheet in shown if (rows := tuple(_rows(sheet, budget)))]
    verbatim = book.properties.keywords == OWN_EXPORT
    return Opened(
        tuple(
            Table(rows, title if len(filled) > 1 else "", labels=(title,), verbatim=verbatim)
            for title, rows in filled
        ),
        tuple(Note(Aside.PART, sheet.title) for sheet in book.worksheets if sheet not in shown),
    )


class _Budget:
    """Sheets can share one part and cells one string, so the archive's size bounds neither."""

    def __init__(self) -> None:
        self.rows = self.cells = self.characters = 0

    def spend(self, *, rows: int = 0, cells: int = 0, characters: int = 0) -> None:
        self.rows += rows
        self.cells += cells
        self.characters += characters
        if self.rows > MOST_ROWS:
            raise Refused(Reason.TOO_MANY_ROWS)
        if self.cells > MOST_CELLS:
            raise Refused(Reason.TOO_MANY_CELLS)
        if self.characters > MOST_UNPACKED_BYTES:
            raise Refused(Reason.UNPACKS_TOO_BIG)


def _rows(sheet: Any, budget: _Budget) -> Iterator[Row]:
    grid: dict[int, dict[int, str]] = {}
    with sheet._get_source() as source:
        parser = _CellParser(
            source,
            sheet._shared_strings,
            data_only=True,
            epoch=sheet.parent.epoch,
            date_formats=sheet.parent._date_formats,
        )
        for number, cells in parser.parse():
            texts = {
                cell["column"]: text for cell in cells if (text := _text(cell["value"])).strip()
            }
            size = sum(map(len, texts.values()))
            budget.spend(rows=bool(texts), cells=len(cells) or 1, characters=size)
            if texts:
                grid[number] = texts
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        column, top, _, bottom = range_boundaries(merged.ref)
        # A level or theme merged down the side holds for each row beside it.
        if column and top and bottom and bottom > top and column in grid.get(top, {}):
            below = range(top + 1, min(bottom, top + MOST_ROWS) + 1)
            budget.spend(cells=len(below))
            for number in grid.keys() & below:
                budget.spend(characters=len(grid[top][column]))
                grid[number].setdefault(column, grid[top][column])
    columns = sorted({column for texts in grid.values() for column in texts})
    if len(columns) > MOST_COLUMNS:
        raise Refused(Reason.TOO_MANY_COLUMNS)
    for number, texts in sorted(grid.items()):
        yield Row(number, tuple(texts.get(column, "") for column in columns))


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case str():
            return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value)
        case float():
            return spelled(value)
        case _:
            return str(value)
