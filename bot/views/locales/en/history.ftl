## History and proofs

history-title = 🕘 <b>History</b> · { $name }
history-note = Page { $page }. Press a round to see its moves. ⚠️ marks one with a mistake.
history-moves = <b>Moves</b>
history-more-moves = Other moves: { $count }. The verification file has them all.
history-missing = Your history has no such round.
history-tournament = 🏆 A tournament round, which does not affect the wallet.
history-choose = Choose a round:
button-newer = ‹ Newer
button-older = Older ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (automatic)
move-mistake = ⚠️ { $move }. “{ $better }” is better; the cost: { $cost }

seed-about = 🔒 <b>A provable shuffle</b>

    Before any bet, the table shows the fingerprint of a secret seed that will order the cards. After the round, /verify reveals the seed: it cannot be swapped unnoticed.
seed-commitment = Fingerprint (SHA-256):
    <code>{ $hash }</code>
seed-phrase = { $name }, your phrase: { $phrase }
seed-phrase-later = { $name }, your phrase: { $phrase }. These cards are already shuffled, so it counts from the next round.
seed-usage = You can add a phrase of your own to the shuffle: send /seed and any text of up to { $limit } characters. Set it after you see the commitment, and the bot cannot have picked a seed that suits it.
seed-public = 👁 A phrase is no secret: at a shared table, anyone who checks the round sees it. To remove it: <code>/seed -</code>
seed-removed = Your phrase is removed.
button-seed-remove = Remove the phrase
seed-too-long = That phrase is over { $limit } characters. Shorten it; the old one stays for now.
proof-title = 🔎 <b>{ $game }</b> · round{"\u00A0"}{ $number }
place-private = private table
place-group = group table
place-inline = table in a chat
place-tournament = tournament
proof-seed = Fingerprint: <code>{ $hash }</code>
    Seed: <code>{ $seed }</code>
proof-phrases = Phrases: { $phrases }
proof-how = Compare the fingerprint with the table’s. To check the cards and payouts: <code>blackjack-bot verify { $file }</code>
proof-page = Compare the commitment with the one that the table showed. The page behind the button checks the cards.
proof-upload = Compare the commitment with the one that the table showed. To check the cards, open the page behind the button and give it { $file }.
proof-none = Nothing to verify yet: finish a round first.
proof-missing = There is no finished round with that number. /verify shows the latest.
