"""Numbers as people type and read them."""

import math
import re
from fractions import Fraction

from hardpoint import limits

Exact = int | Fraction

DASHES = str.maketrans("‐‑‒–—−", "------")
INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff"
_DIGITS = {ord(zero) + n: ord("0") + n for zero in "０\u0660\u06f0" for n in range(10)}  # wide, Arabic and Persian
PLAIN = DASHES | _DIGITS | str.maketrans("＋－", "+-", INVISIBLE)
_NUMBER = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,2})?|[+-]?[0-9]+/[1-9][0-9]*")
FORMAT = re.compile(r"(?P<sign>\+?)(?P<width>0\d)?(?P<comma>,?)(?:\.(?P<places>\d))?(?P<type>[df%]?)")
_TOO_LARGE: int = 10**limits.NUMBER_DIGITS


def whole(number: Exact) -> Exact:
    return number.numerator if number.denominator == 1 else number


def parse_number(text: str) -> Exact | None:
    """`+2`, `010`, `1.5`, `1/2`; None for anything else."""
    if text.isascii() and text.isdigit() and len(text) < 100:
        return int(text)
    text = text.translate(PLAIN).strip()
    return whole(Fraction(text)) if len(text) < 100 and _NUMBER.fullmatch(text) else None


def is_too_large(number: Exact) -> bool:
    return not -_TOO_LARGE < number < _TOO_LARGE


def exact(number: float | Exact) -> Exact:
    """A stored 0.1 stands for one tenth, not for the nearest binary fraction."""
    return whole(Fraction(repr(number))) if isinstance(number, float) else number


def stored(number: Exact) -> int | float:
    return number.numerator if number.denominator == 1 else float(number)


def round_half_up(number: Exact, places: int = 0) -> Exact:
    scale = Fraction(10) ** places
    return whole(math.floor(number * scale + Fraction(1, 2)) / scale)


def format_number(number: Exact, spec: str = "") -> str:
    """Without a number of places, a fraction that does not end within six is rounded to two."""
    form = FORMAT.fullmatch(spec)
    if form is None or (not spec and isinstance(number, int)):
        return str(number)
    number *= 100 if form["type"] == "%" else 1
    places = int(form["places"]) if form["places"] else 6 if (number * 10**6).denominator == 1 else 2
    scaled = int(round_half_up(number * 10**places))
    units, rest = divmod(abs(scaled), 10**places)
    decimals = f"{rest:0{places}}" if places else ""
    decimals = decimals if form["places"] else decimals.rstrip("0")
    sign = "-" if scaled < 0 else form["sign"]
    digits = format(units, (form["width"] or "") + form["comma"])
    return f"{sign}{digits}{'.' if decimals else ''}{decimals}{'%' if form['type'] == '%' else ''}"
