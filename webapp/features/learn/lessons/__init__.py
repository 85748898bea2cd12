"""The path: its lessons, the way through one, and the log of who has passed what."""
