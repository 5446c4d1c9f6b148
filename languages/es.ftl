# Español, con «tú». man peón · king dama · piece pieza · move jugada · ply media jugada · capture captura · jump salto · ley de cantidad y de calidad
# board tablero (mesa, en un torneo) · square casilla · game partida · draw tablas · resign abandonar · clock reloj · hint pista · coach entrenador
# review revisión · inaccuracy imprecisión · mistake error · blunder error grave · puzzle problema · shot golpe · handout folleto · record registro
# round robin liga · Swiss suizo · bye descanso · forfeit incomparecencia · standings clasificación · tie-break desempate · rating Elo
# endgame tables bases de finales, nunca «tablas» · Fission: piedra normal, piedra ligera, explosión
# Los bandos son plurales. FORM($name, "kind") distingue un bando («ganan las blancas») del nombre de una persona («gana Ana»).

### text

language-name = Español
language-rules = spanish
language-bad-tag = el archivo de un idioma se llama como su código, por ejemplo {"nl.ftl"} o {"pt-BR.ftl"}, y «{ $tag }» no es un código
number-point = ,
number-group = .
number-grouped = { GROUPED($count) }
date = { $day }/{ $month }/{ $year }
sentence = { CAPITAL($clause) }.
capitalised = { CAPITAL($text) }
list-and = { $first } { INITIAL($last) ->
    [i] e
   *[other] y
} { $last }
list-or = { $first } { INITIAL($last) ->
    [o] u
   *[other] o
} { $last }
system-missing = no existe el archivo o la carpeta
system-denied = permiso denegado
system-exists = el archivo ya existe
system-folder = es una carpeta
system-no-folder = no es una carpeta
system-full = no queda espacio en el disco
system-read-only = el sistema de archivos es de solo lectura
system-refused = conexión rechazada
system-address-in-use = la dirección ya está en uso

### core

side-red = Rojas
    .the = las rojas
    .bare = rojas
    .m = rojo
    .f = roja
    .kind = a-side
side-blue = Azules
    .the = las azules
    .bare = azules
    .m = azul
    .f = azul
    .kind = a-side
side-white = Blancas
    .the = las blancas
    .bare = blancas
    .m = blanco
    .f = blanca
    .kind = a-side
side-black = Negras
    .the = las negras
    .bare = negras
    .m = negro
    .f = negra
    .kind = a-side
piece-from-outside = pieza { $name }
    .plural = piezas { $name }
    .indefinite = una pieza { $name }
    .the = la pieza { $name }
    .that = esa pieza { $name }
    .gender = f
rules-mixed = { $rules } con reglas caseras
verdict-win = Ganan { FORM($side, "the") }
verdict-draw = Tablas
game-typed-move = la casilla de la pieza y la de llegada
game-taking = capturan
game-totals = Piezas
draw-no-progress = Cada bando ha hecho { $moves } jugadas sin progresar
draw-repetition = La misma posición se ha dado tres veces
path-off-board = ese recorrido se sale del tablero de { $size }
path-ambiguous = eso es ambiguo, pues vale para { $count } jugadas: { $offered }
path-fits-none = ninguna jugada legal encaja con eso
path-fits-no-capture = ninguna jugada legal encaja con eso, y debes capturar: { $offered }
notation-unreadable = «{ $value }» no es una jugada
notation-one-square = una jugada necesita al menos dos casillas: dónde está la pieza y adónde va
notation-unpaired = las filas y columnas van por pares, dos como mínimo, y aquí hay { $value } { $value ->
    [one] número
   *[other] números
}
notation-off-board = { $square } queda fuera del tablero de { $size }
notation-no-numbers = en este juego las casillas no tienen número: usa coordenadas, o dos pares de fila y columna
notation-doubtful-letter = la letra cirílica «{ $typed }» puede ser la columna { $columns }: escribe la jugada con letras latinas
notation-square = la casilla { $number }
notation-row-and-column = la casilla de la fila { $row }, columna { $column }
setup-unknown-rules = el juego { $game } no tiene unas reglas llamadas «{ $wanted }»; tiene { $names }
outcome-resigns = { CAPITAL(FORM($side, "the")) } abandonan
outcome-agreed = Los jugadores acuerdan tablas
outcome-on-time = Tiempo agotado

### draughts

name-checkers = Damas
name-casual = informales
name-english = inglesas
name-international = internacionales
name-brazilian = brasileñas
name-canadian = canadienses
name-russian = rusas
name-pool = pool
    .rules = de pool
name-italian = italianas
name-spanish = españolas
name-czech = checas
name-frisian = frisonas
name-frysk = frysk
    .rules = de frysk
name-antidraughts = ganapierde
    .rules = de ganapierde
name-breakthrough = ruptura
    .rules = de ruptura
name-turkish = turcas
name-forced-capture = captura obligatoria
name-longest-capture = ley de cantidad
name-backward-capture = captura hacia atrás
name-flying-kings = dama voladora
checkers-casual = Damas en familia: capturar es opcional y puedes parar tras cualquier salto.
checkers-english = Damas americanas: captura obligatoria, el peón no retrocede, dama de un paso.
checkers-international = El juego de 10x10: el peón captura hacia atrás, la dama vuela y hay ley de cantidad.
checkers-brazilian = El juego internacional en un tablero de 8x8.
checkers-canadian = El juego internacional en un tablero de 12x12.
checkers-russian = Dama voladora y captura a elegir; el peón corona incluso en plena captura.
checkers-pool = Pool americano: el peón captura hacia atrás, la dama vuela y eliges la captura.
checkers-italian = El peón no captura a la dama, y un orden estricto decide qué captura debes hacer.
checkers-spanish = Peones solo hacia delante y dama voladora, con ley de cantidad y de calidad.
checkers-czech = Peones solo hacia delante y dama voladora; la captura con dama tiene prioridad.
checkers-frisian = El juego de 10x10 de Frisia: también se captura por filas y columnas.
checkers-frysk = Una partida rápida de damas frisonas, con cinco peones por bando.
checkers-antidraughts = Las internacionales al revés: pierde todas tus piezas o quédate sin jugada.
checkers-breakthrough = Se mueve como en las internacionales, y gana el primero que corona.
checkers-turkish = Las 64 casillas: peones hacia delante o de lado, damas por filas y columnas.
checkers-typed-move = todo el recorrido de la pieza
checkers-totals = Capturas
caveat-give-away = Para ganar, pierde todas tus piezas o quédate sin jugada.
caveat-crown = Gana el primero que corona un peón.
caveat-frisian = Las piezas también capturan por filas y columnas.
caveat-turkish = Las piezas se mueven por filas y columnas, nunca en diagonal.
caveat-optional = Capturar es opcional; con {"--rules english"} es obligatorio.
article-house-rules = Reglas caseras: { $changes }. Lo demás es como en las reglas { FORM($name, "rules") }.
article-all-squares = Empiezan { FORM($side, "the") }. Se juega en todas las casillas, y los peones salen de la segunda y la tercera fila.
article-one-row = Empiezan { FORM($side, "the") }. Se juega en las casillas oscuras, y los peones salen solo de la primera fila.
article-dark-squares = Empiezan { FORM($side, "the") }. Se juega en las casillas oscuras.
piece-man = peón
    .plural = peones
    .indefinite = un peón
    .the = el peón
    .that = ese peón
    .gender = m
piece-king = dama
    .plural = damas
    .indefinite = una dama
    .the = la dama
    .that = esa dama
    .gender = f
article-frisian-captures = Peones y damas también capturan por filas y columnas, contando solo las casillas oscuras: el peón captura una pieza que está a dos casillas y cae a cuatro. Sin capturar, solo se mueve en diagonal.
article-frisian-kings = Quien aún tiene algún peón solo puede mover la misma dama tres veces seguidas. Después esa dama puede capturar, pero no moverse sin captura hasta que juegue otra pieza.
article-turkish-men = El peón se mueve una casilla hacia delante o hacia un lado. Captura saltando una pieza contraria vecina, de frente o de lado, hasta la casilla vacía siguiente.
article-turkish-kings = La dama recorre cualquier distancia por una fila o una columna. Captura desde lejos y cae en cualquier casilla vacía detrás de la pieza.
article-turkish-captures = Capturar es obligatorio, y hay que completar la captura. Cada pieza sale del tablero en cuanto se salta, y la dama no puede dar media vuelta entre dos saltos.
article-crowning-ends-move = El peón que llega a la última fila se convierte en dama, y ahí termina la jugada.
article-crowning-only-at-end = El peón se convierte en dama si termina su jugada en la última fila. Si solo pasa por ella durante una captura, sigue siendo peón.
article-crowning-at-once = El peón que llega a la última fila corona en el acto y sigue capturando como dama.
article-give-away = Gana quien se queda sin piezas o sin jugada legal.
article-crown = Gana el primero que corona un peón. Pierde quien se queda sin piezas o sin jugada legal.
article-capture-all = Pierde quien se queda sin piezas o sin jugada legal.
article-men = El peón avanza una casilla en diagonal. Captura saltando una pieza contraria vecina, { $capture_back ->
    [true] hacia delante o hacia atrás
   *[false] solo hacia delante
}, hasta la casilla vacía siguiente.{ $take_kings ->
    [false] {" "}El peón nunca captura a la dama.
   *[true] {""}
}
article-kings-fly-freely = La dama recorre cualquier distancia en diagonal. Captura desde lejos y cae en cualquier casilla vacía detrás de la pieza.
article-kings-fly = La dama recorre cualquier distancia en diagonal. Captura desde lejos y cae en cualquier casilla vacía detrás de la pieza, pero si desde alguna puede seguir capturando, debe ir a una de esas.
article-kings-step = La dama se mueve una casilla, y captura, en las cuatro direcciones diagonales.
article-compulsory = Capturar es obligatorio, y hay que completar la captura. Ninguna pieza se salta dos veces, y las capturadas no se retiran hasta que termina la jugada.
article-optional-flying = Capturar es opcional. La pieza puede seguir saltando o parar tras cualquier salto. No se puede dar un paso y saltar en la misma jugada, y las piezas capturadas no se retiran hasta que esta termina.
article-optional = Capturar es opcional. La pieza puede seguir saltando o parar tras cualquier salto. No se puede dar un paso y saltar en la misma jugada.
article-next-priority = { $first }; si aún puedes elegir, { $next }
article-any-capture = Puedes elegir cualquier captura, no solo la mayor.
article-priorities = Si hay varias capturas posibles, debes { $demands }.
article-no-draws = Solo hay tablas si los jugadores las acuerdan.
article-claims = Las tablas nunca son automáticas. Puedes reclamarlas cuando una posición se da tres veces, o tras 40 jugadas de cada bando sin capturas ni movimientos de peón.
article-repetition = Son tablas cuando una posición se da por tercera vez.
article-draw = Son tablas { $rule }.
priority-most-pieces = capturar el mayor número de piezas (ley de cantidad)
priority-with-king = capturar con una dama
priority-most-kings = capturar el mayor número de damas (ley de calidad)
priority-king-earliest = capturar una dama lo antes posible
priority-most-value = hacer la captura de más valor, en la que una dama vale algo menos que dos peones
draw-after-moves-by = tras { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
} { $ending }
draw-after-moves-each = tras { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
} de cada bando { $ending }
ending-no-progress = sin capturas ni movimientos de peón
ending-no-advance = sin capturas ni avances de peón
ending-one-each = cuando queda una pieza por bando y no hay captura pendiente
ending-king-and-up-to = con una dama sola contra un máximo de { $value } piezas, alguna de ellas dama
ending-kings-at-least = con una dama sola contra { $value } damas o más
ending-kings = { $value ->
    [1] con una dama contra otra
   *[other] con una dama sola contra { $value } damas
}
ending-hunted-king = de una dama sola contra 3 damas
ending-kings-from-long-diagonal = de 3 damas contra una, desde que una de las 3 ocupa la diagonal principal
ending-up-to-two-each = con 1 o 2 damas contra un máximo de 2 piezas, alguna de ellas dama
ending-long-diagonal = con una dama sola en la diagonal principal contra 3 piezas, alguna de ellas dama
ending-long-diagonal-alone = con una dama sola, única pieza en la diagonal principal, contra 3 piezas, alguna de ellas dama
ending-long-diagonal-against-kings = con una dama sola en la diagonal principal contra 3 damas
ending-same-forces = con { $least } o { $most } piezas en total y dama en ambos bandos, sin capturas ni coronaciones
checkers-drawn = Según las reglas, son tablas { $rule }
checkers-no-pieces = { CAPITAL(FORM($side, "the")) } se han quedado sin piezas
checkers-crowned = { CAPITAL(FORM($side, "the")) } han coronado un peón
checkers-no-move = { CAPITAL(FORM($side, "the")) } no tienen jugada legal
checkers-over = la partida ha terminado, porque un peón ha coronado
checkers-tired-king = la dama de la casilla { $name } ya se ha movido tres veces seguidas, así que debe jugar otra pieza
checkers-fault-and-duty = { $fault }; debes capturar
checkers-compulsory = capturar es obligatorio, así que debes jugar
checkers-rule-and-offers = { $rule }: { $offers }
checkers-unfinished = debes completar la captura
checkers-wrong-landing = la dama debe caer donde pueda seguir capturando
checkers-priority = debes { $demand }
checkers-duty = debes capturar
checkers-more-offers = { $offers } o { $more } más
hop-leap = por filas y columnas solo se captura: los pasos son en diagonal
hop-mixed = no se puede dar un paso y saltar en la misma jugada
hop-no-piece = no hay ninguna pieza en la casilla { $name }
hop-not-yours = la pieza de la casilla { $name } es de { FORM($owner, "the") }, y juegan { FORM($mover, "the") }
hop-two-at-once = las piezas se saltan de una en una
hop-nowhere = la pieza debe salir de la casilla { $start }
hop-taken-in-the-way = la pieza capturada en la casilla { $end } sigue ahí hasta que termina la jugada
hop-occupied = la casilla { $end } está ocupada
hop-light-square = solo se juega en las casillas oscuras
hop-nothing-to-jump = no hay nada que saltar en la casilla { $middle }, y { FORM($kind, "the") } se mueve una casilla
hop-step-back = el peón no puede retroceder
hop-long-step = { FORM($kind, "the") } solo se mueve una casilla
hop-after-step = un paso termina la jugada: solo se encadenan los saltos
hop-long-jump = se salta una pieza vecina y se cae en la casilla que está justo detrás
hop-capture-back = el peón no puede capturar hacia atrás
hop-turn-back = una pieza no puede dar media vuelta entre dos saltos
hop-own-piece = no puedes saltar tu propia pieza de la casilla { $name }
hop-twice = la pieza de la casilla { $name } no se puede saltar dos veces
hop-man-takes-king = el peón no puede capturar a la dama
hop-after-crowning = el peón corona en la última fila, y ahí termina la jugada
hop-off-line = de { $start } a { $end } no se va por una diagonal, una fila ni una columna
hop-not-diagonal = las piezas se mueven en diagonal, y de { $start } a { $end } no se va en diagonal
hop-not-straight = las piezas se mueven por filas y columnas, y de { $start } a { $end } no se va por ninguna
checkers-one-size = con las reglas { FORM($name, "rules") } solo se juega en { $side }x{ $side }, no en { $size }
checkers-sizes = a las damas se juega en 8x8, 10x10 o 12x12, no en { $size }
checkers-position-form = un FEN
checkers-other-board = el tablero es de { $given }, no de { $needed }
checkers-light-square = la casilla { $square } es clara, y se juega en las oscuras
checkers-unknown-piece = la pieza de la casilla { $square } no es peón ni dama
checkers-uncrowned = el peón { FORM($colour, "m") } de la casilla { $square } está en su fila de coronación, así que debe ser una dama
fen-no-side = un FEN empieza por W o B, el bando que juega, como en W:W21,K23:B1-3, pero este es «{ $text }»
fen-no-pieces = un FEN enumera las piezas tras W y B, como en W:W21,K23:B1-3, pero este es «{ $text }»
fen-twice = la casilla { $name } aparece dos veces
fen-range = el intervalo { $entry } debe ir del número menor al mayor
fen-no-numbers = en este juego las casillas no tienen número: en vez de { $entry }, escribe algo como a3
fen-not-a-square = «{ $entry }» no es una casilla
fen-king-steps = «+{ $entry }» debe dar el número de movimientos de la dama, hasta 3, y su casilla, como en +246
house-forced = Hay que capturar, y hasta el final
    .clause = hay que capturar, y hasta el final
    .without = nadie está obligado a capturar
house-longest = Hay que capturar el máximo de piezas
    .clause = hay que capturar el máximo de piezas
    .without = se puede elegir cualquier captura
house-backward = El peón captura también hacia atrás
    .clause = el peón captura también hacia atrás
    .without = el peón solo captura hacia delante
house-flying = La dama recorre cualquier distancia
    .clause = la dama recorre cualquier distancia
    .without = la dama se mueve una casilla
house-change = { $is_on ->
    [true] { FORM($rule, "clause") }
   *[false] { FORM($rule, "without") }
}
house-both = no se puede activar y desactivar { $name } a la vez
house-unknown = no hay ninguna regla casera llamada «{ $word }»; las que hay son { $names }
house-contradiction = { $longest } necesita { $forced }: nadie puede estar obligado a capturar el máximo y ser libre de no capturar
house-not-diagonal = las reglas caseras solo cambian los juegos que van únicamente por las diagonales, y con las reglas { FORM($name, "rules") } no es así
house-endless = las reglas { FORM($name, "rules") } necesitan forced-capture: si no, nadie capturaría nunca y ninguna partida terminaría

### fission

name-fission = Fission
name-standard = estándar
name-original = originales
fission-original = El juego de Robert A. Kraus: la piedra explota al chocar con otra; con bloqueo, son tablas.
fission-standard = La piedra explota al chocar con otra que no sea ligera, y quien queda bloqueado pierde.
fission-typed-move = la casilla de la piedra y la de llegada
fission-taking = eliminan
fission-totals = Piedras
article-slide = Empiezan las rojas. Desliza una de tus piedras en cualquiera de las ocho direcciones, al menos una casilla y hasta donde pueda llegar.
article-edge = La piedra que choca con el borde se queda ahí.
article-exceptions = Lo que se dice de un tipo de piedra prevalece sobre lo que se dice de todas. Un cambio irreversible reinicia la cuenta de las 40 jugadas.
article-even = Son tablas cuando el tablero queda vacío o a cada jugador le queda una sola piedra.
article-no-stones = En los demás casos pierde quien se queda sin piedras, sea de quien sea la jugada.
article-stone-claims = Puedes reclamar tablas cuando una posición se da tres veces, o tras 40 jugadas de cada bando sin eliminar nada.
article-blocked = Quien tiene piedras pero no puede mover { $loses ->
    [true] pierde
   *[false] hace tablas
}.
piece-regular = piedra normal
    .plural = piedras normales
    .indefinite = una piedra normal
    .the = la piedra normal
    .that = esa piedra normal
    .gender = f
article-regular = La piedra que choca con una piedra normal explota: se elimina junto con todas las piedras de las ocho casillas que rodean aquella en la que se detiene.
piece-light = piedra ligera
    .plural = piedras ligeras
    .indefinite = una piedra ligera
    .the = la piedra ligera
    .that = esa piedra ligera
    .gender = f
article-light = La piedra que choca con una piedra ligera se elimina junto con ella, y no se elimina ninguna más.
slide-blocked = la casilla { $obstacle } { $is_end ->
    [true] está ocupada
   *[false] corta el paso
}, y la piedra debe deslizarse al menos una casilla
slide-stopped = la casilla { $obstacle } { $is_end ->
    [true] está ocupada
   *[false] corta el paso
}, así que esa piedra se detiene en { $landing }
slide-wrong-way = { FORM($kind, "indefinite") } no puede deslizarse en esa dirección
slide-too-far = { FORM($kind, "indefinite") } no puede deslizarse tan lejos, así que se detiene en { $landing }
slide-no-stone = no hay ninguna piedra en { $start }
slide-over = la partida ha terminado
slide-not-yours = la piedra de { $start } es de { FORM($owner, "the") }, y juegan { FORM($mover, "the") }
slide-chained = la piedra se desliza una vez por jugada: indica solo su casilla y la de llegada
slide-nowhere = la piedra debe deslizarse al menos una casilla
slide-off-line = la piedra se desliza por una fila, una columna o una diagonal, y de { $from } a { $to } no se va por ninguna
slide-goes-on = esa piedra sigue deslizándose hasta { $landing }
fission-empty = El tablero ha quedado vacío
fission-one-each = A cada jugador le queda una piedra
fission-no-stones = { CAPITAL(FORM($side, "the")) } se han quedado sin piedras
fission-blocked = { CAPITAL(FORM($side, "the")) } están bloqueadas y no pueden mover
fission-too-large = el tablero no puede ser de { $size }: el máximo de casillas es { $most }
fission-too-small = el tablero no puede ser de { $size }: el ancho y el alto deben ser al menos { $smallest }
fission-odd = el tablero no puede ser de { $size }: el ancho y el alto deben ser pares
fission-narrow = el tablero no puede ser de { $size }: el ancho no puede ser menor que el alto
fission-too-many-kinds = puede haber como máximo { $most } tipos de piedra
fission-bad-letter = cada piedra necesita una letra propia, y { $letter } no sirve
fission-other-board = la posición es de { $given }, pero el tablero es de { $needed }
fission-unknown-kind = hay una piedra de un tipo que estas reglas no tienen
fission-long-row = un tablero puede tener como máximo { $most } casillas
fission-uneven-row = la fila { $row }, desde arriba, tiene { $width } { $width ->
    [one] casilla
   *[other] casillas
}, pero la primera tiene { $first }
fission-unknown-letter = «{ $letter }» no es una piedra en las reglas { FORM($rules, "rules") }, que tienen { $known }
fission-unreadable = una posición son las filas unidas por /, un espacio y r o b para el bando que juega, como en «4/1RB1/1BR1/4 r», pero esta es «{ $text }»
fission-unknown-fate = una piedra se convierte en «{ $name }», así que debe haber justo un tipo con ese nombre, pero hay { $count }
fission-position-form = las filas y un bando, como en "4/1RB1/1BR1/4 r"

### engine

purpose = { $deed ->
    [draws] termina la partida en tablas
    [wins-game] gana la partida
    [crowns-to-win] corona y gana la partida
    [leaves-losing-moves] gana, juegue lo que juegue el rival
    [forces-win] lleva a una victoria segura en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }
    [gives-all-away] lo entrega todo, para ganar en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }
    [holds-out] no salva la partida, pero es lo que más resiste
    [wins] gana { $won }
    [wins-for] gana { $won } y solo pierde { $is_brief ->
        [true] { FORM($lost, "gender") ->
            [f] { FORM($few, "f") }
           *[m] { $few }
        }
       *[false] { $lost }
    }
    [makes] consigue { $won }
    [wins-over] cambia de bando { $won }
    [turns] convierte { $won } en { $lost }
    [trades] cambia { $lost } por { $is_brief ->
        [true] { $few }
       *[false] { FORM($lost, "lone") ->
            [m] { FORM($won, "lone") ->
                [m] otro
               *[other] { $won }
            }
           *[other] { $won }
        }
    }
    [gives-up] pierde { $lost }, pero gana { $won }
    [takes] tiene que capturar { $won }
    [gives] entrega { $lost }
    [gives-and-takes] entrega { $lost } y tiene que capturar { $won }
    [meets-threat] salva { $lost } de la captura
    [keeps-advantage] mantiene la ventaja
    [limits-damage] es la defensa más firme en una posición difícil
   *[keeps-level] mantiene la igualdad
}
pieces = { $count ->
    [1] { FORM($piece, "indefinite") }
   *[other] { $number } { FORM($piece, "plural") }
}
    .gender = { FORM($piece, "gender") }
    .lone = { $count ->
        [1] { FORM($piece, "gender") }
       *[other] { $count }
    }
number = { $count ->
    [1] uno
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[other] { $count }
}
    .f = { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
fault-inaccuracy = imprecisión
fault-mistake = error
fault-blunder = error grave
score-wins = { $moves ->
    [0] gana
   *[other] gana en { $moves }
}
score-loses = { $moves ->
    [0] pierde
   *[other] pierde en { $moves }
}
level-unknown = «{ $value }» no es un nivel: indica un número entero del 1 al 10

### api

api-not-found = esa petición no existe
api-too-large = eso es demasiado grande: el límite es de { $value } KiB
api-not-json = esa petición necesita Content-Type: application/json
api-locked = esta página solo se abre con la dirección completa que mostró el programa, que lleva tu clave
api-no-key = este servidor es compartido y solo se abre con un enlace. Si eres el anfitrión, es la primera dirección que mostró el programa. Si te han invitado, pídele uno al anfitrión
api-not-host = eso es solo para el anfitrión, cuyo enlace es la primera dirección que mostró el programa
api-wrong-key = este enlace no lleva a ninguna partida. Puede que el anfitrión la haya cerrado o que falte parte del enlace
api-withdrawn = el anfitrión ha anulado este enlace. Pide uno nuevo
api-taken = otro navegador ha ocupado este puesto. Si has sido tú, sigue allí o pide un enlace nuevo al anfitrión
api-too-slow = esa petición ha tardado demasiado en llegar
api-too-fast = han sido demasiadas peticiones a la vez: espera un momento
api-crowded = esta partida ya no admite más espectadores
api-busy = el servidor está demasiado ocupado con esta partida: vuelve a intentarlo
api-failed = el servidor ha fallado
request-bad-query = en la consulta, { $cause }
request-no-game = ahí no hay ninguna partida
request-not-json = eso no es JSON: { $cause }
request-no-id = indica una partida, como en {"?id=..."}
request-other-game = ahora hay otra partida en el tablero
request-late = la posición cambió antes de que eso llegara, quizá en otra pestaña o en otro programa
request-short-move = una jugada tiene al menos dos casillas
request-no-such-engine = ese motor no existe: solo {"--engine"} puede añadir uno, al iniciar el programa
request-no-other-engine = en esta partida no juega ningún otro motor
request-bad-level = el nivel va del 1 al 10
request-bad-side = el bando es 0 o 1
request-bad-action = eso no es una acción, o alguna de sus partes falta o está mal
restore-set-aside = No se puede recuperar la última partida: { $cause }. Su archivo se conserva como { $file }.
restore-no-folder = no hay carpeta de datos, así que la partida se perdería al reiniciar
restore-failed = No se puede recuperar la última partida: { $cause }.
restore-going-on = Se continúa la última partida. Para empezar otra, elige Nueva partida en la página.
restore-keeps-tags = Conserva sus jugadores y etiquetas. {"--name"} y {"--tag"} valen para la próxima partida.
restore-still-saved = Sigue guardada en { $path }.
restore-not-followed = { $path } se queda con la partida para la que se indicó. Las dos están en Mis partidas.
restore-not-saved = Sin guardar: { $news }
request-no-event = la petición no indica ningún torneo
request-other-players = esa mesa ya tiene otros jugadores, así que no se ha anotado el resultado
room-too-many-moves = esa partida tiene más de { $most } jugadas
room-no-previous = no hay partida anterior
room-not-training = no estás entrenando
room-position-as = en { $game }, { $cause }
room-no-position = eso no es una posición: { $causes }
room-board-too-large = un tablero de { $size } es demasiado grande para la pantalla: el navegador llega hasta { $most }, y la terminal admite otros mayores
room-no-such-piece = el juego no tiene ese tipo de pieza
room-no-such-square = el tablero de { $size } no tiene la casilla { $index }
room-too-many-games = ese archivo tiene más de { $most } partidas
room-no-such-game = el archivo no tiene esa partida
room-numbered-game = Partida { $number }
copy-no-games = aún no tienes partidas
copy-all-saved = todas las partidas están guardadas
copy-no-sound-game = no hay abierto ningún archivo con una partida que se pueda reproducir hasta el final
puzzles-too-many = una hoja hecha desde la página puede tener hasta { $most } problemas
copy-sheet-title = Problemas
explorer-list-changed = esas partidas han cambiado desde que se hizo la lista
explorer-cannot-keep = solo el programa guarda colecciones: abre el archivo en su lugar
explorer-no-sound-game = ese archivo no tiene ninguna partida válida de { $game }
explorer-late = la posición cambió antes de que eso llegara
explorer-bad-source = la fuente es {"own"}, {"opened"} o {"added:NAME"}
seated-picture-too-large = una figura tiene como máximo { $most } casillas de lado
seated-picture-too-full = una figura tiene como máximo { $most } piezas
state-must-capture = deben capturar

### arena

arena-level = Los dos jugadores la han valorado como igualada durante { $moves } jugadas
arena-forfeit = Derrota por infracción: { $fault }
arena-stopped = el encuentro se ha detenido
sprt-under = H0 aceptada: la ventaja es menor de { $high } Elo
sprt-over = H1 aceptada: la ventaja es mayor de { $low } Elo
sprt-undecided = sin decidir
sprt-state = SPRT { $low };{ $high }: { $finding } (LLR { $ratio }, límites +/- { $bound })
sprt-form = indica dos ventajas en Elo, de -1000 a 1000, primero la menor, como en 0,10
odds-form = indica factores de 0.001 a 1000, como 2 o 1,4,16

### damson

program-purpose = { $game }: juega contra un amigo o contra el ordenador.
program-more =
    Reglas:
    { $sets }

    Para empezar una partida: { $call }
option-detail = { $help }: { $detail }
option-usual-file = por defecto, { $file }
call-unknown-language = no existe el idioma «{ $tag }»: elige { $tags }
call-wrong =
    { $cause }
    Por ejemplo: { $call }
    Más información con { $program } {"--help"}.
call-wrong-value = el valor '{ $value }' no sirve para '{ $option }': { $cause }
call-choose = elige { $values }
call-no-more = no admite más valores
call-whole-number = indica un número entero
call-too-large = ese número es demasiado grande
call-at-least = indica un número a partir de { $least }
call-range = indica un número de { $least } a { $most }
call-unknown-argument = argumento inesperado: '{ $option }'
call-unknown-command = no existe el comando '{ $name }'
call-missing = faltan argumentos obligatorios: { $options }
call-no-value = '{ $option }' necesita un valor, y no se ha indicado ninguno
call-conflict = el argumento '{ $option }' no se puede usar con { $others }
call-alone = el argumento '{ $option }' no se puede usar con los demás
call-twice = el argumento '{ $option }' solo se puede usar una vez
call-not-text = un argumento no es texto UTF-8
call-similar = { $fault }; ¿querías decir { $similar }?
call-late-command = el comando { $name } debe ir primero
play-ballot = La apertura sorteada es { $ballot }.
manual-usage = Uso
manual-commands = Comandos
manual-arguments = Argumentos
manual-options = Opciones
manual-default = [por defecto: { $value }]
manual-values = [valores posibles: { $values }]
games-none = Aún no tienes partidas. Todas las que juegues se guardan.
games-no-match = { $count ->
    [one] Tu única partida no tiene esas palabras.
   *[other] Ninguna de tus { $count } partidas tiene esas palabras.
}
lessons-stray-position = las lecciones tienen sus propias posiciones: quita {"--position"}
progress-ladder = Niveles superados: { $count ->
    [0] aún ninguno
   *[other] { $levels }
}. Próximo rival: nivel { $next }.
progress-results = Contra el ordenador: { $wins } { $wins ->
    [one] victoria
   *[other] victorias
}, { $draws } { $draws ->
    [one] empate
   *[other] empates
}, { $losses } { $losses ->
    [one] derrota
   *[other] derrotas
}.
progress-unrated = Elo en problemas: aún no lo tienes.
progress-rating = Elo en problemas: { $rating } { $graph }
progress-daily = Problema del día: { $state }. Días seguidos: { $days }.
progress-lessons = Lecciones hechas: { $done } de { $total }.
progress-lesson = { $number }. { $title }{ $is_done ->
    [true] {" "}(hecha)
   *[false] {""}
}
train-stray-file = {"FILE"} no se puede usar con {"--daily"}, {"--mine"}, {"--endings"}, {"--export"}, {"--sheet"} ni {"--repertoire"}
train-stray-position = {"--position"} va con {"--endings"}; pon los demás problemas en un archivo ({"FILE"})
train-stray-game = {"--game"} va con {"FILE"}, {"--mine"} o {"--endings"}
train-stray-choice = {"--theme"}, {"--rating"} y {"--count"} eligen entre los problemas del programa, y no sirven para otros entrenamientos
train-bad-side = { $name } no es un bando en el juego de ese archivo: elige { $sides }
train-mining = Buscando problemas
problem-lax-rules =
    Sin {"--rules"}, esta posición se lee con las reglas { FORM($rules, "rules") }, en las que capturar es opcional.
    Si capturar es obligatorio, indica las reglas, como en {"--rules"} { $strict }.
analyze-over =
    La partida ha terminado. { $reason }.
    { $verdict }
analyze-start = Reglas { FORM($rules, "rules") }, { $size }, juegan { FORM($side, "the") }. Se evalúa para { FORM($side, "the") }.
analyze-start-unit = Reglas { FORM($rules, "rules") }, { $size }, juegan { FORM($side, "the") }. Se evalúa para { FORM($side, "the") }; { FORM($piece, "indefinite") } vale 1,00.
analyze-columns = prof.   evaluación        nodos   tiempo    nodos/s  línea
analyze-two-sources = indica un archivo o bien {"--position"}
analyze-last-game = { $file } tiene { $games } partidas, y esta es la última; {"--game"} elige otra
analyze-move-form = indica el número de una jugada, como 12, o 12... para su respuesta
analyze-no-moves = esa partida no tiene jugadas
analyze-no-such-move = esa partida no tiene la jugada { $wanted }; la última es la { $last }
analyze-work = Nodos examinados: { $nodes }, en { $seconds } s.
reviewing-files = Leyendo
reviewing-own = Revisando { $path }
reviewing-game = Revisando la partida { $number }
reviewing-no-such-game = no hay partida { $number }: la última es la { $games }
reviewing-nothing = no hay ninguna partida que revisar
reviewing-games = partidas
reviewing-accuracy = precisión
reviewing-inaccuracies = imprecisiones
reviewing-mistakes = errores
reviewing-blunders = graves
reviewing-player = jugador
perft-one-path = {"--count-paths"} es para las damas: en { $game }, cada jugada tiene un solo recorrido
perft-counting = Contando
perft-speed = { $seconds } s, { $millions } millones de hojas por segundo
threads-unstarted = no se pueden iniciar los hilos: { $cause }
solve-too-large = esta posición no tiene bases completas, o no caben en { $memory } MiB; quita {"--complete"} para hacer una búsqueda
solve-no-solver = el juego { $game } no se puede resolver aquí: prueba {"analyze"}
solve-solving = Resolviendo
solve-unknown = Desconocido
solve-tables = Bases: { $all } posiciones, de las que el bando que juega gana { $wins }, empata { $draws } y pierde { $losses }.
solve-stopped-winless = Búsqueda detenida tras { $nodes } posiciones. { CAPITAL(FORM($side, "the")) } no tienen victoria forzada.
solve-stopped = Búsqueda detenida tras { $nodes } posiciones. Un {"--time"} mayor puede ayudar.
solve-over = La partida ha terminado.
solve-by-tables = Demostrado con las bases de finales.
solve-by-listing = Demostrado enumerando todas las continuaciones.
solve-by-search = Demostrado con una búsqueda de { $nodes } { $nodes ->
    [one] posición
   *[other] posiciones
}.
solve-best-play = Mejor juego: { $moves }
solve-winning-line = Una línea ganadora, quizá no la más corta: { $moves }
solve-ending = { $reason }.
solve-goes-on = El juego sigue, y ningún bando puede forzar la victoria.
solve-line-stops = La línea se detiene antes del final de la partida.
building-no-position = las bases contienen todas las posiciones, así que {"--position"} no se aplica; prueba {"solve"}
building-no-folder = no hay carpeta de caché: define {"HOME"}
building-done = Las bases de finales están en { $folder }
building = Generando
building-other-game = las bases de finales son para las damas; para { $game }, prueba { $command }
building-made = { $percent }% base { $name } lista
building-remade = { $percent }% la base { $name } estaba dañada o anticuada y se ha rehecho
building-columns = Piezas  Posiciones/bando   Máx. medias jugadas
files-none = faltan argumentos: indica un archivo de partidas ({"FILE"}), como {"games.pdn"}
files-empty = aviso: { $file } está vacío
check-checking = Comprobando
check-summary = { $games } { $games ->
    [one] partida
   *[other] partidas
}, { $rejected } con errores
convert-converting = Convirtiendo
find-searching = Buscando
find-summary = Partidas encontradas: { $found } de { $games }.
find-two-sources = indica {"FILE"}, {"--collection"} o {"--mine"}, pero solo uno de ellos
replay-stray-option = {"replay"} toma la partida de {"FILE"}, así que no admite {"--position"}, {"--ballot"}, {"--resume"} ni {"--web"}
explore-indexing = Indexando
explore-two-sources = indica {"FILE"} o {"--collection"}, no los dos
explore-nothing = no hay ninguna partida que explorar
explore-no-such-side = {"--as"} admite { $one } o { $other }, no «{ $name }»
explore-no-such-kind = ninguna partida tiene esas reglas y ese tablero; hay { $census }
explore-trouble = aviso: { $trouble }
explore-faults = { $file }: { $all } { $all ->
    [one] partida
   *[other] partidas
}, { $bad } con errores: cada una cuenta hasta donde es válida; consulta {"check"}
explore-left-out = Quedan fuera: { $census }. {"--only"} "{ $first }" elige esas partidas.
explore-under = con las reglas { $rules }, { $cause }
explore-unplayable = no se puede jugar { $text }: { $cause }
collection-added = Se ha añadido { $name }, con { $games } { $games ->
    [one] partida
   *[other] partidas
}.
collection-empty = ahí no hay ninguna partida de { $game }
collection-none = No has añadido ninguna colección. { $program } {"collections --add NAME FILE"} añade una.
diagram-two-sources = indica {"FILE"} o {"--position"}, no los dos
diagram-stray-flip = en una hoja, el bando que juega va siempre abajo, así que {"--flip"} no se aplica
diagram-stray-title = {"--title"} es para una hoja, así que indica un archivo ({"FILE"})
diagram-drawing = Dibujando
diagram-no-problem = { $cause }; {"--position"} dibuja cualquier posición
diagram-usual-title = Problemas
diagram-left-out = Partidas omitidas por no tener una posición inicial propia y válida: { $count }.
diagram-unsolved = Problemas sin solución en el archivo: { $count }. Las soluciones dan sus posiciones, para {"analyze --position"} o {"solve --position"}.
tournament-none = Aún no tienes torneos.
tournament-too-few = un torneo necesita al menos dos jugadores: indícalos con {"--player"} o da una lista con {"--players"}
tournament-unlisted = La página no mostrará este torneo: { $cause }.
tournament-bad-result = «{ $text }» no es un resultado: indica 1-0, 0-1 o 1/2-1/2, o bien 2-0, 0-2 o 1-1
tournament-bad-forfeit = una incomparecencia es 1-0 o 0-1, o 0-0 si no se presentó ninguno de los dos
tournament-entered = Ronda { $round }, mesa { $board }: { $game }. { $open ->
    [0] La ronda está completa.
    [one] Falta { $open } resultado.
   *[other] Faltan { $open } resultados.
}
tournament-withdrawn = baja

### diagram

diagram-to-move = Juegan { FORM($side, "the") }
sheet-no-problem = no hay ningún problema que imprimir: un problema es una partida que empieza en una posición propia, dada por una etiqueta FEN
sheet-number = N.º { $number }:
sheet-no-solution = No consta.
sheet-answers = Soluciones
sheet-advice = Si el archivo no da la solución, abre la posición en Damson para analizarla.
sheet-to-draw = { $side } juegan y hacen tablas
sheet-to-win = { $side } juegan y ganan
sheet-to-lose = Juegan { FORM($side, "the") } y ganan { FORM($winner, "the") }
sheet-bad-move = (El registro tiene aquí una jugada incorrecta.)
sheet-theme = [{ $theme }]
handout-players = { $first } – { $second }
handout-round = Ronda { $round }
handout-after = Tras { $name }
handout-analysis-after = Análisis, tras { $name }
handout-result = { $verdict }.
handout-result-and-reason = { CAPITAL($reason) }. { $verdict }.
event-stage-waiting = Sin empezar
event-stage-round = Ronda { $round }
event-stage-round-of = Ronda { $round } de { $last }
event-stage-over = Terminado
event-details = { $system } · { $count } { $count ->
    [one] jugador
   *[other] jugadores
} · { $stage }
event-too-many-rounds = Con { $count } jugadores solo se { $most ->
    [one] puede emparejar { $most } ronda
   *[other] pueden emparejar { $most } rondas
}.
event-standings-after = { $round ->
    [0] Clasificación
   *[other] Clasificación tras la ronda { $round }
}
event-standings-during = Clasificación durante la ronda { $round }
event-standings-final = Clasificación final
event-cross-table = Cuadro cruzado
event-legend = Cada ronda muestra el número del rival, ○ para quien salió o ● para quien respondió, y los puntos. + y − son incomparecencias, y · es un descanso.
event-column-board = Mesa
event-column-result = Resultado
event-bye = Descansa

### explorer

notice-guess = { $file }: { $guess }
notice-warning = aviso: { $file }{ $located }
notice-encoding = no está en UTF-8, así que se lee como { $name } ({"--encoding"} lo cambia)
notice-rules = la partida { $game } no indica sus reglas, así que se lee con las reglas { FORM($rules, "rules") } ({"--rules"} lo cambia)
notice-no-game = contiene texto, pero ninguna partida
notice-no-index = no se puede guardar el índice, así que las partidas se vuelven a leer cada vez: { $cause }
variant-label = { $rules } { $size }
card-in-file = { $file }:{ $line }: partida { $game }: { $card }
card-moves = { $moves ->
    [0] sin jugadas
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
card-errors = tiene errores
place-start = al principio
place-after = tras { $number } { $text }
search-date-unreadable = «{ $text }» no es una fecha: escríbela como en 1995, 1995.03.28, 1990-1995 o 1990-
search-date-backward = el periodo «{ $text }» termina antes de empezar
search-date-ambiguous = la fecha «{ $text }» se puede leer de más de una manera: escribe { $choices }
search-bad-result = un resultado es 1-0, 0-1, 1/2-1/2, lo mismo sobre dos puntos, {"*"} si no hay, o el color del ganador, como { $one } o { $other }, pero este es «{ $text }»
search-hopeless = Ninguna de estas partidas puede coincidir: con las reglas { $rules }, { $cause }.
search-other-rules = Ninguna de estas partidas tiene esas reglas y ese tablero.
search-undated = { $games ->
    [one] Se ha omitido { $games } partida más, porque su fecha es demasiado imprecisa.
   *[other] Se han omitido { $games } partidas más, porque sus fechas son demasiado imprecisas.
}
pattern-bare = un patrón necesita al menos una casilla, como en { $example }
pattern-letter = cada lista de un patrón empieza por { $letters }, como en { $example }, pero una empieza por «{ $letter }»
pattern-no-square = «{ $name }» no es una casilla: un patrón se escribe como en { $example }
pattern-light = { $name } es una casilla clara, que siempre está vacía
pattern-twice = la casilla { $name } aparece dos veces en el patrón
pattern-range = el intervalo { $entry } debe ir del número menor al mayor

### lessons

lesson-task = { FORM($topic, "task") }
lesson-moral = { FORM($topic, "moral") }
topic-moving = Mover
    .task = Mueve tu pieza un paso hacia delante, hasta la estrella.
    .moral = Esta pieza se llama peón. Avanza en diagonal, de casilla en casilla.
topic-marching = Mover
    .task = Mueve tu pieza un paso hacia delante, hasta la estrella.
    .moral = Esta pieza se llama peón. Va hacia delante o de lado, nunca hacia atrás.
topic-capturing = Capturar
    .task = Salta la pieza que está junto a la tuya y cae en la estrella.
    .moral = Si saltas una pieza, te la comes: queda capturada y sale del tablero.
topic-duty = Hay que capturar
    .task = Si puedes saltar, tienes que hacerlo: busca el peón que puede.
    .moral = Cuando puedes capturar, no vale ninguna otra jugada.
topic-choice = Tú eliges
    .task = En este juego no tienes que saltar, así que ve a la estrella.
    .moral = Puedes saltar o no, y puedes parar después de cualquier salto.
topic-chain = Doble salto
    .task = Salta de estrella en estrella y captura dos piezas de una vez.
    .moral = Después de un salto, la misma pieza puede volver a saltar.
topic-backward = Saltar atrás
    .task = Salta la pieza que tienes detrás, hasta la estrella.
    .moral = El peón no da pasos atrás, pero sí puede saltar hacia atrás.
topic-straight = Saltar recto
    .task = Salta recto hacia arriba, sobre la otra pieza, hasta la estrella.
    .moral = En este juego también saltas por filas y columnas, en las casillas oscuras.
topic-sideways = Saltar de lado
    .task = Salta de lado sobre la otra pieza, hasta la estrella.
    .moral = El peón salta hacia delante o de lado, pero nunca hacia atrás.
topic-longest = Ley de cantidad
    .task = Dos de tus peones pueden saltar: elige el que captura más.
    .moral = Si puedes capturar un peón o dos, tienes que capturar dos.
topic-crowning = Hacer dama
    .task = Lleva un peón a la última fila y se convertirá en dama.
    .moral = El peón que termina su jugada en la última fila corona: ya es una dama.
topic-king = La dama
    .task = La dama también va hacia atrás: retrocede hasta la estrella.
    .moral = La dama se mueve una casilla, hacia delante o hacia atrás.
topic-flying-king = La dama voladora
    .task = La dama llega lejos, incluso hacia atrás: vuela a la estrella.
    .moral = La dama vuela en línea recta por todas las casillas vacías que quiera.
topic-king-capture = La dama captura
    .task = Salta con tu dama sobre la pieza que tiene detrás.
    .moral = La dama salta hacia delante y hacia atrás.
topic-flying-capture = Captura de lejos
    .task = Vuela con tu dama sobre la pieza lejana y cae detrás de ella.
    .moral = La dama captura desde lejos y no tiene que caer justo detrás de la pieza.
topic-crowned-on-the-way = Corona y salta
    .task = Salta hasta la última fila y vuelve a saltar, ya como dama.
    .moral = El peón corona en cuanto llega, y sigue saltando como dama.
topic-safe-king = La dama, a salvo
    .task = El peón no puede saltar a la dama: captura la otra pieza.
    .moral = Solo una dama puede capturar a otra dama.
topic-king-first = Primero la dama
    .task = Tu dama y tu peón pueden capturar una pieza: le toca a la dama.
    .moral = Si los dos pueden capturar lo mismo, captura la dama y el peón espera.
topic-tired-king = La dama cansada
    .task = Tu dama lleva tres jugadas seguidas y está cansada: mueve el peón.
    .moral = Mientras tengas un peón, una misma dama solo se mueve tres veces seguidas.
topic-breakthrough = Abrirse paso
    .task = Lleva un peón a la última fila y ganarás.
    .moral = En este juego gana el primero que llega a la última fila.
topic-winning = Ganar
    .task = Captura las dos últimas piezas para ganar la partida.
    .moral = Ganas cuando el rival se queda sin piezas o no puede mover.
topic-giving = Ganar
    .task = Aquí ganas si pierdes tus piezas: ponte donde te capturen.
    .moral = Ganas cuando te quedas sin piezas o no puedes mover.
topic-giving-two = Entrega dos
    .task = Haz que el rival salte tus dos peones de una vez.
    .moral = El rival tiene que seguir saltando, así que una jugada puede entregar muchos peones.
topic-safety = A salvo
    .task = Ve a una casilla donde no puedan capturar tu peón.
    .moral = Antes de cada jugada, mira si el rival podría capturarte ahí.
topic-two-for-one = Dos por uno
    .task = Entrega un peón para poder capturar dos.
    .moral = El rival tiene que saltar, así que puedes llevarlo a una trampa.
topic-fork = Ataque doble
    .task = Pon tu dama entre las dos piezas y luego captura una.
    .moral = Ataca dos piezas a la vez y solo una podrá escapar.
topic-sliding = Deslizar
    .task = Desliza tu piedra hasta llegar a la estrella.
    .moral = La piedra se desliza en línea recta, hacia donde quieras, hasta que algo la para.
topic-blast = Una explosión
    .task = Desliza tu piedra hasta la estrella para chocar con la azul.
    .moral = La piedra que choca con una grande explota, con todas sus vecinas.
topic-big-blast = Gran explosión
    .task = Haz explotar tres piedras azules en una sola jugada.
    .moral = La explosión vacía las ocho casillas que rodean el sitio donde se para tu piedra.
topic-care = Con cuidado
    .task = Haz explotar una piedra azul y pierde solo la que deslizas.
    .moral = La explosión también se lleva tus piedras, así que mira antes de deslizar.
topic-light-stone = Piedras ligeras
    .task = Ve hasta la estrella para chocar con la piedra pequeña y ligera.
    .moral = Al chocar con una piedra ligera no hay explosión: solo se van esas dos piedras.
topic-last-stones = Ganar
    .task = Haz explotar las últimas piedras azules para ganar.
    .moral = Ganas cuando el rival se queda sin piedras y a ti te queda alguna.
topic-drawing = Tablas
    .task = Deja a cada bando con una sola piedra, y no ganará nadie.
    .moral = Con una piedra cada uno son tablas, y con el tablero vacío también.
topic-block-wins = Sin salida
    .task = Encierra la piedra azul para que no pueda deslizarse.
    .moral = Quien no puede mover pierde.
topic-block-draws = Sin salida
    .task = Encierra la piedra azul para que no pueda deslizarse.
    .moral = Cuando un jugador no puede mover, son tablas.
lesson-right = Muy bien
lesson-wrong = Todavía no
miss-star = Esa jugada vale, pero no termina en una estrella.
miss-no-capture = Esa jugada vale, pero no captura nada.
miss-stopped = Has parado demasiado pronto: esa pieza puede volver a saltar.
miss-far-row = Esa jugada vale, pero no llega a la última fila.
miss-unsafe = Ahí el rival puede capturar tu peón.
miss-no-gain = Tras esa jugada, el rival no tiene por qué perder más que tú.
miss-kept = Tras esa jugada, el rival no puede capturar todos tus peones.
miss-goes-on = Esa jugada vale, pero el rival aún puede seguir jugando.
miss-lost = Así pierdes la partida, porque te quedas sin nada.
miss-no-blast = Esa jugada vale, pero no hace explotar ninguna piedra azul.
miss-small-blast = Esa explosión es pequeña: busca una casilla con más piedras azules alrededor.
miss-own-stone = Esa explosión se lleva también otra de tus piedras.

### native

input-no-files = no contiene ningún archivo que termine en { $endings }
picture-unreadable = no se puede leer
picture-over-record = contiene el registro de una partida
picture-over-other = contiene otra cosa, y su nombre no termina en .html
picture-unread-pipe = es una tubería o un dispositivo que nadie está leyendo ({ $error })
picture-is-record = { $path } no puede contener a la vez el registro y la imagen HTML
picture-refused = no se puede dibujar en { $path }: { $cause }
index-no-home = no hay carpeta personal
progress-share = { $percent }%, tiempo restante: { $time }
progress-bytes = { $bytes } hasta ahora
seconds-not-positive = indica un número de segundos mayor que 0, como 2.5
seconds-not-a-number = indica un número de segundos, como 2.5
input-standard = entrada estándar

### play

refusal-game-over = la partida ha terminado
refusal-game-not-over = la partida no ha terminado
refusal-computers-move = le toca al ordenador
refusal-computers-side = ese bando lo lleva el ordenador
refusal-engine-failed = la partida está en espera, porque { $value }
refusal-no-levels = otro motor no tiene niveles
refusal-no-person = el ordenador lleva los dos bandos
refusal-no-computer = el ordenador no está jugando
refusal-opponents-move = le toca a tu rival
refusal-not-your-seat = solo puede hacerlo quien ocupa ese puesto
refusal-empty-seat = la partida empieza cuando los dos puestos estén ocupados
refusal-no-analysis-yet = no hay pistas ni análisis hasta que termine la partida
refusal-not-when-shared = eso no se puede hacer en una partida compartida
refusal-unanswered = la última oferta aún no tiene respuesta
refusal-no-proposal = no tienes ninguna oferta que responder
refusal-overtaken = la posición ha cambiado, porque otro programa ha continuado esta partida
refusal-no-coach = el entrenador solo ayuda a quien juega contra el ordenador en el nivel 1, 2 o 3
refusal-no-doubt = el entrenador no está preguntando por ninguna jugada
refusal-no-clock = esta partida no tiene reloj
refusal-suspended = la organización ha pausado la partida
refusal-paused = el reloj está en pausa: reanúdalo primero
refusal-last-level = no hay ningún nivel más allá del { $value }
refusal-earlier-position = esta es una posición anterior: vuelve a la partida o prueba jugadas en Análisis
refusal-nothing-to-undo = no hay ninguna jugada ni nada más que deshacer
refusal-nothing-to-redo = no hay ninguna jugada que rehacer
refusal-nothing-to-revert = no hay ningún cambio que deshacer
refusal-no-offer = no hay ninguna oferta de tablas que responder
refusal-no-such-move = esa jugada ya no está en la partida
refusal-no-such-variation = esta jugada no tiene la variante { $value }
refusal-not-in-variation = esta jugada es de la partida, no de una variante
refusal-no-move-to-mark = un signo se pone en una jugada, y este es el principio de la partida
refusal-long-detail = un nombre u otro dato de la partida tiene como máximo { $value } caracteres
refusal-no-date = «{ $value }» no es una fecha: empieza por el año, como en 2026-03-01, 2026-03 o 2026
refusal-nothing-to-review = no hay jugadas que revisar
refusal-not-in-training = eso no es posible en un ejercicio
refusal-wrong-move-stands = la última jugada era incorrecta: vuelve a intentarlo o mira la solución
refusal-exercise-over = este ejercicio ha terminado: pasa al siguiente o analízalo
refusal-nothing-to-retry = no hay ninguna jugada incorrecta que deshacer
refusal-nothing-to-reveal = ahora no hay ninguna solución que mostrar
analysis-bad-time = el tiempo va de 1 a { $most } segundos, o no tiene límite
analysis-bad-lines = el número de líneas va de 1 a { $most }
analysis-bad-threads = { $most ->
    [1] aquí solo hay un hilo
   *[other] aquí el número de hilos va de 1 a { $most }
}
analysis-bad-memory = la memoria va de 1 a { $most } MiB
time-control-unreadable = «{ $value }» no es un ritmo de juego: indica los minutos de cada jugador y los segundos que añade cada jugada, como en 5+3, o 30s+0 para medio minuto, o {"30/move"} para 30 segundos por jugada
time-control-per-move = { $seconds } s por jugada
time-control-empty = el reloj debe empezar con algo de tiempo
time-control-too-long = el reloj empieza con 24 horas como máximo, y cada jugada añade 1 hora como máximo
advice-hint = { $turn } { $purpose }
advice-no-move = No hay ninguna jugada que sugerir
advice-declined = { CAPITAL(FORM($side, "the")) } rechazan las tablas
advice-no-mistake = La revisión no encuentra errores en esta partida
advice-stuck = El ordenador no puede mover, porque no conoce este juego
ballot-unfit = el sorteo de aperturas es para las reglas inglesas (english), desde la posición inicial de 8x8
doubt-ends-game = Esa jugada pierde la partida.
doubt-defeat = Entonces { FORM($side, "the") } pueden ganar la partida con { $reply }.
doubt-capture = Entonces { FORM($side, "the") } pueden capturar { $count ->
    [1] tu { $piece } de la casilla
   *[other] tus { FORM($piece, "plural") } de las casillas
} { $squares }.
doubt-own-move = Con esa jugada { $cost }.
doubt-exchange = Entonces { FORM($side, "the") } pueden jugar { $reply }. Al final { $cost }.
doubt-cost = pierdes { $own }, y { FORM($side, "the") } { $count ->
    [0] no pierden nada
   *[other] solo pierden { $other }
}
doubt-cost-give-away = capturas { $other } y { $count ->
    [0] no pierdes nada
   *[other] solo pierdes { $own }
}, pero en este juego lo que quieres es perder tus piezas
exercise-puzzle = Problema, Elo estimado de { $rating }
exercise-lesson = Final { $number } de { $total }: { $aim }
exercise-ending = Final
exercise-mistake = Jugada { $number } de la partida
exercise-dated-mistake = Jugada { $number } de la partida del { $date }
drill-finding = Buscando un problema
drill-preparing = Preparando
drill-right = Correcto
drill-defence-first = Empieza la defensa
drill-your-move = Te toca
drill-checking = Comprobando
drill-wrong = Incorrecto
drill-solution = La solución
drill-solved = Resuelto
drill-void = Nada que resolver
drill-no-tables = Hacen falta bases mayores
task-mistake = Aquí { FORM($side, "the") } jugaron { $turn }. Encuentra una jugada mejor.
task-win = Gana con { FORM($side, "the") }.
task-draw = Haz tablas con { FORM($side, "the") }.
task-hold = Haz tablas con { FORM($side, "the") }: resiste { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}.
task-best = Encuentra la mejor jugada de { FORM($side, "the") }.
task-give-away = { CAPITAL(FORM($side, "the")) } juegan y ganan quedándose sin jugada.
task-get-ahead = { CAPITAL(FORM($side, "the")) } juegan y ganan sacando una piedra de ventaja.
task-win-in = { CAPITAL(FORM($side, "the")) } juegan y ganan { $moves ->
    [1] en una jugada
   *[other] en { $moves } jugadas
}.
task-material = { CAPITAL(FORM($side, "the")) } juegan y ganan material o la partida.
drill-go-on = Pasa a otro.
drill-hint-piece = Mueve la pieza de la casilla { $square }.
drill-hint-move = Juega { $turn }.
drill-no-win-seen = El ordenador aún no ve la victoria, así que solo puede decirte si una jugada es peor que la suya.
drill-keep-going = Sigue.
blame-repeat = { $turn } es la jugada que se hizo en la partida.
blame-slower = { $turn } también gana, pero tarda más.
blame-draws = { $turn } deja escapar la victoria: son tablas.
blame-draw-lost = { $turn } deja escapar las tablas: pierde.
blame-loses = { $turn } pierde.
blame-no-win = { $turn } no gana ({ $score }).
blame-not-best = { $turn } no es la mejor ({ $score }).
drill-reply = La respuesta es { $line }.
drill-theme = Tema: { $theme }.{ $moves ->
    [0] {""}
    [1] {" "}La victoria está demostrada y llega en una jugada más.
   *[other] {" "}La victoria está demostrada y llega en { $moves } jugadas más como mucho.
}
drill-as-good = Es prácticamente tan buena como la del ordenador, { $name }.
drill-needs-tables = Este final necesita las bases de { $pieces } piezas, { $can_make ->
    [true] que el programa genera una sola vez: { $call }
   *[false] que solo puede generar el programa, y no en todos los tableros
}. No pierdes tu avance. Sigue para practicar desde el final 1.
flaw-over = Esto no tiene solución con estas reglas ({ $rules }), porque la partida ha terminado.
flaw-lost = Esto no tiene solución con estas reglas ({ $rules }), porque { FORM($side, "the") } pierden contra el mejor juego.
flaw-drawn = Esto no tiene solución con estas reglas ({ $rules }), porque con el mejor juego son tablas.
flaw-too-many = Las bases de finales no incluyen estas piezas: coloca menos.
flaw-none-found = Aquí no ha salido ningún problema: prueba con las reglas y el tablero habituales, y cualquier tema y Elo.
exercise-repertoire = Tu repertorio
task-repertoire = Haz las jugadas que has preparado para { FORM($side, "the") }.
drill-strayed = No está en tu repertorio
drill-line-done = Correcto, y aquí acaba esta línea
drill-prepared = El archivo da { $moves }.
drill-comment = { $count ->
    [1] { $comment }
   *[other] { $turn }: { $comment }
}
departure-own = Te saliste del repertorio con { $turn }. El archivo da { $moves }.
departure-other = Tu rival se salió del repertorio con { $turn }. El archivo da { $moves }.
departure-end = La partida siguió el repertorio hasta el final de su línea y continuó con { $turn }.
departure-none = La partida no se ha salido del repertorio.
departure-never = La partida no tiene ninguna posición del repertorio.
ink-green = verde
ink-red = rojo
ink-blue = azul
ink-yellow = amarillo
drawn-unknown-ink = «{ $typed }» no es uno de los colores, que son { $inks }
drawn-arrows = Flechas: { $arrows }.
drawn-arrow = de { $from } a { $to } en { $ink }
drawn-rings = Círculos: { $rings }.
drawn-ring = { $square } en { $ink }
review-verdict = { CAPITAL($fault) }: la evaluación pasa de { $before } a { $after }.
review-win = { $moves ->
    [0] victoria
   *[other] victoria en { $moves }
}
review-loss = { $moves ->
    [0] derrota
   *[other] derrota en { $moves }
}
review-punishment = Ahora { $reply } { $purpose }.
review-better = La jugada correcta { $purpose }.
review-better-is = Era mejor { $name }, que { $purpose }.
review-stopped = La revisión de esta partida se detuvo antes de { $next }.
review-unreached = La revisión de esta partida se detuvo, y no incluye las jugadas hasta { $last }.
review-turned = La jugada decisiva fue { $name }.
review-grades = Revisión de { FORM($side, "the") }: { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}, con { $best } { $best ->
    [one] óptima
   *[other] óptimas
}, { $fair } { $fair ->
    [one] aceptable
   *[other] aceptables
}, { $inaccuracies } { $inaccuracies ->
    [one] imprecisión
   *[other] imprecisiones
}, { $mistakes } { $mistakes ->
    [one] error
   *[other] errores
} y { $blunders } { $blunders ->
    [one] error grave
   *[other] errores graves
}.
review-accuracy = { $grades } La precisión fue del { $accuracy }%.
review-costliest = { $grades } La que salió más cara fue { $name }.
seat-level = Damson (nivel { $level })
game-title = { $game } { $size }, reglas { FORM($rules, "rules") }{ $is_plain ->
    [true] {""}
   *[false] {" "}con reglas caseras
}
rules-title = { $is_plain ->
    [true] { CAPITAL($rules) }
   *[false] { CAPITAL($rules) }, con reglas caseras
}
exercise-placeholder = Problema
standing-even = Igualdad
standing-lead = { $side } { $score }
exercise-named-problem = Problema { $number }: { $event }
exercise-problem = Problema { $number }
ruling-reason = Decisión de la organización

### protocols

hub-unknown = «{ $command }» no es un comando de Hub; prueba {"hub"} o {"quit"}
dxp-address-form = indica un puerto, un host o ambos, como en {"127.0.0.1:27531"}
dxp-wrong-game = DXP es solo para damas en un tablero de 50 casillas oscuras, no para este juego ({ $title })
dxp-no-position = quita {"--position"}, porque en DXP la posición la da el otro programa
dxp-unbound = no se puede escuchar en { $address }: { $cause }
dxp-unreachable = no se puede conectar con { $address }: { $cause }
dxp-listening = Escuchando en { $address }
dxp-open = Cualquiera que llegue a esa dirección puede jugar contra el motor o detenerlo.
dxp-connected = Conectado con { $address }
dxp-lost = la conexión con { $address } ha terminado: { $fault }
dxp-name = El motor de { $address } es { $name }
dxp-chat = Mensaje: { $text }
dxp-chat-from = Mensaje de { $address }: { $text }
dxp-refused-game = Se rechaza una partida: { $cause }
dxp-no-result = Sin resultado
dxp-all-moves = { $moves ->
    [one] Se ha hecho la única jugada acordada
   *[other] Se han hecho las { $moves } jugadas acordadas
}
dxp-broken-off = La conexión ha terminado
dxp-replaced = El otro programa ha pedido una partida nueva
dxp-called-off = El otro programa ha dado por terminada la partida
dxp-called-draw = El otro programa ha reclamado tablas
dxp-called-win = El otro programa ha reclamado la victoria
dxp-fault = El fallo es del otro programa: { $fault }
dxp-closed = cerró la conexión
dxp-overlong = envió un mensaje demasiado largo para DXP
dxp-unreadable = envió «{ $text }», que no es un mensaje de DXP
dxp-out-of-turn = movió fuera de turno
dxp-no-move = envió «{ $text }» en lugar de una jugada
dxp-declined = rechazó la partida, con el código { $code }
forfeit-false-draw = reclamó unas tablas que las reglas no dan
forfeit-false-win = reclamó una victoria que las reglas no dan
forfeit-ended = dio por terminada la partida antes del final
forfeit-illegal = { $text } no es una jugada legal
forfeit-silent = no dijo «{ $command }» en { $seconds } s
forfeit-late = perdió por tiempo, sin mover tras { $seconds } s
forfeit-unstarted = no se puede iniciar { $program }: { $cause }
forfeit-crashed = falló o se cerró ({ $status })
forfeit-closed = cerró su salida
forfeit-after-complaint = { $fault }, tras el mensaje «{ $complaint }»
forfeit-position = rechazó la posición: { $cause }
engine-form = indica la línea de comandos de un motor Hub, con todas las comillas cerradas
engine-not-dxp = un motor DXP solo juega partidas enteras, en {"match"}; indica la línea de comandos de un motor Hub
engine-only-one = usa {"--engine"} una sola vez, porque solo {"--web"} permite elegir entre motores
engine-no-rules = no conoce este juego ({ $title })
engine-no-score = no ha evaluado esta posición
match-no-variant = Aviso: { $name } no ofrece la modalidad «{ $variant }»
match-refused-setting = Aviso: { $name } ha rechazado un ajuste: { $cause }
match-undeclared = Aviso: { $name } no ha declarado el parámetro «{ $parameter }» y puede que lo ignore
match-dxp-limit = Aviso: DXP no transmite este límite, así que { $name } tiene { $minutes } min para { $moves } jugadas, y los reparte como quiera. Para igualar las condiciones, usa {"--clock"} con minutos enteros y sin incremento
match-two-players = usa {"--player"} dos veces o más, como en {"--player 3 --player 4"}
match-most-players = una liga admite como máximo { $most } jugadores
match-dxp-twice = el motor DXP de { $address } solo puede ser uno de los jugadores
match-param-no-player = {"--param"} es para el jugador { $number }, pero no hay tantos
match-param-for-level = {"--param"} es para motores Hub, no para { $level }
match-sprt-for-two = {"--sprt"} prueba un jugador contra otro, así que usa {"--player"} solo dos veces
match-odds-for-two = {"--odds"} es para un jugador contra otro, así que usa {"--player"} solo dos veces
match-odds-of-depth = {"--odds"} multiplica un tiempo o un número de nodos, no una profundidad
match-odds-with-sprt = {"--sprt"} prueba un solo resultado, así que da a {"--odds"} un solo factor
match-namesake = { $name } ({ $number })
match-player-form = indica un nivel, o una línea de comandos con todas las comillas cerradas
match-level = Nivel { $level }
match-param-form = indica el número del jugador, desde 1, y luego un nombre y un valor, como en {"2:threads=4"}
match-clock-per-move = un encuentro tiene su propia opción para el tiempo por jugada: usa {"--time"} { $seconds }
match-two-increments = {"--clock"} ya da el incremento, así que quita {"--increment"}
match-limit-depth = profundidad { $depth }
match-limit-nodes = { $nodes } { $nodes ->
    [one] nodo
   *[other] nodos
} por jugada
match-limit-clock = { $clock } s por partida y { $increment } s por jugada
match-limit-time = { $time } s por jugada
openings-over = la partida ha terminado: { $reason }
openings-not-for-hub = Hub no transmite la cuenta de movimientos de dama de { $position }; quítala
openings-not-for-dxp = DXP no transmite la cuenta de movimientos de dama de { $position }; quítala
openings-random = { $plies } { $plies ->
    [one] media jugada
   *[other] medias jugadas
} al azar
openings-uneven = { $random }, con una ventaja de unos { $lead } peones
openings-lead-form = indica una ventaja en peones de 0.1 a 5, como 0.6
openings-file = { $count } de { $name }
openings-ballot = sorteo de tres jugadas
openings-in-game = { $file }:{ $line }: partida { $number }: { $cause }
openings-mixed = es de { $own }, pero la primera apertura es de { $first }; un encuentro tiene unas únicas reglas
openings-too-many = un encuentro admite como máximo { $most } aperturas
openings-finished = Aperturas omitidas por haber terminado: { $count }
openings-repeated = Aperturas omitidas por repetir una posición: { $count }
openings-none = no se pueden tomar aperturas de { $path }: no contiene posiciones ni partidas sin terminar
match-no-draws = {"--draw-from"} se ignora: con estas reglas, una partida igualada no se da por tablas.
match-dxp-alone = {"--concurrency"} se ignora: un motor DXP juega las partidas de una en una.
match-most-games = como máximo { $games }
match-terms = Reglas: { $rules } { $size }. Partidas: { $games }. Aperturas: { $openings }. Límite: { $pace }. Semilla: { $seed }
match-pairing = { $first } ({ FORM($one, "bare") }) contra { $second } ({ FORM($other, "bare") })
match-game = Partida { $round }, { $pairing }: { $verdict }. { $reason }
forfeit-no-move = no encontró ninguna jugada
match-forfeit = { $name } pierde por infracción: { $fault }
match-unsaved = no se pueden guardar las partidas en { $path }: { $cause }
match-saved = Las partidas están en { $path }
match-file-taken = no está vacío; indica un archivo nuevo
match-file-busy = otro encuentro está escribiendo en él
match-playing = Jugando
robin-resumed = { $games ->
    [one] Se continúa desde la única partida de { $path }
   *[other] Se continúa desde las { $games } partidas de { $path }
}
robin-other = no se puede continuar desde { $path }, por su partida { $game }: { $cause }. Usa las mismas opciones que antes o indica un archivo nuevo
robin-stray = no es una partida terminada de una liga
robin-twice = una partida anterior también es de la ronda { $round }
robin-other-terms = su etiqueta { $tag } es «{ $its }», y la de este encuentro es «{ $ours }»
robin-other-player = tiene «{ $its }» en lugar de «{ $ours }»
robin-unfinished = Sin terminar, tras { $games } de { $all } partidas. Repite el comando para continuar
robin-repeats = Aviso: partidas que repiten una anterior y no cuentan para el Elo: { $repeats } de { $games }. Usa más aperturas
robin-forfeits = Infracc.
robin-elo = Elo
match-conduct = { $name }: { $mean } s por jugada, { $most } s como máximo; infracciones: { $forfeits }
match-no-games = No se ha terminado ninguna partida
match-result = { $first } contra { $second }: { $tally }, { $score }% de los puntos, Elo { $elo }
match-evidence = Pares con 0; 0,5; 1; 1,5 y 2 puntos: { $counts }; intervalo del 95%: del { $low }% al { $high }%
match-repeats = Aviso: pares que repiten una partida anterior y no cuentan como prueba: { $repeats } de { $all }. Usa más aperturas
match-elo-least = al menos { $low } (cota del 95%: todas ganadas)
match-elo-most = como mucho { $high } (cota del 95%: todas perdidas)
match-elo-unknown = desconocido (no se ha terminado ningún par)
match-at-odds = Contra { $name } con el límite multiplicado por { $odds }: pares { $pairs }, { $score }% de los puntos, Elo { $elo }
match-parity = { $name } iguala con el límite multiplicado por { $odds } (intervalo del 95%: de { $low } a { $high })
match-parity-least = Para igualar, { $name } necesita el límite multiplicado al menos por { $low } (cota del 95%)
match-parity-most = Para igualar, { $name } necesita el límite multiplicado como mucho por { $high } (cota del 95%)
match-parity-unknown = Estas partidas no muestran qué necesita { $name } para igualar

### puzzles

theme-sacrifice = sacrificio
theme-long-shot = golpe largo
theme-king-shot = golpe de dama
theme-fork = ataque doble
theme-quiet-move = jugada tranquila
theme-squeeze = encierro
theme-exchange = cambio
theme-hunt = caza
theme-blast = explosión
theme-run-up = carrerilla
theme-breakthrough = ruptura
theme-give-away = entrega
basic-ending-win = ganar con { $own } contra { $enemy }
basic-ending-draw = hacer tablas con { $own } contra { $enemy }
basic-ending-kings = { $count ->
    [1] una dama
    [2] dos damas
   *[3] tres damas
}
basic-ending-men = { $count ->
    [1] un peón
    [2] dos peones
   *[3] tres peones
}
puzzle-estimate = El Elo es una estimación, según los niveles del ordenador que lo resuelven.
puzzle-proved = La victoria está demostrada: { $moves }.
pack-missing = los problemas incluidos no se han descargado
criteria-bad-theme = estas reglas no tienen problemas con el tema { $name }: elige { $themes }
criteria-bad-ratings = { $text } no es un intervalo de Elo: empieza por el menor, como en {"800-1200"}
gathering-too-few = { $found ->
    [0] no ha salido ningún problema así
    [one] solo ha salido { $found } de los { $count } problemas
   *[other] solo han salido { $found } de los { $count } problemas
}: prueba otro tema o un intervalo de Elo más amplio
gathering-title = Problemas
gathering-themed-title = Problemas: { $theme }
gathering-rating = Elo aproximado: { $rating }

### record

record-fault-at-move = partida { $game }, jugada { $written }: { $cause }
record-fault-in-game = partida { $game }: { $cause }
record-fault-on-line = línea { $line }, { $detail }
record-bad-setup = la posición que empieza aquí no tiene la forma /FEN "..."/
record-maybe-split = esto no tiene ninguna etiqueta de la partida anterior, y puede ser el resto de ella
record-too-ambiguous = hay demasiadas jugadas ambiguas; escribe sus recorridos completos
record-ambiguous = eso es ambiguo: la partida sigue siendo legal tras { $one } o { $other }
record-not-text = no es un archivo de texto (si está comprimido, descomprímelo primero)
record-open-comment = el comentario que empieza aquí nunca se cierra con {"}"}
record-greedy-comment = el comentario que empieza aquí parece contener etiquetas o jugadas
record-tag-in-tag = la etiqueta { $name } parece contener otra etiqueta
record-tag-name = el nombre de una etiqueta debe ser una sola palabra, así que «{ $written }» se lee como { $name }
record-tag-after-text = aquí se repite una etiqueta, tras un texto sin jugadas, así que empieza una partida nueva
record-second-tag = hay una segunda etiqueta { $name }, así que puede que se hayan juntado dos partidas
record-open-tag = la etiqueta { $name } no se cierra con "] en su línea
record-too-large = el registro supera el límite de { $most } MiB
record-too-long = el registro supera el límite de { $most } jugadas, números y notas
record-stray-word = se ignora el texto suelto entre las etiquetas, como «{ $word }»
record-stray-text = se ignora el texto suelto entre las etiquetas
record-stray-brace = esta {"}"} no cierra ningún comentario
record-open-variation = la variante que empieza aquí nunca se cierra con )
record-too-many-setups = el registro supera el límite de { $most } comandos de posición
record-setup-in-variation = las jugadas que siguen a este comando de posición solo se conservan como comentario
record-early-variation = una variante debe ir tras la jugada a la que sustituye
record-numbers-go-back = aquí la numeración vuelve al { $number }, pero se lee como una sola línea
record-not-a-move = «{ $word }» no es una jugada
record-move-or-word = «{ $word }» puede ser una jugada o el principio de un comentario: añade la fila a la jugada o pon el comentario entre llaves
record-word-or-move = «{ $word }» se lee como parte del comentario anterior, pero podría ser una jugada: si lo es, pon el comentario entre llaves
record-out-of-step = por su número, esta jugada es del otro bando, así que antes falta o sobra una
record-either-side = el FEN no dice a quién le toca, y cualquier bando podría hacer la primera jugada
record-list = estas líneas no son legales como una sola partida, así que cada una se lee como una partida aparte
record-maybe-list = estas líneas se leen como una sola partida, pero cada una podría ser una partida aparte: si es así, termina cada una con *
record-too-deep = las variantes superan el límite de { $most } niveles
record-stray-bracket = este ) no cierra ninguna variante
record-two-rules = las etiquetas indican tanto las reglas { FORM($one, "rules") } como las { FORM($other, "rules") }, y se lee con las { FORM($rules, "rules") }
record-outlier = se lee con las reglas { FORM($other, "rules") }, a diferencia de la mayor parte del archivo, porque con las { FORM($usual, "rules") } { $cause }
record-no-setup = no se puede colocar la posición: { $error }
record-starts-again = la partida vuelve a empezar en este comando de posición, y las jugadas anteriores pasan a ser un comentario
record-read-as = { $cause } (partida leída con las reglas { FORM($rules, "rules") })
record-two-results = el resultado figura como { $given } y como { $other }; se conserva el primero
record-wrong-result = el resultado { $result } ({ $verdict }) contradice el tablero ({ $truth }: { $reason })
record-moved-variation = la variante que empieza así estaba tras una jugada equivocada y se ha trasladado
record-white-first-size = el pool en el que empiezan las blancas se juega en 8x8, no en { $size }
record-other-game = esta es una partida de { $named }, no de { $game }
record-newer = el registro está en la versión { $version } del formato de Damson, y este programa lee la versión { $known }; quizá lo lea un Damson más reciente
record-tag-twice = la etiqueta { $name } aparece dos veces, como «{ $one }» y como «{ $other }»
record-variant-clash = la modalidad { $variant } no es compatible con { $other }
record-variant-ignored = la modalidad { $variant } es desconocida y se ha ignorado
record-variant = la modalidad { $variant }
record-jamaican = damas jamaicanas, la forma reflejada del pool
record-no-size = «{ $text }» no da el ancho y el alto de un tablero
record-unplayed = esta partida tiene unas reglas con las que Damson no juega: { $rules }
record-game-type = { $number ->
    [0] ajedrez (GameType 0)
    [1] ajedrez chino (GameType 1)
    [28] damas portuguesas (GameType 28)
    [31] damas tailandesas (GameType 31)
    [41] damas de Spantsiretti (GameType 41)
   *[other] GameType "{ $text }"
}
record-result-given = El registro da este resultado
encoding-unknown = no hay ninguna codificación llamada «{ $value }»; las habituales son utf-8, windows-1252 (occidental), windows-1250 (centroeuropea), windows-1251 y cp866 (cirílicas)
save-occupied = { $value } ya contiene otra partida u otra cosa, y no se ha tocado
save-changed = otro programa ha modificado { $value }, y no se ha tocado
save-io = no se puede guardar en { $path }: { $cause }
file-too-large = es más grande que cualquier partida
file-links = está detrás de demasiados enlaces simbólicos
file-folder = es una carpeta
file-not-ordinary = no es un archivo normal
file-locked = otro programa lo tiene bloqueado
resume-unreadable = no se puede leer { $path }: { $error }
resume-empty = { $path } no contiene ninguna partida
resume-too-few = no hay partida { $wanted } en { $path }: la última es la { $last }
record-fault-in-file = { $file }:{ $line }: { $detail }
record-cut-off = el registro se corta aquí: lo escribió Damson, pero le falta el * final, así que pueden faltar jugadas
record-too-many-tags = el registro supera el límite de { $most } etiquetas
sign-brilliant = Brillante
sign-good = Buena
sign-interesting = Interesante
sign-dubious = Dudosa
sign-mistake = Error
sign-blunder = Error grave
sign-level = Igualada
sign-unclear = Incierta
sign-slightly-better = Ligera ventaja { FORM($side, "f") }
sign-better = Ventaja { FORM($side, "f") }
sign-winning = Ventaja { FORM($side, "f") } decisiva
sign-unknown = «{ $typed }» no es uno de los signos, que son { $signs }

### server

server-bad-address = indica una de las direcciones de este ordenador, como 192.168.1.7, o ninguna; el tamaño del tablero va antes de {"--share"}
server-bad-url = indica una dirección como {"https://example.org/draughts/"}, sin ?, # ni @
server-bad-key = una clave tiene 32 dígitos hexadecimales
server-two-ports = {"--share"} y {"--port"} indican puertos distintos
server-port-in-use = otro programa está usando el puerto { $port }; {"--port 0"} elige uno libre
server-foreign-address = { $ip } no es una dirección de este ordenador
server-cannot-listen = no se puede escuchar en el puerto { $port }: { $error }; {"--port 0"} elige uno libre
server-play-at = Juega en { $url }
server-started = La partida se guarda tras cada jugada. {"Ctrl-C"} detiene el servidor.
server-no-browser = No se ha podido iniciar un navegador. Abre en el tuyo la dirección de arriba.
server-keys-unkept = no se pueden guardar las claves de {"--share"}: { $cause }
server-key-unkept = La clave de la dirección solo vale en esta ejecución: { $cause }.
server-no-folder = no hay carpeta de datos
server-bad-folder = { $folder }: { $cause }
server-bad-key-file = { $path }: { $cause }; muévelo a otro sitio para obtener una clave nueva
server-reach-none = Solo este ordenador puede llegar al servidor.
server-reach-one = Las invitaciones llevan a { $first }
server-addresses = { $first } y { $last }
server-reach-several =
    Las invitaciones llevan a { $first }
    Este ordenador también es { $others }; {"--share ADDRESS"} elige una dirección.
server-sharing =
    Esa dirección es solo tuya. Para invitar a alguien, elige allí Nueva partida.
    { $reach }
    El servidor usa HTTP sin cifrar: compártelo solo en una red de confianza.
server-game-unusable = { $path } no se puede usar y se deja como está: { $cause }.
server-other-port = Las partidas que se compartieron en el puerto { $port } siguen en {"--port"} { $port }.
shared-too-many-games = un servidor admite como máximo { $most } partidas: cierra antes alguna
shared-no-numbers = no quedan números
shared-game = Partida compartida { $number }
shared-long-link = datos demasiado largos
shared-own-seat = ese puesto ya es tuyo
shared-behind = el ordenador del anfitrión no puede guardar esta partida, así que al reiniciar se perderían jugadas
shared-too-many-moves = una partida compartida tiene como máximo { $most } jugadas
shared-too-many-rematches = ya son demasiadas revanchas: pide una partida nueva al anfitrión
shared-no-browser-key = el puesto se da a un navegador, que debe indicar su propia clave
shared-record-withheld = el registro es para los jugadores y los espectadores, cuando termine la partida
shared-bad-link = el enlace es 0, 1 o 2
shared-no-such-round = esa partida anterior no existe
shared-long-name = un nombre tiene como máximo { $most } caracteres
shared-offer-gone = esa oferta ya no está en pie
hall-problem = El torneo { $name } tiene un problema y lo sigue intentando: { $cause }.
hall-game-unusable = { $path } no se puede usar: { $cause }. Muévelo a otro sitio para volver a empezar esa partida
hall-twice = hay un archivo más reciente del mismo torneo
hall-not-admitted = solo los jugadores del torneo pueden ver sus partidas
hall-not-in-tournament = eso no se puede hacer en una partida de torneo
hall-only-in-tournament = eso solo se puede hacer en una partida de torneo
hall-bad-time = añade de 1 a { $most } segundos
hall-full = ya hay { $most } personas esperando: inténtalo más tarde
hall-name-taken = { $name } ya se ha inscrito. Si has sido tú, pide a la organización un enlace para este dispositivo. Si no, añade tu apellido
hall-no-applicant = esa persona ya no está esperando
hall-has-device = ese no es un jugador sin móvil
hall-no-person = esa persona no está en este torneo
hall-bad-level = el nivel va del 1 al 10
hall-has-computer = el ordenador ya está jugando: retíralo primero
hall-computer = Ordenador, nivel { $level }
hall-no-game = la ronda actual no tiene esa partida en móviles
hall-not-own-game = esa no es una de tus partidas
guard-other-address = este servidor solo responde en su propia dirección y en la de {"--public-url"}
guard-other-host = este servidor solo responde como 127.0.0.1 o {"localhost"}
guard-other-page = este servidor solo responde a su propia página

### session

unknown-game = no hay ningún juego llamado «{ $name }»
open-faulty = no se puede abrir { $path }: { $fault }
open-no-game = no contiene ninguna partida
open-your-copy = Esta es tu copia de Mis partidas, con tus notas.
keep-done = La partida está en Mis partidas.
keep-nothing = solo hace falta guardar una partida o una posición que hayas abierto
training-rating = Tu Elo: { $rating }
training-new-rating = Tu Elo: { $rating } ({ $gain })
training-stake = Usar una pista, el análisis o el explorador resta puntos de Elo.
training-mistakes = Tus errores
training-reviewing = Revisando una partida
training-reviewed = Revisada
training-no-puzzles = el juego { $game } no tiene problemas incluidos: entrena con tus errores o con un archivo
training-no-endings = solo las damas tienen bases de finales para entrenar: prueba los problemas
training-no-lesson = los finales van del 1 al { $count }
training-only-position = esa era la única posición
training-faultless = la revisión no encuentra en esta partida ningún error cometido por una persona
training-unreviewed = esta partida aún no tiene revisión: revísala primero
training-last-mistake = ese era el último error de esta partida
training-last-puzzle = ese era el último de los problemas que pediste
training-skipped = Con estas reglas el final { $skipped } no tiene posición, así que este es el siguiente que la tiene.
problems-all-faulty = no se puede plantear ningún problema del archivo: { $fault }
problems-too-few = el archivo no tiene problemas a partir del número { $number }
problems-none = el archivo no contiene problemas, que son registros con posición inicial propia; para aprender de una partida entera, ábrela y revísala
problems-faulty = { $count ->
    [1] Un registro tiene un fallo: { $first }.
   *[other] { $count } registros tienen fallos. El primero: { $first }.
}
problems-not-open = no se está entrenando con ningún archivo de problemas
problems-too-many = Solo se leen { $most } registros cada vez.
problems-last = ese era el último problema del archivo
mistakes-no-games = aún no tienes partidas de las que aprender: juega una y vuelve
mistakes-none = la revisión no encuentra errores en tus partidas: juega contra un rival más fuerte o prueba los problemas
mistakes-done = por ahora ya has repasado todos tus errores: los que has fallado volverán
progress-bad-name = «{ $name }» no es el nombre de unas reglas
progress-locked = otro programa lo tiene bloqueado
progress-no-home = no tienes carpeta personal
progress-unreadable = { $path } no se puede leer ({ $error }) y se deja como está; muévelo a otro sitio para empezar de cero
progress-newer = { $path } es de un Damson más reciente y se deja como está; muévelo a otro sitio para empezar de cero
progress-damaged = { $path } está dañado y se deja como está; muévelo a otro sitio para empezar de cero
progress-unsaved = Tu progreso no se ha guardado: { $cause }.
progress-name = Tu progreso en el entrenamiento
import-newer = el progreso de entrenamiento que hay ahí es de un Damson más reciente
repertoire-empty = ese archivo no tiene jugadas con las que hacer un repertorio
repertoire-all-faulty = no se puede leer ninguna jugada de ese archivo: { $fault }
repertoire-no-moves = ese archivo no tiene jugadas de { FORM($side, "the") }
repertoire-too-large = un repertorio puede tener { $most } posiciones, y ese archivo tiene más: divídelo
repertoire-faulty = { $count ->
    [1] Una partida tiene un fallo y solo cuenta hasta donde es válida: { $first }.
   *[other] { $count } partidas tienen fallos y solo cuentan hasta donde son válidas. El primero: { $first }.
}
repertoire-strangers = El repertorio es de { $title }, así que { $count ->
    [1] se omite una partida
   *[other] se omiten { $count } partidas
} con otras reglas.
repertoire-summary = { $title }. Posiciones que debes saber: { $count }. Nuevas o por repasar: { $due }.
repertoire-extra = Aún no toca repasar nada, así que esto es práctica extra de todo el repertorio.
repertoire-left = Posiciones que quedan: { $count }
repertoire-done = por ahora, eso es todo de tu repertorio
repertoire-no-games = no has jugado ninguna partida con { FORM($side, "bare") } en { $title }
repertoire-game = { $date }, { $first } – { $second }: { $departure }
lessons-none = el juego { $game } no tiene lecciones: escribe { word-rules } en una partida para leer cómo se juega
lessons-no-such = las lecciones van de la 1 a la { $count }
lessons-other-board = Las lecciones son en el tablero de { $size }.
lessons-heading = Lección { $number } de { $total }: { $title }
lessons-stars = { $count ->
    [1] La estrella está en la casilla { $squares }.
   *[other] Las estrellas están en las casillas { $squares }.
}
lessons-all-done = has hecho todas las lecciones y ya puedes jugar una partida
lessons-some-left = esa era la última lección, y aún te falta la lección { $number }
daily-title = Problema del día
daily-other-rules = Tu juego no tiene problema del día propio, así que este es de { $title }.
daily-over = ese era el problema de hoy, y mañana habrá otro
daily-standing = { $standing }. Días seguidos: { $days }
daily-bad-date = «{ $text }» no es una fecha como {"2026-03-01"}
daily-new = aún sin resolver
daily-solved = resuelto
daily-failed = solución vista
import-busy = aún hay otra importación en marcha
import-empty = ahí no hay ninguna partida
import-unsaved = no se pueden guardar las partidas: { $error }
import-damaged = el progreso de entrenamiento que hay ahí está dañado; borra las líneas que empiezan por {"%DamsonProgress"} para importar solo las partidas
import-damaged-events = los torneos que hay ahí están dañados o son de un Damson más reciente; borra las líneas que empiezan por {"%DamsonEvents"} para importar el resto
event-exists = { $path } ya contiene un torneo
event-missing = no hay ningún torneo en { $path }
event-gone = ese torneo ya no existe
event-locked = otro programa aún está modificando este torneo
event-no-games = ninguna partida de este torneo tiene resultado todavía
event-names-not-text = no es un archivo de texto: guarda la hoja de cálculo como CSV
event-names-guessed = La lista se ha leído como { $encoding }. Si algún nombre se ve mal, guárdala en UTF-8.
event-ending-forfeit = incomparecencia
event-ending-entered = el resultado lo anotó la organización
collections-no-home = no hay carpeta personal para las colecciones
collections-damaged = está dañado ({ $error }); arréglalo o elimínalo
collections-other-version = es de otra versión de Damson
collections-bad-name = el nombre de una colección tiene de 1 a { $most } caracteres
collections-unknown = no hay ninguna colección llamada «{ $name }»; { $count ->
    [0] no se ha añadido ninguna
   *[other] hay: { $names }
}
save-clash = Otro programa ha modificado esta partida
save-failed = Sin guardar: { $fault }. La partida continúa.
save-homeless = { $cause }. No hay carpeta de datos donde guardar esta partida.
save-forked = { $cause }. Tus jugadas están guardadas en { $path }.
save-game-of = Una partida de { $title }
save-private-failed = { $name } no se ha guardado: { $cause }
save-no-name = indica un archivo, como en: { word-save } {"game.pdn"}
save-done = Guardada en { $path }.
save-replace = { $taken }; escribe { word-save }! ARCHIVO para reemplazarlo
closing-picture = La última posición está dibujada en { $file }.
closing-kept =
    La partida está guardada en { $path }.
    { $is_over ->
        [true] Para verla jugada a jugada: { $program } {"replay"}{ $option }
       *[false] Para continuarla: { $program } {"--resume"}{ $option }
    }
versioned-damaged = está dañado
versioned-newer = está en la versión { $value } del formato, que necesita un Damson más reciente
save-claimed = { $taken }; continúala con {"--resume"} o indica otro archivo
open-no-record = no contiene ningún registro
engine-failed = el motor { $name } ha fallado: { $fault }
engine-absent = el motor { $name } no está aquí, pues no se inició ningún programa con {"--engine"} para él
engine-stopped = el motor se ha detenido
args-wrong-size = { $fault }: { $wanted }
args-too-few = faltan argumentos: { $wanted }
args-no-height = faltan argumentos, pues no se ha indicado el alto
args-too-many = sobran argumentos
args-size-too-large = { $word } es demasiado grande
args-not-a-size = «{ $word }» no es un tamaño
args-side = indica el tamaño del tablero, uno de estos: { $sides }
args-area = indica el ancho y el alto del tablero, números pares a partir de { $least }, para un máximo de { $squares } casillas
args-range = indica el ancho y el alto del tablero, números pares de { $least } a { $most }
args-no-switch = {"--with"} y {"--without"} necesitan el nombre de una regla casera
args-no-house-rules = el juego { $game } no tiene reglas caseras
args-other-rules = { $file } es una partida con reglas { FORM($rules, "rules") } en { $size }; quita las reglas y el tamaño para abrirla
resume-fault = { $path }: { $fault }
resume-last = { $file } contiene { $games } partidas, y esta es la última. {"--game"} N elige otra.
resume-inferred = { $file } no indica sus reglas, pero encaja con las { FORM($rules, "rules") }. {"--rules"} lo cambia.
resume-left = { $file } se deja como está. {"--save"} FILE guarda esta partida en un archivo propio.
args-stray-game = {"--game"} elige la partida que se continúa, así que va con {"--resume"}
args-other-clock = esta partida tiene un reloj de { $clock }; quita {"--clock"} para continuarla
args-no-such-side = en este juego, {"--computer"} admite { $first }, { $second }, {"both"} o {"none"}, no «{ $name }»
args-tag-form = indica un nombre y un valor, como en {"Event=Final"}
args-tag-name = el nombre de una etiqueta es una sola palabra, de letras inglesas y cifras
args-own-tag = la etiqueta { $own } sale de la propia partida

### site

site-dismiss = Cerrar
site-cannot-load = No se ha podido cargar Damson ({ $trouble ->
    [failed] su módulo no se ha descargado
    [damaged] su módulo no se ha descargado entero
   *[other] { $cause }
}). Recarga la página para volver a intentarlo.
site-network-missing = Por ahora el ordenador juega peor, porque { $trouble ->
    [failed] su red neuronal no se ha descargado
    [damaged] su red neuronal no se ha descargado entera
    [slow] su red neuronal tarda en descargarse
   *[other] { $cause }
}. Lo vuelve a intentar en cada jugada.
site-puzzles-missing = Los problemas no se han descargado. Comprueba tu conexión y vuelve a intentarlo.
site-no-worker = no se ha iniciado ningún worker
site-fault-game-back = Damson ha tenido un fallo y se ha reiniciado. Tu partida vuelve a estar como se guardó. El fallo: { $cause }
site-fault-game-shelved = Damson ha tenido un fallo y se ha reiniciado. Tu partida está en Mis partidas. El fallo: { $cause }
site-cannot-recover = Damson no puede iniciarse por un fallo. Tus partidas guardadas están intactas. El fallo: { $cause }
site-engine-restarted = El ordenador ha tenido un fallo y se ha reiniciado. El fallo: { $cause }
site-engine-stopped = El ordenador ha tenido un fallo y no puede seguir hasta que recargues la página. El fallo: { $cause }
site-not-done = Eso no se ha hecho, por un fallo.
site-elsewhere-title = Damson está abierto en otra pestaña
site-elsewhere-note = Tus partidas siguen allí. Solo juega una pestaña a la vez, para que ninguna borre lo de la otra.
site-elsewhere-unsaved = Esta pestaña tiene jugadas que no se han podido guardar. Juega aquí para conservarlas.
site-elsewhere-refusal = Damson está abierto en otra pestaña.
site-play-here = Jugar aquí
site-storage-problem = { $error ->
    [QuotaExceededError] El almacenamiento del navegador está lleno
    [VersionError] Tus partidas las guardó un Damson más reciente
   *[other] El navegador no deja que Damson guarde nada
}, así que las jugadas nuevas solo duran mientras esta pestaña siga abierta. Exportar todo, en Mis partidas, las guarda en un archivo.
site-storage-back = Tus partidas guardadas ya se pueden leer de nuevo. Lo que acabas de jugar está en Mis partidas.
site-reminder = Este navegador puede borrar tus partidas.
site-reminder-backup = Guardar una copia
    .title = Exportar todas tus partidas y tu entrenamiento a un archivo
site-reminder-later = Ahora no

### store

failure-reported = algo ha salido mal
failure-closed-pipe = se ha cerrado la salida
failure-interrupted = se ha interrumpido
failure-unreadable = no se puede leer { $path }: { $cause }
failure-unwritable = no se puede escribir { $path }: { $cause }
failure-io = fallo de entrada o salida: { $error }
unsaved-earlier = Una partida anterior aún no se ha guardado. Damson lo sigue intentando mientras esté abierto.
unsaved-record =
    { $name } no se ha podido guardar. Copia su registro en un archivo y continúa con {"--resume"} FILE:

    { $record }
unsaved = { $name } no se ha podido guardar.
unsaved-file = no se puede guardar en { $path }: { $cause }
library-gone = esa partida ya no existe
library-no-folder = no hay carpeta de datos donde guardar partidas
library-empty = no tienes ninguna partida anterior; indica un archivo
library-too-few = no hay partida { $number }: tienes { $count }, y {"games"} muestra la lista
names-too-many = una partida tiene dos jugadores, así que indica dos nombres como máximo
names-too-long = un nombre tiene como máximo { $most } caracteres
listed-studied-result = estudiada, { $verdict }
listed-studied = estudiada
listed-unfinished = sin terminar
listed-unreadable = ilegible aquí
library-unmoved = no se puede mover { $path }: { $error }
row-players = { $first } – { $second }
row-won = Ganaste
row-lost = Perdiste
row-drawn = Tablas
row-unfinished = Sin terminar
row-winner = { FORM($name, "kind") ->
    [a-side] Ganaron { FORM($name, "the") }
   *[other] Ganó { $name }
}
row-no-result = Sin resultado
row-unreadable = Ilegible aquí
row-colour = con { FORM($colour, "bare") }
row-time = { $day } { $time }
row-later-time = { $date }, última jugada: { $day } { $time }
row-no-date = sin fecha
row-moves = { $count } { $count ->
    [one] jugada
   *[other] jugadas
}

### tables

tables-error = { $cause }
tables-size = las bases de { $side }x{ $side } tienen de { $fewest } a { $most } piezas, no { $pieces }
tables-unfinished = no se puede generar { $material }: el trabajo se detuvo o se perdió un archivo
tables-unwritten = no se puede escribir { $path }: { $cause }
proof-other-game = {"--proof"} es para Fission con piedras sencillas en 64 casillas como máximo
proof-unusable = no se puede guardar la demostración en { $path }: { $cause }
proof-foreign = no es una demostración para estas reglas y este tablero
proof-damaged = la línea { $line } está dañada
proof-locked = otro programa lo tiene bloqueado

### terminal

word-help = ayuda
word-rules = reglas
word-moves = jugadas
word-board = tablero
word-flip = girar
word-numbers = números
word-undo = deshacer
word-redo = rehacer
word-hint = pista
word-pause = pausa
    .also = pausar
word-resume = reanudar
    .also = seguir, continuar
word-position = posición
word-draw = tablas
    .also = empate
word-accept = aceptar
    .also = acepto
word-decline = rechazar
word-resign = abandonar
    .also = abandono, rendirse
word-level = nivel
word-coach = entrenador
word-engine = motor
word-retry = reintentar
word-new = nueva
    .also = nuevo
word-rematch = revancha
word-harder = difícil
word-easier = fácil
word-save = guardar
word-notes = notas
word-quit = salir
word-yes = sí
    .also = s
word-no = no
word-next = siguiente
    .also = sig
word-forward = adelante
word-back = atrás
word-start = inicio
word-end = fin
    .also = final
word-go = ir
word-variation = variante
word-up = subir
word-eval = evaluar
    .also = evaluación
word-lines = líneas
word-line = línea
word-mistake = error
word-review = revisar
    .also = revisión
word-learn = aprender
word-main = principal
word-delete = eliminar
word-revert = revertir
word-diagram = diagrama
word-explore = explorar
word-play = jugar
word-games = partidas
word-comment = comentar
word-uncomment = descomentar
word-paragraph = párrafo
word-mark = marcar
word-unmark = desmarcar
word-arrow = flecha
word-circle = círculo
word-erase = borrar
word-figure = figura
word-tag = datos
    .also = etiqueta
word-handout = folleto
word-again = repetir
word-solution = solución
word-analyse = analizar
    .also = análisis
word-on = sí
    .also = activar
word-off = no
    .also = desactivar
word-time = tiempo
word-threads = hilos
word-memory = memoria
word-quick = rápido
    .also = rápida
word-deep = profundo
    .also = profunda
word-mine = mías
word-by = de
word-variations = variantes
word-event = evento
word-site = lugar
word-round = ronda
word-date = fecha
word-green = verde
word-red = rojo
    .also = roja, rojas
    .bare = rojas
word-blue = azul
    .also = azules
    .bare = azules
word-yellow = amarillo
    .also = amarilla
word-white = blancas
    .also = blanco
word-black = negras
    .also = negro
term-full-stop = { $text }.
term-ask = { $question }:
term-refused = No vale: { $cause }.
term-failed = Fallo: { $cause }.
typed-too-long = esa línea supera el límite de 64 KiB
typed-not-text = esa línea no es texto UTF-8
typed-unreadable = no se ha podido leer la entrada
typed-no-move = { $cause }; escribe { word-help } para ver cómo se anota una jugada
typed-coach-form = escribe «{ word-coach } { word-on }» o «{ word-coach } { word-off }»
typed-no-note = escribe la nota después de la palabra
typed-unknown = «{ $text }» no significa nada aquí: escribe { word-play } para hacer tus propias jugadas, o { word-help }
typed-no-such-side = los bandos son { FORM($first, "bare") } y { FORM($second, "bare") }, no «{ $typed }»
typed-no-such-move = aquí no hay jugada { $wanted }
typed-no-numbers = en este juego las casillas no tienen número
typed-after-save = «{"s"}{ $rest }» no es una palabra válida aquí; para guardar, escribe { word-save } { $rest }
typed-mark-form = escribe un signo después de la palabra, como en { word-mark } !?
typed-arrow-form = escribe una jugada después de la palabra, y un color si no la quieres verde
typed-circle-form = escribe una casilla después de la palabra, y un color si no lo quieres verde
typed-figure-form = escribe «{ word-figure }», «{ word-figure } { word-on }» o «{ word-figure } { word-off }»
typed-no-such-tag = «{ $typed }» no es uno de los datos de la partida, que son { $names }
notes-diagram = El folleto tiene aquí un diagrama.
notes-no-details = La partida aún no tiene nombres, evento ni fecha. Para ponerlos, escribe { word-tag } { FORM($example, "bare") } y un nombre.
notes-player = { $side }: { $value }
notes-event = Evento: { $value }
notes-site = Lugar: { $value }
notes-round = Ronda: { $value }
notes-date = Fecha: { $value }
drawing-done = Dibujado en { $path }.
drawing-handout-done = El folleto está en { $path }. Ábrelo en un navegador para imprimirlo.
drawing-exists = ya existe un archivo { $path }: indica otro nombre
drawing-unwritable = no se puede escribir { $path }: { $error }
banner-seating = El ordenador juega con { FORM($side, "bare") }, en el nivel { $level }.
banner-seating-both = El ordenador lleva los dos bandos, en el nivel { $level }.
banner-clock = El ritmo de juego es { $control }. Escribe { word-pause } para parar el reloj.
banner-legend = { $first } y { FORM($second, "bare") } se muestran como { $letters }.
banner-letters = { $first } y { $second } ({ $piece })
banner-how-to-move = Para mover, escribe { $what }, como { $example }.
banner-numbers = Escribe { word-numbers } para ver la numeración de las casillas.
banner-more = Escribe { word-help } para saber más, { word-rules } para ver cómo se juega, o { word-quit }.
talk-to-move = Juegan { FORM($side, "the") }
talk-must-capture = Juegan { FORM($side, "the") } (deben capturar)
talk-may-claim = Juegan { FORM($side, "the") } (pueden reclamar tablas)
talk-answer-offer = { $side }: escribe { word-draw } para aceptar o cualquier otra cosa para rechazar
talk-paused = El reloj está en pausa. Escribe { word-resume } para seguir
talk-plays = { CAPITAL(FORM($side, "the")) } juegan { $turn }.
talk-takes = { CAPITAL(FORM($side, "the")) } juegan { $turn } y { $taking } { $squares }.
talk-jump = { CAPITAL(FORM($side, "the")) } juegan { $turn }, salto { $hop } de { $hops }.
talk-jump-takes = { CAPITAL(FORM($side, "the")) } juegan { $turn }, salto { $hop } de { $hops }, y { $taking } { $squares }.
talk-crowned = { CAPITAL(FORM($side, "the")) } coronan en la casilla { $square }.
talk-are-you-sure = ¿Seguro? ({"s"} la juega, {"n"} te deja pensarlo otra vez)
talk-coach-on = El entrenador está activado: pregunta antes de una jugada que pierde pieza.
talk-coach-off = El entrenador está desactivado.
talk-stopped-short = Ese salto podía seguir: { $jump }. Escribe { word-undo } para volver atrás.
talk-totals = { $label }: { FORM($first, "bare") } { $ones }, { FORM($second, "bare") } { $others }
talk-clock = Reloj: { $times }
talk-time = { FORM($side, "bare") } { $time }
talk-legal-moves = Jugadas legales ({ $count }): { $moves }
talk-more-moves = y { $count } más
talk-rules = { $title }:
talk-evaluation = Evaluación: { $standing }. Lo mejor es { $best }.
talk-hint = Pista: { $advice }.
talk-taken-back = Deshecho.
talk-offer = { CAPITAL(FORM($side, "the")) } ofrecen tablas.
talk-elsewhere = La partida ha continuado en otro programa.
talk-score = Marcador: { FORM($first, "bare") } { $ones }, { FORM($second, "bare") } { $others }, tablas { $draws }.
talk-you = tú
talk-computer = ordenador
talk-rematch = Escribe { word-rematch } (colores cambiados), { $words } o { word-quit }
talk-new-game = Nueva partida.
talk-last-is-kept = La anterior está entre tus partidas.
talk-last-stays = La anterior sigue en { $path }.
words-ways = Escribe la jugada en una línea, de cualquiera de estas formas:
words-coordinates = { $example } | coordenadas, unidas por un guion, un espacio o nada
words-square-numbers = { $example } | números de casilla
words-rows = { $example } | filas y columnas, desde el 0 arriba a la izquierda
words-jumps = Para varios saltos, indica cada casilla en la que cae la pieza: { $example }. Bastan la primera y la última si solo encaja una jugada.
words-heading = O escribe una palabra:
words-help = { word-help } | muestra esto
words-rules = { word-rules } | muestra las reglas en vigor
words-moves = { word-moves } | enumera las jugadas legales
words-board = { word-board } | vuelve a mostrar el tablero
words-flip = { word-flip } | da la vuelta al tablero
words-numbers = { word-numbers } | muestra u oculta los números de las casillas
words-undo = { word-undo } | retira una jugada
words-redo = { word-redo } | vuelve a jugarla
words-hint = { word-hint } | sugiere una jugada
words-pause = { word-pause } | para el reloj; { word-resume } lo pone en marcha
words-position = { word-position } | muestra la posición como texto
words-draw = { word-draw } | ofrece, acepta o reclama tablas
words-resign = { word-resign } | abandona la partida; indica el color si no es tu turno
words-level = { word-level } {"N"} | fija el nivel del ordenador, del 1 al 10
words-coach = { word-coach } | activa o quita el aviso de jugada que pierde pieza
words-new = { word-new } | empieza otra partida; esta queda guardada
words-save = { word-save } ARCHIVO | guarda la partida tal como está
words-quit = { word-quit } | cierra el programa
words-next = Intro, { word-next } | la jugada siguiente
words-back = { word-back } | la jugada anterior
words-start = { word-start }, { word-end } | el principio o el final de la partida
words-go = 12, 12... | la jugada de ese número, del primer o del segundo jugador
words-variation = { word-variation } {"[N]"} | sigue una variante de la última jugada; { word-up } sale de ella
words-eval = { word-eval } | muestra u oculta la evaluación de cada posición
words-good-move = { word-hint } | una buena jugada aquí, y lo que consigue
words-mistake = { word-mistake } | el siguiente error
words-review = { word-review } | vuelve a marcar todos los errores; admite { word-quick } o { word-deep }
words-learn = { word-learn } | tras una revisión, busca jugadas mejores que tus errores
words-comment = { word-comment } TEXTO | añade una nota a esta jugada; { word-uncomment } borra sus notas
words-paragraph = { word-paragraph } TEXTO | añade una nota como párrafo nuevo
words-mark =
    { word-mark } !? | marca la jugada: {"!! ! !? ?! ? ??"}; { word-unmark } quita los signos
    { word-mark } += | valora la posición: {"+- +/- += = ~ =+ -/+ -+"}
words-arrow = { word-arrow } JUGADA | dibuja una flecha; admite { word-red }, { word-blue } o { word-yellow }
words-circle = { word-circle } CASILLA | señala una casilla, con los mismos colores
words-erase = { word-erase } | borra todos los dibujos, o el que indiques
words-figure = { word-figure } | pone o quita aquí un diagrama en el folleto
words-tag = { word-tag } { word-event } TEXTO | fija el evento, el nombre de un color, { word-site }, { word-round } o { word-date }
words-handout = { word-handout } [ARCHIVO] | escribe la partida como página para imprimir
words-notes = { word-notes } | enumera las palabras para notas, signos, flechas y nombres
words-main = { word-main }, { word-delete } | hace de esta variante la línea principal; la elimina
words-revert = { word-revert } | deshace el último de esos cambios
words-line = { word-moves } | la línea entera, con sus notas
words-board-flip = { word-board }, { word-flip } | muestra el tablero o le da la vuelta
words-this-position = { word-position } | esta posición como texto
words-diagram = { word-diagram } [ARCHIVO] | dibuja esta posición en SVG
words-explore =
    { word-explore } | muestra u oculta lo que se jugó en cada posición, en tus partidas
    { word-explore } ARCHIVO | lo mismo en un archivo o una colección; { word-explore } { word-mine } vuelve
    { word-explore } { word-by } {"X"} | cuenta solo las partidas de {"X"}; «{ word-explore } { word-by }» cuenta todas de nuevo
    { word-explore } { word-variations } | cuenta también las variantes, o deja de hacerlo
    { word-explore } { word-games } | enumera las partidas; { word-explore } 3 abre la tercera
words-play = { word-play } | juega desde aquí, en una partida nueva
words-keep = { word-save } | guarda la partida en Mis partidas o, con ARCHIVO, en él
words-games = { word-games } | elige otra partida
words-clue = { word-hint } | dice qué pieza mover, y luego la jugada
words-again = { word-again } | deshace una jugada incorrecta, para otro intento
words-solution = { word-solution } | juega la solución
words-analyse = { word-analyse } | prueba jugadas de ambos bandos, o deja de hacerlo
words-step = { word-back }, { word-forward } | recorre las jugadas
words-skip = { word-next } | pasa al siguiente ejercicio
tutor-greeting = Escribe una jugada, o bien { word-hint }, { word-solution }, { word-analyse }, { word-next }, { word-help } o { word-quit }.
tutor-lead = Hasta ahora: { $moves }
tutor-other-words = { word-board }, { word-flip }, { word-numbers }, { word-moves }, { word-position }, { word-rules } y { word-quit } funcionan como en una partida.
tutor-exercise = { $exercise }. { $game }.
tutor-ask-move = Tu jugada>
tutor-ask-again = Intro para otro intento (o { word-solution }, { word-analyse }, { word-next })>
tutor-ask-next = Intro para seguir (o { word-analyse }, { word-quit })>
tutor-ask-analysis = Análisis (una jugada, { word-back }, { word-analyse } para terminar, o { word-next })>
replay-no-game = no se puede reproducir { $path }: no contiene ninguna partida
replay-which = ¿Qué partida? (un número, o { word-quit })
replay-which-or-more = ¿Qué partida? (un número, Intro para ver más, o { word-quit })
replay-which-of = ¿Qué partida? (de 1 a { $last }, o { word-quit })
replay-not-a-number = «{ $typed }» no es un número
replay-no-such-game = no hay partida { $number }: las de { $file } van de la 1 a la { $last }
replay-game = Partida { $number }: { $title }
replay-inferred = No indica sus reglas, así que se lee con las reglas { FORM($rules, "rules") } ({"--rules"} lo cambia).
replay-warning = aviso: { $fault }
replay-greeting = Reglas: { $rules }. Intro avanza; entre las palabras están { word-back }, { word-end }, { word-mistake }, { word-play } y { word-help }.
replay-unsound =
    { $fault }
    La partida se muestra hasta donde es válida.
replay-ask = Partida { $shown }/{ $length }>
replay-ask-in-variation = Variante { $shown }/{ $length }>
replay-variation = Variante { $number }: { $moves }
replay-main-line = Esta es la línea principal.
replay-at-start = Este es el principio de la partida.
replay-at-end = No hay más jugadas.
replay-variation-ends = La variante termina aquí; { word-up } sale de ella.
replay-record-ends = El registro termina aquí.
replay-result = { $reason }. { $verdict }.
replay-evaluation-off = La evaluación está desactivada.
replay-explorer-off = El explorador está desactivado.
replay-explored = { $source }. { $summary }
replay-reviewing = Revisando
replay-indexing = Indexando
findings-own = Mis partidas
findings-by = { $source }, de { $player }
findings-with-variations = { $source }, con variantes
findings-no-such-game = aquí no hay partida { $number }; { word-explore } { word-games } muestra la lista
findings-no-source = eso no es un archivo, y { $cause }
findings-none-yet = aún no tienes partidas: juega alguna o indica un archivo, como en { $call }
findings-none-there = ahí no hay ninguna partida de { $game } que se pueda colocar; {"check"} dice por qué
findings-other-variants = Ninguna partida es con reglas { $variant }. Hay { $census }.
findings-count = { $games } con reglas { $variant }
findings-summary = { $filtered ->
    [true] Partidas de ese jugador
   *[false] Partidas
} con esta posición: { $reached }{ $ended ->
    [0] {""}
    [one] , y { $ended } terminó aquí
   *[other] , y { $ended } terminaron aquí
}. En total hay { $all } con reglas { $variant }.
findings-move = Jugada
findings-games = Part.
findings-wins = Ganan { FORM($side, "bare") }
findings-draws = Tablas
findings-unfinished = Sin result.
findings-legend = █ { FORM($first, "bare") } ▒ tablas ░ { FORM($second, "bare") }
findings-indexing = Indexando, { $percent }%
findings-failed = Nada que mostrar: { $failure }.
findings-busy = el explorador aún no tiene la lista de sus partidas
screen-needs-terminal = {"--tui"} necesita una terminal de entrada y de salida; quítalo para jugar por tubería
screen-too-small = Agranda la ventana a { $size } o pulsa {"q"}.
screen-thinking = { CAPITAL(FORM($side, "the")) } están pensando...
screen-thinking-of-draw = { CAPITAL(FORM($side, "the")) } se están pensando las tablas...
screen-offer = { $side } ofrecen tablas: la tecla {"o"} acepta; Esc o una jugada { FORM($other, "f") } rechaza.
screen-paused = El reloj está en pausa: = lo reanuda.
screen-earlier = Posición anterior: > vuelve a la partida, y {"z"} analiza.
screen-jump-on = Sigue saltando, o elige la misma casilla para parar aquí.
screen-stopped-short = Ese salto podía seguir: { $jump }. Pulsa {"u"} para deshacerlo.
screen-looking = Buscando una buena jugada...
screen-reviewing = Revisando desde el final: { $done } de { $all } jugadas...
screen-result = { $reason }. { $verdict }.
screen-game-over = Fin de la partida. { $reason }. { $verdict }.
screen-warning = Aviso: { $warning }.
screen-unsound = Se muestra hasta donde es válida: { $fault }.
screen-clock = Reloj
screen-evaluation = Evaluación
screen-moves = Jugadas
screen-analysis = Análisis
screen-notes = Notas
screen-level = nivel { $level }
screen-alternatives = También: { $moves }
screen-footer = ? ayuda  {"u"} deshacer  {"t"} pista  {"v"} girar  {"n"} nueva  @ partidas  {"z"} análisis  {"q"} salir
screen-footer-analysis = ? ayuda  ←→ jugadas  ↑↓ variantes  {"m"} error  {"w"} evaluación  {"z"} partida  {"q"} salir
screen-footer-training = {"t"} pista  {"u"} repetir  { word-solution } (escríbelo)  {"z"} análisis  . siguiente  {"q"} salir
screen-footer-short = ? ayuda  {"u"} deshacer  {"n"} nueva  {"q"} salir
screen-help = Ayuda
screen-help-keys = las flechas desplazan, otra tecla cierra
screen-keys =
    ratón | pulsa una pieza y cada casilla en la que cae, o arrástrala
    flechas, {"hjkl"} | mueven el cursor; {"HJKL"}, RePág y AvPág van más lejos
    Intro, Espacio | elige la casilla; otra vez, termina ahí la jugada
    Tab | va a la siguiente pieza que puede mover, o al otro destino
    Esc | suelta la pieza
    {"c3d4, 11-15"} | escribe jugada o palabra, como { word-undo } o { word-level } 3, e Intro
    {"u, r, ="} | deshace; rehace; pausa o reanuda el reloj
    {"t"} | sugiere una jugada (escribe { word-coach } para tener avisos)
    {"v, #, w"} | gira el tablero; numera las casillas; barra de evaluación
    {"o, s"} | ofrece o reclama tablas; guarda (con { word-resign } te rindes)
    {"[, ]"} | desplaza las jugadas; la rueda desplaza lo que señalas
    {"n, @, q"} | nueva partida; mis partidas; salir
    {", . < >"} | retrocede y avanza; va al principio y al final
    {"z, m"} | entra en el análisis y sale de él; el siguiente error
    al analizar | las flechas recorren jugadas y variantes; {"u"} deshace
    {""} | sus palabras vienen después de las reglas
screen-marks = {"[ ]"} cursor   ( ) en mano   ● puede ir aquí   × eliminada   ! debe capturar
screen-rules = Las reglas { FORM($rules, "rules") }{ $is_plain ->
    [true] {""}
   *[false] , con reglas caseras
}
screen-words = Palabras para el análisis
banner-engine = El motor { $name } juega con { FORM($side, "bare") }.
banner-engine-both = El motor { $name } lleva los dos bandos.
talk-breakdown = { CAPITAL($fault) }. { $is_timed ->
    [true] La partida sigue como estaba, con el reloj parado.
   *[false] La partida sigue como estaba.
}
talk-retry-or-relieve = Escribe { word-retry }, o { word-level } { $level } para que siga jugando Damson
talk-relieve = Escribe { word-level } { $level } para que siga jugando Damson
words-engine = { word-engine } | juega el otro motor, o lo reintenta; con «{ word-engine } { word-off }», Damson
words-analyser = { word-engine } | analiza el otro motor; con «{ word-engine } { word-off }», Damson
words-lines =
    { word-lines } {"[N]"} | las mejores líneas hasta ahora; «{ word-lines } { word-off }» las oculta
    { word-lines } { word-time } {"N"} | analiza cada posición N segundos; «{ word-off }» quita el límite
    { word-lines } { word-threads } {"N"} | analiza con N hilos
    { word-lines } { word-memory } {"N"} | analiza con N MiB de memoria
words-one-line = { word-line } {"N [M]"} | la línea N entera y el tablero tras ella, o tras M medias jugadas
typed-lines-form = después de { word-lines }, indica un número o «{ word-off }», o bien { word-time }, { word-threads } o { word-memory } y un número
typed-line-form = después de { word-line }, indica su número y, si quieres, cuántas medias jugadas hacer, como en { word-line } 2 5
typed-engine-form = después de { word-engine }, indica «{ word-on }» o «{ word-off }»; solo {"--engine"} puede nombrar un programa
typed-no-lines = aún no hay ninguna línea: escribe antes { word-lines }
typed-no-such-line = indica una línea de la 1 a la { $last }
typed-no-engine = no hay otro motor: inicia el programa con {"--engine"}
typed-engine-is-off = no está jugando ningún otro motor
typed-own-engine-only = otro motor da una sola línea, con sus propios hilos y memoria: escribe antes «{ word-engine } { word-off }»
lines-own-engine = Damson
lines-starting = { $name } está analizando
lines-searching = { $name }, profundidad { $depth } por ahora
lines-searched = { $name }, profundidad { $depth }
lines-row = { $number }. { $score } { $moves }
lines-preview = Vista previa ({ $score }): { $moves }.
screen-preview-keys = Las flechas la recorren, y Esc vuelve.
screen-menu = Nueva partida
screen-menu-keys = flechas eligen, Intro empieza, @ partidas, Esc
screen-menu-game = Juego
screen-menu-rules = Reglas
screen-menu-board = Tablero
screen-menu-players = Jugadores
screen-menu-level = Nivel
screen-menu-level-of = { $level } de { $highest }
screen-menu-no-clock = ninguno
screen-menu-with = Con
screen-menu-without = Sin
screen-menu-start = Empezar
screen-menu-people = dos personas
screen-menu-you-first = tú ({ FORM($side, "bare") }) y el ordenador
screen-menu-you-second = el ordenador y tú ({ FORM($side, "bare") })
screen-menu-computers = el ordenador contra sí mismo
screen-menu-unplayable = No se puede jugar: { $cause }.
screen-menu-house-rule = Regla casera: { FORM($summary, "clause") }.
screen-games = Mis partidas
screen-games-keys = escribe para filtrar, flechas eligen, Intro confirma, Esc
screen-games-filter = Filtro:
screen-games-count = { $matching } de { $all } { $all ->
    [one] partida
   *[other] partidas
}
screen-games-deleted-game = Borrada: { $game }
screen-games-go-on = Seguir
screen-games-open = Abrir
screen-games-review = Revisar
screen-games-copy = Guardar copia
screen-games-delete = Borrar
screen-games-restore = Recuperar
screen-games-saved = Guardada en { $name }.
screen-games-deleted = Borrada. Está al final de esta lista, por si quieres recuperarla.
screen-games-restored = Recuperada.

### tournament

system-round-robin = Liga
system-double-round-robin = Liga a doble vuelta
system-swiss = Suizo
tourney-no-name = falta un nombre
tourney-long-name = un nombre tiene como máximo { $most } caracteres, y «{ $name }» tiene más
tourney-name-taken = el nombre «{ $value }» aparece dos veces: pon un nombre distinto a cada jugador
tourney-too-many = un torneo tiene como máximo { $value } jugadores
tourney-no-such-player = no hay nadie con el nombre «{ $value }» en este torneo
tourney-too-few = una ronda necesita al menos dos jugadores
tourney-wrong-rounds = el número de rondas debe ir de { $least } a { $most }
tourney-over = el torneo ha terminado, tras { $value } { $value ->
    [one] ronda
   *[other] rondas
}
tourney-unfinished = en la ronda { $round } aún { $count ->
    [one] falta { $count } resultado
   *[other] faltan { $count } resultados
}
tourney-not-begun = aún no se ha emparejado ninguna ronda
tourney-no-such-round = no hay ronda { $round }: la última emparejada es la { $last }
tourney-no-such-board = la ronda { $round } no tiene partida en la mesa { $board }
tourney-has-results = la ronda { $value } tiene resultados: bórralos antes de anularla
tourney-met-everyone = no se puede emparejar la ronda { $round }, porque { $name } ya ha jugado contra todos los demás: termina el torneo o añade jugadores
tourney-only-rematches = no se puede emparejar la ronda { $value } sin repetir un enfrentamiento: termina el torneo o añade jugadores
tourney-only-second-bye = no se puede emparejar la ronda { $value } sin que alguien descanse por segunda vez: termina el torneo o añade un jugador
tourney-only-wrong-colours = no se puede emparejar la ronda { $value } sin que alguien lleve un color tres veces seguidas, o tres veces más que el otro: termina el torneo o añade jugadores
roster-empty = la lista no tiene nombres
roster-no-name = la línea { $value } de la lista no tiene nombre
roster-broken-name = el nombre de la línea { $value } de la lista ocupa varias líneas: busca unas comillas sin cerrar
roster-bad-rating = «{ $text }», en la línea { $line } de la lista, no es un Elo: indica un número hasta 9999, o nada
roster-skipped = La línea { $line }, «{ $text }», no se ha tomado como un jugador.
roster-unused = No se ha usado la columna con «{ $text }». Una primera fila con los títulos «nombre» y «Elo» indica qué columnas usar.
column-place = Puesto
column-name = Nombre
column-rating = Elo
column-games = PJ
column-wins = PG
column-draws = PE
column-losses = PP
column-points = Puntos
column-mutual = Directo
column-truncated-solkoff = Solkoff−1
column-solkoff-plus = Solkoff+
column-solkoff = Solkoff
column-sonneborn-berger = SB
column-round = R{ $round }

### web

page-window-title = { $game } · Damson
page-loading = Cargando
page-close = Cerrar
page-download = Descargar
page-sentence = { $clause }.
page-piece = { $piece } { FORM($piece, "gender") ->
    [m] { FORM($side, "m") }
   *[f] { FORM($side, "f") }
}
page-navigation =
    .aria-label = Principal
page-home = Inicio
page-menu = Menú
page-menu-game =
    .aria-label = Esta partida
page-menu-places =
    .aria-label = Ir a
page-menu-settings =
    .aria-label = Ajustes
page-menu-board = El tablero
page-new-game = Nueva partida
page-train = Entrenar
page-progress = Progreso
page-my-games = Mis partidas
page-menu-open = Abrir
page-menu-editor = Editor
page-menu-rules = Reglas
page-coach = Entrenador
page-sound = Sonido
page-theme = Tema oscuro
page-language =
    .aria-label = Idioma
page-looks = Tablero y piezas
page-looks-board = Tablero
page-looks-pieces = Piezas
page-look = { $look ->
    [wood] Madera
    [meadow] Prado
    [ocean] Océano
    [faces] Caras
    [contrast] Alto contraste
   *[classic] Clásico
}
page-home-games =
    .aria-label = Juego
page-home-play = Jugar
page-home-change = Cambiar
page-home-terms = { $opponent ->
    [friend] Dos jugadores. { $game }
    [watch] Ver jugar al nivel { $level }. { $game }
   *[computer] Nivel { $level }. { $game }
}
page-home-timed = { $terms }. Reloj: { $clock }
page-home-learn = Aprender
page-home-lessons = { $done ->
    [0] ¿No sabes jugar? Empieza aquí
   *[other] Lecciones hechas: { $done } de { $total }
}
page-home-unrated = Encuentra la jugada que gana
page-rating = Tu Elo en problemas es { $rating }
page-home-go-on = Seguir con tu partida
page-home-daily = Problema del día
page-home-today = { $daily ->
    [solved] Resuelto
    [failed] Has visto la solución
   *[new] Uno nuevo cada día
}
page-home-streak = { $today } · { $streak } { $streak ->
    [one] día
   *[other] días seguidos
}
page-home-next = Próximo rival
page-home-friends = Amigos
page-home-study = Estudiar
page-lessons = Lecciones
page-rung-done = Hecho
page-ladder = Niveles superados
page-tally = { $kind ->
    [wins] Ganadas
    [draws] Tablas
    [losses] Perdidas
   *[streak] Días de racha
}
page-rating-graph = Gráfica de tu Elo. Empezó en { $first } y ha estado entre { $lowest } y { $highest }
page-program-stopped = El programa se ha detenido. Vuelve a iniciarlo y la partida seguirá desde aquí.
page-program-silent = El programa no responde: vuelve a iniciarlo para seguir.
page-program-restarted = El programa se ha reiniciado mientras tanto: vuelve a intentarlo.
page-proxy = Algo situado entre tú y Damson ha respondido en su lugar, con el estado { $status }: vuelve a intentarlo.
page-file-too-large = Ese archivo es demasiado grande: el límite es de { $limit } MiB.
page-download-unsaved = Descargar lo que no se ha guardado
page-table =
    .aria-label = El tablero y los jugadores
page-board = Tablero
page-board-cramped = El tablero no cabe en esta pantalla: desplázalo.
page-square-empty = vacía
page-square-vacant = debe estar vacía
page-square-last = última jugada
page-square-cleared = pieza eliminada
page-square-due = debe mover
page-square-selected = casilla elegida
page-square-target = destino legal
page-square-strike = elimina piezas
page-square-goal = estrella
page-square-queued = jugada preparada
page-spoken-path = { $path } a { $square }
page-spoken-move = { CAPITAL(FORM($side, "the")) } mueven de { $path }.
page-spoken-capture = { CAPITAL(FORM($side, "the")) } mueven de { $path } y eliminan { $squares }.
page-spoken-pieces = { $pieces }: { $squares }.
page-spoken-turn = Juegan { FORM($side, "the") }.
page-spoken-targets = Puede ir a { $targets }.
page-spoken-strike = { $square }, eliminando { $squares }
page-spoken-may-stop = Elige otra vez la pieza para terminar aquí la jugada.
page-spoken-no-move = Esa pieza no tiene jugada legal.
page-spoken-too-many = Hay demasiadas jugadas para enumerarlas.
page-spoken-queued = En tu turno se jugará de { $from } a { $to }.
page-spoken-short-of-time = A { FORM($side, "the") } les queda poco tiempo.
page-how-to-move = Elige una pieza y luego una casilla.
page-other-turn = Les toca a { FORM($side, "the") }.
page-duty-elsewhere = { CAPITAL(FORM($side, "the")) } deben capturar, pero no con { FORM($piece, "that") }.
page-no-move = { CAPITAL(FORM($piece, "that")) } no tiene jugada legal.
page-capture-round = Elige otra vez { FORM($piece, "the") } para capturar dando la vuelta completa.
page-tap-again = Toca otra vez la casilla para provocar la explosión.
page-which-hop = { $count } capturas terminan en la casilla { $square }. Elige el siguiente salto: { $hops }.
page-jump-again = Elige la siguiente casilla para volver a saltar.
page-end-move = Terminar aquí la jugada
page-cancel-move = Reiniciar la jugada
page-doubt = ¿Seguro?
page-reconsider = Elegir otra
page-insist = Jugarla de todos modos
page-typed =
    .aria-label = Escribe una jugada
page-typed-prompt = Escribe la jugada
page-typed-example = Tu jugada, p. ej. { $move }
page-typed-submit = Mover
page-you = Tú
page-computer = Ordenador
page-computer-level = Ordenador, nivel { $level }
page-player-thinking = pensando
page-player-to-move = turno
page-clock-of = Reloj de { FORM($side, "the") }
page-presence = { $presence ->
    [open] libre
    [away] ausente
   *[connected] en línea
}
page-panel =
    .aria-label = La partida
page-modes =
    .aria-label = Modo
page-mode-play = Juego
page-mode-analysis = Análisis
page-mode-explorer = Explorar
    .title = Mostrar u ocultar el explorador de aperturas (E)
page-to-move = Juegan { FORM($side, "the") }
page-your-move = Te toca
page-thinking = { CAPITAL(FORM($side, "the")) } piensan…
page-looking-back = Repasando
page-paused = En pausa
page-waiting-for-players = Esperando a los jugadores
page-waiting-for-opponent = Esperando a tu rival
page-game-over = La partida ha terminado. { $verdict }.
page-duty = { CAPITAL(FORM($side, "the")) } deben capturar.
page-may-claim = Se pueden reclamar tablas.
page-draw-offered = { CAPITAL(FORM($side, "the")) } ofrecen tablas.
page-accept = { $wish ->
    [draw] Aceptar tablas
    [undo] Dejar deshacer
   *[other] Aceptar la revancha
}
page-decline = Rechazar
page-resume = Reanudar
page-return = Volver a la partida
page-keep = Guardar
    .title = Guardar esta partida en Mis partidas
page-kept = Ya está en Mis partidas.
page-record-fault = El registro se muestra hasta donde tiene un fallo.
page-moves =
    .aria-label = Jugadas
page-blast-spoken = explosión
page-blast = Explosión
page-download-plain = Descargar sin tiempos
    .title = Para CheckerBoard, que no sabe leerlos
page-steps =
    .aria-label = Recorrer la partida
page-flip = Girar el tablero
    .title = Girar el tablero (F)
page-first = Principio
    .title = Primera posición (Inicio)
page-back = Atrás
    .title = Jugada anterior (flecha izquierda)
page-forward = Adelante
    .title = Jugada siguiente (flecha derecha)
page-last = Final
    .title = Última jugada (Fin)
page-download-diagram = Descargar un diagrama
page-download-record = Descargar el registro
page-undo = Deshacer
page-redo = Rehacer
page-hint = Pista
page-pause = Pausa
    .title = Pausar el reloj (S)
page-offer-draw = Ofrecer tablas
page-claim-draw = Reclamar tablas
page-resign = Rendirse
page-confirm-alone = ¿Abandonar la partida?
page-confirm-who = { $step ->
    [draw] ¿Quién ofrece tablas?
   *[resign] ¿Quién abandona?
}
page-confirm-choice = { FORM($name, "kind") ->
    [a-side] { CAPITAL(FORM($name, "the")) }
   *[other] { $name }
} { $step ->
    [draw] { FORM($name, "kind") ->
        [a-side] ofrecen
       *[other] ofrece
    } tablas
   *[resign] { FORM($name, "kind") ->
        [a-side] abandonan
       *[other] abandona
    }
}
page-confirm-cancel = Seguir
page-you-win = ¡Has ganado!
page-climb = Jugar el nivel { $level }
page-swap =
    .title = Una revancha con los colores cambiados
page-rematch = Revancha
page-rematch-as = Revancha con { FORM($side, "bare") }
page-swap-colours = Cambiar colores
page-review = Revisar
page-same-colours = Mismos colores
    .title = Una revancha con los mismos colores
page-easier = Más fácil
    .title = Una revancha con un nivel menos
page-harder = Más difícil
    .title = Una revancha con un nivel más
page-picture = Imagen
    .title = Descargar la última posición como archivo HTML
page-picture-path = Hay una imagen de esta partida en { $path }
page-score = Marcador: { $first } { $wins }, { $second } { $losses }{ $draws ->
    [0] {""}
   *[other] , tablas { $draws }
}
page-gauge =
    .aria-label = Evaluación
page-gauge-value = { $score } para { FORM($side, "the") }
page-best-lines =
    .aria-label = Mejores líneas
page-depth = para { FORM($side, "the") }, profundidad { $depth }
page-depth-by = para { FORM($side, "the") }, profundidad { $depth }, según { $name }
page-preview = Ver
page-preview-line = Ver la línea { $number }
page-reader-title = Evaluación de esta línea: { $score }. La partida queda como está.
page-reader-back = Atrás
page-reader-forward = Adelante
page-reader-close = Cerrar vista
page-analyser = Ajustes
page-analyser-title = Ajustes del análisis
page-analyser-time = Tiempo por posición
page-analyser-seconds = { $seconds } { $seconds ->
    [one] segundo
   *[other] segundos
}
page-analyser-minutes = { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
}
page-analyser-endless = Sin límite
page-analyser-lines = Líneas
page-analyser-threads = Hilos
page-analyser-memory = Memoria
page-analyser-mebibytes = { $size } MiB
page-analyser-other = Otro motor da una sola línea y tiene sus propios ajustes de hilos y memoria.
page-analyser-apply = Volver a analizar
page-engine = Motor
page-own-engine = Damson
page-engine-failed = La partida está en espera
page-engine-retry = Reintentar
page-engine-relieve = Que juegue Damson, en el nivel { $level }
page-searching = Analizando
page-after-review = Tras la revisión
page-next-mistake = Siguiente error
    .title = Siguiente error (X)
page-write-comment = Comentar
    .title = Comentar (C)
page-revert = Revertir
    .title = Deshacer el último cambio (U)
page-mainline = Hacer principal
page-prune = Eliminar variante
page-play-from-here = Jugar desde aquí
page-comment-on-start = Comentar el inicio
page-comment-on-move = Comentar { $move }
page-comment-text =
    .placeholder = Intro abre un párrafo. Un comentario vacío se borra.
page-comment-save = Guardar el comentario
    .title = Guardar el comentario (Ctrl+Intro)
page-onward-fork = Contra el ordenador
page-onward-note = Eso empieza una partida nueva, y esta queda como está. O sigue en esta con sus mismos jugadores, y conserva las jugadas posteriores como variante.
page-onward-promote = Seguir en esta partida
page-show-signs = Signo
    .title = Marcar la jugada o pedir un diagrama (K)
page-signs-on = Marcar { $move }
page-signs-start = Marcar el inicio
page-signs-move = La jugada
page-signs-position = La posición que queda
page-signs-diagram = Un diagrama aquí en el folleto
page-has-diagram = diagrama
page-show-pen = Flechas
    .title = Dibujar flechas y círculos (D)
page-pen =
    .aria-label = Flechas y círculos
page-pen-inks =
    .aria-label = Color
page-ink-green = Verde
page-ink-red = Rojo
page-ink-blue = Azul
page-ink-yellow = Amarillo
page-pen-erase = Borrar todo
page-pen-done = Listo
page-pen-note = Elige dos casillas para una flecha, o la misma dos veces para un círculo. Repítelo para borrarlo.
page-spoken-pen-begun = Desde { $square }. Elige otra casilla para una flecha, o esta para un círculo.
page-details = Jugadores y evento
page-details-event = Evento
page-details-site = Lugar
page-details-round = Ronda
page-details-date = Año-mes-día
page-details-save = Guardar los datos
page-download-handout = Descargar un folleto
    .title = La partida con sus notas y diagramas, en una página para imprimir
page-collection-handout = Imprimir las partidas
page-keys-notes = Marcar la jugada, dibujar flechas. El botón derecho del ratón también dibuja.
page-review-panel =
    .aria-label = Revisión
page-review-progress = Revisando desde el final: { $done } de { $total } jugadas…
page-review-graph = Las opciones de { FORM($side, "the") } a lo largo de la partida
page-review-marker = { $move } { $fault ->
    [inaccuracy] imprecisión
    [blunder] error grave
   *[mistake] error
}
page-review-heading = { $fault ->
    [inaccuracy] Imprecisiones
    [blunder] Graves
   *[mistake] Errores
}
page-review-lesson = { $fault ->
    [inaccuracy] Imprecisión
    [blunder] Error grave
   *[mistake] Error
}. { $lesson }
page-review-accuracy = Precisión: { $shares }
page-review-share = { FORM($side, "bare") } { $share }
page-review-quick = Revisión rápida
page-review-deep = Revisión a fondo
page-fault-count = { $count } { $fault ->
    [inaccuracy] { $count ->
        [one] imprecisión
       *[other] imprecisiones
    }
    [blunder] { $count ->
        [one] error grave
       *[other] errores graves
    }
   *[mistake] { $count ->
        [one] error
       *[other] errores
    }
}
page-verdict = { CAPITAL(FORM($side, "the")) } cometieron { $faults }.
page-faultless = { CAPITAL(FORM($side, "the")) } no cometieron errores.
page-learn-own = Aprender de tus errores
page-learn-these = Aprender de estos errores
page-explorer =
    .aria-label = Explorador de aperturas
page-explorer-source =
    .aria-label = Partidas de quién
page-explorer-opened = Archivo abierto
page-explorer-remove = Quitar
    .title = Quitar esta colección de la lista
page-explorer-add = Añadir
    .title = Añadir un archivo de partidas como colección
page-explorer-player =
    .aria-label = Jugador
    .placeholder = Jugador
page-explorer-side =
    .aria-label = El color del jugador
page-explorer-either-side = Ambos colores
page-explorer-as-side = Con { FORM($side, "bare") }
page-explorer-variations = Variantes
    .title = Contar también las variantes de las partidas
page-explorer-indexing = Indexando las partidas
page-explorer-found =
    .aria-label = Continuaciones y partidas
page-explorer-more = Más partidas
page-explorer-all = Total
page-explorer-results = Ganan { FORM($first, "the") }: { $wins }; tablas: { $draws }; ganan { FORM($second, "the") }: { $losses }{ $unfinished ->
    [0] {""}
   *[other] ; sin resultado: { $unfinished }
}
page-explorer-no-result = aún sin resultado
page-explorer-unnamed = Jugadores sin nombre
page-explorer-other-kind = Explorar { $kind } ({ $games })
page-explorer-no-game = Ninguna partida llega a esta posición.
page-explorer-no-game-of-player = Ninguna partida de ese jugador llega a esta posición.
page-explorer-other-rules = Ninguna de estas partidas tiene estas reglas y este tablero.
page-explorer-unusable = Aquí no hay ninguna partida que se pueda colocar en el tablero.
page-explorer-empty = Aún no tienes partidas. Juega alguna, o abre un archivo de partidas y explóralo.
page-search-title = Buscar partidas
page-search-source = En
page-search-any-kind = Todas
page-search-kind = { $kind } ({ $games })
page-search-player = Jugador
page-search-opponent = Contra
page-search-event = Evento
page-search-date = Fecha
page-search-date-field =
    .placeholder = 1995 o 1990-1995
page-search-result = Resultado
page-search-any-result = Cualquiera
page-search-won = Ganan { FORM($side, "the") }
page-search-drawn = Tablas
page-search-unfinished = Sin resultado
page-search-pattern = Patrón
page-search-draw = Poner en el tablero
page-search-submit = Buscar
page-search-placed = { $details }; { $place }
page-search-no-games = Aquí aún no hay partidas. Juega alguna, o abre un archivo de partidas y busca en él.
page-editor-table =
    .aria-label = La posición
page-editor-title = Editor de posiciones
page-editor-note = Elige una pieza y luego la casilla donde ponerla. Arrastra una pieza para moverla, o fuera del tablero para quitarla.
page-editor-purpose =
    .aria-label = Qué colocar
page-editor-for-position = Posición
page-editor-for-pattern = Buscar patrón
page-editor-pattern-note = Pon solo las piezas que importan y marca las casillas que deben estar vacías. En las demás puede haber cualquier cosa.
page-editor-vacant = Debe estar vacía
page-editor-pattern-text = Patrón como texto
page-editor-search = Buscar partidas
page-editor-piece = Pieza
page-editor-eraser = Quitar
page-editor-turn = Juegan
page-editor-clear = Vaciar el tablero
page-editor-reset = Posición inicial
page-editor-text = Posición como texto
page-editor-cancel = Cancelar
page-editor-analyse = Analizar
page-editor-play = Jugar
page-game = Juego
page-rules = Reglas
page-house-rules = Reglas caseras
page-size = Tamaño
page-width = Ancho
page-height = Alto
page-extent-missing = El { $extent ->
    [height] alto
   *[width] ancho
} debe ser un número par de { $least } a { $most }.
page-extent-wrong = El { $extent ->
    [height] alto
   *[width] ancho
} debe ser un número par de { $least } a { $most }, no { $given }.
page-opponent = Rival
page-opponent-friend = Un amigo
page-opponent-watch = Observar
page-one-screen = Se juega entre dos en esta pantalla. Para jugar con alguien en otro dispositivo, inicia el programa con { $flags }.
page-level = Nivel
page-level-strength = Nivel { $level }, { $strength ->
    [child] para niños
    [beginner] básico
    [casual] aficionado
    [practised] intermedio
    [strong] fuerte
   *[full] fuerza máxima
}
page-level-about = { $name }. { $level ->
    [1] Captura casi todo lo que le ofreces y nunca mira tu respuesta.
    [2] Captura lo que puede y no mira tu respuesta.
    [3] Cuesta un poco más ganarle que al nivel 2.
    [4] Ve las amenazas sencillas, pero alguna se le escapa.
    [5] Es más sólido, pero se le puede sorprender.
    [6] Es cuidadoso, pero aún cae en trampas.
    [7] Rara vez falla.
    [8] Calcula con mucha antelación.
    [9] Calcula más lejos, y aun así responde al instante.
   *[10] Piensa un momento y juega lo mejor que sabe.
}
page-coach-offer = Un entrenador me avisa si voy a perder una pieza
page-your-side = Tu color
page-random-side = Al azar
page-clock = Reloj
page-clock-legend = Minutos por bando + segundos por jugada
page-clock-none = No
page-clock-custom = Otro
page-clock-each = Por jugada
page-clock-each-move = Segundos para cada jugada
page-clock-each-wrong = Los segundos deben ser un número mayor que 0, como 30.
page-clock-per-move = { $seconds } { $seconds ->
    [one] segundo
   *[other] segundos
} por jugada
page-clock-minutes = Minutos por bando
page-clock-seconds = Segundos por jugada
page-clock-minutes-wrong = Los minutos deben ser un número mayor que 0, como 5 o 0,5.
page-clock-seconds-wrong = Los segundos por jugada deben ser un número, o 0.
page-names = Nombres
page-your-name = Tu nombre
page-name-of = Nombre ({ FORM($side, "bare") })
page-name-field =
    .placeholder = Opcional
page-start-position = Posición inicial
page-start-position-field =
    .placeholder = La habitual, o pega un FEN
page-ballot = Sortear las tres primeras jugadas
page-previous-game = Partida anterior
page-start = Empezar la partida
page-open-title = Abrir una partida o una posición
page-open-file = Elige un archivo PDN o suéltalo en la página
page-open-paste = O pega un registro, un FEN o un enlace
page-open = Abrir
page-open-other-rules = Esa posición necesita otras reglas. Ahora el juego es { $game }.
page-encoding = Si los nombres se ven mal, leer el archivo como
page-encoding-guessed = Detectar automáticamente
page-encoding-unicode = Unicode (UTF-8)
page-encoding-western = Europa occidental
page-encoding-central = Europa central
page-encoding-baltic = Báltico
page-encoding-cyrillic = Cirílico (Windows)
page-encoding-cyrillic-dos = Cirílico (DOS)
page-collection-explore = Explorar estas partidas
page-collection-search = Buscar en estas partidas
page-collection-print = Imprimir los problemas
page-collection-filter =
    .aria-label = Filtro
    .placeholder = Busca un jugador o un evento
page-list-earlier = Página anterior
page-list-later = Pág. siguiente
page-list-count = { $total } { $total ->
    [one] partida
   *[other] partidas
}
page-list-matching = { $matching } de { $total } { $total ->
    [one] partida
   *[other] partidas
}
page-list-range = { $first } a { $last } de { $matching }
page-library-shelf =
    .aria-label = Qué partidas
page-library-kept = Guardadas
page-library-deleted = Borradas
page-library-filter =
    .aria-label = Filtro
    .placeholder = Busca jugador, reglas, fecha o resultado
page-library-empty = Aquí se guardan todas las partidas que juegas, y también las que abres y modificas.
page-library-on-board = en el tablero
page-library-go-on = Seguir
page-library-delete = Borrar
page-library-restore = Recuperar
page-library-was-deleted = Partida borrada: { $players }.
page-library-undo = Recuperarla
page-library-export = Exportar todo
page-library-import = Importar
page-importing = Importando…
page-import-added = { $count ->
    [one] Se ha añadido { $count } partida
   *[other] Se han añadido { $count } partidas
}.
page-import-known = Ya tenías { $count } { $count ->
    [one] partida
   *[other] partidas
}.
page-import-progress = Se ha importado tu progreso en el entrenamiento.
page-import-events = { $count ->
    [one] Se ha añadido { $count } torneo
   *[other] Se han añadido { $count } torneos
}.
page-import-doubtful = { $count ->
    [one] Comprueba { $count } partida con un aviso
   *[other] Comprueba { $count } partidas con avisos. El primero
}: { $warning }.
page-import-faulty = { $count ->
    [one] Se ha omitido { $count } partida con un fallo
   *[other] Se han omitido { $count } partidas con fallos. El primero
}: { $fault }.
page-train-rules = Juego y reglas
page-train-choice = { $game }, { $rules }
page-train-puzzles = Problemas
page-train-puzzles-note = Encuentra la única jugada que gana. Los problemas se adaptan a tu Elo, y los que fallas vuelven.
page-train-mistakes = Tus errores
page-train-mistakes-note = Encuentra jugadas mejores que los errores de tus partidas, sean cuales sean las reglas.
page-train-endings = Finales
page-train-endings-note = Gana o haz tablas contra un rival perfecto.
page-train-next-ending = Desde donde lo dejaste
page-train-ending = { $number }: { $aim }
page-train-file = O elige un archivo PDN de problemas
page-choice = Problemas por tema, para resolver o imprimir
page-choice-theme = Tema
page-choice-any = Cualquiera
page-choice-count = Cuántos
page-choice-least = Elo mínimo
page-choice-most = Elo máximo
page-choice-solve = Resolverlos
page-choice-print = Crear hoja para imprimir
page-choice-stop = Dejar de buscar
page-choice-looking = Buscando problemas: { $found } de { $count } por ahora.
page-choice-saved = La hoja está en tus descargas. Ábrela e imprímela.
page-repertoire = Tu repertorio de aperturas
page-repertoire-file = Elige un archivo PDN con las líneas que juegas
page-repertoire-drill = Practicar estas líneas
page-repertoire-games = Dónde se desviaron tus partidas
page-exercise-again = Reintentar
page-exercise-next = Seguir
page-exercise-play = Jugar partida
page-exercise-more = Más problemas
page-exercise-progress =
    .aria-label = Lecciones hasta ahora
page-problem-number = Problema, del 1 al { $total }
page-problem-go = Ir
page-peek = Mirar el análisis cuenta como no resolver este problema, y resta puntos de Elo.
page-peek-daily = Si ves la solución antes de resolverlo, este problema no cuenta para tu racha.
page-peek-anyway = Ver de todos modos
page-exercise-solution = Solución
page-exercise-skip = Pasar
page-exercise-stop = Parar
page-links-title = Enviar enlace
page-link-game = La partida entera, con sus nombres y notas
page-link-game-copy = Copiar
    .aria-label = Copiar el enlace a la partida
page-link-position = La posición del tablero
page-link-position-copy = Copiar
    .aria-label = Copiar el enlace a la posición
page-links-local = Este Damson está en tu ordenador, así que quien reciba el enlace debe pegarlo en «Abrir», en su propio Damson.
page-link-copied = Se ha copiado el enlace a la { $kind ->
    [position] posición
   *[game] partida
}.
page-link-not-copied = El navegador no deja que la página copie. Ya tienes el enlace seleccionado.
page-link-too-large = En un enlace cabe un registro de 1 MiB como máximo.
page-link-damaged = Ese enlace está dañado o incompleto: vuelve a pedirlo. Tus partidas siguen como estaban.
page-scene-step = { CAPITAL(FORM($piece, "the")) } se mueve
page-scene-capture = { CAPITAL(FORM($piece, "the")) } captura
page-scene-leap = Captura por una fila o una columna
page-scene-chain = Una cadena de saltos
page-scene-slide = { CAPITAL(FORM($piece, "indefinite")) } sin nada en su camino: { $effect }
page-scene-collision = Al chocar con { FORM($piece, "indefinite") }: { $effect }
page-scene-removed = { $count ->
    [0] no se elimina nada
    [one] se elimina { $count } piedra
   *[other] se eliminan { $count } piedras
}
page-scene-changed = { $effect }, y una se convierte en { $piece }
page-help =
    .aria-label = Reglas y teclas
page-marks = Marcas en el tablero
page-mark-target = La pieza elegida puede ir aquí
page-mark-strike = Ir aquí elimina piezas. Señala la casilla para ver cuáles
page-mark-blast = Ir aquí elimina piezas. Señala la casilla para ver cuáles; en una pantalla táctil, un toque muestra la explosión y otro la provoca
page-mark-doomed = Esta pieza se eliminaría
page-mark-end = Aquí termina una cadena de saltos más larga
page-mark-due = Esta pieza debe capturar
page-mark-queued = Tu próxima jugada. Con reloj, puedes elegirla mientras piensa tu rival
page-mark-last = La última jugada
page-mark-cleared = La última jugada eliminó aquí una pieza
page-keys = Teclas
page-key-enter = Intro
page-key-escape = Esc
page-key-home = Inicio
page-key-end = Fin
page-keys-board = Ir al tablero. En él, las flechas mueven, { $enter } elige una pieza o su destino, y { $escape } la suelta
page-keys-type = Escribir una jugada
page-keys-step = Recorrer las jugadas; { $home } y { $end } van al principio y al final
page-keys-variations = Cambiar de variante
page-keys-undo = Deshacer, rehacer
page-keys-hint = Pista, girar el tablero
page-keys-comment = Escribir un comentario, ir al siguiente error
page-keys-clock = Parar el reloj o ponerlo en marcha
page-keys-mode = Cambiar entre juego y análisis
page-keys-explorer = Mostrar u ocultar el explorador de aperturas
page-keys-position = Hacer que el lector de pantalla diga la posición
page-keys-screens = Nueva partida, mis partidas, esta página
page-events = Torneos
page-events-all = Todos los torneos
page-events-none = Organiza un torneo en el club o el campeonato de la clase. Damson empareja las rondas y lleva la clasificación.
page-events-new = Nuevo torneo
page-events-forget = Quitar
page-events-delete-sure = ¿Borrar { $name }, con todos sus resultados y partidas? No se puede deshacer.
page-events-forget-sure = ¿Quitar { $name } de esta lista? Su carpeta se queda donde está.
page-event-name = Nombre
page-event-name-field =
    .placeholder = Torneo del club
page-event-system = Sistema
page-event-round-robin = Liga
page-event-double = Doble vuelta
page-event-swiss = Suizo
page-event-system-note = { $system ->
    [swiss] En cada ronda se enfrentan jugadores con puntuación parecida. Va bien con muchos jugadores y pocas rondas.
    [double-round-robin] Todos juegan contra todos dos veces, una con cada color.
   *[round-robin] Todos juegan contra todos una vez.
}
page-event-rounds = Número de rondas (vacío: sin límite)
page-event-number-wrong = Indica un número entero de { $least } a { $most } o deja el campo vacío.
page-event-names = Nombres, uno en cada línea
page-event-names-hint = Escríbelos o pégalos de una hoja de cálculo, con su Elo si quieres
page-event-names-file = Leer un archivo de nombres
page-event-names-count = { $count } { $count ->
    [one] jugador
   *[other] jugadores
}
page-event-create = Crear el torneo
page-event-round = Ronda { $round }
page-event-earlier = Anterior
page-event-later = Siguiente
page-event-board = Mesa
page-event-result = Resultado
page-event-result-of = Resultado de la mesa { $board }
page-bye = Descansa
page-event-forfeit = Incomp.
page-event-who-forfeits = ¿Quién no se presentó?
page-event-both = Ninguno jugó
page-event-pair = Empezar la ronda { $round }
page-event-unpair = Anular la ronda
page-event-unpair-sure = ¿Anular la ronda { $round }? Luego podrás cambiar los jugadores y volver a empezarla.
page-event-end = Terminar el torneo
page-event-end-sure = ¿Terminar el torneo tras la ronda { $round }?
page-event-few = Añade al menos dos jugadores.
page-event-open = En la ronda { $round } { $count ->
    [one] falta { $count } resultado
   *[other] faltan { $count } resultados
}.
page-event-won = { $count ->
    [one] { $names } ha ganado el torneo.
   *[other] Comparten el primer puesto: { $names }.
}
page-event-tabs =
    .aria-label = Qué mostrar
page-event-overview = Resumen
page-event-pairings = Emparejamientos
page-event-standings = Clasificación
page-event-cross = Cuadro cruzado
page-event-players = Jugadores
page-event-player = Jugador
page-event-rating = Elo
page-event-add = Añadir estos jugadores
page-event-edit = Editar
page-event-save = Guardar
page-event-remove = Quitar
page-event-withdraw = Retirar
page-event-withdrawn = baja
page-event-rejoin = Readmitir
page-event-project = Proyector
page-event-full-screen = Pantalla completa
page-event-print = Imprimir
page-event-print-what = ¿Qué quieres imprimir?
page-event-export = Exportar
page-event-csv = La clasificación, para hoja de cálculo (CSV)
page-event-cross-csv = El cuadro cruzado, para hoja de cálculo (CSV)
page-event-pdn = Todas las partidas (PDN)
page-event-html = El informe completo, como página web (HTML)
page-host-own-board = Mi tablero
page-host-invite = Invitar
page-host-friend = Un amigo, en otro dispositivo
page-host-guests = Dos invitados, como en un club
page-host-count = Cuántas partidas
page-host-count-wrong = El número de partidas va de 1 a { $most }.
page-shared-games = Partidas en red
page-shared-new = Nueva partida en red
page-shared-none = Aún no hay partidas compartidas.
page-shared-closing = Al cerrar una partida se anulan sus enlaces. Lo jugado sigue en Mis partidas.
page-shared-game = Partida { $number }
page-shared-play = Jugar
page-shared-watch = Observar
page-shared-links = Enlaces
page-shared-close = Cerrar
page-shared-close-sure = ¿Cerrar del todo?
page-shared-not-started = sin empezar
page-shared-move = jugada { $number }
page-shared-round = partida { $number }, { $progress }
page-shared-watching = { $count } { $count ->
    [one] espectador
   *[other] espectadores
}
page-seat-open = puesto libre
page-seat-withdrawn = { $name } (enlace anulado)
page-seat-own = { $name } (tú)
page-seat-away = { $name } (ausente)
page-invite-title = Invitar a la partida { $number }
page-invite-unreachable = Estos enlaces solo funcionan en este ordenador. Para otros dispositivos, conéctate a una red e inicia el programa con {"--share"}, sin dirección.
page-invite-for-side = Para { FORM($side, "the") }
page-invite-for-watchers = Para el público
page-invite-side-link = El enlace de { FORM($side, "the") }
page-invite-watchers-link = El enlace para el público
page-invite-watchers = Quien lo tenga puede mirar. Espectadores: { $count }.
page-invite-free = El primero que entre con él ocupa el puesto.
page-invite-taken = Lo usa { $name }. Anúlalo para liberar el puesto.
page-invite-taken-unnamed = Lo usa un invitado. Anúlalo para liberar el puesto.
page-invite-copy = Copiar enlace
page-invite-copied = Copiado
page-invite-not-copied = Cópialo tú
page-invite-share = Enviar
page-invite-withdraw = Anular
page-invite-withdraw-sure = ¿Anular este enlace?
page-invite-code = Código QR
page-invite-code-picture = El enlace como código QR
page-join-against = Juega contra { $name }
page-join-invited = Te invitan a jugar
page-join-side = Juegas con { FORM($side, "bare") }
page-join-no-clock = Sin reloj
page-join-clock = Reloj { $control }{ $seconds ->
    [0] {""}
   *[other] , que añade { $seconds } s por jugada
}
page-join-no-storage = Este navegador bloquea el almacenamiento, así que tu puesto solo dura mientras esta pestaña siga abierta. No la cierres.
page-join = Entrar a jugar
page-barred = No hay partida
page-barred-again = Reintentar
page-not-sharing = El anfitrión no está compartiendo ahora.
page-hall-open = Jugar con móviles
page-hall-open-note = Los jugadores se inscriben con un código QR, y los resultados se anotan solos.
page-hall-door = Inscripción y móviles
page-hall-census = Jugadores con móvil: { $phones } de { $players }{ $waiting ->
    [0] {""}
   *[other] . Pendientes de admitir: { $waiting }
}
page-hall-scan = Escanea e inscríbete
page-hall-sign-up-link = Enlace de inscripción
page-hall-renew = Cambiar el enlace
page-hall-renew-sure = ¿Seguro que lo cambias?
page-hall-waiting = Pendientes de admitir ({ $count })
page-hall-admit = Admitir
page-hall-admit-as = Admitir como
page-hall-as-new = como jugador nuevo
page-hall-as-listed = como { $name }
page-hall-admit-all = Admitir a todos
page-hall-refuse = Rechazar
page-hall-refuse-all = Rechazar a todos
page-hall-refuse-all-sure = ¿Rechazar a todos?
page-hall-odd = El número de jugadores es impar. El ordenador puede ocupar el puesto libre, para que nadie descanse.
page-hall-add-computer = Añadir el ordenador
page-hall-players = Jugadores ({ $count })
page-hall-device = { $state ->
    [connected] En línea
    [away] Sin conexión
    [invited] Aún no ha abierto el enlace
   *[none] Sin móvil
}
page-hall-give-link = Mostrar enlace
page-hall-move = Pasar a otro dispositivo
page-hall-move-sure = ¿Anular el dispositivo anterior?
page-hall-link-for = El enlace de { $name }
page-hall-own-link = El enlace del jugador
page-hall-own-link-note = Enséñaselo solo a este jugador. Se lo queda el primer dispositivo que lo use.
page-hall-close = Dejar de usar móviles
page-hall-close-sure = ¿Cerrar enlaces y partidas?
page-hall-pause-all = Pausar todo
page-hall-resume-all = Reanudar todo
page-hall-add-time = +1 min
page-hall-add-time-for = Dar un minuto más a { FORM($name, "the") }
page-hall-held = Reloj parado
page-hall-result = Resultado
page-hall-no-result = Sin resultado
page-hall-sign-up = Inscribirse
page-hall-applicant = Ya te has inscrito. Deja esta página abierta: la organización te admitirá.
page-hall-invited = Si eres tú, continúa. Después el enlace solo funcionará en este dispositivo.
page-hall-take-up = Jugar en este dispositivo
page-hall-next = Tu tablero se abrirá aquí cuando empiece la ronda { $round }.
page-hall-playing = Tu partida de la ronda { $round } está en juego.
page-hall-wooden = En la ronda { $round } juegas en la mesa { $board }, sin móviles. Dile el resultado a la organización.
page-hall-sitting-out = No tienes partida en la ronda { $round }.
page-hall-withdrawn = Te han retirado del torneo.
page-hall-over = El torneo ha terminado.
page-hall-to-board = Ir a tu tablero
page-hall-to-board-due = Te toca: ve a tu tablero
page-hall-table = Clasificación
page-hall-back = Ver clasificación
page-hall-own-games = Tus partidas
page-hall-others = En juego ahora
page-hall-round = Ronda { $round }
page-hall-board = Mesa { $board }
page-hall-round-board = Ronda { $round }, mesa { $board }
page-hall-bye = Sin rival
page-hall-paused = La organización ha pausado la partida.
page-hall-moved-on = Esa partida ya no está en el tablero.
page-window-title-due = Te toca · { $game } · Damson
page-take-back = Deshacer
page-after-game = Tras la partida
page-host-absent = No hay conexión con el anfitrión. Conservas tu puesto. Reintentando…
page-host-silent = El ordenador del anfitrión no responde: inténtalo de nuevo cuando vuelva.
page-not-when-shared = Eso no se puede hacer en una partida compartida.
page-you-propose = { $wish ->
    [draw] Ofreces tablas
    [undo] Pides deshacer la jugada
    [same] Ofreces la revancha con los mismos colores
   *[swap] Ofreces la revancha
}.
page-other-proposes = { FORM($name, "kind") ->
    [a-side] { CAPITAL(FORM($name, "the")) } proponen
   *[other] { $name } propone
} { $wish ->
    [draw] tablas
    [undo] deshacer la jugada
    [same] la revancha con los mismos colores
   *[swap] la revancha
}.
page-you-decline = Rechazas { $wish ->
    [draw] las tablas
    [undo] deshacer la jugada
   *[other] la revancha
}.
page-other-declines = { FORM($name, "kind") ->
    [a-side] { CAPITAL(FORM($name, "the")) } rechazan
   *[other] { $name } rechaza
} { $wish ->
    [draw] las tablas
    [undo] deshacer la jugada
   *[other] la revancha
}.
page-clock-held = El reloj espera hasta que vuelva quien tiene el turno.
page-move-due = Te toca.
page-earlier-games = Partidas anteriores ({ $count })
page-earlier-title = Partida { $number }: { $players }
page-earlier-draw = Tablas
page-earlier-win = { FORM($name, "kind") ->
    [a-side] Ganan { FORM($name, "the") }
   *[other] Gana { $name }
}
page-earlier-shown = Esta es la partida { $number }, una de las anteriores.
page-earlier-back = Volver a la partida actual

### help

help-play-size = El tablero de la partida
help-play-rules = Las reglas; valen otros nombres habituales, como american para english
help-play-with = Activa una regla casera
help-play-without = Desactiva una regla casera. Las dos opciones se pueden repetir
help-play-position = Empieza en esta posición
help-play-computer = Hace que el ordenador lleve un color, los dos (both) o ninguno (none)
help-heading-players = Jugadores
help-play-level = La fuerza del ordenador, de 1 (principiante) a 10; si es la única opción, empiezas tú contra él
help-play-coach = Pregunta «¿Seguro?» antes de una jugada que pierde pieza, contra los niveles 1 a 3; si es la única opción, el nivel es 1
help-play-clock = Juega con reloj: 5+3 son cinco minutos para cada uno y tres segundos más por jugada; 30s+0 da el tiempo en segundos; 30/move son treinta segundos para cada jugada
help-play-ballot = Empieza con una de las 156 aperturas de tres jugadas de los torneos de damas inglesas, por sorteo
help-play-seed = Hace repetibles las elecciones del ordenador
help-play-name = El nombre de una persona, que se recuerda; úsalo dos veces para dos personas
help-play-save = Guarda el registro de la partida en este archivo, al día tras cada jugada
help-heading-files = Archivos
help-play-resume = Continúa la partida de FILE, o si no una de las tuyas
help-play-game = Cuál de tus partidas, según las numera el comando games, o qué partida de FILE
help-play-tag = Pone una etiqueta en el registro, como en --tag "Event=Torneo del club"
help-play-encoding = Lee FILE con esta codificación, como windows-1250, si falla la detección
help-play-html = Dibuja la última posición en este archivo
help-play-engine = Hace que un motor Hub juegue y analice en lugar del ordenador, como en "./scan hub"; con --web, úsalo una vez por motor
help-play-engine-time = El tiempo de cada jugada de ese motor, si el reloj lo permite; por defecto, 1
help-play-format = Cómo se escriben los tableros y las jugadas
help-play-format-text = Para personas
help-play-format-classic = Escueto, para scripts: las jugadas son pares de fila y columna
help-heading-display = Presentación
help-play-numbers = Damas: muestra los números de las casillas y escribe las jugadas con ellos
help-play-tui = Juega a pantalla completa, con el ratón o las flechas
help-play-web = Juega en el navegador
help-play-port = Con --web: escucha en este puerto, o en cualquiera libre si es 0
help-play-no-open = Con --web: muestra la dirección y no abre el navegador
help-play-share = Con --web: deja entrar a otros dispositivos, escuchando en ADDRESS o si no en todas las interfaces
help-play-public-url = Con --share: la dirección que va en las invitaciones, tras un proxy o un túnel
help-play-color = Cuándo usar color; auto lo usa en una terminal y respeta NO_COLOR
help-play-lang = El idioma: un código como "es", o el archivo de una traducción; la terminal sigue al sistema
help-play-help = Muestra la ayuda (hay más con '--help')
help-play-help-more = Muestra la ayuda (hay un resumen con '-h')
help-play-version = Muestra la versión
help-lessons = Enseña a jugar, en unas pocas lecciones cortas sobre el tablero
help-lessons-from = Empieza por esta lección; por defecto, por la primera que no has hecho
help-lessons-tui = Usa la pantalla completa, con el ratón o las flechas
help-lessons-help = Muestra la ayuda
help-progress = Muestra los niveles que has superado, tus resultados, Elo, racha y lecciones
help-games = Enumera tus partidas, empezando por la más reciente
help-games-after = Pasa el número de una partida a --resume, review o replay, como en: replay --game 2
help-games-words = Enumera solo las partidas que tienen estas palabras en su línea
help-train = Entrena con problemas (incluidos o de un archivo), con tus errores o con finales
help-train-file = Un archivo de problemas; por defecto, los incluidos para las reglas en vigor
help-train-daily = Plantea el problema del día, que es el mismo para todos
help-train-mine = Pide jugadas mejores que los errores de tus partidas
help-train-endings = Plantea finales para ganar o hacer tablas contra un rival perfecto; --position coloca uno
help-train-export = Escribe problemas como registros, con sus soluciones; por defecto, todos los incluidos
help-train-sheet = Escribe problemas como página de diagramas, con las soluciones aparte; por defecto, 12
help-train-theme = Toma solo problemas de este tema, como fork o king-shot
help-train-rating = Toma solo problemas con Elo en este intervalo, como 800-1200, 1500- o -900
help-train-count = Toma esta cantidad de problemas
help-train-repertoire = Practica las jugadas de un bando en las líneas de este archivo; con --mine, dice dónde se desviaron tus partidas
help-train-as = El bando al que pertenece el repertorio, como white
help-train-game = Empieza por este problema de FILE o por este final; con --mine, toma solo esta partida tuya
help-train-seed = Hace repetible la elección de los ejercicios
help-analyze = Encuentra las mejores jugadas de una posición, con sus evaluaciones y líneas
help-analyze-after = Sin límite, la búsqueda dura 3 segundos. Ctrl-C la termina con la mejor jugada hasta el momento.
help-analyze-moves = Hace antes estas jugadas, como en "11-15 23-19"; puede haber números de jugada entre ellas
help-analyze-game = Qué partida de FILE, por defecto la última; sin FILE, cuál de tus partidas
help-analyze-move = La posición tras esta jugada de la partida: 12 es la de quien empieza, y 12... la respuesta; por defecto, la final
help-analyze-time = Analiza una posición durante este tiempo
help-analyze-depth = Analiza este número de jugadas por delante, contando las de ambos jugadores (100 como máximo)
help-analyze-nodes = Analiza este número de posiciones
help-analyze-threads = Los hilos de la búsqueda (256 como máximo)
help-analyze-hash = La memoria para las posiciones ya analizadas (16384 como máximo; por defecto 64, o 16 en una revisión)
help-analyze-lines = Muestra este número de mejores jugadas (1000 como máximo)
help-analyze-infinite = Analiza hasta Ctrl-C
help-analyze-whole = Muestra cada línea entera, y no solo sus 12 primeras medias jugadas
help-analyze-engine = Analiza con un motor Hub, como en "./scan hub"
help-review = Marca los errores de partidas guardadas, cada uno con una línea mejor
help-review-after = Sin FILE, revisa una de tus partidas y guarda en ella la revisión. Dedica más tiempo a las jugadas dudosas y da la misma revisión en cualquier máquina. Si hay un límite, se aplica a cada posición. Empieza por el final, y Ctrl-C la termina con las jugadas ya revisadas.
help-review-words = Archivos de partidas, o carpetas con ellos; - o ninguno es la entrada estándar. El tamaño del tablero puede ir entre ellos
help-review-rules = Reproduce con estas reglas, en vez de las etiquetadas o deducidas
help-review-encoding = Lee el texto que no es UTF-8 con esta codificación, como windows-1250, en vez de detectarla
help-review-game = Revisa solo esta partida del archivo, contando desde 1; sin FILE, esta de las tuyas
help-review-summary = Muestra el total de partidas, la precisión y los errores de cada jugador, en vez de las partidas
help-review-quick = Tarda más o menos la cuarta parte de lo habitual
help-review-deep = Tarda unas ocho veces lo habitual
help-check = Reproduce todas las partidas de unos archivos y enumera los fallos
help-convert = Escribe partidas como PDN limpio o como página para imprimir, o da sus posiciones finales
help-convert-to = Qué escribir de cada partida
help-convert-to-pdn = El registro entero, como PDN 3.0 limpio
help-convert-to-fen = La posición final, en una línea
help-convert-to-html = Una página para imprimir, con los comentarios, variantes y diagramas
help-convert-no-clocks = Omite los tiempos del reloj y los demás comandos [%...], que CheckerBoard confunde con etiquetas
help-find = Enumera las partidas que tienen una posición, un patrón, un jugador, un evento, una fecha o un resultado
help-find-position = Partidas cuya línea principal llega a esta posición (un FEN que empieza por ? admite el turno de cualquier bando)
help-find-pattern = Partidas que en algún momento tienen estas piezas y estas casillas vacías (E), haya lo que haya en el resto del tablero: W27,K28:B19:E29 en las damas, Rb2,c3:Bc2:Ea1 en Fission
help-find-player = Partidas en las que el nombre de un jugador tiene todas estas palabras, sin distinguir mayúsculas ni tildes; úsalo dos veces para un enfrentamiento
help-find-event = Partidas cuyo evento tiene todas estas palabras
help-find-date = Partidas de este año, mes o día, o de un periodo: 1995, 1995.03, 1990-1995, 1990- o -1995
help-find-result = Partidas con este resultado: 1-0, 0-1, 1/2-1/2, lo mismo sobre dos puntos, draw, el color del ganador, o * si no hay
help-find-only = Partidas de estas reglas o este tablero, como en "russian" u "original 6x4"
help-find-collection = Busca en esta colección que has añadido, en vez de en archivos
help-find-mine = Busca en tus partidas, en vez de en archivos
help-find-to = Escribe las propias partidas, o sus posiciones finales, en vez de una lista
help-replay = Recorre una partida de un archivo y deja jugar desde cualquier posición
help-replay-file = Un archivo de partidas; por defecto, la partida tuya que elija --game
help-explore = Muestra qué se jugó en una posición, en tus partidas o en archivos, y con qué resultado
help-explore-moves = La posición tras estas jugadas desde el inicio, como en "11-15 23-19"; puede haber números de jugada entre ellas
help-explore-position = Esta posición
help-explore-collection = Explora esta colección que has añadido
help-explore-player = Cuenta solo las partidas de un jugador cuyo nombre tiene todas estas palabras; úsalo dos veces para un enfrentamiento
help-explore-as = Cuenta solo las partidas en las que ese jugador llevó este color
help-explore-only = Si las partidas son de varios tipos, cuenta las de estas reglas o este tablero, como en "russian" u "original 6x4"
help-explore-variations = Cuenta también las variantes de las partidas, cada una como línea sin resultado
help-explore-games = Enumera las partidas que llegan a la posición, en vez de las jugadas
help-explore-words = Archivos de partidas, o carpetas con ellos; - es la entrada estándar, y sin ninguno se usan tus partidas. El tamaño del tablero puede ir entre ellos
help-collections = Enumera, añade o quita las colecciones que ofrece el explorador
help-collections-add = Indexa los archivos y los ofrece con este nombre en la página y en el análisis
help-collections-remove = Quita esta colección de la lista; tus archivos se conservan
help-collections-words = Con --add: archivos de partidas, o carpetas con ellos. No se copian
help-diagram = Dibuja una posición en SVG, o los problemas de un archivo en una hoja para imprimir
help-diagram-position = Dibuja esta posición, en vez de la inicial
help-diagram-numbers = Escribe en cada casilla su número
help-diagram-flip = Pone arriba el bando que empieza, en una posición suelta
help-diagram-title = El título de la hoja; por defecto, el nombre del archivo
help-diagram-words = Archivos de problemas para una hoja, o carpetas con ellos; - es la entrada estándar. El tamaño del tablero puede ir entre ellos, o solo
help-hub = Hace de motor para otro programa, con el protocolo Hub (damas: international por defecto)
help-dxp = Damas: hace de motor para otro programa, con el protocolo DXP
help-dxp-listen = Espera al otro programa en este puerto, o host y puerto; por defecto, 127.0.0.1:27531
help-dxp-connect = En vez de eso, se conecta a un programa que espera ahí
help-dxp-level = La fuerza de juego, de 1 a 10; por defecto, 10
help-dxp-time = El tiempo máximo por jugada, aunque el reloj permita más
help-dxp-hash = La memoria para las posiciones ya analizadas (16384 como máximo); por defecto, 16
help-dxp-book = Juega con el libro de aperturas
help-dxp-save = Un archivo nuevo para las partidas
help-match = Juega un encuentro o una liga entre niveles y motores
help-match-player = Indica dos, o más para una liga: un nivel del 1 al 10, la línea de comandos de un motor Hub, o dxp:ADDRESS
help-match-param = Fija un parámetro del motor Hub de un jugador, como en 2:threads=4 para el segundo
help-match-games = Las partidas de cada enfrentamiento, dos por apertura; 20, o todas las de --openings o --ballot
help-match-sprt = Juega hasta que una prueba decide cuál de dos ventajas en Elo tiene el primer jugador, o hasta completar --games
help-match-concurrency = Las partidas simultáneas (256 como máximo); por defecto, una por núcleo
help-match-time = El tiempo de cada jugada; 0.1 si no hay otro límite
help-match-depth = La profundidad de cada búsqueda
help-match-nodes = Las posiciones que puede visitar cada búsqueda
help-match-clock = El tiempo de cada jugador para toda la partida: 5+3 o 30s+0.5, como al jugar, o solo un número de segundos
help-match-increment = Lo que se añade al reloj antes de cada jugada
help-match-patience = Cuánto puede tardar un motor en iniciarse, o en mover con --depth o --nodes; por defecto, 60
help-match-odds = Multiplica por este factor el tiempo o los nodos del segundo jugador; con varios, como 1,4,16, busca con cuál iguala
help-match-opening-plies = Las jugadas de cada apertura al azar, contando las de ambos bandos (40 como máximo); 6, o 0 con --position
help-match-opening-lead = Elige aperturas al azar en las que un bando tiene una ventaja de más o menos tantos peones, para que haya menos tablas
help-match-openings = Empieza desde las posiciones del archivo, o desde el final de sus partidas
help-match-ballot = Empieza desde las 156 aperturas de tres jugadas de los torneos de damas inglesas
help-match-draw-from = A partir de esta jugada, da por tablas la partida que ambos jugadores valoren como igualada durante seis jugadas
help-match-seed = Hace que las aperturas, y el juego de los niveles 1 a 9, sean siempre iguales
help-match-save = Un archivo nuevo para las partidas, o el de una liga que se quiera continuar; por defecto match.pdn, o match-2.pdn, etc.
help-tournament = Lleva una liga o un suizo: empareja las rondas, anota resultados y muestra la clasificación
help-tournament-new = Crea un torneo en una carpeta
help-tournament-new-event = La carpeta que guardará su clasificación y sus partidas
help-tournament-new-system = Cómo se empareja a los jugadores
help-tournament-new-system-round-robin = Todos se enfrentan una vez
help-tournament-new-system-double-round-robin = Todos se enfrentan dos veces, una con cada color
help-tournament-new-system-swiss = Cada uno se enfrenta a alguien con puntuación parecida
help-tournament-new-rounds = El número de rondas; sin él, un suizo sigue mientras se pueda emparejar
help-tournament-new-player = El nombre de un jugador, o de varios; se puede repetir
help-tournament-new-players = Una lista de nombres, con Elo o sin él, tal como la guarda una hoja de cálculo; - lee la entrada estándar
help-tournament-new-no-players = Empieza sin nadie, para jugadores que se inscriben después
help-tournament-new-clock = El ritmo de juego, como 5+3 o 30/move
help-tournament-new-title = El nombre del torneo en sus cuadros y registros; por defecto, el de su carpeta
help-tournament-pair = Empareja la siguiente ronda, o muestra la que no ha terminado
help-tournament-pair-event = La carpeta del torneo, o el nombre de uno creado en la página
help-tournament-pair-round = Muestra esta ronda, sin emparejar nada
help-tournament-pair-to = Qué escribir
help-tournament-pair-to-text = Líneas para leer
help-tournament-pair-to-csv = Una tabla para una hoja de cálculo
help-tournament-pair-to-html = Una página para imprimir
help-tournament-result = Anota, corrige o borra el resultado de una mesa
help-tournament-result-board = El número de la mesa
help-tournament-result-result = 1-0, 0-1 o 1/2-1/2, o lo mismo sobre dos puntos, primero los de quien empieza; none lo borra
help-tournament-result-forfeit = La partida no se jugó (incomparecencia); 0-0 indica que no se presentó ninguno
help-tournament-result-round = La ronda, si es una anterior
help-tournament-standings = Muestra la clasificación, del primero al último, o el cuadro cruzado
help-tournament-standings-cross = Muestra el cuadro cruzado, con los resultados de cada jugador
help-tournament-players = Enumera los jugadores, con su Elo y quién se ha retirado
help-tournament-add = Inscribe a más jugadores, que entran en la siguiente ronda sin puntos
help-tournament-add-names = El nombre de un jugador
help-tournament-add-rating = El Elo de los jugadores que se indican aquí
help-tournament-withdraw = Retira a un jugador de las próximas rondas
help-tournament-withdraw-player = El nombre del jugador, en mayúsculas o minúsculas
help-tournament-rejoin = Deja que un jugador retirado vuelva a participar
help-tournament-edit = Corrige el nombre o el Elo de un jugador
help-tournament-edit-name = Su nombre a partir de ahora
help-tournament-edit-rating = Su Elo a partir de ahora; 0 lo quita
help-tournament-unpair = Anula la última ronda, mientras no tenga resultados
help-tournament-rounds = Cambia el número de rondas
help-tournament-rounds-last = La última ronda; sin ella, el torneo sigue mientras se pueda emparejar
help-tournament-export = Escribe todas sus partidas en un solo archivo PDN
help-tournament-list = Enumera tus torneos con sus carpetas, también los de la página
help-tournament-help = Muestra este mensaje o la ayuda de los subcomandos indicados
help-solve = Demuestra quién gana en una posición y muestra una línea de mejor juego
help-solve-time = Se detiene pasado este tiempo
help-solve-memory = La memoria máxima que se usa, en MiB
help-solve-complete = Resuelve todas las posiciones con estas piezas o menos, y cuenta los resultados
help-solve-proof = Fission: guarda la demostración de unas tablas en este archivo, y continúa desde lo que contiene
help-solve-threads = Los hilos para generar las bases (1024 como máximo); por defecto, uno por núcleo
help-tables = Damas: genera bases de finales, con las que luego juega el ordenador
help-tables-pieces = El máximo de piezas en el tablero; por defecto, 5 en 8x8 y 4 en los mayores, y como mucho 6 en 8x8 y 5 en 10x10. Las turcas llegan hasta 4
help-perft = Cuenta todas las partidas de una longitud dada, para comprobar o cronometrar el generador de jugadas
help-perft-depth = La longitud de las partidas, en jugadas de cualquiera de los jugadores (100 como máximo)
help-perft-threads = Los hilos del recuento (1024 como máximo)
help-perft-divide = Da también el recuento tras cada primera jugada
help-perft-count-paths = Damas: cuenta por separado las capturas de las mismas piezas en otro orden
help-completions = Escribe un script que completa los argumentos de este programa en un shell
help-completions-shell = El shell; por defecto, el de $SHELL
