"""The list of the files that builds wrote, with their hashes.

It may have come with a stranger's project, so none of its paths may lead out of the output folder.
"""

import os
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path

import orjson

RECORD = ".hardpoint-build.json"

Hashes = dict[str, str]  # by path; while a file is being replaced, its old and new hash with a space between


def read_record(out: Path) -> tuple[bool | None, Hashes]:
    """Whether it is the GM's edition, and its files. A damaged record is an empty one."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        if (out / RECORD).is_file():
            record = orjson.loads((out / RECORD).read_bytes())
            files = {path: hashes for path, hashes in record["files"].items() if _is_inside(path) and hashes.strip()}
            return record["edition"] == "gm", files
    return None, {}


def _is_inside(path: str) -> bool:
    return "/" in path and path[0] not in "/." and not any(bad in path for bad in ("/../", "\\", ":", "\0"))


def write_record(out: Path, stage: Path, gm: bool, files: Hashes) -> None:
    record = {"edition": "gm" if gm else "players", "files": files}
    (stage / RECORD).write_bytes(orjson.dumps(record, option=orjson.OPT_SORT_KEYS))
    os.replace(stage / RECORD, out / RECORD)


def hash_bytes(data: bytes) -> str:
    return sha256(data).hexdigest()[:24]


def hash_file(path: str | Path) -> str:
    with open(path, "rb") as file:
        return file_digest(file, sha256).hexdigest()[:24]
