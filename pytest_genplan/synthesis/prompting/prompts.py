"""Finding and filling the templates in `prompts/`."""

import re
from pathlib import Path

import jinja2

from pytest_genplan.errors import GenplanError
from pytest_genplan.paths import search_path


class Prompts:
    """Each template comes from the first folder that has it: `own`, the project's, the bundled."""

    def __init__(self, project: Path, own: str, **constants: object) -> None:
        folders = search_path(project, "prompts")
        if own:
            if not (project / own).is_dir():
                raise GenplanError(f"{project / own}: no such folder of prompts")
            folders.insert(0, project / own)
        self._environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(folders, encoding="utf-8-sig"),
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
