import re
from pathlib import Path

import pytest

from bot.gages.deck import Dare, Player, Wording, built_in_dares, render
from bot.gages.deck.loading import DeckError, read_cards
from rules.gages.dares import Category

CARD = """[hello]
points = 5
fr = "Dis « bonjour » à {partner} !"
en = "Say hello to {partner}!"
"""


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", category=Category.SOFT):
        file = tmp_path / "mine.toml"
        file.write_bytes(text.encode(encoding))
        return read_cards(file, Dare, category=category)

    return read


def test_french_punctuation_gets_its_no_break_spaces(read):
    (dare,) = read(CARD)
    assert dare.fr == "Dis «\xa0bonjour\xa0» à {partner}\xa0!"


def test_a_file_saved_by_notepad_reads_the_same(read):
    assert read(CARD.replace("\n", "\r\n"), "utf-8-sig") == read(CARD)


def test_another_encoding_is_named_as_the_cause(read):
    with pytest.raises(DeckError, match=r"mine\.toml: save it as UTF-8"):
        read(CARD, "cp1252")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CARD + 'topic = ["kissing"]', "[hello]: unknown field topic"),
        (CARD + 'topics = ["kising"]', "[hello]: Invalid enum value 'kising'"),
        (CARD + 'category = "hard"', "[hello]: unknown field category"),
        (CARD + "heat = 4", "heat"),
        (CARD + "seconds = 0", "seconds"),
        (CARD.replace("= 5", "= 16"), "points must be 1 to 15"),
        (CARD.replace("{partner}", "{partenaire}"), "'{partenaire}' is not a placeholder"),
        (CARD.replace("{partner}", "{you:assis|assise}"), "three forms"),
        (CARD.replace("{partner}!", "{partner!"), "'{partner!' is not a placeholder"),
        (CARD.replace("en =", "# en ="), "missing required field `en`"),
        (CARD + CARD, "line 5"),
        ("points = 5\n" + CARD, "belongs under a card"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_cause(read, text, cause):
    with pytest.raises(DeckError, match=rf"^mine\.toml.*{re.escape(cause)}"):
        read(text)


def test_the_deck_is_read_once():
    assert built_in_dares() is built_in_dares()


def test_the_example_in_the_docs_is_a_working_dare(read):
    page = (Path(__file__).parents[4] / "docs" / "dares.md").read_text(encoding="utf-8")
    (dare,) = read(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1], category=Category.EROTIC)
    text = render(dare, "fr", Player("Léa", Wording.FEMININE), Player("Hugo"))
    assert text == "Assise derrière le canapé, masse les épaules d’Hugo pendant deux minutes."
