"""The reading pages in a browser: small screens, keyboard, no scripts, accessibility, weight and print."""

import pytest

PAGES = (
    "index.html",
    "mecha-hack/index.html",
    "rust-belt/index.html",
    "rust-belt/enemy/the-foreman.html",
    "steam-mechs/chapters/critical-hits.html",
    "genesys-mecha/table/speed-ratings.html",
    "dsdn/mech/long-picket.html",
    "4-lom/class/force-user.html",
    "credits.html",
)
ENTRY = "mecha-hack/enemy/labor-bot.html"


@pytest.mark.parametrize("path", PAGES)
def test_axe_finds_nothing_on_a_phone(site, visit, axe, path):
    assert axe(visit((site / path).as_uri(), phone=True)) == []


def test_axe_finds_nothing_with_the_menu_showing(site, visit, axe):
    assert axe(visit((site / "dsdn/chapters/scanning.html").as_uri(), viewport={"width": 1440, "height": 900})) == []


def test_axe_finds_nothing_in_the_marks_and_notes_of_a_gms_edition(project, visit, axe):
    files = {
        "content/base/pack.yaml": "name: Base",
        "schemas/base/ship.yaml": "properties: {tons: {type: integer}}",
        "content/base/a.yaml": "ships: [{name: Gull, tons: 5, note: Old., gm: Leaks.}]\nrules: [{name: Wind}]",
        "content/ours/pack.yaml": "name: Ours\nrequires: [base]",
        "content/ours/a.yaml": "ships: [{name: Tern, extends: Gull, secret: true, text: '![[Wind]]'}]\n"
        "patches: [{target: Gull, why: Light., set: {tons: 6}}, {target: Wind, why: Calm., ban: true}]",
    }
    site = project(files).build("site,json", "--gm") / "site"
    for path in ("base/chapters/ships.html", "base/house-rules.html", "downloads.html"):
        assert axe(visit((site / path).as_uri(), phone=True)) == []


def test_no_chapter_is_wider_than_a_phone(site, visit):
    page = visit("about:blank", viewport={"width": 360, "height": 740})
    clipped = """[document.documentElement, ...document.querySelectorAll(".stat-block")]
        .filter((box) => box.scrollWidth > box.clientWidth + 2).map((box) => box.dataset.entry || location.href)"""
    for path in sorted(site.glob("*/chapters/*.html")):
        page.goto(path.as_uri())
        assert page.evaluate(clipped) == []


def test_long_names_wrap(project, visit):
    word = "Donaudampfschifffahrts" * 8
    files = {
        "content/demo/pack.yaml": f"name: {word}\nlicense: {word}",
        "content/demo/a.yaml": f"chapter: {word}\nrules: [{{name: {word}, tags: [{word}], text: '[[B]]'}},{{name: B}}]",
    }
    page = visit("about:blank", viewport={"width": 360, "height": 740})
    for path in sorted((project(files).build("site") / "site").rglob("*.html")):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path.name


def test_it_reads_with_scripts_off(site, address, visit):
    page = visit(f"{address(site)}index.html", phone=True, java_script_enabled=False)
    page.get_by_role("link", name="The Mecha Hack", exact=True).first.click()
    page.wait_for_url("**/mecha-hack/index.html")  # until the menu has been read, its button does nothing
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu .numbered").get_by_role("link", name="Enemies").click()
    page.get_by_text("On this page").click()
    page.locator(".contents").get_by_role("link", name="Labor Bot").click()
    page.locator(".entry-name").get_by_role("link", name="Labor Bot").click()
    page.wait_for_url(f"**/{ENTRY}")
    assert page.locator('[data-field="hp"] dd').inner_text() == "8"


def test_the_keyboard_skips_to_the_content_and_works_the_menu(site, visit):
    page = visit((site / ENTRY).as_uri(), viewport={"width": 360, "height": 740})
    focused = "document.activeElement.textContent"
    for key in ("Tab", "Tab", "Enter", "Tab", "Tab"):
        page.keyboard.press(key)
    assert page.evaluate(focused) == "Introduction"
    page.keyboard.press("Escape")
    assert page.is_hidden("#menu") and page.evaluate(focused) == "Menu"
    for key in ("Shift+Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    assert page.evaluate("document.activeElement.matches('main .crumbs a')")


def test_an_entry_page_loads_at_most_100_kb(site, host, visit):
    page, loaded = visit("about:blank"), []
    page.on("response", lambda response: loaded.append(response))
    largest = max(site.glob("*/enemy/[!ib]*.html"), key=lambda path: path.stat().st_size)
    page.goto(host(site) + largest.relative_to(site).as_posix(), wait_until="networkidle")
    sizes = {r.url: len(r.body()) for r in loaded if r.request.resource_type not in ("font", "image")}
    assert len(sizes) >= 3
    assert sum(sizes.values()) <= 100_000, sizes


def test_paper_gets_the_entry_alone_in_dark_ink(site, visit):
    page = visit((site / ENTRY).as_uri(), color_scheme="dark")
    page.emulate_media(media="print")
    assert page.is_hidden("#menu") and page.is_hidden(".brand") and page.is_visible(".credit")
    assert page.evaluate("getComputedStyle(document.querySelector('h1')).color") == "rgb(0, 0, 0)"


def test_two_sites_never_share_what_they_store(project, address, visit):
    one, other = (address(project({}).build("site") / "site") + "index.html" for _ in range(2))
    page = visit(one)
    assert page.evaluate("HP.store.set('note', {version: 1})")
    page.goto(other)
    assert page.evaluate("HP.store.get('note', 'nothing')") == "nothing"
    page.goto(one)
    assert page.evaluate("HP.store.get('note')") == {"version": 1}
