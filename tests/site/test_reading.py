"""The pages that are read, as files."""

import re

from pages import dead_links, main_of, many_rules, png, text_of
from support import read_tree

HOUSE = """\
patches:
  - target: Labor Bot
    why: Too soft at our [[Reactor Die|table]]. ![A dent](dent.png)
    set: {hd: 2}
rules:
  - {name: Ours, text: "See [[Labor Bot]]."}
  - {name: Twist, secret: true, text: The baron did it.}
"""


def test_the_bundled_site_has_no_dead_link(site):
    assert dead_links(site) == []


def test_dead_links_are_found(project):
    site = project({"content/demo/a.yaml": many_rules(2)}).build("site") / "site"
    (site / "demo/rule/rule-2.html").unlink()
    (site / "demo/chapters/long.html").write_text("<p>No anchors")
    found = dead_links(site)
    assert "demo/rule/rule-1.html: ../../demo/rule/rule-2.html" in found
    assert "demo/rule/rule-1.html: ../../demo/chapters/long.html#demo/rule/rule-1" in found


def test_every_entry_has_a_page_and_a_place_in_a_chapter(site, bundled_entries):
    chapters = "".join(path.read_text("utf-8") for path in site.glob("*/chapters/*.html"))
    assert sorted(re.findall(r'class="passage" id="([^"]*)"', chapters)) == sorted(bundled_entries)
    for ref, entry in bundled_entries.items():
        page = text_of(site, entry["url"])
        assert f'data-entry="{ref}"' in page
        assert page.count("<h1") == 1


def test_an_entry_page_has_backlinks_neighbours_and_credit(site):
    words = main_of(site, "mecha-hack/trait/thick-plating.html")
    assert re.search(r"Mentioned in .*Labor Bot.* Previous .* The Mecha Hack 1.2.0 · by Matt Click.*Absolute", words)


def test_homebrew_has_its_own_page_and_joins_its_games_chapters(site):
    assert re.search(r"Homebrew for The Mecha Hack.*Enemies .*The Foreman", main_of(site, "rust-belt/index.html"))
    assert re.search(
        r"Labor Bot.*The Foreman Enemy Homebrew: The Rust Belt", main_of(site, "mecha-hack/chapters/enemies.html")
    )


def test_a_long_chapter_is_split_and_reads_straight_through(project):
    site = project({"content/demo/a.yaml": many_rules(230)}).build("site") / "site"
    path, seen = "demo/chapters/long.html", []
    while path:
        page = text_of(site, path)
        seen.append([int(n) for n in re.findall(r"Text of number (\d+)", page)])
        path = "".join(re.findall(r'rel="next" href="\.\./\.\./([^"]*)"', page))
    assert [len(part) for part in seen] == [100, 100, 30]
    assert [n for part in seen for n in part] == list(range(1, 231))
    assert "Next Rule 101" in main_of(site, "demo/rule/rule-100.html")
    assert dead_links(site) == []


def test_a_page_does_not_grow_with_the_book(project):
    def build(count):
        files = {
            f"content/demo/{n}.yaml": f"rules: [{{name: R{n}, chapter: C{n}, text: '[[Hub]]'}}]" for n in range(count)
        }
        return project(files | {"content/demo/0-hub.yaml": "rules: [{name: Hub}]"}).build("site") / "site"

    small, large = build(40), build(90)
    assert len(text_of(large, "demo/rule/hub.html")) == len(text_of(small, "demo/rule/hub.html"))
    assert "See all 90" in main_of(large, "demo/rule/hub.html")
    assert len(re.findall(r"\bR\d+", main_of(large, "demo/rule/hub.links.html"))) == 90


def test_an_edit_changes_few_files(project):
    demo = project({"content/demo/a.yaml": many_rules(250)})
    before = read_tree(demo.build("site") / "site")
    demo.write({"content/demo/a.yaml": many_rules(250).replace("number 150.", "number one hundred and fifty.")})
    after = read_tree(demo.build("site") / "site")
    changed = {name for name in before | after if before.get(name) != after.get(name)}
    assert {"demo/rule/rule-150.html", "demo/chapters/long.2.html", "sw.js"} <= changed
    assert len(changed) <= 8


def test_no_name_takes_the_place_of_another_page(project):
    names = ["Index", "Chapters", "Builder", "Aux", "Щит", "鉄騎", "Very long " * 40 + "name", "<b>&amp;</script>"]
    rules = "".join(f'  - {{name: "{name}", chapter: "{name}", aliases: ["{name} 2"]}}\n' for name in names)
    files = {f"content/{pack}/pack.yaml": f"name: {pack}" for pack in ("assets", "search", "index", "игра")}
    files |= {name.replace("pack.yaml", "a.yaml"): f"rules:\n{rules}" for name in files}
    files |= {"schemas/assets/chapters.yaml": "x-plural: Tomes", "content/assets/b.yaml": "tomes: [{name: Index}]"}
    demo = project(files)
    site = demo.build("site") / "site"
    for entry in demo.entries().values():
        assert entry["name"] in main_of(site, entry["url"])
        assert "<b>&" not in text_of(site, entry["url"])
    assert dead_links(site) == []


def test_a_pack_with_no_entries_builds(project):
    site = project({}).build("site") / "site"
    assert "Demo" in main_of(site, "index.html")
    assert dead_links(site) == []


def test_house_rules_show_old_and_new_with_pack_and_reason(project):
    files = {"content/demo/a.yaml": HOUSE, "content/demo/dent.png": png()}
    site = project(files, requires="mecha-hack").build("site") / "site"
    change = "House rule: Demo HD 1 → 2"
    assert re.search(f"Labor Bot {change}.*Why: Too soft at our table", main_of(site, "mecha-hack/house-rules.html"))
    assert change in main_of(site, "mecha-hack/enemy/labor-bot.html")
    assert 'data-field="hd" class="changed"' in text_of(site, "mecha-hack/enemy/labor-bot.html")
    assert dead_links(site) == []


def test_a_game_without_house_rules_says_so(site):
    assert "There are no house rules: DSDN Mechs is played as written." in main_of(site, "dsdn/house-rules.html")


def test_only_publishes_one_pack_with_its_house_rules(project):
    files = {"content/demo/a.yaml": HOUSE, "content/demo/dent.png": png()}
    site = project(files, requires="mecha-hack").build("site", "--only", "demo") / "site"
    assert not (site / "mecha-hack").exists()
    assert "Homebrew for The Mecha Hack" in main_of(site, "index.html")
    assert "Labor Bot House rule: Demo HD 1 → 2" in main_of(site, "demo/house-rules.html")
    assert "Absolute Tabletop" in main_of(site, "credits.html")
    assert dead_links(site) == []


def test_the_gms_edition_is_marked_and_kept_from_search_engines(project):
    demo = project({"hardpoint.yaml": "url: https://example.org/", "content/demo/a.yaml": "rules: [{name: Twist}]"})
    gm, players = demo.build("site", "--gm") / "site", demo.build("site") / "site"
    for path in gm.rglob("*.html"):
        page = path.read_text("utf-8")
        assert 'name="robots" content="noindex' in page
        assert path.name == "404.html" or ("s edition: it has secrets" in page and "<title>[GM] " in page)
    assert not (gm / "sitemap.xml").exists()
    assert "noindex" not in text_of(players, "demo/rule/twist.html")
