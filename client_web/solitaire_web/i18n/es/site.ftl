## The site

site-name = Double Solitaire
site-short-name = Solitaire
site-description = Reta a un amigo a una carrera de Klondike con bases compartidas, juega por tu cuenta o mira partidas.
site-needs-javascript = Double Solitaire necesita JavaScript.
site-navigation = Sitio
site-home = Inicio
site-play = Jugar
site-watch = Ver
site-leaders = Líderes
site-learn = Guía
site-statistics = Estadísticas
site-settings = Ajustes
tab-news = ● { $news }

## Separators and figures

between-facts = { " · " }
between-items = { ", " }
between-sentences = { " " }
duration = { $minutes }:{ $seconds }
no-figure = –
so-many-of = { $count } de { $total }
page-of = Página { $page } de { $pages }
move-count =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
spectator-count = { $count } mirando
rating-provisional = { $rating }?
rating-provisional-note = El signo de interrogación indica un rating provisional: para fijarlo hacen falta cinco partidas puntuables contra al menos tres personas.
rating-gain = +{ $points }
rating-loss = −{ $points }

## Dialogs and fields

dialog-close = Cerrar
dialog-keep-playing = Seguir jugando
field-copy = Copiar
field-copied = Copiado
field-share = Compartir
field-name = Tu nombre
field-name-placeholder = Opcional
field-name-kept = { $why } Eres { $name }.
field-deal = N.º de reparto
field-deal-placeholder = Al azar
field-deal-range = El reparto es un número del 1 al { $last }.
pages = Páginas
play-quick-match = Jugar partida rápida
play-solo = Jugar en solitario

## Problems

problem-title = No hay nada en esta mesa
problem-back = Volver al inicio
problem-no-such-page = No hay ninguna página en esta dirección. Comprueba que esté bien escrita.
problem-not-fetched = No se pudo cargar esta página. Revisa tu conexión y recárgala.
problem-unreachable = No se puede conectar con el servidor. Revisa tu conexión e inténtalo de nuevo.
problem-page-too-old = Esta partida necesita una versión más reciente de la página. Recárgala para obtenerla.
problem-link-value = En un enlace, «{ $option }» puede ser { $allowed }, pero no «{ $typed }».
problem-link-option = { game-name } no tiene la opción «{ $option }».

## Coming back to an address that starts something

offer-quick = No estás en la cola.
offer-quick-start = Buscar rival
offer-solo = Aún no se han repartido las cartas.
offer-solo-start = Repartir

## The connection

connection-entering = Conectando…
connection-offline = Sin conexión. Reintentando…
connection-retrying = El servidor está ocupado. Reintentando…
connection-replaced = Estás jugando esta partida en otra pestaña u otro dispositivo.
connection-play-here = Jugar aquí

## Settings

settings-language = Idioma
settings-language-auto = El del navegador
settings-language-later = El idioma cambia al recargar la página. Se recargará sola cuando no interrumpa nada.
settings-language-now = Recargar ahora
settings-language-offline = Sin conexión no se puede descargar otro idioma. Inténtalo de nuevo cuando tengas conexión.
settings-theme = Tema
settings-theme-auto = Auto
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-suits = Palos
settings-suits-two = 2 colores
settings-suits-four = 4 colores
settings-deck = Cartas
settings-deck-classic = Clásicas
settings-deck-large = Letra grande
settings-hand = Mano
settings-hand-left = Izquierda
settings-hand-right = Derecha
settings-sound = Sonido
settings-sound-on = Sí
settings-sound-off = No
settings-reactions = Reacciones
settings-reactions-on = Visibles
settings-reactions-off = Ocultas
settings-name-note = Tu nombre es el mismo en todos tus dispositivos. En una partida abierta, el nuevo aparece cuando vuelves a ella.

## Solo options

option-draw = Robo
option-draw-1 = Una carta
option-draw-3 = Tres cartas
option-winnable = Repartos
option-winnable-no = Todos
option-winnable-yes = Con solución
option-scoring = Puntuación
option-scoring-standard = Estándar
option-scoring-vegas = Vegas
option-scoring-none = Ninguna
option-passes = Vueltas
option-passes-usual = Normal
option-passes-unlimited = Sin fin
option-passes-3 = Tres
option-passes-1 = Una
option-take-back = Bajar cartas de las bases
option-take-back-yes = Permitido
option-take-back-no = Nunca
option-timed = El tiempo cuenta en la puntuación
option-timed-no = No
option-timed-yes = Sí
option-suits = Palos
option-suits-1 = Uno
option-suits-2 = Dos
option-suits-4 = Cuatro
option-strict = Versión
option-strict-no = Normal
option-strict-yes = Estricta

## Games, rules and players in a few words

game-klondike = { game-name }, robo de { $draw }
game-spider =
    { $suits ->
        [one] { game-name }, { $suits } palo
       *[other] { game-name }, { $suits } palos
    }
game-pyramid-strict = { game-name } estricta
game-draw = Robo de { $draw }
game-unknown = Un tipo de juego más reciente
deal-number = #{ $deal }
deal-numbered = Reparto #{ $deal }
deal-friendly = Amistosa, reparto #{ $deal }
daily-deal-of = Reparto del día, { $day }
rules-standard = Puntuación estándar
rules-timed = Puntuación con tiempo
rules-vegas = Puntuación Vegas
rules-no-score = Sin puntuación
rules-passes =
    { $count ->
        [one] { $count } vuelta
       *[other] { $count } vueltas
    }
rules-no-take-back = sin bajar cartas
label-assisted = con ayuda
label-bot = bot
free-seat = Asiento libre
you = Tú

## Home

home-tagline = Dos barajas, bases compartidas, sin turnos.
home-goal = Gana quien juegue antes sus 52 cartas.
home-play-now = Juega ya
home-people = Tu gente
home-solo = Individual
home-your-turn = Te toca
home-daily-detail = El mismo reparto para todos.
home-sequel-match = Volver a tu serie
home-sequel-rematch = Hay una oferta de revancha
home-sequel-round = Toca la ronda { $round }
home-sequel-asked =
    { $count ->
        [one] { $names } te espera
       *[other] { $names } te esperan
    }
home-unfinished = Partidas sin terminar
home-more = +{ $count }
home-unfinished-more-label =
    { $count ->
        [one] +{ $count } partida sin terminar
       *[other] +{ $count } partidas sin terminar
    }
home-quick-detail = Contra alguien de tu nivel. Puntuable.
home-friend = Reta a un amigo
home-friend-detail = Envía un enlace. Sin registro.
home-winnable = Repartos con solución
home-more-games = Más solitarios
home-nerts = Nerts, 2{ "\u2011" }6{ "\u00A0" }jugadores
home-more-ways = Turnos, o 3{ "\u2011" }4{ "\u00A0" }jugadores
home-new-group = Club o torneo
home-tournament = Tu torneo
home-tournament-detail = Una noche de cartas con un código QR
tournament-new = Organizar un torneo
home-options = Opciones de juego
home-options-note = Con «Normal», las vueltas son ilimitadas, salvo en Vegas: una si robas una carta y tres si robas tres. El tiempo solo puede contar con la puntuación estándar. Un reparto elegido por número se juega tenga o no solución.
home-options-done = Listo
home-code = Código o enlace de sala
home-code-placeholder = O de un club o un torneo
home-join = Unirse o ver

## Starting a solo game in place of an unfinished one

replace-question = ¿Abandonar tu partida sin terminar?
replace-detail = Llevas { move-count } en el reparto #{ $deal }. Contará como derrota.
replace-yes = Abandonar
replace-no = Conservarla

## Choosing opponents

bot-race = Reta a un bot
bot-easy = Fácil
bot-medium = Medio
bot-hard = Difícil
opponents-title = Más formas de jugar
opponents-game = Juego
opponents-players = Jugadores
opponents-one-round = Una ronda
opponents-bots = Bots
opponents-no-bots = Ninguno
opponents-level = Su nivel
opponents-turns = Sin prisa: juega lo que puedas y roba para terminar tu turno.
opponents-race =
    { $count ->
        [3] Tres barajas a la vez, sobre { $foundations } bases.
        [4] Cuatro barajas a la vez, sobre { $foundations } bases.
       *[other] { $count } barajas a la vez, sobre { $foundations } bases.
    }
opponents-link =
    { $count ->
        [one] Tendrás un enlace para { $count } amigo.
       *[other] Tendrás un enlace para { $count } amigos.
    }
opponents-start = Empezar

## Quick match

quick-title = Partida rápida
quick-rated = Puntuable
quick-looking = Buscando rival…
quick-looking-again = Tu rival no se presentó. Buscando de nuevo…
quick-others =
    { $count ->
        [0] Nadie más busca partida con robo de { $draw }.
        [one] { $count } jugador más busca partida con robo de { $draw }.
       *[other] { $count } jugadores más buscan partida con robo de { $draw }.
    }
quick-replaced = Empezaste otra búsqueda en otra pestaña u otro dispositivo, así que esta se detuvo.
quick-racing = Ya tienes una partida rápida. Podrás buscar otra cuando termine.
quick-return = Volver a tu carrera
quick-try-again = Buscar de nuevo
quick-bot-offer = Aún no hay rival. Sigue esperando o juega ya una partida no puntuable.
quick-cancel = Cancelar

## More games

more-title = Más juegos
more-play = Jugar a { game-name }
more-which = ¿Qué juego?
more-rules = Reglas
more-rules-of = Reglas de { game-name }
more-continue = Continuar · { move-count }

## The daily deal

daily-title = Reparto del día
daily-about = Cada día, un reparto con solución, el mismo para todos.
daily-next = El próximo llega en { $time }.
daily-calendar = Calendario
daily-previous-month = Mes anterior
daily-next-month = Mes siguiente
daily-day = Día
daily-chosen-day = El día elegido
daily-streak = Racha
daily-days-won = Días ganados
daily-play-today = Jugar el de hoy
daily-play = Jugar este reparto
daily-play-again = Volver a jugar
daily-continue = Continuar
daily-moves-in = Llevas { move-count }
daily-best = Mejores intentos
daily-nobody-yet = Aún no hay nadie en la lista.
daily-nobody = Nadie entró en la lista.
daily-players =
    { $count ->
        [one] Hay un jugador en la lista.
       *[other] Hay { $count } jugadores en la lista.
    }
daily-own-place = Estás en el puesto { $place } de { $count }.
daily-best-note = Solo aparecen los primeros intentos, empezados ese día y ganados sin ayuda en ninguna partida. El tiempo va de la primera jugada a la última, pausas incluidas.
daily-today = hoy
daily-won = ganado
daily-begun = empezado

## Watching

watch-best = Ver la mejor partida
watch-none = Ahora no hay partidas
watch-none-detail = Aquí aparecen las partidas rápidas en cuanto empiezan, y las que sus jugadores hacen públicas.
watch-previous = Anterior
watch-next = Siguiente
best-title = La mejor partida
best-looking = Buscando una partida…
best-none = Ahora no juega nadie. La próxima partida aparecerá aquí sola.
best-next = Siguiente partida en { $seconds } s.
best-skip = Siguiente
best-stay = Seguir aquí

## The leaderboard

leaders-title = Clasificación
leaders-none = Aún nadie tiene rating
leaders-none-detail = Con una partida rápida puntuable entras en esta lista.
leaders-rank = Pos.
leaders-player = Jugador
leaders-rating = Rating
leaders-games = Partidas
leaders-you = { $name } (tú)
leaders-note = Solo las partidas rápidas son puntuables. { rating-provisional-note } Los ratings provisionales van al final.
leaders-own-place = Estás en el puesto { $place } de { $count }.
leaders-count =
    { $count ->
        [one] { $count } jugador tiene rating.
       *[other] { $count } jugadores tienen rating.
    }

## Statistics

stats-loading = Buscando tus partidas…
stats-whose = Las partidas de { $name }
stats-my-games = Mis partidas y repeticiones
stats-none = Aún no hay partidas
stats-none-detail = Termina una partida y aquí verás tus victorias, rachas y mejores tiempos.
stats-played = Partidas
stats-won-assisted = Ganadas ({ $count } con ayuda)
stats-win-rate = % de victorias
stats-streak = Racha
stats-best-streak = Mejor racha
stats-best-time = Mejor tiempo
stats-best-time-unassisted = Mejor tiempo (sin ayuda)
stats-best-score = Récord de puntos
stats-best-score-unassisted = Récord de puntos (sin ayuda)
stats-vegas-total = Total en Vegas
stats-recent = Duración de las últimas partidas
stats-recent-summary =
    { $count ->
        [one] Victorias en la última partida: { $won } de { $count }.
       *[other] Victorias en las últimas { $count } partidas: { $won }.
    }
stats-earlier = antes
stats-latest = última
stats-play-again = Volver a jugar este reparto
stats-races = Carreras
stats-rating = Rating
stats-won-people = Ganadas a personas
stats-won-bots = Ganadas a bots
stats-no-rating = Juega una partida rápida para tener rating.
stats-rating-chart = Rating tras cada carrera puntuable
stats-rating-summary =
    { $count ->
        [one] Entre { $lowest } y { $highest } en { $count } partida, y ahora { $rating }.
       *[other] Entre { $lowest } y { $highest } en { $count } partidas, y ahora { $rating }.
    }
outcome-won = Victoria
outcome-won-assisted = Victoria con ayuda
outcome-tied = Empate
outcome-lost = Derrota
stats-won = Ganadas

## The player's own data

data-title = Tus datos
data-about = No hay cuentas. El servidor guarda tus partidas con una clave secreta que está en este navegador.
data-unsaved = Este navegador bloquea los datos del sitio, así que la clave solo dura lo que esta pestaña. Guarda el enlace privado para volver.
data-other-device = Usar en otro dispositivo
data-link-title = Guarda este enlace
data-link-detail = Recupera tu nombre, tus partidas y tu rating si este navegador los olvida. Ábrelo en otro dispositivo y los tendrás en ambos.
data-link = Enlace privado
data-link-warning = No lo compartas: quien lo tenga puede jugar en tu nombre y borrar tus partidas.
data-link-unknown = Este servidor no conoce ese enlace privado. ¿Lo copiaste entero?
data-switch-question = ¿Jugar aquí como { $name }?
data-switch-detail = Este navegador ya tiene un jugador. Después, solo se podrá acceder a sus partidas con su propio enlace privado.
data-switch-yes = Cambiar de jugador
data-switch-no = Seguir como estoy
data-export = Exportar
data-delete = Borrar
data-delete-question = ¿Borrar tus partidas, tu rating y tu nombre?
data-delete-detail = Se borran tus partidas individuales, terminadas o no, con sus repeticiones. También tu historial, tus estadísticas, tus resultados diarios y tu rating, en todos tus dispositivos. No se puede deshacer.
data-delete-clubs = Sales de todos tus clubes, y se borra tu clasificación en cada uno.
data-delete-others = Tus rivales conservan sus partidas, con «Anónimo» en tu asiento. Recibes un nuevo nombre de invitado.
data-delete-limits = No recuperas el intento del día, y las carreras recientes siguen contando para el límite de tres puntuables al día contra un mismo rival.
data-delete-yes = Borrar para siempre
data-delete-no = Conservarlos
reminder-label = Recordatorio
reminder-detail = Guarda tu enlace privado, por si este navegador te olvida.
reminder-show = Ver enlace
reminder-dismiss = Cerrar el recordatorio

## My games

games-title = Mis partidas
games-count =
    { $count ->
        [one] { $count } partida terminada
       *[other] { $count } partidas terminadas
    }
games-count-over = Más de { $count } partidas terminadas
games-none = Aquí aparece cada partida que terminas, con su repetición.
games-play = Jugar una partida
games-newer = Recientes
games-older = Anteriores
games-solo-assisted = Individual (con ayuda)
games-against = Contra { $names }
games-against-bots = Contra { $names } (bot)
games-rating = rating { $change }
games-replay = Repetición
games-replay-of = Repetición de la partida { $room }
