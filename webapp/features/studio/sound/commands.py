"""`cairtean voices`: takes in the public recordings, all of them or none."""

import hashlib
import http.client
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import click

from webapp.features.studio.sound.intake import MOST_BYTES, to_mp3
from webapp.features.studio.sound.recordings import replace_public_clips
from webapp.storage.operating import site_database
from webapp.texts.files import ContentError
from webapp.texts.recordings.public_clips import Clip, PublicClips, public_clips

PATIENCE_SECONDS = 15


def _refusal(fault: str) -> click.ClickException:
    return click.ClickException(f"{fault} Nothing has changed.")


def _download(clip: Clip, listed: PublicClips) -> bytes:
    address = listed.source + clip.file
    try:
        with urllib.request.urlopen(address, timeout=PATIENCE_SECONDS) as answer:
            return bytes(answer.read(MOST_BYTES))
    except urllib.error.HTTPError as error:
        raise _refusal(f"Cannot download {address}: the answer was {error.code}.") from None
    except (OSError, http.client.HTTPException) as error:
        raise _refusal(
            f"Cannot download {address}: {getattr(error, 'reason', error)}. Check the network, "
            f"or run `cairtean voices FOLDER` on a copy of {listed.home}."
        ) from None


def _read(clip: Clip, folder: Path) -> bytes:
    """The folder is a copy of the source, or the gd folder inside it."""
    path = (folder if (folder / "gd").is_dir() else folder.resolve().parent) / clip.file
    try:
        return path.read_bytes()
    except OSError as error:
        raise _refusal(f"Cannot read {clip.file} in {folder}: {error.strerror}.") from None


@click.command()
@click.argument(
    "folder", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
def voices(folder: Path | None) -> None:
    """Take in public-domain recordings of the ranks and more, by download or from a FOLDER."""
    try:
        listed = public_clips()
    except ContentError as error:
        raise _refusal(f"{error}.") from None
    originals = {}
    for clip in listed.clips.values():
        original = _read(clip, folder) if folder else _download(clip, listed)
        if hashlib.sha256(original).hexdigest() != clip.sha256:
            raise _refusal(f"{clip.file} is not the recording that was expected: its hash differs.")
        originals[clip.gd] = original
    with ThreadPoolExecutor(4) as converters:
        sounds = dict(zip(originals, converters.map(to_mp3, originals.values()), strict=True))
    with site_database() as database:
        replace_public_clips(database, sounds, datetime.now(UTC))
    click.echo(f"Took in {len(sounds)} public-domain recordings from {listed.home}.")
    click.echo("A running site plays them within five seconds.")
