"""The commands that are used at the table, start-up included."""

from benchmarks.timing import HARDPOINT, REPO, Contender, medians, print_table

COMMANDS = ("check", "roll 2d6+1", "roll Loot", "roll Loot --odds", "show Labor Bot")


def main() -> None:
    times = medians({words: Contender([[HARDPOINT, *words.split()]], REPO) for words in COMMANDS}, 9)
    print_table(["On the bundled games", "Seconds"], ([f"`{words}`", f"{time:.2f}"] for words, time in times.items()))
