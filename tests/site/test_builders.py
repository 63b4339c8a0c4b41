"""The builders as people use them, on a phone."""

import pytest
from playwright.sync_api import expect

from playing import KITCHEN, button, fits_the_window, link_to, load_dice
from support import read_tree


@pytest.fixture
def builder(site, visit):
    def open_builder(kind, fragment="", folder=site):
        page = visit((folder / kind / "builder_.html").as_uri() + fragment, phone=True)
        expect(page.locator(".sheet article")).to_be_visible()
        return page

    return open_builder


def field(page, path):
    return page.locator(f'.builder-form [data-field="{path}"]').first


def enter(page, path, value):
    control = field(page, path).locator("input, textarea, select").first
    control.select_option(value) if control.evaluate("e => e.matches('select')") else control.fill(value)


def choose(opener, name):
    opener.click()
    opener.page.get_by_role("dialog").locator(".choice", has=opener.page.get_by_text(name, exact=True)).click()
    expect(opener.page.locator("dialog")).to_have_count(0)


def offered(opener):
    opener.click()
    names = opener.page.locator("dialog .choice-name b").all_text_contents()
    opener.page.keyboard.press("Escape")
    expect(opener.page.locator("dialog")).to_have_count(0)
    return names


def computed(page, name):
    return page.locator(f'.computed [data-field="{name}"] dd > span').last


def handed_over(page, name):
    button(page, name).click()
    text = page.locator("dialog textarea").input_value()
    button(page.get_by_role("dialog"), "Close").click()
    return text


def compiled(page, project, game):
    """The fields that the compiler gives the page's YAML, which must draw no message."""
    expect(page.locator(".builder-status")).to_have_text("No problems")
    assert fits_the_window(page)
    made = project({"content/demo/built.yaml": handed_over(page, "YAML")}, requires=game)
    assert made.problems() == []
    return next(entry["fields"] for ref, entry in made.entries().items() if ref.startswith("demo/"))


def test_an_enemy(builder, project, axe):
    page = builder("mecha-hack/enemy")
    expect(page.locator(".builder-status")).to_have_text("To fill in: 1")
    button(page, "Raise HD").tap()
    page.locator("#field-hd").press("ArrowUp")
    expect(page.locator("#field-hp")).to_have_attribute("placeholder", "16")
    choose(button(page, "Add Trait"), "Thick Plating")
    expect(field(page, "traits.0")).to_contain_text("needs a rating")
    page.keyboard.type("2")
    button(page, "Add Trait").click()
    assert axe(page) == []
    page.get_by_label("Filter").fill("Pack Leader")
    button(page, "Write your own: Trait").click()
    enter(page, "traits.1.text", "Deals <b>1</b> more.")
    button(page, "Add Attack").click()
    button(page, "Add Attack").click()
    page.keyboard.type("Bite")
    enter(page, "attacks.1.damage", "3d")
    expect(field(page, "attacks.1.damage")).to_contain_text('"3d" is not dice')
    enter(page, "attacks.1.damage", "3d6")
    expect(page.locator("#field-attacks-1-faults")).to_contain_text("Bite hits too hard for HD 2")
    assert axe(page) == []
    enter(page, "attacks.1.damage", "1d6")
    field(page, "attacks.1.range").get_by_label("near").check()
    expect(page.locator(".sheet")).to_contain_text("Deals <b>1</b> more.")
    fields = compiled(page, project, "mecha-hack")
    assert (fields["hp"], fields["traits"][0]["rating"], fields["traits"][1]["name"]) == (16, 2, "Pack Leader")
    assert fields["attacks"] == [{"name": "Bite", "test": "mobility", "targets": 1, "range": ["near"], "damage": "1d6"}]


def test_a_module_with_links_in_its_text(builder, project):
    page = builder("mecha-hack/module")
    enter(page, "text", "Roll your [[reactor dye]].")
    expect(field(page, "text")).to_contain_text('No one entry is called "reactor dye"')
    enter(page, "text", "Roll your [[reactor die]].")
    enter(page, "category", "utility")
    enter(page, "targets", "0")
    expect(field(page, "targets")).to_contain_text("Targets must be at least 1, not 0")
    enter(page, "targets", "All")
    page.get_by_label("Repeatable").check()
    assert compiled(page, project, "mecha-hack") == {"category": "utility", "targets": "all", "repeatable": True}


def test_a_mecha(builder, project, axe):
    page = builder("mecha-hack/mecha")
    choose(page.locator("#field-pilot"), "Engineer")
    choose(page.locator("#field-chassis"), "Titan")
    load_dice(page, 0)
    page.locator("#field-callsign-roll").tap()
    expect(page.locator("#field-callsign")).to_have_value("Breaker Alpha")
    load_dice(page, 0.99)
    button(page, "Roll 3d6 for Power").tap()
    button(page, "Roll 2d6+3 for Mobility").tap()
    expect(page.locator("#field-mobility")).to_have_value("15")
    for name in ("Jump Jets", "Super Reactor"):
        choose(button(page, "Add Module"), name)
    expect(page.locator("#field-modules-faults")).to_contain_text("has room for 1")
    button(page, "Remove Jump Jets").tap()
    expect(computed(page, "reactor_die")).to_have_text("d8")
    choose(button(page, "Add to Gear"), "Shield")
    field(page, "gear.0").locator("summary").tap()
    choose(button(page, "Add Quality"), "Arc")
    expect(field(page, "gear.0.qualities.0")).to_contain_text("Shield is not a weapon")
    assert axe(page) == []
    choose(page.locator("#field-gear-0"), "Light Melee Weapon")
    expect(page.locator(".builder-effects")).to_contain_text("Credits spent 20")
    fields = compiled(page, project, "mecha-hack")
    assert (fields["power"], fields["credits_spent"], fields["gear"][0]["qualities"][0]["name"]) == (18, 20, "Arc")


def test_the_dsdn_calculator(builder, project):
    page = builder("dsdn/mech")
    enter(page, "hull", "7")
    expect(computed(page, "hull_points")).to_have_text("130")
    choose(page.locator("#field-size"), "Medium")
    for name, value in {"engines": "-5", "reactor": "1", "systems": "8", "operator_level": "3"}.items():
        enter(page, name, value)
    expect(computed(page, "initiative")).to_have_text("+1")
    page.locator(".builder-status").tap()
    expect(page.locator("#field-operator_level")).to_be_focused()
    expect(field(page, "operator_level")).to_contain_text("add up to 11, but operator level 3 gives only 9")
    button(page, "Raise Operator level").tap()
    load_dice(page, 0.5)
    button(page, "Roll d20-3 for Evasion").tap()
    expect(page.locator(".roll-latest .roll-total")).to_have_text("8")
    assert compiled(page, project, "dsdn")["points_left"] == 1


def test_the_genesys_worksheet(builder, project, axe):
    page = builder("genesys-mecha/design")
    choose(page.locator("#field-chassis"), "1st Generation")
    button(page, "Add Mechanics check").tap()
    enter(page, "rolls.0.step", "Chassis")
    button(page, "Raise Success").tap()
    expect(computed(page, "result")).to_have_text("Passed")
    options = offered(button(page, "Add Option"))
    assert "Extra Hard Point" in options
    assert "Bulwark" not in options
    choose(button(page, "Add Option"), "Extra Hard Point")
    expect(field(page, "rolls.0.spends.0")).to_contain_text("this check has too little left")
    assert axe(page) == []
    enter(page, "rolls.0.advantage", "2")
    expect(computed(page, "hard_points")).to_have_text("7")
    assert compiled(page, project, "genesys-mecha")["hard_points"] == 7


def test_a_4_lom_character(builder, project):
    page = builder("4-lom/character")
    choose(page.locator("#field-species"), "Human")
    choose(page.locator("#field-class"), "Force User")
    assert offered(page.locator("#field-power")) == []
    enter(page, "templates", "3")
    choose(page.locator("#field-power"), "Mind Trick")
    enter(page, "school", "Sith")
    load_dice(page, 10.5 / 12, 1.5 / 12)
    page.locator("#field-student-roll").tap()
    expect(page.locator("#field-student")).to_have_value("A child of bottomless calm.")
    load_dice(page, 0)
    field(page, "artifacts").locator(".adders .roll-button").tap()
    expect(field(page, "artifacts.0")).to_be_visible()
    fields = compiled(page, project, "4-lom")
    assert fields["force_points"] == 4
    assert fields["artifacts"][0].startswith("Robot mechanic: It is")


def test_starting_from_an_entry_sharing_and_going_back(kitchen, address, visit):
    page = visit(address(kitchen) + "kitchen/dish/stew.html")
    page.get_by_role("link", name="Builder", exact=True).press("Enter")
    expect(page.locator("#field-price")).to_have_attribute("placeholder", "1200")
    enter(page, "name", "煮込み </script> & #1")
    enter(page, "oven.minutes", "20")
    page.get_by_label("Name of a new field").fill("__proto__")
    button(field(page, "scores"), "Add").click()
    page.keyboard.type("3")
    other = visit(handed_over(page, "Share"))
    assert handed_over(other, "YAML") == handed_over(page, "YAML")
    assert '"__proto__": 3' in handed_over(other, "YAML")
    expect(other.locator(".sheet h2")).to_have_text("煮込み </script> & #1")
    button(page, "Start over").click()
    expect(page.locator("#field-serves")).to_have_value("")
    page.go_back()
    expect(computed(page, "rest")).to_have_text("5")
    page.reload()
    expect(computed(page, "rest")).to_have_text("5")


def test_a_first_version_link_opens_whole(builder, kitchen):
    link = "#v1=eyJuYW1lIjoiU291cCIsInNlcnZlcyI6IjIiLCJzdGFyIjp7InJlZiI6ImtpdGNoZW4vc3BpY2UvcGVwcGVy"
    link += "IiwibmFtZSI6IlBlcHBlciJ9fQ"
    yaml = handed_over(builder("kitchen/dish", link, kitchen), "YAML")
    assert yaml.endswith("dishes:\n  - name: Soup\n    serves: 2\n    star: Pepper\n")


def test_a_link_tells_of_what_has_gone_and_follows_what_was_renamed(builder, kitchen):
    spices = [{"ref": f"kitchen/spice/{name.lower()}", "name": name} for name in ("Peppercorn", "Mace")]
    page = builder("kitchen/dish", link_to({"serves": 2, "colour": "red", "spices": spices, "sides": "Rice"}), kitchen)
    expect(page.get_by_role("alert").locator("li")).to_have_text(['colour: "red"', 'there is no spice called "Mace"'])
    expect(page.locator(".chosen:not(.empty) b")).to_have_text(["Pepper", "Mace"])
    expect(page.locator("#field-sides-0")).to_have_value("Rice")
    for fragment, words in {"#v1=eyJu": "cannot be read", "#v2=e30": "newer version", "#from=Pie": '"Pie"'}.items():
        page.goto(page.url.partition("#")[0] + fragment)
        expect(page.get_by_role("alert")).to_contain_text(words)


def test_choices_follow_x_where_and_leave_out_the_banned(builder, kitchen):
    page = builder("kitchen/dish", link_to({"serves": "2"}), kitchen)
    assert offered(button(page, "Add Spice")) == ["Pepper", "Chili", "Mix 2"]
    assert offered(page.locator("#field-star")) == ["Pepper", "Mix 2"]
    load_dice(page, 0)
    page.locator("#field-star-roll").tap()
    expect(page.locator("#field-star b")).to_have_text("Pepper")


def test_a_choice_is_made_before_the_next_key_can_come(builder, kitchen):
    page = builder("kitchen/dish", link_to({"serves": "2"}), kitchen)
    page.locator("#field-star").click()
    after = page.locator("dialog .choice").first.evaluate(
        """async (choice) => {
          await choice.click();
          return [choice.isConnected, document.activeElement.querySelector("b").textContent];
        }"""
    )
    assert after == [False, "Pepper"]


def test_secrets_reach_only_the_gms_builder(builder, kitchen, project):
    assert not [name for name, data in read_tree(kitchen).items() if b"987654" in data or b"zzsaffron" in data.lower()]
    link = link_to({"serves": "2", "boasted": "true"})
    expect(builder("kitchen/dish", link, kitchen).locator(".fault.error")).to_contain_text("Markup cannot be computed")
    page = builder("kitchen/dish", link, project(KITCHEN).build("site", "--gm") / "site")
    expect(computed(page, "markup")).to_have_text("987654")


def test_a_pack_published_alone_has_a_builder_without_the_games_text(builder, project):
    made = project({"content/demo/a.yaml": "enemies: [{name: Tick, hd: 1}]"}, requires="mecha-hack")
    folder = made.build("site", "--only", "demo") / "site"
    published = b"".join(read_tree(folder).values())
    assert b"Any damage dealt to it" not in published
    assert b"Mechwalker" not in published
    page = builder("demo/enemy", "#from=Tick", folder)
    expect(page.locator("#field-hp")).to_have_attribute("placeholder", "8")
    assert "Thick Plating" in offered(button(page, "Add Trait"))


def test_only_the_sheet_prints_filled_or_blank(builder, axe):
    page = builder("mecha-hack/mecha", "#from=mecha-hack/mecha/nomad-echo")
    page.emulate_media(media="print")
    assert page.inner_text("body").upper().startswith("NOMAD ECHO")
    page.emulate_media(media="screen")
    button(page, "Blank").tap()
    assert axe(page) == []
    page.emulate_media(media="print")
    printed = page.inner_text("body").upper()
    assert "REACTOR DIE" in printed
    assert "NOMAD" not in printed
