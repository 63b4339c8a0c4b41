"""The only code that writes into the output folder. Files are made aside, and moved in when all are ready."""

import errno
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import fasteners

from hardpoint.diagnostics import Failure
from hardpoint.library import SOURCE_FOLDERS
from hardpoint.model import Project
from hardpoint.outputs.plan import Plan
from hardpoint.publish.moving import check_way, move_in, remove_stale
from hardpoint.publish.record import RECORD, holds_gm_edition, read_record, write_record
from hardpoint.publish.staging import make_files
from hardpoint.reuse import Reuse

_LOCK = ".hardpoint-lock"
_STAGE = ".hardpoint-new"


def check_destination(out: Path, project: Project, gm: bool) -> None:
    sources = [root / name for root in project.roots for name in SOURCE_FOLDERS]
    if any(folder.is_relative_to(out) or out.is_relative_to(folder) for folder in sources):
        raise Failure(f"{out} holds the project's sources, so it cannot be the output folder; choose another --out")
    if out.exists() and not out.is_dir():
        raise Failure(f"{out} is a file, so it cannot be the output folder")
    for folder in (out, *out.parents) if gm else (out,):
        if holds_gm_edition(folder) not in (None, gm):
            has, wanted = ("the players'", "the GM's") if gm else ("the GM's", "the players'")
            raise Failure(f"{folder} holds {has} edition, so {wanted} cannot go there; choose another --out")


def publish(out: Path, plans: dict[str, Plan], gm: bool, reuse: Reuse) -> list[str]:
    """`plans` has a plan for each top folder that is being rebuilt. The other folders stay as they are.

    Returns the paths on which it depends that the output is as this build left it.
    """
    try:
        out.mkdir(parents=True, exist_ok=True)
        with _locked(out), _stage(out) as stage:
            recorded = read_record(out)
            files, changed = make_files(out, stage, plans, reuse)
            kept = {path: hashes for path, hashes in recorded.items() if path.partition("/")[0] not in plans}
            stale = [path for path in recorded if path not in files and path not in kept]
            check_way(out, changed, recorded)
            if changed:
                # Written first, so that a build which is killed while moving files leaves none unaccounted for.
                either = {path: f"{recorded.get(path, '')} {files[path]}".strip() for path in changed}
                write_record(out, stage, gm, recorded | either)
            remove_stale(out, stale, recorded)
            move_in(out, stage, changed)
            write_record(out, stage, gm, kept | files)
            reuse.remember(files, changed)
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
