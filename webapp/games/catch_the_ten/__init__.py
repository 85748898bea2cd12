"""Catch the Ten, or Scotch Whist."""
