import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageColor

from bot.ges.deck import built_in_deck
from bot.ges.pictures.canvas import SEATS, legible
from bot.ges.pictures.count import draw_count
from bot.ges.pictures.scenes import Chip, CountScene, Row, TableScene
from bot.ges.pictures.table import draw_table

ICONS = tuple(theme.icon for theme in built_in_deck().themes)


def rows(*points, name="Léa"):
    return tuple(Row(name, (Chip(seat, each),)) for seat, each in enumerate(points))


def table(boards, language="en"):
    return TableScene(language, ICONS, 224, 36, 18, 0, boards, (Chip(3, 36, banned=True),))


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def run_of(image, y, colour):
    wanted = ImageColor.getrgb(colour)
    pixels = (image.getpixel((x, y)) for x in range(image.width))
    return sum(max(abs(a - b) for a, b in zip(p, wanted, strict=True)) < 12 for p in pixels)


def test_the_gauge_is_to_scale():
    image = opened(draw_table(table(rows(10, 20, 40, 80))))
    widths = [run_of(image, image.height - 90, colour) + 2 for colour in SEATS]
    assert [width / widths[3] for width in widths] == pytest.approx([1 / 8, 1 / 4, 1 / 2, 1], 0.03)


def test_the_final_count_ranks_the_lightest_first_with_bars_to_scale():
    image = opened(draw_count(CountScene("en", ICONS, 224, rows(80, 20, 40, 10), (3,))))
    widths = [run_of(image, 160 + 176 * rank, SEATS[s]) + 2 for rank, s in enumerate((3, 1, 2, 0))]
    assert [width / widths[3] for width in widths] == pytest.approx([1 / 8, 1 / 4, 1 / 2, 1], 0.03)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Léa", "Léa"),
        ("Le\u0301a", "Léa"),
        ("Дмитрий", "Дмитрий"),
        ("Nguyễn", "Nguyễn"),
        ("🎉 Tom\n❤️", "Tom"),
        ("𝓐𝓷𝓪", "Ana"),
        ("\u202eSam", "Sam"),
        ("李明", None),
        ("Ali علي", None),
        ("🎉", None),
        ("", None),
    ],
)
def test_a_name_is_drawn_only_with_letters_that_the_font_has(name, drawn):
    assert legible(name) == drawn


def test_a_name_in_a_missing_script_becomes_its_seat():
    others = rows(1, 2, 3)
    assert draw_table(table((*others, Row("李明", ())), "fr")) == draw_table(
        table((*others, Row("Place 4", ())), "fr")
    )


def test_a_long_name_never_covers_the_score():
    short, long = (opened(draw_table(table(rows(1, 2, 3, 4, name=n)))) for n in ("W", "W" * 129))
    assert (
        ImageChops.difference(short, long).convert("L").point(lambda v: v > 60).getbbox()[2] < 650
    )


def test_a_teachers_icons_and_extreme_points_still_draw():
    scene = replace(table(rows(0, 0, 999, 0)), icons=("🦄", "", "ab", *ICONS[3:]), heaviest=999)
    assert opened(draw_table(scene)).width == 800
    assert (
        opened(draw_count(CountScene("fr", scene.icons, 1, rows(0, 0, 0, 0), (0, 1)))).width == 800
    )


def test_threads_draw_the_same_small_pictures():
    scenes = [table(rows(turn, 2, 3, 4, name=f"Joueuse {turn}")) for turn in range(8)]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(draw_table, scenes))
    assert together == [draw_table(scene) for scene in scenes]
    assert len(set(together)) == 8
    assert max(map(len, together)) < 100_000
