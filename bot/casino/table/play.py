"""What players do at a table."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from bot.casino import eligibility
from bot.casino.players import free_chips
from bot.casino.session import NOBODY, WALLET, Visit
from bot.casino.table import apply, message_position
from bot.casino.table.apply import Show, change_table, current_terms, table_here
from bot.casino.table.banks import bank_of
from bot.casino.table.outcomes import (
    AllInAsked,
    BetPlaced,
    HintAsked,
    Opened,
    PressOutcome,
    Refused,
    active_hand,
    dealt,
    moved,
)
from bot.casino.table.snapshots import affordable_minimum, hints_on
from bot.engine.hand import Action
from bot.engine.refusal import Refusal
from bot.engine.round import Felt
from bot.engine.rules import GAMES, Chips, Game, Halves
from bot.engine.table import betting, lifecycle, presses, seating, turns
from bot.engine.table.state import Moment, Press, Table, Terms, Verb
from storage import tables
from storage.tables import StoredTable

_AFTER_LOSING_A_SEAT = (Refusal.STALE, Refusal.NOTHING_TO_DECIDE, Refusal.NOT_SEATED)


def terms_here(visit: Visit) -> Terms:
    if stored := visit.stored_table():
        return current_terms(visit, stored, stored.table).terms
    return visit.policy.terms(visit.settings, visit.settings.game)


def terms_of(visit: Visit, game: Game | None) -> Terms:
    """This table's terms, or those that another game would have here."""
    if game is None:
        return terms_here(visit)
    return visit.policy.terms(replace(visit.settings, game_locked=False), game)


def open_table(visit: Visit, game: Game | None) -> Refused | None:
    """Bring the table to the bottom of the chat, with another game if one is asked for."""
    visit.turn_to(WALLET)
    stored = table_here(visit)
    if refusal := _may_not_bet(visit, stored):
        return refused(visit, stored, refusal)
    refusal = _pick_game(visit, stored, game) if game else None
    if visit.settings.pinned and stored.message_id and not _shows_a_summary(stored.table):
        # A press that opens the table has its answer in the table itself.
        if visit.origin.date or not stored.table.closed:
            refusal = refusal or Refusal.TABLE_STAYS
    elif not message_position.call_down(stored, visit.origin.thread_id, visit.now):
        refusal = refusal or Refusal.TABLE_JUST_MOVED

    def reopen(table: Table, moment: Moment) -> Table:
        fitted = table if table.owners else betting.fit_chips(table, visit.player.balance)
        return lifecycle.reopen(fitted, moment)

    # If the table does not move, the edit finds out whether its message was deleted.
    change_table(visit, stored, reopen)
    return refusal and refused(visit, stored, refusal)


def _shows_a_summary(table: Table) -> bool:
    return table.closed and table.evening is not None


def open_inline(visit: Visit, game: Game, language: str | None) -> Refused | None:
    """An inline table exists from its first press, with the game and language of its message."""
    stored = table_here(visit, game, language)
    refusal = _may_not_bet(visit, stored) or change_table(visit, stored, lifecycle.reopen)
    return refusal and refused(visit, stored, refusal)


def table_for_words(visit: Visit) -> StoredTable | Refused:
    found = visit.table_for() or table_here(visit)
    return Refused(found, terms_here(visit)) if isinstance(found, Refusal) else found


def place_bet(visit: Visit, bets: tuple[Chips, ...] | Fraction | None) -> Refused | None:
    """A fraction is that part of the player's chips, and `None` is all in."""
    stored = table_for_words(visit)
    player = visit.player.id
    if isinstance(stored, Refused):
        return stored

    def place(table: Table, moment: Moment) -> Table | Refusal:
        table = current_terms(visit, stored, replace(table, closed=False))
        if isinstance(bets, Fraction):
            wanted = betting.share_of(table.terms, moment.funds[player], bets)
        else:
            wanted = bets or betting.all_in(table.terms, moment.funds[player])
        return betting.place(table, player, wanted, moment)

    how = Show.ANEW if stored.owner or stored.table.closed else Show.IN_PLACE
    refusal = _may_not_bet(visit, stored) or change_table(visit, stored, place, player, how)
    return refusal and refused(visit, stored, refusal)


def unseen_bet(visit: Visit) -> tuple[BetPlaced, int | None] | None:
    """A typed bet that is queued, or whose table is far up the chat; and that table's message."""
    if not visit.place.group:
        return None
    stored = table_here(visit)
    player = visit.player.id
    bet = BetPlaced(
        stored.table.next_bets(player), ready=False, place=stored.table.place_of(player)
    )
    far = visit.settings.pinned and stored.scrolled >= message_position.SCROLLED_AWAY
    if far:
        return bet, stored.message_id
    return (bet, None) if bet.place else None


def _may_not_bet(visit: Visit, stored: StoredTable) -> Refusal | None:
    refusal = bank_of(visit, stored).refusal(visit.player.id)
    if refusal is Refusal.AFTER_HOURS:
        # An idle table has no timer, so it learns here that its hours are over.
        change_table(visit, stored, lifecycle.wind_down)
    return refusal


def leave(visit: Visit, table_id: int = 0) -> bool:
    """False if the player had no seat."""
    stored = visit.table_for(table_id)
    player = visit.player.id
    if not isinstance(stored, StoredTable):
        return False
    how = Show.ANEW if stored.owner and stored.table.record else Show.IN_PLACE
    return not change_table(
        visit, stored, lambda table, moment: lifecycle.leave(table, player, moment), how=how
    )


def hands_at_stake(visit: Visit) -> dict[int, int]:
    """The tables here where the player still has a decision to make, with their rounds' numbers."""
    return {
        stored.id: stored.table.number
        for stored in tables.in_chat(visit.sql, visit.place.chat_id)
        if stored.table.waiting_box(visit.player.id) is not None
    }


def press(
    visit: Visit, table_id: int, pressed: Press, *, second_tap: bool = False
) -> tuple[PressOutcome, int | None]:
    """Also gives the id of the table's own message, which need not be the one pressed."""
    stored = visit.table_for(table_id) if table_id else None
    if not isinstance(stored, StoredTable):
        if visit.place.inline and visit.stored_table() is None:
            # Its table was idle for so long that it has been deleted.
            return open_inline(visit, visit.settings.game, None) or Opened(), None
        return Refused(Refusal.STALE, terms_here(visit)), None
    if second_tap:
        return refused(visit, stored, Refusal.DOUBLE_TAP), stored.message_id
    return _press(visit, stored, pressed), stored.message_id


def adopt_terms(visit: Visit, stored: StoredTable) -> None:
    """The operator's limits may have changed since the table last did."""
    if current_terms(visit, stored, stored.table) is not stored.table:
        apply.redraw(visit, stored)


def _press(visit: Visit, stored: StoredTable, pressed: Press) -> PressOutcome:
    player = visit.player.id
    now = visit.now
    drawn_terms = stored.table.terms
    adopt_terms(visit, stored)
    surprise = stored.table.surprise
    if surprise and surprise.shown(pressed.revision, 0) != surprise:
        # The button was pressed, so its revision was shown, though not yet noted as shown.
        change_table(
            visit, stored, lambda table, _: lifecycle.start_timers(table, pressed.revision, now)
        )
    before = stored.table
    origin = visit.origin
    made_at = origin.tap.earliest if origin.tap else now
    outcome = (
        presses.refuse_stale(before, player, pressed, now, origin.told)
        or presses.refuse_unready(before, player, pressed, made_at)
        or act(visit, stored, pressed, Show.IN_PLACE)
    )
    if not isinstance(outcome, Refusal):
        return outcome
    if outcome is Refusal.STALE and before.closed:
        outcome = bank_of(visit, stored).refusal(player) or outcome
    elif outcome is Refusal.STALE and not before.terms.has_limits_of(drawn_terms):
        outcome = Refusal.OUTSIDE_LIMITS
    elif outcome in _AFTER_LOSING_A_SEAT and before.group:
        outcome = eligibility.refusal(visit, player, stored.place.chat_id) or outcome
    out_of_date = outcome is Refusal.STALE and now - before.changed_at > presses.REDRAW_SECONDS
    # A private table offers only what the wallet allowed; it has changed in another chat.
    if out_of_date or (outcome is Refusal.NO_FUNDS and stored.owner):
        apply.show(visit, stored)
    return refused(visit, stored, outcome)


def act(visit: Visit, stored: StoredTable, pressed: Press, how: Show) -> PressOutcome | Refusal:
    """Do what a button asks, once it is known to be meant for the table as it stands."""
    if not bank_of(visit, stored).offers(pressed.verb):
        return Refusal.STALE
    if pressed.verb is Verb.HINT:
        return _ask_hint(visit, stored)
    # A hand that was dealt may be played out.
    refusal = None if isinstance(pressed.verb, Action) else _may_not_bet(visit, stored)
    if refusal:
        return refusal
    if pressed.verb is Verb.GAME:
        games = list(GAMES)
        return _pick_game(visit, stored, games[pressed.amount % len(games)])
    if pressed.verb is Verb.GIFT:
        gift = free_chips.claim_any(visit)
        if stored.owner:
            change_table(visit, stored, lambda table, moment: table.reopened(moment.now))
        elif gift.paid:
            apply.redraw_own_table(visit, visit.player.id)
        return gift

    before = stored.table
    player = visit.player.id
    step = apply.step_table(
        visit,
        stored,
        lambda table, moment: presses.apply_press(table, player, pressed, moment),
        player,
        how,
    )
    if isinstance(step, Refusal):
        return step
    after = stored.table
    if isinstance(pressed.verb, Action):
        return moved(before, after, player, pressed.verb)
    if step.dealt:
        return dealt(after, player)
    seat = after.seat_of(player)
    # In private, these two bring up a screen that says it all.
    if stored.owner and (seat.asked_all_in_at is not None or pressed.verb is Verb.EDIT_BET):
        return None
    if seat.asked_all_in_at is not None:
        funds = _spare(visit, stored) + after.escrow_of(player)
        (bet,) = betting.all_in(after.terms, funds)
        return AllInAsked(bet, betting.is_capped(after.terms, funds))
    game = after.terms.game if pressed.revision < before.opened and not after.record else None
    return BetPlaced(after.next_bets(player), seat.ready, after.place_of(player), game)


def _ask_hint(visit: Visit, stored: StoredTable) -> HintAsked | Refusal:
    player = visit.player.id
    if not hints_on(stored.table, bank_of(visit, stored)):
        return Refusal.HINTS_OFF
    if refusal := change_table(visit, stored, lambda table, _: turns.take_hint(table, player)):
        return refusal
    felt = stored.table.felt
    index = stored.table.waiting_box(player)
    assert felt and index is not None
    return HintAsked(felt, index, turns.affordable(felt, index, _spare(visit, stored)))


def take_hint_for(visit: Visit, is_it: Callable[[Felt, int], bool]) -> Refusal | None:
    """Asking about a hand that one has to play, at any table, is a hint for it."""
    player = visit.player.id
    asked_about = []
    for stored in [*tables.in_chat(visit.sql, player), *tables.shared_by(visit.sql, player)]:
        felt = stored.table.felt
        index = stored.table.waiting_box(player)
        if felt and index is not None and is_it(felt, index):
            asked_about.append(stored)
    if not all(hints_on(stored.table, bank_of(visit, stored)) for stored in asked_about):
        return Refusal.HINTS_OFF
    for stored in asked_about:
        change_table(visit, stored, lambda table, _: turns.take_hint(table, player))
    return None


def _pick_game(visit: Visit, stored: StoredTable, game: Game) -> Refusal | None:
    settings = visit.settings
    player = visit.player.id
    if settings.game_locked:
        return None if game == settings.game else Refusal.GAME_LOCKED
    terms = visit.policy.terms(settings, game)
    refusal = change_table(
        visit, stored, lambda table, moment: lifecycle.pick_game(table, player, terms, moment)
    )
    if refusal:
        return refusal
    visit.save_settings(visit.place.chat_id, replace(settings, game=stored.table.game))
    if player != NOBODY:
        visit.player.last_game = game
    return Refusal.NEXT_ROUND if stored.table.terms.game != game else None


def _spare(visit: Visit, stored: StoredTable) -> Halves:
    return bank_of(visit, stored).spare(visit.player.id)


def refused(visit: Visit, stored: StoredTable, reason: Refusal) -> Refused:
    table = current_terms(visit, stored, stored.table)
    player = visit.player
    place = table.place_of(player.id)
    sets_the_limits = stored.owner and not (stored.tournament_id or table.record)
    return Refused(
        reason=reason,
        terms=table.terms,
        balance=_spare(visit, stored) + (0 if table.record else table.escrow_of(player.id)),
        free_boxes=seating.room_for(table, player.id),
        gift=bank_of(visit, stored).gift(player.id) if reason is Refusal.NO_FUNDS else None,
        hand=active_hand(table, player.id),
        revision=table.revision,
        message_id=stored.message_id,
        closure=eligibility.closure(visit, stored.place.chat_id),
        queued=BetPlaced(table.next_bets(player.id), ready=False, place=place) if place else None,
        affordable_minimum=affordable_minimum(visit, table.terms, player.balance)
        if sets_the_limits
        else 0,
    )
