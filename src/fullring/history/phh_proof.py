"""A hand's proof (I4) as PHH fields of our own. They are flat, since a TOML table would begin a new hand in a .phhs."""

from typing import Any

import msgspec

from fullring.proof import Proof

_PREFIX = "_deal_"


def proof_fields(proof: Proof) -> dict[str, Any]:
    fields = msgspec.to_builtins(proof)
    fields["salts"] = [f"{place} {salt}" for place, salt in sorted(fields["salts"].items())]
    return {_PREFIX + name: value for name, value in fields.items()}


def read_proof(table: dict[str, Any]) -> Proof | None:
    """Raises `ValueError` for a proof that is there and damaged."""
    fields = {name: table[_PREFIX + name] for name in Proof.__struct_fields__ if _PREFIX + name in table}
    if not fields:
        return None
    try:
        salts = msgspec.convert(fields.get("salts", []), list[str])
        fields["salts"] = dict(salt.partition(" ")[::2] for salt in salts)
        return msgspec.convert(fields, Proof, str_keys=True)
    except msgspec.ValidationError as error:
        raise ValueError(f"the proof of its deal is damaged: {error}") from None
