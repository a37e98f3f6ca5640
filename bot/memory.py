"""How a long-running process collects and allocates memory."""

import ctypes
import gc
import platform
from asyncio import selector_events

_ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000
_M_MMAP_THRESHOLD = -3  # from glibc's malloc.h
_LARGE_BLOCK_BYTES = 128 * 1024
_READ_BYTES = 64 * 1024


def tune_for_serving() -> None:
    # Presses make many short-lived objects and few cycles. At its defaults the collector spends
    # its time walking the imported modules and the requests in flight.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    # Unless this is fixed, glibc raises it, and large short-lived buffers then riddle the heap
    # with holes: the process grows by a megabyte a minute under load.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)
    # asyncio takes 256 KB for each read, so every reply would map and unmap a large block.
    selector_events._SelectorTransport.max_size = _READ_BYTES  # type: ignore[attr-defined]
