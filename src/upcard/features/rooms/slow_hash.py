"""Hashes passphrases with scrypt, one at a time, in a thread that play never waits for."""

import asyncio
import hashlib
import hmac
import secrets
from concurrent.futures import ThreadPoolExecutor

# scrypt's N, r and p: 32 MiB, three times over. Each hash names its own, so these can be raised.
COST = (2**15, 8, 3)

# scrypt lets go of the interpreter's lock. A single thread bounds its memory and its processor.
_THREAD = ThreadPoolExecutor(1, "passphrases")


async def _scrypt(text: str, salt: str, n: int, r: int, p: int) -> str:
    def work() -> str:
        typed = text.encode(errors="replace")
        return hashlib.scrypt(typed, salt=salt.encode(), n=n, r=r, p=p, maxmem=256 * n * r).hex()

    return await asyncio.get_running_loop().run_in_executor(_THREAD, work)


async def hash_of(text: str) -> str:
    salt = secrets.token_hex(16)
    return "$".join(["scrypt", *map(str, COST), salt, await _scrypt(text, salt, *COST)])


async def matches(text: str, stored: str) -> bool:
    _, n, r, p, salt, expected = stored.split("$")
    return hmac.compare_digest(await _scrypt(text, salt, int(n), int(r), int(p)), expected)
