"""Choosing the debugging tasks: small ones that differ, and none that is also a test task."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder, TaskSource, Training, readable
from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_bytes
from pytest_genplan.language.fingerprint import fingerprint
from pytest_genplan.language.formulas import literals
from pytest_genplan.language.model import Domain, Task

_DEBUGGING_TASKS = 6
# Only so many of the shortest files are read.
_MOST_FILES, _MOST_BYTES = 200, 2 * 2**20
# A debugging task may be so many times the size of the sixth smallest, or else have this size.
_GROWTH, _SMALL = 2, 100


def choose_training(
    sources: Sequence[TaskSource], held_out: Sequence[TaskSource], *, with_spare: bool
) -> Training:
    """The spare tasks are the rest of those that were read, smallest first."""
    tasks = _distinct_by_size(sources, held_out)
    chosen = _differing(tasks)
    debugging = tuple(source for source in tasks if source in chosen)
    spare = tuple(source for source in tasks if source not in chosen)
    return Training(debugging, spare if with_spare else ())


def for_synthesis(folder: DomainFolder, paths: Sequence[Path], *, replay: bool) -> DomainFolder:
    """The folder as prompts may show it, with the debugging tasks at `paths` if there are any."""
    if paths:
        training = _named_training(folder, paths)
        listing = replace(folder.listing, choose_training=lambda: training)
        folder = replace(folder, list_tasks=lambda: listing)
    if not folder.listing.own_domains:
        return folder
    shown = [task.domain for task, _ in readable(folder.debugging)] or [folder.domain]
    for domain in shown if paths else folder.listing.own_domains():
        if not replay and (difference := _signatures(domain) ^ _signatures(shown[0])):
            raise GenplanError(
                f"{folder.address}: its tasks have domain files of their own, which differ in "
                f"{min(difference)}, so that prompts cannot show one domain; to synthesize from "
                "tasks whose files agree, name them with --genplan-debug-tasks"
            )
    listing = folder.listing
    return replace(folder, domain=shown[0], list_tasks=lambda: listing)


def usable_spare(folder: DomainFolder, most: int) -> dict[str, TaskSource]:
    """The first spare tasks, by digest, but for copies of tasks that stay in the evaluation."""
    tasks = {source: task for task, source in readable(folder.spare[:most])}
    seen = {*tasks, *folder.debugging}
    copies = copies_among(tasks, [source for source in folder.evaluation if source not in seen])
    return {task.digest: source for source, task in tasks.items() if source not in copies}


def _named_training(folder: DomainFolder, paths: Sequence[Path]) -> Training:
    sources = folder.tasks_at(paths)
    loaded = {source: source.load() for source in sources}
    tasks = {task.digest: source for source, task in loaded.items()}
    held_out = list(folder.evaluation) if folder.listing.is_split else []
    for group in (folder.tasks_at([path]) for path in paths):
        if any(source.apart for source in group):  # Then the others are its test split.
            held_out += [source for source in group if not source.apart]
    if leaked := copies_among(loaded, held_out):
        raise GenplanError(
            f"{leaked[0].path}: is an evaluation task of {folder.name}, or a copy of one under "
            "any names, which no prompt may show; name training tasks with --genplan-debug-tasks"
        )
    spare = tuple(source for task, source in readable(folder.spare) if task.digest not in tasks)
    return Training(tuple(tasks.values()), spare, named=True)


def _signatures(domain: Domain) -> set[str]:
    actions = {name: action.parameters for name, action in domain.actions.items()}
    kinds = {"action": actions, "function": domain.functions, "predicate": domain.predicates}
    return {
        f"the {kind} ({' '.join([name, *('|'.join(each.types) for each in parameters)])})"
        for kind, table in kinds.items()
        for name, parameters in table.items()
    }


def _distinct_by_size(
    sources: Sequence[TaskSource], held_out: Sequence[TaskSource]
) -> dict[TaskSource, Task]:
    tasks: dict[TaskSource, Task] = {}
    spent = 0
    for source in sorted(sources, key=_length):
        spent += _length(source)
        if len(tasks) >= _MOST_FILES or (spent > _MOST_BYTES and len(tasks) >= _DEBUGGING_TASKS):
            break
        with suppress(GenplanError):  # An unreadable task is reported where it is tested.
            tasks[source] = source.load()
    seen = {tasks[source].digest for source in copies_among(tasks, held_out)}
    distinct = {}
    for source in sorted(filter(tasks.__contains__, sources), key=lambda s: tasks[s].size):
        if tasks[source].digest not in seen:
            seen.add(tasks[source].digest)
            distinct[source] = tasks[source]
    return distinct


def copies_among(
    tasks: Mapping[TaskSource, Task], held_out: Sequence[TaskSource]
) -> list[TaskSource]:
    """The tasks that equal a held-out one up to renaming. Far larger files are not parsed."""
    most = 2 * max(map(_brackets, tasks), default=0) + 500
    sizes = {task.size for task in tasks.values()}
    alike = readable(source for source in held_out if _brackets(source) <= most)
    marks = {(task.size, fingerprint(task)) for task, _ in alike if task.size in sizes}
    sizes = {size for size, _ in marks}
    return [s for s, t in tasks.items() if t.size in sizes and (t.size, fingerprint(t)) in marks]


def _brackets(source: TaskSource) -> int:
    """A measure of a file's size that, unlike its length, does not depend on the names in it."""
    try:
        return read_bytes(source.file).count(b"(") if source.file else 0
    except GenplanError:
        return 0


def _length(source: TaskSource) -> int:
    try:
        return source.file.stat().st_size if source.file else 0
    except OSError:
        return 0


def _differing(tasks: dict[TaskSource, Task]) -> list[TaskSource]:
    """The smallest task, and then each time the one that shows most that is new for its size.

    A trait is having none, one or several of a type, an initial predicate or a goal predicate.
    """
    sizes = [task.size for task in tasks.values()][:_DEBUGGING_TASKS]
    largest = max(_SMALL, _GROWTH * max(sizes, default=0))
    counts = {source: _counts(task) for source, task in tasks.items() if task.size <= largest}
    kinds = set[object]().union(*counts.values())
    traits = {s: {(kind, min(counts[s][kind], 2)) for kind in kinds} for s in counts}
    chosen = [*counts][:1]

    def novelty(source: TaskSource) -> tuple[float, bool]:
        new = traits[source].difference(*(traits[other] for other in chosen))
        has_other_counts = all(counts[source] != counts[other] for other in chosen)
        return len(new) / (1 + tasks[source].size), has_other_counts

    while len(chosen) < min(_DEBUGGING_TASKS, len(counts)):
        chosen.append(max((source for source in counts if source not in chosen), key=novelty))
    return chosen


def _counts(task: Task) -> Counter[object]:
    counts = Counter[object](("type", kind) for kind in task.objects.values())
    counts.update(("init", fact[0]) for fact in task.init)
    counts.update(("goal", literal.fact[0]) for literal in literals(task.goal))
    return counts
