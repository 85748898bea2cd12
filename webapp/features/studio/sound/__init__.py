"""Taking in, keeping and sending recordings."""
