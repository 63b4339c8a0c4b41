"""Writes a PDF's objects as they come. PDF libraries hold a whole document in memory until it is saved."""

import zlib
from hashlib import blake2b
from typing import BinaryIO

_OBJECTS_A_STREAM = 200
_ROW = 9  # bytes in a row of the cross-reference table: 1 for its type, 6 for where, and 2 for the place there


def text(words: str) -> str:
    return f"<feff{words.encode('utf-16-be', 'replace').hex()}>"


class PdfFile:
    """Objects are known by their references, such as `12 0 R`. One can be reserved, and written later."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._digest = file, blake2b(digest_size=16)
        self._table = bytearray(b"\0" * 7 + b"\xff\xff")
        self._waiting: list[tuple[str, str]] = []
        self._write(b"%PDF-1.7\n%\xbf\xf7\xa2\xfe\n")

    def reserve(self) -> str:
        self._table += bytes(_ROW)
        return f"{len(self._table) // _ROW - 1} 0 R"

    def add(self, source: str, reference: str = "") -> str:
        reference = reference or self.reserve()
        self._waiting.append((reference, source + "\n"))
        if len(self._waiting) == _OBJECTS_A_STREAM:
            self._flush()
        return reference

    def add_stream(self, entries: str, data: bytes, reference: str = "", is_encoded: bool = False) -> str:
        reference = reference or self.reserve()
        if not is_encoded:
            entries, data = f"{entries} /Filter /FlateDecode", zlib.compress(data, 4)
        self._locate(reference, 1, self._file.tell())
        head = f"{_number(reference)} 0 obj\n<< {entries} /Length {len(data)} >>\nstream\n"
        self._write(head.encode("latin-1"), data, b"\nendstream\nendobj\n")
        return reference

    def finish(self, catalog: str, info: str) -> None:
        self._flush()
        reference, start, name = self.reserve(), self._file.tell(), self._digest.hexdigest()
        self._locate(reference, 1, start)
        entries = f"/Size {_number(reference) + 1} /Root {catalog} /Info {info} /ID [<{name}> <{name}>]"
        self.add_stream(f"/Type /XRef /W [1 6 2] {entries}", bytes(self._table), reference)
        self._write(b"startxref\n%d\n%%%%EOF\n" % start)

    def _flush(self) -> None:
        """Small objects are compressed together."""
        if not self._waiting:
            return
        holder, index, offset = self.reserve(), "", 0
        for place, (reference, source) in enumerate(self._waiting):
            self._locate(reference, 2, _number(holder), place)
            index, offset = f"{index}{_number(reference)} {offset} ", offset + len(source)
        data = (index + "".join(source for _, source in self._waiting)).encode("latin-1")
        self.add_stream(f"/Type /ObjStm /N {len(self._waiting)} /First {len(index)}", data, holder)
        self._waiting.clear()

    def _locate(self, reference: str, kind: int, where: int, place: int = 0) -> None:
        start = _number(reference) * _ROW
        self._table[start : start + _ROW] = (kind << 64 | where << 16 | place).to_bytes(_ROW)

    def _write(self, *pieces: bytes) -> None:
        for piece in pieces:
            self._file.write(piece)
            self._digest.update(piece)


def _number(reference: str) -> int:
    return int(reference.removesuffix(" 0 R"))
