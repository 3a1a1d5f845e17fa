"""The package works once installed, far from the checkout."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from harness.winning_lines import SHORTEST, play_line
from solitaire_protocol.client import Client
from solitaire_server.net.site.source import compact

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "client_web" / "solitaire_web"
UV = ROOT / "scripts" / "uv"
# Nothing may lead back to the checkout, its repository or the developer's own settings.
ENV = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHONPATH", "SOLITAIRE_", "GIT_"))}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=ENV, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def wheel(folder):
    run(UV, "build", "--wheel", "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A new repository of the files as they stand, so that uncommitted work is tested too."""
    run("git", "init", folder, cwd=ROOT)
    git = ["git", "--git-dir", folder / ".git", "--work-tree", ROOT]
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, *author, "commit", "--no-gpg-sign", "--no-verify", "--message", "Install me", cwd=ROOT)
    return f"git+{folder.as_uri()}"


@pytest.fixture(params=[wheel, git_url])
def program(request, tmp_path):
    source = request.param(tmp_path / "source")
    locked, venv = tmp_path / "locked.txt", tmp_path / "venv"
    run(UV, "export", "--frozen", "--no-emit-project", "--no-hashes", "--output-file", locked, cwd=ROOT)
    run(UV, "venv", "--python", sys.executable, venv, cwd=tmp_path)
    run(UV, "pip", "install", "--python", venv, "--constraint", locked, source, cwd=tmp_path)
    return venv / "bin" / "double-solitaire"


@pytest.fixture
async def port(program, tmp_path):
    flags = ["--port", "0", "--no-rate-limits", "--store", f"sqlite:///{tmp_path}/games.db"]
    server = await asyncio.create_subprocess_exec(
        program, "serve", *flags, cwd=tmp_path, env=ENV, stdout=subprocess.PIPE
    )
    try:
        while not (address := re.search(rb"http://localhost:(\d+)", await server.stdout.readline())):
            assert not server.stdout.at_eof(), "The server ended without printing its address."
        yield int(address[1])
    finally:
        if server.returncode is None:
            server.terminate()
        await server.communicate()


def fetch(port, path):
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}", timeout=20) as response:
        return response.headers.get_content_type(), response.read()


async def test_an_installed_server_serves_the_page_and_plays_a_game(port):
    kind, page = fetch(port, "")
    assert kind == "text/html"
    module = re.search(r'<script type="module" src="([^"]+)"', page.decode())[1]
    assert fetch(port, module) == ("text/javascript", compact((PAGE / "main.js").read_bytes()))

    async with Client(f"ws://127.0.0.1:{port}/ws") as ada:
        await ada.create("solo", deal=SHORTEST["deal"], rules={"draw": SHORTEST["draw"]})
        await play_line(ada, SHORTEST["moves"])
        await ada.until(lambda: ada.snapshot.result)
        assert [len(ada.snapshot.piles[f"f{n}"]) for n in range(4)] == [13] * 4
