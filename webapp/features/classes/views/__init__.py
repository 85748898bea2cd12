"""The teacher's pages and the pupil's."""
