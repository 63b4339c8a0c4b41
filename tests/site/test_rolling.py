"""Dice in text, tables and the log."""

import json
import random

import pytest
from playwright.sync_api import expect

from playing import button, fits_the_window, load_dice

LOW, HIGH = 0, 0.999


def results(page):
    return page.locator(".roll-latest .roll-result")


@pytest.fixture
def roll(kitchen, visit):
    """roll(table, *throws) rolls it on its page."""

    def on_page(table, *throws, band=None, modifier=None):
        page = visit((kitchen / f"kitchen/table/{table}.html").as_uri())
        load_dice(page, *throws)
        if band:
            page.get_by_label("Band").select_option(band)
        page.get_by_label("Modifier").fill(modifier or "")
        page.get_by_label("Modifier").press("Enter")
        expect(results(page).first).to_be_visible()
        return page

    return on_page


def test_dice_roll_by_click_and_by_key_and_the_log_lasts(kitchen, address, visit, axe):
    page = visit(address(kitchen) + "kitchen/dish/stew.html", phone=True)
    assert not page.evaluate("'dice' in HP")
    load_dice(page, LOW, HIGH)
    button(page, "2d6+1").click()
    expect(page.locator(".roll-latest")).to_have_text("8Stew 2d6+1: 1 6")
    page.reload()
    load_dice(page, HIGH)
    button(page, "2d6+1").press("Space")
    button(page, "Log").press("Enter")
    expect(page.locator(".roll-total")).to_have_text(["13", "8"])
    assert fits_the_window(page)
    assert axe(page) == []
    button(page, "Clear").click()
    button(page, "2d6+1").press("Enter")
    expect(page.locator(".roll-total")).to_have_text(["13"])
    page.keyboard.press("Escape")
    expect(page.locator(".roll-log")).to_be_hidden()


@pytest.mark.parametrize(
    ("throw", "band", "modifier", "row", "text"),
    [
        (LOW, None, None, 0, "Cool"),
        (LOW, "Fierce", None, 1, "<b>Warm</b>"),
        (LOW, None, "5", 1, "<b>Warm</b>"),
        (LOW, "Fierce", "-9", 1, "<b>Warm</b>"),
        (HIGH, None, "9", 2, "Scalding: Take d4."),
    ],
)
def test_band_and_modifier_choose_the_row_that_is_marked(roll, throw, band, modifier, row, text):
    page = roll("heat", throw, band=band, modifier=modifier)
    expect(results(page)).to_have_text([text])
    expect(page.locator("tbody tr").nth(row)).to_have_attribute("aria-current", "true")
    expect(page.locator(".rolled")).to_have_count(1)


def test_columns_are_rolled_separately_or_by_a_second_die(roll, axe):
    page = roll("menu", LOW, HIGH)
    expect(results(page)).to_have_text(["Soup", "Pie"])
    expect(page.locator("td.rolled")).to_have_text(["Soup", "Pie"])
    page = roll("shelf", LOW, HIGH)
    expect(page.locator("td.rolled")).to_have_text(["Tin"])
    assert axe(page) == []
    load_dice(page, HIGH, LOW)
    page.locator("thead .dice").click()
    expect(page.locator("td.rolled")).to_have_text(["Box"])


def test_a_nested_roll_keeps_the_band_and_drops_the_modifier(roll):
    page = roll("two-courses", LOW, LOW, LOW, HIGH, band="Fierce", modifier="50")
    expect(results(page)).to_have_text(["Twice.", "<b>Warm</b>", "Scalding: Take d4."])


def test_a_table_rolls_another_from_far_off_in_the_book(project, visit):
    tables = [{"name": f"Table {n}", "roll": "d1", "rows": [f"Result {n}."]} for n in range(230)]
    tables[0]["rows"] = [{"text": "Go on.", "then": {"table": "Table 229"}}]
    site = project({"content/demo/a.yaml": json.dumps({"tables": tables})}).build("site") / "site"
    assert len(list(site.glob("assets/play/demo/tables.*.js"))) > 1
    page = visit((site / "demo/table/table-0.html").as_uri())
    page.get_by_label("Modifier").press("Enter")
    expect(results(page)).to_have_text(["Go on.", "Result 229."])


def test_random_entries_are_unique_and_never_banned_or_secret(roll):
    page = roll("whole-rack", *(n / 20 for n in range(20)))
    expect(results(page)).to_have_text(["All of them.", "Pepper", "Chili", "Mix 2"])
    results(page).get_by_role("link", name="Chili").click()
    expect(page.locator("h1")).to_have_text("Chili")


def test_a_run_of_luck_is_cut_short_and_says_so(roll):
    page = roll("seconds", LOW)
    expect(results(page)).to_have_count(13)
    expect(page.locator(".roll-latest")).to_contain_text("Roll the rest by hand.")


def test_every_bundled_table_rolls(site, visit):
    page = visit((site / "screen.html").as_uri())
    rng = random.Random(1)
    load_dice(page, *(rng.random() for _ in range(1000)))
    blank = page.evaluate("""async () => {
      const tables = await HP.library.tables(Object.keys((await HP.library.ready()).packs));
      const found = {};
      for (const table of tables) {
        const {lines} = await HP.tables.roll(table);
        found[table.name] = lines.some((line) => !line.parts?.length);
      }
      return found;
    }""")
    assert len(blank) > 15
    assert not any(blank.values())
