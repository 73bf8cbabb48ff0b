"""A report in JUnit XML: all of it is stored in one property of the test suite.

Packed, it is small, holds nothing that XML forbids, and is there even when a shard has no case.
"""

import base64
import json
import zlib
from pathlib import Path
from xml.etree import ElementTree

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_bytes
from pytest_genplan.reporting.report import Report

PROPERTY = "genplan-report"
_MOST_BYTES = 2**30


def pack(report: Report) -> str:
    """The value of the property: JSON, compressed with zlib, in base64."""
    return base64.b64encode(zlib.compress(json.dumps(report.to_json()).encode())).decode()


def read_junit(path: Path) -> list[Report]:
    """One report for each of our test suites; a file that another tool merged has several."""
    try:
        root = ElementTree.fromstring(read_bytes(path))
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise GenplanError(f"{path}: not XML: {error}") from None
    found = root.findall(f".//property[@name='{PROPERTY}']")
    reports = [_unpack(element.get("value", ""), path) for element in found]
    if not reports:
        raise GenplanError(
            f"{path}: holds no report; write it with pytest --genplan-domain=... --junitxml=FILE"
        )
    return reports


def _unpack(value: str, path: Path) -> Report:
    try:
        data = zlib.decompressobj().decompress(base64.b64decode(value), _MOST_BYTES)
        content = json.loads(data)
    except (ValueError, zlib.error, RecursionError):
        raise GenplanError(f"{path}: the property {PROPERTY} is damaged, or over 1 GiB") from None
    return Report.read(path, content)
