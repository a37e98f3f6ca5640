"""The share of a table's lines that wrap on a phone, over every drawing of it in real play."""

import random
import re
import unicodedata
from collections import Counter

from bot.demo.world import Message
from bot.views.catalog import LANGUAGES
from tests.bench.run import report
from tests.bench.staged import best_first, staged
from tests.support.keyboards import is_table

PHONE_COLUMNS = 36
_GAMES = ("classic", "spanish")
_NAMES = ("Анна", "Дмитрий", "Екатерина", "Олег", "Александр")
_BETS = (10, 50, 100, 100, 200)
_SHARE_OF_MISTAKES = 0.15
_EXAMPLES = 12
_SHORT_HASH = r"\w+…\w+"
# Symbols that phones draw as letters, though most of their neighbours are emoji.
_NARROW_SYMBOLS = "▸✓№°"


def columns(line):
    """An emoji or a suit takes two."""
    return sum(map(_columns_of, line))


def _columns_of(character):
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):
        return 0
    symbol = category == "So" and character not in _NARROW_SYMBOLS
    return 2 if symbol or unicodedata.east_asian_width(character) in "WF" else 1


async def _play_a_round(stage, people, chance):
    pause = stage.group_pause if len(people) > 1 else 1.5
    for person in people:
        person.type(f"/bet {chance.choice(_BETS)}")
    await stage.wait(pause)
    if people[0].offered("button-deal"):
        for person in people:
            person.tap("button-deal")
        await stage.wait(pause)
    while (table := stage.stored.table()).record:
        for person in people:
            if table.waiting_box(person.user.id) is None:
                continue
            moves = best_first(table, person.user.id)
            mistaken = chance.random() < _SHARE_OF_MISTAKES
            person.tap(f"action-{moves[1 if mistaken else 0]}")
        await stage.wait(pause)


async def _lines_drawn(run, language, seats, rounds):
    """Blank lines are left out."""
    lines = []

    def see(change):
        if isinstance(change, Message) and change.id in change.chat.messages and is_table(change):
            lines.extend(filter(None, change.text.splitlines()))

    chance = random.Random(1)
    async with staged(run, default_language=language, start_chips=5000) as stage:
        stage.world.watchers.append(see)
        people = [stage.person(n, name, language) for n, name in enumerate(_NAMES[:seats], 1)]
        if seats > 1:
            group = stage.world.chat(-100, "supergroup")
            group.admins.add(1)
            people = [person.in_chat(group) for person in people]
        for game in _GAMES:
            await people[0].send(f"/play {game}")
            for _ in range(rounds):
                await _play_a_round(stage, people, chance)
    return lines


def _print_examples(wrapped):
    """Lines that differ only in their cards, names and numbers are of one kind."""

    def kind_of(line):
        words = re.sub("|".join([*_NAMES, _SHORT_HASH]), "", line)
        return " ".join(re.findall(r"[^\W\d]{3,}", words))

    examples = {kind_of(line): line for line in sorted(wrapped, key=columns)}
    for kind, count in Counter(map(kind_of, wrapped)).most_common(_EXAMPLES):
        print(f"    {count:>4} times, up to {columns(examples[kind])} columns: {examples[kind]}")


async def wrapping(run):
    cases = {"in private": (1, run.scaled(20)), "in a group of five": (5, run.scaled(8))}
    for language in run.chosen(LANGUAGES):
        for place, (seats, rounds) in cases.items():
            lines = await _lines_drawn(run, language, seats, rounds)
            wrapped = [line for line in lines if columns(line) > PHONE_COLUMNS]
            label = f"wrapped lines of {len(lines):,}, {place}: {language}"
            report(label, [100 * len(wrapped) / len(lines)], "%", 1)
            if run.verbose:
                _print_examples(wrapped)
