"""`hardpoint diff`"""

import os
import re
import tempfile
from argparse import Namespace
from itertools import groupby
from pathlib import Path

from hardpoint import pipeline
from hardpoint.commands.console import project_folder
from hardpoint.commands.diff.errata import Erratum, errata
from hardpoint.commands.diff.revisions import extract
from hardpoint.diagnostics import Failure, has_errors
from hardpoint.model import Edition

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&@$]|^[#+=-]")


def run(args: Namespace) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        old = _edition(args.old, Path(scratch).resolve() / "old", args.gm)
        new = _edition(args.new, Path(scratch).resolve() / "new", args.gm)
        found = errata(old, new)
    lines = _markdown(found, new.title) if args.format == "markdown" else _text(found)
    print("\n".join(map(_printable, lines)))
    return 0


def _printable(line: str) -> str:
    return line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line)


def _edition(version: str | None, scratch: Path, gm: bool) -> Edition:
    """Secrets are cut from each version before they are compared, so no difference can show one."""
    # A branch may be named like a folder that is no project, such as docs.
    if version is None or any(os.path.exists(os.path.join(version, name)) for name in ("content", "hardpoint.yaml")):
        root = project_folder(version)
    else:
        root = extract(project_folder(), version, scratch)
    edition, problems = pipeline.compile_project(root, gm)
    if has_errors(problems):
        errors = [problem for problem in problems if problem.severity == "error"]
        raise Failure(f"{version or 'the project'} has errors, so it cannot be compared", errors)
    return edition


def _text(found: list[Erratum]) -> list[str]:
    lines = []
    for section, group in groupby(found, lambda erratum: erratum.section):
        lines += ["", section, *(f"  {erratum.subject}{erratum.detail}" for erratum in group)]
    return lines[1:] or ["No changes."]


def _markdown(found: list[Erratum], title: str) -> list[str]:
    def escaped(text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", text)

    lines = [f"# Errata: {escaped(title)}"]
    for section, group in groupby(found, lambda erratum: erratum.section):
        lines += ["", f"## {section}", "", *(f"- **{escaped(e.subject)}**{escaped(e.detail)}" for e in group)]
    return lines if found else [*lines, "", "No changes."]
