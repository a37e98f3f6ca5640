# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## History and proofs

history-title = 🕘 <b>Verlauf</b> · { $name }
history-note = Seite { $page }. Tippe auf eine Runde, um die Züge zu sehen. ⚠️ steht für einen Fehler.
history-moves = <b>Züge</b>
history-more-moves = Weitere Züge: { $count }. Die Datei unter „Prüfen“ enthält alle.
history-missing = Diese Runde steht nicht in deinem Verlauf.
history-tournament = 🏆 Eine Turnierrunde: Sie ändert dein Guthaben nicht.
history-choose = Wähle eine Runde:
button-newer = ‹ Neuere
button-older = Ältere ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (automatisch)
move-mistake = ⚠️ { $move }. Besser ist „{ $better }“; der Fehler kostet { $cost }

seed-about = 🔒 <b>Nachweislich fair gemischt</b>

    Ein geheimer Schlüssel legt die Reihenfolge der Karten fest. Schon vor den Einsätzen zeigt der Tisch dessen Fingerabdruck, und nach der Runde legt /verify den Schlüssel offen. Unbemerkt austauschen lässt er sich nicht: Der Fingerabdruck würde nicht mehr passen.
seed-commitment = Fingerabdruck (SHA-256):
    <code>{ $hash }</code>
seed-phrase = { $name }, deine Phrase: { $phrase }
seed-phrase-later = { $name }, deine Phrase: { $phrase }. Die Karten sind schon gemischt, sie gilt ab der nächsten Runde.
seed-usage = Du kannst mit einer eigenen Phrase mitmischen: Sende /seed und einen Text mit bis zu { $limit } Zeichen. Legst du sie erst fest, wenn du den Fingerabdruck siehst, kann der Bot vorher keinen für ihn günstigen Schlüssel gewählt haben.
seed-public = 👁 Die Phrase ist nicht geheim: An einem gemeinsamen Tisch sehen sie alle, die die Runde prüfen. Entfernen: <code>/seed -</code>
seed-removed = Deine Phrase ist entfernt.
button-seed-remove = Phrase entfernen
seed-too-long = Die Phrase hat mehr als { $limit } Zeichen. Kürze sie; bis dahin bleibt die alte.
proof-title = 🔎 <b>{ $game }</b> · Runde{"\u00A0"}{ $number }
place-private = privater Tisch
place-group = Gruppentisch
place-inline = Tisch im Chat
place-tournament = Turnier
proof-seed = Fingerabdruck: <code>{ $hash }</code>
    Schlüssel: <code>{ $seed }</code>
proof-phrases = Phrasen: { $phrases }
proof-how = Vergleiche den Fingerabdruck mit dem vom Tisch. Karten und Auszahlungen prüft <code>blackjack-bot verify { $file }</code>
proof-page = Vergleiche den Fingerabdruck mit dem vom Tisch. Die Karten prüft die Seite hinter dem Button.
proof-upload = Vergleiche den Fingerabdruck mit dem vom Tisch. Um die Karten zu prüfen, öffne die Seite hinter dem Button und wähle die Datei { $file }.
proof-none = Noch nichts zu prüfen: Spiel erst eine Runde zu Ende.
proof-missing = Es gibt keine beendete Runde mit dieser Nummer. /verify zeigt die letzte.
