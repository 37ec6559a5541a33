"""Plain values that are cheap to make. Compiled dataclasses and named tuples still run an interpreted constructor."""

from __future__ import annotations


class Record:
    """Compares, prints and pickles by its fields, which are its constructor's arguments in order."""

    def fields(self) -> dict[str, object]:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and type(other) is type(self) and other.fields() == self.fields()

    def __hash__(self) -> int:
        return hash(tuple(self.fields().values()))

    def __repr__(self) -> str:
        fields = ", ".join([f"{name}={value!r}" for name, value in self.fields().items()])
        return f"{type(self).__name__}({fields})"

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return type(self), tuple(self.fields().values())
