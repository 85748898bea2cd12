"""One computer player against another. `python -m tests.games.contests` gives the docs' rates."""

from random import Random

from msgspec.structs import replace

from webapp.games import GAMES

MOST_STEPS = 5000


def at_random(seed):
    """Any legal move. In Cheat that is any one to four cards."""
    chance = Random(seed)

    def choose(seen, moves):
        move = chance.choice(moves)
        if move.action != "claim":
            return move
        hand = seen.table[move.source]
        return replace(move, cards=tuple(chance.sample(hand, chance.randint(1, min(4, len(hand))))))

    return choose


def share_won(game, player, others, deals):
    """In the standard game. The player takes each seat in turn, and its partner's too."""
    won = 0
    for deal in range(1, deals + 1):
        position = game.start(game.options(), deal).position
        seat = deal % len(position.seats)
        own = position.seats[seat % 2 :: 2] if game.id == "catch-the-ten" else position.seats[seat]
        for _ in range(MOST_STEPS):
            if not (moves := game.legal_moves(position)):
                break
            choose = player if moves[0].player in tuple(own) else others
            position = game.perform(position, game.computer_move(position, moves, choose)).position
        won += position.winner in tuple(own)
    return won / deals


if __name__ == "__main__":
    for game in (game for game in GAMES.values() if game.coach.computers):
        easy, sharp = game.coach.computers.values()
        pairs = (easy, at_random(1)), (sharp, at_random(1)), (sharp, easy)
        print(game.id, *(f"{share_won(game, *pair, 1000):.1%}" for pair in pairs))
