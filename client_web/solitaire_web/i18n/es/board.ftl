## The board

board-label = Mesa de juego
board-nowhere-to-go = { CARD($card, form: "opening") } no tiene adónde ir.
board-picked-up = Tomas { CARD($card, form: "the") }.
board-nothing-to-pick-up = { $pile }: nada que tomar.
board-put-back = Carta devuelta.

## Piles, for a screen reader

pile-numbered = { pile-kind } { $number }
pile-of-suit = base { $number } de { suit-name }
pile-drawn-card = carta robada
pile-in-pyramid = fila { $row }, posición { $place }
pile-of-rival = { $pile } de { $name }
pile-described = { $pile }: { $contents }
pile-described-sentence = { pile-described }.
pile-empty = sin cartas
pile-empty-starts = sin cartas, empieza con { rank-with-article }
pile-covered = { CARD($card) }, carta tapada
pile-face-down = { $count } boca abajo
pile-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
pile-deals =
    { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
pile-passes-left =
    { $count ->
        [one] { $count } vuelta más
       *[other] { $count } vueltas más
    }
pile-last-pass = última vuelta
pile-no-passes = sin vueltas

## What a screen reader is told of the play

announce-dealt = Cartas repartidas.
announce-moved = { CARD($card, form: "opening") } va a { $pile }.
announce-drew = Sale { CARD($card, form: "the") }.
announce-dealt-to = Se reparte { CARD($card, form: "the") } a { $pile }.
announce-turned-up = Queda boca arriba { CARD($card, form: "the") }.
announce-turned-over = El descarte vuelve al mazo.
announce-uncovered = Se destapa { CARD($card, form: "the") }.
announce-paired = { CARD($card, form: "opening") } se empareja con { CARD($other, form: "the") }.
announce-suit = Palo de { suit-name } completo.
announce-undone = Jugada deshecha.
announce-rival-played = { $name } jugó { CARD($card, form: "the") }.
announce-score = Puntuación: { $score }.
announce-scores = { $scores }.
name-and-score = { $name } { $score }
announce-over = Fin de la partida.
announce-tie = Fin de la partida: empate entre { $names }.
announce-you-won = Fin de la partida: ganas tú.
announce-won = Fin de la partida: gana { $name }.

## The list of keys

keys-title = Teclas
key-space = Espacio
key-arrows = Flechas
key-enter = Enter
key-escape = Esc
key-undo =
    { $system ->
        [apple] ⌘Z
       *[other] Ctrl+Z
    }
key-redo =
    { $system ->
        [apple] ⇧⌘Z
       *[other] Ctrl+Y
    }
keys-range = { $first } a { $last }
keys-draw = Robar
keys-twice = Dos veces: enviar al mejor lugar
keys-column = Tomar una columna o soltar en ella. { keys-twice }
keys-pyramid = Tomar la carta libre que ocupa esa posición en su fila, o emparejar con ella. { keys-twice }
keys-cell = Tomar la carta de una celda o soltar en ella. { keys-twice }
keys-reserve = Tomar de la reserva. { keys-twice }
keys-drawn-card = Tomar la carta robada o emparejar con ella. { keys-twice }
keys-waste = Tomar del descarte. { keys-twice }
keys-enter = Tomar o soltar. { keys-twice }
keys-any-pile = Tecla de un montón
keys-send-at-once = Enviar su carta de arriba a una base. Si no va en ninguna, o ya tomaste una carta, la tecla hace lo que se indica abajo
keys-foundation = Enviar la carta a una base
keys-arrows = Ir de carta en carta
keys-put-back = Devolver la carta
keys-read-out = Leer la mesa en voz alta
keys-leave-full-screen = Salir de pantalla completa
label-with-keys = { $label } ({ $keys })
