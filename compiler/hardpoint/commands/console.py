"""What the commands share: finding the project, and talking to the terminal."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from hardpoint import report
from hardpoint.diagnostics import Diagnostic, Failure, UsageError


def is_project(folder: Path) -> bool:
    return (folder / "hardpoint.yaml").exists() or any(folder.glob("content/*/pack.y*ml"))


def project_folder(given: str | None = None) -> Path:
    """The folder given, or else the project that the current folder is in, or else the current folder."""
    if given is not None:
        if not os.path.isdir(given):
            raise UsageError(f"{given} is not a folder")
        return Path(given).resolve()
    here = Path.cwd().resolve()
    return here if (here / "content").is_dir() else next(filter(is_project, (here, *here.parents)), here)


def shown_path(path: Path) -> str:
    return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else str(path)


def print_problems(problems: Sequence[Diagnostic], stream: TextIO | None = None) -> None:
    for problem in problems:
        print(report.as_text(problem), end="\n\n", file=stream or sys.stderr)


def print_failure(failure: Failure) -> None:
    print_problems(failure.problems)
    print(f"error: {failure}", file=sys.stderr)


def print_progress(what: str, done: int, total: int) -> None:
    """One line that is rewritten on a terminal, and a line for each quarter in a log."""
    if sys.stderr.isatty():
        print(f"\r{what}: {done} of {total}\x1b[K" if done < total else "\r\x1b[K", end="", file=sys.stderr, flush=True)
    elif total >= 8 and done % (total // 4) == 0:
        print(f"{what}: {done} of {total}", file=sys.stderr, flush=True)
