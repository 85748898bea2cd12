"""The glossary and the notes."""
