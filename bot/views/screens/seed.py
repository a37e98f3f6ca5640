"""/seed: how the shuffle is proved, each table's commitment, and the player's own phrase."""

from bot.casino.players.profile import MAX_PHRASE
from bot.casino.table.shuffles import Shuffle
from bot.views.buttons import button, link
from bot.views.catalog import Catalog
from bot.views.names import display_name, verbatim
from bot.views.screen import Screen, paragraphs
from storage.players import Player

# What /seed takes to remove the phrase.
NO_PHRASE = "-"


def seed_screen(
    t: Catalog, player: Player, shuffles: list[Shuffle], *, show_phrase: bool
) -> Screen:
    phrase = ""
    keyboard = [[link(t, "verify"), link(t, "menu")]]
    if player.phrase and show_phrase:
        too_late = any(shuffle.without_phrase for shuffle in shuffles)
        key = "seed-phrase-later" if too_late else "seed-phrase"
        phrase = t(key, name=display_name(t, player.name), phrase=verbatim(player.phrase))
        keyboard.insert(0, [button(t, "seed-remove", "seed", NO_PHRASE)])
    commitments = [_commitment(t, shuffle) for shuffle in shuffles]
    usage = t("seed-usage", limit=MAX_PHRASE)
    text = paragraphs(t("seed-about"), *commitments, [phrase, usage], t("seed-public"))
    return Screen(text, keyboard, brief=paragraphs([commitments[0], phrase]), in_private="seed")


def _commitment(t: Catalog, shuffle: Shuffle) -> str:
    game = t(f"game-short-{shuffle.game}")
    number = t("round-number", number=str(shuffle.number))
    place = t(f"place-{shuffle.place}")
    name = f"<b>{game} · {number} · {place}</b>"
    return paragraphs([name, t("seed-commitment", hash=shuffle.commitment)])
