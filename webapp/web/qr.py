"""QR codes, for links that go from one screen or sheet to a phone."""

import io

import segno
from markupsafe import Markup


def qr_svg(address: str) -> Markup:
    """An SVG of class `qr-code` that fills its container, to put in a page or send as a file."""
    drawing = io.BytesIO()
    code = segno.make_qr(address, error="l")
    code.save(drawing, kind="svg", light="#fff", omitsize=True, xmldecl=False, svgclass="qr-code")
    return Markup(drawing.getvalue().decode())
