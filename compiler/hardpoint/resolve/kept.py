"""The entries of the last run that no edit since can have changed."""

from contextlib import suppress
from functools import cached_property

import orjson

from hardpoint.cache import digest
from hardpoint.inputs import content_stamp, tool_stamp
from hardpoint.load.content import Content
from hardpoint.load.memory import Memory
from hardpoint.model import Entry, Project
from hardpoint.resolve.index import Index
from hardpoint.resolve.records import Record


class Kept:
    """An entry depends on its own file, on the entries that it extends, uses or looks up, and on the outline."""

    def __init__(self, project: Project, content: Content, index: Index, memory: Memory) -> None:
        self._project, self._content, self._index, self._cache = project, content, index, memory.cache
        self._key = digest("entries", str(project.root))

    @cached_property
    def _files(self) -> dict[str, str]:
        return {name: source.stamp for name, source in self._index.sources.items()}

    @cached_property
    def _outline(self) -> str:
        """The schemas, the patches, and all that decides which entry a name means."""
        project, drafts = self._project, self._index.drafts.values()
        packs = [(pack.id, str(pack.root), pack.where.source.typed) for pack in project.packs.values()]
        names = [(draft.ref, draft.name, draft.aliases, draft.item.where.source.name) for draft in drafts]
        patches = [(item.pack.id, item.where.source.name) for item in self._content.items if item.kind is None]
        schemas = content_stamp(project.root, [root / "schemas" for root in project.roots])
        return digest(tool_stamp(), schemas, ascii([packs, names, patches, [self._files[name] for _, name in patches]]))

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
        return dict(records)

    def keep(self, entries: dict[str, Entry], records: dict[str, Record]) -> None:
        dependents: dict[str, list[str]] = {}
        for ref, entry in entries.items():
            for other in filter(None, (entry.extends, *entry.uses, *entry.reads)):
                dependents.setdefault(other, []).append(ref)
        with suppress(orjson.JSONEncodeError):  # a file's name may not be text
            self._cache.put(self._key, self._outline.encode() + orjson.dumps([self._files, dependents, records]))
