"""Copy a project's finished runs into benchmarks/SUITE, without what quotes the benchmark's files.

That leaves out the requests, and the observations of programs and planners.
"""

import argparse
import shutil
from pathlib import Path

from benchmarks.outside import PUBLISHED
from benchmarks.scoring import ROOT
from pytest_genplan.llm.recording import copy_answer
from pytest_genplan.store.notes import note_path
from pytest_genplan.store.programs import FOLDER, GENERATOR_FILE, beside, recordings_beside
from pytest_genplan.store.provenance import read_provenance


def publish(project: Path, suite: str) -> None:
    source, target = project / FOLDER, ROOT / "benchmarks" / suite / FOLDER
    for program in sorted([*source.glob("*/*/*.py"), *source.glob(f"*/*/{GENERATOR_FILE}")]):
        if (made := read_provenance(program)) is None:
            continue
        copy = target / program.relative_to(source)
        companions = beside(program, "provenance.json"), beside(program, "strategy.md")
        for path in filter(Path.exists, (program, *companions, note_path(program))):
            (target / path.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target / path.relative_to(source))
        for key in made.requests:
            copy_answer(recordings_beside(program), key, recordings_beside(copy))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.publish", description=__doc__)
    parser.add_argument("project", type=Path, help="the folder in which the runs were recorded")
    parser.add_argument("suite", choices=PUBLISHED)
    arguments = parser.parse_args()
    if not (arguments.project / FOLDER).is_dir():
        parser.error(f"{arguments.project} has no {FOLDER}/")
    publish(arguments.project, arguments.suite)


if __name__ == "__main__":
    main()
