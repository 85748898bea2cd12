"""The yardstick: one Flask route that returns 12 KB, on the site's own server and settings."""

import sys

from flask import Flask

from webapp.commands.serve import run_server

BODY = "x" * 12 * 1024


def bare_app():
    app = Flask(__name__)
    app.add_url_rule("/en/", view_func=lambda: BODY)
    return app


if __name__ == "__main__":
    run_server(bare_app, "127.0.0.1", int(sys.argv[-1]), workers=1)
