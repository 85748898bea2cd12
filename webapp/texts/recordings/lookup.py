"""Finds the recording of a wording. Nothing here opens a sound or the database."""

from webapp.gaelic.spelling import normalise
from webapp.texts.edition import derived, edition
from webapp.texts.recordings.public_clips import Clip, public_clips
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
    return {as_spoken(one.says): one for one in (*clips, *own)}


@derived()
def _clips_by_word() -> dict[str, tuple[Clip, Recording]]:
    """For each word with no recording of its own, the public clip that has the word in it."""
    recorded = _by_wording()
    return {
        as_spoken(word): (clip, recorded[as_spoken(clip.gd)])
        for clip in public_clips().clips.values()
        for word in clip.serves
        if as_spoken(clip.gd) in recorded and as_spoken(word) not in recorded
    }


def any_recordings() -> bool:
    return bool(_by_wording())


def recording_of(wording: str) -> Recording | None:
    """One that a learner may copy: it says just that, or is a number's counting form."""
    if not (recorded := _by_wording()):
        return None
    spoken = as_spoken(wording)
    clip, stand_in = _clips_by_word().get(spoken, (None, None))
    return stand_in if clip and clip.counting else recorded.get(spoken)


def caption_of(recording: Recording, wording: str) -> str:
    """The counting form that the recording says in place of the wording, if it does."""
    return "" if as_spoken(recording.says) == as_spoken(wording) else recording.says


def phrase_with(word: str) -> tuple[Clip, Recording] | None:
    """For a word's own page, a recorded phrase that has the word in it: rìgh mòr."""
    found = _clips_by_word().get(as_spoken(word))
    return found if found and not found[0].counting else None


def recording_saying(*wordings: str) -> Recording | None:
    """A recording of the first of these that has one, with no word more or less."""
    found = (_by_wording().get(as_spoken(wording)) for wording in wordings)
    return next(filter(None, found), None)


@derived()
def recordings_in_use() -> dict[str, Recording]:
    """By name."""
    return {one.name: one for one in _by_wording().values()}


def voices() -> list[str]:
    """The credits of those who can be heard on the site, apart from the public clips."""
    heard = recordings_in_use().values()
    return sorted({one.credit for one in heard if one.credit and not one.public})
