"""What is published: the entries, arranged in games and chapters."""

from dataclasses import dataclass
from typing import NamedTuple

from hardpoint.model.entries import Entry, Patch
from hardpoint.model.kinds import Kind
from hardpoint.model.project import Pack, Project


class Chapter(NamedTuple):
    title: str
    slug: str  # unique in its game, and safe as a file name
    entries: tuple[Entry, ...]


class Game(NamedTuple):
    """A game with its homebrew. With `--only`, `pack` is that pack, and `base` the game that it is for."""

    pack: Pack
    base: Pack
    packs: tuple[Pack, ...]
    chapters: tuple[Chapter, ...]
    lists: dict[Kind, tuple[Entry, ...]]  # kinds that have entries or a builder
    patches: tuple[Patch, ...]


@dataclass(eq=False, repr=False)
class Edition:
    """All that an output may publish. What the edition leaves out is no longer in it."""

    project: Project
    gm: bool
    only: str | None
    packs: dict[str, Pack]
    games: tuple[Game, ...]
    entries: dict[str, Entry]  # by ref, in reading order within each pack
    outside: dict[str, Entry]  # with --only: other packs' entries, which have no page
    backlinks: dict[str, list[str]]  # ref -> the entries that link to it, use it or extend it

    @property
    def title(self) -> str:
        return self.project.settings.title or (self.games[0].pack.name if len(self.games) == 1 else "Hardpoint")

    def find(self, ref: str) -> Entry | None:
        return self.entries.get(ref) or self.outside.get(ref)

    def game_of(self, pack: Pack) -> Game:
        return next(game for game in self.games if game.base.id == pack.game or game.pack.id == self.only)
