"""Blocks and layouts for the Fantasy Statblocks plugin, both made from a kind's schema."""

import re
from functools import lru_cache, partial
from typing import Any

import orjson

from hardpoint.model import Entry, Field, Kind, Values
from hardpoint.outputs.obsidian.markdown import Converter
from hardpoint.outputs.obsidian.vault import yaml
from hardpoint.present.inert import JOINER, defused
from hardpoint.present.values import Writer, is_shown

# Keys that the plugin reads for itself.
_RESERVED = {
    "bestiary", "columnHeight", "columnWidth", "columns", "creature", "dice", "export", "extends", "forceColumns",
    "layout", "monster", "mtime", "other", "path", "render", "statblock", "subtitle",
}  # fmt: skip
_LINK_LIKE = re.compile(r"\[(?=\[)|\](?=\()")


def unlinked(text: str) -> str:
    """For text that is not read as Markdown, and yet is searched for links."""
    return defused(_LINK_LIKE, text) if "[" in text else text


def _key(name: str) -> str:
    return name + "_" * (name in _RESERVED)


def _lists_things(field: Field) -> bool:
    return bool(field.items and (field.items.refs or field.items.properties))


def layout_name(kind: Kind) -> str:
    return f"{kind.title} ({kind.pack})"


def layout(kind: Kind, other: str) -> bytes:
    """`other` is the heading of fields that the schema does not list."""
    fields = [field for field in kind.own.properties.values() if not field.hidden]
    blocks: list[Values] = [
        {"type": "heading", "properties": ["name"], "size": 1},
        {"type": "subheading", "properties": ["subtitle"], "hasRule": True},
        *(
            {"type": "property", "properties": [_key(f.name)], "display": f.title}
            for f in fields
            if not _lists_things(f)
        ),
        *({"type": "traits", "properties": [_key(f.name)], "heading": f.title} for f in fields if _lists_things(f)),
        {"type": "traits", "properties": ["other"], "heading": other},
    ]
    blocks = [block | {"id": f"{kind.id}/{number}", "conditioned": True} for number, block in enumerate(blocks)]
    data = {"name": layout_name(kind), "id": kind.id, "blocks": blocks}
    return orjson.dumps(data, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


@lru_cache(maxsize=4096)  # a kind's entries share most of their values
def _text(convert: Converter, html: str) -> str:
    """The plugin looks for links in the block's source, where a backslash does not stop it."""
    return convert(html).replace("\\[", "&#91;").replace("\\]", "&#93;")


def statblock(entry: Entry, writer: Writer, convert: Converter) -> str:
    kind, text = entry.kind, partial(_text, convert)
    values: dict[str, Any] = {
        "layout": layout_name(kind),
        "name": unlinked(entry.name),
        "subtitle": unlinked(kind.title),
    }
    for name, value in entry.fields.items():
        field = kind.own.child(name)
        if not is_shown(field, value):
            continue
        if field is None or name not in kind.own.properties:
            values.setdefault("other", []).append({"name": unlinked(name), "desc": text(writer.value(field, value))})
        elif _lists_things(field) and isinstance(value, list):
            things = (_thing(field, position, item, writer) for position, item in enumerate(value))
            values[_key(name)] = _distinct([(text(title), " · ".join(map(text, rest))) for title, rest in things])
        else:
            values[_key(name)] = value if type(value) is int and not field.show else text(writer.value(field, value))
    return f"```statblock\n{yaml(values)}```"


def _thing(holder: Field, position: int, item: Any, writer: Writer) -> tuple[str, list[str]]:
    """The HTML of a list item's name, and of its facts and its text."""
    field = holder.child(position)
    if not isinstance(item, dict):
        return "", [writer.value(field, item)]
    texts = [writer.target_text(holder, item)] if field and field.refs else []
    if "text" in item and is_shown(part := field and field.holder(item).child("text"), item["text"]):
        texts.append(writer.value(part, item["text"]))
    if field and field.refs and "note" in item and "ref" not in item:
        texts.append(writer.text(item["note"], inline=True))
    return writer.name(field, item), [*writer.facts(field, item), *filter(None, texts)]


def _distinct(things: list[tuple[str, str]]) -> list[Values]:
    """The plugin keeps only one of each name."""
    found: dict[str, Values] = {}
    for name, text in things:
        label = name
        while label in found or not label:
            label += JOINER
        found[label] = {"name": label, "desc": text}
    return list(found.values())
