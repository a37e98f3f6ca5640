# Model-translated from ru.ftl and en.ftl. Corrections from native speakers are welcome.

## Basics

language-name = Deutsch
number = { $value }
# What the chips are called: 1 Chip, für 1 Chip, 2 Chips, mit Chips.
-chips = { $form ->
    [one] Chip
    [dative] Chips
   *[plural] Chips
  }
chips = { $count }{"\u00A0"}{ $count ->
    [one] { -chips(form: "one") }
   *[other] { -chips }
  }
duration = { $hours ->
    [0] { $minutes }{"\u00A0"}min
   *[other] { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
  }
seconds = { $count }{"\u00A0"}s
minutes = { $count }{"\u00A0"}min
at-time = um { $time }
date-format = %d.%m.
nameless = Gast
rank-A = A
rank-K = K
rank-Q = D
rank-J = B

## Words that people type: lower case, separated by a comma and a space

words-language = deutsch, german, немецкий
words-all-in = alles, alles setzen, all-in, all in, maximum
words-half = hälfte, haelfte, halfte, die hälfte, die haelfte, halb
words-thousand = k, tsd, tausend
words-chips = { -chips(form: "one") }, { -chips }
words-on = an, ein, einschalten, ja
words-off = aus, ausschalten, nein
words-game-classic = klassisch, klassik, klassiker, klassisches blackjack
words-game-spanish = spanisch, spanisches blackjack, spanische 21
words-game-vegas = vegas, las vegas, vegas-blackjack
words-game-spanish-casino = casino, kasino, kasino 21
words-top-chat = chat, gruppe, dieser chat
words-top-all = alle, alle spieler, weltweit
words-top-week = woche, diese woche
words-top-last = vorwoche, letzte, letzte woche
words-top-ever = gesamt, insgesamt, ewig, ewige
words-top-rich = reich, reichste, die reichsten
words-top-hide = verbergen, verstecken, ausblenden
words-top-show = zeigen, anzeigen, einblenden
words-top-skill = genauigkeit, präzision, praezision, prazision
words-top-net = gewinn, gewinne
words-move-hit = karte, noch eine, noch eine karte, ziehen, karte ziehen, kaufen, mehr
words-move-stand = halten, halt, stehen, stehen bleiben, bleiben, genug, reicht, stopp, keine karte, passe, passen
words-move-double = verdoppeln, verdopple, doppeln, doppel
words-move-split = teilen, teile, splitten
words-move-surrender = aufgeben, aufgabe, gebe auf, ich gebe auf
words-move-insure = versichern, versicherung, ja
words-move-decline = nicht versichern, keine versicherung, ohne versicherung, ablehnen, nein, nein danke, passe, passen
words-move-even_money = even money, eins zu eins, ja
words-move-deal = geben, austeilen, karten geben, los
words-move-repeat = wiederholen, nochmal, noch mal, noch einmal
words-move-twice = x2, mal zwei
words-move-box = neue box, box, noch eine box
words-move-clear = leeren, zurücksetzen, zuruecksetzen, zurucksetzen
words-move-hint = tipp, hinweis, rat
words-command-play = spielen, spiel, tisch, zum tisch
words-command-bet = einsatz, setze, setzen, wette
words-command-rules = regeln, spielregeln, anleitung
words-command-chart = strategie, tabelle, strategietabelle
words-command-train = training, üben, ueben, uben
words-command-puzzle = rätsel, raetsel, ratsel, tagesrätsel, tagesraetsel, tagesratsel
words-command-language = sprache, sprachen
words-command-top = rangliste, bestenliste
words-command-history = verlauf, historie
words-command-start = hallo, moin, servus, guten tag, starten
words-command-menu = menü, menue, hauptmenü, hauptmenue, hauptmenu
words-command-help = hilfe, befehle
words-command-games = spiele, spiel wählen, spiel waehlen, spiel wahlen, weitere spiele
words-command-friends = freunde, mit freunden, mit freunden spielen
words-command-balance = guthaben, kontostand, konto, { -chips }
words-command-bonus = bonus, tagesbonus
words-command-rescue = { -chips } holen, nachschub
words-command-tournament = turnier, turniere
words-command-stats = statistik, statistiken, profil
words-command-graph = diagramm, grafik, guthabenkurve
words-command-achievements = erfolge, abzeichen
words-command-verify = prüfen, pruefen, prufen, überprüfen, ueberpruefen, uberprufen
words-command-seed = fairness, phrase
words-command-settings = einstellungen, optionen
words-command-leave = verlassen, tisch verlassen, aufstehen
words-command-forget = daten löschen, daten loeschen, daten loschen, meine daten löschen
words-command-privacy = datenschutz, meine daten

## Games

game-classic = Klassisches Blackjack
game-spanish = Spanish 21
game-vegas = Vegas-Blackjack
game-spanish-casino = Casino 21
game-short-classic = Klassisch
game-short-spanish = Spanisch
game-short-vegas = Vegas
game-short-spanish-casino = Casino 21
game-about-classic = normales Blackjack mit den besten Chancen.
game-about-spanish = ohne Zehner, dafür mit Boni und mehrfachem Verdoppeln.
game-about-vegas = die Regeln amerikanischer Casinos.
game-about-spanish-casino = Spanish 21 wie im Casino: Deine 21 gewinnt fast immer.
games-title = Was spielen wir?
unknown-game = Dieses Spiel gibt es nicht.
no-such-game = Dieses Spiel gibt es nicht. Zur Wahl stehen Klassisch, Spanisch, Vegas und Casino.

## Moves

action-hit = Karte
action-stand = Halten
action-double = Verdoppeln
action-split = Teilen
action-surrender = Aufgeben
action-insure = Versichern
action-decline = Ablehnen
action-even_money = Even Money

## The table

table-title = 🃏 <b>{ $game }</b> · Runde{"\u00A0"}{ $number }
table-closed = Der Tisch ist geschlossen.
evening-title = 🃏 <b>Die Bilanz</b> · Runden: { $rounds }
evening-best = ⭐️ Beste Hand: { $name }, { $hand }, { $net }
dealer = Dealer:
dealer-blackjack = Blackjack
dealer-bust = { $total }, überkauft
hand-bust = überkauft
hand-surrendered = aufgegeben
hand-blackjack = Blackjack
hand-stake = Einsatz { $amount }
insured = 🛡 Versicherung: { $amount }
insurance-offer = Der Dealer zeigt ein Ass. Die Versicherung kostet den halben Einsatz und zahlt { $odds }, wenn er Blackjack hat.
even-money-offer = „Even Money“: Dein Blackjack gewinnt sofort 1:1, egal was der Dealer hat.
balance-line = Guthaben: { $balance }
bet-prompt = Dein Einsatz, bitte: { $min } bis { $max }.
group-bet-prompt = 🪙 <b>Die Einsätze, bitte:</b> { $min } bis { $max }
your-bet = Einsatz: <b>{ $bets }</b>
all-in-question = All-in gehen? Einsatz: <b>{ $chips }</b>.
maximum-question = Dein Guthaben liegt über dem Tischlimit. Das Maximum setzen, also <b>{ $chips }</b>?
next-game = Nächste Runde: <b>{ $game }</b> · { $seal }
next-round = Nächste Runde: { $seal }
box-heading = <i>Box { $number }</i>
box-number = Box{"\u00A0"}{ $number }
hand-number = Hand{"\u00A0"}{ $number }
round-number = Nr.{"\u00A0"}{ $number }
queue = 🙋 Warteliste: { $names }
and-more = { $names } und noch { $count }
deal-at = ⏳ Gegeben wird { $when }
notice-returned = ↩️ { $names }: Einsatz zurück, weil die Verbindung unterbrochen war.
notice-seated = 🪑 { $names }: Willkommen am Tisch!
notice-gave-way = 🔄 { $names }: Der Platz ging an die Wartenden. Mit einem Einsatz geht es auf die Warteliste.
notice-one-box = ✂️ { $names }: Eine Zusatzbox ging an jemanden von der Warteliste.
notice-lapsed = 💤 { $names }: Die Zeit ist zweimal in Folge abgelaufen, der Platz ist wieder frei.
notice-dropped = 🚫 { $names }: Der vorgemerkte Einsatz entfällt – zu wenige { -chips } oder neue Limits.
notice-new-terms = 🔄 { $names }: Die Regeln haben sich geändert, der vorgemerkte Einsatz entfällt. Bitte neu setzen.
notice-champion = 👑 Letzte Woche ganz vorn: { $names }
waiting-for = ⏳ Wir warten auf { $names } – die Zeit endet { $when }
broke-bonus = Für einen Einsatz reicht es nicht, aber dein Tagesbonus wartet.
broke-rescue = Für einen Einsatz reicht es nicht, aber die Bank hilft aus: Hol dir { -chips } und spiel weiter.
broke-wait = Für einen Einsatz reicht es nicht. Neue { -chips }: { $when }.

button-box = Neue Box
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

## Results

outcome-prize = 🎉 { $reason }, { $odds }: { $net }
rare-win = ✨ <b>Seltene Hand!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>SUPERBONUS { $odds }</b> 🎰🎰🎰
    { $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net } (Einsatz zurück)
insurance-won = 🛡 Versicherung gewonnen: { $net }
insurance-lost = 🛡 Versicherung verloren: { $net }
round-total = Gesamt: <b>{ $net }</b>
result-mistake = ⚠️ Mit { $hand } gegen { $up } ist „{ $better }“ besser.
reason-even-money = Even Money
reason-surrender = Aufgegeben, halber Einsatz verloren
reason-bust = Überkauft
reason-both-blackjack-loss = Zwei Blackjacks, Dealer gewinnt
reason-both-blackjack-push = Unentschieden, zwei Blackjacks
reason-blackjack = Blackjack
reason-dealer-blackjack = Dealer hat Blackjack
reason-twenty-one = Mit 21 gewonnen
reason-dealer-bust = Gewonnen, Dealer überkauft
reason-higher = Nach Punkten gewonnen
reason-push = Unentschieden
reason-lower = Nach Punkten verloren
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
brief-surrender = aufgegeben
brief-bust = überkauft
brief-both-blackjack-loss = Dealer hat auch Blackjack
brief-both-blackjack-push = zwei Blackjacks, remis
brief-blackjack = Blackjack 3:2
brief-dealer-blackjack = Dealer hat Blackjack
brief-twenty-one = gewonnen
brief-dealer-bust = Dealer überkauft
brief-higher = gewonnen
brief-push = unentschieden
brief-lower = verloren
brief-bonus = Bonus { $odds }
brief-insurance = Versicherung { $net }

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
toast-hint = 💡 Bester Zug: { $best }.

    Im Schnitt, in { -chips(form: "dative") }:
    { $values }
toast-hint-value = { $action }{"\u00A0"}{ $value }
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
refusal-table-closed = Turnier beendet. Dein eigener Tisch: /play
refusal-round-begun = Die Runde hat schon begonnen.
refusal-not-seated = Du bist weder am Tisch noch vorgemerkt.
refusal-hints-off = An diesem Tisch gibt es keine Tipps.
refusal-game-locked = Das Spiel wählen hier die Admins.
refusal-bets-placed = Es ist schon gesetzt: kein Spielwechsel.
refusal-next-round = Das Spiel wechselt zur nächsten Runde.
refusal-closed-by-admins = Die Admins haben den Tisch geschlossen.
refusal-after-hours = Der Tisch öffnet um { $time } ({ $zone }).
refusal-tournaments-only = Hier gibt es nur Turniere: /tournament
refusal-table-stays = Der Tisch bleibt in einer Nachricht ↑
advice-bonus = Hol dir den Tagesbonus: /bonus
advice-rescue = Hol dir { -chips } von der Bank: /rescue

bad-bet-missing = Gib an, wie viel du setzen willst.
bad-bet-not-whole = Gesetzt werden nur ganze { -chips }: eine Zahl über null, ohne Punkt und Komma.
bad-bet-thousands-apart = Schreib Tausender ohne Punkt und Leerzeichen: /bet 1000 oder /bet 1k. Ein Leerzeichen trennt Boxen.
bad-bet-too-many = Der Tisch hat nur { $boxes } Boxen.
bad-bet-too-long = Das ist zu lang für einen Einsatz.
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
admins-only = Das dürfen nur die Admins der Gruppe.
admins-anonymous = Du bist anonym Admin? Sende das im Namen der Gruppe und tippe dann noch mal: { $command }
admins-vouched = Code angenommen. Wer ihn angezeigt bekam, darf 15 Minuten lang die Einstellungen ändern.
admins-unknown = Deine Rechte ließen sich nicht prüfen. Versuch es noch einmal.
private-only = Das geht nur im privaten Chat mit mir.
groups-only = Das geht nur in Gruppen.
in-private = <a href="{ $url }">{ $screen }</a> – im privaten Chat öffnen.
kick-usage = Sende diesen Befehl als Antwort auf eine Nachricht der Person.
kick-with-my-name = Falls ich gemeint war, antworte auf dieselbe Nachricht mit { $command }
kicked = 🚫 { $name } darf in diesem Chat nicht mehr mitspielen.
unkicked = { $name } darf in diesem Chat wieder mitspielen.
not-yours = Dieser Button ist für jemand anderen.
anonymous = Anonyme Admins und Kanäle haben kein Guthaben. Nutze die Buttons am Tisch (/play) oder schreib im eigenen Namen.
unknown-command = Das verstehe ich nicht. Schreib einen Betrag oder „Karte“, „Halten“, „Bonus“, „Guthaben“. Zum Tisch: /play, alles Weitere: /menu.
word-ambiguous = Das Wort ist hier mehrdeutig. Schreib „{ $first }“ oder „{ $second }“.
text-unread = Den Text nach dem Befehl habe ich nicht verstanden und deshalb weggelassen.

## Menu and help

welcome = 👋 <b>Willkommen am Tisch!</b>
    Wir spielen Blackjack um { -chips } ohne Geldwert – allein gegen den Dealer oder mit Freunden in einer Gruppe.
welcome-wallet = Dein Guthaben: { $balance }.
welcome-bonus = 🎁 Dein Tagesbonus wartet.
welcome-back = 👋 <b>Willkommen zurück, { $name }!</b> Dein Rang: { $title }.
welcome-puzzle = 🧩 Das Tagesrätsel ist noch ungelöst.
welcome-tournament = 🏆 Das Tagesturnier läuft: Wer zu Ende spielt, bekommt einen Preis.
welcome-in-round = ▶️ <b>Deine Runde läuft noch.</b>
button-first-hand = 🃏 Um { $count } { $count ->
    [one] { -chips(form: "one") }
    *[other] { -chips }
    } spielen
button-resume = ▶️ Zurück zur Runde
greeting = 👋 <b>Eine Runde Blackjack?</b>
    Der Tisch hat fünf Plätze, dazu eine Warteliste. Es geht nicht um Geld, die ersten { -chips } gibt es geschenkt.
    Tisch eröffnen: /play@{ $bot }
button-start-playing = 🃏 Spielen
button-in-private = Im privaten Chat öffnen
button-play-in-private = Im privaten Chat spielen
menu-title = ☰ <b>Menü</b>
    Alle Befehle: /help
help-title = ❓ <b>Befehle</b>
help-brief = /play{ $mention } eröffnet den Tisch, /tournament{ $mention } ein Turnier. Alles Weitere geht per Button.
help-words = Im privaten Chat geht es auch ohne Befehle: „100“, „Geben“, „Karte“, „Halten“, „Bonus“.
help-groups = Um mit Freunden zu spielen, füge mich einer Gruppe hinzu und sende dort /play. Der Tisch hat fünf Plätze, alle spielen gleichzeitig.
help-chips = Die { -chips } sind Spielgeld: Man kann sie weder kaufen noch verkaufen oder übertragen.
help-id = Deine ID: <code>{ $id }</code>
help-support = Fragen und Beschwerden: { $contact }
command-play = Tisch eröffnen
command-bet = setzen: 100, oder 100 50 für zwei Boxen
command-menu = Menü
command-balance = Guthaben
command-bonus = Tagesbonus
command-rescue = { -chips } holen, wenn deine aufgebraucht sind
command-rules = Regeln und Auszahlungen
command-chart = Strategietabelle
command-train = Training ohne { -chips }
command-puzzle = Tagesrätsel
command-tournament = Turniere
command-top = Rangliste
command-stats = Statistik
command-graph = Verlauf deines Guthabens
command-achievements = Erfolge
command-history = frühere Runden
command-verify = eine Runde prüfen
command-seed = so wird nachweislich fair gemischt
command-settings = Tischeinstellungen
command-language = Sprache · language
command-leave = Tisch verlassen
command-forget = meine Daten löschen
command-privacy = was der Bot über dich speichert
command-help = Liste der Befehle
command-kick = jemanden sperren (als Antwort auf eine Nachricht)
command-unkick = jemanden entsperren (als Antwort auf eine Nachricht)
command-news = Ankündigungen: an oder aus
command-player = Person nach ID oder @Name; mit Rundennummer: diese Runde
command-grant = { -chips } gutschreiben: wem und wie viele
command-take = { -chips } abziehen: wem und wie viele
command-ban = Zugang sperren
command-unban = Zugang wieder freigeben
command-status = Status und Nutzung
command-announce = Ankündigung an alle

button-menu = ☰ Menü
button-back = ‹ Zurück
button-play = 🃏 Zum Tisch
button-games = 🎲 Spiel wählen
button-more-games = Weitere Spiele
button-details = Mehr dazu
button-privacy = 🔐 Meine Daten
button-open-proof = 🔎 Im Browser prüfen
button-balance = 💰 Guthaben
button-bonus = 🎁 Bonus
button-rescue = 🛟 { -chips } holen
button-wait = ⏳ Neue { -chips }
button-top = 🏆 Rangliste
button-stats = 📊 Statistik
button-graph = 📈 Diagramm
button-history = 🕘 Verlauf
button-achievements = 🏅 Erfolge
button-chart = 🧭 Strategie
button-train = 🎓 Training
button-puzzle = 🧩 Tagesrätsel
button-train-again = Noch zehn
button-share-puzzle = Ergebnis teilen
button-drill = 🎓 { $kind } · { $game }
button-rules = 📖 Regeln
button-seed = 🔒 Fairness
button-verify = 🔎 Prüfen
button-settings = ⚙️ Einstellungen
button-language = 🌐 Sprache
button-help = ❓ Befehle
button-leave = 🚪 Verlassen
button-forget = 🗑 Daten löschen
button-friends = 👥 Mit Freunden
button-pick-chat = 💬 Chat wählen
button-add-to-group = ➕ Zu Gruppe hinzufügen
friends-title = 👥 <b>Mit Freunden spielen</b>
friends-inline = Du kannst einen Tisch in jeden Chat schicken, auch wenn ich dort nicht bin: Wähle den Chat oder gib dort <code>@{ $bot }</code> ein.
friends-group = Eine Gruppe, die mich hinzufügt, bekommt außerdem eine eigene Rangliste und Tischeinstellungen.
friends-off = Bei diesem Bot ist das Spiel mit Freunden ausgeschaltet.
inline-invitation = 🃏 <b>{ $game }</b>
    Lust auf eine Runde? Der Tisch hat fünf Plätze. Es geht nicht um Geld, die ersten { -chips } gibt es geschenkt.
bot-description = Blackjack und Spanish 21, allein oder mit Freunden in jedem Chat. Mit Tipps, Fehleranalyse, Tagesrätsel, Turnieren und nachprüfbar gemischten Karten. Die { -chips } sind Spielgeld: Man kann sie weder kaufen noch verkaufen oder übertragen.
bot-short_description = Blackjack um { -chips } ohne Geldwert: allein oder mit Freunden, nachweislich fair gemischt.

language-title = 🌐 <b>Sprache · Language</b>
language-in-group = Die Sprache der Gruppe wählen die Admins. Deine eigene wählst du im privaten Chat mit mir.
language-yours = Deine Sprache ist jetzt Deutsch.
unknown-language = Diese Sprache spreche ich nicht.
leave-question = 🚪 <b>{ $name }, willst du den Tisch verlassen?</b>

    Dein Einsatz bleibt im Spiel. Ich spiele die Hand für dich zu Ende: Bei 11 oder weniger ziehe ich, danach halte ich.
leave-brief = deine Hand ist noch im Spiel. Wenn du trotzdem gehen willst, sende /leave.
button-leave-confirm = Ja, verlassen

forget-question = 🗑 <b>{ $name }, willst du deine Daten löschen?</b>

    Name, Mischphrase, Verlauf, Statistik, Rang, Erfolge, Pokale sowie Bonus- und Rätselserie sind dann für immer weg.

    Du verschwindest aus den Ranglisten. Spielst du wieder, kehrt dein alter Stand dort zurück.

    Erhalten bleiben deine ID, dein Guthaben samt Buchungen und das Datum des letzten Bonus: { -chips } zum Start gibt es kein zweites Mal. Eine gemeinsame Runde bleibt mit deiner Phrase gespeichert, solange sie im Verlauf einer anderen Person steht.
forget-reminders = Die Bonus-Erinnerungen werden ausgeschaltet.
privacy = 🔐 <b>Was der Bot über dich speichert</b>

    • ID, Name, @Name und Sprache;
    • dein Guthaben und jede Buchung;
    • Runden, Statistik, Turniere, Rätsel und Mischphrase;
    • Einstellungen, Sperren und den Tag deines letzten Besuchs.

    Nachrichtentexte werden nicht gespeichert. Andere sehen deinen Namen und deine Ergebnisse am Tisch und in Ranglisten; in der weltweiten kannst du dich ausblenden: /top. Wer den Bot betreibt, kann all das sehen.

    Name und Verlauf löschen: /forget. ID, Guthaben, ausgeblendete Ranglistenstände und Sperren bleiben. Gesendete Nachrichten und die Backups des Betreibers ändern sich nicht.
button-forget-confirm = Ja, löschen
forget-done = Erledigt: Name und Verlauf sind gelöscht.
forget-in-play = Du hast noch einen Einsatz im Spiel. Spiel zu Ende oder verlass den Tisch: /leave.

## Chips

balance-title = 💰 Guthaben: <b>{ $balance }</b>
balance-in-play = Dazu im Spiel: { $chips }
bonus-paid = 🎁 Der Tagesbonus gehört dir!
    Guthaben: <b>{ $balance }</b> ({ $paid })
bonus-claimed = Den heutigen Bonus hast du schon.
    Guthaben: <b>{ $balance }</b>
bonus-streak = Serie: { $days } { $days ->
    [one] Tag
   *[other] Tage
  } { $bar }
bonus-next = Nächster Bonus: { $chips } in { $wait }.
bonus-place = 🎯 Dein Platz nach Genauigkeit diese Woche: <b>{ $place }</b> · { $net }
rescue-paid = 🛟 Die Bank hilft aus! Guthaben: { $balance } ({ $paid }).
rescue-wait = Neue { -chips } gibt es in { $wait }.
rescue-not-needed = Die Bank hilft nur aus, wenn es nicht für den Mindesteinsatz reicht. Bei dir reicht es noch, die { -chips } im Spiel mitgezählt.
reminder = 🎁 Dein Tagesbonus wartet. Hol ihn heute ab, damit deine Serie wächst.
reminders-on = 🔔 Ich erinnere dich einmal täglich nach { $hour }:00 Uhr, falls der Bonus noch wartet.
reminders-off = 🔕 Erinnerungen sind aus.
button-remind-on = 🔔 An Bonus erinnern
button-remind-off = 🔕 Nicht erinnern
button-news = 📣 Ankündigungen
button-news-on = 🔔 Ankündigungen erhalten
button-news-off = 🔕 Keine Ankündigungen
news-on = 🔔 Ankündigungen sind an.
news-off = 🔕 Ankündigungen sind aus.
bad-switch = Das verstehe ich nicht: Schreib „an“ oder „aus“.

## Rankings, statistics, achievements

top-title-skill = 🎯 <b>Genauigkeit</b> · { $board } · { $period }
top-title-net = 🏆 <b>Gewinn</b> · { $board } · { $period }
top-title-rich = 💰 <b>Die Reichsten</b> · { $board }
top-skill = Genauigkeit
top-net = Gewinn
top-chat = Dieser Chat
top-all = Alle
top-week = Woche
top-ever = Gesamt
top-last = Vorwoche
top-rich = Reichste
top-empty = Hier steht noch niemand.
top-own = { $name }, dein Platz: <b>{ $place }</b> · { $net }
top-unranked = { $name }, spiel eine Runde, um in die Liste zu kommen.
top-needs = { $name }, so viele Züge fehlen dir noch für die Liste: { $count }.
top-note-skill = <i>Genauigkeit ist der Anteil richtiger Züge ohne Tipp. Einsätze und Glück zählen nicht.</i>
top-note-net = <i>Es zählt nur das Spiel am Tisch, ohne Tagesbonus und Turniere.</i>
top-note-rich = <i>Unter allen, die in den letzten 30 Tagen da waren.</i>
top-unlisted = In der weltweiten Liste bist du ausgeblendet.
button-top-hide = Mich ausblenden
button-top-show = Mich anzeigen

no-rounds = Noch keine Runde gespielt.
title-0 = Neuling
title-1 = Talent
title-2 = Stammgast
title-3 = Profi
title-4 = Koryphäe
title-5 = Champion
title-6 = Legende
title-reached = 🎖 Neuer Rang: { $title }
stats-title = 📊 <b>{ $name }</b> · { $title }
stats-next-title = Bis zum Rang „{ $title }“:
    • richtige Züge: { $right } von { $needed }
    • Genauigkeit der letzten { $recent } Züge: { $percent }%, nötig sind { $wanted }%
stats-accuracy = 🎯 <b>Genauigkeit: { $percent }</b> · Züge: { $count }
stats-week = Woche ab { $monday }: { $percent } · Züge: { $count }
stats-costly = Deine teuersten Fehler machst du mit diesen Händen: { $kinds }. Mit den Buttons unten kannst du sie üben.
stats-tournaments = 🏆 Turniere: { $played } · beendet: { $finished } · Pokale: { $trophies }
kind-hard = harte { $points }
kind-soft = weiche { $points }
kind-pair = Paar { $points }-{ $points }
stats-game-brief = <b>{ $game }</b> · Runden: { $rounds } · Bilanz: { $net }
stats-game = <b>{ $game }</b>
    Runden: { $rounds } · Bilanz: { $net }
    Gewonnen: { $wins } · unentschieden: { $pushes } · verloren: { $losses }
    Blackjacks: { $blackjacks } · Boni: { $bonuses }
    Höchster Gewinn: { $best }
    Längste Siegesserie: { $streak }
stats-mistakes = Durch Fehler im Schnitt verloren: { $cost }
graph-title = Guthaben: { $balance }
graph-caption = 📈 { $name }: das Guthaben nach jeder Runde. Gezeigte Runden: { $rounds }.

achievements-title = 🏅 <b>Erfolge</b> · { $name } · { $earned } von { $total }
achievements-anywhere = In jedem Spiel
achievement-unlocked = Erfolg: { $name }
achievement-blackjack = Blackjacks: { $count }
achievement-four-hands = Vier Hände in einer Box
achievement-redouble = Mehrfach verdoppelt und gewonnen
achievement-five-cards = Bonus für 21 mit fünf Karten
achievement-six-cards = Bonus für 21 mit sechs Karten
achievement-seven-cards = Bonus für 21 mit sieben Karten
achievement-mixed-678 = Bonus für 6-7-8
achievement-suited-678 = Bonus für 6-7-8 in einer Farbe
achievement-mixed-777 = Bonus für 7-7-7
achievement-suited-777 = Bonus für 7-7-7 in einer Farbe
achievement-super-777 = Superbonus 50:1
achievement-five-wins = Siege in Folge: { $count }
achievement-veteran = Runden in einem Spiel: { $count }
achievement-week-streak = Tagesboni in Folge: { $count }
achievement-double-won = Verdoppelt und gewonnen
achievement-split-won = Geteilt und jede Hand gewonnen
achievement-right-run = Richtige Züge in Folge: { $count }
achievement-puzzle-streak = Tagesrätsel in Folge: { $count }
achievement-perfect-puzzles = Fehlerfreie Tagesrätsel: { $count }
achievement-finisher = Turniere zu Ende gespielt: { $count }
achievement-trophies = Pokale: { $count }

## History and proofs

history-title = 🕘 <b>Verlauf</b> · { $name }
history-note = Seite { $page }. Tippe auf eine Runde, um die Züge zu sehen. ⚠️ steht für einen Fehler.
history-moves = <b>Züge</b>
history-more-moves = Weitere Züge: { $count }. Die Datei unter „Prüfen“ enthält alle.
history-missing = Diese Runde steht nicht in deinem Verlauf.
history-tournament = 🏆 Eine Turnierrunde: Sie ändert dein Guthaben nicht.
button-newer = ‹ Neuere
button-older = Ältere ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (automatisch)
move-mistake = ⚠️ { $move }. Besser ist „{ $better }“; der Fehler kostet { $cost }

seed-about = 🔒 <b>Nachweislich fair gemischt</b>

    Ein geheimer Schlüssel legt die Reihenfolge der Karten fest. Schon vor den Einsätzen zeigt der Tisch dessen Fingerabdruck, und nach der Runde legt /verify den Schlüssel offen. Unbemerkt austauschen lässt er sich nicht: Der Fingerabdruck würde nicht mehr passen.
seed-commitment = Der ganze Fingerabdruck dieser Runde (SHA-256):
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

## Coaching

drill-title = 🎓 <b>Training</b> · { $game }
drill-about = Zehn Hände, ohne { -chips }. Was du falsch gespielt hast, kommt öfter dran.
drill-number = <b>Hand { $number } von { $hands }</b>
drill-hand = Du: { $hand }

    Dein Zug?
drill-right = ✅ Richtig: mit { $hand } gegen { $up } „{ $action }“.
drill-odds = <i>Mittleres Ergebnis bei einem Einsatz von { $bet }: { $values }.</i>
drill-score = Richtig: { $right } von { $hands }
puzzle-title = 🧩 <b>Tagesrätsel vom { $date }</b> · { $game }
puzzle-about = Zehn Hände, für alle dieselben, von leicht bis knifflig. Du hast einen Versuch.
puzzle-streak = 🔥 Tage in Folge: { $days }. Morgen gibt es ein neues Rätsel.
puzzle-others = { $count ->
    [0] Heute hat es noch niemand vor dir gelöst.
    *[other] Die anderen schaffen im Schnitt { $average } von { $hands }. Teilnahmen: { $count }.
    }
puzzle-boast = 🧩 Blackjack, Tagesrätsel vom { $date } – wie viele schaffst du?
drill-wrong = ⚠️ Mit { $hand } gegen { $up } ist <b>„{ $best }“</b> besser als „{ $action }“.

chart-caption = 🧭 <b>{ $game }</b>: die Strategie für die Regeln dieses Tisches. Die Zeile ist deine Hand, die Spalte die Karte des Dealers. In einer weichen Hand zählt das Ass 11.
chart-dealer = Dealer
chart-hard = Harte Hände
chart-soft = Weiche Hände (Ass zählt 11)
chart-pairs = Paare
chart-doubled-hard = Nach Verdoppeln: hart
chart-doubled-soft = Nach Verdoppeln: weich
chart-letter-hit = K
chart-letter-stand = H
chart-letter-double = V
chart-letter-split = T
chart-letter-surrender = A
chart-note-otherwise = Geht Verdoppeln oder Aufgeben nicht: Karte.
chart-note-else-stand = Vh, Ah: Geht das nicht, dann halten.
chart-note-cards = H4: halten, aber ab vier Karten ziehen.
chart-note-any = Karte, wenn 6-7-8 oder 7-7-7 möglich ist.
chart-note-suited = Karte bei Chance auf 6-7-8/7-7-7 einer Farbe.
chart-note-spades = Karte bei Chance auf 6-7-8/7-7-7 in Pik.
chart-note-insurance = Versicherung und Even Money lohnen sich nicht.

## Rules

rules-title = 📖 <b>{ $game }</b>
rules-goal = Schlag den Dealer, ohne über 21 zu kommen. Bilder zählen 10, das Ass 11 oder 1. Blackjack ist 21 mit den ersten zwei Karten, aber nicht nach dem Teilen.
rules-brief = Schlag den Dealer, ohne über 21 zu kommen.
rules-terms = Eine <i>Box</i> ist ein Feld für den Einsatz: Jede bekommt eigene Karten, und du darfst mehrere belegen. In einer <i>weichen Hand</i> zählt ein Ass 11: A und 6 sind 7/17, mit der nächsten Karte kannst du dich nicht überkaufen.
rules-table = Der Tisch
rules-limits = Einsatz: { $min } bis { $max }. Felder dafür (Boxen): { $boxes }.
rules-decks = { $decks } Decks, vor jeder Runde neu gemischt.
rules-decks-no-tens = { $decks } Decks ohne Zehner (B, D und K bleiben), vor jeder Runde neu gemischt.
rules-dealer-stands = Der Dealer zieht bis 16 und bleibt bei jeder 17 stehen.
rules-dealer-hits-soft = Der Dealer zieht bis 16 und auch bei weicher 17.
rules-no-hole-card = Der Dealer zieht seine zweite Karte erst nach allen anderen. Hat er Blackjack, sind auch die Einsätze fürs Verdoppeln und Teilen verloren.
rules-hole-card = Der Dealer sieht sich die verdeckte Karte vorher nicht an. Hat er Blackjack, sind auch die Einsätze fürs Verdoppeln und Teilen verloren.
rules-peek = Zeigt der Dealer ein Ass oder eine Karte mit Wert 10, prüft er sofort auf Blackjack.
rules-moves = Züge
rules-button-hit = „Karte“: eine Karte ziehen. „Halten“: keine mehr nehmen.
rules-button-double = „Verdoppeln“: den Einsatz verdoppeln und genau eine Karte ziehen.
rules-button-split = „Teilen“: aus einem Paar zwei Hände machen, jede mit eigenem Einsatz.
rules-button-surrender = „Aufgeben“: aussteigen und den halben Einsatz zurückbekommen.
rules-double-two_cards = Verdoppeln geht mit zwei beliebigen Karten; es gibt noch genau eine.
rules-double-any_cards = Verdoppeln geht mit beliebig vielen Karten; es gibt noch genau eine.
rules-double-9_to_11 = Verdoppeln geht nur mit zwei Karten, die 9, 10 oder 11 ergeben; es gibt noch genau eine.
rules-redouble = Eine Hand darfst du bis zu { $times } Mal verdoppeln.
rules-split = Paare darfst du teilen, auf bis zu { $hands } Hände pro Box.
rules-aces-free = Geteilte Asse werden ganz normal gespielt.
rules-aces-one_card = Geteilte Asse bekommen je eine Karte.
rules-aces-resplit = Geteilte Asse bekommen je eine Karte; ein neues Paar Asse darfst du wieder teilen.
rules-surrender = Aufgeben kostet den halben Einsatz und geht { $when }.
rules-surrender-first = mit den ersten zwei Karten
rules-surrender-split = nach dem Teilen
rules-surrender-double = nach dem Verdoppeln
rules-no-surrender = Aufgeben ist nicht erlaubt.
rules-insurance = Die Versicherung gegen ein Ass kostet den halben Einsatz und zahlt { $odds }.
rules-even-money = Mit Blackjack gegen ein Ass kannst du „Even Money“ nehmen: einen sicheren Gewinn von 1:1.
rules-payouts = Auszahlungen
rules-pays = Ein Gewinn zahlt 1:1, Blackjack 3:2; bei Gleichstand gibt es den Einsatz zurück.
rules-tie-dealer = Zwei Blackjacks: Der Dealer gewinnt.
rules-tie-push = Zwei Blackjacks: unentschieden.
rules-tie-player = Zwei Blackjacks: Du gewinnst.
rules-tie-player_unless_ace = Zwei Blackjacks: Du gewinnst, nur gegen ein Ass ist es unentschieden.
rules-21-wins = Deine 21 verliert nur gegen einen Blackjack des Dealers.
rules-bonuses = Boni für 21
rules-super-same-suit = , wenn sie dieselbe Farbe hat
rules-super-unsplit = , aber nicht nach dem Teilen
rules-bonus-doubled = Boni gibt es auch nach dem Teilen und nach dem Verdoppeln.
rules-bonus-undoubled = Boni gibt es nach dem Teilen, aber nicht nach dem Verdoppeln.
rules-surprises = Was hier anders ist
surprise-dealer-blackjack = Der Blackjack des Dealers schlägt alles, auch deinen Blackjack und eine gezogene 21.
surprise-early-surrender = Du darfst aufgeben, bevor die zweite Karte des Dealers bekannt ist.
surprise-cheap-insurance = Die Versicherung zahlt 1:1 statt 2:1.
surprise-seven-cards = 21 mit sieben Karten zahlt weniger als mit sechs.
surprise-tie-under-ace = Gegen ein Ass enden zwei Blackjacks unentschieden, deshalb gibt es Even Money.
surprise-peek-under-ace = Auch mit einem Ass prüft der Dealer auf Blackjack – nach der Versicherung.
rules-edge = Hausvorteil bei fehlerfreiem Spiel
rules-edge-house = Die Hausregeln dieses Tisches können ihn nur erhöhen.

## Settings

settings-title = ⚙️ <b>Tischeinstellungen</b> · { $game }
settings-note = Sie gelten ab der nächsten Runde und nie für Einsätze, die schon liegen.
settings-admins = Ändern können sie die Admins der Gruppe.
settings-brief = ⚙️ Die Einstellungen sind oben schon geöffnet.
button-section-when = 🕕 Wann und wo
button-section-stakes = 🪙 Einsätze, Züge
button-section-house = 📖 Hausregeln
button-section-people = 👥 Personen
button-section-barred = 🚫 Gesperrte
settings-section-when = 🕕 <b>Wann und wo gespielt wird</b>
    Zeitzone: { $zone }. Bleibt der Tisch in einer Nachricht, hefte ich sie an, sofern ich das darf.
settings-section-stakes = 🪙 <b>Einsätze und Züge</b>
    Änderungen gelten ab der nächsten Runde.
settings-section-house = 📖 <b>Hausregeln</b>
    Keine davon verbessert die Gewinnchancen. Sie gelten ab der nächsten Runde.
settings-section-people = 👥 <b>Zuletzt am Tisch</b>
    Tippe auf einen Namen, um die Person in diesem Chat vom Spiel auszuschließen.
settings-section-barred = 🚫 <b>Gesperrte</b>
    Tippe auf einen Namen, um die Person wieder mitspielen zu lassen.
setting-opens = Von { $value }
setting-closes = bis { $value }
setting-always = Rund um die Uhr
setting-tournaments_only = Nur Turniere, kein Tisch
setting-pinned = Tisch bleibt in einer Nachricht
setting-min_bet = Einsatz ab { $value }
setting-max_bet = bis { $value }
setting-betting_seconds = Setzen: { $value }
setting-turn_seconds = Pro Zug: { $value }
setting-tidy = Bot-Antworten nach 90 s löschen
setting-tournaments_locked = Nur Admins starten Turniere
setting-double-9-to-11 = Verdoppeln nur bei 9–11
setting-no-resplit = Kein erneutes Teilen
setting-no-surrender = Kein Aufgeben
setting-hole-card = Verdeckte Karte, ohne Nachsehen
setting-peek = Verdeckte Karte, mit Nachsehen
setting-hints = Tipps erlaubt
setting-game_locked = Nur Admins wählen das Spiel
setting-only_topic = Nur in einem Thema spielen
setting-close = Tisch schließen
setting-open = Tisch öffnen
settings-choose-opens = Wann der Tisch öffnet ({ $zone }):
settings-choose-closes = Wann der Tisch schließt ({ $zone }):
settings-choose-min_bet = Mindesteinsatz pro Box:
settings-choose-max_bet = Höchsteinsatz pro Box:
settings-choose-betting_seconds = Zeit zum Setzen:
settings-choose-turn_seconds = Zeit für einen Zug:

## For the operator's admins

admin-status = <b>Status</b>
    Spielerkonten: { $players }
    Als Guthaben: { $wallets }
    Im Spiel: { $escrow }
    Aktive Tische: { $tables }
    Gespielte Runden: { $rounds }
    Schreibwarteschlange: { $queue }
admin-only = Dieser Befehl ist nur für die Betreiber des Bots.
admin-usage = Gib eine ID oder einen @Namen an und, wo nötig, eine Zahl: /player 123, /player 123 7, /grant 123 500, /take 123 500, /ban 123, /unban 123.
admin-not-yourself = Die Admins des Bots können weder sich selbst noch einander sperren.
admin-unknown-player = { $id } kenne ich nicht. Per @Name finde ich nur, wer mir unter diesem Namen geschrieben hat.
admin-today = Heute
admin-week = Die letzten sieben Tage
admin-usage-of = <b>{ $period }</b>
    Aktive Konten: { $players }, neue: { $newcomers }
    Runden: { $rounds }, Gruppen: { $groups }
plot-players = Aktive Konten
plot-newcomers = Neue Konten
plot-rounds = Runden
plot-groups = Gruppen
admin-wallet = Guthaben: { $balance }, im Spiel: { $escrow }
admin-is-banned = 🚫 Gesperrt
admin-transfers = <b>Letzte Buchungen</b>
admin-rounds = Letzte Runden:
admin-no-such-round = Diese Person hat keine Runde mit dieser Nummer.
transfer-start = Startguthaben
transfer-bonus = Tagesbonus
transfer-rescue = Hilfe der Bank
transfer-admin = Admin
transfer-stake = Einsatz
transfer-settle = Abrechnung
transfer-prize = Turnierpreis
told-adjusted = Ein Admin hat dein Guthaben geändert: { $change }. Du hast jetzt { $balance }.
told-banned = Ein Admin hat dich für das Spiel gesperrt. Deine Daten kannst du weiterhin mit /forget löschen.
told-unbanned = Du darfst wieder spielen.
announce-usage = Schreib den Text hinter den Befehl: /announce und bis zu { $limit } Zeichen.
announce-draft = <i>So kommt es bei allen an. Senden? Empfänger: { $audience }.</i>
announce-sending = <i>Versand läuft: { $tried } von { $audience }, { $delivered } zugestellt.</i>
announce-paused = <i>Versand angehalten: Die Daten wurden aus einem Backup wiederhergestellt. Laut Backup sind { $tried } von { $audience } verschickt, danach können es mehr geworden sein. Wenn du fortfährst, bekommen manche die Ankündigung doppelt.</i>
announce-sent = <i>Fertig: { $delivered } von { $tried } zugestellt.</i>
announce-stopped = <i>Abgebrochen. Zugestellt: { $delivered }.</i>
button-announce-send = 📣 An alle senden
alarm-backup = ⚠️ Das Backup ist fehlgeschlagen: <code>{ $cause }</code>
alarm-new-database = ⚠️ Der Bot ist mit einer neuen, leeren Datenbank gestartet: <code>{ $cause }</code>. Ist das nicht der erste Start, sind die bisherigen Konten und { -chips } verloren oder liegen woanders: Prüfe DATABASE_PATH und das Volume.
alarm-row = ⚠️ Ein beschädigter Datensatz wurde in die Tabelle set_aside verschoben, die Einsätze darin sind erstattet: <code>{ $cause }</code>
doctor-sample = Verbindungstest: Diese Nachricht verschwindet gleich wieder.
admin-too-much = So viel lässt sich nicht abziehen. { $name }: Guthaben { $balance }.
admin-adjusted = Erledigt. { $name }: Guthaben { $balance }.
admin-banned = { $name }: gesperrt.
admin-unbanned = { $name }: entsperrt.

## Tournaments

rounds = { $count }{"\u00A0"}{ $count ->
    [one] Runde
   *[other] Runden
  }
tournament-setup = 🏆 <b>Neues Turnier</b>
tournament-rules = Alle bekommen { $stack } nur fürs Turnier; dein Guthaben bleibt unberührt. Du spielst im privaten Chat, wann es dir passt: eine Box, Einsätze von { $min } bis { $max }, keine Tipps. Es gewinnt, wer alle Runden spielt und am Ende die meisten { -chips } hat.
tournament-rules-brief = Alle spielen im privaten Chat. Wer am Ende die meisten { -chips } hat, gewinnt.
tournament-lasts-15 = 15 Minuten
tournament-lasts-60 = 1 Stunde
tournament-lasts-1440 = 1 Tag
tournament-daily = Tagesturnier
tournament-group = Gruppenturnier
tournament-friends = Turnier unter Freunden
tournament-title = 🏆 <b>{ $name }</b> · { $game } · { $rounds }
tournament-ends = ⏳ Ende: { $when }
tournament-over = 🏁 Das Turnier ist beendet.
tournament-recounted = ⚠️ Die Daten wurden aus einem Backup wiederhergestellt und die Ergebnisse neu berechnet. Frühere Ergebnisse gelten nicht mehr.
tournament-prizes = 🎁 Wer zu Ende spielt, bekommt { $each } gutgeschrieben. Schaffen das drei, gibt es für Platz eins { $first } extra; bei sechs für Platz zwei { $second }; bei neun für Platz drei { $third }.
tournament-empty = Es wurde keine Runde gespielt.
tournament-out = ausgeschieden
tournament-entrants = Teilnehmende: { $count }
tournament-trophy = Für Platz eins gibt es einen Pokal 🏆
tournament-own = Dein Platz: <b>{ $place }</b> · { $result } · { $played }/{ $rounds }
tournament-unranked = Einen Platz gibt es erst nach der ersten gespielten Runde.
tournament-barred = Du darfst in dieser Gruppe gerade nicht spielen, also auch nicht in ihrem Turnier.
tournament-fine = Für nicht gespielte Runden: { $fine }
tournament-prize = 🎁 Dein Preis ist gutgeschrieben: { $prize }
tournament-invitation = In deiner Gruppe hat ein Turnier begonnen.
tournament-end-question = Das Turnier jetzt beenden? Offene Hände spiele ich zu Ende. Wer nicht alle Runden gespielt hat, landet hinter denen, die fertig sind.
tournament-unknown = Dieses Turnier gibt es nicht. Prüfe den Link oder öffne /tournament.
tournament-ended = Dieses Turnier ist schon vorbei.
tournament-running = Es läuft schon ein Turnier: Beende es erst.
tournament-chat-closed = Bei geschlossenem Tisch startet kein Turnier.
tournament-admins-only = Turniere starten hier die Admins.
tournament-not-yours = Das dürfen nur Turnierleitung und Admins.
tournament-above = Der Turnierstand ist gleich hier oben ↑
tournament-begun = Das Turnier hat begonnen!
tournament-closing = Ich werte das Turnier aus.
tournament-following = Wenn hier ein Turnier beginnt, schreibe ich dir privat. Öffne dafür zuerst den Chat mit mir und tippe auf „Starten“. Derselbe Button schaltet das wieder aus.
tournament-not-following = Ich lade dich nicht mehr ein.
contest-title = 🏆 <b>TURNIER</b> · { $game } · Runde { $number } von { $rounds }
contest-stack = 🪙 Turnier-{ -chips }: <b>{ $stack }</b>
contest-place = Platz: { $place }
contest-behind = Platz: { $place } · Rückstand: { $gap }
contest-done = 🏁 Alle Runden sind gespielt. Deinen Platz erfährst du am Ende des Turniers.
contest-out = 🏁 Für den Mindesteinsatz reicht es nicht mehr: Du bist ausgeschieden.
contest-closed = 🏁 Das Turnier ist beendet.
plot-stacks = { -chips } der Führenden je Runde
button-tournament = 🏆 Turniere
button-todays-puzzle = 🧩 Tagesrätsel
button-todays-tournament = 🏆 Tagesturnier
button-begin = Starten
button-enter = Mitspielen
button-enter-daily = Beim Tagesturnier mitspielen
button-continue = Weiter
button-share = Freunde einladen
button-own-tournament = ➕ Eigenes Turnier
button-end = Beenden
button-end-confirm = Ja, beenden
button-another = Noch ein Turnier
button-standings = 🏆 Turnierstand
button-follow = 🔔 Mich einladen
button-unfollow = 🔕 Nicht mehr einladen
