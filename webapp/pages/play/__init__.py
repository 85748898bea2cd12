"""Playing the computer."""
