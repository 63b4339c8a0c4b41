"""The last good site, and the problems that keep it from being the current one."""

import threading
from collections.abc import Callable
from pathlib import Path

from hardpoint import pipeline
from hardpoint.cache import Cache
from hardpoint.commands import editor
from hardpoint.diagnostics import Diagnostic, Failure, Span, error, has_errors, in_order
from hardpoint.library import LIBRARY
from hardpoint.load.memory import Memory
from hardpoint.outputs.plan import Content, as_bytes


class Preview:
    """A page is made when it is asked for, so a save costs one page and not the whole site."""

    def __init__(self, root: Path, gm: bool) -> None:
        self.root, self.gm = root, gm
        self.roots = list(dict.fromkeys((root, LIBRARY)))
        self.problems: list[Diagnostic] = []
        self.is_current = False
        self.version = ""  # of the site that is being served
        self.news = threading.Condition()  # held while anything changes, and notified afterwards
        self._files: dict[str, Callable[[], Content]] = {}
        self._made: dict[str, bytes] = {}
        self._last_page = "index.html"
        self._memory = Memory(Cache())

    def rebuild(self) -> None:
        with self.news:
            self.is_current = False
            try:
                self._replace_site()
            except (Failure, OSError) as failure:
                self._note(failure)
            self.news.notify_all()

    def _replace_site(self) -> None:
        compiled = pipeline.compile_project(self.root, self.gm, onlooker=editor.refresh, memory=self._memory)
        edition, self.problems = pipeline.check_looks(compiled)
        self.roots = list(edition.project.roots)
        if has_errors(self.problems):
            return
        job = pipeline.start_job(edition)
        job.live = True
        batches = pipeline.plan_output("site", job).batches
        files = {path.removeprefix("site/"): make for batch in batches for path, make in batch.items()}
        # Made before the switch, so that a broken template leaves the open page as it was.
        made = {self._last_page: as_bytes(files[self._last_page]())} if self._last_page in files else {}
        self._files, self._made, self.version, self.is_current = files, made, job.stamp, True
        self.problems = in_order([*self.problems, *job.problems])

    def _note(self, failure: Exception) -> None:
        found = failure.problems if isinstance(failure, Failure) else []
        self.problems = in_order([*self.problems, *(found or [error("unreadable-file", Span("."), str(failure))])])

    def file(self, path: str) -> bytes | None:
        with self.news:
            if path in self._files and path not in self._made:
                try:
                    self._made[path] = as_bytes(self._files[path]())
                except (Failure, OSError) as failure:
                    self._note(failure)
                    self.news.notify_all()
            if path in self._made and path.endswith(".html"):
                self._last_page = path
            return self._made.get(path)
