"""Each limit on content and schemas lets through what is within it, and refuses what is past it."""

import re

import pytest

from hardpoint import limits
from support import REPO

LIST = "properties: {cargo: {type: array}}"


def boxes(fields, schema):
    return {"schemas/demo/box.yaml": schema, "content/demo/a.yaml": f"boxes: [{{name: A, {fields}}}]"}


def dice(text):
    return boxes(f"harm: {text}", "properties: {harm: {type: string, format: dice}}")


def formula(source):
    return boxes("", f"properties: {{n: {{type: integer, x-formula: '{source}'}}}}")


def rules(*texts):
    return {
        "content/demo/a.yaml": "rules:\n" + "".join(f"- {{name: R{i}, text: '{t}'}}\n" for i, t in enumerate(texts))
    }


def tree(depth):
    schema = "properties: {a: {$ref: '#/$defs/a'}}\n$defs: {a: {properties: {a: {$ref: '#/$defs/a'}}}}"
    return boxes("a: {" * depth + "}" * depth, schema)


def parts(count):
    fields = ", ".join(f"f{i}: {{$ref: '#/$defs/n'}}" for i in range(count // 2))
    return boxes("", f"properties: {{{fields}}}\n$defs: {{n: {{type: integer}}}}")


def sized(size):
    return {"content/demo/a.yaml": "#" + "x" * (size - 1)}


def pictured(size):
    return boxes("image: a.png", LIST) | {"content/demo/a.png": b"\x89PNG".ljust(size)}


def table(sides):
    return {"content/demo/a.yaml": f"tables: [{{name: A, roll: d{sides}+d{sides}, rows: {{2+: x}}}}]"}


# name: (a lower value that keeps the test quick, the files for a size, a size within, a size past, the code)
LIMITS = {
    "FILE_BYTES": (1 << 20, sized, 1 << 20, (1 << 20) + 1, "limit"),
    "IMAGE_BYTES": (1 << 20, pictured, 1 << 20, (1 << 20) + 1, "bad-image"),
    "NESTING": (None, lambda n: boxes(f"cargo: {'[' * (n - 3)}{']' * (n - 3)}", LIST), 40, 41, "limit"),
    "ALIAS_VALUES": (100, lambda n: boxes(f"cargo: [&a x{', *a' * n}]", LIST), 100, 101, "limit"),
    "NUMBER_DIGITS": (None, lambda n: boxes(f"n: {'9' * n}", "properties: {n: {type: integer}}"), 15, 16, "bad-value"),
    "TEXT_CHARACTERS": (None, lambda n: rules("x" * n), 10**6, 10**6 + 1, "limit"),
    "DICE_COUNT": (None, lambda n: dice(f"{n}d6"), 1000, 1001, "bad-dice"),
    "DICE_SIDES": (None, lambda n: dice(f"d{n}"), 10_000, 10_001, "bad-dice"),
    "DICE_TERMS": (None, lambda n: dice("+".join(["d6"] * n)), 50, 51, "bad-dice"),
    "KEPT_DICE_FACES": (None, lambda n: dice(f"{n}d10kh1"), 40, 41, "bad-dice"),
    "ODDS_WORK": (None, table, 100, 1500, "limit"),
    "FORMULA_CHARACTERS": (None, lambda n: formula("1".ljust(n)), 5000, 5001, "bad-formula"),
    "FORMULA_STEPS": (None, lambda n: formula(f"len(range({n}))"), 200_000, 200_001, "formula-failed"),
    "FORMULA_BITS": (None, lambda n: formula(f"2 ** {n} % 3"), 255, 256, "formula-failed"),
    "SCHEMA_PARTS": (200, parts, 200, 204, "limit"),
    "SCHEMA_RECURSION": (None, tree, 6, 7, "bad-value"),
    "EMBED_DEPTH": (None, lambda n: rules(*(f"![[R{i + 1}]]" for i in range(n)), "End"), 8, 9, "limit"),
    "EMBED_COUNT": (None, lambda n: rules("![[R1]] " * n, "End"), 500, 501, "limit"),
}


@pytest.mark.parametrize("name", LIMITS)
def test_limit(project, monkeypatch, name):
    lowered, files, within, past, code = LIMITS[name]
    assert project(rules("The built-in schemas are read before a limit is lowered.")).codes() == []
    if lowered:
        monkeypatch.setattr(limits, name, lowered)
    assert project(files(within)).codes() == []
    assert set(project(files(past)).codes()) == {code}


def test_every_limit_is_documented_with_its_value():
    page = (REPO / "docs/limits.md").read_text("utf-8")
    units = {"": 0, "MB": 20, "GB": 30}
    rows = re.findall(r"\| ([\d,]+) ?([MG]B)?[^|\n]*\| `(\w+)` \|", page)
    documented = {name: int(number.replace(",", "")) << units[unit] for number, unit, name in rows}
    assert documented == {name: value for name, value in vars(limits).items() if name.isupper()}
