"""Settings from the environment, and the secret that signs cookies and forms."""

import os
import re
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import platformdirs
from filelock import FileLock

SITE_ADDRESS = r"""(?x)
    (?P<site> https?:// ([\w.-]+ | \[[\da-f:]+\]) (:\d{1,5})? (/[^\s?\#]*?)?? )
    (/en|/gd)? /* ([?\#]\S*)?
"""


class SetUpError(Exception):
    """The site cannot start until whoever runs it has acted on this message."""


def data_dir() -> Path:
    chosen = os.environ.get("CAIRTEAN_DATA_DIR")
    return (
        Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("cairtean")
    )


def configured_url() -> str | None:
    return os.environ.get("CAIRTEAN_DATABASE_URL") or None


def site_address(typed: str) -> str:
    """Takes the home page's address as a browser shows it, with or without its language."""
    found = re.fullmatch(SITE_ADDRESS, typed.strip(), re.IGNORECASE)
    if not found:
        raise SetUpError(f"The site's address should look like https://example.org, not {typed!r}.")
    return found["site"]


def configured_site() -> str | None:
    typed = os.environ.get("CAIRTEAN_SITE")
    try:
        return site_address(typed) if typed else None
    except SetUpError as error:
        raise SetUpError(f"CAIRTEAN_SITE: {error}") from None


def stored_secret(folder: Path) -> str:
    """Made once, under a lock, so that workers which start together all sign alike."""
    path = folder / "secret"
    with FileLock(folder / "secret.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_hex(32))
        secret = path.read_text("utf-8", errors="replace")
    if not re.fullmatch(r"[ -~]{16,}\s*", secret):
        raise SetUpError(f"{path} is damaged. Delete it and start again. No progress is lost.")
    return secret


def load(overrides: Mapping[str, Any]) -> dict[str, Any]:
    config: dict[str, Any] = {
        "DATA_DIR": data_dir(),
        "DATABASE_URL": configured_url(),
        "SECRET_KEY": os.environ.get("CAIRTEAN_SECRET_KEY"),
        "SITE": configured_site(),
        "BEHIND_PROXY": False,
        "SESSION_COOKIE_NAME": "cairtean-forms",
        "SESSION_COOKIE_SAMESITE": "Lax",
        # A question may wait in an open tab for days.
        "WTF_CSRF_TIME_LIMIT": None,
        # The strict check needs a Referer header, and the site tells browsers to send none.
        "WTF_CSRF_SSL_STRICT": False,
        **overrides,
    }
    folder = config["DATA_DIR"] = Path(config["DATA_DIR"])
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    config["SECRET_KEY"] = config["SECRET_KEY"] or stored_secret(folder)
    return config
