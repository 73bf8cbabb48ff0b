"""Counts, lists and cuts, as messages give them."""

from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(names: Iterable[str], most: int) -> str:
    every = list(names)
    more = f" and {len(every) - most} more" if len(every) > most else ""
    return ", ".join(every[:most]) + more


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}..."
