"""Everything that limits a program, and the words for it in the header."""

import os
import resource
import sys

LINUX = sys.platform == "linux"
if LINUX:
    from pytest_genplan.sandbox import kernel, landlock, seccomp

_OPEN_FILES = 64


def describe(confined: bool) -> str:
    """The guards that `Confinement` sets up on this machine, and what they leave open."""
    if not LINUX:
        return "clean environment only (memory, files, network and processes are not guarded)"
    active = ["clean environment", "rlimits"]
    if not confined:
        return f"{', '.join(active)} (unconfined: files, network and processes are not guarded)"
    missing = []
    if abi := landlock.version():
        active.append(f"Landlock {abi}")
    else:
        missing.append("no Landlock: files can be read")
    if seccomp.available():
        active.append("seccomp")
    else:
        missing.append("no seccomp: network, processes and changes to files are not fully guarded")
    return ", ".join(active) + (f" ({'; '.join(missing)})" if missing else "")


class Confinement:
    """The server sets up the guards that children inherit. Each child adds the rest by `enter`."""

    def __init__(self, confined: bool, memory: int, readable: list[str]) -> None:
        self._server = os.getpid()
        self.memory = sys.maxsize  # the bytes that a child really gets
        self.may_fork = True
        self._ruleset: int | None = None
        self._filter: seccomp.Filter | None = None
        os.environ.clear()
        _limit(resource.RLIMIT_CORE, 0)
        if not LINUX:
            return
        for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA):  # `ulimit -v` and `ulimit -d`
            _limit(kind, sys.maxsize)
            memory = min(memory, _hard(kind))
        self.memory = memory
        # A program that raises the recursion limit may use its memory for the C stack too.
        _limit(resource.RLIMIT_STACK, memory, final=False)
        if not confined:
            kernel.forbid_dumps()
            return
        _limit(resource.RLIMIT_NOFILE, _OPEN_FILES)
        kernel.drop_limit_override()
        kernel.forbid_new_privileges()
        abi = landlock.version()
        if seccomp.available():
            self._filter = seccomp.Filter(may_open_to_write=abi >= landlock.GUARDS_TRUNCATION)
            self.may_fork = False
        if abi:
            landlock.limit_files(abi, readable)
            if self._filter is None:  # seccomp guards the server too, and a ruleset takes time
                self._ruleset = landlock.child_ruleset(abi)
        kernel.forbid_dumps()

    def enter(self) -> None:
        if not LINUX:
            return
        kernel.die_with_parent()
        if os.getppid() != self._server:  # it died before the line above took effect
            os._exit(1)
        if self._ruleset is not None:
            landlock.enter(self._ruleset)
        if self._filter is not None:
            self._filter.install()
        resource.setrlimit(resource.RLIMIT_AS, (self.memory, self.memory))


def _hard(kind: int) -> int:
    hard = resource.getrlimit(kind)[1]
    return sys.maxsize if hard == resource.RLIM_INFINITY else hard


def _limit(kind: int, value: int, final: bool = True) -> None:
    value = min(value, _hard(kind))
    resource.setrlimit(kind, (value, value if final else resource.getrlimit(kind)[1]))
