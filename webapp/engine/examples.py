"""Deals chosen to teach with. Tests hold each one to what it is here to show."""

from webapp.engine.options import Options

# Short games that meet the common rules early.
EXAMPLE_DEALS = {"spit": 402, "speed": 2777}

# The rules that lay a game out, each with the options that it describes.
SET_UPS = {
    "spit-deal": Options("spit"),
    "spit-four-stocks": Options("spit", stocks=4),
    "speed-deal": Options("speed"),
    "speed-deal-five": Options("speed", side=5),
}

# Where to find a rule that the example deal does not meet.
OTHER_DEALS = {
    "spit-fifteen": (Options("spit"), 1592),
    "spit-one-pile": (Options("spit"), 2789),
    "spit-one-pile-blocked": (Options("spit"), 2031),
    "spit-four-stocks": (Options("spit", stocks=4), 402),
    "spit-choose": (Options("spit", pile="choose"), 402),
    "spit-choose-blocked": (Options("spit", pile="choose"), 426),
    "spit-colours": (Options("spit", colours="alternate"), 402),
    "speed-deal-five": (Options("speed", side=5), 2777),
    "speed-colours": (Options("speed", colours="alternate"), 2777),
    "speed-reshuffle": (Options("speed"), 2529),
    "speed-dead": (Options("speed", side=5, colours="alternate"), 47),
}
