"""Makes the README's pictures of the example campaign: `python scripts/screenshots.py`, with Chromium on PATH."""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps
from playwright.sync_api import Browser, sync_playwright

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
# Each phone: its theme, whether it is dark, the page, and a script that sets the scene.
PHONES = [
    ("parchment", False, "index.html", ""),
    ("parchment", False, CHARACTER, ""),
    ("parchment", True, CHARACTER, OPEN_A_ROW),
    ("console", True, "sessions.html", ""),
]


def build_example(folder: Path, theme: str) -> Path:
    shutil.copytree(ROOT / "content", folder / "content")
    with (folder / "content" / "campaign.yaml").open("a", encoding="utf-8") as settings:
        settings.write(f"\ntheme: {theme}\n")
    if status := journal(["build", str(folder)]):
        raise SystemExit(status)
    return folder / "site"


def photograph(browser: Browser, file: Path, dark: bool, script: str) -> Image.Image:
    page = browser.new_page(
        viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=SCALE, color_scheme="dark" if dark else "light"
    )
    page.goto(file.as_uri())
    page.evaluate("document.fonts.ready")
    page.evaluate(f"() => {{ {script} }}")
    return ImageOps.expand(Image.open(BytesIO(page.screenshot())), GAP, GROUND)


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        sites = {theme: build_example(Path(scratch, theme), theme) for theme in ("parchment", "console")}
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        phones = [photograph(browser, sites[theme] / page, dark, script) for theme, dark, page, script in PHONES]
    width, height = phones[0].size
    sheet = Image.new("RGB", (width * len(phones), height))
    for index, phone in enumerate(phones):
        sheet.paste(phone, (index * width, 0))
    IMAGES.mkdir(exist_ok=True)
    sheet.save(IMAGES / "phones.webp", quality=80, method=6)


if __name__ == "__main__":
    main()
