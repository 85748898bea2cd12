"""The yardstick: one Flask route that returns 12 KB, on Granian's WSGI with two threads."""

import sys

from flask import Flask
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

BODY = "x" * 12 * 1024


def bare_app():
    app = Flask(__name__)
    app.add_url_rule("/en/", view_func=lambda: BODY)
    return app


if __name__ == "__main__":
    Granian(
        "bare",
        port=int(sys.argv[-1]),
        interface=Interfaces.WSGI,
        blocking_threads=2,
        backpressure=1024,
        log_level=LogLevels.error,
    ).serve(target_loader=bare_app, wrap_loader=False)
