"""Practising words."""
