"""Runs the real command line on small projects."""

import io
import json
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from hardpoint import cli

REPO = Path(__file__).resolve().parents[1]
DEMO_PACK = "name: Demo\nlicense: CC0-1.0\n"


class Result(NamedTuple):
    status: int
    out: str
    err: str


def hardpoint(folder, *args):
    out, err = io.StringIO(), io.StringIO()
    with chdir(folder), redirect_stdout(out), redirect_stderr(err):
        try:
            status = cli.run([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
    return Result(status, out.getvalue(), err.getvalue())


def read_entries(out):
    """The entries of a JSON output, by ref."""
    packs = json.loads((out / "json/index.json").read_bytes())["packs"]
    return {e["ref"]: e for pack in packs for e in json.loads((out / "json" / pack["file"]).read_bytes())["entries"]}


def fields_of(entries, prefix):
    """The fields of the entries under `pack/kind`, by name."""
    return {entry["name"]: entry["fields"] for ref, entry in entries.items() if ref.startswith(f"{prefix}/")}


def marked(text):
    """The line and code of each problem that YAML text expects with a `# <- code` comment."""
    lines = enumerate(text.splitlines(), 1)
    return sorted((number, code) for number, line in lines for code in line.partition("# <- ")[2].split())


def read_tree(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Project:
    """A project folder. Unless it is given a pack.yaml, it has the pack `demo`."""

    def __init__(self, root, files, requires=None):
        self.root = root
        if not any(name.endswith("/pack.yaml") for name in files):
            self.write({"content/demo/pack.yaml": DEMO_PACK + (f"requires: [{requires}]\n" if requires else "")})
        self.write(files)

    def write(self, files):
        for name, content in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(content if isinstance(content, bytes) else content.encode())

    def run(self, *args):
        return hardpoint(self.root, *args)

    def problems(self):
        """What `check --format json` prints."""
        return json.loads(self.run("check", "--format", "json").out)

    def codes(self):
        return [problem["code"] for problem in self.problems()]

    def flagged(self):
        """The line and code of each problem, to compare with `marked`."""
        return sorted((problem["line"], problem["code"]) for problem in self.problems())

    def build(self, to="json", *args):
        """Builds, which must succeed, and returns the output folder."""
        result = self.run("build", "--to", to, *args)
        assert result.status == 0, result.err
        return self.root / ("build-gm" if "--gm" in args else "build")

    def entries(self, *args):
        return read_entries(self.build("json", *args))
