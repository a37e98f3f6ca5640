"""A finished round: first it is paid, and then entered in history, statistics and rankings."""

from dataclasses import replace
from typing import NamedTuple

from bot.casino.players import accuracy, achievements
from bot.casino.players.achievements import Achievement
from bot.casino.session import Session
from bot.casino.table.highlights import notable_decisions
from bot.engine.payout import BONUS_REASONS, settle_box, settle_hand
from bot.engine.record import replay
from bot.engine.rules import Halves
from bot.engine.table.evening import Evening, Tally
from bot.engine.table.state import Mistake, Result, Standing, Table, boxes_of
from bot.strategy.review import review
from storage import history, ledger, players, scores, stats, usage
from storage.history import FinishedRound, PlayedRound
from storage.tables import StoredTable


class Share(NamedTuple):
    """One player's part in a round."""

    player: int
    boxes: list[int]
    net: Halves


def shares_of(result: Result) -> list[Share]:
    felt = replay(result.record).felt
    shares = []
    for player in dict.fromkeys(result.owners):
        boxes = boxes_of(result.owners, player)
        net = sum([settle_box(felt.rules, felt.boxes[index], felt.dealer) for index in boxes])
        shares.append(Share(player, boxes, net))
    return shares


def settle(
    session: Session, stored: StoredTable, table: Table, escrows: dict[int, Halves]
) -> Table:
    """Pays the round out of each player's escrow, and gives the table with its results."""
    result = table.last
    assert result
    shares = shares_of(result)
    key = (stored.id, result.number)
    for player_id, _, net in shares:
        escrow = escrows[player_id]
        escrows[player_id] = 0
        player = session.known_player(player_id)
        ledger.transfer(session.sql, player, "settle", session.wall, escrow + net, -escrow, key)

    played = enter_in_history(session, stored, result, shares)
    standings = []
    tallies = []
    notable = []
    for share, own in zip(shares, played, strict=True):
        unlocked = _enter_in_records(session, stored, result, share)
        standing = judge(session, own, stored.place.group_id)
        standings.append(standing._replace(achievements=unlocked + standing.achievements))
        tallies.append(Tally(share.player, share.net, standing.decisions, standing.correct))
        if not stored.owner:
            notable += notable_decisions(share.player, review(result.record, own.boxes))
    if not stored.owner:
        felt = replay(result.record).felt
        evening = table.evening or Evening()
        table = replace(table, evening=evening.after(felt, result.owners, tallies, notable))
    return replace(table, last=result._replace(standings=tuple(standings)))


def enter_in_history(
    session: Session, stored: StoredTable, result: Result, shares: list[Share]
) -> list[PlayedRound]:
    sql = session.sql
    place = stored.place
    today = session.policy.day(session.wall)
    details = (result.number, result.record, stored.tournament_id)
    round_id = history.add_round(sql, session.wall, stored.id, *details)
    session.notes.append(f"Round settled: chat={place.chat_id} round={result.number} id={round_id}")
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
    title = player.title
    verdicts = review(played.round.record, played.boxes)
    marks = accuracy.count(session, played, verdicts, group_id)
    runs = achievements.tiers_reached({Achievement.RIGHT_RUN: player.right_run})
    earned = achievements.award(session.sql, player, runs)
    earned += (f"title-{player.title}",) * (player.title > title)
    worst = max(verdicts, key=lambda v: v.cost_in_bets, default=None)
    mistake = None
    if worst and worst.better:
        hand = worst.felt.boxes[worst.move.box].hand
        mistake = Mistake(hand.cards, worst.felt.dealer[0], worst.better)
    return Standing(player.id, player.balance, earned, mistake, len(marks), marks.count("1"))


def _enter_in_records(
    session: Session, stored: StoredTable, result: Result, share: Share
) -> tuple[str, ...]:
    """Gives the achievements that it unlocked."""
    sql = session.sql
    game = result.record.game
    felt = replay(result.record).felt
    player = session.known_player(share.player)
    boxes = [felt.boxes[n] for n in share.boxes]
    scores.add(sql, player, stored.place.group_id, session.policy.week(session.wall), share.net)
    players.note_game(sql, player, game)
    players.note_result(sql, player, share.net)
    hands = [(h, settle_hand(felt.rules, box, h, felt.dealer)) for box in boxes for h in box.hands]
    blackjacks = sum([hand.blackjack for hand, _ in hands])
    bonuses = sum([outcome.reason in BONUS_REASONS for _, outcome in hands])
    rounds, _ = stats.add_round(sql, player.id, game, share.net, blackjacks, bonuses)
    earned = achievements.earned_in_round(boxes, hands, rounds, player.win_run)
    new = achievements.award(sql, player, earned)
    return new + achievements.award_all_tiers(session, player) if blackjacks else new
