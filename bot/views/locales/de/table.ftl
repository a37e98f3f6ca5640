# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## The table

table-title = 🃏 <b>{ $game }</b> · Nr.{"\u00A0"}{ $number }
table-closed = Gerade spielt niemand.
evening-title = 🃏 <b>Die Bilanz</b> · Runden: { $rounds }
evening-best = ⭐️ Beste Hand: { $name }
    { $hand }, { $net }
evening-hardest = 🧠 Bester kniffliger Zug: { $name }
    { $matchup }: { $move }.
evening-worst = 💸 Teuerster Fehler: { $name }
    { $mistake }
dealer = Dealer:
dealer-blackjack = Blackjack
dealer-bust = { $total }, zu viel
hand-bust = zu viel
hand-surrendered = Aufgabe
hand-blackjack = Blackjack
hand-stake = Einsatz { $amount }
insured = 🛡 Versicherung: { $amount }
insurance-offer = Dealer zeigt ein Ass. Versicherung:
    halber Einsatz, zahlt { $odds }.
even-money-offer = „Even Money“ zahlt sofort 1:1.
balance-line = Guthaben: { $balance }
bet-prompt = Dein Einsatz, bitte: { $min } bis { $max }.
group-bet-prompt = 🪙 <b>Einsätze, bitte:</b> { $min } bis { $max }
your-bet = Einsatz: <b>{ $bets }</b>
all-in-question = All-in gehen? Einsatz: <b>{ $chips }</b>.
maximum-question = Dein Guthaben liegt über dem Tischlimit. Das Maximum setzen, also <b>{ $chips }</b>?
next-game = Als Nächstes: <b>{ $game }</b>
    { $seal }
next-round = Nächste Runde: { $seal }
box-heading = <i>Box { $number }</i>
box-number = Box{"\u00A0"}{ $number }
hand-number = Hand{"\u00A0"}{ $number }
round-number = Nr.{"\u00A0"}{ $number }
queue = 🙋 Warteliste: { $names }
and-more = { $names } und noch { $count }
deal-at = ⏳ Gegeben wird { $when }
notice-returned = ↩️ { $names }: Einsatz zurück,
    die Verbindung war unterbrochen.
notice-closed = ↩️ { $names }: Einsatz zurück,
    der Tisch wurde geschlossen.
notice-removed = ↩️ { $names }: Einsatz zurück,
    du darfst hier gerade nicht spielen.
notice-seated = 🪑 { $names }: Ab an den Tisch!
notice-gave-way = 🔄 { $names }: Platz abgegeben.
    Neu setzen, um wieder mitzuspielen.
notice-one-box = ✂️ { $names }: Eine Zusatzbox
    ging an jemanden, der wartete.
notice-lapsed = 💤 { $names }: zweimal zu spät,
    der Platz ist wieder frei.
notice-dropped = 🚫 { $names }: Der vorgemerkte Einsatz entfällt – zu wenige { -chips } oder neue Limits.
notice-new-terms = 🔄 { $names }: Die Regeln haben sich geändert, der vorgemerkte Einsatz entfällt. Bitte neu setzen.
notice-champion = 👑 Letzte Woche am genauesten:
    { $names }
notice-top-winner = 👑 Letzte Woche am meisten gewonnen:
    { $names }
waiting-for = ⏳ { $names }: { $when }
broke-bonus = Für einen Einsatz reicht es nicht,
    aber dein Tagesbonus wartet.
broke-rescue = Für einen Einsatz reicht es nicht,
    aber die Bank hilft: Hol dir { -chips }.
broke-wait = Für einen Einsatz reicht es nicht.
    Neue { -chips }: { $when }.
broke-minimum = Das Minimum hier ist { $min }, du hast
    weniger. Du kannst es senken.

button-box = + Box
button-twice = ×2
button-halve = ÷2
button-clear = Leeren
button-all-in = All-in
button-sure = Ja, All-in:
button-all-in-capped = All-in: max. { $bet }
button-sure-capped = Ja, All-in: max. { $bet }
button-edit = Einsatz ändern
button-repeat = Nochmal
button-deal = Geben
button-hint = 💡 Tipp
button-queue = Anstellen
button-insure-all = Alle versichern
button-decline-all = Alle ablehnen
button-cancel = Abbrechen
button-to-wallet = 🃏 Mit eigenen { -chips(form: "dative") } spielen
button-to-tournament = 🏆 Zum Turniertisch
button-to-quiz = 🎓 Zu den Fragen
button-lower-minimum = Minimum auf { $min } senken

## Results

outcome-prize = 🎉 { $reason } { $odds }: { $net }
rare-win = ✨ <b>Seltene Hand!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>SUPERBONUS { $odds }</b> 🎰🎰🎰
    { $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net }
insurance-won = 🛡 Versicherung gewonnen: { $net }
insurance-lost = 🛡 Versicherung verloren: { $net }
round-total = Gesamt: <b>{ $net }</b>
reason-even-money = Even Money
reason-surrender = Aufgabe
reason-bust = Zu viel
reason-both-blackjack-loss = Verlust
reason-both-blackjack-push = Remis
reason-blackjack = Blackjack
reason-dealer-blackjack = Verlust
reason-twenty-one = Gewinn
reason-dealer-bust = Gewinn
reason-higher = Gewinn
reason-push = Remis
reason-lower = Verlust
reason-five-cards = 21 mit fünf Karten
reason-six-cards = 21 mit sechs Karten
reason-seven-cards = 21 mit sieben oder mehr Karten
reason-mixed-678 = 6-7-8 gemischt
reason-suited-678 = 6-7-8 in einer Farbe
reason-spades-678 = 6-7-8 in Pik
reason-mixed-777 = 7-7-7 gemischt
reason-suited-777 = 7-7-7 in einer Farbe
reason-spades-777 = 7-7-7 in Pik
reason-super-777 = 7-7-7 in einer Farbe gegen eine 7 des Dealers
brief-even-money = Even Money
brief-surrender = Aufgabe
brief-bust = zu viel
brief-blackjack = Blackjack
brief-bonus = Bonus { $odds }

## Toasts: plain text

toast-bet = Dein Einsatz: { $bets }
toast-ready = { $bets } gesetzt. Warte auf die anderen.
toast-bet-cleared = Einsatz zurückgenommen.
toast-queued = Warteplatz { $place }. Einsatz: { $bets }
toast-bet-on = { $game }. Einsatz: { $bets }
toast-all-in = All-in: { $chips }? Tippe noch mal.
toast-maximum = Maximum: { $chips }? Tippe noch mal.
toast-dealt = { $hand }. Dealer zeigt { $up }.
toast-drew = { $card } – du hast { $total }.
toast-bust = { $card } – { $total }, zu viel.
toast-stand = Du hältst bei { $total }.
toast-surrender = Du gibst auf.
toast-insure = Versichert.
toast-decline = Nicht versichert.
toast-even_money = Even Money.
toast-next-hand = Weiter: { $hand }
toast-net = Bilanz: { $net }
toast-bonus = 🎁 Bonus: { $paid }. Guthaben: { $balance }.
toast-bonus-claimed = Schon abgeholt. Neuer Bonus in { $wait }.
toast-saved = Gespeichert.
toast-left = Du hast den Tisch verlassen.
toast-table-open = Der Tisch ist offen: die Einsätze, bitte.

refusal-nothing-to-decide = Du warst schon dran. Warte auf die anderen.
refusal-wrong-phase = Dieser Zug geht gerade nicht.
refusal-hit-after-double = Nach dem Verdoppeln gibt es keine Karte mehr.
refusal-split-aces = Geteilte Asse bekommen nur je eine Karte.
refusal-double-needs-two-cards = Verdoppeln geht nur mit zwei Karten.
refusal-double-needs-9-to-11 = Verdoppeln geht hier nur bei 9, 10 und 11.
refusal-no-more-doubles = Öfter kannst du nicht verdoppeln.
refusal-not-a-pair = Teilen geht nur bei zwei gleichen Werten.
refusal-no-more-hands = In dieser Box kannst du nicht mehr teilen.
refusal-no-surrender = Diese Hand kannst du nicht aufgeben.
refusal-no-even-money = Even Money gibt es nur mit Blackjack.
refusal-no-funds = Zu wenige { -chips }: Du hast { $balance }.
refusal-outside-limits = Einsatz pro Box: { $min } bis { $max }.
refusal-too-many-boxes = { $boxes ->
    [1] Hier spielst du nur eine Box.
    *[other] Der Tisch hat nur { $boxes } Boxen.
    }
refusal-table-full = Tisch und Warteliste sind gerade voll.
refusal-one-box = Andere warten: nur eine Box pro Person.
refusal-barred = Die Admins haben dich hier gesperrt.
refusal-banned = Du bist für das Spiel gesperrt.
refusal-left = Nicht in der Gruppe. Wieder da? Sende /play
refusal-muted = Wer stummgeschaltet ist, kann nicht spielen.
refusal-game-just-changed = Spiel eben erst gewechselt. Warte 1 Minute.
refusal-table-just-moved = Der Tisch ist gleich hier oben ↑
refusal-few-boxes = Freie Boxen für dich: { $free }.
refusal-no-bet = Mach zuerst deinen Einsatz.
refusal-nothing-to-repeat = Nichts zu wiederholen: Setze zuerst.
refusal-round-in-play = Die Runde läuft. Gesetzt wird danach wieder.
refusal-stale = Der Button ist veraltet oder schon benutzt.
refusal-stale-with-hand = Du hast { $hand }. Der Button ist veraltet.
refusal-double-tap = Doppeltes Tippen zählt nur einmal.
refusal-double-tap-with-hand = Du hast { $hand }. Doppeltippen zählt einmal.
refusal-time-up = Zeit abgelaufen: Der Zug kam automatisch.
refusal-unseen = Kein Zug: Warte erst die neuen Karten ab.
refusal-table-closed = Das Turnier ist vorbei: keine Einsätze mehr.
refusal-round-begun = Die Runde hat schon begonnen.
refusal-not-seated = Du bist weder am Tisch noch vorgemerkt.
refusal-hints-off = An diesem Tisch gibt es keine Tipps.
refusal-game-locked = Das Spiel wählen hier die Admins.
refusal-bets-placed = Es ist schon gesetzt: kein Spielwechsel.
refusal-next-round = Das Spiel wechselt zur nächsten Runde.
refusal-closed-by-admins = Die Admins haben den Tisch geschlossen.
refusal-after-hours = Der Tisch öffnet täglich um { $time } ({ $zone }).
refusal-tournaments-only = Hier gibt es nur Turniere: /tournament
refusal-table-stays = Der Tisch bleibt in einer Nachricht ↑
refusal-tournament-played = Du hast dieses Turnier schon beendet.
advice-bonus = Hol dir den Tagesbonus: /bonus
advice-rescue = Hol dir { -chips } von der Bank: /rescue

bad-bet-missing = Gib an, wie viel du setzen willst.
bad-bet-not-whole = Gesetzt werden nur ganze { -chips }: eine Zahl über null, ohne Punkt und Komma.
bad-bet-thousands-apart = Schreib Tausender ohne Punkt und Leerzeichen: /bet 1000 oder /bet 1k. Ein Leerzeichen trennt Boxen.
bad-bet-too-many = Der Tisch hat nur { $boxes } Boxen.
bad-bet-limits = Dieser Einsatz liegt außerhalb der Tischlimits.
bad-bet-late = Deine Nachricht kam zu spät bei mir an, deshalb gilt der Einsatz nicht. Schick ihn noch einmal.
bet-usage = Du kannst { $min } bis { $max } pro Box setzen. Boxen: höchstens { $boxes }.
    Zum Beispiel: /bet 100, /bet 100 50, /bet 1k, /bet 50% oder /bet alles.

storage-unavailable = Der Zug ließ sich nicht speichern und wurde nicht ausgeführt. Dein Guthaben ist sicher; versuch es noch einmal.
internal-error = Etwas ist schiefgegangen. Dein Guthaben ist sicher; versuch es noch einmal.
too-fast = Zu schnell. Warte ein paar Sekunden.
drawing-busy = Bilderstau. Versuch es in einer Minute.
banned = Du bist für das Spiel gesperrt.
other-topic = Diese Gruppe spielt in einem anderen Thema.
private-only = Das geht nur im privaten Chat mit mir.
groups-only = Das geht nur in Gruppen.
in-private = <a href="{ $url }">{ $screen }</a> – im privaten Chat öffnen.
not-yours = Dieser Button ist für jemand anderen.
not-text = Ich verstehe nur Text und Buttons.
anonymous = Anonyme Admins und Kanäle haben kein Guthaben. Nutze die Buttons am Tisch (/play) oder schreib im eigenen Namen.
unknown-command = Das verstehe ich nicht. Schreib einen Betrag oder „Karte“, „Halten“, „Bonus“, „Guthaben“. Zum Tisch: /play, alles Weitere: /menu.
word-ambiguous = Das Wort ist hier mehrdeutig. Schreib „{ $first }“ oder „{ $second }“.
text-unread = Den Text nach dem Befehl habe ich nicht verstanden und deshalb weggelassen.
text-too-long = Das ist zu lang: Ich lese Nachrichten mit bis zu { $limit } Zeichen.
brought-down = ↓ Hier hast du zuletzt gespielt.
    War das gemeint? Schreib es erneut.
brought-down-quiz = ↓ Zuletzt ging es um diese Fragen.
    War das gemeint? Schreib es erneut.
tip-aim = <i>Ziel: mehr als der Dealer, bis 21.</i>
tip-spanish = <i>Keine Zehner, nur B, D und K.</i>
    <i>Lange und seltene 21 bringen Boni.</i>
tip-redouble = <i>Du darfst zweimal verdoppeln.</i>
tip-soft = <i>Ein Ass zählt je nach Bedarf 1 oder</i>
    <i>11: Eine Karte mehr ist nie zu viel.</i>
tip-pair = <i>Ein Paar kannst du in zwei Hände</i>
    <i>teilen, für einen zweiten Einsatz.</i>
tip-insurance = <i>Sie wettet auf Dealer-Blackjack</i>
    <i>und lohnt sich nicht: besser ohne.</i>
turn-ends = ⏳ Die Zeit endet { $when }
what-next = Gerade ist kein Zug fällig: Mach einen Einsatz, etwa 100. So fragst du nach einer Hand: „16 gegen 10“.
