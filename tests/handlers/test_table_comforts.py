"""What makes a table easy to play at: chips that fit, plain prompts and fewer presses."""

import pytest

from tests.support.stage import deal


def chips(player):
    return " ".join(label for label in player.labels if label.startswith("+"))


@pytest.mark.parametrize(
    ("wallet", "most", "labels"),
    [
        (1000, 5000, "+10 +50 +100 +500"),
        (4000, 5000, "+50 +100 +500 +1 000"),
        (1_000_000, 5000, "+100 +500 +1 000 +5 000"),
        (1_000_000, 200, "+10 +50 +100"),
    ],
)
async def test_chips_fit_the_wallet_and_the_limits(stage, player, wallet, most, labels):
    await stage.restart(start_chips=wallet, max_bet=most)
    await player.send("/play")
    assert chips(player) == labels
    await player.press(labels.rpartition(" +")[2])
    assert f"Ставка: {labels.rpartition('+')[2]}\n" in player.sees


async def test_chips_change_only_between_rounds(stage, player):
    await stage.restart(start_chips=3900)
    await player.send("/play")
    await player.press("+10")
    await player.press("Бонус")
    await player.press("Сброс")
    assert chips(player) == "+10 +50 +100 +500"
    await player.win()
    await player.press("Другая ставка")
    assert chips(player) == "+50 +100 +500 +1 000"
    await player.lose("3000")
    await player.press("Другая ставка")
    assert chips(player) == "+10 +50 +100 +500"


async def test_all_in_says_when_it_is_only_the_maximum(stage, player):
    await stage.restart(max_bet=300)
    await player.send("/play")
    await player.press("Ва-банк: макс. 300")
    assert "максимум стола: 300 фишек" in player.sees
    await player.press("Да")
    assert "Ставка: 300\n" in player.sees

    (in_group,) = stage.group(1)
    await in_group.send("/play")
    assert await in_group.press("Ва-банк") == "Максимум: 300 фишек? Нажмите ещё раз."


THREE_BOXES_UNDER_AN_ACE = "KS QS JS AH 9D 8D 7D KC"


async def test_one_press_insures_every_box(player):
    await player.deal(THREE_BOXES_UNDER_AN_ACE, "100 100 50")
    await player.press("Страховать везде")
    assert player.wallet == 1000 - 250 - 125
    for _ in range(3):
        await player.press("Хватит")
    assert player.wallet == 1000


async def test_one_press_declines_the_rest(player):
    await player.deal(THREE_BOXES_UNDER_AN_ACE, "100 100 50")
    await player.press("Страховка")
    await player.press("Отказаться везде")
    assert player.wallet == 1000 - 250 - 50
    assert "Ещё" in player.labels


async def test_insuring_all_is_all_or_nothing_and_the_pressers_alone(stage):
    first, second = stage.group(2)
    stage.stack(THREE_BOXES_UNDER_AN_ACE)
    await first.send("/bet 400 400")
    await second.send("/bet 100")
    await stage.wait(25)
    assert "Не хватает" in await first.press("Страховать везде")
    assert first.wallet == 200
    await first.press("Отказаться везде")
    await second.press("Страховать везде")
    assert (first.wallet, second.wallet) == (200, 850)
    assert "Ещё" in first.labels


async def test_even_money_is_explained_where_it_is_offered(stage, player):
    await player.send("/play vegas")
    await player.deal("KS AH 9D 9C")
    assert "Равные деньги" not in player.sees
    assert "Страховать везде" not in player.labels
    await player.send("/leave")
    await player.deal("KS AH AD 5C")
    assert "«Равные деньги»: блэкджек сразу выигрывает 1:1" in player.sees


@pytest.mark.parametrize(
    ("cards", "banner", "wallet"),
    [
        ("7H 7H 7H 9C 7H", "СУПЕРБОНУС 50:1", 6000),
        ("6H 9S 7H 9C 8H", "Редкая рука! 6-7-8 одной масти, 2:1", 1200),
        ("6H 9S 7D 9C 8H", None, 1150),
    ],
)
async def test_a_rare_win_has_a_banner(stage, player, cards, banner, wallet):
    await player.send("/play spanish")
    await player.deal(cards)
    await player.press("Ещё")
    assert player.wallet == wallet
    assert banner in player.sees if banner else "Редкая" not in player.sees


async def test_a_shared_tables_banner_names_the_winner(stage):
    first, second = people = stage.group(2)
    await first.send("/play spanish")
    await deal(people, "KS 7H 7H QS 7H 9C 7H KD")
    await second.press("Ещё")
    await first.press("Хватит")
    assert "💰 ИгрокВ: +5 000 💰" in first.sees
