"""The credit that goes wherever the pronunciations do."""

from webapp.texts.vocabulary.sources import IPA_SOURCE, Source, sources


def ipa_source() -> Source:
    return sources()[IPA_SOURCE]
