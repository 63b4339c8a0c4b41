"""Looks for input that gives a traceback or a hang: python tests/fuzz [parsers|cases|games] [--rounds N] [--seed N]

Round N of a target is the same on every run, so a fault can be had again with --seed N --rounds 1.
"""

import argparse
import os
import random
import shutil
import signal
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from mutations import PIECES, SIGNS, mutated

import transcripts
from hardpoint import pipeline, report
from hardpoint.cache import Cache
from hardpoint.diagnostics import Failure, has_errors
from hardpoint.language import links, names, pipes
from hardpoint.language.dice import DiceError, parse_dice
from hardpoint.language.formula import Formula, FormulaError, as_text
from hardpoint.language.numbers import parse_number
from hardpoint.language.ranges import RangeError, parse_ranges
from hardpoint.load.memory import Memory
from hardpoint.present import markdown
from support import REPO

SECONDS = 10  # of processor time for one round
NOTATION = [*"0123456789ddkhlx", "00", "66", "100", " or ", " to ", "less", *SIGNS, *PIECES]
ATOMS = ["0", "1", "-2", "1.5", "99", "None", "True", "'2d6'", "'a'", "''", "[]", "[1, None]", "{'a': 1}", "x"]
FORMS = [
    *(f"(? {sign} ?)" for sign in ("+", "-", "*", "/", "//", "%", "**", "<", "==", "in", "and", "or")),
    *(
        f"{name}(?)"
        for name in [
            "min",
            "sum",
            "len",
            "all",
            "abs",
            "ceil",
            "round",
            "mean",
            "range",
            "join",
            "unique",
            "sorted",
            "upper",
            "number",
        ]
    ),
    *("max(?, ?)", "round(?, ?)", "count(?, ?)", "range(?, ?)", "join(?, ?)", "[?, ?]", "{?: ?}", "(?)[?]"),
    *("(?)[?:?:?]", "(?).a", "(not ?)", "(? if ? else ?)", "[? for x in ? if ?]"),
]


def formula(rng, depth):
    if depth == 0 or rng.random() < 0.2:
        return rng.choice(ATOMS)
    first, *rest = rng.choice(FORMS).split("?")
    return first + "".join(formula(rng, depth - 1) + piece for piece in rest)


def parsers(rng, _folder):
    text, source = "".join(rng.choices(NOTATION, k=rng.randint(1, 12))), formula(rng, 4)
    if rng.random() < 0.01:  # work that grows faster than its input shows as a hang
        text = text[:3] * 15_000 + text
    with suppress(DiceError):
        parse_dice(text).odds()
    with suppress(RangeError):
        parse_ranges(text, 100)
    for candidate in (source, mutated(rng, source), text):
        with suppress(FormulaError):
            as_text(Formula(candidate).evaluate(None))
        with suppress(FormulaError):
            Formula(f"{{{candidate}:+}}", message=True).evaluate(None)
    for read in (parse_number, names.slug, names.fold, links.scan):
        read(text)
    list(pipes.overfull_rows(text))
    markdown.render([text], str)


def fields_of(edition):
    return [(entry.name, entry.text, entry.fields) for entry in edition.entries.values()]


def compile_and_publish(rng, root, memory=None):
    edition, problems = pipeline.check(root, gm=rng.random() < 0.3, memory=memory)
    if memory and rng.random() < 0.5:
        fresh = pipeline.check(root, edition.gm)
        assert (problems, fields_of(edition)) == (fresh.problems, fields_of(fresh.edition)), "the cache is stale"
    for problem in problems:
        report.as_text(problem).encode()
    if not has_errors(problems):
        with suppress(Failure):
            job = pipeline.start_job(edition)
            for entry in edition.entries.values():
                job.presenter.fragment(entry).encode()
            pipeline.build(edition, ["json"], root / "build", Cache(enabled=False), lambda *_: None)
        shutil.rmtree(root / "build", ignore_errors=True)


CASES = [case for path in sorted(REPO.glob("tests/*/cases/*.txt")) for case in transcripts.read(path)]


def cases(rng, folder):
    """The tests' own small projects, which between them use every feature."""
    shutil.rmtree(folder / "case", ignore_errors=True)
    root = rng.choice([case for case in CASES if " × " not in str(case)]).project(folder / "case").root
    path = rng.choice(sorted(path for path in root.rglob("*.y*ml") if path.is_file()) * 3 + [root / "hardpoint.yaml"])
    before = path.read_text("utf-8", "replace") if path.exists() else ""
    path.write_text(mutated(rng, before), "utf-8")
    compile_and_publish(rng, root)


MEMORIES = {}


def games(rng, folder):
    """A copy of one bundled pack and its schemas, with one file changed."""
    pack = rng.choice(sorted(path.name for path in (REPO / "content").iterdir()))
    root = folder / pack
    for part in ("content", "schemas") if not root.exists() else ():
        if (REPO / part / pack).exists():
            shutil.copytree(REPO / part / pack, root / part / pack)
    path = rng.choice(sorted(root.rglob("*.yaml")))
    before = path.read_text("utf-8")
    path.write_text(mutated(rng, before), "utf-8")
    try:
        compile_and_publish(rng, root, MEMORIES.setdefault(pack, Memory(Cache())))
    finally:
        path.write_text(before, "utf-8")


def hang(*_):
    raise TimeoutError(f"more than {SECONDS} s")


def run(target, seeds):
    """Prints each place of failure once, and returns how many rounds failed."""
    places = []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HARDPOINT_CACHE"] = f"{folder}/cache"
        for seed in seeds:
            signal.setitimer(signal.ITIMER_PROF, SECONDS)
            try:
                target(random.Random(seed), Path(folder).resolve())
            except Exception as fault:
                places.append(traceback.extract_tb(fault.__traceback__)[-1][:2])
                if places[-1] not in places[:-1]:
                    print(f"{target.__name__} --seed {seed}: {traceback.format_exc(-3)}", flush=True)
            signal.setitimer(signal.ITIMER_PROF, 0)
    print(f"{target.__name__}: {len(seeds):,} rounds, {len(places):,} failed", flush=True)
    return len(places)


def main():
    targets = {target.__name__: target for target in (parsers, cases, games)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", nargs="?", choices=targets)
    parser.add_argument("--rounds", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    signal.signal(signal.SIGPROF, hang)
    seeds = range(args.seed, args.seed + args.rounds)
    return min(1, sum(run(targets[name], seeds) for name in ([args.target] if args.target else targets)))


if __name__ == "__main__":
    sys.exit(main())
