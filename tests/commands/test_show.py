from support import hardpoint

HOUND = """\
enemies:
  - name: Rust Hound
    hd: 2
    text: "Hunts <prey> & hides in [[Cover|rubble]].\\u202e"
    gm: It was once a pet.
    traits: [Thick Plating 2]
    attacks: [{name: Bite, range: close, damage: 1d6}]
patches:
  - {target: Rust Hound, why: Too soft., set: {attacks.Bite.damage: 1d8}}
"""


def test_an_entry_is_plain_text_with_its_computed_values_and_house_rules(project):
    demo = project({"content/demo/a.yaml": HOUND}, requires="mecha-hack")
    shown = " ".join(demo.run("show", "rust", "hound").out.split())
    for words in ("Hunts <prey> & hides in rubble.", "HP 16", "Thick Plating 2:", "Bite:", "1d6 -> 1d8", "Too soft."):
        assert words in shown
    assert "\u202e" not in shown
    assert "once a pet" not in shown
    assert "once a pet" in demo.run("show", "rust hound", "--gm").out


def test_the_bundled_games_are_at_hand_anywhere(tmp_path):
    lines = hardpoint(tmp_path, "show", "Enemy Damage and HP").out.splitlines()
    assert ["10", "2d12", "80"] in [line.split() for line in lines]


def test_two_matches_are_listed(tmp_path):
    result = hardpoint(tmp_path, "show", "Commander")
    assert result.status == 2
    assert "mecha-hack/pilot/commander" in result.err
    assert "mecha-hack/trait/commander" in result.err


def test_a_patch_on_a_list_says_what_came_and_went(project):
    patch = "patches: [{target: Cover, add: {tags: [new]}, remove: {tags: [old]}}]\n"
    demo = project({"content/demo/a.yaml": f"rules: [{{name: Cover, tags: [old, kept]}}]\n{patch}"})
    assert "  Tags: removed old\n  Tags: added new\n" in demo.run("show", "Cover").out
