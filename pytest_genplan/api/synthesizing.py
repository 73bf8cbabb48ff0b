"""Synthesis, as `genplan synthesize` does it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pytest_genplan.api.arguments import (
    PathLike,
    checked,
    checked_path,
    checked_paths,
    checked_settings,
    import_names,
)
from pytest_genplan.api.loading import Domain, load_domain
from pytest_genplan.errors import GenplanError
from pytest_genplan.store.programs import check_imports


def synthesize(
    domain: Domain | PathLike,
    *,
    model: str | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
    relay: PathLike | None = None,
    replay: bool = False,
    config: str | None = None,
    runs: int | None = None,
    debug_tasks: Iterable[PathLike] | PathLike = (),
    params: Mapping[str, Any] | None = None,
    generator: bool = False,
    start_from: PathLike | None = None,
    bounds: Iterable[PathLike] | PathLike = (),
    allow_import: str | Iterable[str] = (),
    progress: Callable[[str], None] = lambda line: None,
) -> list[Path]:
    """As `genplan synthesize`. Returns the programs, or the generator, that it stored."""
    from pytest_genplan.synthesis import campaign

    loaded = load_domain(domain)
    if loaded._folder is None:
        raise GenplanError(f"synthesis needs a domain folder with tasks; {loaded.name} has none")
    settings = checked_settings(
        models=model or None,
        base_url=base_url,
        api_key_env=api_key_env,
        relay=relay,
        replay=replay,
        configs=config or None,
        runs=runs,
    )
    params = checked({} if params is None else params, Mapping, "params", "a dict")
    settings = replace(
        settings,
        params=tuple(params.items()),
        debug_tasks=checked_paths(debug_tasks, "debug_tasks"),
        generator=bool(generator),
        original=None if start_from is None else checked_path(start_from, "start_from"),
        bounds=checked_paths(bounds, "bounds"),
        imports=import_names(allow_import),
    )
    check_imports(settings, [loaded._folder.name])
    checked(progress, Callable, "progress", "a function")
    return campaign.synthesize(settings, [loaded._folder], progress)
