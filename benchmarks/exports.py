"""What each export, and all five together, add to a site build of 3,000 entries."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import corpus
from benchmarks.timing import HARDPOINT, Contender, medians, print_table

EXPORTS = ("json", "foundry", "roll20", "obsidian", "csv")
ENTRIES, ROUNDS = 3000, 15

# Without one, Foundry would get journals alone.
MAPPING = """\
system: bench
actors:
  - kind: machine
    type: machine
    system: {level: =level, role: =role, hull: {value: =hull, max: =hull}, description: =html.text}
    items:
      - {each: a in attacks, name: =a.name, type: attack, system: {range: =a.range, damage: =a.formula.damage}}
"""


def _fresh(folder: Path, *exports: str) -> Contender:
    command = [HARDPOINT, "build", "--no-cache", "--to", ",".join(("site", *exports))]
    return Contender([command], folder, lambda: shutil.rmtree(folder / "build", ignore_errors=True))


def main() -> None:
    with TemporaryDirectory() as scratch:
        plain, mapped = (corpus.write_project(Path(scratch, name), ENTRIES) for name in ("plain", "mapped"))
        corpus.write_files(mapped, {"schemas/bench/exports/foundry.yaml": MAPPING})
        contenders = {"nothing": _fresh(plain)} | {name: _fresh(plain, name) for name in EXPORTS}
        contenders["all five"] = _fresh(plain, *EXPORTS)
        contenders["all five, with every entry mapped to an actor"] = _fresh(mapped, *EXPORTS)
        times = medians(contenders, ROUNDS)
    rows = ([name, f"{time:.2f}", f"{time / times['nothing'] - 1:+.0%}"] for name, time in times.items())
    print_table([f"The site of {ENTRIES:,} entries, and", "Seconds", "Added"], rows)
