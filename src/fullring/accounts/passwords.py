"""Argon2, on a thread of its own so that no hand waits for a login."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from fullring.game import Refusal

SHORTEST, LONGEST = 8, 200

# One lane and one thread: a burst of logins takes one core and 64 MiB at most.
_hasher = PasswordHasher(parallelism=1)
_thread = ThreadPoolExecutor(1, "passwords")


def _as_typed_anywhere(password: str) -> str:
    # Keyboards differ in how they spell an accent, and phones add a space after a suggested word.
    return unicodedata.normalize("NFKC", password).strip()


def _matches(stored: str | None, password: str) -> bool:
    if stored is None:
        _hasher.hash(password)  # as slow as a real check, so that the time tells nothing
        return False
    try:
        return _hasher.verify(stored, password)
    except VerifyMismatchError:
        return False


async def hash_password(typed: str) -> str:
    password = _as_typed_anywhere(typed)
    if not SHORTEST <= len(password) <= LONGEST:
        raise Refusal("password-length", field="password", least=SHORTEST, most=LONGEST)
    return await asyncio.get_running_loop().run_in_executor(_thread, _hasher.hash, password)


async def password_matches(stored: str | None, typed: str) -> bool:
    return await asyncio.get_running_loop().run_in_executor(_thread, _matches, stored, _as_typed_anywhere(typed))
