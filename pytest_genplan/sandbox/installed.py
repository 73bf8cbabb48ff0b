"""Finds installed packages, and the packages that they require, without importing any.

It runs as a script, so that the answer does not depend on what pytest has put on `sys.path`.
"""

import json
import re
import site
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any


def _providers(name: str) -> list[str]:
    with suppress(metadata.PackageNotFoundError):
        return [metadata.distribution(name).name]  # The usual case, and far quicker.
    return list(metadata.packages_distributions().get(name, ()))


def _with_requirements(waiting: list[str]) -> Iterator[metadata.Distribution]:
    seen = set()
    while waiting:
        with suppress(metadata.PackageNotFoundError):  # It is required on another system.
            distribution = metadata.distribution(waiting.pop())
            if distribution.name not in seen:
                seen.add(distribution.name)
                yield distribution
                for requirement in distribution.requires or ():
                    if not re.search(r";.*\bextra\b", requirement):
                        waiting.append(re.split(r"[^\w.-]", requirement)[0])


def _versions(name: str) -> list[str]:
    """Empty for a package from a folder or repository, whose code can change within a version."""
    distributions = list(map(metadata.distribution, _providers(name)))
    if any(each.read_text("direct_url.json") for each in distributions):
        return []
    return sorted(each.version for each in distributions)


def _survey(names: list[str]) -> dict[str, Any]:
    names = [name for name in names if find_spec(name)]
    tops, readable = set(names), set()
    for distribution in _with_requirements([each for name in names for each in _providers(name)]):
        # Beside its modules, a wheel has its metadata and its shared libraries, as in numpy.libs.
        files = distribution.files if distribution.read_text("RECORD") else ()
        entries = {file.parts[0] for file in files or ()} - {"..", "/", "__pycache__"}
        readable |= {str(distribution.locate_file(entry)) for entry in entries}
        tops |= {entry.partition(".")[0] for entry in entries}
        tops.update((distribution.read_text("top_level.txt") or "").split())
    sites = {*map(Path, site.getsitepackages()), Path(site.getusersitepackages())}
    modules, trusted = {}, []
    for name in sorted(tops - sys.stdlib_module_names - {"", "__main__"}):
        if spec := find_spec(name):
            folders = list(spec.submodule_search_locations or ())
            places = folders or [str(spec.origin)]
            modules[name] = spec.origin, folders
            readable.update(places)
            # The server preloads only these: an editable install could hold a model's code.
            if all(Path(place).parent in sites for place in places):
                trusted.append(name)
    versions = {name: found for name in names if name in trusted and (found := _versions(name))}
    return {
        "modules": modules,
        "readable": sorted(readable),
        "trusted": trusted,
        "versions": versions,
    }


if __name__ == "__main__":
    print(f"\n{json.dumps(_survey(sys.argv[1:]))}")
