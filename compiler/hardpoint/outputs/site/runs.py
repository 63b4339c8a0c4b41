"""Splits long chapters into parts, and gathers neighbouring parts into runs of work."""

from collections.abc import Iterator
from typing import NamedTuple

from hardpoint.model import Chapter, Entry, Game
from hardpoint.outputs.site import addresses

PART_ENTRIES = 100
_PART_WEIGHT = 150_000  # roughly, characters on the page
_ROW_WEIGHT = 150


class Part(NamedTuple):
    """One page of a chapter."""

    chapter: Chapter
    number: int  # from 1
    path: str
    entries: tuple[Entry, ...]
    start: int  # the place of its first entry in the chapter
    total: int  # of the chapter's parts
    chapter_number: int  # from 1


class Run(NamedTuple):
    """Fewer than 200 entries of one game, in reading order. Every entry is in one run."""

    game: Game
    number: int  # from 0, in its game
    parts: tuple[Part, ...]
    entries: tuple[Entry, ...]


def parts_of(game: Game) -> list[Part]:
    parts = []
    for chapter_number, chapter in enumerate(game.chapters, 1):
        pages = list(_pages(chapter.entries))
        for number, (start, end) in enumerate(pages, 1):
            path = addresses.chapter_page(game, chapter, number)
            parts.append(Part(chapter, number, path, chapter.entries[start:end], start, len(pages), chapter_number))
    return parts


def _pages(entries: tuple[Entry, ...]) -> Iterator[tuple[int, int]]:
    start = weight = 0
    for index, entry in enumerate(entries):
        if index - start == PART_ENTRIES or weight > _PART_WEIGHT:
            yield start, index
            start, weight = index, 0
        weight += len(entry.text) + (len(entry.table.rows) * _ROW_WEIGHT if entry.table else 0)
    yield start, len(entries)


def runs_of(game: Game, parts: list[Part]) -> list[Run]:
    groups: list[list[Part]] = []
    count = PART_ENTRIES
    for part in parts:
        if count >= PART_ENTRIES:
            groups.append([])
            count = 0
        groups[-1].append(part)
        count += len(part.entries)
    return [
        Run(game, number, tuple(group), tuple(entry for part in group for entry in part.entries))
        for number, group in enumerate(groups)
    ]
