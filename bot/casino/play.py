"""What players do at a table."""

from dataclasses import replace
from typing import NamedTuple, TypeAlias

from bot.casino import gifts
from bot.casino.dealer import (
    ask_for_new_message,
    change_table,
    current_terms,
    hints_on,
    redraw,
    show,
    table_here,
)
from bot.casino.posting import SCROLLED_AWAY
from bot.casino.session import Gift, Visit
from bot.engine import betting, lifecycle, presses, seating, turns
from bot.engine.cards import Card
from bot.engine.hand import Action, Hand
from bot.engine.payout import settle_box
from bot.engine.record import replay
from bot.engine.refusal import Refusal
from bot.engine.round import Felt
from bot.engine.rules import BOXES, GAMES, Game, Halves
from bot.engine.shoe import commitment
from bot.engine.table import Moment, Press, Table, Terms, Verb, boxes_of
from storage import restraints, tables
from storage.tables import StoredTable

# How often /play may move a group's table from under other people's fingers.
_MOVE_SECONDS = 10
# How often a shared table's game may change in a minute.
_PICKS_A_MINUTE = 3


class Refused(NamedTuple):
    reason: Refusal
    terms: Terms
    balance: Halves = 0
    free_boxes: int = BOXES
    gift: Gift | None = None
    # The presser's active hand, for when the table has not caught up.
    hand: Hand | None = None
    revision: int = 0
    # The table's message.
    message_id: int | None = None


class BetPlaced(NamedTuple):
    bets: tuple[int, ...]
    ready: bool
    # In the queue; 0 for a bet that has a box.
    place: int = 0
    # The game, if it has changed since the pressed keyboard was drawn.
    game: Game | None = None


class AllInAsked(NamedTuple):
    bet: int


class Moved(NamedTuple):
    action: Action
    hand: Hand
    # The presser's next hand, if this one is played out.
    next_hand: Hand | None
    # The presser's result, if this move ended the round.
    net: Halves | None = None
    revision: int = 0


class Dealt(NamedTuple):
    hand: Hand
    up: Card
    # The presser's result, if the deal ended the round.
    net: Halves | None


class HintAsked(NamedTuple):
    felt: Felt
    box: int
    choices: tuple[Action, ...]


PressOutcome: TypeAlias = (
    Refused | BetPlaced | AllInAsked | Dealt | Moved | HintAsked | gifts.Bonus | gifts.Rescue | None
)


def terms_here(visit: Visit) -> Terms:
    if stored := visit.stored_table():
        return current_terms(visit, stored, stored.table).terms
    return visit.policy.terms(visit.settings, visit.settings.game)


def terms_of(visit: Visit, game: Game | None) -> Terms:
    """This table's terms, or those that another game would have here."""
    if game is None:
        return terms_here(visit)
    return visit.policy.terms(replace(visit.settings, game_locked=False), game)


def commitment_here(visit: Visit) -> str | None:
    stored = visit.stored_table()
    return commitment(stored.table.seed) if stored else None


def open_table(visit: Visit, game: Game | None) -> Refused | None:
    """Bring the table to the bottom of the chat, with another game if one is asked for."""
    stored = table_here(visit)
    if refusal := _restraint(visit):
        return _refused(visit, stored, refusal)
    refusal = _pick_game(visit, stored, game) if game else None
    table, thread_id = stored.table, visit.origin.thread_id
    just_moved = (
        table.group
        and 0 <= visit.now - stored.repost_at < _MOVE_SECONDS
        and stored.scrolled < SCROLLED_AWAY
    )
    if table.closed or thread_id != stored.thread_id or not just_moved:
        stored.thread_id, stored.repost_at = thread_id, visit.now
        ask_for_new_message(visit, stored, table.number, table.revision + 1)
    elif stored.repost <= stored.posted:
        refusal = refusal or Refusal.TABLE_JUST_MOVED
    # If the table does not move, the edit finds out whether its message was deleted.
    change_table(visit, stored, lambda table, at: replace(table, closed=False).revised(at.now))
    return refusal and _refused(visit, stored, refusal)


def place_bet(visit: Visit, bets: tuple[int, ...] | None) -> Refused | None:
    """`None` is all in."""
    stored, player = table_here(visit), visit.player.id

    def place(table: Table, moment: Moment) -> Table | Refusal:
        table = current_terms(visit, stored, replace(table, closed=False))
        wanted = bets or betting.all_in(table.terms, moment.funds[player])
        return betting.place(table, player, wanted, moment)

    if not visit.place.group or stored.table.closed:
        ask_for_new_message(visit, stored, stored.table.number, stored.table.revision + 1)
    refusal = _restraint(visit) or change_table(visit, stored, place, player)
    return refusal and _refused(visit, stored, refusal)


def _restraint(visit: Visit) -> Refusal | None:
    if not visit.place.group:
        return None
    kind = restraints.on(visit.sql, visit.place.chat_id, visit.player.id, visit.wall)
    return Refusal(kind) if kind else None


def leave(visit: Visit) -> bool:
    """False if the player had no seat."""
    stored, player = visit.stored_table(), visit.player.id
    if stored is None:
        return False
    if stored.table.record and not visit.place.group:
        ask_for_new_message(visit, stored, stored.table.number, stored.table.revision + 1)
    return not change_table(visit, stored, lambda table, at: lifecycle.leave(table, player, at))


def round_at_stake(visit: Visit) -> int | None:
    """The number of the round here in which the player still has a decision to make."""
    stored = visit.stored_table()
    waits = stored and stored.table.waiting_box(visit.player.id) is not None
    return stored.table.number if stored and waits else None


def press(
    visit: Visit, table_id: int, pressed: Press, second_tap: bool = False
) -> tuple[PressOutcome, int | None]:
    """Also gives the id of the table's own message, which need not be the one pressed."""
    stored = tables.by_id(visit.sql, table_id)
    if stored is None or stored.place.chat_id != visit.place.chat_id:
        return Refused(Refusal.STALE, terms_here(visit)), None
    if second_tap:
        return _refused(visit, stored, Refusal.DOUBLE_TAP), stored.message_id
    return _press(visit, stored, pressed), stored.message_id


def _press(visit: Visit, stored: StoredTable, pressed: Press) -> PressOutcome:
    player = visit.player.id
    if current_terms(visit, stored, stored.table) is not stored.table:
        redraw(visit, stored)
    if (surprise := stored.table.surprise) and surprise.shown(pressed.revision, 0) != surprise:
        # The press itself proves a delivery that has not been reported.
        stored.table = lifecycle.start_timers(stored.table, pressed.revision, visit.now)
        tables.save(visit.sql, stored)
    before, origin = stored.table, visit.origin
    outcome = (
        presses.refuse_stale(before, player, pressed, visit.now, origin.told)
        or presses.refuse_unready(
            before, player, pressed, origin.tap.earliest if origin.tap else visit.now
        )
        or _act(visit, stored, pressed)
    )
    if not isinstance(outcome, Refusal):
        return outcome
    out_of_date = (
        outcome is Refusal.STALE and visit.now - before.changed_at > presses.REDRAW_SECONDS
    )
    # A private table offers only what the wallet allowed; it has changed in another chat.
    if out_of_date or (outcome is Refusal.NO_FUNDS and not before.group):
        show(visit, stored)
    return _refused(visit, stored, outcome)


def _act(visit: Visit, stored: StoredTable, pressed: Press) -> PressOutcome | Refusal:
    if pressed.verb is Verb.HINT:
        return _ask_hint(visit, stored)
    if pressed.verb is Verb.GAME:
        games = list(GAMES)
        return _pick_game(visit, stored, games[pressed.amount % len(games)])
    if pressed.verb is Verb.GIFT:
        gift = gifts.claim_any(visit)
        if not visit.place.group:
            change_table(visit, stored, lambda table, moment: table.reopened(moment.now))
        return gift

    before, player = stored.table, visit.player.id
    if not isinstance(pressed.verb, Action) and (refusal := _restraint(visit)):
        return refusal
    if refusal := change_table(
        visit, stored, lambda table, at: presses.apply_press(table, player, pressed, at), player
    ):
        return refusal
    after = stored.table
    if isinstance(pressed.verb, Action):
        return _moved(before, after, player, pressed.verb)
    if not before.record and (after.record or after.number != before.number):
        return _dealt(after, player)
    seat = after.seat_of(player)
    # In private, these two bring up a screen that says it all.
    if not after.group and (seat.asked_all_in_at is not None or pressed.verb is Verb.EDIT_BET):
        return None
    if seat.asked_all_in_at is not None:
        return AllInAsked(betting.all_in(after.terms, visit.player.balance + after.held(player))[0])
    game = after.terms.game if pressed.revision < before.opened and not after.record else None
    return BetPlaced(after.next_bets(player), seat.ready, after.place_of(player), game)


def _dealt(after: Table, player: int) -> Dealt | None:
    felt, boxes = _latest_round(after, player)
    if not boxes:
        return None
    hand = _active_hand(after, player) or felt.boxes[boxes[0]].hands[0]
    return Dealt(hand, felt.dealer[0], _net(after, player))


def _moved(before: Table, after: Table, player: int, action: Action) -> Moved:
    index = before.waiting_box(player)
    assert before.felt and index is not None
    hand = _latest_round(after, player)[0].boxes[index].hands[before.felt.boxes[index].active]
    active = _active_hand(after, player)
    return Moved(
        action, hand, None if active is hand else active, _net(after, player), after.revision
    )


def _latest_round(table: Table, player: int) -> tuple[Felt, list[int]]:
    """The round in play or just over, and the player's boxes in it."""
    if table.felt:
        return table.felt, boxes_of(table.owners, player)
    assert table.last
    return replay(table.last.record).felt, boxes_of(table.last.owners, player)


def _net(table: Table, player: int) -> Halves | None:
    if table.record:
        return None
    felt, boxes = _latest_round(table, player)
    return sum([settle_box(felt.rules, felt.boxes[index], felt.dealer) for index in boxes])


def _active_hand(table: Table, player: int) -> Hand | None:
    index = table.waiting_box(player)
    return table.felt.boxes[index].hand if table.felt and index is not None else None


def _ask_hint(visit: Visit, stored: StoredTable) -> HintAsked | Refusal:
    table, player = stored.table, visit.player
    if not hints_on(visit, stored):
        return Refusal.HINTS_OFF
    index = turns.turn_of(table, player.id)
    if isinstance(index, Refusal):
        return index
    assert table.felt
    stored.table = table.with_seat(replace(table.seat_of(player.id), hinted=True))
    tables.save(visit.sql, stored)
    return HintAsked(table.felt, index, turns.affordable(table.felt, index, player.balance))


def _pick_game(visit: Visit, stored: StoredTable, game: Game) -> Refusal | None:
    table, settings = stored.table, visit.settings
    if settings.game_locked:
        return None if game == settings.game else Refusal.GAME_LOCKED
    if table.group and table.owners:
        return None if game == table.terms.game else Refusal.BETS_PLACED
    recent = [at for at in table.picked_at if 0 <= visit.now - at < 60]
    if table.group and game != table.terms.game:
        if len(recent) >= _PICKS_A_MINUTE:
            return Refusal.GAME_JUST_CHANGED
        stored.table = replace(table, picked_at=(*recent, visit.now))
    visit.save_settings(visit.place.chat_id, replace(settings, game=game))

    def pick(table: Table, moment: Moment) -> Table:
        if table.record or game == table.terms.game:
            return replace(table, game=game)
        # A private bet is not binding yet, so its owner may take it to another game.
        terms = visit.policy.terms(settings, game)
        seats = table.seats if table.group else table.seats_with(table.seat_of(visit.player.id))
        return replace(table, game=game, terms=terms, seats=seats).reopened(moment.now)

    change_table(visit, stored, pick)
    return Refusal.NEXT_ROUND if stored.table.terms.game != game else None


def _refused(visit: Visit, stored: StoredTable, reason: Refusal) -> Refused:
    table, player = current_terms(visit, stored, stored.table), visit.player
    return Refused(
        reason,
        table.terms,
        player.balance + (0 if table.record else table.held(player.id)),
        seating.room_for(table, player.id),
        gifts.available(visit, player) if reason is Refusal.NO_FUNDS else None,
        _active_hand(table, player.id),
        table.revision,
        stored.message_id,
    )
