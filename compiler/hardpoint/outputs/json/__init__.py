"""JSON: a file for each pack, an index, and the schema that they follow."""

from functools import partial
from typing import Any

import orjson

from hardpoint.language.names import file_stem
from hardpoint.load.packs import FORMAT
from hardpoint.model import Change, Entry, Image, Pack, Patch, mentioned
from hardpoint.outputs.bundle import pictures
from hardpoint.outputs.json.schema import published_schema
from hardpoint.outputs.plan import Batch, Download, Job, Plan
from hardpoint.present.urls import IMAGES, entry_url, image_url

SCHEMA = "hardpoint.schema.json"


def plan(job: Job) -> Plan:
    packs = job.edition.packs.values()
    batches: list[Batch] = [{f"json/{_file(pack)}": partial(_pack_file, job, pack)} for pack in packs]
    batches.append(
        {"json/index.json": partial(_index, job), f"json/{SCHEMA}": lambda: _dump(published_schema(job.edition))}
    )
    shown = (pictures(job.presenter, game, f"json/{IMAGES}") for game in job.edition.games)
    batches.append({path: read for files in shown for path, read in files.items()})  # games may share one
    downloads = [Download(job.edition.game_of(pack).pack.id, "JSON data", f"json/{_file(pack)}") for pack in packs]
    return Plan(batches, (*downloads, Download("", "JSON Schema", f"json/{SCHEMA}")))


def _file(pack: Pack) -> str:
    return f"{file_stem(pack.id)}.json"


def _dump(data: Any) -> bytes:
    return orjson.dumps(data, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def _index(job: Job) -> bytes:
    edition = job.edition
    packs = [_pack(pack) | {"file": _file(pack)} for pack in edition.packs.values()]
    about = {"title": edition.title, "edition": "gm" if edition.gm else "players"}
    return _dump({"$schema": SCHEMA, "format": FORMAT, **about, "packs": packs})


def _pack(pack: Pack) -> dict[str, Any]:
    optional = {"version": pack.version, "license": pack.license, "url": pack.url}
    lists = {"requires": pack.requires, "authors": pack.authors}
    return (
        {"id": pack.id, "name": pack.name, "game": pack.game, "language": pack.language, "text": pack.text}
        | lists
        | {key: value or None for key, value in optional.items()}
    )


def _pack_file(job: Job, pack: Pack) -> bytes:
    edition = job.edition
    entries = [_entry(job, entry) for entry in edition.entries.values() if entry.pack is pack]
    patches = [_patch(patch) for patch in edition.game_of(pack).patches if patch.pack is pack]
    data = {"pack": _pack(pack), "entries": entries, "patches": patches}
    return _dump({"$schema": SCHEMA, "format": FORMAT, **data})


def _entry(job: Job, entry: Entry) -> dict[str, Any]:
    optional = {
        "tags": entry.tags,
        "aliases": entry.aliases,
        "source": entry.source,
        "image": entry.image and image_url(entry.image),
        "note": entry.note,
        "links": _links(entry) if entry.mentions else None,
        "extends": entry.extends,
        "banned": entry.banned,
        "secret": entry.secret,
        "gm": entry.gm,
        "patches": [_patch(patch) for patch in entry.patches],
    }
    return {
        "ref": entry.ref,
        "kind": entry.kind.name,
        "schema": entry.kind.schema_name,
        "id": entry.id,
        "name": entry.name,
        "url": entry_url(entry),
        "chapter": entry.chapter,
        "text": entry.text,
        "html": job.presenter.text(entry),
        "fields": entry.fields,
        "backlinks": job.edition.backlinks.get(entry.ref, []),
    } | {key: value for key, value in optional.items() if value}


def _links(entry: Entry) -> dict[str, str]:
    """What each link, embed and picture in its Markdown stands for, by what was typed."""
    return {part.typed: image_url(part.image) if part.image else part.ref for part in mentioned(entry.mentions)}


def _patch(patch: Patch) -> dict[str, Any]:
    return {"target": patch.target, "pack": patch.pack.id, "why": patch.why, "changes": [*map(_change, patch.changes)]}


def _change(change: Change) -> dict[str, Any]:
    old, new = (value.file.name if isinstance(value, Image) else value for value in (change.old, change.new))
    return {"action": change.action, "path": change.path, "old": old, "new": new}
