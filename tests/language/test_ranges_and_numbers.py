from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardpoint.language.numbers import format_number, parse_number
from hardpoint.language.ranges import Range, RangeError, parse_ranges, runs

ends = st.integers(-200, 200)


@given(ends, ends, st.sampled_from(["-", "–", " - ", " to ", "—", ".."]))
def test_two_ends_are_a_range_unless_it_runs_backwards(low, high, dash):
    if low <= high:
        assert parse_ranges(f"{low}{dash}{high}") == (Range(low, high),)
    else:
        with pytest.raises(RangeError, match="backwards"):
            parse_ranges(f"{low}{dash}{high}")


@given(ends, st.integers(0, 9))
def test_a_range_reads_back_from_its_text(low, length):
    for part in (Range(low, low + length), Range(low, None), Range(None, low)):
        assert parse_ranges(str(part)) == (part,)


@given(st.sets(st.integers(1, 20)))
def test_runs_hold_just_their_numbers(numbers):
    found = runs(sorted(numbers), list(range(1, 21)))
    assert {n for n in range(1, 21) if any(part.holds(n) for part in found)} == numbers
    assert len(found) == sum(n - 1 not in numbers for n in numbers)


@pytest.mark.parametrize(
    ("text", "top", "expected"),
    [
        ("96–00", 100, [(96, 100)]),
        ("00", 100, [(100, 100)]),
        ("00-09", 100, [(1, 9), (100, 100)]),
        ("9-0", 10, [(9, 10)]),
        ("0", 10, [(0, 0)]),
        ("11, 12", 12, [(11, 11), (12, 12)]),
        ("11.", 12, [(11, 11)]),
        ("１２＋", 12, [(12, None)]),
        ("< 3", 6, [(None, 2)]),
        ("5 or More", 6, [(5, None)]),
    ],
)
def test_ranges_as_books_print_them(text, top, expected):
    assert list(parse_ranges(text, top)) == expected


@given(st.integers(-(10**9), 10**9), st.integers(0, 6))
def test_a_decimal_reads_back_from_its_text(digits, places):
    number = Fraction(digits, 10**places)
    assert parse_number(format_number(number)) == parse_number(format_number(number, "+")) == number


@pytest.mark.parametrize("text", ["", "1,5", "1 000", "1_000", "0x10", "1/0", "²", "1½", "inf", "1e999"])
def test_what_is_not_a_number(text):
    assert parse_number(text) is None


@pytest.mark.parametrize("digits", ["１２", "\u0661\u0662", "\u06f1\u06f2"])
def test_digits_of_other_scripts(digits):
    assert parse_number(digits) == 12
    assert parse_ranges(f"{digits[0]}-{digits}") == (Range(1, 12),)
