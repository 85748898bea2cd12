"""Sheets and downloads."""
