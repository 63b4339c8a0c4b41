import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardpoint.language.formula import Formula, FormulaError

SIGNS = ["+", "-", "*", "/", "//", "%"]
sums = st.recursive(
    st.sampled_from("abc"),
    lambda inner: st.builds("({} {} {})".format, inner, st.sampled_from(SIGNS), inner) | inner.map("(-{})".format),
    max_leaves=6,
)
values = st.fixed_dictionaries(dict.fromkeys("abc", st.fractions(-9, 9, max_denominator=4)))


def value(source, **names):
    return Formula(source).evaluate(None, names=names)


@given(sums, values)
def test_arithmetic_is_pythons_on_exact_fractions(source, names):
    try:
        expected = eval(source.replace("(", "F("), {"F": Fraction}, names)
    except ZeroDivisionError:
        with pytest.raises(FormulaError, match="zero"):
            value(source, **names)
    else:
        assert value(source, **names) == expected


@given(sums)
def test_arithmetic_on_nothing_gives_nothing(source):
    assert value(f"{source} < 1", a=None, b=None, c=None) is None


@given(sums)
def test_a_tree_is_plain_data(source):
    assert json.loads(json.dumps(Formula(source).tree)) == Formula(source).tree


@given(st.lists(st.integers(-5, 5), max_size=6), st.integers(-7, 7), st.integers(-7, 7))
def test_lists_are_pythons(xs, a, b):
    source = "[xs[a:b], [x * y for x in xs if x > a for y in xs], sum(xs), sorted(xs), a in xs, a < b <= 3, any(xs)]"
    assert value(source, xs=xs, a=a, b=b) == eval(source, {"xs": xs, "a": a, "b": b})


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("-5/3 + 8/3", 1),
        ("0.1 + 0.2 == 0.3", True),
        ("[round(2.5), round(-2.5), round(1.25, 1)]", [3, -2, Fraction(13, 10)]),
        ("[min([]), max([None]), max(0, None), sum([1, None]), mean(None)]", [None, None, None, 1, None]),
        ("[[1][5], {'a': 1}['b'], f'{None}d6']", [None, None, None]),
        ("[mean('2d6'), lowest('2d6+1'), highest('d%'), number('x')]", [7, 3, 100, None]),
        ("f'{2:+} {1234:,} {1/3} {1/4:%} {2:.1f}'", "+2 1,234 0.33 25% 2.0"),
        ("join(unique(['a', 'b', 'a']), '/')", "a/b"),
    ],
)
def test_values(source, expected):
    assert value(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "9 ** 9 ** 9",
        "[0] * 10 ** 9",
        "'a' * 10 ** 9",
        "range(10 ** 12)",
        "[1 for a in range(999) for b in range(999)]",
        "join(range(9999), join(range(9999)))",
        "f'{[[range(999)] * 999] * 999}'",
        "[[[0] * 999] * 999] * 999 == [[[0] * 999] * 999] * 999",
        "[upper(t) for t in [join(range(9999))] for n in range(99999)]",
        "[mean(f'{n}d{400 // n}kh{n // 2} + {m}') for n in range(2, 200) for m in range(200)]",
        "-" * 4000 + "1",
        "(" * 2000 + "1" + ")" * 2000,
        "f'{1:9999999999}'",
    ],
    ids=lambda source: source[:40],
)
def test_work_is_bounded(source):
    with pytest.raises(FormulaError):
        value(source)
