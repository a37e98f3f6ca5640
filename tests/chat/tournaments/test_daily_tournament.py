"""The daily tournament, its prizes, and its table beside the wallet's."""

import io

from bot.offline.verify import verify
from tests.support.keyboards import has_button, is_table
from tests.support.stage import moment
from tests.support.texts import chips, says
from tests.support.tournaments import WIN, Entrant, enter_daily


async def test_words_go_to_the_tournament_and_never_on_to_the_wallet(stage, player):
    await player.win()
    await enter_daily(player)
    stage.stack("KS 9H QD 9C")
    for word in ("100", "раздать", "хватит"):
        await player.send(word)
    assert [entry.played for entry in stage.stored.entries()] == [1]
    assert [entry.stack for entry in stage.stored.entries()] == [1100]
    await stage.jump_to(moment("2027-03-10 23:59:50"))
    await stage.wait(100)
    await player.send("повторить")
    assert any(says(message, "refusal-table-closed") for message in player.from_bot)
    assert len(stage.stored.transfers(kind="stake")) == 1


async def test_the_tournaments_table_is_apart_from_the_wallets(stage, player):
    await player.deal("KS 9H QD 9C", "200")
    ordinary = player.table
    entrant = await enter_daily(player)
    assert says(await entrant.ask("/bet 10 10"), "refusal-too-many-boxes", boxes=1)
    assert says(await entrant.ask("/bet 101"), "bet-usage", max=100)
    await entrant.send("/bet 10")
    await entrant.press("button-deal")
    assert not entrant.offered("button-hint")
    await entrant.send("/leave")
    assert verify(io.BytesIO((await entrant.send("/verify")).file.content))
    assert has_button(await entrant.send("/history"), "🏆")
    assert player.wallet == 800
    assert is_table(ordinary)

    back = await player.send("/play")
    await player.press("action-stand", back)
    assert player.wallet == 1200
    await enter_daily(player)
    assert player.from_bot[-1] is entrant.table
    assert [entry.played for entry in stage.stored.entries()] == [1]


async def test_the_daily_tournament_pays_once_and_splits_ties(stage):
    people = [stage.person(number) for number in range(1, 5)]
    for person, bet in zip(people, (30, 30, 20, 10), strict=True):
        entrant = await enter_daily(person)
        stage.sql("UPDATE tournaments SET game = 'classic', rounds = 1")
        await entrant.play(WIN, bet)
    await stage.jump_to(moment("2027-03-10 23:59:50"))
    await stage.wait(40)
    await stage.restart()
    await stage.wait(5)
    assert [person.wallet for person in people] == [1600, 1600, 1100, 1100]
    assert says(Entrant(people[0]).letters[0], "tournament-prize", prize=chips(600))
    assert [each.trophies for each in stage.stored.players()] == [0, 0, 0, 0]

    stage.sql("UPDATE entries SET prize = 0, stack = stack + 2 WHERE player_id = 3")
    assert len(stage.problems()) == 2
    stage.sql("UPDATE entries SET prize = 200, stack = stack - 2 WHERE player_id = 3")


async def test_the_daily_tournament_has_ten_rounds_of_classic_and_spanish_in_turn(stage, player):
    for day in range(10, 14):
        await stage.jump_to(moment(f"2027-03-{day} 10:00"))
        await player.send("/tournament")
    held = [(each.game, each.rounds) for each in stage.stored.tournaments()]
    assert held[:2] == held[2:]
    assert set(held) == {("classic", 10), ("spanish", 10)}


async def test_the_daily_tournament_leads_on_once_it_is_played(stage, player):
    entrant = await enter_daily(player)
    assert not has_button(await player.send("/tournament"), "button-next")
    stage.sql("UPDATE tournaments SET rounds = 1")
    await entrant.play(WIN)
    assert has_button(entrant.table, "button-next")
    listing = await player.send("/tournament")
    assert has_button(listing, "button-next")
    await player.press("button-standings", listing)
    assert has_button(listing, "button-next")
    assert says(listing, "stats-accuracy", percent="100%")
