"""Finds a costly pattern in long text by trying it only where it can start, which is several times quicker."""

import re
from collections.abc import Callable, Iterator


def has_any(text: str, characters: str) -> bool:
    """In a paragraph, a few searches for one character beat one search for a class."""
    for character in characters:  # noqa: SIM110 (a generator would cost more than the search)
        if character in text:
            return True
    return False


class Scanner:
    """For a pattern that starts at the start of a line, or with one of `first` characters, and is never empty."""

    def __init__(self, pattern: str, first: str) -> None:
        self.pattern = re.compile(pattern, re.MULTILINE)
        self._first = first + "\n"

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        starts = [0]
        for sign in self._first:
            at = -1
            while (at := text.find(sign, at + 1)) >= 0:
                starts.append(at + (sign == "\n"))
        end = 0
        for start in sorted(starts):
            if start >= end and (found := self.pattern.match(text, start)):
                yield found
                end = found.end()

    def sub(self, replace: Callable[[re.Match[str]], str], text: str) -> str:
        pieces: list[str] = []
        position = 0
        for found in self.finditer(text):
            pieces += text[position : found.start()], replace(found)
            position = found.end()
        return "".join(pieces) + text[position:]
