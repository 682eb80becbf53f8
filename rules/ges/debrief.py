"""What a finished game has to teach, from any view of it."""

from itertools import combinations

from msgspec import Struct

from rules.chance import Draws
from rules.game import Outcome, Seat
from rules.ges.cards import SEATS, THEMES, Card, Setup, Theme
from rules.ges.view import View

THEMES_NAMED = 3
QUESTIONS = 3


class Saving(Struct, frozen=True):
    card: Card
    instead: Card
    saves: int


class PlayerDebrief(Struct, frozen=True):
    cards: tuple[Card, ...]
    """The nine habits, heaviest first."""
    score: int
    best_swap: Saving | None
    """The swap with the centre, as it lay at the end, that would have saved most, if any would."""
    best_change: Saving | None
    """The same in real life: a habit changed for the lightest of its theme."""


class ThemeWeight(Struct, frozen=True):
    theme: Theme
    points: int


class Debrief(Struct, frozen=True):
    players: tuple[PlayerDebrief, ...]
    winners: tuple[Seat, ...]
    total: int
    margin: int
    """The threshold less the total: 0 or below in a void game."""
    won_by: int | None
    """Points between the two lowest scores: 0 for a shared win, `None` in a void game."""
    deciding_themes: tuple[ThemeWeight, ...]
    """Up to three: where the winners were furthest below the others' mean, and by how much.
    In a void game or a four-way tie: the table's heaviest themes, and their totals."""
    sank_it: tuple[Saving, ...]
    """In a void game: the fewest cards that, changed for the lightest of their theme, would have
    saved the table (if none would, the three that save most). They name no player."""


class Question(Struct, frozen=True):
    """Which weighs more?"""

    cards: tuple[Card, Card]
    heavier: Card


def debrief(view: View) -> Debrief:
    outcome = _outcome(view)
    total = sum(outcome.scores)
    margin = view.setup.threshold - total
    lowest, second, *_ = sorted(outcome.scores)
    return Debrief(
        players=tuple(_player(view, seat) for seat in range(SEATS)),
        winners=outcome.winners,
        total=total,
        margin=margin,
        won_by=second - lowest if outcome.winners else None,
        deciding_themes=_deciding_themes(view, outcome.winners),
        sank_it=() if outcome.winners else _sank_it(view, excess=-margin),
    )


def quiz(view: View, seed: bytes) -> tuple[Question, ...]:
    """Three questions on the cards that were counted; fewer if too many weigh the same.

    Cards of different themes come first, since within a theme the answer is plain, and of those
    the pairs far enough apart that the answer does not hang on an assumption.
    """
    _outcome(view)
    deck = view.setup.deck

    def flaws(pair: tuple[Card, ...]) -> tuple[bool, bool]:
        light, heavy = sorted(deck[card].points for card in pair)
        return deck[pair[0]].theme == deck[pair[1]].theme, heavy < max(1.5 * light, light + 2)

    draws = Draws(seed, "quiz")
    pairs = draws.shuffled(combinations(sorted(_counted(view)), 2))
    questions: list[Question] = []
    for pair in sorted(pairs, key=flaws):
        asked = any(card in question.cards for question in questions for card in pair)
        if not asked and deck[pair[0]].points != deck[pair[1]].points:
            first, second = draws.shuffled(pair)
            questions.append(Question((first, second), max(pair, key=lambda c: deck[c].points)))
            if len(questions) == QUESTIONS:
                break
    return tuple(questions)


def _outcome(view: View) -> Outcome:
    if view.outcome is None:
        raise ValueError("the game is not over")
    return view.outcome


def _counted(view: View) -> list[Card]:
    return [card for player in view.players for card in player.cards]


def _player(view: View, seat: Seat) -> PlayerDebrief:
    setup = view.setup
    cards = sorted(view.players[seat].cards, key=lambda card: (-setup.deck[card].points, card))
    swaps = _savings(setup, [(card, view.centre[setup.deck[card].theme]) for card in cards])
    changes = _changes(setup, cards)
    return PlayerDebrief(
        cards=tuple(cards),
        score=setup.points(cards),
        best_swap=swaps[0] if swaps else None,
        best_change=changes[0] if changes else None,
    )


def _savings(setup: Setup, pairs: list[tuple[Card, Card | None]]) -> list[Saving]:
    """Those that save something, largest first."""
    savings = [
        Saving(card, instead, setup.deck[card].points - setup.deck[instead].points)
        for card, instead in pairs
        if instead is not None
    ]
    return sorted((s for s in savings if s.saves > 0), key=lambda saving: -saving.saves)


def _changes(setup: Setup, cards: list[Card]) -> list[Saving]:
    return _savings(setup, [(card, setup.of_theme(setup.deck[card].theme)[0]) for card in cards])


def _deciding_themes(view: View, winners: tuple[Seat, ...]) -> tuple[ThemeWeight, ...]:
    others = tuple(seat for seat in range(SEATS) if seat not in winners)

    def points(seats: tuple[Seat, ...], theme: Theme) -> int:
        cards = [card for seat in seats for card in view.players[seat].cards]
        return view.setup.points(card for card in cards if view.setup.deck[card].theme == theme)

    def weight(theme: Theme) -> int:
        if winners and others:
            return round(
                points(others, theme) / len(others) - points(winners, theme) / len(winners)
            )
        return points(winners + others, theme)

    weights = [ThemeWeight(theme, weight(theme)) for theme in range(THEMES)]
    weights.sort(key=lambda found: -found.points)
    return tuple(found for found in weights[:THEMES_NAMED] if found.points > 0)


def _sank_it(view: View, excess: int) -> tuple[Saving, ...]:
    changes = _changes(view.setup, sorted(_counted(view)))
    for count, change in enumerate(changes, start=1):
        excess -= change.saves
        if excess < 0:
            return tuple(changes[:count])
    return tuple(changes[:3])
