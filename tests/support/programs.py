"""Other people's programs that some tests run."""

import os
import shutil
import socket

import pytest


def require(name, advice, folders=()):
    """The program's path. Without it the test is skipped, or in CI fails."""
    search = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    return shutil.which(name, path=search) or missing(name, advice)


def missing(name, advice):
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    give_up(f"{name} is not installed: {advice}")


def free_port():
    """For a program that can't choose its own."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
