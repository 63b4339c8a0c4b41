"""Makes the planned files in a folder aside, leaving out those that are already as they should be."""

import os
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

from hardpoint.cache import checksum
from hardpoint.outputs.plan import Batch, Plan
from hardpoint.publish.record import Hashes, hash_file
from hardpoint.reuse import Reuse
from hardpoint.workers import shared_map

_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


def make_files(out: Path, stage: Path, plans: dict[str, Plan], reuse: Reuse) -> tuple[Hashes, list[str]]:
    """Every file's hash, and the paths that were staged because the output folder lacks them as they should be."""
    files: Hashes = {}
    changed: list[str] = []

    def copy(source: str) -> Path:
        return stage / source if (stage / source).exists() else out / source

    def with_copies(batch: Batch) -> Batch:
        return batch | {path: partial(copy, source) for path, source in copies if source in batch}

    copies = [pair for plan in plans.values() for pair in plan.copies]
    make = partial(_make_batch, str(out), str(stage), {top for top in plans if (out / top).exists()})
    batches = [(batch, reuse.hashes(batch)) for plan in plans.values() for batch in plan.batches]
    results = shared_map(make, [with_copies(batch) for batch, hashes in batches if hashes is None])
    results += [(hashes, []) for _, hashes in batches if hashes is not None]
    for hashes, staged in results:
        files |= hashes
        changed += staged
    return files, changed


def _make_batch(out: str, stage: str, present: set[str], batch: Batch) -> tuple[Hashes, list[str]]:
    hashes, staged, folders = {}, [], set()
    for path, make in batch.items():
        content = make()
        data = content.encode() if isinstance(content, str) else content  # a file may be too large to hold
        hashes[path] = hash_file(data) if isinstance(data, Path) else checksum(data)
        if path.partition("/")[0] in present and _holds(f"{out}/{path}", data, hashes[path]):
            continue
        if (folder := path.rpartition("/")[0]) not in folders:
            os.makedirs(f"{stage}/{folder}", exist_ok=True)
            folders.add(folder)
        if isinstance(data, Path):
            shutil.copyfile(data, f"{stage}/{path}")
        else:
            _write(f"{stage}/{path}", data)
        staged.append(path)
    return hashes, staged


def _write(path: str, data: bytes) -> None:
    """With no file object, whose making adds up over thousands of pages."""
    file = os.open(path, _NEW_FILE, 0o666)
    try:
        while data:
            data = data[os.write(file, data) :]
    finally:
        os.close(file)


def _holds(path: str, data: bytes | Path, wanted: str) -> bool:
    with suppress(OSError):
        if isinstance(data, Path):
            return hash_file(path) == wanted
        with open(path, "rb", buffering=0) as file:
            return file.read() == data
    return False
