"""Past rounds: the list, one round with its review, and its proof."""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from zoneinfo import ZoneInfo

from bot import exact_json
from bot.casino.players.records import HistoryPage
from bot.engine.proof import export
from bot.engine.record import replay
from bot.engine.rules import HALVES
from bot.strategy.review import Verdict, review
from bot.views.buttons import button, link
from bot.views.catalog import Catalog
from bot.views.formats import when
from bot.views.hands import dealer_line, hand_text, result_lines
from bot.views.names import display_name, verbatim
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Attachment, Button, Screen, paragraphs
from bot.views.table.lines import bets_text, title
from storage.history import FinishedRound, PlayedRound
from storage.players import Player

# Five boxes of four long hands would not fit in a message; mistakes are listed first.
_MOST_MOVES = 25
_HANDS_A_LINE = 2
# Telegram does not publish its limit. A longer round is given to the page as a file.
_LONGEST_URL = 2048


def history_screen(t: Catalog, player: Player, page: HistoryPage, zone: ZoneInfo) -> Screen:
    heading = t("history-title", name=display_name(t, player.name))
    if not page.rounds:
        return Screen(paragraphs(heading, t("no-rounds")), [[link(t, "play"), link(t, "menu")]])
    screen = rounds_screen(t, page, zone, lambda id_: menu_data("round", id_, page.number))
    keyboard = [*screen.keyboard, [*paging(t, page, "history"), link(t, "menu")]]
    return Screen(paragraphs(heading, screen.text), keyboard, in_private="history")


def rounds_screen(
    t: Catalog, page: HistoryPage, zone: ZoneInfo, data: Callable[[int], str]
) -> Screen:
    """The text has the cards and results, the buttons the dates. `data` is given a round's id."""
    keyboard = [[Button(round_label(t, each, zone), data(each.round.id))] for each in page.rounds]
    lines = [_round_line(t, played) for played in page.rounds]
    return Screen(paragraphs(lines, t("history-note", page=page.number)), keyboard)


def _round_line(t: Catalog, played: PlayedRound) -> str:
    felt = replay(played.round.record).felt
    hands = [
        hand_text(t, hand, in_play=False) for box in played.boxes for hand in felt.boxes[box].hands
    ]
    shown = " | ".join([*hands[:_HANDS_A_LINE], *["…"] * (len(hands) > _HANDS_A_LINE)])
    number = t("round-number", number=str(played.round.number))
    return f"{number} · {shown} · <b>{t.net(played.net)}</b>{' ⚠️' if played.mistakes else ''}"


def paging(t: Catalog, page: HistoryPage, command: str, *arguments: str | int) -> list[Button]:
    """The page's number is the last argument."""
    steps = [("newer", -1)] * (page.number > 1) + [("older", 1)] * page.has_more
    return [button(t, label, command, *arguments, page.number + step) for label, step in steps]


def round_screen(t: Catalog, played: PlayedRound, page: int, zone: ZoneInfo) -> Screen:
    finished = played.round
    felt = replay(finished.record).felt
    boxes = [felt.boxes[index] for index in played.boxes]
    verdicts = review(finished.record, played.boxes)
    listed = verdicts
    if len(verdicts) > _MOST_MOVES:
        listed = [verdict for verdict in verdicts if verdict.better][:_MOST_MOVES]
    moves = [_move_line(t, verdict, played.boxes) for verdict in listed]
    if len(listed) < len(verdicts):
        moves.append(t("history-more-moves", count=len(verdicts) - len(listed)))
    where = t("history-tournament") if finished.tournament_id else ""
    text = paragraphs(
        [title(t, finished.record.game, finished.number), when(t, finished.at, zone), where],
        dealer_line(t, felt),
        [t("your-bet", bets=bets_text(t, [box.bet // HALVES for box in boxes]))],
        result_lines(t, felt, boxes),
        [t("history-moves"), *moves] if moves else "",
    )
    keyboard = [[button(t, "back", "history", page), button(t, "verify", "proof", finished.id)]]
    return Screen(text, keyboard, in_private="history")


def proof_screen(
    t: Catalog,
    finished: FinishedRound,
    zone: ZoneInfo,
    place: str,
    page: str | None,
) -> Screen:
    """`place` is from `kind_of_place`, and `page` is the address of docs/verify.html."""
    proof = export(finished.record, finished.number)
    name = f"round-{finished.number}.json"
    phrases = ", ".join(map(verbatim, finished.record.phrases))
    about = [when(t, finished.at, zone), t(f"place-{place}")]
    title = t("proof-title", game=t(f"game-{finished.record.game}"), number=str(finished.number))
    seed = t("proof-seed", hash=proof["commitment"], seed=proof["seed"])
    url = f"{page}#{urlsafe_b64encode(exact_json.dumps(proof)).decode().rstrip('=')}"
    linked = page and len(url) <= _LONGEST_URL
    how = t("proof-page" if linked else "proof-upload" if page else "proof-how", file=name)
    shuffle = [seed, t("proof-phrases", phrases=phrases) if phrases else ""]
    text = paragraphs([title, " · ".join(about)], shuffle, how)
    keyboard = [[Button(t("button-open-proof"), "", url=url if linked else page)]] if page else []
    file = Attachment("document", name, exact_json.dumps(proof, indent=True) + b"\n")
    return Screen(text, keyboard, file, brief=paragraphs([title, seed]), in_private="verify")


def round_label(t: Catalog, played: PlayedRound, zone: ZoneInfo) -> str:
    game = t(f"game-short-{played.round.record.game}")
    if played.round.tournament_id:
        game = f"🏆 {game}"
    number = t("round-number", number=str(played.round.number))
    return f"{number} · {when(t, played.round.at, zone)} · {game}"


def _move_line(t: Catalog, verdict: Verdict, own_boxes: range) -> str:
    move = verdict.move
    box = verdict.felt.boxes[move.box]
    which = [t("box-number", number=own_boxes.index(move.box) + 1)] if len(own_boxes) > 1 else []
    if len(box.hands) > 1:
        which.append(t("hand-number", number=box.active + 1))
    made = f"{hand_text(t, box.hand, in_play=True)} → {t(f'action-{move.action}')}"
    if which:
        made = f"<i>{', '.join(which)}:</i> {made}"
    if verdict.better:
        better = t(f"action-{verdict.better}")
        cost = t.estimate(-verdict.cost_hundredths)
        return t("move-mistake", move=made, better=better, cost=cost)
    return t(f"move-{move.manner}", move=made)
