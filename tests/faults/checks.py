"""What must be true once the simulation has come to rest. Each gives a list of problems."""

from collections import Counter

from bot.casino.operator.audit import audit
from bot.casino.session import Session
from bot.casino.table import apply
from bot.engine.hand import Action
from bot.engine.payout import settle_box
from bot.engine.record import Manner, decisions, replay
from bot.engine.rules import HALVES
from bot.settings import Settings
from bot.views.catalog import catalog
from bot.views.hands import cards_text
from bot.views.markup import parse_html
from bot.views.parsing import button_data
from bot.views.table.message import table_screen
from storage import history, schema, tables
from storage.tables import Place
from tests.faults.wording import has_any, is_accepted_move, lines_of_the_table_alone
from tests.support.keyboards import buttons
from tests.support.texts import plain

_DAILY_BONUS = 200 * HALVES


def finished_rounds(sql):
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
        for table_id, played in finished_rounds(sql):
            felt = replay(played.round.record).felt
            net = sum(settle_box(felt.rules, felt.boxes[box], felt.dealer) for box in played.boxes)
            ledger = paid.pop((table_id, played.round.number, played.player_id), None)
            due = None if played.round.tournament_id else net
            if felt.waiting() or (played.net, ledger) != (net, due):
                problems.append(f"round {played.round.id} replays to {net}, but paid {ledger}")
    return problems + [f"a payment for no round: {key}" for key in paid]


def _parts(sql):
    """Each player's part in each round, finished or not."""
    for table_id, played in finished_rounds(sql):
        finished = played.round
        yield table_id, finished.number, finished.record, played.player_id, played.boxes
    for stored in tables.every(sql):
        for box, owner in enumerate(stored.table.owners if stored.table.record else ()):
            yield stored.id, stored.table.number, stored.table.record, owner, [box]


def moves(database, taps, typed):
    """Every answered move is in its round's record, and its player meant it for that hand."""
    answered = Counter()
    meant = Counter()
    problems = []
    # These are meant for whichever hand waits.
    for_any_hand = set(typed)
    # By player: the button whose press a ban has just turned away.
    turned_away = {}
    for tap in taps:
        table_id, (verb, amount, _) = button_data.parse(tap.data)
        toast = tap.query.toast or ""
        key = (table_id, tap.round_number, tap.player, verb)
        # If the ban ends between the two taps, the second does what the first was meant to.
        slip = tap.slip and turned_away.get(tap.player) != tap.data
        turned_away[tap.player] = has_any(toast, "banned") and tap.data
        if verb in list(Action):
            answered[key] += is_accepted_move(toast)
            meant[*key, tap.hand] += 1
            if amount and tap.hand:
                for_any_hand.add(key)
        elif slip and has_any(toast, "toast-dealt", "toast-net"):
            problems.append(f"{key}: a deal that was not meant, {_story(taps, *key[:3])}")

    recorded = Counter()
    on_hand = Counter()
    with schema.inspect(database) as sql:
        for table_id, number, record, player, boxes in _parts(sql):
            for felt, move in decisions(record):
                if move.box in boxes and move.manner is not Manner.FORCED:
                    key = (table_id, number, player, move.action)
                    hand = cards_text(catalog("ru"), felt.boxes[move.box].hand.cards[:2])
                    recorded[key] += 1
                    on_hand[*key, plain(hand)] += 1
    problems += [f"{key}: answered, but not recorded" for key in answered - recorded]
    return problems + [
        f"{key}: a move that was not meant, {_story(taps, *key[:3])}"
        for key in on_hand - meant
        if key[:4] not in for_any_hand
    ]


def _story(taps, table_id, number, player):
    """The player's taps in that round, with the one before them, wherever that was."""
    own = [tap for tap in taps if tap.player == player]
    in_round = [
        index
        for index, tap in enumerate(own)
        if (button_data.parse(tap.data).table_id, tap.round_number) == (table_id, number)
    ]
    told = own[max(in_round[0] - 1, 0) : in_round[-1] + 1] if in_round else []
    lines = [(round(t.query.at, 1), t.data, t.hand, t.slip, t.query.toast) for t in told]
    return f"among the taps {lines}"


def time_outs(simulation, seconds):
    """A hand is played for someone only after a full turn in plain view, or once they left."""
    problems = []
    timed_out = set()
    for line in (simulation.folder / "time-outs").read_text().splitlines():
        table_id, number, player, since, at = map(float, line.split())
        timed_out.add((table_id, number, player))
        shown = [when for revision, when in simulation.players.shown[table_id] if revision >= since]
        began = at - seconds + 1e-3
        # A poll that was answered just before an outage can still end a turn just into it.
        cut_off = any(start + 1 < at and began < end for start, end in simulation.outages)
        if cut_off or not shown or shown[0] > began:
            problems.append(f"table {table_id:.0f}, round {number:.0f}: a turn was cut short")
    simulation.injected["time-out"] = len(timed_out)

    with schema.inspect(simulation.database) as sql:
        chats = dict(sql.execute("SELECT id, chat_id FROM tables"))
        for table_id, played in finished_rounds(sql):
            finished = played.round
            player = played.player_id
            absent = finished.record.absent_boxes.intersection(played.boxes)
            if (
                finished.tournament_id
                or not absent
                or (table_id, finished.number, player) in timed_out
            ):
                continue
            chat_id = chats.get(table_id)
            if chat_id and not (
                simulation.walked_away(player, chat_id, finished.at)
                or simulation.restricted_chats.touched(chat_id, finished.at)
            ):
                problems.append(f"round {finished.id} was played for player {player} for no reason")
    return problems


def tournaments(simulation):
    """Beyond the audit: no stake of one is in the ledger, and a daily one pays its prizes once."""
    with schema.inspect(simulation.database) as sql:
        problems = [
            f"tournament table {table_id} is in the ledger"
            for (table_id,) in sql.execute(
                "SELECT table_id FROM transfers INTERSECT"
                " SELECT table_id FROM rounds WHERE tournament_id"
            )
        ]
        problems += [
            f"player {player} played {count} rounds of tournament {number} at {tables} tables"
            for number, player, count, tables in sql.execute(
                "SELECT tournament_id, player_id, count(*), count(DISTINCT table_id)"
                " FROM results JOIN rounds ON id = round_id WHERE tournament_id GROUP BY 1, 2"
            )
            if tables > 1 or count > 20
        ]
        for (number,) in sql.execute("SELECT id FROM tournaments WHERE day AND state = 'over'"):
            paid = sql.execute(
                "SELECT player_id, wallet FROM transfers WHERE kind = 'prize' AND round_number = ?",
                (number,),
            ).fetchall()
            simulation.injected["prize"] += len(paid)
            # A ban may come between a finisher's own prize and those for places.
            finishers, placed = sql.execute(
                "SELECT count(*), count(*) FILTER (WHERE NOT excluded)"
                " FROM entries JOIN tournaments ON id = tournament_id"
                " WHERE id = ? AND played = rounds AND (prize OR NOT excluded)",
                (number,),
            ).fetchone()
            # In daily bonuses: a half for each finisher, and a place for every three of them.
            due = finishers / 2 + sum((5, 3, 2)[: placed // 3])
            times_paid = Counter(player for player, _ in paid)
            most_often = max(times_paid.values(), default=0)
            if most_often > 2 or sum(wallet for _, wallet in paid) > due * _DAILY_BONUS:
                problems.append(f"tournament {number} paid {paid}")
            problems += [
                f"tournament {number} did not pay player {player}, who finished it"
                for player, at in sql.execute(
                    "SELECT player_id, ends_at FROM entries JOIN tournaments ON id = tournament_id"
                    " WHERE id = ? AND played = rounds",
                    (number,),
                )
                if not times_paid[player] and not simulation.bans.touched(player, 0, at, at + 60)
            ]
        query = "SELECT count(*) FROM rounds WHERE tournament_id"
        simulation.injected["tournament round"] = sql.execute(query).fetchone()[0]
    return problems


def has_a_table(database, room):
    """A private chat may have had only a tournament's."""
    with schema.inspect(database) as sql:
        return _table_in(sql, room)[0] is not None


def open_table(database, room):
    """The message of the room's table, unless that has closed for want of players."""
    with schema.inspect(database) as sql:
        stored, message = _table_in(sql, room)
        return None if stored.table.closed else message


def _table_in(sql, room):
    """The room's stored table and its message."""
    if not room.chat.has_bot:
        message = room.sights[-1].message
        return tables.at(sql, Place(0, inline_id=message.inline_id)), message
    stored = tables.at(sql, Place(room.chat.id, room.topic))
    return stored, stored and room.chat.messages.get(stored.message_id)


def chats(database, rooms):
    """Each chat shows its stored table, and no group is still waiting for anyone."""
    problems = []
    with schema.inspect(database) as sql:
        for room in rooms:
            stored, message = _table_in(sql, room)
            if not message or (stored.table.group and stored.table.owners):
                problems.append(f"chat {room.chat.id} has no table, or its round does not end")
                continue
            session = Session(sql, Settings.model_construct().policy, 0, 0, ())
            apply.show(session, stored)
            runs, _ = parse_html(table_screen(session.snapshots[0], 0).text)
            revisions = {
                int(data.split(":")[2]) for data in buttons(message).values() if data[0] == "t"
            }
            texts = ("".join(run.text for run in runs), message.text)
            due, shown = map(lines_of_the_table_alone, texts)
            current = set() if stored.table.closed else {stored.table.revision}
            if revisions != current or due != shown:
                problems.append(
                    f"chat {room.chat.id} does not show revision {stored.table.revision}:"
                    f" it has {revisions}, and differs in {set(due) ^ set(shown)}"
                )
    return problems


def moves_to_supergroups(simulation):
    """Nothing stays behind in the old chat, and the new one is not greeted as a stranger."""
    problems = []
    with schema.inspect(simulation.database) as sql:
        for room in simulation.rooms.values():
            if room.first_id == room.chat.id:
                continue
            for kind in ("tables", "tournaments", "followers", "restraints"):
                query = f"SELECT 1 FROM {kind} WHERE chat_id = ?"
                if kind == "tournaments":
                    query += " AND state != 'over'"
                if sql.execute(query, (room.first_id,)).fetchone():
                    problems.append(f"chat {room.first_id} moved, and left its {kind} behind")
            if any(has_any(message.text, "greeting") for message in room.chat.messages.values()):
                problems.append(f"chat {room.first_id} moved, and was greeted again")
    return problems
