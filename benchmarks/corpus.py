"""A seeded game of any size: stat blocks of about 100 words with two links, as YAML and as the same text in Markdown.

python -m benchmarks.corpus 3000 FOLDER
"""

import random
import sys
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

PER_FILE = 50
_SYLLABLES = "ar bel cor dra en fir gal hex ion jun kor lum mar nov or pra quin ros sil tor ul vex war xan yor zen"
_COMMON = "the a of to and in its with that it on when each is for as or by from at next turn one can"

SCHEMA = """\
title: Machine
x-plural: Machines
x-columns: [level, hull, role]
required: [level]
properties:
  level: {type: integer, minimum: 1, maximum: 10}
  hull: {type: integer, x-default: 8 * level, x-track: true}
  role: {enum: [scout, striker, support, siege]}
  attacks:
    type: array
    items:
      type: object
      required: [name, damage]
      properties:
        name: {type: string}
        range: {enum: [close, near, far]}
        damage: {type: string, format: dice}
x-checks:
  - id: too-strong
    level: warning
    each: a in attacks
    assert: mean(a.damage) <= 12 + level
    message: "{a.name} is too strong."
"""


class Machine(NamedTuple):
    name: str
    level: int
    role: str
    tag: str
    attacks: list[tuple[str, str, str]]
    words: list[str]  # with {0} and {1} where the links go
    links: tuple[int, int]

    @property
    def slug(self) -> str:
        return self.name.lower().replace(" ", "-")


def machines(count: int, seed: int = 1) -> list[Machine]:
    """Words follow Zipf's law, as in real text. One entry in four has emphasis, and one in three has dice."""
    rng, syllables = random.Random(seed), _SYLLABLES.split()
    rare = sorted({"".join(rng.choices(syllables, k=rng.randint(2, 3))) for _ in range(8000)})
    rng.shuffle(rare)
    vocabulary = [*_COMMON.split(), *rare]
    weights = list(accumulate(1 / rank for rank in range(2, len(vocabulary) + 2)))
    names: dict[str, None] = {}
    while len(names) < count:
        names[" ".join(rng.sample(rare, 2)).title()] = None
    found = []
    for name in names:
        words = rng.choices(vocabulary, cum_weights=weights, k=82)
        for start in range(0, 82, 14):
            words[start] = words[start].title()
            words[start - 1] += "."
        words[20], words[60] = "{0}", "{1}"
        words[33] = f"**{words[33]}**" if rng.random() < 1 / 4 else words[33]
        words[46] = f"{rng.randint(1, 3)}d6" if rng.random() < 1 / 3 else words[46]
        attacks = [
            (
                rng.choice(rare).title(),
                rng.choice(("close", "near", "far")),
                f"{rng.randint(1, 2)}d{rng.choice((4, 6, 8, 10))}",
            )
            for _ in range(2)
        ]
        role, links = rng.choice(("scout", "striker", "support", "siege")), (rng.randrange(count), rng.randrange(count))
        found.append(Machine(name, rng.randint(1, 10), role, rng.choice(rare[:12]), attacks, words, links))
    return found


def as_yaml(machine: Machine, every: list[Machine]) -> str:
    text = " ".join(machine.words).format(*(f"[[{every[i].name}]]" for i in machine.links))
    attacks = "".join(f"      - {{name: {n}, range: {r}, damage: {d}}}\n" for n, r, d in machine.attacks)
    return (
        f"  - name: {machine.name}\n    level: {machine.level}\n    role: {machine.role}\n    tags: [{machine.tag}]\n"
        f"    text: |\n      {text}\n    attacks:\n{attacks}"
    )


def as_markdown(machine: Machine, every: list[Machine], address: str) -> str:
    """`address` makes a link's target from a slug, as in `../{}/`."""
    text = " ".join(machine.words).format(
        *(f"[{every[i].name}]({address.format(every[i].slug)})" for i in machine.links)
    )
    attacks = "".join(f"**{n}** Range {r} Damage {d}\n\n" for n, r, d in machine.attacks)
    stats = f"Level {machine.level} Hull {8 * machine.level} Role {machine.role}"
    return f"---\ntitle: {machine.name}\n---\n\n{machine.tag}\n\n{text}\n\n{stats}\n\n### Attacks\n\n{attacks}"


def write_files(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def write_project(folder: Path, count: int, seed: int = 1, per_file: int = PER_FILE) -> Path:
    """The game is `bench`. It has ten chapters, whatever its size."""
    every = machines(count, seed)
    files = {"content/bench/pack.yaml": "name: Bench\nlicense: CC0-1.0\n", "schemas/bench/machine.yaml": SCHEMA}
    for start in range(0, count, per_file):
        entries = "".join(as_yaml(machine, every) for machine in every[start : start + per_file])
        head = f"chapter: Part {start * 10 // count + 1}\nmachines:\n"
        files[f"content/bench/machines-{start // per_file:04}.yaml"] = head + entries
    return write_files(folder, files)


def edit_one(folder: Path, word: str) -> None:
    """Puts a word at the start of the text of one entry in the middle of the game."""
    paths = sorted((folder / "content/bench").glob("machines-*.yaml"))
    path = paths[len(paths) // 2]
    path.write_text(path.read_text("utf-8").replace("text: |\n      ", f"text: |\n      {word} ", 1), "utf-8")


if __name__ == "__main__":
    write_project(Path(sys.argv[2]), int(sys.argv[1]))
