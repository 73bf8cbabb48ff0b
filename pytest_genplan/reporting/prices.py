"""What tokens cost, from `[tool.genplan.prices]` in the project's pyproject.toml."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_tool_table
from pytest_genplan.store.codec import decode

_Amount = Annotated[float, Meta(ge=0, le=1e300)]


@dataclass(frozen=True)
class Price:
    """Of a million tokens, in the user's currency."""

    prompt: _Amount
    completion: _Amount

    def of(self, prompt_tokens: int, completion_tokens: int) -> float:
        return (self.prompt * prompt_tokens + self.completion * completion_tokens) / 1e6


def read_prices(project: Path) -> dict[str, Price]:
    """By model."""
    path = project / "pyproject.toml"
    prices = {}
    for model, price in read_tool_table(path, "prices").items():
        try:
            prices[model] = decode(Price, price)
        except ValueError:
            raise GenplanError(
                f"{path}: [tool.genplan.prices]: {model!r} needs two prices of a million tokens, "
                'as in "model-4.1" = { prompt = 2.5, completion = 10 }'
            ) from None
    return prices
