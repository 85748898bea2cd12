"""What is known of a recording without opening its sound."""

from pathlib import Path
from typing import NamedTuple

TYPES = {
    ".mp3": "audio/mpeg",
    ".m4a": "audio/mp4",
    ".ogg": "audio/ogg",
    ".opus": "audio/ogg",
    ".wav": "audio/wav",
}


class Recording(NamedTuple):
    digest: str
    says: str
    credit: str = ""
    speaker_id: int | None = None
    public: bool = False  # one of the clips that `cairtean voices` takes in
    file: Path | None = None  # in content/. Without one, the sound is in the database

    @property
    def suffix(self) -> str:
        return self.file.suffix.lower() if self.file else ".mp3"

    @property
    def name(self) -> str:
        """A file name that changes when the sound does."""
        return self.digest + self.suffix
