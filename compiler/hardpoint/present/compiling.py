"""Compiles templates: once in a process, and the bundled ones on a spare core while the compiler is still loading."""

import marshal
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import jinja2

from hardpoint.library import LIBRARY
from hardpoint.workers import in_background


class _Compiled(jinja2.BytecodeCache):
    """A template's code serves for as long as its text is the same."""

    def __init__(self) -> None:
        self.code: dict[tuple[str, bool], tuple[str, Any]] = {}

    def load_bytecode(self, bucket: Any) -> None:
        checksum, code = self.code.get((bucket.key, bucket.environment.sandboxed), ("", None))
        bucket.code = code if checksum == bucket.checksum else None

    def dump_bytecode(self, bucket: Any) -> None:
        self.code[bucket.key, bucket.environment.sandboxed] = bucket.checksum, bucket.code


_COMPILED = _Compiled()


def environment(
    loader: jinja2.BaseLoader, factory: type[jinja2.Environment] = jinja2.Environment
) -> jinja2.Environment:
    return factory(
        loader=loader,
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants costs more at start-up than it ever saves
        bytecode_cache=_COMPILED,
    )


def ahead_of_time() -> AbstractContextManager[None]:
    """The bundled templates are compiled by the end of the block, if another core could do it."""
    if _COMPILED.code:
        return nullcontext()
    return in_background(_compile_bundled, lambda data: _COMPILED.code.update(marshal.loads(data)))


def _compile_bundled() -> bytes:
    top = LIBRARY / "site_templates"
    bundled = environment(jinja2.FileSystemLoader(top))
    for path in (*top.glob("_entry/*.html"), *top.glob("_site/*.html")):
        bundled.get_template(path.relative_to(top).as_posix())
    return marshal.dumps(_COMPILED.code)
