"""From saving a file to seeing the change in the open page, in Chromium."""

import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks import corpus
from benchmarks.timing import HARDPOINT, REPO, print_table

ROUNDS = 9


def _latency(page: Page, folder: Path, file: Path, address: str) -> float:
    """Edits the first text in `file`, which is on the page at `address`."""
    server = subprocess.Popen([HARDPOINT, "serve", "--port", "0"], cwd=folder, stdout=subprocess.PIPE, text=True)
    try:
        page.goto(re.findall(r"http\S+", server.stdout.readline())[0] + address)
        original, times = file.read_text("utf-8"), []
        for number in range(ROUNDS):
            time.sleep(0.5)
            with page.expect_event("domcontentloaded"):
                start = time.perf_counter()
                file.write_text(re.sub(r"(text: [|>]-?\n +)", rf"\1Save{number} ", original, count=1), "utf-8")
            times.append(time.perf_counter() - start)
            if f"Save{number}" not in page.content():
                raise RuntimeError(f"{address} does not show the edit")
        return statistics.median(times)
    finally:
        server.terminate()
        server.wait()


def _rows(page: Page, scratch: Path) -> Iterator[list[str]]:
    bundled = scratch / "bundled"
    for name in ("content", "schemas"):
        shutil.copytree(REPO / name, bundled / name)
    file = bundled / "content/mecha-hack/01-introduction.yaml"
    yield ["The bundled games", f"{_latency(page, bundled, file, 'mecha-hack/chapters/introduction.html'):.2f}"]
    large = corpus.write_project(scratch / "large", 3000)
    address = f"bench/machine/{corpus.machines(3000)[0].slug}.html"
    yield ["3,000 entries", f"{_latency(page, large, large / 'content/bench/machines-0000.yaml', address):.2f}"]


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print_table(["Save to updated page", "Seconds"], _rows(browser.new_page(), Path(folder)))
