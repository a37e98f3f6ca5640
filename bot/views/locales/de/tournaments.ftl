# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
tournament-friends = Freundesturnier
tournament-title = 🏆 <b>{ $name }</b>
    { $game } · { $rounds }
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
tournament-goes-on = Das Turnier geht weiter.
tournament-following = Wenn hier ein Turnier beginnt, schreibe ich dir privat. Öffne dafür zuerst den Chat mit mir und tippe auf „Starten“. Derselbe Button schaltet das wieder aus.
tournament-not-following = Ich lade dich nicht mehr ein.
contest-title = 🏆 <b>TURNIER</b> · { $game }
    Runde { $number } von { $rounds }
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
button-own-tournament = ➕ Neues Turnier
button-end = Beenden
button-end-confirm = Ja, beenden
button-another = Noch ein Turnier
button-standings = 🏆 Turnierstand
button-follow = 🔔 Mich einladen
button-unfollow = 🔕 Nicht mehr einladen

words-command-tournament = turnier, turniere
command-tournament = Turniere
