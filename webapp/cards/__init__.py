"""Cards, positions, what a seat sees and what a game must answer. Pure."""
