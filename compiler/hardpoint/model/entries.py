"""A finished entry, and what patches did to it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hardpoint.diagnostics import Trail, Where
from hardpoint.model.kinds import Field, Kind, Values
from hardpoint.model.project import Pack
from hardpoint.model.prose import Image, Mentions
from hardpoint.model.tables import Table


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
