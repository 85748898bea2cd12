"""The database, its migrations and the operator's backup."""
