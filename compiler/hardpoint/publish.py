"""The only code that writes into the output folder.

Files are made aside and moved into place when all of them are ready. A record lists what builds wrote, with hashes.
The record may have come with a stranger's project, so a file is removed only if it is what the record says it is.
"""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import file_digest, sha256
from pathlib import Path

import fasteners
import orjson

from hardpoint.diagnostics import Failure
from hardpoint.inputs import SOURCE_FOLDERS
from hardpoint.model import Project
from hardpoint.outputs.plan import Batch, Plan
from hardpoint.reuse import Reuse
from hardpoint.workers import shared_map

RECORD = ".hardpoint-build.json"
_BUFFER = 4096  # naming a size spares each file a question to the system
_LOCK = ".hardpoint-lock"
_STAGE = ".hardpoint-new"

Hashes = dict[str, str]


def check_destination(out: Path, project: Project, gm: bool) -> None:
    sources = [root / name for root in project.roots for name in SOURCE_FOLDERS]
    if any(folder.is_relative_to(out) or out.is_relative_to(folder) for folder in sources):
        raise Failure(f"{out} holds the project's sources, so it cannot be the output folder; choose another --out")
    if out.exists() and not out.is_dir():
        raise Failure(f"{out} is a file, so it cannot be the output folder")
    for folder in (out, *out.parents) if gm else (out,):
        if _read_record(folder)[0] not in (None, gm):
            has, wanted = ("the players'", "the GM's") if gm else ("the GM's", "the players'")
            raise Failure(f"{folder} holds {has} edition, so {wanted} cannot go there; choose another --out")


def publish(out: Path, plans: dict[str, Plan], gm: bool, reuse: Reuse) -> list[str]:
    """`plans` has a plan for each top folder that is being rebuilt. The other folders stay as they are.

    Returns the paths on which it depends that the output is as this build left it.
    """
    try:
        out.mkdir(parents=True, exist_ok=True)
        with _locked(out), _stage(out) as stage:
            recorded = _read_record(out)[1]
            files, changed = _make(out, stage, plans, reuse)
            kept = {path: hashes for path, hashes in recorded.items() if path.partition("/")[0] not in plans}
            stale = [path for path in recorded if path not in files and path not in kept]
            _check_way(out, changed, recorded)
            if changed:
                # Written first, so that a build which is killed while moving files leaves none unaccounted for.
                _write_record(
                    out, stage, gm, recorded | {p: f"{recorded.get(p, '')} {files[p]}".strip() for p in changed}
                )
            _remove(out, stale, recorded)
            _move(out, stage, changed)
            _write_record(out, stage, gm, kept | files)
            reuse.remember(files)
    except OSError as problem:
        raise Failure(_explain(problem, out)) from None
    return [*files, RECORD, _STAGE]


def _explain(problem: OSError, out: Path) -> str:
    if problem.errno in (errno.ENOSPC, errno.EDQUOT):
        return f"the disk that holds {out} is full; free some space and build again"
    name = problem.filename2 or problem.filename or out
    advice = "; if it is open in another program, close it and build again" * isinstance(problem, PermissionError)
    return f"cannot write {name}: {problem.strerror or problem}{advice}"


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    """A second build into the same folder waits for the first."""
    if (out / _LOCK).is_symlink():
        (out / _LOCK).unlink()
    with fasteners.InterProcessLock(out / _LOCK):
        yield


@contextmanager
def _stage(out: Path) -> Iterator[Path]:
    stage = out / _STAGE
    if stage.is_symlink():
        stage.unlink()
    shutil.rmtree(stage, ignore_errors=True)
    stage.mkdir()
    try:
        yield stage
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _read_record(out: Path) -> tuple[bool | None, Hashes]:
    """Whether it is the GM's edition, and its files. A damaged record is an empty one."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        if (out / RECORD).is_file():
            record = orjson.loads((out / RECORD).read_bytes())
            files = {path: hashes for path, hashes in record["files"].items() if _is_inside(path) and hashes.strip()}
            return record["edition"] == "gm", files
    return None, {}


def _is_inside(path: str) -> bool:
    return "/" in path and path[0] not in "/." and not any(bad in path for bad in ("/../", "\\", ":", "\0"))


def _write_record(out: Path, stage: Path, gm: bool, files: Hashes) -> None:
    record = {"edition": "gm" if gm else "players", "files": files}
    (stage / RECORD).write_bytes(orjson.dumps(record, option=orjson.OPT_SORT_KEYS))
    os.replace(stage / RECORD, out / RECORD)


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()[:24]


def _read(path: str | Path) -> bytes | None:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return None


def _hash_file(path: str | Path) -> str:
    with open(path, "rb") as file:
        return file_digest(file, sha256).hexdigest()[:24]


def _holds(path: str, data: bytes | Path, wanted: str) -> bool:
    with suppress(OSError):
        return _hash_file(path) == wanted if isinstance(data, Path) else _read(path) == data
    return False


def _make(out: Path, stage: Path, plans: dict[str, Plan], reuse: Reuse) -> tuple[Hashes, list[str]]:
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
        hashes[path] = _hash_file(data) if isinstance(data, Path) else _hash(data)
        if path.partition("/")[0] in present and _holds(f"{out}/{path}", data, hashes[path]):
            continue
        if (folder := path.rpartition("/")[0]) not in folders:
            os.makedirs(f"{stage}/{folder}", exist_ok=True)
            folders.add(folder)
        with open(f"{stage}/{path}", "xb", _BUFFER) as file:
            if isinstance(data, Path):
                with data.open("rb") as source:
                    shutil.copyfileobj(source, file)
            else:
                file.write(data)
        staged.append(path)
    return hashes, staged


def _is_ours(path: Path, hashes: str) -> bool:
    data = None if path.is_symlink() or not path.is_file() else _read(path)
    return data is not None and _hash(data) in hashes.split()


def _is_linked(out: Path, folder: str) -> bool:
    return os.path.realpath(out / folder) != str(out / folder)


def _check_way(out: Path, changed: list[str], recorded: Hashes) -> None:
    """Finds what would stop a file from being moved into place, before any is."""
    folders = {folder: (out / folder).exists() for folder in {path.rpartition("/")[0] for path in changed}}
    for folder in folders:
        if _is_linked(out, folder):
            raise Failure(f"{out / folder} is a link to somewhere else, so nothing is written there; remove it")
        if blocker := next((p for p in (out / folder, *(out / folder).parents) if p.is_file()), None):
            raise Failure(f"{blocker} is a file, where the build needs a folder; move it away")
    for path in (path for path in changed if folders[path.rpartition("/")[0]] and os.path.lexists(out / path)):
        if (out / path).is_dir() or (path not in recorded and path.casefold() not in _folded(recorded)):
            raise Failure(f"{out / path} was not written by a build, and would be replaced; move it away")
        if path.endswith((".pdf", ".zip", ".csv")) and not (out / path).is_symlink():
            os.close(os.open(out / path, os.O_WRONLY))  # viewers and spreadsheets lock these


def _folded(recorded: Hashes) -> set[str]:
    """On some disks a page whose name only changed its case is the same file."""
    return {path.casefold() for path in recorded}


def _remove(out: Path, stale: list[str], recorded: Hashes) -> None:
    for path in stale:
        if not _is_linked(out, path.rpartition("/")[0]) and _is_ours(out / path, recorded[path]):
            (out / path).unlink()
            with suppress(OSError):
                os.removedirs((out / path).parent)


def _move(out: Path, stage: Path, changed: list[str]) -> None:
    """A folder that is new moves whole."""
    moved: set[str] = set()
    for path in changed:
        folder = path.rpartition("/")[0]
        if folder in moved:
            continue
        steps = path.split("/")
        prefixes = ["/".join(steps[:length]) for length in range(1, len(steps) + 1)]
        if not moved.intersection(prefixes):
            new = next((prefix for prefix in prefixes if not os.path.exists(f"{out}/{prefix}")), path)
            os.replace(f"{stage}/{new}", f"{out}/{new}")
            moved.add(new)
            if new == path:
                continue
        moved.add(folder)
