from tests.domains.conftest import evaluator

__all__ = ["evaluator"]
