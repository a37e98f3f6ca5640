# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## What is kept about a player

forget-question = 🗑 <b>{ $name }, apagar seus dados?</b>

    Somem para sempre seu nome, a frase de embaralhamento, o histórico, as estatísticas, o título, as conquistas, os troféus e as sequências de bônus e de desafios.

    Você sai dos rankings, mas sua pontuação volta se jogar de novo.

    Ficam o seu ID, o saldo com o extrato e a data do último bônus: as { -chips } iniciais não são dadas duas vezes. Uma rodada compartilhada fica guardada, com a sua frase, enquanto estiver no histórico de outra pessoa.
forget-reminders = Os lembretes do bônus serão desativados.
privacy = 🔐 <b>O que o bot guarda sobre você</b>

    • seu ID, nome, @usuário e idioma;
    • seu saldo e todas as movimentações;
    • suas rodadas, estatísticas, torneios, desafios e frase de embaralhamento;
    • suas configurações, os bloqueios e o dia da sua última visita.

    O texto das mensagens não é guardado. As outras pessoas veem seu nome e seus resultados nas mesas e nos rankings; dá para se ocultar do ranking geral em /top. Quem administra o bot pode ver tudo isso.

    Para apagar seu nome e histórico: /forget. Ficam o ID, o saldo, a pontuação oculta nos rankings e os bloqueios. As mensagens já enviadas não mudam.
button-forget-confirm = Sim, apagar
forget-done = Pronto: seu nome e seu histórico foram apagados.
privacy-backups = O bot guarda backups por até { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }; nesse prazo, os dados apagados somem deles.
forget-open-rounds = Primeiro termino de jogar por você, como quando você sai da mesa:
button-forget-play-out = Terminar e apagar
forget-waiting = Suas jogadas estão feitas, mas outros ainda estão jogando. Vou apagar seus dados assim que a rodada terminar.
toast-round-goes-on = A rodada ainda não acabou.
forget-balance = Seu saldo fica: { $balance }.
