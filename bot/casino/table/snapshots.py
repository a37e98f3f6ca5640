"""Takes all that is needed to draw a table, in the transaction that changed it."""

from bot.casino import eligibility
from bot.casino.players.free_chips import cannot_pay
from bot.casino.session import NOBODY, Session
from bot.casino.snapshot import Owner, Snapshot
from bot.casino.table import tips
from bot.casino.table.banks import Bank, bank_of
from bot.engine.rules import Halves
from bot.engine.table.state import Table, Terms
from bot.engine.table.view import TableView, project
from storage.players import Player
from storage.tables import StoredTable

_NO_OWNER = Owner(balance=0, gift=None, chips_at=0, affordable_minimum=0, tips=())


def snapshot_of(session: Session, stored: StoredTable) -> Snapshot:
    table = stored.table
    chat_id = stored.place.chat_id
    bank = bank_of(session, stored)
    settings = session.settings_of(chat_id)
    if stored.owner:
        player = session.known_player(stored.owner)
        language = session.policy.language_of(player)
        owner = _owner(session, table, player, bank)
    else:
        language = table.language or session.policy.language_in(settings)
        owner = _NO_OWNER
    view = project(table, stored.owner or NOBODY, owner.balance)
    return Snapshot(
        table_id=stored.id,
        place=stored.place,
        view=view,
        language=language,
        zone=session.policy.zone,
        names={player_id: session.known_player(player_id).name for player_id in _named(view)},
        hints=hints_on(table, bank),
        owner=owner,
        message_id=stored.message_id,
        posted=stored.posted,
        repost=stored.repost,
        thread_id=stored.thread_id,
        contest=bank.contest(),
        closure=eligibility.closure(session, chat_id),
    )


def hints_on(table: Table, bank: Bank) -> bool:
    """A round keeps the setting that it was dealt with."""
    dealt_with = table.hints if table.record else None
    return bank.allows_hints() if dealt_with is None else dealt_with


def affordable_minimum(session: Session, terms: Terms, balance: Halves) -> int:
    """The operator's minimum bet, for an owner who can pay that but not their own table's."""
    lowest = session.policy.min_bet
    return lowest if cannot_pay(balance, terms.min_bet) and not cannot_pay(balance, lowest) else 0


def _owner(session: Session, table: Table, player: Player, bank: Bank) -> Owner:
    balance = bank.spare(player.id)
    due_tips = tips.due(player, table)
    if table.record:
        return Owner(balance, gift=None, chips_at=0, affordable_minimum=0, tips=due_tips)
    gift = bank.gift(player.id)
    must_wait = not gift and cannot_pay(balance, session.policy.min_bet)
    return Owner(
        balance,
        gift,
        chips_at=bank.next_gift_at(player.id) if must_wait else 0,
        affordable_minimum=affordable_minimum(session, table.terms, balance),
        tips=due_tips,
    )


def _named(view: TableView) -> set[int]:
    named = {*view.owners, *view.queue, *[notice.player for notice in view.notices]}
    if view.last:
        named.update(view.last.owners)
    if view.evening:
        named.update([tally.player for tally in view.evening.tallies])
    return named
