"""Speakers' approvals and corrections, and the edition that they make."""
