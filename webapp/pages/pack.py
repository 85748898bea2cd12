"""Draws the pack in SVG, at poker proportions, with indices large enough for a phone."""

from webapp.engine.cards import PACK, Card, is_red

RED, BLACK = "#c4122f", "#17191c"
GOLD, SKIN, BLUE = "#e8b02e", "#fbe3c8", "#27508f"

# Each suit sign is about 100 units across, centred on the origin.
SIGNS = {
    "H": "M0 50C-12 26-48 6-48-22C-48-52-8-58 0-24C8-58 48-52 48-22C48 6 12 26 0 50Z",
    "D": "M0-54Q18-24 42 0Q18 24 0 54Q-18 24-42 0Q-18-24 0-54Z",
    "S": "M0-54C12-30 46-14 46 12C46 38 14 42 4 20Q6 42 18 52H-18Q-6 42-4 20"
    "C-14 42-46 38-46 12C-46-14-12-30 0-54Z",
    "C": "M-12-9A23 23 0 1 1 12-9A23 23 0 1 1 4 18Q6 42 18 52H-18Q-6 42-4 18A23 23 0 1 1-12-9Z",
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


def _sign(suit: str, x: int, y: int, size: float) -> str:
    scale = -size if y > 175 else size
    return f'<use href="#{suit}" transform="translate({x} {y}) scale({scale})"/>'


def _middle(rank: str, suit: str) -> str:
    if rank == "A":
        return _sign(suit, 125, 175, 1.2)
    if rank in COURT_HALVES:
        return f'<use href="#{rank}"/>'
    sides, middle = PIPS[rank]
    spots = [(x, y) for y in sides for x in (95, 155)] + [(125, y) for y in middle]
    return "".join(_sign(suit, x, y, 0.43) for x, y in spots)


def _face(card: Card) -> str:
    rank, suit = card[0], card[1]
    figure = ' textLength="60" lengthAdjust="spacingAndGlyphs">10' if rank == "T" else f">{rank}"
    index = (
        '<text x="37" y="72" font-size="72" font-weight="700" text-anchor="middle" '
        f'font-family="Arial,Helvetica,sans-serif"{figure}</text>{_sign(suit, 37, 112, 0.5)}'
    )
    ink, robe = (RED, RED) if is_red(card) else (BLACK, BLUE)
    return (
        f'{BLANK}<g fill="{ink}" color="{robe}">{index}<g {HALF_TURN}>{index}</g>'
        f"{_middle(rank, suit)}</g>"
    )


def _court(rank: str) -> str:
    half = COURT_HALVES[rank]
    return (
        f'<g id="{rank}" stroke="{BLACK}" stroke-width="2" stroke-linejoin="round">'
        f'<rect x="72" y="28" width="106" height="294" fill="#fdf6e3"/>'
        f"{half}<g {HALF_TURN}>{half}</g></g>"
    )


def _svg(parts: str, drawing: str = "") -> str:
    signs = "".join(f'<path id="{suit}" d="{outline}"/>' for suit, outline in SIGNS.items())
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350">'
        f"<defs>{signs}{parts}</defs>{drawing}</svg>"
    )


def pack_svg() -> str:
    """Every card for `<use>`: #card-7H and #back, and each suit's sign as #H."""
    faces = "".join(f'<g id="card-{card}">{_face(card)}</g>' for card in PACK)
    return _svg("".join(map(_court, COURT_HALVES)) + faces + f'<g id="back">{BACK}</g>')


def card_svg(card: Card) -> str:
    """One card as a picture that stands alone."""
    return _svg(_court(card[0]) if card[0] in COURT_HALVES else "", _face(card))
