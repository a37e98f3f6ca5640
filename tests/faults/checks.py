"""What must be true once the simulation has come to rest. Each gives a list of problems."""

import re
from collections import Counter, defaultdict

from bot.casino import dealer
from bot.casino.audit import audit
from bot.casino.session import Session
from bot.demo.markup import parse_html
from bot.engine.hand import Action
from bot.engine.payout import settle_box
from bot.engine.record import Manner, replay
from bot.settings import Settings
from bot.views.table import table_screen
from storage import history, schema, tables
from storage.tables import Place
from tests.support.stage import buttons

_ACCEPTED = re.compile(
    r"\S+ — |Остаётесь|Вы сдались|Страховка принята|Без страховки|Равные деньги\."
)
# These lines follow the wallet, which other chats change without redrawing this one.
_WALLET_LINES = (
    "Баланс",
    "На ставку не",
    "Фишки закончились",
    "Сделайте ставку",
    "Идём ва-банк",
    "Ставка",
)


def is_stale(toast):
    return "устарела" in toast


def _finished_rounds(sql):
    for table_id, player_id, round_id in sql.execute(
        "SELECT table_id, player_id, round_id FROM results JOIN rounds ON id = round_id"
    ).fetchall():
        yield table_id, history.played(sql, player_id, round_id)


def books(database):
    with schema.inspect(database) as sql:
        problems = audit(sql)
        paid = {
            (table_id, number, player): net
            for table_id, number, player, net in sql.execute(
                "SELECT table_id, round_number, player_id, -sum(house) FROM transfers"
                " WHERE kind = 'settle' GROUP BY 1, 2, 3"
            )
        }
        for table_id, played in _finished_rounds(sql):
            felt = replay(played.round.record).felt
            net = sum(settle_box(felt.rules, felt.boxes[box], felt.dealer) for box in played.boxes)
            ledger = paid.pop((table_id, played.round.number, played.player_id), None)
            if felt.waiting() or not net == played.net == ledger:
                problems.append(f"round {played.round.id} replays to {net}, but paid {ledger}")
    return problems + [f"a payment for no round: {key}" for key in paid]


def moves(database, taps):
    """Every answered move is in its round's record, and no button made two moves."""
    answered, pressed = Counter(), defaultdict(set)
    for tap in taps:
        _, table_id, _, verb, *_ = tap.data.split(":")
        if verb in list(Action):
            key = (int(table_id), tap.round_number, tap.player, verb)
            toast = tap.query.toast
            answered[key] += bool(toast and _ACCEPTED.match(toast))
            if not toast or _ACCEPTED.match(toast) or is_stale(toast):
                pressed[key].add(tap.data)

    recorded = Counter()
    with schema.inspect(database) as sql:
        parts = [
            (table_id, played.round.number, played.round.record, played.player_id, played.boxes)
            for table_id, played in _finished_rounds(sql)
        ]
        parts += [
            (stored.id, stored.table.number, stored.table.record, owner, [box])
            for stored in tables.every(sql)
            for box, owner in enumerate(stored.table.owners)
            if stored.table.record
        ]
    for table_id, number, record, player, boxes in parts:
        for move in record.moves:
            if move.box in boxes and move.manner is not Manner.FORCED:
                recorded[table_id, number, player, move.action] += 1
    return [
        f"{key}: {answered[key]} answered, {recorded[key]} recorded, {len(pressed[key])} pressed"
        for key in {*answered, *recorded}
        if not answered[key] <= recorded[key] <= len(pressed[key])
    ]


def table_message(database, room):
    with schema.inspect(database) as sql:
        return room.chat.messages[tables.at(sql, Place(room.chat.id, room.topic)).message_id]


def chats(database, rooms):
    """Each chat shows its stored table, and no group is still waiting for anyone."""
    problems = []
    with schema.inspect(database) as sql:
        for room in rooms:
            stored = tables.at(sql, Place(room.chat.id, room.topic))
            message = stored and room.chat.messages.get(stored.message_id)
            if not message or (stored.table.group and stored.table.due):
                problems.append(f"chat {room.chat.id} has no table, or its round does not end")
                continue
            session = Session(sql, Settings.model_construct().policy, 0)
            dealer.show(session, stored)
            runs, _ = parse_html(table_screen(session.snapshots[0], 0).text)
            revisions = {
                int(data.split(":")[2]) for data in buttons(message).values() if data[0] == "t"
            }
            same_text = _lines("".join(run.text for run in runs)) == _lines(message.text)
            if revisions != {stored.table.revision} or not same_text:
                problems.append(
                    f"chat {room.chat.id} does not show revision {stored.table.revision}"
                )
    return problems


def _lines(text):
    return [line for line in text.splitlines() if line and not line.startswith(_WALLET_LINES)]
