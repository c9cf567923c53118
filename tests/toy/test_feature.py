"""A feature that upcard has never heard of needs its folder and its migration, and no more."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import upcard

HERE = Path(__file__).parent


def test_the_toy_feature_works_and_survives_every_move(tmp_path):
    package = shutil.copytree(Path(upcard.__file__).parent, tmp_path / "copy" / "upcard")
    folder = shutil.copytree(HERE / "stickers", package / "features" / "stickers")
    (folder / "migration.py").rename(package / "store/migrations/versions/9000_stickers.py")
    options = ["-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path / 'inner'}"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *options, HERE / "with_stickers.py"],
        env=os.environ | {"PYTHONPATH": str(package.parent)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
