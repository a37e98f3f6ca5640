# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## History and proofs

history-title = 🕘 <b>Histórico</b> · { $name }
history-note = Página { $page }. Toque em uma rodada para ver as jogadas. ⚠️ indica que houve erro.
history-moves = <b>Jogadas</b>
history-more-moves = Outras jogadas: { $count }. Estão todas no arquivo do botão “Verificar”.
history-missing = Essa rodada não está no seu histórico.
history-tournament = 🏆 Rodada de torneio: não mexe na sua carteira.
history-choose = Escolha uma rodada:
button-newer = ‹ Mais recentes
button-older = Mais antigas ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (automática)
move-mistake = ⚠️ { $move }. O melhor era “{ $better }”; custo do erro: { $cost }

seed-about = 🔒 <b>Embaralhamento verificável</b>

    Uma chave secreta define a ordem das cartas. Antes das apostas, a mesa mostra o hash dessa chave, sua impressão digital. Depois da rodada, /verify revela a chave. Não dá para trocá-la sem ninguém notar: o hash não bateria.
seed-commitment = Hash (SHA-256):
    <code>{ $hash }</code>
seed-phrase = { $name }, sua frase: { $phrase }
seed-phrase-later = { $name }, sua frase: { $phrase }. As cartas já foram embaralhadas, então ela vale a partir da próxima rodada.
seed-usage = Você pode incluir uma frase sua no embaralhamento: envie /seed e um texto de até { $limit } caracteres. Se fizer isso depois de ver o hash, o bot não terá como ter escolhido uma chave que o favoreça.
seed-public = 👁 A frase não é secreta: em uma mesa compartilhada, quem verificar a rodada vai vê-la. Para removê-la: <code>/seed -</code>
seed-removed = Frase removida.
button-seed-remove = Remover a frase
seed-too-long = A frase passa de { $limit } caracteres. Envie uma mais curta; por enquanto, fica a anterior.
proof-title = 🔎 <b>{ $game }</b> · rodada{"\u00A0"}{ $number }
place-private = mesa privada
place-group = mesa de grupo
place-inline = mesa em um chat
place-tournament = torneio
proof-seed = Hash: <code>{ $hash }</code>
    Chave: <code>{ $seed }</code>
proof-phrases = Frases: { $phrases }
proof-how = Compare o hash com o que a mesa mostrou. Para conferir cartas e pagamentos: <code>blackjack-bot verify { $file }</code>
proof-page = Compare o hash com o que a mesa mostrou. A página do botão abaixo confere as cartas.
proof-upload = Compare o hash com o que a mesa mostrou. Para conferir as cartas, abra a página do botão abaixo e escolha o arquivo { $file }.
proof-none = Ainda não há o que verificar: termine uma rodada primeiro.
proof-missing = Não há rodada concluída com esse número. /verify mostra a última.
