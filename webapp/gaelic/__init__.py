"""Splitting Gaelic into words, its mutations, and comparing answers. Pure."""
