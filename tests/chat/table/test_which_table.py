"""With the wallet's table and a tournament's in one chat, words reach only the one meant."""

import pytest

from bot.views.parsing.button_data import menu_data
from tests.support.texts import says
from tests.support.tournaments import WIN, end, enter, start


@pytest.fixture
async def host(stage):
    return stage.group(1)[0]


@pytest.fixture
async def entrant(host):
    return (await enter(await start(host), [host]))[0]


def escrow(stage):
    (entry,) = stage.stored.entries()
    return entry.escrow


async def test_words_follow_a_press_at_the_tournaments_table(stage, entrant):
    await entrant.send("/play")
    await entrant.press("+10")
    stage.stack(WIN)
    await entrant.send("100")
    await entrant.send("раздать")
    assert entrant.wallet == 1000
    assert escrow(stage) == 100


async def test_words_follow_a_press_at_the_wallets_hand(stage, host, player):
    await player.deal("2S 9H 3D 4C 5C")
    wallets = player.table
    (entrant,) = await enter(await start(host), [host])
    await entrant.deal(WIN)
    await player.press("action-hit", wallets)
    await player.send("ещё")
    own, tournaments = stage.stored.tables()
    assert [move.action for move in own.record.moves] == ["hit", "hit"]
    assert tournaments.record.moves == ()


@pytest.mark.parametrize("forgotten", [False, True])
async def test_words_for_a_table_that_is_gone_stake_nothing(stage, host, entrant, forgotten):
    if forgotten:
        await entrant.press("button-forget-confirm", await entrant.send("/forget"))
    else:
        await end(host)
    for words in ("500", "раздать", "/bet 500", "раздать"):
        assert says(await entrant.send(words), "refusal-table-closed")
    assert entrant.wallet == 1000

    stage.stack(WIN)
    for words in ("/play", "500", "раздать"):
        await entrant.send(words)
    assert entrant.wallet == 500


async def test_leaving_gives_up_the_hand_that_was_asked_about(stage, host, player):
    await player.deal(WIN)
    question = await player.send("выйти")
    (entrant,) = await enter(await start(host), [host])
    await entrant.deal(WIN, "10")
    await player.press("button-leave-confirm", question)
    assert player.wallet == 1100
    assert escrow(stage) == 10


async def test_an_earlier_versions_leave_button_asks_again_if_two_hands_fit(stage, host, player):
    await player.deal(WIN)
    question = await player.send("выйти")
    (entrant,) = await enter(await start(host), [host])
    await entrant.deal(WIN, "10")
    await player.press_data(menu_data("leave", player.user.id, 1), question)
    assert player.wallet == 900
    assert escrow(stage) == 10

    await entrant.press("action-stand")
    await player.press_data(menu_data("leave", player.user.id, 1), question)
    assert player.wallet == 1100


async def test_each_inline_table_keeps_its_language(stage):
    await stage.restart(default_language="auto")
    chat = stage.world.chat(77)
    chat.has_bot = False
    sent = []
    for person in (stage.person(1), stage.person(2, language="en")):
        search = stage.world.search(person.user, "")
        await stage.wait(1)
        sent.append(stage.world.send_result(person.user, chat, search.results[0]))
        await person.press_data(sent[-1].keyboard[0][0]["callback_data"], sent[-1])
    await stage.person(1).press("+10", sent[0])
    await stage.wait(10)
    assert says(sent[0], "group-bet-prompt")
    assert says(sent[1], "group-bet-prompt", language="en")
