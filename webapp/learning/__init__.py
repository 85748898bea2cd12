"""Exercises, scheduling and what is stored about a learner."""
