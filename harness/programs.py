"""The programs that judge the files in deploy/."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]
DEPLOY = ROOT / "deploy"
# `scripts/need` fills the first two only with what the system lacks.
PATH = os.pathsep.join([f"{ROOT}/.conda/bin", f"{ROOT}/.debs/usr/bin", os.environ["PATH"], "/usr/sbin"])


def find(name: str) -> str:
    path = shutil.which(name, path=PATH)
    assert path, f"{name} was not found. `scripts/need {name}` installs it."
    return path


def run(name: str, *arguments: str | Path, **environment: str) -> subprocess.CompletedProcess[str]:
    command = [find(name), *arguments]
    return subprocess.run(command, env={"PATH": PATH} | environment, capture_output=True, text=True, timeout=60)
