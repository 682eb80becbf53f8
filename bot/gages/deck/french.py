"""French elision before a name, and French spacing."""

import re
import unicodedata

# Spelling cannot tell a mute h (d’Hugo) from a sounded one (de Hans). These are the beginnings of
# the usual mute ones; any other keeps "de", which is never jarring.
_MUTE_H = (
    "hadri|hannah|harmon|hect|hedwi|hel[eio]|henri|herb|herc|herm|herv|hila|hipp"
    "|hono|hora|hort|hub|hug[ou]|humb|hya"
)
# A y is a vowel only before a consonant: d’Yves, de Yann.
_VOWEL_SOUND = re.compile(rf"[aeiouæœøı]|y[b-df-hj-np-tv-xz]|{_MUTE_H}")
_BREAKABLE = re.compile(r"(?<=«) | (?=[»:;?!])")


def elides(name: str) -> bool:
    """Whether "de" and "que" lose their e before this name. Never before another script."""
    letters = unicodedata.normalize("NFD", name.lstrip()).casefold()
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _VOWEL_SOUND.match(unaccented) is not None


def before_name(word: str, name: str) -> str:
    """Join "de" or "que" to a name: de Léa, d’Anna."""
    return f"{word[:-1]}’{name}" if elides(name) else f"{word} {name}"


def with_no_break_spaces(text: str) -> str:
    """Keep punctuation on its word's line, so that nobody has to type an invisible character."""
    return _BREAKABLE.sub("\N{NO-BREAK SPACE}", text)
