"""With the wallet's table and a tournament's in one chat, words reach only the one meant."""

import pytest

from tests.support.keyboards import button, has_button, is_table
from tests.support.quizzes import answer, attempts, latest_attempt, move_for
from tests.support.telegram import BAD_GATEWAY, HANGING, LANDED_THEN_DROPPED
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


def lowest(person):
    return [message for message in person.from_bot if is_table(message)][-1]


@pytest.mark.parametrize("word", ["повторить", "раздать", "500", "/bet 500", "/leave"])
async def test_a_word_after_a_press_above_only_brings_that_table_down(stage, host, player, word):
    await player.win("500")
    await player.press("button-edit")
    await player.press("+500")
    wallets = player.table
    (entrant,) = await enter(await start(host), [host])
    await player.press("button-bonus", wallets)
    before = player.wallet

    await player.send(word)
    assert player.wallet == before
    assert escrow(stage) == 0
    assert lowest(player).id > entrant.table.id
    assert says(lowest(player), "brought-down")

    await player.press("button-to-tournament", lowest(player))
    assert lowest(player) is entrant.table
    await entrant.deal(WIN)
    assert escrow(stage) == 100
    assert player.wallet == before


async def test_a_link_on_the_upper_table_counts_as_touching_it(stage, entrant, player):
    upper = entrant.table
    await player.send("/play")
    await player.send("/bet 500")
    await player.press("button-standings", upper)
    await player.send("раздать")
    assert player.wallet == 1000
    assert lowest(player) is entrant.table
    assert has_button(entrant.table, "button-to-wallet")

    await entrant.deal(WIN)
    assert escrow(stage) == 100
    assert player.wallet == 1000


async def test_a_second_word_waits_until_the_table_has_come_down(stage, host, player):
    await player.send("/bet 500")
    wallets = player.table
    await enter(await start(host), [host])
    await player.press("button-menu", wallets)
    player.type("раздать")
    player.type("раздать")
    await stage.wait(2)
    assert player.wallet == 1000


async def test_which_is_lowest_is_known_after_a_restart(stage, host, player):
    await player.send("/bet 500")
    wallets = player.table
    await enter(await start(host), [host])
    await player.press("button-menu", wallets)
    await stage.restart()
    await player.send("раздать")
    assert player.wallet == 1000


async def test_a_bet_after_the_last_round_is_told_that_the_tournament_is_played(stage, host):
    (entrant,) = await enter(await start(host, rounds=10), [host])
    await entrant.play(WIN, rounds=10)
    answer = await entrant.send("100")
    assert says(answer, "refusal-tournament-played")
    await entrant.press("button-to-wallet", answer)
    await entrant.send("100")
    assert says(lowest(entrant), "your-bet", bets=100)


async def test_words_still_reach_the_tournament_after_forgetting(stage, entrant):
    await entrant.press("button-forget-confirm", await entrant.send("/forget"))
    await entrant.deal(WIN)
    assert escrow(stage) == 100
    assert entrant.wallet == 1000


async def test_words_follow_a_press_at_the_wallets_hand(stage, host, player):
    await player.deal("2S 9H 3D 4C 5C")
    wallets = player.table
    (entrant,) = await enter(await start(host), [host])
    await entrant.deal(WIN)
    await player.press("action-hit", wallets)
    await player.send("ещё")
    assert len(stage.stored.tables()[0].record.moves) == 1
    await player.send("ещё")
    own, tournaments = stage.stored.tables()
    assert [move.action for move in own.record.moves] == ["hit", "hit"]
    assert tournaments.record.moves == ()


async def test_words_for_a_table_that_is_gone_stake_nothing(stage, host, entrant):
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


@pytest.mark.parametrize("quiz", ["/train", "/puzzle"])
async def test_a_word_answers_the_quiz_and_leaves_the_real_hand_alone(stage, player, quiz):
    await player.deal("KS 9H 6D KC", "500")
    await player.send(quiz)
    for word in ("без страховки", "хватит", "100", "/leave"):
        await player.send(word)
    assert stage.stored.moves() == []
    assert player.wallet == 500
    assert latest_attempt(player).marks


async def test_a_word_after_a_press_on_the_quiz_above_brings_the_quiz_down(stage, player):
    quiz = await player.send("/puzzle")
    await player.send("/play")
    await player.deal("KS 9H 6D KC", "500")
    await player.press("button-learn", quiz)
    lowered = await player.send("ещё")
    assert says(lowered, "brought-down-quiz")
    assert stage.stored.moves() == []
    assert not latest_attempt(player).marks

    await player.press("button-to-wallet", lowered)
    await player.send("ещё")
    assert stage.stored.moves() == ["hit"]


async def test_a_word_after_a_press_on_the_table_above_a_quiz_plays_nothing(stage, player):
    await player.deal("2S 9H 3D 2C 2H", "500")
    await player.send("/puzzle")
    await player.press("action-hit")
    await player.send("ещё")
    assert stage.stored.moves() == ["hit"]
    assert has_button(player.table, "button-to-quiz")


async def test_a_word_under_one_quiz_does_not_answer_another_above_it(stage, player):
    puzzle = await player.send("/puzzle")
    move = move_for(player, "1")
    await player.send("/train")
    await player.press(f"action-{move}", puzzle)
    assert says(await player.send("хватит"), "brought-down-quiz")
    assert sorted(attempt.marks for attempt in attempts(stage)) == ["", "1"]


@pytest.mark.parametrize("pressed", ["button-standings", "button-repeat"])
async def test_a_press_on_an_ended_tournaments_table_keeps_words_from_the_wallet(
    stage, host, player, pressed
):
    await player.win("500")
    (entrant,) = await enter(await start(host), [host])
    await entrant.play(WIN)
    upper = entrant.table
    data = button(upper, pressed)
    await player.send("/play")
    await end(host)
    await stage.wait(10)
    await player.press_data(data, upper)
    for _ in range(2):
        assert says(await player.send("повторить"), "refusal-table-closed")
    assert player.wallet == 1500


async def test_a_link_on_an_older_quiz_counts_as_touching_it(stage, player):
    puzzle = await answer(player, await player.send("/puzzle"), "1")
    await player.send("/train")
    await player.send("/play")
    await player.deal("KS 9H 6D KC", "500")
    await player.press("button-why", puzzle)
    await player.send("ещё")
    assert stage.stored.moves() == []


async def test_a_table_that_landed_with_no_reply_keeps_words_from_the_one_above(
    stage, host, player
):
    link = await start(host)
    wallets = await player.send("/bet 500")
    stage.telegram.fail("sendMessage", LANDED_THEN_DROPPED, chat=player.chat)
    stage.telegram.fail("sendMessage", BAD_GATEWAY, times=10, chat=player.chat)
    await player.send(link)
    assert lowest(player) is not wallets
    await player.press("+10", wallets)
    await player.send("раздать")
    assert stage.stored.transfers(kind="stake") == []


async def test_a_word_waits_for_its_own_table_and_not_for_any_message(stage, host, player):
    link = await start(host)
    stage.telegram.fail("sendMessage", HANGING, chat=player.chat)
    player.type("/play")
    await player.send(link)
    await player.send("/bet 100")
    assert [table.owners for table in stage.stored.tables()] == [(), ()]
