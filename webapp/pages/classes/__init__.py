"""A class with no names: its teacher's pages, and its pupils' turns on a shared device."""
