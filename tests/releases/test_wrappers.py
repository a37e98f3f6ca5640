"""Each wrapper, called as a program written against the release would call it.

To add one, write a test under `@wrapper("old.module:name")`. It gets that object as `old`.
"""

import asyncio
import inspect
import itertools
from contextlib import AsyncExitStack
from dataclasses import replace
from pkgutil import resolve_name
from types import SimpleNamespace

import pytest

from bot.app import connect
from bot.casino.service import Casino
from bot.casino.session import Origin
from bot.engine.shoe import commitment
from bot.released import wrappers
from bot.views.catalog import catalog
from handlers.delivery.outbox import Outbox
from handlers.limits import FloodGuard
from handlers.metrics import Metrics
from handlers.pictures import Studio
from handlers.tasks import Tasks
from storage import announcements
from storage.database import open_database
from storage.tables import Place
from tests.support.stage import deal
from tests.support.texts import says
from tests.support.tournaments import WIN, enter, start

TESTED = []
UPDATE_IDS = itertools.count(1)
NEWS = "Турнир в субботу"


def wrapper(path):
    TESTED.append(path)
    return pytest.mark.parametrize("old", [path], indirect=True)


@pytest.fixture
def old(request):
    return resolve_name(request.param)


@pytest.fixture
async def take_over(stage):
    """Stops the bot, and gives the parts from which an outside program would build its own."""
    stack, tasks = AsyncExitStack(), Tasks()

    async def parts():
        await stage.stop()
        database = await stack.enter_async_context(open_database(stage.path))
        casino = Casino(database, stage.settings.policy, stage.clock)
        telegram = connect(stage.settings, stage.clock, Metrics())
        await telegram.bot.initialize()
        outbox = Outbox(telegram, casino)
        casino.watchers.append(outbox.show)
        stack.push_async_callback(telegram.bot.shutdown)
        stack.push_async_callback(outbox.finish, 0)
        stack.push_async_callback(tasks.finish, 0)
        return SimpleNamespace(casino=casino, telegram=telegram, outbox=outbox, tasks=tasks)

    async with stack:
        yield parts


async def finished(stage, call):
    """Lets the clock run while a call sleeps."""
    task = asyncio.ensure_future(call)
    await stage.wait(5)
    return task.result()


async def visit(casino, person, use_case):
    origin = Origin(next(UPDATE_IDS), Place(person.chat.id), person.user.id, person.user.name)
    return (await casino.serve(origin, use_case)).outcome


def announce(session):
    draft = announcements.create(session.sql, 1, NEWS)
    announcements.save(session.sql, replace(draft, state="sending"))


def copies(person):
    return sum(NEWS in message.text for message in person.from_bot)


def test_every_wrapper_has_a_test():
    tested = [resolve_name(path) for path in TESTED]
    assert [
        name
        for name, value in vars(wrappers).items()
        if (inspect.isfunction(value) or inspect.isclass(value))
        and value.__module__ == wrappers.__name__
        and not name.startswith("_")
        and value not in tested
    ] == []


@wrapper("handlers.notifications:until_stored")
async def test_until_stored_runs_a_use_case_once_for_an_update(old, stage, take_over):
    casino = (await take_over()).casino
    assert await old(casino, lambda session: session.now) == stage.clock.time
    assert await old(casino, lambda _: "done", update_id=7) == "done"
    assert await old(casino, lambda _: "done", update_id=7) is None


@wrapper("handlers.announcer:Announcer")
async def test_an_announcer_sends_once_the_bot_is_not_busy(old, stage, player, take_over):
    reader = stage.person(2)
    for person in (player, reader):
        await person.send("/balance")
    bot, busy = await take_over(), True
    await bot.casino.run(announce)
    announcer = old(casino=bot.casino, telegram=bot.telegram, outbox=bot.outbox, busy=lambda: busy)
    sending = asyncio.create_task(announcer.send_pending())
    await stage.wait(2)
    assert copies(reader) == 0

    busy = False
    await finished(stage, sending)
    assert copies(reader) == 1
    assert says(player.from_bot[-1], "announce-sent", delivered=2, tried=2)


@wrapper("handlers.tournament_host:TournamentHost")
async def test_a_tournament_host_closes_and_sends_the_results(old, stage, take_over):
    (host,) = people = stage.group(1)
    (entrant,) = await enter(await start(host, minutes=15), people)
    await entrant.play(WIN)
    bot = await take_over()
    stage.clock.set(stage.clock.time + 16 * 60)
    bot.casino.hearing = SimpleNamespace(heard_until=stage.clock.time, turns_owed=False, expect=id)
    jobs = old(bot.casino, bot.telegram, bot.outbox, Studio())
    for job in (jobs.close_due, jobs.show_changes, jobs.send_letters):
        await finished(stage, job())
    assert says(entrant.letters[0], "tournament-own", place=1)
    assert says(host.from_bot[-1], "tournament-over")


@wrapper("handlers.chores:Chores")
async def test_chores_run_the_announcer_that_they_are_given(old, stage, player, take_over):
    reader = stage.person(2)
    for person in (player, reader):
        await person.send("/balance")
    bot = await take_over()
    await bot.casino.run(announce)
    announcer = resolve_name("handlers.announcer:Announcer")(
        bot.casino, bot.telegram, bot.outbox, lambda: False
    )
    old(bot.casino, bot.outbox, FloodGuard(), announcer=announcer, host=None).start(bot.tasks)
    await stage.wait(3)
    assert copies(reader) == 1


@wrapper("handlers.drawing:draw")
async def test_draw_gives_the_picture_as_a_photo(old):
    lines = [("1. Аня", [2000, 2200])]
    photo = await old(lambda pictures: pictures.stacks_picture(catalog("ru"), lines))
    assert photo.kind == "photo"
    assert photo.content.startswith(b"\x89PNG")


@wrapper("bot.casino.dealer:change_unseen")
async def test_change_unseen_stores_a_change_and_draws_nothing(old, stage, player, take_over):
    await player.deal(WIN)
    seen, casino = player.sees, (await take_over()).casino
    close = resolve_name("bot.engine.lifecycle:close")
    await visit(casino, player, lambda at: old(at, at.stored_table(), close))
    await stage.wait(3)
    assert player.wallet == 1100
    assert player.sees == seen
    assert await casino.report(resolve_name("bot.casino.upkeep:lagging")) == []


@wrapper("bot.casino.dealer:ask_for_new_message")
async def test_ask_for_new_message_brings_the_table_down(old, stage, player, take_over):
    first = await player.send("/play")

    def bring_down(at):
        stored = at.stored_table()
        asked = old(at, stored, stored.table.number, stored.table.revision + 1)
        resolve_name("bot.casino.dealer:change_table")(at, stored, lambda t, m: t.reopened(m.now))
        return asked

    assert await visit((await take_over()).casino, player, bring_down) is True
    await stage.wait(3)
    assert player.table.id > first.id


@wrapper("bot.casino.play:round_at_stake")
async def test_round_at_stake_gives_the_round_that_waits(old, stage, player, take_over):
    idle = stage.person(2)
    await idle.win()
    await player.win()
    await player.deal(WIN)
    casino = (await take_over()).casino
    assert await visit(casino, player, old) == 2
    assert await visit(casino, idle, old) is None
    assert await visit(casino, stage.person(3), old) is None


@wrapper("bot.casino.upkeep:member_left")
async def test_member_left_plays_out_that_members_hand(old, stage, take_over):
    leaver, stayer = people = stage.group(2)
    await deal(people, "KS KH 9H QD QC 9C")
    casino = (await take_over()).casino
    await casino.run(lambda session: old(session, leaver.chat.id, leaver.user.id))
    table = stage.stored.table()
    assert table.waiting_box(leaver.user.id) is None
    assert table.waiting_box(stayer.user.id) is not None


@wrapper("bot.views.menu:help_screen")
def test_help_screen_lists_the_commands_that_it_is_given(old):
    assert "/rules" in old(catalog("ru")).text
    shown = old(catalog("ru"), names=("play",), mention="@some_bot", footer="The end").text
    assert "/play@some_bot" in shown
    assert "/rules" not in shown
    assert shown.endswith("The end")


@wrapper("bot.views.menu:menu_screen")
def test_menu_screen_leads_to_the_table(old):
    private, group = old(catalog("ru")), old(catalog("ru"), group=True, invites=True)
    assert ":play:" in str(private.keyboard)
    assert ":friends:" in str(group.keyboard)
    assert ":friends:" not in str(private.keyboard)
    assert ":puzzle:" not in str(group.keyboard)


@wrapper("bot.engine.tournament:fine")
def test_fine_is_ten_chips_for_each_unplayed_round_up_to_the_stack(old):
    assert old(stack=2000, played=3, rounds=10) == 140
    assert old(50, 3, 10) == 50


@wrapper("bot.casino.play:commitment_here")
async def test_commitment_here_gives_the_next_rounds_commitment(old, stage, player, take_over):
    await player.send("/play")
    casino = (await take_over()).casino
    assert await visit(casino, player, old) == commitment(stage.stored.table().seed)
    assert await visit(casino, stage.person(2), old) is None


@pytest.mark.parametrize(
    ("name", "listed", "unlisted"),
    [
        ("LISTED_COMMANDS", "play", "ban"),
        ("PRIVATE_COMMANDS", "play", "kick"),
        ("GROUP_COMMANDS", "play", "kick"),
        ("GROUP_ADMIN_COMMANDS", "kick", "ban"),
        ("OPERATOR_COMMANDS", "ban", "play"),
    ],
)
def test_lists_of_commands_are_still_tuples_of_names(name, listed, unlisted):
    commands = resolve_name(f"bot.views.menu:{name}")
    assert isinstance(commands, tuple)
    assert listed in commands
    assert unlisted not in commands
