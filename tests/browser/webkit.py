"""WebKit, the engine of Safari, on a display of its own."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service

from tests.needs import lacking, program


@contextmanager
def _display():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    """A Selenium driver."""
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    options = Options()
    options.binary_location = str(browser or lacking("webkit2gtk-driver"))
    options.add_argument("--automation")
    with _display() as display:
        service = Service(program("WebKitWebDriver"), env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield driver
