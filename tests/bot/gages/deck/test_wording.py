import msgspec
import pytest

from bot.gages.deck import Dare, Player, Wording, render
from rules.gages.dares import Category, Topic

TOM = Player("Tom", Wording.MASCULINE)
LEA = Player("Léa", Wording.FEMININE)
SAM = Player("Sam", Wording.NEUTRAL)


def dare(fr, en="", **fields):
    return Dare(id="test", category=Category.SOFT, points=5, fr=fr, en=en, **fields)


@pytest.mark.parametrize(
    "name",
    [
        *["Anna", "Émile", "E\N{COMBINING ACUTE ACCENT}mile", "élodie", "Ömer", "Øystein"],
        *["Œdipe", "Hugo", "HÉLÈNE", "Héloïse", "Henri", "Yves", "Yvonne", "İpek"],
    ],
)
def test_de_and_que_elide_before_a_vowel_sound(name):
    text = render(dare("{De partner}, {que partner}"), "fr", TOM, Player(name))
    assert text == f"D’{name}, qu’{name}"


@pytest.mark.parametrize(
    "name",
    [
        *["Léa", "Yann", "Yasmine", "Yéléna", "Hans", "Hassan", "William", "Çağla"],
        *["Анна", "Ελένη", "أمل", "愛子", "🌸Anna", "🅰️nna", "ℹ️ Info", "_anna", "8ball", "Y", ""],
    ],
)
def test_de_and_que_stay_whole_before_anything_else(name):
    text = render(dare("{de partner}, {Que partner}"), "fr", TOM, Player(name))
    assert text == f"de {name}, Que {name}"


@pytest.mark.parametrize(
    ("player", "partner", "expected"),
    [
        (TOM, LEA, "Assis près d’elle"),
        (LEA, SAM, "Assise près de son cœur"),
        (SAM, TOM, "Par terre près de lui"),
    ],
)
def test_french_agrees_with_each_player(player, partner, expected):
    card = dare("{you:Assis|Assise|Par terre} près {partner:de lui|d’elle|de son cœur}")
    assert render(card, "fr", player, partner) == expected


@pytest.mark.parametrize("name", ["{partner}", "{you:a|b|c}", "{0}", r"\1", "<b>&", "Zoé !"])
def test_a_name_stays_text(name):
    assert render(dare("", "Hug {partner}."), "en", TOM, Player(name)) == f"Hug {name}."


@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_players_own_dare_is_shown_as_typed(language):
    typed = "Dis {partner} : l'{oups !"
    assert render(dare(typed, typed, literal=True), language, TOM, LEA) == typed


def test_a_dare_survives_being_saved():
    card = dare("Un bisou", "A kiss", topics=frozenset({Topic.KISSING}), seconds=30)
    assert msgspec.json.decode(msgspec.json.encode(card), type=Dare) == card
