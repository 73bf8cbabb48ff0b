"""How a domain's tasks are split: in our way, the paper's authors', or by plain subfolders."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from pytest_genplan.domains.debugging import choose_training
from pytest_genplan.domains.folders import (
    DomainFolder,
    Listing,
    TaskSource,
    Training,
    file_source,
    task_files,
    with_own_domain,
)
from pytest_genplan.domains.generators import Generator, Recipe, read_recipes
from pytest_genplan.domains.naming import subfolders, unique_names
from pytest_genplan.domains.places import Place, Survey, survey
from pytest_genplan.domains.splits import TESTING, TRAINING, sides
from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_json, read_text
from pytest_genplan.language.model import Domain
from pytest_genplan.language.reader import read_domain
from pytest_genplan.paths import natural_order
from pytest_genplan.wording import counted


def open_folder(
    name: str, place: Place, domain: Domain, generator: Generator | None
) -> DomainFolder:
    path = place.path
    if generator and not place.shared:  # Or its tasks, once saved, would have no domain file.
        generator = generator.then(with_own_domain)
    layout: Callable[[DomainFolder], Listing] = _plain
    if (path / "debug").is_dir() and (path / "eval").is_dir() and not place.parts:
        layout = partial(_ours, read_recipes(path))
    elif (path / "seed_splits.json").is_file():
        layout = partial(_authors, *_read_authors_splits(path))
    folder: DomainFolder = DomainFolder(
        name=name,
        place=place,
        domain=domain,
        description=_description(place.file),
        generator=generator,
        list_tasks=lambda: layout(folder),
    )
    return folder


def place_in_layout(folder: DomainFolder, file: Path) -> Path:
    """The path of one of its tasks, as a plain folder with the same split would have it."""
    for root, part in folder.place.parts:
        if root in file.parents:
            return part / file.relative_to(root)
    return file.relative_to(folder.path)


def _description(domain_file: Path) -> str:
    """The first words of the comment that the file begins with, if it does."""
    for line in read_text(domain_file).splitlines():
        if line.strip() and not line.lstrip().startswith(";"):
            break
        if any(character.isalpha() for character in line):
            return line.strip("; \t")
    return ""


def _ours(recipes: dict[Path, Recipe], folder: DomainFolder) -> Listing:
    found = survey(folder.place)
    parts = [_below(folder.path / part, found.tasks) for part in ("debug", "eval")]
    names = unique_names([*parts[0], *parts[1]])
    debugging, evaluation = (
        tuple(
            replace(source, recipe=recipes.get(file))
            for file, source in zip(files, _sources(folder, found, files, names), strict=True)
        )
        for files in parts
    )
    notes = found.notes
    if left := len(found.tasks) - len(names):
        what = f"{counted(left, 'task')} outside debug/ and eval/"
        notes = [*notes, f"left out: {folder.path}: {what}; see --genplan-tasks"]
    return Listing(
        evaluation=evaluation,
        choose_training=partial(Training, debugging),
        own_domains=_own_domains(folder, found),
        notes=tuple(notes),
    )


def _below(folder: Path, files: Iterable[Path]) -> list[Path]:
    return [file for file in files if folder in file.parents]


def _authors(
    debugging: list[str],
    pairs: tuple[tuple[int, int], ...],
    final: list[str] | None,
    folder: DomainFolder,
) -> Listing:
    home = folder.path / "problems_pddl"

    def plans(file: Path) -> list[Path]:
        kinds = "plans_pddl", "plans_gbfs"
        return [folder.path / kind / f"{file.stem}_plan.txt" for kind in kinds]

    def sources(names: list[str]) -> tuple[TaskSource, ...]:
        return tuple(
            file_source(folder, file, name, folder.place.file, plans(file))
            for file, name in unique_names([home / name for name in names]).items()
        )

    if final is None:
        final = [file.name for file in task_files(home) if file.name not in debugging]
    return Listing(
        evaluation=sources(sorted(final, key=natural_order)),
        choose_training=partial(Training, sources(debugging), pairs=pairs),
    )


def _read_authors_splits(
    path: Path,
) -> tuple[list[str], tuple[tuple[int, int], ...], list[str] | None]:
    """The debugging tasks, each run's pair of them, and the evaluation tasks if they are listed."""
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
    if not final_file.is_file():
        return debugging, pairs, None
    return debugging, pairs, _listed(_read_splits(final_file), "split_eval_final", final_file)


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


def _plain(folder: DomainFolder) -> Listing:
    found = survey(folder.place)
    names = unique_names(found.files)
    homes = {file: place_in_layout(folder, file).parent for file in found.tasks}
    side = sides(set(homes.values()))
    parts = {file: side[home] for file, home in homes.items()}
    testing = [file for file, part in parts.items() if part == TESTING]
    rest = [file for file, part in parts.items() if part != TESTING]
    is_split = bool(testing and rest)
    evaluation = _sources(folder, found, testing if is_split else [*parts], names)
    other = tuple(replace(s, apart=True) for s in _sources(folder, found, rest, names) if is_split)
    seen = other or evaluation
    training = [source for source in seen if source.path and parts[source.path] == TRAINING]
    return Listing(
        evaluation=evaluation,
        other=other,
        is_split=is_split,
        choose_training=partial(
            choose_training,
            training or seen,
            evaluation if is_split else (),
            with_spare=bool(training or other),
        ),
        own_domains=_own_domains(folder, found),
        notes=tuple(found.notes),
    )


def _sources(
    folder: DomainFolder, found: Survey, files: list[Path], names: dict[Path, str]
) -> tuple[TaskSource, ...]:
    return tuple(
        replace(file_source(folder, file, names[file], found.tasks[file]), subfolder=subfolder)
        for file, subfolder in subfolders(files).items()
    )


def _own_domains(folder: DomainFolder, found: Survey) -> Callable[[], list[Domain]] | None:
    files = [file for file in dict.fromkeys(found.tasks.values()) if file]

    def read() -> list[Domain]:
        domains = []
        for file in files:
            with suppress(GenplanError):  # It is reported where its task is tested.
                domains.append(read_domain(file))
        return domains

    return cache(read) if set(files) - {folder.place.file} else None
