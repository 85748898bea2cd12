"""The rules beside a deal that the reader steps through."""
