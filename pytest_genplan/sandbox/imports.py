"""What programs may import beyond the standard library: installed packages, and helpers."""

from __future__ import annotations

import os
import sys

# `importlib` only passes these on, and importing it would slow every fork.
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import spec_from_file_location
from contextlib import suppress
from types import CodeType, ModuleType

from pytest_genplan.sandbox import child, protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.metadata import Distribution, DistributionFinder

# A pool of threads would not survive a fork, and books address space for each core.
_ONE_THREAD = {f"{name}_NUM_THREADS": "1" for name in ("OMP", "OPENBLAS", "MKL", "NUMEXPR")}
_WITHOUT_PRELOADING = "without-preloading"


class Packages:
    """Finds the installed packages that are allowed, with no folder of theirs on `sys.path`."""

    def __init__(
        self,
        modules: dict[str, tuple[str | None, list[str]]],
        readable: list[str],
        preloaded: list[str],
    ) -> None:
        self._modules = modules
        self._preloaded = preloaded
        self.readable = readable
        self.environment = _ONE_THREAD if modules else {}

    def install(self) -> int:
        """Import once what each case would import again. Returns the address space it took."""
        if not self._modules:
            return 0
        sys.meta_path.append(self)
        if _WITHOUT_PRELOADING in sys.argv or not os.access("/proc/self/task", os.R_OK):
            return 0
        environment, before = dict(os.environ), address_space()
        os.environ.update(self.environment)
        with suppress(BaseException):
            for name in self._preloaded:
                __import__(name)
            if "numpy" in sys.modules:
                __import__("numpy.random")
            if len(os.listdir("/proc/self/task")) == 1:  # noqa: PTH208 (pathlib is slow to load)
                return address_space() - before
        # A failed import, or a thread, makes this process unfit to fork. Each case will import.
        return os.execve(sys.executable, [*sys.orig_argv, _WITHOUT_PRELOADING], environment)

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        origin, folders = self._modules[name]
        if origin:
            return spec_from_file_location(name, origin, submodule_search_locations=folders or None)
        namespace = ModuleSpec(name, None)
        namespace.submodule_search_locations = folders
        return namespace

    def find_distributions(self, context: DistributionFinder.Context) -> list[Distribution]:
        """Many packages ask `importlib.metadata` for their own version."""
        from importlib.metadata import Distribution

        def plain(name: str) -> str:
            return "".join(filter(str.isalnum, name.lower()))

        found = [Distribution.at(path) for path in self.readable if path.endswith(".dist-info")]
        return [each for each in found if plain(context.name or each.name) == plain(each.name)]


def address_space() -> int:
    with open("/proc/self/statm") as sizes:  # noqa: PTH123
        return int(sizes.read().split()[0]) * os.sysconf("SC_PAGE_SIZE")


class Helpers:
    """Imports the modules beside a program from their text, so its folder stays unreadable."""

    def __init__(self, files: dict[str, CodeType | str]) -> None:
        self._files = files  # by their paths from the program's folder

    def install(self) -> None:
        """Only ever in a child: a helper is as little trusted as its program."""
        sys.meta_path.insert(0, self)
        tops = {file.removesuffix(".py").partition("/")[0] for file in self._files}
        for name in [name for name in sys.modules if name.partition(".")[0] in tops]:
            del sys.modules[name]

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}/__init__.py", True), (f"{stem}.py", False)):
            if file in self._files:
                return ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]
        if any(file.startswith(f"{stem}/") for file in self._files):
            return ModuleSpec(name, None, is_package=True)
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = vars(module)["__spec__"].origin
        code, module.__file__ = self._files[file], protocol.helper_filename(file)
        if isinstance(code, str):
            code = child.compile_program(code, module.__file__)
        exec(code, vars(module))
