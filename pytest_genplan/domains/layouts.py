"""The three layouts of a domain folder: ours, the paper's authors', and plain."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from pytest_genplan.domains.folders import (
    DOMAIN_FILE,
    DomainFolder,
    TaskSource,
    Training,
    file_sources,
    task_files,
)
from pytest_genplan.domains.generators import Generator, read_recipes
from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_json, read_text
from pytest_genplan.language.model import Domain
from pytest_genplan.paths import natural_order

_DEBUGGING_TASKS = 6

# The evaluation tasks, and the function that chooses the training tasks.
_Split = tuple[tuple[TaskSource, ...], Callable[[], Training]]


def open_folder(path: Path, domain: Domain, generator: Generator | None) -> DomainFolder:
    if (path / "debug").is_dir() and (path / "eval").is_dir():
        layout = _ours
    elif (path / "seed_splits.json").is_file():
        layout = _authors
    else:
        layout = _plain
    evaluation, choose_training = layout(path, domain, generator)
    return DomainFolder(
        name=path.name,
        path=path,
        domain=domain,
        description=_description(path / DOMAIN_FILE),
        generator=generator,
        evaluation=evaluation,
        choose_training=choose_training,
    )


def _description(domain_file: Path) -> str:
    """The first words of the comment that the file begins with, if it does."""
    for line in read_text(domain_file).splitlines():
        if line.strip() and not line.lstrip().startswith(";"):
            break
        if any(character.isalpha() for character in line):
            return line.strip("; \t")
    return ""


def _ours(path: Path, domain: Domain, generator: Generator | None) -> _Split:
    debug_files = task_files(path / "debug")
    files = debug_files + task_files(path / "eval")
    sources = file_sources(files, domain, generator, recipes=read_recipes(path))
    return sources[len(debug_files) :], partial(Training, sources[: len(debug_files)])


def _authors(path: Path, domain: Domain, generator: Generator | None) -> _Split:
    def plans(file: Path) -> list[Path]:
        return [path / kind / f"{file.stem}_plan.txt" for kind in ("plans_pddl", "plans_gbfs")]

    def sources(names: list[str]) -> tuple[TaskSource, ...]:
        files = [path / "problems_pddl" / name for name in names]
        return file_sources(files, domain, generator, plans)

    splits_file, final_file = path / "seed_splits.json", path / "seed_splits_eval.json"
    splits = _read_splits(splits_file)
    examples: list[tuple[str, str]] = []
    seen: set[str] = set()
    for run in ("1-", "2-", "3-"):
        split = next((split for key, split in splits.items() if key.startswith(run)), None)
        if split is None and examples:
            examples.append(examples[0])
            continue
        prompt = _listed(split, "prompt", splits_file)
        if not prompt:
            raise GenplanError(f'{splits_file}: "prompt" names no task')
        examples.append((prompt[0], prompt[-1]))
        seen |= {*prompt, *_listed(split, "validate", splits_file)}
    debugging = sorted(seen, key=natural_order)
    pairs = tuple((debugging.index(first), debugging.index(second)) for first, second in examples)
    if final_file.is_file():
        names = _listed(_read_splits(final_file), "split_eval_final", final_file)
    else:
        names = [file.name for file in task_files(path / "problems_pddl") if file.name not in seen]
    evaluation = sources(sorted(names, key=natural_order))
    return evaluation, partial(Training, sources(debugging), pairs=pairs)


def _read_splits(file: Path) -> dict[str, Any]:
    content = read_json(file)
    if not isinstance(content, dict):
        raise GenplanError(f"{file}: not a JSON object")
    return content


def _listed(split: object, key: str, file: Path) -> list[str]:
    names = split.get(key) if isinstance(split, dict) else None
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise GenplanError(f'{file}: expected a list of task files under "{key}"')
    return names


def _plain(path: Path, domain: Domain, generator: Generator | None) -> _Split:
    # The folder may be the project's too. Shrunk tasks are saved there, and are not scored.
    files = [f for f in task_files(path) if not f.is_relative_to(path / "counterexamples")]
    sources = file_sources(files, domain, generator)
    training = tuple(s for s in sources if s.path and s.path.is_relative_to(path / "training"))

    def choose_training() -> Training:
        by_size = _distinct_by_size(training or sources)
        return Training(by_size[:_DEBUGGING_TASKS], by_size[_DEBUGGING_TASKS:] if training else ())

    return sources, choose_training


def _distinct_by_size(sources: tuple[TaskSource, ...]) -> tuple[TaskSource, ...]:
    sized: dict[str, tuple[int, TaskSource]] = {}
    for source in sources:
        with suppress(GenplanError):  # an unreadable task is reported where it is tested
            task = source.load()
            sized.setdefault(task.digest, (task.size, source))
    return tuple(source for _, source in sorted(sized.values(), key=lambda entry: entry[0]))
