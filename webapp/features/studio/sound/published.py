"""Writes speakers' recordings into a checkout's content/, to be committed for everyone."""

import re
from collections.abc import Iterable
from pathlib import Path

import tomlkit

from webapp.features.studio.sound.recordings import kept_recordings, stored_sound
from webapp.gaelic.spelling import fold
from webapp.storage.database import Database
from webapp.texts.recordings.lookup import as_spoken
from webapp.texts.recordings.recording import Recording
from webapp.texts.recordings.sound_files import FOLDER, LIST

HEADING = "# What each file in recordings/ says, and who says it. They are under CC BY-SA 4.0.\n"


def _file_stem(recording: Recording) -> str:
    words = re.findall(r"[a-z0-9]+", fold(recording.says))
    return "-".join([*words[:5], recording.digest[:8]])


def write_recordings(database: Database, root: Path, wordings: Iterable[str]) -> int:
    """Adds the newest recording of each wording, in place of an earlier one, and counts the new.
    The public clips are left out."""
    wanted = set(map(as_spoken, wordings))
    with database.reading() as connection:
        kept = kept_recordings(connection)
    newest = {as_spoken(one.says): one for one in kept if not one.public}
    list_path, folder = root / LIST, root / FOLDER
    before = list_path.read_text("utf-8-sig") if list_path.exists() else HEADING
    listings = tomlkit.parse(before)
    stems = {as_spoken(listing["says"]): stem for stem, listing in listings.items()}
    added = 0
    for spoken, recording in newest.items():
        sound = stored_sound(database, recording.digest) if spoken in wanted else None
        if sound is None:
            continue
        stem, earlier = _file_stem(recording), stems.get(spoken)
        if earlier != stem:
            added += 1
            folder.mkdir(exist_ok=True)
            (folder / f"{stem}.mp3").write_bytes(sound)
        if earlier and earlier != stem:
            del listings[earlier]
            (folder / f"{earlier}.mp3").unlink(missing_ok=True)
        listing = listings.setdefault(stem, tomlkit.table())
        listing.update(says=recording.says, credit=recording.credit)
    if listings.as_string() != before:
        list_path.write_text(listings.as_string(), "utf-8", newline="\n")
    return added
