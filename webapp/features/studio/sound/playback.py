"""Sends recordings, in parts if asked: Safari plays nothing otherwise."""

import io

from flask import Blueprint, Response, abort, get_template_attribute, send_file, url_for
from markupsafe import Markup

from webapp.features.studio.sound.recordings import stored_sound
from webapp.texts.recordings import lookup
from webapp.texts.recordings.public_clips import public_clips
from webapp.texts.recordings.recording import TYPES, Recording
from webapp.web.storage import database

# Not for ever, and not in a shared cache, because a speaker may withdraw a recording.
KEPT_BY_BROWSER = "private, max-age=3600"

blueprint = Blueprint("sound", __name__)
for shown in (lookup.recording_of, lookup.caption_of, lookup.phrase_with, lookup.any_recordings):
    blueprint.add_app_template_global(shown)


@blueprint.app_template_global()
def listen(wording: str, **options: bool) -> Markup:
    """The macro of that name, for every template, and at no cost where there is no recording."""
    if lookup.recording_of(wording) is None:
        return Markup()
    return Markup(get_template_attribute("parts/listen.html", "listen")(wording, **options))


@blueprint.app_template_test()
def played_as_counted(wording: str) -> bool:
    recording = lookup.recording_of(wording)
    return bool(recording and lookup.caption_of(recording, wording))


@blueprint.app_template_global()
def sound_switch() -> Markup:
    return Markup(get_template_attribute("parts/listen.html", "sound_switch")())


@blueprint.app_template_global()
def sound_url(recording: Recording) -> str:
    return url_for("sound.file", name=recording.name)


@blueprint.app_template_global()
def sound_credits() -> dict[str, object]:
    public = any(one.public for one in lookup.recordings_in_use().values())
    return {"voices": lookup.voices(), "public": public_clips() if public else None}


def send_mp3(sound: bytes | None, digest: str) -> Response:
    if sound is None:
        abort(404)
    return send_file(io.BytesIO(sound), TYPES[".mp3"], etag=digest)


def send_word(word: str) -> Response:
    """What the word's own page plays."""
    phrase = lookup.phrase_with(word)
    return _send_recording(phrase[1] if phrase else lookup.recording_of(word))


def _send_recording(recording: Recording | None) -> Response:
    """For an address whose sound can change. With no recording, the answer is 404."""
    if recording is None or (recording.file and not recording.file.is_file()):
        abort(404)
    if recording.file:
        return send_file(recording.file, TYPES[recording.suffix])
    return send_mp3(stored_sound(database(), recording.digest), recording.digest)


@blueprint.get("/sound/<name>")
def file(name: str) -> Response:
    recording = lookup.recordings_in_use().get(name)
    if recording and recording.file:
        return _send_recording(recording)
    # Not only what this edition lists: the page may have come from a worker with a newer one.
    digest = name.removesuffix(".mp3")
    response = send_mp3(stored_sound(database(), digest), digest)
    response.headers["Cache-Control"] = KEPT_BY_BROWSER
    return response
