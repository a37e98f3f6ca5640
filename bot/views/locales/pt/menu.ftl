# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Menu and help

welcome = 👋 <b>Boas-vindas à mesa!</b>
    Jogamos blackjack com { -chips } virtuais. Nunca jogou? Eu ensino em quinze minutos.
welcome-wallet = Seu saldo: { $balance }.
welcome-bonus = 🎁 Seu bônus diário está esperando.
welcome-back = 👋 <b>Que bom ver você de novo, { $name }!</b> Seu título: { $title }.
welcome-puzzle = 🧩 Você ainda não resolveu o desafio do dia.
welcome-tournament = 🏆 O torneio do dia está rolando, com prêmio para quem jogar até o fim.
welcome-in-round = ▶️ <b>Você tem uma rodada em andamento.</b>
welcome-review = 🎓 Mãos para revisar: { $count }.
button-first-hand = 🃏 Jogar valendo { $count } { $count ->
    [one] { -chips(form: "one") }
    [many] de { -chips }
   *[other] { -chips }
  }
button-resume = ▶️ Voltar à rodada
greeting = 👋 <b>Vamos jogar blackjack?</b>
    São cinco lugares; o resto espera na fila. Não vale dinheiro, e as primeiras { -chips } são grátis.
    Abrir a mesa: /play@{ $bot }
button-start-playing = 🃏 Jogar
button-in-private = Abrir no privado
button-play-in-private = Jogar no privado
menu-title = ☰ <b>Menu</b>
    Todos os comandos: /help
help-title = ❓ <b>Comandos</b>
help-brief = /play{ $mention } abre a mesa, e /tournament{ $mention }, um torneio. O resto é pelos botões.
help-words = No privado, nem precisa de comandos: “100”, “dar cartas”, “carta”, “16 contra 10”, “o que é separar”.
help-groups = Para jogar com amigos, me adicione a um grupo e envie /play lá. São cinco lugares, e todos jogam ao mesmo tempo.
help-chips = As { -chips } são virtuais: não podem ser compradas, vendidas nem transferidas.
help-id = Seu ID: <code>{ $id }</code>
help-support = Dúvidas e reclamações: { $contact }
command-play = abrir a mesa
command-bet = apostar: 100, ou 100 50 em duas posições
command-menu = menu
command-balance = saldo
command-bonus = bônus diário
command-rescue = pegar { -chips } quando as suas acabarem
command-rules = regras e pagamentos
command-top = ranking
command-stats = estatísticas
command-graph = gráfico do saldo
command-achievements = conquistas
command-history = rodadas anteriores
command-verify = verificar uma rodada
command-seed = como funciona o embaralhamento verificável
command-settings = configurações da mesa
command-language = idioma · language
command-leave = sair da mesa
command-forget = apagar meus dados
command-privacy = o que o bot guarda sobre você
command-help = lista de comandos
command-kick = barrar alguém (em resposta à mensagem)
command-unkick = liberar alguém (em resposta à mensagem)
command-news = avisos: ativar ou desativar
command-player = buscar por ID ou @usuário; com o número de uma rodada, abre a rodada
command-grant = dar { -chips }: para quem e quantas
command-take = tirar { -chips }: de quem e quantas
command-ban = bloquear alguém
command-unban = desbloquear alguém
command-status = status e uso
command-announce = aviso para todos os jogadores

button-menu = ☰ Menu
button-next = Continuar ›
button-back = ‹ Voltar
button-play = 🃏 Ir para a mesa
button-games = 🎲 Escolher jogo
button-more-games = Mais jogos
button-details = Mais detalhes
button-privacy = 🔐 Meus dados
button-open-proof = 🔎 Verificar no navegador
button-balance = 💰 Saldo
button-bonus = 🎁 Bônus
button-rescue = 🛟 Pegar { -chips }
button-wait = ⏳ Mais { -chips }
button-top = 🏆 Ranking
button-stats = 📊 Estatísticas
button-graph = 📈 Gráfico
button-history = 🕘 Histórico
button-achievements = 🏅 Conquistas
button-rules = 📖 Regras
button-seed = 🔒 Jogo limpo
button-verify = 🔎 Verificar
button-settings = ⚙️ Configurações
button-language = 🌐 Idioma
button-help = ❓ Comandos
button-leave = 🚪 Sair
button-forget = 🗑 Apagar dados
button-friends = 👥 Com amigos
button-pick-chat = 💬 Escolher chat
button-add-to-group = ➕ Adicionar a um grupo
friends-title = 👥 <b>Jogar com amigos</b>
friends-inline = Você pode enviar uma mesa para qualquer chat, mesmo que eu não esteja nele: escolha o chat ou digite <code>@{ $bot }</code> lá.
friends-group = O grupo que me adicionar ganha também ranking próprio e configurações da mesa.
friends-off = Neste bot, o jogo com amigos está desativado.
inline-invitation = 🃏 <b>{ $game }</b>
    Vamos jogar? São cinco lugares. Não vale dinheiro, e as primeiras { -chips } são grátis.
bot-description = Blackjack clássico e espanhol, no mano a mano ou com amigos em qualquer chat. Dicas, análise de erros, desafio do dia, torneios e um embaralhamento que você pode verificar. As { -chips } são virtuais: não podem ser compradas, vendidas nem transferidas.
bot-short_description = Blackjack com { -chips } virtuais, no mano a mano ou com amigos, e embaralhamento verificável.

language-title = 🌐 <b>Idioma · Language</b>
language-in-group = Quem escolhe o idioma do grupo são os admins. Você pode escolher o seu no chat privado comigo.
language-yours = Agora seu idioma é o português.
unknown-language = Não falo esse idioma.
leave-question = 🚪 <b>{ $name }, sair da mesa?</b>

    Sua aposta continua valendo, e eu termino a mão por você: peço carta com 11 ou menos e depois paro.
leave-brief = sua mão ainda está em jogo. Para sair mesmo assim, envie /leave.
button-leave-confirm = Sim, sair
button-all-commands = Todos os comandos
