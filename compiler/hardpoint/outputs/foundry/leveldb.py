"""A LevelDB database as three files. LevelDB replays its log when it opens, so the log can hold everything."""

import struct
from collections.abc import Iterable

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
    edit = b"\1" + _sized(_COMPARATOR) + b"\2\3\3\4\4\0"
    return {"CURRENT": b"MANIFEST-000002\n", "MANIFEST-000002": _framed([edit])}


def log(records: Iterable[Record]) -> bytes:
    puts = [b"\1" + _sized(key) + _sized(value) for key, value in records]
    batches = ((start, puts[start : start + _BATCH]) for start in range(0, len(puts), _BATCH))
    return _framed(struct.pack("<QI", start + 1, len(batch)) + b"".join(batch) for start, batch in batches)


def _sized(data: bytes) -> bytes:
    size, digits = len(data), []
    while size >= 0x80:
        digits.append(size & 0x7F | 0x80)
        size >>= 7
    return bytes((*digits, size)) + data


def _framed(payloads: Iterable[bytes]) -> bytes:
    out = bytearray()
    for payload in payloads:
        done, is_first = 0, True
        while is_first or done < len(payload):
            if (room := -len(out) % _BLOCK) < _HEADER:
                out += bytes(room)
                room = _BLOCK
            piece = payload[done : done + room - _HEADER]
            done += len(piece)
            is_last = done == len(payload)
            typed = ((_WHOLE if is_last else _FIRST) if is_first else _LAST if is_last else _MIDDLE) + piece
            crc = google_crc32c.value(typed)
            out += struct.pack("<IH", ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF, len(piece)) + typed
            is_first = False
    return bytes(out)
