"""The values that pass between the stages. Nothing changes them once `resolve` has finished."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from hardpoint.diagnostics import Trail, Where
from hardpoint.language.dice import Dice
from hardpoint.language.formula import Formula, Loops
from hardpoint.language.names import slug
from hardpoint.language.ranges import Range

Values = dict[str, Any]


class Check(NamedTuple):
    id: str
    is_error: bool
    test: Formula
    message: Formula
    hint: Formula | None
    each: Loops | None
    at: str | None
    where: Where


@dataclass(eq=False, repr=False, slots=True)
class Field:
    """What a schema says about one value, with its `$ref`s and alternatives merged. Fields form a finite tree.

    A value is plain JSON data. A reference is `{"ref", "name", "rating"?, ...properties}`; an entry written in place
    is `{"name", "text"?, ...its kind's fields}`. While content has errors, None stands for a value that was refused.
    """

    name: str
    title: str
    where: Where
    description: str = ""
    types: tuple[str, ...] = ()  # JSON types that it may take, besides `enum` and `refs`
    enum: dict[str, Any] = field(default_factory=dict)  # folded text -> value
    format: str | None = None  # markdown, dice, range or image
    items: Field | None = None
    prefix: tuple[Field, ...] = ()  # prefixItems
    properties: dict[str, Field] = field(default_factory=dict)
    patterns: dict[str, Field] = field(default_factory=dict)  # patternProperties
    takes_key: Callable[[str], bool] | None = None  # of a field among its parent's `patterns`
    others: Field | None = None  # for keys that are not listed; None makes them errors
    required: tuple[str, ...] = ()
    refs: tuple[Kind, ...] = ()  # x-ref
    allows: Formula | None = None  # x-where
    default: Any = None  # as typed in the schema
    formula: Formula | None = None  # x-default or x-formula
    computed: bool = False  # the formula is an x-formula
    checks: tuple[Check, ...] = ()
    show: Formula | None = None
    roll: Formula | None = None
    hidden: bool = False
    track: bool = False
    group: str | None = None
    expand: bool | None = None
    shorthand: tuple[str, ...] = ()  # the properties that a bare value or a list stands for
    keyed_by: str | None = None  # a list may be typed as a mapping, whose keys fill this property
    schema: Values = field(default_factory=dict)  # its JSON Schema, for limits and examples
    has_rules: bool = False  # a reference, default, formula or check lies within

    def child(self, step: str | int) -> Field | None:
        if isinstance(step, int):
            return self.prefix[step] if step < len(self.prefix) else self.items
        return self.properties.get(step) or (self._by_pattern(step) if self.patterns else self.others)

    def _by_pattern(self, key: str) -> Field:
        fitting = (part for part in self.patterns.values() if part.takes_key and part.takes_key(key))
        return next(fitting, self.others or next(iter(self.patterns.values())))

    def parts(self) -> list[Field]:
        """The fields of all that its value may hold."""
        parts = (*self.properties.values(), *self.patterns.values(), *self.prefix, self.items, self.others)
        return [part for part in parts if part]

    def within(self) -> Iterator[Field]:
        """Itself and its parts, at any depth."""
        yield self
        for part in self.parts():
            yield from part.within()

    def typeable(self) -> dict[str, Field]:
        """The properties that are not always computed."""
        return {name: part for name, part in self.properties.items() if not part.computed}

    def in_place_kind(self, value: Values) -> Kind:
        """Of the kinds that this reference takes, the one that an entry written in place fits best."""
        return max(self.refs, key=lambda kind: len(value.keys() & kind.in_place.properties.keys()))

    def holder(self, value: Values) -> Field:
        """The field whose `properties` describe this mapping."""
        return self.in_place_kind(value).in_place if self.refs and "ref" not in value else self

    def expands(self, text: str) -> bool:
        """Whether a reference in this field prints its target's text."""
        wanted = self.items.expand if self.items and self.expand is None else self.expand
        if wanted is None:
            return self.items is not None and 0 < len(text) <= 600 and "\n\n" not in text.strip()
        return wanted and bool(text)

    def walk(self, value: Any, trail: Trail = ()) -> Iterator[tuple[Field, Any, Trail]]:
        """The value and everything inside it, each with its field."""
        yield self, value, trail
        if isinstance(value, list | dict):
            holder = self.holder(value) if isinstance(value, dict) else self
            for step, part in value.items() if isinstance(value, dict) else enumerate(value):
                if inner := holder.child(step):
                    yield from inner.walk(part, (*trail, step))


class Example(NamedTuple):
    given: Any
    expect: Values
    fails: tuple[str, ...]
    where: Where


@dataclass(eq=False, repr=False)
class Kind:
    name: str
    pack: str  # empty for rule and table
    title: str
    plural: str
    key: str  # the plural as a slug, which heads its lists in content files
    where: Where
    description: str = ""
    columns: tuple[str, ...] = ()
    builder: bool = False
    examples: tuple[Example, ...] = ()
    needs: tuple[str, ...] = ()  # fields of every entry that this kind requires
    broken: bool = False  # its schema has errors, so its entries are only named
    own: Field = field(init=False)  # its own fields, which describe `Entry.fields`
    whole: Field = field(init=False)  # with the fields of every entry
    in_place: Field = field(init=False)  # with those that an entry written in place has

    @property
    def id(self) -> str:
        return f"{self.pack}/{self.name}" if self.pack else self.name

    @property
    def schema_name(self) -> str:
        """Its key under `$defs`, where a slash would start another step."""
        return self.id.replace("/", ".")

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        """The slugs by which people may name it."""
        return slug(self.name), self.key, slug(self.title)


class Image(NamedTuple):
    name: str  # `pack/stem-hash.ext`: unique, stable and safe in a path or an address
    file: Path


class Mention(NamedTuple):
    """A link, an embed or an image in Markdown, resolved from the pack in which it was typed."""

    form: str  # link, embed or image
    typed: str
    label: str  # what it prints as
    ref: str = ""
    image: Image | None = None


class Prose(NamedTuple):
    parts: tuple[str | Mention, ...]
    where: Where

    def mentioned(self) -> list[Mention]:
        return [part for part in self.parts if not isinstance(part, str)]

    def embeds(self) -> list[Mention]:
        return [mention for mention in self.mentioned() if mention.form == "embed"]


Mentions = dict[str, Prose]  # Markdown -> its parts, for each text that has a link, an embed or an image


def mentioned(mentions: Mentions) -> list[Mention]:
    """The links, embeds and images of all the texts."""
    return [part for prose in mentions.values() for part in prose.parts if not isinstance(part, str)]


def showing(mentions: Mentions) -> list[Prose]:
    """The few texts that may have an embed or an image."""
    return [prose for text, prose in mentions.items() if "![" in text]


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


class Roll(NamedTuple):
    band: str | None
    range: Range
    chance: Fraction


class Then(NamedTuple):
    table: str | None  # a table's ref
    kind: Kind | None  # or a random entry of this kind
    times: Dice
    unique: bool


class Cell(NamedTuple):
    text: str
    then: tuple[Then, ...] = ()


class Row(NamedTuple):
    name: str
    text: str
    note: str
    cells: tuple[Cell, ...]
    then: tuple[Then, ...]
    rolls: tuple[Roll, ...]  # empty in a look-up table

    def rolls_in(self, band: str | None) -> list[Roll]:
        return [roll for roll in self.rolls if roll.band == band]


class Table(NamedTuple):
    dice: Dice | None  # None in a look-up table
    bands: tuple[str, ...]
    columns: tuple[str, ...]
    separately: bool
    across: Dice | None
    column_rolls: tuple[tuple[Roll, ...], ...]  # for each column, the totals of `across` that pick it
    rows: tuple[Row, ...]

    def band(self, wanted: str | None = None) -> str | None:
        """That band if the table has it, or else its first. None where it has no bands."""
        return wanted if wanted in self.bands else next(iter(self.bands), None)


class Change(NamedTuple):
    """One thing that a patch did. `field` describes `old` and `new`, either of which may be None."""

    action: str  # set, add, remove, ban, unban
    path: str  # `parts.Wing.size`
    label: str  # the same for readers
    field: Field | None
    old: Any
    new: Any


class Patch(NamedTuple):
    pack: Pack
    target: str
    why: str
    changes: tuple[Change, ...]
    where: Where


@dataclass(eq=False, repr=False, slots=True)
class Entry:
    ref: str
    pack: Pack
    kind: Kind
    id: str
    name: str
    where: Where
    text: str = ""
    chapter: str = ""
    tags: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    source: str = ""
    image: Image | None = None
    note: str = ""
    secret: bool = False
    gm: str = ""
    extends: str | None = None  # the parent's ref
    banned: bool = False
    waived: tuple[str, ...] = ()
    fields: Values = field(default_factory=dict)  # after inheritance, patches and formulas, in the schema's order
    table: Table | None = None
    patches: tuple[Patch, ...] = ()
    mentions: Mentions = field(default_factory=dict)
    uses: dict[str, Trail] = field(default_factory=dict)  # the refs in `fields`, each with its first place
    reads: tuple[str, ...] = ()  # the tables that its formulas looked up
    origins: dict[Trail, Where] = field(default_factory=dict)  # for values that were not typed in the entry itself

    def texts(self) -> Iterator[str]:
        """All the Markdown that it shows."""
        yield from (self.text, self.note, self.gm, *(patch.why for patch in self.patches))
        changes = [change for patch in self.patches for change in patch.changes if change.field]
        for root, values in ((self.kind.own, self.fields), *((c.field, v) for c in changes for v in (c.old, c.new))):
            parts = root.walk(values) if root else ()
            yield from (value for part, value, _ in parts if part.format == "markdown" and isinstance(value, str))

    def used_mentions(self) -> Mentions:
        """Without those of text that was replaced or cut."""
        return {text: self.mentions[text] for text in self.texts() if text in self.mentions} if self.mentions else {}


def locate(where: Where, origins: dict[Trail, Where], trail: Trail) -> Where:
    """Where the value at `trail` in an entry was typed."""
    for length in range(len(trail), 0, -1):
        if origin := origins.get(trail[:length]):
            return origin.at(*trail[length:])
    return where.at(*trail)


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
