"""Insurance and even money, on one box or several."""

THREE_BOXES_UNDER_AN_ACE = "KS QS JS AH 9D 8D 7D KC"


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
