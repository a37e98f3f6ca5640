"""A finished round: first it is paid, and then entered in history, statistics and rankings."""

from operator import attrgetter
from typing import NamedTuple

from bot.casino.players import scoring
from bot.casino.session import Session
from bot.casino.table.highlights import notable_decisions
from bot.engine.payout import settle_box
from bot.engine.record import replay
from bot.engine.rules import Halves
from bot.engine.table.copying import replace
from bot.engine.table.evening import Evening, Tally
from bot.engine.table.state import Mistake, Result, Standing, Table, boxes_of
from bot.strategy.review import Verdict, review
from storage import history, ledger, usage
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
        standing = judge(session, own, stored.place.group_id)
        standings.append(standing)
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
    finished = FinishedRound(round_id, int(session.wall), *details, stored.id)
    return [
        PlayedRound(finished, player, range(boxes[0], boxes[-1] + 1), net, None)
        for player, boxes, net in shares
    ]


def judge(session: Session, played: PlayedRound, group_id: int | None) -> Standing:
    """Enters the round in the player's records, and gives what their result should say."""
    verdicts = review(played.round.record, played.boxes)
    scored = scoring.enter_round(session, played, verdicts, group_id)
    return Standing(
        player=played.player_id,
        balance=session.known_player(played.player_id).balance,
        achievements=scored.achievements,
        mistake=_costliest(verdicts),
        decisions=scored.decisions,
        correct=scored.correct,
    )


def _costliest(verdicts: list[Verdict]) -> Mistake | None:
    worst = max(verdicts, key=attrgetter("cost_in_bets"), default=None)
    if worst is None or worst.better is None:
        return None
    return Mistake(worst.felt.boxes[worst.move.box].hand.cards, worst.felt.dealer[0], worst.better)
