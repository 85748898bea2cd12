"""Taking sound in: what a phone recorded becomes a short, level MP3."""
