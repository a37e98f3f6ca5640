"""Pays a finished round and enters it in history, statistics and rankings."""

from dataclasses import replace

from bot.casino import achievements
from bot.casino.session import Session
from bot.engine.payout import BONUS_REASONS, settle_box, settle_hand
from bot.engine.record import replay
from bot.engine.rules import Halves
from bot.engine.table import Standing, Table, boxes_of
from storage import activity, history, ledger, scores, stats
from storage.tables import StoredTable


def settle(session: Session, stored: StoredTable, table: Table, held: dict[int, Halves]) -> Table:
    """Releases `held`, what the round had in escrow, and gives the table with its standings."""
    result = table.last
    assert result
    sql, now, place = session.sql, session.wall, stored.place
    felt = replay(result.record).felt
    round_id = history.add_round(sql, now, stored.id, result.number, result.record)
    session.notes.append(f"Round settled: chat={place.chat_id} round={result.number} id={round_id}")
    activity.count(sql, session.policy.day(now), "rounds")
    if place.group:
        activity.count_group(sql, session.policy.day(now), place.chat_id)
    standings = []
    for player_id in dict.fromkeys(result.owners):
        player = session.known_player(player_id)
        indexes = boxes_of(result.owners, player_id)
        boxes = [felt.boxes[index] for index in indexes]
        net = sum([settle_box(felt.rules, box, felt.dealer) for box in boxes])
        escrow, held[player_id] = held[player_id], 0
        ledger.transfer(
            sql, player, "settle", now, escrow + net, -escrow, (stored.id, result.number)
        )

        history.add_result(sql, player_id, round_id, indexes, net, player.worth)
        scores.add(
            sql, player, place.chat_id if place.group else None, session.policy.week(now), net
        )
        hands = [
            (hand, settle_hand(felt.rules, box, hand, felt.dealer))
            for box in boxes
            for hand in box.hands
        ]
        rounds, streak = stats.add_round(
            sql,
            player_id,
            result.record.game,
            net,
            blackjacks=sum([hand.blackjack for hand, _ in hands]),
            bonuses=sum([outcome.reason in BONUS_REASONS for _, outcome in hands]),
        )
        earned = achievements.earned_in_round(boxes, hands, rounds, streak)
        standings.append(
            Standing(player_id, player.balance, achievements.award(sql, player, earned))
        )
    return replace(table, last=result._replace(standings=tuple(standings)))
