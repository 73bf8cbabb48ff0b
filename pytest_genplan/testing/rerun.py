"""The shell command that runs one case again, exactly as it ran."""

import shlex
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.paths import relative_if_inside, search_path
from pytest_genplan.settings import OPTIONS
from pytest_genplan.testing.subjects import Subject
from pytest_genplan.testing.suite import Brief

# What decides which cases exist and how they end.
_DECISIVE = (
    *("tasks", "shuffles", "timeout", "memory", "unconfined", "run_timeouts"),
    *("validator", "val", "fuzz", "rename", "shrink"),
)


class Rerun:
    """The command does not lean on the ini file, which pytest loses when an id lies outside."""

    def __init__(self, brief: Brief, subject: Subject, folder: DomainFolder) -> None:
        self._here = brief.here
        settings = brief.settings
        by_name = folder.name in settings.domains or folder.path.parent in search_path(
            settings.project, "domains"
        )
        domain = folder.name if by_name else self._text(folder.path.with_name(folder.name))
        setting, value = subject.option()
        words = [
            f"--genplan-domain={domain}",
            f"{OPTIONS[setting].pytest_flag}={self._text(value)}",
        ]
        if not (brief.root / subject.path).is_relative_to(brief.root):
            # Or pytest may take the program's folder, even an installation, for its cache.
            words.append(f"--rootdir={self._text(brief.root)}")
        words.append(f"--genplan-seed={brief.seed}")
        for name in _DECISIVE:
            option, value = OPTIONS[name], getattr(settings, name)
            if value is True:
                words.append(option.pytest_flag)
            elif value != option.default or name in brief.typed:
                values = value if option.repeatable else [value]
                words += [f"{option.pytest_flag}={self._text(each)}" for each in values]
        self._prefix = f"{self._text(subject.path)}::{folder.name}::"
        self._options = shlex.join(words)

    def command(self, case: str) -> str:
        return f"pytest {shlex.quote(self._prefix + case)} {self._options}"

    def _text(self, value: object) -> str:
        if not isinstance(value, Path):
            return str(value).removesuffix(".0")
        text = str(relative_if_inside(value, self._here))
        return f"./{text}" if text.startswith(("-", "@", "~")) else text
