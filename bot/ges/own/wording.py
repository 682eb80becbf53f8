"""A deck's reading as plain text: the terminal prints it, and the preview escapes it."""

from bot.files.wording import place_text
from bot.ges.deck import Deck
from bot.ges.deck_file import DeckReading, LeftOut
from bot.words import Words
from rules.ges import shape
from rules.ges.cards import DECK_SIZE, THEMES


def problem_texts(words: Words, reading: DeckReading) -> list[str]:
    """Why the deck cannot be played: nothing if it can."""
    if reading.missing:
        return [words.plain(f"deck-missing-{column}") for column in reading.missing]
    return [_fault_text(words, reading.deck, fault) for fault in reading.faults]


def remark_texts(words: Words, reading: DeckReading) -> list[str]:
    """What was decided for the teacher."""
    remarks = [words.plain("deck-banned-heaviest")] if reading.banned_heaviest else []
    if rows := reading.mismatched:
        place = place_text(words, rows[0])
        remarks.append(words.plain("deck-mismatched", place=place, others=len(rows) - 1))
    return remarks


def left_out_text(words: Words, left: LeftOut) -> str:
    return words.plain(
        "file-left-out" if left.text else "file-left-out-blank",
        place=place_text(words, left.place),
        text=left.text,
        cause=words.plain(f"deck-cause-{left.cause}", value=left.value, most=shape.MAX_POINTS),
    )


def _fault_text(words: Words, deck: Deck, fault: shape.Fault) -> str:
    match fault:
        case shape.WrongCardCount(found):
            return words.plain("deck-fault-cards", found=found, needed=DECK_SIZE)
        case shape.WrongThemeCount() | shape.UnknownTheme():
            return words.plain("deck-fault-themes", found=len(deck.themes), needed=THEMES)
        case shape.WrongBannedCount(theme, found):
            name = deck.themes[theme].name.of(words.language)
            return words.plain("deck-fault-banned", theme=name, found=found)
        case shape.PointsOutOfRange(points=points):
            return words.plain("deck-cause-not-points", value=str(points), most=shape.MAX_POINTS)
