"""Sittings of practice."""
