"""The rules of play. Pure: no Flask, database, clock or wording."""
