"""A table's keyboard: in private only what works now, in a group one fixed layout a phase."""

from functools import lru_cache, partial
from typing import Literal

from bot.casino.players.free_chips import cannot_pay
from bot.casino.snapshot import Contest, Snapshot
from bot.engine.hand import DECLINE, EVEN_MONEY, INSURE, SURRENDER, Action
from bot.engine.round import INSURANCE
from bot.engine.rules import GAMES
from bot.engine.table.betting import chips, is_capped
from bot.engine.table.state import ALL_BOXES, Verb
from bot.engine.table.view import Offer, TableView
from bot.views.buttons import button, next_button, todays_row
from bot.views.catalog import Catalog
from bot.views.parsing.button_data import menu_data, table_data
from bot.views.screen import Button, Keyboard, Style

Layout = tuple[tuple[Verb | Action | Literal["menu", "rules", "all-boxes"], ...], ...]

# Counting from the bottom, whatever deals shares its place with the hint, and all-in shares its
# place with the way back, so that even a slow double tap costs nothing.
_INSURANCE: Layout = (("all-boxes",), (EVEN_MONEY,), (INSURE, DECLINE), (Verb.QUEUE, Verb.HINT))
_MOVES: Layout = ((Action.HIT, Action.STAND), (Action.DOUBLE, Action.SPLIT))
_PLAY: Layout = (*_MOVES, (SURRENDER, Verb.QUEUE, Verb.HINT))
_RESULT: Layout = ((Verb.GIFT,), (Verb.EDIT_BET, Verb.TWICE), ("menu", Verb.REPEAT))
_ALL_IN: Layout = ((Verb.EDIT_BET,), (Verb.CONFIRM_ALL_IN,))
_BETTING: Layout = (
    (Verb.CHIP,),
    # Games are offered only while there is no bet, so the chips above never move.
    (Verb.HALVE, Verb.TWICE, Verb.ADD_BOX, Verb.CLEAR, Verb.GAME),
    (Verb.ALL_IN, Verb.GIFT),
    ("menu", Verb.REPEAT, Verb.DEAL),
)
# Where there are no commands, the rules need a button.
_INLINE_BETTING: Layout = (*_BETTING[:2], (Verb.ALL_IN, Verb.GIFT, "rules"), _BETTING[3])
_STYLES: dict[Verb | Action, Style] = {
    Verb.DEAL: "success",
    Verb.REPEAT: "primary",
    Verb.CONFIRM_ALL_IN: "danger",
}


def table_keyboard(t: Catalog, snapshot: Snapshot) -> Keyboard:
    view = snapshot.view
    if view.closed:
        return _closed_keyboard(t, snapshot)
    offers = _group_offers(view) if view.group else list(view.offers)
    if snapshot.hints:
        offers.append(Offer(Verb.HINT))
    if view.group or snapshot.owner.gift or snapshot.owner.chips_at:
        offers.append(Offer(Verb.GIFT))
    if snapshot.contest:
        offers = [offer for offer in offers if offer.verb is not Verb.GAME]
    gift = snapshot.owner.gift or ("wait" if snapshot.owner.chips_at else "bonus")
    capped = is_capped(view.terms, snapshot.owner.balance)
    layout = _layout(view, inline=snapshot.place.inline)
    data = partial(table_data, snapshot.table_id, view.revision)
    keyboard = [
        [Button(key.text, data(*offer[:2]), key.style) if offer else key for key, offer in row]
        for row in _arranged(t, tuple(offers), layout, gift, capped=capped)
    ]
    if snapshot.contest and not view.felt and not any(o.verb is Verb.CLEAR for o in offers):
        # It takes the games' row, so that the chips above do not move with the first bet.
        keyboard.insert(1, [standings_button(t, snapshot.contest)])
    if view.felt or view.group or snapshot.contest:
        return keyboard
    if minimum := snapshot.owner.affordable_minimum:
        keyboard.insert(0, [lower_minimum_button(t, minimum)])
    elif cannot_pay(snapshot.owner.balance, view.terms.min_bet):
        keyboard.insert(0, todays_row(t))
    return keyboard


def _closed_keyboard(t: Catalog, snapshot: Snapshot) -> Keyboard:
    if snapshot.contest:
        return [[next_button(t)], [standings_button(t, snapshot.contest)]]
    again = ("open", snapshot.view.terms.game) if snapshot.place.inline else ("play",)
    return [[button(t, "start-playing", *again, style="success")]]


def lower_minimum_button(t: Catalog, minimum: int) -> Button:
    data = menu_data("settings", "min_bet", minimum, in_place=False)
    return Button(t("button-lower-minimum", min=minimum), data, "success")


def standings_button(t: Catalog, contest: Contest) -> Button:
    data = menu_data("tournament", "view", contest.tournament_id, in_place=False)
    return Button(t("button-standings"), data)


@lru_cache(maxsize=1024)
def _arranged(
    t: Catalog, offers: tuple[Offer, ...], layout: Layout, gift: str, *, capped: bool
) -> list[list[tuple[Button, Offer | None]]]:
    """All of a keyboard that does not depend on the table and its revision."""
    buttons: dict[str, list[tuple[Button, Offer | None]]] = {}
    for offer in offers:
        key = Button(_label(t, offer, layout, gift, capped=capped), "", _STYLES.get(offer.verb))
        slot = "all-boxes" if isinstance(offer.verb, Action) and offer.amount else offer.verb
        buttons.setdefault(slot, []).append((key, offer))
    for name in ("menu", "rules"):
        buttons[name] = [(Button(t(f"button-{name}"), menu_data(name, in_place=False)), None)]
    rows = ([key for slot in row for key in buttons.get(slot, ())] for row in layout)
    return [row for row in rows if row]


def _layout(view: TableView, *, inline: bool) -> Layout:
    if view.felt:
        return _INSURANCE if view.felt.phase is INSURANCE else _PLAY
    if view.group:
        return _INLINE_BETTING if inline else _BETTING
    if view.last:
        return _RESULT
    return _ALL_IN if any(offer.verb is Verb.CONFIRM_ALL_IN for offer in view.offers) else _BETTING


def _group_offers(view: TableView) -> list[Offer]:
    if view.felt is None:
        verbs = (Verb.TWICE, Verb.ADD_BOX, Verb.CLEAR, Verb.REPEAT, Verb.DEAL, Verb.ALL_IN)
        return [Offer(Verb.CHIP, chip) for chip in chips(view.terms)] + [Offer(v) for v in verbs]
    rules = view.felt.rules
    surrender = rules.surrender or rules.surrender_after_split or rules.surrender_after_double
    exists = {EVEN_MONEY: rules.even_money, SURRENDER: surrender}
    offers = [Offer(Verb.QUEUE), *[Offer(action) for action in Action if exists.get(action, True)]]
    if len(set(view.owners)) < len(view.owners):
        offers += [Offer(INSURE, ALL_BOXES), Offer(DECLINE, ALL_BOXES)]
    return offers


def _label(t: Catalog, offer: Offer, layout: Layout, gift: str, *, capped: bool) -> str:
    verb = offer.verb
    if isinstance(verb, Action):
        return t(f"button-{verb}-all" if offer.amount else f"action-{verb}")
    if verb is Verb.CHIP:
        return f"+{t.number(offer.amount)}"
    if verb is Verb.GAME:
        return t(f"game-short-{list(GAMES)[offer.amount]}")
    if verb is Verb.GIFT:
        return t(f"button-{gift}")
    if verb is Verb.EDIT_BET and layout is _ALL_IN:
        return t("button-cancel")
    if capped and verb in (Verb.ALL_IN, Verb.CONFIRM_ALL_IN):
        return t(f"button-{verb}-capped", bet=sum(offer.bets))
    label = t(f"button-{verb}")
    priced = verb in (Verb.REPEAT, Verb.CONFIRM_ALL_IN) and offer.bets
    return f"{label} {t.number(sum(offer.bets))}" if priced else label
