"""The machine's memory bandwidth, which bounds the tuned solver."""

import ctypes
import time
from concurrent.futures import ThreadPoolExecutor

from harness import Bench

BUFFER_BYTES = 512 << 20
COPIES = 10


def copy_rate(threads: int) -> float:
    """Bytes read and written a second. `memmove` releases the GIL."""
    buffers = [ctypes.create_string_buffer(2 * BUFFER_BYTES) for _ in range(threads)]
    starts = [ctypes.addressof(buffer) for buffer in buffers]

    def copy(start: int) -> None:
        ctypes.memmove(start + BUFFER_BYTES, start, BUFFER_BYTES)

    for start in starts:
        ctypes.memset(start, 1, 2 * BUFFER_BYTES)
    times = []
    with ThreadPoolExecutor(threads) as pool:
        for _ in range(COPIES):
            began = time.perf_counter()
            list(pool.map(copy, starts))
            times.append(time.perf_counter() - began)
    return 2 * BUFFER_BYTES * threads / min(times)


def run(bench: Bench) -> None:
    for threads in (1, 2):
        bench.note(f"memory read and written, threads {threads}", copy_rate(threads) / 1e9, "GB/s")
