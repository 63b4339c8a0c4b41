"""Results that are slow to make, kept by the hash of what they were made from.

They live in the user's cache folder, so a project cannot bring its own. Any of them may be deleted.
"""

import os
import time
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from xxhash import xxh3_128_hexdigest

from hardpoint import __version__

_KEPT_DAYS = 30


def digest(*parts: bytes | str) -> str:
    total = blake2b(digest_size=16)
    for part in parts:
        data = part.encode(errors="surrogateescape") if isinstance(part, str) else part
        total.update(b"%d:" % len(data))
        total.update(data)
    return total.hexdigest()


def checksum(data: bytes) -> str:
    """Far quicker than `digest`. It tells that data has changed, but is no name for what a stranger may send."""
    return xxh3_128_hexdigest(data)


def is_worth_storing(new: int, old: int) -> bool:
    """For a result of many parts: making a few of them again each time costs less than writing them all."""
    return new * 20 > old


def cache_folder() -> Path:
    if chosen := os.environ.get("HARDPOINT_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("hardpoint", appauthor=False)


class Cache:
    def __init__(self, enabled: bool = True) -> None:
        self.folder = cache_folder() / __version__ if enabled else None
        self.is_on = enabled

    def get(self, key: str) -> bytes | None:
        """`key` is a digest. A file that is damaged or unreadable is only a miss."""
        if self.folder is None:
            return None
        try:
            with open(self.folder / key, "rb", buffering=0) as file:
                head, data = file.read(64), file.read()
            os.utime(self.folder / key)
        except OSError:
            return None
        return data if head == (key + checksum(data)).encode() else None

    def put(self, key: str, data: bytes) -> None:
        if self.folder is not None:
            with suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
                (self.folder / key).write_bytes((key + checksum(data)).encode() + data)

    def forget_unused(self) -> None:
        with suppress(OSError):
            for file in os.scandir(self.folder) if self.folder else ():
                if file.stat().st_mtime < time.time() - _KEPT_DAYS * 86400:
                    os.unlink(file)
