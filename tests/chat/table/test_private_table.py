"""A round in a private chat, from the bet to the result."""

import pytest

from tests.support.stage import buttons, is_table, plain


async def test_a_round_by_buttons_alone_in_one_message(stage, player):
    welcome = await player.send("/start")
    await player.press("Классика", welcome)
    table = player.table
    assert "Раздать" not in player.labels

    for word in ("+50", "+10", "×2", "бокс", "Сброс", "+100"):
        await player.press(word)
    assert "Ставка: 100" in player.sees
    stage.stack("7H 6C 6H 7D KS 3D")
    await player.press("Раздать")
    assert "▸ 7♥ 6♥ — 13" in player.sees
    assert player.labels == ["Ещё", "Хватит", "Удвоить", "Сдаться", "💡 Подсказка"]

    assert await player.press("Ещё") == "7♦ — у вас 20."
    await player.press("Хватит")
    assert "Дилер: 6♣ К♠ 3♦ — 19" in player.sees
    assert "Выигрыш по очкам: +100\nБаланс: 1 100 фишек" in player.sees
    assert player.table is table
    assert len(player.from_bot) == 2


async def test_spanish_round_survives_a_restart(stage, player):
    await player.send("/play spanish")
    await player.deal("7H KS 6H 9D 8H")
    before = (player.sees, buttons(player.table))
    assert "Дилер: К♠ ▪" in player.sees

    await stage.restart()
    assert (player.sees, buttons(player.table)) == before
    await player.press("Ещё")
    assert "6-7-8 одной масти, 2:1: +200" in player.sees
    assert "Достижение: Бонус за 6-7-8 одной масти" in player.sees
    assert player.wallet == 1200


@pytest.mark.parametrize("game", ["classic", "spanish", "vegas", "spanish-casino"])
async def test_shuffled_rounds_across_restarts(stage, player, game):
    await player.send(f"/play {game}")
    await player.send("/bet 10 10")
    await player.press("Раздать")
    for step in range(24):
        if step % 8 == 0:
            await stage.restart()
        wishes = ("Разделить", "Страховка", "Удвоить", "Ещё", "Хватит", "Повторить")
        await player.press(next(w for w in wishes if any(w in label for label in player.labels)))
    ((rounds, net),) = stage.sql("SELECT count(*), sum(net) FROM results")
    ((worth,),) = stage.sql("SELECT balance + escrow FROM players")
    assert rounds >= 1
    assert worth == 2000 + net


async def test_repeat_deals_and_half_chips_are_kept(stage, player):
    await player.deal("AS 9H KD", bet="25")
    assert "Блэкджек, 3:2: +37,5" in player.sees
    assert "Баланс: 1 037,5 фишки" in player.sees
    stage.stack("AS 9H 6D")
    await player.press("Повторить 25")
    assert "▸ Т♠ 6♦ — 7/17" in player.sees


async def test_split_hands_and_boxes_come_in_order(player):
    await player.deal("8S 9D 7H 8D 9C 3C KD 9S QC", bet="100 50")
    await player.press("Разделить")
    assert "Бокс 1\n┌ ▸ 8♠ 3♣ — 11 · ставка 100\n└ 8♦ — 8 · ставка 100\nБокс 2" in player.sees
    assert "Далее: 8♦ 9♠ — 17" in await player.press("Удвоить")
    await player.press("Хватит")
    assert "▸ 9♦ 9♣ — 18 · ставка 50" in player.sees
    await player.press("Хватит")
    assert "Итог: +250" in player.sees


async def test_the_game_is_picked_on_the_table_and_remembered(stage, player):
    await player.send("/play")
    await player.press("Испанский")
    await stage.restart()
    await player.send("/play")
    assert player.sees.startswith("🃏 Испанский блэкджек")


async def test_a_game_picked_in_mid_round_waits_for_the_next(player):
    await player.deal("KS 9H QD 9C")
    assert "со следующей раздачи" in await player.ask("/play испанский")
    assert "Классический" in player.sees
    await player.press("Хватит")
    assert "Следующая раздача: Испанский блэкджек" in player.sees


async def test_play_brings_the_table_down_as_it_stands(player):
    await player.deal("KS 9H 2D")
    old, text = player.table, player.sees
    new = await player.send("/play")
    assert (plain(new.text), is_table(new), is_table(old)) == (text, True, False)


async def test_an_abandoned_round_stands_after_a_day(stage, player):
    await player.deal("KS AH QD 8C")
    await stage.jump_to(stage.clock.time + 86_000)
    assert "Страховка" in player.labels
    await stage.jump_to(stage.clock.time + 400)
    await stage.wait(32)
    assert "Выигрыш по очкам: +100" in player.sees


async def test_leaving_stands_the_hand(player):
    assert "не за столом" in await player.ask("/leave")
    await player.deal("KS 9H 2D QC")
    await player.send("/leave")
    assert player.wallet == 900


@pytest.mark.parametrize(
    ("cards", "played"),
    [
        ("2S 9H 3D 4C 2H 9D 9C", "2♠ 3♦ 4♣ 2♥ 9♦ — 20"),
        ("AS 9H 2D 9C", "Т♠ 2♦ — 13"),
        ("5S AH 6D 9D 7C", "5♠ 6♦ 9♦ — 20"),
    ],
)
async def test_an_absent_player_draws_to_eleven_and_the_hand_is_marked(player, cards, played):
    await player.deal(cards)
    await player.send("/leave")
    assert f"⏱ · 100\n{played}\n" in player.sees


async def test_leaving_from_the_menu_asks_first_and_then_shows_the_result(player):
    await player.deal("2S 9H 3D 4C KD 9C")
    menu = await player.send("/menu")
    await player.press("Выйти", menu)
    assert ("доиграна за вас" in menu.text, "Хватит" in player.labels) == (True, True)
    await player.press("Да, выйти", menu)
    assert player.from_bot[-1] is player.table
    assert "Выигрыш по очкам: +100" in player.sees
