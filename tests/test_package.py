import os
import subprocess
import sys
import zipfile
from pathlib import Path

from journal.systems import BUILT_IN

CHECKOUT = Path(__file__).parent.parent


def test_the_wheel_works_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=CHECKOUT, check=True
    )
    (wheel,) = tmp_path.glob("campaign_journal-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
        names = archive.namelist()
    assert sum(name.endswith("starter/campaign.yaml") for name in names) == len(BUILT_IN)
    (entry_points,) = (tmp_path / "installed").glob("*.dist-info/entry_points.txt")
    assert "journal = journal.cli.main:launch" in entry_points.read_text()

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "installed")}
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True, text=True).stdout

    assert "installed" in python("-c", "import journal; print(journal.__file__)")
    python("-m", "journal", "new", "saga", "--system", "gods-and-monsters")
    python("-m", "journal", "build", "saga")
    assert (tmp_path / "saga/site/index.html").is_file()
    assert any((tmp_path / "saga/site/theme_files").rglob("*.woff2"))
