"""Enters a round that has just ended in a player's records, with one write to each table."""

from typing import NamedTuple

from bot.casino.coach import progress
from bot.casino.players import accuracy, achievements
from bot.casino.players.achievements import Achievement
from bot.casino.session import Session
from bot.engine.payout import BONUS_REASONS, settle_hand
from bot.engine.record import replay
from bot.strategy.review import Mark, Verdict, marks_of
from storage import history, scores, stats
from storage.history import PlayedRound
from storage.stats import Review


class Scored(NamedTuple):
    # Those that the round unlocked. A new title is `title-<n>`.
    achievements: tuple[str, ...]
    decisions: int
    correct: int


def enter_round(
    session: Session, played: PlayedRound, verdicts: list[Verdict], group_id: int | None
) -> Scored:
    """A tournament's round counts for accuracy, but not for winnings or their statistics."""
    sql = session.sql
    player = session.known_player(played.player_id)
    old_title = player.title
    marks = marks_of(verdicts)
    correct = marks.count(Mark.RIGHT)
    for_the_wallet = not played.round.tournament_id

    mistakes = accuracy.count_mistakes(verdicts)
    boxes = list(played.boxes)
    history.add_result(sql, player.id, played.round.id, boxes, played.net, player.worth, mistakes)
    week = session.policy.week(played.round.at)
    net = played.net if for_the_wallet else None
    scores.add(sql, player, group_id, week, net, len(marks), correct)
    accuracy.note_marks(player, marks)
    progress.note_round(session, played, verdicts)

    earned: tuple[str, ...] = ()
    if for_the_wallet:
        earned = _enter_in_statistics(session, played, accuracy.summed_up(verdicts, marks))
    runs = achievements.tiers_reached({Achievement.RIGHT_RUN: player.right_run})
    earned += achievements.award(player, runs)
    if player.title > old_title:
        earned += (f"title-{player.title}",)
    return Scored(earned, len(marks), correct)


def _enter_in_statistics(session: Session, played: PlayedRound, review: Review) -> tuple[str, ...]:
    """Gives the achievements that it unlocked."""
    record = played.round.record
    player = session.known_player(played.player_id)
    player.last_game = record.game
    # A push does not break a run.
    if played.net > 0:
        player.win_run += 1
    elif played.net < 0:
        player.win_run = 0

    felt = replay(record).felt
    boxes = [felt.boxes[index] for index in played.boxes]
    hands = [
        (hand, settle_hand(felt.rules, box, hand, felt.dealer))
        for box in boxes
        for hand in box.hands
    ]
    blackjacks = sum([hand.blackjack for hand, _ in hands])
    bonuses = sum([outcome.reason in BONUS_REASONS for _, outcome in hands])
    rounds = stats.add_round(
        session.sql, player.id, record.game, played.net, blackjacks, bonuses, review
    )
    feats = achievements.earned_in_round(boxes, hands, rounds, player.win_run)
    earned = achievements.award(player, feats)
    if blackjacks:
        earned += achievements.award_all_tiers(session, player)
    return earned
