"""Fill in a text's placeholders for two players."""

import re
from enum import StrEnum

from msgspec import Struct

from bot.gages.deck.cards import Dare, Suggestion
from bot.gages.deck.french import before_name


class Wording(StrEnum):
    """How French addresses a player."""

    MASCULINE = "masculine"
    FEMININE = "feminine"
    NEUTRAL = "neutral"


class Player(Struct, frozen=True):
    name: str
    wording: Wording = Wording.NEUTRAL


_PLACEHOLDER = re.compile(
    r"""\{(?:
        (?:(?P<word>[Dd]e|[Qq]ue)\ )?partner
      | (?P<who>you|partner):
        (?P<masculine>[^{}|]*)\|(?P<feminine>[^{}|]*)\|(?P<neutral>[^{}|]*)
    )\}""",
    re.VERBOSE,
)


def render(card: Dare | Suggestion, language: str, player: Player, partner: Player) -> str:
    """The card as plain text, addressed to `player`, who is to carry it out."""
    text = card.fr if language == "fr" else card.en
    if isinstance(card, Dare) and card.literal:
        return text

    def fill(placeholder: re.Match[str]) -> str:
        if who := placeholder["who"]:
            return placeholder[(player if who == "you" else partner).wording.value]
        if word := placeholder["word"]:
            return before_name(word, partner.name)
        return partner.name

    # One pass, so that a name is never itself read as a placeholder.
    return _PLACEHOLDER.sub(fill, text)


def check_placeholders(text: str) -> None:
    """Raise ValueError if a brace would reach the players."""
    if stray := re.search(r"\{[^{}]*\}?|\}", _PLACEHOLDER.sub("", text)):
        raise ValueError(
            f"{stray[0]!r} is not a placeholder: write {{partner}}, {{de partner}}, "
            "{que partner}, or three forms as in {you:masculine|feminine|neutral}"
        )
