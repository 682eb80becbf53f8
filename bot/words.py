"""Sentences from the locale files, in which whatever people typed stays text."""

import html
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, TypeAlias

from fluent.runtime import FluentBundle, FluentResource, resolver

Language: TypeAlias = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = ("fr", "en")
LOCALES = Path(__file__).parent / "locales"

Argument: TypeAlias = str | int | float

# Fluent's guard against hostile locale files would refuse a long text once it is escaped.
resolver.MAX_PART_LENGTH = 50_000


class Html(str):
    """Text that is already Telegram HTML, and is not escaped again."""

    __slots__ = ()


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


class MissingWords(LookupError):
    """A sentence, or one of its arguments, is missing."""


class Words:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._folders: set[Path] = set()
        # Formatting is the slowest part of a screen, and most of its sentences recur.
        self._format = lru_cache(maxsize=8192)(self._formatted)
        self.learn(LOCALES)

    def learn(self, locales: Path) -> None:
        """Add the sentences of a folder laid out like `bot/locales`."""
        if locales not in self._folders:
            self._folders.add(locales)
            for file in sorted((locales / self.language).glob("*.ftl")):
                self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))

    def __call__(self, key: str, /, **arguments: Argument) -> Html:
        """A sentence for a message. Arguments are escaped, unless they are `Html`."""
        safe = (
            (name, escape(value) if isinstance(value, str) else value)
            for name, value in arguments.items()
        )
        return Html(self._format(key, tuple(safe)))

    def plain(self, key: str, /, **arguments: Argument) -> str:
        """A sentence for a button, a pop-up, a picture or a terminal: nothing is escaped."""
        return self._format(key, tuple(arguments.items()))

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def _formatted(self, key: str, arguments: tuple[tuple[str, Argument], ...]) -> str:
        pattern = self._bundle.get_message(key).value if self.has(key) else None
        if pattern is None:
            raise MissingWords(f"no sentence {key!r} in {self.language}")
        text, errors = self._bundle.format_pattern(pattern, dict(arguments))
        if errors:
            raise MissingWords(f"{key!r} in {self.language}: {errors[0]}")
        return str(text)


@cache
def words_for(language: Language) -> Words:
    return Words(language)


def language_of(code: str | None, default: Language) -> Language:
    """The language for Telegram's hint, such as `fr-CA`."""
    spoken = (code or "").lower().replace("_", "-").partition("-")[0]
    return next((language for language in LANGUAGES if language == spoken), default)
