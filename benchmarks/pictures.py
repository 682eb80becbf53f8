"""How long a G.E.S. picture takes to draw, beside Pillow merely saving it with its defaults.

Run `python -m benchmarks.pictures`. Give a folder to keep one picture of each kind.
"""

import io
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from bot.ges.deck import built_in_deck
from bot.ges.pictures.count import draw_count
from bot.ges.pictures.scenes import Chip, CountScene, Row, TableScene
from bot.ges.pictures.table import draw_table
from bot.words import LANGUAGES

PICTURES = 200
DECK = built_in_deck()
ICONS = tuple(theme.icon for theme in DECK.themes)


def full_board(dice: random.Random) -> tuple[Chip, ...]:
    cards = (dice.choice([c for c in DECK.cards if c.theme == theme]) for theme in range(9))
    return tuple(Chip(card.theme, card.points, card.banned) for card in cards)


def rows(dice: random.Random) -> tuple[Row, ...]:
    """Long names never seen before, so that no cache holds them."""
    return tuple(
        Row(f"{dice.randrange(10**6)} Marie-Charlotte de La Rochefoucauld", full_board(dice))
        for _ in range(4)
    )


def table(dice: random.Random) -> Callable[[], bytes]:
    language, turn = dice.choice(LANGUAGES), dice.randrange(120)
    scene = TableScene(language, ICONS, 224, 36, turn, turn % 4, rows(dice), full_board(dice))
    return partial(draw_table, scene)


def count(dice: random.Random) -> Callable[[], bytes]:
    return partial(draw_count, CountScene(dice.choice(LANGUAGES), ICONS, 224, rows(dice), ()))


def main() -> None:
    dice = random.Random(1)
    print("picture  first ms  median ms  95th ms  median kB  against a plain save")
    for kind in (table, count):
        times, baselines, sizes = [], [], []
        for _ in range(PICTURES):
            draw = kind(dice)
            start = time.process_time()
            png = draw()
            times.append(1000 * (time.process_time() - start))
            sizes.append(len(png) / 1000)
            image = Image.open(io.BytesIO(png)).convert("RGB")
            start = time.process_time()
            image.save(io.BytesIO(), "PNG")
            baselines.append(1000 * (time.process_time() - start))
        median = statistics.median(times)
        print(
            f"{kind.__name__:7}  {times[0]:8.1f}  {median:9.1f}"
            f"  {statistics.quantiles(times, n=20)[-1]:7.1f}  {statistics.median(sizes):9.0f}"
            f"  {median / statistics.median(baselines):19.2f}×"
        )
        if len(sys.argv) > 1:
            (Path(sys.argv[1]) / f"{kind.__name__}.png").write_bytes(png)


if __name__ == "__main__":
    main()
