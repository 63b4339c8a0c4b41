"""The compiler and the browser read formulas, dice, ranges and names alike."""

import random

import pytest
from ruamel.yaml import YAML

from hardpoint.language.dice import DiceError, parse_dice
from hardpoint.language.formula import Formula, FormulaError
from hardpoint.language.formula.functions import FUNCTIONS
from hardpoint.language.names import fold
from hardpoint.language.ranges import RangeError, parse_ranges
from support import REPO

VECTORS = YAML(typ="base").load(REPO / "tests/vectors/language.yaml")
READERS = {
    "formulas": lambda text: Formula(text).evaluate(None),
    "dice": lambda text: [*parse_dice(text).bounds, parse_dice(text).mean],
    "ranges": lambda text: parse_ranges(text, 100),
    "names": fold,
}
ATOMS = ["''", "'a'", "'2d4'", "'12'", [], [3, 1, 2], ["b", "a"], [1, None], {"a": 1}]
IN_BROWSER = """([topic, inputs]) => {
  const read = {
    formulas: (tree) => HP.formula.evaluate(tree),
    dice: (text) => [...HP.dice.bounds(HP.dice.parse(text)), HP.dice.mean(HP.dice.parse(text))],
    ranges: (text) => HP.ranges.parse(text, 100),
    names: HP.names.fold,
  }[topic];
  const written = (value) =>
    value instanceof HP.formula.Dict ? written(value.keys.map((key, i) => [key, value.values[i]]))
    : Array.isArray(value) ? `[${value.map(written).join(", ")}]`
    : typeof value === "string" ? `'${value}'`
    : ({null: "None", true: "True", false: "False"}[value] ?? String(value));
  return inputs.map((input) => {
    try {
      return written(read(input));
    } catch (problem) {
      if (problem instanceof HP.names.Problem) return `! ${problem.message}`;
      throw problem;
    }
  });
}"""


def written(value):
    if isinstance(value, list | tuple | dict):
        return f"[{', '.join(map(written, value.items() if isinstance(value, dict) else value))}]"
    return f"'{value}'" if isinstance(value, str) else str(value)


def in_compiler(topic, texts):
    def answer(text):
        try:
            return written(READERS[topic](text))
        except (FormulaError, DiceError, RangeError) as problem:
            return f"! {problem}"

    return {text: answer(text) for text in texts}


@pytest.fixture
def in_browser(kitchen, visit):
    page = visit((kitchen / "screen.html").as_uri())

    def answers(topic, texts):
        inputs = [Formula(text).tree if topic == "formulas" else text for text in texts]
        return dict(zip(texts, page.evaluate(IN_BROWSER, [topic, inputs]), strict=True))

    return answers


@pytest.mark.parametrize("topic", VECTORS)
def test_both_give_the_answers_in_the_file(topic, in_browser):
    expected = dict(VECTORS[topic])
    assert in_compiler(topic, expected) == expected
    assert in_browser(topic, list(expected)) == expected


def random_formula(rng, depth):
    if not depth:
        return rng.choice([0, 1, 2, -3, 7, 0.25, "1/3", None, True, *ATOMS])
    a, b, c = (f"({random_formula(rng, rng.randrange(depth))})" for _ in "abc")
    name = rng.choice(list(FUNCTIONS))
    arguments = [a, b, c][: rng.randint(FUNCTIONS[name].least, min(3, FUNCTIONS[name].most))]
    sign = rng.choice(["+", "-", "*", "/", "//", "%", "**", "<", ">=", "==", "!=", "in", "not in", "and", "or"])
    others = [f"{a}[{b}]", f"{a}[{b}:{c}]", f"{a} if {b} else {c}", f"[x for x in {a} if {b}]", f"[{a}, {b}]", f"-{a}"]
    return rng.choice([f"{name}({', '.join(arguments)})", f"{a} {sign} {b}", rng.choice(others)])


def test_both_agree_on_random_formulas_dice_and_ranges(in_browser):
    rng = random.Random(1)

    def jumbles(pieces):
        return ["".join(rng.choices(pieces.split("|"), k=rng.randint(1, 5))) for _ in range(1000)]

    for topic, texts in {
        "formulas": [random_formula(rng, 3) for _ in range(2000)],
        "dice": jumbles("d6|3d4|d|2|0|+|-| x |(|)|kh|kl2|%| |,000"),
        "ranges": jumbles("1|00|12|-|+| to |,| or |less|<|≥| "),
    }.items():
        assert in_browser(topic, texts) == in_compiler(topic, texts)
