"""The compose files and the systemd units, as far as they can be checked without being run."""

import json
import shutil
import sys

import pytest

from harness.programs import DEPLOY, ROOT, run
from harness.server_process import COMMAND


def compose(folder, file, settings=""):
    """In a folder of its own, since the checkout may have a host's `.env`."""
    (folder / ".env").write_text(settings)
    return run("docker-compose", "--file", shutil.copy(ROOT / file, folder), "config", "--format", "json")


def test_the_compose_file_for_two_nodes_needs_no_settings(tmp_path):
    services = json.loads(compose(tmp_path, "docker-compose.yml").stdout)["services"]
    assert services.keys() == {"proxy", "node1", "node2", "redis"}


def test_the_small_compose_file_asks_for_a_domain_and_passes_settings_on(tmp_path):
    [line] = compose(tmp_path, "docker-compose.small.yml").stderr.splitlines()
    assert "set it to the site's name, as in DOMAIN=cards.example" in line

    settings = "DOMAIN=cards.example\nBACKUPS_KEPT=3\nSOLITAIRE_PORT=9000\nSOLITAIRE_SOLVERS=1\n"
    services = json.loads(compose(tmp_path, "docker-compose.small.yml", settings).stdout)["services"]
    caddy, node = (services[name]["environment"] for name in ("caddy", "node"))
    assert (caddy["DOMAIN"], caddy["SOLITAIRE_PORT"], node["SOLITAIRE_PORT"]) == ("cards.example", "9000", "9000")
    assert (node["SOLITAIRE_HOST"], node["SOLITAIRE_SOLVERS"]) == ("127.0.0.1", "1")
    assert services["backup"]["command"] == ["export", "/backups", "--keep", "3", "--every-hours", "24"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has systemd.")
def test_systemd_finds_no_fault_in_the_units_and_little_exposed(tmp_path):
    units = []
    for shipped in (*DEPLOY.glob("systemd/*.service"), *DEPLOY.glob("systemd/*.timer")):
        units.append(unit := tmp_path / shipped.name)
        unit.write_text(shipped.read_text().replace("/opt/double-solitaire/bin/double-solitaire", str(COMMAND)))
    verified = run("systemd-analyze", "verify", *units)
    assert (len(units), verified.returncode) == (3, 0), verified.stderr
    assert "double-solitaire" not in verified.stderr  # An unknown setting is only warned of.
    for service in tmp_path.glob("*.service"):
        exposure = run("systemd-analyze", "security", "--offline=true", "--threshold=20", service)
        assert exposure.returncode == 0, exposure.stdout
