"""Reads each pack's files into lists of entries and patches that are still plain text."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from hardpoint.diagnostics import Diagnostic, Where, error
from hardpoint.language.names import closest, fold, listing, quoted, slug
from hardpoint.load import files
from hardpoint.load.yaml import Document, read_yaml
from hardpoint.model import Kind, Pack, Project
from hardpoint.workers import shared_map

ANY_NAME = "\0"  # stands for a file of which not even the text is known
_WORTH_SHARING = 100_000  # bytes that take longer to read than a process does to start


class Item(NamedTuple):
    pack: Pack
    kind: Kind | None  # None for a patch
    raw: dict[str, Any]
    where: Where
    chapter: str  # its file's


class Content(NamedTuple):
    items: list[Item]
    unread: dict[str, str]  # pack -> the folded text of what could not be read, in which names may be hiding


def content_files(pack: Pack, project: Path, problems: list[Diagnostic]) -> list[Path]:
    own = files.named(pack.folder, "pack")
    return [path for path in files.yaml_files(pack.folder, project, problems) if path not in own]


class Reader:
    """Reads content files, on every core when there is enough of them."""

    def __init__(self, meanwhile: Callable[[], object] | None = None) -> None:
        self._meanwhile = meanwhile

    def read(self, paths: list[tuple[Path, Pack]], project: Path) -> list[Document]:
        def read_one(item: tuple[Path, Pack]) -> Document:
            return read_yaml(item[0], project, item[1].folder)

        if sum(path.lstat().st_size for path, _ in paths) < _WORTH_SHARING:
            return [read_one(item) for item in paths]
        return shared_map(read_one, paths, self._meanwhile)


class RememberingReader(Reader):
    """For a process that compiles again and again: parses only the files whose text has changed."""

    def __init__(self) -> None:
        super().__init__()
        self._known: dict[Path, Document] = {}

    def read(self, paths: list[tuple[Path, Pack]], project: Path) -> list[Document]:
        def read_one(path: Path, pack: Pack) -> Document:
            last = self._known.get(path)
            if last and last.source.readable and files.read_text(path, "", pack.folder) == last.source.typed:
                return last
            return read_yaml(path, project, pack.folder)

        self._known = {path: read_one(path, pack) for path, pack in paths}
        return list(self._known.values())


def read_content(project: Project, problems: list[Diagnostic], reader: Reader | None = None) -> Content:
    paths = [(path, pack) for pack in project.packs.values() for path in content_files(pack, project.root, problems)]
    items: list[Item] = []
    unread: dict[str, list[str]] = {pack: [] for pack in project.packs}
    for (_, pack), document in zip(paths, (reader or Reader()).read(paths, project.root), strict=True):
        found = list(document.problems)
        items += document_items(document, pack, found)
        problems += found
        lost_entries = len(found) > len(document.problems) or any(p.code == "duplicate-key" for p in found)
        if lost_entries or not document.source.readable or pack.incomplete:
            unread[pack.id].append(document.source.typed or ANY_NAME)
        elif document.source.lost:
            unread[pack.id].append(document.source.lost)
    return Content(items, {pack: fold("\n".join(texts)) for pack, texts in unread.items()})


def document_items(document: Document, pack: Pack, problems: list[Diagnostic]) -> list[Item]:
    tree, top = document.tree or {}, document.where
    kinds: dict[str, Kind | None] = {kind.key: kind for kind in pack.kinds.values()}
    kinds["patches"] = None
    if not isinstance(tree, dict) or "name" in tree:
        hint = "start the file with a line such as `rules:`, and list the entries under it as `- name: ...`"
        problems.append(error("unknown-kind", top, "this file does not say what kind its entries are", hint))
        return []
    chapter = next((value for key, value in tree.items() if slug(key) == "chapter"), None) or ""
    if not isinstance(chapter, str):
        problems.append(error("bad-value", top.at("chapter"), '"chapter" must be text', "put it in quotes"))
    items = []
    for key, listed in tree.items():
        if slug(key) in kinds:
            for position, raw in enumerate(listed if isinstance(listed, list) else [listed] if listed else []):
                where = top.at(key, position) if isinstance(listed, list) else top.at(key)
                if isinstance(raw, dict) and (isinstance(listed, list) or not _is_keyed_by_name(raw)):
                    items.append(Item(pack, kinds[slug(key)], raw, where, str(chapter)))
                else:
                    hint = f"write `- name: {raw if isinstance(raw, str) else '...'}`, with its other fields below"
                    problems.append(error("bad-value", where, f"each of the {key} is a dash and its fields", hint))
        elif slug(key) != "chapter" and not pack.incomplete:
            problems.append(_unknown_kind(key, top.at(key), pack))
    return items


def _is_keyed_by_name(raw: dict[str, Any]) -> bool:
    return not {"name", "target"} & set(map(fold, raw))


def _unknown_kind(key: str, where: Where, pack: Pack) -> Diagnostic:
    keys = {name: kind.key for kind in pack.kinds.values() for name in (kind.name, kind.key)}
    keys |= {"patch": "patches", "patches": "patches", "chapter": "chapter"}
    if meant := closest(key, keys):
        hint = f'did you mean "{keys[meant]}"?'
    elif any(key in kind.whole.properties for kind in pack.kinds.values()):
        hint = "if this is a field of the entry above, indent it to line up with that entry's name"
    else:
        hint = f"this pack can list {listing(list(dict.fromkeys(keys.values()))[:-1], most=30)}"
        hint += "" if pack.requires else "; for a game's kinds, add `requires: [the-game]` to pack.yaml"
    return error("unknown-kind", where.span(key=True), f"there is no kind of entry called {quoted(key)}", hint)
