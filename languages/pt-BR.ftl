# Português (Brasil), com "você". man pedra · king dama · piece peça · move lance · ply meio-lance · capture captura · jump salto · lei da maioria
# board tabuleiro (mesa, em torneio) · square casa · game partida · draw empate · resign abandonar · clock relógio · hint dica · coach treinador
# review revisão · inaccuracy imprecisão · mistake erro · blunder erro grave · puzzle desafio · problem problema · shot golpe · handout apostila
# round robin todos contra todos · Swiss suíço · bye folga · forfeit W.O. · standings classificação · tie-break desempate · record registro
# Fission: pedra comum, pedra leve, explosão. Toda peça é feminina. [1] fica no lugar de [one], que em português inclui o zero.
# Os lados são plurais. FORM($name, "kind") distingue um lado ("as brancas vencem") do nome de uma pessoa ("Ana vence").

### text

language-name = Português (Brasil)
language-rules = brazilian
language-bad-tag = o arquivo de um idioma leva o nome do seu código, como {"nl.ftl"} ou {"pt-BR.ftl"}, e “{ $tag }” não é um código
number-point = ,
number-group = .
number-grouped = { GROUPED($count) }
date = { $day }/{ $month }/{ $year }
sentence = { CAPITAL($clause) }.
capitalised = { CAPITAL($text) }
list-and = { $first } e { $last }
list-or = { $first } ou { $last }
system-missing = o arquivo ou a pasta não existe
system-denied = permissão negada
system-exists = o arquivo já existe
system-folder = é uma pasta
system-no-folder = não é uma pasta
system-full = não há espaço no disco
system-read-only = o sistema de arquivos é somente leitura
system-refused = conexão recusada
system-address-in-use = o endereço já está em uso

### core

side-red = Vermelhas
    .the = as vermelhas
    .of = das vermelhas
    .bare = vermelhas
    .one = vermelha
    .kind = a-side
side-blue = Azuis
    .the = as azuis
    .of = das azuis
    .bare = azuis
    .one = azul
    .kind = a-side
side-white = Brancas
    .the = as brancas
    .of = das brancas
    .bare = brancas
    .one = branca
    .kind = a-side
side-black = Pretas
    .the = as pretas
    .of = das pretas
    .bare = pretas
    .one = preta
    .kind = a-side
piece-from-outside = peça { $name }
    .plural = peças { $name }
rules-mixed = { $rules } com regras caseiras
verdict-win = Vitória { FORM($side, "of") }
verdict-draw = Empate
game-typed-move = a casa da peça e a casa de chegada
game-taking = capturando
game-totals = Peças
draw-no-progress = Cada lado fez { $moves } lances sem progresso
draw-repetition = A mesma posição ocorreu três vezes
path-off-board = esse caminho sai do tabuleiro { $size }
path-ambiguous = isso é ambíguo, pois serve para { $count } lances: { $offered }
path-fits-none = nenhum lance válido corresponde a isso
path-fits-no-capture = nenhum lance válido corresponde a isso, e é obrigatório capturar: { $offered }
notation-unreadable = “{ $value }” não é um lance
notation-one-square = um lance precisa de pelo menos duas casas: onde a peça está e para onde ela vai
notation-unpaired = linhas e colunas vêm em pares, no mínimo dois, e aqui há { $value } { $value ->
    [1] número
   *[other] números
}
notation-off-board = { $square } fica fora do tabuleiro { $size }
notation-no-numbers = neste jogo as casas não têm números: use coordenadas, ou dois pares de linha e coluna
notation-doubtful-letter = a letra cirílica “{ $typed }” pode ser a coluna { $columns }: escreva o lance em letras latinas
notation-square = a casa { $number }
notation-row-and-column = a casa da linha { $row }, coluna { $column }
setup-unknown-rules = o jogo { $game } não tem regra chamada “{ $wanted }”; as regras são { $names }
outcome-resigns = { CAPITAL(FORM($side, "the")) } abandonam
outcome-agreed = Os jogadores concordam com o empate
outcome-on-time = Tempo esgotado

### draughts

name-checkers = Damas
name-casual = casual
name-english = inglesa
name-international = internacional
name-brazilian = brasileira
name-canadian = canadense
name-russian = russa
name-pool = pool
name-italian = italiana
name-spanish = espanhola
name-czech = tcheca
name-frisian = frísia
name-frysk = frysk
name-antidraughts = perde-ganha
name-breakthrough = rompimento
    .rule = de rompimento
name-turkish = turca
name-forced-capture = captura obrigatória
name-longest-capture = lei da maioria
name-backward-capture = captura para trás
name-flying-kings = dama voadora
checkers-casual = Damas em família: capturar é opcional, e você pode parar após qualquer salto.
checkers-english = Damas americanas: captura obrigatória, pedras só para a frente, dama de uma casa.
checkers-international = O jogo de 100 casas: a pedra captura para trás, a dama voa e vale a lei da maioria.
checkers-brazilian = O jogo internacional no tabuleiro de 64 casas.
checkers-canadian = O jogo internacional no tabuleiro de 144 casas.
checkers-russian = Dama voadora e captura à escolha; a pedra vira dama até no meio da captura.
checkers-pool = Pool americano: a pedra captura para trás, a dama voa e você escolhe a captura.
checkers-italian = A pedra não captura a dama, e prioridades rígidas decidem qual captura fazer.
checkers-spanish = Pedras só para a frente e dama voadora; capture mais peças e, depois, mais damas.
checkers-czech = Pedras só para a frente e dama voadora; a captura com dama tem preferência.
checkers-frisian = O jogo de 100 casas da Frísia: também se captura por linhas e colunas.
checkers-frysk = Uma partida rápida na regra frísia, com cinco pedras de cada lado.
checkers-antidraughts = Regra internacional ao contrário: perca todas as peças ou fique sem lance.
checkers-breakthrough = Lances da regra internacional, e vence quem fizer dama primeiro.
checkers-turkish = Todas as 64 casas: pedras para a frente ou de lado, damas por linhas e colunas.
checkers-typed-move = o caminho completo da peça
checkers-totals = Capturas
caveat-give-away = Para vencer, perca todas as peças ou fique sem lance.
caveat-crown = Vence quem fizer dama primeiro.
caveat-frisian = As peças também capturam por linhas e colunas.
caveat-turkish = As peças andam por linhas e colunas, nunca na diagonal.
caveat-optional = Capturar é opcional; com {"--rules english"}, é obrigatório.
article-house-rules = Regras caseiras: { $changes }. O resto é como na regra { FORM($name, "rule") }.
article-all-squares = { CAPITAL(FORM($side, "the")) } começam. Joga-se em todas as casas, e as pedras saem da segunda e da terceira linhas.
article-one-row = { CAPITAL(FORM($side, "the")) } começam. Joga-se nas casas escuras, e as pedras saem só da primeira linha.
article-dark-squares = { CAPITAL(FORM($side, "the")) } começam. Joga-se nas casas escuras.
piece-man = pedra
    .plural = pedras
piece-king = dama
    .plural = damas
article-frisian-captures = Pedras e damas também capturam por linhas e colunas, contando só as casas escuras: a pedra captura uma peça a duas casas de distância e pousa a quatro. Sem capturar, só se anda na diagonal.
article-frisian-kings = Quem ainda tem pedra só pode andar com a mesma dama três vezes seguidas. Depois disso ela pode capturar, mas só volta a andar quando outra peça tiver jogado.
article-turkish-men = A pedra anda uma casa para a frente ou para o lado. Ela captura saltando uma peça adversária vizinha, à frente ou ao lado, até a casa vazia seguinte.
article-turkish-kings = A dama anda quantas casas quiser por uma linha ou coluna. Ela captura de longe e pode parar em qualquer casa vazia depois da peça.
article-turkish-captures = A captura é obrigatória e deve ir até o fim. Cada peça sai do tabuleiro assim que é saltada, e a dama não pode dar meia-volta entre dois saltos.
article-crowning-ends-move = A pedra que chega à última linha vira dama, e o lance termina aí.
article-crowning-only-at-end = A pedra vira dama se terminar o lance na última linha. Se só passar por ela durante uma captura, continua pedra.
article-crowning-at-once = A pedra que chega à última linha vira dama na hora e continua a captura como dama.
article-give-away = Vence quem ficar sem peças ou sem lance válido.
article-crown = Vence quem fizer dama primeiro. Perde quem ficar sem peças ou sem lance válido.
article-capture-all = Perde quem ficar sem peças ou sem lance válido.
article-men = A pedra anda uma casa para a frente, na diagonal. Ela captura saltando uma peça adversária vizinha, { $capture_back ->
    [true] para a frente ou para trás
   *[false] só para a frente
}, até a casa vazia seguinte.{ $take_kings ->
    [false] {" "}A pedra nunca captura a dama.
   *[true] {""}
}
article-kings-fly-freely = A dama anda quantas casas quiser na diagonal. Ela captura de longe e pode parar em qualquer casa vazia depois da peça.
article-kings-fly = A dama anda quantas casas quiser na diagonal. Ela captura de longe e pode parar em qualquer casa vazia depois da peça, mas, se de alguma delas puder continuar capturando, deve ir para uma dessas.
article-kings-step = A dama anda uma casa, e captura, nas quatro direções diagonais.
article-compulsory = A captura é obrigatória e deve ir até o fim. Nenhuma peça é saltada duas vezes, e as capturadas só saem do tabuleiro no fim do lance.
article-optional-flying = Capturar é opcional. A peça pode continuar saltando ou parar após qualquer salto. Não se pode andar e saltar no mesmo lance, e as peças capturadas só saem do tabuleiro no fim dele.
article-optional = Capturar é opcional. A peça pode continuar saltando ou parar após qualquer salto. Não se pode andar e saltar no mesmo lance.
article-next-priority = { $first }; se ainda houver escolha, { $next }
article-any-capture = Você pode escolher qualquer captura, e não só a maior.
article-priorities = Havendo mais de uma captura, é obrigatório { $demands }.
article-no-draws = Só há empate se os jogadores concordarem.
article-claims = Nenhum empate é automático. Você pode exigi-lo quando uma posição ocorrer três vezes, ou após 40 lances de cada lado sem captura nem lance de pedra.
article-repetition = A partida empata quando uma posição ocorre pela terceira vez.
article-draw = A partida empata { $rule }.
priority-most-pieces = capturar o maior número de peças (lei da maioria)
priority-with-king = capturar com a dama
priority-most-kings = capturar o maior número de damas
priority-king-earliest = capturar uma dama o quanto antes
priority-most-value = fazer a captura de maior valor, em que a dama vale pouco menos que duas pedras
draw-after-moves-by = após { $moves } { $moves ->
    [1] lance
   *[other] lances
} { $ending }
draw-after-moves-each = após { $moves } { $moves ->
    [1] lance
   *[other] lances
} de cada lado { $ending }
ending-no-progress = sem captura nem lance de pedra
ending-no-advance = sem captura nem avanço de pedra
ending-one-each = quando resta uma peça de cada lado e não há captura a fazer
ending-king-and-up-to = com uma dama sozinha contra até { $value } peças, havendo dama entre elas
ending-kings-at-least = com uma dama sozinha contra { $value } ou mais damas
ending-kings = { $value ->
    [1] com uma dama contra outra
   *[other] com uma dama sozinha contra { $value } damas
}
ending-hunted-king = de uma dama sozinha contra 3 damas
ending-kings-from-long-diagonal = de 3 damas contra uma, contados desde que uma das 3 ocupou a grande diagonal
ending-up-to-two-each = com 1 ou 2 damas contra até 2 peças, havendo dama entre elas
ending-long-diagonal = com uma dama sozinha na grande diagonal contra 3 peças, havendo dama entre elas
ending-long-diagonal-alone = com uma dama sozinha, única peça na grande diagonal, contra 3 peças, havendo dama entre elas
ending-long-diagonal-against-kings = com uma dama sozinha na grande diagonal contra 3 damas
ending-same-forces = com { $least } ou { $most } peças ao todo e dama dos dois lados, sem captura nem coroação
checkers-drawn = Pela regra, a partida empata { $rule }
checkers-no-pieces = { CAPITAL(FORM($side, "the")) } ficaram sem peças
checkers-crowned = { CAPITAL(FORM($side, "the")) } fizeram dama
checkers-no-move = { CAPITAL(FORM($side, "the")) } não têm lance válido
checkers-over = a partida acabou, pois uma pedra virou dama
checkers-tired-king = a dama em { $name } já andou três vezes seguidas, então é preciso jogar outra peça
checkers-fault-and-duty = { $fault }; você deve capturar
checkers-compulsory = a captura é obrigatória, então jogue
checkers-rule-and-offers = { $rule }: { $offers }
checkers-unfinished = você deve completar a captura
checkers-wrong-landing = a dama deve parar onde possa continuar capturando
checkers-priority = você deve { $demand }
checkers-duty = você deve capturar
checkers-more-offers = { $offers } ou mais { $more }
hop-leap = por linhas e colunas só se captura: para andar, use a diagonal
hop-mixed = não se pode andar e saltar no mesmo lance
hop-no-piece = não há peça em { $name }
hop-not-yours = a peça em { $name } é { FORM($owner, "of") }, e a vez é { FORM($mover, "of") }
hop-two-at-once = só se salta uma peça de cada vez
hop-nowhere = a peça precisa sair de { $start }
hop-taken-in-the-way = a peça capturada em { $end } fica no caminho até o fim do lance
hop-occupied = a casa { $end } está ocupada
hop-light-square = só se joga nas casas escuras
hop-nothing-to-jump = não há o que saltar em { $middle }, e a { $kind } anda uma casa
hop-step-back = a pedra não anda para trás
hop-long-step = a { $kind } só anda uma casa
hop-after-step = andar encerra o lance: só os saltos podem ser encadeados
hop-long-jump = o salto passa por uma peça vizinha e termina na casa logo depois dela
hop-capture-back = a pedra não captura para trás
hop-turn-back = a peça não pode dar meia-volta entre dois saltos
hop-own-piece = você não pode saltar sua própria peça em { $name }
hop-twice = a peça em { $name } não pode ser saltada duas vezes
hop-man-takes-king = a pedra não pode capturar a dama
hop-after-crowning = a pedra vira dama na última linha, e o lance termina aí
hop-off-line = { $start } e { $end } não estão na mesma diagonal, linha ou coluna
hop-not-diagonal = as peças andam na diagonal, mas { $start } e { $end } não estão na mesma diagonal
hop-not-straight = as peças andam por linhas e colunas, mas { $start } e { $end } não estão na mesma linha nem na mesma coluna
checkers-one-size = a regra { FORM($name, "rule") } só se joga em { $side }x{ $side }, não em { $size }
checkers-sizes = o jogo de damas usa tabuleiros 8x8, 10x10 ou 12x12, não { $size }
checkers-position-form = um FEN
checkers-other-board = o tabuleiro é { $given }, não { $needed }
checkers-light-square = { $square } é uma casa clara, e só se joga nas escuras
checkers-unknown-piece = a peça em { $square } não é pedra nem dama
checkers-uncrowned = a pedra { FORM($colour, "one") } em { $square } está na sua linha de coroação, então deve ser uma dama
fen-no-side = um FEN começa com W ou B, o lado que joga, como em W:W21,K23:B1-3, mas este é “{ $text }”
fen-no-pieces = um FEN lista as peças depois de W e de B, como em W:W21,K23:B1-3, mas este é “{ $text }”
fen-twice = a casa { $name } aparece duas vezes
fen-range = o intervalo { $entry } deve ir do número menor para o maior
fen-no-numbers = neste jogo as casas não têm números: em vez de { $entry }, escreva algo como a3
fen-not-a-square = “{ $entry }” não é uma casa
fen-king-steps = “+{ $entry }” deve ter o número de lances da dama, até 3, e a casa dela, como em +246
house-forced = A captura é obrigatória e vai até o fim
    .clause = a captura é obrigatória e vai até o fim
    .without = ninguém é obrigado a capturar
house-longest = Deve-se capturar o maior número de peças
    .clause = deve-se capturar o maior número de peças
    .without = pode-se escolher qualquer captura
house-backward = A pedra também captura para trás
    .clause = a pedra também captura para trás
    .without = a pedra só captura para a frente
house-flying = A dama anda quantas casas quiser
    .clause = a dama anda quantas casas quiser
    .without = a dama anda uma casa
house-change = { $is_on ->
    [true] { FORM($rule, "clause") }
   *[false] { FORM($rule, "without") }
}
house-both = não é possível ligar e desligar { $name } ao mesmo tempo
house-unknown = não há regra caseira chamada “{ $word }”; as que existem são { $names }
house-contradiction = { $longest } exige { $forced }: ninguém pode ser obrigado a capturar o máximo e ser livre para não capturar
house-not-diagonal = as regras caseiras só mudam jogos disputados apenas nas diagonais, e a regra { FORM($name, "rule") } não é assim
house-endless = a regra { FORM($name, "rule") } exige forced-capture: sem isso, ninguém capturaria nada e nenhuma partida acabaria

### fission

name-fission = Fission
name-standard = padrão
name-original = original
fission-original = O jogo de Robert A. Kraus: a pedra explode ao bater em outra, e bloqueio é empate.
fission-standard = A pedra explode ao bater em outra que não seja leve, e quem fica bloqueado perde.
fission-typed-move = a casa da pedra e a casa de chegada
fission-taking = removendo
fission-totals = Pedras
article-slide = As vermelhas começam. Deslize uma das suas pedras em qualquer das oito direções, ao menos uma casa, até onde ela puder ir.
article-edge = A pedra que bate na borda fica ali.
article-exceptions = O que se diz de um tipo de pedra prevalece sobre o que se diz de todas. Uma mudança irreversível reinicia a contagem dos 40 lances.
article-even = A partida empata quando o tabuleiro fica vazio ou cada jogador fica com uma única pedra.
article-no-stones = Fora isso, perde quem ficar sem pedras, não importa quem fez o lance.
article-stone-claims = Você pode exigir o empate quando uma posição ocorrer três vezes, ou após 40 lances de cada lado sem remover nada.
article-blocked = Quem tem pedras, mas não tem lance, { $loses ->
    [true] perde
   *[false] empata
}.
piece-regular = pedra comum
    .plural = pedras comuns
article-regular = A pedra que bate numa pedra comum explode: ela sai do tabuleiro com todas as pedras das oito casas em volta daquela onde parou.
piece-light = pedra leve
    .plural = pedras leves
article-light = A pedra que bate numa pedra leve sai do tabuleiro junto com ela, e nenhuma outra sai.
slide-blocked = a casa { $obstacle } { $is_end ->
    [true] está ocupada
   *[false] bloqueia o caminho
}, e a pedra precisa deslizar ao menos uma casa
slide-stopped = a casa { $obstacle } { $is_end ->
    [true] está ocupada
   *[false] bloqueia o caminho
}, então essa pedra vai parar em { $landing }
slide-wrong-way = uma { $kind } não desliza nessa direção
slide-too-far = uma { $kind } não desliza tão longe, então vai parar em { $landing }
slide-no-stone = não há pedra em { $start }
slide-over = a partida acabou
slide-not-yours = a pedra em { $start } é { FORM($owner, "of") }, e a vez é { FORM($mover, "of") }
slide-chained = a pedra desliza uma vez por lance: informe só a casa dela e a de chegada
slide-nowhere = a pedra precisa deslizar ao menos uma casa
slide-off-line = a pedra desliza por linha, coluna ou diagonal, mas { $from } e { $to } não estão alinhadas assim
slide-goes-on = essa pedra continua deslizando até { $landing }
fission-empty = O tabuleiro ficou vazio
fission-one-each = Cada jogador ficou com uma pedra
fission-no-stones = { CAPITAL(FORM($side, "the")) } ficaram sem pedras
fission-blocked = { CAPITAL(FORM($side, "the")) } estão bloqueadas e não têm lance
fission-too-large = o tabuleiro não pode ser { $size }: o máximo é de { $most } casas
fission-too-small = o tabuleiro não pode ser { $size }: a largura e a altura devem ser de pelo menos { $smallest }
fission-odd = o tabuleiro não pode ser { $size }: a largura e a altura devem ser pares
fission-narrow = o tabuleiro não pode ser { $size }: a largura não pode ser menor que a altura
fission-too-many-kinds = pode haver no máximo { $most } tipos de pedra
fission-bad-letter = cada pedra precisa de uma letra só sua, e { $letter } não serve
fission-other-board = a posição é { $given }, mas o tabuleiro é { $needed }
fission-unknown-kind = há uma pedra de um tipo que esta regra não tem
fission-long-row = um tabuleiro pode ter no máximo { $most } casas
fission-uneven-row = a linha { $row }, de cima para baixo, tem { $width } { $width ->
    [1] casa
   *[other] casas
}, mas a primeira tem { $first }
fission-unknown-letter = “{ $letter }” não é uma pedra na regra { FORM($rules, "rule") }, que tem { $known }
fission-unreadable = uma posição tem as linhas separadas por /, um espaço e r ou b para o lado que joga, como em “4/1RB1/1BR1/4 r”, mas esta é “{ $text }”
fission-unknown-fate = uma pedra vira “{ $name }”, então exatamente um tipo deve ter esse nome, mas há { $count }
fission-position-form = as linhas e um lado, como em "4/1RB1/1BR1/4 r"

### engine

purpose = { $deed ->
    [draws] termina a partida em empate
    [wins-game] vence a partida
    [crowns-to-win] faz dama e vence a partida
    [leaves-losing-moves] vence, jogue o adversário o que jogar
    [forces-win] leva à vitória certa em { $moves } { $moves ->
        [1] lance
       *[other] lances
    }
    [gives-all-away] entrega tudo, para vencer em { $moves } { $moves ->
        [1] lance
       *[other] lances
    }
    [holds-out] não salva a partida, mas resiste por mais tempo
    [wins] ganha { $won }
    [wins-for] ganha { $won } e perde só { $is_brief ->
        [true] { $few }
       *[false] { $lost }
    }
    [makes] faz { $won }
    [wins-over] faz { $won } mudar de lado
    [turns] transforma { $won } em { $lost }
    [trades] troca { $lost } por { $is_brief ->
        [true] { $few }
       *[false] { FORM($lost, "lone") ->
            [pedra] { FORM($won, "lone") ->
                [pedra] outra
               *[other] { $won }
            }
           *[other] { $won }
        }
    }
    [gives-up] perde { $lost }, mas ganha { $won }
    [takes] tem de capturar { $won }
    [gives] entrega { $lost }
    [gives-and-takes] entrega { $lost } e tem de capturar { $won }
    [meets-threat] salva { $lost } da captura
    [keeps-advantage] mantém a vantagem
    [limits-damage] é a defesa mais firme numa posição difícil
   *[keeps-level] mantém o equilíbrio
}
pieces = { $count ->
    [1] uma { $piece }
   *[other] { $number } { FORM($piece, "plural") }
}
    .lone = { $count ->
        [1] { $piece }
       *[other] { $count }
    }
number = { $count ->
    [1] uma
    [2] duas
    [3] três
    [4] quatro
    [5] cinco
    [6] seis
    [7] sete
    [8] oito
    [9] nove
   *[other] { $count }
}
fault-inaccuracy = imprecisão
fault-mistake = erro
fault-blunder = erro grave
score-wins = { $moves ->
    [0] vitória
   *[other] vitória em { $moves }
}
score-loses = { $moves ->
    [0] derrota
   *[other] derrota em { $moves }
}
level-unknown = “{ $value }” não é um nível: informe um número inteiro de 1 a 10

### api

api-not-found = essa solicitação não existe
api-too-large = isso é grande demais: o limite é de { $value } KiB
api-not-json = essa solicitação precisa de Content-Type: application/json
api-locked = esta página só abre pelo endereço completo que o programa mostrou, que contém a sua chave
api-no-key = este servidor é compartilhado e só abre por um link. Se você é o anfitrião, use o primeiro endereço que o programa mostrou. Se veio a convite, peça um link ao anfitrião
api-not-host = isso é só para o anfitrião, cujo link é o primeiro endereço que o programa mostrou
api-wrong-key = este link não leva a nenhuma partida. O anfitrião pode ter fechado a partida, ou pode faltar parte do link
api-withdrawn = o anfitrião cancelou este link. Peça um novo
api-taken = outro navegador ocupou este lugar. Se foi você, continue por lá ou peça um novo link ao anfitrião
api-too-slow = essa solicitação demorou demais para chegar
api-too-fast = foram solicitações demais de uma vez: espere um pouco
api-crowded = esta partida já tem o máximo de espectadores
api-busy = o servidor está ocupado demais com esta partida: tente de novo
api-failed = o servidor falhou
request-bad-query = na consulta, { $cause }
request-no-game = não há nenhuma partida aí
request-not-json = isso não é JSON: { $cause }
request-no-id = indique uma partida, como em {"?id=..."}
request-other-game = agora há outra partida no tabuleiro
request-late = a posição mudou antes de isso chegar, talvez em outra aba ou em outro programa
request-short-move = um lance tem pelo menos duas casas
request-no-such-engine = esse motor não existe: só {"--engine"} pode adicionar um, ao iniciar o programa
request-no-other-engine = nenhum outro motor joga nesta partida
request-bad-level = o nível vai de 1 a 10
request-bad-side = o lado é 0 ou 1
request-bad-action = isso não é uma ação, ou parte dela falta ou está errada
restore-set-aside = Não foi possível restaurar a última partida: { $cause }. O arquivo dela ficou guardado como { $file }.
restore-no-folder = não há pasta de dados, então a partida se perderia ao reiniciar
restore-failed = Não foi possível restaurar a última partida: { $cause }.
restore-going-on = Continuando a última partida. Para começar outra, use Nova partida, na página.
restore-keeps-tags = Ela mantém seus jogadores e tags. {"--name"} e {"--tag"} valem para a próxima partida.
restore-still-saved = Ela continua salva em { $path }.
restore-not-followed = { $path } fica com a partida para a qual foi indicado. As duas estão em Minhas partidas.
restore-not-saved = Não foi salva: { $news }
request-no-event = a solicitação não indica nenhum torneio
request-other-players = essa mesa já tem outros jogadores, então o resultado não foi lançado
room-too-many-moves = essa partida tem mais de { $most } lances
room-no-previous = não há partida anterior
room-not-training = você não está treinando
room-position-as = em { $game }, { $cause }
room-no-position = isso não é uma posição: { $causes }
room-board-too-large = um tabuleiro { $size } é grande demais para a tela: o navegador vai até { $most }, e o terminal aceita maiores
room-no-such-piece = o jogo não tem esse tipo de peça
room-no-such-square = o tabuleiro { $size } não tem a casa { $index }
room-too-many-games = esse arquivo tem mais de { $most } partidas
room-no-such-game = o arquivo não tem essa partida
room-numbered-game = Partida { $number }
copy-no-games = você ainda não tem partidas
copy-all-saved = todas as partidas estão salvas
copy-no-sound-game = nenhum arquivo aberto tem uma partida que possa ser reproduzida até o fim
puzzles-too-many = uma folha feita na página pode ter até { $most } desafios
copy-sheet-title = Problemas
explorer-list-changed = essas partidas mudaram depois de listadas
explorer-cannot-keep = só o programa guarda coleções: em vez disso, abra o arquivo
explorer-no-sound-game = esse arquivo não tem nenhuma partida válida de { $game }
explorer-late = a posição mudou antes de isso chegar
explorer-bad-source = a fonte é {"own"}, {"opened"} ou {"added:NAME"}
seated-picture-too-large = uma figura tem no máximo { $most } casas de lado
seated-picture-too-full = uma figura tem no máximo { $most } peças
state-must-capture = devem capturar

### arena

arena-level = Os dois jogadores avaliaram a posição como igual por { $moves } lances
arena-forfeit = Derrota por infração: { $fault }
arena-stopped = o match foi interrompido
sprt-under = H0 aceita: a vantagem é menor que { $high } Elo
sprt-over = H1 aceita: a vantagem é maior que { $low } Elo
sprt-undecided = sem conclusão
sprt-state = SPRT { $low };{ $high }: { $finding } (LLR { $ratio }, limites +/- { $bound })
sprt-form = informe duas vantagens em Elo, de -1000 a 1000, a menor primeiro, como em 0,10
odds-form = informe fatores de 0.001 a 1000, como 2 ou 1,4,16

### damson

program-purpose = Jogue { $game } contra um amigo ou contra o computador.
program-more =
    Regras:
    { $sets }

    Para começar uma partida: { $call }
option-detail = { $help }: { $detail }
option-usual-file = por padrão, { $file }
call-unknown-language = não há o idioma “{ $tag }”: escolha { $tags }
call-wrong =
    { $cause }
    Por exemplo: { $call }
    Veja mais em { $program } {"--help"}.
call-wrong-value = o valor '{ $value }' não serve para '{ $option }': { $cause }
call-choose = escolha { $values }
call-no-more = essa opção não aceita mais valores
call-whole-number = informe um número inteiro
call-too-large = esse número é grande demais
call-at-least = informe um número a partir de { $least }
call-range = informe um número de { $least } a { $most }
call-unknown-argument = argumento inesperado: '{ $option }'
call-unknown-command = não existe o comando '{ $name }'
call-missing = faltam argumentos obrigatórios: { $options }
call-no-value = '{ $option }' precisa de um valor, e nenhum foi informado
call-conflict = o argumento '{ $option }' não pode ser usado com { $others }
call-alone = o argumento '{ $option }' não pode ser usado com os outros
call-twice = o argumento '{ $option }' só pode ser usado uma vez
call-not-text = um argumento não é texto UTF-8
call-similar = { $fault }; você quis dizer { $similar }?
call-late-command = o comando { $name } deve vir primeiro
play-ballot = A abertura sorteada é { $ballot }.
manual-usage = Uso
manual-commands = Comandos
manual-arguments = Argumentos
manual-options = Opções
manual-default = [padrão: { $value }]
manual-values = [valores possíveis: { $values }]
games-none = Você ainda não tem partidas. Todas as que você jogar ficam guardadas.
games-no-match = { $count ->
    [1] Sua única partida não tem essas palavras.
   *[other] Nenhuma das suas { $count } partidas tem essas palavras.
}
lessons-stray-position = as lições têm suas próprias posições: tire {"--position"}
progress-ladder = Níveis vencidos: { $count ->
    [0] nenhum ainda
   *[other] { $levels }
}. Próximo adversário: nível { $next }.
progress-results = Contra o computador: { $wins } { $wins ->
    [1] vitória
   *[other] vitórias
}, { $draws } { $draws ->
    [1] empate
   *[other] empates
}, { $losses } { $losses ->
    [1] derrota
   *[other] derrotas
}.
progress-unrated = Rating nos desafios: ainda não há.
progress-rating = Rating nos desafios: { $rating } { $graph }
progress-daily = Desafio do dia: { $state }. Dias seguidos: { $days }.
progress-lessons = Lições feitas: { $done } de { $total }.
progress-lesson = { $number }. { $title }{ $is_done ->
    [true] {" "}(feita)
   *[false] {""}
}
train-stray-file = {"FILE"} não pode ser usado com {"--daily"}, {"--mine"}, {"--endings"}, {"--export"}, {"--sheet"} nem {"--repertoire"}
train-stray-position = {"--position"} é usado com {"--endings"}; ponha os outros problemas em um arquivo ({"FILE"})
train-stray-game = {"--game"} é usado com {"FILE"}, {"--mine"} ou {"--endings"}
train-stray-choice = {"--theme"}, {"--rating"} e {"--count"} escolhem desafios e não servem para outros tipos de treino
train-bad-side = { $name } não é um lado no jogo desse arquivo: escolha { $sides }
train-mining = Buscando desafios
problem-lax-rules =
    Sem {"--rules"}, esta posição é lida na regra { FORM($rules, "rule") }, em que capturar é opcional.
    Se a captura é obrigatória, indique a regra, como em {"--rules"} { $strict }.
analyze-over =
    A partida acabou. { $reason }.
    { $verdict }
analyze-start = Regra { FORM($rules, "rule") }, { $size }, jogam { FORM($side, "the") }. A avaliação é a { FORM($side, "of") }.
analyze-start-unit = Regra { FORM($rules, "rule") }, { $size }, jogam { FORM($side, "the") }. A avaliação é a { FORM($side, "of") }; uma { $piece } vale 1,00.
analyze-columns = prof.    avaliação          nós    tempo      nós/s  linha
analyze-two-sources = informe um arquivo ou então {"--position"}
analyze-last-game = { $file } tem { $games } partidas, e esta é a última; {"--game"} escolhe outra
analyze-move-form = informe o número de um lance, como 12, ou 12... para a resposta a ele
analyze-no-moves = essa partida não tem lances
analyze-no-such-move = essa partida não tem o lance { $wanted }; o último é { $last }
analyze-work = Nós examinados: { $nodes }, em { $seconds } s.
reviewing-files = Lendo
reviewing-own = Revisando { $path }
reviewing-game = Revisando a partida { $number }
reviewing-no-such-game = não há partida { $number }: a última é a { $games }
reviewing-nothing = não há partida para revisar
reviewing-games = partidas
reviewing-accuracy = precisão
reviewing-inaccuracies = imprecisões
reviewing-mistakes = erros
reviewing-blunders = graves
reviewing-player = jogador
perft-one-path = {"--count-paths"} é para Damas: em { $game }, cada lance tem um só caminho
perft-counting = Contando
perft-speed = { $seconds } s; milhões de folhas por segundo: { $millions }
threads-unstarted = não foi possível iniciar as threads: { $cause }
solve-too-large = esta posição não tem tabelas completas, ou elas não cabem em { $memory } MiB; tire {"--complete"} para fazer uma busca
solve-no-solver = { $game } não tem solucionador: tente {"analyze"}
solve-solving = Resolvendo
solve-unknown = Desconhecido
solve-tables = Tabelas: { $all } posições; quem tem a vez vence { $wins }, empata { $draws } e perde { $losses }.
solve-stopped-winless = A busca parou após { $nodes } posições. { CAPITAL(FORM($side, "the")) } não têm vitória forçada.
solve-stopped = A busca parou após { $nodes } posições. Um {"--time"} maior pode ajudar.
solve-over = A partida acabou.
solve-by-tables = Provado pelas tabelas.
solve-by-listing = Provado pela lista de todas as continuações.
solve-by-search = Provado por uma busca de { $nodes } { $nodes ->
    [1] posição
   *[other] posições
}.
solve-best-play = Melhor jogo: { $moves }
solve-winning-line = Uma linha vencedora, talvez não a mais curta: { $moves }
solve-ending = { $reason }.
solve-goes-on = O jogo continua, e nenhum lado consegue forçar a vitória.
solve-line-stops = A linha termina antes do fim da partida.
building-no-position = as tabelas têm todas as posições, então {"--position"} não se aplica; tente {"solve"}
building-no-folder = não há pasta de cache: defina {"HOME"}
building-done = As tabelas estão em { $folder }
building = Gerando
building-other-game = as tabelas de finais são para Damas; para { $game }, tente { $command }
building-made = { $percent }% tabela { $name } pronta
building-remade = { $percent }% a tabela { $name } estava danificada ou desatualizada e foi refeita
building-columns = Peças  Posições por lado  Máx. de meios-lances
files-none = faltam argumentos: indique um arquivo de partidas ({"FILE"}), como {"games.pdn"}
files-empty = aviso: { $file } está vazio
check-checking = Verificando
check-summary = { $games } { $games ->
    [1] partida
   *[other] partidas
}, { $rejected } com erros
convert-converting = Convertendo
find-searching = Buscando
find-summary = Partidas encontradas: { $found } de { $games }.
find-two-sources = informe {"FILE"}, {"--collection"} ou {"--mine"}, mas só um deles
replay-stray-option = {"replay"} tira a partida de {"FILE"}, então não aceita {"--position"}, {"--ballot"}, {"--resume"} nem {"--web"}
explore-indexing = Indexando
explore-two-sources = informe {"FILE"} ou {"--collection"}, não os dois
explore-nothing = não há partida para explorar
explore-no-such-side = {"--as"} aceita { $one } ou { $other }, não “{ $name }”
explore-no-such-kind = nenhuma partida tem essa regra e esse tabuleiro; há { $census }
explore-trouble = aviso: { $trouble }
explore-faults = { $file }: { $all } { $all ->
    [1] partida
   *[other] partidas
}, { $bad } com erros: cada uma conta até onde é válida; veja {"check"}
explore-left-out = Ficaram de fora: { $census }. {"--only"} "{ $first }" escolhe essas partidas.
explore-under = na regra { $rules }, { $cause }
explore-unplayable = não é possível jogar { $text }: { $cause }
collection-added = A coleção { $name } foi adicionada, com { $games } { $games ->
    [1] partida
   *[other] partidas
}.
collection-empty = não há nenhuma partida de { $game } aí
collection-none = Você não adicionou nenhuma coleção. { $program } {"collections --add NAME FILE"} adiciona uma.
diagram-two-sources = informe {"FILE"} ou {"--position"}, não os dois
diagram-stray-flip = numa folha, o lado que joga fica sempre embaixo, então {"--flip"} não se aplica
diagram-stray-title = {"--title"} é para uma folha, então indique um arquivo ({"FILE"})
diagram-drawing = Desenhando
diagram-no-problem = { $cause }; {"--position"} desenha qualquer posição
diagram-usual-title = Problemas
diagram-left-out = Partidas deixadas de fora por não terem posição inicial própria e válida: { $count }.
diagram-unsolved = Problemas sem solução no arquivo: { $count }. As respostas trazem as posições, para {"analyze --position"} ou {"solve --position"}.
tournament-none = Você ainda não tem torneios.
tournament-too-few = um torneio precisa de pelo menos dois jogadores: indique-os com {"--player"} ou passe uma lista com {"--players"}
tournament-unlisted = A página não vai listar este torneio: { $cause }.
tournament-bad-result = “{ $text }” não é um resultado: informe 1-0, 0-1 ou 1/2-1/2, ou então 2-0, 0-2 ou 1-1
tournament-bad-forfeit = um W.O. é 1-0 ou 0-1, ou 0-0 se nenhum dos dois compareceu
tournament-entered = Rodada { $round }, mesa { $board }: { $game }. { $open ->
    [0] A rodada está completa.
    [1] Falta { $open } resultado.
   *[other] Faltam { $open } resultados.
}
tournament-withdrawn = desistente

### diagram

diagram-to-move = Jogam { FORM($side, "the") }
sheet-no-problem = não há problema para imprimir: um problema é uma partida que começa em posição própria, dada por uma tag FEN
sheet-number = Nº { $number }:
sheet-no-solution = Não consta.
sheet-answers = Respostas
sheet-advice = Quando o arquivo não trouxer a solução, abra a posição no Damson para analisá-la.
sheet-to-draw = { CAPITAL(FORM($side, "the")) } jogam e empatam
sheet-to-win = { CAPITAL(FORM($side, "the")) } jogam e ganham
sheet-to-lose = { CAPITAL(FORM($side, "the")) } jogam; { FORM($winner, "the") } ganham
sheet-bad-move = (O registro tem um lance inválido aqui.)
sheet-theme = [{ $theme }]
handout-players = { $first } – { $second }
handout-round = Rodada { $round }
handout-after = Após { $name }
handout-analysis-after = Análise, após { $name }
handout-result = { $verdict }.
handout-result-and-reason = { CAPITAL($reason) }. { $verdict }.
event-stage-waiting = Não iniciado
event-stage-round = Rodada { $round }
event-stage-round-of = Rodada { $round } de { $last }
event-stage-over = Encerrado
event-details = { $system } · { $count } { $count ->
    [1] jogador
   *[other] jogadores
} · { $stage }
event-too-many-rounds = Com { $count } jogadores, só é possível emparceirar { $most } { $most ->
    [1] rodada
   *[other] rodadas
}.
event-standings-after = { $round ->
    [0] Classificação
   *[other] Classificação após a rodada { $round }
}
event-standings-during = Classificação durante a rodada { $round }
event-standings-final = Classificação final
event-cross-table = Tabela cruzada
event-legend = Cada rodada mostra o número do adversário, ○ para quem começou ou ● para quem respondeu, e os pontos. + e − são W.O., e · é folga.
event-column-board = Mesa
event-column-result = Placar
event-bye = Folga

### explorer

notice-guess = { $file }: { $guess }
notice-warning = aviso: { $file }{ $located }
notice-encoding = não está em UTF-8, então é lido como { $name } ({"--encoding"} muda isso)
notice-rules = a partida { $game } não indica a regra, então é lida na regra { FORM($rules, "rule") } ({"--rules"} muda isso)
notice-no-game = contém texto, mas nenhuma partida
notice-no-index = não é possível guardar o índice, então as partidas são lidas de novo a cada vez: { $cause }
variant-label = { $rules } { $size }
card-in-file = { $file }:{ $line }: partida { $game }: { $card }
card-moves = { $moves ->
    [0] sem lances
    [1] { $moves } lance
   *[other] { $moves } lances
}
card-errors = tem erros
place-start = no início
place-after = após { $number } { $text }
search-date-unreadable = “{ $text }” não é uma data: escreva como em 1995, 1995.03.28, 1990-1995 ou 1990-
search-date-backward = o período “{ $text }” termina antes de começar
search-date-ambiguous = a data “{ $text }” pode ser lida de mais de um jeito: escreva { $choices }
search-bad-result = um resultado é 1-0, 0-1, 1/2-1/2, o mesmo valendo dois pontos, {"*"} para nenhum, ou a cor de quem venceu, como { $one } ou { $other }, mas este é “{ $text }”
search-hopeless = Nenhuma destas partidas pode corresponder: na regra { $rules }, { $cause }.
search-other-rules = Nenhuma destas partidas tem essa regra e esse tabuleiro.
search-undated = { $games ->
    [1] Mais { $games } partida ficou de fora, porque sua data é vaga demais.
   *[other] Mais { $games } partidas ficaram de fora, porque suas datas são vagas demais.
}
pattern-bare = um padrão precisa de pelo menos uma casa, como em { $example }
pattern-letter = cada lista de um padrão começa com { $letters }, como em { $example }, mas uma começa com “{ $letter }”
pattern-no-square = “{ $name }” não é uma casa: um padrão se escreve como em { $example }
pattern-light = { $name } é uma casa clara, que está sempre vazia
pattern-twice = a casa { $name } aparece duas vezes no padrão
pattern-range = o intervalo { $entry } deve ir do número menor para o maior

### lessons

lesson-task = { FORM($topic, "task") }
lesson-moral = { FORM($topic, "moral") }
topic-moving = Como andar
    .task = Leve sua peça uma casa para a frente, até a estrela.
    .moral = Esta peça se chama pedra. Ela anda para a frente, na diagonal.
topic-marching = Como andar
    .task = Leve sua peça uma casa para a frente, até a estrela.
    .moral = Esta peça se chama pedra. Ela anda para a frente ou para o lado, nunca para trás.
topic-capturing = Como capturar
    .task = Salte a peça vizinha da sua e pare na estrela.
    .moral = A peça que você salta é capturada, ou “comida”, e sai do tabuleiro.
topic-duty = Tem que capturar
    .task = Capturar é obrigatório: ache a pedra que pode capturar.
    .moral = Quando dá para capturar, nenhum outro lance vale.
topic-choice = Você escolhe
    .task = Neste jogo você não precisa saltar, então ande até a estrela.
    .moral = Você pode saltar ou não, e pode parar depois de qualquer salto.
topic-chain = Salto duplo
    .task = Salte de estrela em estrela e capture duas peças de uma vez.
    .moral = Depois de um salto, a mesma peça pode saltar de novo.
topic-backward = Salto para trás
    .task = Salte para trás, por cima da outra peça, até a estrela.
    .moral = A pedra não anda para trás, mas pode capturar para trás.
topic-straight = Salto reto
    .task = Salte reto para a frente, por cima da outra peça, até a estrela.
    .moral = Neste jogo você também salta por linhas e colunas, nas casas escuras.
topic-sideways = Salto de lado
    .task = Salte de lado, por cima da outra peça, até a estrela.
    .moral = A pedra salta para a frente ou para o lado, mas nunca para trás.
topic-longest = Lei da maioria
    .task = Duas pedras suas podem saltar: escolha a que captura mais.
    .moral = Se dá para capturar uma pedra ou duas, você tem que capturar duas.
topic-crowning = Fazer dama
    .task = Leve uma pedra até a última linha, e ela vira dama.
    .moral = A pedra que termina o lance na última linha vira dama.
topic-king = A dama
    .task = A dama também anda para trás: volte até a estrela.
    .moral = A dama anda uma casa, para a frente ou para trás.
topic-flying-king = A dama voadora
    .task = A dama vai longe, até para trás: voe até a estrela.
    .moral = A dama anda quantas casas vazias quiser, sem fazer curva.
topic-king-capture = A dama captura
    .task = Salte com a dama por cima da peça que está atrás dela.
    .moral = A dama salta para a frente e para trás.
topic-flying-capture = Captura de longe
    .task = Voe com a dama por cima da peça distante e pare depois dela.
    .moral = A dama captura de longe e não precisa parar logo depois da peça.
topic-crowned-on-the-way = Coroar e saltar
    .task = Salte até a última linha e salte de novo, já como dama.
    .moral = A pedra vira dama assim que chega lá, e continua saltando como dama.
topic-safe-king = Dama protegida
    .task = A pedra não pode saltar a dama, então capture a outra peça.
    .moral = Só uma dama captura outra dama.
topic-king-first = A dama primeiro
    .task = A dama e a pedra podem capturar uma peça, então use a dama.
    .moral = Quando as duas capturam o mesmo, a dama captura e a pedra espera.
topic-tired-king = A dama cansada
    .task = Sua dama andou três vezes seguidas e cansou: jogue a pedra.
    .moral = Enquanto você tiver pedra, a mesma dama só anda três vezes seguidas.
topic-breakthrough = Abrir passagem
    .task = Leve uma pedra até a última linha, e você vence.
    .moral = Neste jogo, vence quem chegar primeiro à última linha.
topic-winning = Como vencer
    .task = Capture as duas últimas peças para vencer a partida.
    .moral = Você vence quando o adversário fica sem peças ou não pode jogar.
topic-giving = Como vencer
    .task = Aqui vence quem perde as peças: vá para onde podem capturar você.
    .moral = Você vence quando fica sem peças ou não pode jogar.
topic-giving-two = Entregue duas
    .task = Faça o adversário saltar suas duas pedras de uma vez.
    .moral = O adversário tem que continuar saltando, então um lance pode entregar muitas pedras.
topic-safety = Em segurança
    .task = Vá para uma casa onde sua pedra não possa ser capturada.
    .moral = Antes de cada lance, veja se o adversário pode capturar você ali.
topic-two-for-one = Duas por uma
    .task = Entregue uma pedra para poder capturar duas.
    .moral = O adversário tem que capturar, então você pode atraí-lo para uma armadilha.
topic-fork = Ataque duplo
    .task = Ponha sua dama entre as duas peças e depois capture uma.
    .moral = Ataque duas peças ao mesmo tempo, e só uma consegue fugir.
topic-sliding = Deslizar
    .task = Deslize sua pedra até chegar à estrela.
    .moral = A pedra desliza reto, para onde você quiser, até algo fazê-la parar.
topic-blast = Explosão
    .task = Deslize até a estrela, para sua pedra bater na azul.
    .moral = A pedra que bate numa pedra grande explode, com todas as vizinhas.
topic-big-blast = Grande explosão
    .task = Faça três pedras azuis explodirem com um só lance.
    .moral = A explosão limpa as oito casas em volta de onde sua pedra parou.
topic-care = Cuidado
    .task = Faça uma pedra azul explodir e perca só a pedra que deslizar.
    .moral = A explosão leva as suas pedras também, então olhe antes de deslizar.
topic-light-stone = Pedras leves
    .task = Deslize até a estrela, para bater na pedra pequena e leve.
    .moral = Bater numa pedra leve não causa explosão: só saem essas duas pedras.
topic-last-stones = Como vencer
    .task = Faça as últimas pedras azuis explodirem para vencer.
    .moral = Você vence quando o adversário fica sem pedras e você ainda tem alguma.
topic-drawing = Empate
    .task = Deixe cada lado com uma pedra só, e ninguém vence.
    .moral = Uma pedra de cada lado é empate, e tabuleiro vazio também.
topic-block-wins = Sem saída
    .task = Prenda a pedra azul, para ela não poder deslizar.
    .moral = Quem não pode jogar perde.
topic-block-draws = Sem saída
    .task = Prenda a pedra azul, para ela não poder deslizar.
    .moral = Quando um jogador não pode jogar, a partida empata.
lesson-right = Muito bem
lesson-wrong = Ainda não
miss-star = Esse lance vale, mas não termina numa estrela.
miss-no-capture = Esse lance vale, mas não captura nada.
miss-stopped = Você parou cedo demais: essa peça pode saltar de novo.
miss-far-row = Esse lance vale, mas não chega à última linha.
miss-unsafe = Ali o adversário pode capturar sua pedra.
miss-no-gain = Depois desse lance, o adversário não precisa perder mais do que você.
miss-kept = Depois desse lance, o adversário não consegue capturar todas as suas pedras.
miss-goes-on = Esse lance vale, mas o adversário ainda pode continuar jogando.
miss-lost = Assim você perde a partida, pois fica sem nada.
miss-no-blast = Esse lance vale, mas nenhuma pedra azul explode.
miss-small-blast = Essa explosão é pequena: procure uma casa com mais pedras azuis em volta.
miss-own-stone = Essa explosão leva também outra pedra sua.

### native

input-no-files = não há nela nenhum arquivo terminado em { $endings }
picture-unreadable = não é possível lê-lo
picture-over-record = ele contém o registro de uma partida
picture-over-other = ele contém outra coisa, e seu nome não termina em .html
picture-unread-pipe = é um pipe ou dispositivo que ninguém está lendo ({ $error })
picture-is-record = { $path } não pode guardar o registro e a imagem HTML ao mesmo tempo
picture-refused = não foi possível desenhar em { $path }: { $cause }
index-no-home = não há pasta pessoal
progress-share = { $percent }%, tempo restante: { $time }
progress-bytes = { $bytes } até agora
seconds-not-positive = informe um número de segundos maior que 0, como 2.5
seconds-not-a-number = informe um número de segundos, como 2.5
input-standard = entrada padrão

### play

refusal-game-over = a partida acabou
refusal-game-not-over = a partida não acabou
refusal-computers-move = é a vez do computador
refusal-computers-side = o computador joga com esse lado
refusal-engine-failed = a partida está parada, pois { $value }
refusal-no-levels = outro motor não tem níveis
refusal-no-person = o computador joga pelos dois lados
refusal-no-computer = o computador não está jogando
refusal-opponents-move = é a vez do seu adversário
refusal-not-your-seat = só quem joga desse lado pode fazer isso
refusal-empty-seat = a partida começa quando os dois lugares estiverem ocupados
refusal-no-analysis-yet = não há dicas nem análise antes do fim da partida
refusal-not-when-shared = não é possível fazer isso numa partida compartilhada
refusal-unanswered = a última proposta ainda não foi respondida
refusal-no-proposal = não há proposta para você responder
refusal-overtaken = a posição mudou, pois outro programa continuou esta partida
refusal-no-coach = o treinador só ajuda quem joga contra o computador nos níveis 1, 2 ou 3
refusal-no-doubt = o treinador não está perguntando sobre nenhum lance
refusal-no-clock = esta partida não tem relógio
refusal-suspended = a organização pausou a partida
refusal-paused = o relógio está pausado: retome a partida primeiro
refusal-last-level = não há nível além do { $value }
refusal-earlier-position = esta é uma posição anterior: volte à partida ou teste lances em Análise
refusal-nothing-to-undo = não há lance para voltar, nem outra coisa para desfazer
refusal-nothing-to-redo = não há lance para refazer
refusal-nothing-to-revert = não há alteração para desfazer
refusal-no-offer = não há proposta de empate para responder
refusal-no-such-move = esse lance não está mais na partida
refusal-no-such-variation = este lance não tem a variante { $value }
refusal-not-in-variation = este lance faz parte da partida, não de uma variante
refusal-no-move-to-mark = um sinal se põe num lance, e este é o início da partida
refusal-long-detail = um nome ou outro dado da partida tem no máximo { $value } caracteres
refusal-no-date = “{ $value }” não é uma data: comece pelo ano, como em 2026-03-01, 2026-03 ou 2026
refusal-nothing-to-review = não há lances para revisar
refusal-not-in-training = isso não é possível num exercício
refusal-wrong-move-stands = o último lance estava errado: tente de novo ou veja a solução
refusal-exercise-over = este exercício acabou: passe ao próximo ou analise este
refusal-nothing-to-retry = não há lance errado para voltar
refusal-nothing-to-reveal = não há solução para mostrar agora
analysis-bad-time = o tempo vai de 1 a { $most } segundos, ou não tem limite
analysis-bad-lines = o número de linhas vai de 1 a { $most }
analysis-bad-threads = { $most ->
    [1] aqui só há uma thread
   *[other] aqui o número de threads vai de 1 a { $most }
}
analysis-bad-memory = a memória vai de 1 a { $most } MiB
time-control-unreadable = “{ $value }” não é um ritmo de jogo: informe os minutos de cada jogador e os segundos de acréscimo por lance, como em 5+3, ou 30s+0 para meio minuto, ou {"30/move"} para 30 segundos por lance
time-control-per-move = { $seconds } s por lance
time-control-empty = o relógio precisa começar com algum tempo
time-control-too-long = o relógio começa com no máximo 24 horas, e o acréscimo por lance é de no máximo 1 hora
advice-hint = { $turn } { $purpose }
advice-no-move = Não há lance para sugerir
advice-declined = { CAPITAL(FORM($side, "the")) } recusam o empate
advice-no-mistake = A revisão não encontrou erros nesta partida
advice-stuck = O computador não pode jogar, pois não conhece este jogo
ballot-unfit = o sorteio de aberturas é para a regra inglesa (english), na posição inicial de 8x8
doubt-ends-game = Esse lance perde a partida.
doubt-defeat = Aí { FORM($side, "the") } podem vencer a partida com { $reply }.
doubt-capture = Aí { FORM($side, "the") } podem capturar { $count ->
    [1] sua { $piece }
   *[other] suas { FORM($piece, "plural") }
} em { $squares }.
doubt-own-move = Com esse lance, { $cost }.
doubt-exchange = Aí { FORM($side, "the") } podem jogar { $reply }. No fim, { $cost }.
doubt-cost = você perde { $own }, e { FORM($side, "the") } { $count ->
    [0] não perdem nada
   *[other] perdem só { $other }
}
doubt-cost-give-away = você captura { $other } e { $count ->
    [0] não perde nada
   *[other] perde só { $own }
}, mas neste jogo o objetivo é perder as peças
exercise-puzzle = Desafio, rating estimado em { $rating }
exercise-lesson = Final { $number } de { $total }: { $aim }
exercise-ending = Final
exercise-mistake = Lance { $number } da partida
exercise-dated-mistake = Lance { $number } da partida de { $date }
drill-finding = Buscando um desafio
drill-preparing = Preparando
drill-right = Certo
drill-defence-first = A defesa joga primeiro
drill-your-move = Sua vez
drill-checking = Conferindo
drill-wrong = Errado
drill-solution = A solução
drill-solved = Resolvido
drill-void = Nada para resolver
drill-no-tables = Faltam tabelas maiores
task-mistake = Aqui { FORM($side, "the") } jogaram { $turn }. Ache um lance melhor.
task-win = Vença com { FORM($side, "the") }.
task-draw = Consiga o empate com { FORM($side, "the") }.
task-hold = Consiga o empate com { FORM($side, "the") }: resista por { $moves } { $moves ->
    [1] lance
   *[other] lances
}.
task-best = Ache o melhor lance { FORM($side, "of") }.
task-give-away = { CAPITAL(FORM($side, "the")) } jogam e ganham, ficando sem lance.
task-get-ahead = { CAPITAL(FORM($side, "the")) } jogam e ganham, ficando com uma pedra a mais.
task-win-in = { CAPITAL(FORM($side, "the")) } jogam e ganham { $moves ->
    [1] em um lance
   *[other] em { $moves } lances
}.
task-material = { CAPITAL(FORM($side, "the")) } jogam e ganham material ou a partida.
drill-go-on = Passe para outro.
drill-hint-piece = Jogue a peça que está em { $square }.
drill-hint-move = Jogue { $turn }.
drill-no-win-seen = O computador ainda não vê a vitória, então só pode dizer se um lance é pior que o dele.
drill-keep-going = Continue.
blame-repeat = { $turn } é o lance que foi jogado na partida.
blame-slower = { $turn } também vence, mas demora mais.
blame-draws = { $turn } deixa a vitória escapar: dá empate.
blame-draw-lost = { $turn } deixa o empate escapar: perde.
blame-loses = { $turn } perde.
blame-no-win = { $turn } não vence ({ $score }).
blame-not-best = { $turn } não é o melhor ({ $score }).
drill-reply = A resposta é { $line }.
drill-theme = Tema: { $theme }.{ $moves ->
    [0] {""}
    [1] {" "}A vitória está provada e leva mais um lance.
   *[other] {" "}A vitória está provada e leva no máximo mais { $moves } lances.
}
drill-as-good = Esse lance é praticamente tão bom quanto o do computador, { $name }.
drill-needs-tables = Este final precisa das tabelas de { $pieces } peças, { $can_make ->
    [true] que o programa gera uma única vez: { $call }
   *[false] que só o programa pode gerar, e não em qualquer tabuleiro
}. Seu progresso fica guardado. Continue para praticar desde o final 1.
flaw-over = Isto não tem solução nesta regra ({ $rules }), pois a partida acabou.
flaw-lost = Isto não tem solução nesta regra ({ $rules }), pois { FORM($side, "the") } perdem contra o melhor jogo.
flaw-drawn = Isto não tem solução nesta regra ({ $rules }), pois com o melhor jogo dá empate.
flaw-too-many = As tabelas não têm essas peças: monte a posição com menos.
flaw-none-found = Nenhum desafio apareceu aqui: tente a regra e o tabuleiro de sempre, com qualquer tema e rating.
exercise-repertoire = Seu repertório
task-repertoire = Jogue os lances que você preparou para { FORM($side, "the") }.
drill-strayed = Fora do seu repertório
drill-line-done = Certo, e esta linha acabou
drill-prepared = O arquivo traz { $moves }.
drill-comment = { $count ->
    [1] { $comment }
   *[other] { $turn }: { $comment }
}
departure-own = Você saiu do repertório com { $turn }. O arquivo traz { $moves }.
departure-other = Seu adversário saiu do repertório com { $turn }. O arquivo traz { $moves }.
departure-end = A partida seguiu o repertório até o fim da linha e continuou com { $turn }.
departure-none = A partida não saiu do repertório.
departure-never = A partida não tem nenhuma posição do repertório.
ink-green = verde
ink-red = vermelho
ink-blue = azul
ink-yellow = amarelo
drawn-unknown-ink = “{ $typed }” não é uma das cores, que são { $inks }
drawn-arrows = Setas: { $arrows }.
drawn-arrow = de { $from } a { $to } em { $ink }
drawn-rings = Círculos: { $rings }.
drawn-ring = { $square } em { $ink }
review-verdict = { CAPITAL($fault) }: a avaliação passa de { $before } para { $after }.
review-win = { $moves ->
    [0] vitória
   *[other] vitória em { $moves }
}
review-loss = { $moves ->
    [0] derrota
   *[other] derrota em { $moves }
}
review-punishment = Agora { $reply } { $purpose }.
review-better = O lance certo { $purpose }.
review-better-is = Era melhor { $name }, que { $purpose }.
review-stopped = A revisão desta partida foi interrompida antes de { $next }.
review-unreached = A revisão desta partida foi interrompida e não inclui os lances até { $last }.
review-turned = O lance decisivo foi { $name }.
review-grades = Revisão { FORM($side, "of") }: { $moves } { $moves ->
    [1] lance
   *[other] lances
}, sendo { $best } { $best ->
    [1] ótimo
   *[other] ótimos
}, { $fair } { $fair ->
    [1] razoável
   *[other] razoáveis
}, { $inaccuracies } { $inaccuracies ->
    [1] imprecisão
   *[other] imprecisões
}, { $mistakes } { $mistakes ->
    [1] erro
   *[other] erros
} e { $blunders } { $blunders ->
    [1] erro grave
   *[other] erros graves
}.
review-accuracy = { $grades } A precisão foi de { $accuracy }%.
review-costliest = { $grades } O que custou mais caro foi { $name }.
seat-level = Damson (nível { $level })
game-title = { $game } { $size }, regra { FORM($rules, "rule") }{ $is_plain ->
    [true] {""}
   *[false] {" "}com regras caseiras
}
rules-title = { $is_plain ->
    [true] { CAPITAL($rules) }
   *[false] { CAPITAL($rules) }, com regras caseiras
}
exercise-placeholder = Desafio
standing-even = Igual
standing-lead = { $side } { $score }
exercise-named-problem = Problema { $number }: { $event }
exercise-problem = Problema { $number }
ruling-reason = Decisão da organização

### protocols

hub-unknown = “{ $command }” não é um comando Hub; tente {"hub"} ou {"quit"}
dxp-address-form = informe uma porta, um host ou ambos, como em {"127.0.0.1:27531"}
dxp-wrong-game = o DXP é só para damas em tabuleiro de 50 casas escuras, não para este jogo ({ $title })
dxp-no-position = tire {"--position"}, pois no DXP é o outro programa que dá a posição
dxp-unbound = não foi possível escutar em { $address }: { $cause }
dxp-unreachable = não foi possível conectar a { $address }: { $cause }
dxp-listening = Escutando em { $address }
dxp-open = Qualquer pessoa que alcance esse endereço pode jogar contra o motor ou pará-lo.
dxp-connected = Conectado a { $address }
dxp-lost = a conexão com { $address } terminou: { $fault }
dxp-name = O motor em { $address } é { $name }
dxp-chat = Mensagem: { $text }
dxp-chat-from = Mensagem de { $address }: { $text }
dxp-refused-game = Uma partida foi recusada: { $cause }
dxp-no-result = Sem resultado
dxp-all-moves = { $moves ->
    [1] O único lance combinado foi jogado
   *[other] Os { $moves } lances combinados foram jogados
}
dxp-broken-off = A conexão terminou
dxp-replaced = O outro programa pediu uma nova partida
dxp-called-off = O outro programa encerrou a partida
dxp-called-draw = O outro programa declarou empate
dxp-called-win = O outro programa declarou vitória
dxp-fault = A falha é do outro programa: { $fault }
dxp-closed = ele fechou a conexão
dxp-overlong = ele enviou uma mensagem longa demais para o DXP
dxp-unreadable = ele enviou “{ $text }”, que não é uma mensagem DXP
dxp-out-of-turn = ele jogou fora da vez
dxp-no-move = ele enviou “{ $text }” no lugar de um lance
dxp-declined = ele recusou a partida, com o código { $code }
forfeit-false-draw = ele declarou um empate que a regra não dá
forfeit-false-win = ele declarou uma vitória que a regra não dá
forfeit-ended = ele encerrou a partida antes do fim
forfeit-illegal = { $text } não é um lance válido
forfeit-silent = ele não disse “{ $command }” em { $seconds } s
forfeit-late = ele perdeu por tempo, sem jogar após { $seconds } s
forfeit-unstarted = não foi possível iniciar { $program }: { $cause }
forfeit-crashed = ele falhou ou foi encerrado ({ $status })
forfeit-closed = ele fechou sua saída
forfeit-after-complaint = { $fault }, após a mensagem “{ $complaint }”
forfeit-position = ele recusou a posição: { $cause }
engine-form = informe a linha de comando de um motor Hub, com todas as aspas fechadas
engine-not-dxp = um motor DXP só joga partidas inteiras, em {"match"}; informe a linha de comando de um motor Hub
engine-only-one = use {"--engine"} uma vez só, pois apenas {"--web"} permite escolher entre motores
engine-no-rules = ele não conhece este jogo ({ $title })
engine-no-score = ele não avaliou esta posição
match-no-variant = Aviso: { $name } não oferece a modalidade “{ $variant }”
match-refused-setting = Aviso: { $name } recusou uma configuração: { $cause }
match-undeclared = Aviso: { $name } não declarou o parâmetro “{ $parameter }” e pode ignorá-lo
match-dxp-limit = Aviso: o DXP não transmite este limite, então { $name } tem { $minutes } min para { $moves } lances, para usar como quiser. Para igualar as condições, use {"--clock"} com minutos inteiros e sem acréscimo
match-two-players = use {"--player"} duas ou mais vezes, como em {"--player 3 --player 4"}
match-most-players = um todos contra todos aceita no máximo { $most } jogadores
match-dxp-twice = o motor DXP em { $address } só pode ser um dos jogadores
match-param-no-player = {"--param"} é para o jogador { $number }, mas não há tantos
match-param-for-level = {"--param"} é para motores Hub, não para { $level }
match-sprt-for-two = {"--sprt"} testa um jogador contra outro, então use {"--player"} só duas vezes
match-odds-for-two = {"--odds"} é para um jogador contra outro, então use {"--player"} só duas vezes
match-odds-of-depth = {"--odds"} multiplica um tempo ou um número de nós, não uma profundidade
match-odds-with-sprt = {"--sprt"} testa um único aproveitamento, então dê a {"--odds"} só um fator
match-namesake = { $name } ({ $number })
match-player-form = informe um nível, ou uma linha de comando com todas as aspas fechadas
match-level = Nível { $level }
match-param-form = informe o número do jogador, a partir de 1, e depois um nome e um valor, como em {"2:threads=4"}
match-clock-per-move = o match tem sua própria opção para o tempo por lance: use {"--time"} { $seconds }
match-two-increments = {"--clock"} já dá o acréscimo, então tire {"--increment"}
match-limit-depth = profundidade { $depth }
match-limit-nodes = { $nodes } { $nodes ->
    [1] nó
   *[other] nós
} por lance
match-limit-clock = { $clock } s por partida e { $increment } s por lance
match-limit-time = { $time } s por lance
openings-over = a partida acabou: { $reason }
openings-not-for-hub = o Hub não transmite a contagem de lances da dama em { $position }; tire-a
openings-not-for-dxp = o DXP não transmite a contagem de lances da dama em { $position }; tire-a
openings-random = { $plies } { $plies ->
    [1] meio-lance aleatório
   *[other] meios-lances aleatórios
}
openings-uneven = { $random }, com vantagem de cerca de { $lead } em pedras
openings-lead-form = informe uma vantagem em pedras de 0.1 a 5, como 0.6
openings-file = { $count } de { $name }
openings-ballot = sorteio de três lances
openings-in-game = { $file }:{ $line }: partida { $number }: { $cause }
openings-mixed = esta é { $own }, mas a primeira abertura é { $first }; um match tem uma só regra
openings-too-many = um match aceita no máximo { $most } aberturas
openings-finished = Aberturas deixadas de fora por já terem acabado: { $count }
openings-repeated = Aberturas deixadas de fora por repetirem uma posição: { $count }
openings-none = não é possível tirar aberturas de { $path }: não há ali posição nem partida inacabada
match-no-draws = {"--draw-from"} será ignorado: nesta regra, posição igual não é empate.
match-dxp-alone = {"--concurrency"} será ignorado: um motor DXP joga uma partida de cada vez.
match-most-games = no máximo { $games }
match-terms = Regra: { $rules } { $size }. Partidas: { $games }. Aberturas: { $openings }. Limite: { $pace }. Semente: { $seed }
match-pairing = { $first } ({ FORM($one, "bare") }) contra { $second } ({ FORM($other, "bare") })
match-game = Partida { $round }, { $pairing }: { $verdict }. { $reason }
forfeit-no-move = ele não achou nenhum lance
match-forfeit = { $name } perde por infração: { $fault }
match-unsaved = não foi possível salvar as partidas em { $path }: { $cause }
match-saved = As partidas estão em { $path }
match-file-taken = ele não está vazio; indique um arquivo novo
match-file-busy = outro match está gravando nele
match-playing = Jogando
robin-resumed = { $games ->
    [1] Continuando a partir da única partida de { $path }
   *[other] Continuando a partir das { $games } partidas de { $path }
}
robin-other = não é possível continuar a partir de { $path }, por causa da partida { $game }: { $cause }. Use as mesmas opções de antes ou indique um arquivo novo
robin-stray = ela não é uma partida terminada de um todos contra todos
robin-twice = uma partida anterior também é da rodada { $round }
robin-other-terms = a tag { $tag } dela é “{ $its }”, e a deste match é “{ $ours }”
robin-other-player = ela tem “{ $its }” no lugar de “{ $ours }”
robin-unfinished = Incompleto, após { $games } de { $all } partidas. Repita o comando para continuar
robin-repeats = Aviso: partidas que repetiram uma anterior e não contam para o rating: { $repeats } de { $games }. Use mais aberturas
robin-forfeits = Infrações
robin-elo = Elo
match-conduct = { $name }: { $mean } s por lance, { $most } s no máximo; infrações: { $forfeits }
match-no-games = Nenhuma partida foi concluída
match-result = { $first } contra { $second }: { $tally }, aproveitamento de { $score }%, Elo { $elo }
match-evidence = Pares com 0; 0,5; 1; 1,5 e 2 pontos: { $counts }; intervalo de 95%: de { $low }% a { $high }%
match-repeats = Aviso: pares que repetiram uma partida anterior e não contam como evidência: { $repeats } de { $all }. Use mais aberturas
match-elo-least = no mínimo { $low } (limite de 95%: só vitórias)
match-elo-most = no máximo { $high } (limite de 95%: só derrotas)
match-elo-unknown = desconhecido (nenhum par foi concluído)
match-at-odds = Contra { $name } com o limite multiplicado por { $odds }: pares { $pairs }, aproveitamento de { $score }%, Elo { $elo }
match-parity = { $name } joga de igual para igual com o limite multiplicado por { $odds } (intervalo de 95%: de { $low } a { $high })
match-parity-least = Para jogar de igual para igual, { $name } precisa do limite multiplicado no mínimo por { $low } (95% de confiança)
match-parity-most = Para jogar de igual para igual, { $name } precisa do limite multiplicado no máximo por { $high } (95% de confiança)
match-parity-unknown = Estas partidas não mostram do que { $name } precisa para jogar de igual para igual

### puzzles

theme-sacrifice = sacrifício
theme-long-shot = golpe longo
theme-king-shot = golpe de dama
theme-fork = ataque duplo
theme-quiet-move = lance calmo
theme-squeeze = bloqueio
theme-exchange = troca
theme-hunt = caçada
theme-blast = explosão
theme-run-up = impulso
theme-breakthrough = rompimento
theme-give-away = entrega
basic-ending-win = vencer com { $own } contra { $enemy }
basic-ending-draw = empatar com { $own } contra { $enemy }
basic-ending-kings = { $count ->
    [1] uma dama
    [2] duas damas
   *[3] três damas
}
basic-ending-men = { $count ->
    [1] uma pedra
    [2] duas pedras
   *[3] três pedras
}
puzzle-estimate = O rating é uma estimativa, baseada nos níveis do computador que o resolvem.
puzzle-proved = A vitória está provada: { $moves }.
pack-missing = os desafios incluídos não foram baixados
criteria-bad-theme = esta regra não tem desafios com o tema { $name }: escolha { $themes }
criteria-bad-ratings = { $text } não é uma faixa de rating: comece pelo menor, como em {"800-1200"}
gathering-too-few = { $found ->
    [0] não apareceu nenhum desafio assim
    [1] só apareceu { $found } dos { $count } desafios
   *[other] só apareceram { $found } dos { $count } desafios
}: tente outro tema ou uma faixa de rating mais ampla
gathering-title = Desafios
gathering-themed-title = Desafios: { $theme }
gathering-rating = Rating aproximado: { $rating }

### record

record-fault-at-move = partida { $game }, lance { $written }: { $cause }
record-fault-in-game = partida { $game }: { $cause }
record-fault-on-line = linha { $line }, { $detail }
record-bad-setup = a posição que começa aqui não tem a forma /FEN "..."/
record-maybe-split = isto não tem nenhuma das tags da partida anterior e pode ser o resto dela
record-too-ambiguous = há lances ambíguos demais; escreva os caminhos completos
record-ambiguous = isso é ambíguo: a partida continua válida após { $one } ou { $other }
record-not-text = não é um arquivo de texto (se estiver compactado, extraia-o primeiro)
record-open-comment = o comentário que começa aqui nunca é fechado com {"}"}
record-greedy-comment = o comentário que começa aqui parece conter tags ou lances
record-tag-in-tag = a tag { $name } parece conter outra tag
record-tag-name = o nome de uma tag deve ser uma só palavra, então “{ $written }” é lido como { $name }
record-tag-after-text = uma tag se repete aqui, depois de texto sem lances, então começa uma nova partida
record-second-tag = há uma segunda tag { $name }, então duas partidas podem ter se juntado
record-open-tag = a tag { $name } não é fechada com "] na mesma linha
record-too-large = o registro passa do limite de { $most } MiB
record-too-long = o registro passa do limite de { $most } lances, números e notas
record-stray-word = o texto solto entre as tags, como “{ $word }”, é ignorado
record-stray-text = o texto solto entre as tags é ignorado
record-stray-brace = este {"}"} não fecha nenhum comentário
record-open-variation = a variante que começa aqui nunca é fechada com )
record-too-many-setups = o registro passa do limite de { $most } comandos de posição
record-setup-in-variation = os lances após este comando de posição ficam só como comentário
record-early-variation = uma variante deve vir depois do lance que ela substitui
record-numbers-go-back = a numeração volta para { $number } aqui, mas tudo é lido como uma só linha
record-not-a-move = “{ $word }” não é um lance
record-move-or-word = “{ $word }” pode ser um lance ou o início de um comentário: ponha o número da linha no lance, ou o comentário entre chaves
record-word-or-move = “{ $word }” é lido como parte do comentário anterior, mas pode ser um lance: se for, ponha o comentário entre chaves
record-out-of-step = pelo número, este lance é do outro lado, então falta ou sobra um lance antes dele
record-either-side = o FEN não diz de quem é a vez, e qualquer lado poderia fazer o primeiro lance
record-list = estas linhas não são válidas como uma só partida, então cada uma é lida como uma partida
record-maybe-list = estas linhas são lidas como uma só partida, mas cada uma pode ser uma partida: se for assim, termine cada uma com *
record-too-deep = as variantes passam do limite de { $most } níveis
record-stray-bracket = este ) não fecha nenhuma variante
record-two-rules = as tags indicam a regra { FORM($one, "rule") } e também a { FORM($other, "rule") }, e a partida é lida na regra { FORM($rules, "rule") }
record-outlier = lida na regra { FORM($other, "rule") }, ao contrário da maior parte do arquivo, porque na { FORM($usual, "rule") } { $cause }
record-no-setup = não é possível montar a posição: { $error }
record-starts-again = a partida recomeça neste comando de posição, e os lances anteriores viram comentário
record-read-as = { $cause } (partida lida na regra { FORM($rules, "rule") })
record-two-results = o resultado aparece como { $given } e como { $other }; vale o primeiro
record-wrong-result = o resultado { $result } ({ $verdict }) contradiz o tabuleiro ({ $truth }: { $reason })
record-moved-variation = a variante que começa assim estava depois do lance errado e foi movida
record-white-first-size = o pool em que as brancas começam se joga em 8x8, não em { $size }
record-other-game = esta é uma partida de { $named }, não de { $game }
record-newer = o registro está na versão { $version } do formato do Damson, e este programa lê a versão { $known }; um Damson mais novo talvez o leia
record-tag-twice = a tag { $name } aparece duas vezes, como “{ $one }” e como “{ $other }”
record-variant-clash = a modalidade { $variant } não combina com { $other }
record-variant-ignored = a modalidade { $variant } é desconhecida e foi ignorada
record-variant = a modalidade { $variant }
record-jamaican = damas jamaicanas, a forma espelhada do pool
record-no-size = “{ $text }” não dá a largura e a altura de um tabuleiro
record-unplayed = esta partida usa uma regra que o Damson não joga: { $rules }
record-game-type = { $number ->
    [0] xadrez (GameType 0)
    [1] xadrez chinês (GameType 1)
    [28] damas portuguesas (GameType 28)
    [31] damas tailandesas (GameType 31)
    [41] damas de Spantsiretti (GameType 41)
   *[other] GameType "{ $text }"
}
record-result-given = O registro dá este resultado
encoding-unknown = não há codificação chamada “{ $value }”; as mais comuns são utf-8, windows-1252 (ocidental), windows-1250 (centro-europeia), windows-1251 e cp866 (cirílicas)
save-occupied = { $value } já contém outra partida ou outra coisa, e não foi alterado
save-changed = { $value } foi modificado por outro programa, e ficou como estava
save-io = não foi possível salvar em { $path }: { $cause }
file-too-large = ele é maior do que qualquer partida
file-links = ele está atrás de links simbólicos demais
file-folder = é uma pasta
file-not-ordinary = não é um arquivo comum
file-locked = outro programa o mantém bloqueado
resume-unreadable = não foi possível ler { $path }: { $error }
resume-empty = { $path } não contém nenhuma partida
resume-too-few = não há partida { $wanted } em { $path }: a última é a { $last }
record-fault-in-file = { $file }:{ $line }: { $detail }
record-cut-off = o registro está cortado aqui: foi escrito pelo Damson, mas não tem o * final, então podem faltar lances
record-too-many-tags = o registro passa do limite de { $most } tags
sign-brilliant = Brilhante
sign-good = Bom
sign-interesting = Interessante
sign-dubious = Duvidoso
sign-mistake = Erro
sign-blunder = Erro grave
sign-level = Igual
sign-unclear = Incerta
sign-slightly-better = Leve vantagem { FORM($side, "of") }
sign-better = Vantagem { FORM($side, "of") }
sign-winning = { CAPITAL(FORM($side, "the")) } ganham
sign-unknown = “{ $typed }” não é um dos sinais, que são { $signs }

### server

server-bad-address = informe um dos endereços deste computador, como 192.168.1.7, ou nenhum; o tamanho do tabuleiro vem antes de {"--share"}
server-bad-url = informe um endereço como {"https://example.org/draughts/"}, sem ?, # nem @
server-bad-key = uma chave tem 32 dígitos hexadecimais
server-two-ports = {"--share"} e {"--port"} indicam portas diferentes
server-port-in-use = a porta { $port } está em uso por outro programa; {"--port 0"} escolhe uma livre
server-foreign-address = { $ip } não é um endereço deste computador
server-cannot-listen = não foi possível escutar na porta { $port }: { $error }; {"--port 0"} escolhe uma livre
server-play-at = Jogue em { $url }
server-started = A partida é guardada após cada lance. {"Ctrl-C"} encerra o servidor.
server-no-browser = Não foi possível iniciar um navegador. Abra o endereço acima no seu.
server-keys-unkept = não foi possível guardar as chaves de {"--share"}: { $cause }
server-key-unkept = A chave do endereço só vale nesta execução: { $cause }.
server-no-folder = não há pasta de dados
server-bad-folder = { $folder }: { $cause }
server-bad-key-file = { $path }: { $cause }; tire-o de lá para gerar uma nova chave
server-reach-none = Só este computador alcança o servidor.
server-reach-one = Os convites levam a { $first }
server-addresses = { $first } e { $last }
server-reach-several =
    Os convites levam a { $first }
    Este computador também é { $others }; {"--share ADDRESS"} escolhe um.
server-sharing =
    Esse endereço é só seu. Para convidar alguém, escolha Nova partida nele.
    { $reach }
    O servidor usa HTTP sem criptografia: só o compartilhe numa rede de confiança.
server-game-unusable = { $path } não pode ser usado e fica como está: { $cause }.
server-other-port = As partidas compartilhadas na porta { $port } continuam em {"--port"} { $port }.
shared-too-many-games = um servidor comporta no máximo { $most } partidas: feche algumas primeiro
shared-no-numbers = não há mais números disponíveis
shared-game = Partida compartilhada { $number }
shared-long-link = dados longos demais
shared-own-seat = esse lugar já é seu
shared-behind = o computador do anfitrião não consegue salvar esta partida, então lances se perderiam ao reiniciar
shared-too-many-moves = uma partida compartilhada tem no máximo { $most } lances
shared-too-many-rematches = já foram revanches demais: peça uma nova partida ao anfitrião
shared-no-browser-key = o lugar fica com um navegador, que deve informar sua própria chave
shared-record-withheld = o registro é para jogadores e espectadores, depois que a partida acabar
shared-bad-link = o link é 0, 1 ou 2
shared-no-such-round = essa partida anterior não existe
shared-long-name = um nome tem no máximo { $most } caracteres
shared-offer-gone = essa proposta não vale mais
hall-problem = O torneio { $name } está com um problema e continua tentando: { $cause }.
hall-game-unusable = { $path } não pode ser usado: { $cause }. Tire-o de lá para recomeçar essa partida
hall-twice = há um arquivo mais novo do mesmo torneio
hall-not-admitted = só os jogadores do torneio podem ver as partidas
hall-not-in-tournament = não é possível fazer isso numa partida de torneio
hall-only-in-tournament = só é possível fazer isso numa partida de torneio
hall-bad-time = acrescente de 1 a { $most } segundos
hall-full = já há { $most } pessoas esperando: tente mais tarde
hall-name-taken = { $name } já se inscreveu. Se foi você, peça à organização um link para este aparelho. Se não, acrescente seu sobrenome
hall-no-applicant = essa pessoa não está mais esperando
hall-has-device = esse não é um jogador sem celular
hall-no-person = essa pessoa não está neste torneio
hall-bad-level = o nível vai de 1 a 10
hall-has-computer = o computador já está jogando: retire-o primeiro
hall-computer = Computador, nível { $level }
hall-no-game = a rodada atual não tem essa partida no celular
hall-not-own-game = essa não é uma das suas partidas
guard-other-address = este servidor só responde pelo seu próprio endereço e pelo de {"--public-url"}
guard-other-host = este servidor só responde como 127.0.0.1 ou {"localhost"}
guard-other-page = este servidor só responde à sua própria página

### session

unknown-game = não há jogo chamado “{ $name }”
open-faulty = não foi possível abrir { $path }: { $fault }
open-no-game = não contém nenhuma partida
open-your-copy = Esta é a sua cópia de Minhas partidas, com as suas notas.
keep-done = A partida está em Minhas partidas.
keep-nothing = só é preciso guardar uma partida ou posição que você abriu
training-rating = Seu rating: { $rating }
training-new-rating = Seu rating: { $rating } ({ $gain })
training-stake = Usar dica, análise ou o explorador custa pontos de rating.
training-mistakes = Seus erros
training-reviewing = Revisando uma partida
training-reviewed = Revisada
training-no-puzzles = { $game } não tem desafios: treine com seus erros ou com um arquivo
training-no-endings = só o jogo de damas tem tabelas de finais para treinar: tente os desafios
training-no-lesson = os finais são numerados de 1 a { $count }
training-only-position = essa era a única posição
training-faultless = a revisão não encontrou nesta partida nenhum erro cometido por uma pessoa
training-unreviewed = esta partida ainda não tem revisão: revise-a primeiro
training-last-mistake = esse foi o último erro desta partida
training-last-puzzle = esse foi o último dos desafios que você pediu
training-skipped = Nesta regra o final { $skipped } não tem posição, então este é o próximo que tem.
problems-all-faulty = nenhum problema do arquivo pode ser montado: { $fault }
problems-too-few = o arquivo não tem problemas a partir do número { $number }
problems-none = o arquivo não contém problemas, que são registros com posição inicial própria; para aprender com uma partida inteira, abra-a e revise-a
problems-faulty = { $count ->
    [1] Um registro tem falha: { $first }.
   *[other] { $count } registros têm falhas. A primeira: { $first }.
}
problems-not-open = não há arquivo de problemas em treino
problems-too-many = Só { $most } registros são lidos de cada vez.
problems-last = esse foi o último problema do arquivo
mistakes-no-games = você ainda não tem partidas com que aprender: jogue uma e volte aqui
mistakes-none = a revisão não encontrou erros nas suas partidas: enfrente um adversário mais forte ou tente os desafios
mistakes-done = por enquanto você já viu todos os seus erros: os que você não corrigiu vão voltar
progress-bad-name = “{ $name }” não é o nome de uma regra
progress-locked = outro programa o mantém bloqueado
progress-no-home = você não tem pasta pessoal
progress-unreadable = { $path } não pode ser lido ({ $error }) e fica como está; tire-o de lá para começar do zero
progress-newer = { $path } é de um Damson mais novo e fica como está; tire-o de lá para começar do zero
progress-damaged = { $path } está danificado e fica como está; tire-o de lá para começar do zero
progress-unsaved = Seu progresso não foi salvo: { $cause }.
progress-name = Seu progresso no treino
import-newer = o progresso de treino que há aí é de um Damson mais novo
repertoire-empty = esse arquivo não tem lances para formar um repertório
repertoire-all-faulty = nenhum lance desse arquivo pode ser lido: { $fault }
repertoire-no-moves = esse arquivo não tem lances { FORM($side, "of") }
repertoire-too-large = um repertório pode ter { $most } posições, e esse arquivo tem mais: divida-o
repertoire-faulty = { $count ->
    [1] Uma partida tem falha e só conta até onde é válida: { $first }.
   *[other] { $count } partidas têm falhas e só contam até onde são válidas. A primeira: { $first }.
}
repertoire-strangers = O repertório é de { $title }, então { $count ->
    [1] uma partida em outra regra fica
   *[other] { $count } partidas em outras regras ficam
} de fora.
repertoire-summary = { $title }. Posições a memorizar: { $count }. Novas ou para rever: { $due }.
repertoire-extra = Ainda não há nada para rever, então este é um treino extra de todo o repertório.
repertoire-left = Posições restantes: { $count }
repertoire-done = por enquanto, isso é tudo do seu repertório
repertoire-no-games = você não jogou nenhuma partida de { FORM($side, "bare") } em { $title }
repertoire-game = { $date }, { $first } – { $second }: { $departure }
lessons-none = { $game } não tem lições: digite { word-rules } numa partida para ler como se joga
lessons-no-such = as lições são numeradas de 1 a { $count }
lessons-other-board = As lições usam o tabuleiro { $size }.
lessons-heading = Lição { $number } de { $total }: { $title }
lessons-stars = { $count ->
    [1] A estrela está em { $squares }.
   *[other] As estrelas estão em { $squares }.
}
lessons-all-done = você fez todas as lições e já pode jogar uma partida
lessons-some-left = essa foi a última lição, e ainda falta fazer a lição { $number }
daily-title = Desafio do dia
daily-other-rules = Seu jogo não tem desafio do dia próprio, então este é de { $title }.
daily-over = esse foi o desafio de hoje, e amanhã tem outro
daily-standing = { $standing }. Dias seguidos: { $days }
daily-bad-date = “{ $text }” não é uma data como {"2026-03-01"}
daily-new = ainda não resolvido
daily-solved = resolvido
daily-failed = solução vista
import-busy = outra importação ainda está em andamento
import-empty = não há nenhuma partida aí
import-unsaved = não foi possível salvar as partidas: { $error }
import-damaged = o progresso de treino que há aí está danificado; apague as linhas que começam com {"%DamsonProgress"} para importar só as partidas
import-damaged-events = os torneios que há aí estão danificados ou são de um Damson mais novo; apague as linhas que começam com {"%DamsonEvents"} para importar o resto
event-exists = { $path } já contém um torneio
event-missing = não há torneio em { $path }
event-gone = esse torneio não existe mais
event-locked = outro programa ainda está alterando este torneio
event-no-games = nenhuma partida deste torneio tem resultado ainda
event-names-not-text = não é um arquivo de texto: salve a planilha como CSV
event-names-guessed = A lista foi lida como { $encoding }. Se algum nome parecer errado, salve a lista em UTF-8.
event-ending-forfeit = W.O.
event-ending-entered = o resultado foi lançado pela organização
collections-no-home = não há pasta pessoal para as coleções
collections-damaged = está danificado ({ $error }); conserte-o ou exclua-o
collections-other-version = é de outra versão do Damson
collections-bad-name = o nome de uma coleção tem de 1 a { $most } caracteres
collections-unknown = não há coleção chamada “{ $name }”; { $count ->
    [0] nenhuma foi adicionada
   *[other] há: { $names }
}
save-clash = Outro programa alterou esta partida
save-failed = Não foi salva: { $fault }. A partida continua.
save-homeless = { $cause }. Não há pasta de dados onde guardar esta partida.
save-forked = { $cause }. Seus lances estão guardados em { $path }.
save-game-of = Uma partida de { $title }
save-private-failed = { $name }: não foi possível salvar: { $cause }
save-no-name = indique um arquivo, como em: { word-save } {"game.pdn"}
save-done = Salva em { $path }.
save-replace = { $taken }; digite { word-save }! ARQUIVO para substituí-lo
closing-picture = A última posição está desenhada em { $file }.
closing-kept =
    A partida está guardada em { $path }.
    { $is_over ->
        [true] Para revê-la lance a lance: { $program } {"replay"}{ $option }
       *[false] Para continuá-la: { $program } {"--resume"}{ $option }
    }
versioned-damaged = está danificado
versioned-newer = está na versão { $value } do formato, que exige um Damson mais novo
save-claimed = { $taken }; continue-a com {"--resume"} ou indique outro arquivo
open-no-record = não contém nenhum registro
engine-failed = o motor { $name } falhou: { $fault }
engine-absent = o motor { $name } não está aqui, pois nenhum programa foi iniciado com {"--engine"} para ele
engine-stopped = o motor parou
args-wrong-size = { $fault }: { $wanted }
args-too-few = faltam argumentos: { $wanted }
args-no-height = faltam argumentos, pois a altura não foi informada
args-too-many = há argumentos demais
args-size-too-large = { $word } é grande demais
args-not-a-size = “{ $word }” não é um tamanho
args-side = informe o tamanho do tabuleiro, um destes: { $sides }
args-area = informe a largura e a altura do tabuleiro, números pares a partir de { $least }, para no máximo { $squares } casas
args-range = informe a largura e a altura do tabuleiro, números pares de { $least } a { $most }
args-no-switch = {"--with"} e {"--without"} precisam do nome de uma regra caseira
args-no-house-rules = { $game } não tem regras caseiras
args-other-rules = { $file } é uma partida na regra { FORM($rules, "rule") }, em { $size }; tire a regra e o tamanho para abri-la
resume-fault = { $path }: { $fault }
resume-last = { $file } contém { $games } partidas, e esta é a última. {"--game"} N escolhe outra.
resume-inferred = { $file } não indica a regra, mas os lances combinam com a { FORM($rules, "rule") }. {"--rules"} muda isso.
resume-left = { $file } fica como está. {"--save"} FILE guarda esta partida num arquivo próprio.
args-stray-game = {"--game"} escolhe a partida a continuar, então é usado com {"--resume"}
args-other-clock = esta partida tem relógio de { $clock }; tire {"--clock"} para continuá-la
args-no-such-side = neste jogo, {"--computer"} aceita { $first }, { $second }, {"both"} ou {"none"}, não “{ $name }”
args-tag-form = informe um nome e um valor, como em {"Event=Final"}
args-tag-name = o nome de uma tag é uma só palavra, de letras sem acento e algarismos
args-own-tag = a tag { $own } vem da própria partida

### site

site-dismiss = Fechar
site-cannot-load = Não foi possível carregar o Damson ({ $trouble ->
    [failed] o módulo não foi baixado
    [damaged] o módulo não foi baixado por inteiro
   *[other] { $cause }
}). Recarregue a página para tentar de novo.
site-network-missing = Por enquanto o computador está mais fraco, porque { $trouble ->
    [failed] a rede neural dele não foi baixada
    [damaged] a rede neural dele não foi baixada por inteiro
    [slow] a rede neural dele está demorando para baixar
   *[other] { $cause }
}. Ele tenta de novo a cada lance.
site-puzzles-missing = Os desafios não foram baixados. Verifique sua conexão e tente de novo.
site-no-worker = nenhum worker foi iniciado
site-fault-game-back = O Damson teve uma falha e reiniciou. Sua partida voltou como estava guardada. A falha: { $cause }
site-fault-game-shelved = O Damson teve uma falha e reiniciou. Sua partida está em Minhas partidas. A falha: { $cause }
site-cannot-recover = O Damson não consegue iniciar por causa de uma falha. Suas partidas guardadas estão intactas. A falha: { $cause }
site-engine-restarted = O computador teve uma falha e reiniciou. A falha: { $cause }
site-engine-stopped = O computador teve uma falha e só pode continuar se a página for recarregada. A falha: { $cause }
site-not-done = Isso não foi feito, por causa de uma falha.
site-elsewhere-title = O Damson está aberto em outra aba
site-elsewhere-note = Suas partidas continuam lá. Só uma aba joga de cada vez, para uma não apagar o que a outra fez.
site-elsewhere-unsaved = Esta aba tem lances que não puderam ser guardados. Jogue aqui para não perdê-los.
site-elsewhere-refusal = O Damson está aberto em outra aba.
site-play-here = Jogar aqui
site-storage-problem = { $error ->
    [QuotaExceededError] O armazenamento do navegador está cheio
    [VersionError] Suas partidas foram guardadas por um Damson mais novo
   *[other] O navegador não deixa o Damson guardar nada
}, então os novos lances só duram enquanto esta aba estiver aberta. Exportar tudo, em Minhas partidas, salva-os num arquivo.
site-storage-back = Suas partidas guardadas já podem ser lidas de novo. O que você acabou de jogar está em Minhas partidas.
site-reminder = Este navegador pode apagar suas partidas.
site-reminder-backup = Fazer backup
    .title = Exportar todas as suas partidas e treinos para um arquivo
site-reminder-later = Agora não

### store

failure-reported = algo deu errado
failure-closed-pipe = a saída foi fechada
failure-interrupted = a execução foi interrompida
failure-unreadable = não foi possível ler { $path }: { $cause }
failure-unwritable = não foi possível gravar { $path }: { $cause }
failure-io = falha de entrada ou saída: { $error }
unsaved-earlier = Uma partida anterior ainda não foi salva. O Damson continua tentando enquanto estiver aberto.
unsaved-record =
    { $name }: não foi possível salvar. Copie o registro para um arquivo e continue com {"--resume"} FILE:

    { $record }
unsaved = { $name }: não foi possível salvar.
unsaved-file = não foi possível salvar em { $path }: { $cause }
library-gone = essa partida não existe mais
library-no-folder = não há pasta de dados onde guardar partidas
library-empty = você não tem partida anterior; indique um arquivo
library-too-few = não há partida { $number }: você tem { $count }, e {"games"} mostra a lista
names-too-many = uma partida tem dois jogadores, então informe no máximo dois nomes
names-too-long = um nome tem no máximo { $most } caracteres
listed-studied-result = estudada, { $verdict }
listed-studied = estudada
listed-unfinished = inacabada
listed-unreadable = ilegível aqui
library-unmoved = não foi possível mover { $path }: { $error }
row-players = { $first } – { $second }
row-won = Você venceu
row-lost = Você perdeu
row-drawn = Empate
row-unfinished = Inacabada
row-winner = { FORM($name, "kind") ->
    [a-side] { $name } venceram
   *[other] { $name } venceu
}
row-no-result = Sem resultado
row-unreadable = Ilegível aqui
row-colour = de { FORM($colour, "bare") }
row-time = { $day } { $time }
row-later-time = { $date }, último lance em { $day } { $time }
row-no-date = sem data
row-moves = { $count } { $count ->
    [1] lance
   *[other] lances
}

### tables

tables-error = { $cause }
tables-size = as tabelas de { $side }x{ $side } têm de { $fewest } a { $most } peças, não { $pieces }
tables-unfinished = não foi possível gerar { $material }: o trabalho foi interrompido ou um arquivo se perdeu
tables-unwritten = não foi possível gravar { $path }: { $cause }
proof-other-game = {"--proof"} é para Fission com pedras simples em até 64 casas
proof-unusable = não foi possível guardar a prova em { $path }: { $cause }
proof-foreign = não é uma prova para estas regras e este tabuleiro
proof-damaged = a linha { $line } está danificada
proof-locked = outro programa o mantém bloqueado

### terminal

word-help = ajuda
word-rules = regras
word-moves = lances
word-board = tabuleiro
word-flip = girar
word-numbers = números
word-undo = desfazer
word-redo = refazer
word-hint = dica
word-pause = pausar
    .also = pausa
word-resume = retomar
    .also = continuar
word-position = posição
word-draw = empate
word-accept = aceitar
    .also = aceito
word-decline = recusar
word-resign = abandonar
    .also = abandono, desistir, desisto
word-level = nível
word-coach = treinador
word-engine = motor
word-retry = tentar
word-new = nova
    .also = novo
word-rematch = revanche
word-harder = difícil
word-easier = fácil
word-save = salvar
word-notes = notas
word-quit = sair
word-yes = sim
    .also = s
word-no = não
word-next = próximo
    .also = próxima
word-forward = avançar
word-back = voltar
word-start = início
word-end = fim
word-go = ir
word-variation = variante
word-up = subir
word-eval = avaliar
    .also = avaliação
word-lines = linhas
word-line = linha
word-mistake = erro
word-review = revisar
    .also = revisão
word-learn = aprender
word-main = principal
word-delete = excluir
word-revert = reverter
word-diagram = diagrama
word-explore = explorar
word-play = jogar
word-games = partidas
    .also = jogos
word-comment = comentar
word-uncomment = descomentar
word-paragraph = parágrafo
word-mark = marcar
word-unmark = desmarcar
word-arrow = seta
word-circle = círculo
word-erase = apagar
word-figure = figura
word-tag = dados
word-handout = apostila
word-again = repetir
word-solution = solução
word-analyse = analisar
    .also = análise
word-on = ligar
    .also = ligado
word-off = desligar
    .also = desligado
word-time = tempo
word-threads = threads
word-memory = memória
word-quick = rápido
    .also = rápida
word-deep = profundo
    .also = profunda
word-mine = minhas
    .also = meus
word-by = de
word-variations = variantes
word-event = evento
word-site = local
word-round = rodada
word-date = data
word-green = verde
word-red = vermelho
    .also = vermelha, vermelhas
    .bare = vermelhas
word-blue = azul
    .also = azuis
    .bare = azuis
word-yellow = amarelo
    .also = amarela
word-white = brancas
    .also = branco
word-black = pretas
    .also = preto
term-full-stop = { $text }.
term-ask = { $question }:
term-refused = Recusado: { $cause }.
term-failed = Falhou: { $cause }.
typed-too-long = essa linha passa do limite de 64 KiB
typed-not-text = essa linha não é texto UTF-8
typed-unreadable = não foi possível ler a entrada
typed-no-move = { $cause }; digite { word-help } para ver como se escreve um lance
typed-coach-form = digite { word-coach } { word-on } ou { word-coach } { word-off }
typed-no-note = escreva a nota depois da palavra
typed-unknown = “{ $text }” não quer dizer nada aqui: digite { word-play } para fazer seus próprios lances, ou { word-help }
typed-no-such-side = os lados são { FORM($first, "bare") } e { FORM($second, "bare") }, não “{ $typed }”
typed-no-such-move = não há lance { $wanted } aqui
typed-no-numbers = neste jogo as casas não têm números
typed-after-save = “{"s"}{ $rest }” não é uma palavra válida aqui; para salvar, digite { word-save } { $rest }
typed-mark-form = escreva um sinal depois da palavra, como em { word-mark } !?
typed-arrow-form = escreva um lance depois da palavra, e uma cor se não quiser verde
typed-circle-form = escreva uma casa depois da palavra, e uma cor se não quiser verde
typed-figure-form = digite { word-figure }, { word-figure } { word-on } ou { word-figure } { word-off }
typed-no-such-tag = “{ $typed }” não é um dos dados da partida, que são { $names }
notes-diagram = A apostila tem um diagrama aqui.
notes-no-details = A partida ainda não tem nomes, evento nem data. Para informar, digite { word-tag } { FORM($example, "bare") } e um nome.
notes-player = { $side }: { $value }
notes-event = Evento: { $value }
notes-site = Local: { $value }
notes-round = Rodada: { $value }
notes-date = Data: { $value }
drawing-done = Desenhado em { $path }.
drawing-handout-done = A apostila está em { $path }. Abra-a num navegador para imprimir.
drawing-exists = já existe um arquivo { $path }: dê outro nome
drawing-unwritable = não foi possível gravar { $path }: { $error }
banner-seating = O computador joga de { FORM($side, "bare") }, no nível { $level }.
banner-seating-both = O computador joga pelos dois lados, no nível { $level }.
banner-clock = O ritmo de jogo é { $control }. Digite { word-pause } para parar o relógio.
banner-legend = { $first } e { FORM($second, "bare") } aparecem como { $letters }.
banner-letters = { $first } e { $second } ({ $piece })
banner-how-to-move = Para jogar, digite { $what }, como { $example }.
banner-numbers = Digite { word-numbers } para ver a numeração das casas.
banner-more = Digite { word-help } para saber mais, { word-rules } para ler as regras ou { word-quit } para encerrar.
talk-to-move = Jogam { FORM($side, "the") }
talk-must-capture = Jogam { FORM($side, "the") } (devem capturar)
talk-may-claim = Jogam { FORM($side, "the") } (podem exigir o empate)
talk-answer-offer = { $side }: digite { word-draw } para aceitar ou qualquer outra coisa para recusar
talk-paused = O relógio está pausado. Digite { word-resume } para continuar
talk-plays = { CAPITAL(FORM($side, "the")) } jogam { $turn }.
talk-takes = { CAPITAL(FORM($side, "the")) } jogam { $turn }, { $taking } { $squares }.
talk-jump = { CAPITAL(FORM($side, "the")) } jogam { $turn }, salto { $hop } de { $hops }.
talk-jump-takes = { CAPITAL(FORM($side, "the")) } jogam { $turn }, salto { $hop } de { $hops }, { $taking } { $squares }.
talk-crowned = { CAPITAL(FORM($side, "the")) } fazem dama em { $square }.
talk-are-you-sure = Tem certeza? ({"s"} faz o lance, {"n"} deixa você pensar de novo)
talk-coach-on = O treinador está ligado: ele pergunta antes de um lance que perde peça.
talk-coach-off = O treinador está desligado.
talk-stopped-short = Esse salto podia continuar: { $jump }. Digite { word-undo } para voltar o lance.
talk-totals = { $label }: { FORM($first, "bare") } { $ones }, { FORM($second, "bare") } { $others }
talk-clock = Relógio: { $times }
talk-time = { FORM($side, "bare") } { $time }
talk-legal-moves = Lances válidos ({ $count }): { $moves }
talk-more-moves = e mais { $count }
talk-rules = { $title }:
talk-evaluation = Avaliação: { $standing }. O melhor é { $best }.
talk-hint = Dica: { $advice }.
talk-taken-back = Desfeito.
talk-offer = { CAPITAL(FORM($side, "the")) } propõem empate.
talk-elsewhere = A partida continuou em outro programa.
talk-score = Placar: { FORM($first, "bare") } { $ones }, { FORM($second, "bare") } { $others }, empates { $draws }.
talk-you = você
talk-computer = computador
talk-rematch = Digite { word-rematch } (cores trocadas), { $words } ou { word-quit }
talk-new-game = Nova partida.
talk-last-is-kept = A anterior está entre as suas partidas.
talk-last-stays = A anterior continua em { $path }.
words-ways = Digite o lance em uma linha, de qualquer destes jeitos:
words-coordinates = { $example } | coordenadas, com hífen, espaço ou nada entre elas
words-square-numbers = { $example } | números das casas
words-rows = { $example } | linhas e colunas, desde 0 no alto à esquerda
words-jumps = Para vários saltos, informe cada casa em que a peça pousa: { $example }. Bastam a primeira e a última, se só um lance servir.
words-heading = Ou digite uma palavra:
words-help = { word-help } | mostra esta ajuda
words-rules = { word-rules } | mostra as regras em vigor
words-moves = { word-moves } | lista os lances válidos
words-board = { word-board } | mostra o tabuleiro de novo
words-flip = { word-flip } | gira o tabuleiro
words-numbers = { word-numbers } | mostra ou oculta a numeração das casas
words-undo = { word-undo } | volta um lance
words-redo = { word-redo } | refaz o lance
words-hint = { word-hint } | sugere um lance
words-pause = { word-pause } | para o relógio; { word-resume } volta a acioná-lo
words-position = { word-position } | mostra a posição em texto
words-draw = { word-draw } | propõe, aceita ou exige o empate
words-resign = { word-resign } | desiste; diga a cor se não for a sua vez
words-level = { word-level } {"N"} | define o nível do computador, de 1 a 10
words-coach = { word-coach } | liga ou desliga o aviso de lance que perde peça
words-new = { word-new } | começa outra partida; esta fica guardada
words-save = { word-save } ARQUIVO | salva a partida como está
words-quit = { word-quit } | encerra o programa
words-next = Enter, { word-next } | o próximo lance
words-back = { word-back } | o lance anterior
words-start = { word-start }, { word-end } | o começo ou o fim da partida
words-go = 12, 12... | o lance desse número, do primeiro ou do segundo jogador
words-variation = { word-variation } {"[N]"} | segue uma variante do último lance; { word-up } sai dela
words-eval = { word-eval } | mostra ou oculta a avaliação de cada posição
words-good-move = { word-hint } | um bom lance aqui, e o que ele consegue
words-mistake = { word-mistake } | o próximo erro
words-review = { word-review } | marca de novo todos os erros; aceita { word-quick } ou { word-deep }
words-learn = { word-learn } | após a revisão, ache lances melhores que os seus erros
words-comment = { word-comment } TEXTO | põe uma nota neste lance; { word-uncomment } apaga as notas
words-paragraph = { word-paragraph } TEXTO | põe uma nota em novo parágrafo
words-mark =
    { word-mark } !? | marca o lance: {"!! ! !? ?! ? ??"}; { word-unmark } tira os sinais
    { word-mark } += | avalia a posição: {"+- +/- += = ~ =+ -/+ -+"}
words-arrow = { word-arrow } LANCE | desenha uma seta; aceita { word-red }, { word-blue } ou { word-yellow }
words-circle = { word-circle } CASA | destaca uma casa, nas mesmas cores
words-erase = { word-erase } | apaga todos os desenhos, ou o que você indicar
words-figure = { word-figure } | põe ou tira um diagrama neste ponto da apostila
words-tag = { word-tag } { word-event } TEXTO | define evento, nome de uma cor, { word-site }, { word-round } ou { word-date }
words-handout = { word-handout } [ARQUIVO] | grava a partida como página para imprimir
words-notes = { word-notes } | lista as palavras para notas, sinais, setas e nomes
words-main = { word-main }, { word-delete } | torna esta variante a linha principal; exclui a variante
words-revert = { word-revert } | desfaz a última dessas alterações
words-line = { word-moves } | a linha inteira, com as notas
words-board-flip = { word-board }, { word-flip } | mostra ou gira o tabuleiro
words-this-position = { word-position } | esta posição em texto
words-diagram = { word-diagram } [ARQUIVO] | desenha esta posição em SVG
words-explore =
    { word-explore } | mostra ou oculta o que se jogou em cada posição, nas suas partidas
    { word-explore } ARQUIVO | o mesmo num arquivo ou coleção; { word-explore } { word-mine } volta
    { word-explore } { word-by } {"X"} | conta só as partidas de {"X"}; { word-explore } { word-by } volta a contar todas
    { word-explore } { word-variations } | conta também as variantes, ou deixa de contá-las
    { word-explore } { word-games } | lista as partidas; { word-explore } 3 abre a terceira
words-play = { word-play } | joga a partir daqui, numa nova partida
words-keep = { word-save } | guarda em Minhas partidas ou, com ARQUIVO, nesse arquivo
words-games = { word-games } | escolhe outra partida
words-clue = { word-hint } | diz qual peça jogar e, depois, o lance
words-again = { word-again } | volta um lance errado, para tentar de novo
words-solution = { word-solution } | joga a solução
words-analyse = { word-analyse } | testa lances dos dois lados, ou sai da análise
words-step = { word-back }, { word-forward } | percorre os lances
words-skip = { word-next } | passa ao próximo exercício
tutor-greeting = Digite um lance, ou então { word-hint }, { word-solution }, { word-analyse }, { word-next }, { word-help } ou { word-quit }.
tutor-lead = Até aqui: { $moves }
tutor-other-words = { word-board }, { word-flip }, { word-numbers }, { word-moves }, { word-position }, { word-rules } e { word-quit } funcionam como numa partida.
tutor-exercise = { $exercise }. { $game }.
tutor-ask-move = Seu lance>
tutor-ask-again = Enter tenta de novo (ou { word-solution }, { word-analyse }, { word-next })>
tutor-ask-next = Enter continua (ou { word-analyse }, { word-quit })>
tutor-ask-analysis = Análise (um lance, { word-back }, { word-analyse } para parar, ou { word-next })>
replay-no-game = não é possível reproduzir { $path }: não contém nenhuma partida
replay-which = Qual partida? (um número, ou { word-quit })
replay-which-or-more = Qual partida? (um número, Enter para ver mais, ou { word-quit })
replay-which-of = Qual partida? (1 a { $last }, ou { word-quit })
replay-not-a-number = “{ $typed }” não é um número
replay-no-such-game = não há partida { $number }: as de { $file } vão de 1 a { $last }
replay-game = Partida { $number }: { $title }
replay-inferred = Ela não indica a regra, então é lida na regra { FORM($rules, "rule") } ({"--rules"} muda isso).
replay-warning = aviso: { $fault }
replay-greeting = Regra: { $rules }. Enter avança; entre as palavras estão { word-back }, { word-end }, { word-mistake }, { word-play } e { word-help }.
replay-unsound =
    { $fault }
    A partida é mostrada até onde é válida.
replay-ask = Partida { $shown }/{ $length }>
replay-ask-in-variation = Variante { $shown }/{ $length }>
replay-variation = Variante { $number }: { $moves }
replay-main-line = Esta é a linha principal.
replay-at-start = Este é o início da partida.
replay-at-end = Não há mais lances.
replay-variation-ends = A variante termina aqui; { word-up } sai dela.
replay-record-ends = O registro termina aqui.
replay-result = { $reason }. { $verdict }.
replay-evaluation-off = A avaliação está desligada.
replay-explorer-off = O explorador está desligado.
replay-explored = { $source }. { $summary }
replay-reviewing = Revisando
replay-indexing = Indexando
findings-own = Minhas partidas
findings-by = { $source }, de { $player }
findings-with-variations = { $source }, com variantes
findings-no-such-game = não há partida { $number } aqui; { word-explore } { word-games } mostra a lista
findings-no-source = isso não é um arquivo, e { $cause }
findings-none-yet = você ainda não tem partidas: jogue algumas ou indique um arquivo, como em { $call }
findings-none-there = não há ali nenhuma partida de { $game } que possa ser montada; {"check"} explica por quê
findings-other-variants = Nenhuma partida é na regra { $variant }. Há { $census }.
findings-count = { $games } na regra { $variant }
findings-summary = { $filtered ->
    [true] Partidas desse jogador
   *[false] Partidas
} com esta posição: { $reached }{ $ended ->
    [0] {""}
    [1] , e { $ended } terminou aqui
   *[other] , e { $ended } terminaram aqui
}. Ao todo, há { $all } na regra { $variant }.
findings-move = Lance
findings-games = Jogos
findings-wins = Vit. { FORM($side, "bare") }
findings-draws = Empates
findings-unfinished = Sem result.
findings-legend = █ { FORM($first, "bare") } ▒ empate ░ { FORM($second, "bare") }
findings-indexing = Indexando, { $percent }%
findings-failed = Nada para mostrar: { $failure }.
findings-busy = o explorador ainda não listou as partidas
screen-needs-terminal = {"--tui"} precisa de um terminal na entrada e na saída; tire essa opção para jogar por pipe
screen-too-small = Aumente a janela para { $size } ou tecle {"q"}.
screen-thinking = { CAPITAL(FORM($side, "the")) } estão pensando...
screen-thinking-of-draw = { CAPITAL(FORM($side, "the")) } estão pensando no empate...
screen-offer = { $side } propõem empate: a tecla {"o"} aceita; Esc ou lance { FORM($other, "of") } recusa.
screen-paused = O relógio está pausado: = retoma.
screen-earlier = Posição anterior: > volta à partida, e {"z"} analisa.
screen-jump-on = Continue saltando, ou escolha a mesma casa para parar aqui.
screen-stopped-short = Esse salto podia continuar: { $jump }. Tecle {"u"} para voltar o lance.
screen-looking = Procurando um bom lance...
screen-reviewing = Revisando a partir do fim: { $done } de { $all } lances...
screen-result = { $reason }. { $verdict }.
screen-game-over = Fim de jogo. { $reason }. { $verdict }.
screen-warning = Aviso: { $warning }.
screen-unsound = Mostrada até onde é válida: { $fault }.
screen-clock = Relógio
screen-evaluation = Avaliação
screen-moves = Lances
screen-analysis = Análise
screen-notes = Notas
screen-level = nível { $level }
screen-alternatives = Também: { $moves }
screen-footer = ? ajuda  {"u"} desfazer  {"t"} dica  {"v"} girar  {"n"} nova  @ partidas  {"z"} análise  {"q"} sair
screen-footer-analysis = ? ajuda  ←→ lances  ↑↓ variantes  {"m"} erro  {"w"} avaliação  {"z"} partida  {"q"} sair
screen-footer-training = {"t"} dica  {"u"} repetir  { word-solution } (digite)  {"z"} análise  . próximo  {"q"} sair
screen-footer-short = ? ajuda  {"u"} desfazer  {"n"} nova  {"q"} sair
screen-help = Ajuda
screen-help-keys = as setas rolam, outra tecla fecha
screen-keys =
    mouse | clique na peça e em cada casa em que ela pousa, ou arraste
    setas, {"hjkl"} | movem o cursor; {"HJKL"}, PgUp e PgDn vão mais longe
    Enter, Espaço | escolhe a casa; de novo, termina o lance ali
    Tab | vai à próxima peça que pode jogar, ou ao próximo destino
    Esc | solta a peça
    {"c3d4, 11-15"} | digite um lance ou palavra, como { word-undo } ou { word-level } 3, e Enter
    {"u, r, ="} | desfaz; refaz; pausa ou retoma o relógio
    {"t"} | sugere um lance (digite { word-coach } para ter avisos)
    {"v, #, w"} | gira o tabuleiro; numera as casas; barra de avaliação
    {"o, s"} | propõe ou exige empate; salva ({ word-resign } desiste)
    {"[, ]"} | rola os lances; a roda do mouse rola o que ele aponta
    {"n, @, q"} | nova partida; minhas partidas; sair
    {", . < >"} | volta e avança; vai ao início e ao fim
    {"z, m"} | entra na análise e sai dela; o próximo erro
    na análise | as setas percorrem lances e variantes; {"u"} desfaz
    {""} | as palavras dela vêm depois das regras
screen-marks = {"[ ]"} cursor   ( ) na mão   ● pode ir aqui   × removida   ! deve capturar
screen-rules = A regra { FORM($rules, "rule") }{ $is_plain ->
    [true] {""}
   *[false] , com regras caseiras
}
screen-words = Palavras para a análise
banner-engine = O motor { $name } joga de { FORM($side, "bare") }.
banner-engine-both = O motor { $name } joga pelos dois lados.
talk-breakdown = { CAPITAL($fault) }. { $is_timed ->
    [true] A partida está como estava, com o relógio parado.
   *[false] A partida está como estava.
}
talk-retry-or-relieve = Digite { word-retry }, ou { word-level } { $level } para o Damson continuar jogando
talk-relieve = Digite { word-level } { $level } para o Damson continuar jogando
words-engine = { word-engine } | põe o outro motor para jogar, ou tenta de novo; { word-engine } { word-off } volta ao Damson
words-analyser = { word-engine } | analisa com o outro motor; { word-engine } { word-off } volta ao Damson
words-lines =
    { word-lines } {"[N]"} | as melhores linhas até agora; { word-lines } { word-off } as oculta
    { word-lines } { word-time } {"N"} | analisa cada posição por N segundos; { word-off } tira o limite
    { word-lines } { word-threads } {"N"} | analisa com N threads
    { word-lines } { word-memory } {"N"} | analisa com N MiB de memória
words-one-line = { word-line } {"N [M]"} | a linha N inteira e o tabuleiro após ela, ou após M meios-lances
typed-lines-form = depois de { word-lines }, informe um número ou { word-off }, ou então { word-time }, { word-threads } ou { word-memory } e um número
typed-line-form = depois de { word-line }, informe o número dela e, se quiser, quantos meios-lances jogar, como em { word-line } 2 5
typed-engine-form = depois de { word-engine }, informe { word-on } ou { word-off }; só {"--engine"} pode indicar um programa
typed-no-lines = ainda não há linha: digite { word-lines } primeiro
typed-no-such-line = informe uma linha de 1 a { $last }
typed-no-engine = não há outro motor: inicie o programa com {"--engine"}
typed-engine-is-off = nenhum outro motor está jogando
typed-own-engine-only = outro motor dá uma só linha, com suas próprias threads e memória: digite { word-engine } { word-off } primeiro
lines-own-engine = Damson
lines-starting = { $name } está analisando
lines-searching = { $name }, profundidade { $depth } até agora
lines-searched = { $name }, profundidade { $depth }
lines-row = { $number }. { $score } { $moves }
lines-preview = Prévia ({ $score }): { $moves }.
screen-preview-keys = As setas percorrem a linha, e Esc volta.
screen-menu = Nova partida
screen-menu-keys = setas escolhem, Enter inicia, @ partidas, Esc
screen-menu-game = Jogo
screen-menu-rules = Regra
screen-menu-board = Tamanho
screen-menu-players = Jogadores
screen-menu-level = Nível
screen-menu-level-of = { $level } de { $highest }
screen-menu-no-clock = nenhum
screen-menu-with = Com
screen-menu-without = Sem
screen-menu-start = Começar
screen-menu-people = duas pessoas
screen-menu-you-first = você ({ FORM($side, "bare") }) e o computador
screen-menu-you-second = o computador e você ({ FORM($side, "bare") })
screen-menu-computers = o computador contra si mesmo
screen-menu-unplayable = Não dá para jogar: { $cause }.
screen-menu-house-rule = Regra caseira: { FORM($summary, "clause") }.
screen-games = Minhas partidas
screen-games-keys = digite para filtrar, setas escolhem, Enter confirma, Esc
screen-games-filter = Filtro:
screen-games-count = { $matching } de { $all } { $all ->
    [1] partida
   *[other] partidas
}
screen-games-deleted-game = Excluída: { $game }
screen-games-go-on = Retomar
screen-games-open = Abrir
screen-games-review = Revisar
screen-games-copy = Salvar cópia
screen-games-delete = Excluir
screen-games-restore = Restaurar
screen-games-saved = Salva em { $name }.
screen-games-deleted = Excluída. Ela está no fim desta lista e pode ser restaurada.
screen-games-restored = Restaurada.

### tournament

system-round-robin = Todos contra todos
system-double-round-robin = Turno e returno
system-swiss = Suíço
tourney-no-name = falta um nome
tourney-long-name = um nome tem no máximo { $most } caracteres, e “{ $name }” tem mais
tourney-name-taken = o nome “{ $value }” aparece duas vezes: dê um nome diferente a cada jogador
tourney-too-many = um torneio tem no máximo { $value } jogadores
tourney-no-such-player = não há ninguém com o nome “{ $value }” neste torneio
tourney-too-few = uma rodada precisa de pelo menos dois jogadores
tourney-wrong-rounds = o número de rodadas deve ser de { $least } a { $most }
tourney-over = o torneio terminou, após { $value } { $value ->
    [1] rodada
   *[other] rodadas
}
tourney-unfinished = na rodada { $round } ainda { $count ->
    [1] falta { $count } resultado
   *[other] faltam { $count } resultados
}
tourney-not-begun = nenhuma rodada foi emparceirada ainda
tourney-no-such-round = não há rodada { $round }: a última emparceirada foi a { $last }
tourney-no-such-board = a rodada { $round } não tem partida na mesa { $board }
tourney-has-results = a rodada { $value } tem resultados: apague-os antes de desfazê-la
tourney-met-everyone = não é possível emparceirar a rodada { $round }, pois { $name } já enfrentou todos os outros: encerre o torneio ou adicione jogadores
tourney-only-rematches = só é possível emparceirar a rodada { $value } repetindo um confronto: encerre o torneio ou adicione jogadores
tourney-only-second-bye = só é possível emparceirar a rodada { $value } dando uma segunda folga a alguém: encerre o torneio ou adicione um jogador
tourney-only-wrong-colours = só é possível emparceirar a rodada { $value } se alguém jogar com a mesma cor três vezes seguidas, ou três vezes a mais que com a outra: encerre o torneio ou adicione jogadores
roster-empty = a lista não tem nomes
roster-no-name = a linha { $value } da lista não tem nome
roster-broken-name = o nome na linha { $value } da lista ocupa várias linhas: procure aspas que não foram fechadas
roster-bad-rating = “{ $text }”, na linha { $line } da lista, não é um rating: informe um número até 9999, ou nada
roster-skipped = A linha { $line }, “{ $text }”, não foi considerada um jogador.
roster-unused = A coluna com “{ $text }” não foi usada. Uma primeira linha com os títulos “nome” e “rating” indica quais colunas usar.
column-place = Pos.
column-name = Nome
column-rating = Rating
column-games = Jogos
column-wins = Vit.
column-draws = Emp.
column-losses = Der.
column-points = Pontos
column-mutual = Direto
column-truncated-solkoff = Solkoff−1
column-solkoff-plus = Solkoff+
column-solkoff = Solkoff
column-sonneborn-berger = SB
column-round = R{ $round }

### web

page-window-title = { $game } · Damson
page-loading = Carregando
page-close = Fechar
page-download = Baixar
page-sentence = { $clause }.
page-piece = { $piece } { FORM($side, "one") }
page-navigation =
    .aria-label = Principal
page-home = Início
page-menu = Menu
page-menu-game =
    .aria-label = Esta partida
page-menu-places =
    .aria-label = Ir para
page-menu-settings =
    .aria-label = Configurações
page-menu-board = O tabuleiro
page-new-game = Nova partida
page-train = Treinar
page-progress = Progresso
page-my-games = Minhas partidas
page-menu-open = Abrir
page-menu-editor = Editor
page-menu-rules = Regras
page-coach = Treinador
page-sound = Som
page-theme = Tema escuro
page-language =
    .aria-label = Idioma
page-looks = Tabuleiro e peças
page-looks-board = Tabuleiro
page-looks-pieces = Peças
page-look = { $look ->
    [wood] Madeira
    [meadow] Campo
    [ocean] Oceano
    [faces] Rostos
    [contrast] Alto contraste
   *[classic] Clássico
}
page-home-games =
    .aria-label = Jogo
page-home-play = Jogar
page-home-change = Mudar
page-home-terms = { $opponent ->
    [friend] Dois jogadores. { $game }
    [watch] Assistir ao nível { $level }. { $game }
   *[computer] Nível { $level }. { $game }
}
page-home-timed = { $terms }. Relógio: { $clock }
page-home-learn = Aprender
page-home-lessons = { $done ->
    [0] Nunca jogou? Comece aqui
   *[other] Lições feitas: { $done } de { $total }
}
page-home-unrated = Ache o lance que ganha
page-rating = Seu rating nos desafios é { $rating }
page-home-go-on = Continuar sua partida
page-home-daily = Desafio do dia
page-home-today = { $daily ->
    [solved] Resolvido
    [failed] Você viu a solução
   *[new] Um novo a cada dia
}
page-home-streak = { $today } · { $streak } { $streak ->
    [1] dia
   *[other] dias seguidos
}
page-home-next = Próximo adversário
page-home-friends = Amigos
page-home-study = Estudar
page-lessons = Lições
page-rung-done = Feito
page-ladder = Níveis vencidos
page-tally = { $kind ->
    [wins] Vitórias
    [draws] Empates
    [losses] Derrotas
   *[streak] Dias seguidos
}
page-rating-graph = Gráfico do seu rating. Ele começou em { $first } e variou entre { $lowest } e { $highest }
page-program-stopped = O programa parou. Inicie-o de novo, e a partida continua daqui.
page-program-silent = O programa não responde: inicie-o de novo para continuar.
page-program-restarted = O programa foi reiniciado nesse meio-tempo: tente de novo.
page-proxy = Algo entre você e o Damson respondeu no lugar dele, com o status { $status }: tente de novo.
page-file-too-large = Esse arquivo é grande demais: o limite é de { $limit } MiB.
page-download-unsaved = Baixar o que não foi salvo
page-table =
    .aria-label = O tabuleiro e os jogadores
page-board = Tabuleiro
page-board-cramped = O tabuleiro não cabe nesta tela: role para ver o resto.
page-square-empty = vazia
page-square-vacant = deve estar vazia
page-square-last = último lance
page-square-cleared = peça removida
page-square-due = deve jogar
page-square-selected = selecionada
page-square-target = destino válido
page-square-strike = remove peças
page-square-goal = estrela
page-square-queued = lance preparado
page-spoken-path = { $path } para { $square }
page-spoken-move = { CAPITAL(FORM($side, "the")) } jogam de { $path }.
page-spoken-capture = { CAPITAL(FORM($side, "the")) } jogam de { $path }, removendo { $squares }.
page-spoken-pieces = { $pieces }: { $squares }.
page-spoken-turn = Jogam { FORM($side, "the") }.
page-spoken-targets = Ela pode ir para { $targets }.
page-spoken-strike = { $square }, removendo { $squares }
page-spoken-may-stop = Escolha a peça de novo para terminar o lance aqui.
page-spoken-no-move = Essa peça não tem lance válido.
page-spoken-too-many = Há lances demais para listar.
page-spoken-queued = O lance de { $from } para { $to } será feito na sua vez.
page-spoken-short-of-time = { CAPITAL(FORM($side, "the")) } têm pouco tempo.
page-how-to-move = Escolha uma peça e depois uma casa.
page-other-turn = É a vez { FORM($side, "of") }.
page-duty-elsewhere = { CAPITAL(FORM($side, "the")) } devem capturar, mas não com essa { $piece }.
page-no-move = Essa { $piece } não tem lance válido.
page-capture-round = Escolha a { $piece } de novo para capturar dando a volta completa.
page-tap-again = Toque na casa de novo para detonar a explosão.
page-which-hop = { $count } capturas terminam em { $square }. Escolha o próximo salto: { $hops }.
page-jump-again = Escolha a próxima casa para saltar de novo.
page-end-move = Parar o lance aqui
page-cancel-move = Recomeçar o lance
page-doubt = Tem certeza?
page-reconsider = Escolher outro
page-insist = Jogar assim mesmo
page-typed =
    .aria-label = Digite um lance
page-typed-prompt = Digite um lance
page-typed-example = Digite um lance, ex.: { $move }
page-typed-submit = Jogar
page-you = Você
page-computer = Computador
page-computer-level = Computador, nível { $level }
page-player-thinking = pensando
page-player-to-move = tem a vez
page-clock-of = Relógio { FORM($side, "of") }
page-presence = { $presence ->
    [open] vago
    [away] ausente
   *[connected] on-line
}
page-panel =
    .aria-label = A partida
page-modes =
    .aria-label = Modo
page-mode-play = Jogo
page-mode-analysis = Análise
page-mode-explorer = Explorar
    .title = Mostrar ou ocultar o explorador de aberturas (E)
page-to-move = Jogam { FORM($side, "the") }
page-your-move = Sua vez
page-thinking = { CAPITAL(FORM($side, "the")) } pensam…
page-looking-back = Revendo lances
page-paused = Em pausa
page-waiting-for-players = Esperando os jogadores
page-waiting-for-opponent = Esperando seu adversário
page-game-over = A partida acabou. { $verdict }.
page-duty = { CAPITAL(FORM($side, "the")) } devem capturar.
page-may-claim = Já se pode exigir o empate.
page-draw-offered = { CAPITAL(FORM($side, "the")) } propõem empate.
page-accept = { $wish ->
    [draw] Aceitar empate
    [undo] Deixar voltar o lance
   *[other] Aceitar a revanche
}
page-decline = Recusar
page-resume = Retomar
page-return = Voltar à partida
page-keep = Guardar
    .title = Guardar esta partida em Minhas partidas
page-kept = Agora ela está em Minhas partidas.
page-record-fault = O registro é mostrado até o ponto em que tem uma falha.
page-moves =
    .aria-label = Lances
page-blast-spoken = explosão
page-blast = Explosão
page-download-plain = Baixar sem os tempos
    .title = Para o CheckerBoard, que não consegue lê-los
page-steps =
    .aria-label = Percorrer a partida
page-flip = Girar o tabuleiro
    .title = Girar o tabuleiro (F)
page-first = Começo
    .title = Primeira posição (Home)
page-back = Voltar
    .title = Lance anterior (seta para a esquerda)
page-forward = Avançar
    .title = Próximo lance (seta para a direita)
page-last = Fim
    .title = Último lance (End)
page-download-diagram = Baixar um diagrama
page-download-record = Baixar o registro
page-undo = Desfazer
page-redo = Refazer
page-hint = Dica
page-pause = Pausar
    .title = Pausar o relógio (S)
page-offer-draw = Propor empate
page-claim-draw = Exigir empate
page-resign = Desistir
page-confirm-alone = Abandonar a partida?
page-confirm-who = { $step ->
    [draw] Quem propõe o empate?
   *[resign] Quem abandona?
}
page-confirm-choice = { FORM($name, "kind") ->
    [a-side] { CAPITAL(FORM($name, "the")) }
   *[other] { $name }
} { $step ->
    [draw] { FORM($name, "kind") ->
        [a-side] propõem
       *[other] propõe
    } empate
   *[resign] { FORM($name, "kind") ->
        [a-side] abandonam
       *[other] abandona
    }
}
page-confirm-cancel = Continuar
page-you-win = Você venceu!
page-climb = Jogar o nível { $level }
page-swap =
    .title = Uma revanche com as cores trocadas
page-rematch = Revanche
page-rematch-as = Revanche com { FORM($side, "bare") }
page-swap-colours = Trocar as cores
page-review = Revisar
page-same-colours = Mesmas cores
    .title = Uma revanche com as mesmas cores
page-easier = Mais fácil
    .title = Uma revanche um nível abaixo
page-harder = Mais difícil
    .title = Uma revanche um nível acima
page-picture = Imagem
    .title = Baixar a última posição como arquivo HTML
page-picture-path = Há uma imagem desta partida em { $path }
page-score = Placar: { $first } { $wins }, { $second } { $losses }{ $draws ->
    [0] {""}
   *[other] , empates { $draws }
}
page-gauge =
    .aria-label = Avaliação
page-gauge-value = { $score } para { FORM($side, "the") }
page-best-lines =
    .aria-label = Melhores linhas
page-depth = para { FORM($side, "the") }, profundidade { $depth }
page-depth-by = para { FORM($side, "the") }, profundidade { $depth }, segundo { $name }
page-preview = Prévia
page-preview-line = Prévia da linha { $number }
page-reader-title = Avaliação desta linha: { $score }. A partida fica como está.
page-reader-back = Voltar
page-reader-forward = Avançar
page-reader-close = Fechar prévia
page-analyser = Ajustes
page-analyser-title = Ajustes da análise
page-analyser-time = Tempo por posição
page-analyser-seconds = { $seconds } { $seconds ->
    [1] segundo
   *[other] segundos
}
page-analyser-minutes = { $minutes } { $minutes ->
    [1] minuto
   *[other] minutos
}
page-analyser-endless = Sem limite
page-analyser-lines = Linhas
page-analyser-threads = Threads
page-analyser-memory = Memória
page-analyser-mebibytes = { $size } MiB
page-analyser-other = Outro motor dá uma só linha e tem seus próprios ajustes de threads e memória.
page-analyser-apply = Analisar de novo
page-engine = Motor
page-own-engine = Damson
page-engine-failed = A partida está parada
page-engine-retry = Tentar de novo
page-engine-relieve = Deixar o Damson jogar, no nível { $level }
page-searching = Analisando
page-after-review = Após a revisão
page-next-mistake = Próximo erro
    .title = Próximo erro (X)
page-write-comment = Comentar
    .title = Comentar (C)
page-revert = Reverter
    .title = Desfazer a última alteração (U)
page-mainline = Tornar principal
page-prune = Excluir variante
page-play-from-here = Jogar daqui
page-comment-on-start = Comentar o início
page-comment-on-move = Comentar { $move }
page-comment-text =
    .placeholder = Enter abre um parágrafo. Um comentário vazio é apagado.
page-comment-save = Salvar o comentário
    .title = Salvar o comentário (Ctrl+Enter)
page-onward-fork = Contra o computador
page-onward-note = Isso começa uma nova partida, e esta fica como está. Ou continue nesta, com os mesmos jogadores, e guarde os lances seguintes como variante.
page-onward-promote = Continuar nesta partida
page-show-signs = Sinal
    .title = Marcar o lance ou pedir um diagrama (K)
page-signs-on = Marcar { $move }
page-signs-start = Marcar o início
page-signs-move = O lance
page-signs-position = A posição depois dele
page-signs-diagram = Um diagrama aqui na apostila
page-has-diagram = diagrama
page-show-pen = Setas
    .title = Desenhar setas e círculos (D)
page-pen =
    .aria-label = Setas e círculos
page-pen-inks =
    .aria-label = Cor
page-ink-green = Verde
page-ink-red = Vermelho
page-ink-blue = Azul
page-ink-yellow = Amarelo
page-pen-erase = Apagar tudo
page-pen-done = Pronto
page-pen-note = Escolha duas casas para uma seta, ou a mesma duas vezes para um círculo. Repita para apagar.
page-spoken-pen-begun = De { $square }. Escolha outra casa para uma seta, ou esta para um círculo.
page-details = Jogadores e evento
page-details-event = Evento
page-details-site = Local
page-details-round = Rodada
page-details-date = Data (ano-mês-dia)
page-details-save = Salvar os dados
page-download-handout = Baixar uma apostila
    .title = A partida com suas notas e diagramas, numa página para imprimir
page-collection-handout = Imprimir as partidas
page-keys-notes = Marcar o lance, desenhar setas. O botão direito do mouse também desenha.
page-review-panel =
    .aria-label = Revisão
page-review-progress = Revisando a partir do fim: { $done } de { $total } lances…
page-review-graph = As chances { FORM($side, "of") } ao longo da partida
page-review-marker = { $move } { $fault ->
    [inaccuracy] imprecisão
    [blunder] erro grave
   *[mistake] erro
}
page-review-heading = { $fault ->
    [inaccuracy] Imprecisões
    [blunder] Graves
   *[mistake] Erros
}
page-review-lesson = { $fault ->
    [inaccuracy] Imprecisão
    [blunder] Erro grave
   *[mistake] Erro
}. { $lesson }
page-review-accuracy = Precisão: { $shares }
page-review-share = { FORM($side, "bare") } { $share }
page-review-quick = Revisão rápida
page-review-deep = Revisão a fundo
page-fault-count = { $count } { $fault ->
    [inaccuracy] { $count ->
        [1] imprecisão
       *[other] imprecisões
    }
    [blunder] { $count ->
        [1] erro grave
       *[other] erros graves
    }
   *[mistake] { $count ->
        [1] erro
       *[other] erros
    }
}
page-verdict = { CAPITAL(FORM($side, "the")) } cometeram { $faults }.
page-faultless = { CAPITAL(FORM($side, "the")) } não cometeram erros.
page-learn-own = Aprender com seus erros
page-learn-these = Aprender com estes erros
page-explorer =
    .aria-label = Explorador de aberturas
page-explorer-source =
    .aria-label = Partidas de quem
page-explorer-opened = Arquivo aberto
page-explorer-remove = Remover
    .title = Tirar esta coleção da lista
page-explorer-add = Incluir
    .title = Adicionar um arquivo de partidas como coleção
page-explorer-player =
    .aria-label = Jogador
    .placeholder = Jogador
page-explorer-side =
    .aria-label = A cor do jogador
page-explorer-either-side = Qualquer cor
page-explorer-as-side = De { FORM($side, "bare") }
page-explorer-variations = Variantes
    .title = Contar também as variantes das partidas
page-explorer-indexing = Indexando as partidas
page-explorer-found =
    .aria-label = Continuações e partidas
page-explorer-more = Mais partidas
page-explorer-all = Total
page-explorer-results = Vitórias { FORM($first, "of") }: { $wins }; empates: { $draws }; vitórias { FORM($second, "of") }: { $losses }{ $unfinished ->
    [0] {""}
   *[other] ; sem resultado: { $unfinished }
}
page-explorer-no-result = ainda sem resultado
page-explorer-unnamed = Jogadores sem nome
page-explorer-other-kind = Explorar { $kind } ({ $games })
page-explorer-no-game = Nenhuma partida chega a esta posição.
page-explorer-no-game-of-player = Nenhuma partida desse jogador chega a esta posição.
page-explorer-other-rules = Nenhuma destas partidas tem esta regra e este tabuleiro.
page-explorer-unusable = Não há aqui nenhuma partida que possa ser montada.
page-explorer-empty = Você ainda não tem partidas. Jogue algumas, ou abra um arquivo de partidas para explorar.
page-search-title = Buscar partidas
page-search-source = Em
page-search-any-kind = Todas
page-search-kind = { $kind } ({ $games })
page-search-player = Jogador
page-search-opponent = Contra
page-search-event = Evento
page-search-date = Data
page-search-date-field =
    .placeholder = 1995 ou 1990-1995
page-search-result = Resultado
page-search-any-result = Qualquer um
page-search-won = Vitória { FORM($side, "of") }
page-search-drawn = Empate
page-search-unfinished = Sem resultado
page-search-pattern = Padrão
page-search-draw = Montar no tabuleiro
page-search-submit = Buscar
page-search-placed = { $details }; { $place }
page-search-no-games = Ainda não há partidas aqui. Jogue algumas, ou abra um arquivo de partidas e busque nele.
page-editor-table =
    .aria-label = A posição
page-editor-title = Editor de posição
page-editor-note = Escolha uma peça e depois a casa onde colocá-la. Arraste uma peça para movê-la, ou para fora do tabuleiro para removê-la.
page-editor-purpose =
    .aria-label = O que montar
page-editor-for-position = Posição
page-editor-for-pattern = Padrão a buscar
page-editor-pattern-note = Coloque só as peças que importam e marque as casas que devem estar vazias. As outras casas podem ter qualquer coisa.
page-editor-vacant = Deve estar vazia
page-editor-pattern-text = Padrão em texto
page-editor-search = Buscar partidas
page-editor-piece = Peça
page-editor-eraser = Remover
page-editor-turn = Quem joga
page-editor-clear = Limpar o tabuleiro
page-editor-reset = Posição inicial
page-editor-text = Posição em texto
page-editor-cancel = Cancelar
page-editor-analyse = Analisar
page-editor-play = Jogar
page-game = Jogo
page-rules = Regras
page-house-rules = Regras caseiras
page-size = Tamanho
page-width = Largura
page-height = Altura
page-extent-missing = A { $extent ->
    [height] altura
   *[width] largura
} deve ser um número par de { $least } a { $most }.
page-extent-wrong = A { $extent ->
    [height] altura
   *[width] largura
} deve ser um número par de { $least } a { $most }, não { $given }.
page-opponent = Adversário
page-opponent-friend = Um amigo
page-opponent-watch = Assistir
page-one-screen = Vocês dois jogam nesta tela. Para jogar com alguém em outro aparelho, inicie o programa com { $flags }.
page-level = Nível
page-level-strength = Nível { $level }, { $strength ->
    [child] para crianças
    [beginner] iniciante
    [casual] amador
    [practised] experiente
    [strong] forte
   *[full] força máxima
}
page-level-about = { $name }. { $level ->
    [1] Captura quase tudo o que você oferece e nunca pensa na sua resposta.
    [2] Captura o que pode e não pensa na sua resposta.
    [3] É um pouco mais difícil de vencer que o nível 2.
    [4] Vê ameaças simples, mas deixa passar algumas.
    [5] É mais firme, mas pode ser surpreendido.
    [6] É cuidadoso, mas ainda cai em armadilhas.
    [7] Raramente erra.
    [8] Calcula bem à frente.
    [9] Calcula mais longe e ainda responde na hora.
   *[10] Pensa um instante e joga o melhor que pode.
}
page-coach-offer = Um treinador me avisa se eu for perder uma peça
page-your-side = Sua cor
page-random-side = Sortear
page-clock = Relógio
page-clock-legend = Minutos por jogador + segundos por lance
page-clock-none = Não
page-clock-custom = Outro
page-clock-each = Por lance
page-clock-each-move = Segundos para cada lance
page-clock-each-wrong = Os segundos devem ser um número maior que 0, como 30.
page-clock-per-move = { $seconds } { $seconds ->
    [1] segundo
   *[other] segundos
} por lance
page-clock-minutes = Minutos por jogador
page-clock-seconds = Segundos por lance
page-clock-minutes-wrong = Os minutos devem ser um número maior que 0, como 5 ou 0,5.
page-clock-seconds-wrong = Os segundos por lance devem ser um número, ou 0.
page-names = Nomes
page-your-name = Seu nome
page-name-of = Nome ({ FORM($side, "bare") })
page-name-field =
    .placeholder = Opcional
page-start-position = Posição inicial
page-start-position-field =
    .placeholder = A de sempre, ou cole um FEN
page-ballot = Sortear os três primeiros lances
page-previous-game = Partida anterior
page-start = Começar a partida
page-open-title = Abrir uma partida ou posição
page-open-file = Escolha um arquivo PDN ou solte-o na página
page-open-paste = Ou cole um registro, um FEN ou um link
page-open = Abrir
page-open-other-rules = Essa posição exige outra regra. O jogo agora é { $game }.
page-encoding = Se os nomes parecerem errados, ler o arquivo como
page-encoding-guessed = Detectar automaticamente
page-encoding-unicode = Unicode (UTF-8)
page-encoding-western = Europa Ocidental
page-encoding-central = Europa Central
page-encoding-baltic = Báltico
page-encoding-cyrillic = Cirílico (Windows)
page-encoding-cyrillic-dos = Cirílico (DOS)
page-collection-explore = Explorar estas partidas
page-collection-search = Buscar nestas partidas
page-collection-print = Imprimir os problemas
page-collection-filter =
    .aria-label = Filtro
    .placeholder = Buscar jogador ou evento
page-list-earlier = Página anterior
page-list-later = Próx. página
page-list-count = { $total } { $total ->
    [1] partida
   *[other] partidas
}
page-list-matching = { $matching } de { $total } { $total ->
    [1] partida
   *[other] partidas
}
page-list-range = { $first } a { $last } de { $matching }
page-library-shelf =
    .aria-label = Quais partidas
page-library-kept = Guardadas
page-library-deleted = Excluídas
page-library-filter =
    .aria-label = Filtro
    .placeholder = Buscar jogador, regra, data ou resultado
page-library-empty = Toda partida que você joga fica guardada aqui, assim como as que você abre e altera.
page-library-on-board = no tabuleiro
page-library-go-on = Retomar
page-library-delete = Excluir
page-library-restore = Restaurar
page-library-was-deleted = Partida excluída: { $players }.
page-library-undo = Trazer de volta
page-library-export = Exportar tudo
page-library-import = Importar
page-importing = Importando…
page-import-added = { $count } { $count ->
    [1] partida adicionada
   *[other] partidas adicionadas
}.
page-import-known = Você já tinha { $count } { $count ->
    [1] partida
   *[other] partidas
}.
page-import-progress = Seu progresso no treino foi importado.
page-import-events = { $count } { $count ->
    [1] torneio adicionado
   *[other] torneios adicionados
}.
page-import-doubtful = { $count ->
    [1] Confira { $count } partida com aviso
   *[other] Confira { $count } partidas com aviso. O primeiro
}: { $warning }.
page-import-faulty = { $count ->
    [1] { $count } partida com falha ficou de fora
   *[other] { $count } partidas com falha ficaram de fora. A primeira
}: { $fault }.
page-train-rules = Jogo e regra
page-train-choice = { $game }, { $rules }
page-train-puzzles = Desafios
page-train-puzzles-note = Ache o único lance que ganha. Os desafios acompanham seu rating, e os que você erra voltam.
page-train-mistakes = Seus erros
page-train-mistakes-note = Ache lances melhores que os erros das suas partidas, em qualquer regra.
page-train-endings = Finais
page-train-endings-note = Vença ou segure o empate contra um adversário perfeito.
page-train-next-ending = De onde você parou
page-train-ending = { $number }: { $aim }
page-train-file = Ou escolha um arquivo PDN de problemas
page-choice = Desafios por tema, para resolver ou imprimir
page-choice-theme = Tema
page-choice-any = Todos
page-choice-count = Quantos
page-choice-least = Rating mínimo
page-choice-most = Rating máximo
page-choice-solve = Resolver estes
page-choice-print = Gerar folha para imprimir
page-choice-stop = Parar a busca
page-choice-looking = Buscando desafios: { $found } de { $count } até agora.
page-choice-saved = A folha está nos seus downloads. Abra-a e imprima.
page-repertoire = Seu repertório de aberturas
page-repertoire-file = Escolha um arquivo PDN com as linhas que você joga
page-repertoire-drill = Treinar estas linhas
page-repertoire-games = Onde suas partidas saíram do repertório
page-exercise-again = De novo
page-exercise-next = Seguir
page-exercise-play = Jogar partida
page-exercise-more = Mais desafios
page-exercise-progress =
    .aria-label = Lições até agora
page-problem-number = Problema, de 1 a { $total }
page-problem-go = Ir
page-peek = Ver a análise conta como não ter resolvido este desafio, e custa pontos de rating.
page-peek-daily = Se você vir a solução antes de resolver, este desafio não conta para os seus dias seguidos.
page-peek-anyway = Ver assim mesmo
page-exercise-solution = Solução
page-exercise-skip = Pular
page-exercise-stop = Parar
page-links-title = Enviar um link
page-link-game = A partida inteira, com nomes e notas
page-link-game-copy = Copiar
    .aria-label = Copiar o link da partida
page-link-position = A posição no tabuleiro
page-link-position-copy = Copiar
    .aria-label = Copiar o link da posição
page-links-local = Este Damson está no seu computador, então quem receber o link deve colá-lo em Abrir, no próprio Damson.
page-link-copied = O link da { $kind ->
    [position] posição
   *[game] partida
} foi copiado.
page-link-not-copied = O navegador não deixa a página copiar. O link já está selecionado para você.
page-link-too-large = Um link comporta um registro de no máximo 1 MiB.
page-link-damaged = Esse link está danificado ou incompleto: peça-o de novo. Suas partidas continuam como estavam.
page-scene-step = A { $piece } anda
page-scene-capture = A { $piece } captura
page-scene-leap = Captura por linha ou coluna
page-scene-chain = Captura em cadeia
page-scene-slide = Uma { $piece } sem nada no caminho: { $effect }
page-scene-collision = Ao bater numa { $piece }: { $effect }
page-scene-removed = { $count ->
    [0] nada é removido
    [1] { $count } pedra é removida
   *[other] { $count } pedras são removidas
}
page-scene-changed = { $effect }, e uma vira { $piece }
page-help =
    .aria-label = Regras e teclas
page-marks = Marcas no tabuleiro
page-mark-target = A peça escolhida pode vir para cá
page-mark-strike = Vir para cá remove peças. Aponte para ver quais
page-mark-blast = Vir para cá remove peças. Aponte para ver quais; na tela de toque, um toque mostra a explosão e outro a detona
page-mark-doomed = Esta peça seria removida
page-mark-end = Uma cadeia de saltos mais longa termina aqui
page-mark-due = Esta peça deve capturar
page-mark-queued = Seu próximo lance. Com relógio, você pode escolhê-lo enquanto o adversário pensa
page-mark-last = O último lance
page-mark-cleared = O último lance removeu uma peça daqui
page-keys = Teclas
page-key-enter = Enter
page-key-escape = Esc
page-key-home = Home
page-key-end = End
page-keys-board = Ir ao tabuleiro. Nele, as setas movem, { $enter } escolhe a peça ou o destino, e { $escape } solta
page-keys-type = Digitar um lance
page-keys-step = Percorrer os lances; { $home } e { $end } vão ao início e ao fim
page-keys-variations = Alternar entre variantes
page-keys-undo = Desfazer, refazer
page-keys-hint = Dica, girar o tabuleiro
page-keys-comment = Escrever um comentário, ir ao próximo erro
page-keys-clock = Parar o relógio ou acioná-lo de novo
page-keys-mode = Alternar entre jogo e análise
page-keys-explorer = Mostrar ou ocultar o explorador de aberturas
page-keys-position = Fazer o leitor de tela dizer a posição
page-keys-screens = Nova partida, minhas partidas, esta página
page-events = Torneios
page-events-all = Todos os torneios
page-events-none = Organize um torneio no clube ou o campeonato da turma. O Damson emparceira as rodadas e cuida da classificação.
page-events-new = Novo torneio
page-events-forget = Ocultar
page-events-delete-sure = Excluir { $name }, com todos os resultados e partidas? Não dá para desfazer.
page-events-forget-sure = Tirar { $name } desta lista? A pasta continua onde está.
page-event-name = Nome
page-event-name-field =
    .placeholder = Torneio do clube
page-event-system = Sistema
page-event-round-robin = Todos contra todos
page-event-double = Turno e returno
page-event-swiss = Suíço
page-event-system-note = { $system ->
    [swiss] A cada rodada, enfrentam-se jogadores com pontuação parecida. É bom para muitos jogadores e poucas rodadas.
    [double-round-robin] Todos jogam contra todos duas vezes, uma com cada cor.
   *[round-robin] Todos jogam contra todos uma vez.
}
page-event-rounds = Número de rodadas (vazio: sem limite)
page-event-number-wrong = Informe um número inteiro de { $least } a { $most } ou deixe o campo vazio.
page-event-names = Nomes, um em cada linha
page-event-names-hint = Digite-os ou cole de uma planilha, com o rating se quiser
page-event-names-file = Ler um arquivo de nomes
page-event-names-count = { $count } { $count ->
    [1] jogador
   *[other] jogadores
}
page-event-create = Criar o torneio
page-event-round = Rodada { $round }
page-event-earlier = Anterior
page-event-later = Próxima
page-event-board = Mesa
page-event-result = Placar
page-event-result-of = Resultado da mesa { $board }
page-bye = Folga
page-event-forfeit = W.O.
page-event-who-forfeits = Quem não jogou?
page-event-both = Nenhum dos dois
page-event-pair = Iniciar a rodada { $round }
page-event-unpair = Desfazer a rodada
page-event-unpair-sure = Desfazer a rodada { $round }? Depois você pode mudar os jogadores e iniciá-la de novo.
page-event-end = Encerrar o torneio
page-event-end-sure = Encerrar o torneio após a rodada { $round }?
page-event-few = Adicione pelo menos dois jogadores.
page-event-open = A rodada { $round } aguarda { $count } { $count ->
    [1] resultado
   *[other] resultados
}.
page-event-won = { $count ->
    [1] { $names } venceu o torneio.
   *[other] Dividem o primeiro lugar: { $names }.
}
page-event-tabs =
    .aria-label = O que mostrar
page-event-overview = Resumo
page-event-pairings = Confrontos
page-event-standings = Classificação
page-event-cross = Tabela cruzada
page-event-players = Jogadores
page-event-player = Jogador
page-event-rating = Rating
page-event-add = Adicionar jogadores
page-event-edit = Editar
page-event-save = Salvar
page-event-remove = Remover
page-event-withdraw = Retirar
page-event-withdrawn = desistente
page-event-rejoin = Reincluir
page-event-project = Projetor
page-event-full-screen = Tela cheia
page-event-print = Imprimir
page-event-print-what = O que você quer imprimir?
page-event-export = Exportar
page-event-csv = A classificação, para planilha (CSV)
page-event-cross-csv = A tabela cruzada, para planilha (CSV)
page-event-pdn = Todas as partidas (PDN)
page-event-html = O relatório completo, como página web (HTML)
page-host-own-board = Meu jogo
page-host-invite = Convidar
page-host-friend = Um amigo, em outro aparelho
page-host-guests = Dois convidados, como num clube
page-host-count = Quantas partidas
page-host-count-wrong = O número de partidas vai de 1 a { $most }.
page-shared-games = Partidas em rede
page-shared-new = Nova partida em rede
page-shared-none = Ainda não há partida compartilhada.
page-shared-closing = Fechar uma partida cancela seus links. O que foi jogado continua em Minhas partidas.
page-shared-game = Partida { $number }
page-shared-play = Jogar
page-shared-watch = Assistir
page-shared-links = Links
page-shared-close = Fechar
page-shared-close-sure = Fechar de vez?
page-shared-not-started = não começou
page-shared-move = lance { $number }
page-shared-round = partida { $number }, { $progress }
page-shared-watching = { $count } assistindo
page-seat-open = lugar vago
page-seat-withdrawn = { $name } (link cancelado)
page-seat-own = { $name } (você)
page-seat-away = { $name } (ausente)
page-invite-title = Convidar para a partida { $number }
page-invite-unreachable = Estes links só funcionam neste computador. Para outros aparelhos, conecte-se a uma rede e inicie o programa com {"--share"}, sem endereço.
page-invite-for-side = Para { FORM($side, "the") }
page-invite-for-watchers = Para o público
page-invite-side-link = O link { FORM($side, "of") }
page-invite-watchers-link = O link para o público
page-invite-watchers = Quem tiver o link pode assistir. Assistindo: { $count }.
page-invite-free = Quem entrar primeiro por ele fica com o lugar.
page-invite-taken = Em uso por { $name }. Cancele-o para liberar o lugar.
page-invite-taken-unnamed = Em uso por um convidado. Cancele-o para liberar o lugar.
page-invite-copy = Copiar link
page-invite-copied = Copiado
page-invite-not-copied = Copie manualmente
page-invite-share = Enviar
page-invite-withdraw = Cancelar
page-invite-withdraw-sure = Cancelar este link?
page-invite-code = Código QR
page-invite-code-picture = O link em código QR
page-join-against = Jogar contra { $name }
page-join-invited = Você tem um convite para jogar
page-join-side = Você joga de { FORM($side, "bare") }
page-join-no-clock = Sem relógio
page-join-clock = Relógio { $control }{ $seconds ->
    [0] {""}
   *[other] , com acréscimo de { $seconds } s por lance
}
page-join-no-storage = Este navegador bloqueia o armazenamento, então seu lugar só dura enquanto esta aba estiver aberta. Não a feche.
page-join = Entrar na partida
page-barred = Não há partida aqui
page-barred-again = Tentar de novo
page-not-sharing = O anfitrião não está compartilhando agora.
page-hall-open = Jogar no celular
page-hall-open-note = Os jogadores se inscrevem por um código QR, e os resultados entram sozinhos.
page-hall-door = Inscrição e celulares
page-hall-census = Jogadores no celular: { $phones } de { $players }{ $waiting ->
    [0] {""}
   *[other] . Aguardando aprovação: { $waiting }
}
page-hall-scan = Escaneie e inscreva-se
page-hall-sign-up-link = Link de inscrição
page-hall-renew = Trocar o link
page-hall-renew-sure = Trocar mesmo?
page-hall-waiting = Aguardando aprovação ({ $count })
page-hall-admit = Aprovar
page-hall-admit-as = Aprovar como
page-hall-as-new = como novo jogador
page-hall-as-listed = como { $name }
page-hall-admit-all = Aprovar todos
page-hall-refuse = Recusar
page-hall-refuse-all = Recusar todos
page-hall-refuse-all-sure = Recusar todos mesmo?
page-hall-odd = O número de jogadores é ímpar. O computador pode ocupar o lugar vago, para ninguém ficar de folga.
page-hall-add-computer = Incluir o computador
page-hall-players = Jogadores ({ $count })
page-hall-device = { $state ->
    [connected] On-line
    [away] Sem conexão
    [invited] Ainda não abriu o link
   *[none] Sem celular
}
page-hall-give-link = Mostrar link
page-hall-move = Passar para outro aparelho
page-hall-move-sure = Bloquear o aparelho antigo?
page-hall-link-for = O link de { $name }
page-hall-own-link = O link do jogador
page-hall-own-link-note = Mostre-o só a este jogador. Ele fica com o primeiro aparelho que o usar.
page-hall-close = Parar de usar celulares
page-hall-close-sure = Encerrar links e partidas?
page-hall-pause-all = Pausar tudo
page-hall-resume-all = Retomar tudo
page-hall-add-time = +1 min
page-hall-add-time-for = Dar mais um minuto para { FORM($name, "the") }
page-hall-held = Relógio parado
page-hall-result = Placar
page-hall-no-result = Sem resultado
page-hall-sign-up = Inscrever-se
page-hall-applicant = Sua inscrição foi enviada. Deixe esta página aberta: a organização vai liberar sua entrada.
page-hall-invited = Se for você, continue. Depois disso, o link só funciona neste aparelho.
page-hall-take-up = Jogar neste aparelho
page-hall-next = Seu tabuleiro abre aqui quando a rodada { $round } começar.
page-hall-playing = Sua partida da rodada { $round } está em andamento.
page-hall-wooden = Na rodada { $round } você joga na mesa { $board }, sem celular. Informe o resultado à organização.
page-hall-sitting-out = Você não joga na rodada { $round }.
page-hall-withdrawn = Você não está mais no torneio.
page-hall-over = O torneio terminou.
page-hall-to-board = Ir ao seu tabuleiro
page-hall-to-board-due = É a sua vez: vá ao seu tabuleiro
page-hall-table = Tabela
page-hall-back = Ver a tabela
page-hall-own-games = Suas partidas
page-hall-others = Em andamento
page-hall-round = Rodada { $round }
page-hall-board = Mesa { $board }
page-hall-round-board = Rodada { $round }, mesa { $board }
page-hall-bye = Sem adversário
page-hall-paused = A organização pausou a partida.
page-hall-moved-on = Essa partida não está mais no tabuleiro.
page-window-title-due = Sua vez · { $game } · Damson
page-take-back = Voltar lance
page-after-game = Após a partida
page-host-absent = Não há conexão com o anfitrião. Seu lugar está guardado. Tentando de novo…
page-host-silent = O computador do anfitrião não responde: tente de novo quando ele voltar.
page-not-when-shared = Não é possível fazer isso numa partida compartilhada.
page-you-propose = Você { $wish ->
    [draw] propõe empate
    [undo] pede para voltar o lance
    [same] propõe revanche com as mesmas cores
   *[swap] propõe revanche
}.
page-other-proposes = { FORM($name, "kind") ->
    [a-side] { CAPITAL(FORM($name, "the")) } propõem
   *[other] { $name } propõe
} { $wish ->
    [draw] empate
    [undo] voltar o lance
    [same] revanche com as mesmas cores
   *[swap] revanche
}.
page-you-decline = Você { $wish ->
    [draw] recusa o empate
    [undo] não deixa voltar o lance
   *[other] recusa a revanche
}.
page-other-declines = { FORM($name, "kind") ->
    [a-side] { CAPITAL(FORM($name, "the")) } recusam
   *[other] { $name } recusa
} { $wish ->
    [draw] o empate
    [undo] a volta do lance
   *[other] a revanche
}.
page-clock-held = O relógio fica parado até quem tem a vez voltar.
page-move-due = É a sua vez.
page-earlier-games = Partidas anteriores ({ $count })
page-earlier-title = Partida { $number }: { $players }
page-earlier-draw = Empate
page-earlier-win = { $name } { FORM($name, "kind") ->
    [a-side] venceram
   *[other] venceu
}
page-earlier-shown = Esta é a partida { $number }, uma das anteriores.
page-earlier-back = Voltar à partida atual

### help

help-play-size = O tabuleiro da partida
help-play-rules = A regra; outros nomes usuais também servem, como american para english
help-play-with = Liga uma regra caseira
help-play-without = Desliga uma regra caseira. As duas opções podem ser repetidas
help-play-position = Começa nesta posição
help-play-computer = Põe o computador para jogar com uma cor, com as duas (both) ou com nenhuma (none)
help-heading-players = Jogadores
help-play-level = A força do computador, de 1 (iniciante) a 10; se for a única opção, você começa contra ele
help-play-coach = Pergunta “Tem certeza?” antes de um lance que perde peça, contra os níveis 1 a 3; se for a única opção, o nível é 1
help-play-clock = Joga com relógio: 5+3 são cinco minutos para cada um e mais três segundos por lance; 30s+0 dá o tempo em segundos; 30/move são trinta segundos para cada lance
help-play-ballot = Começa com uma das 156 aberturas de três lances dos torneios de damas inglesas, por sorteio
help-play-seed = Torna as escolhas do computador repetíveis
help-play-name = O nome de uma pessoa, que fica memorizado; use duas vezes para duas pessoas
help-play-save = Guarda o registro da partida neste arquivo, atualizado a cada lance
help-heading-files = Arquivos
help-play-resume = Continua a partida de FILE, ou então uma das suas
help-play-game = Qual das suas partidas, pela numeração do comando games, ou qual partida de FILE
help-play-tag = Põe uma tag no registro, como em --tag "Event=Torneio do clube"
help-play-encoding = Lê FILE nesta codificação, como windows-1250, se a detecção errar
help-play-html = Desenha a última posição neste arquivo
help-play-engine = Põe um motor Hub para jogar e analisar no lugar do computador, como em "./scan hub"; com --web, use uma vez para cada motor
help-play-engine-time = O tempo de cada lance desse motor, se o relógio permitir; por padrão, 1
help-play-format = Como são escritos os tabuleiros e os lances
help-play-format-text = Para pessoas
help-play-format-classic = Enxuto, para scripts: os lances são pares de linha e coluna
help-heading-display = Exibição
help-play-numbers = Damas: mostra os números das casas e escreve os lances com eles
help-play-tui = Joga em tela cheia, com o mouse ou as setas
help-play-web = Joga no navegador
help-play-port = Com --web: escuta nesta porta, ou em qualquer uma livre se for 0
help-play-no-open = Com --web: mostra o endereço e não abre o navegador
help-play-share = Com --web: deixa outros aparelhos entrarem, escutando em ADDRESS ou então em todas as interfaces
help-play-public-url = Com --share: o endereço que vai nos convites, atrás de um proxy ou túnel
help-play-color = Quando usar cores; auto usa cores no terminal e respeita NO_COLOR
help-play-lang = O idioma: um código como pt-BR, ou o arquivo de uma tradução; o terminal segue o sistema
help-play-help = Mostra a ajuda (veja mais com '--help')
help-play-help-more = Mostra a ajuda (veja um resumo com '-h')
help-play-version = Mostra a versão
help-lessons = Ensina a jogar, em poucas lições curtas no tabuleiro
help-lessons-from = Começa por esta lição; por padrão, pela primeira que você não fez
help-lessons-tui = Usa a tela cheia, com o mouse ou as setas
help-lessons-help = Mostra a ajuda
help-progress = Mostra os níveis que você venceu, seus resultados, rating, dias seguidos e lições
help-games = Lista as suas partidas, da mais recente para a mais antiga
help-games-after = Passe o número de uma partida a --resume, review ou replay, como em: replay --game 2
help-games-words = Lista só as partidas que têm estas palavras na sua linha
help-train = Treina com desafios, seus próprios erros, os problemas de um arquivo ou finais
help-train-file = Um arquivo de problemas; por padrão, os desafios incluídos para a regra em vigor
help-train-daily = Propõe o desafio do dia, que é o mesmo para todos
help-train-mine = Pede lances melhores que os erros das suas partidas
help-train-endings = Propõe finais para vencer ou empatar contra um adversário perfeito; --position monta um
help-train-export = Escreve desafios como registros, com as soluções; por padrão, todos os incluídos
help-train-sheet = Escreve desafios como página de diagramas, com as soluções à parte; por padrão, 12
help-train-theme = Usa só desafios deste tema, como fork ou king-shot
help-train-rating = Usa só desafios com rating nesta faixa, como 800-1200, 1500- ou -900
help-train-count = Usa esta quantidade de desafios
help-train-repertoire = Treina os lances de um lado nas linhas deste arquivo; com --mine, diz onde suas partidas saíram delas
help-train-as = O lado a que pertence o repertório, como white
help-train-game = Começa por este problema de FILE ou por este final; com --mine, usa só esta partida sua
help-train-seed = Torna a escolha dos exercícios repetível
help-analyze = Acha os melhores lances de uma posição, com suas avaliações e linhas
help-analyze-after = Sem limite, a busca dura 3 segundos. Ctrl-C a encerra com o melhor lance até o momento.
help-analyze-moves = Joga estes lances antes, como em "11-15 23-19"; pode haver números de lance entre eles
help-analyze-game = Qual partida de FILE, por padrão a última; sem FILE, qual das suas partidas
help-analyze-move = A posição após este lance da partida: 12 é o de quem começa, e 12... a resposta; por padrão, a final
help-analyze-time = Analisa uma posição por este tempo
help-analyze-depth = Analisa este número de lances à frente, contando os dos dois jogadores (no máximo 100)
help-analyze-nodes = Analisa este número de posições
help-analyze-threads = As threads da busca (no máximo 256)
help-analyze-hash = A memória para as posições já analisadas (no máximo 16384; por padrão 64, ou 16 numa revisão)
help-analyze-lines = Mostra este número de melhores lances (no máximo 1000)
help-analyze-infinite = Analisa até Ctrl-C
help-analyze-whole = Mostra cada linha inteira, e não só os primeiros 12 meios-lances
help-analyze-engine = Analisa com um motor Hub, como em "./scan hub"
help-review = Marca os erros de partidas salvas, cada um com uma linha melhor
help-review-after = Sem FILE, revisa uma das suas partidas e guarda a revisão nela. Dedica mais tempo aos lances duvidosos e dá a mesma revisão em qualquer máquina. Se houver um limite, ele vale para cada posição. A revisão parte do fim, e Ctrl-C a encerra com os lances já revisados.
help-review-words = Arquivos de partidas, ou pastas com eles; - ou nenhum é a entrada padrão. O tamanho do tabuleiro pode vir entre eles
help-review-rules = Reproduz nesta regra, em vez da indicada nas tags ou deduzida
help-review-encoding = Lê o texto que não é UTF-8 nesta codificação, como windows-1250, em vez de detectá-la
help-review-game = Revisa só esta partida do arquivo, contando a partir de 1; sem FILE, esta das suas
help-review-summary = Mostra o total de partidas, a precisão e os erros de cada jogador, em vez das partidas
help-review-quick = Leva cerca de um quarto do tempo normal
help-review-deep = Leva cerca de oito vezes o tempo normal
help-check = Reproduz todas as partidas de alguns arquivos e lista as falhas
help-convert = Escreve partidas em PDN limpo ou como página para imprimir, ou dá suas posições finais
help-convert-to = O que escrever para cada partida
help-convert-to-pdn = O registro inteiro, em PDN 3.0 limpo
help-convert-to-fen = A posição final, em uma linha
help-convert-to-html = Uma página para imprimir, com comentários, variantes e diagramas
help-convert-no-clocks = Omite os tempos do relógio e todos os outros comandos [%...], que o CheckerBoard confunde com tags
help-find = Lista as partidas que têm uma posição, um padrão, um jogador, um evento, uma data ou um resultado
help-find-position = Partidas cuja linha principal chega a esta posição (um FEN que começa com ? aceita a vez de qualquer lado)
help-find-pattern = Partidas que em algum momento têm estas peças e estas casas vazias (E), haja o que houver no resto do tabuleiro: W27,K28:B19:E29 em Damas, Rb2,c3:Bc2:Ea1 em Fission
help-find-player = Partidas em que o nome de um jogador tem todas estas palavras, sem distinguir maiúsculas nem acentos; use duas vezes para um confronto
help-find-event = Partidas cujo evento tem todas estas palavras
help-find-date = Partidas deste ano, mês ou dia, ou de um período: 1995, 1995.03, 1990-1995, 1990- ou -1995
help-find-result = Partidas com este resultado: 1-0, 0-1, 1/2-1/2, o mesmo valendo dois pontos, draw, a cor de quem venceu, ou * para nenhum
help-find-only = Partidas desta regra ou deste tabuleiro, como em "russian" ou "original 6x4"
help-find-collection = Busca nesta coleção que você adicionou, em vez de em arquivos
help-find-mine = Busca nas suas partidas, em vez de em arquivos
help-find-to = Escreve as próprias partidas, ou suas posições finais, em vez de uma lista
help-replay = Percorre uma partida de um arquivo e deixa jogar a partir de qualquer posição
help-replay-file = Um arquivo de partidas; por padrão, a sua partida escolhida por --game
help-explore = Mostra o que se jogou numa posição, nas suas partidas ou em arquivos, e com que resultado
help-explore-moves = A posição após estes lances desde o início, como em "11-15 23-19"; pode haver números de lance entre eles
help-explore-position = Esta posição
help-explore-collection = Explora esta coleção que você adicionou
help-explore-player = Conta só as partidas de um jogador cujo nome tem todas estas palavras; use duas vezes para um confronto
help-explore-as = Conta só as partidas em que esse jogador teve esta cor
help-explore-only = Se as partidas forem de vários tipos, conta as desta regra ou deste tabuleiro, como em "russian" ou "original 6x4"
help-explore-variations = Conta também as variantes das partidas, cada uma como linha sem resultado
help-explore-games = Lista as partidas que chegam à posição, em vez dos lances
help-explore-words = Arquivos de partidas, ou pastas com eles; - é a entrada padrão, e sem nenhum valem as suas partidas. O tamanho do tabuleiro pode vir entre eles
help-collections = Lista, adiciona ou remove as coleções que o explorador oferece
help-collections-add = Indexa os arquivos e os oferece com este nome na página e na análise
help-collections-remove = Tira esta coleção da lista; seus arquivos continuam onde estão
help-collections-words = Com --add: arquivos de partidas, ou pastas com eles. Eles não são copiados
help-diagram = Desenha uma posição em SVG, ou os problemas de um arquivo numa folha para imprimir
help-diagram-position = Desenha esta posição, em vez da inicial
help-diagram-numbers = Escreve o número em cada casa
help-diagram-flip = Põe no alto o lado que começa, numa posição avulsa
help-diagram-title = O título da folha; por padrão, o nome do arquivo
help-diagram-words = Arquivos de problemas para uma folha, ou pastas com eles; - é a entrada padrão. O tamanho do tabuleiro pode vir entre eles, ou sozinho
help-hub = Serve de motor para outro programa, pelo protocolo Hub (Damas: international por padrão)
help-dxp = Damas: serve de motor para outro programa, pelo protocolo DXP
help-dxp-listen = Espera o outro programa nesta porta, ou host e porta; por padrão, 127.0.0.1:27531
help-dxp-connect = Em vez disso, conecta-se a um programa que espera ali
help-dxp-level = A força de jogo, de 1 a 10; por padrão, 10
help-dxp-time = O tempo máximo por lance, mesmo que o relógio permita mais
help-dxp-hash = A memória para as posições já analisadas (no máximo 16384); por padrão, 16
help-dxp-book = Joga pelo livro de aberturas
help-dxp-save = Um arquivo novo para as partidas
help-match = Joga um match ou um todos contra todos entre níveis e motores
help-match-player = Informe dois, ou mais para um todos contra todos: um nível de 1 a 10, a linha de comando de um motor Hub, ou dxp:ADDRESS
help-match-param = Define um parâmetro do motor Hub de um jogador, como em 2:threads=4 para o segundo
help-match-games = As partidas de cada confronto, duas por abertura; 20, ou todas as de --openings ou --ballot
help-match-sprt = Joga até um teste decidir qual de duas vantagens em Elo o primeiro jogador tem, ou até completar --games
help-match-concurrency = As partidas simultâneas (no máximo 256); por padrão, uma por núcleo
help-match-time = O tempo de cada lance; 0.1, se não houver outro limite
help-match-depth = A profundidade de cada busca
help-match-nodes = As posições que cada busca pode visitar
help-match-clock = O tempo de cada jogador para a partida inteira: 5+3 ou 30s+0.5, como ao jogar, ou só um número de segundos
help-match-increment = O acréscimo no relógio antes de cada lance
help-match-patience = Quanto um motor pode demorar para iniciar, ou para jogar com --depth ou --nodes; por padrão, 60
help-match-odds = Multiplica por este fator o tempo ou os nós do segundo jogador; com vários, como 1,4,16, acha aquele em que ele joga de igual para igual
help-match-opening-plies = Os lances de cada abertura aleatória, contando os dos dois lados (no máximo 40); 6, ou 0 com --position
help-match-opening-lead = Escolhe aberturas aleatórias em que um lado tem cerca de tantas pedras de vantagem, para haver menos empates
help-match-openings = Começa das posições do arquivo, ou do fim das suas partidas
help-match-ballot = Começa das 156 aberturas de três lances dos torneios de damas inglesas
help-match-draw-from = A partir deste lance, empata a partida que os dois jogadores avaliarem como igual por seis lances
help-match-seed = Faz as aberturas, e o jogo dos níveis 1 a 9, saírem sempre iguais
help-match-save = Um arquivo novo para as partidas, ou o de um todos contra todos a continuar; por padrão match.pdn, ou match-2.pdn e assim por diante
help-tournament = Organiza um todos contra todos ou um suíço: emparceira as rodadas, lança resultados e mostra a classificação
help-tournament-new = Cria um torneio numa pasta
help-tournament-new-event = A pasta que vai guardar a tabela e as partidas
help-tournament-new-system = Como os jogadores são emparceirados
help-tournament-new-system-round-robin = Todos se enfrentam uma vez
help-tournament-new-system-double-round-robin = Todos se enfrentam duas vezes, uma com cada cor
help-tournament-new-system-swiss = Cada um enfrenta alguém com pontuação parecida
help-tournament-new-rounds = O número de rodadas; sem ele, um suíço continua enquanto for possível emparceirar
help-tournament-new-player = O nome de um jogador, ou de vários; pode ser repetido
help-tournament-new-players = Uma lista de nomes, com ou sem rating, como uma planilha a salva; - lê a entrada padrão
help-tournament-new-no-players = Começa sem ninguém, para jogadores que se inscrevem depois
help-tournament-new-clock = O ritmo de jogo, como 5+3 ou 30/move
help-tournament-new-title = O nome do torneio nas tabelas e nos registros; por padrão, o da pasta
help-tournament-pair = Emparceira a próxima rodada, ou mostra a que não terminou
help-tournament-pair-event = A pasta do torneio, ou o nome de um que foi criado na página
help-tournament-pair-round = Mostra esta rodada, sem emparceirar nada
help-tournament-pair-to = O que escrever
help-tournament-pair-to-text = Linhas para ler
help-tournament-pair-to-csv = Uma tabela para planilha
help-tournament-pair-to-html = Uma página para imprimir
help-tournament-result = Lança, corrige ou apaga o resultado de uma mesa
help-tournament-result-board = O número da mesa
help-tournament-result-result = 1-0, 0-1 ou 1/2-1/2, ou o mesmo valendo dois pontos, primeiro os de quem começa; none apaga o resultado
help-tournament-result-forfeit = A partida não foi jogada (W.O.); 0-0 indica que nenhum dos dois compareceu
help-tournament-result-round = A rodada, se for uma anterior
help-tournament-standings = Mostra a classificação, do primeiro ao último, ou a tabela cruzada
help-tournament-standings-cross = Mostra a tabela cruzada, com os resultados de cada jogador
help-tournament-players = Lista os jogadores, com seus ratings e quem saiu
help-tournament-add = Inscreve mais jogadores, que entram na próxima rodada sem pontos
help-tournament-add-names = O nome de um jogador
help-tournament-add-rating = O rating dos jogadores indicados aqui
help-tournament-withdraw = Tira um jogador das próximas rodadas
help-tournament-withdraw-player = O nome do jogador, em maiúsculas ou minúsculas
help-tournament-rejoin = Deixa um jogador que saiu voltar a participar
help-tournament-edit = Corrige o nome ou o rating de um jogador
help-tournament-edit-name = O nome daqui em diante
help-tournament-edit-rating = O rating daqui em diante; 0 o remove
help-tournament-unpair = Desfaz a última rodada, enquanto ela não tem resultados
help-tournament-rounds = Muda o número de rodadas
help-tournament-rounds-last = A última rodada; sem ela, o torneio continua enquanto for possível emparceirar
help-tournament-export = Escreve todas as partidas num só arquivo PDN
help-tournament-list = Lista seus torneios com as pastas, inclusive os da página
help-tournament-help = Mostra esta mensagem ou a ajuda dos subcomandos indicados
help-solve = Prova quem vence numa posição e mostra uma linha de melhor jogo
help-solve-time = Desiste após este tempo
help-solve-memory = O máximo de memória a usar, em MiB
help-solve-complete = Resolve todas as posições com estas peças ou menos e conta os resultados
help-solve-proof = Fission: guarda a prova de um empate neste arquivo e continua a partir do que ele contém
help-solve-threads = As threads para gerar tabelas (no máximo 1024); por padrão, uma por núcleo
help-tables = Damas: gera tabelas de finais, que o computador passa a usar
help-tables-pieces = O máximo de peças no tabuleiro; por padrão, 5 em 8x8 e 4 nos maiores, e no máximo 6 em 8x8 e 5 em 10x10. A regra turca vai até 4
help-perft = Conta todas as partidas com um dado número de lances, para conferir ou cronometrar o gerador de lances
help-perft-depth = O número de lances das partidas, contando os dos dois jogadores (no máximo 100)
help-perft-threads = As threads da contagem (no máximo 1024)
help-perft-divide = Dá também a contagem após cada primeiro lance
help-perft-count-paths = Damas: conta em separado as capturas das mesmas peças em outra ordem
help-completions = Escreve um script que completa os argumentos deste programa no shell
help-completions-shell = O shell; por padrão, o de $SHELL
