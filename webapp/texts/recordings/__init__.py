"""Which recordings exist, and what each of them says."""
