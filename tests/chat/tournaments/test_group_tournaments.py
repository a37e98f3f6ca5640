"""A group's tournament: equal stacks, each entrant in private, and standings for the group."""

from tests.support.keyboards import button, buttons, has_button, is_table
from tests.support.screens import change_setting, forget, leaders
from tests.support.texts import says, text, texts
from tests.support.tournaments import LOSS, WIN, end, enter, standings, start

BOT = "@demo_blackjack_bot"


async def test_a_group_tournament_from_set_up_to_podium(stage):
    host, *_ = people = stage.group(6)
    link = await start(people[1], rounds=10, minutes=15)
    winner, tied, also_tied, broke, watcher = await enter(link, people[:5])
    assert says(winner.sees, "contest-title", number=1, rounds=10)
    await winner.play(WIN, rounds=10)
    assert not is_table(winner.table)
    assert says(winner.sees, "contest-done")
    await tied.play(WIN)
    assert says(tied.sees, "contest-behind", place=2, gap=900)
    repeat = button(tied.table, f"{text('button-repeat')} 100")
    await broke.play(LOSS, rounds=6)
    await broke.deal("8S 6H 8D 3C 2S 3D 2H KC 4D")
    for move in ("split", "double", "double"):
        await broke.press(f"action-{move}")
    assert says(broke.sees, "contest-out")
    await also_tied.deal(WIN)
    await stage.wait(12)
    assert leaders(standings(host))[:2] == [
        (1, "ИгрокБ", "2 000", "100%"),
        (2, "ИгрокВ", "1 100", "100%", "1/10"),
    ]

    await stage.jump_to(stage.clock.time + 800)
    await stage.wait(100)
    podium = host.from_bot[-1]
    assert leaders(podium)[1:] == [
        (2, "ИгрокВ", "1 100", "100%", "1/10"),
        (2, "ИгрокГ", "1 100", "1/10"),
        (4, "ИгрокД", "0", "100%", "7/10"),
    ]
    assert podium.file.kind == "photo"
    assert list(buttons(podium)) == texts("button-another")
    await stage.restart()
    await stage.wait(5)
    assert [len(each.letters) for each in (winner, tied, also_tied, broke, watcher)] == [1] * 5
    assert says(tied.letters[0], "tournament-own", place=2)
    assert says(watcher.letters[0], "tournament-unranked")
    assert {transfer.kind for transfer in stage.stored.transfers()} == {"start"}
    assert {(score.net, score.staked) for score in stage.stored.rows("scores")} == {(0, 0)}
    assert stage.stored.rows("stats") == []
    assert says(await winner.ask("/stats"), "stats-tournaments", played=1, finished=1, trophies=0)
    assert says(await people[5].private.ask(link), "tournament-ended")
    assert says(await tied.press_data(repeat), "refusal-stale")


async def test_a_late_entrant_gets_the_whole_stack_and_unplayed_rounds_cost_nothing(stage):
    host, _ = people = stage.group(2)
    link = await start(host, rounds=10, minutes=15)
    (early,) = await enter(link, people[:1])
    await early.play(WIN, bet=30, rounds=2)
    await stage.wait(14 * 60 - 30)
    (late,) = await enter(link, people[1:])
    assert says(late.sees, "contest-title", number=1, rounds=10)
    await late.play(WIN)
    await stage.wait(120)
    assert [entry.played for entry in stage.stored.entries()] == [2, 1]
    assert [entry.stack for entry in stage.stored.entries()] == [1060, 1100]
    assert says(late.letters[0], "tournament-own", place=1)


async def test_a_close_that_falls_in_an_outage_waits_for_the_backlog_and_a_turn(stage):
    (host,) = people = stage.group(1)
    (entrant,) = await enter(await start(host, minutes=15), people)
    await entrant.deal("KS 9H 2D 9C 9D")
    await stage.wait(860)
    stage.telegram.go_down()
    await stage.wait(1)
    entrant.tap("action-hit")
    await stage.wait(100)
    stage.telegram.down = False
    await stage.wait(25)
    assert [tournament.state for tournament in stage.stored.tournaments()] == ["open"]
    assert [entry.stack for entry in stage.stored.entries()] == [1100]
    await stage.wait(20)
    assert says(entrant.letters[0], "tournament-own", place=1, result="1 100")


async def test_one_at_a_time_and_only_its_starter_or_an_admin_ends_it(stage):
    admin, starter, other = stage.group()
    spare_setup = await other.send("/tournament")
    link = await start(starter)
    assert says(await other.press("button-begin", spare_setup), "tournament-running")
    assert says(await other.press("button-end", standings(other)), "tournament-not-yours")
    await stage.wait(20)
    first = standings(other)
    await other.send("/tournament")
    assert standings(other) is not first
    assert (await other.send("/tournament")).reply_to is standings(other)
    assert says(await other.private.ask(f"{link}0"), "tournament-unknown")
    assert says(await end(admin), "tournament-over")

    await change_setting(admin, "setting-tournaments_locked")
    await starter.press(
        "button-another", next(m for m in starter.from_bot if has_button(m, "button-another"))
    )
    assert says(await starter.press("button-begin", starter.from_bot[-1]), "tournament-admins-only")
    await admin.press("button-begin", starter.from_bot[-1])
    assert [tournament.state for tournament in stage.stored.tournaments()] == ["over", "open"]
    assert [tournament.rounds for tournament in stage.stored.tournaments()] == [20, 20]


async def test_a_barred_player_cannot_enter_and_a_follower_is_invited(stage):
    admin, troll, follower = stage.group()
    await admin.send(f"/kick{BOT}", reply_to=troll.type("спам"))
    await follower.press("button-follow", await follower.send("/tournament"))
    link = await start(admin)
    assert says(await troll.private.ask(link), "tournament-barred")
    (invitation,) = follower.private.from_bot
    await follower.private.press("button-enter", invitation)
    assert [entry.player_id for entry in stage.stored.entries()] == [follower.user.id]
    await follower.private.press("button-unfollow", invitation)
    assert stage.stored.rows("followers") == []


async def test_forget_takes_the_name_off_the_standings_and_gives_no_second_entry(stage):
    (host,) = people = stage.group(1)
    link = await start(host)
    (entrant,) = await enter(link, people)
    await entrant.deal(LOSS)
    await entrant.press("action-stand")
    await forget(entrant)
    await stage.wait(15)
    assert leaders(standings(host)) == [(1, text("nameless"), "900", "100%", "1/20")]
    await entrant.send(link)
    assert says(entrant.sees, "contest-title", number=2, rounds=20)
    assert says(entrant.sees, "contest-stack", stack=900)


async def test_a_tournament_moves_with_its_group_and_ends_where_media_are_forbidden(stage):
    (host,) = people = stage.group(1, kind="group")
    (entrant,) = await enter(await start(host), people)
    host = host.in_chat(stage.telegram.upgrade(host.chat, -100500))
    host.chat.media_allowed = False
    await entrant.play(WIN)
    podium = await end(host)
    assert leaders(podium) == [(1, "ИгрокБ", "1 100", "100%", "1/20")]
    assert podium.file is None
    assert stage.stored.player(host).trophies == 0


async def test_an_unknown_game_starts_no_group_tournament(stage):
    assert says(await stage.group(1)[0].ask("/tournament покер"), "no-such-game")
