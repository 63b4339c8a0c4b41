"""`build --to site` against Hugo + Pagefind and MkDocs Material, on the same text."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import corpus, peers
from benchmarks.timing import HARDPOINT, Contender, medians, memory, print_table, seconds

BUILD = [HARDPOINT, "build", "--to", "site"]
ROUNDS = {300: 21, 3000: 15, 30000: 3}


def fresh(folder: Path) -> Contender:
    return Contender([[*BUILD, "--no-cache"]], folder, lambda: shutil.rmtree(folder / "build", ignore_errors=True))


def _first_builds(scratch: Path) -> Iterator[list[object]]:
    for count, rounds in ROUNDS.items():
        contenders = {
            "Hardpoint": fresh(corpus.write_project(scratch / f"hardpoint-{count}", count)),
            "Hugo + Pagefind": peers.hugo(scratch / f"hugo-{count}", count),
        }
        if count == 300:
            contenders["MkDocs Material"] = peers.mkdocs(scratch / "mkdocs", count)
        peaks = {name: memory(contender).total for name, contender in contenders.items()}
        times = medians(contenders, rounds)
        for name, time in times.items():
            yield [f"{count:,}", name, f"{time:.2f}", f"{time / times['Hardpoint']:.2f}", f"{peaks[name]:.0f}"]


def _rebuilds(scratch: Path) -> Iterator[list[object]]:
    ours, theirs = scratch / "hardpoint-3000", peers.hugo(scratch / "hugo-3000", 3000)
    contenders = {
        "Hardpoint, one edit": Contender([BUILD], ours, lambda: corpus.edit_one(ours, "Edited")),
        "Hardpoint, no change": Contender([BUILD], ours),
        "Hugo + Pagefind, one edit": theirs._replace(prepare=lambda: peers.edit_hugo(theirs.folder)),
    }
    seconds(contenders["Hardpoint, no change"])
    times = medians(contenders, ROUNDS[3000])
    for name, time in times.items():
        yield [name, f"{time:.2f}", f"{times['Hugo + Pagefind, one edit'] / time:.1f}"]


def main() -> None:
    with TemporaryDirectory() as folder:
        header = ["Entries", "First build", "Seconds", "Against Hardpoint", "Peak MB"]
        print_table(header, _first_builds(Path(folder)))
        print_table(["Rebuild at 3,000 entries", "Seconds", "Times as fast as the peer"], _rebuilds(Path(folder)))
