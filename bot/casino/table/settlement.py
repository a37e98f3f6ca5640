"""A finished round: first it is paid, and then entered in history, statistics and rankings."""

from dataclasses import replace
from typing import NamedTuple

from bot.casino.players import accuracy, achievements
from bot.casino.players.achievements import Achievement
from bot.casino.session import Session
from bot.engine.payout import BONUS_REASONS, settle_box, settle_hand
from bot.engine.record import replay
from bot.engine.rules import Halves
from bot.engine.table.evening import Evening, Tally
from bot.engine.table.state import Mistake, Result, Standing, Table, boxes_of
from bot.strategy.review import review
from storage import history, ledger, players, scores, stats, usage
from storage.history import FinishedRound, PlayedRound
from storage.players import Player
from storage.tables import StoredTable


class Share(NamedTuple):
    """One player's part in a round."""

    player: int
    boxes: list[int]
    net: Halves


def shares_of(result: Result) -> list[Share]:
    felt, shares = replay(result.record).felt, []
    for player in dict.fromkeys(result.owners):
        boxes = boxes_of(result.owners, player)
        net = sum([settle_box(felt.rules, felt.boxes[index], felt.dealer) for index in boxes])
        shares.append(Share(player, boxes, net))
    return shares


def settle(session: Session, stored: StoredTable, table: Table, held: dict[int, Halves]) -> Table:
    """Releases `held`, what the round had in escrow, and gives the table with its standings."""
    result = table.last
    assert result
    shares, key = shares_of(result), (stored.id, result.number)
    for player_id, _, net in shares:
        escrow, held[player_id] = held[player_id], 0
        player = session.known_player(player_id)
        ledger.transfer(session.sql, player, "settle", session.wall, escrow + net, -escrow, key)

    played = enter_in_history(session, stored, result, shares)
    standings = []
    for share, own in zip(shares, played, strict=True):
        player = session.known_player(share.player)
        unlocked = _enter_in_records(session, stored, result, share, player)
        standing = judge(session, own, stored.place.group_id)
        standings.append(standing._replace(achievements=unlocked + standing.achievements))
    if not stored.owner:
        tallies = [
            Tally(share.player, share.net, own.decisions, own.correct)
            for share, own in zip(shares, standings, strict=True)
        ]
        evening = (table.evening or Evening()).after(
            replay(result.record).felt, result.owners, tallies
        )
        table = replace(table, evening=evening)
    return replace(table, last=result._replace(standings=tuple(standings)))


def enter_in_history(
    session: Session, stored: StoredTable, result: Result, shares: list[Share]
) -> list[PlayedRound]:
    sql, place, today = session.sql, stored.place, session.policy.day(session.wall)
    details = (result.number, result.record, stored.tournament_id)
    round_id = history.add_round(sql, session.wall, stored.id, *details)
    session.notes.append(f"Round settled: chat={place.chat_id} round={result.number} id={round_id}")
    usage.count(sql, today, "rounds")
    if place.group_id:
        usage.count_group(sql, today, place.group_id)
    for player, boxes, net in shares:
        history.add_result(sql, player, round_id, boxes, net, session.known_player(player).worth)
    finished = FinishedRound(round_id, int(session.wall), *details, stored.id)
    return [
        PlayedRound(finished, player, range(boxes[0], boxes[-1] + 1), net, None)
        for player, boxes, net in shares
    ]


def judge(session: Session, played: PlayedRound, group_id: int | None) -> Standing:
    """Counts the player's decisions, and gives what their result should say of them."""
    player = session.known_player(played.player_id)
    title, verdicts = player.title, review(played.round.record, played.boxes)
    marks = accuracy.count(session, played, verdicts, group_id)
    run = len(player.recent_moves.rpartition("0")[2])
    earned = achievements.award_tiers(session.sql, player, {Achievement.RIGHT_RUN: run})
    earned += (f"title-{player.title}",) * (player.title > title)
    worst, mistake = max(verdicts, key=lambda v: v.cost_in_bets, default=None), None
    if worst and worst.better:
        hand = worst.felt.boxes[worst.move.box].hand
        mistake = Mistake(hand.cards, worst.felt.dealer[0], worst.better)
    return Standing(player.id, player.balance, earned, mistake, len(marks), marks.count("1"))


def _enter_in_records(
    session: Session, stored: StoredTable, result: Result, share: Share, player: Player
) -> tuple[str, ...]:
    """Gives the achievements that it unlocked."""
    sql, place, felt = session.sql, stored.place, replay(result.record).felt
    week = session.policy.week(session.wall)
    scores.add(sql, player, place.group_id, week, share.net)
    players.note_game(sql, player, result.record.game)
    boxes = [felt.boxes[index] for index in share.boxes]
    hands = [
        (hand, settle_hand(felt.rules, box, hand, felt.dealer))
        for box in boxes
        for hand in box.hands
    ]
    players.note_result(sql, player, share.net)
    rounds, _ = stats.add_round(
        sql,
        player.id,
        result.record.game,
        share.net,
        blackjacks=sum([hand.blackjack for hand, _ in hands]),
        bonuses=sum([outcome.reason in BONUS_REASONS for _, outcome in hands]),
    )
    earned = achievements.award(
        sql, player, achievements.earned_in_round(boxes, hands, rounds, player.win_run)
    )
    if any(hand.blackjack for hand, _ in hands):
        return earned + achievements.award_all_tiers(session, player)
    counts = {Achievement.VETERAN: rounds, Achievement.FIVE_WINS: player.win_run}
    return earned + achievements.award_tiers(sql, player, counts)
