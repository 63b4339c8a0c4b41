"""A finished entry as JSON data, in which it can pass to another process or to a later run."""

from typing import Any

from hardpoint.diagnostics import Located, Where
from hardpoint.model import Entry, Mention, Prose
from hardpoint.resolve.index import Draft
from hardpoint.resolve.tables import TableReader

Record = list[Any]


def record_of(entry: Entry, sources: dict[str, Located]) -> Record | None:
    """None for an entry that holds parts of a schema, or that depends on more than YAML files."""
    if entry.patches or entry.image:
        return None
    texts = []
    for parts, where in entry.mentions.values():
        if where.source.name not in sources or any(not isinstance(part, str) and part.image for part in parts):
            return None
        texts.append(([part if isinstance(part, str) else part[:4] for part in parts], where.source.name, where.trail))
    origins = [(trail, where.source.name, where.trail) for trail, where in entry.origins.items()]
    text = None if entry.text == next(iter(entry.mentions), None) else entry.text  # spelt out by its parts
    return [
        *(entry.name, text, entry.chapter, entry.tags, entry.aliases, entry.source, entry.note, entry.secret),
        *(entry.gm, entry.extends, entry.waived, entry.fields, texts, entry.uses, entry.reads, origins),
    ]


def restore(record: Record, draft: Draft, sources: dict[str, Located]) -> Entry:
    name, text, chapter, tags, aliases, source, note, secret, gm, extends, waived, fields, *rest = record
    texts, uses, reads, origins = rest
    entry = Entry(draft.ref, draft.pack, draft.kind, draft.id, name, draft.item.where, "", chapter, tuple(tags))
    entry.aliases, entry.source, entry.note, entry.secret, entry.gm = tuple(aliases), source, note, secret, gm
    entry.extends, entry.waived, entry.fields, entry.reads = extends, tuple(waived), fields, tuple(reads)
    for parts, file, trail in texts:
        typed = "".join([part if type(part) is str else part[1] for part in parts])
        parts = tuple([part if type(part) is str else Mention(*part) for part in parts])
        entry.mentions[typed] = Prose(parts, Where(sources[file], tuple(trail)))
    entry.text = next(iter(entry.mentions)) if text is None else text
    if uses or origins:
        entry.uses = {ref: tuple(trail) for ref, trail in uses.items()}
        entry.origins = {tuple(trail): Where(sources[file], tuple(typed_at)) for trail, file, typed_at in origins}
    if draft.kind.name == "table":
        entry.table = TableReader(fields, draft.pack).read()
    return entry
