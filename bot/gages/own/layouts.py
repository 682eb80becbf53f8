"""The ways in which a table holds dares: under a header, a list a column, bare, or a line each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.files import numbers
from bot.files.tables import Aside, Note, Place, Row, Table
from bot.files.text import excerpt, folded, tidy
from bot.gages.own.columns import guessed_columns, holds_sentences, level_score, wordiest
from bot.gages.own.vocabulary import DARES, Column, label_of
from rules.gages.dares import Kind

_BULLET = re.compile(
    r"\s*(?:\d{1,5}\s?[.)/](?!\d)\s*|\d{1,5}\s?[-–:]\s+(?!\d)|#\d+\s+|[-*–—]\s+|[•·▪◦]\s*)"
)
_PREFIX = re.compile(
    r"\s*(?:[\[(]([^\])]{1,30})[\])]\s*:?|([^:]{1,30}?)\s*(?::|\s[-–—]\s))\s*(?=\S)"
)
_FEW_WORDS = r"[\w'’]+(?:[ -][\w'’]+){0,2}"
_HEADING = re.compile(
    rf"#+\s.*|\[{_FEW_WORDS}\]|[=-]{{2,}}+ ?{_FEW_WORDS} ?[=-]{{2,}}|{_FEW_WORDS} ?:"
)
_TITLE = re.compile(
    r"(?:(?:nos|mes|les|our|my|liste? (?:des?|of)) (?:\w+ ){0,2})?"
    r"(?:gages|defis|dares|verites|truths|questions)(?: \w+){0,3}"
)
_RULE = re.compile(r"[-=_*~#\s]+")


@dataclass(frozen=True)
class Found:
    """One dare's cells, not yet understood."""

    place: Place
    cells: dict[Column, str]
    # The headings that it stands under, outermost first.
    labels: tuple[str, ...] = ()
    extra: str = ""


@dataclass
class Layout:
    table: Table
    notes: list[Note] = field(default_factory=list)
    # With no header, its numbers may be levels, but also points or the rows' own numbers.
    doubts_levels: bool = False

    def is_plainly_dares(self) -> bool:
        """Tells a sheet of dares from the sheet of notes beside it."""
        table = self.table
        cells = (cell for row in table.rows[:20] for cell in row.filled)
        return (
            DARES.header_of(table.rows) is not None
            or any(map(DARES.is_keyword, (*table.labels, *cells)))
            or any(map(DARES.is_main, (*table.labels, *(table.keys or ()))))
        )

    def found(self) -> Iterator[Found]:
        rows = self.table.rows
        for key, value in self.table.shared:
            if DARES.column(key) is None and len(value.split()) > 2:
                self._note(Aside.TITLE, value)
        if self.table.keys is not None:
            return self._under(self.table.keys, rows)
        if (at := self._header()) is not None:
            for title in rows[:at]:
                self._note(Aside.TITLE, " ".join(title.filled))
            return self._under(rows[at].cells, rows[at + 1 :])
        if all(len(row.filled) == 1 for row in rows):
            return self._lines(rows)
        while len(rows[0].filled) == 1 and not DARES.is_keyword(rows[0].filled[0]):
            self._note(Aside.TITLE, rows[0].filled[0])
            rows = rows[1:]
        columns = guessed_columns(rows)
        if Column.LEVEL in columns:
            levels = [label_of(row.cell(columns[Column.LEVEL])).level for row in rows]
            counting = len(rows) > 1 and levels == [str(n + 1) for n in range(len(rows))]
            self.doubts_levels = counting or bool({"4", "5"} & set(levels))
        width = max(len(row.cells) for row in rows)
        return self._records(columns, rows, ("",) * width)

    def _header(self) -> int | None:
        rows = self.table.rows
        at = DARES.header_of(rows)
        if at is not None:
            return at
        first = next((at for at, row in enumerate(rows[:20]) if len(row.filled) > 1), None)
        return first if first is not None and _names_lists(rows[first].cells) else None

    def _under(self, headings: tuple[str, ...], rows: tuple[Row, ...]) -> Iterator[Found]:
        columns = DARES.columns(headings)
        levels = [at for at, name in enumerate(headings) if DARES.column(name) is Column.LEVEL]
        if len(levels) > 1:
            columns[Column.LEVEL] = max(levels, key=lambda at: level_score(rows, at))
        if lists := _lists(headings, rows):
            beside = {column: at for column, at in columns.items() if column not in DARES.main}
            for at, name in enumerate(headings):
                if name.strip() and at not in (*lists, *beside.values()):
                    self._note(Aside.COLUMN, name)
            return (
                Found(
                    self.table.place(row),
                    {column: row.cell(at) for column, at in (beside | {Column.TEXT: one}).items()},
                    (headings[one],),
                )
                for one in lists
                for row in rows
                if row.cell(one).strip()
            )
        if not DARES.main & columns.keys():
            free = [at for at in range(len(headings)) if at not in columns.values()]
            if (text := wordiest(rows, free)) is not None:
                columns[Column.TEXT] = text
        if len(headings) == 1 and all(len(row.cells) == 1 for row in rows):
            return self._lines(rows, *_telling(headings[0]))
        return self._records(columns, rows, headings)

    def _records(
        self, columns: dict[Column, int], rows: tuple[Row, ...], headings: tuple[str, ...]
    ) -> Iterator[Found]:
        text_at = columns.get(Column.TEXT)
        above = _telling(headings[text_at]) if text_at is not None else ()
        section: tuple[str, ...] = ()
        unused: dict[int, str] = {}
        for row in rows:
            if row.cells == headings:
                continue  # Two files, joined end to end.
            if len(row.filled) == 1 and DARES.is_keyword(row.filled[0]):
                section = (row.filled[0],)
                continue
            if row.is_total_or_units and not any(row.cell(columns.get(at)) for at in DARES.main):
                self._note(Aside.TITLE, " ".join(row.filled))
                continue
            if text_at is not None:
                row = self._rejoined(row, text_at, len(headings) if any(headings) else None)
            for at, cell in enumerate(row.cells[: len(headings)]):
                if at not in columns.values() and cell.strip():
                    unused.setdefault(at, headings[at] or cell)
            cells = {column: row.cell(at) for column, at in columns.items()}
            extra = " ".join(row.cells[len(headings) :]).strip()
            if extra and not self.table.separator:
                unused.setdefault(len(headings), extra)  # A sheet's cells cannot have slipped.
                extra = ""
            yield Found(self.table.place(row), cells, above + section, extra)
        for name in unused.values():
            self._note(Aside.COLUMN, name)

    def _rejoined(self, row: Row, text_at: int, width: int | None) -> Row:
        """Put back together a sentence that was cut at its own unquoted commas."""
        cells = list(row.cells)
        while self.table.separator and len(cells) > max(width or 0, text_at + 1):
            piece = cells[text_at + 1]
            if not piece.startswith(" ") or numbers.readings(piece) or DARES.is_keyword(piece):
                break
            cells[text_at : text_at + 2] = [f"{cells[text_at]}{self.table.separator}{piece}"]
        return Row(row.number, tuple(cells))

    def _lines(self, rows: tuple[Row, ...], *above: str) -> Iterator[Found]:
        lines = [row.filled[0] for row in rows if not _is_heading(row.filled[0])]
        listed = sum(bool(_BULLET.match(line)) for line in lines) > len(lines) / 2
        kind = level = ""
        begun = False
        for row in rows:
            line = tidy(row.filled[0])
            bullet = _BULLET.match(line)
            if _RULE.fullmatch(line):
                continue
            if _is_heading(line):
                label = label_of(line)
                if label.kind and not label.level:
                    kind = line
                else:
                    level = line.strip("#[]=*-: ")
                if not label.is_known:
                    self._note(Aside.TITLE, line)
                continue
            if not begun and not bullet and (listed or _TITLE.fullmatch(folded(line[:80]))):
                self._note(Aside.TITLE, line)
                continue
            begun = True
            line, prefixes = line[bullet.end() :] if bullet else line, []
            for _ in ("level", "kind"):
                prefix = _PREFIX.match(line[:80])
                if not prefix or not DARES.is_keyword(prefix[1] or prefix[2]):
                    break
                prefixes.append(prefix[1] or prefix[2])
                line = line[prefix.end() :]
            cells = {Column.NUMBER if numbers.readings(line) else Column.TEXT: line}
            yield Found(self.table.place(row), cells, (*above, kind, level, *prefixes))

    def _note(self, about: Aside, text: str) -> None:
        self.notes.append(Note(about, excerpt(text)))


def _is_heading(line: str) -> bool:
    return DARES.is_keyword(line) or (len(line) < 80 and bool(_HEADING.fullmatch(line)))


def _telling(heading: str) -> tuple[str, ...]:
    """A column headed "Truths" holds questions; one headed "Dare" or "Question", anything."""
    asks = label_of(heading).kind is Kind.QUESTION and folded(heading) != "question"
    return (heading,) if asks else ()


def _names_lists(headings: tuple[str, ...]) -> bool:
    """Such as "Truth, Dare" or "Soft, Hot, Hard"."""
    named = [name for name in headings if name.strip() and DARES.column(name) is not Column.NUMBER]
    labels = {(label_of(name).level, label_of(name).kind) for name in named}
    levels = {label_of(name).level for name in named if DARES.is_keyword(name)} - {""}
    return len(levels) > 1 or (len(labels) > 1 and all(map(DARES.is_keyword, named)))


def _lists(headings: tuple[str, ...], rows: tuple[Row, ...]) -> list[int]:
    """The columns that each list dares of their own level or kind, if there are several."""
    lists = [
        at
        for at, name in enumerate(headings)
        if DARES.is_keyword(name) and holds_sentences(rows, at)
    ]
    labels = {(label_of(headings[at]).level, label_of(headings[at]).kind) for at in lists}
    if len(labels) < 2 or not any(row.cell(at).strip() for row in rows for at in lists):
        return []
    if all(level for level, _ in labels):
        # Beside levels that we know, an unknown heading is one more, to ask about.
        unknown = (at for at, name in enumerate(headings) if DARES.column(name) is None)
        return sorted({*lists, *(at for at in unknown if holds_sentences(rows, at))})
    return lists
