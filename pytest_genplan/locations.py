"""Where `domains/`, `prompts/` and `synthesized/` are: in the user's project, then bundled."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the three folders inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


def search_path(project: Path, folder: str) -> list[Path]:
    """The places that hold `folder`, the project's own first. Only that one is ever written."""
    roots = dict.fromkeys([project.resolve(), BUNDLED])
    return [root / folder for root in roots if (root / folder).is_dir()]
