"""Small projects kept in text files, each with all that Hardpoint says about it. REFRESH=1 rewrites the results.

    ==== the case's name
    ---- content/demo/a.yaml      a file; `-> target` after the path makes it a symlink
    ---- fixed content/demo/a.yaml      the same file put right; with no lines, it is deleted
    ---- result --gm              the messages, then the entries if there is no error

Lines before the first file are a comment. In a file, ⟦U+00A0⟧ is that character, ⟦0xE9⟧ that byte and ⟦ab × 3⟧ ababab.
"""

import json
import os
import re
from pathlib import Path

import pytest

from hardpoint import pipeline, report
from hardpoint.diagnostics import has_errors
from hardpoint.present.presenter import Presenter
from support import Project

REFRESH = bool(os.environ.get("REFRESH"))


def as_bytes(text):
    text = re.sub("⟦([^⟧]+) × ([0-9]+)⟧", lambda found: found[1] * int(found[2]), text)
    text = re.sub("⟦U[+]([0-9A-F]+)⟧", lambda found: chr(int(found[1], 16)), text)
    text = re.sub("⟦0x([0-9A-F]{2})⟧", lambda found: chr(0xDC00 + int(found[1], 16)), text)
    return text.encode(errors="surrogateescape")


class Case:
    def __init__(self, path, text):
        head, *parts = re.split("^---- (.*)\n", text.rstrip("\n") + "\n", flags=re.MULTILINE)
        self.path = path
        self.name, _, self.comment = head.partition("\n")
        self.sections = dict(zip(parts[::2], parts[1::2], strict=True))
        self.heading = next((heading for heading in self.sections if heading.startswith("result")), "result")
        self.files = {name: text for name, text in self.sections.items() if not name.startswith(("fixed ", "result"))}
        self.fixes = {name[6:]: text for name, text in self.sections.items() if name.startswith("fixed ")}

    def project(self, root, fixed=False):
        files = {name.split(" -> ")[0]: (name, text) for name, text in self.files.items()}
        files |= {name: (name, text) for name, text in self.fixes.items() if fixed}
        kept = [(name, text) for name, text in files.values() if text or not (fixed and name in self.fixes)]
        project = Project(root, {name: as_bytes(text) for name, text in kept if " -> " not in name})
        for link, target in (name.split(" -> ") for name, _ in kept if " -> " in name):
            (root / link).symlink_to(target)
        return project

    def check(self, root, fixed=False):
        only = re.search(r"--only (\S+)", self.heading)
        return pipeline.check(self.project(root, fixed).root, "--gm" in self.heading, only and only[1])

    def expect(self, result):
        result = re.sub("^(====|----) ", r" \1 ", result, flags=re.MULTILINE).rstrip("\n") + "\n"
        if REFRESH:
            self.sections[self.heading] = result
            cases = [self if case.name == self.name else case for case in read(self.path)]
            self.path.write_text("\n".join(map(str, cases)), "utf-8")
        assert result == self.sections.get(self.heading)

    def __str__(self):
        return f"==== {self.name}\n{self.comment}" + "".join(f"---- {k}\n{v}" for k, v in self.sections.items())


def read(path):
    return [Case(path, text) for text in re.split("^==== ", path.read_text("utf-8"), flags=re.MULTILINE)[1:]]


def each_case(paths):
    cases = [case for path in sorted(map(Path, paths)) for case in read(path)]
    return pytest.mark.parametrize("case", cases, ids=[f"{case.path.stem}: {case.name}" for case in cases])


def messages(problems):
    return "".join(report.as_text(problem) + "\n" for problem in problems)


def bare_html(html):
    """Without what only serves the look."""
    html = re.sub(r'<div class="embed">.*</div>', "<embed>", html, flags=re.DOTALL)
    return re.sub(r' (?:class|loading)="[^"]*"| href="[^"]*"(?= data-ref)', "", html).replace('"', "'")


def published(edition, problems):
    """What the project's own entries hold, a line each."""
    if has_errors(problems):
        return ""
    presenter, lines = Presenter(edition), []
    for entry in (entry for entry in edition.entries.values() if entry.pack.own):
        html = bare_html(presenter.text(entry))
        plain = f"<p>{entry.text.strip()}</p>"
        patches = [[c.action, c.path, c.old, c.new] for patch in entry.patches for c in patch.changes]
        values = {"name": entry.name, "text": entry.text, "html": html if html != plain else ""}
        values |= {name: getattr(entry, name) for name in ("tags", "aliases", "gm", "note", "secret", "banned")}
        shown = {name: value for name, value in (values | {"patches": patches}).items() if value} | entry.fields
        lines.append(f"{entry.ref} {json.dumps(shown, ensure_ascii=False, default=lambda image: image.name)}\n")
    return "".join(lines)
