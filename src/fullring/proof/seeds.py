"""A player's seeds. Each is signed with their key, and so shows later which commitment it was made for."""

import secrets
from hashlib import shake_256

KEY_BYTES = 16
SEED_BYTES = 18
_NONCE_BYTES = 6


def new_key() -> bytes:
    return secrets.token_bytes(KEY_BYTES)


def read_key(text: str) -> bytes:
    """As the browser shows it, with or without its spaces."""
    try:
        key = bytes.fromhex("".join(text.replace("-", " ").split()))
    except ValueError:
        key = b""
    if len(key) != KEY_BYTES:
        raise ValueError(f"a seed key is {2 * KEY_BYTES} digits and letters from a to f")
    return key


def new_seed(key: bytes, commitment: bytes) -> bytes:
    return _signed(key, commitment, secrets.token_bytes(_NONCE_BYTES))


def bears_key(seed: bytes, key: bytes, commitment: bytes) -> bool:
    return seed == _signed(key, commitment, seed[:_NONCE_BYTES])


def _signed(key: bytes, commitment: bytes, nonce: bytes) -> bytes:
    return nonce + shake_256(b"S" + key + commitment + nonce).digest(SEED_BYTES - _NONCE_BYTES)
