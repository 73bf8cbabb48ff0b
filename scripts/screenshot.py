"""Take the README's picture of a report page. Needs Playwright, and Chromium on the PATH."""

import argparse
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "report.png"


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)


def launch(playwright: Playwright) -> Browser:
    flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path, help="written by --genplan-html")
    parser.add_argument("--out", type=Path, default=PICTURE, help="default: docs/report.png")
    parser.add_argument("--view", default="", help="what follows # in the address")
    parser.add_argument("--height", type=int, default=900)
    parser.add_argument("--dark", action="store_true")
    arguments = parser.parse_args()
    if not arguments.page.is_file():
        parser.error(f"{arguments.page}: no such file")
    if not find_chromium():
        parser.error("no chromium is on the PATH")
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(
            viewport={"width": 1360, "height": arguments.height},
            device_scale_factor=1.5,
            color_scheme="dark" if arguments.dark else "light",
        )
        page.goto(f"{arguments.page.resolve().as_uri()}#{arguments.view}")
        page.screenshot(path=arguments.out)


if __name__ == "__main__":
    main()
