"""The list of a kind: reading, sorting, filtering, comparing and plotting."""

import pytest
from playwright.sync_api import expect

from support import Project

HOSTILE = "</script><img src=x onerror=alert(1)>"
FILES = {
    "schemas/demo/ship.yaml": """
title: Ship
x-columns: [tons, size, guns, ports, armed, unused]
x-builder: true
properties:
  tons: {type: integer, x-show: "{value:,} t"}
  size: {enum: [small, medium, large]}
  guns: {type: string, format: dice}
  ports: {type: array, items: {x-ref: port}}
  armed: {type: boolean}
  unused: {type: integer}
  motto: {type: string, format: markdown}
""",
    "schemas/demo/port.yaml": "title: Port\nproperties:\n  depth: {type: integer}\n  ruler: {type: string}\n",
    "content/demo/pack.yaml": "name: Demo\nlicense: CC0-1.0\n",
    "content/demo/a.yaml": """
ships:
  - {name: Gull, tons: 1200, size: large, guns: 2d6, ports: [Port 1, Port 2], armed: true, tags: [fast, old],
     text: Grey.}
  - {name: Éider, tons: 90, size: small, guns: d10, ports: [Port 2], tags: [old], motto: Never *late*.}
  - {name: Auk, tons: 300, size: large, guns: d4}
  - {name: Tern, size: medium}
rules:
  - {name: Docking, text: "Tie up at [[Port 1]] **slowly**.\\n\\nThen pay."}
""",
    "content/demo/b.yaml": "ports:\n"
    + "".join(f"  - {{name: Port {n}, depth: {n}, ruler: Ruler {n}}}\n" for n in range(1, 1051)),
    "content/brew/pack.yaml": "name: Brew\nlicense: CC0-1.0\nrequires: [demo]\n",
    "content/brew/a.yaml": f"""
ships:
  - {{name: "{HOSTILE}", id: wreck, tons: 5, guns: d12, tags: ["{HOSTILE}"]}}
patches:
  - {{target: Tern, ban: true}}
""",
}
SHIPS, PORTS = "demo/ship/index.html", "demo/port/index.html"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("lists"), FILES).build("site") / "site"


def shows(page, *names):
    expect(page.locator("table.list tbody th > a")).to_have_text(list(names))


def press(page, name):
    page.locator("main").get_by_role("button", name=name, exact=True).press("Enter")


def test_it_reads_without_scripts(visit, folder):
    page = visit(f"{folder.as_uri()}/{SHIPS}", java_script_enabled=False)
    headings = ["Name", "Tons", "Size", "Guns", "Ports", "Armed", "Tags", "Pack"]
    expect(page.locator("table.list thead th")).to_have_text(headings)
    cells = ["Gull", "1,200 t", "large", "2d6", "Port 1, Port 2", "Yes", "fast old", "Demo"]
    expect(page.locator("table.list tbody tr:first-child > *")).to_have_text(cells)
    expect(page.locator("table.list tbody th .mark")).to_have_text(["Out of play", "Homebrew"])
    page.goto(f"{folder.as_uri()}/{PORTS}")
    page.get_by_role("navigation", name="Pages").get_by_role("link", name="11").click()
    page.get_by_role("link", name="Port 1050").click()
    expect(page.locator("h1")).to_have_text("Port 1050")


def test_a_kind_without_columns_shows_its_text(visit, folder):
    page = visit(f"{folder.as_uri()}/demo/rule/index.html")
    expect(page.locator("table.list td")).to_have_text(["Tie up at Port 1 slowly."])
    assert page.get_by_role("link", name="Build your own").count() == 0


def test_sorting(visit, folder):
    page = visit(f"{folder.as_uri()}/{SHIPS}")
    press(page, "Tons")
    shows(page, HOSTILE, "Éider", "Auk", "Gull", "Tern")
    press(page, "Tons")
    shows(page, "Gull", "Auk", "Éider", HOSTILE, "Tern")
    expect(page.locator("[aria-sort=descending]")).to_have_text("Tons")
    press(page, "Tons")
    shows(page, "Gull", "Éider", "Auk", "Tern", HOSTILE)
    press(page, "Size")
    shows(page, "Éider", "Tern", "Gull", "Auk", HOSTILE)
    press(page, "Guns")
    shows(page, "Auk", "Éider", HOSTILE, "Gull", "Tern")
    press(page, "Name")
    shows(page, HOSTILE, "Auk", "Éider", "Gull", "Tern")


def test_filters_are_kept_in_the_address(visit, address, folder, axe):
    page = visit(address(folder) + SHIPS)
    press(page, "Filters")
    page.locator("[name='is.size'][value=large]").check()
    page.locator("[name='is.size'][value=small]").check()
    page.locator("[name='max.tons']").fill("300")
    press(page, "Name")
    page.wait_for_url("**/index.html?is.size=large&is.size=small&max.tons=300&sort=name")
    page.reload()
    shows(page, "Auk", "Éider")
    expect(page.locator("#list-tools [role=status]")).to_have_text("2 of 5")
    press(page, "Filters")
    expect(page.locator("[name='max.tons']")).to_have_value("300")
    assert axe(page) == []
    press(page, "Remove the filter Tons ≤ 300")
    shows(page, "Auk", "Éider", "Gull")
    press(page, "Clear filters")
    expect(page.locator("#list-filters :checked")).to_have_count(0)
    page.get_by_label("Filter this list").fill("eid")
    shows(page, "Éider")
    page.get_by_role("link", name="Éider").click()
    expect(page.locator("h1")).to_have_text("Éider")
    page.go_back()
    shows(page, "Éider")


def test_each_form_of_filter(visit, folder):
    page = visit(f"{folder.as_uri()}/{SHIPS}")
    expect(page.get_by_role("link", name="Build your own")).to_have_attribute("href", "../../demo/ship/builder_.html")
    for query, names in {
        "is.tags=old": ["Gull", "Éider"],
        "is.pack=Brew": [HOSTILE],
        "is.ports=Port+1": ["Gull"],
        "is.armed=&min.guns=5.5": ["Éider", HOSTILE],
        "q=large+old": ["Gull"],
        "min.tons=abc&sort=nothing&page=99&view=x&is.nothing=1&is.size=medium": ["Tern"],
    }.items():
        page.goto(f"{folder.as_uri()}/{SHIPS}?{query}")
        shows(page, *names)
    page.get_by_label("Filter this list").fill("zzz")
    expect(page.locator("table.list tbody")).to_have_text("Nothing matches these filters.")


def test_a_long_list_loads_its_rows_when_asked_and_shows_a_page(visit, folder):
    page = visit(f"{folder.as_uri()}/{PORTS}")
    names = page.locator("table.list tbody th > a")
    assert page.locator("script[src*='/lists/']").count() == 0
    press(page, "Depth")
    press(page, "Depth")
    expect(names.first).to_have_text("Port 1050")
    press(page, "Next")
    expect(names.first).to_have_text("Port 950")
    expect(names).to_have_count(100)
    press(page, "Filters")
    page.locator("[name='has.ruler']").fill("ruler 105")
    shows(page, "Port 1050", "Port 105")


def test_comparing(visit, address, folder, axe):
    page = visit(address(folder) + SHIPS)
    for name in ("Gull", "Auk", "Éider"):
        page.get_by_label(f"Compare {name}").press("Space")
    page.locator("#list-compare").click()
    page.wait_for_url("**view=compare")
    page.reload()
    expect(page.locator(".comparison tr", has_text="Motto").locator("td")).to_have_text(["–", "–", "Never late."])
    press(page, "Remove Éider")
    expect(page.locator(".comparison thead a")).to_have_text(["Gull", "Auk"])
    expect(page.locator(".comparison tr.differs", has_text="Tons").locator("td")).to_have_text(["1,200 t", "300 t"])
    expect(page.locator(".comparison tbody tr:not(.differs) th")).to_have_text(["Size", "Text"])
    assert axe(page) == []
    page.locator(".comparison").get_by_role("link", name="Port 2").click()
    expect(page.locator("h1")).to_have_text("Port 2")


def test_plotting(visit, folder, axe):
    page = visit(f"{folder.as_uri()}/{SHIPS}")
    press(page, "Plot")
    expect(page.get_by_role("listbox")).to_have_accessible_name("Guns (average) against Tons")
    assert [page.locator(f".plot .plot-{origin}").count() for origin in ("official", "homebrew")] == [3, 1]
    expect(page.locator(".plot-view")).to_contain_text("for lack of a value: 1")
    gull, auk = (page.locator(".plot").get_by_role("option", name=name).bounding_box() for name in ("Gull", "Auk"))
    assert gull["x"] > auk["x"]
    assert gull["y"] < auk["y"]
    page.locator("#plot-x").press("Tab")
    expect(page.locator(".plot-details a")).to_have_text([HOSTILE])
    page.keyboard.press("ArrowRight")
    expect(page.locator(".plot-details li")).to_have_text(["Éider Tons 90 t, Guns d10"])
    page.mouse.click(gull["x"] - 10, gull["y"] + 20)
    expect(page.locator(".plot-details a")).to_have_text(["Gull"])
    assert axe(page) == []
    page.locator("#plot-x").select_option("guns")
    page.wait_for_url("**?view=plot&x=guns")


def test_hostile_text_stays_text(visit, folder):
    page = visit(f"{folder.as_uri()}/{SHIPS}?sort=name&pick=brew/ship/wreck")
    press(page, "Filters")
    page.locator("[name='is.tags']").first.check()
    expect(page.locator(".list-chip")).to_have_text([f"Tags: {HOSTILE}"])
    shows(page, HOSTILE)
    page.locator("#list-compare").click()
    expect(page.locator(".comparison thead a")).to_have_text([HOSTILE])
    assert page.locator("main img").count() == 0


def test_every_view_fits_a_phone(visit, site):
    picks = "pick=mecha-hack/enemy/labor-bot&pick=rust-belt/enemy/furnace-dog"
    page = visit(f"{site.as_uri()}/mecha-hack/enemy/index.html?{picks}", phone=True)
    page.get_by_role("button", name="Filters").tap()
    for view, shown in (("plot", ".plot .plot-homebrew"), ("compare", ".comparison"), ("", "table.list")):
        page.locator(f".list-views [value='{view}']").tap()
        expect(page.locator(shown).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
