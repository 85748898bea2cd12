"""Links and QR codes that are meant for another device. parts/sharing.html shows them."""

import io
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import segno
from flask import Flask, current_app, request, url_for
from markupsafe import Markup


def shared_url(endpoint: str, **values: Any) -> str:
    """`url_for`, under the site's public address if it has one, however this page was opened."""
    site: str = current_app.config["SITE"] or request.root_url.removesuffix("/")
    return site + url_for(endpoint, **values).removeprefix(url_for("root.enter").removesuffix("/"))


def opens_elsewhere(address: str) -> bool:
    """False if the address would lead each device back to itself."""
    host = (urlsplit(address).hostname or "").removesuffix(".")
    try:
        number = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] != "localhost"
    return not (number.is_loopback or number.is_unspecified)


def qr_svg(address: str) -> Markup:
    """An SVG of class `qr-code` that fills its container."""
    code = segno.make_qr(address, error="l")
    drawing = io.BytesIO()
    code.save(drawing, kind="svg", light="#fff", omitsize=True, xmldecl=False, svgclass="qr-code")
    return Markup(drawing.getvalue().decode())


def install(app: Flask) -> None:
    for helper in (shared_url, opens_elsewhere, qr_svg):
        app.add_template_global(helper)
