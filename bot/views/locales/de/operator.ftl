# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
admin-month = Die letzten 30 Tage
admin-returns = <b>Neue, die wiederkamen</b>
    Am nächsten Tag: { $day }
    Binnen einer Woche: { $week }
admin-out-of = { $part } von { $whole } ({ $percent })
admin-features = <b>Personen je Bereich</b>
    Lektionen: { $lessons }
    Tagesrätsel: { $puzzle }
    Turniere: { $tournaments }
    Gruppen: { $groups }
admin-learning = <b>Genauigkeit</b>
    Nach einem Kurs: { $graduates }
    Die anderen: { $others }
admin-accuracy-of = { $percent } (Personen: { $players })
admin-not-a-round = { $text } ist keine Rundennummer.
admin-not-an-amount = { $text } ist kein Betrag. Gib eine Zahl von 0,5 bis zu einer Milliarde an, ganz oder mit einer Hälfte: 1500 oder 37,5.
admin-same-number = Runde { $number } gibt es an mehreren Tischen. Welche?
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
