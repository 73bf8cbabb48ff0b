"""Finding and filling the templates in `prompts/`."""

import re
from pathlib import Path

import jinja2

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_text
from pytest_genplan.paths import BUNDLED, files_below, search_path


def own_templates(project: Path, own: str) -> dict[str, Path]:
    """The user's templates, by name. Those in the folder `own` override the project's."""
    if own and not (project / own).is_dir():
        raise GenplanError(f"{project / own}: no such folder of prompts")
    folders = [each for each in search_path(project, "prompts") if each != BUNDLED / "prompts"]
    return _templates([*folders, project / own] if own else folders)


def _templates(folders: list[Path]) -> dict[str, Path]:
    files = ((folder, file) for folder in folders for file in files_below(folder))
    return {file.relative_to(folder).as_posix(): file for folder, file in files}


class Prompts:
    def __init__(self, project: Path, own: str, **constants: object) -> None:
        files = _templates([BUNDLED / "prompts"]) | own_templates(project, own)

        def load(name: str) -> tuple[str, str, None] | None:
            return (read_text(files[name]), str(files[name]), None) if name in files else None

        self._environment = jinja2.Environment(
            loader=jinja2.FunctionLoader(load),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self._environment.globals.update(constants)

    def render(self, template: str, /, **values: object) -> str:
        name = f"{template}.j2"
        try:
            text = self._environment.get_template(name).render(values)
        except jinja2.TemplateSyntaxError as error:
            raise GenplanError(f"{error.filename}:{error.lineno}: {error.message}") from None
        except Exception as error:  # A user's template can raise anything.
            raise GenplanError(f"prompt template {name}: {type(error).__name__}: {error}") from None
        return re.sub(r"\A\n+", "", text).rstrip()
