# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## History and proofs

history-title = 🕘 <b>Historial</b> · { $name }
history-note = Página { $page }. Toca una ronda para ver sus jugadas. ⚠️ indica que hubo un error.
history-moves = <b>Jugadas</b>
history-more-moves = Otras jugadas: { $count }. Están todas en el archivo del botón «Verificar».
history-missing = Esa ronda no está en tu historial.
history-tournament = 🏆 Ronda de torneo: no afecta a tu saldo.
history-choose = Elige una ronda:
button-newer = ‹ Más recientes
button-older = Más antiguas ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (automática)
move-mistake = ⚠️ { $move }. Era mejor «{ $better }»; el error costó { $cost }

seed-about = 🔒 <b>Barajado verificable</b>

    Una clave secreta fija el orden de las cartas. Antes de las apuestas, la mesa muestra la huella de esa clave y, tras la ronda, /verify revela la clave. No se puede cambiar sin que se note: la huella no coincidiría.
seed-commitment = Huella (SHA-256):
    <code>{ $hash }</code>
seed-phrase = { $name }, tu frase: { $phrase }
seed-phrase-later = { $name }, tu frase: { $phrase }. Las cartas ya están barajadas, así que contará desde la próxima ronda.
seed-usage = Puedes sumar tu propia frase al barajado: envía /seed y un texto de hasta { $limit } caracteres. Si la pones después de ver la huella, el bot no habrá podido elegir una clave que le convenga.
seed-public = 👁 La frase no es secreta: en una mesa compartida la verá cualquiera que verifique la ronda. Para quitarla: <code>/seed -</code>
seed-removed = Frase eliminada.
button-seed-remove = Quitar la frase
seed-too-long = La frase tiene más de { $limit } caracteres. Acórtala; por ahora sigue la anterior.
proof-title = 🔎 <b>{ $game }</b> · ronda{"\u00A0"}{ $number }
place-private = mesa privada
place-group = mesa de grupo
place-inline = mesa en un chat
place-tournament = torneo
proof-seed = Huella: <code>{ $hash }</code>
    Clave: <code>{ $seed }</code>
proof-phrases = Frases: { $phrases }
proof-how = Compara la huella con la que mostró la mesa. Para verificar cartas y pagos: <code>blackjack-bot verify { $file }</code>
proof-page = Compara la huella con la que mostró la mesa. La página del botón verifica las cartas.
proof-upload = Compara la huella con la que mostró la mesa. Para verificar las cartas, abre la página del botón y elige el archivo { $file }.
proof-none = Aún no hay nada que verificar: termina primero una ronda.
proof-missing = No hay ninguna ronda terminada con ese número. /verify muestra la última.
