"""All cases of a run and their order, worked out without reading a task."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder, TaskSource
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.writer import format_domain
from pytest_genplan.reporting.report import Entry, Kind
from pytest_genplan.search.derived import Derived
from pytest_genplan.search.fuzzing import fuzz_tasks
from pytest_genplan.settings import Settings
from pytest_genplan.store.expected import Conditions
from pytest_genplan.testing.arguments import Arguments, Selector
from pytest_genplan.testing.counterexamples import saved_tasks
from pytest_genplan.testing.slots import Slot
from pytest_genplan.testing.subjects import Subject
from pytest_genplan.wording import harmless_name


@dataclass(frozen=True, eq=False)
class Brief:
    """What the controller has decided. Every worker gets a copy, so that all collect alike."""

    settings: Settings
    seed: int
    subjects: tuple[Subject, ...]
    arguments: Arguments
    typed: tuple[str, ...]  # The settings that were given on the command line.
    here: Path  # Where pytest was started.
    root: Path  # What ids are relative to.
    derived: Mapping[str, Sequence[Derived]]  # By domain, for those that have no generator.

    @property
    def shrinks(self) -> bool:
        """A plain regression run stays quick; one that looks for counterexamples shrinks them."""
        settings = self.settings
        asked = settings.save_counterexamples or "shrink" in self.typed
        return bool(settings.fuzz or settings.rename or asked)

    def conditions(self, subject: Subject) -> Conditions:
        return Conditions(subject.domain, self.seed, self.settings.shuffles, self.settings.timeout)


class Suite:
    def __init__(self, brief: Brief, folders: Sequence[DomainFolder]) -> None:
        self.brief = brief
        self._settings = brief.settings
        self._slots: dict[str, list[Slot]] = defaultdict(list)
        self._digests: dict[str, str] = {}
        tested = {subject.domain for subject in brief.subjects}
        rename_seed = brief.seed if self._settings.rename else None
        number = 0
        for folder in (folder for folder in folders if folder.name in tested):
            slots = self._slots[folder.name]
            for source, kind, story in self._sources(folder):
                slot = Slot(folder, source, kind, harmless_name(source.name), number, story)
                slots += [slot, *slot.variations(rename_seed, self._settings.restart)]
                number += 1
            _refuse_shared_names(slots)
            content = "\n".join([format_domain(folder.domain), *(slot.name for slot in slots)])
            self._digests[folder.name] = hashlib.sha256(content.encode()).hexdigest()[:16]

    def _sources(self, folder: DomainFolder) -> Iterator[tuple[TaskSource, Kind, str]]:
        settings = self._settings
        own = (
            folder.tasks_at(settings.tasks)
            if settings.tasks
            else (*folder.evaluation, *folder.other)
        )
        saved = () if settings.tasks else saved_tasks(folder, settings.project)
        derived = self.brief.derived.get(folder.name)
        if not (own or saved or derived or (settings.fuzz and derived is None)):
            raise GenplanError(f"{folder.place.address}: has no task to test; see --genplan-tasks")
        # Whoever picks only tasks outside the test split wants those scored.
        scored = any(not source.apart for source in own)
        yield from ((s, Kind.OTHER if s.apart and scored else Kind.EVALUATION, "") for s in own)
        yield from ((source, Kind.SAVED, "") for source in saved)
        if derived is not None:
            yield from ((each.source(), Kind.DERIVED, each.story) for each in derived)
        elif settings.fuzz:
            samples = fuzz_tasks(folder, settings.fuzz, self.brief.seed)
            yield from ((sample, Kind.FUZZ, "") for sample in samples)

    def _all_cases(self, subject: Subject) -> Iterator[tuple[Slot, int, str]]:
        for slot in self._slots[subject.domain]:
            for shuffle, name in enumerate(subject.case_names(slot, self._settings.shuffles)):
                yield slot, shuffle, name

    def cases(self, subject: Subject) -> Iterator[tuple[Slot, int, str]]:
        """The task, shuffle and name of each case in this shard that the arguments pick."""
        shard, selectors = self._settings.shard, self.brief.arguments.selectors
        picking = [selector for selector in selectors if selector.picks(subject.path)]
        for slot, shuffle, name in self._all_cases(subject):
            if shard and slot.number % shard.of != shard.number - 1:
                continue
            if not selectors or any(_picks(selector, subject, slot, name) for selector in picking):
                yield slot, shuffle, name

    def task_names(self, subject: Subject) -> set[str]:
        return {slot.name for slot in self._slots[subject.domain]}

    def check_selectors(self) -> None:
        for selector in self.brief.arguments.selectors:
            subjects = [subject for subject in self.brief.subjects if selector.picks(subject.path)]
            if not subjects:
                raise GenplanError(
                    f"not found: {selector.text}\nthis run has no such program; add "
                    "--genplan-program=PATH, or --genplan-planner for a planner"
                )
            if not any(
                _picks(selector, subject, slot, name)
                for subject in subjects
                for slot, _, name in self._all_cases(subject)
            ):
                raise GenplanError(
                    f"not found: {selector.text}\nthis run has no such case; give it the "
                    "--genplan options of the run that printed the id"
                )

    def entry(self, subject: Subject) -> Entry:
        named = harmless_name(subject.domain), subject.name(self._settings.project)
        cases = sum(1 for _ in self._all_cases(subject))
        return subject.described(Entry(*named, "", cases, self._digests[subject.domain]))


def _picks(selector: Selector, subject: Subject, slot: Slot, case: str) -> bool:
    """Older ids named a task only as far as it took to tell it from the other picked ones."""
    if selector.picks_case(subject.domain, slot.name, case):
        return True
    name, alias = harmless_name(slot.source.name), harmless_name(slot.source.alias)
    older = (alias + text.removeprefix(name) for text in (slot.name, case))
    return bool(alias) and selector.picks_case(subject.domain, *older)


def _refuse_shared_names(slots: Sequence[Slot]) -> None:
    first: dict[str, Slot] = {}
    for slot in slots:
        if (other := first.setdefault(slot.name, slot)) is not slot:
            raise GenplanError(
                f"{other.source.path or slot.source.path}: this run has another task named "
                f"{slot.name}; rename the file"
            )
