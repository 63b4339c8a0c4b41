"""The entries of the last run that no edit since can have changed."""

from contextlib import suppress
from functools import cached_property

import orjson

from hardpoint.cache import checksum, digest, is_worth_storing
from hardpoint.inputs import tool_stamp
from hardpoint.load.content import Content
from hardpoint.load.memory import Memory
from hardpoint.model import Entry, Project
from hardpoint.resolve.index import Index
from hardpoint.resolve.records import Record


class Kept:
    """An entry depends on its own file, on the entries that it extends, uses or looks up, and on the outline."""

    def __init__(self, project: Project, content: Content, index: Index, memory: Memory) -> None:
        self._project, self._content, self._index, self._cache = project, content, index, memory.cache
        self._key, self._recalled = digest("entries", str(project.root)), 0

    @cached_property
    def _files(self) -> dict[str, str]:
        return {name: source.stamp for name, source in self._index.sources.items()}

    @cached_property
    def _outline(self) -> str:
        """The schemas, the patches, and all that decides which entry a name means."""
        project, drafts = self._project, self._index.drafts.values()
        packs = [(pack.id, pack.root, pack.where.source.typed) for pack in project.packs.values()]
        names = orjson.dumps([(draft.ref, draft.name, draft.aliases) for draft in drafts])
        patches = {item.where.source.name: item.where.source.stamp for item in self._content.items if not item.kind}
        return digest(tool_stamp(), project.schemas, checksum(names), ascii([packs, patches]))

    def recall(self) -> dict[str, Record]:
        stored = self._cache.get(self._key) or b""
        if not (stored and stored.startswith(self._outline.encode())):
            return {}
        files, dependents, records = orjson.loads(memoryview(stored)[len(self._outline) :])
        edited = {name for name, stamp in self._files.items() if files.get(name) != stamp}
        stale = [ref for ref, draft in self._index.drafts.items() if draft.item.where.source.name in edited]
        for ref in stale:
            records.pop(ref, None)
            stale += dependents.pop(ref, ())
        self._recalled = len(records)
        return dict(records)

    def keep(self, entries: dict[str, Entry], records: dict[str, Record]) -> None:
        if not is_worth_storing(len(records) - self._recalled, self._recalled):
            return
        dependents: dict[str, list[str]] = {}
        for ref, entry in entries.items():
            for other in filter(None, (entry.extends, *entry.uses, *entry.reads)):
                dependents.setdefault(other, []).append(ref)
        with suppress(orjson.JSONEncodeError):  # a file's name may not be text
            self._cache.put(self._key, self._outline.encode() + orjson.dumps([self._files, dependents, records]))
