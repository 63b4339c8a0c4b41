"""Holds a book's strips. Their ink and pictures wait on disk until their page is drawn."""

import os
from typing import BinaryIO, NamedTuple

from hardpoint.outputs.pdf.strips import Shape, Trouble, read_strip


class Shelved(NamedTuple):
    shape: Shape
    troubles: list[Trouble]
    start: int  # in the file
    ink_size: int
    art_size: int


class Shelf:
    def __init__(self, file: BinaryIO) -> None:
        self.strips: dict[str, Shelved] = {}
        self._file = file

    def add(self, key: str, data: bytes) -> None:
        shape, troubles, ink, art = read_strip(data)
        self.strips[key] = Shelved(shape, troubles, self._file.seek(0, os.SEEK_END), len(ink), len(art))
        self._file.writelines((ink, art))

    def ink(self, key: str) -> bytes:
        strip = self.strips[key]
        self._file.seek(strip.start)
        return self._file.read(strip.ink_size)

    def art(self, key: str) -> bytes:
        strip = self.strips[key]
        self._file.seek(strip.start + strip.ink_size)
        return self._file.read(strip.art_size)
