"""Finds the recording of a wording. Nothing here opens a sound or the database."""

from webapp.gaelic.spelling import normalise
from webapp.texts.edition import derived, edition
from webapp.texts.recordings.public_clips import public_clips
from webapp.texts.recordings.recording import Recording
from webapp.texts.recordings.sound_files import file_recordings


def as_spoken(wording: str) -> str:
    """Capitals and a closing full stop make no sound. A question mark does."""
    return normalise(wording).rstrip(".! ")


@derived()
def _by_wording() -> dict[str, Recording]:
    """A speaker's newest recording comes before a file, and a file before a public clip."""
    stored, listed = edition().recordings, public_clips()
    own = [*file_recordings(), *(one for one in stored if not one.public)]
    clips = [one._replace(credit=listed.credit) for one in stored if one.public]
    found = {as_spoken(one.says): one for one in (*clips, *own)}
    stand_ins = {
        as_spoken(word): found[as_spoken(clip.gd)]
        for clip in listed.clips.values()
        for word in clip.serves
        if as_spoken(clip.gd) in found
    }
    return stand_ins | found


def any_recordings() -> bool:
    return bool(_by_wording())


def recording_of(wording: str) -> Recording | None:
    """For a word, this may be a short phrase that has the word in it: see `caption_of`."""
    recorded = _by_wording()
    return recorded.get(as_spoken(wording)) if recorded else None


def caption_of(recording: Recording, wording: str) -> str:
    """What the recording says, if that is not just the wording."""
    return "" if as_spoken(recording.says) == as_spoken(wording) else recording.says


def recording_saying(*wordings: str) -> Recording | None:
    """A recording of the first of these that has one, with no word more or less."""
    found = ((recording_of(wording), wording) for wording in wordings)
    return next((one for one, wording in found if one and not caption_of(one, wording)), None)


@derived()
def recordings_in_use() -> dict[str, Recording]:
    """By name."""
    return {one.name: one for one in _by_wording().values()}


def voices() -> list[str]:
    """The credits of those who can be heard on the site, apart from the public clips."""
    heard = recordings_in_use().values()
    return sorted({one.credit for one in heard if one.credit and not one.public})
