"""Converts sound in a short-lived process, so that a worker never loads the decoders."""

import subprocess
import sys
from pathlib import Path
from typing import Literal, cast, get_args

MOST_BYTES = 5 * 1024 * 1024
MOST_SECONDS = 30
PATIENCE_SECONDS = 20
# By its path: importing it as part of the package would load the whole site first.
CONVERTER = Path(__file__).with_name("converter.py")

SoundCause = Literal["empty", "size", "unreadable", "long", "silent"]


class SoundError(Exception):
    def __init__(self, cause: SoundCause) -> None:
        super().__init__(cause)
        self.cause = cause


def to_mp3(upload: bytes, stopped_ms: int = 0) -> bytes:
    """Trimmed, levelled, and with no metadata. `stopped_ms` is when Stop was pressed, if it was."""
    if not upload:
        raise SoundError("empty")
    if len(upload) > MOST_BYTES:
        raise SoundError("size")
    command = [sys.executable, "-P", str(CONVERTER), str(MOST_SECONDS), str(stopped_ms / 1000)]
    try:
        done = subprocess.run(command, input=upload, capture_output=True, timeout=PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        raise SoundError("unreadable") from None
    if done.returncode == 0:
        return done.stdout
    complaint = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    if complaint in get_args(SoundCause):
        raise SoundError(cast(SoundCause, complaint))
    raise RuntimeError(f"The sound converter ended with status {done.returncode}: {complaint}")
