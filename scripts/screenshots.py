"""Makes the manual's pictures: `python scripts/screenshots.py`, with Chromium on PATH."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps
from playwright.sync_api import Browser, Page, sync_playwright

from journal.cli.main import main as journal

ROOT = Path(__file__).parent.parent
IMAGES = ROOT / "docs" / "images"
WIDTH, HEIGHT, GAP, SCALE = 360, 720, 16, 1.5
GROUND = "#8c8371"
QUIET = ["--disable-background-networking", "--disable-component-update"]

CHARACTER = "party/dorcas-gault.html"
OPEN_A_ROW = """
    const row = [...document.querySelectorAll(".row")].find(row => row.textContent.includes("+149"));
    row.open = true;
    scrollBy(0, row.getBoundingClientRect().top - 222);
"""
# Each phone has a theme, a flag for the dark scheme, a page, and a script that prepares that page.
PHONES = [
    ("parchment", False, "index.html", ""),
    ("parchment", False, CHARACTER, ""),
    ("parchment", True, CHARACTER, OPEN_A_ROW),
    ("console", True, "sessions.html", ""),
]


FIRST_EVENING = ROOT / "docs" / "first-evening.md"
# That page shows each file as its name in backticks, a colon, and a block with its text.
SHOWN_FILE = re.compile(r"`(content/[^`]+)`:\n\n```\w+\n(.*?)```", re.DOTALL)
WINDOW_WIDTH = 720


def run_journal(*arguments: str) -> None:
    if status := journal(list(arguments)):
        raise SystemExit(status)


def build_example(folder: Path, theme: str) -> Path:
    shutil.copytree(ROOT / "content", folder / "content")
    with (folder / "content" / "campaign.yaml").open("a", encoding="utf-8") as settings:
        settings.write(f"\ntheme: {theme}\n")
    run_journal("build", str(folder))
    return folder / "site"


def build_first_evening(folder: Path) -> Path:
    """Builds the campaign that a reader of the manual's first page ends up with."""
    run_journal("new", str(folder))
    for path, text in SHOWN_FILE.findall(FIRST_EVENING.read_text("utf-8")):
        (folder / path).write_text(text, "utf-8")
    run_journal("build", str(folder))
    return folder / "site"


@contextmanager
def gm_view(folder: Path) -> Iterator[str]:
    """Serves the GM's view of a campaign, and yields its address."""
    command = [sys.executable, "-m", "journal", "serve", "--gm", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            for line in server.stdout or []:
                if address := re.search(r"http://\S+/", line):
                    yield address[0]
                    return
            raise SystemExit("journal serve printed no address.")
        finally:
            server.terminate()


def open_page(browser: Browser, address: str, width: int, height: int, dark: bool = False) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=SCALE, color_scheme="dark" if dark else "light"
    )
    page.goto(address)
    page.evaluate("document.fonts.ready")
    return page


def photograph(page: Page, border: int) -> Image.Image:
    return ImageOps.expand(Image.open(BytesIO(page.screenshot())), border, GROUND)


def save(picture: Image.Image, name: str) -> None:
    picture.save(IMAGES / f"{name}.webp", quality=80, method=6)


def picture_phones(browser: Browser, scratch: Path) -> None:
    sites = {theme: build_example(scratch / theme, theme) for theme in ("parchment", "console")}
    phones = []
    for theme, dark, path, script in PHONES:
        page = open_page(browser, (sites[theme] / path).as_uri(), WIDTH, HEIGHT, dark)
        page.evaluate(f"() => {{ {script} }}")
        phones.append(photograph(page, GAP))
    width, height = phones[0].size
    sheet = Image.new("RGB", (width * len(phones), height))
    for index, phone in enumerate(phones):
        sheet.paste(phone, (index * width, 0))
    save(sheet, "phones")


def picture_first_evening(browser: Browser, scratch: Path) -> None:
    site = build_first_evening(scratch / "saga")
    session = open_page(browser, (site / "sessions/1.html").as_uri(), WINDOW_WIDTH, 720)
    save(photograph(session, 2), "first-session")

    ledger = open_page(browser, (site / "party/ana.html").as_uri(), WINDOW_WIDTH, 875)
    ledger.locator(".row", has_text="+150").evaluate("row => { row.open = true }")
    save(photograph(ledger, 2), "first-ledger")

    with gm_view(scratch / "saga") as address:
        secret = open_page(browser, f"{address}sessions/1.html", WINDOW_WIDTH, 490)
        secret.locator(".gm-secret").first.wait_for()
        save(photograph(secret, 2), "first-secret")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        picture_phones(browser, Path(scratch))
        picture_first_evening(browser, Path(scratch))


if __name__ == "__main__":
    main()
