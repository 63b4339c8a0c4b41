"""Reads each pack's files into lists of entries and patches that are still plain text."""

from pathlib import Path
from typing import Any, NamedTuple

from hardpoint.diagnostics import Diagnostic, Where, error
from hardpoint.language.names import closest, fold, listing, quoted, slug
from hardpoint.load import files
from hardpoint.load.memory import Memory
from hardpoint.load.trees import read_all
from hardpoint.load.yaml import Document
from hardpoint.model import Kind, Pack, Project

ANY_NAME = "\0"  # stands for a file of which not even the text is known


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


def read_content(project: Project, problems: list[Diagnostic], memory: Memory | None = None) -> Content:
    paths = [(path, pack) for pack in project.packs.values() for path in content_files(pack, project.root, problems)]
    items: list[Item] = []
    unread: dict[str, list[str]] = {pack: [] for pack in project.packs}
    for (_, pack), document in zip(paths, read_all(paths, project.root, memory or Memory()), strict=True):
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
    if not isinstance(tree, dict) or "name" in map(slug, tree):
        problems.append(_no_kind(top, pack))
        return []
    chapter = next((value for key, value in tree.items() if slug(key) == "chapter"), None) or ""
    if not isinstance(chapter, str):
        problems.append(error("bad-value", top.at("chapter"), '"chapter" must be text', "put it in quotes"))
    items = []
    for key, listed in tree.items():
        if slug(key) in kinds:
            kind = kinds[slug(key)]
            for position, raw in enumerate(listed if isinstance(listed, list) else [listed] if listed else []):
                where = top.at(key, position) if isinstance(listed, list) else top.at(key)
                if isinstance(raw, dict) and (isinstance(listed, list) or not _is_keyed_by_name(raw)):
                    items.append(Item(pack, kind, raw, where, str(chapter)))
                else:
                    problems.append(_not_an_entry(raw, where, "name" if kind else "target"))
        elif slug(key) != "chapter" and not pack.incomplete:
            problems.append(_unknown_kind(key, top.at(key), pack))
    return items


def _is_keyed_by_name(raw: dict[str, Any]) -> bool:
    return not {"name", "target"} & set(map(fold, raw))


def _no_kind(top: Where, pack: Pack) -> Diagnostic:
    if Path(top.source.name).stem.lower() == "pack":
        message = f'this is inside the pack "{pack.id}", and one pack cannot hold another'
        return error("unknown-kind", top, message, "move its folder to stand directly under content/")
    hint = "start the file with a line such as `rules:`, and list the entries under it as `- name: ...`"
    return error("unknown-kind", top, "this file does not say what kind its entries are", hint)


def _not_an_entry(raw: Any, where: Where, first_field: str) -> Diagnostic:
    if isinstance(raw, dict):
        name, message = next(iter(raw), "..."), f'each item here needs a dash, and "{first_field}:" before its name'
    elif isinstance(raw, list):
        name, message = "...", "this is a list, where fields are needed"
    else:
        name, message = raw, f'{quoted(raw)} needs "{first_field}:" before it'
    name = f'"{name}"' if ": " in str(name) else name
    return error("bad-value", where, message, f"write `- {first_field}: {name}`, with its other fields below")


def _unknown_kind(key: str, where: Where, pack: Pack) -> Diagnostic:
    is_field = any(slug(key) in map(slug, kind.whole.properties) for kind in pack.kinds.values())
    if is_field and slug(key) not in pack.kinds:
        message = f'{quoted(key)} is a field of one entry; only "chapter" can be given for a whole file'
        hint = "give it to each entry that needs it, indented to line up with that entry's name"
        return error("unknown-kind", where.span(key=True), message, hint)
    keys = {name: kind.key for kind in pack.kinds.values() for name in (kind.name, kind.key)}
    keys |= {"patch": "patches", "patches": "patches", "chapter": "chapter"}
    if meant := closest(key, keys):
        hint = f'did you mean "{keys[meant]}"?'
    else:
        hint = f"this pack can list {listing(list(dict.fromkeys(keys.values()))[:-1], most=30)}"
        hint += "" if pack.requires else "; for a game's kinds, add `requires: [the-game]` to pack.yaml"
    return error("unknown-kind", where.span(key=True), f"there is no kind of entry called {quoted(key)}", hint)
