"""The documents of one compendium, in folders."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import orjson

from hardpoint.language.names import fold
from hardpoint.model import Values
from hardpoint.outputs.foundry import leveldb
from hardpoint.outputs.foundry.module import Group, document_id

# The version of the document schemas. Foundry migrates older data, and refuses data that is newer than itself.
_STATS = {"coreVersion": "13.341"}
_FOLDERS = Group("Folder", "folders")
SORT_STEP = 100_000  # Foundry's own spacing, which leaves room to put a document between two


class Document(NamedTuple):
    group: Group
    hidden: bool
    key: str
    folder: str  # its title; empty for none
    make: Callable[[], Values]


def log(documents: list[Document]) -> bytes:
    return leveldb.log(_records(documents))


def _records(documents: list[Document]) -> Iterator[leveldb.Record]:
    folders: dict[str, str | None] = {"": None}
    for position, (group, hidden, key, folder, make) in enumerate(documents, 1):
        if (title := fold(folder)) not in folders:
            folders[title] = id_ = document_id(f"{group.compendium(hidden)}:{title}")
            about: Values = {"name": folder, "type": group.type, "sorting": "m", "color": None, "flags": {}}
            yield from _stored(_FOLDERS, {"_id": id_, **about, "folder": None, "sort": position * SORT_STEP})
        placed = {"_id": document_id(key), "folder": folders[title], "sort": position * SORT_STEP}
        yield from _stored(group, placed | make())


def _stored(group: Group, document: Values) -> Iterator[leveldb.Record]:
    """Children are records of their own, and their parent lists only their ids."""
    id_, document["_stats"] = document["_id"], _STATS
    if group.children:
        children = document.get(group.children, ())
        for child in children:
            child["_stats"] = _STATS
            yield f"!{group.collection}.{group.children}!{id_}.{child['_id']}".encode(), orjson.dumps(child)
        document[group.children] = [child["_id"] for child in children]
    yield f"!{group.collection}!{id_}".encode(), orjson.dumps(document)
