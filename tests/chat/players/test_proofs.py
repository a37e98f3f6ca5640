"""/seed and /verify: a round answers to what was promised before it."""

import io
import json
import re
from base64 import urlsafe_b64decode
from datetime import date

import pytest

from bot.engine.shoe import commitment
from bot.offline.verify import verify
from tests.chat.groups.test_inline_table import inline_table
from tests.support.keyboards import buttons
from tests.support.stage import deal
from tests.support.texts import pattern, says, text, value_in
from tests.support.tournaments import WIN, enter_daily

PAGE = "https://example.org/verify.html"


def fingerprint(text):
    return re.search(r"[0-9a-f]{64}", text)[0]


async def test_verify_in_private_gives_the_latest_round_with_its_game_time_and_place(stage, player):
    await player.win()
    day = date(2027, 3, 10).strftime(text("date-format"))
    title, about, *_ = (await player.ask("/verify")).splitlines()
    assert title == text("proof-title", game=text("game-classic"), number=1)
    assert about == f"{day} 09:00 · {text('place-private')}"
    (in_group,) = stage.group(1)
    await in_group.send("/play vegas")
    await in_group.win()
    title, about, *_ = (await player.ask("/verify")).splitlines()
    assert title == text("proof-title", game=text("game-vegas"), number=1)
    assert re.fullmatch(rf"{day} 09:0\d · {pattern('place-group')}", about)


@pytest.mark.parametrize("phrase", ["a@b", "t.me/x #1 <i> /play 1234567890"])
async def test_a_phrase_is_shown_exactly_as_it_is_hashed(player, phrase):
    assert value_in(await player.send(f"/seed {phrase}"), "seed-phrase", "phrase") == phrase
    await player.win()
    proof = await player.send("/verify")
    assert value_in(proof, "proof-phrases", "phrases") == phrase
    assert json.loads(proof.file.content)["phrases"] == [phrase]


async def test_five_of_the_longest_phrases_fit_a_caption(stage):
    people = stage.group(5)
    for person in people:
        await person.private.send("/seed " + "🂡" * 64)
    await deal(people, "AS AS AS AS AS 9H KS KS KS KS KS")
    assert (await people[0].private.send("/verify")).text.count("🂡") == 5 * 64


@pytest.mark.parametrize("by_button", [False, True])
async def test_a_phrase_is_said_to_be_public_and_can_be_removed(stage, player, by_button):
    assert says(await player.ask("/seed"), "seed-public")
    screen = await player.send("/seed тайна")
    await (player.press("button-seed-remove", screen) if by_button else player.send("/seed -"))
    assert player.from_bot[-1].text.startswith(text("seed-removed"))
    await player.win()
    assert json.loads((await player.send("/verify")).file.content)["phrases"] == []


@pytest.mark.parametrize("in_group", [False, True])
@pytest.mark.usefixtures("fixed_seeds")
async def test_a_round_answers_to_the_commitment_shown_before_the_bet(stage, player, in_group):
    if in_group:
        (player,) = stage.group(1)
    assert says(await player.ask("/verify"), "proof-none")
    await player.send("/play")
    promised = fingerprint(await player.ask("/seed"))
    seal = f"{promised[:4]}…{promised[-4:]}"
    assert seal in player.sees
    assert "<мой & ключ>" in await player.ask("/seed  <мой  & ключ>")
    assert says(await player.ask("/seed " + "я" * 65), "seed-too-long", limit=64)
    await player.press("+10")
    await player.press("button-deal")
    assert seal not in player.sees
    await player.send("/leave")
    await stage.wait(30)

    proof = (await player.send("/verify")).file.content
    assert verify(io.BytesIO(proof)) == promised
    assert json.loads(proof)["phrases"] == ["<мой & ключ>"]
    assert json.loads(proof)["net"] == [player.wallet - 1000]
    following = fingerprint(await player.ask("/seed"))
    assert following != promised
    assert re.findall(r"\w{4}…\w{4}", player.sees) == [f"{following[:4]}…{following[-4:]}"]
    assert (await player.send("/verify 1")).file.content == proof


async def test_a_live_seed_never_leaves_the_bot(stage, player, caplog):
    caplog.set_level("DEBUG", "bot")
    caplog.set_level("DEBUG", "handlers")
    await player.win()
    await player.deal("2S 9H 3D")
    seed = stage.stored.table().seed
    assert says(await player.ask("/verify 2"), "proof-missing")
    for command in ("/verify", "/proof 2", "/round 2", "/history", "/seed", "/play", "/stats"):
        await player.send(command)
    await player.press("button-hint")
    assert len(seed) == 64
    assert seed not in str(stage.telegram.calls) + caplog.text


async def test_a_number_means_the_players_round_at_any_table_or_gives_a_choice(stage, player):
    await (await enter_daily(player)).play(WIN)
    assert says(await player.ask("/verify 1"), "place-tournament")
    await stage.group(1)[0].win()
    choice = await player.send("/verify 1")
    assert len(buttons(choice)) == 2
    await player.press(text("place-tournament"), choice)
    assert says(player.from_bot[-1], "place-tournament")
    assert player.from_bot[-1].file.kind == "document"


async def test_the_commitment_is_shown_before_any_table(player):
    promised = fingerprint(await player.ask("/seed"))
    await player.win()
    assert json.loads((await player.send("/verify")).file.content)["commitment"] == promised


async def test_a_phrase_set_in_mid_round_is_said_to_count_from_the_next(player):
    await player.deal(WIN)
    assert says(await player.ask("/seed фраза"), "seed-phrase-later", phrase="фраза")
    await player.press("action-stand")
    assert not says(await player.ask("/seed"), "seed-phrase-later")
    assert json.loads((await player.send("/verify")).file.content)["phrases"] == []


def links(message):
    return [each["url"] for row in message.keyboard for each in row]


@pytest.mark.parametrize("in_group", [False, True])
async def test_with_a_page_to_check_on_a_button_opens_the_round_there(stage, player, in_group):
    await player.send("/seed <ф&р#аза>")
    if in_group:
        (player,) = stage.group(1)
    await player.win()
    assert links(await player.send("/verify")) == []
    await stage.restart(verify_url=PAGE)
    proof = await player.send("/verify")
    (url,) = links(proof)
    page, fragment = url.split("#")
    assert page == PAGE
    assert json.loads(urlsafe_b64decode(fragment + "==")) == json.loads(proof.file.content)


async def test_a_round_too_long_for_a_link_is_given_to_the_page_as_a_file(stage):
    await stage.restart(verify_url=PAGE)
    people = stage.group(5)
    for person in people:
        await person.private.send("/seed " + "🂡" * 64)
    await deal(people, "AS AS AS AS AS 9H KS KS KS KS KS")
    proof = await people[0].private.send("/verify")
    assert links(proof) == [PAGE]
    assert says(proof, "proof-upload")


async def test_seed_in_private_names_each_table_that_the_player_is_at(stage, player):
    await player.send("/play")
    await inline_table(stage, people=1, game="spanish")
    shown = await player.ask("/seed")
    own, inline = (commitment(table.seed) for table in stage.stored.tables())
    assert shown.index(text("place-private")) < shown.index(own) < shown.index(text("place-inline"))
    assert shown.index(text("game-short-spanish")) < shown.index(inline)
