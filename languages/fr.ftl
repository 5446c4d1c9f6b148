# Glossaire (termes de la FFJD ; on vouvoie) : pion, dame, prise, rafle, coup, trait, les Blancs, les Noirs, damier, case, rangée, aller à dame,
# nulle, abandon, pendule, cadence, indice (hint), bilan (review), imprécision, erreur, gaffe, problème (puzzle), combinaison, finale, cote (rating),
# ronde, toutes rondes, système suisse, exempt (bye), classement, départage, grille, notation (record), balise (tag), fiche (handout), règles maison.
# À Fission : pierre normale, pierre légère, glisser, explosion, plateau. Une espace insécable précède : ; ? ! % et borde l’intérieur des guillemets.
# Formes : un camp a .m et .f (blanc, blanche) ; des règles ont .rules (règles russes) et .game (dames russes) ; une pièce a son genre et ses articles.

## La langue

language-name = Français
language-rules = international
language-bad-tag = le fichier d’une langue porte le nom de son code, comme {"nl.ftl"} ou {"pt-BR.ftl"}, et « { $tag } » n’en est pas un
number-point = ,
number-group = {"\u00A0"}
number-grouped = { GROUPED($count) }
date = { $day }/{ $month }/{ $year }
sentence = { CAPITAL($clause) }.
capitalised = { CAPITAL($text) }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
system-missing = fichier ou dossier introuvable
system-denied = accès refusé
system-exists = le fichier existe déjà
system-folder = c’est un dossier
system-no-folder = ce n’est pas un dossier
system-full = il n’y a plus de place sur le disque
system-read-only = le disque est en lecture seule
system-refused = connexion refusée
system-address-in-use = adresse déjà utilisée

## Les camps, les pièces et les coups

side-red = Rouges
    .m = rouge
    .f = rouge
    .kind = side-name
side-blue = Bleus
    .m = bleu
    .f = bleue
    .kind = side-name
side-white = Blancs
    .m = blanc
    .f = blanche
    .kind = side-name
side-black = Noirs
    .m = noir
    .f = noire
    .kind = side-name
piece-from-outside = pièce { $name }
    .plural = pièces { $name }
    .indefinite = une pièce { $name }
    .gender = f
rules-mixed = { $rules } avec règles maison
    .game = { FORM($rules, "game") } avec règles maison
verdict-win = Les { $side } gagnent
verdict-draw = Partie nulle
game-typed-move = la case de départ et la case d’arrivée
game-taking = prennent
game-totals = Pièces
draw-no-progress = Chaque camp a joué { $moves } coups sans progresser
draw-repetition = La même position s’est présentée trois fois
path-off-board = ce trajet sort du damier { $size }
path-ambiguous = c’est ambigu, car { $count } coups correspondent : { $offered }
path-fits-none = aucun coup permis ne correspond
path-fits-no-capture = aucun coup permis ne correspond, et vous devez prendre : { $offered }
notation-unreadable = « { $value } » n’est pas un coup
notation-one-square = il faut au moins deux cases pour un coup : celle de départ et celle d’arrivée
notation-unpaired = rangées et colonnes vont par paires, deux paires au moins, or il y a ici { $value } { $value ->
        [one] nombre
       *[other] nombres
    }
notation-off-board = { $square } est hors du damier { $size }
notation-no-numbers = les cases n’ont pas de numéro dans ce jeu : indiquez des coordonnées, ou deux paires rangée et colonne
notation-doubtful-letter = la lettre cyrillique « { $typed } » peut désigner la colonne { $columns } : écrivez le coup en lettres latines
notation-square = la case { $number }
notation-row-and-column = la case en rangée { $row }, colonne { $column }
setup-unknown-rules = le jeu { $game } n’a pas de règles nommées « { $wanted } » ; il a { $names }
outcome-resigns = Les { $side } abandonnent
outcome-agreed = Les joueurs conviennent de la nulle
outcome-on-time = Perte au temps

## Les dames et leurs règles

name-checkers = Dames
name-casual = familiales
    .rules = règles familiales
    .game = dames familiales
name-english = anglaises
    .rules = règles anglaises
    .game = dames anglaises
name-international = internationales
    .rules = règles internationales
    .game = dames internationales
name-brazilian = brésiliennes
    .rules = règles brésiliennes
    .game = dames brésiliennes
name-canadian = canadiennes
    .rules = règles canadiennes
    .game = dames canadiennes
name-russian = russes
    .rules = règles russes
    .game = dames russes
name-pool = pool
    .rules = règles du pool
    .game = dames pool
name-italian = italiennes
    .rules = règles italiennes
    .game = dames italiennes
name-spanish = espagnoles
    .rules = règles espagnoles
    .game = dames espagnoles
name-czech = tchèques
    .rules = règles tchèques
    .game = dames tchèques
name-frisian = frisonnes
    .rules = règles frisonnes
    .game = dames frisonnes
name-frysk = frysk
    .rules = règles du frysk
    .game = dames frysk
name-antidraughts = qui perd gagne
    .rules = règles du qui perd gagne
    .game = dames à qui perd gagne
name-breakthrough = percée
    .rules = règles de la percée
    .game = dames à la percée
name-turkish = turques
    .rules = règles turques
    .game = dames turques
name-forced-capture = prise obligatoire
name-longest-capture = prise majoritaire
name-backward-capture = prise en arrière
name-flying-kings = dames volantes
checkers-casual = Les dames en famille : la prise est facultative, et on peut s’arrêter après chaque saut.
checkers-english = Les checkers : prise obligatoire, pions vers l’avant seulement, pas de dame volante.
checkers-international = Sur 10x10 : les pions prennent en arrière, les dames volent, la prise est majoritaire.
checkers-brazilian = Le jeu international sur un damier 8x8.
checkers-canadian = Le jeu international sur un damier 12x12.
checkers-russian = Dames volantes et prise au choix ; un pion devient dame même en pleine rafle.
checkers-pool = Le pool américain : les pions prennent en arrière, les dames volent, la prise est au choix.
checkers-italian = Un pion ne prend pas une dame, et des priorités strictes dictent la prise à faire.
checkers-spanish = Pions vers l’avant, dames volantes ; on prend le plus de pièces, puis le plus de dames.
checkers-czech = Pions vers l’avant, dames volantes ; la dame prend en priorité sur le pion.
checkers-frisian = Le jeu de la Frise, sur 10x10 : on prend aussi le long des rangées et des colonnes.
checkers-frysk = Une partie rapide de dames frisonnes, à cinq pions chacun.
checkers-antidraughts = Le jeu international à l’envers : perdez toutes vos pièces, ou soyez bloqué.
checkers-breakthrough = Le jeu international, mais le premier qui va à dame gagne.
checkers-turkish = Sur les 64 cases : les pions vont en avant ou de côté, les dames par rangées et colonnes.
checkers-typed-move = son trajet complet
checkers-totals = Prises
caveat-give-away = Pour gagner, perdez toutes vos pièces ou n’ayez plus de coup à jouer.
caveat-crown = Le premier qui va à dame gagne.
caveat-frisian = On prend aussi le long des rangées et des colonnes.
caveat-turkish = Les pièces suivent les rangées et les colonnes, jamais les diagonales.
caveat-optional = La prise est facultative ; {"--rules english"} la rend obligatoire.
article-house-rules = Règles maison : { $changes }. Pour le reste, on suit les { FORM($name, "rules") }.
article-all-squares = Les { $side } commencent. On joue sur toutes les cases, et les pions partent des deuxième et troisième rangées.
article-one-row = Les { $side } commencent. On joue sur les cases foncées, et les pions n’occupent au départ que la première rangée.
article-dark-squares = Les { $side } commencent. On joue sur les cases foncées.
piece-man = pion
    .plural = pions
    .indefinite = un pion
    .gender = m
piece-king = dame
    .plural = dames
    .indefinite = une dame
    .gender = f
article-frisian-captures = Pions et dames prennent aussi le long des rangées et des colonnes, sur les seules cases foncées : un pion prend une pièce située à deux cases, et se pose à quatre. Les déplacements restent en diagonale.
article-frisian-kings = Un camp qui a encore un pion ne peut pas déplacer la même dame plus de trois fois de suite. Cette dame peut ensuite prendre, mais pas se déplacer avant qu’une autre pièce ait joué.
article-turkish-men = Un pion se déplace d’une case, en avant ou de côté. Il prend en sautant une pièce adverse voisine, en avant ou de côté, pour se poser sur la case libre juste derrière.
article-turkish-kings = Une dame parcourt autant de cases qu’elle veut sur une rangée ou une colonne. Elle prend à distance et se pose sur n’importe quelle case libre au-delà.
article-turkish-captures = La prise est obligatoire, et une rafle doit être menée à son terme. Chaque pièce est retirée dès qu’elle est sautée, et une dame ne peut pas faire demi-tour entre deux sauts.
article-crowning-ends-move = Un pion qui atteint la dernière rangée devient dame, ce qui termine le coup.
article-crowning-only-at-end = Un pion devient dame si son coup se termine sur la dernière rangée. S’il ne fait qu’y passer au cours d’une rafle, il reste pion.
article-crowning-at-once = Un pion qui atteint la dernière rangée devient dame aussitôt, et poursuit sa rafle en dame.
article-give-away = Le joueur qui n’a plus de pièces, ou qui ne peut plus jouer, gagne.
article-crown = Le premier qui va à dame gagne. Le joueur qui n’a plus de pièces, ou qui ne peut plus jouer, perd.
article-capture-all = Le joueur qui n’a plus de pièces, ou qui ne peut plus jouer, perd.
article-men = Un pion avance d’une case en diagonale. Il prend en sautant une pièce adverse voisine, { $capture_back ->
        [true] en avant ou en arrière
       *[false] en avant seulement
    }, pour se poser sur la case libre juste derrière.{ $take_kings ->
       *[true] {""}
        [false] {" "}Un pion ne prend jamais une dame.
    }
article-kings-fly-freely = Une dame parcourt autant de cases qu’elle veut en diagonale. Elle prend à distance et se pose sur n’importe quelle case libre au-delà.
article-kings-fly = Une dame parcourt autant de cases qu’elle veut en diagonale. Elle prend à distance et se pose sur une case libre au-delà, à son choix ; mais si l’une d’elles permet de continuer la rafle, c’est là qu’elle doit se poser.
article-kings-step = Une dame se déplace d’une case en diagonale, en avant ou en arrière, et prend dans ces quatre directions.
article-compulsory = La prise est obligatoire, et une rafle doit être menée à son terme. On ne saute pas deux fois la même pièce, et les pièces prises font obstacle jusqu’à la fin du coup.
article-optional-flying = La prise est facultative. Une pièce peut enchaîner les sauts, ou s’arrêter après n’importe lequel. On ne mêle pas déplacement et saut dans un même coup, et les pièces prises font obstacle jusqu’à la fin du coup.
article-optional = La prise est facultative. Une pièce peut enchaîner les sauts, ou s’arrêter après n’importe lequel. On ne mêle pas déplacement et saut dans un même coup.
article-next-priority = { $first } ; s’il reste un choix, { $next }
article-any-capture = Vous pouvez choisir n’importe quelle prise, et pas seulement la plus grande.
article-priorities = Entre plusieurs prises, vous devez { $demands }.
article-no-draws = Il n’y a pas de partie nulle, sauf d’un commun accord.
article-claims = La nulle n’est jamais automatique. Vous pouvez la réclamer quand une position s’est présentée trois fois, ou après 40 coups de chaque camp sans prise ni coup de pion.
article-repetition = La partie est nulle quand une position se présente pour la troisième fois.
article-draw = La partie est nulle { $rule }.
priority-most-pieces = prendre le plus grand nombre de pièces
priority-with-king = prendre avec une dame
priority-most-kings = prendre le plus grand nombre de dames
priority-king-earliest = prendre une dame le plus tôt possible
priority-most-value = faire la prise de plus grande valeur, une dame valant un peu moins de deux pions
draw-after-moves-by = après { $moves } coups joués par { $ending }
draw-after-moves-each = après { $moves } coups de chaque camp { FORM($ending, "with") }
ending-no-progress = ni prise ni coup de pion
    .with = sans prise ni coup de pion
ending-no-advance = ni prise ni avance de pion
    .with = sans prise ni avance de pion
ending-one-each = dès que chaque camp n’a plus qu’une pièce, sans prise à faire
ending-king-and-up-to = une dame seule contre au plus { $value } pièces dont une dame
    .with = avec une dame seule contre au plus { $value } pièces dont une dame
ending-kings-at-least = une dame seule contre { $value } dames ou plus
    .with = avec une dame seule contre { $value } dames ou plus
ending-kings = { $value ->
        [1] une dame seule de chaque côté
       *[other] une dame seule contre { $value } dames
    }
    .with = { $value ->
        [1] avec une dame seule de chaque côté
       *[other] avec une dame seule contre { $value } dames
    }
ending-hunted-king = une dame seule contre 3 dames
    .with = avec une dame seule contre 3 dames
ending-kings-from-long-diagonal = 3 dames contre une dame seule, dès que l’une des 3 a occupé la grande diagonale
    .with = avec 3 dames contre une dame seule, dès que l’une des 3 a occupé la grande diagonale
ending-up-to-two-each = 1 ou 2 dames contre au plus 2 pièces dont une dame
    .with = avec 1 ou 2 dames contre au plus 2 pièces dont une dame
ending-long-diagonal = une dame seule sur la grande diagonale contre 3 pièces dont une dame
    .with = avec une dame seule sur la grande diagonale contre 3 pièces dont une dame
ending-long-diagonal-alone = une dame isolée, seule à occuper la grande diagonale, contre 3 pièces dont une dame
    .with = avec une dame isolée, seule à occuper la grande diagonale, contre 3 pièces dont une dame
ending-long-diagonal-against-kings = une dame seule sur la grande diagonale contre 3 dames
    .with = avec une dame seule sur la grande diagonale contre 3 dames
ending-same-forces = { $least } ou { $most } pièces en tout, une dame de chaque côté, sans prise ni promotion
    .with = avec { $least } ou { $most } pièces en tout, une dame de chaque côté, sans prise ni promotion
checkers-drawn = Le règlement déclare la partie nulle { $rule }
checkers-no-pieces = Les { $side } n’ont plus de pièces
checkers-crowned = Les { $side } sont allés à dame
checkers-no-move = Les { $side } ne peuvent plus jouer
checkers-over = la partie est finie, car un pion est allé à dame
checkers-tired-king = la dame en { $name } s’est déplacée trois fois de suite : il faut jouer une autre pièce
checkers-fault-and-duty = { $fault } ; vous devez prendre
checkers-compulsory = la prise est obligatoire, vous devez donc prendre
checkers-rule-and-offers = { $rule } : { $offers }
checkers-unfinished = vous devez terminer la rafle
checkers-wrong-landing = la dame doit se poser là où elle peut continuer sa rafle
checkers-priority = vous devez { $demand }
checkers-duty = vous devez prendre
checkers-more-offers = { $offers } ou { $more } { $more ->
        [one] autre
       *[other] autres
    }
hop-leap = seules les prises suivent les rangées et les colonnes : on se déplace en diagonale
hop-mixed = on ne mêle pas déplacement et saut dans un même coup
hop-no-piece = il n’y a pas de pièce en { $name }
hop-not-yours = la pièce en { $name } est aux { $owner }, et c’est aux { $mover } de jouer
hop-two-at-once = on ne saute qu’une pièce à la fois
hop-nowhere = la pièce doit quitter la case { $start }
hop-taken-in-the-way = la pièce prise en { $end } fait obstacle jusqu’à la fin du coup
hop-occupied = la case { $end } est occupée
hop-light-square = on joue sur les cases foncées
hop-nothing-to-jump = il n’y a rien à sauter en { $middle }, et { FORM($kind, "indefinite") } ne se déplace que d’une case
hop-step-back = un pion ne peut pas reculer
hop-long-step = { FORM($kind, "indefinite") } ne se déplace que d’une case
hop-after-step = un déplacement termine le coup : seuls les sauts s’enchaînent
hop-long-jump = on saute une pièce voisine, pour se poser sur la case juste derrière
hop-capture-back = un pion ne peut pas prendre en arrière
hop-turn-back = une pièce ne peut pas faire demi-tour entre deux sauts
hop-own-piece = vous ne pouvez pas sauter votre propre pièce en { $name }
hop-twice = la pièce en { $name } ne peut pas être sautée deux fois
hop-man-takes-king = un pion ne peut pas prendre une dame
hop-after-crowning = un pion devient dame sur la dernière rangée, ce qui termine le coup
hop-off-line = les cases { $start } et { $end } ne sont pas sur une même diagonale, rangée ou colonne
hop-not-diagonal = les pièces vont en diagonale, et les cases { $start } et { $end } ne sont pas sur la même diagonale
hop-not-straight = les pièces suivent les rangées et les colonnes, et les cases { $start } et { $end } ne sont pas alignées ainsi
checkers-one-size = les { FORM($name, "game") } se jouent seulement sur { $side }x{ $side }, pas sur { $size }
checkers-sizes = les dames se jouent sur 8x8, 10x10 ou 12x12, pas sur { $size }
checkers-position-form = un FEN
checkers-other-board = le damier fait { $given }, et non { $needed }
checkers-light-square = { $square } est une case claire, et on joue sur les cases foncées
checkers-unknown-piece = la pièce en { $square } n’est ni un pion ni une dame
checkers-uncrowned = le pion { FORM($colour, "m") } en { $square } est sur sa rangée de promotion : ce doit être une dame
fen-no-side = un FEN commence par W ou B, le camp qui a le trait, comme W:W21,K23:B1-3, or on lit « { $text } »
fen-no-pieces = un FEN énumère les pièces après W et B, comme W:W21,K23:B1-3, or on lit « { $text } »
fen-twice = la case { $name } est utilisée deux fois
fen-range = l’intervalle { $entry } doit aller du plus petit numéro au plus grand
fen-no-numbers = les cases n’ont pas de numéro dans ce jeu : écrivez { $entry } sur le modèle de a3
fen-not-a-square = « { $entry } » n’est pas une case
fen-king-steps = « +{ $entry } » doit donner un nombre de coups de dame, 3 au plus, puis la case de cette dame, comme +246
house-forced = Il faut prendre, et finir la rafle
    .clause = il faut prendre, et finir la rafle
    .without = personne n’est obligé de prendre
house-longest = Il faut prendre le plus de pièces
    .clause = il faut prendre le plus de pièces
    .without = la prise est au choix
house-backward = Les pions prennent aussi en arrière
    .clause = les pions prennent aussi en arrière
    .without = les pions ne prennent qu’en avant
house-flying = Les dames vont aussi loin qu’elles veulent
    .clause = les dames vont aussi loin qu’elles veulent
    .without = les dames se déplacent d’une case
house-change = { $is_on ->
    [true] { FORM($rule, "clause") }
   *[false] { FORM($rule, "without") }
}
house-both = la règle { $name } ne peut pas être à la fois activée et désactivée
house-unknown = aucune règle maison ne s’appelle « { $word } » ; il y a { $names }
house-contradiction = { $longest } demande { $forced } : on ne peut pas être tenu de prendre le plus de pièces et libre de n’en prendre aucune
house-not-diagonal = les règles maison ne s’appliquent qu’aux jeux où tout se passe en diagonale, ce qui exclut les { FORM($name, "game") }
house-endless = les { FORM($name, "game") } demandent forced-capture : sinon personne ne prendrait jamais, et aucune partie ne finirait

## Fission

name-fission = Fission
name-standard = standard
    .rules = règles standard
    .game = Fission standard
name-original = d’origine
    .rules = règles d’origine
    .game = Fission d’origine
fission-original = Le jeu de Robert A. Kraus : tout choc fait une explosion, et un joueur bloqué obtient la nulle.
fission-standard = Une pierre explose en heurtant une pierre normale, et un joueur bloqué perd.
fission-typed-move = la case de la pierre et sa case d’arrivée
fission-taking = éliminent
fission-totals = Pierres
article-slide = Les Rouges commencent. Faites glisser une de vos pierres dans l’une des huit directions, d’une case au moins, aussi loin qu’elle peut aller.
article-edge = Une pierre arrêtée par le bord reste sur place.
article-exceptions = Ce qui est dit d’une sorte de pierre l’emporte sur ce qui est dit de toutes. Un changement irréversible remet à zéro le compte des 40 coups.
article-even = La partie est nulle quand le plateau est vide, ou que chaque joueur a exactement une pierre.
article-no-stones = Sinon, le joueur qui n’a plus de pierres perd, quel que soit l’auteur du coup.
article-stone-claims = Vous pouvez réclamer la nulle quand une position s’est présentée trois fois, ou après 40 coups de chaque camp sans pierre éliminée.
article-blocked = Le joueur qui a des pierres mais ne peut pas jouer { $loses ->
    [true] perd
   *[false] fait partie nulle
}.
piece-regular = pierre normale
    .plural = pierres normales
    .indefinite = une pierre normale
    .gender = f
article-regular = Une pierre arrêtée par une pierre normale explose : elle est éliminée, avec toutes les pierres des huit cases qui entourent sa case d’arrivée.
piece-light = pierre légère
    .plural = pierres légères
    .indefinite = une pierre légère
    .gender = f
article-light = Une pierre arrêtée par une pierre légère est éliminée avec celle-ci, et aucune autre ne l’est.
slide-blocked = la case { $obstacle } { $is_end ->
    [true] est occupée
   *[false] barre le passage
}, et une pierre doit glisser d’au moins une case
slide-stopped = la case { $obstacle } { $is_end ->
    [true] est occupée
   *[false] barre le passage
}, cette pierre s’arrête donc en { $landing }
slide-wrong-way = { FORM($kind, "indefinite") } ne peut pas glisser dans cette direction
slide-too-far = { FORM($kind, "indefinite") } ne peut pas glisser si loin, et s’arrête en { $landing }
slide-no-stone = il n’y a pas de pierre en { $start }
slide-over = la partie est finie
slide-not-yours = la pierre en { $start } est aux { $owner }, et c’est aux { $mover } de jouer
slide-chained = un coup est une seule glissade : indiquez seulement la case de la pierre et sa case d’arrivée
slide-nowhere = une pierre doit glisser d’au moins une case
slide-off-line = une pierre glisse sur une rangée, une colonne ou une diagonale, et les cases { $from } et { $to } ne sont pas alignées ainsi
slide-goes-on = cette pierre glisse jusqu’en { $landing }
fission-empty = Le plateau est vide
fission-one-each = Il reste une pierre à chaque joueur
fission-no-stones = Les { $side } n’ont plus de pierres
fission-blocked = Les { $side } sont bloqués et ne peuvent plus jouer
fission-too-large = le plateau ne peut pas faire { $size } : il a au plus { $most } cases
fission-too-small = le plateau ne peut pas faire { $size } : la largeur et la hauteur valent au moins { $smallest }
fission-odd = le plateau ne peut pas faire { $size } : la largeur et la hauteur doivent être paires
fission-narrow = le plateau ne peut pas faire { $size } : la largeur doit être au moins égale à la hauteur
fission-too-many-kinds = il peut y avoir au plus { $most } sortes de pierres
fission-bad-letter = chaque pierre doit avoir sa propre lettre, et { $letter } ne convient pas
fission-other-board = la position fait { $given }, mais le plateau fait { $needed }
fission-unknown-kind = une pierre est d’une sorte que ces règles n’ont pas
fission-long-row = un plateau a au plus { $most } cases
fission-uneven-row = la rangée { $row } en partant du haut a { $width } { $width ->
        [one] case
       *[other] cases
    }, mais la première en a { $first }
fission-unknown-letter = « { $letter } » n’est pas une pierre des { FORM($rules, "rules") }, qui ont { $known }
fission-unreadable = une position s’écrit avec les rangées séparées par /, une espace, puis r ou b pour le camp qui a le trait, comme « 4/1RB1/1BR1/4 r », or on lit « { $text } »
fission-unknown-fate = une pierre devient « { $name } » : une seule sorte doit porter ce nom, or il y en a { $count }
fission-position-form = les rangées et un camp, comme « 4/1RB1/1BR1/4 r »

## Les leçons

lesson-task = { FORM($topic, "task") }
lesson-moral = { FORM($topic, "moral") }
topic-moving = Avancer
    .task = Avancez votre pièce d’une case, jusqu’à l’étoile.
    .moral = Cette pièce s’appelle un pion. Il avance d’une case, en diagonale.
topic-marching = Avancer
    .task = Avancez votre pièce d’une case, jusqu’à l’étoile.
    .moral = Cette pièce s’appelle un pion. Il va en avant ou de côté, jamais en arrière.
topic-capturing = Prendre
    .task = Sautez par-dessus la pièce voisine, jusqu’à l’étoile.
    .moral = La pièce que vous sautez est prise : elle quitte le damier.
topic-duty = Il faut prendre
    .task = Prendre est obligatoire : trouvez le pion qui peut sauter.
    .moral = Quand vous pouvez prendre, aucun autre coup n’est permis.
topic-choice = À vous de choisir
    .task = Ici, prendre n’est pas obligatoire : avancez sur l’étoile.
    .moral = Vous pouvez sauter ou non, et vous arrêter après chaque saut.
topic-chain = La rafle
    .task = Sautez d’étoile en étoile, et prenez deux pièces d’un coup.
    .moral = Après un saut, la même pièce peut sauter encore : c’est une rafle.
topic-backward = Prendre en arrière
    .task = Sautez la pièce qui est derrière vous, jusqu’à l’étoile.
    .moral = Un pion ne recule pas, mais il peut prendre en arrière.
topic-straight = Prendre tout droit
    .task = Sautez tout droit par-dessus l’autre pièce, jusqu’à l’étoile.
    .moral = Dans ce jeu, on prend aussi le long des rangées et des colonnes, sur les cases foncées.
topic-sideways = Prendre de côté
    .task = Sautez de côté par-dessus l’autre pièce, jusqu’à l’étoile.
    .moral = Un pion prend en avant ou de côté, jamais en arrière.
topic-longest = Prendre le plus
    .task = Deux pions peuvent prendre : jouez celui qui prend le plus.
    .moral = Si on peut prendre un pion ou deux, il faut en prendre deux : c’est la prise majoritaire.
topic-crowning = Aller à dame
    .task = Menez un pion sur la dernière rangée : il devient une dame.
    .moral = Un pion qui s’arrête sur la dernière rangée devient une dame.
topic-king = La dame
    .task = Une dame peut aussi reculer : reculez jusqu’à l’étoile.
    .moral = Une dame se déplace d’une case, en avant ou en arrière.
topic-flying-king = La dame volante
    .task = Une dame va loin, même en arrière : volez jusqu’à l’étoile.
    .moral = Une dame file en ligne sur autant de cases libres qu’elle veut.
topic-king-capture = La dame prend
    .task = Avec votre dame, sautez la pièce qui est derrière elle.
    .moral = Une dame prend en avant et en arrière.
topic-flying-capture = Prendre de loin
    .task = Avec votre dame, sautez la pièce au loin et posez-vous derrière.
    .moral = Une dame prend de loin, et n’est pas obligée de se poser juste derrière la pièce.
topic-crowned-on-the-way = Dame en chemin
    .task = Sautez jusqu’à la dernière rangée, puis sautez encore en dame.
    .moral = Le pion devient dame dès qu’il y arrive, et continue sa rafle en dame.
topic-safe-king = La dame à l’abri
    .task = Un pion ne peut pas prendre une dame : prenez l’autre pièce.
    .moral = Seule une dame peut prendre une dame.
topic-king-first = La dame d’abord
    .task = La dame et un pion peuvent prendre une pièce : c’est à la dame de le faire.
    .moral = À prise égale, la dame prend et le pion attend.
topic-tired-king = La dame fatiguée
    .task = Après trois coups de suite, votre dame est fatiguée : jouez le pion.
    .moral = Tant que vous avez un pion, une même dame ne se déplace que trois fois de suite.
topic-breakthrough = La percée
    .task = Menez un pion sur la dernière rangée, et vous gagnez.
    .moral = Dans ce jeu, le premier qui atteint la dernière rangée gagne.
topic-winning = Gagner
    .task = Prenez les deux dernières pièces pour gagner la partie.
    .moral = Vous gagnez quand l’adversaire n’a plus de pièces, ou ne peut plus jouer.
topic-giving = Gagner
    .task = Ici, qui perd ses pièces gagne : allez vous faire prendre.
    .moral = Vous gagnez quand vous n’avez plus de pièces, ou ne pouvez plus jouer.
topic-giving-two = En donner deux
    .task = Forcez l’adversaire à prendre vos deux pions d’un coup.
    .moral = L’adversaire doit finir sa rafle : un seul coup peut donner beaucoup de pions.
topic-safety = Rester à l’abri
    .task = Avancez sur une case où votre pion ne peut pas être pris.
    .moral = Avant chaque coup, regardez si l’adversaire pourra vous prendre.
topic-two-for-one = Un pour deux
    .task = Donnez un pion, pour pouvoir en prendre deux.
    .moral = L’adversaire est obligé de prendre : vous pouvez donc l’attirer dans un piège.
topic-fork = La lunette
    .task = Placez votre dame entre les deux pièces, puis prenez-en une.
    .moral = Attaquez deux pièces à la fois : une seule pourra s’enfuir.
topic-sliding = Glisser
    .task = Faites glisser votre pierre jusqu’à l’étoile.
    .moral = Une pierre glisse tout droit, dans la direction que vous voulez, jusqu’à un obstacle.
topic-blast = Une explosion
    .task = Glissez jusqu’à l’étoile, pour heurter la pierre bleue.
    .moral = En heurtant une grosse pierre, la vôtre explose, avec toutes ses voisines.
topic-big-blast = Grosse explosion
    .task = Faites exploser trois pierres bleues d’un seul coup.
    .moral = L’explosion vide les huit cases autour de l’endroit où votre pierre s’arrête.
topic-care = Attention
    .task = Faites exploser une pierre bleue en ne perdant que celle qui glisse.
    .moral = L’explosion emporte aussi vos pierres : regardez bien avant de jouer.
topic-light-stone = Pierres légères
    .task = Glissez jusqu’à l’étoile, pour heurter la petite pierre légère.
    .moral = Sur une pierre légère, pas d’explosion : seules ces deux pierres s’en vont.
topic-last-stones = Gagner
    .task = Faites exploser les dernières pierres bleues pour gagner.
    .moral = Vous gagnez quand l’adversaire n’a plus de pierres et qu’il vous en reste.
topic-drawing = Partie nulle
    .task = Laissez une seule pierre à chaque camp : personne ne gagne.
    .moral = Avec une pierre chacun, ou un plateau vide, la partie est nulle.
topic-block-wins = Sans issue
    .task = Enfermez la pierre bleue, pour qu’elle ne puisse plus glisser.
    .moral = Le joueur qui ne peut plus jouer perd.
topic-block-draws = Sans issue
    .task = Enfermez la pierre bleue, pour qu’elle ne puisse plus glisser.
    .moral = Quand un joueur ne peut plus jouer, la partie est nulle.
lesson-right = Bravo
lesson-wrong = Pas tout à fait
miss-star = Ce coup est permis, mais il ne finit pas sur une étoile.
miss-no-capture = Ce coup est permis, mais il ne prend rien.
miss-stopped = C’est trop tôt pour s’arrêter : cette pièce peut encore sauter.
miss-far-row = Ce coup est permis, mais il n’atteint pas la dernière rangée.
miss-unsafe = Là, l’adversaire peut prendre votre pion.
miss-no-gain = Après ce coup, l’adversaire n’est pas forcé de perdre plus que vous.
miss-kept = Après ce coup, l’adversaire ne peut pas prendre tous vos pions.
miss-goes-on = Ce coup est permis, mais l’adversaire peut encore jouer.
miss-lost = Ce coup perd la partie, car il ne vous reste rien.
miss-no-blast = Ce coup est permis, mais il ne fait exploser aucune pierre bleue.
miss-small-blast = L’explosion est trop petite : cherchez une case qui touche plus de pierres bleues.
miss-own-stone = Cette explosion emporte aussi une autre de vos pierres.

## La partie : refus, conseils et exercices

refusal-game-over = la partie est finie
refusal-game-not-over = la partie n’est pas finie
refusal-computers-move = c’est à l’ordinateur de jouer
refusal-computers-side = c’est l’ordinateur qui joue ce camp
refusal-engine-failed = la partie est en attente, car { $value }
refusal-no-levels = un autre moteur n’a pas de niveaux
refusal-no-person = l’ordinateur joue les deux camps
refusal-no-computer = l’ordinateur ne joue pas
refusal-opponents-move = c’est à votre adversaire de jouer
refusal-not-your-seat = seul le joueur qui occupe cette place peut le faire
refusal-empty-seat = la partie commence quand les deux places sont prises
refusal-no-analysis-yet = il n’y a ni indice ni analyse avant la fin de la partie
refusal-not-when-shared = c’est impossible dans une partie partagée
refusal-unanswered = la dernière proposition attend encore une réponse
refusal-no-proposal = aucune proposition n’attend votre réponse
refusal-overtaken = la position a changé, car un autre programme a continué cette partie
refusal-no-coach = le coach n’aide que contre l’ordinateur de niveau 1, 2 ou 3
refusal-no-doubt = le coach ne pose de question sur aucun coup
refusal-no-clock = cette partie se joue sans pendule
refusal-suspended = l’organisateur a mis la partie en pause
refusal-paused = la pendule est en pause : relancez-la d’abord
refusal-last-level = il n’y a pas de niveau au-delà du niveau { $value }
refusal-earlier-position = c’est une position antérieure : revenez à la partie, ou essayez des coups dans l’analyse
refusal-nothing-to-undo = il n’y a aucun coup à reprendre, et rien d’autre à annuler
refusal-nothing-to-redo = il n’y a aucun coup à rejouer
refusal-nothing-to-revert = il n’y a aucune modification à annuler
refusal-no-offer = aucune proposition de nulle n’attend de réponse
refusal-no-such-move = ce coup n’est plus dans la partie
refusal-no-such-variation = ce coup n’a pas de variante { $value }
refusal-not-in-variation = ce coup appartient à la partie, et non à une variante
refusal-no-move-to-mark = un signe se met sur un coup, et c’est ici le début de la partie
refusal-long-detail = un nom, comme tout renseignement sur une partie, a au plus { $value } caractères
refusal-no-date = « { $value } » n’est pas une date : commencez par l’année, comme 2026-03-01, 2026-03 ou 2026
refusal-nothing-to-review = il n’y a aucun coup dont faire le bilan
refusal-not-in-training = c’est impossible dans un exercice
refusal-wrong-move-stands = le dernier coup était faux : réessayez, ou regardez la solution
refusal-exercise-over = cet exercice est fini : passez au suivant, ou analysez-le
refusal-nothing-to-retry = il n’y a aucun mauvais coup à reprendre
refusal-nothing-to-reveal = il n’y a pas de solution à montrer pour l’instant
analysis-bad-time = le temps va de 1 à { $most } secondes, ou n’a pas de limite
analysis-bad-lines = le nombre de lignes va de 1 à { $most }
analysis-bad-threads = { $most ->
    [1] il n’y a qu’un thread ici
   *[other] le nombre de threads va de 1 à { $most } ici
}
analysis-bad-memory = la mémoire va de 1 à { $most } Mio
time-control-unreadable = « { $value } » n’est pas une cadence : indiquez les minutes de chaque joueur et les secondes ajoutées par coup, comme 5+3, ou 30s+0 pour une demi-minute, ou {"30/move"} pour 30 secondes par coup
time-control-per-move = { $seconds } s par coup
time-control-empty = une pendule doit avoir du temps au départ
time-control-too-long = une pendule part de 24 heures au plus, et un coup ajoute au plus 1 heure
advice-hint = { $turn } { $purpose }
advice-no-move = Il n’y a aucun coup à conseiller
advice-declined = Les { $side } refusent la nulle
advice-no-mistake = Le bilan ne trouve aucune erreur dans cette partie
advice-stuck = L’ordinateur ne peut pas jouer, car il ne connaît pas ce jeu
ballot-unfit = le tirage du début vaut pour les règles anglaises, depuis la position initiale sur 8x8
doubt-ends-game = Ce coup perd la partie.
doubt-defeat = Les { $side } peuvent alors gagner la partie, par { $reply }.
doubt-capture = Les { $side } peuvent alors prendre { $count ->
    [1] votre { $piece }
   *[other] vos { FORM($piece, "plural") }
} en { $squares }.
doubt-own-move = Avec ce coup, { $cost }.
doubt-exchange = Les { $side } peuvent alors jouer { $reply }. À la fin, { $cost }.
doubt-cost = vous perdez { $own }, et les { $side } { $count ->
    [0] ne perdent rien
   *[other] perdent seulement { $other }
}
doubt-cost-give-away = vous prenez { $other } et { $count ->
    [0] ne perdez rien
   *[other] perdez seulement { $own }
}, or dans ce jeu il faut perdre ses pièces
exercise-puzzle = Problème (cote estimée : { $rating })
exercise-lesson = Finale { $number } sur { $total } : { $aim }
exercise-ending = Finale
exercise-mistake = Coup { $number } de la partie
exercise-dated-mistake = Coup { $number } de la partie du { $date }
drill-finding = Recherche d’un problème
drill-preparing = Préparation
drill-right = C’est juste
drill-defence-first = La défense commence
drill-your-move = À vous de jouer
drill-checking = Vérification
drill-wrong = Raté
drill-solution = La solution
drill-solved = Résolu
drill-void = Rien à résoudre
drill-no-tables = Il faut de plus grandes tables
task-mistake = Les { $side } ont joué ici { $turn }. Trouvez mieux.
task-win = Les { $side } doivent gagner.
task-draw = Les { $side } doivent faire nulle.
task-hold = Les { $side } doivent faire nulle : tenez { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
task-best = Trouvez le meilleur coup des { $side }.
task-give-away = Les { $side } jouent et gagnent, en n’ayant plus de coup à jouer.
task-get-ahead = Les { $side } jouent et gagnent, en prenant une pierre d’avance.
task-win-in = { $moves ->
    [1] Les { $side } jouent et gagnent en un coup.
   *[other] Les { $side } jouent et gagnent en { $moves } coups.
}
task-material = Les { $side } jouent et gagnent du matériel ou la partie.
drill-go-on = Passez à un autre.
drill-hint-piece = Jouez la pièce en { $square }.
drill-hint-move = Jouez { $turn }.
drill-no-win-seen = L’ordinateur ne voit pas encore de gain : il peut seulement vous dire si un coup est moins bon que le sien.
drill-keep-going = Continuez.
blame-repeat = { $turn } est le coup joué dans la partie.
blame-slower = { $turn } gagne aussi, mais moins vite.
blame-draws = { $turn } laisse échapper le gain : c’est la nulle.
blame-draw-lost = { $turn } laisse échapper la nulle : c’est perdu.
blame-loses = { $turn } perd.
blame-no-win = { $turn } ne gagne pas ({ $score }).
blame-not-best = { $turn } n’est pas le meilleur coup ({ $score }).
drill-reply = La réponse est { $line }.
drill-theme = Thème : { $theme }.{ $moves ->
    [0] {""}
    [1] {" "}Le gain est démontré, et demande encore un coup.
   *[other] {" "}Le gain est démontré, et demande encore { $moves } coups au plus.
}
drill-as-good = Cela vaut à peu près le coup de l’ordinateur, { $name }.
drill-needs-tables = Cette finale demande les tables à { $pieces } pièces, { $can_make ->
    [true] que le programme calcule une fois pour toutes : { $call }
   *[false] que seul le programme peut calculer, et pas sur tous les damiers
}. Votre progression est gardée. Continuez pour vous entraîner depuis la finale 1.
flaw-over = Il n’y a pas de solution avec ces règles ({ $rules }), car la partie est finie.
flaw-lost = Il n’y a pas de solution avec ces règles ({ $rules }), car les { $side } perdent contre le meilleur jeu.
flaw-drawn = Il n’y a pas de solution avec ces règles ({ $rules }), car le meilleur jeu mène à la nulle.
flaw-too-many = Les tables ne couvrent pas ces pièces : placez-en moins.
flaw-none-found = Aucun problème trouvé ici : essayez les règles et le damier habituels, sans choisir de thème ni de cote.
exercise-repertoire = Votre répertoire
task-repertoire = Jouez vos coups préparés avec les { $side }.
drill-strayed = Hors de votre répertoire
drill-line-done = C’est juste, et cette ligne est finie
drill-prepared = Le fichier prévoit { $moves }.
drill-comment = { $count ->
    [1] { $comment }
   *[other] { $turn } : { $comment }
}
departure-own = Vous avez quitté le répertoire par { $turn }. Le fichier prévoit { $moves }.
departure-other = Votre adversaire a quitté le répertoire par { $turn }. Le fichier prévoit { $moves }.
departure-end = La partie a suivi le répertoire jusqu’au bout de la ligne, puis a continué par { $turn }.
departure-none = La partie n’a pas quitté le répertoire.
departure-never = La partie ne passe par aucune position du répertoire.
ink-green = vert
ink-red = rouge
ink-blue = bleu
ink-yellow = jaune
drawn-unknown-ink = « { $typed } » n’est pas une des couleurs, qui sont { $inks }
drawn-arrows = Flèches : { $arrows }.
drawn-arrow = { $from } vers { $to } en { $ink }
drawn-rings = Cases entourées : { $rings }.
drawn-ring = { $square } en { $ink }
review-verdict = { CAPITAL($fault) } : l’évaluation passe de { $before } à { $after }.
review-win = { $moves ->
    [0] « gain »
   *[other] « gain en { $moves } »
}
review-loss = { $moves ->
    [0] « perte »
   *[other] « perte en { $moves } »
}
review-punishment = Maintenant, { $reply } { $purpose }.
review-better = Le meilleur coup { $purpose }.
review-better-is = Mieux valait { $name }, qui { $purpose }.
review-stopped = Le bilan de cette partie a été arrêté avant { $next }.
review-unreached = Le bilan de cette partie a été arrêté, et laisse de côté les coups jusqu’à { $last }.
review-turned = La partie a basculé sur { $name }.
review-grades = Bilan des { $side } : { $moves } { $moves ->
        [one] coup
       *[other] coups
    }, dont { $best } { $best ->
        [one] excellent
       *[other] excellents
    }, { $fair } { $fair ->
        [one] correct
       *[other] corrects
    }, { $inaccuracies } { $inaccuracies ->
        [one] imprécision
       *[other] imprécisions
    }, { $mistakes } { $mistakes ->
        [one] erreur
       *[other] erreurs
    }, { $blunders } { $blunders ->
        [one] gaffe
       *[other] gaffes
    }.
review-accuracy = { $grades } La précision est de { $accuracy } %.
review-costliest = { $grades } Le coup le plus coûteux est { $name }.
seat-level = Damson (niveau { $level })
game-title = { $game } { $size }, { $is_plain ->
    [true] { FORM($rules, "rules") }
   *[false] { FORM($rules, "rules") } et règles maison
}
rules-title = { $is_plain ->
    [true] { CAPITAL($rules) }
   *[false] { CAPITAL($rules) }, avec règles maison
}
exercise-placeholder = Problème
standing-even = Égalité
standing-lead = { $side } { $score }
exercise-named-problem = Problème { $number } : { $event }
exercise-problem = Problème { $number }
ruling-reason = Décision de l’organisateur

## L’entraînement, l’import et l’enregistrement

unknown-game = aucun jeu ne s’appelle « { $name } »
open-faulty = impossible d’ouvrir { $path } : { $fault }
open-no-game = il ne contient aucune partie
open-your-copy = C’est votre copie, tirée de Mes parties, avec vos notes.
keep-done = La partie est dans Mes parties.
keep-nothing = seule une partie ou une position que vous avez ouverte a besoin d’être gardée
training-rating = Votre cote : { $rating }
training-new-rating = Votre cote : { $rating } ({ $gain })
training-stake = Un indice, l’analyse ou l’explorateur ferait baisser votre cote.
training-mistakes = Vos erreurs
training-reviewing = Bilan d’une partie en cours
training-reviewed = Bilan terminé
training-no-puzzles = le jeu { $game } n’a pas de problèmes : travaillez vos erreurs, ou un fichier
training-no-endings = seules les dames ont des tables de finales pour s’entraîner : essayez les problèmes
training-no-lesson = les finales sont numérotées de 1 à { $count }
training-only-position = c’était la seule position
training-faultless = le bilan ne trouve ni erreur ni gaffe d’un joueur humain dans cette partie
training-unreviewed = cette partie n’a pas encore de bilan : faites-le d’abord
training-last-mistake = c’était la dernière erreur de cette partie
training-last-puzzle = c’était le dernier des problèmes demandés
training-skipped = Avec ces règles, la finale { $skipped } n’a pas de position : voici la suivante qui en a une.
problems-all-faulty = aucun problème du fichier ne peut être posé : { $fault }
problems-too-few = le fichier n’a pas de problème à partir du numéro { $number }
problems-none = le fichier ne contient aucun problème, c’est-à-dire aucune partie qui commence à sa propre position ; pour apprendre d’une partie entière, ouvrez-la et faites-en le bilan
problems-faulty = { $count ->
    [1] Une notation a un défaut : { $first }.
   *[other] { $count } notations ont des défauts. Le premier : { $first }.
}
problems-not-open = aucun fichier de problèmes n’est en cours
problems-too-many = Seules { $most } notations sont lues à la fois.
problems-last = c’était le dernier problème du fichier
mistakes-no-games = vous n’avez pas encore de partie à étudier : jouez-en une, puis revenez
mistakes-none = le bilan ne trouve aucune erreur dans vos parties : affrontez un adversaire plus fort, ou essayez les problèmes
mistakes-done = vous avez revu toutes vos erreurs pour l’instant : celles que vous avez manquées reviendront
progress-bad-name = « { $name } » ne désigne pas des règles
progress-locked = un autre programme verrouille le fichier
progress-no-home = vous n’avez pas de dossier personnel
progress-unreadable = { $path } est illisible ({ $error }), et reste tel quel ; déplacez-le pour repartir de zéro
progress-newer = { $path } vient d’un Damson plus récent, et reste tel quel ; déplacez-le pour repartir de zéro
progress-damaged = { $path } est abîmé, et reste tel quel ; déplacez-le pour repartir de zéro
progress-unsaved = Votre progression n’est pas enregistrée : { $cause }.
progress-name = Votre progression à l’entraînement
import-newer = la progression qui s’y trouve vient d’un Damson plus récent
repertoire-empty = ce fichier n’a aucun coup dont faire un répertoire
repertoire-all-faulty = aucun coup de ce fichier n’est lisible : { $fault }
repertoire-no-moves = ce fichier n’a aucun coup pour les { $side }
repertoire-too-large = un répertoire peut avoir { $most } positions, et ce fichier en a plus : scindez-le
repertoire-faulty = { $count ->
    [1] Une partie a un défaut, et ne compte que jusque-là : { $first }.
   *[other] { $count } parties ont un défaut, et ne comptent que jusque-là. Le premier : { $first }.
}
repertoire-strangers = Le répertoire porte sur un seul jeu ({ $title }) : { $count ->
    [1] une partie aux règles différentes est écartée
   *[other] { $count } parties aux règles différentes sont écartées
}.
repertoire-summary = { $title }. Positions à connaître : { $count }. Nouvelles ou à revoir : { $due }.
repertoire-extra = Rien n’est encore à revoir : voici un entraînement en plus, sur tout le répertoire.
repertoire-left = Positions restantes : { $count }
repertoire-done = c’est tout pour votre répertoire, pour l’instant
repertoire-no-games = vous n’avez joué aucune partie avec les { $side } à ce jeu ({ $title })
repertoire-game = { $date }, { $first } – { $second } : { $departure }
lessons-none = le jeu { $game } n’a pas de leçons : tapez { word-rules } dans une partie pour lire comment on y joue
lessons-no-such = les leçons sont numérotées de 1 à { $count }
lessons-other-board = Les leçons se font sur le damier { $size }.
lessons-heading = Leçon { $number } sur { $total } : { $title }
lessons-stars = { $count ->
    [1] L’étoile est en { $squares }.
   *[other] Les étoiles sont en { $squares }.
}
lessons-all-done = vous avez fait toutes les leçons : place à une vraie partie
lessons-some-left = c’était la dernière leçon, et il reste à faire la leçon { $number }
daily-title = Problème du jour
daily-other-rules = Votre jeu n’a pas son propre problème du jour. Celui-ci vient d’un autre : { $title }.
daily-over = c’était le problème du jour, et il y en aura un nouveau demain
daily-standing = { $standing }. Jours de suite : { $days }
daily-bad-date = « { $text } » n’est pas une date comme {"2026-03-01"}
daily-new = pas encore résolu
daily-solved = résolu
daily-failed = solution vue
import-busy = un autre import est encore en cours
import-empty = il n’y a là aucune partie
import-unsaved = impossible d’enregistrer les parties : { $error }
import-damaged = la progression qui s’y trouve est abîmée ; supprimez les lignes qui commencent par {"%DamsonProgress"} pour n’importer que les parties
import-damaged-events = les tournois qui s’y trouvent sont abîmés, ou viennent d’un Damson plus récent ; supprimez les lignes qui commencent par {"%DamsonEvents"} pour importer le reste
event-exists = { $path } contient déjà un tournoi
event-missing = il n’y a pas de tournoi dans { $path }
event-gone = ce tournoi n’existe plus
event-locked = un autre programme est encore en train de modifier ce tournoi
event-no-games = aucune partie de ce tournoi n’a encore de résultat
event-names-not-text = ce n’est pas un fichier texte : enregistrez la feuille de calcul en CSV
event-names-guessed = La liste a été lue en { $encoding }. Si un nom semble faux, enregistrez-la en UTF-8.
event-ending-forfeit = forfait
event-ending-entered = le résultat a été saisi par l’organisateur
collections-no-home = il n’y a pas de dossier personnel pour les collections
collections-damaged = le fichier est abîmé ({ $error }) ; réparez-le ou supprimez-le
collections-other-version = le fichier vient d’une autre version de Damson
collections-bad-name = le nom d’une collection a de 1 à { $most } caractères
collections-unknown = aucune collection ne s’appelle « { $name } » ; { $count ->
    [0] aucune n’a été ajoutée
   *[other] il y a : { $names }
}
save-clash = Un autre programme a modifié cette partie
save-failed = Non enregistré : { $fault }. La partie continue.
save-homeless = { $cause }. Il n’y a pas de dossier de données où garder cette partie.
save-forked = { $cause }. Vos coups sont gardés dans { $path }.
save-game-of = Une partie ({ $title })
save-private-failed = { $name } : l’enregistrement a échoué ({ $cause })
save-no-name = indiquez un fichier, par exemple : { word-save } {"game.pdn"}
save-done = Enregistré dans { $path }.
save-replace = { $taken } ; tapez { word-save }! FILE pour le remplacer
closing-picture = La dernière position est dessinée dans { $file }.
closing-kept =
    La partie est gardée dans { $path }.
    { $is_over ->
        [true] Pour la revoir : { $program } {"replay"}{ $option }
       *[false] Pour la reprendre : { $program } {"--resume"}{ $option }
    }
versioned-damaged = le fichier est abîmé
versioned-newer = le fichier est dans la version { $value } du format, qui demande un Damson plus récent
save-claimed = { $taken } ; reprenez cette partie avec {"--resume"}, ou indiquez un autre fichier
open-no-record = il ne contient aucune notation
engine-failed = le moteur { $name } est en panne : { $fault }
engine-absent = le moteur { $name } est absent, aucun programme n’ayant été lancé pour lui avec {"--engine"}
engine-stopped = le moteur s’est arrêté
args-wrong-size = { $fault } : { $wanted }
args-too-few = il manque des arguments : { $wanted }
args-no-height = il manque un argument, la hauteur
args-too-many = il y a trop d’arguments
args-size-too-large = { $word } est trop grand
args-not-a-size = « { $word } » n’est pas une taille
args-side = indiquez la taille du damier, parmi { $sides }
args-area = indiquez la largeur et la hauteur du plateau, des nombres pairs à partir de { $least }, pour { $squares } cases au plus
args-range = indiquez la largeur et la hauteur du plateau, des nombres pairs de { $least } à { $most }
args-no-switch = {"--with"} et {"--without"} demandent chacun le nom d’une règle maison
args-no-house-rules = le jeu { $game } n’a pas de règles maison
args-other-rules = { $file } est une partie de { FORM($rules, "game") } sur { $size } ; omettez les règles et la taille pour l’ouvrir
resume-fault = { $path } : { $fault }
resume-last = { $file } contient { $games } parties, et voici la dernière. {"--game"} N en choisit une autre.
resume-inferred = { $file } n’indique pas de règles, et s’accorde avec les { FORM($rules, "rules") }. {"--rules"} en impose d’autres.
resume-left = { $file } reste tel quel. {"--save"} FILE garde cette partie dans un fichier à part.
args-stray-game = {"--game"} choisit la partie à reprendre, et va donc avec {"--resume"}
args-other-clock = cette partie se joue à la cadence { $clock } ; omettez {"--clock"} pour la reprendre
args-no-such-side = dans ce jeu, {"--computer"} accepte { $first }, { $second }, {"both"} ou {"none"}, mais pas « { $name } »
args-tag-form = indiquez un nom et une valeur, comme {"Event=Final"}
args-tag-name = le nom d’une balise est un seul mot, fait de lettres sans accent et de chiffres
args-own-tag = la balise { $own } découle de la partie elle-même

## Les notations de parties

record-fault-at-move = partie { $game }, coup { $written } : { $cause }
record-fault-in-game = partie { $game } : { $cause }
record-fault-on-line = ligne { $line }, { $detail }
record-bad-setup = la mise en place qui commence ici n’a pas la forme /FEN "..."/
record-maybe-split = ce passage n’a aucune des balises de la partie précédente, et en est peut-être la suite
record-too-ambiguous = trop de coups sont ambigus ; écrivez leurs trajets en entier
record-ambiguous = c’est ambigu : la partie continue régulièrement après { $one } comme après { $other }
record-not-text = ce n’est pas un fichier texte (si c’est une archive, décompressez-la d’abord)
record-open-comment = le commentaire qui commence ici n’est jamais fermé par {"}"}
record-greedy-comment = le commentaire qui commence ici semble contenir des balises ou des coups
record-tag-in-tag = la balise { $name } semble contenir une autre balise
record-tag-name = le nom d’une balise doit être un seul mot : « { $written } » est donc lu { $name }
record-tag-after-text = une balise revient ici, après du texte mais aucun coup : une nouvelle partie commence donc
record-second-tag = il y a une seconde balise { $name } : deux parties sont peut-être collées
record-open-tag = la balise { $name } n’est pas fermée par "] sur sa ligne
record-too-large = la notation dépasse la limite de { $most } Mio
record-too-long = la notation dépasse la limite de { $most } coups, numéros et notes
record-stray-word = le texte égaré entre les balises, comme « { $word } », est ignoré
record-stray-text = le texte égaré entre les balises est ignoré
record-stray-brace = cette {"}"} ne ferme aucun commentaire
record-open-variation = la variante qui commence ici n’est jamais fermée par )
record-too-many-setups = la notation dépasse la limite de { $most } commandes de mise en place
record-setup-in-variation = les coups qui suivent cette mise en place ne sont gardés qu’en commentaire
record-early-variation = une variante doit suivre le coup qu’elle remplace
record-numbers-go-back = la numérotation revient ici à { $number }, mais le tout est lu comme une seule suite
record-not-a-move = « { $word } » n’est pas un coup
record-move-or-word = « { $word } » peut être un coup ou le début d’une remarque : précisez la rangée du coup, ou mettez la remarque entre accolades
record-word-or-move = « { $word } » est lu comme la suite de la remarque précédente, mais peut être un coup : dans ce cas, mettez la remarque entre accolades
record-out-of-step = d’après son numéro, ce coup est à l’autre camp : il y a donc avant lui un coup en moins ou en trop
record-either-side = le FEN ne dit pas qui a le trait, et chaque camp pourrait jouer le premier coup
record-list = ces lignes ne forment pas une partie régulière : chacune est donc lue comme une partie à part
record-maybe-list = ces lignes sont lues comme une seule partie, mais chacune peut être une partie à part : dans ce cas, terminez chacune par *
record-too-deep = les variantes s’imbriquent sur plus de { $most } niveaux
record-stray-bracket = cette ) ne ferme aucune variante
record-two-rules = les balises indiquent à la fois « { $one } » et « { $other } », et la partie est lue selon les { FORM($rules, "rules") }
record-outlier = partie lue selon les { FORM($other, "rules") }, contrairement à l’essentiel du fichier, car avec les { FORM($usual, "rules") }, { $cause }
record-no-setup = la mise en place est impossible : { $error }
record-starts-again = la partie recommence à cette mise en place, et les coups précédents deviennent un commentaire
record-read-as = { $cause } (selon les { FORM($rules, "rules") })
record-two-results = le résultat est donné deux fois, { $given } et { $other } ; le premier est retenu
record-wrong-result = le résultat { $result } ({ $verdict }) contredit la position ({ $truth } : { $reason })
record-moved-variation = la variante qui commence ainsi suivait le mauvais coup, et a été déplacée
record-white-first-size = le pool où les Blancs commencent se joue sur 8x8, pas sur { $size }
record-other-game = c’est une partie du jeu { $named }, et non du jeu { $game }
record-newer = la notation est dans la version { $version } du format de Damson, et ce programme lit la version { $known } ; un Damson plus récent la lira peut-être
record-tag-twice = la balise { $name } est donnée deux fois, « { $one } » et « { $other } »
record-variant-clash = la variante de jeu { $variant } ne va pas avec { $other }
record-variant-ignored = la variante de jeu { $variant } est inconnue, et a été ignorée
record-variant = la variante de jeu { $variant }
record-jamaican = les dames jamaïcaines, un pool en miroir
record-no-size = « { $text } » ne donne pas la largeur et la hauteur d’un damier
record-unplayed = cette partie suit des règles que Damson ne joue pas : { $rules }
record-game-type = { $number ->
    [0] les échecs (GameType 0)
    [1] les échecs chinois (GameType 1)
    [28] les dames portugaises (GameType 28)
    [31] les dames thaïlandaises (GameType 31)
    [41] les dames de Spantsiretti (GameType 41)
   *[other] GameType « { $text } »
}
record-result-given = La notation donne ce résultat
encoding-unknown = aucun encodage ne s’appelle « { $value } » ; les plus courants sont utf-8, windows-1252 (occidental), windows-1250 (Europe centrale), windows-1251 et cp866 (cyrillique)
save-occupied = { $value } contient déjà une autre partie ou autre chose, et reste tel quel
save-changed = { $value } a été modifié par un autre programme, et reste tel quel
save-io = impossible d’enregistrer dans { $path } : { $cause }
file-too-large = il est trop gros pour une seule partie
file-links = il est derrière trop de liens symboliques
file-folder = c’est un dossier
file-not-ordinary = ce n’est pas un fichier ordinaire
file-locked = un autre programme le verrouille
resume-unreadable = impossible de lire { $path } : { $error }
resume-empty = { $path } ne contient aucune partie
resume-too-few = il n’y a pas de partie { $wanted } dans { $path } : la dernière est la partie { $last }
record-fault-in-file = { $file }:{ $line }: { $detail }
record-cut-off = la notation est coupée ici : Damson l’a écrite, mais il lui manque le * final, et donc peut-être des coups
record-too-many-tags = la notation dépasse la limite de { $most } balises
sign-brilliant = Brillant
sign-good = Bon
sign-interesting = Intéressant
sign-dubious = Douteux
sign-mistake = Erreur
sign-blunder = Gaffe
sign-level = Égalité
sign-unclear = Peu claire
sign-slightly-better = Léger avantage aux { $side }
sign-better = Avantage aux { $side }
sign-winning = Les { $side } gagnent
sign-unknown = « { $typed } » n’est pas un des signes, qui sont { $signs }

## Ce que fait un coup

purpose = { $deed ->
    [draws] conclut la partie par une nulle
    [wins-game] gagne la partie
    [crowns-to-win] va à dame, et gagne la partie
    [leaves-losing-moves] gagne, quoi que joue l’adversaire
    [forces-win] mène à un gain forcé en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
    [gives-all-away] donne tout, pour gagner en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
    [holds-out] ne sauve pas la partie, mais résiste le plus longtemps
    [wins] gagne { $won }
    [wins-for] gagne { $won } et { $is_brief ->
        [true] en perd seulement { FORM($lost, "number") }
       *[false] perd seulement { $lost }
    }
    [makes] permet d’obtenir { $won }
    [wins-over] fait changer de camp { $won }
    [turns] transforme { $won } en { $lost }
    [trades] échange { $lost } contre { $is_brief ->
        [true] { FORM($won, "number") }
       *[false] { $won }
    }
    [gives-up] perd { $lost } mais gagne { $won }
    [takes] doit prendre { $won }
    [gives] donne { $lost }
    [gives-and-takes] donne { $lost }, et doit prendre { $won }
    [meets-threat] évite de perdre { $lost }
    [keeps-advantage] garde l’avantage
    [limits-damage] limite les dégâts dans une position difficile
   *[keeps-level] maintient à peu près l’équilibre
}
pieces = { $count ->
        [1] { FORM($piece, "indefinite") }
       *[other] { $number } { FORM($piece, "plural") }
    }
    .number = { $count ->
        [1] { FORM($piece, "gender") ->
            [m] un
           *[f] une
        }
       *[other] { $number }
    }
number = { $count ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
fault-inaccuracy = imprécision
fault-mistake = erreur
fault-blunder = gaffe
score-wins = { $moves ->
    [0] gain
   *[other] gain en { $moves }
}
score-loses = { $moves ->
    [0] perte
   *[other] perte en { $moves }
}
level-unknown = « { $value } » n’est pas un niveau : indiquez un nombre entier de 1 à 10

## Les mots à taper

word-help = aide
word-rules = règles
word-moves = coups
word-board = damier
    .also = plateau
word-flip = tourner
word-numbers = numéros
word-undo = annuler
word-redo = refaire
word-hint = indice
    .also = conseil
word-pause = pause
word-resume = reprendre
word-position = position
word-draw = nulle
    .also = remise
word-accept = accepter
word-decline = refuser
word-resign = abandon
    .also = abandonner
word-level = niveau
word-coach = coach
word-engine = moteur
word-retry = relancer
word-new = nouvelle
    .also = nouveau
word-rematch = revanche
word-harder = difficile
word-easier = facile
word-save = sauver
    .also = enregistrer, sauvegarder
word-notes = notes
word-quit = quitter
word-yes = oui
    .also = o
word-no = non
word-next = suivant
word-forward = avancer
word-back = retour
    .also = reculer, précédent
word-start = début
word-end = fin
word-go = aller
word-variation = variante
word-up = remonter
word-eval = éval
word-lines = lignes
word-line = ligne
word-mistake = erreur
word-review = bilan
word-learn = apprendre
word-main = principale
word-delete = supprimer
word-revert = défaire
word-diagram = diagramme
word-explore = explorer
word-play = jouer
word-games = parties
word-comment = commenter
word-uncomment = décommenter
word-paragraph = paragraphe
word-mark = marquer
word-unmark = démarquer
word-arrow = flèche
word-circle = cercle
word-erase = effacer
word-figure = figure
word-tag = balise
word-handout = fiche
word-again = encore
word-solution = solution
word-analyse = analyse
    .also = analyser
word-on = oui
word-off = non
word-time = temps
word-threads = threads
word-memory = mémoire
word-quick = rapide
word-deep = complet
    .also = approfondi
word-mine = perso
word-by = de
word-variations = variantes
word-event = tournoi
word-site = lieu
word-round = ronde
word-date = date
word-green = vert
    .also = verte
word-red = rouge
    .also = rouges
word-blue = bleu
    .also = bleus, bleue
word-yellow = jaune
word-white = blancs
    .also = blanc
word-black = noirs
    .also = noir

## Le terminal

term-full-stop = { $text }.
term-ask = { $question } :
term-refused = Refusé : { $cause }.
term-failed = Échec : { $cause }.
typed-too-long = cette ligne dépasse la limite de 64 Kio
typed-not-text = cette ligne n’est pas du texte UTF-8
typed-unreadable = l’entrée n’a pas pu être lue
typed-no-move = { $cause } ; tapez { word-help } pour voir comment en écrire un
typed-coach-form = tapez { word-coach } { word-on } ou { word-coach } { word-off }
typed-no-note = écrivez la note après le mot
typed-unknown = « { $text } » ne veut rien dire ici : tapez { word-play } pour jouer vos propres coups, ou { word-help }
typed-no-such-side = les camps sont { $first } et { $second }, pas « { $typed } »
typed-no-such-move = il n’y a pas de coup { $wanted } ici
typed-no-numbers = les cases n’ont pas de numéro dans ce jeu
typed-after-save = « {"s"}{ $rest } » n’est pas un mot connu ici ; pour enregistrer, tapez { word-save } { $rest }
typed-mark-form = écrivez un signe après le mot, comme { word-mark } !?
typed-arrow-form = écrivez un coup après le mot, puis une couleur si vous ne voulez pas de vert
typed-circle-form = écrivez une case après le mot, puis une couleur si vous ne voulez pas de vert
typed-figure-form = tapez { word-figure }, { word-figure } { word-on } ou { word-figure } { word-off }
typed-no-such-tag = « { $typed } » n’est pas une des balises, qui sont { $names }
notes-diagram = La fiche a un diagramme ici.
notes-no-details = La partie n’a encore ni noms, ni tournoi, ni date. Pour commencer, tapez { word-tag } { $example } et un nom.
notes-player = { $side } : { $value }
notes-event = Tournoi : { $value }
notes-site = Lieu : { $value }
notes-round = Ronde : { $value }
notes-date = Date : { $value }
drawing-done = Dessiné dans { $path }.
drawing-handout-done = La fiche est dans { $path }. Ouvrez-la dans un navigateur pour l’imprimer.
drawing-exists = le fichier { $path } existe déjà : donnez un autre nom
drawing-unwritable = impossible d’écrire { $path } : { $error }
banner-seating = L’ordinateur a les { $side }, au niveau { $level }.
banner-seating-both = L’ordinateur joue les deux camps, au niveau { $level }.
banner-clock = La cadence est de { $control }. Tapez { word-pause } pour arrêter la pendule.
banner-legend = Les { $first } et les { $second } sont notés { $letters }.
banner-letters = { $first } et { $second } pour { FORM($piece, "indefinite") }
banner-how-to-move = Pour jouer un coup, tapez { $what }, par exemple { $example }.
banner-numbers = Tapez { word-numbers } pour voir les numéros des cases.
banner-more = Tapez { word-help } pour la liste des mots, { word-rules } pour les règles, ou { word-quit }.
talk-to-move = Trait aux { $side }
talk-must-capture = Trait aux { $side } (prise obligatoire)
talk-may-claim = Trait aux { $side } (la nulle peut être réclamée)
talk-answer-offer = { $side }, tapez { word-draw } pour accepter, ou autre chose pour refuser
talk-paused = La pendule est en pause. Tapez { word-resume } pour continuer
talk-plays = Les { $side } jouent { $turn }.
talk-takes = Les { $side } jouent { $turn } et { $taking } { $squares }.
talk-jump = Les { $side } jouent { $turn }, saut { $hop } sur { $hops }.
talk-jump-takes = Les { $side } jouent { $turn }, saut { $hop } sur { $hops }, et { $taking } { $squares }.
talk-crowned = Les { $side } vont à dame en { $square }.
talk-are-you-sure = Vraiment ? ({ word-yes } pour le jouer, { word-no } pour réfléchir encore)
talk-coach-on = Le coach est activé : il vous prévient avant un coup qui perd une pièce.
talk-coach-off = Le coach est désactivé.
talk-stopped-short = Cette prise pouvait continuer : { $jump }. Tapez { word-undo } pour revenir en arrière.
talk-totals = { $label } : { $first } { $ones }, { $second } { $others }
talk-clock = Pendule : { $times }
talk-time = { $side } { $time }
talk-legal-moves = Coups permis ({ $count }) : { $moves }
talk-more-moves = et { $count } de plus
talk-rules = { $title } :
talk-evaluation = Évaluation : { $standing }. Le meilleur est { $best }.
talk-hint = Indice : { $advice }.
talk-taken-back = Coup annulé.
talk-offer = Les { $side } proposent la nulle.
talk-elsewhere = La partie a continué dans un autre programme.
talk-score = Score : { $first } { $ones }, { $second } { $others }, nulles { $draws }.
talk-you = vous
talk-computer = ordinateur
talk-rematch = Tapez { word-rematch } (couleurs inversées), { $words } ou { word-quit }
talk-new-game = Nouvelle partie.
talk-last-is-kept = La précédente est rangée avec vos parties.
talk-last-stays = La précédente reste dans { $path }.
words-ways = Tapez un coup sur une ligne, de l’une de ces façons :
words-coordinates = { $example } | coordonnées, séparées par un tiret, une espace ou rien
words-square-numbers = { $example } | numéros des cases
words-rows = { $example } | rangées et colonnes, à partir de 0 en haut à gauche
words-jumps = Pour une rafle, indiquez chaque case où la pièce se pose : { $example }. La première et la dernière suffisent si un seul coup correspond.
words-heading = Ou tapez un mot :
words-help = { word-help } | afficher ceci
words-rules = { word-rules } | afficher les règles en vigueur
words-moves = { word-moves } | lister les coups permis
words-board = { word-board } | réafficher le damier
words-flip = { word-flip } | tourner le damier
words-numbers = { word-numbers } | afficher ou masquer les numéros des cases
words-undo = { word-undo } | reprendre un coup
words-redo = { word-redo } | le rejouer
words-hint = { word-hint } | conseiller un coup
words-pause = { word-pause } | arrêter la pendule ; { word-resume } la relance
words-position = { word-position } | afficher la position en texte
words-draw = { word-draw } | proposer, accepter ou réclamer la nulle
words-resign = { word-resign } | abandonner ; nommez un camp si vous n’avez pas le trait
words-level = { word-level } {"N"} | régler le niveau de l’ordinateur, de 1 à 10
words-coach = { word-coach } | activer ou couper l’alerte avant de perdre une pièce
words-new = { word-new } | recommencer ; cette partie est gardée
words-save = { word-save } FILE | enregistrer la partie telle qu’elle est
words-quit = { word-quit } | quitter le programme
words-next = Entrée, { word-next } | le coup suivant
words-back = { word-back } | le coup précédent
words-start = { word-start }, { word-end } | le début ou la fin de la partie
words-go = 12, 12... | le coup de ce numéro, du premier ou du second joueur
words-variation = { word-variation } {"[N]"} | suivre une variante du dernier coup ; { word-up } en sort
words-eval = { word-eval } | afficher ou masquer l’évaluation de chaque position
words-good-move = { word-hint } | un bon coup ici, et ce qu’il rapporte
words-mistake = { word-mistake } | l’erreur suivante
words-review = { word-review } | rechercher les erreurs ; { word-quick } ou { word-deep } peut suivre
words-learn = { word-learn } | après un bilan, corriger vos erreurs
words-comment = { word-comment } TEXT | annoter ce coup ; { word-uncomment } supprime ses notes
words-paragraph = { word-paragraph } TEXT | ajouter une note dans un nouveau paragraphe
words-mark =
    { word-mark } !? | marquer le coup : {"!! ! !? ?! ? ??"} ; { word-unmark } l’ôte
    { word-mark } += | juger la position : {"+- +/- += = ~ =+ -/+ -+"}
words-arrow = { word-arrow } MOVE | tracer une flèche ; { word-red }, { word-blue } ou { word-yellow } peut suivre
words-circle = { word-circle } SQUARE | entourer une case, dans les mêmes couleurs
words-erase = { word-erase } | tout effacer, ou seulement le tracé indiqué
words-figure = { word-figure } | mettre ici un diagramme dans la fiche, ou l’ôter
words-tag = { word-tag } { word-event } TEXT | nommer le tournoi ; de même un camp, { word-site }, { word-round }, { word-date }
words-handout = { word-handout } [FILE] | faire de la partie une page à imprimer
words-notes = { word-notes } | lister les mots pour commenter, marquer, tracer, nommer
words-main = { word-main }, { word-delete } | faire de la variante la ligne principale ; l’ôter
words-revert = { word-revert } | annuler la dernière de ces modifications
words-line = { word-moves } | toute la ligne, avec ses notes
words-board-flip = { word-board }, { word-flip } | afficher le damier, ou le tourner
words-this-position = { word-position } | cette position en texte
words-diagram = { word-diagram } [FILE] | dessiner cette position en SVG
words-explore =
    { word-explore } | afficher ou masquer les coups joués ici dans vos parties
    { word-explore } FILE | de même dans un fichier ou une collection ; { word-explore } { word-mine } revient aux vôtres
    { word-explore } { word-by } {"X"} | ne compter que les parties du joueur {"X"} ; { word-explore } { word-by } les recompte toutes
    { word-explore } { word-variations } | compter aussi les variantes des parties, ou cesser
    { word-explore } { word-games } | lister les parties ; { word-explore } 3 ouvre la troisième
words-play = { word-play } | continuer d’ici, dans une nouvelle partie
words-keep = { word-save } | garder la partie dans Mes parties, ou dans FILE
words-games = { word-games } | choisir une autre partie
words-clue = { word-hint } | donner la pièce à jouer, puis le coup
words-again = { word-again } | reprendre un mauvais coup, pour réessayer
words-solution = { word-solution } | jouer la solution
words-analyse = { word-analyse } | essayer des coups pour les deux camps, ou cesser
words-step = { word-back }, { word-forward } | parcourir les coups
words-skip = { word-next } | passer à l’exercice suivant
tutor-greeting = Tapez un coup, ou bien { word-hint }, { word-solution }, { word-analyse }, { word-next }, { word-help } ou { word-quit }.
tutor-lead = Jusqu’ici : { $moves }
tutor-other-words = { word-board }, { word-flip }, { word-numbers }, { word-moves }, { word-position }, { word-rules } et { word-quit } servent comme en partie.
tutor-exercise = { $exercise }. { $game }.
tutor-ask-move = Votre coup>
tutor-ask-again = Entrée pour réessayer (ou { word-solution }, { word-analyse }, { word-next })>
tutor-ask-next = Entrée pour continuer (ou { word-analyse }, { word-quit })>
tutor-ask-analysis = Analyse (un coup, { word-back }, { word-analyse } pour cesser, ou { word-next })>
replay-no-game = impossible de revoir { $path } : il ne contient aucune partie
replay-which = Quelle partie ? (un numéro, ou { word-quit })
replay-which-or-more = Quelle partie ? (un numéro, Entrée pour la suite, ou { word-quit })
replay-which-of = Quelle partie ? (de 1 à { $last }, ou { word-quit })
replay-not-a-number = « { $typed } » n’est pas un nombre
replay-no-such-game = il n’y a pas de partie { $number } : celles de { $file } vont de 1 à { $last }
replay-game = Partie { $number } : { $title }
replay-inferred = Elle n’indique pas de règles, et est lue selon les { FORM($rules, "rules") } ({"--rules"} en impose d’autres).
replay-warning = avertissement : { $fault }
replay-greeting = Règles : { $rules }. Entrée avance ; essayez aussi { word-back }, { word-end }, { word-mistake }, { word-play } et { word-help }.
replay-unsound =
    { $fault }
    La partie est montrée jusqu’à ce défaut.
replay-ask = Partie { $shown }/{ $length }>
replay-ask-in-variation = Variante { $shown }/{ $length }>
replay-variation = Variante { $number } : { $moves }
replay-main-line = C’est la ligne principale.
replay-at-start = C’est le début de la partie.
replay-at-end = Il n’y a plus de coup.
replay-variation-ends = La variante s’arrête ici ; { word-up } en sort.
replay-record-ends = La notation s’arrête ici.
replay-result = { $reason } : { $verdict }.
replay-evaluation-off = L’évaluation est masquée.
replay-explorer-off = L’explorateur est masqué.
replay-explored = { $source }. { $summary }
replay-reviewing = Bilan
replay-indexing = Indexation
findings-own = Mes parties
findings-by = { $source }, joueur { $player }
findings-with-variations = { $source }, avec variantes
findings-no-such-game = il n’y a pas de partie { $number } ici ; { word-explore } { word-games } les liste
findings-no-source = ce n’est pas un fichier, et { $cause }
findings-none-yet = vous n’avez pas encore de partie : jouez-en, ou indiquez un fichier, comme { $call }
findings-none-there = il n’y a là aucune partie de { $game } qui puisse être mise en place ; {"check"} dit pourquoi
findings-other-variants = Il n’y a aucune partie de { $variant }. On en compte { $census }.
findings-count = { $games } de { $variant }
findings-summary = { $filtered ->
        [true] Parties de ce joueur
       *[false] Parties
    } avec cette position : { $reached }{ $ended ->
        [0] {""}
        [one] , dont { $ended } finit ici
       *[other] , dont { $ended } finissent ici
    }. Il y en a en tout { $all } de { $variant }.
findings-move = Coup
findings-games = Parties
findings-wins = Gains { FORM($side, "m") }s
findings-draws = Nulles
findings-unfinished = Inachevées
findings-legend = █ { $first } ▒ nulle ░ { $second }
findings-indexing = Indexation, { $percent } %
findings-failed = Rien à afficher : { $failure }.
findings-busy = l’explorateur n’a pas encore listé ses parties

## Le plein écran

screen-needs-terminal = {"--tui"} demande un terminal en entrée comme en sortie ; omettez-le pour jouer par un tube
screen-too-small = Agrandissez la fenêtre à { $size }, ou tapez {"q"}.
screen-thinking = Les { $side } réfléchissent...
screen-thinking-of-draw = Les { $side } réfléchissent à la nulle...
screen-offer = Les { $side } proposent la nulle : {"o"} accepte, Échap ou un coup des { $other } refuse.
screen-paused = La pendule est en pause : = la relance.
screen-earlier = Position antérieure : > revient à la partie, et {"z"} analyse.
screen-jump-on = Sautez encore, ou choisissez à nouveau la case pour vous arrêter.
screen-stopped-short = Cette prise pouvait continuer : { $jump }. Tapez {"u"} pour revenir en arrière.
screen-looking = Recherche d’un bon coup...
screen-reviewing = Bilan depuis la fin : coup { $done } sur { $all }...
screen-result = { $reason }. { $verdict }.
screen-game-over = Partie finie. { $reason }. { $verdict }.
screen-warning = Attention : { $warning }.
screen-unsound = Montrée jusqu’à ce défaut : { $fault }.
screen-clock = Pendule
screen-evaluation = Évaluation
screen-moves = Coups
screen-analysis = Analyse
screen-notes = Notes
screen-level = niveau { $level }
screen-alternatives = Aussi : { $moves }
screen-footer = ? aide  {"u"} annuler  {"t"} indice  {"v"} vue  {"n"} nouv.  @ parties  {"z"} analyse  {"q"} quitter
screen-footer-analysis = ? aide  ←→ coups  ↑↓ variantes  {"m"} erreur  {"w"} évaluation  {"z"} partie  {"q"} quitter
screen-footer-training = {"t"} indice  {"u"} réessayer  { word-solution } (à taper)  {"z"} analyse  . suivant  {"q"} quitter
screen-footer-short = ? aide  {"u"} annuler  {"n"} nouv.  {"q"} quitter
screen-help = Aide
screen-help-keys = flèches : défiler ; autre touche : fermer
screen-keys =
    souris | cliquer sur une pièce puis sur ses cases, ou la glisser
    flèches, {"hjkl"} | bouger le curseur ; {"HJKL"}, PgPréc et PgSuiv vont plus loin
    Entrée, Espace | choisir la case ; une seconde fois, y finir le coup
    Tab | aller à la pièce jouable suivante, ou à la case suivante
    Échap | reposer la pièce
    {"c3d4, 11-15"} | taper un coup ou un mot ({ word-undo }, { word-level } 3), puis Entrée
    {"u, r, ="} | annuler ; refaire ; arrêter ou relancer la pendule
    {"t"} | conseiller un coup (tapez { word-coach } pour être prévenu)
    {"v, #, w"} | tourner le damier ; numéros des cases ; évaluation
    {"o, s"} | proposer ou réclamer la nulle ; sauver (ou tapez { word-resign })
    {"[, ]"} | faire défiler les coups ; la molette agit où elle pointe
    {"n, @, q"} | nouvelle partie ; mes parties ; quitter
    {", . < >"} | reculer et avancer ; aller au début et à la fin
    {"z, m"} | entrer dans l’analyse et en sortir ; l’erreur suivante
    en analyse | flèches : coups et variantes ; {"u"} annule une modification
    {""} | ses mots sont listés après les règles
screen-marks = {"[ ]"} curseur   ( ) en main   ● case possible   × retirée   ! doit prendre
screen-rules = { $is_plain ->
    [true] Les { FORM($rules, "rules") }
   *[false] Les { FORM($rules, "rules") }, avec règles maison
}
screen-words = Les mots de l’analyse
banner-engine = Le moteur { $name } a les { $side }.
banner-engine-both = Le moteur { $name } joue les deux camps.
talk-breakdown = { CAPITAL($fault) }. { $is_timed ->
    [true] La partie reste en l’état, et sa pendule est arrêtée.
   *[false] La partie reste en l’état.
}
talk-retry-or-relieve = Tapez { word-retry }, ou { word-level } { $level } pour que Damson continue
talk-relieve = Tapez { word-level } { $level } pour que Damson continue
words-engine = { word-engine } | faire jouer ou relancer l’autre moteur ; { word-engine } { word-off } : Damson
words-analyser = { word-engine } | faire analyser l’autre moteur ; { word-engine } { word-off } : Damson
words-lines =
    { word-lines } {"[N]"} | les meilleures lignes ; { word-lines } { word-off } les masque
    { word-lines } { word-time } {"N"} | chercher N secondes par position ; { word-off } : sans limite
    { word-lines } { word-threads } {"N"} | chercher sur N threads
    { word-lines } { word-memory } {"N"} | chercher avec N Mio de mémoire
words-one-line = { word-line } {"N [M]"} | la ligne N, et le damier à sa fin ou après M demi-coups
typed-lines-form = après { word-lines }, indiquez un nombre ou { word-off }, ou bien { word-time }, { word-threads } ou { word-memory } et un nombre
typed-line-form = après { word-line }, indiquez son numéro et, si vous voulez, le nombre de demi-coups à jouer, comme { word-line } 2 5
typed-engine-form = après { word-engine }, tapez { word-on } ou { word-off } ; seul {"--engine"} peut désigner un programme
typed-no-lines = il n’y a pas encore de ligne : tapez d’abord { word-lines }
typed-no-such-line = indiquez une ligne de 1 à { $last }
typed-no-engine = il n’y a pas d’autre moteur : lancez le programme avec {"--engine"}
typed-engine-is-off = aucun autre moteur ne joue
typed-own-engine-only = un autre moteur donne une seule ligne, avec ses propres threads et sa mémoire : tapez d’abord { word-engine } { word-off }
lines-own-engine = Damson
lines-starting = { $name } cherche
lines-searching = { $name }, profondeur { $depth } pour l’instant
lines-searched = { $name }, profondeur { $depth }
lines-row = { $number }. { $score } { $moves }
lines-preview = Aperçu ({ $score }) : { $moves }.
screen-preview-keys = Les flèches parcourent les coups, Échap revient.
screen-menu = Nouvelle partie
screen-menu-keys = flèches : choix, Entrée : jouer, @ parties, Échap
screen-menu-game = Jeu
screen-menu-rules = Règles
screen-menu-board = Damier
screen-menu-players = Joueurs
screen-menu-level = Niveau
screen-menu-level-of = { $level } sur { $highest }
screen-menu-no-clock = aucune
screen-menu-with = Avec
screen-menu-without = Sans
screen-menu-start = Jouer
screen-menu-people = deux personnes
screen-menu-you-first = vous ({ $side }) et l’ordinateur
screen-menu-you-second = l’ordinateur et vous ({ $side })
screen-menu-computers = l’ordinateur contre lui-même
screen-menu-unplayable = Injouable : { $cause }.
screen-menu-house-rule = Règle maison : { FORM($summary, "clause") }.
screen-games = Mes parties
screen-games-keys = tapez pour filtrer, flèches, Entrée valide, Échap
screen-games-filter = Filtre :
screen-games-count = Parties : { $matching } sur { $all }
screen-games-deleted-game = Supprimée : { $game }
screen-games-go-on = Jouer
screen-games-open = Ouvrir
screen-games-review = Bilan
screen-games-copy = Copier
screen-games-delete = Supprimer
screen-games-restore = Restaurer
screen-games-saved = Enregistrée dans { $name }.
screen-games-deleted = Supprimée. Elle est à la fin de cette liste, où vous pouvez la restaurer.
screen-games-restored = Restaurée.

## Les tournois, les feuilles et les problèmes

system-round-robin = Toutes rondes
system-double-round-robin = Toutes rondes aller-retour
system-swiss = Système suisse
tourney-no-name = il manque un nom
tourney-long-name = un nom a au plus { $most } caractères, et « { $name } » en a plus
tourney-name-taken = le nom « { $value } » figure deux fois : donnez à chaque joueur un nom distinct
tourney-too-many = un tournoi a au plus { $value } joueurs
tourney-no-such-player = personne ne s’appelle « { $value } » dans ce tournoi
tourney-too-few = il faut au moins deux joueurs pour une ronde
tourney-wrong-rounds = le nombre de rondes doit aller de { $least } à { $most }
tourney-over = le tournoi est terminé, après { $value } { $value ->
        [one] ronde
       *[other] rondes
    }
tourney-unfinished = il manque encore { $count } { $count ->
        [one] résultat
       *[other] résultats
    } à la ronde { $round }
tourney-not-begun = aucune ronde n’a encore été appariée
tourney-no-such-round = il n’y a pas de ronde { $round } : la dernière appariée est la ronde { $last }
tourney-no-such-board = la ronde { $round } n’a pas de partie à la table { $board }
tourney-has-results = la ronde { $value } a des résultats : effacez-les avant de l’annuler
tourney-met-everyone = la ronde { $round } ne peut pas être appariée, car { $name } a rencontré tous les autres joueurs : terminez le tournoi, ou ajoutez des joueurs
tourney-only-rematches = la ronde { $value } ne peut pas être appariée sans que deux joueurs se rencontrent à nouveau : terminez le tournoi, ou ajoutez des joueurs
tourney-only-second-bye = la ronde { $value } ne peut pas être appariée sans qu’un joueur soit exempt une seconde fois : terminez le tournoi, ou ajoutez un joueur
tourney-only-wrong-colours = la ronde { $value } ne peut pas être appariée sans qu’un joueur ait la même couleur trois fois de suite, ou trois fois de plus que l’autre : terminez le tournoi, ou ajoutez des joueurs
roster-empty = la liste ne contient aucun nom
roster-no-name = la ligne { $value } de la liste n’a pas de nom
roster-broken-name = le nom de la ligne { $value } de la liste s’étend sur plusieurs lignes : cherchez un guillemet non fermé
roster-bad-rating = « { $text } », à la ligne { $line } de la liste, n’est pas une cote : indiquez un nombre jusqu’à 9999, ou rien
roster-skipped = La ligne { $line }, « { $text } », n’a pas été prise pour un joueur.
roster-unused = La colonne qui contient « { $text } » n’a pas servi. Une première ligne avec les en-têtes « nom » et « cote » indique les colonnes à lire.
column-place = Rang
column-name = Nom
column-rating = Cote
column-games = Parties
column-wins = G
column-draws = N
column-losses = P
column-points = Points
column-mutual = Direct
column-truncated-solkoff = Solkoff−1
column-solkoff-plus = Solkoff+
column-solkoff = Solkoff
column-sonneborn-berger = SB
column-round = R{ $round }
diagram-to-move = Trait aux { $side }
sheet-no-problem = il n’y a aucun problème à imprimer : un problème est une partie qui commence à sa propre position, donnée par une balise FEN
sheet-number = N°{"\u00A0"}{ $number } :
sheet-no-solution = Non donnée.
sheet-answers = Solutions
sheet-advice = Quand le fichier ne donne pas de solution, ouvrez la position dans Damson pour l’analyser.
sheet-to-draw = Les { $side } jouent et font nulle
sheet-to-win = Les { $side } jouent et gagnent
sheet-to-lose = Trait aux { $side } ; les { $winner } gagnent
sheet-bad-move = (La notation a ici un coup irrégulier.)
sheet-theme = [{ $theme }]
handout-players = { $first } – { $second }
handout-round = Ronde { $round }
handout-after = Après { $name }
handout-analysis-after = Analyse, après { $name }
handout-result = { $verdict }.
handout-result-and-reason = { CAPITAL($reason) }. { $verdict }.
event-stage-waiting = Non commencé
event-stage-round = Ronde { $round }
event-stage-round-of = Ronde { $round } sur { $last }
event-stage-over = Terminé
event-details = { $system } · { $count } { $count ->
        [one] joueur
       *[other] joueurs
    } · { $stage }
event-too-many-rounds =
    { $most ->
        [one] Avec { $count } joueurs, on ne peut apparier que { $most } ronde.
       *[other] Avec { $count } joueurs, on peut apparier au plus { $most } rondes.
    }
event-standings-after =
    { $round ->
        [0] Classement
       *[other] Classement après la ronde { $round }
    }
event-standings-during = Classement provisoire, ronde { $round }
event-standings-final = Classement final
event-cross-table = Grille
event-legend = Chaque ronde donne le numéro de l’adversaire, ○ pour qui joue en premier ou ● en second, et les points. + et − sont des forfaits, et · marque l’exempt.
event-column-board = Table
event-column-result = Résultat
event-bye = Exempt
theme-sacrifice = sacrifice
theme-long-shot = longue combinaison
theme-king-shot = coup de dame
theme-fork = double attaque
theme-quiet-move = coup tranquille
theme-squeeze = blocage
theme-exchange = échange
theme-hunt = chasse
theme-blast = explosion
theme-run-up = prise d’élan
theme-breakthrough = passage à dame
theme-give-away = qui perd gagne
basic-ending-win = gagner avec { $own } contre { $enemy }
basic-ending-draw = faire nulle avec { $own } contre { $enemy }
basic-ending-kings = { $count ->
    [1] une dame
    [2] deux dames
   *[3] trois dames
}
basic-ending-men = { $count ->
    [1] un pion
    [2] deux pions
   *[3] trois pions
}
puzzle-estimate = La cote est une estimation, d’après les niveaux de l’ordinateur qui le résolvent.
puzzle-proved = Le gain est démontré : { $moves }.
pack-missing = les problèmes intégrés n’ont pas été téléchargés
criteria-bad-theme = ces règles n’ont aucun problème sur le thème { $name } : choisissez { $themes }
criteria-bad-ratings = { $text } n’est pas un intervalle de cotes : commencez par la plus basse, comme {"800-1200"}
gathering-too-few = { $found ->
    [0] aucun problème de ce genre n’a été trouvé
    [one] un seul problème sur { $count } a été trouvé
   *[other] seuls { $found } problèmes sur { $count } ont été trouvés
} : essayez un autre thème, ou un intervalle de cotes plus large
gathering-title = Problèmes
gathering-themed-title = Problèmes : { $theme }
gathering-rating = Cote estimée : { $rating }

## Les requêtes

api-not-found = cette requête n’existe pas
api-too-large = c’est trop gros : la limite est de { $value } Kio
api-not-json = cette requête demande Content-Type: application/json
api-locked = cette page ne s’ouvre qu’avec l’adresse complète affichée par le programme, qui contient votre clé
api-no-key = ce serveur est partagé, et ne s’ouvre que par un lien. Si vous en êtes l’hôte, c’est la première adresse affichée par le programme. Sinon, demandez un lien à l’hôte
api-not-host = c’est réservé à l’hôte, dont le lien est la première adresse affichée par le programme
api-wrong-key = ce lien ne mène à aucune partie. L’hôte l’a peut-être fermée, ou il manque un morceau du lien
api-withdrawn = l’hôte a retiré ce lien. Demandez-en un nouveau
api-taken = un autre navigateur a pris cette place. Si c’était vous, continuez là-bas, ou demandez un nouveau lien à l’hôte
api-too-slow = cette requête a mis trop de temps à arriver
api-too-fast = il y a eu trop de requêtes à la fois : patientez un instant
api-crowded = cette partie ne peut pas accueillir plus de spectateurs
api-busy = le serveur est trop occupé par cette partie : réessayez
api-failed = le serveur a rencontré une erreur
request-bad-query = dans la requête, { $cause }
request-no-game = il n’y a là aucune partie
request-not-json = ce n’est pas du JSON : { $cause }
request-no-id = indiquez une partie, comme {"?id=..."}
request-other-game = une autre partie est maintenant sur le damier
request-late = la position a changé entre-temps, peut-être dans un autre onglet ou un autre programme
request-short-move = un coup a au moins deux cases
request-no-such-engine = ce moteur n’existe pas : seul {"--engine"} peut en ajouter un, au lancement du programme
request-no-other-engine = aucun autre moteur ne joue dans cette partie
request-bad-level = un niveau va de 1 à 10
request-bad-side = un camp vaut 0 ou 1
request-bad-action = ce n’est pas une action, ou bien elle est incomplète ou erronée
restore-set-aside = La dernière partie ne peut pas être restaurée : { $cause }. Son fichier est gardé sous le nom { $file }.
restore-no-folder = il n’y a pas de dossier de données : un redémarrage ferait perdre la partie
restore-failed = La dernière partie ne peut pas être restaurée : { $cause }.
restore-going-on = La dernière partie reprend. Sur la page, Nouvelle partie en lance une autre.
restore-keeps-tags = Elle garde ses joueurs et ses balises. {"--name"} et {"--tag"} serviront à la prochaine partie.
restore-still-saved = Elle est toujours enregistrée dans { $path }.
restore-not-followed = { $path } reste à la partie pour laquelle il a été donné. Les deux sont dans Mes parties.
restore-not-saved = Non enregistré : { $news }
request-no-event = la requête n’indique aucun tournoi
request-other-players = cette table a maintenant d’autres joueurs : le résultat n’a pas été saisi
room-too-many-moves = cette partie a plus de { $most } coups
room-no-previous = il n’y a pas de partie précédente
room-not-training = vous n’êtes pas à l’entraînement
room-position-as = pour le jeu { $game }, { $cause }
room-no-position = ce n’est pas une position : { $causes }
room-board-too-large = un plateau { $size } est trop grand pour l’écran : le navigateur va jusqu’à { $most }, et le terminal en accepte de plus grands
room-no-such-piece = ce jeu n’a pas cette sorte de pièce
room-no-such-square = le damier { $size } n’a pas de case { $index }
room-too-many-games = ce fichier a plus de { $most } parties
room-no-such-game = cette partie n’est pas dans le fichier
room-numbered-game = Partie { $number }
copy-no-games = vous n’avez pas encore de partie
copy-all-saved = toutes les parties sont enregistrées
copy-no-sound-game = aucun fichier ouvert n’a de partie qui se rejoue jusqu’au bout
puzzles-too-many = une feuille faite depuis la page a au plus { $most } problèmes
copy-sheet-title = Problèmes
explorer-list-changed = ces parties ont changé depuis qu’elles ont été listées
explorer-cannot-keep = seul le programme garde des collections : ouvrez plutôt le fichier
explorer-no-sound-game = ce fichier n’a aucune partie de { $game } correcte
explorer-late = la position a changé entre-temps
explorer-bad-source = une source est {"own"}, {"opened"} ou {"added:NAME"}
seated-picture-too-large = une image a au plus { $most } cases de large
seated-picture-too-full = une image a au plus { $most } pièces
state-must-capture = doivent prendre
arena-level = Les deux joueurs ont jugé la position égale pendant { $moves } coups
arena-forfeit = Forfait : { $fault }
arena-stopped = le match a été arrêté
sprt-under = H0 acceptée : l’avance est inférieure à { $high } Elo
sprt-over = H1 acceptée : l’avance est supérieure à { $low } Elo
sprt-undecided = indécis
sprt-state = SPRT { $low } ; { $high } : { $finding } (LLR { $ratio }, bornes +/- { $bound })
sprt-form = donnez deux avances en Elo de -1000 à 1000, la plus faible d’abord, comme 0,10
odds-form = donnez des facteurs de 0.001 à 1000, comme 2 ou 1,4,16

## Les commandes

program-purpose = { $game } : jouez contre un ami ou contre l’ordinateur.
program-more =
    Règles :
    { $sets }

    Pour lancer une partie : { $call }
option-detail = { $help } : { $detail }
option-usual-file = par défaut { $file }
call-unknown-language = il n’y a pas de langue « { $tag } » : choisissez { $tags }
call-wrong =
    { $cause }
    Par exemple : { $call }
    Pour en savoir plus : { $program } {"--help"}
call-wrong-value = la valeur « { $value } » ne convient pas à « { $option } » : { $cause }
call-choose = choisissez { $values }
call-no-more = il n’y faut pas d’autre valeur
call-whole-number = indiquez un nombre entier
call-too-large = ce nombre est trop grand
call-at-least = indiquez un nombre à partir de { $least }
call-range = indiquez un nombre de { $least } à { $most }
call-unknown-argument = l’argument « { $option } » est inattendu
call-unknown-command = il n’y a pas de commande « { $name } »
call-missing = il manque ces arguments obligatoires : { $options }
call-no-value = « { $option } » demande une valeur, et n’en a pas reçu
call-conflict = l’argument « { $option } » ne peut pas servir avec { $others }
call-alone = l’argument « { $option } » ne peut pas servir avec les autres
call-twice = l’argument « { $option } » ne peut pas être répété
call-not-text = un argument n’est pas du texte UTF-8
call-similar = { $fault } ; vouliez-vous dire { $similar } ?
call-late-command = la commande { $name } doit venir en premier
play-ballot = Le début tiré au sort est { $ballot }.
manual-usage = Utilisation{"\u00A0"}
manual-commands = Commandes{"\u00A0"}
manual-arguments = Arguments{"\u00A0"}
manual-options = Options{"\u00A0"}
manual-default = [par défaut : { $value }]
manual-values = [valeurs possibles : { $values }]
games-none = Vous n’avez pas encore de partie. Toutes celles que vous jouez sont gardées.
games-no-match = { $count ->
    [1] Votre seule partie ne contient pas ces mots.
   *[other] Aucune de vos { $count } parties ne contient ces mots.
}
lessons-stray-position = les leçons ont leurs propres positions : omettez {"--position"}
progress-ladder = Niveaux battus : { $count ->
    [0] aucun pour l’instant
   *[other] { $levels }
}. Prochain adversaire : niveau { $next }.
progress-results = Contre l’ordinateur : { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $draws } { $draws ->
        [one] nulle
       *[other] nulles
    }, { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    }.
progress-unrated = Cote aux problèmes : aucune pour l’instant.
progress-rating = Cote aux problèmes : { $rating } { $graph }
progress-daily = Problème du jour : { $state }. Jours de suite : { $days }.
progress-lessons = Leçons faites : { $done } sur { $total }.
progress-lesson = { $number }. { $title }{ $is_done ->
    [true] {" "}(faite)
   *[false] {""}
}
train-stray-file = {"FILE"} ne va ni avec {"--daily"}, ni avec {"--mine"}, {"--endings"}, {"--export"}, {"--sheet"} ou {"--repertoire"}
train-stray-position = {"--position"} va avec {"--endings"} ; mettez les autres problèmes dans un fichier {"FILE"}
train-stray-game = {"--game"} va avec {"FILE"}, {"--mine"} ou {"--endings"}
train-stray-choice = {"--theme"}, {"--rating"} et {"--count"} choisissent parmi les problèmes intégrés, et ne vont avec aucun autre entraînement
train-bad-side = { $name } n’est pas un camp du jeu de ce fichier : choisissez { $sides }
train-mining = Recherche de problèmes
problem-lax-rules =
    Sans {"--rules"}, cette position est lue selon les { FORM($rules, "rules") }, où la prise est facultative.
    Si la prise est obligatoire, indiquez les règles, par exemple {"--rules"} { $strict }.
analyze-over =
    La partie est finie. { $reason }.
    { $verdict }
analyze-start = { CAPITAL(FORM($rules, "game")) } { $size }, trait aux { $side }. Scores des { $side }.
analyze-start-unit = { CAPITAL(FORM($rules, "game")) } { $size }, trait aux { $side }. Scores des { $side } ; { FORM($piece, "indefinite") } vaut 1,00.
analyze-columns = prof.        éval.        nœuds    temps    nœuds/s  ligne
analyze-two-sources = donnez un seul fichier, ou bien {"--position"}
analyze-last-game = { $file } contient { $games } parties, et voici la dernière ; {"--game"} en choisit une autre
analyze-move-form = indiquez le numéro d’un coup, comme 12, ou 12... pour sa réponse
analyze-no-moves = cette partie n’a aucun coup
analyze-no-such-move = cette partie n’a pas de coup { $wanted }, et son dernier est { $last }
analyze-work = Nœuds examinés : { $nodes }, en { $seconds } s.
reviewing-files = Lecture
reviewing-own = Bilan de { $path }
reviewing-game = Bilan de la partie { $number }
reviewing-no-such-game = il n’y a pas de partie { $number } : la dernière est la partie { $games }
reviewing-nothing = il n’y a aucune partie dont faire le bilan
reviewing-games = parties
reviewing-accuracy = précision
reviewing-inaccuracies = imprécisions
reviewing-mistakes = erreurs
reviewing-blunders = gaffes
reviewing-player = joueur
perft-one-path = {"--count-paths"} est pour les dames : un coup de { $game } n’a qu’un trajet
perft-counting = Comptage
perft-speed = { $seconds } s ; millions de feuilles par seconde : { $millions }
threads-unstarted = impossible de lancer les threads : { $cause }
solve-too-large = cette position n’a pas de tables complètes, ou elles dépassent { $memory } Mio ; omettez {"--complete"} pour faire plutôt une recherche
solve-no-solver = le jeu { $game } n’a pas de solveur : essayez {"analyze"}
solve-solving = Résolution
solve-unknown = Inconnu
solve-tables = Tables : { $all } positions ; le camp qui a le trait en gagne { $wins }, en annule { $draws } et en perd { $losses }.
solve-stopped-winless = Arrêt après { $nodes } positions examinées. Les { $side } n’ont pas de gain forcé.
solve-stopped = Arrêt après { $nodes } positions examinées. Un {"--time"} plus long peut aider.
solve-over = La partie est finie.
solve-by-tables = Démontré par les tables.
solve-by-listing = Démontré en énumérant toutes les suites possibles.
solve-by-search = Démontré par une recherche. Positions examinées : { $nodes }.
solve-best-play = Meilleur jeu : { $moves }
solve-winning-line = Une ligne gagnante, peut-être pas la plus courte : { $moves }
solve-ending = { $reason }.
solve-goes-on = La partie continue, et aucun camp ne peut forcer le gain.
solve-line-stops = La ligne s’arrête avant la fin de la partie.
building-no-position = les tables contiennent toutes les positions, {"--position"} ne s’applique donc pas ; essayez {"solve"}
building-no-folder = il n’y a pas de dossier de cache : définissez {"HOME"}
building-done = Les tables sont dans { $folder }
building = Calcul
building-other-game = les tables de finales sont pour les dames ; pour { $game }, essayez { $command }
building-made = { $percent } % table { $name } calculée
building-remade = { $percent } % table { $name } abîmée ou périmée, recalculée
building-columns = Pièces    Positions/camp  Gain max. demi-coups
files-none = il manque un argument : indiquez un fichier de parties {"FILE"}, comme {"games.pdn"}
files-empty = avertissement : { $file } est vide
check-checking = Vérification
check-summary = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}, dont { $rejected } avec des erreurs
convert-converting = Conversion
find-searching = Recherche
find-summary = Parties trouvées : { $found } sur { $games }.
find-two-sources = donnez {"FILE"}, {"--collection"} ou {"--mine"}, mais un seul des trois
replay-stray-option = {"replay"} tire sa partie de {"FILE"}, donc sans {"--position"}, {"--ballot"}, {"--resume"} ni {"--web"}
explore-indexing = Indexation
explore-two-sources = donnez {"FILE"} ou {"--collection"}, pas les deux
explore-nothing = il n’y a aucune partie à explorer
explore-no-such-side = {"--as"} accepte { $one } ou { $other }, mais pas « { $name } »
explore-no-such-kind = aucune partie n’a ces règles et ce damier ; on en compte { $census }
explore-trouble = avertissement : { $trouble }
explore-faults = { $file } : { $all } { $all ->
        [one] partie
       *[other] parties
    }, dont { $bad } avec des erreurs : chacune compte jusqu’à son erreur ; voir {"check"}
explore-left-out = Parties écartées : { $census }. {"--only"} "{ $first }" les choisit.
explore-under = en { $rules }, { $cause }
explore-unplayable = impossible de jouer { $text } : { $cause }
collection-added = Collection { $name } ajoutée, avec { $games } { $games ->
        [one] partie
       *[other] parties
    }.
collection-empty = il n’y a là aucune partie de { $game }
collection-none = Vous n’avez ajouté aucune collection. { $program } {"collections --add NAME FILE"} en ajoute une.
diagram-two-sources = donnez {"FILE"} ou {"--position"}, pas les deux
diagram-stray-flip = sur une feuille, le camp qui cherche est toujours en bas, donc pas de {"--flip"}
diagram-stray-title = {"--title"} est pour une feuille : indiquez un fichier {"FILE"}
diagram-drawing = Dessin
diagram-no-problem = { $cause } ; {"--position"} dessine n’importe quelle position
diagram-usual-title = Problèmes
diagram-left-out = Parties écartées, faute d’une position de départ propre et correcte : { $count }.
diagram-unsolved = Problèmes sans solution dans le fichier : { $count }. Les solutions donnent leurs positions, pour {"analyze --position"} ou {"solve --position"}.
tournament-none = Vous n’avez pas encore de tournoi.
tournament-too-few = un tournoi demande au moins deux joueurs : nommez-les avec {"--player"}, ou donnez une liste avec {"--players"}
tournament-unlisted = La page ne listera pas ce tournoi : { $cause }.
tournament-bad-result = « { $text } » n’est pas un résultat : indiquez 2-0, 0-2 ou 1-1, ou bien 1-0, 0-1 ou 1/2-1/2
tournament-bad-forfeit = un forfait se note 1-0 ou 0-1, ou 0-0 si aucun des deux joueurs n’est venu
tournament-entered = Ronde { $round }, table { $board } : { $game }. { $open ->
        [0] La ronde est complète.
        [one] Il manque encore { $open } résultat.
       *[other] Il manque encore { $open } résultats.
    }
tournament-withdrawn = hors tournoi

## L’explorateur et les fichiers

notice-guess = { $file } : { $guess }
notice-warning = avertissement : { $file }{ $located }
notice-encoding = ce n’est pas de l’UTF-8, il est donc lu en { $name } ({"--encoding"} en impose un autre)
notice-rules = la partie { $game } n’indique pas de règles, et est lue selon les { FORM($rules, "rules") } ({"--rules"} en impose d’autres)
notice-no-game = il contient du texte, mais aucune partie
notice-no-index = l’index ne peut pas être gardé, les parties sont donc relues à chaque fois : { $cause }
variant-label = { FORM($rules, "game") } { $size }
card-in-file = { $file }:{ $line }: partie { $game } : { $card }
card-moves = { $moves ->
    [0] aucun coup
    [one] { $moves } coup
   *[other] { $moves } coups
}
card-errors = a des erreurs
place-start = au début
place-after = après { $number } { $text }
search-date-unreadable = « { $text } » n’est pas une date : écrivez par exemple 1995, 1995.03.28, 1990-1995 ou 1990-
search-date-backward = la période « { $text } » finit avant de commencer
search-date-ambiguous = la date « { $text } » peut se lire de plusieurs façons : écrivez { $choices }
search-bad-result = un résultat est 1-0, 0-1, 1/2-1/2, les mêmes sur deux points, {"*"} pour aucun, ou la couleur du vainqueur, comme { $one } ou { $other }, or on lit « { $text } »
search-hopeless = Aucune de ces parties ne peut correspondre : en { $rules }, { $cause }.
search-other-rules = Aucune de ces parties n’a ces règles et ce damier.
search-undated = { $games ->
    [one] { $games } autre partie a été écartée, car sa date est trop vague pour trancher.
   *[other] { $games } autres parties ont été écartées, car leurs dates sont trop vagues pour trancher.
}
pattern-bare = un motif demande au moins une case, comme { $example }
pattern-letter = chaque liste d’un motif commence par { $letters }, comme dans { $example }, or l’une commence par « { $letter } »
pattern-no-square = « { $name } » n’est pas une case : un motif s’écrit comme { $example }
pattern-light = { $name } est une case claire, toujours vide
pattern-twice = le motif a deux fois la case { $name }
pattern-range = l’intervalle { $entry } doit aller du plus petit numéro au plus grand
input-no-files = il ne contient aucun fichier dont le nom finit par { $endings }
picture-unreadable = il est illisible
picture-over-record = il contient la notation d’une partie
picture-over-other = il contient autre chose, et son nom ne finit pas par .html
picture-unread-pipe = c’est un tube ou un périphérique que rien ne lit ({ $error })
picture-is-record = { $path } ne peut pas contenir à la fois la notation et l’image HTML
picture-refused = impossible de dessiner dans { $path } : { $cause }
index-no-home = il n’y a pas de dossier personnel
progress-share = { $percent } %, encore { $time }
progress-bytes = déjà { $bytes }
seconds-not-positive = indiquez un nombre de secondes supérieur à 0, comme 2.5
seconds-not-a-number = indiquez un nombre de secondes, comme 2.5
input-standard = l’entrée standard

## Les moteurs et les matchs

hub-unknown = « { $command } » n’est pas une commande Hub ; essayez {"hub"} ou {"quit"}
dxp-address-form = indiquez un port, un hôte ou les deux, comme {"127.0.0.1:27531"}
dxp-wrong-game = DXP ne sert qu’aux dames sur 50 cases actives, pas à ce jeu ({ $title })
dxp-no-position = omettez {"--position"}, car en DXP c’est l’autre programme qui donne la position
dxp-unbound = impossible d’écouter sur { $address } : { $cause }
dxp-unreachable = impossible de se connecter à { $address } : { $cause }
dxp-listening = À l’écoute sur { $address }
dxp-open = Quiconque peut joindre cette adresse peut jouer contre le moteur, ou l’arrêter.
dxp-connected = Connecté à { $address }
dxp-lost = la connexion à { $address } a pris fin : { $fault }
dxp-name = Le moteur à l’adresse { $address } est { $name }
dxp-chat = Message : { $text }
dxp-chat-from = Message de { $address } : { $text }
dxp-refused-game = Une partie est refusée : { $cause }
dxp-no-result = Sans résultat
dxp-all-moves =
    { $moves ->
        [one] Le seul coup convenu a été joué
       *[other] Les { $moves } coups convenus ont été joués
    }
dxp-broken-off = La connexion a pris fin
dxp-replaced = L’autre programme a demandé une nouvelle partie
dxp-called-off = L’autre programme a mis fin à la partie
dxp-called-draw = L’autre programme a réclamé la nulle
dxp-called-win = L’autre programme a réclamé le gain
dxp-fault = L’autre programme est en faute : { $fault }
dxp-closed = il a fermé la connexion
dxp-overlong = il a envoyé un message trop long pour DXP
dxp-unreadable = il a envoyé « { $text } », qui n’est pas un message DXP
dxp-out-of-turn = il a joué sans avoir le trait
dxp-no-move = il a envoyé « { $text } » au lieu d’un coup
dxp-declined = il a refusé la partie, avec le code { $code }
forfeit-false-draw = il a réclamé une nulle que les règles n’accordent pas
forfeit-false-win = il a réclamé un gain que les règles n’accordent pas
forfeit-ended = il a mis fin à la partie avant son terme
forfeit-illegal = { $text } n’est pas un coup permis
forfeit-silent = il n’a pas dit « { $command } » en { $seconds } s
forfeit-late = il a perdu au temps, sans avoir joué après { $seconds } s
forfeit-unstarted = impossible de lancer { $program } : { $cause }
forfeit-crashed = il a planté ou s’est arrêté ({ $status })
forfeit-closed = il a fermé sa sortie
forfeit-after-complaint = { $fault }, après le message « { $complaint } »
forfeit-position = il a refusé la position : { $cause }
engine-form = indiquez la ligne de commande d’un moteur Hub, en fermant tous les guillemets
engine-not-dxp = un moteur DXP ne joue que des parties entières, dans un {"match"} ; indiquez la ligne de commande d’un moteur Hub
engine-only-one = donnez {"--engine"} une seule fois, car seul {"--web"} offre un choix de moteurs
engine-no-rules = il ne connaît pas ce jeu ({ $title })
engine-no-score = il n’a pas donné d’évaluation pour cette position
match-no-variant = Attention : { $name } ne propose pas la variante de jeu « { $variant } »
match-refused-setting = Attention : { $name } a refusé un réglage : { $cause }
match-undeclared = Attention : { $name } n’a pas déclaré le paramètre « { $parameter } », et risque de l’ignorer
match-dxp-limit = Attention : DXP ne peut pas transmettre cette limite, { $name } a donc { $minutes } min pour { $moves } coups, à répartir à sa guise. Pour un match équitable, donnez à {"--clock"} des minutes entières, sans incrément
match-two-players = donnez {"--player"} au moins deux fois, comme {"--player 3 --player 4"}
match-most-players = un tournoi toutes rondes accepte au plus { $most } joueurs
match-dxp-twice = le moteur DXP à l’adresse { $address } ne peut être qu’un seul des joueurs
match-param-no-player = {"--param"} vise le joueur { $number }, mais il n’y en a pas autant
match-param-for-level = {"--param"} est pour les moteurs Hub, pas pour « { $level } »
match-sprt-for-two = {"--sprt"} teste un joueur contre un autre : ne donnez {"--player"} que deux fois
match-odds-for-two = {"--odds"} vaut pour un joueur contre un autre : ne donnez {"--player"} que deux fois
match-odds-of-depth = {"--odds"} multiplie un temps ou un nombre de nœuds, pas une profondeur
match-odds-with-sprt = {"--sprt"} teste un seul score : ne donnez qu’un facteur à {"--odds"}
match-namesake = { $name } ({ $number })
match-player-form = indiquez un niveau, ou une ligne de commande dont tous les guillemets sont fermés
match-level = Niveau { $level }
match-param-form = indiquez le numéro du joueur, à partir de 1, puis un nom et une valeur, comme {"2:threads=4"}
match-clock-per-move = un match a sa propre option pour le temps par coup : donnez {"--time"} { $seconds }
match-two-increments = {"--clock"} donne déjà l’incrément : omettez {"--increment"}
match-limit-depth = profondeur { $depth }
match-limit-nodes = { $nodes } nœuds par coup
match-limit-clock = { $clock } s par partie et { $increment } s par coup
match-limit-time = { $time } s par coup
openings-over = la partie est finie : { $reason }
openings-not-for-hub = Hub ne peut pas transmettre le compte des coups de dame de { $position } ; omettez-le
openings-not-for-dxp = DXP ne peut pas transmettre le compte des coups de dame de { $position } ; omettez-le
openings-random = { $plies } { $plies ->
        [one] demi-coup
       *[other] demi-coups
    } au hasard
openings-uneven = { $random }, avec un avantage d’environ { $lead } en pions
openings-lead-form = donnez un avantage en pions de 0.1 à 5, comme 0.6
openings-file = { $count } du fichier { $name }
openings-ballot = trois coups tirés au sort
openings-in-game = { $file }:{ $line }: partie { $number } : { $cause }
openings-mixed = ce début est en { $own }, mais le premier est en { $first } ; un match garde les mêmes règles
openings-too-many = un match accepte au plus { $most } débuts
openings-finished = Débuts écartés parce que la partie y est finie : { $count }
openings-repeated = Débuts écartés parce qu’ils répètent une position : { $count }
openings-none = impossible de tirer des débuts de { $path } : il ne contient ni position ni partie inachevée
match-no-draws = {"--draw-from"} est ignoré : avec ces règles, une partie égale n’est pas nulle.
match-dxp-alone = {"--concurrency"} est ignoré : un moteur DXP joue une seule partie à la fois.
match-most-games = { $games } au plus
match-terms = Règles : { $rules } { $size }. Parties : { $games }. Débuts : { $openings }. Limite : { $pace }. Graine : { $seed }
match-pairing = { $first } ({ $one }) contre { $second } ({ $other })
match-game = Partie { $round }, { $pairing } : { $verdict }. { $reason }
forfeit-no-move = il n’a trouvé aucun coup
match-forfeit = { $name } perd par forfait : { $fault }
match-unsaved = impossible d’enregistrer les parties dans { $path } : { $cause }
match-saved = Les parties sont dans { $path }
match-file-taken = il n’est pas vide ; indiquez un nouveau fichier
match-file-busy = un autre match y écrit
match-playing = Match en cours
robin-resumed =
    { $games ->
        [one] Reprise après la seule partie de { $path }
       *[other] Reprise après les { $games } parties de { $path }
    }
robin-other = impossible de reprendre { $path }, à cause de sa partie { $game } : { $cause }. Donnez les mêmes options qu’avant, ou indiquez un nouveau fichier
robin-stray = ce n’est pas une partie terminée d’un tournoi toutes rondes
robin-twice = une partie précédente est aussi de la ronde { $round }
robin-other-terms = sa balise { $tag } vaut « { $its } », et celle de ce match « { $ours } »
robin-other-player = elle a « { $its } » à la place de « { $ours } »
robin-unfinished = Inachevé (parties jouées : { $games } sur { $all }). Relancez la même commande pour continuer
robin-repeats = Attention : des parties en répètent une autre ({ $repeats } sur { $games }), et ne comptent pas pour les cotes. Donnez plus de débuts
robin-forfeits = Forfaits
robin-elo = Elo
match-conduct = { $name } : { $mean } s par coup, { $most } s au plus ; forfaits : { $forfeits }
match-no-games = Aucune partie n’a été terminée
match-result = { $first } contre { $second } : { $tally }, score { $score } %, Elo { $elo }
match-evidence = Paires à 0, ½, 1, 1½ et 2 points : { $counts } ; intervalle à 95 % de { $low } % à { $high } %
match-repeats = Attention : des paires répètent une partie précédente ({ $repeats } sur { $all }), et ne comptent pas dans le calcul. Donnez plus de débuts
match-elo-least = au moins { $low } (borne à 95 % : tout gagné)
match-elo-most = au plus { $high } (borne à 95 % : tout perdu)
match-elo-unknown = inconnu (aucune paire terminée)
match-at-odds = Contre { $name } avec { $odds } fois la limite : paires { $pairs }, score { $score } %, Elo { $elo }
match-parity = { $name } fait jeu égal avec { $odds } fois la limite (intervalle à 95 % de { $low } à { $high })
match-parity-least = Pour faire jeu égal, { $name } a besoin d’au moins { $low } fois la limite (borne à 95 %)
match-parity-most = Pour faire jeu égal, { $name } a besoin d’au plus { $high } fois la limite (borne à 95 %)
match-parity-unknown = Ces parties ne montrent pas ce dont { $name } a besoin pour faire jeu égal
tables-error = { $cause }
tables-size = sur { $side }x{ $side }, les tables vont de { $fewest } à { $most } pièces, pas { $pieces }
tables-unfinished = impossible de calculer { $material } : le travail a été arrêté, ou un fichier a été perdu
tables-unwritten = impossible d’écrire { $path } : { $cause }
proof-other-game = {"--proof"} est réservé à Fission, avec des pierres simples sur 64 cases au plus
proof-unusable = impossible de garder la preuve dans { $path } : { $cause }
proof-foreign = ce n’est pas une preuve pour ces règles et ce plateau
proof-damaged = la ligne { $line } est endommagée
proof-locked = un autre programme le verrouille

## Le serveur

server-bad-address = indiquez une des adresses de cet ordinateur, comme 192.168.1.7, ou rien ; la taille du damier se met avant {"--share"}
server-bad-url = indiquez une adresse comme {"https://example.org/draughts/"}, sans « ? », « # » ni « @ »
server-bad-key = une clé a 32 chiffres hexadécimaux
server-two-ports = {"--share"} et {"--port"} indiquent des ports différents
server-port-in-use = le port { $port } est pris par un autre programme ; {"--port 0"} en choisit un libre
server-foreign-address = { $ip } n’est pas une adresse de cet ordinateur
server-cannot-listen = impossible d’écouter sur le port { $port } : { $error } ; {"--port 0"} en choisit un libre
server-play-at = Jouez sur { $url }
server-started = La partie est gardée après chaque coup. {"Ctrl-C"} arrête le serveur.
server-no-browser = Aucun navigateur n’a pu être lancé. Ouvrez vous-même l’adresse ci-dessus.
server-keys-unkept = impossible de garder les clés de {"--share"} : { $cause }
server-key-unkept = La clé de l’adresse ne vaudra que jusqu’à l’arrêt du programme : { $cause }.
server-no-folder = il n’y a pas de dossier de données
server-bad-folder = { $folder } : { $cause }
server-bad-key-file = { $path } : { $cause } ; déplacez-le pour obtenir une nouvelle clé
server-reach-none = Seul cet ordinateur peut joindre le serveur.
server-reach-one = Les invitations mènent à { $first }
server-addresses = { $first } et { $last }
server-reach-several =
    Les invitations mènent à { $first }
    Cet ordinateur est aussi { $others } ; {"--share ADDRESS"} choisit une adresse.
server-sharing =
    Cette adresse n’est qu’à vous. Pour inviter quelqu’un, choisissez-y Nouvelle partie.
    { $reach }
    Le serveur parle HTTP en clair : ne le partagez que sur un réseau de confiance.
server-game-unusable = { $path } est inutilisable, et reste tel quel : { $cause }.
server-other-port = Les parties partagées sur le port { $port } se retrouvent avec {"--port"} { $port }.
shared-too-many-games = un serveur accueille au plus { $most } parties : fermez-en d’abord
shared-no-numbers = il ne reste plus de numéro
shared-game = Partie partagée { $number }
shared-long-link = données trop longues
shared-own-seat = cette place est la vôtre
shared-behind = l’ordinateur de l’hôte ne peut pas enregistrer cette partie : un redémarrage ferait perdre des coups
shared-too-many-moves = une partie partagée a au plus { $most } coups
shared-too-many-rematches = cela fait assez de revanches : demandez une nouvelle partie à l’hôte
shared-no-browser-key = une place revient à un navigateur, qui doit donner sa propre clé
shared-record-withheld = la notation est réservée aux joueurs et aux spectateurs, une fois la partie finie
shared-bad-link = un lien vaut 0, 1 ou 2
shared-no-such-round = cette partie précédente n’existe pas
shared-long-name = un nom a au plus { $most } caractères
shared-offer-gone = cette proposition ne tient plus
hall-problem = Le tournoi { $name } a un souci, et continue d’essayer : { $cause }.
hall-game-unusable = { $path } est inutilisable : { $cause }. Déplacez-le pour recommencer cette partie
hall-twice = un fichier plus récent concerne le même tournoi
hall-not-admitted = seuls les joueurs du tournoi peuvent voir ses parties
hall-not-in-tournament = c’est impossible dans une partie de tournoi
hall-only-in-tournament = ce n’est possible que dans une partie de tournoi
hall-bad-time = ajoutez de 1 à { $most } secondes
hall-full = { $most } personnes attendent déjà : réessayez plus tard
hall-name-taken = il y a déjà une inscription au nom « { $name } ». Si c’est vous, demandez à l’organisateur un lien pour cet appareil. Sinon, ajoutez votre nom de famille
hall-no-applicant = cette personne n’attend plus
hall-has-device = ce n’est pas un joueur sans téléphone
hall-no-person = cette personne n’est pas dans ce tournoi
hall-bad-level = un niveau va de 1 à 10
hall-has-computer = l’ordinateur joue déjà : retirez-le d’abord
hall-computer = Ordinateur, niveau { $level }
hall-no-game = cette partie ne se joue pas sur téléphone dans la ronde en cours
hall-not-own-game = ce n’est pas une de vos parties
guard-other-address = ce serveur ne répond qu’à sa propre adresse, et à celle de {"--public-url"}
guard-other-host = ce serveur ne répond que sous le nom 127.0.0.1 ou {"localhost"}
guard-other-page = ce serveur ne répond qu’à sa propre page

## Le site

site-dismiss = Fermer
site-cannot-load = Damson n’a pas pu être chargé ({ $trouble ->
        [failed] son module n’a pas été téléchargé
        [damaged] son module n’a pas été téléchargé en entier
       *[other] { $cause }
    }). Rechargez la page pour réessayer.
site-network-missing = L’ordinateur est plus faible pour l’instant, car { $trouble ->
        [failed] son réseau de neurones n’a pas été téléchargé
        [damaged] son réseau de neurones n’a pas été téléchargé en entier
        [slow] son réseau de neurones est long à télécharger
       *[other] { $cause }
    }. Il réessaie à chaque coup.
site-puzzles-missing = Les problèmes n’ont pas été téléchargés. Vérifiez votre connexion, puis réessayez.
site-no-worker = aucun worker n’a démarré
site-fault-game-back = Damson a rencontré une erreur, et a redémarré. Votre partie est revenue telle qu’elle était enregistrée. L’erreur : { $cause }
site-fault-game-shelved = Damson a rencontré une erreur, et a redémarré. Votre partie est dans Mes parties. L’erreur : { $cause }
site-cannot-recover = Une erreur empêche Damson de démarrer. Vos parties enregistrées sont intactes. L’erreur : { $cause }
site-engine-restarted = Le moteur de jeu a rencontré une erreur, et a redémarré. L’erreur : { $cause }
site-engine-stopped = Le moteur de jeu a rencontré une erreur, et ne reprendra que si vous rechargez la page. L’erreur : { $cause }
site-not-done = Cela n’a pas été fait, à cause d’une erreur.
site-elsewhere-title = Damson est ouvert dans un autre onglet
site-elsewhere-note = Vos parties y continuent. Un seul onglet joue à la fois, pour qu’aucun n’écrase l’autre.
site-elsewhere-unsaved = Cet onglet a des coups qui n’ont pas pu être enregistrés. Jouez ici pour les garder.
site-elsewhere-refusal = Damson est ouvert dans un autre onglet.
site-play-here = Jouer ici
site-storage-problem = { $error ->
        [QuotaExceededError] Le stockage du navigateur est plein
        [VersionError] Vos parties ont été enregistrées par un Damson plus récent
       *[other] Le navigateur ne laisse rien enregistrer à Damson
    } : les nouveaux coups ne sont gardés que tant que cet onglet est ouvert. Dans Mes parties, Tout exporter les enregistre dans un fichier.
site-storage-back = Vos parties enregistrées sont de nouveau lisibles. Ce que vous venez de jouer est dans Mes parties.
site-reminder = Ce navigateur risque d’effacer vos parties.
site-reminder-backup = Sauvegarder
    .title = Exporter toutes vos parties et votre entraînement dans un fichier
site-reminder-later = Plus tard

## Mes parties

failure-reported = quelque chose s’est mal passé
failure-closed-pipe = la sortie a été fermée
failure-interrupted = l’opération a été interrompue
failure-unreadable = impossible de lire { $path } : { $cause }
failure-unwritable = impossible d’écrire { $path } : { $cause }
failure-io = erreur d’entrée ou de sortie : { $error }
unsaved-earlier = Une partie précédente n’est pas encore enregistrée. Damson réessaie tant qu’il tourne.
unsaved-record =
    { $name } : l’enregistrement a échoué. Copiez sa notation dans un fichier, et {"--resume"} FILE la reprendra :

    { $record }
unsaved = { $name } : l’enregistrement a échoué.
unsaved-file = impossible d’enregistrer dans { $path } : { $cause }
library-gone = cette partie n’existe plus
library-no-folder = il n’y a pas de dossier de données où garder les parties
library-empty = vous n’avez pas de partie précédente ; indiquez un fichier
library-too-few = il n’y a pas de partie { $number } : vous en avez { $count }, que {"games"} liste
names-too-many = une partie a deux joueurs : donnez au plus deux noms
names-too-long = un nom a au plus { $most } caractères
listed-studied-result = étudiée, { $verdict }
listed-studied = étudiée
listed-unfinished = inachevée
listed-unreadable = illisible ici
library-unmoved = impossible de déplacer { $path } : { $error }
row-players = { $first } – { $second }
row-won = Victoire
row-lost = Défaite
row-drawn = Nulle
row-unfinished = Inachevée
row-winner = { FORM($name, "kind") ->
    [side-name] Les { $name } ont gagné
   *[other] { $name } a gagné
}
row-no-result = Sans résultat
row-unreadable = Illisible ici
row-colour = avec les { $colour }
row-time = { $day } { $time }
row-later-time = { $date }, dernier coup le { $day } à { $time }
row-no-date = sans date
row-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }

## La page : menu, accueil et partie

page-window-title = { $game } · Damson
page-loading = Chargement
page-close = Fermer
page-download = Télécharger
page-sentence = { $clause }.
page-piece = { $piece } { FORM($piece, "gender") ->
    [m] { FORM($side, "m") }
   *[f] { FORM($side, "f") }
}
page-navigation =
    .aria-label = Navigation principale
page-home = Accueil
page-menu = Menu
page-menu-game =
    .aria-label = Cette partie
page-menu-places =
    .aria-label = Aller à
page-menu-settings =
    .aria-label = Réglages
page-menu-board = Le damier
page-new-game = Nouvelle partie
page-train = Exercices
page-progress = Progrès
page-my-games = Mes parties
page-menu-open = Ouvrir
page-menu-editor = Éditeur
page-menu-rules = Règles
page-coach = Coach
page-sound = Son
page-theme = Thème sombre
page-language =
    .aria-label = Langue
page-looks = Damier et pièces
page-looks-board = Damier
page-looks-pieces = Pièces
page-look =
    { $look ->
        [wood] Bois
        [meadow] Prairie
        [ocean] Océan
        [faces] Visages
        [contrast] Contraste élevé
       *[classic] Classique
    }
page-home-games =
    .aria-label = Jeu
page-home-play = Jouer
page-home-change = Changer
page-home-terms =
    { $opponent ->
        [friend] Deux joueurs. { $game }
        [watch] Regarder le niveau { $level }. { $game }
       *[computer] Niveau { $level }. { $game }
    }
page-home-timed = { $terms }. Cadence : { $clock }
page-home-learn = Leçons
page-home-lessons =
    { $done ->
        [0] Vous débutez ? Commencez ici
        [one] { $done } leçon faite sur { $total }
       *[other] { $done } leçons faites sur { $total }
    }
page-home-unrated = Trouvez le coup gagnant
page-rating = Votre cote aux problèmes : { $rating }
page-home-go-on = Reprendre votre partie
page-home-daily = Problème du jour
page-home-today =
    { $daily ->
        [solved] Résolu
        [failed] Vous avez vu la solution
       *[new] Un nouveau chaque jour
    }
page-home-streak =
    { $streak ->
        [one] { $today } · série de { $streak } jour
       *[other] { $today } · { $streak } jours de suite
    }
page-home-next = Prochain adversaire
page-home-friends = Amis
page-home-study = Étudier
page-lessons = Leçons
page-rung-done = Fait
page-ladder = Niveaux battus
page-tally =
    { $kind ->
        [wins] Gagnées
        [draws] Nulles
        [losses] Perdues
       *[streak] Série du problème du jour
    }
page-rating-graph = La courbe de votre cote. Partie de { $first }, elle a varié entre { $lowest } et { $highest }
page-program-stopped = Le programme s’est arrêté. Relancez-le, et la partie reprendra ici.
page-program-silent = Le programme ne répond pas : relancez-le pour continuer.
page-program-restarted = Le programme a été relancé entre-temps : réessayez.
page-proxy = Un intermédiaire entre vous et Damson a répondu à sa place, avec le code { $status } : réessayez.
page-file-too-large = Ce fichier est trop gros : la limite est de { $limit } Mio.
page-download-unsaved = Télécharger ce qui n’est pas enregistré
page-table =
    .aria-label = Le damier et les joueurs
page-board = Damier
page-board-cramped = Le damier est trop grand pour cet écran : faites-le défiler.
page-square-empty = vide
page-square-vacant = doit être vide
page-square-last = dernier coup
page-square-cleared = pièce retirée
page-square-due = doit jouer
page-square-selected = pièce choisie
page-square-target = case possible
page-square-strike = retire des pièces
page-square-goal = étoile
page-square-queued = coup préparé
page-spoken-path = { $path } vers { $square }
page-spoken-move = Les { $side } jouent { $path }.
page-spoken-capture = Les { $side } jouent { $path }, et retirent { $squares }.
page-spoken-pieces = { $pieces } : { $squares }.
page-spoken-turn = Trait aux { $side }.
page-spoken-targets = Cette pièce peut aller en { $targets }.
page-spoken-strike = { $square }, en retirant { $squares }
page-spoken-may-stop = Choisissez à nouveau la pièce pour finir le coup ici.
page-spoken-no-move = Cette pièce ne peut pas jouer.
page-spoken-too-many = Il y a trop de coups pour les citer.
page-spoken-queued = Le coup { $from } vers { $to } sera joué à votre tour.
page-spoken-short-of-time = Les { $side } manquent de temps.
page-how-to-move = Choisissez une pièce, puis une case.
page-other-turn = C’est aux { $side } de jouer.
page-duty-elsewhere = Les { $side } doivent prendre, mais pas avec { FORM($piece, "gender") ->
    [m] ce
   *[f] cette
} { $piece }.
page-no-move = { FORM($piece, "gender") ->
    [m] Ce
   *[f] Cette
} { $piece } ne peut pas jouer.
page-capture-round = Choisissez à nouveau { FORM($piece, "gender") ->
    [m] le
   *[f] la
} { $piece } pour faire la rafle en boucle.
page-tap-again = Touchez à nouveau la case pour déclencher l’explosion.
page-which-hop =
    { $count ->
       *[other] { $count } rafles finissent en { $square }. Choisissez le saut suivant : { $hops }.
    }
page-jump-again = Choisissez la case suivante, pour sauter encore.
page-end-move = Finir le coup ici
page-cancel-move = Recommencer le coup
page-doubt = Vraiment ?
page-reconsider = Changer de coup
page-insist = Jouer quand même
page-typed =
    .aria-label = Tapez un coup
page-typed-prompt = Tapez un coup
page-typed-example = Tapez un coup, ex. { $move }
page-typed-submit = Jouer
page-you = Vous
page-computer = Ordinateur
page-computer-level = Ordinateur, niveau { $level }
page-player-thinking = réfléchit
page-player-to-move = au trait
page-clock-of = Pendule des { $side }
page-presence =
    { $presence ->
        [open] libre
        [away] hors ligne
       *[connected] en ligne
    }
page-panel =
    .aria-label = La partie
page-modes =
    .aria-label = Mode
page-mode-play = Partie
page-mode-analysis = Analyse
page-mode-explorer = Explorateur
    .title = Afficher ou masquer l’explorateur de débuts (E)
page-to-move = Trait aux { $side }
page-your-move = À vous
page-thinking = Les { $side } réfléchissent…
page-looking-back = Retour en arrière
page-paused = En pause
page-waiting-for-players = En attente des joueurs
page-waiting-for-opponent = En attente de votre adversaire
page-game-over = La partie est finie. { $verdict }.
page-duty = Les { $side } doivent prendre.
page-may-claim = La nulle peut être réclamée.
page-draw-offered = Les { $side } proposent la nulle.
page-accept =
    { $wish ->
        [draw] Accepter la nulle
        [undo] Accepter la reprise
       *[other] Accepter la revanche
    }
page-decline = Refuser
page-resume = Relancer
page-return = Retour à la partie
page-keep = Garder
    .title = Garder cette partie dans Mes parties
page-kept = Elle est maintenant dans Mes parties.
page-record-fault = La notation est montrée jusqu’à un défaut.
page-moves =
    .aria-label = Coups
page-blast-spoken = explosion
page-blast = Explosion
page-download-plain = Télécharger sans les temps
    .title = Pour CheckerBoard, qui ne sait pas les lire
page-steps =
    .aria-label = Parcourir la partie
page-flip = Tourner le damier
    .title = Tourner le damier (F)
page-first = Début
    .title = Première position (Début)
page-back = Reculer
    .title = Coup précédent (Gauche)
page-forward = Avancer
    .title = Coup suivant (Droite)
page-last = Fin
    .title = Dernier coup (Fin)
page-download-diagram = Télécharger un diagramme
page-download-record = Télécharger la notation
page-undo = Annuler
page-redo = Refaire
page-hint = Indice
page-pause = Pause
    .title = Arrêter la pendule (S)
page-offer-draw = Proposer la nulle
page-claim-draw = Réclamer la nulle
page-resign = Abandon
page-confirm-alone = Abandonner la partie ?
page-confirm-who =
    { $step ->
        [draw] Qui propose la nulle ?
       *[resign] Qui abandonne ?
    }
page-confirm-choice =
    { FORM($name, "kind") ->
        [side-name] { $step ->
            [draw] Les { $name } proposent la nulle
           *[resign] Les { $name } abandonnent
        }
       *[other] { $step ->
            [draw] { $name } propose la nulle
           *[resign] { $name } abandonne
        }
    }
page-confirm-cancel = Continuer à jouer
page-you-win = Gagné !
page-climb = Jouer au niveau { $level }
page-swap =
    .title = Une revanche, couleurs inversées
page-rematch = Revanche
page-rematch-as = Revanche ({ $side })
page-swap-colours = Changer de camp
page-review = Bilan
page-same-colours = Mêmes couleurs
    .title = Une revanche avec les mêmes couleurs
page-easier = Plus facile
    .title = Une revanche un niveau en dessous
page-harder = Plus difficile
    .title = Une revanche un niveau au-dessus
page-picture = Image
    .title = Télécharger la dernière position en fichier HTML
page-picture-path = Une image de cette partie est dans { $path }
page-score =
    { $draws ->
        [0] Score : { $first } { $wins }, { $second } { $losses }
       *[other] Score : { $first } { $wins }, { $second } { $losses }, nulles { $draws }
    }

## La page : analyse, bilan et explorateur

page-gauge =
    .aria-label = Évaluation
page-gauge-value = { $score } pour les { $side }
page-best-lines =
    .aria-label = Meilleures lignes
page-depth = pour les { $side }, profondeur { $depth }
page-depth-by = pour les { $side }, profondeur { $depth }, selon { $name }
page-preview = Aperçu
page-preview-line = Aperçu de la ligne { $number }
page-reader-title = Cette ligne vaut { $score }. La partie ne change pas.
page-reader-back = Reculer
page-reader-forward = Avancer
page-reader-close = Fermer l’aperçu
page-analyser = Réglages
page-analyser-title = Réglages de l’analyse
page-analyser-time = Temps par position
page-analyser-seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}
page-analyser-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
page-analyser-endless = Sans limite
page-analyser-lines = Lignes
page-analyser-threads = Threads
page-analyser-memory = Mémoire
page-analyser-mebibytes = { $size } Mio
page-analyser-other = Un autre moteur donne une seule ligne, et a ses propres réglages de threads et de mémoire.
page-analyser-apply = Relancer l’analyse
page-engine = Moteur
page-own-engine = Damson
page-engine-failed = La partie est en attente
page-engine-retry = Réessayer
page-engine-relieve = Faire jouer Damson, au niveau { $level }
page-searching = Recherche
page-after-review = Après le bilan
page-next-mistake = Erreur suivante
    .title = Erreur suivante (X)
page-write-comment = Commenter
    .title = Commenter (C)
page-revert = Annuler
    .title = Annuler la dernière modification (U)
page-mainline = Promouvoir la variante
page-prune = Supprimer la variante
page-play-from-here = Jouer d’ici
page-comment-on-start = Commenter le début
page-comment-on-move = Commenter { $move }
page-comment-text =
    .placeholder = Entrée commence un paragraphe. Un commentaire vide est supprimé.
page-comment-save = Enregistrer
    .title = Enregistrer le commentaire (Ctrl+Entrée)
page-onward-fork = Contre l’ordinateur
page-onward-note = Cela lance une nouvelle partie, et celle-ci ne change pas. Ou bien continuez celle-ci avec ses joueurs, et gardez les coups suivants en variante.
page-onward-promote = Continuer cette partie
page-show-signs = Marquer
    .title = Marquer le coup, ou demander un diagramme (K)
page-signs-on = Marquer { $move }
page-signs-start = Marquer le début
page-signs-move = Le coup
page-signs-position = La position obtenue
page-signs-diagram = Un diagramme ici dans la fiche
page-has-diagram = diagramme
page-show-pen = Flèches
    .title = Tracer des flèches et des cercles (D)
page-pen =
    .aria-label = Flèches et cercles
page-pen-inks =
    .aria-label = Couleur
page-ink-green = Vert
page-ink-red = Rouge
page-ink-blue = Bleu
page-ink-yellow = Jaune
page-pen-erase = Tout effacer
page-pen-done = Terminé
page-pen-note = Choisissez deux cases pour une flèche, ou deux fois la même pour un cercle. Recommencez pour l’effacer.
page-spoken-pen-begun = Depuis { $square }. Choisissez une autre case pour une flèche, ou celle-ci pour un cercle.
page-details = Joueurs et tournoi
page-details-event = Tournoi
page-details-site = Lieu
page-details-round = Ronde
page-details-date = Date, année en tête
page-details-save = Enregistrer
page-download-handout = Télécharger une fiche
    .title = La partie avec ses notes et ses diagrammes, en page à imprimer
page-collection-handout = Imprimer les parties
page-keys-notes = Marquer le coup, tracer des flèches. On peut aussi les tracer avec le bouton droit de la souris.
page-review-panel =
    .aria-label = Bilan
page-review-progress = Bilan depuis la fin : coup { $done } sur { $total }…
page-review-graph = Les chances des { $side } au fil de la partie
page-review-marker =
    { $fault ->
        [inaccuracy] { $move } imprécision
        [blunder] { $move } gaffe
       *[mistake] { $move } erreur
    }
page-review-heading =
    { $fault ->
        [inaccuracy] Imprécisions
        [blunder] Gaffes
       *[mistake] Erreurs
    }
page-review-lesson =
    { $fault ->
        [inaccuracy] Imprécision. { $lesson }
        [blunder] Gaffe. { $lesson }
       *[mistake] Erreur. { $lesson }
    }
page-review-accuracy = Précision : { $shares }
page-review-share = { $side } { $share }
page-review-quick = Bilan rapide
page-review-deep = Bilan complet
page-fault-count =
    { $fault ->
        [inaccuracy] { $count } { $count ->
            [one] imprécision
           *[other] imprécisions
        }
        [blunder] { $count } { $count ->
            [one] gaffe
           *[other] gaffes
        }
       *[mistake] { $count } { $count ->
            [one] erreur
           *[other] erreurs
        }
    }
page-verdict = Fautes des { $side } : { $faults }.
page-faultless = Les { $side } n’ont commis aucune erreur.
page-learn-own = Travailler vos erreurs
page-learn-these = Travailler ces erreurs
page-explorer =
    .aria-label = Explorateur de débuts
page-explorer-source =
    .aria-label = Quelles parties
page-explorer-opened = Fichier ouvert
page-explorer-remove = Retirer
    .title = Retirer cette collection de la liste
page-explorer-add = Ajouter
    .title = Ajouter un fichier de parties comme collection
page-explorer-player =
    .aria-label = Joueur
    .placeholder = Joueur
page-explorer-side =
    .aria-label = La couleur du joueur
page-explorer-either-side = Les deux camps
page-explorer-as-side = { $side }
page-explorer-variations = Variantes
    .title = Compter aussi les variantes des parties
page-explorer-indexing = Indexation des parties
page-explorer-found =
    .aria-label = Suites et parties
page-explorer-more = Plus de parties
page-explorer-all = Tous
page-explorer-results =
    { $unfinished ->
        [0] Gains des { $first } : { $wins }, nulles : { $draws }, gains des { $second } : { $losses }
       *[other] Gains des { $first } : { $wins }, nulles : { $draws }, gains des { $second } : { $losses }, sans résultat : { $unfinished }
    }
page-explorer-no-result = pas encore de résultat
page-explorer-unnamed = Joueurs anonymes
page-explorer-other-kind = Explorer : { $kind } ({ $games })
page-explorer-no-game = Aucune partie n’atteint cette position.
page-explorer-no-game-of-player = Aucune partie de ce joueur n’atteint cette position.
page-explorer-other-rules = Aucune de ces parties n’a ces règles et ce damier.
page-explorer-unusable = Aucune de ces parties ne peut être mise en place.
page-explorer-empty = Vous n’avez pas encore de partie. Jouez-en, ou ouvrez un fichier de parties pour l’explorer.
page-search-title = Chercher des parties
page-search-source = Parmi
page-search-any-kind = Toutes
page-search-kind = { CAPITAL($kind) } ({ $games })
page-search-player = Joueur
page-search-opponent = Contre
page-search-event = Tournoi
page-search-date = Date
page-search-date-field =
    .placeholder = 1995 ou 1990-1995
page-search-result = Résultat
page-search-any-result = Tous
page-search-won = Gain des { $side }
page-search-drawn = Nulle
page-search-unfinished = Sans résultat
page-search-pattern = Motif
page-search-draw = Poser sur un damier
page-search-submit = Chercher
page-search-placed = { $details } ; { $place }
page-search-no-games = Il n’y a pas encore de partie ici. Jouez-en, ou ouvrez un fichier de parties pour y chercher.

## La page : éditeur, nouvelle partie et fichiers

page-editor-table =
    .aria-label = La position
page-editor-title = Éditeur de position
page-editor-note = Choisissez une pièce, puis la case où la poser. Faites-la glisser pour la déplacer, ou hors du damier pour la retirer.
page-editor-purpose =
    .aria-label = Que mettre en place
page-editor-for-position = Position
page-editor-for-pattern = Motif à chercher
page-editor-pattern-note = Ne posez que les pièces qui comptent, et marquez les cases qui doivent être vides. Les autres peuvent contenir n’importe quoi.
page-editor-vacant = Doit être vide
page-editor-pattern-text = Motif en texte
page-editor-search = Chercher
page-editor-piece = Pièce
page-editor-eraser = Retirer
page-editor-turn = Trait
page-editor-clear = Vider le damier
page-editor-reset = Position initiale
page-editor-text = Position en texte
page-editor-cancel = Annuler
page-editor-analyse = Analyser
page-editor-play = Jouer
page-game = Jeu
page-rules = Règles
page-house-rules = Règles maison
page-size = Taille
page-width = Largeur
page-height = Hauteur
page-extent-missing = { $extent ->
        [height] La hauteur
       *[width] La largeur
    } doit être un nombre entier pair de { $least } à { $most }.
page-extent-wrong = { $extent ->
        [height] La hauteur
       *[width] La largeur
    } doit être un nombre entier pair de { $least } à { $most }, et non { $given }.
page-opponent = Adversaire
page-opponent-friend = Un ami
page-opponent-watch = Regarder
page-one-screen = Vous jouez à deux sur cet écran. Pour un ami sur un autre appareil, lancez le programme avec { $flags }.
page-level = Niveau
page-level-strength =
    { $strength ->
        [child] Niveau { $level }, enfant
        [beginner] Niveau { $level }, débutant
        [casual] Niveau { $level }, amateur
        [practised] Niveau { $level }, confirmé
        [strong] Niveau { $level }, fort
       *[full] Niveau { $level }, pleine force
    }
page-level-about =
    { $level ->
        [1] { $name }. Il prend presque tout ce que vous offrez, et ne regarde jamais votre réponse.
        [2] { $name }. Il prend ce qu’il peut, sans regarder votre réponse.
        [3] { $name }. Il est un peu plus dur à battre que le niveau 2.
        [4] { $name }. Il voit les menaces simples, mais en oublie certaines.
        [5] { $name }. Il est plus régulier, mais on peut le surprendre.
        [6] { $name }. Il est prudent, mais tombe encore dans des pièges.
        [7] { $name }. Il se trompe rarement.
        [8] { $name }. Il voit loin.
        [9] { $name }. Il voit plus loin encore, et répond toujours aussitôt.
       *[10] { $name }. Il prend un instant pour réfléchir, et joue de son mieux.
    }
page-coach-offer = Un coach me prévient avant que je perde une pièce
page-your-side = Votre camp
page-random-side = Au hasard
page-clock = Pendule
page-clock-legend = Minutes par joueur + secondes par coup
page-clock-none = Non
page-clock-custom = Autre
page-clock-each = Par coup
page-clock-each-move = Secondes pour chaque coup
page-clock-each-wrong = Les secondes doivent être un nombre supérieur à 0, comme 30.
page-clock-per-move = { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    } par coup
page-clock-minutes = Minutes par joueur
page-clock-seconds = Secondes par coup
page-clock-minutes-wrong = Les minutes doivent être un nombre supérieur à 0, comme 5 ou 0.5.
page-clock-seconds-wrong = Les secondes par coup doivent être un nombre, ou 0.
page-names = Noms
page-your-name = Votre nom
page-name-of = Nom ({ $side })
page-name-field =
    .placeholder = Facultatif
page-start-position = Position de départ
page-start-position-field =
    .placeholder = L’habituelle, ou collez un FEN
page-ballot = Tirer au sort les trois premiers coups
page-previous-game = Partie précédente
page-start = Lancer la partie
page-open-title = Ouvrir une partie ou une position
page-open-file = Choisissez un fichier PDN, ou déposez-le sur la page
page-open-paste = Ou collez une notation, un FEN ou un lien
page-open = Ouvrir
page-open-other-rules = Cette position demande d’autres règles. Le jeu est maintenant : { $game }.
page-encoding = Si les noms semblent faux, lire le fichier en
page-encoding-guessed = Détection automatique
page-encoding-unicode = Unicode (UTF-8)
page-encoding-western = Europe de l’Ouest
page-encoding-central = Europe centrale
page-encoding-baltic = Balte
page-encoding-cyrillic = Cyrillique (Windows)
page-encoding-cyrillic-dos = Cyrillique (DOS)
page-collection-explore = Explorer ces parties
page-collection-search = Chercher dans ces parties
page-collection-print = Imprimer les problèmes
page-collection-filter =
    .aria-label = Filtre
    .placeholder = Chercher un joueur ou un tournoi
page-list-earlier = Page précédente
page-list-later = Page suivante
page-list-count =
    { $total ->
        [one] { $total } partie
       *[other] { $total } parties
    }
page-list-matching =
    { $matching ->
        [one] { $matching } partie sur { $total }
       *[other] { $matching } parties sur { $total }
    }
page-list-range = { $first } à { $last } sur { $matching }
page-library-shelf =
    .aria-label = Quelles parties
page-library-kept = Gardées
page-library-deleted = Corbeille
page-library-filter =
    .aria-label = Filtre
    .placeholder = Joueur, règles, date ou résultat
page-library-empty = Chaque partie que vous jouez est gardée ici, comme chaque partie ouverte que vous modifiez.
page-library-on-board = sur le damier
page-library-go-on = Jouer
page-library-delete = Effacer
page-library-restore = Restaurer
page-library-was-deleted = Partie effacée : { $players }.
page-library-undo = La restaurer
page-library-export = Tout exporter
page-library-import = Importer
page-importing = Import…
page-import-added =
    { $count ->
        [one] { $count } partie ajoutée.
       *[other] { $count } parties ajoutées.
    }
page-import-known =
    { $count ->
        [one] Vous aviez déjà { $count } partie.
       *[other] Vous aviez déjà { $count } parties.
    }
page-import-progress = Votre progression à l’entraînement a été importée.
page-import-events =
    { $count ->
        [one] { $count } tournoi ajouté.
       *[other] { $count } tournois ajoutés.
    }
page-import-doubtful =
    { $count ->
        [one] Vérifiez { $count } partie qui a un avertissement : { $warning }.
       *[other] Vérifiez { $count } parties qui ont un avertissement. Le premier : { $warning }.
    }
page-import-faulty =
    { $count ->
        [one] { $count } partie écartée pour un défaut : { $fault }.
       *[other] { $count } parties écartées pour un défaut. Le premier : { $fault }.
    }

## La page : exercices, liens et règles

page-train-rules = Jeu et règles
page-train-choice = { $game } : { $rules }
page-train-puzzles = Problèmes
page-train-puzzles-note = Trouvez le seul coup gagnant. Les problèmes s’adaptent à votre cote, et ceux que vous manquez reviennent.
page-train-mistakes = Vos erreurs
page-train-mistakes-note = Corrigez les erreurs de vos propres parties, quelles que soient les règles.
page-train-endings = Finales
page-train-endings-note = Gagnez ou tenez la nulle contre un jeu parfait.
page-train-next-ending = Là où vous en étiez
page-train-ending = { $number } : { $aim }
page-train-file = Ou choisissez un fichier PDN de problèmes
page-choice = Problèmes par thème, à résoudre ou à imprimer
page-choice-theme = Thème
page-choice-any = Tous
page-choice-count = Nombre
page-choice-least = Cote minimale
page-choice-most = Cote maximale
page-choice-solve = Les résoudre
page-choice-print = Faire une feuille à imprimer
page-choice-stop = Arrêter
page-choice-looking = Recherche de problèmes : déjà { $found } sur { $count }.
page-choice-saved = La feuille est dans vos téléchargements. Ouvrez-la, puis imprimez-la.
page-repertoire = Votre répertoire de débuts
page-repertoire-file = Choisissez un fichier PDN des lignes que vous jouez
page-repertoire-drill = Réviser ces lignes
page-repertoire-games = Où vos parties quittent le répertoire
page-exercise-again = Réessayer
page-exercise-next = Suivant
page-exercise-play = Jouer une partie
page-exercise-more = Autres problèmes
page-exercise-progress =
    .aria-label = Leçons déjà faites
page-problem-number = Problème, de 1 à { $total }
page-problem-go = OK
page-peek = Si vous regardez l’analyse, ce problème compte comme non résolu, et votre cote baisse.
page-peek-daily = Si vous voyez la solution avant de la trouver, ce problème ne compte pas dans votre série.
page-peek-anyway = Voir quand même
page-exercise-solution = Solution
page-exercise-skip = Passer
page-exercise-stop = Arrêter
page-links-title = Envoyer un lien
page-link-game = Toute la partie, avec ses noms et ses notes
page-link-game-copy = Copier
    .aria-label = Copier le lien de la partie
page-link-position = La position sur le damier
page-link-position-copy = Copier
    .aria-label = Copier le lien de la position
page-links-local = Ce Damson est sur votre ordinateur : la personne qui reçoit le lien le colle dans le sien, sous Ouvrir.
page-link-copied =
    { $kind ->
        [position] Le lien de la position est copié.
       *[game] Le lien de la partie est copié.
    }
page-link-not-copied = Le navigateur ne laisse pas la page copier. Le lien est sélectionné pour vous.
page-link-too-large = Un lien contient une notation de 1 Mio au plus.
page-link-damaged = Ce lien est abîmé ou tronqué : redemandez-le. Vos parties n’ont pas changé.
page-scene-step = { CAPITAL(FORM($piece, "indefinite")) } se déplace
page-scene-capture = { CAPITAL(FORM($piece, "indefinite")) } prend
page-scene-leap = Une prise sur une rangée ou une colonne
page-scene-chain = Une rafle
page-scene-slide = Une { $piece } sans obstacle : { $effect }
page-scene-collision = Choc contre une { $piece } : { $effect }
page-scene-removed =
    { $count ->
        [0] rien n’est éliminé
        [one] { $count } pierre est éliminée
       *[other] { $count } pierres sont éliminées
    }
page-scene-changed = { $effect }, et une pierre devient une { $piece }
page-help =
    .aria-label = Règles et touches
page-marks = Les repères du damier
page-mark-target = La pièce choisie peut aller ici
page-mark-strike = Jouer ici retire des pièces. Survolez la case pour voir lesquelles
page-mark-blast = Jouer ici retire des pièces. Survolez la case pour voir lesquelles ; sur un écran tactile, un premier appui montre l’explosion et un second la déclenche
page-mark-doomed = Cette pièce serait retirée
page-mark-end = Une rafle plus longue finit ici
page-mark-due = Cette pièce doit prendre
page-mark-queued = Votre prochain coup. À la pendule, vous pouvez le choisir pendant que l’adversaire réfléchit
page-mark-last = Le dernier coup
page-mark-cleared = Le dernier coup a retiré une pièce ici
page-keys = Touches
page-key-enter = Entrée
page-key-escape = Échap
page-key-home = Début
page-key-end = Fin
page-keys-board = Aller au damier. Les flèches y déplacent le curseur, { $enter } choisit une pièce ou sa case, et { $escape } la repose
page-keys-type = Taper un coup
page-keys-step = Parcourir les coups ; { $home } et { $end } vont au premier et au dernier
page-keys-variations = Changer de variante
page-keys-undo = Annuler, refaire
page-keys-hint = Indice, tourner le damier
page-keys-comment = Écrire un commentaire, aller à l’erreur suivante
page-keys-clock = Arrêter la pendule, ou la relancer
page-keys-mode = Passer du jeu à l’analyse, et retour
page-keys-explorer = Afficher ou masquer l’explorateur de débuts
page-keys-position = Faire dire la position au lecteur d’écran
page-keys-screens = Nouvelle partie, mes parties, cette page

## La page : tournois et parties partagées

page-events = Tournois
page-events-all = Tous les tournois
page-events-none = Organisez une soirée de club ou le championnat d’une classe. Damson apparie les rondes et tient le classement.
page-events-new = Nouveau tournoi
page-events-forget = Retirer
page-events-delete-sure = Supprimer { $name }, avec tous ses résultats et ses parties ? C’est définitif.
page-events-forget-sure = Retirer { $name } de cette liste ? Son dossier reste où il est.
page-event-name = Nom
page-event-name-field =
    .placeholder = Soirée du club
page-event-system = Système
page-event-round-robin = Toutes rondes
page-event-double = Aller-retour
page-event-swiss = Suisse
page-event-system-note =
    { $system ->
        [swiss] À chaque ronde, on rencontre un joueur qui a à peu près autant de points. Idéal pour beaucoup de joueurs et peu de rondes.
        [double-round-robin] Chacun rencontre tous les autres deux fois, une avec chaque couleur.
       *[round-robin] Chacun rencontre tous les autres une fois.
    }
page-event-rounds = Nombre de rondes (vide : sans limite)
page-event-number-wrong = Indiquez un nombre entier de { $least } à { $most }, ou laissez le champ vide.
page-event-names = Noms, un par ligne
page-event-names-hint = Tapez-les, ou collez-les depuis un tableur, avec les cotes si vous voulez
page-event-names-file = Lire un fichier de noms
page-event-names-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
page-event-create = Créer le tournoi
page-event-round = Ronde { $round }
page-event-earlier = Avant
page-event-later = Après
page-event-board = Table
page-event-result = Résultat
page-event-result-of = Résultat de la table { $board }
page-bye = Exempt
page-event-forfeit = Forfait
page-event-who-forfeits = Qui n’a pas joué ?
page-event-both = Aucun n’a joué
page-event-pair = Lancer la ronde { $round }
page-event-unpair = Annuler la ronde
page-event-unpair-sure = Annuler la ronde { $round } ? Vous pourrez alors changer les joueurs et la relancer.
page-event-end = Terminer le tournoi
page-event-end-sure = Terminer le tournoi après la ronde { $round } ?
page-event-few = Ajoutez au moins deux joueurs.
page-event-open =
    { $count ->
        [one] Il manque { $count } résultat à la ronde { $round }.
       *[other] Il manque { $count } résultats à la ronde { $round }.
    }
page-event-won =
    { $count ->
        [one] Le tournoi est remporté par { $names }.
       *[other] La première place est partagée : { $names }.
    }
page-event-tabs =
    .aria-label = Que montrer
page-event-overview = Résumé
page-event-pairings = Appariements
page-event-standings = Classement
page-event-cross = Grille
page-event-players = Joueurs
page-event-player = Joueur
page-event-rating = Cote
page-event-add = Ajouter ces joueurs
page-event-edit = Modifier
page-event-save = Valider
page-event-remove = Enlever
page-event-withdraw = Retirer
page-event-withdrawn = hors tournoi
page-event-rejoin = Remettre
page-event-project = Projecteur
page-event-full-screen = Plein écran
page-event-print = Imprimer
page-event-print-what = Que voulez-vous imprimer ?
page-event-export = Exporter
page-event-csv = Le classement, pour un tableur (CSV)
page-event-cross-csv = La grille, pour un tableur (CSV)
page-event-pdn = Toutes les parties (PDN)
page-event-html = Le rapport complet, en page web (HTML)
page-host-own-board = Mon damier
page-host-invite = Inviter
page-host-friend = Un ami, sur un autre appareil
page-host-guests = Deux invités, comme au club
page-host-count = Nombre de parties
page-host-count-wrong = Le nombre de parties va de 1 à { $most }.
page-shared-games = Parties partagées
page-shared-new = Partager une partie
page-shared-none = Aucune partie n’est encore partagée.
page-shared-closing = Fermer une partie désactive ses liens. Ce qui a été joué reste dans Mes parties.
page-shared-game = Partie { $number }
page-shared-play = Jouer
page-shared-watch = Voir
page-shared-links = Liens
page-shared-close = Fermer
page-shared-close-sure = Fermer pour de bon ?
page-shared-not-started = pas commencée
page-shared-move = coup { $number }
page-shared-round = partie { $number }, { $progress }
page-shared-watching =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
page-seat-open = place libre
page-seat-withdrawn = { $name } (lien retiré)
page-seat-own = { $name } (vous)
page-seat-away = { $name } (hors ligne)
page-invite-title = Inviter à la partie{"\u00A0"}{ $number }
page-invite-unreachable = Ces liens ne marchent que sur cet ordinateur. Pour d’autres appareils, rejoignez un réseau et lancez le programme avec { "--share" }, sans adresse.
page-invite-for-side = Pour les { $side }
page-invite-for-watchers = Pour le public
page-invite-side-link = Le lien des { $side }
page-invite-watchers-link = Le lien des spectateurs
page-invite-watchers = Toute personne qui a ce lien peut regarder. Spectateurs : { $count }.
page-invite-free = La première personne qui utilise ce lien prend la place.
page-invite-taken = Place prise par { $name }. Retirez le lien pour la libérer.
page-invite-taken-unnamed = Place prise par un invité. Retirez le lien pour la libérer.
page-invite-copy = Copier
page-invite-copied = Copié
page-invite-not-copied = Copiez-le vous-même
page-invite-share = Envoyer
page-invite-withdraw = Retirer
page-invite-withdraw-sure = Désactiver ce lien ?
page-invite-code = Code QR
page-invite-code-picture = Le lien en code QR
page-join-against = Jouer contre { $name }
page-join-invited = On vous invite à jouer
page-join-side = Vous avez les { $side }
page-join-no-clock = Sans pendule
page-join-clock =
    { $seconds ->
        [0] Cadence { $control }
       *[other] Cadence { $control }, avec { $seconds } s de plus par coup
    }
page-join-no-storage = Ce navigateur bloque le stockage : votre place ne dure que le temps de cet onglet. Gardez-le ouvert.
page-join = Rejoindre
page-barred = Pas de partie ici
page-barred-again = Réessayer
page-not-sharing = L’hôte ne partage rien en ce moment.
page-hall-open = Jouer sur téléphone
page-hall-open-note = Les joueurs s’inscrivent par un code QR, et les résultats s’enregistrent tout seuls.
page-hall-door = Inscrits et téléphones
page-hall-census =
    { $waiting ->
        [0] Joueurs sur téléphone : { $phones } sur { $players }
       *[other] Joueurs sur téléphone : { $phones } sur { $players }. En attente d’admission : { $waiting }
    }
page-hall-scan = Scannez pour vous inscrire
page-hall-sign-up-link = Lien d’inscription
page-hall-renew = Remplacer le lien
page-hall-renew-sure = Vraiment le remplacer ?
page-hall-waiting = En attente d’admission ({ $count })
page-hall-admit = Admettre
page-hall-admit-as = Admettre comme
page-hall-as-new = comme nouveau joueur
page-hall-as-listed = comme { $name }
page-hall-admit-all = Tout admettre
page-hall-refuse = Refuser
page-hall-refuse-all = Tout refuser
page-hall-refuse-all-sure = Vraiment tout refuser ?
page-hall-odd = Le nombre de joueurs est impair. L’ordinateur peut prendre la place libre, pour que personne ne soit exempt.
page-hall-add-computer = Ajouter l’ordinateur
page-hall-players = Joueurs ({ $count })
page-hall-device =
    { $state ->
        [connected] En ligne
        [away] Hors ligne
        [invited] N’a pas encore ouvert le lien
       *[none] Sans téléphone
    }
page-hall-give-link = Montrer un lien
page-hall-move = Changer d’appareil
page-hall-move-sure = Exclure l’ancien appareil ?
page-hall-link-for = Le lien pour { $name }
page-hall-own-link = Le lien du joueur
page-hall-own-link-note = Ne le montrez qu’à ce joueur. Il appartient au premier appareil qui l’utilise.
page-hall-close = Cesser le jeu sur téléphone
page-hall-close-sure = Clore liens et parties ?
page-hall-pause-all = Tout suspendre
page-hall-resume-all = Tout relancer
page-hall-add-time = +1 min
page-hall-add-time-for = Une minute de plus pour { FORM($name, "kind") ->
    [side-name] les { $name }
   *[other] { $name }
}
page-hall-held = Pendule arrêtée
page-hall-result = Résultat
page-hall-no-result = Sans résultat
page-hall-sign-up = S’inscrire
page-hall-applicant = Votre inscription est enregistrée. Gardez cette page ouverte : l’organisateur va vous admettre.
page-hall-invited = Si c’est bien vous, continuez. Le lien ne marchera plus que sur cet appareil.
page-hall-take-up = Jouer sur cet appareil
page-hall-next = Votre damier s’ouvrira ici au début de la ronde { $round }.
page-hall-playing = Votre partie de la ronde { $round } est en cours.
page-hall-wooden = À la ronde { $round }, vous jouez à la table { $board }, sans téléphone. Donnez le résultat à l’organisateur.
page-hall-sitting-out = Vous n’avez pas de partie à la ronde { $round }.
page-hall-withdrawn = Vous ne participez plus au tournoi.
page-hall-over = Le tournoi est terminé.
page-hall-to-board = Aller à votre damier
page-hall-to-board-due = À vous de jouer : allez à votre damier
page-hall-table = Classement
page-hall-back = Voir le classement
page-hall-own-games = Vos parties
page-hall-others = En cours
page-hall-round = Ronde { $round }
page-hall-board = Table { $board }
page-hall-round-board = Ronde { $round }, table { $board }
page-hall-bye = Sans adversaire
page-hall-paused = L’organisateur a mis la partie en pause.
page-hall-moved-on = Cette partie n’est plus sur le damier.
page-window-title-due = À vous · { $game } · Damson
page-take-back = Reprendre
page-after-game = Après la partie
page-host-absent = Pas de connexion avec l’hôte. Votre place est gardée. Nouvel essai…
page-host-silent = L’ordinateur de l’hôte ne répond pas : réessayez à son retour.
page-not-when-shared = C’est impossible dans une partie partagée.
page-you-propose =
    { $wish ->
        [draw] Vous proposez la nulle.
        [undo] Vous demandez à reprendre un coup.
        [same] Vous proposez une revanche avec les mêmes couleurs.
       *[swap] Vous proposez une revanche.
    }
page-other-proposes =
    { FORM($name, "kind") ->
        [side-name] Les { $name } { $wish ->
            [undo] demandent
           *[other] proposent
        }
       *[other] { $name } { $wish ->
            [undo] demande
           *[other] propose
        }
    } { $wish ->
        [draw] la nulle.
        [undo] à reprendre un coup.
        [same] une revanche avec les mêmes couleurs.
       *[swap] une revanche.
    }
page-you-decline =
    { $wish ->
        [draw] Vous refusez la nulle.
        [undo] Vous refusez la reprise du coup.
       *[other] Vous refusez la revanche.
    }
page-other-declines =
    { FORM($name, "kind") ->
        [side-name] Les { $name } refusent
       *[other] { $name } refuse
    } { $wish ->
        [draw] la nulle.
        [undo] la reprise du coup.
       *[other] la revanche.
    }
page-clock-held = La pendule attend le retour du joueur qui a le trait.
page-move-due = C’est à vous de jouer.
page-earlier-games = Parties précédentes ({ $count })
page-earlier-title = Partie { $number } : { $players }
page-earlier-draw = Nulle
page-earlier-win = { FORM($name, "kind") ->
    [side-name] Les { $name } gagnent
   *[other] { $name } gagne
}
page-earlier-shown = Ceci est la partie { $number }, déjà jouée.
page-earlier-back = Retour à la partie en cours

## L’aide de la ligne de commande

help-play-size = Le damier sur lequel jouer
help-play-rules = Les règles ; les autres noms usuels conviennent aussi, comme american pour english
help-play-with = Activer une règle maison
help-play-without = Désactiver une règle maison. Les deux options peuvent être répétées
help-play-position = Partir de cette position
help-play-computer = Confier à l’ordinateur une couleur, les deux (both) ou aucune (none)
help-heading-players = Joueurs{"\u00A0"}
help-play-level = La force de l’ordinateur, de 1 (débutant) à 10 ; seule, cette option vous fait jouer en premier contre lui
help-play-coach = Demander « Vraiment ? » avant un coup qui perd une pièce, contre les niveaux 1 à 3 ; seule, cette option choisit le niveau 1
help-play-clock = Jouer à la pendule : 5+3 donne cinq minutes chacun et trois secondes de plus par coup ; 30s+0 compte en secondes ; 30/move donne trente secondes pour chaque coup
help-play-ballot = Commencer par l’un des 156 débuts en trois coups des tournois de dames anglaises, tiré au sort
help-play-seed = Rendre reproductibles les choix de l’ordinateur
help-play-name = Le nom d’une personne, qui est retenu ; à donner deux fois pour deux personnes
help-play-save = Garder la notation de la partie dans ce fichier, à jour après chaque coup
help-heading-files = Fichiers{"\u00A0"}
help-play-resume = Reprendre la partie de FILE, ou sinon l’une des vôtres
help-play-game = Laquelle de vos parties, selon les numéros de la commande games, ou quelle partie de FILE
help-play-tag = Mettre une balise dans la notation, comme --tag "Event=Soirée du club"
help-play-encoding = Lire FILE dans cet encodage, comme windows-1250, si la détection se trompe
help-play-html = Dessiner la dernière position dans ce fichier
help-play-engine = Faire jouer et analyser un moteur Hub à la place de l’ordinateur, comme "./scan hub" ; avec --web, à donner pour chaque moteur
help-play-engine-time = Le temps de chaque coup de ce moteur, si la pendule le permet ; 1 par défaut
help-play-format = La façon d’écrire les damiers et les coups
help-play-format-text = À lire à l’écran
help-play-format-classic = Dépouillée, pour les scripts : les coups sont des paires rangée et colonne
help-heading-display = Affichage{"\u00A0"}
help-play-numbers = Dames : afficher les numéros des cases, et s’en servir pour noter les coups
help-play-tui = Jouer en plein écran, à la souris ou avec les flèches
help-play-web = Jouer dans le navigateur
help-play-port = Avec --web : écouter sur ce port, ou sur un port libre s’il vaut 0
help-play-no-open = Avec --web : afficher l’adresse, sans ouvrir le navigateur
help-play-share = Avec --web : accueillir d’autres appareils, en écoutant sur ADDRESS ou sinon sur toutes les interfaces
help-play-public-url = Avec --share : l’adresse à mettre dans les invitations, derrière un proxy ou un tunnel
help-play-color = Quand utiliser la couleur ; auto colore un terminal et respecte NO_COLOR
help-play-lang = La langue : un code comme fr, ou le fichier d’une traduction ; un terminal suit le système
help-play-help = Afficher l’aide (plus de détails avec --help)
help-play-help-more = Afficher l’aide (un résumé avec -h)
help-play-version = Afficher la version
help-lessons = Apprendre à jouer, en quelques petites leçons sur le damier
help-lessons-from = Commencer par cette leçon ; par défaut, la première que vous n’avez pas faite
help-lessons-tui = Passer en plein écran, à la souris ou avec les flèches
help-lessons-help = Afficher l’aide
help-progress = Afficher les niveaux battus, vos résultats, votre cote, votre série et vos leçons
help-games = Lister vos parties, de la plus récente à la plus ancienne
help-games-after = Indiquez le numéro d’une partie à --resume, review ou replay, par exemple : replay --game 2
help-games-words = Ne lister que les parties dont la ligne contient ces mots
help-train = Résoudre des problèmes, vos propres erreurs, les problèmes d’un fichier ou des finales
help-train-file = Un fichier de problèmes ; par défaut, les problèmes intégrés des règles en vigueur
help-train-daily = Résoudre le problème du jour, le même pour tout le monde
help-train-mine = Corriger les erreurs de vos propres parties
help-train-endings = Gagner ou tenir des finales contre un jeu parfait ; --position en met une en place
help-train-export = Écrire des problèmes en notation, avec leurs solutions ; par défaut tous les problèmes intégrés
help-train-sheet = Écrire des problèmes en page de diagrammes, avec leurs solutions à part ; 12 par défaut
help-train-theme = Ne prendre que les problèmes de ce thème, comme fork ou king-shot
help-train-rating = Ne prendre que les problèmes cotés dans cet intervalle, comme 800-1200, 1500- ou -900
help-train-count = Prendre ce nombre de problèmes
help-train-repertoire = Réviser les coups d’un camp dans les lignes de ce fichier ; avec --mine, dire où vos parties en sont sorties
help-train-as = Le camp dont c’est le répertoire, comme white
help-train-game = Commencer par ce problème de FILE ou cette finale, ou avec --mine ne prendre que cette partie
help-train-seed = Rendre reproductible le choix des exercices
help-analyze = Trouver les meilleurs coups d’une position, avec leurs évaluations et leurs lignes
help-analyze-after = Sans limite, la recherche dure 3 secondes. Ctrl-C l’arrête sur le meilleur coup trouvé.
help-analyze-moves = Jouer d’abord ces coups, comme "11-15 23-19" ; les numéros de coups sont admis
help-analyze-game = Quelle partie de FILE, par défaut la dernière ; sans FILE, laquelle de vos parties
help-analyze-move = La position après ce coup de la partie : 12 est celui du premier joueur, et 12... la réponse ; par défaut la fin
help-analyze-time = Chercher pendant cette durée sur une position
help-analyze-depth = Chercher à ce nombre de coups, en comptant ceux des deux joueurs (100 au plus)
help-analyze-nodes = Examiner ce nombre de positions
help-analyze-threads = Le nombre de threads de la recherche (256 au plus)
help-analyze-hash = La mémoire des positions déjà examinées (16384 au plus ; 64 par défaut, ou 16 pour un bilan)
help-analyze-lines = Afficher ce nombre de meilleurs coups (1000 au plus)
help-analyze-infinite = Chercher jusqu’à Ctrl-C
help-analyze-whole = Afficher chaque ligne en entier, et pas seulement ses 12 premiers demi-coups
help-analyze-engine = Faire chercher un moteur Hub, comme "./scan hub"
help-review = Marquer les erreurs de parties enregistrées, chacune avec une meilleure ligne
help-review-after = Sans FILE, le bilan porte sur l’une de vos parties, et y est gardé. Il s’attarde surtout sur les coups douteux, et il est le même sur toute machine. Si vous donnez une limite, elle vaut plutôt pour chaque position. Il part de la fin, et Ctrl-C l’arrête sur les coups déjà vus.
help-review-words = Des fichiers de parties, ou leurs dossiers ; - ou rien désigne l’entrée standard. La taille d’un damier peut s’y ajouter
help-review-rules = Rejouer avec ces règles, au lieu de celles qui sont indiquées ou déduites
help-review-encoding = Lire dans cet encodage, comme windows-1250, le texte qui n’est pas en UTF-8, au lieu de deviner
help-review-game = Ne faire le bilan que de cette partie du fichier, à partir de 1 ; sans FILE, de celle-ci parmi les vôtres
help-review-summary = Afficher pour chaque joueur son nombre de parties, sa précision et ses fautes, sans les parties
help-review-quick = Prendre environ le quart du temps habituel
help-review-deep = Prendre environ huit fois le temps habituel
help-check = Rejouer toutes les parties de fichiers, et lister leurs défauts
help-convert = Écrire des parties en PDN propre ou en page à imprimer, ou donner leurs positions finales
help-convert-to = Ce qu’il faut écrire pour chaque partie
help-convert-to-pdn = Toute la notation, en PDN 3.0 propre
help-convert-to-fen = La position finale, sur une ligne
help-convert-to-html = Une page à imprimer, avec commentaires, variantes et diagrammes
help-convert-no-clocks = Omettre les temps de pendule et toutes les autres commandes [%...], que CheckerBoard prend pour des balises
help-find = Lister les parties selon une position, un motif, un joueur, un tournoi, une date ou un résultat
help-find-position = Les parties dont la ligne principale atteint cette position (un FEN qui commence par « ? » admet les deux camps au trait)
help-find-pattern = Les parties qui ont à un moment ces pièces et ces cases vides (E), quel que soit le reste : W27,K28:B19:E29 aux dames, Rb2,c3:Bc2:Ea1 à Fission
help-find-player = Les parties où le nom d’un joueur contient tous ces mots, sans égard à la casse ni aux accents ; deux fois pour une rencontre
help-find-event = Les parties dont le tournoi contient tous ces mots
help-find-date = Les parties de cette année, de ce mois, de ce jour ou d’une période : 1995, 1995.03, 1990-1995, 1990- ou -1995
help-find-result = Les parties qui ont ce résultat : 1-0, 0-1, 1/2-1/2, les mêmes sur deux points, draw, la couleur du vainqueur, ou * pour aucun
help-find-only = Les parties de ces règles ou de ce damier, comme "russian" ou "original 6x4"
help-find-collection = Chercher dans cette collection, parmi celles que vous avez ajoutées, au lieu de fichiers
help-find-mine = Chercher dans vos parties, au lieu de fichiers
help-find-to = Écrire les parties elles-mêmes, ou leurs positions finales, au lieu d’une liste
help-replay = Revoir coup par coup une partie d’un fichier, et jouer depuis n’importe quelle position
help-replay-file = Un fichier de parties ; par défaut, celle des vôtres que choisit --game
help-explore = Montrer ce qui a été joué dans une position, dans vos parties ou des fichiers, et avec quel résultat
help-explore-moves = La position après ces coups depuis le début, comme "11-15 23-19" ; les numéros de coups sont admis
help-explore-position = Cette position
help-explore-collection = Explorer cette collection, parmi celles que vous avez ajoutées
help-explore-player = Ne compter que les parties d’un joueur dont le nom contient tous ces mots ; deux fois pour une rencontre
help-explore-as = Ne compter que les parties où ce joueur avait cette couleur
help-explore-only = Si les parties sont de plusieurs sortes, compter celles de ces règles ou de ce damier, comme "russian" ou "original 6x4"
help-explore-variations = Compter aussi les variantes des parties, chacune comme une ligne sans résultat
help-explore-games = Lister les parties qui atteignent la position, au lieu des coups
help-explore-words = Des fichiers de parties, ou leurs dossiers ; - désigne l’entrée standard, et rien désigne vos parties. La taille d’un damier peut s’y ajouter
help-collections = Lister, ajouter ou retirer les collections que propose l’explorateur
help-collections-add = Indexer les fichiers, et les proposer sous ce nom dans la page et dans l’analyse
help-collections-remove = Retirer cette collection de la liste ; vos fichiers restent
help-collections-words = Avec --add : des fichiers de parties, ou leurs dossiers. Ils ne sont pas copiés
help-diagram = Dessiner une position en SVG, ou les problèmes d’un fichier en feuille à imprimer
help-diagram-position = Dessiner cette position, et non la position initiale
help-diagram-numbers = Écrire sur chaque case son numéro
help-diagram-flip = Pour une position seule, mettre en haut le camp qui commence
help-diagram-title = Le titre d’une feuille ; par défaut le nom du fichier
help-diagram-words = Des fichiers de problèmes pour une feuille, ou leurs dossiers ; - désigne l’entrée standard. La taille d’un damier peut s’y ajouter, ou figurer seule
help-hub = Servir de moteur à un autre programme, par le protocole Hub (dames : international par défaut)
help-dxp = Dames : servir de moteur à un autre programme, par le protocole DXP
help-dxp-listen = Attendre l’autre programme sur ce port, ou cet hôte et ce port ; par défaut 127.0.0.1:27531
help-dxp-connect = Se connecter plutôt à un programme qui attend à cette adresse
help-dxp-level = La force de jeu, de 1 à 10 ; 10 par défaut
help-dxp-time = Le temps maximal d’un coup, même si la pendule en laisse plus
help-dxp-hash = La mémoire des positions déjà examinées (16384 au plus) ; 16 par défaut
help-dxp-book = Jouer d’après la bibliothèque de débuts
help-dxp-save = Un nouveau fichier pour les parties
help-match = Faire jouer un match ou un tournoi toutes rondes entre niveaux et moteurs
help-match-player = Donnez-en deux, ou plus pour un toutes rondes : un niveau de 1 à 10, la ligne de commande d’un moteur Hub, ou dxp:ADDRESS
help-match-param = Régler un paramètre du moteur Hub d’un joueur, comme 2:threads=4 pour le deuxième
help-match-games = Le nombre de parties par rencontre, deux par début ; 20, ou tous les débuts de --openings ou de --ballot
help-match-sprt = Jouer jusqu’à ce qu’un test dise laquelle de deux avances en Elo a le premier joueur, ou jusqu’à --games
help-match-concurrency = Le nombre de parties jouées à la fois (256 au plus) ; par défaut une par cœur
help-match-time = Le temps de chaque coup ; 0.1 si aucune autre limite n’est donnée
help-match-depth = La profondeur de chaque recherche
help-match-nodes = Le nombre de positions que chaque recherche peut examiner
help-match-clock = Le temps de chaque joueur pour toute la partie : 5+3 ou 30s+0.5 comme pour jouer, ou un simple nombre de secondes
help-match-increment = Ce que la pendule gagne avant chaque coup
help-match-patience = Le temps laissé à un moteur pour démarrer, ou pour jouer avec --depth ou --nodes ; 60 par défaut
help-match-odds = Multiplier par ce facteur le temps ou les nœuds du second joueur ; avec plusieurs, comme 1,4,16, trouver celui où il fait jeu égal
help-match-opening-plies = Le nombre de coups de chaque début au hasard, en comptant les deux camps (40 au plus) ; 6, ou 0 avec --position
help-match-opening-lead = Choisir des débuts au hasard où un camp a environ ce nombre de pions d’avantage, pour avoir moins de nulles
help-match-openings = Partir des positions du fichier, ou de la fin de ses parties
help-match-ballot = Partir des 156 débuts en trois coups des tournois de dames anglaises
help-match-draw-from = À partir de ce coup, déclarer nulle une partie que les deux joueurs jugent égale pendant six coups
help-match-seed = Rend identiques à chaque fois les débuts et le jeu des niveaux 1 à 9
help-match-save = Un nouveau fichier pour les parties, ou celui d’un toutes rondes à reprendre ; par défaut match.pdn, ou match-2.pdn et ainsi de suite
help-tournament = Gérer un tournoi toutes rondes ou suisse : apparier les rondes, saisir les résultats, afficher le classement
help-tournament-new = Créer un tournoi dans un dossier
help-tournament-new-event = Le dossier qui contiendra son classement et ses parties
help-tournament-new-system = La façon d’apparier les joueurs
help-tournament-new-system-round-robin = Chacun rencontre tous les autres une fois
help-tournament-new-system-double-round-robin = Chacun rencontre tous les autres deux fois, une avec chaque couleur
help-tournament-new-system-swiss = Chacun rencontre un joueur au score voisin
help-tournament-new-rounds = Le nombre de rondes ; s’il est omis, un système suisse dure tant qu’il peut être apparié
help-tournament-new-player = Le nom d’un joueur, ou plusieurs ; l’option peut être répétée
help-tournament-new-players = Une liste de noms, avec leurs cotes éventuelles, telle qu’un tableur l’enregistre ; - lit l’entrée standard
help-tournament-new-no-players = Commencer sans personne, pour des joueurs qui s’inscriront plus tard
help-tournament-new-clock = La cadence, comme 5+3 ou 30/move
help-tournament-new-title = Son nom dans les classements et les notations ; par défaut, celui de son dossier
help-tournament-pair = Apparier la ronde suivante, ou afficher celle qui est en cours
help-tournament-pair-event = Le dossier du tournoi, ou le nom d’un tournoi créé dans la page
help-tournament-pair-round = Afficher cette ronde, sans rien apparier
help-tournament-pair-to = Ce qu’il faut écrire
help-tournament-pair-to-text = Des lignes à lire
help-tournament-pair-to-csv = Un tableau pour un tableur
help-tournament-pair-to-html = Une page à imprimer
help-tournament-result = Saisir, corriger ou effacer le résultat d’une table
help-tournament-result-board = Le numéro de la table
help-tournament-result-result = 1-0, 0-1 ou 1/2-1/2, ou les mêmes sur deux points, avec en tête les points du camp qui commence ; none l’efface
help-tournament-result-forfeit = La partie n’a pas été jouée ; 0-0 indique qu’aucun des deux joueurs n’est venu
help-tournament-result-round = La ronde, si c’est une ronde précédente
help-tournament-standings = Afficher le classement, le meilleur en tête, ou la grille
help-tournament-standings-cross = Afficher la grille, avec les résultats de chaque joueur
help-tournament-players = Lister les joueurs, avec leurs cotes et les retraits
help-tournament-add = Inscrire d’autres joueurs, qui commencent sans point à la ronde suivante
help-tournament-add-names = Le nom d’un joueur
help-tournament-add-rating = La cote des joueurs nommés ici
help-tournament-withdraw = Retirer un joueur des prochaines rondes
help-tournament-withdraw-player = Le nom du joueur, en majuscules ou en minuscules
help-tournament-rejoin = Remettre dans le tournoi un joueur retiré
help-tournament-edit = Corriger le nom ou la cote d’un joueur
help-tournament-edit-name = Son nouveau nom
help-tournament-edit-rating = Sa nouvelle cote ; 0 la supprime
help-tournament-unpair = Annuler la dernière ronde, tant qu’elle n’a pas de résultat
help-tournament-rounds = Changer le nombre de rondes
help-tournament-rounds-last = La dernière ronde ; si elle est omise, le tournoi dure tant qu’il peut être apparié
help-tournament-export = Écrire toutes ses parties dans un seul fichier PDN
help-tournament-list = Lister vos tournois et leurs dossiers, y compris ceux de la page
help-tournament-help = Afficher ce message, ou l’aide des sous-commandes indiquées
help-solve = Démontrer qui gagne une position, et montrer une ligne du meilleur jeu
help-solve-time = Renoncer après cette durée
help-solve-memory = La mémoire maximale à utiliser, en Mio
help-solve-complete = Résoudre toutes les positions qui ont ces pièces ou moins, et compter les résultats
help-solve-proof = Fission : garder la preuve d’une nulle dans ce fichier, et reprendre à partir de son contenu
help-solve-threads = Le nombre de threads pour calculer les tables (1024 au plus) ; par défaut un par cœur
help-tables = Dames : calculer des tables de finales, dont l’ordinateur se servira pour jouer
help-tables-pieces = Le nombre maximal de pièces ; par défaut 5 sur 8x8 et 4 sur les damiers plus grands, et au plus 6 sur 8x8 et 5 sur 10x10. Les dames turques s’arrêtent à 4
help-perft = Compter toutes les parties d’une longueur donnée, pour vérifier ou chronométrer le générateur de coups
help-perft-depth = La longueur des parties, en coups de l’un ou l’autre joueur (100 au plus)
help-perft-threads = Le nombre de threads du comptage (1024 au plus)
help-perft-divide = Donner aussi le compte après chaque premier coup
help-perft-count-paths = Dames : compter à part les prises des mêmes pièces dans un autre ordre
help-completions = Écrire un script qui complète les arguments de ce programme dans un shell
help-completions-shell = Le shell ; par défaut celui de $SHELL
