import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

COMMAND = Path(sys.executable).with_name("double-solitaire")


def complaint(*flags, **environment):
    ended = subprocess.run(
        [COMMAND, "serve", *flags], capture_output=True, text=True, env=os.environ | environment, timeout=60
    )
    assert ended.returncode == 1
    [line] = ended.stderr.splitlines()
    return line


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_a_busy_port_is_named(tmp_path, busy_port):
    line = complaint("--port", str(busy_port), "--store", f"sqlite:///{tmp_path}/games.db")
    assert f"Port {busy_port} is already in use" in line


def test_a_bad_store_from_the_environment_is_named():
    assert "sqlite:///" in complaint(SOLITAIRE_STORE="postgres://nowhere")


def test_a_bad_setting_is_named_as_it_was_given():
    assert "SOLITAIRE_PORT: " in complaint(SOLITAIRE_PORT="eighty")
    assert "--countdown: " in complaint("--countdown", "-1")


def test_a_mistyped_host_is_named(tmp_path):
    assert "127.0..1" in complaint("--host", "127.0..1", "--store", f"sqlite:///{tmp_path}/games.db")
