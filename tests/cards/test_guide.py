"""`docs/adding-a-card.md`, followed to the letter in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
NEW_FILE = re.compile(r"```\w+\n# (\S+/\S+)\n(.*?)```", re.DOTALL)
CHECKS = "tests/cards/with_new_cards.py"


def test_the_guides_cards_are_played_as_far_as_a_hint(tmp_path):
    for folder in ("src", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("static"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    files = dict(NEW_FILE.findall((ROOT / "docs/adding-a-card.md").read_text(encoding="utf-8")))
    for path, text in files.items():
        (tmp_path / path).write_text(text, encoding="utf-8")
    (own_test,) = (path for path in files if path.startswith("tests/"))

    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=short", own_test, CHECKS],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": "src", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
