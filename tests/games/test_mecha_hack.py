"""The Mecha Hack: what the pack holds, what its kinds compute and what they refuse."""

from collections import Counter

import pytest


@pytest.fixture(scope="module")
def game(bundled_entries):
    """The pack's entries, by kind/id."""
    return {ref.partition("/")[2]: e for ref, e in bundled_entries.items() if ref.startswith("mecha-hack/")}


@pytest.fixture
def homebrew(project):
    return lambda text: project({"content/demo/a.yaml": text}, requires="mecha-hack")


def fields_of(game, kind):
    return {e["name"]: e["fields"] for e in game.values() if e["kind"] == kind}


def mecha(more):
    return f"mecha:\n  - {{name: Test, pilot: Commander, chassis: Titan, {more}}}\n"


def enemy(hd, attack):
    return f"enemies:\n  - name: Test\n    hd: {hd}\n    attacks:\n      - {{name: Gun, {attack}}}\n"


def test_the_pack_is_whole(game):
    assert Counter(e["kind"] for e in game.values()) == {
        "rule": 53, "table": 12, "pilot": 4, "chassis": 4, "mecha": 1, "module": 21, "equipment": 8, "quality": 8,
        "consumable": 8, "enemy": 34, "trait": 17, "faction": 4, "location": 4,
    }  # fmt: skip
    categories = Counter(m["category"] for m in fields_of(game, "module").values())
    assert categories == {"offensive": 7, "defensive": 6, "utility": 8}


def test_enemies_have_their_attacks_and_use_every_trait(game):
    enemies = fields_of(game, "enemy").values()
    attacks = [a for e in enemies for a in e["attacks"]]
    assert Counter(e["hd"] for e in enemies) == {1: 5, 2: 5, 3: 5, 4: 5, 5: 4, 6: 2, 7: 2, 8: 2, 9: 2, 10: 2}
    assert len(attacks) == 81
    assert sum("recharge" in a for a in attacks) == 23
    assert sum("damage" not in a for a in attacks) == 13
    assert {t["name"] for e in enemies for t in e["traits"]} == set(fields_of(game, "trait"))


def test_hit_points_and_typical_damage_follow_from_hd(game):
    dice = ["1d4", "1d6", "1d8", "1d10", "1d12", "2d6", "2d8", "3d6", "2d10", "2d12"]
    for e in fields_of(game, "enemy").values():
        assert (e["hp"], e["typical_damage"]) == (8 * e["hd"], dice[e["hd"] - 1])
    assert game["enemy/mechwalker"]["fields"]["best_damage"] == 5.5


def test_roll_tables_have_their_dice_and_rows(game):
    tables = {name: (t["roll"], len(t["rows"])) for name, t in fields_of(game, "table").items() if "roll" in t}
    assert tables == {
        "Disabled Mecha": ("d8", 8), "Record": ("d10", 10), "Callsign": ("d20", 20), "Mission Generator": ("d10", 10),
        "Mission Openers": ("d6", 6), "Mission Hazards": ("d10", 10), "Mission Complications": ("d10", 10),
        "Mission Environments": ("d8", 8), "Enemy Tactics": ("d10", 10), "Loot": ("d8", 4),
    }  # fmt: skip


def test_chassis_dice_and_prices(game):
    dice = {name: (c["hit_die"], c["damage_die"], c["reactor_die"]) for name, c in fields_of(game, "chassis").items()}
    assert dice == {
        "Brawler": ("d8", "d8", "d6"),
        "Scout": ("d6", "d6", "d6"),
        "Striker": ("d8", "d8", "d8"),
        "Titan": ("d10", "d6", "d6"),
    }
    assert [e["cost"] for e in fields_of(game, "equipment").values()] == [10, 20, 50, 40, 100, 40, 70, 25]
    assert [c["cost"] for c in fields_of(game, "consumable").values()] == [100, 60, 50, 40, 125, 50, 80, 50]


def test_a_module_rolls_the_reactor_die_when_its_text_says_so(game):
    for module in (e for e in game.values() if e["kind"] == "module"):
        says_so = "roll your [[reactor die]]" in " ".join(module["text"].lower().split())
        assert module["fields"].get("reactor_roll", False) == says_so, module["name"]


def test_the_example_mecha_is_computed(game):
    expected = {"armor_points": 3, "initiative": 12, "hit_die": "d8", "unarmed_die": "d6", "credits_spent": 110}
    assert game["mecha/nomad-echo"]["fields"].items() >= expected.items()


def test_homebrew_can_use_the_games_names(homebrew):
    demo = homebrew("""
modules:
  - name: Scrap Magnet
    category: utility
    text: "[[reactor die]], [[Jump Jets]], [[module/jump-jets]], [[Boost Kit]], [[Grenade, Frag]]\\n\\n![[Loot]]"
enemies:
  - {name: Bare, hd: 1}
  - name: Rust Hound
    hd: 2
    traits: [Thick Plating 2, Sharpshooter 1d4, {name: Pack Hunter, text: Hunts in packs.}]
    attacks:
      - {name: Bite, test: mobility, targets: 1, range: close, damage: 1d6}
      - {name: Howl, test: presence, targets: all, range: [close, near], recharge: 5-6, text: Lose an action.}
  - name: Alpha Hound
    extends: Rust Hound
    hd: 3
    set: {attacks.Bite.damage: 1d8}
    add: {traits: [Leap]}
    remove: {attacks: [Howl]}
patches:
  - {target: Labor Bot, why: Too soft., set: {hd: 2, attacks.Fists.damage: 1d6}}
""")
    assert demo.problems() == []
    entries = demo.entries()
    assert entries["demo/enemy/alpha-hound"]["fields"]["hp"] == 24
    assert entries["mecha-hack/enemy/labor-bot"]["fields"]["hp"] == 16


def test_patches_can_fill_in_pilots_and_chassis(homebrew):
    demo = homebrew("""
patches:
  - {target: Engineer, why: Ours., set: {system: 1}, add: {abilities: [{name: Tinker, text: Fix it.}]}}
  - {target: Titan, why: Ours., add: {proficiencies: [Heavy Armor], starting_gear: [Shield, Frag Grenade]}}
""")
    entries = demo.entries()
    engineer = entries["mecha-hack/pilot/engineer"]["fields"]
    assert engineer == {"system": 1, "abilities": [{"name": "Tinker", "text": "Fix it."}]}
    gear = entries["mecha-hack/chassis/titan"]["fields"]["starting_gear"]
    assert [item["name"] for item in gear] == ["Shield", "Frag Grenade"]


def test_an_hd_beyond_the_table_needs_its_own_hit_points(homebrew):
    [problem] = homebrew("enemies: [{name: Huge, hd: 11}]").problems()
    assert (problem["code"], problem["severity"]) == ("hd-beyond-table", "error")
    assert "no row for HD 11" in problem["message"]
    assert problem["hint"].endswith("hp: 88")
    assert homebrew(enemy(11, "damage: 3d8") + "    hp: 88\n").problems() == []


@pytest.mark.parametrize(
    ("hd", "attack", "code", "line", "advice"),
    [
        (2, "damage: 1d12", "damage-too-high", 5, "use 1d6 or 1d8 or 1d10."),
        (2, "damage: 1d8, targets: all", "damage-too-high", 5, "use 1d6."),
        (2, "damage: 1d6, targets: 6", "damage-too-high", 5, "use fewer targets."),
        (3, "damage: 1d4, targets: 2", "damage-too-low", 4, "one target 1d8 or 1d10 or 1d12 or 2d6."),
        # Enough for each target, but not in total.
        (7, "damage: 2d6", "damage-too-low", 4, "one target 2d8 or 3d6 or 2d10 or 2d12 or 3d8."),
    ],
)
def test_damage_out_of_line_warns_and_says_what_fits(homebrew, hd, attack, code, line, advice):
    [problem] = homebrew(enemy(hd, attack)).problems()
    assert (problem["code"], problem["severity"], problem["line"]) == (code, "warning", line)
    assert problem["hint"].endswith(advice)


@pytest.mark.parametrize(
    ("more", "code", "severity"),
    [
        ("level: 5, modules: [Grappler, Jump Jets, Siege Mode]", "too-many-modules", "error"),
        ("level: 3, modules: [Grappler, grappler]", "repeated-module", "error"),
        ("gear: [Heavy Ranged Weapon, Shield]", "over-budget", "warning"),
        ("gear: [Repair Nanites 3]", "over-budget", "warning"),
        ("gear: [{ref: Frag Grenade, qualities: [Thrown]}]", "quality-without-weapon", "error"),
        ("gear: [{ref: Light Melee Weapon, qualities: [Sniper]}]", "quality-does-not-fit", "error"),
        ("gear: [{ref: Heavy Melee Weapon, qualities: [Quick]}]", "quality-does-not-fit", "error"),
    ],
)
def test_a_mecha_that_breaks_a_rule_is_told(homebrew, more, code, severity):
    assert [(p["code"], p["severity"]) for p in homebrew(mecha(more)).problems()] == [(code, severity)]


@pytest.mark.parametrize(
    "more",
    [
        "level: 6, modules: [Grappler, Jump Jets, Siege Mode]",
        "gear: [Heavy Ranged Weapon, Light Melee Weapon]",
        "level: 2, gear: [Heavy Ranged Weapon, Heavy Armor]",
        "gear: [{ref: Heavy Ranged Weapon, free: true}, Heavy Armor]",
        "gear: [{ref: Light Melee Weapon, qualities: [Thrown, Quick, Arc]}]",
    ],
)
def test_a_mecha_at_the_limit_passes(homebrew, more):
    assert homebrew(mecha(more)).problems() == []
