"""The JSON Schema of the JSON output: the bundled frame, with a definition for each kind."""

from typing import Any

import orjson

from hardpoint.load.kinds import CORE
from hardpoint.model import Edition


def published_schema(edition: Edition) -> dict[str, Any]:
    schema: dict[str, Any] = orjson.loads((CORE / "output.json").read_bytes())
    packs = (edition.project.packs[id_] for pack in edition.packs.values() for id_ in (*pack.needs, pack.id))
    kinds = {kind.schema_name: kind for pack in packs for kind in pack.kinds.values()}
    entry = schema["$defs"]["_entry"]
    entry["properties"]["schema"]["enum"] = list(kinds)
    entry["allOf"] = [
        {
            "if": {"properties": {"schema": {"const": name}}},
            "then": {"properties": {"fields": {"$ref": f"#/$defs/{name}"}}},
        }
        for name in kinds
    ]
    schema["$defs"] |= {name: {"type": "object"} | kind.own.schema for name, kind in kinds.items()}
    schema["$defs"]["table"] = {"allOf": [schema["$defs"]["table"], {"$ref": "#/$defs/_rolls"}]}
    return schema
