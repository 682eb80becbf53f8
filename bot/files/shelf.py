"""A person's named decks, whatever they hold, among their encrypted records."""

from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.hosting.records import Records
from bot.typed import Refusal, clean_name

Content = TypeVar("Content")

MOST_DECKS = 20
LONGEST_NAME = 32


class Spine(Struct, frozen=True):
    """What is known of a deck without loading it. A number is never given twice."""

    number: int
    name: str
    size: int


class _Index(Struct, frozen=True):
    spines: tuple[Spine, ...] = ()
    last_number: int = 0


class Shelf(Generic[Content]):
    def __init__(self, records: Records, name: str, shape: type[Content]) -> None:
        self._records, self._name, self._shape = records, name, shape
        self._index = records.read(name, _Index) or _Index()

    @property
    def spines(self) -> tuple[Spine, ...]:
        return self._index.spines

    def load(self, number: int) -> Content | None:
        return self._records.read(f"{self._name}-{number}", self._shape)

    def find(self, number: str) -> tuple[Spine, Content] | None:
        """The deck that a button names, which may be forged or long gone."""
        for spine in self.spines:
            if str(spine.number) == number and (content := self.load(spine.number)) is not None:
                return spine, content
        return None

    def open(self, number: str) -> tuple[Spine, Content]:
        if deck := self.find(number):
            return deck
        raise Refusal("shelf-gone")

    def check_room(self) -> None:
        if len(self.spines) >= MOST_DECKS:
            raise Refusal("shelf-full", most=MOST_DECKS)

    def add(self, name: str, content: Content, size: int) -> Spine:
        self.check_room()
        number = self._index.last_number + 1
        spine = Spine(number, self._free(name, number), size)
        self._index = _Index((*self.spines, spine), number)
        return self.save(spine, content, size)

    def save(self, spine: Spine, content: Content, size: int) -> Spine:
        self._records.write(f"{self._name}-{spine.number}", content)
        return self._put(replace(spine, size=size))

    def rename(self, spine: Spine, name: str) -> Spine:
        return self._put(replace(spine, name=self._free(name, spine.number)))

    def delete(self, spine: Spine) -> None:
        self._records.drop(f"{self._name}-{spine.number}")
        self._write(tuple(other for other in self.spines if other.number != spine.number))

    def _free(self, name: str, number: int) -> str:
        """Two decks of one name could not be told apart on a button."""
        name = clean_name(name, LONGEST_NAME) or str(number)
        taken = {spine.name for spine in self.spines if spine.number != number}
        names = (name, *(f"{name} ({copy})" for copy in range(2, MOST_DECKS + 2)))
        return next(free for free in names if free not in taken)

    def _put(self, spine: Spine) -> Spine:
        self._write(tuple(spine if one.number == spine.number else one for one in self.spines))
        return spine

    def _write(self, spines: tuple[Spine, ...]) -> None:
        self._index = replace(self._index, spines=spines)
        self._records.write(self._name, self._index)
