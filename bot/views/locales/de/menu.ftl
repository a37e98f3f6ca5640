# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Menu and help

welcome = 👋 <b>Willkommen am Tisch!</b>
    Wir spielen Blackjack um { -chips } ohne Geldwert. Noch nie gespielt? Ich bringe es dir in einer Viertelstunde bei.
welcome-wallet = Dein Guthaben: { $balance }.
welcome-bonus = 🎁 Dein Tagesbonus wartet.
welcome-back = 👋 <b>Willkommen zurück, { $name }!</b> Dein Rang: { $title }.
welcome-puzzle = 🧩 Das Tagesrätsel ist noch ungelöst.
welcome-tournament = 🏆 Das Tagesturnier läuft: Wer zu Ende spielt, bekommt einen Preis.
welcome-in-round = ▶️ <b>Deine Runde läuft noch.</b>
welcome-review = 🎓 Hände zum Wiederholen: { $count }.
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
help-words = Im privaten Chat geht es auch ohne Befehle: „100“, „Geben“, „Karte“, „16 gegen 10“, „Was ist ein Split“.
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
button-next = Weiter ›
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
button-all-commands = Alle Befehle
