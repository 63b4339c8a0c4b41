"""Takes a project out of a git revision.

Only git's plumbing runs, which hands over stored bytes: no checkout, so no hook or filter of the repository's.
"""

import os
import posixpath
import subprocess
from pathlib import Path
from typing import NamedTuple

import orjson

from hardpoint import limits
from hardpoint.diagnostics import Failure, UsageError
from hardpoint.language.names import key_form, quoted
from hardpoint.library import SOURCE_FOLDERS
from hardpoint.load import files
from hardpoint.load.yaml import read_yaml

# A partial clone would fetch what it lacks, with whatever command its settings name.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none", "GIT_TERMINAL_PROMPT": "0"}


class Blob(NamedTuple):
    path: str  # from the top of the repository
    id: str
    size: int
    is_link: bool


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    command = ["git", "--no-pager", "-c", "core.fsmonitor=false", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, input=given, capture_output=True, env=os.environ | _OFFLINE, check=False)
    except FileNotFoundError:
        raise UsageError("to compare revisions, install git; or give two folders") from None
    return None if done.returncode else done.stdout


def _tree(root: Path, revision: str) -> str:
    """The revision reaches git on its standard input, so it can never be an option."""
    if _git(root, "rev-parse", "--git-dir") is None:
        raise UsageError(f"{quoted(revision)} is not a project folder, and this project is not in a git repository")
    asked = os.fsencode(revision) + b"^{tree}\n"
    answer = (revision.isprintable() and _git(root, "cat-file", "--batch-check", given=asked)) or b""
    if answer.split()[1:2] != [b"tree"] or not answer.split()[-1].isdigit():
        hint = "give two versions as OLD NEW" if ".." in revision else "`git log --oneline` lists them"
        raise UsageError(f"{quoted(revision)} is neither a project folder nor a git revision; {hint}")
    return answer.split()[0].decode()


def _blobs(root: Path, tree: str) -> list[Blob]:
    listed = _git(root, "ls-tree", "-r", "-z", "--long", "--full-tree", tree) or b""
    found = []
    for record in filter(None, listed.split(b"\0")):
        facts, _, path = record.partition(b"\t")
        mode, kind, id_, size = facts.decode().split()
        if kind == "blob":
            found.append(Blob(os.fsdecode(path), id_, int(size) if size.isdigit() else 0, mode == "120000"))
    return found


def extract(root: Path, revision: str, into: Path) -> Path:
    """The project at `root` as it was then. Its libraries are too, if they are in the same repository."""
    blobs = _blobs(root, _tree(root, revision))
    prefix = os.fsdecode(_git(root, "rev-parse", "--show-prefix") or b"").rstrip("\n")
    if not _write(root, blobs, prefix, into):
        raise Failure(f"at {quoted(revision)}, git has no files of this project")
    project = into / prefix
    for path in files.named(project, "hardpoint")[:1]:
        settings = read_yaml(path, project, project).tree
        for key in (k for k in settings if key_form(k) == "libraries") if isinstance(settings, dict) else ():
            names = settings[key] if isinstance(settings[key], list) else [settings[key]]
            settings[key] = [_library(root, blobs, prefix, name, into) for name in names if isinstance(name, str)]
            path.write_bytes(orjson.dumps(settings, option=orjson.OPT_INDENT_2))
    return project


def _library(root: Path, blobs: list[Blob], prefix: str, name: str, into: Path) -> str:
    name = name.replace("\\", "/")
    inside = posixpath.normpath(posixpath.join(prefix, name)) + "/"
    return name if _write(root, blobs, inside.removeprefix("./"), into) else str(root / name)


def _write(root: Path, blobs: list[Blob], prefix: str, into: Path) -> bool:
    """Whether the revision has a project in that folder."""
    starts = (*(f"{prefix}{folder}/" for folder in SOURCE_FOLDERS), f"{prefix}hardpoint.y")
    wanted = sorted((blob for blob in blobs if blob.path.startswith(starts)), key=lambda blob: blob.is_link)
    if sum(blob.size for blob in wanted) > limits.REVISION_BYTES:
        raise Failure(f"a revision may have {limits.REVISION_BYTES >> 20} MB of content; compare two folders instead")
    stored = _git(root, "cat-file", "--batch", given="".join(f"{blob.id}\n" for blob in wanted).encode()) or b""
    position = 0
    for blob in wanted:
        head, path = f"{blob.id} blob {blob.size}\n".encode(), into / blob.path
        if not stored.startswith(head, position):
            raise Failure(f"git does not have the contents of {blob.path}; fetch them first")
        data = stored[position + len(head) : position + len(head) + blob.size]
        position += len(head) + blob.size + 1
        if files.is_inside(path, into) and not os.path.lexists(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if blob.is_link:
                path.symlink_to(os.fsdecode(data))
            else:
                path.write_bytes(data)
    return bool(wanted)
