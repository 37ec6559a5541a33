"""The two ways in which something can go wrong: the sender's fault, and ours."""

Params = dict[str, int | str]


class Refusal(Exception):
    """A request that is turned down with nothing changed. The browser translates the code."""

    def __init__(self, code: str, *, field: str | None = None, **params: int | str) -> None:
        super().__init__(code + "".join(f" {name}={value}" for name, value in params.items()))
        self.code = code
        self.field = field
        self.params: Params = params

    @classmethod
    def of(cls, code: str, params: Params, field: str | None = None) -> "Refusal":
        """One that was stored, or came over the wire."""
        return cls(code, field=field, **params)


class BrokenInvariant(Exception):
    """A bug: the state can no longer be trusted, so the runtime loads the game again."""
