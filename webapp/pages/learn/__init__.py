"""The path and its lessons."""
