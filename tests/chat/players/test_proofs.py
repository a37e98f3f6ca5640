"""/seed and /verify: a round answers to what was promised before it."""

import io
import json
import re

import pytest

from bot.offline.verify import verify
from tests.support.stage import deal


def fingerprint(text):
    return re.search(r"[0-9a-f]{64}", text)[0]


async def test_verify_in_private_gives_the_latest_round_with_its_game_time_and_place(stage, player):
    await player.win()
    assert "раздача 1\n10.03 09:00 · личный стол" in await player.ask("/verify")
    (in_group,) = stage.group(1)
    await in_group.send("/play vegas")
    await in_group.win()
    assert re.match(
        r"🔎 Блэкджек Лас-Вегаса · раздача 1\n10.03 09:0\d · стол в группе",
        await player.ask("/verify"),
    )


@pytest.mark.parametrize("phrase", ["a@b", "t.me/x #1 <i> /play 1234567890"])
async def test_a_phrase_is_shown_exactly_as_it_is_hashed(player, phrase):
    assert f"фраза: {phrase}\n" in (await player.send(f"/seed {phrase}")).text
    await player.win()
    proof = await player.send("/verify")
    assert f"Фразы: {phrase}\n" in proof.text
    assert json.loads(proof.file.content)["phrases"] == [phrase]


async def test_five_of_the_longest_phrases_fit_a_caption(stage):
    people = stage.group(5)
    for person in people:
        await person.private.send("/seed " + "🂡" * 64)
    await deal(people, "AS AS AS AS AS 9H KS KS KS KS KS")
    assert (await people[0].private.send("/verify")).text.count("🂡") == 5 * 64


@pytest.mark.parametrize("by_button", [False, True])
async def test_a_phrase_is_said_to_be_public_and_can_be_removed(stage, player, by_button):
    assert "увидит каждый" in await player.ask("/seed")
    screen = await player.send("/seed тайна")
    await (player.press("Убрать", screen) if by_button else player.send("/seed -"))
    assert player.from_bot[-1].text.startswith("Фраза убрана")
    await player.win()
    assert json.loads((await player.send("/verify")).file.content)["phrases"] == []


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
