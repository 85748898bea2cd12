"""A small edition of the marking tests' own, so that correcting the site's Gaelic fails none."""

import tomlkit

from webapp.texts.edition import CONTENT, Edition, shipped_edition

RANKS = "aon dhà trì ceithir còig sia seachd ochd naoi deich balach banrigh rìgh"
NAMES = "ace deuce three four five six seven eight nine ten jack queen king"


def word(gd, en, pos="noun", topic="general", **more):
    return {"gd": gd, "en": en, "pos": pos, "topic": topic, "evidence": "unsourced", **more}


def suit(gd, en, gender, plural, **more):
    return word(gd, en, topic="suits", gender=gender, forms={"plural": plural}, **more)


WORDS = {
    **{
        en: word(gd, en, "number", "ranks")
        for gd, en in zip(RANKS.split(), NAMES.split(), strict=True)
    },
    "ace": word("aon", "ace", topic="ranks", gender="m"),
    "eight": word("ochd", "eight", "number", "ranks", alternatives=["a h-ochd"]),
    "nine": word("naoi", "nine", "number", "ranks", alternatives=["a naoi", "naodh"]),
    "jack": word("balach", "jack", topic="ranks", gender="m"),
    "queen": word("banrigh", "queen", topic="ranks", gender="f", alternatives=["bànrigh"]),
    "king": word("rìgh", "king", topic="ranks", gender="m"),
    "spades": suit(
        "spaid", "spade", "f", "spaidean", alternatives=["speur"], alternative_plurals=["speuran"]
    ),
    "hearts": suit("cridhe", "heart", "m", "cridheachan"),
    "diamonds": suit("daoimean", "diamond", "m", "daoimeanan"),
    "clubs": suit("trof", "club", "m", "trofannan"),
    "two": word("dà", "two", "number", alternatives=["dhà"]),
    "fifteen": word("còig deug", "fifteen", "number"),
    "card": word("cairt", "card", gender="f", forms={"plural": "cairtean"}),
    "pile": word("cruach", "pile", gender="f", alternatives=["càrn"]),
    "centre-pile": word("cruach sa mheadhan", "centre pile", "phrase"),
    "top-card": word("a' chairt air a' mhullach", "top card", "phrase"),
    "round": word("cuairt", "round", gender="f"),
    "suit": word("dath", "suit", gender="m"),
    "colour": word("dath", "colour", gender="m"),
    "red": word("dearg", "red", "adjective"),
    "other": word("eile", "other, another", "adjective"),
    "again": word("a-rithist", "again", "adverb"),
    "face-up": word("aghaidh suas", "face up", "adverb"),
    "win": word("buannaich", "win", "verb"),
    "winner": word("buannaiche", "winner", gender="m"),
    "move": word("gluais", "move", "verb"),
    "move-noun": word("gluasad", "move", gender="m"),
    "well-done": word("'s math a rinn thu", "well done", "phrase"),
    "game-over": word("crìoch a' gheama", "game over", "phrase"),
    "very-good": word("glè mhath", "very good", "phrase"),
    "thank-you": word("tapadh leat", "thank you", "phrase"),
    "are-you-ready": word("a bheil thu deiseil?", "are you ready?", "phrase"),
    "i-am-ready": word("tha mi deiseil", "I am ready", "phrase"),
    "i-cannot-play": word("chan urrainn dhomh cluich", "I cannot play", "phrase"),
    "and": word("agus", "and", "conjunction", "particles"),
    "is-and": word("is", "and", "conjunction", "particles"),
    "only": word("ach", "only (after not, never)", "conjunction", "particles"),
    "the-plural": word("na", "the (plural)", "article", "particles"),
    "calum": word("Calum", "a name", "name", forms={"vocative": "a Chaluim"}),
    "i-have": word("agam", "I have", "preposition", "particles"),
}
FILES = {
    "polite.toml": {"words": {"agad": "agaibh"}, "commands": {}},
    "lexicon/general.toml": WORDS,
    "topics.toml": {one["topic"]: {"title": {"gd": "x", "en": "x"}} for one in WORDS.values()},
    "cards.toml": {
        "pattern": {"gd": "{rank} nan {suit}", "en": "{rank} of {suit}"},
        "ranks": dict(zip("A23456789TJQK", NAMES.split(), strict=True)),
        "suits": {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"},
    },
}
SHARED = (CONTENT / "forms.toml", CONTENT / "said-numbers.toml", CONTENT / "english.toml")
FIXED_WORDS = Edition(
    {CONTENT / name: tomlkit.dumps(one).encode() for name, one in FILES.items()}
    | {path: shipped_edition().files[path] for path in SHARED}
)
