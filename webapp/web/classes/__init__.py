"""Who has a shared device just now: a pupil, a teacher, or its own learner."""
