"""/cards: the built-in deck, theme by theme, with the reason for each number."""

from bot.ges.deck import KG_PER_POINT, Deck, built_in_deck
from bot.ges.screens.voice import chip, lines, listed, paragraphs
from bot.ges.screens.why import explanation
from bot.hosting.buttons import menu_button
from bot.hosting.routes import Routes
from bot.hosting.screen import Button, Screen, in_rows
from bot.hosting.visit import Visit
from bot.typed import Refusal
from bot.words import Words

routes = Routes()

_MENU = "ges-cards"
_BAR = 12
_EIGHTHS = " ▏▎▍▌▋▊▉"


@routes.command("cards")
def cards(visit: Visit, _: str) -> None:
    visit.reply(_themes(visit.words, built_in_deck()))


@routes.menu(_MENU)
def turn(visit: Visit, detail: str) -> None:
    deck, words = built_in_deck(), visit.words
    kind, _, digits = detail.partition(":")
    number = int(digits) if digits.isdigit() else -1
    if kind == "all":
        visit.show(_themes(words, deck))
    elif kind == "theme" and 0 <= number < len(deck.themes):
        visit.show(_theme(words, deck, number))
    elif kind == "card" and 0 <= number < len(deck.cards):
        theme = deck.cards[number].theme
        others = _buttons(deck, [card for card in _cards_of(deck, theme) if card != number])
        back = menu_button(words.plain("button-back"), _MENU, "theme", theme)
        visit.show(Screen(explanation(words, deck, number), [*in_rows(others, 3), [back]]))
    else:
        raise Refusal("button-unknown")


def _themes(words: Words, deck: Deck) -> Screen:
    buttons = [
        menu_button(f"{theme.icon} {theme.name.of(words.language)}", _MENU, "theme", number)
        for number, theme in enumerate(deck.themes)
    ]
    credit = words("ges-cards-credit", text=deck.credit.of(words.language)) if deck.credit else None
    text = paragraphs(words("ges-cards", count=len(deck.cards), kg=KG_PER_POINT), credit)
    return Screen(text, in_rows(buttons, 2))


def _theme(words: Words, deck: Deck, theme: int) -> Screen:
    heaviest = max(card.points for card in deck.cards)
    cards, about = _cards_of(deck, theme), deck.themes[theme]
    entries = (
        lines(
            listed(deck, card, words.language),
            _bar(deck.cards[card].points / heaviest),
        )
        for card in cards
    )
    text = paragraphs(
        words("ges-cards-theme", icon=about.icon, theme=about.name.of(words.language)),
        lines(*entries),
        words("ges-cards-choose"),
    )
    back = menu_button(words.plain("button-back"), _MENU, "all")
    return Screen(text, [*in_rows(_buttons(deck, cards), 3), [back]])


def _cards_of(deck: Deck, theme: int) -> list[int]:
    return [number for number, card in enumerate(deck.cards) if card.theme == theme]


def _buttons(deck: Deck, cards: list[int]) -> list[Button]:
    return [menu_button(chip(deck, card), _MENU, "card", card) for card in cards]


def _bar(share: float) -> str:
    """To the same scale in every theme."""
    whole, part = divmod(round(share * _BAR * 8), 8)
    return ("█" * whole + _EIGHTHS[part]).strip() or "·"
