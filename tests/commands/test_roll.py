import re
from collections import Counter

import pytest

from support import hardpoint

TABLES = """\
rules:
  - {name: Ally}
  - {name: Rival}
  - {name: Outcast}
patches:
  - {target: Outcast, ban: true}
tables:
  - {name: Mood, roll: 2d6, rows: {2: Rage, 3-11: Wary, 12: Smitten}}
  - name: Damage
    roll: d2
    bands: [Green, Red]
    rows:
      - {roll: {Green: 1-2}, name: Dent, text: Nothing.}
      - {roll: {Red: 1-2}, name: Breach, text: "See [[Mood|how they take it]]."}
  - {name: Gang, roll: d2, columns: [First, Second], separately: true, rows: [[Iron, Dogs], [Ash, Kings]]}
  - {name: Cache, roll: d1, across: d6, columns: [1, 2-6], rows: [[Ammo, Fuel]]}
  - {name: Crowd, roll: d1, rows: [{text: People., then: {kind: rule, times: 5, unique: true}}]}
  - {name: Pair, roll: d1, bands: [Blue, Red], rows: [{text: Two., then: {table: Damage, times: 2}}]}
  - {name: Swarm, roll: d100, rows: {1: Over., 2-100: {text: More., then: {table: Swarm, times: 3}}}}
  - {name: Costs, columns: [Size, Price], rows: [[1, 10]]}
  - {name: Plot, secret: true, roll: d1, rows: [Treason]}
"""


@pytest.fixture
def roll(project):
    demo = project({"content/demo/tables.yaml": TABLES})
    return lambda *args: demo.run("roll", *args)


def test_dice_need_no_project_and_follow_their_seed(tmp_path):
    first = hardpoint(tmp_path, "roll", "2d6", "+", "1", "--mod", "2", "--times", "300", "--seed", "4").out
    assert {int(line.rpartition(" ")[2]) for line in first.splitlines()} == set(range(5, 16))
    assert first == hardpoint(tmp_path, "roll", "2d6 + 1", "--mod", "2", "--times", "300", "--seed", "4").out


def test_odds_are_a_bar_chart(tmp_path):
    assert hardpoint(tmp_path, "roll", "2d2", "--odds").out.splitlines() == [
        "2d2: average 3",
        "2  25.00% " + "#" * 15,
        "3  50.00% " + "#" * 30,
        "4  25.00% " + "#" * 15,
    ]


def test_a_modified_roll_past_the_end_takes_the_end_row(roll):
    assert roll("mood", "--mod", "20").out.endswith("Smitten\n")
    assert roll("mood", "--mod", "-20").out.endswith("Rage\n")
    assert re.findall(r"[\d.]+%", roll("mood", "--mod", "1", "--odds").out) == ["0.00%", "91.67%", "8.33%"]


def test_the_first_band_is_the_default_and_nested_rolls_keep_the_band(roll):
    assert "Dent. Nothing." in roll("Damage").out
    assert roll("Pair", "--band", "red").out.count("Breach. See how they take it.") == 2


def test_columns_are_rolled_separately_or_across(roll):
    gangs = re.findall(r"First: (\w+); Second: (\w+)", roll("Gang", "--times", "60", "--seed", "1").out)
    assert set(gangs) == {("Iron", "Dogs"), ("Iron", "Kings"), ("Ash", "Dogs"), ("Ash", "Kings")}
    found = Counter(re.findall(r"1, (\d)\) (\w+)", roll("Cache", "--times", "60", "--seed", "1").out))
    assert set(found) == {("1", "Ammo"), *((face, "Fuel") for face in "23456")}


def test_unique_picks_skip_repeats_and_banned_entries(roll):
    assert sorted(roll("Crowd").out.splitlines()[1:]) == ["  Rule: Ally", "  Rule: Rival"]


def test_rolls_that_breed_are_cut_short_and_say_so(roll):
    result = roll("Swarm", "--seed", "1").out
    assert result.count("Swarm") < 600
    assert "Too many rolls" in " ".join(result.split())


def test_a_secret_table_needs_gm(roll):
    assert "--gm" in roll("Plot").err
    assert "Treason" in roll("Plot", "--gm").out


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["Mod"], 'did you mean "Mood"?'),
        (["Costs"], "look-up table"),
        (["Damage", "--band", "Blue"], "its bands are Green and Red"),
        (["2d6+"], "is not dice"),
        (["999999d6"], "1 to 1,000 dice"),
        (["500d100", "--odds"], "too many outcomes"),
        (["d6", "--times", "0"], "--times takes"),
    ],
)
def test_wrong_usage_is_explained(roll, args, words):
    result = roll(*args)
    assert (result.status, result.out) == (2, "")
    assert words in result.err
