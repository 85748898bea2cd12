"""Taking in a speaker's recording: a take to hear first, or an upload that is kept at once."""

from flask import Response, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, generate_csrf

from webapp.features.studio.content_reload import catch_up
from webapp.features.studio.desk.address import back_to, onward_from
from webapp.features.studio.sound import recordings
from webapp.features.studio.sound.intake import MOST_BYTES, MOST_SECONDS, SoundError, to_mp3
from webapp.features.studio.sound.playback import send_mp3
from webapp.features.studio.sound.sayings import saying_called
from webapp.features.studio.speakers.sign_in import require_speaker
from webapp.web.language import gettext, localised
from webapp.web.news import tell
from webapp.web.problems import Link, Refusal, explain, number_in, refuse
from webapp.web.storage import database, now
from webapp.web.uploads import takes_upload

blueprint = localised("recording")


@blueprint.app_template_global()
def sound_limits() -> dict[str, int]:
    return {"bytes": MOST_BYTES, "seconds": MOST_SECONDS}


def _way_back() -> Link:
    return Link(gettext("The studio"), back_to(request.args.get("item", "")))


def _wording() -> str:
    """What the speaker was shown, provided that the item still says so."""
    item, shown = request.form.get("item", ""), request.form.get("wording")
    catch_up()
    saying = saying_called(item)
    if saying is None or (shown or saying.gd).split() != saying.gd.split():
        refuse(409, gettext("These words have changed. Open the page again."), _way_back())
    return saying.gd


def _uploaded() -> bytes:
    file = request.files.get("audio")
    stopped = number_in(request.form.get("stopped", ""), 0, MOST_SECONDS * 1000) or 0
    return to_mp3(file.read(MOST_BYTES + 1) if file is not None else b"", stopped)


@blueprint.post("/studio/takes")
@takes_upload(MOST_BYTES)
def add_take() -> ResponseReturnValue:
    speaker = require_speaker()
    digest = recordings.add_take(database(), speaker, _wording(), _uploaded())
    return {"take": digest, "sound": url_for(".own_sound", digest=digest)}, 201


@blueprint.get("/studio/takes/<digest>")
def own_sound(digest: str) -> Response:
    speaker = require_speaker()
    return send_mp3(recordings.own_sound(database(), speaker, digest), digest)


@blueprint.post("/studio/recordings")
@takes_upload(MOST_BYTES)
def keep() -> ResponseReturnValue:
    speaker, says = require_speaker(), _wording()
    if take := request.form.get("take"):
        sound = recordings.own_sound(database(), speaker, take)
        if sound is None or recordings.digest_of(says, sound) != take:
            refuse(409, gettext("That take is no longer here. Record it again."), _way_back())
    else:
        sound = _uploaded()
    recordings.keep(database(), speaker, says, sound, now())
    saved = gettext("Your recording of “%(words)s” is saved.", words=says)
    return tell(saved, onward_from(request.args.get("item", "")))


@blueprint.errorhandler(CSRFError)
def explain_old_form(error: CSRFError) -> ResponseReturnValue:
    """A sign-in outlasts the session, which a phone may drop while the page stays open.
    The recorder is given a new token, and sends its sound again."""
    if request.accept_mimetypes.best == "application/json":
        return {"csrf_token": generate_csrf()}, 400
    return explain(Refusal(400, gettext("That is not saved yet. Try again."), _way_back()))


@blueprint.errorhandler(413)
def explain_size(error: Exception) -> Response:
    return explain_sound(SoundError("size"))


@blueprint.errorhandler(SoundError)
def explain_sound(error: SoundError) -> Response:
    message = {
        "empty": gettext("No file was chosen, or the file is empty."),
        "size": gettext("The file is larger than 5 MB."),
        "unreadable": gettext(
            "That is not a sound file that we can read. Try %(kinds)s.", kinds="M4A, MP3, WAV"
        ),
        "long": gettext("The recording is longer than 30 seconds."),
        "silent": gettext("We heard no voice. Check the microphone, and try again."),
    }[error.cause]
    return explain(Refusal(413 if error.cause == "size" else 400, message, _way_back()))
