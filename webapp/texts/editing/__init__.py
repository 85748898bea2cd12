"""What fluent speakers check and correct, and how their changes make an edition."""
