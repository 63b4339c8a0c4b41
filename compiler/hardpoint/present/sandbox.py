"""Where templates that the tool did not ship are run."""

from collections.abc import Iterable, Iterator
from typing import Any

from jinja2 import Template, nodes
from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from hardpoint import limits


class _Metered(Template):
    def render(self, *args: Any, **kwargs: Any) -> str:
        assert isinstance(self.environment, Sandbox)
        self.environment.steps_left = limits.TEMPLATE_STEPS
        return super().render(*args, **kwargs)


class Sandbox(ImmutableSandboxedEnvironment):
    """Jinja's sandbox keeps a template from Python. This also keeps its loops and products within bounds."""

    intercepted_binops = frozenset(("*", "**"))
    template_class = _Metered
    steps_left = 0

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.filters["_metered"] = self._metered

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree = super()._parse(source, name, filename)
        for loop in list(tree.find_all(nodes.For)):
            loop.iter = nodes.Filter(loop.iter, "_metered", [], [], None, None, lineno=loop.lineno)
        return tree.set_environment(self)  # type: ignore[return-value]

    def _step(self) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise SecurityError(f"it takes more than {limits.TEMPLATE_STEPS:,} steps")

    def _metered(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self._step()
            yield item

    def call(__self, __context: Any, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        __self._step()
        return super().call(__context, __obj, *args, **kwargs)

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(side) if isinstance(side, int | float) else len(side) for side in (left, right)]
        is_number = isinstance(left, int | float) and isinstance(right, int | float)
        most = 10**30 if is_number else limits.TEXT_CHARACTERS
        if sizes[0] * sizes[1] > most or (operator == "**" and sizes[1] > 30):
            raise SecurityError(f"the result of {operator} would be too large")
        return super().call_binop(context, operator, left, right)
