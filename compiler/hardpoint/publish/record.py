"""The list of the files that builds wrote, with their hashes.

It may have come with a stranger's project, so none of its paths may lead out of the output folder.
"""

import os
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path
from typing import Any

import orjson
from xxhash import xxh3_128

from hardpoint.language.scanning import has_any

RECORD = ".hardpoint-build.json"

Hashes = dict[str, str]  # by path; while a file is being replaced, its old and new hash with a space between


def _stored(out: Path) -> dict[str, Any]:
    """A damaged record is an empty one."""
    with suppress(OSError, ValueError):
        if (out / RECORD).is_file() and isinstance(record := orjson.loads((out / RECORD).read_bytes()), dict):
            return record
    return {}


def holds_gm_edition(out: Path) -> bool | None:
    """None for a folder that holds neither."""
    return {"gm": True, "players": False}.get(str(_stored(out).get("edition")))


def read_record(out: Path) -> Hashes:
    with suppress(LookupError, AttributeError):
        return {path: hashes for path, hashes in _stored(out)["files"].items() if _is_inside(path) and hashes.strip()}
    return {}


def _is_inside(path: str) -> bool:
    return "/" in path and path[0] not in "/." and "/../" not in path and not has_any(path, "\\:\0")


def write_record(out: Path, stage: Path, gm: bool, files: Hashes) -> None:
    record = {"edition": "gm" if gm else "players", "files": files}
    (stage / RECORD).write_bytes(orjson.dumps(record, option=orjson.OPT_SORT_KEYS))
    os.replace(stage / RECORD, out / RECORD)


def hash_file(path: str | Path) -> str:
    """The `checksum` of its bytes."""
    with open(path, "rb") as file:
        return file_digest(file, xxh3_128).hexdigest()
