import pytest

from tests.support.stage import button, buttons, first_number, is_table, plain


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


async def test_insurance_and_even_money(player):
    await player.deal("KS AH 9D QC")
    assert player.labels == ["Страховка", "Без страховки", "💡 Подсказка"]
    await player.press("Страховка")
    await player.press("Хватит")
    assert "Блэкджек у дилера: −100\n🛡 Страховка сыграла: +100" in player.sees

    await player.send("/play spanish")
    await player.deal("AS AH KD QC")
    await player.press("Равные деньги")
    assert player.wallet == 1100


async def test_all_in_asks_first_and_hides_what_cannot_be_paid(stage, player):
    await player.send("/play")
    await player.press("Ва-банк")
    assert "Раздать" not in player.labels
    await player.press("Отмена")
    await player.press("Ва-банк")
    await player.press("Да, ва-банк")
    assert player.labels[4:] == ["Сброс", "Ва-банк", "🎁 Бонус", "☰ Меню", "Раздать"]

    stage.stack("8S AH 8D")
    await player.press("Раздать")
    assert player.labels == ["Ещё", "Хватит", "Сдаться", "💡 Подсказка"]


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


async def test_a_double_tap_draws_one_card(stage, player):
    await player.deal("2S 9H 3D 2C 2H 2D")
    taps = [player.tap("Ещё"), player.tap("Ещё")]
    await stage.settle()
    assert "2♠ 3♦ 2♣ — 7" in player.sees
    # The redraw landed between the taps.
    taps.append(player.tap("Ещё"))
    await stage.wait(0.5)
    assert "2♠ 3♦ 2♣ — 7" in player.sees
    assert all(tap.toast for tap in taps)
    await player.press("Ещё")
    assert "2♠ 3♦ 2♣ 2♥ — 9" in player.sees


async def test_stale_altered_and_foreign_buttons_change_nothing(stage, player):
    await player.send("/bet 100")
    deal = button(player.table, "Раздать")
    await player.deal("2S 9H 3D 2C 2H")
    hit = button(player.table, "Ещё")
    other = stage.person(2)
    await other.deal("2S 9H 3D 2C")
    await stage.wait(10)
    before = (player.sees, buttons(player.table), other.sees)
    for data in (
        deal,
        hit.replace("hit", "double"),
        hit[:-1],
        "",
        "ё" * 30,
        button(other.table, "Ещё"),
    ):
        assert await player.press_data(data)
    assert (player.sees, buttons(player.table), other.sees) == before


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("/BET  100", "100"),
        ("/bet 1к", "1 000"),
        ("/bet 100 50", "100 + 50"),
        ("/bet всё", "1 000"),
        ("/bet\N{NO-BREAK SPACE}100", "100"),
        ("/bet@Demo_Blackjack_Bot 20", "20"),
    ],
)
async def test_bets_as_people_type_them(player, text, shown):
    await player.send(text)
    assert f"Ставка: {shown}\n" in player.sees
    assert player.wallet == 1000


async def test_bad_bets_say_what_is_allowed_and_move_nothing(stage, player):
    await player.send("/bet 30")
    causes = {
        "": "Укажите сумму",
        "0": "больше нуля",
        "-5": "больше нуля",
        "10,5": "целое число",
        "5001": "лимиты",
        "1001": "у вас 1 000 фишек",
        "10 10 10 10 10 10": "всего 5 боксов",
        "9" * 4000: "Слишком длинная",
        "1 000": "/bet 1000",
    }
    for text, cause in causes.items():
        reply = await player.ask(f"/bet {text}")
        assert cause in reply
        assert "от 10 до 5 000" in reply
    assert "Ставка: 30\n" in player.sees
    assert stage.sql("SELECT kind FROM transfers") == [("start",)]


async def test_a_refused_first_bet_opens_no_table_later(stage, player):
    await player.send("/bet 5")
    await stage.restart()
    assert len(player.from_bot) == 1


async def test_names_stay_text(stage):
    player = stage.person(7, "<b>Ё & {x}")
    await player.win()
    assert "<b>Ё & {x} · 100" in player.sees
    for command in ("/top", "/stats", "/history", "/achievements", "/forget"):
        assert "<b>Ё & {x}" in await player.ask(command)


async def test_balance_needs_no_start_and_counts_chips_in_play(player):
    assert first_number(await player.ask("/balance")) == 1000
    await player.deal("KS 9H 2D")
    assert await player.ask("/balance") == "💰 Баланс: 900 фишек\nИ ещё в игре: 100 фишек"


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


@pytest.mark.parametrize("language", ["ru", "en"])
async def test_every_screen_opens_from_the_menu_and_by_its_command(stage, player, language):
    await player.win()
    await player.send(f"/language {language}")
    commands = [entry["command"] for entry in stage.world.commands[None]]
    assert {"play", "bet", "balance", "bonus", "rules", "help"} <= set(commands)
    for command in commands:
        assert await player.send(f"/{command}"), command

    for label in buttons(await player.send("/menu")):
        menu = await player.send("/menu")
        before = (menu.text, player.chat.last_message_id)
        toast = await player.press(label, menu)
        assert toast or (menu.text, player.chat.last_message_id) != before, label


async def test_other_text_gets_directions(player):
    assert "/play" in await player.ask("как дела")
    assert "/play" in await player.ask("/nonsense")
    assert "Такой игры нет" in await player.ask("/play poker")


async def test_a_private_chat_gets_twenty_writes_at_once_and_then_one_a_second(stage, player):
    began = stage.clock.time
    for _ in range(25):
        player.type("/balance")
    await stage.wait(6)
    writes = stage.telegram.writes(player.chat)
    assert [round(call.at - began) for call in writes] == [0] * 20 + [1, 2, 3, 4, 5]
    assert {call.status for call in writes} == {200}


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
