# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Chips

balance-title = 💰 Saldo: <b>{ $balance }</b>
balance-in-play = Além disso, em jogo: { $chips }
bonus-paid = 🎁 O bônus diário é seu!
    Saldo: <b>{ $balance }</b> ({ $paid })
bonus-claimed = Você já pegou o bônus de hoje.
    Saldo: <b>{ $balance }</b>
bonus-streak = Sequência: { $days } { $days ->
    [0] dias
    [one] dia
   *[other] dias
  } { $bar }
bonus-next = Próximo: { $chips } em { $wait }.
bonus-place = 🎯 Sua colocação em precisão nesta semana: <b>{ $place }</b> · { $net }
rescue-paid = 🛟 Por conta da casa! Saldo: { $balance } ({ $paid }).
rescue-wait = Mais { -chips } em { $wait }.
rescue-not-needed = A casa só ajuda quem não tem para a aposta mínima. Contando as { -chips } em jogo, você ainda tem.
reminder = 🎁 Seu bônus diário está esperando.
reminders-on = 🔔 Vou avisar uma vez por dia, depois das { $hour }:00, se você ainda não tiver pegado o bônus.
reminders-off = 🔕 Lembretes desativados.
button-remind-on = 🔔 Lembrar do bônus
button-remind-off = 🔕 Parar de lembrar
button-news = 📣 Avisos
button-news-on = 🔔 Receber avisos
button-news-off = 🔕 Não receber avisos
news-on = 🔔 Avisos ativados.
news-off = 🔕 Avisos desativados.
bad-switch = Não entendi: escreva “ativar” ou “desativar”.
streak-forgiven = A falta de ontem foi perdoada: sua sequência continua.
streak-ended = Sua última sequência ({ $days }) acabou: você faltou dois dias seguidos.
day-done = ✅ <b>Por hoje é só.</b>
    Amanhã tem mais.
