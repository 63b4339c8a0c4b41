"""Parses the content files: on every core, and only those whose text is not as in the last run."""

import json
from pathlib import Path
from typing import Any

import orjson

from hardpoint.cache import digest, is_worth_storing
from hardpoint.inputs import tool_stamp
from hardpoint.load.events import Quoted
from hardpoint.load.memory import Memory
from hardpoint.load.source import Source
from hardpoint.load.yaml import Document, open_yaml, parse_yaml
from hardpoint.model import Pack
from hardpoint.workers import shared_map

_WORTH_SHARING = 100_000  # characters that take longer to parse than a process does to start
_QUOTED = "\0"  # no key that was read without a problem holds it


def read_all(paths: list[tuple[Path, Pack]], project: Path, memory: Memory) -> list[Document]:
    opened = [open_yaml(path, project, pack.folder) for path, pack in paths]
    key = digest("trees", tool_stamp(), str(project)) if memory.cache.is_on else ""
    lines = {line[:32].decode(): line for line in (memory.cache.get(key) or b"").split(b"\n") if line}
    sources = [source for source in opened if isinstance(source, Source)]
    new = [source for source in sources if not lines or source.stamp not in lines]
    if sum(len(source.text) for source in new) < _WORTH_SHARING:
        parsed = dict(zip(new, map(parse_yaml, new), strict=True))
    else:
        parsed = dict(zip(new, shared_map(parse_yaml, new, memory.do_chore), strict=True))
    good = [document for document in parsed.values() if memory.cache.is_on and _is_as_typed(document)]
    if is_worth_storing(sum(len(document.source.text) for document in good), sum(map(len, lines.values()))):
        lines |= {document.source.stamp: _line(document) for document in good}
        memory.cache.put(key, b"\n".join([lines[source.stamp] for source in sources if source.stamp in lines]))
    return [parsed.get(s) or _document(s, lines[s.stamp]) if isinstance(s, Source) else s for s in opened]


def _is_as_typed(document: Document) -> bool:
    return not document.problems and document.source.text == document.source.typed


def _line(document: Document) -> bytes:
    data = [document.source.pure, document.tree]
    as_json = orjson.dumps(data, lambda text: {_QUOTED: str(text)}, orjson.OPT_PASSTHROUGH_SUBCLASS)
    return document.source.stamp.encode() + as_json


def _document(source: Source, line: bytes) -> Document:
    has_quoted = orjson.dumps(_QUOTED) in line
    source.pure, tree = json.loads(line[32:], object_hook=_requoted) if has_quoted else orjson.loads(line[32:])
    source.readable = True
    return Document(source, tree, [])


def _requoted(mapping: dict[str, Any]) -> Any:
    return Quoted(mapping[_QUOTED]) if _QUOTED in mapping else mapping
