"""Draws the pack in SVG, at poker proportions, with indices large enough for a phone.

A number card is three shapes and no text, which a slow phone can lay out between two frames.
"""

import re

from webapp.cards.pack import PACK, Card, is_red

RED, BLACK = "#c4122f", "#17191c"
GOLD, SKIN, BLUE = "#e8b02e", "#fbe3c8", "#27508f"

# Each suit's sign, about 100 units across: its start from the centre, and then relative moves.
SIGNS = {
    "H": "m0 50c-12-24-48-44-48-72c0-30 40-36 48-2c8-34 48-28 48 2c0 28-36 48-48 72z",
    "D": "m0-54q18 30 42 54q-24 24-42 54q-18-30-42-54q24-24 42-54z",
    "S": "m0-54c12 24 46 40 46 66c0 26-32 30-42 8q2 22 14 32h-36q12-10 14-32"
    "c-10 22-42 18-42-8c0-26 34-42 46-66z",
    "C": "m-12-9c-20-14-12-43 12-43c24 0 32 29 12 43c20-8 38 4 36 22c-2 24-34 30-44 5"
    "q2 24 14 34h-36q12-10 14-34c-10 25-42 19-44-5c-2-18 16-30 36-22z",
}
# Each rank's index as pen strokes, about 44 by 56, in the same form.
INDICES = {
    "A": "m-20 28l20-56 20 56m-33-17h26",
    "2": "m-18-14c2-18 36-19 36 1c0 15-30 23-36 41h38",
    "3": "m-17-17c5-15 34-14 34 2c0 11-12 13-20 13c11 0 22 3 22 15c0 19-33 19-38 4",
    "4": "m10 28v-56l-30 40h42",
    "5": "m16-28h-28l-4 26c12-10 35-5 35 12c0 22-32 22-37 8",
    "6": "m16-21c-12-14-35-8-35 24c0 33 38 31 38 7c0-22-33-22-37-2",
    "7": "m-19-28h38c-13 16-22 34-24 56",
    "8": "m0-2c-22 0-22-26 0-26c22 0 22 26 0 26c-25 0-25 30 0 30c25 0 25-30 0-30",
    "9": "m-16 21c12 14 35 8 35-24c0-33-38-31-38-7c0 22 33 22 37 2",
    "T": "m-25-21l7-7v56m30-56c-19 0-19 56 0 56c19 0 19-56 0-56",
    "J": "m12-28v40c0 21-28 21-28 2",
    "Q": "m0-28c-28 0-28 56 0 56c28 0 28-56 0-56m4 40l18 20",
    "K": "m-17-28v56m35-56l-35 34m13-11l24 33",
}

# The heights of the pips in each side column, and in the middle column.
PIPS = {
    "2": ((), (78, 272)),
    "3": ((), (78, 175, 272)),
    "4": ((78, 272), ()),
    "5": ((78, 272), (175,)),
    "6": ((78, 175, 272), ()),
    "7": ((78, 175, 272), (126,)),
    "8": ((78, 175, 272), (126, 224)),
    "9": ((70, 140, 210, 280), (175,)),
    "T": ((70, 140, 210, 280), (105, 245)),
}

HAIR = '<path d="M100 78q-10 {0} -6 {1}h62q4-{2} -6-{1}z" fill="{3}"/>'
FACE = (
    f'<path d="M104 76h42v20a21 24 0 0 1-42 0z" fill="{SKIN}"/>'
    '<path d="M112 91h7m12 0h7M125 92v10h-3m-3 7q6 4 12 0" fill="none"/>'
)
ROBE = (
    '<path d="M72 175v-22q4-22 34-28h38q30 6 34 28v22z" fill="currentColor"/>'
    f'<path d="M104 125l21 50 21-50-21 12z" fill="{GOLD}"/>'
    '<path d="M88 140l12 35m62-35l-12 35" stroke="#fff" stroke-width="5" stroke-dasharray="5 4"/>'
)
COURT_HALVES = {
    "K": HAIR.format(22, 42, 20, "#dcdcdc")
    + ROBE
    + FACE
    + '<path d="M104 100q8 18 21 14q13 4 21-14q2 30-21 42q-23-12-21-42z" fill="#eee"/>'
    + f'<path d="M101 79l-7-36 18 16 13-22 13 22 18-16-7 36z" fill="{GOLD}"/>',
    "Q": HAIR.format(30, 58, 28, "#a4501f")
    + ROBE
    + FACE
    + f'<path d="M102 79l-3-22q9 10 15 2q6 4 11-13q5 17 11 13q6 8 15-2l-3 22z" fill="{GOLD}"/>'
    + '<path d="M111 124q14 14 28 0" fill="none" stroke="#fff" stroke-width="5" '
    'stroke-linecap="round" stroke-dasharray="0 7"/>',
    "J": HAIR.format(16, 32, 16, GOLD)
    + ROBE
    + FACE
    + '<path d="M134 64q8-26 34-26q-4 22-28 32z" fill="#fff"/>'
    + f'<path d="M101 80q-16-18 18-22q44-2 30 22z" fill="{BLUE}"/>',
}

HALF_TURN = 'transform="rotate(180 125 175)"'
BLANK = '<rect x="1" y="1" width="248" height="348" rx="18" fill="#fff" stroke="#777"/>'
# A dashed line as wide as the card makes the stripes of a tartan.
TARTAN = "".join(
    f'<path d="{line}" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}" '
    f'opacity="{opacity}"/>'
    for colour, dashes, opacity in (("#0c1c3a", "0 20 34 20", 0.5), (GOLD, "0 35 4 35", 0.8))
    for line, width in (("M14 175h222", 296), ("M125 27v296", 222))
)
BACK = f'{BLANK}<rect x="14" y="14" width="222" height="322" rx="8" fill="#6a3d7d"/>{TARTAN}'


def _placed(outline: str, x: int, y: int, size: float) -> str:
    """What is in the lower half of a card is upside down."""
    scale = -size if y > 175 else size
    return f"M{x} {y}" + re.sub(r"-?\d+", lambda n: f" {int(n[0]) * scale:.3g}", outline)


def _face(card: Card) -> str:
    rank, suit = card[0], card[1]
    sides, middle = PIPS.get(rank, ((), ()))
    pips = [(x, y, 0.43) for y in sides for x in (95, 155)] + [(125, y, 0.43) for y in middle]
    pips += [(37, 112, 0.5), (213, 238, 0.5)] + [(125, 175, 1.2)] * (rank == "A")
    signs = "".join(_placed(SIGNS[suit], *pip) for pip in pips)
    indices = _placed(INDICES[rank], 38, 47, 0.95) + _placed(INDICES[rank], 212, 303, 0.95)
    ink, robe = (RED, RED) if is_red(card) else (BLACK, BLUE)
    court = f'<use href="#{rank}" color="{robe}"/>' if rank in COURT_HALVES else ""
    return (
        f'{BLANK}<path class="pips-{suit}" fill="{ink}" d="{signs}"/><path fill="none" '
        f'stroke="{ink}" stroke-width="10" stroke-linecap="round" stroke-linejoin="round" '
        f'd="{indices}"/>{court}'
    )


def _court(rank: str) -> str:
    half = COURT_HALVES[rank]
    return (
        f'<g id="{rank}" stroke="{BLACK}" stroke-width="2" stroke-linejoin="round">'
        f'<rect x="72" y="28" width="106" height="294" fill="#fdf6e3"/>'
        f"{half}<g {HALF_TURN}>{half}</g></g>"
    )


def _svg(parts: str, drawing: str = "") -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350">'
        f"<defs>{parts}</defs>{drawing}</svg>"
    )


def pack_svg() -> str:
    """Every card for `<use>`: #card-7H and #back, and each suit's sign as #H."""
    faces = "".join(f'<g id="card-{card}">{_face(card)}</g>' for card in PACK)
    signs = "".join(f'<path id="{suit}" d="{outline}"/>' for suit, outline in SIGNS.items())
    courts = "".join(map(_court, COURT_HALVES))
    return _svg(f'{signs}{courts}{faces}<g id="back">{BACK}</g>')


def card_svg(card: Card) -> str:
    """One card as a picture that stands alone."""
    return _svg(_court(card[0]) if card[0] in COURT_HALVES else "", _face(card))
