"""The shipped dashboard and alert rules."""

import json
import re
import sys
from pathlib import Path

import pytest

from harness.http import fetch
from harness.programs import DEPLOY, ROOT, run
from harness.redis_server import free_port

MONITORING = DEPLOY / "monitoring"
RULES = (MONITORING / "alerts.yml").read_text()
CASES = Path(__file__).with_name("alert_cases.yml")
PANELS = json.loads((MONITORING / "dashboard.json").read_text())["panels"]
QUERIES = [target["expr"] for panel in PANELS for target in panel.get("targets", [])]


def promtool(*arguments):
    ended = run("promtool", *arguments)
    assert ended.returncode == 0, ended.stdout + ended.stderr


def metrics_in(text):
    return set(re.findall(r"\b(?:solitaire|process)_\w+", text))


def test_each_alert_fires_when_it_should_and_not_before():
    promtool("check", "config", MONITORING / "prometheus.yml")
    promtool("test", "rules", CASES)
    assert set(re.findall(r"alert: (\w+)", RULES)) == set(re.findall(r'alertname="(\w+)"', CASES.read_text()))


def test_the_dashboards_queries_are_promql(tmp_path):
    rules = [{"record": f"q{n}", "expr": query.replace("$__rate_interval", "1m")} for n, query in enumerate(QUERIES)]
    (file := tmp_path / "queries.yml").write_text(json.dumps({"groups": [{"name": "dashboard", "rules": rules}]}))
    promtool("check", "rules", file)


@pytest.mark.skipif(sys.platform != "linux", reason="The metrics of a process are read from /proc.")
async def test_every_metric_that_is_named_is_served_and_every_one_served_is_in_the_manual(serve):
    await serve(metrics_port=(port := free_port()))
    kinds = re.findall(r"^# TYPE (\w+) (\w+)", (await fetch(port, "/metrics")).body.decode(), re.MULTILINE)
    series = {f"{name}_bucket" if kind == "histogram" else name for name, kind in kinds}
    assert metrics_in(" ".join([RULES, *QUERIES])) <= series

    ours = {name for name, _ in kinds if name.startswith("solitaire_") and not name.endswith("_created")}
    assert ours == metrics_in((ROOT / "docs" / "monitoring.md").read_text())
