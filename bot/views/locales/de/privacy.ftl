# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## What is kept about a player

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

    Name und Verlauf löschen: /forget. ID, Guthaben, ausgeblendete Ranglistenstände und Sperren bleiben. Gesendete Nachrichten ändern sich nicht.
button-forget-confirm = Ja, löschen
forget-done = Erledigt: Name und Verlauf sind gelöscht.
privacy-backups = Der Bot bewahrt Backups bis zu { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } auf. Danach sind gelöschte Daten auch dort weg.
forget-open-rounds = Zuerst spiele ich das für dich zu Ende, wie beim Verlassen des Tisches:
button-forget-play-out = Ausspielen und löschen
forget-waiting = Deine Züge sind gemacht, aber andere spielen noch. Ich lösche deine Daten, sobald die Runde endet.
toast-round-goes-on = Die Runde läuft noch.
forget-balance = Dein Guthaben bleibt: { $balance }.
