import os
import shutil
import subprocess
import sys

import pytest

from hardpoint.commands.diff.wording import text_changes

OLD = """
enemies:
  - name: Rust Hound
    hd: 2
    text: A four-legged salvage unit gone feral. It hunts in the old yards at night, and it never hunts alone.
    traits: [Thick Plating 1, Oily]
    attacks: [{name: Bite, damage: 1d6, range: close}, {name: Howl}]
  - {name: Scrapper, hd: 1, text: Picks things over.}
traits:
  - {name: Oily, text: Slips away.}
rules:
  - {name: Old Rule, text: Gone soon.}
tables:
  - {name: Scrap, roll: d6, rows: {1-2: Servo, 3-4: Fuel, 5: Visor, 6: Wire}}
  - {name: Prices, columns: [Part, Credits], rows: [[Arm, 10], [Leg, 20]]}
"""
NEW = """
traits:
  - {name: Greasy, aliases: Oily, text: Slips off.}
enemies:
  - {name: Picker, hd: 1, text: Picks things over.}
  - name: Rust Hound
    hd: 2
    boss: true
    text: |
      A four-legged salvage unit gone feral.
      It hunts in the old yards at dusk, and it never hunts alone.
    traits: [Oily, Thick Plating 2, Leap]
    attacks: [{name: Claw, damage: 1d4}, {name: Bite, damage: 1d8, range: [close, near]}]
modules:
  - {name: Scrap *Magnet*}
tables:
  - {name: Scrap, roll: d6, rows: {1-3: Servo, 4: Fuel, 5: Cracked visor, 6: Wire}}
  - {name: Prices, columns: [Part, Credits], rows: [[Head, 5], [Arm, 15]]}
patches:
  - {target: Labor Bot, why: Too soft., set: {hp: 12}}
  - {target: Jump Jets, ban: true}
"""
ERRATA = """\
Added
  Scrap *Magnet* (module)

Removed
  Old Rule (rule)

Renamed
  Oily → Greasy
  Scrapper → Picker

Changed
  Jump Jets: now out of play
  Labor Bot: HP 8 → 12
  Greasy: text "Slips away." → "Slips off."
  Rust Hound: boss no → yes
  Rust Hound: best average 3.5 → 4.5
  Rust Hound: traits Thick Plating rating 1 → 2
  Rust Hound: traits: added Leap
  Rust Hound: attacks: added Claw (test mobility, targets 1, damage 1d4)
  Rust Hound: Bite range close → close, near
  Rust Hound: Bite damage 1d6 → 1d8
  Rust Hound: attacks: removed Howl
  Rust Hound: text "… old yards at night, and it never …" → "… old yards at dusk, and it never …"
  Scrap: "Servo" on 1-2 → 1-3
  Scrap: "Fuel" on 3-4 → 4
  Scrap: row 5 "Visor" → "Cracked visor"
  Prices: added row: "Head: 5"
  Prices: row Arm Credits "10" → "15"
  Prices: removed row: "Leg: 20"

House rules
  Jump Jets: new in Demo
  Labor Bot: new in Demo. Too soft.
"""


@pytest.fixture
def compare(project):
    def run(old, new, *options, requires=None):
        first, second = (project({"content/demo/a.yaml": text}, requires) for text in (old, new))
        return second.run("diff", first.root, *options)

    return run


def git(folder, *arguments):
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *settings, *arguments], cwd=folder, check=True, capture_output=True)


def commit(folder):
    for arguments in (["init"], ["add", "."], ["commit", "-m", "A version"]):
        git(folder, *arguments)


def test_errata_as_text(compare):
    assert compare(OLD, NEW, requires="mecha-hack").out == ERRATA


def test_errata_as_markdown_keep_names_as_text(compare):
    text = compare(OLD, NEW, "--format", "markdown", requires="mecha-hack").out
    assert "## Added\n\n- **Scrap \\*Magnet\\*** (module)\n" in text
    assert "- **Rust Hound**: Bite damage 1d6 → 1d8\n" in text


def test_moving_and_rewrapping_are_no_changes(compare):
    old, new = "rules: [{name: A, text: a b}, {name: B}]", 'rules: [{name: B}, {text: "a\\nb", name: A}]'
    assert compare(old, new).out == "No changes.\n"


def test_secrets_only_when_asked(compare):
    old = "rules: [{name: A, gm: zq1}, {name: zq2, secret: true}, {name: B, text: zq3, secret: true}, {name: C}]"
    new = "rules: [{name: A, gm: zq4}, {name: zq5, secret: true}, {name: B, text: Known.}, {name: C}]\n"
    new += "patches: [{target: C, why: zq6, set: {gm: zq7}}]"
    assert compare(old, new).out == "Added\n  B (rule)\n"
    for_gm = compare(old, new, "--gm").out
    assert [number for number in range(1, 8) if f"zq{number}" not in for_gm] == []


def test_errata_sent_to_a_file_are_utf8_whatever_the_system_uses(project):
    old, new = (project({"content/demo/a.yaml": f"rules: [{{name: {name}, id: a}}]"}) for name in ("Щит", "Épée"))
    command = [sys.executable, "-m", "hardpoint", "diff", old.root, new.root]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert printed.decode().splitlines() == ["Renamed", "  Щит → Épée"]


def test_a_version_with_errors_is_named(compare):
    result = compare("rules: [{nam: A}]", "rules: []")
    assert result.status == 1 and "project1 has errors" in result.err


def test_revisions_with_their_libraries(project, tmp_path):
    club = project({"content/club/pack.yaml": "name: Club", "content/club/a.yaml": "rules: [{name: A, text: one}]"})
    mine = project({"hardpoint.yaml": "libraries: [../project1]"}, requires="club")
    commit(tmp_path)
    club.write({"content/club/a.yaml": "rules: [{name: A, text: two}]"})
    commit(tmp_path)
    mine.write({"content/demo/é b.yaml": "rules: [{name: B}]"})
    assert mine.run("diff", "HEAD~1", "HEAD").out == 'Changed\n  A: text "one" → "two"\n'
    assert mine.run("diff", "HEAD").out == "Added\n  B (rule)\n"


def test_nothing_of_the_repositorys_runs_and_no_argument_is_an_option(project, tmp_path):
    mine = project({"content/demo/a.yaml": "rules: [{name: A}]", ".gitattributes": "* filter=x diff=x export-ignore"})
    commit(mine.root)
    marker = tmp_path / "ran"
    for key in ("filter.x.smudge", "filter.x.clean", "diff.x.textconv", "core.fsmonitor", "core.pager"):
        git(mine.root, "config", key, f"touch {marker}")
    assert mine.run("diff", "HEAD").out == "No changes.\n"
    for revision in (f"--output={marker}", "nowhere", "HEAD\nHEAD", "HEAD..HEAD"):
        result = mine.run("diff", "--", revision)
        assert result.status == 2 and "neither a project folder nor a git revision" in result.err
    assert not marker.exists()


def test_an_item_with_no_name_is_named_by_its_list(project):
    schema = "properties: {loads: {type: array, items: {properties: {name: {type: string}, size: {type: integer}}}}}"
    files = {"schemas/demo/cart.yaml": schema, "content/demo/a.yaml": "carts: [{name: Cart, loads: [{size: 1}]}]"}
    demo = project(files)
    old = shutil.copytree(demo.root, demo.root.with_name(f"{demo.root.name}-old"))
    demo.write({"content/demo/a.yaml": "carts: [{name: Cart, loads: [{size: 2}]}]"})
    assert "Cart: loads 1 size 1 → 2" in demo.run("diff", old).out


def test_only_the_words_that_changed_are_quoted_however_long_the_text():
    old = " ".join(f"Room {n} is in the dark." for n in range(7000))
    new = old.replace("Room 2 is", "Room 2 was").replace("dark. Room 6998", "dark, and room 6998")
    assert text_changes(old, new) == (
        '"… dark. Room 2 is in the dark. …" → "… dark. Room 2 was in the dark. …"; '
        '"… is in the dark. Room 6998 is in …" → "… is in the dark, and room 6998 is in …"'
    )
