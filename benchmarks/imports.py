"""`import` of long sheets and lists, each at two sizes."""

import csv
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import openpyxl

from benchmarks import corpus
from benchmarks.timing import HARDPOINT, Contender, print_table, seconds

SIZES = (1000, 4000)
Rows = list[list[object]]


def _machines(size: int) -> Rows:
    every = corpus.machines(size)
    rows: Rows = [["Name", "Level", "Role", "Tags", "Text", "Attack Name", "Attack Range", "Attack Damage"]]
    for m in every:
        text = " ".join(m.words).format(*(f"[[{every[i].name}]]" for i in m.links))
        rows.append([m.name, m.level, m.role, m.tag, text, *m.attacks[0]])
    return rows


def _csv(rows: Callable[[int], Rows]) -> Callable[[Path, int], None]:
    def write(path: Path, size: int) -> None:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows(size))

    return write


def _workbook(path: Path, size: int) -> None:
    book = openpyxl.Workbook()
    for row in _machines(size):
        book.active.append(row)
    book.save(path)


def _numbered(path: Path, size: int) -> None:
    path.write_text("".join(f"{n}. Result {n}, which deals 1d6.\n" for n in range(1, size + 1)), "utf-8")


def _bad(size: int) -> Rows:
    return [["Name", "Level", "Role", "Text"], *([f"Bot {n}", 11, "scoot", f"See [[Bott {n}]]."] for n in range(size))]


def _items(size: int) -> Rows:
    return [["Name", "Level", "Attack Name", "Attack Damage"], *(["Hydra", 1, f"Head {n}", "1d6"] for n in range(size))]


class Sheet(NamedTuple):
    file: str
    write: Callable[[Path, int], None]
    kind: str = "machine"
    status: int = 0


SHEETS = {
    "Stat blocks in CSV": Sheet("bots.csv", _csv(_machines)),
    "The same in xlsx": Sheet("bots.xlsx", _workbook),
    "A numbered list": Sheet("loot.txt", _numbered, "table"),
    "One entry with an item in each row": Sheet("heads.csv", _csv(_items)),
    "Three faults in each row": Sheet("bad.csv", _csv(_bad), status=1),
}


def _seconds(sheet: Sheet, size: int) -> str:
    with TemporaryDirectory() as scratch:
        folder = corpus.write_project(Path(scratch), 0)
        sheet.write(folder / sheet.file, size)
        command = [HARDPOINT, "import", sheet.file, "--kind", sheet.kind]
        return f"{seconds(Contender([command], folder, status=sheet.status)):.2f}"


def main() -> None:
    rows = ([name, " / ".join(_seconds(sheet, size) for size in SIZES)] for name, sheet in SHEETS.items())
    print_table([f"Seconds at {SIZES[0]:,} / {SIZES[1]:,} rows", "`import`"], rows)
