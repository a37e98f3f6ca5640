"""How a long-running process collects and allocates memory."""

import ctypes
import gc
import platform

_ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000
_M_MMAP_THRESHOLD = -3  # from glibc's malloc.h
_LARGE_BLOCK_BYTES = 128 * 1024


def tune_for_serving() -> None:
    # Presses make many short-lived objects and few cycles. At its defaults the collector spends
    # its time walking the imported modules and the requests in flight.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    # Unless this is fixed, glibc raises it, and large short-lived buffers then riddle the heap
    # with holes: the process grows by a megabyte a minute under load.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)
