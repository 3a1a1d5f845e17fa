board-label = Mesa de jogo
board-nowhere-to-go = { CARD($card, form: "The") } não tem para onde ir.
board-picked-up = Você pegou { CARD($card, form: "the") }.
board-nothing-to-pick-up = Nada para pegar: { $pile }.
board-put-back = Carta devolvida.

pile-numbered = { pile-kind } { $number }
pile-of-suit = fundação { $number } de { suit-name }
pile-drawn-card = carta virada
pile-in-pyramid = fileira { $row }, posição { $place }
pile-of-rival = { $pile } de { $name }
pile-described = { $pile }: { $contents }
pile-described-sentence = { pile-described }.
pile-empty = sem cartas
pile-empty-starts = sem cartas, começa com { rank-with-article }
pile-covered = { CARD($card) }, carta coberta
pile-face-down =
    { $count ->
        [1] { $count } oculta
       *[other] { $count } ocultas
    }
pile-cards =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }
pile-deals =
    { $count ->
        [1] { $count } fileira
       *[other] { $count } fileiras
    }
pile-passes-left =
    { $count ->
        [1] mais { $count } volta
       *[other] mais { $count } voltas
    }
pile-last-pass = última volta
pile-no-passes = sem mais voltas

announce-dealt = As cartas foram dadas.
announce-moved = { CARD($card, form: "The") } foi para { $pile }.
announce-drew = Saiu { CARD($card, form: "the") }.
announce-dealt-to = O monte deu { CARD($card, form: "the") } para { $pile }.
announce-turned-up = Carta revelada: { CARD($card) }.
announce-turned-over = O descarte voltou ao monte.
announce-uncovered = Carta descoberta: { CARD($card) }.
announce-paired = { CARD($card, form: "The") } fez par com { CARD($other, form: "the") }.
announce-suit = Naipe de { suit-name } completo.
announce-undone = Jogada desfeita.
announce-rival-played = { $name } jogou { CARD($card, form: "the") }.
announce-score = Pontuação: { $score }.
announce-scores = { $scores }.
name-and-score = { $name } { $score }
announce-over = Fim de jogo.
announce-tie = Fim de jogo: empate entre { $names }.
announce-you-won = Fim de jogo: você venceu.
announce-won = Fim de jogo: { $name } venceu.

keys-title = Teclas
key-space = Espaço
key-arrows = Setas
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
keys-draw = Virar cartas
keys-twice = Duas vezes: mandar para o melhor lugar
keys-column = Pegar de uma coluna ou soltar nela. { keys-twice }
keys-pyramid = Pegar a carta livre nessa posição da fileira ou fazer par com ela. { keys-twice }
keys-cell = Pegar de uma célula ou soltar nela. { keys-twice }
keys-reserve = Pegar da reserva. { keys-twice }
keys-drawn-card = Pegar a carta virada ou fazer par com ela. { keys-twice }
keys-waste = Pegar do descarte. { keys-twice }
keys-enter = Pegar ou soltar. { keys-twice }
keys-any-pile = Tecla de uma pilha
keys-send-at-once = Mandar a carta de cima para uma fundação. Se nenhuma a aceitar, ou se você já tiver pegado uma carta, a tecla faz o indicado abaixo
keys-foundation = Mandar a carta para uma fundação
keys-arrows = Ir de carta em carta
keys-put-back = Devolver a carta
keys-read-out = Ler a mesa em voz alta
keys-leave-full-screen = Sair da tela cheia
label-with-keys = { $label } ({ $keys })
