"""Exercises, marking, scheduling and progress."""
