"""A pupil who plays real rounds by the lessons' rules alone, and is judged by the real review.

`python -m tests.support.pupil ROUNDS SEED` prints the accuracy after each lesson.
"""

import sys

from bot.engine.hand import DECLINE, HIT, STAND
from bot.engine.record import Move, Record
from bot.engine.round import OVER, act, deal
from bot.engine.rules import GAMES
from bot.engine.shoe import SeededShoe
from bot.strategy.courses import COURSES
from bot.strategy.lessons import rule_for
from bot.strategy.review import review
from bot.strategy.situation import situation_at


def move_of(lessons, situation):
    """Where no lesson has spoken yet, the pupil draws to 16 and never insures."""
    if rule := rule_for(lessons, situation):
        return rule.move
    if situation.insurance:
        return DECLINE
    return HIT if situation.total < 17 and HIT in situation.moves else STAND


def verdicts(game, lessons, rounds, seed):
    for number in range(rounds):
        shuffle = f"{seed}:{number}"
        round_ = deal(GAMES[game], [10], SeededShoe(GAMES[game], shuffle))
        moves = []
        while round_.felt.phase is not OVER:
            moves.append(Move(0, move_of(lessons, situation_at(round_.felt, 0))))
            round_ = act(round_, 0, moves[-1].action)
        record = Record(game, (), shuffle, phrases=(), bets=(10,), moves=tuple(moves))
        yield from review(record, [0])


def accuracy(game, lessons, rounds, seed):
    right = [not verdict.better for verdict in verdicts(game, lessons, rounds, seed)]
    return sum(right) / len(right)


if __name__ == "__main__":
    rounds, seed = map(int, sys.argv[1:])
    for game, course in COURSES.items():
        shares = [accuracy(game, course[:had], rounds, seed) for had in range(len(course) + 1)]
        print(game, *(f"{share:.1%}" for share in shares))
