"""The games, in the order in which the site shows them: the easiest first."""

from webapp.games.catch_the_ten.game import CATCH_THE_TEN
from webapp.games.cheat.game import CHEAT
from webapp.games.crazy_eights.game import CRAZY_EIGHTS
from webapp.games.go_fish.game import GO_FISH
from webapp.games.speed.game import SPEED
from webapp.games.spit.game import SPIT

GAMES = {game.id: game for game in (GO_FISH, SPEED, SPIT, CRAZY_EIGHTS, CHEAT, CATCH_THE_TEN)}
