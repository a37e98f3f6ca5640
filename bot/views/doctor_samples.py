"""One message of each kind that the bot sends, for `doctor` to try on Telegram."""

from zoneinfo import ZoneInfo

from bot.casino.snapshot import Owner, Snapshot
from bot.engine.cards import CARDS
from bot.engine.hand import INSURE, Box, make_hand
from bot.engine.round import PLAY, Felt
from bot.engine.rules import BOXES, GAMES, Chips
from bot.engine.table.state import News, Notice, Seat, Terms, Timer
from bot.engine.table.view import TableView
from bot.views.catalog import Catalog
from bot.views.names import MAX_NAME
from bot.views.parsing.links import start_link
from bot.views.screen import Attachment, Button, Screen
from bot.views.screens.menu import menu_of
from bot.views.screens.rules import rules_screen
from bot.views.table.message import table_screen
from storage.tables import Place

_TERMS = Terms("spanish", (), 10, 10**8, 20, 30)
_LONG_HAND = ["2S", *["AD"] * 7, "3D", *["AD"] * 8]
_SOME_TIME = 2_000_000_000


def sample_screens(
    t: Catalog, bot_id: int, username: str, chart: Attachment, *, inline_mode: bool | None
) -> dict[str, Screen]:
    note = t("doctor-sample")
    url = start_link(username, "help")
    buttons = [Button(t("button-add-to-group"), "", url=url)]
    if inline_mode:
        buttons.append(Button(t("button-pick-chat"), "", picks_chat=True))
    return {
        "a menu": menu_of(t, ("play", "help"))._replace(text=note),
        "the largest table": _largest_table(t, bot_id),
        "the rules, as a reply": rules_screen(t, _TERMS),
        "a link": Screen(t("in-private", screen=note, url=url), [buttons]),
        "a picture": Screen(note, attachment=chart),
        "the picture again, by its id": Screen(note, attachment=chart),
        "a file": Screen(note, attachment=Attachment("document", "round-0.json", b"{}\n")),
    }


def _largest_table(t: Catalog, bot_id: int) -> Screen:
    """Five boxes of four long hands, with a queue, deadlines, a mention and dead buttons."""
    players = [bot_id, *range(1, BOXES * 2)]
    bet = Chips(_TERMS.max_bet)
    hand = make_hand(tuple(CARDS[name] for name in _LONG_HAND), bet * 2, split=True)
    felt = Felt(
        GAMES["spanish"], PLAY, (CARDS["AH"],), (Box(bet * 2, (hand,) * 4, 3, INSURE),) * BOXES
    )
    owners = tuple(players[:BOXES])
    seats = [
        Seat(owner, (bet,), timer=Timer(_SOME_TIME + n, 30, 0)) for n, owner in enumerate(owners)
    ]
    view = TableView(
        group=True,
        terms=_TERMS,
        number=0,
        revision=0,
        opened=0,
        closed=False,
        commitment="0" * 64,
        seats=tuple(seats),
        owners=owners,
        felt=felt,
        last=None,
        deal_timers=(),
        offers=(),
        notices=(Notice(News.SEATED, bot_id),),
        queue=tuple(players[BOXES:]),
    )
    names = {player: f"{n}{'🃏' * MAX_NAME}" for n, player in enumerate(players)}
    zone = ZoneInfo("UTC")
    return table_screen(
        Snapshot(
            table_id=0,
            place=Place(-1),
            view=view,
            language=t.language,
            zone=zone,
            names=names,
            hints=True,
            owner=Owner(balance=0, gift=None, chips_at=0, affordable_minimum=0, tips=()),
            message_id=None,
            posted=0,
            repost=0,
        ),
        0,
    )
