"""The copy of the site that a browser stores for use with no signal."""
