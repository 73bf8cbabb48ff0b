"""The program that `--from` names: what a run keeps of it, and which run it starts."""

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from pytest_genplan.domains.debugging import copies_among
from pytest_genplan.domains.folders import DomainFolder, format_standalone, readable
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.imports import available, helper_files, read_program, top_names
from pytest_genplan.evaluation.program import Program
from pytest_genplan.files import read_text, write_text
from pytest_genplan.language.model import Task
from pytest_genplan.paths import BUNDLED, absolute, search_path
from pytest_genplan.settings import Settings
from pytest_genplan.store import saved
from pytest_genplan.store.notes import Original
from pytest_genplan.store.programs import FOLDER, beside
from pytest_genplan.store.provenance import read_provenance
from pytest_genplan.synthesis.prompting.extraction import extract_pseudocode
from pytest_genplan.synthesis.spec import RunSpec
from pytest_genplan.wording import counted, harmless_name, listed

_LONGEST = 200_000  # Characters, with its helpers. Every round shows all of them.
_MOST_SAVED = 50
_CODING = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


def name_of(path: Path, project: Path) -> str:
    """The path as provenance stores it: relative if possible, so that all clones agree on it."""
    for root, prefix in ((project, ""), (BUNDLED, "bundled/")):
        for file in (absolute(path), absolute(path).parent.resolve() / path.name):
            if file.is_relative_to(root):
                return prefix + file.relative_to(root).as_posix()
    return absolute(path).as_posix()


def runs_from(settings: Settings, template: RunSpec, runs: int) -> list[RunSpec]:
    """The runs that already started from this program, and then new ones under unused numbers."""
    assert settings.original
    if not template.configuration.has_rounds:
        raise GenplanError(
            f"--from starts the rounds after stage 3, and {template.configuration.name} has none; "
            "choose guided or optimized"
        )
    path, root = absolute(settings.original), settings.project / FOLDER
    name = name_of(path, settings.project)
    home = template.program_path(root).parent
    imports = available(sorted(set(settings.imports)), [home, path.parent])
    numbered = [replace(template, number=n, imports=imports) for n in _noted(template, root)]
    notes = [(spec, spec.stored_note(root)) for spec in numbered]
    earlier = [
        (replace(spec, original=note.original), note.finished)
        for spec, note in notes
        if note and note.original and note.original.path == name
    ]
    # An unfinished run goes on from the program as it was, so that no answer is lost.
    if begun := [spec for spec, finished in earlier if not finished]:
        original = begun[-1].original
    elif earlier and not os.path.lexists(path):
        original = earlier[-1][0].original
    else:
        original = _read(path, name, template.folder, settings.project, imports)
    same = [
        spec
        for spec, finished in earlier
        if spec.original == original and (not finished or spec.is_finished(root))
    ]
    free = (replace(template, number=n, imports=imports, original=original) for n in count(1))
    free = (spec for spec in free if _is_free(spec, settings.project))
    specs = same[:runs] + [next(free) for _ in range(runs - len(same))]
    _check_helpers(specs[0], root)
    return specs


def changes_since_start(spec: RunSpec, settings: Settings) -> Iterator[str]:
    """Messages on what has changed since a `--from` run began. The run ignores those changes."""
    if not (original := spec.original):
        return
    path = settings.original
    if not (path and path.is_file()) or _text(Program.read(path)) != original.source:
        yield (
            f"{original.path} has changed or is gone since this run began, "
            "so the run keeps to the program as it was"
        )
    tasks, _, _ = _saved(spec.folder, settings.project)
    if new := set(map(format_standalone, tasks)).difference(original.counterexamples):
        yield (
            f"left out: {counted(len(new), 'counterexample')} saved since this run began; "
            "when it has finished, start another from its program"
        )


def install_helpers(spec: RunSpec, root: Path) -> None:
    """Copy the original's helper modules to where the new program will be stored."""
    for file, source in spec.original.helpers.items() if spec.original else ():
        if not os.path.lexists(path := spec.program_path(root).parent / file):
            write_text(path, source)


def _check_helpers(spec: RunSpec, root: Path) -> None:
    for file, source in spec.original.helpers.items() if spec.original else ():
        path = spec.program_path(root).parent / file
        if path.is_file() and _text(Program.read(path)) != source:
            raise GenplanError(
                f"{path}: differs from the original's helper of that name, and the new program "
                "would import it; make the two the same, or rename one"
            )


def _noted(spec: RunSpec, root: Path) -> list[int]:
    notes = spec.program_path(root).parent.glob(f"recordings/runs/{spec.configuration.name}-run*")
    numbers = (note.stem.removeprefix(f"{spec.configuration.name}-run") for note in notes)
    return sorted(int(number) for number in numbers if number.isdecimal())


def _is_free(spec: RunSpec, project: Path) -> bool:
    """Whether the run's name is unused, also by bundled programs, which a new one would hide."""
    paths = [spec.program_path(root) for root in search_path(project, FOLDER)]
    files = [file for path in paths for file in (path, beside(path, "provenance.json"))]
    return not any(map(os.path.lexists, files)) and not spec.stored_note(project / FOLDER)


def _read(
    path: Path, name: str, folder: DomainFolder, project: Path, imports: tuple[str, ...]
) -> Original:
    if not path.is_file():
        raise GenplanError(f"{path}: --from needs a program's file, and this is none")
    program = read_program(path, imports)
    if (length := sum(len(each.source) for each in (program, *program.helpers))) > _LONGEST:
        raise GenplanError(f"{path}: has {length:,} characters, and --from takes {_LONGEST:,}")
    for module in sorted(program.imported - {path.stem, *top_names(imports)}):
        if helper_files(path.parent, module) and module not in sys.stdlib_module_names:
            raise GenplanError(
                f"{path}: imports {module}, which lies beside it; add --allow-import {module}"
            )
    made, strategy = read_provenance(path), beside(path, "strategy.md")
    tasks, sources, remarks = _saved(folder, project)
    return Original(
        name,
        _text(program),
        program.bad_text,
        {helper.filename: _text(helper) for helper in program.helpers},
        extract_pseudocode(read_text(strategy)) if strategy.is_file() else "",
        tuple(dict.fromkeys([*(made.debugging_digests if made else ()), *sources])),
        tuple(map(format_standalone, tasks)),
        tuple(remarks),
    )


def _text(program: Program) -> str:
    """The source to store: with LF line ends, and with a coding line that fits UTF-8."""
    text = "\n".join(program.lines)
    return text if text.isascii() else _CODING.sub(r"\1utf-8", text)


def _saved(folder: DomainFolder, project: Path) -> tuple[list[Task], list[str], list[str]]:
    """The saved tasks to use, the digests of the tasks that they were made from, and remarks."""
    sources = saved.saved_tasks(folder, project)
    tasks = {source: task for task, source in readable(sources)}
    copies = copies_among(tasks, folder.evaluation) if tasks else []
    usable = sorted((each for each in tasks if each not in copies), key=lambda s: tasks[s].size)
    used = usable[:_MOST_SAVED]
    origins = {source: saved.made_from(source.path) for source in used if source.path}
    parents = {digest: name for each in origins.values() for digest, name in (each or {}).items()}
    remarks = {
        "left out, as they cannot be read": [s.name for s in sources if s not in tasks],
        "left out, as they are evaluation tasks, which no prompt shows": [s.name for s in copies],
        f"left out, beyond the {_MOST_SAVED} smallest": [s.name for s in usable[_MOST_SAVED:]],
        "used, but they do not say what they were made from; if from evaluation tasks, the new "
        "program's score is not on unseen tasks alone": [
            source.name for source, origin in origins.items() if origin is None
        ],
        "made from these tasks, which so leave the new program's score": [*parents.values()],
    }
    lines = [
        f"saved counterexamples {what}: {listed(map(harmless_name, names), 5)}"
        for what, names in remarks.items()
        if names
    ]
    return [replace(tasks[each], name="counterexample") for each in used], list(parents), lines
