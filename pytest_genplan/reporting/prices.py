"""What tokens cost, from `[tool.genplan.prices]` in the project's pyproject.toml."""

import math
from pathlib import Path
from typing import NamedTuple

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_tool_table


class Price(NamedTuple):
    """Of a million tokens, in the user's currency."""

    prompt: float
    completion: float

    def of(self, prompt_tokens: int, completion_tokens: int) -> float:
        return (self.prompt * prompt_tokens + self.completion * completion_tokens) / 1e6


def read_prices(project: Path) -> dict[str, Price]:
    """By model."""
    path = project / "pyproject.toml"
    table = read_tool_table(path, "prices")
    for model, price in table.items():
        if not _is_price(price):
            raise GenplanError(
                f"{path}: [tool.genplan.prices]: {model!r} needs two prices of a million tokens, "
                'as in "model-4.1" = { prompt = 2.5, completion = 10 }'
            )
    return {model: Price(**price) for model, price in table.items()}


def _is_price(price: object) -> bool:
    return (
        isinstance(price, dict)
        and price.keys() == set(Price._fields)
        and all(type(value) in (int, float) and 0 <= value < math.inf for value in price.values())
    )
