"""Caddy, on the configuration that ships. No certificate is asked for or made."""

import json
import subprocess

import pytest

from tests.deploy.cluster import ROOT, environment
from tests.support.programs import require


@pytest.fixture
def caddy(tmp_path):
    program = require("caddy", "install Caddy (apt install caddy).")
    settings = environment(
        EUCHRE_DOMAIN="cards.example",
        EUCHRE_UPSTREAM="127.0.0.1:8421",
        **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), tmp_path),
    )

    def run(verb):
        command = [program, verb, "--config", ROOT / "deploy/Caddyfile"]
        done = subprocess.run(command, env=settings, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_the_domain_is_passed_on_to_the_server(caddy):
    assert "Valid configuration" in caddy("validate")

    (site,) = json.loads(caddy("adapt"))["apps"]["http"]["servers"].values()
    (route,) = site["routes"]
    assert (site["listen"], route["match"]) == ([":443"], [{"host": ["cards.example"]}])
    assert '"dial": "127.0.0.1:8421"' in json.dumps(route)
