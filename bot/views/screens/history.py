"""Past rounds: the list, one round with its review, and its proof."""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from zoneinfo import ZoneInfo

from bot import exact_json
from bot.casino.players.records import HistoryPage
from bot.engine.proof import export
from bot.engine.record import Manner, replay
from bot.engine.rules import HALVES
from bot.strategy.review import Verdict, review
from bot.strategy.situation import situation_at
from bot.views.buttons import button, link
from bot.views.catalog import Catalog
from bot.views.coach.explanations import why_button_for
from bot.views.formats import when
from bot.views.hands import cards_text, dealer_line, hand_text, result_lines, total_text
from bot.views.names import display_name, verbatim
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Attachment, Button, Screen, paragraphs
from bot.views.table.lines import bets_text, title
from storage.history import FinishedRound, PlayedRound
from storage.players import Player

# Five boxes of four long hands would not fit in a message; mistakes are listed first.
_MOST_MOVES = 25
_CARDS_A_LABEL = 3
_MOST_WHY_BUTTONS = 4
# Telegram does not publish its limit. A longer round is given to the page as a file.
_LONGEST_URL = 2048


def history_screen(t: Catalog, player: Player, page: HistoryPage) -> Screen:
    heading = t("history-title", name=display_name(t, player.name))
    if not page.rounds:
        return Screen(paragraphs(heading, t("no-rounds")), [[link(t, "play"), link(t, "menu")]])
    keyboard = [
        [Button(_cards_label(t, played), menu_data("round", played.round.id, page.number))]
        for played in page.rounds
    ]
    keyboard.append([*paging(t, page, "history"), link(t, "menu")])
    text = paragraphs(heading, t("history-note", page=page.number))
    return Screen(text, keyboard, in_private="history")


def rounds_screen(
    t: Catalog, page: HistoryPage, zone: ZoneInfo, data: Callable[[int], str]
) -> Screen:
    """To choose among rounds by their dates. `data` is given a round's id."""
    keyboard = [[Button(round_label(t, each, zone), data(each.round.id))] for each in page.rounds]
    return Screen(t("history-choose"), keyboard)


def proofs_to_choose(t: Catalog, page: HistoryPage, places: list[str], zone: ZoneInfo) -> Screen:
    """Rounds that have the same number at different tables."""
    keyboard = []
    for played, place in zip(page.rounds, places, strict=True):
        label = f"{t(f'place-{place}')} · {when(t, played.round.at, zone)} · {t.net(played.net)}"
        keyboard.append([Button(label, menu_data("proof", played.round.id))])
    return Screen(t("history-choose"), keyboard)


def _cards_label(t: Catalog, played: PlayedRound) -> str:
    felt = replay(played.round.record).felt
    first, *others = [hand for box in played.boxes for hand in felt.boxes[box].hands]
    cards = cards_text(t, first.cards[:_CARDS_A_LABEL])
    if others or len(first.cards) > _CARDS_A_LABEL:
        cards += "…"
    number = t("round-number", number=str(played.round.number))
    label = f"{number} · {cards} · {t.net(played.net)}"
    if played.round.tournament_id:
        label = f"🏆 {label}"
    return f"{label} ⚠️" if played.mistakes else label


def paging(t: Catalog, page: HistoryPage, command: str, *arguments: str | int) -> list[Button]:
    """The page's number is the last argument."""
    buttons = []
    if page.number > 1:
        buttons.append(button(t, "newer", command, *arguments, page.number - 1))
    if page.has_more:
        buttons.append(button(t, "older", command, *arguments, page.number + 1))
    return buttons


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
    last_row = [button(t, "back", "history", page), button(t, "verify", "proof", finished.id)]
    return Screen(text, [*_why_rows(t, verdicts), last_row], in_private="history")


def _why_rows(t: Catalog, verdicts: list[Verdict]) -> list[list[Button]]:
    """For the mistakes, the costliest first; in a round without one, for the moves in turn."""
    mistakes = sorted([v for v in verdicts if v.better], key=lambda v: -v.cost_in_bets)
    chosen = mistakes or [v for v in verdicts if v.move.manner is not Manner.FORCED]
    rows = []
    for verdict in chosen[:_MOST_WHY_BUTTONS]:
        move = verdict.move
        situation = situation_at(verdict.felt, move.box, short_of_chips=move.short_of_chips)
        why = why_button_for(t, situation, move.action)
        if len(chosen) > 1:
            total = total_text(verdict.felt.boxes[move.box].hand, in_play=True)
            why = why._replace(text=f"{why.text} {total} → {t(f'action-{move.action}')}")
        rows.append([why])
    return rows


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
    how = t("proof-how", file=name)
    keyboard = []
    if page:
        how = t("proof-page" if linked else "proof-upload", file=name)
        keyboard.append([Button(t("button-open-proof"), "", url=url if linked else page)])
    shuffle = [seed, t("proof-phrases", phrases=phrases) if phrases else ""]
    text = paragraphs([title, " · ".join(about)], shuffle, how)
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
