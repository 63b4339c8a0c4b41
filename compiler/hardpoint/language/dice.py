"""Dice notation: reading it, rolling it, and its exact odds.

A tree is ("num", n), ("roll", count, sides, keep) or (operator, left, right) with + - or *.
`keep` is 0 for all dice, n for the n highest and -n for the n lowest.
"""

import operator
import random
import re
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial, reduce
from itertools import product
from typing import Any, NamedTuple

from hardpoint import limits
from hardpoint.language.names import quoted
from hardpoint.language.numbers import PLAIN, Exact, whole

Tree = tuple[Any, ...]

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12}"
_TOKEN = re.compile(
    rf"\s*(?:(?P<count>[0-9]{{0,12}})d(?P<sides>[0-9]{{1,12}}|%)(?:k(?P<end>[hl]?)(?P<keep>[0-9]{{0,12}}))?"
    rf"|(?P<number>{_NUMBER})|(?P<sign>[-+*()]))"
)
# Thai, Japanese, Chinese and Korean put no space between dice and the next word.
_LETTER = r"[^\W\u0e00-\u0eff\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]"
_DIE = r"(?:[0-9]{1,3}[dD]|d|D(?=(?:4|6|8|10|12|20|66|100)(?![0-9])))(?:[0-9]{1,4}|%)(?:k[hl][0-9]{0,2})?"
# A spaced dash before a number and more words is punctuation ("1d6 – 2 targets"), and "d4-d12" is a span of dice.
IN_TEXT = (
    rf"(?<![/#.=&-])(?<!{_LETTER}){_DIE}"
    rf"(?: ?[+＋] ?{_DIE}| [-−] {_DIE}"
    rf"|(?: ?[-+＋－−×x*] ?|–)(?:{_NUMBER})(?![.,]?[0-9]|%)| – [0-9]{{1,3}}(?! ?\w)){{0,9}}"
    rf"(?!{_LETTER}|[%＋－]|\.\w)"
)


class DiceError(ValueError):
    """The text is not dice, or is past a limit."""


class Dice(NamedTuple):
    text: str
    tree: Tree

    @property
    def mean(self) -> Exact:
        return _mean(self.tree)

    @property
    def bounds(self) -> tuple[int, int]:
        """The lowest and the highest total."""
        return _bounds(self.tree)

    def odds(self) -> dict[int, Fraction]:
        """The chance of each total, lowest total first. Raises DiceError where that is too much work."""
        if _work(self.tree)[1] > limits.ODDS_WORK:
            raise DiceError(f"{self.text} has too many outcomes to work out its odds")
        return _odds(self.tree)

    def roll(self, rng: random.Random) -> int:
        return _roll(self.tree, rng)


@lru_cache(maxsize=4096)
def parse_dice(text: str) -> Dice:
    plain = text.translate(PLAIN).lower().replace("×", "*").replace("x", "*").strip()
    tokens, position = [], 0
    while found := _TOKEN.match(plain, position):
        tokens.append(found)
        position = found.end()
        if len(tokens) > 2 * limits.DICE_TERMS:
            raise DiceError(f"dice may have at most {limits.DICE_TERMS} terms")
    tokens.reverse()
    try:
        tree = _sum(tokens)
    except IndexError:
        tree = ()
    if not tree or tokens or position < len(plain):
        raise DiceError(f"{quoted(text)} is not dice")
    if max(map(abs, _bounds(tree))) >= 10**limits.NUMBER_DIGITS:
        raise DiceError(f"{quoted(text)} can total more than {limits.NUMBER_DIGITS} digits")
    return Dice(text, tree)


def _take(tokens: list[re.Match[str]], *signs: str) -> str | None:
    return tokens.pop()["sign"] if tokens and tokens[-1]["sign"] in signs else None


def _sum(tokens: list[re.Match[str]]) -> Tree:
    negative = _take(tokens, "+", "-") == "-"
    tree = ("-", ("num", 0), _product(tokens)) if negative else _product(tokens)
    while sign := _take(tokens, "+", "-"):
        tree = (sign, tree, _product(tokens))
    return tree


def _product(tokens: list[re.Match[str]]) -> Tree:
    tree = _factor(tokens)
    while _take(tokens, "*"):
        tree = ("*", tree, _factor(tokens))
    return tree


def _factor(tokens: list[re.Match[str]]) -> Tree:
    token = tokens.pop()
    if token["number"]:
        return ("num", int(token["number"].replace(",", "")))
    if token["sides"]:
        return _pool(token)
    if token["sign"] == "(" and (tree := _sum(tokens)) and _take(tokens, ")"):
        return tree
    raise IndexError


def _pool(token: re.Match[str]) -> Tree:
    count, sides = int(token["count"] or 1), 100 if token["sides"] in ("%", "00") else int(token["sides"])
    keep = count if token["keep"] is None else int(token["keep"] or 1)
    if not (1 <= count <= limits.DICE_COUNT and 1 <= sides <= limits.DICE_SIDES):
        raise DiceError(f"a roll takes 1 to {limits.DICE_COUNT:,} dice of 1 to {limits.DICE_SIDES:,} sides")
    if not 1 <= keep <= count:
        raise DiceError(f"cannot keep {keep} of {count} dice")
    if sides in (66, 666):
        if keep < count or count > 10:
            raise DiceError(f"d{sides} is read as digits: roll at most 10 of them, and keep them all")
        die: Tree = ("roll", 1, 6, 0)
        digits = reduce(lambda left, _: ("+", ("*", left, ("num", 10)), die), token["sides"][1:], die)
        return reduce(lambda left, _: ("+", left, digits), range(count - 1), digits)
    if keep < count and count * sides > limits.KEPT_DICE_FACES:
        raise DiceError(f"when only some dice are kept, they may have {limits.KEPT_DICE_FACES} faces in all")
    if keep == count:
        return ("roll", count, sides, 0)
    return ("roll", count, sides, -keep if token["end"] == "l" else keep)


@lru_cache(maxsize=4096)
def _mean(tree: Tree) -> Exact:
    match tree:
        case ("num", number):
            return int(number)
        case ("roll", count, sides, 0):
            return whole(Fraction(count * (sides + 1), 2))
        case ("roll", *_):
            return whole(sum(total * chance for total, chance in _odds(tree).items()))
    # The two sides are independent, so this holds for a product too.
    return whole(_OPERATORS[tree[0]](_mean(tree[1]), _mean(tree[2])))


def _bounds(tree: Tree) -> tuple[int, int]:
    match tree:
        case ("num", number):
            return number, number
        case ("roll", count, sides, keep):
            return abs(keep) or count, (abs(keep) or count) * sides
    right = _bounds(tree[2])
    ends = [_OPERATORS[tree[0]](a, b) for a in _bounds(tree[1]) for b in right]
    return min(ends), max(ends)


def _work(tree: Tree) -> tuple[int, int]:
    """At most how many totals there are, and how many pairs of totals are combined to find them."""
    low, high = _bounds(tree)
    if tree[0] in ("num", "roll"):
        return high - low + 1, 0 if tree[0] == "num" else (tree[1] - 1) * tree[2] * (high - low + 1) // 2
    (left, left_work), (right, right_work) = _work(tree[1]), _work(tree[2])
    totals = min(left * right, high - low + 1)
    return totals, left_work + right_work + left * right + 20 * totals


@lru_cache(maxsize=256)
def _odds(tree: Tree) -> dict[int, Fraction]:
    ways = _ways(tree)
    outcomes = sum(ways.values())
    return {total: Fraction(ways[total], outcomes) for total in sorted(ways) if ways[total]}


def _ways(tree: Tree) -> dict[int, int]:
    """How many outcomes give each total."""
    match tree:
        case ("num", number):
            return {number: 1}
        case ("roll", count, sides, 0):
            return reduce(partial(_combined, operator.add), [dict.fromkeys(range(1, sides + 1), 1)] * count)
        case ("roll", count, sides, keep):
            import icepool  # only here, since it takes as long to load as a game's content does

            die = icepool.d(sides)
            return dict((die.highest(count, keep) if keep > 0 else die.lowest(count, -keep)).items())
    return _combined(_OPERATORS[tree[0]], _ways(tree[1]), _ways(tree[2]))


def _combined(apply: Callable[[int, int], int], left: dict[int, int], right: dict[int, int]) -> dict[int, int]:
    ways: dict[int, int] = defaultdict(int)
    for (first, first_ways), (second, second_ways) in product(left.items(), right.items()):
        ways[apply(first, second)] += first_ways * second_ways
    return ways


def _roll(tree: Tree, rng: random.Random) -> int:
    match tree:
        case ("num", number):
            return int(number)
        case ("roll", count, sides, keep):
            faces = sorted((rng.randint(1, sides) for _ in range(count)), reverse=keep > 0)
            return sum(faces[: abs(keep) or count])
    return int(_OPERATORS[tree[0]](_roll(tree[1], rng), _roll(tree[2], rng)))
