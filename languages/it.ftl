# Glossario (termini della FID; si dà del tu): pedina, dama, pezzo, presa, presa multipla, mossa, il Bianco, il Nero, damiera, casella, riga, andare a dama,
# patta, abbandono, orologio, cadenza, indizio (hint), revisione (review), imprecisione, errore, errore grave, problema (puzzle), tiro (combination), finale,
# punteggio (rating), turno, girone all’italiana, sistema svizzero, riposo (bye), classifica, spareggio, tabellone, trascrizione (record), dispensa (handout).
# In Fission: pietra normale, pietra leggera, scivolare, esplosione, tavoliere. Tutti i tipi di pezzo sono femminili.
# Forme: un colore ha .f (bianca) e .subject (Il Bianco); le regole hanno .rules (regole russe) e .game (dama russa).

## La lingua

language-name = Italiano
language-rules = italian
language-bad-tag = il file di una lingua prende il nome dal suo codice, come {"nl.ftl"} o {"pt-BR.ftl"}, e «{ $tag }» non è un codice
number-point = ,
number-group = .
number-grouped = { GROUPED($count) }
date = { $day }/{ $month }/{ $year }
sentence = { CAPITAL($clause) }.
capitalised = { CAPITAL($text) }
list-and = { $first } { INITIAL($last) ->
    [e] ed
   *[other] e
} { $last }
list-or = { $first } o { $last }
system-missing = file o cartella inesistente
system-denied = permesso negato
system-exists = il file esiste già
system-folder = è una cartella
system-no-folder = non è una cartella
system-full = lo spazio sul disco è esaurito
system-read-only = il disco è in sola lettura
system-refused = connessione rifiutata
system-address-in-use = indirizzo già in uso

## I colori, i pezzi e le mosse

side-red = Rosso
    .f = rossa
    .subject = Il Rosso
side-blue = Blu
    .f = blu
    .subject = Il Blu
side-white = Bianco
    .f = bianca
    .subject = Il Bianco
side-black = Nero
    .f = nera
    .subject = Il Nero
piece-from-outside = pedina { $name }
    .plural = pedine { $name }
rules-mixed = { $rules } con regole della casa
    .game = { FORM($rules, "game") } con regole della casa
verdict-win = Vince il { $side }
verdict-draw = Patta
game-typed-move = la casella di partenza e quella di arrivo
game-taking = prende
game-totals = Pezzi
draw-no-progress = Ogni giocatore ha fatto { $moves } mosse senza progressi
draw-repetition = La stessa posizione si è presentata tre volte
path-off-board = quel percorso esce dalla damiera { $size }
path-ambiguous = è ambiguo, perché corrisponde a { $count } mosse: { $offered }
path-fits-none = nessuna mossa valida corrisponde
path-fits-no-capture = nessuna mossa valida corrisponde, e devi prendere: { $offered }
notation-unreadable = «{ $value }» non è una mossa
notation-one-square = per una mossa servono almeno due caselle: quella di partenza e quella di arrivo
notation-unpaired = righe e colonne vanno a coppie, almeno due, e qui { $value ->
        [one] c’è { $value } numero
       *[other] ci sono { $value } numeri
    }
notation-off-board = { $square } è fuori dalla damiera { $size }
notation-no-numbers = in questo gioco le caselle non hanno numero: indica le coordinate, o due coppie di riga e colonna
notation-doubtful-letter = la lettera cirillica «{ $typed }» può indicare la colonna { $columns }: scrivi la mossa in lettere latine
notation-square = la casella { $number }
notation-row-and-column = la casella in riga { $row }, colonna { $column }
setup-unknown-rules = il gioco { $game } non ha regole chiamate «{ $wanted }»; ha { $names }
outcome-resigns = Il { $side } abbandona
outcome-agreed = I giocatori si accordano per la patta
outcome-on-time = Tempo scaduto

## La dama e le sue regole

name-checkers = Dama
name-casual = libera
    .rules = regole libere
    .game = dama libera
name-english = inglese
    .rules = regole inglesi
    .game = dama inglese
name-international = internazionale
    .rules = regole internazionali
    .game = dama internazionale
name-brazilian = brasiliana
    .rules = regole brasiliane
    .game = dama brasiliana
name-canadian = canadese
    .rules = regole canadesi
    .game = dama canadese
name-russian = russa
    .rules = regole russe
    .game = dama russa
name-pool = pool
    .rules = regole del pool
    .game = dama pool
name-italian = italiana
    .rules = regole italiane
    .game = dama italiana
name-spanish = spagnola
    .rules = regole spagnole
    .game = dama spagnola
name-czech = ceca
    .rules = regole ceche
    .game = dama ceca
name-frisian = frisone
    .rules = regole frisoni
    .game = dama frisone
name-frysk = frysk
    .rules = regole del frysk
    .game = dama frysk
name-antidraughts = vinciperdi
    .rules = regole del vinciperdi
    .game = dama a vinciperdi
name-breakthrough = sfondamento
    .rules = regole dello sfondamento
    .game = dama a sfondamento
name-turkish = turca
    .rules = regole turche
    .game = dama turca
name-forced-capture = presa obbligatoria
name-longest-capture = presa maggiore
name-backward-capture = presa all’indietro
name-flying-kings = dame volanti
checkers-casual = La dama in famiglia: la presa è facoltativa, e ci si può fermare dopo ogni salto.
checkers-english = Il checkers: presa obbligatoria, pedine solo in avanti, dame un passo alla volta.
checkers-international = Su 10x10: le pedine prendono all’indietro, le dame volano, vale la presa maggiore.
checkers-brazilian = Il gioco internazionale su una damiera 8x8.
checkers-canadian = Il gioco internazionale su una damiera 12x12.
checkers-russian = Dame volanti e presa a scelta; una pedina diventa dama anche a metà presa.
checkers-pool = Il pool americano: le pedine prendono all’indietro, le dame volano, la presa è a scelta.
checkers-italian = La pedina non prende la dama, e precise priorità decidono quale presa fare.
checkers-spanish = Pedine solo in avanti, dame volanti; va preso il massimo di pezzi, poi di dame.
checkers-czech = Pedine solo in avanti, dame volanti; la presa di dama precede quella di pedina.
checkers-frisian = Il gioco della Frisia, su 10x10: si prende anche lungo righe e colonne.
checkers-frysk = Una partita veloce di dama frisone, con cinque pedine a testa.
checkers-antidraughts = Il gioco internazionale al contrario: perdi tutti i pezzi, o resta senza mosse.
checkers-breakthrough = Il gioco internazionale, ma vince chi va a dama per primo.
checkers-turkish = Su tutte le 64 caselle: pedine in avanti o di lato, dame lungo righe e colonne.
checkers-typed-move = tutto il suo percorso
checkers-totals = Prese
caveat-give-away = Per vincere, perdi tutti i pezzi o resta senza mosse.
caveat-crown = Vince chi va a dama per primo.
caveat-frisian = Si prende anche lungo righe e colonne.
caveat-turkish = I pezzi muovono lungo righe e colonne, mai in diagonale.
caveat-optional = La presa è facoltativa; {"--rules english"} la rende obbligatoria.
article-house-rules = Regole della casa: { $changes }. Per il resto valgono le { FORM($name, "rules") }.
article-all-squares = Muove per primo il { $side }. Si gioca su tutte le caselle, e le pedine partono dalla seconda e dalla terza riga.
article-one-row = Muove per primo il { $side }. Si gioca sulle caselle scure, e le pedine partono solo dalla prima riga.
article-dark-squares = Muove per primo il { $side }. Si gioca sulle caselle scure.
piece-man = pedina
    .plural = pedine
piece-king = dama
    .plural = dame
article-frisian-captures = Pedine e dame prendono anche lungo righe e colonne, contando solo le caselle scure: una pedina prende un pezzo a due caselle di distanza, e si posa a quattro. Gli spostamenti restano in diagonale.
article-frisian-kings = Chi ha ancora una pedina può spostare la stessa dama al massimo tre volte di seguito. Poi quella dama può prendere, ma non spostarsi finché non ha mosso un altro pezzo.
article-turkish-men = La pedina muove di una casella, in avanti o di lato. Prende saltando un pezzo avversario vicino, in avanti o di lato, fino alla casella libera subito dopo.
article-turkish-kings = La dama muove di quante caselle vuole lungo una riga o una colonna. Prende a distanza e si posa su una qualsiasi casella libera oltre il pezzo.
article-turkish-captures = La presa è obbligatoria, e va portata a termine. Ogni pezzo si toglie appena viene saltato, e una dama non può invertire la marcia tra due salti.
article-crowning-ends-move = La pedina che raggiunge l’ultima riga, la base avversaria, diventa dama, e la mossa finisce lì.
article-crowning-only-at-end = La pedina diventa dama se la sua mossa finisce sull’ultima riga. Se ci passa soltanto durante una presa, resta pedina.
article-crowning-at-once = La pedina che raggiunge l’ultima riga diventa subito dama, e continua a prendere da dama.
article-give-away = Vince chi resta senza pezzi, o senza mosse.
article-crown = Vince chi va a dama per primo. Perde chi resta senza pezzi, o senza mosse.
article-capture-all = Perde chi resta senza pezzi, o senza mosse.
article-men = La pedina avanza di una casella in diagonale. Prende saltando un pezzo avversario vicino, { $capture_back ->
        [true] in avanti o all’indietro
       *[false] solo in avanti
    }, fino alla casella libera subito dopo.{ $take_kings ->
       *[true] {""}
        [false] {" "}La pedina non prende mai la dama.
    }
article-kings-fly-freely = La dama muove di quante caselle vuole in diagonale. Prende a distanza e si posa su una qualsiasi casella libera oltre il pezzo.
article-kings-fly = La dama muove di quante caselle vuole in diagonale. Prende a distanza e si posa su una qualsiasi casella libera oltre il pezzo; ma se da una di queste può prendere ancora, deve posarsi lì.
article-kings-step = La dama muove di una casella in diagonale, in avanti o all’indietro, e prende in tutte e quattro le direzioni.
article-compulsory = La presa è obbligatoria, e va portata a termine. Nessun pezzo si salta due volte, e i pezzi presi fanno da ostacolo fino alla fine della mossa.
article-optional-flying = La presa è facoltativa. Un pezzo può continuare a saltare, o fermarsi dopo qualsiasi salto. In una mossa non si uniscono spostamento e salto, e i pezzi presi fanno da ostacolo finché non è finita.
article-optional = La presa è facoltativa. Un pezzo può continuare a saltare, o fermarsi dopo qualsiasi salto. In una mossa non si uniscono spostamento e salto.
article-next-priority = { $first }; a parità, { $next }
article-any-capture = Puoi scegliere qualsiasi presa, non solo la maggiore.
article-priorities = Tra più prese possibili, devi { $demands }.
article-no-draws = La partita è patta solo se i giocatori sono d’accordo.
article-claims = La patta non è mai automatica. Puoi richiederla quando una posizione si è presentata tre volte, o dopo 40 mosse per parte senza prese né mosse di pedina.
article-repetition = La partita è patta quando una posizione si presenta per la terza volta.
article-draw = La partita è patta { $rule }.
priority-most-pieces = prendere il maggior numero di pezzi
priority-with-king = prendere con la dama
priority-most-kings = prendere il maggior numero di dame
priority-king-earliest = scegliere la presa in cui si incontra prima una dama
priority-most-value = fare la presa di maggior valore, contando una dama poco meno di due pedine
draw-after-moves-by = dopo { $moves } mosse di { $ending }
draw-after-moves-each = dopo { $moves } mosse per parte { FORM($ending, "with") }
ending-no-progress = nessuna presa e nessuna mossa di pedina
    .with = senza prese né mosse di pedina
ending-no-advance = nessuna presa e nessuna avanzata di pedina
    .with = senza prese né avanzate di pedina
ending-one-each = appena resta un solo pezzo per parte, senza prese da fare
ending-king-and-up-to = una dama sola contro al massimo { $value } pezzi tra cui una dama
    .with = con una dama sola contro al massimo { $value } pezzi tra cui una dama
ending-kings-at-least = una dama sola contro { $value } o più dame
    .with = con una dama sola contro { $value } o più dame
ending-kings = { $value ->
        [1] dama contro dama
       *[other] una dama sola contro { $value } dame
    }
    .with = { $value ->
        [1] con una dama sola contro un’altra
       *[other] con una dama sola contro { $value } dame
    }
ending-hunted-king = una dama sola contro 3 dame
    .with = con una dama sola contro 3 dame
ending-kings-from-long-diagonal = 3 dame contro una dama sola, da quando una delle 3 ha occupato la grande diagonale
    .with = con 3 dame contro una dama sola, da quando una delle 3 ha occupato la grande diagonale
ending-up-to-two-each = 1 o 2 dame contro al massimo 2 pezzi tra cui una dama
    .with = con 1 o 2 dame contro al massimo 2 pezzi tra cui una dama
ending-long-diagonal = una dama sola sulla grande diagonale contro 3 pezzi tra cui una dama
    .with = con una dama sola sulla grande diagonale contro 3 pezzi tra cui una dama
ending-long-diagonal-alone = una dama sola, unica a occupare la grande diagonale, contro 3 pezzi tra cui una dama
    .with = con una dama sola, unica a occupare la grande diagonale, contro 3 pezzi tra cui una dama
ending-long-diagonal-against-kings = una dama sola sulla grande diagonale contro 3 dame
    .with = con una dama sola sulla grande diagonale contro 3 dame
ending-same-forces = { $least } o { $most } pezzi in tutto, una dama per parte, senza prese né promozioni
    .with = con { $least } o { $most } pezzi in tutto, una dama per parte, senza prese né promozioni
checkers-drawn = Per regolamento la partita è patta { $rule }
checkers-no-pieces = Il { $side } non ha più pezzi
checkers-crowned = Il { $side } è andato a dama
checkers-no-move = Il { $side } non ha più mosse
checkers-over = la partita è finita, perché una pedina è andata a dama
checkers-tired-king = la dama in { $name } si è spostata tre volte di seguito, quindi va mosso un altro pezzo
checkers-fault-and-duty = { $fault }; devi prendere
checkers-compulsory = la presa è obbligatoria, quindi devi prendere
checkers-rule-and-offers = { $rule }: { $offers }
checkers-unfinished = devi completare la presa
checkers-wrong-landing = la dama deve posarsi dove può continuare a prendere
checkers-priority = devi { $demand }
checkers-duty = devi prendere
checkers-more-offers = { $offers } o { $more ->
        [one] un’altra
       *[other] altre { $more }
    }
hop-leap = solo le prese vanno lungo righe e colonne: ci si sposta in diagonale
hop-mixed = in una mossa non si uniscono spostamento e salto
hop-no-piece = in { $name } non c’è nessun pezzo
hop-not-yours = il pezzo in { $name } è del { $owner }, e tocca al { $mover }
hop-two-at-once = si salta un pezzo alla volta
hop-nowhere = il pezzo deve lasciare la casella { $start }
hop-taken-in-the-way = il pezzo preso in { $end } fa da ostacolo fino alla fine della mossa
hop-occupied = la casella { $end } è occupata
hop-light-square = si gioca sulle caselle scure
hop-nothing-to-jump = in { $middle } non c’è niente da saltare, e una { $kind } muove di una sola casella
hop-step-back = la pedina non può muovere all’indietro
hop-long-step = la { $kind } muove di una sola casella
hop-after-step = uno spostamento chiude la mossa: solo i salti si possono concatenare
hop-long-jump = si salta un pezzo vicino, fino alla casella subito dopo
hop-capture-back = la pedina non può prendere all’indietro
hop-turn-back = un pezzo non può invertire la marcia tra due salti
hop-own-piece = non puoi saltare il tuo pezzo in { $name }
hop-twice = il pezzo in { $name } non si può saltare due volte
hop-man-takes-king = la pedina non può prendere la dama
hop-after-crowning = sull’ultima riga la pedina diventa dama, e la mossa finisce lì
hop-off-line = le caselle { $start } e { $end } non sono sulla stessa diagonale, riga o colonna
hop-not-diagonal = i pezzi muovono in diagonale, e le caselle { $start } e { $end } non sono sulla stessa diagonale
hop-not-straight = i pezzi muovono lungo righe e colonne, e le caselle { $start } e { $end } non sono allineate così
checkers-one-size = la { FORM($name, "game") } si gioca solo su { $side }x{ $side }, non su { $size }
checkers-sizes = la dama si gioca su 8x8, 10x10 o 12x12, non su { $size }
checkers-position-form = un FEN
checkers-other-board = la damiera è { $given }, non { $needed }
checkers-light-square = { $square } è una casella chiara, e si gioca su quelle scure
checkers-unknown-piece = il pezzo in { $square } non è né una pedina né una dama
checkers-uncrowned = la pedina { FORM($colour, "f") } in { $square } è sulla sua riga di promozione, quindi deve essere una dama
fen-no-side = un FEN comincia con W o B, il colore che muove, come W:W21,K23:B1-3, ma qui c’è «{ $text }»
fen-no-pieces = un FEN elenca i pezzi dopo W e B, come W:W21,K23:B1-3, ma qui c’è «{ $text }»
fen-twice = la casella { $name } è usata due volte
fen-range = l’intervallo { $entry } deve andare dal numero più basso al più alto
fen-no-numbers = in questo gioco le caselle non hanno numero: scrivi { $entry } sul modello di a3
fen-not-a-square = «{ $entry }» non è una casella
fen-king-steps = «+{ $entry }» deve dare un numero di mosse di dama, al massimo 3, e la casella di quella dama, come +246
house-forced = Si deve prendere, e fino in fondo
    .clause = si deve prendere, e fino in fondo
    .without = nessuno è obbligato a prendere
house-longest = Si devono prendere più pezzi possibile
    .clause = si devono prendere più pezzi possibile
    .without = la presa è a scelta
house-backward = Le pedine prendono anche all’indietro
    .clause = le pedine prendono anche all’indietro
    .without = le pedine prendono solo in avanti
house-flying = Le dame muovono di quante caselle vogliono
    .clause = le dame muovono di quante caselle vogliono
    .without = le dame muovono di una casella
house-change = { $is_on ->
    [true] { FORM($rule, "clause") }
   *[false] { FORM($rule, "without") }
}
house-both = la regola { $name } non può essere insieme attiva e disattivata
house-unknown = nessuna regola della casa si chiama «{ $word }»; ci sono { $names }
house-contradiction = { $longest } richiede { $forced }: non si può avere l’obbligo della presa maggiore e la libertà di non prendere
house-not-diagonal = le regole della casa valgono solo per i giochi che si svolgono tutti in diagonale, e la { FORM($name, "game") } non è tra questi
house-endless = la { FORM($name, "game") } richiede forced-capture: altrimenti nessuno prenderebbe mai, e nessuna partita finirebbe

## Fission

name-fission = Fission
name-standard = standard
    .rules = regole standard
    .game = Fission standard
name-original = originale
    .rules = regole originali
    .game = Fission originale
fission-original = Il gioco di Robert A. Kraus: ogni urto è un’esplosione, e se uno è bloccato è patta.
fission-standard = Una pietra esplode se ne urta una normale, e chi è bloccato perde.
fission-typed-move = la casella della pietra e quella di arrivo
fission-taking = elimina
fission-totals = Pietre
article-slide = Muove per primo il Rosso. Fai scivolare una tua pietra in una delle otto direzioni, di almeno una casella, fin dove può arrivare.
article-edge = Una pietra fermata dal bordo resta lì.
article-exceptions = Ciò che vale per un tipo di pietra prevale su ciò che vale per tutte. Un cambiamento irreversibile fa ripartire il conto delle 40 mosse.
article-even = La partita è patta quando il tavoliere è vuoto, o ogni giocatore ha esattamente una pietra.
article-no-stones = Altrimenti perde chi resta senza pietre, chiunque abbia mosso.
article-stone-claims = Puoi richiedere la patta quando una posizione si è presentata tre volte, o dopo 40 mosse per parte senza pietre eliminate.
article-blocked = Chi ha pietre ma non ha mosse { $loses ->
    [true] perde
   *[false] fa patta
}.
piece-regular = pietra normale
    .plural = pietre normali
article-regular = Una pietra fermata da una pietra normale esplode: viene eliminata, con tutte le pietre delle otto caselle intorno a quella di arrivo.
piece-light = pietra leggera
    .plural = pietre leggere
article-light = Una pietra fermata da una pietra leggera viene eliminata insieme a quella, e nessun’altra.
slide-blocked = la casella { $obstacle } { $is_end ->
    [true] è occupata
   *[false] sbarra la strada
}, e una pietra deve scivolare di almeno una casella
slide-stopped = la casella { $obstacle } { $is_end ->
    [true] è occupata
   *[false] sbarra la strada
}, quindi quella pietra si ferma in { $landing }
slide-wrong-way = una { $kind } non può scivolare in quella direzione
slide-too-far = una { $kind } non può scivolare così lontano, e si ferma in { $landing }
slide-no-stone = in { $start } non c’è nessuna pietra
slide-over = la partita è finita
slide-not-yours = la pietra in { $start } è del { $owner }, e tocca al { $mover }
slide-chained = una mossa è una sola scivolata: indica solo la casella della pietra e quella di arrivo
slide-nowhere = una pietra deve scivolare di almeno una casella
slide-off-line = una pietra scivola lungo una riga, una colonna o una diagonale, e le caselle { $from } e { $to } non sono allineate così
slide-goes-on = quella pietra scivola fino in { $landing }
fission-empty = Il tavoliere è vuoto
fission-one-each = A ogni giocatore resta una pietra
fission-no-stones = Il { $side } non ha più pietre
fission-blocked = Il { $side } è bloccato e non ha mosse
fission-too-large = il tavoliere non può essere { $size }: ha al massimo { $most } caselle
fission-too-small = il tavoliere non può essere { $size }: larghezza e altezza devono essere almeno { $smallest }
fission-odd = il tavoliere non può essere { $size }: larghezza e altezza devono essere pari
fission-narrow = il tavoliere non può essere { $size }: la larghezza deve essere almeno uguale all’altezza
fission-too-many-kinds = possono esserci al massimo { $most } tipi di pietra
fission-bad-letter = ogni pietra deve avere una lettera sua, e { $letter } non va bene
fission-other-board = la posizione è { $given }, ma il tavoliere è { $needed }
fission-unknown-kind = una pietra è di un tipo che queste regole non hanno
fission-long-row = un tavoliere ha al massimo { $most } caselle
fission-uneven-row = la riga { $row } dall’alto ha { $width } { $width ->
        [one] casella
       *[other] caselle
    }, ma la prima ne ha { $first }
fission-unknown-letter = «{ $letter }» non è una pietra delle { FORM($rules, "rules") }, che hanno { $known }
fission-unreadable = una posizione si scrive con le righe separate da /, uno spazio, e r o b per il colore che muove, come «4/1RB1/1BR1/4 r», ma qui c’è «{ $text }»
fission-unknown-fate = una pietra diventa «{ $name }», quindi un solo tipo deve avere quel nome, ma sono { $count }
fission-position-form = le righe e un colore, come «4/1RB1/1BR1/4 r»

## Le lezioni

lesson-task = { FORM($topic, "task") }
lesson-moral = { FORM($topic, "moral") }
topic-moving = Muovere
    .task = Fai avanzare il tuo pezzo di un passo, fino alla stella.
    .moral = Questo pezzo si chiama pedina. Avanza di una casella, in diagonale.
topic-marching = Muovere
    .task = Fai avanzare il tuo pezzo di un passo, fino alla stella.
    .moral = Questo pezzo si chiama pedina. Va in avanti o di lato, mai indietro.
topic-capturing = Prendere
    .task = Salta il pezzo vicino al tuo, e arriva sulla stella.
    .moral = Il pezzo che salti è preso, o «mangiato», ed esce dalla damiera.
topic-duty = Devi prendere
    .task = Prendere è obbligatorio: trova la pedina che può farlo.
    .moral = Quando puoi prendere, non è permessa nessun’altra mossa.
topic-choice = Puoi scegliere
    .task = In questo gioco non devi prendere per forza: vai sulla stella.
    .moral = Puoi saltare oppure no, e puoi fermarti dopo ogni salto.
topic-chain = Presa doppia
    .task = Salta di stella in stella, e prendi due pezzi in una mossa.
    .moral = Dopo un salto, lo stesso pezzo può saltare ancora.
topic-backward = Presa all’indietro
    .task = Salta all’indietro il pezzo dietro di te, fino alla stella.
    .moral = La pedina non torna indietro, ma all’indietro può prendere.
topic-straight = Presa diritta
    .task = Salta diritto in avanti l’altro pezzo, fino alla stella.
    .moral = In questo gioco si prende anche lungo righe e colonne, sulle caselle scure.
topic-sideways = Presa di lato
    .task = Salta di lato l’altro pezzo, fino alla stella.
    .moral = La pedina prende in avanti o di lato, ma mai all’indietro.
topic-longest = La presa maggiore
    .task = Due pedine possono prendere: scegli quella che prende di più.
    .moral = Se puoi prendere una pedina oppure due, devi prenderne due.
topic-crowning = Andare a dama
    .task = Porta una pedina sull’ultima riga, e diventerà dama.
    .moral = La pedina che finisce la mossa sull’ultima riga diventa dama.
topic-king = La dama
    .task = La dama muove anche all’indietro: torna sulla stella.
    .moral = La dama muove di una casella, in avanti o all’indietro.
topic-flying-king = La dama volante
    .task = La dama va lontano, anche all’indietro: vola fino alla stella.
    .moral = La dama vola in linea retta su quante caselle libere vuole.
topic-king-capture = La dama prende
    .task = Con la dama, salta all’indietro il pezzo che le sta dietro.
    .moral = La dama prende in avanti e all’indietro.
topic-flying-capture = Presa al volo
    .task = Con la dama, vola sopra il pezzo lontano e posati dietro.
    .moral = La dama prende da lontano, e non deve per forza posarsi subito dietro il pezzo.
topic-crowned-on-the-way = Dama in corsa
    .task = Salta fino all’ultima riga, poi salta ancora da dama.
    .moral = La pedina diventa dama appena arriva, e continua a saltare da dama.
topic-safe-king = La dama è al sicuro
    .task = La pedina non può prendere la dama: prendi l’altro pezzo.
    .moral = Solo una dama può prendere una dama.
topic-king-first = Prima la dama
    .task = Dama e pedina possono prendere un pezzo ciascuna: deve farlo la dama.
    .moral = A parità di presa, la dama prende e la pedina aspetta.
topic-tired-king = La dama stanca
    .task = Dopo tre mosse di seguito la tua dama è stanca: muovi la pedina.
    .moral = Finché hai una pedina, la stessa dama può spostarsi solo tre volte di seguito.
topic-breakthrough = Sfondare
    .task = Porta una pedina sull’ultima riga, e hai vinto.
    .moral = In questo gioco vince chi arriva per primo sull’ultima riga.
topic-winning = Vincere
    .task = Prendi gli ultimi due pezzi per vincere la partita.
    .moral = Vinci quando l’avversario non ha più pezzi, o non può muovere.
topic-giving = Vincere
    .task = Qui vince chi perde i suoi pezzi: vai a farti prendere.
    .moral = Vinci quando non hai più pezzi, o non puoi muovere.
topic-giving-two = Darne due
    .task = Fatti prendere tutte e due le pedine in una mossa.
    .moral = L’avversario deve continuare a prendere, così una mossa può dare via tante pedine.
topic-safety = Stare al sicuro
    .task = Vai su una casella dove la tua pedina non può essere presa.
    .moral = Prima di ogni mossa, guarda se lì l’avversario può prenderti.
topic-two-for-one = Due per una
    .task = Sacrifica una pedina, per poterne prendere due.
    .moral = L’avversario deve prendere, quindi puoi attirarlo in trappola: è un tiro.
topic-fork = La forchetta
    .task = Metti la dama in mezzo ai due pezzi, poi prendine uno.
    .moral = Attacca due pezzi insieme, e solo uno potrà scappare.
topic-sliding = Scivolare
    .task = Fai scivolare la tua pietra fino alla stella.
    .moral = Una pietra scivola diritta, dove vuoi tu, finché qualcosa non la ferma.
topic-blast = Esplosione
    .task = Scivola fino alla stella, per colpire la pietra blu.
    .moral = Una pietra che ne colpisce una grande esplode, con tutte quelle vicine.
topic-big-blast = Un bel botto
    .task = Fai esplodere tre pietre blu con una sola mossa.
    .moral = L’esplosione svuota le otto caselle intorno al punto in cui si ferma la tua pietra.
topic-care = Attenzione
    .task = Fai esplodere una pietra blu, perdendo solo quella che muovi.
    .moral = L’esplosione porta via anche le tue pietre: guarda bene prima di muovere.
topic-light-stone = Pietre leggere
    .task = Scivola fino alla stella, per colpire la pietra piccola e leggera.
    .moral = Contro una pietra leggera non c’è esplosione: spariscono solo quelle due.
topic-last-stones = Vincere
    .task = Fai esplodere le ultime pietre blu per vincere la partita.
    .moral = Vinci quando l’avversario non ha più pietre, e tu ne hai ancora.
topic-drawing = La patta
    .task = Lascia una sola pietra per parte, e non vince nessuno.
    .moral = Con una pietra a testa, o con il tavoliere vuoto, la partita è patta.
topic-block-wins = Senza uscita
    .task = Chiudi la pietra blu, in modo che non possa scivolare.
    .moral = Chi non può muovere perde.
topic-block-draws = Senza uscita
    .task = Chiudi la pietra blu, in modo che non possa scivolare.
    .moral = Quando un giocatore non può muovere, la partita è patta.
lesson-right = Ben fatto
lesson-wrong = Non proprio
miss-star = Questa mossa è permessa, ma non finisce su una stella.
miss-no-capture = Questa mossa è permessa, ma non prende niente.
miss-stopped = È presto per fermarsi: quel pezzo può saltare ancora.
miss-far-row = Questa mossa è permessa, ma non arriva all’ultima riga.
miss-unsafe = Lì l’avversario può prendere la tua pedina.
miss-no-gain = Dopo questa mossa, l’avversario non è costretto a perdere più di te.
miss-kept = Dopo questa mossa, l’avversario non può prendere tutte le tue pedine.
miss-goes-on = Questa mossa è permessa, ma l’avversario può ancora giocare.
miss-lost = Così perdi la partita, perché non ti resta niente.
miss-no-blast = Questa mossa è permessa, ma non fa esplodere nessuna pietra blu.
miss-small-blast = L’esplosione è troppo piccola: cerca una casella vicina a più pietre blu.
miss-own-stone = Questa esplosione porta via anche un’altra tua pietra.

## La partita: rifiuti, consigli ed esercizi

refusal-game-over = la partita è finita
refusal-game-not-over = la partita non è finita
refusal-computers-move = tocca al computer
refusal-computers-side = quel colore lo gioca il computer
refusal-engine-failed = la partita è in attesa, perché { $value }
refusal-no-levels = un altro motore non ha livelli
refusal-no-person = il computer gioca con entrambi i colori
refusal-no-computer = il computer non sta giocando
refusal-opponents-move = tocca al tuo avversario
refusal-not-your-seat = può farlo solo chi occupa quel posto
refusal-empty-seat = la partita comincia quando entrambi i posti sono occupati
refusal-no-analysis-yet = non ci sono indizi né analisi finché la partita non è finita
refusal-not-when-shared = non si può fare in una partita condivisa
refusal-unanswered = l’ultima proposta aspetta ancora una risposta
refusal-no-proposal = non hai nessuna proposta a cui rispondere
refusal-overtaken = la posizione è cambiata, perché un altro programma ha continuato questa partita
refusal-no-coach = il coach aiuta solo chi gioca contro il computer al livello 1, 2 o 3
refusal-no-doubt = il coach non sta chiedendo conferma di una mossa
refusal-no-clock = questa partita è senza orologio
refusal-suspended = l’organizzatore ha sospeso la partita
refusal-paused = l’orologio è in pausa: prima fallo ripartire
refusal-last-level = non c’è niente oltre il livello { $value }
refusal-earlier-position = questa è una posizione precedente: torna alla partita, o prova le mosse nell’analisi
refusal-nothing-to-undo = non c’è nessuna mossa da ritirare, né altro da annullare
refusal-nothing-to-redo = non c’è nessuna mossa da rifare
refusal-nothing-to-revert = non c’è nessuna modifica da annullare
refusal-no-offer = non c’è nessuna proposta di patta a cui rispondere
refusal-no-such-move = quella mossa non è più nella partita
refusal-no-such-variation = questa mossa non ha la variante { $value }
refusal-not-in-variation = questa mossa fa parte della partita, non di una variante
refusal-no-move-to-mark = un segno va su una mossa, e questo è l’inizio della partita
refusal-long-detail = un nome, come ogni altro dato di una partita, ha al massimo { $value } caratteri
refusal-no-date = «{ $value }» non è una data: metti prima l’anno, come 2026-03-01, 2026-03 o 2026
refusal-nothing-to-review = non ci sono mosse da rivedere
refusal-not-in-training = non si può fare in un esercizio
refusal-wrong-move-stands = l’ultima mossa era sbagliata: riprova, o guarda la soluzione
refusal-exercise-over = questo esercizio è finito: passa al prossimo, o analizzalo
refusal-nothing-to-retry = non c’è nessuna mossa sbagliata da ritirare
refusal-nothing-to-reveal = ora non c’è nessuna soluzione da mostrare
analysis-bad-time = il tempo va da 1 a { $most } secondi, o è senza limite
analysis-bad-lines = il numero di linee va da 1 a { $most }
analysis-bad-threads = { $most ->
    [1] qui c’è un solo thread
   *[other] qui il numero di thread va da 1 a { $most }
}
analysis-bad-memory = la memoria va da 1 a { $most } MiB
time-control-unreadable = «{ $value }» non è una cadenza: indica i minuti di ogni giocatore e i secondi aggiunti a ogni mossa, come 5+3, o 30s+0 per mezzo minuto, o {"30/move"} per 30 secondi a mossa
time-control-per-move = { $seconds } s a mossa
time-control-empty = un orologio deve partire con un po’ di tempo
time-control-too-long = un orologio parte al massimo da 24 ore, e una mossa aggiunge al massimo 1 ora
advice-hint = { $turn } { $purpose }
advice-no-move = Non c’è nessuna mossa da suggerire
advice-declined = Il { $side } rifiuta la patta
advice-no-mistake = La revisione non trova errori in questa partita
advice-stuck = Il computer non può muovere, perché non conosce questo gioco
ballot-unfit = il sorteggio dell’apertura vale per le regole inglesi, dalla posizione iniziale su 8x8
doubt-ends-game = Questa mossa perde la partita.
doubt-defeat = Poi il { $side } può vincere la partita, con { $reply }.
doubt-capture = Poi il { $side } può prendere { $count ->
    [1] la tua { $piece }
   *[other] le tue { FORM($piece, "plural") }
} in { $squares }.
doubt-own-move = Con questa mossa { $cost }.
doubt-exchange = Poi il { $side } può giocare { $reply }. Alla fine { $cost }.
doubt-cost = tu perdi { $own }, e il { $side } { $count ->
    [0] non perde niente
   *[other] perde solo { $other }
}
doubt-cost-give-away = prendi { $other } e { $count ->
    [0] non perdi niente
   *[other] perdi solo { $own }
}, ma in questo gioco i pezzi bisogna perderli
exercise-puzzle = Problema (punteggio stimato: { $rating })
exercise-lesson = Finale { $number } di { $total }: { $aim }
exercise-ending = Finale
exercise-mistake = Mossa { $number } della partita
exercise-dated-mistake = Mossa { $number } della partita in data { $date }
drill-finding = Ricerca di un problema
drill-preparing = Preparazione
drill-right = Giusto
drill-defence-first = Muove prima la difesa
drill-your-move = Tocca a te
drill-checking = Verifica
drill-wrong = Sbagliato
drill-solution = La soluzione
drill-solved = Risolto
drill-void = Niente da risolvere
drill-no-tables = Servono tabelle più grandi
task-mistake = Qui il { $side } ha giocato { $turn }. Trova una mossa migliore.
task-win = Il { $side } deve vincere.
task-draw = Il { $side } deve pattare.
task-hold = Il { $side } deve pattare: resisti per { $moves } { $moves ->
        [one] mossa
       *[other] mosse
    }.
task-best = Trova la mossa migliore del { $side }.
task-give-away = Il { $side } muove e vince, restando senza mosse.
task-get-ahead = Il { $side } muove e vince, andando in vantaggio di una pietra.
task-win-in = { $moves ->
    [1] Il { $side } muove e vince subito.
   *[other] Il { $side } muove e vince in { $moves } mosse.
}
task-material = Il { $side } muove e vince, o guadagna materiale.
drill-go-on = Passa a un altro.
drill-hint-piece = Muovi il pezzo in { $square }.
drill-hint-move = Gioca { $turn }.
drill-no-win-seen = Il computer non vede ancora una vittoria, quindi può dirti solo se una mossa è peggiore della sua.
drill-keep-going = Continua.
blame-repeat = { $turn } è la mossa giocata in partita.
blame-slower = Anche { $turn } vince, ma più lentamente.
blame-draws = { $turn } butta via la vittoria: è patta.
blame-draw-lost = { $turn } butta via la patta: perde.
blame-loses = { $turn } perde.
blame-no-win = { $turn } non vince ({ $score }).
blame-not-best = { $turn } non è la migliore ({ $score }).
drill-reply = La risposta è { $line }.
drill-theme = Tema: { $theme }.{ $moves ->
    [0] {""}
    [1] {" "}La vittoria è dimostrata, e richiede ancora una mossa.
   *[other] {" "}La vittoria è dimostrata, e richiede al massimo altre { $moves } mosse.
}
drill-as-good = Vale più o meno quanto la mossa del computer, { $name }.
drill-needs-tables = Per questo finale servono le tabelle a { $pieces } pezzi, { $can_make ->
    [true] che il programma calcola una volta sola: { $call }
   *[false] che solo il programma può calcolare, e non su tutte le damiere
}. I tuoi progressi restano. Continua per esercitarti dal finale 1.
flaw-over = Con queste regole ({ $rules }) non c’è soluzione, perché la partita è finita.
flaw-lost = Con queste regole ({ $rules }) non c’è soluzione, perché il { $side } perde contro il gioco migliore.
flaw-drawn = Con queste regole ({ $rules }) non c’è soluzione, perché con il gioco migliore è patta.
flaw-too-many = Le tabelle non comprendono questi pezzi: mettine di meno.
flaw-none-found = Qui non si è trovato nessun problema: prova con le regole e la damiera consuete, senza scegliere tema né punteggio.
exercise-repertoire = Il tuo repertorio
task-repertoire = Gioca le mosse che hai preparato per il { $side }.
drill-strayed = Non è nel tuo repertorio
drill-line-done = Giusto, e questa linea è finita
drill-prepared = Il file prevede { $moves }.
drill-comment = { $count ->
    [1] { $comment }
   *[other] { $turn }: { $comment }
}
departure-own = Hai lasciato il repertorio con { $turn }. Il file prevede { $moves }.
departure-other = Il tuo avversario ha lasciato il repertorio con { $turn }. Il file prevede { $moves }.
departure-end = La partita ha seguito il repertorio fino alla fine della linea, ed è proseguita con { $turn }.
departure-none = La partita non ha lasciato il repertorio.
departure-never = La partita non tocca nessuna posizione del repertorio.
ink-green = verde
ink-red = rosso
ink-blue = blu
ink-yellow = giallo
drawn-unknown-ink = «{ $typed }» non è uno dei colori, che sono { $inks }
drawn-arrows = Frecce: { $arrows }.
drawn-arrow = da { $from } verso { $to } in { $ink }
drawn-rings = Caselle cerchiate: { $rings }.
drawn-ring = { $square } in { $ink }
review-verdict = { CAPITAL($fault) }: la valutazione passa da { $before } a { $after }.
review-win = { $moves ->
    [0] «vince»
   *[other] «vince in { $moves }»
}
review-loss = { $moves ->
    [0] «perde»
   *[other] «perde in { $moves }»
}
review-punishment = Ora { $reply } { $purpose }.
review-better = La mossa migliore { $purpose }.
review-better-is = Era meglio { $name }, che { $purpose }.
review-stopped = La revisione di questa partita è stata interrotta prima di { $next }.
review-unreached = La revisione di questa partita è stata interrotta, e tralascia le mosse fino a { $last }.
review-turned = La svolta della partita è stata { $name }.
review-grades = Revisione del { $side }: { $moves } { $moves ->
        [one] mossa
       *[other] mosse
    }, di cui { $best } { $best ->
        [one] ottima
       *[other] ottime
    }, { $fair } { $fair ->
        [one] discreta
       *[other] discrete
    }, { $inaccuracies } { $inaccuracies ->
        [one] imprecisione
       *[other] imprecisioni
    }, { $mistakes } { $mistakes ->
        [one] errore
       *[other] errori
    }, { $blunders } { $blunders ->
        [one] errore grave
       *[other] errori gravi
    }.
review-accuracy = { $grades } Precisione: { $accuracy }%.
review-costliest = { $grades } La mossa peggiore è stata { $name }.
seat-level = Damson (livello { $level })
game-title = { $game } { $size }, { $is_plain ->
    [true] { FORM($rules, "rules") }
   *[false] { FORM($rules, "rules") } e della casa
}
rules-title = { $is_plain ->
    [true] { CAPITAL($rules) }
   *[false] { CAPITAL($rules) }, con regole della casa
}
exercise-placeholder = Problema
standing-even = Parità
standing-lead = { $side } { $score }
exercise-named-problem = Problema { $number }: { $event }
exercise-problem = Problema { $number }
ruling-reason = Decisione dell’organizzatore

## Allenamento, importazione e salvataggio

unknown-game = nessun gioco si chiama «{ $name }»
open-faulty = impossibile aprire { $path }: { $fault }
open-no-game = non contiene nessuna partita
open-your-copy = Questa è la tua copia da «Le mie partite», con le tue note.
keep-done = La partita è in «Le mie partite».
keep-nothing = serve conservare solo una partita o una posizione che hai aperto
training-rating = Il tuo punteggio: { $rating }
training-new-rating = Il tuo punteggio: { $rating } ({ $gain })
training-stake = Un indizio, l’analisi o l’archivio ti costerebbero punti.
training-mistakes = I tuoi errori
training-reviewing = Revisione di una partita
training-reviewed = Revisione finita
training-no-puzzles = il gioco { $game } non ha problemi: allenati sui tuoi errori, o su un file
training-no-endings = solo la dama ha tabelle dei finali con cui allenarsi: prova i problemi
training-no-lesson = i finali sono numerati da 1 a { $count }
training-only-position = era l’unica posizione
training-faultless = in questa partita la revisione non trova errori, gravi o no, fatti da una persona
training-unreviewed = questa partita non ha ancora una revisione: prima rivedila
training-last-mistake = era l’ultimo errore di questa partita
training-last-puzzle = era l’ultimo dei problemi che hai chiesto
training-skipped = Con queste regole il finale { $skipped } non ha una posizione, quindi ecco il prossimo che ne ha una.
problems-all-faulty = nessun problema del file si può impostare: { $fault }
problems-too-few = il file non ha problemi dal numero { $number } in poi
problems-none = il file non contiene problemi, cioè partite che cominciano da una posizione propria; per imparare da una partita intera, aprila e rivedila
problems-faulty = { $count ->
    [1] Una trascrizione ha un difetto: { $first }.
   *[other] { $count } trascrizioni hanno difetti. Il primo: { $first }.
}
problems-not-open = non ti stai allenando su un file di problemi
problems-too-many = Si leggono solo { $most } trascrizioni alla volta.
problems-last = era l’ultimo problema del file
mistakes-no-games = non hai ancora partite da cui imparare: giocane una, e poi torna
mistakes-none = la revisione non trova errori nelle tue partite: sfida un avversario più forte, o prova i problemi
mistakes-done = per ora hai ripassato tutti i tuoi errori: quelli che non hai corretto torneranno
progress-bad-name = «{ $name }» non è il nome di un regolamento
progress-locked = un altro programma tiene bloccato il file
progress-no-home = non hai una cartella personale
progress-unreadable = { $path } non si può leggere ({ $error }), e resta com’è; spostalo per ricominciare da capo
progress-newer = { $path } viene da un Damson più recente, e resta com’è; spostalo per ricominciare da capo
progress-damaged = { $path } è danneggiato, e resta com’è; spostalo per ricominciare da capo
progress-unsaved = I tuoi progressi non sono salvati: { $cause }.
progress-name = I tuoi progressi nell’allenamento
import-newer = i progressi che contiene vengono da un Damson più recente
repertoire-empty = quel file non ha mosse con cui fare un repertorio
repertoire-all-faulty = nessuna mossa di quel file si può leggere: { $fault }
repertoire-no-moves = quel file non ha mosse per il { $side }
repertoire-too-large = un repertorio può avere { $most } posizioni, e quel file ne ha di più: dividilo
repertoire-faulty = { $count ->
    [1] Una partita ha un difetto, e conta solo fin lì: { $first }.
   *[other] { $count } partite hanno un difetto, e contano solo fin lì. Il primo: { $first }.
}
repertoire-strangers = Il repertorio riguarda un solo gioco ({ $title }), quindi { $count ->
    [1] una partita con altre regole è esclusa
   *[other] { $count } partite con altre regole sono escluse
}.
repertoire-summary = { $title }. Posizioni da sapere: { $count }. Nuove o da ripassare: { $due }.
repertoire-extra = Non c’è ancora niente da ripassare, quindi questo è un esercizio in più su tutto il repertorio.
repertoire-left = Posizioni rimaste: { $count }
repertoire-done = per ora con il repertorio è tutto
repertoire-no-games = non hai giocato nessuna partita con il { $side } in questo gioco ({ $title })
repertoire-game = { $date }, { $first } – { $second }: { $departure }
lessons-none = il gioco { $game } non ha lezioni: scrivi { word-rules } in una partita per leggere come si gioca
lessons-no-such = le lezioni sono numerate da 1 a { $count }
lessons-other-board = Le lezioni si fanno sulla damiera { $size }.
lessons-heading = Lezione { $number } di { $total }: { $title }
lessons-stars = { $count ->
    [1] La stella è in { $squares }.
   *[other] Le stelle sono in { $squares }.
}
lessons-all-done = hai fatto tutte le lezioni, e ora puoi giocare una partita
lessons-some-left = era l’ultima lezione, e resta da fare la lezione { $number }
daily-title = Problema del giorno
daily-other-rules = Il tuo gioco non ha un suo problema del giorno. Questo viene da un altro: { $title }.
daily-over = era il problema di oggi, e domani ce ne sarà uno nuovo
daily-standing = { $standing }. Giorni di fila: { $days }
daily-bad-date = «{ $text }» non è una data come {"2026-03-01"}
daily-new = non ancora risolto
daily-solved = risolto
daily-failed = soluzione vista
import-busy = un’altra importazione è ancora in corso
import-empty = lì non c’è nessuna partita
import-unsaved = impossibile salvare le partite: { $error }
import-damaged = i progressi che contiene sono danneggiati; cancella le righe che cominciano con {"%DamsonProgress"} per importare solo le partite
import-damaged-events = i tornei che contiene sono danneggiati, o vengono da un Damson più recente; cancella le righe che cominciano con {"%DamsonEvents"} per importare il resto
event-exists = { $path } contiene già un torneo
event-missing = in { $path } non c’è nessun torneo
event-gone = quel torneo non c’è più
event-locked = un altro programma sta ancora modificando questo torneo
event-no-games = nessuna partita di questo torneo ha ancora un risultato
event-names-not-text = non è un file di testo: salva il foglio di calcolo come CSV
event-names-guessed = L’elenco è stato letto come { $encoding }. Se un nome sembra sbagliato, salvalo come UTF-8.
event-ending-forfeit = forfait
event-ending-entered = il risultato è stato inserito dall’organizzatore
collections-no-home = non c’è una cartella personale per le raccolte
collections-damaged = il file è danneggiato ({ $error }); riparalo o eliminalo
collections-other-version = il file viene da un’altra versione di Damson
collections-bad-name = il nome di una raccolta ha da 1 a { $most } caratteri
collections-unknown = nessuna raccolta si chiama «{ $name }»; { $count ->
    [0] non ne è stata aggiunta nessuna
    [1] c’è solo { $names }
   *[other] ci sono: { $names }
}
save-clash = Un altro programma ha modificato questa partita
save-failed = Salvataggio non riuscito: { $fault }. La partita continua.
save-homeless = { $cause }. Non c’è una cartella dei dati in cui conservare questa partita.
save-forked = { $cause }. Le tue mosse sono conservate in { $path }.
save-game-of = Una partita ({ $title })
save-private-failed = { $name }: salvataggio non riuscito ({ $cause })
save-no-name = indica un file, per esempio: { word-save } {"game.pdn"}
save-done = Salvata in { $path }.
save-replace = { $taken }; scrivi { word-save }! FILE per sostituirlo
closing-picture = L’ultima posizione è disegnata in { $file }.
closing-kept =
    La partita è conservata in { $path }.
    { $is_over ->
        [true] Per ripercorrerla: { $program } {"replay"}{ $option }
       *[false] Per riprenderla: { $program } {"--resume"}{ $option }
    }
versioned-damaged = il file è danneggiato
versioned-newer = il file è nella versione { $value } del formato, che richiede un Damson più recente
save-claimed = { $taken }; riprendi quella partita con {"--resume"}, o indica un altro file
open-no-record = non contiene nessuna trascrizione
engine-failed = il motore { $name } ha smesso di funzionare: { $fault }
engine-absent = il motore { $name } non c’è, dato che nessun programma è stato avviato per esso con {"--engine"}
engine-stopped = il motore si è fermato
args-wrong-size = { $fault }: { $wanted }
args-too-few = mancano degli argomenti: { $wanted }
args-no-height = manca un argomento, l’altezza
args-too-many = ci sono troppi argomenti
args-size-too-large = { $word } è troppo grande
args-not-a-size = «{ $word }» non è una dimensione
args-side = indica la dimensione della damiera, a scelta tra { $sides }
args-area = indica larghezza e altezza del tavoliere, numeri pari da { $least } in su, per al massimo { $squares } caselle
args-range = indica larghezza e altezza del tavoliere, numeri pari da { $least } a { $most }
args-no-switch = {"--with"} e {"--without"} richiedono ciascuno il nome di una regola della casa
args-no-house-rules = il gioco { $game } non ha regole della casa
args-other-rules = { $file } è una partita di { FORM($rules, "game") } su { $size }; ometti regole e dimensione per aprirla
resume-fault = { $path }: { $fault }
resume-last = { $file } contiene { $games } partite, e questa è l’ultima. {"--game"} N ne sceglie un’altra.
resume-inferred = { $file } non indica le regole, ed è compatibile con le { FORM($rules, "rules") }. {"--rules"} ne impone altre.
resume-left = { $file } resta com’è. {"--save"} FILE conserva questa partita in un file a parte.
args-stray-game = {"--game"} sceglie la partita da riprendere, quindi va con {"--resume"}
args-other-clock = questa partita ha la cadenza { $clock }; ometti {"--clock"} per riprenderla
args-no-such-side = in questo gioco {"--computer"} accetta { $first }, { $second }, {"both"} o {"none"}, non «{ $name }»
args-tag-form = indica un nome e un valore, come {"Event=Final"}
args-tag-name = il nome di un tag è una sola parola, di lettere senza accento e cifre
args-own-tag = il tag { $own } deriva dalla partita stessa

## Le trascrizioni

record-fault-at-move = partita { $game }, mossa { $written }: { $cause }
record-fault-in-game = partita { $game }: { $cause }
record-fault-on-line = riga { $line }, { $detail }
record-bad-setup = l’impostazione che comincia qui non ha la forma /FEN "..."/
record-maybe-split = questa parte non ha nessuno dei tag della partita precedente, e potrebbe esserne il seguito
record-too-ambiguous = troppe mosse sono ambigue; scrivi i loro percorsi per intero
record-ambiguous = è ambiguo: la partita prosegue regolarmente sia dopo { $one } sia dopo { $other }
record-not-text = non è un file di testo (se è un archivio compresso, prima estrailo)
record-open-comment = il commento che comincia qui non viene mai chiuso con {"}"}
record-greedy-comment = il commento che comincia qui sembra contenere tag o mosse
record-tag-in-tag = il tag { $name } sembra contenere un altro tag
record-tag-name = il nome di un tag deve essere una sola parola, quindi «{ $written }» si legge { $name }
record-tag-after-text = qui torna un tag, dopo del testo ma nessuna mossa, quindi comincia una nuova partita
record-second-tag = c’è un secondo tag { $name }, quindi due partite potrebbero essersi unite
record-open-tag = il tag { $name } non è chiuso con "] sulla sua riga
record-too-large = la trascrizione supera il limite di { $most } MiB
record-too-long = la trascrizione supera il limite di { $most } tra mosse, numeri e note
record-stray-word = il testo estraneo tra i tag, come «{ $word }», viene ignorato
record-stray-text = il testo estraneo tra i tag viene ignorato
record-stray-brace = questa {"}"} non chiude nessun commento
record-open-variation = la variante che comincia qui non viene mai chiusa con )
record-too-many-setups = la trascrizione supera il limite di { $most } comandi di impostazione
record-setup-in-variation = le mosse dopo questo comando di impostazione restano solo come commento
record-early-variation = una variante deve seguire la mossa che sostituisce
record-numbers-go-back = qui la numerazione torna a { $number }, ma il tutto si legge come una sola linea
record-not-a-move = «{ $word }» non è una mossa
record-move-or-word = «{ $word }» può essere una mossa o l’inizio di un’osservazione: aggiungi la riga alla mossa, o metti l’osservazione tra graffe
record-word-or-move = «{ $word }» si legge come parte dell’osservazione precedente, ma può essere una mossa: in tal caso metti l’osservazione tra graffe
record-out-of-step = dal suo numero questa mossa è dell’altro colore, quindi prima ce n’è una in meno o in più
record-either-side = il FEN non dice a chi tocca, ed entrambi i colori potrebbero fare la prima mossa
record-list = queste righe non formano una partita regolare, quindi ognuna si legge come una partita a sé
record-maybe-list = queste righe si leggono come una sola partita, ma ognuna può essere una partita a sé: in tal caso chiudi ognuna con *
record-too-deep = le varianti sono annidate oltre il limite di { $most } livelli
record-stray-bracket = questa ) non chiude nessuna variante
record-two-rules = i tag indicano sia «{ $one }» sia «{ $other }», e la partita si legge con le { FORM($rules, "rules") }
record-outlier = letta con le { FORM($other, "rules") }, a differenza di gran parte del file, perché con le { FORM($usual, "rules") } { $cause }
record-no-setup = non si può impostare: { $error }
record-starts-again = la partita ricomincia da questo comando di impostazione, e le mosse precedenti diventano un commento
record-read-as = { $cause } (secondo le { FORM($rules, "rules") })
record-two-results = il risultato è dato come { $given } e come { $other }; vale il primo
record-wrong-result = il risultato { $result } ({ $verdict }) contraddice la posizione ({ $truth }: { $reason })
record-moved-variation = la variante che comincia così seguiva la mossa sbagliata, ed è stata spostata
record-white-first-size = il pool in cui muove per primo il Bianco si gioca su 8x8, non su { $size }
record-other-game = questa è una partita di { $named }, non di { $game }
record-newer = la trascrizione è nella versione { $version } del formato di Damson, e questo programma legge la versione { $known }; un Damson più recente potrebbe leggerla
record-tag-twice = il tag { $name } è dato due volte, come «{ $one }» e come «{ $other }»
record-variant-clash = la variante di gioco { $variant } non va con { $other }
record-variant-ignored = la variante di gioco { $variant } è sconosciuta, ed è stata ignorata
record-variant = la variante di gioco { $variant }
record-jamaican = la dama giamaicana, un pool allo specchio
record-no-size = «{ $text }» non dà larghezza e altezza di una damiera
record-unplayed = questa partita segue regole che Damson non gioca: { $rules }
record-game-type = { $number ->
    [0] gli scacchi (GameType 0)
    [1] gli scacchi cinesi (GameType 1)
    [28] la dama portoghese (GameType 28)
    [31] la dama thailandese (GameType 31)
    [41] la dama di Spantsiretti (GameType 41)
   *[other] GameType «{ $text }»
}
record-result-given = La trascrizione dà questo risultato
encoding-unknown = nessuna codifica si chiama «{ $value }»; le più comuni sono utf-8, windows-1252 (occidentale), windows-1250 (Europa centrale), windows-1251 e cp866 (cirillico)
save-occupied = { $value } contiene già un’altra partita o qualcos’altro, e resta com’è
save-changed = { $value } è stato modificato da un altro programma, e resta com’è
save-io = impossibile salvare in { $path }: { $cause }
file-too-large = è troppo grande per una sola partita
file-links = è dietro troppi collegamenti simbolici
file-folder = è una cartella
file-not-ordinary = non è un file normale
file-locked = un altro programma lo tiene bloccato
resume-unreadable = impossibile leggere { $path }: { $error }
resume-empty = { $path } non contiene nessuna partita
resume-too-few = in { $path } non c’è la partita { $wanted }: l’ultima è la numero { $last }
record-fault-in-file = { $file }:{ $line }: { $detail }
record-cut-off = la trascrizione qui è troncata: l’ha scritta Damson, ma manca il * finale, quindi potrebbero mancare delle mosse
record-too-many-tags = la trascrizione supera il limite di { $most } tag
sign-brilliant = Brillante
sign-good = Buona
sign-interesting = Interessante
sign-dubious = Dubbia
sign-mistake = Errore
sign-blunder = Errore grave
sign-level = Parità
sign-unclear = Incerta
sign-slightly-better = Il { $side } sta un po’ meglio
sign-better = Il { $side } sta meglio
sign-winning = Il { $side } vince
sign-unknown = «{ $typed }» non è uno dei segni, che sono { $signs }

## Che cosa ottiene una mossa

purpose = { $deed ->
    [draws] chiude la partita con una patta
    [wins-game] vince la partita
    [crowns-to-win] va a dama, e vince la partita
    [leaves-losing-moves] vince, qualunque cosa giochi l’avversario
    [forces-win] porta a una vittoria sicura in { $moves } { $moves ->
        [one] mossa
       *[other] mosse
    }
    [gives-all-away] dà via tutto, per vincere in { $moves } { $moves ->
        [one] mossa
       *[other] mosse
    }
    [holds-out] non salva la partita, ma resiste più a lungo
    [wins] guadagna { $won }
    [wins-for] prende { $won } e { $is_brief ->
        [true] ne perde solo { $few }
       *[false] perde solo { $lost }
    }
    [makes] fa { $won }
    [wins-over] fa cambiare colore a { $won }
    [turns] trasforma { $won } in { $lost }
    [trades] cambia { $lost } per { $won }
    [gives-up] perde { $lost } ma prende { $won }
    [takes] deve prendere { $won }
    [gives] dà via { $lost }
    [gives-and-takes] dà via { $lost }, e deve prendere { $won }
    [meets-threat] evita di perdere { $lost }
    [keeps-advantage] mantiene il vantaggio
    [limits-damage] limita i danni in una posizione difficile
   *[keeps-level] mantiene più o meno l’equilibrio
}
pieces = { $count ->
    [1] una { $piece }
   *[other] { $number } { FORM($piece, "plural") }
}
number = { $count ->
    [1] una
    [2] due
    [3] tre
    [4] quattro
    [5] cinque
    [6] sei
    [7] sette
    [8] otto
    [9] nove
   *[other] { $count }
}
fault-inaccuracy = imprecisione
fault-mistake = errore
fault-blunder = errore grave
score-wins = { $moves ->
    [0] vince
   *[other] vince in { $moves }
}
score-loses = { $moves ->
    [0] perde
   *[other] perde in { $moves }
}
level-unknown = «{ $value }» non è un livello: indica un numero intero da 1 a 10

## Le parole da scrivere

word-help = aiuto
word-rules = regole
word-moves = mosse
word-board = damiera
    .also = tavoliere
word-flip = gira
word-numbers = numeri
word-undo = annulla
word-redo = rifai
word-hint = indizio
    .also = consiglio, suggerimento
word-pause = pausa
word-resume = riprendi
word-position = posizione
word-draw = patta
    .also = pari
word-accept = accetta
    .also = accetto
word-decline = rifiuta
    .also = rifiuto
word-resign = abbandona
    .also = abbandono
word-level = livello
word-coach = coach
word-engine = motore
word-retry = ritenta
word-new = nuova
word-rematch = rivincita
word-harder = difficile
word-easier = facile
word-save = salva
word-notes = note
word-quit = esci
word-yes = sì
    .also = s
word-no = no
word-next = prossimo
    .also = prossima
word-forward = avanti
word-back = indietro
word-start = inizio
word-end = fine
word-go = vai
word-variation = variante
word-up = su
word-eval = valuta
word-lines = linee
word-line = linea
word-mistake = errore
word-review = revisione
    .also = rivedi
word-learn = impara
word-main = principale
word-delete = elimina
word-revert = ripristina
word-diagram = diagramma
word-explore = esplora
word-play = gioca
word-games = partite
word-comment = commenta
word-uncomment = scommenta
word-paragraph = paragrafo
word-mark = segna
word-unmark = togli
word-arrow = freccia
word-circle = cerchio
word-erase = cancella
word-figure = figura
word-tag = tag
word-handout = dispensa
word-again = riprova
word-solution = soluzione
word-analyse = analisi
    .also = analizza
word-on = sì
word-off = no
word-time = tempo
word-threads = thread
word-memory = memoria
word-quick = rapida
word-deep = profonda
word-mine = mie
word-by = di
word-variations = varianti
word-event = torneo
word-site = luogo
word-round = turno
word-date = data
word-green = verde
word-red = rosso
    .also = rossa
word-blue = blu
word-yellow = giallo
    .also = gialla
word-white = bianco
word-black = nero

## Il terminale

term-full-stop = { $text }.
term-ask = { $question }:
term-refused = Non si può: { $cause }.
term-failed = Errore: { $cause }.
typed-too-long = quella riga supera il limite di 64 KiB
typed-not-text = quella riga non è testo UTF-8
typed-unreadable = non è stato possibile leggere l’input
typed-no-move = { $cause }; scrivi { word-help } per vedere come si indica una mossa
typed-coach-form = scrivi { word-coach } { word-on } oppure { word-coach } { word-off }
typed-no-note = scrivi la nota dopo la parola
typed-unknown = «{ $text }» qui non significa niente: scrivi { word-play } per fare le tue mosse, oppure { word-help }
typed-no-such-side = i colori sono { $first } e { $second }, non «{ $typed }»
typed-no-such-move = qui non c’è la mossa { $wanted }
typed-no-numbers = in questo gioco le caselle non hanno numero
typed-after-save = «{"s"}{ $rest }» qui non è una parola nota; per salvare, scrivi { word-save } { $rest }
typed-mark-form = scrivi un segno dopo la parola, come { word-mark } !?
typed-arrow-form = scrivi una mossa dopo la parola, e un colore se non vuoi il verde
typed-circle-form = scrivi una casella dopo la parola, e un colore se non vuoi il verde
typed-figure-form = scrivi { word-figure }, { word-figure } { word-on } oppure { word-figure } { word-off }
typed-no-such-tag = «{ $typed }» non è uno dei tag, che sono { $names }
notes-diagram = Qui la dispensa ha un diagramma.
notes-no-details = La partita non ha ancora nomi, torneo o data. Per cominciare, scrivi { word-tag } { $example } e un nome.
notes-player = { $side }: { $value }
notes-event = Torneo: { $value }
notes-site = Luogo: { $value }
notes-round = Turno: { $value }
notes-date = Data: { $value }
drawing-done = Disegnata in { $path }.
drawing-handout-done = La dispensa è in { $path }. Aprila in un browser per stamparla.
drawing-exists = il file { $path } esiste già: dai un altro nome
drawing-unwritable = impossibile scrivere { $path }: { $error }
banner-seating = Il computer ha il { $side }, al livello { $level }.
banner-seating-both = Il computer gioca con entrambi i colori, al livello { $level }.
banner-clock = La cadenza è { $control }. Scrivi { word-pause } per fermare l’orologio.
banner-legend = { $first } e { $second } sono indicati con { $letters }.
banner-letters = { $first } e { $second } per la { $piece }
banner-how-to-move = Per fare una mossa scrivi { $what }, per esempio { $example }.
banner-numbers = Scrivi { word-numbers } per vedere i numeri delle caselle.
banner-more = Scrivi { word-help } per saperne di più, { word-rules } per il regolamento, o { word-quit }.
talk-to-move = Muove il { $side }
talk-must-capture = Muove il { $side } (deve prendere)
talk-may-claim = Muove il { $side } (può richiedere la patta)
talk-answer-offer = { $side }, scrivi { word-draw } per accettare, o altro per rifiutare
talk-paused = L’orologio è in pausa. Scrivi { word-resume } per continuare
talk-plays = Il { $side } gioca { $turn }.
talk-takes = Il { $side } gioca { $turn } e { $taking } { $squares }.
talk-jump = Il { $side } gioca { $turn }, salto { $hop } di { $hops }.
talk-jump-takes = Il { $side } gioca { $turn }, salto { $hop } di { $hops }, e { $taking } { $squares }.
talk-crowned = Il { $side } va a dama in { $square }.
talk-are-you-sure = Confermi? ({ word-yes } per giocarla, { word-no } per ripensarci)
talk-coach-on = Il coach è attivo: ti avvisa prima di una mossa che perde un pezzo.
talk-coach-off = Il coach è disattivato.
talk-stopped-short = Quella presa poteva continuare: { $jump }. Scrivi { word-undo } per ritirarla.
talk-totals = { $label }: { $first } { $ones }, { $second } { $others }
talk-clock = Orologio: { $times }
talk-time = { $side } { $time }
talk-legal-moves = Mosse valide ({ $count }): { $moves }
talk-more-moves = e { $count ->
    [one] un’altra
   *[other] altre { $count }
}
talk-rules = { $title }:
talk-evaluation = Valutazione: { $standing }. La migliore è { $best }.
talk-hint = Indizio: { $advice }.
talk-taken-back = Mossa ritirata.
talk-offer = Il { $side } propone la patta.
talk-elsewhere = La partita è proseguita in un altro programma.
talk-score = Risultati: { $first } { $ones }, { $second } { $others }, patte { $draws }.
talk-you = tu
talk-computer = computer
talk-rematch = Scrivi { word-rematch } (a colori invertiti), { $words } o { word-quit }
talk-new-game = Nuova partita.
talk-last-is-kept = La precedente è tra le tue partite.
talk-last-stays = La precedente resta in { $path }.
words-ways = Scrivi una mossa su una riga, in uno di questi modi:
words-coordinates = { $example } | coordinate, unite da un trattino, da uno spazio o da niente
words-square-numbers = { $example } | numeri delle caselle
words-rows = { $example } | righe e colonne, da 0 in alto a sinistra
words-jumps = Per una presa multipla, indica ogni casella su cui il pezzo si posa: { $example }. Bastano la prima e l’ultima se corrisponde una sola mossa.
words-heading = Oppure scrivi una parola:
words-help = { word-help } | mostra questo elenco
words-rules = { word-rules } | mostra le regole in vigore
words-moves = { word-moves } | elenca le mosse valide
words-board = { word-board } | mostra di nuovo la damiera
words-flip = { word-flip } | gira la damiera
words-numbers = { word-numbers } | mostra o nasconde i numeri delle caselle
words-undo = { word-undo } | ritira una mossa
words-redo = { word-redo } | la gioca di nuovo
words-hint = { word-hint } | suggerisce una mossa
words-pause = { word-pause } | ferma l’orologio; { word-resume } lo fa ripartire
words-position = { word-position } | mostra la posizione come testo
words-draw = { word-draw } | propone, accetta o richiede la patta
words-resign = { word-resign } | dà partita vinta; indica un colore se non tocca a te
words-level = { word-level } {"N"} | imposta il livello del computer, da 1 a 10
words-coach = { word-coach } | attiva o spegne l’avviso prima di perdere un pezzo
words-new = { word-new } | ricomincia; questa partita viene conservata
words-save = { word-save } FILE | salva la partita così com’è
words-quit = { word-quit } | chiude il programma
words-next = Invio, { word-forward } | la mossa successiva (anche { word-next })
words-back = { word-back } | la mossa precedente
words-start = { word-start }, { word-end } | l’inizio o la fine della partita
words-go = 12, 12... | la mossa con quel numero, del primo o del secondo
words-variation = { word-variation } {"[N]"} | segue una variante dell’ultima mossa; { word-up } ne esce
words-eval = { word-eval } | mostra o nasconde la valutazione di ogni posizione
words-good-move = { word-hint } | una buona mossa qui, e che cosa ottiene
words-mistake = { word-mistake } | l’errore successivo
words-review = { word-review } | cerca da capo gli errori; può seguire { word-quick } o { word-deep }
words-learn = { word-learn } | dopo una revisione, cerchi mosse migliori delle tue
words-comment = { word-comment } TEXT | annota questa mossa; { word-uncomment } ne elimina le note
words-paragraph = { word-paragraph } TEXT | aggiunge una nota in un nuovo paragrafo
words-mark =
    { word-mark } !? | segna la mossa: {"!! ! !? ?! ? ??"}; { word-unmark } leva i segni
    { word-mark } += | giudica la posizione: {"+- +/- += = ~ =+ -/+ -+"}
words-arrow = { word-arrow } MOVE | traccia una freccia; può seguire { word-red }, { word-blue } o { word-yellow }
words-circle = { word-circle } SQUARE | cerchia una casella, con gli stessi colori
words-erase = { word-erase } | li cancella tutti, o solo quello che indichi
words-figure = { word-figure } | mette qui un diagramma nella dispensa, o lo toglie
words-tag = { word-tag } { word-event } TEXT | dà il nome al torneo; così un colore, { word-site }, { word-round }, { word-date }
words-handout = { word-handout } [FILE] | scrive la partita come pagina da stampare
words-notes = { word-notes } | elenca le parole per commenti, segni, frecce e nomi
words-main = { word-main }, { word-delete } | rende principale questa variante; la elimina
words-revert = { word-revert } | annulla l’ultima di queste modifiche
words-line = { word-moves } | tutta la linea, con le sue note
words-board-flip = { word-board }, { word-flip } | mostra la damiera, o la gira
words-this-position = { word-position } | questa posizione come testo
words-diagram = { word-diagram } [FILE] | disegna questa posizione in SVG
words-explore =
    { word-explore } | mostra o nasconde che cosa si è giocato qui nelle tue partite
    { word-explore } FILE | lo stesso in un file o in una raccolta; { word-explore } { word-mine } torna alle tue
    { word-explore } { word-by } {"X"} | conta solo le partite del giocatore {"X"}; { word-explore } { word-by } le riconta tutte
    { word-explore } { word-variations } | conta anche le varianti delle partite, o smette
    { word-explore } { word-games } | elenca invece le partite; { word-explore } 3 apre la terza
words-play = { word-play } | continua da qui, in una nuova partita
words-keep = { word-save } | conserva la partita tra le tue, o in FILE
words-games = { word-games } | sceglie un’altra partita
words-clue = { word-hint } | indica il pezzo da muovere, e poi la mossa
words-again = { word-again } | ritira una mossa sbagliata, per un altro tentativo
words-solution = { word-solution } | gioca la soluzione
words-analyse = { word-analyse } | fa provare mosse per entrambi i colori, o smette
words-step = { word-back }, { word-forward } | scorre le mosse
words-skip = { word-next } | passa all’esercizio successivo
tutor-greeting = Scrivi una mossa, oppure { word-hint }, { word-solution }, { word-analyse }, { word-next }, { word-help } o { word-quit }.
tutor-lead = Finora: { $moves }
tutor-other-words = { word-board }, { word-flip }, { word-numbers }, { word-moves }, { word-position }, { word-rules } ed { word-quit } funzionano come in partita.
tutor-exercise = { $exercise }. { $game }.
tutor-ask-move = La tua mossa>
tutor-ask-again = Invio per riprovare (o { word-solution }, { word-analyse }, { word-next })>
tutor-ask-next = Invio per continuare (o { word-analyse }, { word-quit })>
tutor-ask-analysis = Analisi (una mossa, { word-back }, { word-analyse } per smettere, o { word-next })>
replay-no-game = impossibile ripercorrere { $path }: non contiene nessuna partita
replay-which = Quale partita? (un numero, o { word-quit })
replay-which-or-more = Quale partita? (un numero, Invio per altre, o { word-quit })
replay-which-of = Quale partita? (da 1 a { $last }, o { word-quit })
replay-not-a-number = «{ $typed }» non è un numero
replay-no-such-game = non c’è la partita { $number }: quelle di { $file } vanno da 1 a { $last }
replay-game = Partita { $number }: { $title }
replay-inferred = Non indica le regole, quindi si legge con le { FORM($rules, "rules") } ({"--rules"} ne impone altre).
replay-warning = avviso: { $fault }
replay-greeting = Specialità: { $rules }. Invio avanza; prova anche { word-back }, { word-end }, { word-mistake }, { word-play } e { word-help }.
replay-unsound =
    { $fault }
    La partita è mostrata fin dove è corretta.
replay-ask = Partita { $shown }/{ $length }>
replay-ask-in-variation = Variante { $shown }/{ $length }>
replay-variation = Variante { $number }: { $moves }
replay-main-line = Questa è la linea principale.
replay-at-start = Questo è l’inizio della partita.
replay-at-end = Non ci sono altre mosse.
replay-variation-ends = La variante finisce qui; { word-up } ne esce.
replay-record-ends = La trascrizione finisce qui.
replay-result = { $reason }: { $verdict }.
replay-evaluation-off = La valutazione è nascosta.
replay-explorer-off = L’archivio è nascosto.
replay-explored = { $source }. { $summary }
replay-reviewing = Revisione
replay-indexing = Indicizzazione
findings-own = Le mie partite
findings-by = { $source }, giocatore { $player }
findings-with-variations = { $source }, con le varianti
findings-no-such-game = qui non c’è la partita { $number }; { word-explore } { word-games } le elenca
findings-no-source = non è un file, e { $cause }
findings-none-yet = non hai ancora partite: giocane qualcuna, o indica un file, come { $call }
findings-none-there = lì non c’è nessuna partita di { $game } che si possa impostare; {"check"} dice perché
findings-other-variants = Nessuna partita è di { $variant }. Se ne contano { $census }.
findings-count = { $games } di { $variant }
findings-summary = { $filtered ->
        [true] Partite di quel giocatore
       *[false] Partite
    } con questa posizione: { $reached }{ $ended ->
        [0] {""}
        [one] , di cui { $ended } finita qui
       *[other] , di cui { $ended } finite qui
    }. In tutto: { $all } di { $variant }.
findings-move = Mossa
findings-games = Partite
findings-wins = Vince il { $side }
findings-draws = Patte
findings-unfinished = Senza esito
findings-legend = █ { $first } ▒ patta ░ { $second }
findings-indexing = Indicizzazione, { $percent }%
findings-failed = Niente da mostrare: { $failure }.
findings-busy = l’archivio non ha ancora elencato le sue partite

## Lo schermo intero

screen-needs-terminal = {"--tui"} richiede un terminale sia in ingresso sia in uscita; omettilo per giocare tramite pipe
screen-too-small = Allarga la finestra a { $size }, o premi {"q"}.
screen-thinking = Il { $side } sta pensando...
screen-thinking-of-draw = Il { $side } sta pensando alla patta...
screen-offer = Il { $side } propone la patta: {"o"} accetta, Esc o una mossa del { $other } rifiuta.
screen-paused = L’orologio è in pausa: = lo fa ripartire.
screen-earlier = Posizione precedente: > torna alla partita, e {"z"} analizza.
screen-jump-on = Salta ancora, o scegli di nuovo la casella per fermarti qui.
screen-stopped-short = Quella presa poteva continuare: { $jump }. Premi {"u"} per ritirarla.
screen-looking = Ricerca di una buona mossa...
screen-reviewing = Revisione dalla fine: mossa { $done } di { $all }...
screen-result = { $reason }. { $verdict }.
screen-game-over = Partita finita. { $reason }. { $verdict }.
screen-warning = Attenzione: { $warning }.
screen-unsound = Mostrata fin dove è corretta: { $fault }.
screen-clock = Tempo
screen-evaluation = Valutazione
screen-moves = Mosse
screen-analysis = Analisi
screen-notes = Note
screen-level = livello { $level }
screen-alternatives = Anche: { $moves }
screen-footer = ? aiuto  {"u"} annulla  {"t"} indizio  {"v"} gira  {"n"} nuova  @ partite  {"z"} analisi  {"q"} esci
screen-footer-analysis = ? aiuto  ←→ mosse  ↑↓ varianti  {"m"} errore  {"w"} valutazione  {"z"} partita  {"q"} esci
screen-footer-training = {"t"} indizio  {"u"} riprova  { word-solution } (scrivilo)  {"z"} analisi  . prossimo  {"q"} esci
screen-footer-short = ? aiuto  {"u"} annulla  {"n"} nuova  {"q"} esci
screen-help = Aiuto
screen-help-keys = le frecce scorrono, gli altri tasti chiudono
screen-keys =
    mouse | clicca un pezzo e poi le sue caselle, o trascinalo
    frecce, {"hjkl"} | muovono il cursore; {"HJKL"}, PagSu e PagGiù vanno più lontano
    Invio, Spazio | sceglie la casella; una seconda volta, finisce lì la mossa
    Tab | va al prossimo pezzo che può muovere, o alla prossima casella
    Esc | rimette a posto il pezzo
    {"c3d4, 11-15"} | scrivi una mossa o una parola ({ word-undo }, { word-level } 3), poi Invio
    {"u, r, ="} | annulla; rifà; ferma o fa ripartire l’orologio
    {"t"} | suggerisce una mossa (scrivi { word-coach } per avere avvisi)
    {"v, #, w"} | gira la damiera; numeri delle caselle; valutazione
    {"o, s"} | propone o richiede la patta; salva (o scrivi { word-resign })
    {"[, ]"} | scorre le mosse; la rotella scorre dove punta
    {"n, @, q"} | nuova partita; le mie partite; esce
    {", . < >"} | indietro e avanti; all’inizio e alla fine
    {"z, m"} | entra nell’analisi e ne esce; l’errore successivo
    in analisi | frecce: mosse e varianti; {"u"} annulla una modifica
    {""} | le sue parole sono elencate dopo le regole
screen-marks = {"[ ]"} cursore   ( ) in mano   ● può andare qui   × tolto   ! deve prendere
screen-rules = { $is_plain ->
    [true] Le { FORM($rules, "rules") }
   *[false] Le { FORM($rules, "rules") }, con regole della casa
}
screen-words = Le parole dell’analisi
banner-engine = Il motore { $name } ha il { $side }.
banner-engine-both = Il motore { $name } gioca con entrambi i colori.
talk-breakdown = { CAPITAL($fault) }. { $is_timed ->
    [true] La partita resta com’era, e l’orologio è fermo.
   *[false] La partita resta com’era.
}
talk-retry-or-relieve = Scrivi { word-retry }, o { word-level } { $level } per far continuare Damson
talk-relieve = Scrivi { word-level } { $level } per far continuare Damson
words-engine = { word-engine } | fa giocare o ritentare l’altro motore; { word-engine } { word-off }: Damson
words-analyser = { word-engine } | fa analizzare l’altro motore; { word-engine } { word-off }: Damson
words-lines =
    { word-lines } {"[N]"} | le linee migliori finora; { word-lines } { word-off } le nasconde
    { word-lines } { word-time } {"N"} | cerca N secondi per posizione; { word-off } toglie il limite
    { word-lines } { word-threads } {"N"} | cerca su N thread
    { word-lines } { word-memory } {"N"} | cerca con N MiB di memoria
words-one-line = { word-line } {"N [M]"} | la linea N, e la damiera alla fine o dopo M semimosse
typed-lines-form = dopo { word-lines } indica un numero o { word-off }, oppure { word-time }, { word-threads } o { word-memory } e un numero
typed-line-form = dopo { word-line } indica il suo numero e, se vuoi, quante semimosse giocare, come { word-line } 2 5
typed-engine-form = dopo { word-engine } scrivi { word-on } o { word-off }; solo {"--engine"} può indicare un programma
typed-no-lines = non c’è ancora nessuna linea: prima scrivi { word-lines }
typed-no-such-line = indica una linea da 1 a { $last }
typed-no-engine = non c’è un altro motore: avvia il programma con {"--engine"}
typed-engine-is-off = non sta giocando nessun altro motore
typed-own-engine-only = un altro motore dà una sola linea, con thread e memoria propri: prima scrivi { word-engine } { word-off }
lines-own-engine = Damson
lines-starting = { $name } sta cercando
lines-searching = { $name }, finora profondità { $depth }
lines-searched = { $name }, profondità { $depth }
lines-row = { $number }. { $score } { $moves }
lines-preview = Anteprima ({ $score }): { $moves }.
screen-preview-keys = Le frecce scorrono le mosse, Esc torna indietro.
screen-menu = Nuova partita
screen-menu-keys = frecce: scegli, Invio: gioca, @ partite, Esc
screen-menu-game = Gioco
screen-menu-rules = Regole
screen-menu-board = Damiera
screen-menu-players = Chi gioca
screen-menu-level = Livello
screen-menu-level-of = { $level } su { $highest }
screen-menu-no-clock = illimitato
screen-menu-with = Con
screen-menu-without = Senza
screen-menu-start = Inizia
screen-menu-people = due persone
screen-menu-you-first = tu ({ $side }) e il computer
screen-menu-you-second = il computer e tu ({ $side })
screen-menu-computers = il computer contro se stesso
screen-menu-unplayable = Non si può giocare: { $cause }.
screen-menu-house-rule = Regola della casa: { FORM($summary, "clause") }.
screen-games = Le mie partite
screen-games-keys = scrivi per filtrare, frecce, Invio conferma, Esc
screen-games-filter = Filtro:
screen-games-count = Partite: { $matching } su { $all }
screen-games-deleted-game = Eliminata: { $game }
screen-games-go-on = Gioca
screen-games-open = Apri
screen-games-review = Rivedi
screen-games-copy = Salva copia
screen-games-delete = Elimina
screen-games-restore = Recupera
screen-games-saved = Salvata in { $name }.
screen-games-deleted = Eliminata. È in fondo a questo elenco, dove puoi recuperarla.
screen-games-restored = Recuperata.

## Tornei, schede e problemi

system-round-robin = Girone all’italiana
system-double-round-robin = Doppio girone
system-swiss = Sistema svizzero
tourney-no-name = manca un nome
tourney-long-name = un nome ha al massimo { $most } caratteri, e «{ $name }» ne ha di più
tourney-name-taken = il nome «{ $value }» compare due volte: dai a ogni giocatore un nome diverso
tourney-too-many = un torneo ha al massimo { $value } giocatori
tourney-no-such-player = in questo torneo nessuno si chiama «{ $value }»
tourney-too-few = per un turno servono almeno due giocatori
tourney-wrong-rounds = il numero di turni deve andare da { $least } a { $most }
tourney-over = il torneo è finito, dopo { $value } { $value ->
        [one] turno
       *[other] turni
    }
tourney-unfinished = al turno { $round } { $count ->
        [one] manca ancora { $count } risultato
       *[other] mancano ancora { $count } risultati
    }
tourney-not-begun = non è ancora stato abbinato nessun turno
tourney-no-such-round = non c’è il turno { $round }: l’ultimo abbinato è il turno { $last }
tourney-no-such-board = il turno { $round } non ha una partita al tavolo { $board }
tourney-has-results = il turno { $value } ha dei risultati: cancellali prima di annullarlo
tourney-met-everyone = il turno { $round } non si può abbinare, perché { $name } ha incontrato tutti gli altri: chiudi il torneo, o aggiungi giocatori
tourney-only-rematches = il turno { $value } non si può abbinare senza che due giocatori si incontrino di nuovo: chiudi il torneo, o aggiungi giocatori
tourney-only-second-bye = il turno { $value } non si può abbinare senza che un giocatore riposi una seconda volta: chiudi il torneo, o aggiungi un giocatore
tourney-only-wrong-colours = il turno { $value } non si può abbinare senza che un giocatore abbia lo stesso colore tre volte di fila, o tre volte più dell’altro: chiudi il torneo, o aggiungi giocatori
roster-empty = l’elenco non ha nomi
roster-no-name = la riga { $value } dell’elenco non ha un nome
roster-broken-name = il nome alla riga { $value } dell’elenco occupa più righe: cerca delle virgolette non chiuse
roster-bad-rating = «{ $text }», alla riga { $line } dell’elenco, non è un punteggio: indica un numero fino a 9999, o niente
roster-skipped = La riga { $line }, «{ $text }», non è stata considerata un giocatore.
roster-unused = La colonna con «{ $text }» non è stata usata. Una prima riga con le intestazioni «nome» e «punteggio» dice quali colonne usare.
column-place = Pos.
column-name = Nome
column-rating = Elo
column-games = Partite
column-wins = Vinte
column-draws = Patte
column-losses = Perse
column-points = Punti
column-mutual = Diretti
column-truncated-solkoff = Solkoff−1
column-solkoff-plus = Solkoff+
column-solkoff = Solkoff
column-sonneborn-berger = SB
column-round = T{ $round }
diagram-to-move = Muove il { $side }
sheet-no-problem = non c’è nessun problema da stampare: un problema è una partita che comincia da una posizione propria, data da un tag FEN
sheet-number = N. { $number }:
sheet-no-solution = Non indicata.
sheet-answers = Soluzioni
sheet-advice = Dove il file non dà la soluzione, apri la posizione in Damson per analizzarla.
sheet-to-draw = Il { $side } muove e patta
sheet-to-win = Il { $side } muove e vince
sheet-to-lose = Muove il { $side }; vince il { $winner }
sheet-bad-move = (Qui la trascrizione ha una mossa irregolare.)
sheet-theme = [{ $theme }]
handout-players = { $first } – { $second }
handout-round = Turno { $round }
handout-after = Dopo { $name }
handout-analysis-after = Analisi, dopo { $name }
handout-result = { $verdict }.
handout-result-and-reason = { CAPITAL($reason) }. { $verdict }.
event-stage-waiting = Non iniziato
event-stage-round = Turno { $round }
event-stage-round-of = Turno { $round } di { $last }
event-stage-over = Concluso
event-details = { $system } · { $count } { $count ->
        [one] giocatore
       *[other] giocatori
    } · { $stage }
event-too-many-rounds =
    { $most ->
        [one] Con { $count } giocatori si può abbinare solo { $most } turno.
       *[other] Con { $count } giocatori si possono abbinare al massimo { $most } turni.
    }
event-standings-after =
    { $round ->
        [0] Classifica
       *[other] Classifica dopo il turno { $round }
    }
event-standings-during = Classifica provvisoria, turno { $round }
event-standings-final = Classifica finale
event-cross-table = Tabellone
event-legend = Ogni turno mostra il numero dell’avversario, ○ per chi muove per primo o ● per secondo, e i punti. + e − sono forfait, e · è un riposo.
event-column-board = Tavolo
event-column-result = Risultato
event-bye = Riposo
theme-sacrifice = sacrificio
theme-long-shot = tiro lungo
theme-king-shot = tiro a dama
theme-fork = forchetta
theme-quiet-move = mossa tranquilla
theme-squeeze = chiusura
theme-exchange = cambio
theme-hunt = caccia
theme-blast = esplosione
theme-run-up = rincorsa
theme-breakthrough = sfondamento
theme-give-away = vinciperdi
basic-ending-win = vincere con { $own } contro { $enemy }
basic-ending-draw = pattare con { $own } contro { $enemy }
basic-ending-kings = { $count ->
    [1] una dama
    [2] due dame
   *[3] tre dame
}
basic-ending-men = { $count ->
    [1] una pedina
    [2] due pedine
   *[3] tre pedine
}
puzzle-estimate = Il punteggio è una stima, in base ai livelli del computer che lo risolvono.
puzzle-proved = La vittoria è dimostrata: { $moves }.
pack-missing = i problemi inclusi non sono stati scaricati
criteria-bad-theme = queste regole non hanno problemi con il tema { $name }: scegli { $themes }
criteria-bad-ratings = { $text } non è un intervallo di punteggi: metti prima il più basso, come {"800-1200"}
gathering-too-few = { $found ->
    [0] non si è trovato nessun problema così
    [one] si è trovato un solo problema su { $count }
   *[other] si sono trovati solo { $found } problemi su { $count }
}: prova un altro tema, o un intervallo di punteggi più ampio
gathering-title = Problemi
gathering-themed-title = Problemi: { $theme }
gathering-rating = Punteggio stimato: { $rating }

## Le richieste

api-not-found = questa richiesta non esiste
api-too-large = è troppo grande: il limite è { $value } KiB
api-not-json = questa richiesta vuole Content-Type: application/json
api-locked = questa pagina si apre solo con l’indirizzo completo mostrato dal programma, che contiene la tua chiave
api-no-key = questo server è condiviso, quindi si apre solo con un link. Se sei l’host, è il primo indirizzo mostrato dal programma. Altrimenti chiedi un link all’host
api-not-host = è riservato all’host, il cui link è il primo indirizzo mostrato dal programma
api-wrong-key = questo link non porta a nessuna partita. Forse l’host l’ha chiusa, o manca un pezzo del link
api-withdrawn = l’host ha revocato questo link. Chiedine uno nuovo
api-taken = un altro browser ha preso questo posto. Se eri tu, continua lì, o chiedi all’host un nuovo link
api-too-slow = la richiesta ci ha messo troppo ad arrivare
api-too-fast = troppe richieste tutte insieme: aspetta un momento
api-crowded = questa partita non può avere altri spettatori
api-busy = il server è troppo occupato con questa partita: riprova
api-failed = il server ha avuto un errore
request-bad-query = nella richiesta, { $cause }
request-no-game = lì non c’è nessuna partita
request-not-json = non è JSON: { $cause }
request-no-id = indica una partita, come {"?id=..."}
request-other-game = ora sulla damiera c’è un’altra partita
request-late = nel frattempo la posizione è cambiata, forse in un’altra scheda o in un altro programma
request-short-move = una mossa ha almeno due caselle
request-no-such-engine = questo motore non esiste: solo {"--engine"} può aggiungerne uno, all’avvio del programma
request-no-other-engine = in questa partita non gioca nessun altro motore
request-bad-level = un livello va da 1 a 10
request-bad-side = un colore vale 0 o 1
request-bad-action = non è un’azione, oppure è incompleta o sbagliata
restore-set-aside = L’ultima partita non si può recuperare: { $cause }. Il suo file è conservato come { $file }.
restore-no-folder = non c’è una cartella dei dati, quindi un riavvio farebbe perdere la partita
restore-failed = L’ultima partita non si può recuperare: { $cause }.
restore-going-on = Riprende l’ultima partita. Nella pagina, «Nuova partita» ne comincia un’altra.
restore-keeps-tags = Mantiene i suoi giocatori e i suoi tag. {"--name"} e {"--tag"} valgono per la prossima partita.
restore-still-saved = È ancora salvata in { $path }.
restore-not-followed = { $path } resta alla partita per cui era stato indicato. Sono entrambe in «Le mie partite».
restore-not-saved = Salvataggio non riuscito: { $news }
request-no-event = la richiesta non indica nessun torneo
request-other-players = a quel tavolo ora ci sono altri giocatori, quindi il risultato non è stato inserito
room-too-many-moves = quella partita ha più di { $most } mosse
room-no-previous = non c’è una partita precedente
room-not-training = non ti stai allenando
room-position-as = per il gioco { $game }, { $cause }
room-no-position = non è una posizione: { $causes }
room-board-too-large = un tavoliere { $size } è troppo grande per lo schermo: il browser arriva a { $most }, e il terminale ne accetta di più grandi
room-no-such-piece = il gioco non ha questo tipo di pezzo
room-no-such-square = la damiera { $size } non ha la casella { $index }
room-too-many-games = quel file ha più di { $most } partite
room-no-such-game = il file non ha questa partita
room-numbered-game = Partita { $number }
copy-no-games = non hai ancora partite
copy-all-saved = tutte le partite sono salvate
copy-no-sound-game = non è aperto nessun file con una partita che si possa ripercorrere fino in fondo
puzzles-too-many = una scheda fatta dalla pagina ha al massimo { $most } problemi
copy-sheet-title = Problemi
explorer-list-changed = quelle partite sono cambiate da quando sono state elencate
explorer-cannot-keep = solo il programma conserva le raccolte: apri invece il file
explorer-no-sound-game = quel file non ha nessuna partita di { $game } corretta
explorer-late = nel frattempo la posizione è cambiata
explorer-bad-source = una fonte è {"own"}, {"opened"} o {"added:NAME"}
seated-picture-too-large = un’immagine è larga al massimo { $most } caselle
seated-picture-too-full = un’immagine ha al massimo { $most } pezzi
state-must-capture = deve prendere
arena-level = Entrambi i giocatori l’hanno valutata pari per { $moves } mosse
arena-forfeit = Forfait: { $fault }
arena-stopped = il match è stato interrotto
sprt-under = H0 accettata: il vantaggio è sotto { $high } Elo
sprt-over = H1 accettata: il vantaggio è sopra { $low } Elo
sprt-undecided = indeciso
sprt-state = SPRT { $low }; { $high }: { $finding } (LLR { $ratio }, limiti +/- { $bound })
sprt-form = indica due vantaggi in Elo da -1000 a 1000, prima il più basso, come 0,10
odds-form = indica fattori da 0.001 a 1000, come 2 o 1,4,16

## I comandi

program-purpose = Gioca a { $game }, contro un amico o contro il computer.
program-more =
    Regolamenti:
    { $sets }

    Per cominciare una partita: { $call }
option-detail = { $help }: { $detail }
option-usual-file = predefinito: { $file }
call-unknown-language = la lingua «{ $tag }» non c’è: scegli { $tags }
call-wrong =
    { $cause }
    Per esempio: { $call }
    Per saperne di più: { $program } {"--help"}
call-wrong-value = il valore «{ $value }» non va bene per «{ $option }»: { $cause }
call-choose = scegli { $values }
call-no-more = non accetta altri valori
call-whole-number = indica un numero intero
call-too-large = quel numero è troppo grande
call-at-least = indica un numero da { $least } in su
call-range = indica un numero da { $least } a { $most }
call-unknown-argument = l’argomento «{ $option }» non è previsto
call-unknown-command = il comando «{ $name }» non esiste
call-missing = mancano questi argomenti obbligatori: { $options }
call-no-value = «{ $option }» richiede un valore, che non è stato dato
call-conflict = l’argomento «{ $option }» non si può usare con { $others }
call-alone = l’argomento «{ $option }» non si può usare con gli altri
call-twice = l’argomento «{ $option }» non si può usare più volte
call-not-text = un argomento non è testo UTF-8
call-similar = { $fault }; intendevi { $similar }?
call-late-command = il comando { $name } deve venire per primo
play-ballot = L’apertura sorteggiata è { $ballot }.
manual-usage = Uso
manual-commands = Comandi
manual-arguments = Argomenti
manual-options = Opzioni
manual-default = [predefinito: { $value }]
manual-values = [valori possibili: { $values }]
games-none = Non hai ancora partite. Tutte quelle che giochi vengono conservate.
games-no-match = { $count ->
    [1] La tua unica partita non contiene quelle parole.
   *[other] Nessuna delle tue { $count } partite contiene quelle parole.
}
lessons-stray-position = le lezioni hanno le loro posizioni: ometti {"--position"}
progress-ladder = Livelli battuti: { $count ->
    [0] ancora nessuno
   *[other] { $levels }
}. Prossimo avversario: livello { $next }.
progress-results = Contro il computer: { $wins } { $wins ->
        [one] vinta
       *[other] vinte
    }, { $draws } { $draws ->
        [one] patta
       *[other] patte
    }, { $losses } { $losses ->
        [one] persa
       *[other] perse
    }.
progress-unrated = Punteggio nei problemi: ancora nessuno.
progress-rating = Punteggio nei problemi: { $rating } { $graph }
progress-daily = Problema del giorno: { $state }. Giorni di fila: { $days }.
progress-lessons = Lezioni fatte: { $done } su { $total }.
progress-lesson = { $number }. { $title }{ $is_done ->
    [true] {" "}(fatta)
   *[false] {""}
}
train-stray-file = {"FILE"} non va con {"--daily"}, {"--mine"}, {"--endings"}, {"--export"}, {"--sheet"} né {"--repertoire"}
train-stray-position = {"--position"} va con {"--endings"}; metti gli altri problemi in un {"FILE"}
train-stray-game = {"--game"} va con {"FILE"}, {"--mine"} o {"--endings"}
train-stray-choice = {"--theme"}, {"--rating"} e {"--count"} scelgono tra i problemi inclusi, e non vanno con altri tipi di allenamento
train-bad-side = { $name } non è un colore del gioco di quel file: scegli { $sides }
train-mining = Ricerca di problemi
problem-lax-rules =
    Senza {"--rules"}, questa posizione si legge con le { FORM($rules, "rules") }, dove la presa è facoltativa.
    Se la presa è obbligatoria, indica le regole, come {"--rules"} { $strict }.
analyze-over =
    La partita è finita. { $reason }.
    { $verdict }
analyze-start = { CAPITAL(FORM($rules, "game")) } { $size }, muove il { $side }. Valutazioni per il { $side }.
analyze-start-unit = { CAPITAL(FORM($rules, "game")) } { $size }, muove il { $side }. Valutazioni per il { $side }; una { $piece } vale 1,00.
analyze-columns = prof.       valut.         nodi    tempo     nodi/s  linea
analyze-two-sources = indica un solo file, oppure {"--position"}
analyze-last-game = { $file } ha { $games } partite, e questa è l’ultima; {"--game"} ne sceglie un’altra
analyze-move-form = indica il numero di una mossa, come 12, o 12... per la risposta
analyze-no-moves = quella partita non ha mosse
analyze-no-such-move = quella partita non ha la mossa { $wanted }, e la sua ultima è { $last }
analyze-work = Nodi esaminati: { $nodes }, in { $seconds } s.
reviewing-files = Lettura
reviewing-own = Revisione di { $path }
reviewing-game = Revisione della partita { $number }
reviewing-no-such-game = non c’è la partita { $number }: l’ultima è la numero { $games }
reviewing-nothing = non c’è nessuna partita da rivedere
reviewing-games = partite
reviewing-accuracy = precisione
reviewing-inaccuracies = imprecisioni
reviewing-mistakes = errori
reviewing-blunders = gravi
reviewing-player = giocatore
perft-one-path = {"--count-paths"} è per la dama: una mossa di { $game } ha un solo percorso
perft-counting = Conteggio
perft-speed = { $seconds } s, { $millions } milioni di foglie al secondo
threads-unstarted = impossibile avviare i thread: { $cause }
solve-too-large = questa posizione non ha tabelle complete, o sono troppo grandi per { $memory } MiB; ometti {"--complete"} per fare invece una ricerca
solve-no-solver = il gioco { $game } non ha un risolutore: prova {"analyze"}
solve-solving = Risoluzione
solve-unknown = Esito ignoto
solve-tables = Tabelle: { $all } posizioni; chi muove ne vince { $wins }, ne patta { $draws } e ne perde { $losses }.
solve-stopped-winless = Interrotto dopo { $nodes } posizioni esaminate. Il { $side } non ha una vittoria forzata.
solve-stopped = Interrotto dopo { $nodes } posizioni esaminate. Un {"--time"} più lungo può aiutare.
solve-over = La partita è finita.
solve-by-tables = Dimostrato con le tabelle.
solve-by-listing = Dimostrato elencando tutti i seguiti possibili.
solve-by-search = Dimostrato con una ricerca. Posizioni esaminate: { $nodes }.
solve-best-play = Gioco migliore: { $moves }
solve-winning-line = Una linea vincente, forse non la più breve: { $moves }
solve-ending = { $reason }.
solve-goes-on = Il gioco continua, e nessuno dei due può forzare la vittoria.
solve-line-stops = La linea si ferma prima della fine della partita.
building-no-position = le tabelle contengono tutte le posizioni, quindi {"--position"} non si applica; prova {"solve"}
building-no-folder = non c’è una cartella della cache: imposta {"HOME"}
building-done = Le tabelle sono in { $folder }
building = Calcolo
building-other-game = le tabelle dei finali sono per la dama; per { $game } prova { $command }
building-made = { $percent }% tabella { $name } calcolata
building-remade = { $percent }% tabella { $name } danneggiata o superata, ricalcolata
building-columns = Pezzi   Posizioni/colore   Max semimosse vinc.
files-none = manca un argomento: indica un {"FILE"} di partite, come {"games.pdn"}
files-empty = avviso: { $file } è vuoto
check-checking = Verifica
check-summary = { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}, { $rejected } con errori
convert-converting = Conversione
find-searching = Ricerca
find-summary = Partite trovate: { $found } su { $games }.
find-two-sources = indica un {"FILE"}, {"--collection"} o {"--mine"}, ma uno solo dei tre
replay-stray-option = {"replay"} prende la partita da {"FILE"}, quindi niente {"--position"}, {"--ballot"}, {"--resume"} o {"--web"}
explore-indexing = Indicizzazione
explore-two-sources = indica un {"FILE"} o {"--collection"}, non entrambi
explore-nothing = non c’è nessuna partita da esplorare
explore-no-such-side = {"--as"} accetta { $one } o { $other }, non «{ $name }»
explore-no-such-kind = nessuna partita ha quelle regole e quella damiera; se ne contano { $census }
explore-trouble = avviso: { $trouble }
explore-faults = { $file }: { $all } { $all ->
        [one] partita
       *[other] partite
    }, { $bad } con errori: ognuna conta fin dove è corretta; vedi {"check"}
explore-left-out = Partite escluse: { $census }. {"--only"} "{ $first }" sceglie quelle.
explore-under = in { $rules }, { $cause }
explore-unplayable = non si può giocare { $text }: { $cause }
collection-added = Aggiunta la raccolta { $name }, con { $games } { $games ->
        [one] partita
       *[other] partite
    }.
collection-empty = lì non c’è nessuna partita di { $game }
collection-none = Non hai aggiunto nessuna raccolta. { $program } {"collections --add NAME FILE"} ne aggiunge una.
diagram-two-sources = indica un {"FILE"} o {"--position"}, non entrambi
diagram-stray-flip = in una scheda chi risolve sta sempre in basso, quindi niente {"--flip"}
diagram-stray-title = {"--title"} è per una scheda, quindi indica un {"FILE"}
diagram-drawing = Disegno
diagram-no-problem = { $cause }; {"--position"} disegna qualsiasi posizione
diagram-usual-title = Problemi
diagram-left-out = Partite escluse, perché senza una posizione di partenza propria e corretta: { $count }.
diagram-unsolved = Problemi senza soluzione nel file: { $count }. Le soluzioni ne danno le posizioni, per {"analyze --position"} o {"solve --position"}.
tournament-none = Non hai ancora tornei.
tournament-too-few = per un torneo servono almeno due giocatori: indicali con {"--player"}, o indica un elenco con {"--players"}
tournament-unlisted = La pagina non elencherà questo torneo: { $cause }.
tournament-bad-result = «{ $text }» non è un risultato: indica 2-0, 0-2 o 1-1, oppure 1-0, 0-1 o 1/2-1/2
tournament-bad-forfeit = un forfait è 1-0 o 0-1, oppure 0-0 se non si è presentato nessuno dei due
tournament-entered = Turno { $round }, tavolo { $board }: { $game }. { $open ->
        [0] Il turno è completo.
        [one] Manca ancora { $open } risultato.
       *[other] Mancano ancora { $open } risultati.
    }
tournament-withdrawn = fuori torneo

## L’archivio e i file

notice-guess = { $file }: { $guess }
notice-warning = avviso: { $file }{ $located }
notice-encoding = non è UTF-8, quindi si legge come { $name } ({"--encoding"} impone un’altra codifica)
notice-rules = la partita { $game } non indica le regole, quindi si legge con le { FORM($rules, "rules") } ({"--rules"} ne impone altre)
notice-no-game = contiene del testo, ma nessuna partita
notice-no-index = l’indice non si può conservare, quindi le partite si rileggono ogni volta: { $cause }
variant-label = { FORM($rules, "game") } { $size }
card-in-file = { $file }:{ $line }: partita { $game }: { $card }
card-moves = { $moves ->
    [0] nessuna mossa
    [one] { $moves } mossa
   *[other] { $moves } mosse
}
card-errors = ha errori
place-start = all’inizio
place-after = dopo { $number } { $text }
search-date-unreadable = «{ $text }» non è una data: scrivi per esempio 1995, 1995.03.28, 1990-1995 o 1990-
search-date-backward = il periodo «{ $text }» finisce prima di cominciare
search-date-ambiguous = la data «{ $text }» si può leggere in più modi: scrivi { $choices }
search-bad-result = un risultato è 1-0, 0-1, 1/2-1/2, gli stessi su due punti, {"*"} per nessuno, o il colore di chi vince, come { $one } o { $other }, ma qui c’è «{ $text }»
search-hopeless = Nessuna di queste partite può corrispondere: in { $rules }, { $cause }.
search-other-rules = Nessuna di queste partite ha quelle regole e quella damiera.
search-undated = { $games ->
    [one] Un’altra partita è stata esclusa, perché la sua data è troppo vaga per decidere.
   *[other] Altre { $games } partite sono state escluse, perché le loro date sono troppo vaghe per decidere.
}
pattern-bare = per uno schema serve almeno una casella, come { $example }
pattern-letter = ogni elenco di uno schema comincia con { $letters }, come in { $example }, ma uno comincia con «{ $letter }»
pattern-no-square = «{ $name }» non è una casella: uno schema si scrive come { $example }
pattern-light = { $name } è una casella chiara, che è sempre vuota
pattern-twice = lo schema ha due volte la casella { $name }
pattern-range = l’intervallo { $entry } deve andare dal numero più basso al più alto
input-no-files = non contiene nessun file che finisca in { $endings }
picture-unreadable = non si può leggere
picture-over-record = contiene la trascrizione di una partita
picture-over-other = contiene qualcos’altro, e il suo nome non finisce in .html
picture-unread-pipe = è una pipe o un dispositivo che nessuno sta leggendo ({ $error })
picture-is-record = { $path } non può contenere sia la trascrizione sia l’immagine HTML
picture-refused = impossibile disegnare in { $path }: { $cause }
index-no-home = non c’è una cartella personale
progress-share = { $percent }%, ancora { $time }
progress-bytes = finora { $bytes }
seconds-not-positive = indica un numero di secondi maggiore di 0, come 2.5
seconds-not-a-number = indica un numero di secondi, come 2.5
input-standard = standard input

## I motori e i match

hub-unknown = «{ $command }» non è un comando Hub; prova {"hub"} o {"quit"}
dxp-address-form = indica una porta, un host o entrambi, come {"127.0.0.1:27531"}
dxp-wrong-game = DXP serve solo per la dama su 50 caselle attive, non per questo gioco ({ $title })
dxp-no-position = ometti {"--position"}, perché in DXP la posizione la dà l’altro programma
dxp-unbound = impossibile mettersi in ascolto su { $address }: { $cause }
dxp-unreachable = impossibile connettersi a { $address }: { $cause }
dxp-listening = In ascolto su { $address }
dxp-open = Chiunque raggiunga quell’indirizzo può giocare contro il motore, o fermarlo.
dxp-connected = Connesso a { $address }
dxp-lost = la connessione a { $address } è terminata: { $fault }
dxp-name = Il motore all’indirizzo { $address } è { $name }
dxp-chat = Messaggio: { $text }
dxp-chat-from = Messaggio da { $address }: { $text }
dxp-refused-game = Una partita è stata rifiutata: { $cause }
dxp-no-result = Senza risultato
dxp-all-moves =
    { $moves ->
        [one] L’unica mossa concordata è stata giocata
       *[other] Le { $moves } mosse concordate sono state giocate
    }
dxp-broken-off = La connessione è terminata
dxp-replaced = L’altro programma ha chiesto una nuova partita
dxp-called-off = L’altro programma ha chiuso la partita
dxp-called-draw = L’altro programma ha richiesto la patta
dxp-called-win = L’altro programma ha reclamato la vittoria
dxp-fault = L’altro programma è in errore: { $fault }
dxp-closed = ha chiuso la connessione
dxp-overlong = ha inviato un messaggio troppo lungo per DXP
dxp-unreadable = ha inviato «{ $text }», che non è un messaggio DXP
dxp-out-of-turn = ha mosso fuori turno
dxp-no-move = ha inviato «{ $text }» al posto di una mossa
dxp-declined = ha rifiutato la partita, con il codice { $code }
forfeit-false-draw = ha richiesto una patta che le regole non concedono
forfeit-false-win = ha reclamato una vittoria che le regole non concedono
forfeit-ended = ha chiuso la partita prima che fosse finita
forfeit-illegal = { $text } non è una mossa valida
forfeit-silent = non ha detto «{ $command }» entro { $seconds } s
forfeit-late = ha perso per il tempo, senza aver mosso dopo { $seconds } s
forfeit-unstarted = impossibile avviare { $program }: { $cause }
forfeit-crashed = si è bloccato o chiuso ({ $status })
forfeit-closed = ha chiuso il suo output
forfeit-after-complaint = { $fault }, dopo il messaggio «{ $complaint }»
forfeit-position = ha rifiutato la posizione: { $cause }
engine-form = indica la riga di comando di un motore Hub, chiudendo tutte le virgolette
engine-not-dxp = un motore DXP può giocare solo partite intere, in un {"match"}; indica la riga di comando di un motore Hub
engine-only-one = indica {"--engine"} una volta sola, perché solo {"--web"} offre una scelta di motori
engine-no-rules = non conosce questo gioco ({ $title })
engine-no-score = non ha dato una valutazione per questa posizione
match-no-variant = Attenzione: { $name } non offre la variante di gioco «{ $variant }»
match-refused-setting = Attenzione: { $name } ha rifiutato un’impostazione: { $cause }
match-undeclared = Attenzione: { $name } non ha dichiarato il parametro «{ $parameter }», e potrebbe ignorarlo
match-dxp-limit = Attenzione: DXP non può trasmettere questo limite, quindi { $name } ha { $minutes } min per { $moves } mosse, da usare come vuole. Per condizioni uguali, dai a {"--clock"} minuti interi e nessun incremento
match-two-players = indica {"--player"} almeno due volte, come {"--player 3 --player 4"}
match-most-players = un girone accetta al massimo { $most } giocatori
match-dxp-twice = il motore DXP all’indirizzo { $address } può essere uno solo dei giocatori
match-param-no-player = {"--param"} è per il giocatore { $number }, ma non ce ne sono così tanti
match-param-for-level = {"--param"} è per i motori Hub, non per «{ $level }»
match-sprt-for-two = {"--sprt"} prova un giocatore contro un altro, quindi indica {"--player"} solo due volte
match-odds-for-two = {"--odds"} vale per un giocatore contro un altro, quindi indica {"--player"} solo due volte
match-odds-of-depth = {"--odds"} moltiplica un tempo o un numero di nodi, non una profondità
match-odds-with-sprt = {"--sprt"} prova un solo punteggio, quindi indica in {"--odds"} un solo fattore
match-namesake = { $name } ({ $number })
match-player-form = indica un livello, o una riga di comando con tutte le virgolette chiuse
match-level = Livello { $level }
match-param-form = indica il numero del giocatore, da 1, poi un nome e un valore, come {"2:threads=4"}
match-clock-per-move = un match ha una sua opzione per il tempo di una mossa: indica {"--time"} { $seconds }
match-two-increments = {"--clock"} dà già l’incremento, quindi ometti {"--increment"}
match-limit-depth = profondità { $depth }
match-limit-nodes = { $nodes } nodi a mossa
match-limit-clock = { $clock } s a partita e { $increment } s a mossa
match-limit-time = { $time } s a mossa
openings-over = la partita è finita: { $reason }
openings-not-for-hub = Hub non può trasmettere il conto delle mosse di dama in { $position }; omettilo
openings-not-for-dxp = DXP non può trasmettere il conto delle mosse di dama in { $position }; omettilo
openings-random = { $plies } { $plies ->
        [one] semimossa
       *[other] semimosse
    } a caso
openings-uneven = { $random }, con un vantaggio di circa { $lead } pedine
openings-lead-form = indica un vantaggio in pedine da 0.1 a 5, come 0.6
openings-file = { $count } da { $name }
openings-ballot = tre mosse sorteggiate
openings-in-game = { $file }:{ $line }: partita { $number }: { $cause }
openings-mixed = è di { $own }, ma la prima apertura è di { $first }; un match ha un solo regolamento
openings-too-many = un match accetta al massimo { $most } aperture
openings-finished = Aperture escluse perché la partita è già finita: { $count }
openings-repeated = Aperture escluse perché ripetono una posizione: { $count }
openings-none = impossibile prendere aperture da { $path }: non contiene posizioni né partite non finite
match-no-draws = {"--draw-from"} viene ignorato: con queste regole una partita in equilibrio non è patta.
match-dxp-alone = {"--concurrency"} viene ignorato: un motore DXP gioca una partita alla volta.
match-most-games = al massimo { $games }
match-terms = Gioco: { FORM($rules, "game") } { $size }. Partite: { $games }. Aperture: { $openings }. Limite: { $pace }. Seme: { $seed }
match-pairing = { $first } ({ $one }) contro { $second } ({ $other })
match-game = Partita { $round }, { $pairing }: { $verdict }. { $reason }
forfeit-no-move = non ha trovato nessuna mossa
match-forfeit = { $name } perde a tavolino: { $fault }
match-unsaved = impossibile salvare le partite in { $path }: { $cause }
match-saved = Le partite sono in { $path }
match-file-taken = non è vuoto; indica un file nuovo
match-file-busy = un altro match ci sta scrivendo
match-playing = Match in corso
robin-resumed =
    { $games ->
        [one] Si riprende dall’unica partita in { $path }
       *[other] Si riprende dalle { $games } partite in { $path }
    }
robin-other = impossibile riprendere da { $path }, a causa della sua partita { $game }: { $cause }. Usa le stesse opzioni di prima, o indica un file nuovo
robin-stray = non è una partita conclusa di un girone
robin-twice = anche una partita precedente è del turno { $round }
robin-other-terms = il suo tag { $tag } è «{ $its }», e quello di questo match è «{ $ours }»
robin-other-player = ha «{ $its }» al posto di «{ $ours }»
robin-unfinished = Non concluso (partite giocate: { $games } su { $all }). Ripeti lo stesso comando per continuare
robin-repeats = Attenzione: ci sono partite che ne ripetono un’altra ({ $repeats } su { $games }), e non contano per i punteggi. Servono più aperture
robin-forfeits = Forfait
robin-elo = Elo
match-conduct = { $name }: { $mean } s a mossa, al massimo { $most } s; forfait: { $forfeits }
match-no-games = Nessuna partita è stata conclusa
match-result = { $first } contro { $second }: { $tally }, punti { $score }%, Elo { $elo }
match-evidence = Coppie con 0, ½, 1, 1½ e 2 punti: { $counts }; intervallo al 95% da { $low }% a { $high }%
match-repeats = Attenzione: ci sono coppie che ripetono una partita precedente ({ $repeats } su { $all }), e non entrano nel calcolo. Servono più aperture
match-elo-least = almeno { $low } (limite al 95%: tutte vinte)
match-elo-most = al massimo { $high } (limite al 95%: tutte perse)
match-elo-unknown = ignoto (nessuna coppia conclusa)
match-at-odds = Contro { $name } con il limite moltiplicato per { $odds }: coppie { $pairs }, punti { $score }%, Elo { $elo }
match-parity = { $name } gioca alla pari con il limite moltiplicato per { $odds } (intervallo al 95% da { $low } a { $high })
match-parity-least = Per giocare alla pari, { $name } ha bisogno del limite moltiplicato almeno per { $low } (confidenza al 95%)
match-parity-most = Per giocare alla pari, { $name } ha bisogno del limite moltiplicato al massimo per { $high } (confidenza al 95%)
match-parity-unknown = Queste partite non mostrano di che cosa ha bisogno { $name } per giocare alla pari
tables-error = { $cause }
tables-size = su { $side }x{ $side } le tabelle vanno da { $fewest } a { $most } pezzi, non { $pieces }
tables-unfinished = impossibile calcolare { $material }: il lavoro è stato interrotto, o un file è andato perso
tables-unwritten = impossibile scrivere { $path }: { $cause }
proof-other-game = {"--proof"} vale per Fission con pietre semplici su non più di 64 caselle
proof-unusable = impossibile conservare la dimostrazione in { $path }: { $cause }
proof-foreign = non è una dimostrazione per queste regole e questo tavoliere
proof-damaged = la riga { $line } è danneggiata
proof-locked = un altro programma lo tiene bloccato

## Il server

server-bad-address = indica uno degli indirizzi di questo computer, come 192.168.1.7, o niente; la dimensione della damiera va prima di {"--share"}
server-bad-url = indica un indirizzo come {"https://example.org/draughts/"}, senza ?, # o @
server-bad-key = una chiave ha 32 cifre esadecimali
server-two-ports = {"--share"} e {"--port"} indicano porte diverse
server-port-in-use = la porta { $port } è usata da un altro programma; {"--port 0"} ne sceglie una libera
server-foreign-address = { $ip } non è un indirizzo di questo computer
server-cannot-listen = impossibile mettersi in ascolto sulla porta { $port }: { $error }; {"--port 0"} ne sceglie una libera
server-play-at = Gioca su { $url }
server-started = La partita viene conservata dopo ogni mossa. {"Ctrl-C"} ferma il server.
server-no-browser = Non è stato possibile avviare un browser. Apri tu l’indirizzo qui sopra.
server-keys-unkept = impossibile conservare le chiavi di {"--share"}: { $cause }
server-key-unkept = La chiave dell’indirizzo varrà solo fino alla chiusura del programma: { $cause }.
server-no-folder = non c’è una cartella dei dati
server-bad-folder = { $folder }: { $cause }
server-bad-key-file = { $path }: { $cause }; spostalo per avere una nuova chiave
server-reach-none = Solo questo computer può raggiungere il server.
server-reach-one = Gli inviti portano a { $first }
server-addresses = { $first } e { $last }
server-reach-several =
    Gli inviti portano a { $first }
    Questo computer è anche { $others }; {"--share ADDRESS"} sceglie un indirizzo.
server-sharing =
    Quell’indirizzo è solo tuo. Per invitare qualcuno, scegli lì «Nuova partita».
    { $reach }
    Il server usa HTTP in chiaro: condividilo solo su una rete di cui ti fidi.
server-game-unusable = { $path } non si può usare, e resta com’è: { $cause }.
server-other-port = Le partite condivise sulla porta { $port } si ritrovano con {"--port"} { $port }.
shared-too-many-games = un server ospita al massimo { $most } partite: prima chiudine qualcuna
shared-no-numbers = non ci sono più numeri
shared-game = Partita condivisa { $number }
shared-long-link = dati troppo lunghi
shared-own-seat = quel posto è il tuo
shared-behind = il computer dell’host non riesce a salvare questa partita, quindi un riavvio farebbe perdere delle mosse
shared-too-many-moves = una partita condivisa ha al massimo { $most } mosse
shared-too-many-rematches = basta rivincite: chiedi all’host una nuova partita
shared-no-browser-key = un posto va a un browser, che deve dare la propria chiave
shared-record-withheld = la trascrizione è per giocatori e spettatori, a partita finita
shared-bad-link = un link vale 0, 1 o 2
shared-no-such-round = questa partita precedente non esiste
shared-long-name = un nome ha al massimo { $most } caratteri
shared-offer-gone = quella proposta non vale più
hall-problem = Il torneo { $name } ha un inconveniente, e continua a provare: { $cause }.
hall-game-unusable = { $path } non si può usare: { $cause }. Spostalo per ricominciare quella partita
hall-twice = un file più recente riguarda lo stesso torneo
hall-not-admitted = solo i giocatori del torneo possono vederne le partite
hall-not-in-tournament = non si può fare in una partita di torneo
hall-only-in-tournament = si può fare solo in una partita di torneo
hall-bad-time = aggiungi da 1 a { $most } secondi
hall-full = ci sono già { $most } persone in attesa: riprova più tardi
hall-name-taken = c’è già un’iscrizione a nome «{ $name }». Se sei tu, chiedi all’organizzatore un link per questo dispositivo. Altrimenti aggiungi il cognome
hall-no-applicant = quella persona non è più in attesa
hall-has-device = non è un giocatore senza telefono
hall-no-person = quella persona non è in questo torneo
hall-bad-level = un livello va da 1 a 10
hall-has-computer = il computer sta già giocando: prima ritiralo
hall-computer = Computer, livello { $level }
hall-no-game = nel turno in corso questa partita non si gioca sui telefoni
hall-not-own-game = non è una delle tue partite
guard-other-address = questo server risponde solo al proprio indirizzo, e a quello di {"--public-url"}
guard-other-host = questo server risponde solo come 127.0.0.1 o {"localhost"}
guard-other-page = questo server risponde solo alla propria pagina

## Il sito

site-dismiss = Chiudi
site-cannot-load = Non è stato possibile caricare Damson ({ $trouble ->
        [failed] il suo modulo non è stato scaricato
        [damaged] il suo modulo non è stato scaricato per intero
       *[other] { $cause }
    }). Ricarica la pagina per riprovare.
site-network-missing = Per ora il computer è più debole, perché { $trouble ->
        [failed] la sua rete neurale non è stata scaricata
        [damaged] la sua rete neurale non è stata scaricata per intero
        [slow] la sua rete neurale è lenta da scaricare
       *[other] { $cause }
    }. Farà un nuovo tentativo a ogni mossa.
site-puzzles-missing = I problemi non sono stati scaricati. Controlla la connessione, e riprova.
site-no-worker = nessun worker si è avviato
site-fault-game-back = Damson ha avuto un errore, ed è ripartito. La tua partita è tornata com’era salvata. L’errore: { $cause }
site-fault-game-shelved = Damson ha avuto un errore, ed è ripartito. La tua partita è in «Le mie partite». L’errore: { $cause }
site-cannot-recover = Un errore impedisce a Damson di partire. Le tue partite salvate sono intatte. L’errore: { $cause }
site-engine-restarted = Il motore di gioco ha avuto un errore, ed è ripartito. L’errore: { $cause }
site-engine-stopped = Il motore di gioco ha avuto un errore, e non può continuare finché non ricarichi la pagina. L’errore: { $cause }
site-not-done = Non è stato fatto, a causa di un errore.
site-elsewhere-title = Damson è aperto in un’altra scheda
site-elsewhere-note = Le tue partite continuano lì. Gioca una scheda alla volta, così nessuna sovrascrive l’altra.
site-elsewhere-unsaved = Questa scheda ha mosse che non è stato possibile salvare. Gioca qui per conservarle.
site-elsewhere-refusal = Damson è aperto in un’altra scheda.
site-play-here = Gioca qui
site-storage-problem = { $error ->
        [QuotaExceededError] La memoria del browser è piena
        [VersionError] Le tue partite sono state salvate da un Damson più recente
       *[other] Il browser non lascia salvare niente a Damson
    }, quindi le nuove mosse restano solo finché questa scheda è aperta. In «Le mie partite», «Esporta tutto» le salva in un file.
site-storage-back = Le tue partite salvate si possono di nuovo leggere. Quello che hai appena giocato è in «Le mie partite».
site-reminder = Questo browser potrebbe cancellare le tue partite.
site-reminder-backup = Salva una copia
    .title = Esporta in un file tutte le tue partite e il tuo allenamento
site-reminder-later = Non ora

## Le mie partite

failure-reported = qualcosa è andato storto
failure-closed-pipe = l’output è stato chiuso
failure-interrupted = l’operazione è stata interrotta
failure-unreadable = impossibile leggere { $path }: { $cause }
failure-unwritable = impossibile scrivere { $path }: { $cause }
failure-io = errore di input o di output: { $error }
unsaved-earlier = Una partita precedente non è ancora salvata. Damson continua a provare finché è in funzione.
unsaved-record =
    { $name }: salvataggio non riuscito. Copia la trascrizione in un file, e {"--resume"} FILE la riprenderà:

    { $record }
unsaved = { $name }: salvataggio non riuscito.
unsaved-file = impossibile salvare in { $path }: { $cause }
library-gone = quella partita non c’è più
library-no-folder = non c’è una cartella dei dati in cui conservare le partite
library-empty = non hai partite precedenti; indica un file
library-too-few = non c’è la partita { $number }: ne hai { $count }, che {"games"} elenca
names-too-many = una partita ha due giocatori, quindi indica al massimo due nomi
names-too-long = un nome ha al massimo { $most } caratteri
listed-studied-result = studiata, { $verdict }
listed-studied = studiata
listed-unfinished = non finita
listed-unreadable = illeggibile qui
library-unmoved = impossibile spostare { $path }: { $error }
row-players = { $first } – { $second }
row-won = Hai vinto
row-lost = Hai perso
row-drawn = Patta
row-unfinished = Non finita
row-winner = { FORM($name, "subject") } ha vinto
row-no-result = Senza esito
row-unreadable = Illeggibile qui
row-colour = con il { $colour }
row-time = { $day } { $time }
row-later-time = { $date }, ultima mossa: { $day } { $time }
row-no-date = senza data
row-moves =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }

## La pagina: menu, schermata iniziale e partita

page-window-title = { $game } · Damson
page-loading = Caricamento
page-close = Chiudi
page-download = Scarica
page-sentence = { $clause }.
page-piece = { $piece } { FORM($side, "f") }
page-navigation =
    .aria-label = Navigazione principale
page-home = Home
page-menu = Menu
page-menu-game =
    .aria-label = Questa partita
page-menu-places =
    .aria-label = Vai a
page-menu-settings =
    .aria-label = Impostazioni
page-menu-board = La damiera
page-new-game = Nuova partita
page-train = Esercizi
page-progress = Progressi
page-my-games = Le mie partite
page-menu-open = Apri
page-menu-editor = Editor
page-menu-rules = Regole
page-coach = Coach
page-sound = Suoni
page-theme = Tema scuro
page-language =
    .aria-label = Lingua
page-looks = Damiera e pezzi
page-looks-board = Damiera
page-looks-pieces = Pezzi
page-look =
    { $look ->
        [wood] Legno
        [meadow] Prato
        [ocean] Oceano
        [faces] Faccine
        [contrast] Alto contrasto
       *[classic] Classico
    }
page-home-games =
    .aria-label = Gioco
page-home-play = Gioca
page-home-change = Cambia
page-home-terms =
    { $opponent ->
        [friend] Due giocatori. { $game }
        [watch] Guarda il livello { $level }. { $game }
       *[computer] Livello { $level }. { $game }
    }
page-home-timed = { $terms }. Cadenza: { $clock }
page-home-learn = Impara
page-home-lessons =
    { $done ->
        [0] Prima volta? Comincia da qui
        [one] { $done } lezione fatta su { $total }
       *[other] { $done } lezioni fatte su { $total }
    }
page-home-unrated = Trova la mossa vincente
page-rating = Il tuo punteggio nei problemi: { $rating }
page-home-go-on = Riprendi la tua partita
page-home-daily = Problema del giorno
page-home-today =
    { $daily ->
        [solved] Risolto
        [failed] Hai visto la soluzione
       *[new] Uno nuovo ogni giorno
    }
page-home-streak =
    { $streak ->
        [one] { $today } · serie di { $streak } giorno
       *[other] { $today } · { $streak } giorni di fila
    }
page-home-next = Prossima sfida
page-home-friends = Amici
page-home-study = Studia
page-lessons = Lezioni
page-rung-done = Fatto
page-ladder = Livelli battuti
page-tally =
    { $kind ->
        [wins] Vinte
        [draws] Patte
        [losses] Perse
       *[streak] Serie di problemi (giorni)
    }
page-rating-graph = Il grafico del tuo punteggio. È partito da { $first }, ed è rimasto tra { $lowest } e { $highest }
page-program-stopped = Il programma si è fermato. Riavvialo, e la partita riprende da qui.
page-program-silent = Il programma non risponde: riavvialo per continuare.
page-program-restarted = Nel frattempo il programma è stato riavviato: riprova.
page-proxy = Qualcosa tra te e Damson ha risposto al suo posto, con il codice { $status }: riprova.
page-file-too-large = Quel file è troppo grande: il limite è { $limit } MiB.
page-download-unsaved = Scarica ciò che non è salvato
page-table =
    .aria-label = La damiera e i giocatori
page-board = Damiera
page-board-cramped = La damiera è troppo grande per questo schermo: falla scorrere.
page-square-empty = vuota
page-square-vacant = deve essere vuota
page-square-last = ultima mossa
page-square-cleared = pezzo tolto
page-square-due = deve muovere
page-square-selected = selezionata
page-square-target = destinazione valida
page-square-strike = toglie dei pezzi
page-square-goal = stella
page-square-queued = mossa preparata
page-spoken-path = { $path } a { $square }
page-spoken-move = Il { $side } muove da { $path }.
page-spoken-capture = Il { $side } muove da { $path }, e toglie { $squares }.
page-spoken-pieces = { $pieces }: { $squares }.
page-spoken-turn = Muove il { $side }.
page-spoken-targets = Può andare in { $targets }.
page-spoken-strike = { $square }, togliendo { $squares }
page-spoken-may-stop = Scegli di nuovo il pezzo per finire qui la mossa.
page-spoken-no-move = Quel pezzo non ha mosse valide.
page-spoken-too-many = Le mosse sono troppe per elencarle.
page-spoken-queued = La mossa da { $from } a { $to } sarà giocata al tuo turno.
page-spoken-short-of-time = Il { $side } ha poco tempo.
page-how-to-move = Scegli un pezzo, e poi una casella.
page-other-turn = Tocca al { $side }.
page-duty-elsewhere = Il { $side } deve prendere, ma non con quella { $piece }.
page-no-move = Quella { $piece } non ha mosse valide.
page-capture-round = Scegli di nuovo la { $piece } per prendere facendo tutto il giro.
page-tap-again = Tocca di nuovo la casella per provocare l’esplosione.
page-which-hop =
    { $count ->
       *[other] { $count } prese finiscono in { $square }. Scegli il prossimo salto: { $hops }.
    }
page-jump-again = Scegli la prossima casella, per saltare ancora.
page-end-move = Finisci qui la mossa
page-cancel-move = Ricomincia la mossa
page-doubt = Confermi?
page-reconsider = Cambia mossa
page-insist = Giocala comunque
page-typed =
    .aria-label = Scrivi una mossa
page-typed-prompt = Scrivi una mossa
page-typed-example = Scrivi una mossa, es. { $move }
page-typed-submit = Muovi
page-you = Tu
page-computer = Computer
page-computer-level = Computer, livello { $level }
page-player-thinking = pensa
page-player-to-move = di turno
page-clock-of = Orologio del { $side }
page-presence =
    { $presence ->
        [open] libero
        [away] assente
       *[connected] in linea
    }
page-panel =
    .aria-label = La partita
page-modes =
    .aria-label = Modalità
page-mode-play = Partita
page-mode-analysis = Analisi
page-mode-explorer = Archivio
    .title = Mostra o nascondi l’archivio delle aperture (E)
page-to-move = Muove il { $side }
page-your-move = Tocca a te
page-thinking = Il { $side } sta pensando…
page-looking-back = Mosse precedenti
page-paused = In pausa
page-waiting-for-players = In attesa dei giocatori
page-waiting-for-opponent = In attesa dell’avversario
page-game-over = La partita è finita. { $verdict }.
page-duty = Il { $side } deve prendere.
page-may-claim = Si può richiedere la patta.
page-draw-offered = Il { $side } propone la patta.
page-accept =
    { $wish ->
        [draw] Accetta la patta
        [undo] Accetta
       *[other] Accetta la rivincita
    }
page-decline = Rifiuta
page-resume = Riprendi
page-return = Torna alla partita
page-keep = Tieni
    .title = Conserva questa partita in «Le mie partite»
page-kept = Ora è in «Le mie partite».
page-record-fault = La trascrizione è mostrata fino a un difetto.
page-moves =
    .aria-label = Mosse
page-blast-spoken = esplosione
page-blast = Esplosione
page-download-plain = Scarica senza i tempi
    .title = Per CheckerBoard, che non sa leggerli
page-steps =
    .aria-label = Scorri la partita
page-flip = Gira la damiera
    .title = Gira la damiera (F)
page-first = Inizio
    .title = Prima posizione (Home)
page-back = Indietro
    .title = Mossa precedente (Sinistra)
page-forward = Avanti
    .title = Mossa successiva (Destra)
page-last = Fine
    .title = Ultima mossa (Fine)
page-download-diagram = Scarica un diagramma
page-download-record = Scarica la trascrizione
page-undo = Annulla
page-redo = Rifai
page-hint = Indizio
page-pause = Pausa
    .title = Ferma l’orologio (S)
page-offer-draw = Offri patta
page-claim-draw = Richiedi patta
page-resign = Abbandona
page-confirm-alone = Abbandoni la partita?
page-confirm-who =
    { $step ->
        [draw] Chi propone la patta?
       *[resign] Chi abbandona?
    }
page-confirm-choice =
    { $step ->
        [draw] { FORM($name, "subject") } propone la patta
       *[resign] { FORM($name, "subject") } abbandona
    }
page-confirm-cancel = Continua a giocare
page-you-win = Hai vinto!
page-climb = Sfida il livello { $level }
page-swap =
    .title = Una rivincita a colori invertiti
page-rematch = Rivincita
page-rematch-as = Rivincita col { $side }
page-swap-colours = Inverti i colori
page-review = Rivedi
page-same-colours = Stessi colori
    .title = Una rivincita con gli stessi colori
page-easier = Più facile
    .title = Una rivincita un livello più in basso
page-harder = Più difficile
    .title = Una rivincita un livello più in alto
page-picture = Immagine
    .title = Scarica l’ultima posizione come file HTML
page-picture-path = Un’immagine di questa partita è in { $path }
page-score =
    { $draws ->
        [0] Risultati: { $first } { $wins }, { $second } { $losses }
       *[other] Risultati: { $first } { $wins }, { $second } { $losses }, patte { $draws }
    }

## La pagina: analisi, revisione e archivio

page-gauge =
    .aria-label = Valutazione
page-gauge-value = { $score } per il { $side }
page-best-lines =
    .aria-label = Linee migliori
page-depth = per il { $side }, profondità { $depth }
page-depth-by = per il { $side }, profondità { $depth }, secondo { $name }
page-preview = Anteprima
page-preview-line = Anteprima della linea { $number }
page-reader-title = Valutazione di questa linea: { $score }. La partita resta com’è.
page-reader-back = Indietro
page-reader-forward = Avanti
page-reader-close = Fine anteprima
page-analyser = Opzioni
page-analyser-title = Opzioni dell’analisi
page-analyser-time = Tempo per posizione
page-analyser-seconds = { $seconds ->
    [one] { $seconds } secondo
   *[other] { $seconds } secondi
}
page-analyser-minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minuti
}
page-analyser-endless = Illimitato
page-analyser-lines = Linee
page-analyser-threads = Thread
page-analyser-memory = Memoria
page-analyser-mebibytes = { $size } MiB
page-analyser-other = Un altro motore dà una sola linea, e ha le sue impostazioni per thread e memoria.
page-analyser-apply = Analizza di nuovo
page-engine = Motore
page-own-engine = Damson
page-engine-failed = La partita è in attesa
page-engine-retry = Riprova
page-engine-relieve = Fai giocare Damson, al livello { $level }
page-searching = Ricerca
page-after-review = Dopo la revisione
page-next-mistake = Prossimo errore
    .title = Prossimo errore (X)
page-write-comment = Commenta
    .title = Commenta (C)
page-revert = Annulla
    .title = Annulla l’ultima modifica (U)
page-mainline = Rendi principale
page-prune = Elimina variante
page-play-from-here = Gioca da qui
page-comment-on-start = Commenta l’inizio
page-comment-on-move = Commenta { $move }
page-comment-text =
    .placeholder = Invio comincia un paragrafo. Un commento vuoto viene eliminato.
page-comment-save = Salva il commento
    .title = Salva il commento (Ctrl+Invio)
page-onward-fork = Sfida il computer
page-onward-note = Così cominci una nuova partita, e questa resta com’è. Oppure continua questa con i suoi giocatori, e tieni le mosse seguenti come variante.
page-onward-promote = Continua questa partita
page-show-signs = Segna
    .title = Segna la mossa, o chiedi un diagramma (K)
page-signs-on = Segna { $move }
page-signs-start = Segna l’inizio
page-signs-move = La mossa
page-signs-position = La posizione che segue
page-signs-diagram = Un diagramma qui nella dispensa
page-has-diagram = diagramma
page-show-pen = Frecce
    .title = Traccia frecce e cerchi (D)
page-pen =
    .aria-label = Frecce e cerchi
page-pen-inks =
    .aria-label = Colore
page-ink-green = Verde
page-ink-red = Rosso
page-ink-blue = Blu
page-ink-yellow = Giallo
page-pen-erase = Togli tutto
page-pen-done = Fatto
page-pen-note = Scegli due caselle per una freccia, o due volte la stessa per un cerchio. Ripeti per cancellare.
page-spoken-pen-begun = Da { $square }. Scegli un’altra casella per una freccia, o questa per un cerchio.
page-details = Giocatori e torneo
page-details-event = Torneo
page-details-site = Luogo
page-details-round = Turno
page-details-date = Data, prima l’anno
page-details-save = Salva i dati
page-download-handout = Scarica una dispensa
    .title = La partita con note e diagrammi, come pagina da stampare
page-collection-handout = Stampa le partite
page-keys-notes = Segna la mossa, traccia frecce. Puoi tracciarle anche con il tasto destro del mouse.
page-review-panel =
    .aria-label = Revisione
page-review-progress = Revisione dalla fine: mossa { $done } di { $total }…
page-review-graph = Le possibilità del { $side } nel corso della partita
page-review-marker =
    { $fault ->
        [inaccuracy] { $move } imprecisione
        [blunder] { $move } errore grave
       *[mistake] { $move } errore
    }
page-review-heading =
    { $fault ->
        [inaccuracy] Imprecisioni
        [blunder] Errori gravi
       *[mistake] Errori
    }
page-review-lesson =
    { $fault ->
        [inaccuracy] Imprecisione. { $lesson }
        [blunder] Errore grave. { $lesson }
       *[mistake] Errore. { $lesson }
    }
page-review-accuracy = Precisione: { $shares }
page-review-share = { $side } { $share }
page-review-quick = Revisione rapida
page-review-deep = Revisione a fondo
page-fault-count =
    { $fault ->
        [inaccuracy] { $count } { $count ->
            [one] imprecisione
           *[other] imprecisioni
        }
        [blunder] { $count } { $count ->
            [one] errore grave
           *[other] errori gravi
        }
       *[mistake] { $count } { $count ->
            [one] errore
           *[other] errori
        }
    }
page-verdict = Il { $side } ha commesso { $faults }.
page-faultless = Il { $side } non ha commesso errori.
page-learn-own = Impara dai tuoi errori
page-learn-these = Impara da questi errori
page-explorer =
    .aria-label = Archivio delle aperture
page-explorer-source =
    .aria-label = Quali partite
page-explorer-opened = File aperto
page-explorer-remove = Togli
    .title = Togli questa raccolta dall’elenco
page-explorer-add = Aggiungi
    .title = Aggiungi un file di partite come raccolta
page-explorer-player =
    .aria-label = Giocatore
    .placeholder = Giocatore
page-explorer-side =
    .aria-label = Il colore del giocatore
page-explorer-either-side = Entrambi
page-explorer-as-side = Col { $side }
page-explorer-variations = Varianti
    .title = Conta anche le varianti delle partite
page-explorer-indexing = Indicizzazione in corso
page-explorer-found =
    .aria-label = Seguiti e partite
page-explorer-more = Altre partite
page-explorer-all = Tutte
page-explorer-results =
    { $unfinished ->
        [0] Vinte dal { $first }: { $wins }, patte: { $draws }, vinte dal { $second }: { $losses }
       *[other] Vinte dal { $first }: { $wins }, patte: { $draws }, vinte dal { $second }: { $losses }, senza esito: { $unfinished }
    }
page-explorer-no-result = ancora senza esito
page-explorer-unnamed = Giocatori anonimi
page-explorer-other-kind = Esplora: { $kind } ({ $games })
page-explorer-no-game = Nessuna partita arriva a questa posizione.
page-explorer-no-game-of-player = Nessuna partita di quel giocatore arriva a questa posizione.
page-explorer-other-rules = Nessuna di queste partite ha queste regole e questa damiera.
page-explorer-unusable = Qui non c’è nessuna partita che si possa impostare.
page-explorer-empty = Non hai ancora partite. Giocane qualcuna, o apri un file di partite ed esplora quello.
page-search-title = Cerca partite
page-search-source = Tra
page-search-any-kind = Tutte
page-search-kind = { CAPITAL($kind) } ({ $games })
page-search-player = Giocatore
page-search-opponent = Contro
page-search-event = Torneo
page-search-date = Data
page-search-date-field =
    .placeholder = 1995 o 1990-1995
page-search-result = Esito
page-search-any-result = Tutti
page-search-won = Vince il { $side }
page-search-drawn = Patta
page-search-unfinished = Senza esito
page-search-pattern = Schema
page-search-draw = Usa una damiera
page-search-submit = Cerca
page-search-placed = { $details }; { $place }
page-search-no-games = Qui non ci sono ancora partite. Giocane qualcuna, o apri un file di partite e cerca in quello.

## La pagina: editor, nuova partita e file

page-editor-table =
    .aria-label = La posizione
page-editor-title = Editor di posizioni
page-editor-note = Scegli un pezzo, poi la casella su cui metterlo. Trascinalo per spostarlo, o fuori dalla damiera per toglierlo.
page-editor-purpose =
    .aria-label = Che cosa impostare
page-editor-for-position = Posizione
page-editor-for-pattern = Schema da cercare
page-editor-pattern-note = Metti solo i pezzi che contano, e segna le caselle che devono essere vuote. Le altre possono contenere qualsiasi cosa.
page-editor-vacant = Deve essere vuota
page-editor-pattern-text = Schema come testo
page-editor-search = Cerca partite
page-editor-piece = Pezzo
page-editor-eraser = Togli
page-editor-turn = Muove
page-editor-clear = Svuota la damiera
page-editor-reset = Posizione iniziale
page-editor-text = Posizione come testo
page-editor-cancel = Annulla
page-editor-analyse = Analizza
page-editor-play = Gioca
page-game = Gioco
page-rules = Regole
page-house-rules = Regole della casa
page-size = Dimensione
page-width = Larghezza
page-height = Altezza
page-extent-missing = { $extent ->
        [height] L’altezza
       *[width] La larghezza
    } deve essere un numero intero pari da { $least } a { $most }.
page-extent-wrong = { $extent ->
        [height] L’altezza
       *[width] La larghezza
    } deve essere un numero intero pari da { $least } a { $most }, non { $given }.
page-opponent = Avversario
page-opponent-friend = Un amico
page-opponent-watch = Guarda
page-one-screen = Si gioca in due su questo schermo. Per un amico su un altro dispositivo, avvia il programma con { $flags }.
page-level = Livello
page-level-strength =
    { $strength ->
        [child] Livello { $level }, per bambini
        [beginner] Livello { $level }, esordiente
        [casual] Livello { $level }, dilettante
        [practised] Livello { $level }, intermedio
        [strong] Livello { $level }, forte
       *[full] Livello { $level }, forza massima
    }
page-level-about =
    { $level ->
        [1] { $name }. Prende quasi tutto quello che offri, e non guarda mai la tua risposta.
        [2] { $name }. Prende quello che può, senza guardare la tua risposta.
        [3] { $name }. È un po’ più difficile da battere del livello 2.
        [4] { $name }. Vede le minacce semplici, ma qualcuna gli sfugge.
        [5] { $name }. È più costante, ma lo si può sorprendere.
        [6] { $name }. È attento, ma cade ancora in qualche trappola.
        [7] { $name }. Sbaglia di rado.
        [8] { $name }. Vede lontano.
        [9] { $name }. Vede ancora più lontano, e risponde comunque subito.
       *[10] { $name }. Pensa un momento, e gioca meglio che può.
    }
page-coach-offer = Un coach mi avvisa prima che io perda un pezzo
page-your-side = Il tuo colore
page-random-side = A caso
page-clock = Orologio
page-clock-legend = Minuti a testa + secondi a mossa
page-clock-none = No
page-clock-custom = Altro
page-clock-each = A mossa
page-clock-each-move = Secondi per ogni mossa
page-clock-each-wrong = I secondi devono essere un numero maggiore di 0, come 30.
page-clock-per-move = { $seconds } { $seconds ->
        [one] secondo
       *[other] secondi
    } a mossa
page-clock-minutes = Minuti a testa
page-clock-seconds = Secondi a mossa
page-clock-minutes-wrong = I minuti devono essere un numero maggiore di 0, come 5 o 0.5.
page-clock-seconds-wrong = I secondi a mossa devono essere un numero, o 0.
page-names = Nomi
page-your-name = Il tuo nome
page-name-of = Nome del { $side }
page-name-field =
    .placeholder = Facoltativo
page-start-position = Posizione iniziale
page-start-position-field =
    .placeholder = La solita, o incolla un FEN
page-ballot = Sorteggia le prime tre mosse
page-previous-game = Partita precedente
page-start = Inizia la partita
page-open-title = Apri una partita o una posizione
page-open-file = Scegli un file PDN, o trascinalo sulla pagina
page-open-paste = Oppure incolla una trascrizione, un FEN o un link
page-open = Apri
page-open-other-rules = Quella posizione richiede altre regole. Ora il gioco è: { $game }.
page-encoding = Se i nomi sembrano sbagliati, leggi il file come
page-encoding-guessed = Rilevamento automatico
page-encoding-unicode = Unicode (UTF-8)
page-encoding-western = Europa occidentale
page-encoding-central = Europa centrale
page-encoding-baltic = Baltico
page-encoding-cyrillic = Cirillico (Windows)
page-encoding-cyrillic-dos = Cirillico (DOS)
page-collection-explore = Esplora queste partite
page-collection-search = Cerca in queste partite
page-collection-print = Stampa i problemi
page-collection-filter =
    .aria-label = Filtro
    .placeholder = Cerca un giocatore o un torneo
page-list-earlier = Precedente
page-list-later = Successiva
page-list-count =
    { $total ->
        [one] { $total } partita
       *[other] { $total } partite
    }
page-list-matching =
    { $matching ->
        [one] { $matching } partita su { $total }
       *[other] { $matching } partite su { $total }
    }
page-list-range = { $first }–{ $last } di { $matching }
page-library-shelf =
    .aria-label = Quali partite
page-library-kept = Salvate
page-library-deleted = Eliminate
page-library-filter =
    .aria-label = Filtro
    .placeholder = Giocatore, regole, data o risultato
page-library-empty = Qui viene conservata ogni partita che giochi, e anche ogni partita che apri e modifichi.
page-library-on-board = sulla damiera
page-library-go-on = Gioca
page-library-delete = Elimina
page-library-restore = Recupera
page-library-was-deleted = Partita eliminata: { $players }.
page-library-undo = Recuperala
page-library-export = Esporta tutto
page-library-import = Importa
page-importing = Importazione…
page-import-added =
    { $count ->
        [one] Aggiunta { $count } partita.
       *[other] Aggiunte { $count } partite.
    }
page-import-known =
    { $count ->
        [one] Avevi già { $count } partita.
       *[other] Avevi già { $count } partite.
    }
page-import-progress = I tuoi progressi nell’allenamento sono stati importati.
page-import-events =
    { $count ->
        [one] Aggiunto { $count } torneo.
       *[other] Aggiunti { $count } tornei.
    }
page-import-doubtful =
    { $count ->
        [one] Controlla { $count } partita con un avviso: { $warning }.
       *[other] Controlla { $count } partite con un avviso. Il primo: { $warning }.
    }
page-import-faulty =
    { $count ->
        [one] Esclusa { $count } partita con un difetto: { $fault }.
       *[other] Escluse { $count } partite con un difetto. Il primo: { $fault }.
    }

## La pagina: esercizi, link e regole

page-train-rules = Gioco e regole
page-train-choice = { $game }: { $rules }
page-train-puzzles = Problemi
page-train-puzzles-note = Trova l’unica mossa che vince. I problemi si adattano al tuo punteggio, e quelli che sbagli ritornano.
page-train-mistakes = I tuoi errori
page-train-mistakes-note = Correggi gli errori delle tue partite, con qualsiasi regolamento.
page-train-endings = Finali
page-train-endings-note = Vinci o resisti contro un gioco perfetto.
page-train-next-ending = Da dove avevi interrotto
page-train-ending = { $number }: { $aim }
page-train-file = Oppure scegli un file PDN di problemi
page-choice = Problemi per tema, da risolvere o stampare
page-choice-theme = Tema
page-choice-any = Tutti
page-choice-count = Quanti
page-choice-least = Punteggio minimo
page-choice-most = Punteggio massimo
page-choice-solve = Risolvili
page-choice-print = Crea una scheda da stampare
page-choice-stop = Interrompi
page-choice-looking = Ricerca di problemi: finora { $found } su { $count }.
page-choice-saved = La scheda è tra i tuoi download. Aprila, e stampala.
page-repertoire = Il tuo repertorio di aperture
page-repertoire-file = Scegli un file PDN con le linee che giochi
page-repertoire-drill = Ripassa queste linee
page-repertoire-games = Dove le tue partite escono dal repertorio
page-exercise-again = Riprova
page-exercise-next = Avanti
page-exercise-play = Fai una partita
page-exercise-more = Altri problemi
page-exercise-progress =
    .aria-label = Lezioni fatte finora
page-problem-number = Problema, da 1 a { $total }
page-problem-go = Vai
page-peek = Se guardi l’analisi, questo problema conta come non risolto, e perdi punti.
page-peek-daily = Se vedi la soluzione prima di trovarla, questo problema non conta per la tua serie.
page-peek-anyway = Guarda comunque
page-exercise-solution = Soluzione
page-exercise-skip = Passa
page-exercise-stop = Esci
page-links-title = Invia un link
page-link-game = Tutta la partita, con nomi e note
page-link-game-copy = Copia
    .aria-label = Copia il link della partita
page-link-position = La posizione sulla damiera
page-link-position-copy = Copia
    .aria-label = Copia il link della posizione
page-links-local = Questo Damson è sul tuo computer, quindi chi riceve il link lo incolla nel suo, sotto «Apri».
page-link-copied =
    { $kind ->
        [position] Il link della posizione è stato copiato.
       *[game] Il link della partita è stato copiato.
    }
page-link-not-copied = Il browser non permette alla pagina di copiare. Il link è già selezionato.
page-link-too-large = Un link contiene una trascrizione di 1 MiB al massimo.
page-link-damaged = Quel link è danneggiato o troncato: fattelo rimandare. Le tue partite sono com’erano.
page-scene-step = La { $piece } muove
page-scene-capture = La { $piece } prende
page-scene-leap = Una presa lungo una riga o una colonna
page-scene-chain = Una presa multipla
page-scene-slide = Una { $piece } senza ostacoli: { $effect }
page-scene-collision = Urto contro una { $piece }: { $effect }
page-scene-removed =
    { $count ->
        [0] non si elimina niente
        [one] si elimina { $count } pietra
       *[other] si eliminano { $count } pietre
    }
page-scene-changed = { $effect }, e una pietra diventa una { $piece }
page-help =
    .aria-label = Regole e tasti
page-marks = I segni sulla damiera
page-mark-target = Il pezzo scelto può andare qui
page-mark-strike = Andando qui si tolgono dei pezzi. Passa il mouse sulla casella per vedere quali
page-mark-blast = Andando qui si tolgono dei pezzi. Passa il mouse sulla casella per vedere quali; su uno schermo tattile, un tocco mostra l’esplosione e un secondo la provoca
page-mark-doomed = Questo pezzo verrebbe tolto
page-mark-end = Qui finisce una presa più lunga
page-mark-due = Questo pezzo deve prendere
page-mark-queued = La tua prossima mossa. Con l’orologio, puoi sceglierla mentre l’avversario pensa
page-mark-last = L’ultima mossa
page-mark-cleared = L’ultima mossa ha tolto un pezzo da qui
page-keys = Tasti
page-key-enter = Invio
page-key-escape = Esc
page-key-home = Home
page-key-end = Fine
page-keys-board = Vai alla damiera. Lì le frecce spostano il cursore, { $enter } sceglie un pezzo o la sua casella, ed { $escape } lo lascia
page-keys-type = Scrivi una mossa
page-keys-step = Scorri le mosse; { $home } e { $end } vanno alla prima e all’ultima
page-keys-variations = Cambia variante
page-keys-undo = Annulla, rifai
page-keys-hint = Indizio, gira la damiera
page-keys-comment = Scrivi un commento, vai al prossimo errore
page-keys-clock = Ferma l’orologio, o fallo ripartire
page-keys-mode = Passa dal gioco all’analisi, e viceversa
page-keys-explorer = Mostra o nascondi l’archivio delle aperture
page-keys-position = Fai leggere la posizione al lettore di schermo
page-keys-screens = Nuova partita, le mie partite, questa pagina

## La pagina: tornei e partite condivise

page-events = Tornei
page-events-all = Tutti i tornei
page-events-none = Organizza una serata al circolo o il campionato di una classe. Damson abbina i turni e tiene la classifica.
page-events-new = Nuovo torneo
page-events-forget = Togli
page-events-delete-sure = Eliminare { $name }, con tutti i risultati e le partite? Non si potrà annullare.
page-events-forget-sure = Togliere { $name } da questo elenco? La sua cartella resta dov’è.
page-event-name = Nome
page-event-name-field =
    .placeholder = Serata al circolo
page-event-system = Sistema
page-event-round-robin = All’italiana
page-event-double = Doppio girone
page-event-swiss = Svizzero
page-event-system-note =
    { $system ->
        [swiss] A ogni turno si incontra chi ha più o meno gli stessi punti. È adatto a molti giocatori e pochi turni.
        [double-round-robin] Tutti incontrano tutti due volte, una con ciascun colore.
       *[round-robin] Tutti incontrano tutti una volta.
    }
page-event-rounds = Numero di turni (vuoto: senza limite)
page-event-number-wrong = Indica un numero intero da { $least } a { $most }, o lascia vuoto il campo.
page-event-names = Nomi, uno per riga
page-event-names-hint = Scrivili, o incollali da un foglio di calcolo, con il punteggio Elo se vuoi
page-event-names-file = Leggi un file di nomi
page-event-names-count =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
page-event-create = Crea il torneo
page-event-round = Turno { $round }
page-event-earlier = Prima
page-event-later = Dopo
page-event-board = Tavolo
page-event-result = Esito
page-event-result-of = Risultato del tavolo { $board }
page-bye = Riposo
page-event-forfeit = Forfait
page-event-who-forfeits = Chi non ha giocato?
page-event-both = Nessuno dei due
page-event-pair = Inizia il turno { $round }
page-event-unpair = Annulla il turno
page-event-unpair-sure = Annullare il turno { $round }? Poi potrai cambiare i giocatori e ricominciarlo.
page-event-end = Chiudi il torneo
page-event-end-sure = Chiudere il torneo dopo il turno { $round }?
page-event-few = Aggiungi almeno due giocatori.
page-event-open =
    { $count ->
        [one] Al turno { $round } manca { $count } risultato.
       *[other] Al turno { $round } mancano { $count } risultati.
    }
page-event-won =
    { $count ->
        [one] Il torneo è stato vinto da { $names }.
       *[other] Primo posto a pari merito: { $names }.
    }
page-event-tabs =
    .aria-label = Che cosa mostrare
page-event-overview = Riepilogo
page-event-pairings = Abbinamenti
page-event-standings = Classifica
page-event-cross = Tabellone
page-event-players = Giocatori
page-event-player = Giocatore
page-event-rating = Elo
page-event-add = Aggiungi i giocatori
page-event-edit = Modifica
page-event-save = Salva
page-event-remove = Togli
page-event-withdraw = Ritira
page-event-withdrawn = fuori torneo
page-event-rejoin = Riammetti
page-event-project = Proiettore
page-event-full-screen = Schermo intero
page-event-print = Stampa
page-event-print-what = Che cosa vuoi stampare?
page-event-export = Esporta
page-event-csv = La classifica, per un foglio di calcolo (CSV)
page-event-cross-csv = Il tabellone, per un foglio di calcolo (CSV)
page-event-pdn = Tutte le partite (PDN)
page-event-html = Il resoconto completo, come pagina web (HTML)
page-host-own-board = La mia damiera
page-host-invite = Invita
page-host-friend = Un amico, su un altro dispositivo
page-host-guests = Due invitati, come al circolo
page-host-count = Quante partite
page-host-count-wrong = Il numero di partite va da 1 a { $most }.
page-shared-games = Partite condivise
page-shared-new = Condividi una partita
page-shared-none = Non c’è ancora nessuna partita condivisa.
page-shared-closing = Chiudere una partita disattiva i suoi link. Quello che è stato giocato resta in «Le mie partite».
page-shared-game = Partita { $number }
page-shared-play = Gioca
page-shared-watch = Guarda
page-shared-links = Link
page-shared-close = Chiudi
page-shared-close-sure = Chiudere davvero?
page-shared-not-started = non iniziata
page-shared-move = mossa { $number }
page-shared-round = partita { $number }, { $progress }
page-shared-watching =
    { $count ->
        [one] { $count } spettatore
       *[other] { $count } spettatori
    }
page-seat-open = posto libero
page-seat-withdrawn = { $name } (link revocato)
page-seat-own = { $name } (tu)
page-seat-away = { $name } (assente)
page-invite-title = Invita alla partita { $number }
page-invite-unreachable = Questi link funzionano solo su questo computer. Per altri dispositivi, collegati a una rete e avvia il programma con { "--share" }, senza indirizzo.
page-invite-for-side = Per il { $side }
page-invite-for-watchers = Per chi guarda
page-invite-side-link = Il link per il { $side }
page-invite-watchers-link = Il link per gli spettatori
page-invite-watchers = Chiunque abbia questo link può guardare. Spettatori: { $count }.
page-invite-free = Il posto va alla prima persona che usa questo link.
page-invite-taken = Posto preso da { $name }. Revoca il link per liberarlo.
page-invite-taken-unnamed = Posto preso da un invitato. Revoca il link per liberarlo.
page-invite-copy = Copia link
page-invite-copied = Copiato
page-invite-not-copied = Copialo tu
page-invite-share = Invia
page-invite-withdraw = Revoca
page-invite-withdraw-sure = Revocare questo link?
page-invite-code = Codice QR
page-invite-code-picture = Il link come codice QR
page-join-against = Gioca contro { $name }
page-join-invited = Hai un invito a giocare
page-join-side = Hai il { $side }
page-join-no-clock = Senza orologio
page-join-clock =
    { $seconds ->
        [0] Cadenza { $control }
       *[other] Cadenza { $control }, con { $seconds } s in più a mossa
    }
page-join-no-storage = Questo browser blocca il salvataggio, quindi il tuo posto dura solo quanto questa scheda. Tienila aperta.
page-join = Entra in partita
page-barred = Nessuna partita
page-barred-again = Riprova
page-not-sharing = Ora l’host non sta condividendo.
page-hall-open = Gioca sui telefoni
page-hall-open-note = I giocatori si iscrivono con un codice QR, e i risultati vengono registrati in automatico.
page-hall-door = Iscrizioni e telefoni
page-hall-census =
    { $waiting ->
        [0] Giocatori sul telefono: { $phones } su { $players }
       *[other] Giocatori sul telefono: { $phones } su { $players }. In attesa di ammissione: { $waiting }
    }
page-hall-scan = Inquadra e iscriviti
page-hall-sign-up-link = Link per iscriversi
page-hall-renew = Sostituisci il link
page-hall-renew-sure = Sostituirlo davvero?
page-hall-waiting = In attesa di ammissione ({ $count })
page-hall-admit = Ammetti
page-hall-admit-as = Ammetti come
page-hall-as-new = come nuovo giocatore
page-hall-as-listed = come { $name }
page-hall-admit-all = Ammetti tutti
page-hall-refuse = Respingi
page-hall-refuse-all = Respingi tutti
page-hall-refuse-all-sure = Respingere davvero tutti?
page-hall-odd = I giocatori sono in numero dispari. Il computer può prendere il posto libero, così nessuno riposa.
page-hall-add-computer = Aggiungi il computer
page-hall-players = Giocatori ({ $count })
page-hall-device =
    { $state ->
        [connected] In linea
        [away] Non in linea
        [invited] Non ha ancora aperto il link
       *[none] Senza telefono
    }
page-hall-give-link = Mostra un link
page-hall-move = Cambia dispositivo
page-hall-move-sure = Escludere quello vecchio?
page-hall-link-for = Il link per { $name }
page-hall-own-link = Il link del giocatore
page-hall-own-link-note = Mostralo solo a questo giocatore. Appartiene al primo dispositivo che lo usa.
page-hall-close = Non usare più i telefoni
page-hall-close-sure = Chiudere link e partite?
page-hall-pause-all = Sospendi tutte
page-hall-resume-all = Riprendi tutte
page-hall-add-time = +1 min
page-hall-add-time-for = { $name }: un minuto in più
page-hall-held = Orologio fermo
page-hall-result = Esito
page-hall-no-result = Senza esito
page-hall-sign-up = Iscriviti
page-hall-applicant = Iscrizione inviata. Tieni aperta questa pagina: l’organizzatore ti farà entrare.
page-hall-invited = Se sei tu, continua. Poi il link funzionerà solo su questo dispositivo.
page-hall-take-up = Gioca su questo dispositivo
page-hall-next = La tua damiera si apre qui all’inizio del turno { $round }.
page-hall-playing = La tua partita del turno { $round } è in corso.
page-hall-wooden = Nel turno { $round } giochi al tavolo { $board }, senza telefoni. Comunica il risultato all’organizzatore.
page-hall-sitting-out = Nel turno { $round } non giochi.
page-hall-withdrawn = Non partecipi più al torneo.
page-hall-over = Il torneo è finito.
page-hall-to-board = Vai alla tua damiera
page-hall-to-board-due = Tocca a te: vai alla tua damiera
page-hall-table = Classifica
page-hall-back = Vedi la classifica
page-hall-own-games = Le tue partite
page-hall-others = In corso
page-hall-round = Turno { $round }
page-hall-board = Tavolo { $board }
page-hall-round-board = Turno { $round }, tavolo { $board }
page-hall-bye = Riposo
page-hall-paused = L’organizzatore ha sospeso la partita.
page-hall-moved-on = Quella partita non è più sulla damiera.
page-window-title-due = Tocca a te · { $game } · Damson
page-take-back = Ritira mossa
page-after-game = Dopo la partita
page-host-absent = Non c’è connessione con l’host. Il tuo posto resta tuo. Nuovo tentativo…
page-host-silent = Il computer dell’host non risponde: riprova quando torna.
page-not-when-shared = Non si può fare in una partita condivisa.
page-you-propose =
    { $wish ->
        [draw] Hai proposto la patta.
        [undo] Hai chiesto di ritirare la mossa.
        [same] Hai proposto una rivincita con gli stessi colori.
       *[swap] Hai proposto una rivincita.
    }
page-other-proposes = { FORM($name, "subject") } { $wish ->
        [draw] propone la patta.
        [undo] chiede di ritirare la mossa.
        [same] propone una rivincita con gli stessi colori.
       *[swap] propone una rivincita.
    }
page-you-decline =
    { $wish ->
        [draw] Hai rifiutato la patta.
        [undo] Hai rifiutato il ritiro della mossa.
       *[other] Hai rifiutato la rivincita.
    }
page-other-declines = { FORM($name, "subject") } { $wish ->
        [draw] rifiuta la patta.
        [undo] rifiuta il ritiro della mossa.
       *[other] rifiuta la rivincita.
    }
page-clock-held = L’orologio aspetta che torni chi deve muovere.
page-move-due = Tocca a te.
page-earlier-games = Partite precedenti ({ $count })
page-earlier-title = Partita { $number }: { $players }
page-earlier-draw = Patta
page-earlier-win = { FORM($name, "subject") } vince
page-earlier-shown = Questa è la partita { $number }, già giocata.
page-earlier-back = Torna alla partita in corso

## La guida della riga di comando

help-play-size = La damiera su cui giocare
help-play-rules = Il regolamento; vanno bene anche gli altri nomi consueti, come american per english
help-play-with = Attiva una regola della casa
help-play-without = Disattiva una regola della casa. Entrambe le opzioni si possono ripetere
help-play-position = Parte da questa posizione
help-play-computer = Affida al computer un colore, entrambi (both) o nessuno (none)
help-heading-players = Giocatori
help-play-level = La forza del computer, da 1 (principiante) a 10; da sola, questa opzione ti dà la prima mossa contro di lui
help-play-coach = Chiede «Confermi?» prima di una mossa che perde un pezzo, contro i livelli da 1 a 3; da sola, sceglie il livello 1
help-play-clock = Gioca con l’orologio: 5+3 dà cinque minuti a testa e tre secondi in più a mossa; 30s+0 conta in secondi; 30/move dà trenta secondi per ogni mossa
help-play-ballot = Comincia con una delle 156 aperture di tre mosse dei tornei di dama inglese, estratta a sorte
help-play-seed = Rende ripetibili le scelte del computer
help-play-name = Il nome di una persona, che viene ricordato; ripeti l’opzione per due persone
help-play-save = Conserva in questo file la trascrizione della partita, aggiornata dopo ogni mossa
help-heading-files = File
help-play-resume = Riprende la partita in FILE, o altrimenti una delle tue
help-play-game = Quale delle tue partite, secondo i numeri del comando games, o quale partita di FILE
help-play-tag = Mette un tag nella trascrizione, come --tag "Event=Serata al circolo"
help-play-encoding = Legge FILE con questa codifica, come windows-1250, se quella rilevata è sbagliata
help-play-html = Disegna l’ultima posizione in questo file
help-play-engine = Fa giocare e analizzare un motore Hub al posto del computer, come "./scan hub"; con --web, ripeti l’opzione per ogni motore
help-play-engine-time = Il tempo per ogni mossa di quel motore, se l’orologio lo permette; predefinito: 1
help-play-format = Come si scrivono damiere e mosse
help-play-format-text = Da leggere sullo schermo
help-play-format-classic = Essenziale, per gli script: le mosse sono coppie di riga e colonna
help-heading-display = Aspetto
help-play-numbers = Dama: mostra i numeri delle caselle, e li usa per scrivere le mosse
help-play-tui = Gioca a schermo intero, con il mouse o le frecce
help-play-web = Gioca nel browser
help-play-port = Con --web: ascolta su questa porta, o su una libera se è 0
help-play-no-open = Con --web: mostra l’indirizzo, senza aprire il browser
help-play-share = Con --web: accoglie altri dispositivi, ascoltando su ADDRESS o altrimenti su tutte le interfacce
help-play-public-url = Con --share: l’indirizzo da mettere negli inviti, dietro un proxy o un tunnel
help-play-color = Quando usare i colori; auto colora un terminale e rispetta NO_COLOR
help-play-lang = La lingua: un codice come it, o il file di una traduzione; un terminale segue il sistema
help-play-help = Mostra la guida (più dettagli con --help)
help-play-help-more = Mostra la guida (un riassunto con -h)
help-play-version = Mostra la versione
help-lessons = Insegna a giocare, in poche brevi lezioni sulla damiera
help-lessons-from = Comincia da questa lezione; se lo ometti, dalla prima che non hai fatto
help-lessons-tui = Usa lo schermo intero, con il mouse o le frecce
help-lessons-help = Mostra la guida
help-progress = Mostra i livelli che hai battuto, i risultati, il punteggio, la serie e le lezioni
help-games = Elenca le tue partite, a partire dall’ultima giocata
help-games-after = Dai il numero di una partita a --resume, review o replay, per esempio: replay --game 2
help-games-words = Elenca solo le partite che hanno queste parole nella loro riga
help-train = Ti allena su problemi, sui tuoi errori, sui problemi di un file o sui finali
help-train-file = Un file di problemi; se lo ometti, i problemi inclusi per le regole in vigore
help-train-daily = Propone il problema del giorno, uguale per tutti
help-train-mine = Ti fa correggere gli errori delle tue partite
help-train-endings = Propone finali da vincere o pattare contro un gioco perfetto; --position ne imposta uno
help-train-export = Scrive i problemi come trascrizioni, con le soluzioni; se non scegli, tutti quelli inclusi
help-train-sheet = Scrive i problemi come pagina di diagrammi, con le soluzioni a parte; se non scegli, 12
help-train-theme = Prende solo i problemi di questo tema, come fork o king-shot
help-train-rating = Prende solo i problemi con punteggio in questo intervallo, come 800-1200, 1500- o -900
help-train-count = Prende questo numero di problemi
help-train-repertoire = Fa ripassare le mosse di un colore nelle linee di questo file; con --mine, dice dove le tue partite le hanno lasciate
help-train-as = Il colore di cui è il repertorio, come white
help-train-game = Comincia da questo problema di FILE o da questo finale, o con --mine prende solo questa tua partita
help-train-seed = Rende ripetibile la scelta degli esercizi
help-analyze = Trova le mosse migliori di una posizione, con valutazioni e linee
help-analyze-after = Senza limiti, cerca per 3 secondi. Ctrl-C lo ferma sulla mossa migliore trovata.
help-analyze-moves = Gioca prima queste mosse, come "11-15 23-19"; sono ammessi i numeri di mossa
help-analyze-game = Quale partita di FILE, predefinita l’ultima; senza FILE, quale delle tue partite
help-analyze-move = La posizione dopo questa mossa della partita: 12 è quella di chi muove per primo, e 12... la risposta; se lo ometti, la fine
help-analyze-time = Cerca in una posizione per questo tempo
help-analyze-depth = Cerca per questo numero di mosse, contando quelle di entrambi (al massimo 100)
help-analyze-nodes = Esamina questo numero di posizioni
help-analyze-threads = I thread su cui cercare (al massimo 256)
help-analyze-hash = La memoria per le posizioni già esaminate (al massimo 16384; predefinito: 64, o 16 in una revisione)
help-analyze-lines = Mostra questo numero di mosse migliori (al massimo 1000)
help-analyze-infinite = Cerca fino a Ctrl-C
help-analyze-whole = Mostra ogni linea per intero, e non solo le prime 12 semimosse
help-analyze-engine = Fa cercare un motore Hub, come "./scan hub"
help-review = Segna gli errori nelle partite salvate, ognuno con una linea migliore
help-review-after = Senza FILE, rivede una delle tue partite e vi conserva la revisione. Si sofferma di più sulle mosse dubbie, e dà la stessa revisione su ogni macchina. Se dai un limite, vale invece per ogni posizione. Parte dalla fine, e Ctrl-C lo ferma sulle mosse già riviste.
help-review-words = File di partite, o loro cartelle; - o niente è lo standard input. Si può aggiungere la dimensione di una damiera
help-review-rules = Ripercorre con questo regolamento, invece di quello indicato o dedotto
help-review-encoding = Legge con questa codifica, come windows-1250, il testo che non è UTF-8, invece di indovinarla
help-review-game = Rivede solo questa partita del file, contando da 1; senza FILE, questa tra le tue
help-review-summary = Mostra per ogni giocatore numero di partite, precisione ed errori, e non le partite
help-review-quick = Impiega circa un quarto del tempo consueto
help-review-deep = Impiega circa otto volte il tempo consueto
help-check = Ripercorre tutte le partite di alcuni file, e ne elenca i difetti
help-convert = Scrive le partite in PDN pulito o come pagina da stampare, o ne dà le posizioni finali
help-convert-to = Che cosa scrivere per ogni partita
help-convert-to-pdn = Tutta la trascrizione, in PDN 3.0 pulito
help-convert-to-fen = La posizione finale, su una riga
help-convert-to-html = Una pagina da stampare, con commenti, varianti e diagrammi
help-convert-no-clocks = Omette i tempi dell’orologio e tutti gli altri comandi [%...], che CheckerBoard scambia per tag
help-find = Elenca le partite con una posizione, uno schema, un giocatore, un torneo, una data o un risultato
help-find-position = Le partite la cui linea principale arriva a questa posizione (un FEN che comincia con ? ammette che muova l’uno o l’altro)
help-find-pattern = Le partite che a un certo punto hanno questi pezzi e queste caselle vuote (E), qualunque sia il resto: W27,K28:B19:E29 nella dama, Rb2,c3:Bc2:Ea1 in Fission
help-find-player = Le partite in cui il nome di un giocatore ha tutte queste parole, senza badare a maiuscole e accenti; due volte per un incontro
help-find-event = Le partite il cui torneo ha tutte queste parole
help-find-date = Le partite di questo anno, mese o giorno, o di un periodo: 1995, 1995.03, 1990-1995, 1990- o -1995
help-find-result = Le partite con questo risultato: 1-0, 0-1, 1/2-1/2, gli stessi su due punti, draw, il colore di chi vince, o * per nessuno
help-find-only = Le partite con queste regole o questa damiera, come "russian" o "original 6x4"
help-find-collection = Cerca in questa tra le raccolte che hai aggiunto, invece che nei file
help-find-mine = Cerca nelle tue partite, invece che nei file
help-find-to = Scrive le partite stesse, o le loro posizioni finali, invece di un elenco
help-replay = Ripercorre una partita di un file, e fa continuare da qualsiasi posizione
help-replay-file = Un file di partite; se lo ometti, quella tra le tue che sceglie --game
help-explore = Mostra che cosa si è giocato in una posizione, nelle tue partite o in alcuni file, e com’è andata
help-explore-moves = La posizione dopo queste mosse dall’inizio, come "11-15 23-19"; sono ammessi i numeri di mossa
help-explore-position = Questa posizione
help-explore-collection = Esplora questa tra le raccolte che hai aggiunto
help-explore-player = Conta solo le partite di un giocatore il cui nome ha tutte queste parole; due volte per un incontro
help-explore-as = Conta solo le partite in cui quel giocatore aveva questo colore
help-explore-only = Se le partite sono di più tipi, conta quelle con queste regole o questa damiera, come "russian" o "original 6x4"
help-explore-variations = Conta anche le varianti delle partite, ognuna come una linea senza risultato
help-explore-games = Elenca le partite che arrivano alla posizione, invece delle mosse
help-explore-words = File di partite, o loro cartelle; - è lo standard input, e niente indica le tue partite. Si può aggiungere la dimensione di una damiera
help-collections = Elenca, aggiunge o toglie le raccolte che l’archivio offre
help-collections-add = Indicizza i file, e li offre con questo nome nella pagina e nell’analisi
help-collections-remove = Toglie questa raccolta dall’elenco; i tuoi file restano
help-collections-words = Con --add: file di partite, o loro cartelle. Non vengono copiati
help-diagram = Disegna una posizione in SVG, o i problemi di un file come scheda da stampare
help-diagram-position = Disegna questa posizione, e non quella iniziale
help-diagram-numbers = Scrive su ogni casella il suo numero
help-diagram-flip = In una posizione singola, mette in alto chi muove per primo
help-diagram-title = Il titolo di una scheda; se lo ometti, il nome del file
help-diagram-words = File di problemi per una scheda, o loro cartelle; - è lo standard input. La dimensione di una damiera si può aggiungere, o dare da sola
help-hub = Fa da motore per un altro programma, con il protocollo Hub (dama: international, se non scegli)
help-dxp = Dama: fa da motore per un altro programma, con il protocollo DXP
help-dxp-listen = Aspetta l’altro programma su questa porta, o host e porta; predefinito: 127.0.0.1:27531
help-dxp-connect = Si connette invece a un programma che aspetta lì
help-dxp-level = La forza di gioco, da 1 a 10; predefinito: 10
help-dxp-time = Il tempo massimo per una mossa, anche se l’orologio ne concede di più
help-dxp-hash = La memoria per le posizioni già esaminate (al massimo 16384); predefinito: 16
help-dxp-book = Gioca dal libro delle aperture
help-dxp-save = Un file nuovo per le partite
help-match = Fa giocare un match o un girone all’italiana tra livelli e motori
help-match-player = Indicane due, o di più per un girone: un livello da 1 a 10, la riga di comando di un motore Hub, o dxp:ADDRESS
help-match-param = Imposta un parametro del motore Hub di un giocatore, come 2:threads=4 per il secondo
help-match-games = Le partite da giocare in ogni incontro, due per apertura; 20, o tutte quelle di --openings o --ballot
help-match-sprt = Gioca finché un test stabilisce quale di due vantaggi in Elo ha il primo giocatore, o fino a --games
help-match-concurrency = Le partite da giocare insieme (al massimo 256); se lo ometti, una per core
help-match-time = Il tempo per ogni mossa; 0.1 se non è dato un altro limite
help-match-depth = La profondità di ogni ricerca
help-match-nodes = Le posizioni che ogni ricerca può esaminare
help-match-clock = Il tempo di ogni giocatore per tutta la partita: 5+3 o 30s+0.5 come quando giochi, o solo un numero di secondi
help-match-increment = Quanto guadagna l’orologio prima di ogni mossa
help-match-patience = Quanto può impiegare un motore ad avviarsi, o a muovere con --depth o --nodes; predefinito: 60
help-match-odds = Moltiplica per questo fattore il tempo o i nodi del secondo giocatore; con più fattori, come 1,4,16, trova quello con cui gioca alla pari
help-match-opening-plies = Le mosse di ogni apertura casuale, contando quelle di entrambi (al massimo 40); 6, o 0 con --position
help-match-opening-lead = Sceglie aperture casuali in cui una parte ha circa tante pedine di vantaggio, per avere meno patte
help-match-openings = Parte dalle posizioni del file, o dalla fine delle sue partite
help-match-ballot = Parte dalle 156 aperture di tre mosse dei tornei di dama inglese
help-match-draw-from = Da questa mossa in poi, dichiara patta una partita che entrambi valutano pari per sei mosse
help-match-seed = Rende uguali ogni volta le aperture e il gioco dei livelli da 1 a 9
help-match-save = Un file nuovo per le partite, o quello di un girone da riprendere; predefinito: match.pdn, o match-2.pdn e così via
help-tournament = Gestisce un girone all’italiana o uno svizzero: abbina i turni, registra i risultati e mostra la classifica
help-tournament-new = Crea un torneo in una cartella
help-tournament-new-event = La cartella che ne conterrà la classifica e le partite
help-tournament-new-system = Come si abbinano i giocatori
help-tournament-new-system-round-robin = Ognuno incontra tutti gli altri una volta
help-tournament-new-system-double-round-robin = Ognuno incontra tutti gli altri due volte, una con ciascun colore
help-tournament-new-system-swiss = Ognuno incontra chi ha punti simili
help-tournament-new-rounds = Il numero di turni; se lo ometti, uno svizzero continua finché si può abbinare
help-tournament-new-player = Il nome di un giocatore, o di più; l’opzione si può ripetere
help-tournament-new-players = Un elenco di nomi, con gli eventuali punteggi, come lo salva un foglio di calcolo; - legge lo standard input
help-tournament-new-no-players = Comincia senza nessuno, per giocatori che si iscrivono dopo
help-tournament-new-clock = La cadenza, come 5+3 o 30/move
help-tournament-new-title = Il suo nome nelle classifiche e nelle trascrizioni; se lo ometti, quello della cartella
help-tournament-pair = Abbina il prossimo turno, o mostra quello in corso
help-tournament-pair-event = La cartella del torneo, o il nome di uno creato nella pagina
help-tournament-pair-round = Mostra questo turno, senza abbinare niente
help-tournament-pair-to = Che cosa scrivere
help-tournament-pair-to-text = Righe da leggere
help-tournament-pair-to-csv = Una tabella per un foglio di calcolo
help-tournament-pair-to-html = Una pagina da stampare
help-tournament-result = Inserisce, corregge o cancella il risultato di un tavolo
help-tournament-result-board = Il numero del tavolo
help-tournament-result-result = 1-0, 0-1 o 1/2-1/2, o gli stessi su due punti, cominciando dai punti di chi muove per primo; none lo cancella
help-tournament-result-forfeit = La partita non è stata giocata; 0-0 indica che non si è presentato nessuno dei due
help-tournament-result-round = Il turno, se è uno precedente
help-tournament-standings = Mostra la classifica, dal migliore in giù, o il tabellone
help-tournament-standings-cross = Mostra il tabellone, con i risultati di ogni giocatore
help-tournament-players = Elenca i giocatori, con i punteggi e i ritiri
help-tournament-add = Iscrive altri giocatori, che cominciano dal prossimo turno senza punti
help-tournament-add-names = Il nome di un giocatore
help-tournament-add-rating = Il punteggio Elo dei giocatori indicati qui
help-tournament-withdraw = Ritira un giocatore dai prossimi turni
help-tournament-withdraw-player = Il nome del giocatore, in maiuscolo o in minuscolo
help-tournament-rejoin = Riammette un giocatore che si era ritirato
help-tournament-edit = Corregge il nome o il punteggio Elo di un giocatore
help-tournament-edit-name = Il suo nome d’ora in poi
help-tournament-edit-rating = Il suo punteggio d’ora in poi; 0 lo toglie
help-tournament-unpair = Annulla l’ultimo turno, finché non ha risultati
help-tournament-rounds = Cambia il numero di turni
help-tournament-rounds-last = L’ultimo turno; se lo ometti, il torneo continua finché si può abbinare
help-tournament-export = Scrive tutte le sue partite in un solo file PDN
help-tournament-list = Elenca i tuoi tornei con le loro cartelle, anche quelli della pagina
help-tournament-help = Mostra questo messaggio, o la guida dei sottocomandi indicati
help-solve = Dimostra chi vince una posizione, e mostra una linea del gioco migliore
help-solve-time = Rinuncia dopo questo tempo
help-solve-memory = La memoria massima da usare, in MiB
help-solve-complete = Risolve tutte le posizioni con questi pezzi o meno, e conta i risultati
help-solve-proof = Fission: conserva in questo file la dimostrazione di una patta, e riprende da ciò che contiene
help-solve-threads = I thread su cui calcolare le tabelle (al massimo 1024); se lo ometti, uno per core
help-tables = Dama: calcola le tabelle dei finali, che poi il computer usa per giocare
help-tables-pieces = Il numero massimo di pezzi; predefinito: 5 su 8x8 e 4 sulle damiere più grandi, e al massimo 6 su 8x8 e 5 su 10x10. La dama turca si ferma a 4
help-perft = Conta tutte le partite di una data lunghezza, per verificare o cronometrare il generatore di mosse
help-perft-depth = La lunghezza delle partite, in mosse dell’uno o dell’altro giocatore (al massimo 100)
help-perft-threads = I thread su cui contare (al massimo 1024)
help-perft-divide = Dà anche il conto dopo ogni prima mossa
help-perft-count-paths = Dama: conta a parte le prese degli stessi pezzi in un altro ordine
help-completions = Scrive uno script che completa gli argomenti di questo programma in una shell
help-completions-shell = La shell; se lo ometti, quella in $SHELL
