"""Sentences from the locale files, in which whatever people typed stays text."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, TypeAlias, cast

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser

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
    if isinstance(text, Html):
        return text
    return Html(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))


class MissingWords(LookupError):
    """A sentence, or one of its arguments, is missing."""


class Words:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._folders: set[Path] = set()
        self.learn(LOCALES)

    def learn(self, locales: Path) -> None:
        """Add the sentences of a folder laid out like `bot/locales`."""
        if locales not in self._folders:
            self._folders.add(locales)
            for file in sorted((locales / self.language).glob("*.ftl")):
                self._bundle.add_resource(
                    FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8"))
                )

    def __call__(self, key: str, /, **arguments: Argument) -> Html:
        """A sentence for a message. Arguments are escaped, unless they are `Html`."""
        return cast(Html, _sentence(self, key, True, **arguments))

    def plain(self, key: str, /, **arguments: Argument) -> str:
        """A sentence for a button, a pop-up, a picture or a terminal: nothing is escaped."""
        return _sentence(self, key, False, **arguments)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def format(self, key: str, arguments: dict[str, Argument]) -> str:
        pattern = self._bundle.get_message(key).value if self.has(key) else None
        if pattern is None:
            raise MissingWords(f"no sentence {key!r} in {self.language}")
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise MissingWords(f"{key!r} in {self.language}: {errors[0]}")
        return str(text)


# Formatting is the slowest part of a screen, and most of its sentences recur.
@lru_cache(maxsize=8192, typed=True)
def _sentence(words: Words, key: str, as_html: bool, /, **arguments: Argument) -> str:
    if not as_html:
        return words.format(key, arguments)
    arguments |= {name: escape(v) for name, v in arguments.items() if isinstance(v, str)}
    return Html(words.format(key, arguments))


@cache
def words_for(language: Language) -> Words:
    return Words(language)


def language_of(code: str | None, default: Language) -> Language:
    """The language for Telegram's hint, such as `fr-CA`."""
    spoken = (code or "").lower().replace("_", "-").partition("-")[0]
    return next((language for language in LANGUAGES if language == spoken), default)
