"""Cairtean: Scottish Gaelic through the card games Spit and Speed."""
