"""The GM screen."""

from playwright.sync_api import expect

from playing import KITCHEN, button, fits_the_window, link_to, load_dice


def card(page, name):
    return page.get_by_role("group", name=name, exact=True)


def pin(page, name):
    button(page, f"Pin {name}").click()
    expect(page.locator(".notices")).to_contain_text(f"Pinned to the GM screen: {name}")


def test_a_short_fight(site, address, visit, axe):
    root = address(site)
    page = visit(root + "mecha-hack/enemy/mechwalker.html", phone=True)
    pin(page, "Mechwalker")
    page.locator("#screen-link").tap()
    button(page, "Add a copy of Mechwalker").tap()
    button(page, "+ Add").tap()
    page.keyboard.type("Nomad Echo")
    page.keyboard.press("Enter")
    expect(card(page, "Nomad Echo")).to_be_attached()
    page.keyboard.press("Escape")
    first, second, hero = (card(page, name) for name in ("Mechwalker 1", "Mechwalker 2", "Nomad Echo"))
    button(second, "HP −5").tap()
    button(second, "HP −1").press("Enter")
    load_dice(page, 0.6, 0.7, 0.999)
    recharge = button(first, "Roll d6 for Thunder Cannon: Recharge")
    recharge.tap()
    expect(page.locator(".roll-latest")).to_contain_text("Out of range (5-6)")
    expect(first.get_by_label("Ready")).not_to_be_checked()
    recharge.tap()
    expect(first.get_by_label("Ready")).to_be_checked()
    second.get_by_label("Ready").uncheck()
    button(hero, "Lower Reactor die").tap()
    button(hero, "Roll d6 for Reactor die").tap()
    expect(page.locator(".roll-latest .roll-total")).to_have_text("6")
    assert fits_the_window(page)
    assert axe(page) == []
    page.reload()
    expect(first.get_by_label("HP", exact=True)).to_have_value("16")
    expect(second.get_by_label("HP", exact=True)).to_have_value("10")
    expect(second.get_by_label("Ready")).not_to_be_checked()
    expect(hero.locator("output")).to_have_text("d6")
    button(page, "Remove Mechwalker 2").tap()
    expect(page.locator(".screen-card")).to_have_count(2)
    button(page, "Undo").press("Enter")
    expect(second.get_by_label("HP", exact=True)).to_have_value("10")
    button(page, "Reset Mechwalker 2").tap()
    expect(second.get_by_label("HP", exact=True)).to_have_value("16")


def held_back(page, pattern):
    """Keeps those files from arriving, until the function that it gives is called."""
    routes = []
    page.route(pattern, lambda route: routes.append(route))

    def release():
        page.route(pattern, lambda route: route.continue_())  # the latest handler is the one that is asked
        for route in routes:
            route.continue_()

    return release


def test_a_change_made_while_another_card_loads_is_kept(site, host, visit):
    page = visit(host(site) + "mecha-hack/enemy/mechwalker.html")
    pin(page, "Mechwalker")
    page.locator("#screen-link").click()
    expect(card(page, "Mechwalker")).to_be_visible()
    release = held_back(page, "**/entries/dsdn.*")
    button(page, "+ Add").click()
    page.keyboard.type("Long Picket\n")
    expect(page.locator(".search-status")).to_have_text("Added Long Picket")
    page.keyboard.press("Escape")
    button(card(page, "Mechwalker"), "HP −5").click()
    release()
    expect(card(page, "Long Picket")).to_be_visible()
    expect(card(page, "Mechwalker").get_by_label("HP", exact=True)).to_have_value("11")


def test_a_fields_table_rolls_in_the_band_that_is_chosen(site, host, visit, bundled_entries):
    mech = next(e for e in bundled_entries.values() if e["fields"].get("power") == "Steam-powered")
    page = visit(host(site) + mech["url"])
    pin(page, mech["name"])
    page.locator("#screen-link").click()
    page.get_by_label("Critical hits: Band").select_option("Orange")
    release = held_back(page, "**/play/*/tables.*.js")
    page.reload(wait_until="domcontentloaded")
    load_dice(page, 0)
    page.locator(".tracker .roll-button").click()
    expect(page.get_by_label("Critical hits: Band")).to_be_hidden()
    release()
    expect(page.get_by_label("Critical hits: Band")).to_have_value("Orange")
    expect(page.locator(".roll-latest")).to_contain_text("Steam pipe damage")


def test_a_built_entry_is_pinned_with_its_counters_and_cards_print(kitchen, visit, axe):
    page = visit((kitchen / "kitchen/dish/builder_.html").as_uri() + link_to({"name": "<i>Pie</i>", "serves": "3"}))
    button(page, "Pin").click()
    button(page, "Pin").click()
    page.locator("#screen-link").click()
    button(card(page, "<i>Pie</i> 2"), "Serves −1").click()
    card(page, "<i>Pie</i> 2").get_by_label("Name of this card").fill("Cold one")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".card-name").first).to_have_value("Cold one")
    expect(card(page, "Cold one").get_by_label("Serves", exact=True)).to_have_value("2")
    assert axe(page) == []
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.get_by_role("button", name="Serves −1")).to_have_count(0)
    assert page.inner_text("main").count("Bread") == 2


def test_cards_outlast_a_new_build(project, visit, tmp_path):
    def publish(dishes):
        made = project(KITCHEN | {"content/kitchen/more.yaml": f"dishes: {dishes}"})
        # In one step, since the open page may still be loading a font or a table.
        (link := tmp_path / "next").symlink_to(made.build("site") / "site")
        link.replace(folder)

    folder = tmp_path / "published"
    publish("[{name: Pie, serves: 4}, {name: Tart, serves: 4}]")
    page = visit((folder / "screen.html").as_uri())
    # As the first version stores them.
    cards = [
        {"id": n, "ref": f"kitchen/dish/{name.lower()}", "name": name, "copy": 1, "label": "", "state": {"serves": 3}}
        for n, name in enumerate(("Pie", "Tart"), 1)
    ]
    page.evaluate("cards => HP.store.set('screen', {version: 1, cards})", cards)
    publish("[{name: Pasty, aliases: [Pie], serves: 6}]")
    page.reload()
    expect(card(page, "Pasty").locator(".reading").first).to_contain_text("/6")
    expect(card(page, "Tart")).to_contain_text("This entry is no longer on this site.serves: 3")
    button(page, "Serves −1").click()
    publish("[{name: Pie, serves: 4}, {name: Tart, serves: 4}]")
    page.reload()
    expect(card(page, "Pie").get_by_label("Serves", exact=True)).to_have_value("2")
    expect(card(page, "Tart").get_by_label("Serves", exact=True)).to_have_value("3")


def test_another_tab_is_followed_and_a_newer_screen_is_left_alone(kitchen, host, visit, axe):
    root = host(kitchen)
    screen = visit(root + "screen.html")
    expect(screen.locator("main")).to_contain_text("Nothing is pinned yet.")
    assert axe(screen) == []
    page = screen.context.new_page()
    page.goto(root + "kitchen/table/heat.html")
    pin(page, "Heat")
    button(card(screen, "Heat"), "Roll").click()
    expect(card(screen, "Heat").locator(".rolled")).to_have_count(1)
    page.evaluate("HP.store.set('screen', {version: 2, decks: [1]})")
    expect(screen.locator("main")).to_contain_text("from a newer version")
    button(page, "Pin Heat").click()
    expect(page.locator(".notices")).to_contain_text("was left as it is")
    assert page.evaluate("HP.store.get('screen')") == {"version": 2, "decks": [1]}
