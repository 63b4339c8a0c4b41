"""Search and lists in Chromium, from disk, and what their files cost the build."""

import gzip
import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import corpus
from benchmarks.timing import HARDPOINT, print_table
from hardpoint.outputs.site import frame, lists, search
from hardpoint.outputs.site.context import Site
from hardpoint.pipeline import compile_project, start_job

ROUNDS = {3000: 7, 30000: 3}
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")

# Each time runs until the results are laid out.
_TOOLS = """() => {
  window.until = (isDone) => new Promise((resolve) => {
    const start = performance.now();
    const watch = new MutationObserver(() => {
      if (!isDone()) return;
      watch.disconnect();
      document.body.offsetHeight;
      resolve(performance.now() - start);
    });
    watch.observe(document.body, { childList: true, subtree: true });
  });
  window.enter = (selector, text) => {
    const input = document.querySelector(selector);
    input.value = text;
    input.dispatchEvent(new Event("input"));
  };
}"""
_OPEN = """(query) => {
  const first = until(() => document.querySelector(".result"));
  const whole = until(() => document.querySelector(".search-status").textContent.startsWith("Results"));
  document.getElementById("search-link").click();
  enter(".search input", query);
  return Promise.all([first, whole]);
}"""
_TYPE = """async (queries) => {
  const times = [];
  for (const query of queries) {
    for (let length = 1; length <= query.length; length++) {
      await new Promise((resolve) => setTimeout(resolve, 60));
      const shown = until(() => true);
      enter(".search input", query.slice(0, length));
      times.push(await shown);
    }
  }
  return times;
}"""
_ACT = """(action) => {
  const rows = document.querySelector("table.list tbody").firstElementChild;
  const shown = until(() => (action === "plot" ? document.querySelector(".plot") : !rows.isConnected));
  if (action === "filter") enter("#list-tools [name=q]", "s");
  else document.querySelector(action === "plot" ? "[value=plot]" : `[data-key=${action}] button`).click();
  return shown;
}"""


def _page(browser: Browser, file: Path) -> Page:
    page = browser.new_page()
    page.goto(file.as_uri())
    page.evaluate(_TOOLS)
    return page


def _queries(machines: list[corpus.Machine]) -> list[str]:
    """A name, words from a text, common words, dice, and a name and a word with a typo."""
    name, words = machines[len(machines) // 2].name, sorted(machines[-1].words[1:12], key=len)
    return [
        name,
        " ".join(words[-2:]),
        "when it is",
        "2d6",
        f"{name[:2]}q{name[3:]}",
        f"{words[-1][:3]}q{words[-1][4:]}",
    ]


def _searching(browser: Browser, site: Path, count: int) -> Iterator[tuple[str, str]]:
    machines, openings = corpus.machines(count), []
    start = site / f"bench/machine/{machines[0].slug}.html"
    for _ in range(ROUNDS[count]):
        with _page(browser, start) as page:
            openings.append(page.evaluate(_OPEN, machines[-1].name))
    with _page(browser, start) as page:
        page.evaluate(_OPEN, machines[-1].name)
        keys = sorted(page.evaluate(_TYPE, _queries(machines)))
    yield "From opening search to the first result, ms", f"{statistics.median(first for first, _ in openings):.0f}"
    yield "From opening until all text is searched, ms", f"{statistics.median(whole for _, whole in openings):.0f}"
    spread = (statistics.median(keys), keys[len(keys) * 95 // 100], keys[-1])
    yield "A keystroke, ms: median / 95th percentile / worst", " / ".join(f"{ms:.1f}" for ms in spread)
    files = [site / "assets/find/names.js", *(site / "assets/find/words").iterdir()]
    packed = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    yield "Search data, MB: on disk / gzipped", f"{sum(f.stat().st_size for f in files) / 1e6:.1f} / {packed / 1e6:.1f}"


def _listing(browser: Browser, site: Path, count: int) -> Iterator[tuple[str, str]]:
    actions = {"level": "first sort, which loads the rows", "name": "sort by name", "filter": "filter", "plot": "plot"}
    rounds = []
    for _ in range(ROUNDS[count]):
        with _page(browser, site / "bench/machine/index.html") as page:
            rounds.append([page.evaluate(_ACT, action) for action in actions])
    for label, times in zip(actions.values(), zip(*rounds, strict=True), strict=True):
        yield f"List: {label}, ms", f"{statistics.median(times):.0f}"


def _building(folder: Path, count: int) -> tuple[str, str]:
    """The frame and the fragments are rendered beforehand, as the entries' own pages do in a build."""
    site = Site(start_job(compile_project(folder).edition))
    site.page(frame.Page("a/b/c.html", "", site.edition.games[0]), "")
    work = [((), batch) for batch in (*search.batches(site), *lists.batches(site))]
    spent = 0.0
    for entries, batch in work + [(run.entries, search.run_files(site, run)) for run in site.runs]:
        for entry in entries:
            site.presenter.fragment(entry)
        start = time.process_time()
        for make in batch.values():
            make()
        spent += time.process_time() - start
    return "Making search, list and preview data, CPU ms an entry", f"{spent * 1000 / count:.3f}"


def _figures(browser: Browser, folder: Path, count: int) -> dict[str, str]:
    corpus.write_project(folder, count)
    subprocess.run([HARDPOINT, "build", "--to", "site", "--no-cache"], cwd=folder, check=True, capture_output=True)
    site = folder / "build/site"
    return dict([*_searching(browser, site, count), *_listing(browser, site, count), _building(folder, count)])


def main() -> None:
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        columns = [_figures(browser, Path(scratch, str(count)), count) for count in ROUNDS]
    rows = ([label, *(column[label] for column in columns)] for label in columns[0])
    print_table(["Entries", *(f"{count:,}" for count in ROUNDS)], rows)
