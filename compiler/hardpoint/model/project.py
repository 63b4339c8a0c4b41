"""A project, its settings and its packs."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hardpoint.diagnostics import Where
from hardpoint.language.names import slug
from hardpoint.model.kinds import Kind, Values
from hardpoint.model.prose import Mentions


@dataclass(eq=False, repr=False)
class Pack:
    id: str
    name: str
    where: Where
    root: Path  # the project that holds it
    own: bool  # that project is the user's
    version: str = ""
    requires: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()  # all that it requires, at any depth
    game: str = ""  # its own id, for a game
    authors: tuple[str, ...] = ()
    license: str = ""
    language: str = "en"
    text: str = ""
    url: str = ""
    accent: str = ""
    chapters: tuple[str, ...] = ()
    incomplete: bool = False  # something that it requires is missing
    kinds: dict[str, Kind] = field(default_factory=dict)  # all that it can use, by name
    mentions: Mentions = field(default_factory=dict)

    @property
    def folder(self) -> Path:
        return self.root / "content" / self.id

    def find_kind(self, typed: str) -> Kind | None:
        """By its name, its plural or its title."""
        spelling = slug(typed)
        return self.kinds.get(typed.lower()) or next((k for k in self.kinds.values() if spelling in k.spellings), None)


class Settings(NamedTuple):
    where: Where
    title: str = ""
    url: str = ""
    language: str = ""
    paper: str = "a4"
    libraries: tuple[str, ...] = ()
    packs: tuple[str, ...] = ()
    theme: Values = {}  # noqa: RUF012 (read only)


@dataclass(eq=False, repr=False)
class Project:
    root: Path
    settings: Settings
    roots: tuple[Path, ...]  # the project, its libraries and the bundled library, in that order
    packs: dict[str, Pack]  # each after those that it requires
    words: dict[str, dict[str, str]]  # language -> English phrase -> translation
    schemas: str  # a stamp of the settings and all schema files
