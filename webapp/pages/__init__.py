"""One thin blueprint for each part of the site."""

import importlib
import pkgutil

from flask import Flask

from webapp.pages import delivery, language, security


def install(app: Flask) -> None:
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    language.install(app)
    delivery.install(app)
    security.install(app)
    for found in pkgutil.iter_modules(__path__):
        module = importlib.import_module(f"{__name__}.{found.name}")
        if hasattr(module, "blueprint"):
            app.register_blueprint(module.blueprint)
