"""The one way to ask, mark and record an answer."""
