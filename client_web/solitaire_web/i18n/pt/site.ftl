site-name = Double Solitaire
site-short-name = Solitaire
site-description = Dispute uma corrida de Paciência (Klondike) com um amigo em fundações compartilhadas, jogue solo ou assista.
site-needs-javascript = O Double Solitaire precisa de JavaScript.
site-navigation = Site
site-home = Início
site-play = Jogar
site-watch = Ver
site-leaders = Ranking
site-learn = Regras
site-statistics = Estatísticas
site-settings = Ajustes
tab-news = ● { $news }

between-facts = { " · " }
between-items = { ", " }
between-sentences = { " " }
duration = { $minutes }:{ $seconds }
no-figure = –
so-many-of = { $count } de { $total }
page-of = Página { $page } de { $pages }
move-count =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
spectator-count = { $count } assistindo
rating-provisional = { $rating }?
rating-provisional-note = O ponto de interrogação indica um rating provisório: ele só se firma após cinco partidas que valem rating, contra pelo menos três pessoas.
rating-gain = +{ $points }
rating-loss = −{ $points }

dialog-close = Fechar
dialog-keep-playing = Continuar jogando
field-copy = Copiar
field-copied = Copiado
field-share = Enviar
field-name = Seu nome
field-name-placeholder = Opcional
field-name-kept = { $why } O seu nome é { $name }.
field-deal = Número da mão
field-deal-placeholder = Ao acaso
field-deal-range = O número da mão vai de 1 a { $last }.
pages = Páginas
play-quick-match = Jogar partida rápida
play-solo = Jogar solo

problem-title = Nada nesta mesa
problem-back = Voltar ao início
problem-no-such-page = Não há nenhuma página neste endereço. Veja se ele foi digitado corretamente.
problem-not-fetched = Não foi possível carregar esta página. Verifique a conexão e recarregue.
problem-unreachable = O servidor não responde. Verifique a conexão e tente de novo.
problem-page-too-old = Esta partida precisa de uma versão mais nova da página. Recarregue para atualizar.
problem-link-value = Num link, “{ $option }” pode ser { $allowed }, mas não “{ $typed }”.
problem-link-option = { game-name } não tem a opção “{ $option }”.

offer-quick = Você não está na fila.
offer-quick-start = Procurar adversário
offer-solo = As cartas ainda não foram dadas.
offer-solo-start = Dar as cartas

connection-entering = Conectando…
connection-offline = Sem conexão. Tentando de novo…
connection-retrying = O servidor está ocupado. Tentando de novo…
connection-replaced = Você está jogando esta partida em outra aba ou em outro dispositivo.
connection-play-here = Jogar aqui

settings-language = Idioma
settings-language-auto = O do navegador
settings-language-later = O idioma muda quando a página é recarregada. Isso acontece sozinho assim que não interromper nada.
settings-language-now = Recarregar agora
settings-language-offline = Sem conexão, não é possível baixar outro idioma. Tente de novo quando estiver online.
settings-theme = Tema
settings-theme-auto = Auto
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-suits = Naipes
settings-suits-two = Duas cores
settings-suits-four = Quatro cores
settings-deck = Cartas
settings-deck-classic = Clássicas
settings-deck-large = Letra grande
settings-hand = Mão
settings-hand-left = Esquerda
settings-hand-right = Direita
settings-sound = Som
settings-sound-on = Sim
settings-sound-off = Não
settings-reactions = Reações
settings-reactions-on = Mostrar
settings-reactions-off = Ocultar
settings-name-note = O seu nome é o mesmo em todos os seus dispositivos. Uma partida aberta mostra o novo quando você volta a ela.

option-draw = Virar
option-draw-1 = 1 carta
option-draw-3 = 3 cartas
option-winnable = Mãos
option-winnable-no = Todas
option-winnable-yes = Só com solução
option-scoring = Pontuação
option-scoring-standard = Padrão
option-scoring-vegas = Vegas
option-scoring-none = Sem
option-passes = Voltas
option-passes-usual = Normal
option-passes-unlimited = Livre
option-passes-3 = Três
option-passes-1 = Uma
option-take-back = Tirar cartas das fundações
option-take-back-yes = Permitido
option-take-back-no = Nunca
option-timed = O tempo conta na pontuação
option-timed-no = Não
option-timed-yes = Sim
option-suits = Naipes
option-suits-1 = Um
option-suits-2 = Dois
option-suits-4 = Quatro
option-strict = Versão
option-strict-no = Normal
option-strict-yes = Rigorosa

game-klondike = { game-name }, virar { $draw }
game-spider =
    { $suits ->
        [one] { game-name }, { $suits } naipe
       *[other] { game-name }, { $suits } naipes
    }
game-pyramid-strict = { game-name }, versão rigorosa
game-draw = Virar { $draw }
game-unknown = Um tipo de jogo mais novo
deal-number = nº { $deal }
deal-numbered = Mão nº { $deal }
deal-friendly = Amistosa, mão nº { $deal }
daily-deal-of = Mão do dia, { $day }
rules-standard = Pontuação padrão
rules-timed = Pontuação com tempo
rules-vegas = Pontuação Vegas
rules-no-score = Sem pontuação
rules-passes =
    { $count ->
        [1] { $count } volta
       *[other] { $count } voltas
    }
rules-no-take-back = sem tirar das fundações
label-assisted = com ajuda
label-bot = bot
free-seat = Lugar livre
you = Você

home-tagline = Dois baralhos, as mesmas fundações, sem turnos.
home-goal = Vence quem jogar primeiro as 52 cartas.
home-play-now = Jogar agora
home-people = Entre amigos
home-solo = Solo
home-your-turn = Sua vez
home-daily-detail = A mesma mão para todos.
home-sequel-match = Voltar à sua série
home-sequel-rematch = Há um pedido de revanche
home-sequel-round = A seguir: rodada { $round }
home-sequel-asked =
    { $count ->
        [1] { $names } está à sua espera
       *[other] { $names } estão à sua espera
    }
home-unfinished = Partidas em aberto
home-more = +{ $count }
home-unfinished-more-label =
    { $count ->
        [1] +{ $count } partida em aberto
       *[other] +{ $count } partidas em aberto
    }
home-quick-detail = Contra alguém do seu nível. Vale rating.
home-friend = Desafiar um amigo
home-friend-detail = Envie um link. Ninguém cria conta.
home-winnable = Mãos com solução
home-more-games = Mais jogos solo
home-nerts = Nerts, 2{ "\u2011" }6{ "\u00A0" }jogadores
home-more-ways = Turnos, ou 3{ "\u2011" }4{ "\u00A0" }jogadores
home-new-group = Clube ou torneio
home-tournament = Seu torneio
home-tournament-detail = Uma noite de jogos com um só código QR
tournament-new = Organizar torneio
home-options = Opções do solo
home-options-note = O normal é não haver limite de voltas, mas a pontuação Vegas permite uma ao virar uma carta e três ao virar três. O tempo só pode contar na pontuação padrão. Uma mão escolhida pelo número é dada com ou sem solução.
home-options-done = Pronto
home-code = Código ou link da sala
home-code-placeholder = Ou de um clube ou torneio
home-join = Entrar ou assistir

replace-question = Desistir da partida em aberto?
replace-detail = Você já fez { move-count } na mão nº { $deal }. Ela vai contar como derrota.
replace-yes = Desistir
replace-no = Manter

bot-race = Desafiar um bot
bot-easy = Fácil
bot-medium = Médio
bot-hard = Difícil
opponents-title = Mais formas de jogar
opponents-game = Jogo
opponents-players = Jogadores
opponents-one-round = Uma rodada
opponents-bots = Bots
opponents-no-bots = Nenhum
opponents-level = Nível dos bots
opponents-turns = Sem pressa: jogue o que puder e vire cartas para passar a vez.
opponents-race =
    { $count ->
        [3] Três baralhos ao mesmo tempo, em { $foundations } fundações.
        [4] Quatro baralhos ao mesmo tempo, em { $foundations } fundações.
       *[other] { $count } baralhos ao mesmo tempo, em { $foundations } fundações.
    }
opponents-link =
    { $count ->
        [1] Você recebe um link para { $count } amigo.
       *[other] Você recebe um link para { $count } amigos.
    }
opponents-start = Começar

quick-title = Partida rápida
quick-rated = Vale rating
quick-looking = Procurando um adversário…
quick-looking-again = O seu adversário não apareceu. Procurando outro…
quick-others =
    { $count ->
        [0] Mais ninguém procura partida no modo Virar { $draw }.
        [1] Mais { $count } jogador procura partida no modo Virar { $draw }.
       *[other] Mais { $count } jogadores procuram partida no modo Virar { $draw }.
    }
quick-replaced = Você começou outra busca, em outra aba ou em outro dispositivo, por isso esta parou.
quick-racing = Você já tem uma partida rápida. Quando ela terminar, pode procurar outra.
quick-return = Voltar à corrida
quick-try-again = Procurar de novo
quick-bot-offer = Ainda sem adversário. Espere mais um pouco ou jogue agora, sem valer rating.
quick-cancel = Cancelar

more-title = Mais jogos
more-play = Jogar { game-name }
more-which = Qual jogo?
more-rules = Regras
more-rules-of = Regras de { game-name }
more-continue = Continuar · { move-count }

daily-title = Mão do dia
daily-about = Todo dia, uma mão com solução, igual para todos.
daily-next = A próxima chega em { $time }.
daily-calendar = Calendário
daily-previous-month = Mês anterior
daily-next-month = Próximo mês
daily-day = Dia
daily-chosen-day = O dia escolhido
daily-streak = Dias seguidos
daily-days-won = Dias com vitória
daily-play-today = Jogar a mão de hoje
daily-play = Jogar esta mão
daily-play-again = Jogar de novo
daily-continue = Continuar
daily-moves-in = { move-count } até agora
daily-best = Melhores tentativas
daily-nobody-yet = Ainda não há ninguém na lista.
daily-nobody = Ninguém entrou na lista.
daily-players =
    { $count ->
        [1] Há um jogador na lista.
       *[other] Há { $count } jogadores na lista.
    }
daily-own-place = Você está em { $place }º lugar de { $count }.
daily-best-note = Só entram na lista as primeiras tentativas, começadas no próprio dia e vencidas sem ajuda em nenhuma partida. O tempo vai da primeira à última jogada, incluindo as pausas.
daily-today = hoje
daily-won = vitória
daily-begun = em aberto

watch-best = Assistir à melhor partida
watch-none = Nenhuma partida no momento
watch-none-detail = As partidas rápidas aparecem aqui assim que começam, e também as que os jogadores põem na lista.
watch-previous = Anterior
watch-next = Próxima
best-title = A melhor partida
best-looking = Procurando uma partida…
best-none = Ninguém está jogando no momento. A próxima partida aparece aqui automaticamente.
best-next = Próxima partida em { $seconds } s.
best-skip = Próxima
best-stay = Ficar aqui

leaders-title = Ranking
leaders-none = Ninguém tem rating ainda
leaders-none-detail = Basta uma partida rápida que valha rating para entrar nesta lista.
leaders-rank = Pos.
leaders-player = Jogador
leaders-rating = Rating
leaders-games = Jogos
leaders-you = { $name } (você)
leaders-note = Só as partidas rápidas valem rating. { rating-provisional-note } Os ratings provisórios ficam no fim.
leaders-own-place = Você está em { $place }º lugar de { $count }.
leaders-count =
    { $count ->
        [1] { $count } jogador tem rating.
       *[other] { $count } jogadores têm rating.
    }

stats-loading = Buscando as suas partidas…
stats-whose = Partidas de { $name }
stats-my-games = Minhas partidas e replays
stats-none = Nenhuma partida ainda
stats-none-detail = Termine uma partida para ver aqui as suas vitórias, recordes e melhores tempos.
stats-played = Partidas
stats-won-assisted = Vitórias ({ $count } com ajuda)
stats-win-rate = % de vitórias
stats-streak = Vitórias seguidas
stats-best-streak = Recorde de seguidas
stats-best-time = Melhor tempo
stats-best-time-unassisted = Melhor tempo (sem ajuda)
stats-best-score = Recorde de pontos
stats-best-score-unassisted = Recorde de pontos (sem ajuda)
stats-vegas-total = Total Vegas
stats-recent = Duração das últimas partidas
stats-recent-summary =
    { $count ->
        [1] Vitórias: { $won } em { $count } partida recente.
       *[other] Vitórias: { $won } nas últimas { $count } partidas.
    }
stats-earlier = antigas
stats-latest = recentes
stats-play-again = Jogar esta mão de novo
stats-races = Corridas
stats-rating = Rating
stats-won-people = Vitórias contra pessoas
stats-won-bots = Vitórias contra bots
stats-no-rating = Jogue uma partida rápida para ter um rating.
stats-rating-chart = Rating após cada corrida que valeu rating
stats-rating-summary =
    { $count ->
        [1] Entre { $lowest } e { $highest } em { $count } partida, e agora { $rating }.
       *[other] Entre { $lowest } e { $highest } em { $count } partidas, e agora { $rating }.
    }
outcome-won = Vitória
outcome-won-assisted = Vitória com ajuda
outcome-tied = Empate
outcome-lost = Derrota
stats-won = Vitórias

data-title = Seus dados
data-about = Aqui não há contas. O servidor guarda as suas partidas sob uma chave secreta que fica neste navegador.
data-unsaved = Este navegador bloqueia os dados de sites, por isso a chave só dura enquanto esta aba estiver aberta. Guarde o link privado para voltar.
data-other-device = Usar em outro dispositivo
data-link-title = Guarde este link
data-link-detail = Ele recupera o seu nome, as partidas e o rating se este navegador os esquecer. Abra-o em outro dispositivo para ter tudo nos dois.
data-link = Link privado
data-link-warning = Não o mostre a ninguém: quem tiver o link pode jogar em seu nome e apagar as suas partidas.
data-link-unknown = Este servidor não conhece esse link privado. Ele foi copiado inteiro?
data-switch-question = Jogar como { $name } aqui?
data-switch-detail = Este navegador já tem um jogador. Depois da troca, só o link privado dele dá acesso às partidas que ele jogou.
data-switch-yes = Trocar de jogador
data-switch-no = Ficar como estou
data-export = Exportar
data-delete = Apagar
data-delete-question = Apagar as suas partidas, o rating e o nome?
data-delete-detail = As suas partidas solo, terminadas ou não, são apagadas com os replays. O mesmo vale para o histórico, as estatísticas, os resultados diários e o rating, em todos os seus dispositivos. Não dá para desfazer.
data-delete-clubs = Você sai de todos os clubes, e a sua classificação em cada um é apagada.
data-delete-others = Os seus adversários ficam com as partidas deles, com “Anônimo” no seu lugar. Você recebe um novo nome de visitante.
data-delete-limits = A tentativa do dia continua gasta, e as corridas recentes ainda contam para o limite de três por dia que valem rating contra o mesmo adversário.
data-delete-yes = Apagar de vez
data-delete-no = Manter
reminder-label = Lembrete
reminder-detail = Guarde o seu link privado, caso este navegador se esqueça de você.
reminder-show = Ver link
reminder-dismiss = Fechar o lembrete

games-title = Minhas partidas
games-count =
    { $count ->
        [1] { $count } partida terminada
       *[other] { $count } partidas terminadas
    }
games-count-over = Mais de { $count } partidas terminadas
games-none = Cada partida que você termina aparece aqui, com o replay.
games-play = Jogar uma partida
games-newer = Recentes
games-older = Antigas
games-solo-assisted = Solo (com ajuda)
games-against = Contra { $names }
games-against-bots = Contra { $names } (bot)
games-rating = rating { $change }
games-replay = Replay
games-replay-of = Replay da partida { $room }
