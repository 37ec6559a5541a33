"""Lets a large game save only what a step has changed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, TypeVar

from msgspec import Struct, json

T = TypeVar("T", bound=Struct)

Sheet = tuple[str, int, bytes | None]
"""The name of its pile, its number, and what it holds now; None if it is gone."""
StoredSheets = Mapping[str, Mapping[int, bytes]]

_encode = json.Encoder().encode


class Sheets(Generic[T]):
    """Numbered records beside a checkpoint. Change one only through `edit`, in the step that called it."""

    def __init__(self, pile: str, kind: type[T], stored: StoredSheets) -> None:
        decode = json.Decoder(kind).decode
        self._pile, self._changed = pile, set[int]()
        self._all = {number: decode(body) for number, body in sorted(stored.get(pile, {}).items())}

    def __getitem__(self, number: int) -> T:
        return self._all[number]

    def __contains__(self, number: int) -> bool:
        return number in self._all

    def __iter__(self) -> Iterator[T]:
        return iter(self._all.values())

    def __len__(self) -> int:
        return len(self._all)

    def edit(self, number: int) -> T:
        self._changed.add(number)
        return self._all[number]

    def put(self, number: int, sheet: T) -> T:
        self._all[number] = sheet
        return self.edit(number)

    def remove(self, number: int) -> None:
        self._changed.add(number)
        del self._all[number]

    def take_changes(self) -> Iterable[Sheet]:
        changed, self._changed, sheets = self._changed, set(), self._all
        return [(self._pile, number, _encode(sheets[number]) if number in sheets else None) for number in changed]
