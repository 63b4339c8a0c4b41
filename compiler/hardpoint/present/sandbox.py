"""Where templates that the tool did not ship are run."""

from typing import Any

from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from hardpoint import limits


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**"))

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(side) if isinstance(side, int | float) else len(side) for side in (left, right)]
        if sizes[0] * sizes[1] > limits.TEXT_CHARACTERS * 1000 or (operator == "**" and sizes[1] > 30):
            raise SecurityError(f"the result of {operator} would be too large")
        return super().call_binop(context, operator, left, right)
