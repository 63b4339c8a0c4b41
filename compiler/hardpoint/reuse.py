"""Finds the batches whose files the last build already made, so that one edit does not remake every page."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import orjson

from hardpoint.cache import checksum, digest
from hardpoint.inputs import FileStates, content_stamp, tool_stamp
from hardpoint.model import Edition, Entry, Mentions, mentioned, showing
from hardpoint.outputs.plan import Batch, Job, Plan


class Reuse:
    """A batch is known by its first path, and is current while its key and its files on disk are as they were."""

    def __init__(self, job: Job, plans: dict[str, Plan], out: Path) -> None:
        self._cache, self._name = job.cache, digest("batches", str(out))
        self.states = FileStates(out)
        shown = [pair for plan in plans.values() for pair in plan.shows] if job.cache.folder else []
        outline, stamps = _outline(job, plans) if shown else "", _Stamps(job.edition)
        self._batches = {next(iter(b)): (b, digest(outline, stamps.of(entries))) for b, entries in shown}
        self._last = orjson.loads(job.cache.get(self._name) or "{}") if shown else {}

    def hashes(self, batch: Batch) -> dict[str, str] | None:
        """Of its files, if they need not be made again."""
        first = next(iter(batch), "")
        if first in self._batches and first in self._last:
            key, states, hashes = self._last[first]
            if key == self._batches[first][1] and states == self.states.stamp(batch):
                return dict(zip(batch, hashes, strict=True))
        return None

    def remember(self, hashes: dict[str, str], written: list[str]) -> None:
        for path in written:
            self.states.pop(path, None)
        known = {
            first: (key, self.states.stamp(b), [hashes[p] for p in b]) for first, (b, key) in self._batches.items()
        }
        if known:
            self._cache.put(self._name, orjson.dumps(known))


def _outline(job: Job, plans: dict[str, Plan]) -> str:
    """All that any page may show, besides the bodies of its own entries."""
    edition, project = job.edition, job.edition.project
    folders = [root / "site_templates" for root in project.roots]
    packs = [
        (pack.id, ascii(pack.root), pack.where.source.typed, pack.text, _links(pack.mentions))
        for pack in project.packs.values()
    ]
    entries = [(e.ref, e.name, e.chapter, e.aliases, e.secret, e.banned) for e in edition.entries.values()]
    patches = [(patch.pack.id, patch.target) for game in edition.games for patch in game.patches]
    paths = [[*batch] for plan in plans.values() for batch in plan.batches]
    outside = [(entry.ref, entry.name) for entry in edition.outside.values()]
    data = orjson.dumps(
        [edition.gm, edition.only, [*map(list, job.downloads)], packs, entries, outside, patches, paths]
    )
    return digest(tool_stamp(), project.schemas, content_stamp(project.root, folders), checksum(data))


def _links(mentions: Mentions) -> list[tuple[str, str, str]]:
    return [(part.ref, part.label, part.image.name if part.image else "") for part in mentioned(mentions)]


class _Stamps:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._used = cache(lambda entry: checksum(orjson.dumps(self._body(entry))))
        self._embedded = cache(lambda entry: self.of([entry]))

    def of(self, entries: Sequence[Entry]) -> str:
        """An entry also shows the text of those that it uses, and the whole of those that it embeds."""
        find = self._edition.find
        used = filter(None, [find(ref) for entry in entries for ref in entry.uses])
        texts = [prose for entry in entries for prose in showing(entry.mentions)]
        embedded = filter(None, [find(part.ref) for prose in texts for part in prose.embeds()])
        bodies = orjson.dumps([self._body(entry) for entry in entries])
        return digest(checksum(bodies), *map(self._used, used), *map(self._embedded, embedded))

    def _body(self, entry: Entry) -> object:
        patches = entry.patches and [
            (p.pack.id, p.why, [(c.action, c.label, repr(c.old), repr(c.new)) for c in p.changes])
            for p in entry.patches
        ]
        texts = entry.text, entry.note, entry.gm, entry.source, entry.tags, entry.image and entry.image.name
        others = entry.extends, _links(entry.mentions), self._edition.backlinks.get(entry.ref)
        return texts, entry.fields, patches, others
