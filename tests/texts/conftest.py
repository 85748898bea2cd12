from tests.texts.pinned import pinned

__all__ = ["pinned"]
