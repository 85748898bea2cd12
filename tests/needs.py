"""Programs that some tests need from the machine."""

import os
import shutil

import pytest


def lacking(what):
    """Skips the test on a developer's machine, and fails it in CI."""
    if os.environ.get("CI"):
        pytest.fail(f"CI must provide {what}")
    pytest.skip(f"needs {what}")


def program(name, path=None):
    return shutil.which(name, path=path) or lacking(name)
