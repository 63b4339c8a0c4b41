"""Colours, logo, stylesheet, translations and a kind's own template."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import phrases
from hardpoint.present import colors
from pages import dead_links, main_of, png, text_of
from support import marked

RULES = "rules: [{name: Cover, text: 'Roll 2d6, then see [[Loot]].'}]\ntables: [{name: Loot, roll: d2, rows: [A, B]}]"
THEME = """\
title: Tuesday Night
theme:
  accent: "#ffe600"
  logo: art/our logo.png
  stylesheet: look/extra.css
  light: {background: "#dfeee0"}
  dark: {background: "#001a33", text: "#d0ffe0"}
"""
FILES = {
    "content/demo/a.yaml": RULES,
    "site_templates/art/our logo.png": png(),
    "site_templates/look/extra.css": "/* url(gone.png) */ h1 { color: var(--ink); font-style: italic }\n"
    '.foot { border-image: url("../art/our%20logo.png") }',
}
COLOR = st.integers(0, 0xFFFFFF).map("#{:06x}".format)


@given(COLOR, st.sampled_from(sorted(colors.DEFAULTS)))
def test_any_accent_can_be_read(accent, scheme):
    shared = colors.palette(ground := colors.DEFAULTS[scheme])
    own = colors.accents(accent, ground, shared["panel"])
    assert own["accent"] == accent
    pairs = [(own["on-accent"], accent), (own["accent-bright"], shared["panel"])]
    inks = [own["accent-ink"], *(shared[name] for name in ("ink", "muted", "good", "warn", "bad", "homebrew"))]
    pairs += [(ink, back) for ink in inks for back in (*ground.backs, own["accent-soft"])]
    assert min(colors.contrast(*pair) for pair in pairs) >= 4.5


def test_contrast_is_that_of_wcag():
    assert colors.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert colors.contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


def test_a_theme_needs_no_copied_template(project, visit, axe):
    site = project(FILES | {"hardpoint.yaml": THEME}).build("site") / "site"
    assert dead_links(site) == []
    page = visit((site / "demo/table/loot.html").as_uri())
    style = "([selector, name]) => getComputedStyle(document.querySelector(selector))[name]"
    assert page.evaluate(style, ["body", "backgroundColor"]) == "rgb(223, 238, 224)"
    assert page.evaluate(style, [".bar", "borderBottomColor"]) == "rgb(255, 230, 0)"
    assert page.evaluate(style, ["h1", "fontStyle"]) == "italic"
    assert page.evaluate("document.querySelector('.brand img').naturalWidth") == 40
    assert axe(page) == []
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(style, ["body", "color"]) == "rgb(208, 255, 224)"


def test_each_game_has_its_accent(site, visit):
    page = visit((site / "index.html").as_uri())
    fills = page.eval_on_selector_all(".packs h3", "all => all.map(h => getComputedStyle(h).backgroundColor)")
    assert len(set(fills)) == 5


@pytest.mark.parametrize(
    "settings",
    [
        "theme:\n  logo: art/our-lgo.png  # <- bad-theme\n  stylesheet: art/our logo.png  # <- bad-theme\n",
        "theme:\n  logo: ../content/demo/pack.yaml  # <- bad-theme\n",
        "theme:\n  light:\n    background: '#ffffff'\n    text: '#cccccc'  # <- bad-theme\n",
        "theme:\n  dark:\n    surface: '#ffffff'  # <- bad-theme\n",
    ],
)
def test_a_bad_theme_is_reported_at_its_line(project, settings):
    demo = project(FILES | {"hardpoint.yaml": settings})
    assert demo.flagged() == marked(settings)
    result = demo.run("build", "--to", "site")
    assert result.status == 1 and "bad-theme" in result.err


@pytest.mark.parametrize(
    "line", ["accent: red", "light: {text: '#12'}", "dark: {backround: '#000000'}", "light: 3", "fonts: {body: [{}]}"]
)
def test_a_value_that_is_no_colour_is_reported_at_its_line(project, line):
    assert [p["line"] for p in project({"hardpoint.yaml": f"title: A\ntheme:\n  {line}\n"}).problems()] == [3]


def test_a_file_that_the_stylesheet_lacks_is_reported_in_the_stylesheet(project):
    css = {"site_templates/look/extra.css": "\nh1 { background: url(rivets.png) }"}
    (problem,) = project(FILES | css | {"hardpoint.yaml": THEME}).problems()
    assert (problem["file"], problem["line"], problem["code"]) == ("site_templates/look/extra.css", 2, "bad-theme")


def test_the_list_of_phrases_is_complete():
    assert phrases.LIST.read_text("utf-8") == phrases.listing(), "run `python tests/phrases.py`"


def test_every_word_of_the_site_can_be_translated(project, visit):
    """With each listed phrase put into brackets, and content with no Latin letter, no Latin word is left outside."""
    files = {
        "content/demo/pack.yaml": "name: Игра\nlanguage: ru-RU\nauthors: [Я]\n",
        "content/demo/a.yaml": "chapter: Глава\nrules: [{name: Щит, note: Да, text: '[[Клад]]'}]\n"
        "tables: [{name: Клад, roll: d2, rows: [Я, {text: Ты, then: {table: Клад}}]}]\n"
        "patches: [{target: Щит, why: Так, ban: true}]",
        "site_templates/_words/ru.yaml": phrases.listing("⟦{}⟧".format),
    }
    site = project(files).build("site", "--gm") / "site"
    page = visit("about:blank")
    for path in sorted(site.rglob("*.html")):
        page.goto(path.as_uri())
        assert page.get_attribute("html", "lang") == "ru-RU"
        text = page.inner_text("body")
        while (less := re.sub(r"⟦[^⟦⟧]*⟧", "", text)) != text:
            text = less
        assert set(re.findall("[A-Za-z]{3,}", text)) <= {"Hardpoint", "Chakra", "Petch", "Barlow", "DejaVu", "Sans"}


def test_the_sites_language_leaves_each_pack_its_own(project):
    files = {"hardpoint.yaml": "language: fr", "site_templates/_words/fr.yaml": "Search: Chercher\nRule: Règle"}
    page = text_of(project(files | {"content/demo/a.yaml": RULES}).build("site") / "site", "demo/rule/cover.html")
    assert '<html lang="fr"' in page and ">Chercher<" in page and ">Règle<" in page
    assert 'data-entry="demo/rule/cover" lang="en"' in page


def test_a_kinds_own_template_fills_its_entries(project):
    files = {
        "schemas/demo/ship.yaml": "properties: {tons: {type: integer}, gun: {type: string, format: dice}}",
        "content/demo/a.yaml": "ships: [{name: Gull, tons: 5, gun: 2d6, text: Small.}]",
        "site_templates/demo/ship.html": "<p>{{ fields.tons * 2 }} half-tons, fires {{ show.gun }}</p>{{ entry.text }}",
    }
    site = project(files).build("site") / "site"
    for path in ("demo/ship/gull.html", "demo/chapters/ships.html"):
        assert "Gull Ship 10 half-tons, fires 2d6 Small." in main_of(site, path)
