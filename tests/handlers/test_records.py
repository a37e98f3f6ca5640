import io
import json
import re

import pytest

from bot.offline.verify import verify
from tests.support.stage import buttons, deal, moment, plain

PNG = b"\x89PNG"


def fingerprint(text):
    return re.search(r"[0-9a-f]{64}", text)[0]


async def test_rankings_by_net_winnings_here_and_everywhere(stage):
    first, second = people = stage.group(2)
    await deal(people, "AS KD 9H KS 2D 9C")
    await second.press("Хватит")
    await second.private.win("500")
    await first.private.send("/bonus")

    top = await first.send("/top")
    assert "🥇 ИгрокБ · +150\n🥈 ИгрокВ · −100" in top.text
    await first.press("Все игроки", top)
    assert "🥇 ИгрокВ · +400\n🥈 ИгрокБ · +150" in top.text
    await second.press("Скрыть меня", top)
    assert "ИгрокВ" not in await first.private.ask("/top")
    assert "ваше место: 1 · +400" in await second.private.ask("/top")
    assert "ИгрокВ" in await first.ask("/top")


async def test_your_own_place_shows_below_the_leaders(stage):
    for number in range(1, 13):
        await stage.person(number).win(str(200 - number))
    text = await stage.person(12).ask("/top")
    assert ("10. " in text, "11. " in text, "ваше место: 12 · +188" in text) == (True, False, True)
    assert "сыграйте раздачу" in await stage.person(99).ask("/top")


async def test_the_week_turns_on_monday_in_the_zone_after_a_clock_change(stage, player):
    await stage.restart(timezone="Europe/Berlin")
    await stage.jump_to(moment("2027-03-28 23:59", "Europe/Berlin"))
    await player.win("100")
    assert "+100" in await player.ask("/top")
    await stage.jump_to(moment("2027-03-29 00:01", "Europe/Berlin"))
    await player.win("30")
    top = await player.send("/top")
    assert "+30" in top.text
    await player.press("За всё время", top)
    assert "+130" in top.text
    for day in (5, 12):
        await stage.jump_to(moment(f"2027-04-{day:02} 10:00"))
        await player.win("10")
    await stage.wait(10)
    assert stage.sql("SELECT net / 2 FROM scores ORDER BY week") == [(150,), (30,), (10,), (10,)]


@pytest.mark.parametrize("in_group", [False, True])
async def test_stats_history_and_achievements(stage, player, in_group):
    await player.win("100")
    await player.deal("AS 9H KD")
    await player.deal("KS 9H 9D KC")
    await player.press("Хватит")
    await player.win("10")
    for _ in range(3):
        await player.lose("10")
    await player.send("/play spanish")
    await player.deal("6S 9H 7D 9C 8S")
    await player.press("Ещё")
    if in_group:
        (player,) = stage.group(1)

    stats = await player.send("/stats")
    assert (
        "Классический блэкджек\nРаздач: 7 · итог: +230\nПобед: 3 · ничьих: 1 · поражений: 3\n"
        "Блэкджеков: 1 · бонусов: 0\nЛучший выигрыш: +150\nЛучшая серия побед: 3"
    ) in stats.text
    assert "Блэкджеков: 0 · бонусов: 1" in stats.text
    await player.press("График", stats)
    assert player.from_bot[-1].file.content.startswith(PNG)
    assert "2 из 14" in await player.ask("/achievements")

    history = await player.send("/history")
    assert next(iter(buttons(history))).endswith("Испанский · +150")
    await player.press("Раньше", history)
    assert "Раньше ›" not in buttons(history)
    opened = next(data for label, data in buttons(history).items() if "+100" in label)
    await player.press_data(opened, history)
    assert "К♠ Д♦ — 20\n✅ Выигрыш по очкам: +100\n\nХоды\n✓ К♠ Д♦ — 20 → Хватит" in plain(
        history.text
    )
    stranger = stage.person(5).in_chat(player.chat)
    toast = await stranger.press_data(opened, history)
    assert "История · ИгрокЕ" in stranger.from_bot[-1].text if in_group else "нет такой" in toast
    assert "Ходы" in history.text


@pytest.mark.parametrize(
    ("game", "cards", "moves", "achievement"),
    [
        ("classic", "AS 9H KD", [], "Первый блэкджек"),
        ("classic", "KS 9H KD KC KH AS AS AS AS 9D", ["Разделить"] * 3, "Четыре руки"),
        ("spanish", "2S 7H 3D KC 6S KD", ["Удвоить"] * 2, "повторным удвоением"),
        ("spanish", "2S 9H 3D 9C 4S 5D 7C", ["Ещё"] * 3, "из пяти карт"),
        ("spanish", "2S 9H 3D 9C 4S 2D 3C 7C", ["Ещё"] * 4, "из шести карт"),
        ("spanish", "2S 9H 3D 9C 2D 2C 3C 4H 5H", ["Ещё"] * 5, "из семи карт"),
        ("spanish", "6S 9H 7D 9C 8S", ["Ещё"], "Бонус за 6-7-8"),
        ("spanish", "6H 9H 7H 9C 8H", ["Ещё"], "6-7-8 одной масти"),
        ("spanish", "7S 9H 7D 9C 7S", ["Ещё"], "Бонус за 7-7-7"),
        ("spanish-casino", "7S 9H 7S 9C 7S", ["Ещё"], "7-7-7 одной масти"),
        ("spanish", "7H 7H 7H 9C 7H", ["Ещё"], "Супербонус"),
    ],
)
async def test_an_achievement_is_announced_once_inside_the_result(
    stage, player, game, cards, moves, achievement
):
    await player.send(f"/play {game}")
    for first_time in (True, False):
        await player.deal(cards, bet="10")
        messages = len(player.from_bot)
        for move in moves:
            await player.press(move)
        announced = [line for line in player.sees.splitlines() if "Достижение" in line]
        assert [achievement in line for line in announced] == [True] * first_time
        assert len(player.from_bot) == messages


async def test_an_achievement_is_announced_on_a_group_table(stage):
    (player,) = stage.group(1)
    await player.send("/play")
    await player.deal("AS 9H KD")
    assert "Первый блэкджек" in player.sees
    assert player.from_bot == [player.table]


async def test_achievements_for_a_run_of_wins_and_for_a_hundred_rounds(stage, player):
    for _ in range(5):
        await player.win("10")
    assert "Пять побед подряд" in player.sees
    stage.sql("UPDATE stats SET rounds = 99")
    await player.lose("10")
    assert "Сто раздач" in player.sees


@pytest.mark.parametrize("in_group", [False, True])
async def test_a_round_answers_to_the_commitment_shown_before_the_bet(stage, player, in_group):
    if in_group:
        (player,) = stage.group(1)
    assert "нечего" in await player.ask("/verify")
    await player.send("/play")
    promised = fingerprint(await player.ask("/seed"))
    seal = f"{promised[:4]}…{promised[-4:]}"
    assert seal in player.sees
    assert "<мой & ключ>" in await player.ask("/seed  <мой  & ключ>")
    assert "длиннее 64" in await player.ask("/seed " + "я" * 65)
    await player.press("+10")
    await player.press("Раздать")
    assert seal in player.sees
    await player.send("/leave")
    await stage.wait(30)

    proof = (await player.send("/verify")).file.content
    assert verify(io.BytesIO(proof)) == promised
    assert json.loads(proof)["phrases"] == ["<мой & ключ>"]
    assert json.loads(proof)["net"] == [player.wallet - 1000]
    assert seal in player.sees
    assert fingerprint(await player.ask("/seed")) != promised
    assert (await player.send("/verify 1")).file.content == proof


async def test_a_live_seed_never_leaves_the_bot(stage, player, caplog):
    caplog.set_level("DEBUG", "bot")
    caplog.set_level("DEBUG", "handlers")
    await player.win()
    await player.deal("2S 9H 3D")
    ((seed,),) = stage.sql("SELECT json_extract(state, '$.seed') FROM tables")
    assert "нет завершённой" in await player.ask("/verify 2")
    for command in ("/verify", "/proof 2", "/round 2", "/history", "/seed", "/play", "/stats"):
        await player.send(command)
    await player.press("Подсказка")
    assert len(seed) == 64
    assert seed not in str(stage.telegram.calls) + caplog.text


async def test_forget_erases_a_player_and_pays_nothing_twice(stage):
    player, friend = stage.person(3, "Забудьменя"), stage.person(4)
    chat = stage.group(1)[0].chat
    await deal([player.in_chat(chat), friend.in_chat(chat)], "AS AD 9H KS KD")
    await player.send("/seed тайнаяфраза")
    await player.send("/bonus")
    await player.deal("KS 9H 7D KC", bet="50")
    question = await player.send("/forget")
    assert "ставка в игре" in await player.press("Да, удалить", question)
    await player.press("Хватит")
    assert "для другого игрока" in await friend.press("Да, удалить", question)
    await player.press("Да, удалить", question)
    assert "удалены" in question.text

    await stage.restart()
    assert not any(
        text.encode() in stage.path.read_bytes() for text in ("Забудьменя", "тайнаяфраза")
    )
    assert "Забудьменя" not in await friend.ask("/top")
    assert (await friend.send("/verify")).file
    for command in ("/history", "/stats"):
        assert "пока нет" in await player.ask(command)
    assert "нечего" in await player.ask("/verify")
    await player.send("/bonus")
    assert player.wallet == 1300
