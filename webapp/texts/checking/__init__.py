"""Finds what is wrong in an edition."""
