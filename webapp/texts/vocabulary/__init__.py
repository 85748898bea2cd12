"""The lexicon, its sounds and sources, and search."""
