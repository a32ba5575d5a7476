"""Keeping the models' memory to what they use."""

import ctypes
import mmap
import sys
from pathlib import Path


def give_back() -> None:
    """Loading a model leaves freed copies, which glibc would keep all evening."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def unmap_pages(array: object) -> None:
    """The pages that were read of a mapped array would stay resident, until it all was."""
    while array is not None and not isinstance(array, mmap.mmap):
        array = getattr(array, "base", None)
    if array is not None and sys.platform != "win32":
        array.madvise(mmap.MADV_DONTNEED)


def opens_by_name(path: Path) -> bool:
    """The libraries cannot open every path on Windows, and keep a second copy of any bytes."""
    return str(path).isascii() or (sys.platform != "win32" and str(path).isprintable())
