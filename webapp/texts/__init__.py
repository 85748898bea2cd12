"""The edition of the content, and all that is read from it."""
