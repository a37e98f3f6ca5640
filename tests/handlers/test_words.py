"""What people type, as they type it."""

import pytest


@pytest.mark.parametrize(
    ("text", "bet"),
    [
        ("/bet 50%", "500"),
        ("/bet 33 %.", "330"),
        ("/bet половина", "500"),
        ("/bet Пол", "500"),
        ("/bet half", "500"),
        ("/bet 100 + 50", "100 + 50"),
        ("/bet 100+50", "100 + 50"),
        ("/bet 100 500", "100 + 500"),
        ("/play 100", "100"),
    ],
)
async def test_bets(player, text, bet):
    await player.send(text)
    assert f"Ставка: {bet}\n" in player.sees


async def test_a_share_stops_at_the_maximum_and_is_not_raised_to_the_minimum(stage, player):
    await stage.restart(max_bet=300, min_bet=20)
    assert "за лимиты" in await player.ask("/bet 1%")
    await player.send("/bet half")
    assert "Ставка: 300\n" in player.sees


@pytest.mark.parametrize("text", ["/bet 1 500", "/bet 2\N{NO-BREAK SPACE}250 фишек", "/bet 1 000"])
async def test_thousands_written_apart_get_the_hint(player, text):
    assert "Тысячи пишутся слитно" in await player.ask(text)


@pytest.mark.parametrize("name", ["очко", "21", "Блекджек!", "jxrj", "сдфыышс"])
async def test_the_classic_game_by_its_other_names(player, name):
    await player.send("/play vegas")
    await player.send(f"/play {name}")
    assert "Классический" in player.sees
    assert "Ставка:" not in player.sees


@pytest.mark.parametrize("text", ["/rules foo", "/chart vegass", "/train 7"])
async def test_an_unknown_game_is_said_to_be(player, text):
    answer = await player.send(text)
    assert answer.text.startswith("Такой игры нет")
    assert answer.file is None


async def test_an_unknown_game_starts_no_group_tournament(stage):
    assert "Такой игры нет" in await stage.group(1)[0].ask("/tournament покер")


@pytest.mark.parametrize("text", ["/balance 5", "/top вчера", "/history вчера", "/stats vegas"])
async def test_words_that_are_left_out_are_owned_up_to(player, text):
    assert (await player.ask(text)).endswith("я не понял и пропустил.")
    assert "пропустил" not in await player.ask(text.split()[0])


@pytest.mark.parametrize(
    ("text", "title"),
    [("за всё время", "за всё время"), ("Богатые!", "самые богатые"), ("all last", "прошлая")],
)
async def test_rankings_by_name(player, text, title):
    answer = await player.ask(f"/top {text}")
    assert title in answer.partition("\n")[0]
    assert "пропустил" not in answer


async def test_reminders_by_name(stage, player):
    for word, stored in (("вкл", 1), ("Выкл.", 0)):
        await player.send(f"/remind {word}")
        assert stage.sql("SELECT reminders FROM players") == [(stored,)]
