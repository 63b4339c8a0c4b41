"""Commands and outputs on projects of unusual shape, each at two sizes, to show whether time grows with the job."""

import re
import shutil
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

from benchmarks import corpus, imports
from benchmarks.timing import HARDPOINT, Contender, print_table, seconds
from hardpoint.language.names import slug

SIZES = (1000, 4000)
PRINTED_SIZES = (100, 400)
EXPORTS = "json,foundry,roll20,obsidian,csv"
urlopen = build_opener(ProxyHandler({})).open


def _pack(folder: Path, head: str, lines: Iterator[str]) -> None:
    corpus.write_files(
        folder, {"content/bench/pack.yaml": "name: Bench\n", "content/bench/all.yaml": head + "".join(lines)}
    )


def _long_tables(folder: Path, size: int) -> None:
    def table(n: int) -> str:
        rows = "".join(f"      - Result {n}.{face}, which deals 1d6 and *lingers*.\n" for face in range(100))
        return f"  - name: Table {n}\n    roll: d100\n    rows:\n{rows}"

    _pack(folder, "tables:\n", map(table, range(size // 10)))


def _long_prose(folder: Path, size: int) -> None:
    paragraphs = [" ".join(m.words).format("[[Essay 0]]", "that") for m in corpus.machines(size)]
    essays = ("".join(f"      {paragraph}\n\n" for paragraph in paragraphs[n::5]) for n in range(5))
    _pack(folder, "rules:\n", (f"  - name: Essay {n}\n    text: |\n{essay}" for n, essay in enumerate(essays)))


def _rules(line: Callable[[int], str]) -> Callable[[Path, int], None]:
    return lambda folder, size: _pack(
        folder, "rules:\n  - {name: Rule 0, text: The first.}\n", map(line, range(1, size))
    )


class Shape(NamedTuple):
    write: Callable[[Path, int], object]
    kind: str = "rule"
    entry: str = "Rule 0"  # the one that is shown
    status: int = 0


_MACHINE = ("machine", corpus.machines(1)[0].name)
SHAPES = {
    "Files of 50 entries": Shape(corpus.write_project, *_MACHINE),
    "One huge file": Shape(lambda folder, size: corpus.write_project(folder, size, per_file=size), *_MACHINE),
    "A file for each entry": Shape(partial(corpus.write_project, per_file=1), *_MACHINE),
    "d100 tables (a tenth as many)": Shape(_long_tables, "table", "Table 0"),
    "Five essays of that many paragraphs": Shape(_long_prose, "rule", "Essay 0"),
    "One `extends` chain": Shape(_rules(lambda n: f"  - {{name: Rule {n}, extends: Rule {n - 1}}}\n")),
    "All link to one entry": Shape(_rules(lambda n: f"  - {{name: Rule {n}, text: 'See [[Rule 0]].'}}\n")),
    "All have a broken link": Shape(_rules(lambda n: f"  - {{name: Rule {n}, text: 'See [[Rool {n}]].'}}\n"), status=1),
}
# The handbook is the same however its entries are filed.
PRINTED = {name: shape for name, shape in SHAPES.items() if "file" not in name and not shape.status}

Measure = Callable[[Shape, Path], float | None]


def _command(words: str, shape: Shape, folder: Path) -> float:
    taken = seconds(Contender([[HARDPOINT, *words.format(shape.entry).split()]], folder, status=shape.status))
    shutil.rmtree(folder / "build", ignore_errors=True)
    return taken


def _reword(file: Path, count: int = 0) -> None:
    file.write_text(re.sub(r"\b(a|See|first|deals)\b", r"\1 new", file.read_text("utf-8"), count=count), "utf-8")


def _diff(shape: Shape, folder: Path) -> float:
    """Nearly every entry, row and paragraph has changed."""
    for file in shutil.copytree(folder, folder / "old").glob("content/*/*.yaml"):
        _reword(file)
    return _command("diff old", shape, folder)


def _serve(shape: Shape, folder: Path) -> float:
    """From a save until the entry's page has been read again, or the problems are known."""
    command = [HARDPOINT, "serve", "--port", "0"]
    with ExitStack() as stack:
        server = stack.enter_context(Popen(command, cwd=folder, stdout=PIPE, stderr=DEVNULL, text=True))
        stack.callback(server.terminate)
        address = re.findall(r"http\S+", server.stdout.readline())[0]
        news = stack.enter_context(urlopen(f"{address}.hardpoint/news"))
        states, times = (line for line in news if line.startswith(b"data:")), []
        next(states)
        for _ in range(3):
            start = time.perf_counter()
            _reword(min(folder.glob("content/bench/*.yaml")), 1)
            next(states)
            if not shape.status:
                urlopen(f"{address}bench/{shape.kind}/{slug(shape.entry)}.html").read()
            times.append(time.perf_counter() - start)
    return statistics.median(times)


MEASURES: dict[str, Measure] = {
    "`check`": partial(_command, "check"),
    "Site": partial(_command, "build --no-cache --to site"),
    "Exports": partial(_command, f"build --no-cache --to {EXPORTS}"),
    "`show`": partial(_command, "show {}"),
    "`roll`": lambda shape, folder: _command("roll {}", shape, folder) if shape.kind == "table" else None,
    "`diff`": _diff,
    "`new`": lambda shape, folder: _command(f"new {shape.kind} Fresh", shape._replace(status=0), folder),
    "`serve`": _serve,
}


def _row(shape: Shape, sizes: tuple[int, int], measures: dict[str, Measure]) -> list[str]:
    columns = []
    for size in sizes:
        with TemporaryDirectory() as folder:
            shape.write(Path(folder), size)
            columns.append([measure(shape, Path(folder)) for measure in measures.values()])
    return [f"{small:.2f} / {large:.2f}" if small else "" for small, large in zip(*columns, strict=True)]


def _table(shapes: dict[str, Shape], sizes: tuple[int, int], measures: dict[str, Measure]) -> None:
    header = [f"Seconds at {sizes[0]:,} / {sizes[1]:,} entries", *measures]
    print_table(header, ([name, *_row(shape, sizes, measures)] for name, shape in shapes.items()))


def main() -> None:
    _table(SHAPES, SIZES, MEASURES)
    _table(PRINTED, PRINTED_SIZES, {"The handbook": partial(_command, "build --no-cache --to pdf")})
    imports.main()
