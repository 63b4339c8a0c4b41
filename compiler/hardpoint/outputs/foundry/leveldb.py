"""A LevelDB database as three files. LevelDB replays its log when it opens, so the log can hold everything."""

import struct
from collections.abc import Iterable, Iterator
from functools import lru_cache
from io import BytesIO
from itertools import islice

import google_crc32c

LOG = "000003.log"

_BLOCK = 32768
_HEADER = 7
_WHOLE, _FIRST, _MIDDLE, _LAST = b"\1", b"\2", b"\3", b"\4"
_BATCH = 200  # records written as one change
_COMPARATOR = b"leveldb.BytewiseComparator"

Record = tuple[bytes, bytes]


def frame_files() -> dict[str, bytes]:
    """The two files that every database has the same: its log is number 3, and the next file number 4."""
    edit = b"\1" + _size(len(_COMPARATOR)) + _COMPARATOR + b"\2\3\3\4\4\0"
    return {"CURRENT": b"MANIFEST-000002\n", "MANIFEST-000002": _framed([edit])}


def log(records: Iterable[Record]) -> bytes:
    return _framed(_changes(iter(records)))


def _changes(records: Iterator[Record]) -> Iterator[bytes]:
    first = 1
    while puts := [b"".join((b"\1", _size(len(k)), k, _size(len(v)), v)) for k, v in islice(records, _BATCH)]:
        yield b"".join((struct.pack("<QI", first, len(puts)), *puts))
        first += len(puts)


@lru_cache(maxsize=4096)
def _size(size: int) -> bytes:
    digits = []
    while size >= 0x80:
        digits.append(size & 0x7F | 0x80)
        size >>= 7
    return bytes((*digits, size))


def _framed(payloads: Iterable[bytes]) -> bytes:
    out = BytesIO()
    for payload in payloads:
        done, is_first = 0, True
        while is_first or done < len(payload):
            if (room := -out.tell() % _BLOCK) < _HEADER:
                out.write(bytes(room))
                room = _BLOCK
            piece = payload[done : done + room - _HEADER]
            done += len(piece)
            is_last = done == len(payload)
            typed = ((_WHOLE if is_last else _FIRST) if is_first else _LAST if is_last else _MIDDLE) + piece
            crc = google_crc32c.value(typed)
            out.write(struct.pack("<IH", ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF, len(piece)) + typed)
            is_first = False
    return out.getvalue()
