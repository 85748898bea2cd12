"""Spit."""
