"""Adds entries to a pack by inserting text, so that all which the author typed stays byte for byte."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from hardpoint.commands import editor
from hardpoint.commands.authoring.emit import dashed, scalar
from hardpoint.commands.authoring.saving import save
from hardpoint.diagnostics import Failure, has_errors
from hardpoint.language.names import file_stem, slug
from hardpoint.load import files
from hardpoint.load.content import Content
from hardpoint.load.source import Source
from hardpoint.load.yaml import parse_yaml
from hardpoint.model import Kind, Pack

# An entry's lines, without its dash, for an author who indents lists by so much.
Lines = Callable[[int], list[str]]

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_DASH = re.compile(r" *- +(?=\S)| *-(?=\s)")


class Added(NamedTuple):
    path: Path
    line: int


def list_text(entries: Sequence[Lines], dash: str = "  - ", step: int = 2) -> str:
    return "\n".join("".join(f"{line}\n" for line in dashed(entry(step), dash)) for entry in entries)


def file_text(kind: Kind, entries: Sequence[Lines]) -> str:
    return f"{scalar(kind.key)}:\n{list_text(entries)}"


def add_entries(pack: Pack, kind: Kind, content: Content, entries: Sequence[Lines]) -> Added:
    """To the pack's list of that kind, or to a new file where there is no one list that can take them."""
    if (path := _home(pack, kind, content)) and (added := _add_to(path, pack, kind, entries)):
        return added
    taken = {path.stem.casefold() for path in files.children(pack.folder)} | {"pack"}
    stems = (file_stem(kind.key) + (f"-{number}" if number > 1 else "") for number in range(1, len(taken) + 2))
    path = pack.folder / f"{next(stem for stem in stems if stem.casefold() not in taken)}.yaml"
    head = editor.modeline(pack.root)
    save(path, (head + file_text(kind, entries)).encode())
    return Added(path, head.count("\n") + 2)


def _home(pack: Pack, kind: Kind, content: Content) -> Path | None:
    sources = (item.where.source for item in content.items if item.pack is pack and item.kind is kind)
    holders = list(dict.fromkeys(source.path for source in sources if isinstance(source, Source)))
    named = [path for path in holders if slug(path.stem).lstrip("0123456789-") == kind.key]
    return next(iter(files.named(pack.folder, kind.key) or named or (holders if len(holders) == 1 else ())), None)


def _add_to(path: Path, pack: Pack, kind: Kind, entries: Sequence[Lines]) -> Added | None:
    text = files.read_text(path, path.name, pack.folder)
    real = Path(os.path.realpath(path))
    if not isinstance(text, str) or not os.access(real, os.W_OK):
        return None
    before, old = real.read_bytes(), parse_yaml(Source(path.name, path, text))
    tree = old.tree or {}
    if not old.source.readable or has_errors(old.problems) or not isinstance(tree, dict):
        return None
    key = next((key for key in tree if slug(key) == kind.key), None)
    if key:
        position, addition = _continued(old.source, key, list(tree), entries)
    else:
        position, addition = len(_LINE.findall(text)), "\n" * bool(text.strip()) + file_text(kind, entries)
    lines = _LINE.findall(before.decode())
    ending = found[0] if (found := re.search(r"\r\n|\r|\n", before.decode())) else "\n"
    head = "".join(lines[:position])
    head += ending * (head.strip("\ufeff")[-1:] not in "\r\n")
    after = head + addition.replace("\n", ending) + "".join(lines[position:])

    # Anything unusual, such as a list in brackets, shows up here as a file that no longer says the same.
    new = parse_yaml(Source(path.name, path, re.sub(r"\r\n?", "\n", after.removeprefix("\ufeff"))))
    listed = tree.get(key) or []
    wanted = parse_yaml(Source("", path, file_text(kind, entries))).tree[kind.key]
    if not isinstance(listed, list):
        return None
    expected = tree | {key or kind.key: listed + wanted}
    if new.tree != expected and _trimmed(new.tree) != _trimmed(expected):
        return None
    if real.read_bytes() != before:
        raise Failure(f"{path.name} was saved by another program just now, so nothing was added; try again")
    save(real, after.encode())
    return Added(path, position + 1 + addition[: addition.index("- ")].count("\n"))


def _continued(source: Source, key: str, keys: list[str], entries: Sequence[Lines]) -> tuple[int, str]:
    """The number of lines up to the end of the list, and the text that goes on from there in its style."""
    lines, start = _LINE.findall(source.text), source.span((key,), key=True)
    following = keys[keys.index(key) + 1 :]
    end = source.span((following[0],), key=True).line - 1 if following else len(lines)
    # Comments at the margin belong to what follows.
    margin = re.compile(r"\s*$|\.\.\.\s*$" + (rf"| {{0,{start.column - 1}}}#" if following else ""))
    while end > start.line and margin.match(lines[end - 1]):
        end -= 1
    dashes = [found[0] for found in map(_DASH.match, lines[start.line : end]) if found]
    dash = dashes[0].ljust(dashes[0].index("-") + 2) if dashes else " " * (start.column - 1) + "  - "
    return end, "\n" * bool(dashes) + list_text(entries, dash, dash.index("-") - (start.column - 1))


def _trimmed(tree: Any) -> Any:
    """Text at the very end of a file gains a line end when something follows it."""
    if isinstance(tree, dict):
        return {key: _trimmed(part) for key, part in tree.items()}
    if isinstance(tree, list):
        return [_trimmed(part) for part in tree]
    return tree and tree.rstrip("\n")
