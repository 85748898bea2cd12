"""What released versions stored. These files are never edited."""

from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
