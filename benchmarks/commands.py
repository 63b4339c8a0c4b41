"""The commands that are used at the table, start-up included."""

import os
import shutil

from benchmarks.timing import HARDPOINT, REPO, Contender, medians, print_table

COMMANDS = ("check", "roll 2d6+1", "roll Loot", "roll Loot --odds", "show Labor Bot")


def _forget() -> None:
    shutil.rmtree(os.environ["HARDPOINT_CACHE"], ignore_errors=True)


def main() -> None:
    contenders = {}
    for words in COMMANDS:
        contenders[f"`{words}`"] = Contender([[HARDPOINT, *words.split()]], REPO, _forget)
        contenders[f"`{words}` again"] = Contender([[HARDPOINT, *words.split()]], REPO)
    times = medians(contenders, 9)
    rows = ([f"`{words}`", *(f"{times[f'`{words}`{end}']:.2f}" for end in ("", " again"))] for words in COMMANDS)
    print_table(["Seconds on the bundled games", "With an empty cache", "Again"], rows)
