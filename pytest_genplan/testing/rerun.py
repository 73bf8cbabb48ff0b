"""The shell command that runs one case again, exactly as it ran."""

import shlex
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.evaluation.imports import available
from pytest_genplan.paths import relative_if_inside, search_path
from pytest_genplan.reporting.report import Rerun
from pytest_genplan.settings import OPTIONS
from pytest_genplan.testing.subjects import Subject
from pytest_genplan.testing.suite import Brief
from pytest_genplan.wording import harmless

# What decides which cases exist and how they end.
_DECISIVE = (
    *("tasks", "shuffles", "timeout", "memory", "unconfined", "imports", "run_timeouts"),
    *("validator", "val", "fuzz", "restart", "rename", "shrink"),
)


@lru_cache(maxsize=256)
def rerun_of(brief: Brief, subject: Subject, folder: DomainFolder) -> Rerun:
    """It repeats the ini file's settings, since pytest loses that file when an id lies outside."""

    def text(value: object) -> str:
        if not isinstance(value, Path):
            return str(value).removesuffix(".0")
        path = str(relative_if_inside(value, brief.here))
        return f"./{path}" if path.startswith(("-", "@", "~")) else path

    settings, (setting, value) = brief.settings, subject.option
    # A helper of the run's other programs would be refused as missing.
    settings = replace(settings, imports=available(settings.imports, [subject.path.parent]))
    homes = search_path(settings.project, "domains")
    by_name = folder.name in settings.domains or folder.path.parent in homes
    by_name &= not folder.place.is_chosen_file
    domain = folder.name if by_name else text(folder.address)
    words = [f"--genplan-domain={domain}", f"{OPTIONS[setting].pytest_flag}={text(value)}"]
    if not (brief.root / subject.path).is_relative_to(brief.root):
        # Otherwise pytest may put its cache beside the program, even in an installed package.
        words.append(f"--rootdir={text(brief.root)}")
    words.append(f"--genplan-seed={brief.seed}")
    for name in _DECISIVE:
        option, given = OPTIONS[name], getattr(settings, name)
        if given is True:
            words.append(option.pytest_flag)
        elif given != option.default or name in brief.typed:
            values = given if option.repeatable else [given]
            words += [f"{option.pytest_flag}={text(each)}" for each in values]
    return Rerun(
        harmless(f"{text(subject.path)}::{folder.name}"),
        harmless(shlex.join(words)),
        shuffled=subject.program is not None,
        folder=harmless(str(relative_if_inside(brief.here, settings.project))),
    )
