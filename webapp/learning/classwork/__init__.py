"""The work that a teacher sets, and how the class is getting on with it."""
