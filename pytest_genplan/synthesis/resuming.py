"""What becomes of the runs of earlier commands when prompts, stages or inputs have changed."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

from pytest_genplan.domains.folders import readable
from pytest_genplan.errors import GenplanError, Paused
from pytest_genplan.evaluation.imports import helper_files, top_names
from pytest_genplan.evaluation.program import Program
from pytest_genplan.files import read_text
from pytest_genplan.language.writer import format_domain
from pytest_genplan.llm.protocol import Request, key_of
from pytest_genplan.llm.recording import read_exchange, recorded_requests
from pytest_genplan.paths import search_path
from pytest_genplan.store.generators import hash_domain
from pytest_genplan.store.notes import note_path, write_note
from pytest_genplan.store.programs import FOLDER, GENERATOR_FILE, recordings_beside
from pytest_genplan.store.provenance import Provenance, read_provenance
from pytest_genplan.synthesis.prompting.prompts import own_templates
from pytest_genplan.synthesis.restoring import cut_short
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.spec import RunSpec, noted_runs

Rehearse = Callable[[RunSpec], Run]  # Carries a run out as far as its recordings go.

_TEMPLATE_TAG = re.compile(r"\{[{%#].*?[}%#]\}", re.DOTALL)


def finished_story(spec: RunSpec, root: Path, project: Path) -> Provenance | None:
    """The provenance of this run, if the `synthesized/` folder `root` has it as finished."""
    if not spec.is_finished(root):
        return None
    recorded = recorded_requests(recordings_beside(spec.program_path(root)))
    for place in (root, *search_path(project, FOLDER)):
        with suppress(GenplanError):  # Exact replay can replace a damaged one.
            made = read_provenance(spec.program_path(place))
            if made and (place == root or recorded.issuperset(made.requests)):
                return made
    return None


def derived_story(spec: RunSpec, root: Path, project: Path) -> Provenance | None:
    """For a run that was never made: its provenance, cut from that of a run which went further."""
    for other in noted_runs(spec.folder, root, finished=True):
        made = (other.model, other.number) == (spec.model, spec.number) and finished_story(
            other, root, project
        )
        path = spec.program_path(root)
        if made and (short := cut_short(path, made, other.configuration, spec.configuration)):
            return short
    return None


def hash_inputs(spec: RunSpec, project: Path) -> str:
    """A hash of the domain, its generator, the user's own templates and the allowed helpers."""
    folder, templates = spec.folder, own_templates(project, spec.configuration.prompts)
    generator = folder.generator.lines if folder.generator else []
    texts = {name: read_text(path).splitlines() for name, path in templates.items()}
    home = spec.program_path(project / FOLDER).parent
    helpers = [file for name in top_names(spec.imports) for file in helper_files(home, name)]
    digests = [Program.read(file).digest for file in helpers]
    return key_of([format_domain(folder.domain), generator, texts, *digests])


def has_same_inputs(spec: RunSpec, made: Provenance, project: Path, rehearse: Rehearse) -> bool:
    """Whether the user has changed nothing that this finished run was made from."""
    folder, note = spec.folder, spec.stored_note(project / FOLDER)
    recordings = recordings_beside(spec.program_path(project / FOLDER))
    if not recorded_requests(recordings).issuperset(made.requests):
        return False  # Users delete a recording to have its request sent again.
    if note and note.inputs:
        same = note.inputs == hash_inputs(spec, project)
    else:  # The first release stored no hash, but its requests show the domain and the prompts.
        then = _text_of(read_exchange(recordings, key).request for key in made.requests)
        same = format_domain(folder.domain).rstrip() in then
        if same and (own := own_templates(project, spec.configuration.prompts)):
            now = _text_of(rehearse(spec).asked)
            wording = "\n".join(_TEMPLATE_TAG.sub("\n", read_text(path)) for path in own.values())
            same = all(line in then for line in map(str.strip, wording.split("\n")) if line in now)
    if folder.training.named:
        named = tuple(source.load().digest for source in folder.debugging)
        same &= made.debugging.total == len(named) and made.debugging_digests[: len(named)] == named
    sources = chain(folder.debugging, folder.spare, folder.other, folder.evaluation)
    digests = (task.digest for task, _ in readable(sources))
    missing = set(made.debugging_digests).difference(spec.original.seen if spec.original else ())
    while same and missing and (digest := next(digests, None)):  # Reads no more than it must.
        missing.discard(digest)
    return same and not missing and made.domain_hash in ("", hash_domain(folder.domain))


def _text_of(requests: Iterable[Request]) -> str:
    return "\n".join({message.content for request in requests for message in request.messages})


def pause_if_outdated(specs: Sequence[RunSpec], root: Path, rehearse: Rehearse) -> None:
    """Stop, once, if an unfinished run would no longer use all the answers that it has had."""
    lines = []
    for spec in specs:
        note = spec.stored_note(root)
        if note is None or note.finished:
            continue
        had = _unclaimed(spec, root, rehearse) if note.requests is None else set(note.requests)
        if had and (lost := had - (reached := rehearse(spec).answered)):
            lines.append(f"  {spec} ({spec.model}): {len(lost)} of its answers no longer fit")
            write_note(
                note_path(spec.program_path(root)), replace(note, requests=(*sorted(reached),))
            )
    if lines:
        heading = (
            "an unfinished run would now ask something else, as prompts or inputs have changed:"
        )
        advice = "No token was spent. The same command goes on from the answers that still fit."
        raise Paused("\n".join([heading, *lines, advice]))


def _unclaimed(spec: RunSpec, root: Path, rehearse: Rehearse) -> set[str]:
    """The answers that no other run uses. They stand in where a note lists no requests."""
    path = spec.program_path(root)
    keys = recorded_requests(recordings_beside(path))
    for program in [*path.parent.glob("*.py"), path.with_name(GENERATOR_FILE)]:
        if made := read_provenance(program):
            keys.difference_update(made.requests)
    for other in noted_runs(spec.folder, root, finished=False):
        if other.model == spec.model and other.program_path(root) != path:
            keys -= rehearse(other).answered
    return keys
