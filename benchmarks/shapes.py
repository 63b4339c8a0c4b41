"""Commands and outputs on projects of unusual shape, each at two sizes, to show whether time grows with the job."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import corpus
from benchmarks.timing import HARDPOINT, Contender, print_table, seconds

SIZES = (1000, 4000)
EXPORTS = "json,foundry,roll20,obsidian,csv"


def _pack(folder: Path, head: str, lines: Iterator[str]) -> None:
    corpus.write_files(
        folder, {"content/bench/pack.yaml": "name: Bench\n", "content/bench/all.yaml": head + "".join(lines)}
    )


def _long_tables(folder: Path, size: int) -> None:
    rows = "".join(f"      - Result {face}, which deals 1d6 and *lingers*.\n" for face in range(100))
    _pack(folder, "tables:\n", (f"  - name: Table {n}\n    roll: d100\n    rows:\n{rows}" for n in range(size // 10)))


def _long_prose(folder: Path, size: int) -> None:
    paragraphs = [" ".join(m.words).format("[[Essay 0]]", "that") for m in corpus.machines(size)]
    essays = ("".join(f"      {paragraph}\n\n" for paragraph in paragraphs[n::5]) for n in range(5))
    _pack(folder, "rules:\n", (f"  - name: Essay {n}\n    text: |\n{essay}" for n, essay in enumerate(essays)))


def _rules(line: Callable[[int], str]) -> Callable[[Path, int], None]:
    return lambda folder, size: _pack(
        folder, "rules:\n  - {name: Rule 0, text: The first.}\n", map(line, range(1, size))
    )


SHAPES: dict[str, Callable[[Path, int], object]] = {
    "Files of 50 entries": corpus.write_project,
    "One huge file": lambda folder, size: corpus.write_project(folder, size, per_file=size),
    "A file for each entry": lambda folder, size: corpus.write_project(folder, size, per_file=1),
    "d100 tables (a tenth as many)": _long_tables,
    "Five essays of that many paragraphs": _long_prose,
    "One `extends` chain": _rules(lambda n: f"  - {{name: Rule {n}, extends: Rule {n - 1}}}\n"),
    "All link to one entry": _rules(lambda n: f"  - {{name: Rule {n}, text: 'See [[Rule 0]].'}}\n"),
    "All have a broken link": _rules(lambda n: f"  - {{name: Rule {n}, text: 'See [[Rool {n}]].'}}\n"),
}


def _row(name: str, scratch: Path) -> list[str]:
    columns: dict[str, list[str]] = {}
    for size in SIZES:
        folder = scratch / f"{len(list(scratch.iterdir()))}"
        SHAPES[name](folder, size)
        for command in ("check", "build --no-cache --to site", f"build --no-cache --to {EXPORTS}"):
            time = seconds(Contender([[HARDPOINT, *command.split()]], folder, status=int("broken" in name)))
            columns.setdefault(command, []).append(f"{time:.2f}")
            shutil.rmtree(folder / "build", ignore_errors=True)
    return [name, *(" / ".join(times) for times in columns.values())]


def main() -> None:
    with TemporaryDirectory() as folder:
        header = [f"Seconds at {SIZES[0]:,} / {SIZES[1]:,} entries", "`check`", "Site", "Exports"]
        print_table(header, (_row(name, Path(folder)) for name in SHAPES))
