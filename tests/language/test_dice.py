import random
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardpoint.language.dice import IN_TEXT, DiceError, parse_dice


@st.composite
def pools(draw):
    """Dice, with the total of each way in which they can fall."""
    count, sides = draw(st.integers(1, 3)), draw(st.integers(1, 4))
    keep, end = draw(st.integers(1, count)), draw(st.sampled_from("hl"))
    falls = [sorted(faces, reverse=end == "h") for faces in product(range(1, sides + 1), repeat=count)]
    return f"{count}d{sides}" + f"k{end}{keep}" * (keep < count), [sum(faces[:keep]) for faces in falls]


terms = pools() | st.integers(0, 20).map(lambda number: (str(number), [number]))
SIGNS = {"+": int.__add__} | dict.fromkeys("-−–", int.__sub__) | dict.fromkeys("×x*", int.__mul__)


@given(terms, st.sampled_from(list(SIGNS)), terms, st.sampled_from(["", " "]))
def test_odds_agree_with_counting_every_fall(left, sign, right, space):
    dice = parse_dice(space.join([left[0], sign, right[0]]))
    totals = [SIGNS[sign](a, b) for a, b in product(left[1], right[1])]
    assert dice.odds() == {total: Fraction(ways, len(totals)) for total, ways in Counter(totals).items()}
    assert dice.mean == Fraction(sum(totals), len(totals))
    assert dice.bounds == (min(totals), max(totals))
    assert dice.roll(random.Random(1)) in totals


@pytest.mark.parametrize(
    ("text", "mean"),
    [("D6", 3.5), ("d%", 50.5), ("d66", 38.5), ("2+d4×10", 27), ("(2+d4)×10", 45), ("-d4", -2.5), ("d6 x 1,000", 3500)],
)
def test_spellings(text, mean):
    assert (parse_dice(text).text, parse_dice(text).mean) == (text, mean)


@pytest.mark.parametrize("text", ["", "d", "2d", "d0", "0d6", "d6+", "(d6", "d6 d6", "2d6kh3", "1.5d6", "d6 fire"])
def test_what_is_not_dice(text):
    with pytest.raises(DiceError):
        parse_dice(text)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Take 2d6+1, then d4.", ["2d6+1", "d4"]),
        ("1d8 - 1d4 + 2", ["1d8 - 1d4 + 2"]),
        ("1d6 – 2 targets", ["1d6"]),
        ("攻撃は2d6で、D6を振り、1d8＋1点。é2d6、1d4＋筋力", ["2d6", "D6", "1d8＋1"]),
        ("R2d2, room D1, 3d, a.d6, #d20", []),
    ],
)
def test_dice_in_text(text, found):
    assert re.findall(IN_TEXT, text) == found


def test_the_most_dice_that_are_allowed_have_odds():
    assert parse_dice("1000d2").odds()[2000] == Fraction(1, 2**1000)
