"""Write each domain's debug/ and eval/ from its generator.py and tasks.toml."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from pytest_genplan.domains.generators import Generator, read_recipes
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.program import Program
from pytest_genplan.files import write_text
from pytest_genplan.language.model import Task
from pytest_genplan.language.plans import format_plan
from pytest_genplan.language.reader import read_domain
from pytest_genplan.language.writer import format_task
from pytest_genplan.planners.choice import planner_for
from pytest_genplan.validation.validator import Validator

ROOT = Path(__file__).resolve().parent.parent
DOMAINS = ROOT / "domains"
PLANNER_SECONDS = 120
PLANNER_MEMORY_MIB = 4096


def optimal_plan(task: Task, file: Path) -> str:
    result = planner_for(task)().solve_well(task, PLANNER_SECONDS, PLANNER_MEMORY_MIB)
    if result.plan is None:
        raise GenplanError(f"{file}: no optimal plan: {result.describe()}")
    return format_plan(result.plan)


def programs_plan(task: Task, file: Path) -> str:
    """Fast Downward cannot plan with numbers. This plan is valid, but need not be optimal."""
    path = ROOT / "tests" / "programs" / f"{file.parent.parent.name}.py"
    with Evaluator(Validator()) as evaluator:
        (result,) = evaluator.run(Program.read(path), task, [0])
    if result.plan is None or not result.solved:
        raise GenplanError(f"{file}: no valid plan from {path}: {result.cause}")
    return format_plan(result.plan)


def wanted_files(folder: Path, with_plans: bool) -> Iterator[tuple[Path, str]]:
    generator = Generator(folder / "generator.py", read_domain(folder / "domain.pddl"))
    recipes = read_recipes(folder)
    if not recipes:
        raise GenplanError(f"{folder}: has no tasks.toml that lists tasks")
    for file, recipe in recipes.items():
        task = generator.task(recipe, file.stem)
        yield file, format_task(task)
        if with_plans and file.parent.name == "debug":
            plan = programs_plan if task.numeric else optimal_plan
            yield file.with_suffix(".plan"), plan(task, file)


def changes(folder: Path, with_plans: bool) -> dict[Path, str | None]:
    """The files that are out of date, with their right text, or None if they should go."""
    wanted = dict(wanted_files(folder, with_plans))
    patterns = ["debug/debug-*.pddl", "eval/eval-*.pddl"] + ["debug/debug-*.plan"] * with_plans
    stored = {file: file.read_bytes() for pattern in patterns for file in folder.glob(pattern)}
    stale = {file: text for file, text in wanted.items() if stored.get(file) != text.encode()}
    return {**stale, **dict.fromkeys(sorted(stored.keys() - wanted.keys()))}


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="or a path; default: all")
    parser.add_argument("--check", action="store_true", help="write nothing; 1 if out of date")
    parser.add_argument("--no-plans", action="store_true", help="tasks only, without the planner")
    options = parser.parse_args(arguments)
    named = [Path(name) if "/" in name else DOMAINS / name for name in options.names]
    status = 0
    for folder in named or sorted(file.parent for file in DOMAINS.glob("*/tasks.toml")):
        try:
            changed = changes(folder, with_plans=not options.no_plans)
            for file, text in changed.items():
                if options.check:
                    print(f"{file}: {'is not in tasks.toml' if text is None else 'out of date'}")
                    status = max(status, 1)
                elif text is None:
                    file.unlink()
                else:
                    write_text(file, text)
            verb = "differ" if options.check else "changed"
            print(f"{folder.name}: {len(changed)} files {verb}")
        except GenplanError as error:
            print(f"error: {error}", file=sys.stderr)
            status = 2
    return status


if __name__ == "__main__":
    sys.exit(main())
