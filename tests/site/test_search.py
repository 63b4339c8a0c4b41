"""Search, as a reader uses it."""

import pytest
from playwright.sync_api import expect

from support import Project, read_tree

HOSTILE = "</script><img src=x onerror=alert(1)> & <b>"
FILES = {
    "schemas/demo/ship.yaml": """
title: Ship
properties:
  hp: {type: integer, title: HP}
  captain: {type: string}
  plan: {type: string, x-hidden: true}
""",
    "content/demo/pack.yaml": "name: Demo\nlicense: CC0-1.0\n",
    "content/demo/a.yaml": f"""
rules:
  - {{name: Venting, text: "Heat, heat and more heat leaves the core."}}
  - {{name: Waste Heat, text: It builds up.}}
  - {{name: Heather, text: A plant.}}
  - {{name: Heat Sink, text: A block of copper.}}
  - {{name: Heat, text: What a core makes.}}
  - {{name: Meltdown, text: The core will overheat.}}
  - {{name: Heal, text: Mend a wound.}}
  - {{name: Laser+, id: laser-plus, text: Better light.}}
  - {{name: Laser, text: Light.}}
  - {{name: Pilot’s Luck, text: Don’t look down. Straße und Œuvre in Łódź.}}
  - {{name: Mêlée, aliases: [Close Combat], text: Blows at arm's length.}}
  - {{name: Odd Dice, text: Roll d66 or a d60.}}
  - {{name: Plain Dice, text: Roll 2d6+1 and hope.}}
  - {{name: 鉄騎, text: この機体はリアクターが過熱すると停止する。最大ＨＰは減る。}}
  - {{name: Щит, text: Тяжёлая броня.}}
  - {{name: Aux, text: Spare power., tags: [electrical]}}
  - {{name: Scattered, text: Block the door. Copper is cheap.}}
  - {{name: ⚡, id: bolt, text: A sign.}}
  - {{name: "{HOSTILE}", id: hostile, text: "Hit <target> now, or {HOSTILE}"}}
  - {{name: Long Story, text: "{"Naïve Æsir’s ﬁrst ﬂight. " * 30}Then the Zéppelin’s crew sang. {"La la. " * 60}"}}
  - {{name: Hidden Door, secret: true, text: Marzipan.}}
  - {{name: Open Door, text: It creaks., gm: Marzipan.}}
ships:
  - {{name: Gull, hp: 12, captain: Ferreira, plan: mutiny}}
tables:
  - name: Flotsam
    roll: d2
    columns: [Find, State]
    rows: [[Barnacle, soggy], [Sextant, rusty]]
""",
    "content/other/pack.yaml": "name: Other\nlicense: CC0-1.0\n",
    "content/other/a.yaml": "rules:\n  - {name: Anchor, text: Copper.}\n  - {name: Sail, text: Canvas.}\n",
    "content/third/pack.yaml": "name: Third\nlicense: CC0-1.0\n",
    "content/third/a.yaml": "rules:\n  - {name: Sail, text: Silk.}\n"
    + "".join(f"  - {{name: Knot {n}, text: Rope.}}\n" for n in range(1, 231)),
}
START = "demo/rule/venting.html"
TYPE = """async (query) => {
  const input = document.querySelector(".search input");
  const type = (text) => Object.assign(input, { value: text }).dispatchEvent(new Event("input"));
  type(query);
  const status = document.querySelector(".search-status");
  while (status.textContent === "Searching…") await new Promise(requestAnimationFrame);
  for (let length = 0; length <= query.length; length++) type(query.slice(0, length));
  return Array.from(document.querySelectorAll(".result-name"), (name) => name.textContent);
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("search"), FILES).build("site") / "site"


def opened(page):
    page.keyboard.press("/")
    page.locator(".search input[role=combobox]").wait_for()
    return page


def found(page, query):
    """The names of the results, once the query has been typed letter by letter and all text is searched."""
    return page.evaluate(TYPE, query)


def test_results_and_their_order(visit, folder):
    page = opened(visit((folder / START).as_uri()))
    expected = {
        "heat": ["Heat", "Heat Sink", "Heather", "Waste Heat", "Venting", "Meltdown"],
        "HEAT  sink ": ["Heat Sink"],
        "sink heat": ["Heat Sink"],
        "heatsink": ["Heat Sink"],
        "laser": ["Laser", "Laser+"],
        "laser+": ["Laser+", "Laser"],
        "lasers": ["Laser", "Laser+"],
        "block of copper": ["Heat Sink"],
        "block copper": ["Heat Sink", "Scattered"],
        "pilots": ["Pilot’s Luck"],
        "pilot's luck": ["Pilot’s Luck"],
        "dont strasse oeuvre lodz": ["Pilot’s Luck"],
        "arm’s": ["Mêlée"],
        "mele": ["Mêlée"],
        "me\u0302le\u0301e": ["Mêlée"],
        "close combat": ["Mêlée (Close Combat)"],
        "d6": ["Plain Dice", "Odd Dice"],
        "2d6+1": ["Plain Dice"],
        "d8": [],
        "hp": ["Gull", "鉄騎"],
        "hp 12": ["Gull"],
        "ferreira": ["Gull"],
        "ship gull": ["Gull"],
        "mutiny": [],
        "sextant rusty": ["Flotsam"],
        "50": ["Knot 50"],
        "electrical": ["Aux"],
        "過熱": ["鉄騎"],
        "騎": ["鉄騎"],
        "ﾘｱｸﾀｰ": ["鉄騎"],
        "りあくたー": ["鉄騎"],
        "機体の停止": ["鉄騎"],
        "ТЯЖЕЛАЯ": ["Щит"],
        "⚡": ["⚡"],
        "(.*": [],
        "marzipan": [],
    }
    assert {query: found(page, query) for query in expected} == expected


def test_a_typo_is_forgiven(visit, folder):
    page = opened(visit((folder / START).as_uri()))
    expected = {
        "meltdwon": "Meltdown",
        "metdown": "Meltdown",
        "melttdown": "Meltdown",
        "neltdown": "Meltdown",
        "meltsow": "Meltdown",
        "haet snik": "Heat Sink",
        "sextent": "Flotsam",
        "soggy barnicle": "Flotsam",
    }
    assert {query: found(page, query)[0] for query in expected} == expected
    expect(page.locator(".search-status")).to_have_text("Near matches: 1")
    assert page.locator(".result mark").all_text_contents() == ["Barnacle", "soggy"]
    assert found(page, "xyzzyq") == []


def test_excerpts_mark_the_words_as_written(visit, folder):
    page = opened(visit((folder / START).as_uri()))
    for query, marks in {"zeppelins": ["Zéppelin’s"], "strasse": ["Straße"], "ﾘｱｸﾀｰ": ["リアクター"]}.items():
        found(page, query)
        assert page.locator(".result-text mark").all_text_contents() == marks
    found(page, "gull")
    assert page.locator(".result-about").text_content().split() == ["Ship", "Demo"]
    expect(page.locator(".result-text")).to_have_text("HP 12 · Captain Ferreira")


def test_hostile_text_stays_text(visit, folder):
    page = opened(visit((folder / START).as_uri()))
    assert found(page, "<img src=x") == [HOSTILE]
    assert found(page, "<target>") == [HOSTILE]
    expect(page.locator(".result-text")).to_have_text(f"Hit <target> now, or {HOSTILE}")
    assert page.locator(".search img, .search b, .search script").count() == 0


def test_secrets_are_in_no_data(folder):
    files = read_tree(folder / "assets/find")
    assert any(b"It creaks" in data for data in files.values())
    assert [name for name, data in files.items() if b"Marzipan" in data or b"Hidden Door" in data] == []


def test_it_loads_when_opened_and_enter_need_not_wait(visit, address, folder):
    base = address(folder)
    page = visit(base + START)
    assert page.locator("script[src*='/find/']").count() == 0
    page.keyboard.press("Control+k")
    page.keyboard.type("spare power\n")
    page.wait_for_url(base + "demo/rule/aux_.html")


def test_keys(visit, folder):
    page = visit((folder / START).as_uri())
    page.locator("#search-link").focus()
    page.keyboard.press("Enter")
    page.keyboard.type("a/b")
    expect(page.locator(".search input")).to_have_value("a/b")
    page.keyboard.press("Escape")
    expect(page.locator(".search-dialog")).to_have_count(0)
    expect(page.locator("#search-link")).to_be_focused()
    found(opened(page), "knot")
    for key in ["ArrowUp", *["ArrowDown"] * 31, "ArrowUp", "Enter"]:
        page.keyboard.press(key)
    page.wait_for_url("**/third/rule/knot-31.html")


def test_scrolling_shows_more(visit, folder):
    page = opened(visit((folder / START).as_uri()))
    shown = len(found(page, "rope"))
    expect(page.locator(".search-status")).to_have_text("Results: 230")
    page.locator(".result").last.scroll_into_view_if_needed()
    expect(page.locator(".result").nth(shown)).to_be_attached()


def test_narrowing_and_the_game_at_hand(visit, folder):
    page = opened(visit((folder / "third/rule/knot-1.html").as_uri()))
    assert found(page, "sail") == ["Sail", "Sail"]
    expect(page.locator(".result").first).to_contain_text("Third")
    page.locator("[name=game]").select_option(label="Other")
    assert found(page, "copper") == ["Anchor"]
    assert page.locator("[name=kind] option").all_text_contents() == ["All kinds", "Rules"]
    page.locator("[name=game]").select_option(label="All games")
    page.locator("[name=kind]").select_option(label="Ships")
    assert (found(page, "hp"), found(page, "")) == (["Gull"], ["Gull"])


def test_the_search_page_keeps_its_state_in_the_address(visit, address, folder, axe):
    page = visit(address(folder) + "search.html?q=copper&game=other")
    expect(page.locator(".result-name")).to_have_text(["Anchor"])
    found(page, "canvas")
    page.wait_for_url("**/search.html?q=canvas&game=other")
    assert axe(page) == []


def test_the_search_page_keeps_a_query_that_was_followed_at_once(visit, folder):
    page = visit((folder / "search.html").as_uri() + "?q=copper")
    expect(page.locator(".search-status")).to_have_text("Results: 3")
    page.locator(".search input").evaluate(
        """(input) => {
          Object.assign(input, { value: "gull" }).dispatchEvent(new Event("input"));
          document.querySelector(".result").click();
        }"""
    )
    page.wait_for_url("**/gull.html")
    page.go_back()
    page.wait_for_url("**/search.html?q=gull")


def test_without_scripts_the_page_offers_the_lists(visit, folder):
    page = visit((folder / "search.html").as_uri(), java_script_enabled=False)
    page.locator("main").get_by_role("link", name="Ships").click()
    expect(page.locator("h1")).to_have_text("Ships")


def test_text_that_did_not_load_is_reported_and_tried_again(visit, host, folder):
    page = visit(host(folder) + START)
    page.route("**/words/demo.*", lambda route: route.abort())
    assert found(opened(page), "copper") == ["Anchor"]
    expect(page.locator(".search-status")).to_contain_text("results may be missing")
    visit.errors.clear()
    page.unroute_all()
    page.keyboard.press("Escape")
    assert len(found(opened(page), "copper")) == 3


def test_it_opens_again_in_the_instant_that_it_closed(visit, folder):
    page = opened(visit((folder / START).as_uri()))
    is_open = page.evaluate(
        """() => ["Escape", "/"].map((key) => {
          document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          return Array.from(document.querySelectorAll(".search-dialog"), (dialog) => dialog.open);
        })"""
    )
    assert is_open == [[], [True]]


def test_it_picks_entries_for_other_scripts(visit, folder):
    page = visit((folder / START).as_uri())
    page.evaluate("void (window.one = HP.pick({game: 'other'}))")
    page.keyboard.type("sail\n")
    assert page.evaluate("one.then((item) => item.ref)") == "other/rule/sail"
    page.evaluate("window.got = []; void (window.many = HP.pick({onpick: (item) => got.push(item.name)}))")
    page.keyboard.type("gull\n")
    expect(page.locator(".search-status")).to_have_text("Added Gull")
    page.keyboard.type("anchor\n")
    page.keyboard.press("Escape")
    assert page.evaluate("many.then((last) => [last, got])") == [None, ["Gull", "Anchor"]]
    assert page.url.endswith(START)


def test_on_a_phone(visit, site, axe):
    page = visit((site / "index.html").as_uri(), phone=True)
    page.locator("#search-link").tap()
    expect(page.locator(".search input")).to_be_focused()
    page.locator(".search input[role=combobox]").wait_for()
    assert found(page, "reactor die")[0] == "Reactor Die"
    assert page.locator(".results").evaluate("list => list.scrollWidth") <= 360
    assert axe(page) == []
    page.locator(".result").first.tap()
    expect(page.locator("h1")).to_have_text("Reactor Die")


def test_an_edit_changes_little_data(project):
    game = project({name: text for name, text in FILES.items() if "third" in name})
    before = read_tree(game.build("site") / "site/assets/find")
    game.write({"content/third/a.yaml": FILES["content/third/a.yaml"].replace("Silk.", "Linen.")})
    after = read_tree(game.build("site") / "site/assets/find")
    changed = sorted(name for name in after if after[name] != before[name])
    assert changed == ["entries/third.0.js", "lists/third/rule/0.js", "words/third.0.js"]
