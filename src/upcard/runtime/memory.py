"""Keeps a long-running process from holding memory that it no longer uses."""

import ctypes
import gc
import platform
import sys

_M_ARENA_MAX = -8


def _glibc() -> ctypes.CDLL | None:
    uses_it = sys.platform == "linux" and platform.libc_ver()[0] == "glibc"
    return ctypes.CDLL(None) if uses_it else None


def share_one_heap() -> None:
    """glibc gives each thread a heap, and each creeps up to its own peak: tens of MB in all."""
    if glibc := _glibc():
        glibc.mallopt(_M_ARENA_MAX, 1)


def sweep_seldom() -> None:
    # What is loaded by now lives for ever; sweeping it again would only stall play.
    gc.freeze()
    gc.set_threshold(100_000)  # more than a batch holds: nearly all of it is freed without a sweep


async def sweep() -> None:
    """By the clock, or the little garbage that lies in cycles would pile up for hours."""
    gc.collect()
    if glibc := _glibc():
        glibc.malloc_trim(0)  # unasked, it keeps every free page that lies below one in use
