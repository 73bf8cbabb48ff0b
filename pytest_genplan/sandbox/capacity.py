"""How many programs this machine, or the container that we are in, can run at once."""

import math
import os
from pathlib import Path

_GROUP = Path("/sys/fs/cgroup")


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        allowed = len(os.sched_getaffinity(0))
    else:
        allowed = os.cpu_count() or 1
    quota, period = _limits("cpu.max") or (math.inf, 1)
    return max(1, int(min(allowed, quota / period)))


def programs_at_once(memory_mib: int) -> int:
    """One for each core, as far as each can have all the memory that its limit allows."""
    memory = min([os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"), *_limits("memory.max")])
    return max(1, min(cores(), memory // (memory_mib << 20)))


def _limits(name: str) -> list[int]:
    try:
        return [int(word) for word in (_GROUP / name).read_text().split()]
    except (OSError, ValueError):  # Without a limit, the file is missing or says "max".
        return []
