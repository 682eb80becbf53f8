"""Tell a file's format by its content, and read it into tables."""

import re

from bot.files.decoding import decode
from bot.files.limits import MOST_BYTES, Reason, Refused
from bot.files.nested import read_json
from bot.files.separated import read_separated
from bot.files.tables import Aside, Column, Note, Opened, Vocabulary

_OTHER_FORMATS = {
    b"%PDF": "PDF",
    b"{\\rtf": "RTF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"GIF8": "GIF",
    b"\x1f\x8b": "gzip",
    b"Rar!": "RAR",
    b"7z\xbc\xaf": "7z",
}
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_PAGE = re.compile(r"\s*<(?:(\?xml)|!doctype html|html|table)", re.IGNORECASE)
# "[Soft] Kiss me" and "{name} sings" begin with a bracket too.
_JSON = re.compile(r'(?:\s|//[^\n]*+)*+(?:\[\s*[\[{"\]]|\{\s*["}])')


def open_tables(name: str, data: bytes, vocabulary: Vocabulary[Column]) -> Opened:
    """At least one table, with at least one row. Raises `Refused`."""
    if len(data) > MOST_BYTES:
        raise Refused(Reason.TOO_BIG)
    for signature, other in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Refused(Reason.OTHER_FORMAT, other)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refused(Reason.OLD_OR_LOCKED_WORKBOOK)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        # Loaded on first use: openpyxl is large, and most bots never need it.
        from bot.files.workbook import read_workbook

        opened = read_workbook(data)
    else:
        opened = _read_text(name.lower(), data, vocabulary)
    if not any(table.rows for table in opened.tables):
        raise Refused(Reason.EMPTY)
    return opened


def _read_text(name: str, data: bytes, vocabulary: Vocabulary[Column]) -> Opened:
    text, guessed = decode(data)
    text = _FENCE.sub("", text)
    notes = (Note(Aside.ENCODING, guessed),) if guessed else ()
    if page := _PAGE.match(text):
        raise Refused(Reason.OTHER_FORMAT, "XML" if page[1] else "HTML")
    if name.endswith((".json", ".jsonl")) or _JSON.match(text):
        return Opened(read_json(text, vocabulary), notes)
    quoting = name.endswith((".csv", ".tsv"))
    return Opened((read_separated(text, vocabulary, quoting=quoting),), notes)
