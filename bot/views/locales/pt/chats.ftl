# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Settings

settings-title = ⚙️ <b>Configurações da mesa</b> · { $game }
settings-note = Valem a partir da próxima rodada e não afetam as apostas já feitas.
settings-admins = Só os admins mudam os ajustes.
settings-brief = ⚙️ As configurações já estão abertas acima.
button-section-when = 🕕 Quando e onde
button-section-stakes = 🪙 Apostas
button-section-house = 📖 Regras
button-section-people = 👥 Jogadores
button-section-barred = 🚫 Bloqueios
settings-section-when = 🕕 <b>Quando e onde jogar</b>
    Fuso horário: { $zone }. Se a mesa ficar em uma só mensagem, eu a fixo, caso tenha permissão.
settings-section-stakes = 🪙 <b>Apostas e jogadas</b>
    As mudanças valem a partir da próxima rodada.
settings-section-house = 📖 <b>Regras especiais</b>
    Nenhuma melhora as chances de quem joga. Valem a partir da próxima rodada.
settings-section-people = 👥 <b>Jogadores recentes</b>
    Toque em um nome para barrar a pessoa nos jogos deste chat.
settings-section-barred = 🚫 <b>Pessoas barradas</b>
    Toque em um nome para deixar a pessoa voltar.
setting-opens = De { $value }
setting-closes = até { $value }
setting-always = 24 horas
setting-tournaments_only = Só torneios, sem mesa
setting-pinned = Mesa em uma só mensagem
setting-min_bet = Aposta de { $value }
setting-max_bet = a { $value }
setting-betting_seconds = Apostar: { $value }
setting-turn_seconds = Jogar: { $value }
setting-tidy = Apagar minhas respostas em 90 s
setting-tournaments_locked = Só admins criam torneios
setting-double-9-to-11 = Dobrar só com 9–11
setting-no-resplit = Separar só uma vez
setting-no-surrender = Sem desistência
setting-hole-card = Carta fechada, crupiê não olha
setting-peek = Carta fechada, crupiê olha
setting-hints = Dicas permitidas
setting-game_locked = Só admins escolhem o jogo
setting-only_topic = Jogar em um só tópico
setting-close = Fechar a mesa
setting-open = Abrir a mesa
settings-choose-opens = A que horas a mesa abre ({ $zone }):
settings-choose-closes = A que horas a mesa fecha ({ $zone }):
settings-other-hour = Escolha também a outra hora. Até lá, a mesa fica aberta o dia todo.
toast-other-hour = Agora escolha a outra hora.
settings-choose-min_bet = Aposta mínima por posição:
settings-choose-max_bet = Aposta máxima por posição:
settings-choose-betting_seconds = Tempo para apostar:
settings-choose-turn_seconds = Tempo para cada jogada:

admins-only = Só os admins do grupo podem fazer isso.
admins-anonymous = Você administra no modo anônimo? Envie isto em nome do grupo e toque de novo: { $command }
admins-vouched = Código aceito. Quem o recebeu pode mudar as configurações por 15 minutos.
admins-code-wrong = Não dei esse código, ou ele expirou. Toque em qualquer botão abaixo para receber outro.
admins-unknown = Não consegui verificar suas permissões. Tente de novo.
kick-usage = Envie este comando em resposta a uma mensagem da pessoa.
kick-with-my-name = Se foi para mim, responda à mesma mensagem com { $command }
kicked = 🚫 { $name } não pode mais jogar neste chat.
unkicked = { $name } pode voltar a jogar neste chat.
toast-barred = { $name } não joga mais aqui.
toast-unbarred = { $name } pode jogar de novo.
toast-not-yourself = Você não pode se barrar.
