"""Reads content/ and translations/, and turns the engine's steps into sentences."""
