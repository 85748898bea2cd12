"""How the edition reaches a page: choosing, checking and following it, and showing it."""
