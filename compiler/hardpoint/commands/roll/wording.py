"""What rolls of dice and of tables print alike."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from hardpoint.language.dice import Dice
from hardpoint.language.numbers import format_number

_BAR = 30


def with_modifier(dice: Dice, modifier: int) -> str:
    return f"{dice.text} {modifier:+}" if modifier else dice.text


def bar_chart(rows: Sequence[tuple[str, Fraction, str]]) -> Iterator[str]:
    """Each row is a label, a chance, and words to put after its bar."""
    room, tallest = max(len(label) for label, _, _ in rows), max(chance for _, chance, _ in rows)
    for label, chance, words in rows:
        bar = "#" * max(bool(chance), round(_BAR * chance / tallest))
        share = "<0.01%" if 0 < chance < Fraction(1, 10_000) else format_number(chance, ".2%")
        yield f"{label:>{room}} {share:>7} {bar:{_BAR}} {words}".rstrip()
