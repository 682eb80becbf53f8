from decimal import Decimal

import pytest

from bot.files import numbers
from bot.files.text import without_markup
from bot.files.writing import file_name


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("12,0", ["12"]),
        ("40 pts", ["40"]),
        ("1\u202f234,5", ["1234.5"]),
        ("1,234.5", ["1234.5"]),
        ("1.234,5 kg CO2e/an", ["1234.5"]),
        ("0,125", ["0.125"]),
        ("１２", ["12"]),
        ("1.2E+01", ["12"]),
        ("1,234", ["1.234", "1234"]),
        ("1 2", []),
        ("NaN", []),
        ("1e99", []),
        ("about 5", []),
    ],
)
def test_a_number_has_one_value_unless_it_is_ambiguous(typed, values):
    assert numbers.values(typed) == set(map(Decimal, values))


def test_the_rest_of_a_column_settles_an_ambiguous_number():
    assert numbers.values("1,234", numbers.decimal_mark(["86.7", "1,234", "5"])) == {1234}
    assert numbers.decimal_mark(["86.7", "12,5"]) is None


def test_a_stored_number_is_never_ambiguous():
    assert numbers.values(numbers.spelled(1.234)) == {Decimal("1.234")}


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ('<p class="x">Tom &amp; <b>me</b><br/>twice</p>', "Tom & me\ntwice"),
        ("<3 <name> R&B a<b and c>d", "<3 <name> R&B a<b and c>d"),
        (' "Sing\u00a0 it\x00 ', "Sing it"),
        ("cafe\u0301 👩\u200d🔧", "café 👩\u200d🔧"),
    ],
)
def test_markup_goes_and_what_only_looks_like_it_stays(typed, kept):
    assert without_markup(typed) == kept


def test_a_typed_name_becomes_a_safe_file_name():
    assert file_name('../Nos "défis"\r\n', "deck") == "Nos défis.xlsx"
    assert file_name("🔥", "deck") == "deck.xlsx"
