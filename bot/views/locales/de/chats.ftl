# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Settings

settings-title = ⚙️ <b>Tischeinstellungen</b> · { $game }
settings-note = Sie gelten ab der nächsten Runde und nie für Einsätze, die schon liegen.
settings-admins = Nur Admins ändern die Einstellungen.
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
settings-other-hour = Wähle auch die zweite Uhrzeit. Bis dahin ist der Tisch rund um die Uhr offen.
toast-other-hour = Wähle jetzt die zweite Uhrzeit.
settings-choose-min_bet = Mindesteinsatz pro Box:
settings-choose-max_bet = Höchsteinsatz pro Box:
settings-choose-betting_seconds = Zeit zum Setzen:
settings-choose-turn_seconds = Zeit für einen Zug:

admins-only = Das dürfen nur die Admins der Gruppe.
admins-anonymous = Du bist anonym Admin? Sende das im Namen der Gruppe und tippe dann noch mal: { $command }
admins-vouched = Code angenommen. Wer ihn angezeigt bekam, darf 15 Minuten lang die Einstellungen ändern.
admins-code-wrong = Diesen Code habe ich nicht vergeben, oder er ist abgelaufen. Tippe unten auf eine Taste, um einen neuen zu bekommen.
admins-unknown = Deine Rechte ließen sich nicht prüfen. Versuch es noch einmal.
kick-usage = Sende diesen Befehl als Antwort auf eine Nachricht der Person.
kick-with-my-name = Falls ich gemeint war, antworte auf dieselbe Nachricht mit { $command }
kicked = 🚫 { $name } darf in diesem Chat nicht mehr mitspielen.
unkicked = { $name } darf in diesem Chat wieder mitspielen.
toast-barred = { $name } ist hier gesperrt.
toast-unbarred = { $name } darf wieder spielen.
toast-not-yourself = Du kannst dich nicht selbst sperren.
