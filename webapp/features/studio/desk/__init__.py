"""The page at which a speaker works."""
