"""Writes speakers' recordings into a checkout's content/, to be committed for everyone."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import tomlkit

from webapp.features.studio.sound.recordings import kept_recordings, stored_sound, withdrawn_digests
from webapp.gaelic.spelling import fold
from webapp.storage.database import Database
from webapp.texts.edition import Edition
from webapp.texts.recordings.lookup import as_spoken
from webapp.texts.recordings.recording import Recording
from webapp.texts.recordings.sound_files import FOLDER, LIST

HEADING = "# What each file in recordings/ says, and who says it. They are under CC BY-SA 4.0.\n"
MARK = 8  # a file's name ends with this much of its recording's digest


class Written(NamedTuple):
    added: int
    removed: int


def _file_stem(recording: Recording) -> str:
    words = re.findall(r"[a-z0-9]+", fold(recording.says))
    return "-".join([*words[:5], recording.digest[:MARK]])


def _copies_of(digests: Iterable[str], stems: Iterable[str]) -> set[str]:
    marks = {digest[:MARK] for digest in digests}
    return {stem for stem in stems if stem[-MARK:] in marks}


def without_withdrawn(edition: Edition, withdrawn: Iterable[str]) -> Edition:
    """So that a published copy is silent at once, and not only after the next `publish`."""
    copies = _copies_of(withdrawn, (path.stem for path in edition.attachments))
    others = tuple(path for path in edition.attachments if path.stem not in copies)
    return Edition(edition.files, others, edition.recordings) if copies else edition


def write_recordings(database: Database, root: Path, wordings: Iterable[str]) -> Written:
    """Adds the newest recording of each wording in place of an earlier one, takes out what was
    withdrawn, and brings the credits up to date. The public clips are left out."""
    with database.reading() as connection:
        kept = [one for one in kept_recordings(connection) if not one.public]
        withdrawn = withdrawn_digests(connection)
    list_path, folder = root / LIST, root / FOLDER
    before = list_path.read_text("utf-8-sig") if list_path.exists() else HEADING
    listings = tomlkit.parse(before)
    listed = {as_spoken(listing["says"]): stem for stem, listing in listings.items()}
    newest, wanted = {as_spoken(one.says): one for one in kept}, set(map(as_spoken, wordings))
    added, removed = 0, _copies_of(withdrawn, listings)
    for spoken, recording in newest.items():
        stem = _file_stem(recording)
        is_new = spoken in wanted and stem not in listings
        if is_new and (sound := stored_sound(database, recording.digest)):
            added += 1
            folder.mkdir(exist_ok=True)
            (folder / f"{stem}.mp3").write_bytes(sound)
            listings[stem] = {"says": recording.says}
            if spoken in listed:
                removed.add(listed[spoken])
    for stem in removed:
        del listings[stem]
        (folder / f"{stem}.mp3").unlink(missing_ok=True)
    for recording in kept:
        if (stem := _file_stem(recording)) in listings:
            listings[stem].update(credit=recording.credit)
    if listings.as_string() != before:
        list_path.write_text(listings.as_string(), "utf-8", newline="\n")
    return Written(added, len(removed))
