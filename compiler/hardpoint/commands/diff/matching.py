"""Finds the words that two texts share, sentence by sentence first.

Word by word, the time grows with the square of the length, since common words match nearly everywhere.
"""

from collections.abc import Iterator
from difflib import Match, SequenceMatcher
from itertools import pairwise

_COMPARED = 3000  # words in a row of changed sentences, beyond which finding the least difference takes too long


class WordMatcher(SequenceMatcher[str]):
    def __init__(self, old: list[str], new: list[str]) -> None:
        super().__init__()
        self.a, self.b = old, new
        self._blocks: list[Match] = []
        for block in (block for block in _shared(old, new) if block.size):
            last = self._blocks[-1] if self._blocks else None
            if last and (last.a + last.size, last.b + last.size) == block[:2]:
                block = self._blocks.pop()._replace(size=last.size + block.size)
            self._blocks.append(block)
        self._blocks.append(Match(len(old), len(new), 0))

    def get_matching_blocks(self) -> list[Match]:
        return self._blocks


def _sentences(words: list[str]) -> tuple[list[int], list[str]]:
    """Where each starts and the last ends, and their texts."""
    bounds = [0, *(end for end, word in enumerate(words[:-1], 1) if word[-1] in ".!?"), len(words)]
    return bounds, [" ".join(words[start:end]) for start, end in pairwise(bounds)]


def _shared(old: list[str], new: list[str]) -> Iterator[Match]:
    (old_bounds, before), (new_bounds, after) = _sentences(old), _sentences(new)
    for tag, *places in SequenceMatcher(None, before, after).get_opcodes():
        a, a_end, b, b_end = *(old_bounds[i] for i in places[:2]), *(new_bounds[i] for i in places[2:])
        if tag == "equal":
            yield Match(a, b, a_end - a)
        elif min(a_end - a, b_end - b) <= 10 * _COMPARED:
            matcher = SequenceMatcher(None, old[a:a_end], new[b:b_end], autojunk=a_end - a > _COMPARED)
            yield from (Match(a + i, b + j, size) for i, j, size in matcher.get_matching_blocks())
