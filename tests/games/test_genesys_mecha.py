from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

from support import fields_of, marked

DEFENSES = [f"{sort}_defense_{zone}" for sort in ("melee", "ranged") for zone in ("forward", "rear")]
LOADED = """\
designs:
  - name: Loaded
    chassis: CHX-type
    base_brawn: 4
    base_armor: 5
    base_speed: 5
    schematics: 2
    rolls:
      - step: Chassis
        successes: 3
        rushed: 2
        advantage: 7
        triumph: 5
        despair: 2
        spends: [Mega Mecha, Backseat Driver, Backseat Driver, Too Tough to Hurt, Advanced Armor,
                 {ref: Redundant Systems, choice: Strain}, Sloppy Construction, Faulty Wiring]
      - {step: Strength, successes: 1, failures: 2}
      - step: Strength
        successes: 1
        advantage: 10
        triumph: 1
        despair: 1
        spends: [Extra Arm, Extra Arm, Mighty Mechanical Thews, Reinforced Fists,
                 {ref: Mecha Martial Artist, choice: Rear}, {ref: Blind Spot, choice: Forward}]
      - {step: Armor, successes: 1, threat: 2, triumph: 1, spends: [Clunky, {ref: Deflective Armor, choice: Forward}]}
      - {step: Propulsion, successes: 2, threat: 3, triumph: 3,
         spends: [Flyer, Increased Speed, Computer Assist, Power Starved, Power Hungry]}
  - {name: Plan, chassis: 1st Generation, base_armor: 2, rolls: [{step: Chassis}]}
"""


def assert_has(fields, **expected):
    assert {name: fields.get(name) for name in expected} == expected


def traits(design):
    return [(trait["name"], trait.get("rating")) for trait in design["traits"]]


@pytest.fixture
def options(bundled_entries):
    return fields_of(bundled_entries, "genesys-mecha/option")


def test_chassis(bundled_entries):
    found = fields_of(bundled_entries, "genesys-mecha/chassis").values()
    assert [(c["hull_threshold"], c["hard_points"], c["cost"], c["difficulty"], c["days"]) for c in found] == [
        (15, 6, 10_000, "Hard", 5),
        (20, 5, 20_000, "Daunting", 10),
        (25, 4, 40_000, "Formidable", 15),
    ]


def test_there_are_53_ways_to_spend_under_47_names(options):
    ways = Counter((step, option["outcome"]) for option in options.values() for step in option["steps"])
    steps = ("Chassis", "Strength", "Armor", "Propulsion")
    assert [(ways[step, "Benefit"], ways[step, "Flaw"]) for step in steps] == [(14, 6), (6, 5), (5, 4), (8, 5)]
    assert len(options) == 47
    assert Counter(option.get("limit") for option in options.values()) == {None: 31, 1: 15, 2: 1}


def test_every_option_has_an_effect_as_data(options):
    terms = {"price", "steps", "outcome", "limit", "advantage", "triumph", "threat", "despair", "choices", "quirk"}
    assert [name for name, option in options.items() if set(option) <= terms] == []


def test_the_zaja_comes_out_as_printed(bundled_entries):
    zaja = bundled_entries["genesys-mecha/design/lf-01-zaja"]["fields"]
    assert_has(zaja, silhouette=3, crew=1, skill="Driving/Piloting", hull_threshold=20, strain_threshold=21, brawn=2)
    assert_has(zaja, armor=4, handling=0, speed=4, hard_points=5, unarmed_damage=2, unarmed_critical=5)
    assert_has(zaja, cost=20_000, build_hours=240 - 30 + 24, builder_strain=5, steps_left=[])
    assert [zaja[name] for name in DEFENSES] == [1, 1, 1, 1]
    assert traits(zaja) == [("Unwieldy", 3)]
    assert [roll.get("hours_saved") for roll in zaja["rolls"]] == [None, None, 18, 12, None]


def test_options_change_the_stat_block(project):
    loaded, plan = fields_of(
        project({"content/demo/a.yaml": LOADED}, "genesys-mecha").entries(), "demo/design"
    ).values()
    assert_has(loaded, silhouette=4, crew=3, hull_threshold=25, strain_threshold=26, brawn=5, armor=5, handling=-3)
    assert_has(loaded, speed=6, unarmed_damage=7, unarmed_critical=4, encumbrance=None, encumbrance_change=5)
    assert_has(loaded, cost=60_000, build_hours=360 - 12 - 48 - 6 + 6)
    assert [loaded[name] for name in DEFENSES] == [0, 1, 1, 0]
    assert traits(loaded) == [
        ("G.E.N.E.S.Y.S.", None),
        ("Orbital Alloy", None),
        ("Massive", 1),
        ("Extra Arm", 2),
        ("Flyer", None),
        ("Unwieldy", 3),
    ]
    assert [(q["name"], q.get("choice")) for q in loaded["quirks"]] == [
        ("Faulty Wiring", None),
        ("Blind Spot", "Forward"),
    ]
    assert loaded["rolls"][0]["difficulty"] == "Hard (3)"
    assert_has(plan, handling=1, speed=None, build_hours=120, steps_left=["Chassis", "Strength", "Armor", "Propulsion"])


def test_overspending_agrees_with_trying_every_way_to_pay(project):
    ways = {  # (Advantage, Triumph)
        "Lessons Learned": [(1, 0), (0, 1)],
        "Reinforced Construction": [(2, 0), (0, 1)],
        "Mega Mecha": [(3, 0), (0, 1)],
        "Advanced Armor": [(0, 2)],
    }
    text = "designs:\n"
    for n, (spends, advantage, triumph) in enumerate(
        product(combinations_with_replacement(ways, 3), (1, 3), (1, 2, 3))
    ):
        payments = product(*(ways[name] for name in spends))
        payable = any(sum(a for a, _ in p) <= advantage and sum(t for _, t in p) <= triumph for p in payments)
        roll = f"{{step: Chassis, advantage: {advantage}, triumph: {triumph}, spends: [{', '.join(spends)}]}}"
        text += f"  - {{name: D{n}, chassis: 1st Generation, rolls: [{roll}]}}"
        text += "\n" if payable else "  # <- overspent-benefit\n"
    assert project({"content/demo/a.yaml": text}, "genesys-mecha").flagged() == marked(text)


def test_a_bad_spend_is_an_error_at_that_spend(project):
    text = """\
designs:
  - name: Greedy
    chassis: 1st Generation
    base_brawn: 2
    base_armor: 2
    base_speed: 3
    rolls:
      - {step: Chassis, failures: 1, advantage: 4, spends: [Extra Hard Point, Backseat Driver]}
      - step: Chassis
        successes: 1
        advantage: 6
        spends:
          - Extra Hard Point  # <- over-limit
          - Backseat Driver
          - Backseat Driver  # <- over-limit
      - step: Strength
        successes: 1
        advantage: 4
        threat: 1
        spends:
          - Reinforced Fists
          - Reinforced Fists  # <- overspent-benefit
          - This Is A Tough One  # <- overspent-flaw
      - step: Armor
        successes: 1
        triumph: 4
        spends:
          - Reinforced Wiring  # <- not-a-choice
          - Deflective Armor  # <- choice-needed
          - {ref: Deflective Armor, choice: Hull}  # <- choice-needed
          - {ref: Bulwark, choice: Rear}  # <- no-choice
      - step: Propulsion
        advantage: 3
        spends:
          - Reinforced Wiring 3  # <- rated-spend
"""
    demo = project({"content/demo/a.yaml": text}, "genesys-mecha")
    assert demo.flagged() == marked(text)
    assert {problem["severity"] for problem in demo.problems()} == {"error"}


def test_other_checks_point_at_the_fault(project):
    text = """\
designs:
  - name: Muddled
    chassis: 2nd Generation
    base_armor: 3
    other_form: Zaja  # <- not-a-transformer
    rolls:
      - {step: Armor, failures: 1}  # <- chassis-first
      - {step: Chassis, successes: 1}
      - {step: Chassis, successes: 2}  # <- already-passed
      - {step: Strength, successes: 1}  # <- no-pick
  - name: Shifter
    chassis: 2nd Generation
    other_form: Zaja
    rolls: [{step: Chassis, successes: 2, triumph: 2, spends: Transformer}]
options:
  - {name: Free Lunch, steps: Armor}  # <- one-price
  - {name: Odd Price, steps: Armor, advantage: 2, triumph: 2}  # <- single-symbol
"""
    assert project({"content/demo/a.yaml": text}, "genesys-mecha").flagged() == marked(text)
