"""Keeps a long-running process from holding memory that it no longer uses."""

import ctypes
import gc
import os
import platform
import sys
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from malloc.h


@cache  # without glibc, `libc_ver` searches the whole Python executable
def _glibc() -> ctypes.CDLL | None:
    uses_it = sys.platform == "linux" and platform.libc_ver()[0] == "glibc"
    return ctypes.CDLL(None) if uses_it else None


def tune_heap() -> None:
    """Makes the process take less memory and give it back. Call it before any thread starts."""
    # Or NumPy starts a thread for each core, here and in every worker. Our arrays gain nothing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if glibc := _glibc():
        # Or each thread gets a heap, and each creeps up to its own peak: tens of MB in all.
        glibc.mallopt(_M_ARENA_MAX, 1)
        # asyncio takes 256 KB for each read of a socket and shrinks it to fit. In the heap, that
        # leaves holes too small for the next read, and the heap grows by 100 bytes an action.
        glibc.mallopt(_M_MMAP_THRESHOLD, 255 * 1024)
        glibc.mallopt(_M_TRIM_THRESHOLD, 4 * 1024 * 1024)  # `sweep` trims the rest


def sweep_seldom() -> None:
    """Makes Python collect garbage rarely, and leaves most of that to `sweep`."""
    # What is loaded by now lives for ever; sweeping it again would only stall play.
    gc.freeze()
    gc.set_threshold(100_000)  # more than a batch holds: nearly all of it is freed without a sweep


async def sweep() -> None:
    """Frees the garbage that lies in cycles, and gives free memory back to the system."""
    gc.collect()
    if glibc := _glibc():
        glibc.malloc_trim(0)  # unasked, it keeps every free page that lies below one in use
