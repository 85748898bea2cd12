"""A learner's progress, and keeping it."""
