"""Finds the meaning of each word in its sentence."""
