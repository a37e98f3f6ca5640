"""Insurance and even money, on one box or several."""

from tests.support.texts import says, text, texts

THREE_BOXES_UNDER_AN_ACE = "KS QS JS AH 9D 8D 7D KC"


async def test_insurance_and_even_money(player):
    await player.deal("KS AH 9D QC")
    assert player.labels == texts("action-insure", "action-decline", "button-hint")
    await player.press("action-insure")
    await player.press("action-stand")
    assert says(player.sees, "outcome-loss", reason=text("reason-dealer-blackjack"), net="−100")
    assert says(player.sees, "insurance-won", net="+100")

    await player.send("/play spanish")
    await player.deal("AS AH KD QC")
    await player.press("action-even_money")
    assert player.wallet == 1100


async def test_one_press_insures_every_box(player):
    await player.deal(THREE_BOXES_UNDER_AN_ACE, "100 100 50")
    await player.press("button-insure-all")
    assert player.wallet == 1000 - 250 - 125
    for _ in range(3):
        await player.press("action-stand")
    assert player.wallet == 1000


async def test_one_press_declines_the_rest(player):
    await player.deal(THREE_BOXES_UNDER_AN_ACE, "100 100 50")
    await player.press("action-insure")
    await player.press("button-decline-all")
    assert player.wallet == 1000 - 250 - 50
    assert player.offered("action-hit")


async def test_insuring_all_is_all_or_nothing_and_the_pressers_alone(stage):
    first, second = stage.group(2)
    stage.stack(THREE_BOXES_UNDER_AN_ACE)
    await first.send("/bet 400 400")
    await second.send("/bet 100")
    await stage.wait(25)
    assert says(await first.press("button-insure-all"), "refusal-no-funds")
    assert first.wallet == 200
    await first.press("button-decline-all")
    await second.press("button-insure-all")
    assert first.wallet == 200
    assert second.wallet == 850
    assert first.offered("action-hit")


async def test_even_money_is_explained_where_it_is_offered(stage, player):
    await player.send("/play vegas")
    await player.deal("KS AH 9D 9C")
    assert not says(player.sees, "even-money-offer")
    assert not player.offered("button-insure-all")
    await player.send("/leave")
    await player.deal("KS AH AD 5C")
    assert says(player.sees, "even-money-offer")
