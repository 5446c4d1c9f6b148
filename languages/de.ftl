# Deutsch, mit „du“. man, piece: Stein; king: Dame; capture: Schlag, schlagen; move: Zug; ply: Halbzug; Brett, Feld, Reihe, Linie;
# Weiß, Schwarz, Rot, Blau; game: Partie; record: Notation; draw: Remis; resign: aufgeben; rematch: Revanche; clock: Uhr, Bedenkzeit;
# hint: Tipp; coach: Trainer; level: Stufe; review: Auswertung; Ungenauigkeit, Fehler, Patzer; puzzle, problem: Aufgabe; shot: Kombination;
# rating: Wertung; handout: Partieblatt; host: Gastgeber; organiser: Turnierleitung; Rundenturnier, Schweizer System; bye: spielfrei;
# forfeit: kampflos; standings: Tabelle; tie-breaks: direkter Vergleich, Solkoff, SB. Fission: normaler Stein, leichter Stein, gleiten, Explosion.

### text

language-name = Deutsch
language-rules = czech
language-bad-tag = eine Sprachdatei heißt wie ihr Sprachkürzel, etwa {"nl.ftl"} oder {"pt-BR.ftl"}, und „{ $tag }“ ist keines
number-point = ,
number-group = .
number-grouped = { GROUPED($count) }
date = { $day }.{ $month }.{ $year }
sentence = { CAPITAL($clause) }.
capitalised = { CAPITAL($text) }
list-and = { $first } und { $last }
    .dat = { FORM($first, "dat") } und { FORM($last, "dat") }
list-or = { $first } oder { $last }
system-missing = Datei oder Ordner nicht gefunden
system-denied = Keine Berechtigung
system-exists = Die Datei gibt es schon
system-folder = Das ist ein Ordner
system-no-folder = Das ist kein Ordner
system-full = Kein Speicherplatz mehr frei
system-read-only = Das Dateisystem ist schreibgeschützt
system-refused = Verbindung abgelehnt
system-address-in-use = Die Adresse ist schon belegt

### core

side-red = Rot
    .m = roter
    .f = rote
side-blue = Blau
    .m = blauer
    .f = blaue
side-white = Weiß
    .m = weißer
    .f = weiße
side-black = Schwarz
    .m = schwarzer
    .f = schwarze
piece-from-outside = { $name }-Stein
    .gender = m
    .plural = { $name }-Steine
    .indefinite = ein { $name }-Stein
    .acc = einen { $name }-Stein
    .this = dieser { $name }-Stein
    .this-acc = diesen { $name }-Stein
    .this-dat = diesem { $name }-Stein
    .your-acc = deinen { $name }-Stein
    .your-plural = deine { $name }-Steine
rules-mixed = { $rules } mit Hausregeln
    .rules = { FORM($rules, "rules") } mit Hausregeln
verdict-win = { $side } gewinnt
verdict-draw = Remis
game-typed-move = Start- und Zielfeld
game-taking = schlägt
game-totals = Steine
draw-no-progress = Beide Seiten haben { $moves } Züge ohne Fortschritt gemacht
draw-repetition = Dieselbe Stellung ist dreimal vorgekommen
path-off-board = dieser Weg verlässt das { $size }-Brett
path-ambiguous = das ist nicht eindeutig, denn es passt auf { $count } Züge: { $offered }
path-fits-none = dazu passt kein erlaubter Zug
path-fits-no-capture = dazu passt kein erlaubter Zug, und du musst schlagen: { $offered }
notation-unreadable = „{ $value }“ ist kein Zug
notation-one-square = ein Zug braucht mindestens zwei Felder: wo der Stein steht und wohin er zieht
notation-unpaired = Zeile und Spalte gehören paarweise zusammen, und es braucht mindestens zwei Paare; { $value ->
    [1] hier steht nur eine Zahl
   *[other] hier stehen { $value } Zahlen
}
notation-off-board = { $square } liegt nicht auf dem { $size }-Brett
notation-no-numbers = in diesem Spiel haben die Felder keine Nummern: Gib Koordinaten an oder zweimal Zeile und Spalte
notation-doubtful-letter = das kyrillische „{ $typed }“ kann die Linie { $columns } meinen: Schreib den Zug in lateinischen Buchstaben
notation-square = Feld { $number }
notation-row-and-column = Zeile { $row }, Spalte { $column }
setup-unknown-rules = { $game } hat keine Regeln namens „{ $wanted }“; es gibt { $names }
outcome-resigns = { $side } gibt auf
outcome-agreed = Die Spieler einigen sich auf Remis
outcome-on-time = Zeitüberschreitung

### draughts

name-checkers = Dame
name-casual = Zwanglos
    .rules = zwanglose Regeln
name-english = Englisch
    .rules = englische Regeln
name-international = International
    .rules = internationale Regeln
name-brazilian = Brasilianisch
    .rules = brasilianische Regeln
name-canadian = Kanadisch
    .rules = kanadische Regeln
name-russian = Russisch
    .rules = russische Regeln
name-pool = Pool
    .rules = Pool-Regeln
name-italian = Italienisch
    .rules = italienische Regeln
name-spanish = Spanisch
    .rules = spanische Regeln
name-czech = Tschechisch
    .rules = tschechische Regeln
name-frisian = Friesisch
    .rules = friesische Regeln
name-frysk = Frysk
    .rules = Frysk-Regeln
name-antidraughts = Schlagdame
    .rules = Schlagdame-Regeln
name-breakthrough = Durchbruch
    .rules = Durchbruch-Regeln
name-turkish = Türkisch
    .rules = türkische Regeln
name-forced-capture = Schlagzwang
name-longest-capture = Mehrschlagzwang
name-backward-capture = Rückwärtsschlag
name-flying-kings = Damenflug
checkers-casual = Dame am Küchentisch: Schlagen ist freiwillig, nach jedem Sprung darfst du aufhören.
checkers-english = Checkers wie in Amerika: Schlagzwang, Steine nur vorwärts, Damen ziehen ein Feld.
checkers-international = Das Spiel auf 10x10: Steine schlagen auch rückwärts, Damen fliegen, Mehrschlag geht vor.
checkers-brazilian = Das internationale Spiel auf dem 8x8-Brett.
checkers-canadian = Das internationale Spiel auf dem 12x12-Brett.
checkers-russian = Fliegende Damen, freie Wahl des Schlags; ein Stein wird auch mitten im Schlag zur Dame.
checkers-pool = Amerikanisches Pool: Steine schlagen auch rückwärts, Damen fliegen, den Schlag wählst du.
checkers-italian = Steine schlagen keine Damen, und eine feste Rangfolge bestimmt, wie du schlagen musst.
checkers-spanish = Steine nur vorwärts, Damen fliegen; schlag die meisten Steine, dann die meisten Damen.
checkers-czech = Steine nur vorwärts, Damen fliegen; der Schlag mit der Dame geht vor.
checkers-frisian = Das 10x10-Spiel aus Friesland: Geschlagen wird auch waagerecht und senkrecht.
checkers-frysk = Eine schnelle friesische Partie mit je fünf Steinen.
checkers-antidraughts = Internationale Züge, umgekehrtes Ziel: Verliere alle Steine oder hab keinen Zug mehr.
checkers-breakthrough = Internationale Züge, und wer zuerst eine Dame bekommt, gewinnt.
checkers-turkish = Alle 64 Felder: Steine ziehen vorwärts oder seitwärts, Damen waagerecht und senkrecht.
checkers-typed-move = den ganzen Weg
checkers-totals = Geschlagen
caveat-give-away = Du gewinnst, wenn du keinen Stein oder keinen Zug mehr hast.
caveat-crown = Wer zuerst eine Dame bekommt, gewinnt.
caveat-frisian = Geschlagen wird auch waagerecht und senkrecht.
caveat-turkish = Gezogen wird waagerecht und senkrecht, nie diagonal.
caveat-optional = Schlagen ist freiwillig; mit {"--rules english"} gilt Schlagzwang.
article-house-rules = Hausregeln: { $changes }. Ansonsten gelten { FORM($name, "rules") }.
article-all-squares = { $side } beginnt. Gespielt wird auf allen Feldern, und die Steine stehen anfangs auf der zweiten und dritten Reihe.
article-one-row = { $side } beginnt. Gespielt wird auf den dunklen Feldern, und die Steine stehen anfangs nur auf der Grundreihe.
article-dark-squares = { $side } beginnt. Gespielt wird auf den dunklen Feldern.
piece-man = Stein
    .gender = m
    .plural = Steine
    .indefinite = ein Stein
    .acc = einen Stein
    .this = dieser Stein
    .this-acc = diesen Stein
    .this-dat = diesem Stein
    .your-acc = deinen Stein
    .your-plural = deine Steine
piece-king = Dame
    .gender = f
    .plural = Damen
    .indefinite = eine Dame
    .acc = eine Dame
    .this = diese Dame
    .this-acc = diese Dame
    .this-dat = dieser Dame
    .your-acc = deine Dame
    .your-plural = deine Damen
article-frisian-captures = Steine und Damen schlagen auch waagerecht und senkrecht, wobei nur die dunklen Felder zählen: Ein Stein überspringt einen Gegner, der zwei Felder entfernt steht, und landet vier Felder vom Start entfernt. Gezogen wird weiterhin diagonal.
article-frisian-kings = Wer noch einen einfachen Stein hat, darf mit derselben Dame höchstens dreimal hintereinander ziehen. Danach darf sie schlagen, aber erst wieder ziehen, wenn ein anderer Stein gezogen hat.
article-turkish-men = Ein Stein zieht ein Feld vorwärts oder seitwärts. Er schlägt, indem er vorwärts oder seitwärts über einen benachbarten gegnerischen Stein auf das freie Feld dahinter springt.
article-turkish-kings = Eine Dame fliegt waagerecht oder senkrecht beliebig weit. Sie schlägt auch von Weitem und landet auf einem beliebigen freien Feld dahinter.
article-turkish-captures = Es gilt Schlagzwang, und jeder Schlag wird zu Ende geführt. Ein übersprungener Stein kommt sofort vom Brett, und eine Dame darf zwischen zwei Sprüngen nicht umkehren.
article-crowning-ends-move = Ein Stein, der die letzte Reihe erreicht, wird zur Dame. Damit endet der Zug.
article-crowning-only-at-end = Ein Stein wird zur Dame, wenn sein Zug auf der letzten Reihe endet. Berührt er sie beim Schlagen nur, bleibt er ein Stein.
article-crowning-at-once = Ein Stein, der die letzte Reihe erreicht, wird sofort zur Dame und schlägt als Dame weiter.
article-give-away = Wer keinen Stein oder keinen erlaubten Zug mehr hat, gewinnt.
article-crown = Wer zuerst eine Dame bekommt, gewinnt. Wer keinen Stein oder keinen erlaubten Zug mehr hat, verliert.
article-capture-all = Wer keinen Stein oder keinen erlaubten Zug mehr hat, verliert.
article-men = Ein Stein zieht ein Feld schräg vorwärts. Er schlägt { $capture_back ->
        [true] vorwärts und rückwärts
       *[false] nur vorwärts
    }, indem er über einen benachbarten gegnerischen Stein auf das freie Feld dahinter springt.{ $take_kings ->
       *[true] {""}
        [false] {" "}Ein Stein schlägt nie eine Dame.
    }
article-kings-fly-freely = Eine Dame fliegt diagonal beliebig weit. Sie schlägt auch von Weitem und landet auf einem beliebigen freien Feld dahinter.
article-kings-fly = Eine Dame fliegt diagonal beliebig weit. Sie schlägt auch von Weitem und landet auf einem freien Feld dahinter. Kann sie von einem dieser Felder weiterschlagen, muss sie dort landen.
article-kings-step = Eine Dame zieht ein Feld weit. Sie zieht und schlägt in alle vier schrägen Richtungen.
article-compulsory = Es gilt Schlagzwang, und jeder Schlag wird zu Ende geführt. Kein Stein wird zweimal übersprungen, und geschlagene Steine stehen bis zum Ende des Zuges im Weg.
article-optional-flying = Schlagen ist freiwillig. Du darfst weiterspringen oder nach jedem Sprung aufhören. Schritt und Sprung gehören nie in denselben Zug, und geschlagene Steine stehen bis zu seinem Ende im Weg.
article-optional = Schlagen ist freiwillig. Du darfst weiterspringen oder nach jedem Sprung aufhören. Schritt und Sprung gehören nie in denselben Zug.
article-next-priority = { $first }; bleibt dann noch eine Wahl, musst du { $next }
article-any-capture = Du darfst jeden Schlag wählen, nicht nur den größten.
article-priorities = Hast du mehrere Schläge zur Wahl, musst du { $demands }.
article-no-draws = Ein Remis gibt es nur, wenn sich die Spieler darauf einigen.
article-claims = Keine Partie endet von selbst remis. Du darfst Remis verlangen, wenn eine Stellung dreimal vorgekommen ist, oder nach je 40 Zügen ohne Schlag, in denen nur Damen gezogen haben.
article-repetition = Die Partie ist remis, wenn eine Stellung zum dritten Mal vorkommt.
article-draw = Die Partie ist remis { $rule }.
priority-most-pieces = die meisten Steine schlagen
priority-with-king = mit einer Dame schlagen
priority-most-kings = die meisten Damen schlagen
priority-king-earliest = so früh wie möglich eine Dame schlagen
priority-most-value = den wertvollsten Schlag wählen, wobei eine Dame knapp zwei Steine zählt
draw-after-moves-by = nach { $moves } Zügen { $ending }
draw-after-moves-each = nach je { $moves } Zügen { $ending }
ending-no-progress = ohne Schlag, in denen nur Damen gezogen haben
ending-no-advance = ohne Schlag und ohne Vorrücken eines Steins
ending-one-each = bei nur noch einem Stein auf jeder Seite, wenn kein Schlag ansteht
ending-king-and-up-to = mit einer einzelnen Dame gegen höchstens { $value } Steine, darunter eine Dame
ending-kings-at-least = mit einer einzelnen Dame gegen { $value } oder mehr Damen
ending-kings = { $value ->
    [1] mit einer einzelnen Dame auf jeder Seite
   *[other] mit einer einzelnen Dame gegen { $value } Damen
}
ending-hunted-king = einer einzelnen Dame gegen 3 Damen
ending-kings-from-long-diagonal = von 3 Damen gegen eine einzelne, sobald eine der 3 auf der langen Diagonale gestanden hat
ending-up-to-two-each = mit 1 oder 2 Damen gegen höchstens 2 Steine, darunter eine Dame
ending-long-diagonal = mit einer einzelnen Dame auf der langen Diagonale gegen 3 Steine, darunter eine Dame
ending-long-diagonal-alone = mit einer einzelnen Dame, die allein auf der langen Diagonale steht, gegen 3 Steine, darunter eine Dame
ending-long-diagonal-against-kings = mit einer einzelnen Dame auf der langen Diagonale gegen 3 Damen
ending-same-forces = mit insgesamt { $least } oder { $most } Steinen und einer Dame auf jeder Seite, ohne Schlag und ohne neue Dame
checkers-drawn = Laut Regeln ist die Partie remis { $rule }
checkers-no-pieces = { $side } hat keine Steine mehr
checkers-crowned = { $side } hat eine Dame bekommen
checkers-no-move = { $side } kann nicht mehr ziehen
checkers-over = die Partie ist vorbei, denn ein Stein ist zur Dame geworden
checkers-tired-king = die Dame auf { $name } hat dreimal hintereinander gezogen, jetzt muss ein anderer Stein ziehen
checkers-fault-and-duty = { $fault }; du musst schlagen
checkers-compulsory = es gilt Schlagzwang, du musst also schlagen
checkers-rule-and-offers = { $rule }: { $offers }
checkers-unfinished = du musst zu Ende schlagen
checkers-wrong-landing = eine Dame muss dort landen, wo sie weiterschlagen kann
checkers-priority = du musst { $demand }
checkers-duty = du musst schlagen
checkers-more-offers = { $offers } oder { $more ->
    [1] ein weiterer
   *[other] { $more } weitere
}
hop-leap = waagerecht und senkrecht wird nur geschlagen, gezogen wird diagonal
hop-mixed = Schritt und Sprung gehören nicht in denselben Zug
hop-no-piece = auf { $name } steht kein Stein
hop-not-yours = der Stein auf { $name } gehört { $owner }, aber { $mover } ist am Zug
hop-two-at-once = ein Sprung geht immer nur über einen Stein
hop-nowhere = der Stein muss { $start } verlassen
hop-taken-in-the-way = der geschlagene Stein auf { $end } steht bis zum Ende des Zuges im Weg
hop-occupied = { $end } ist besetzt
hop-light-square = gespielt wird auf den dunklen Feldern
hop-nothing-to-jump = auf { $middle } gibt es nichts zu überspringen, und { FORM($kind, "indefinite") } zieht nur ein Feld
hop-step-back = ein Stein darf nicht rückwärts ziehen
hop-long-step = { FORM($kind, "indefinite") } zieht nur ein Feld weit
hop-after-step = mit einem Schritt endet der Zug: Nur Sprünge lassen sich aneinanderreihen
hop-long-jump = ein Sprung geht über einen Nachbarstein auf das Feld direkt dahinter
hop-capture-back = ein Stein darf nicht rückwärts schlagen
hop-turn-back = zwischen zwei Sprüngen darfst du nicht umkehren
hop-own-piece = deinen eigenen Stein auf { $name } darfst du nicht überspringen
hop-twice = der Stein auf { $name } darf nicht zweimal übersprungen werden
hop-man-takes-king = ein Stein darf keine Dame schlagen
hop-after-crowning = auf der letzten Reihe wird ein Stein zur Dame, und damit endet der Zug
hop-off-line = von { $start } nach { $end } geht es weder diagonal noch waagerecht oder senkrecht
hop-not-diagonal = gezogen wird diagonal, und von { $start } nach { $end } geht es nicht diagonal
hop-not-straight = gezogen wird waagerecht oder senkrecht, und der Weg von { $start } nach { $end } ist keins von beidem
checkers-one-size = { FORM($name, "rules") } gibt es nur auf { $side }x{ $side }, nicht auf { $size }
checkers-sizes = Dame wird auf 8x8, 10x10 oder 12x12 gespielt, nicht auf { $size }
checkers-position-form = eine FEN
checkers-other-board = das Brett ist { $given } groß, nicht { $needed }
checkers-light-square = { $square } ist ein helles Feld, gespielt wird aber auf den dunklen
checkers-unknown-piece = auf { $square } steht etwas, das weder Stein noch Dame ist
checkers-uncrowned = der Stein von { $colour } auf { $square } steht auf seiner letzten Reihe und müsste eine Dame sein
fen-no-side = eine FEN beginnt mit W oder B für die Seite am Zug, etwa W:W21,K23:B1-3, hier steht aber „{ $text }“
fen-no-pieces = eine FEN nennt nach W und B die Steine, etwa W:W21,K23:B1-3, hier steht aber „{ $text }“
fen-twice = Feld { $name } kommt zweimal vor
fen-range = der Bereich { $entry } muss von der kleineren Zahl zur größeren gehen
fen-no-numbers = in diesem Spiel haben die Felder keine Nummern: Schreib { $entry } in der Form a3
fen-not-a-square = „{ $entry }“ ist kein Feld
fen-king-steps = „+{ $entry }“ muss die Zahl der Damenzüge (bis 3) und das Feld dieser Dame nennen, etwa +246
house-forced = Es muss geschlagen werden, und zwar bis zum Ende
    .clause = es muss geschlagen werden, und zwar bis zum Ende
    .without = niemand muss schlagen
house-longest = Der Schlag mit den meisten Steinen geht vor
    .clause = der Schlag mit den meisten Steinen geht vor
    .without = jeder Schlag darf gewählt werden
house-backward = Steine schlagen auch rückwärts
    .clause = Steine schlagen auch rückwärts
    .without = Steine schlagen nur vorwärts
house-flying = Damen ziehen beliebig weit
    .clause = Damen ziehen beliebig weit
    .without = Damen ziehen nur ein Feld
house-change = { $is_on ->
    [true] { FORM($rule, "clause") }
   *[false] { FORM($rule, "without") }
}
house-both = { $name } kann nicht zugleich an und aus sein
house-unknown = es gibt keine Hausregel namens „{ $word }“; es gibt { $names }
house-contradiction = { $longest } setzt { $forced } voraus: Wer gar nicht schlagen muss, kann nicht die meisten schlagen müssen
house-not-diagonal = Hausregeln gibt es nur für Spiele, die allein auf den Diagonalen gespielt werden, und { $name } gehört nicht dazu
house-endless = { $name } braucht den Schlagzwang (forced-capture): Sonst würde nie jemand schlagen, und keine Partie ginge zu Ende

### fission

name-fission = Fission
name-standard = Standard
    .rules = Standardregeln
name-original = Original
    .rules = Originalregeln
fission-original = Das Spiel von Robert A. Kraus: Ein Stein explodiert an jedem anderen, und eine Blockade ist remis.
fission-standard = Ein Stein explodiert an jedem Stein, der nicht leicht ist, und wer blockiert ist, verliert.
fission-typed-move = Start- und Zielfeld
fission-taking = entfernt
fission-totals = Steine
article-slide = Rot beginnt. Lass einen deiner Steine in eine der acht Richtungen gleiten: mindestens ein Feld und so weit, wie er kommt.
article-edge = Ein Stein, den der Rand aufhält, bleibt dort stehen.
article-exceptions = Was für eine Steinart gilt, geht dem vor, was für alle Steine gilt. Nach einer Änderung, die sich nie mehr umkehren lässt, werden die 40 Züge neu gezählt.
article-even = Die Partie ist remis, wenn das Brett leer ist oder beide genau einen Stein haben.
article-no-stones = Sonst verliert, wer keine Steine mehr hat, egal wer gezogen hat.
article-stone-claims = Du darfst Remis verlangen, wenn eine Stellung dreimal vorgekommen ist oder je 40 Züge lang nichts entfernt wurde.
article-blocked = Wer noch Steine hat, aber nicht ziehen kann, { $loses ->
    [true] verliert
   *[false] erreicht ein Remis
}.
piece-regular = normaler Stein
    .gender = m
    .plural = normale Steine
    .indefinite = ein normaler Stein
    .acc = einen normalen Stein
    .this = dieser normale Stein
    .this-acc = diesen normalen Stein
    .this-dat = diesem normalen Stein
    .your-acc = deinen normalen Stein
    .your-plural = deine normalen Steine
article-regular = Ein Stein, den ein normaler Stein aufhält, explodiert: Er wird entfernt, und mit ihm jeder Stein auf den acht Feldern rund um sein Zielfeld.
piece-light = leichter Stein
    .gender = m
    .plural = leichte Steine
    .indefinite = ein leichter Stein
    .acc = einen leichten Stein
    .this = dieser leichte Stein
    .this-acc = diesen leichten Stein
    .this-dat = diesem leichten Stein
    .your-acc = deinen leichten Stein
    .your-plural = deine leichten Steine
article-light = Ein Stein, den ein leichter Stein aufhält, wird zusammen mit diesem entfernt. Alle anderen bleiben stehen.
slide-blocked = { $obstacle } { $is_end ->
    [true] ist besetzt
   *[false] versperrt den Weg
}, und ein Stein muss mindestens ein Feld weit gleiten
slide-stopped = { $obstacle } { $is_end ->
    [true] ist besetzt
   *[false] versperrt den Weg
}, darum hält der Stein auf { $landing }
slide-wrong-way = { FORM($kind, "indefinite") } kann nicht in diese Richtung gleiten
slide-too-far = { FORM($kind, "indefinite") } gleitet nicht so weit und hält auf { $landing }
slide-no-stone = auf { $start } steht kein Stein
slide-over = die Partie ist vorbei
slide-not-yours = der Stein auf { $start } gehört { $owner }, aber { $mover } ist am Zug
slide-chained = in einem Zug gleitet ein Stein nur einmal: Gib nur Start- und Zielfeld an
slide-nowhere = ein Stein muss mindestens ein Feld weit gleiten
slide-off-line = ein Stein gleitet waagerecht, senkrecht oder diagonal, und der Weg von { $from } nach { $to } ist nichts davon
slide-goes-on = dieser Stein gleitet weiter bis { $landing }
fission-empty = Das Brett ist leer
fission-one-each = Beide haben nur noch einen Stein
fission-no-stones = { $side } hat keine Steine mehr
fission-blocked = { $side } ist blockiert und kann nicht ziehen
fission-too-large = ein { $size }-Brett geht nicht: Es darf höchstens { $most } Felder haben
fission-too-small = ein { $size }-Brett geht nicht: Breite und Höhe müssen mindestens { $smallest } sein
fission-odd = ein { $size }-Brett geht nicht: Breite und Höhe müssen gerade sein
fission-narrow = ein { $size }-Brett geht nicht: Es muss mindestens so breit wie hoch sein
fission-too-many-kinds = es kann höchstens { $most } Steinarten geben
fission-bad-letter = jeder Stein braucht einen eigenen Buchstaben, und { $letter } ist keiner
fission-other-board = die Stellung ist { $given } groß, das Brett aber { $needed }
fission-unknown-kind = ein Stein ist von einer Art, die es in diesen Regeln nicht gibt
fission-long-row = ein Brett darf höchstens { $most } Felder haben
fission-uneven-row = Reihe { $row } von oben hat die Länge { $width }, die erste aber { $first }
fission-unknown-letter = „{ $letter }“ ist kein Stein: Es gelten { FORM($rules, "rules") }, und die kennen nur { $known }
fission-unreadable = eine Stellung besteht aus Reihen mit / dazwischen, einem Leerzeichen und r oder b für die Seite am Zug, etwa „4/1RB1/1BR1/4 r“, hier steht aber „{ $text }“
fission-unknown-fate = ein Stein wird zu „{ $name }“, also muss genau eine Art so heißen, es sind aber { $count }
fission-position-form = Reihen und eine Seite, etwa "4/1RB1/1BR1/4 r"

### engine

purpose = { $deed ->
    [draws] beendet die Partie mit einem Remis
    [wins-game] gewinnt die Partie
    [crowns-to-win] holt eine Dame und gewinnt die Partie
    [leaves-losing-moves] gewinnt, egal was die andere Seite dann spielt
    [forces-win] gewinnt sicher in { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }
    [gives-all-away] gibt alles her und gewinnt so in { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }
    [holds-out] rettet die Partie nicht, hält aber am längsten durch
    [wins] gewinnt { $won }
    [wins-for] gewinnt { $won } und kostet nur { $lost }
    [makes] holt { $won }
    [wins-over] bringt { $won } auf die eigene Seite
    [turns] verwandelt { $won } in { $lost }
    [trades] tauscht { $lost } { $is_brief ->
        [true] ab
       *[false] gegen { $won }
    }
    [gives-up] kostet { $lost }, gewinnt aber { $won }
    [takes] muss { $won } schlagen
    [gives] gibt { $lost } her
    [gives-and-takes] gibt { $lost } her und muss { $won } schlagen
    [meets-threat] bringt { $lost } in Sicherheit
    [keeps-advantage] hält den Vorteil fest
    [limits-damage] ist der beste Versuch in schwerer Lage
   *[keeps-level] hält die Partie etwa im Gleichgewicht
}
# Immer im Akkusativ.
pieces = { $count ->
    [1] { FORM($piece, "acc") }
   *[other] { $number } { FORM($piece, "plural") }
}
number = { $count ->
    [1] eins
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $count }
}
fault-inaccuracy = Ungenauigkeit
fault-mistake = Fehler
fault-blunder = Patzer
score-wins = { $moves ->
    [0] gewinnt
   *[other] gewinnt in { $moves }
}
score-loses = { $moves ->
    [0] verliert
   *[other] verliert in { $moves }
}
level-unknown = „{ $value }“ ist keine Stufe: Gib eine ganze Zahl von 1 bis 10 an

### api

api-not-found = diese Anfrage gibt es nicht
api-too-large = das ist zu groß: Die Grenze liegt bei { $value } KiB
api-not-json = diese Anfrage braucht Content-Type: application/json
api-locked = diese Seite öffnet sich nur mit der ganzen Adresse, die das Programm ausgegeben hat, denn darin steht dein Schlüssel
api-no-key = dieser Server wird geteilt und öffnet sich nur über einen Link. Als Gastgeber nimmst du die erste Adresse, die das Programm ausgegeben hat. Als Gast bittest du den Gastgeber um einen Link
api-not-host = das darf nur der Gastgeber; sein Link ist die erste Adresse, die das Programm ausgegeben hat
api-wrong-key = dieser Link führt zu keiner Partie. Vielleicht hat der Gastgeber sie geschlossen, oder ein Teil des Links fehlt
api-withdrawn = der Gastgeber hat diesen Link gesperrt. Bitte ihn um einen neuen
api-taken = ein anderer Browser hat diesen Platz eingenommen. Warst du das, spiel dort weiter, oder bitte den Gastgeber um einen neuen Link
api-too-slow = diese Anfrage war zu lange unterwegs
api-too-fast = das waren zu viele Anfragen auf einmal: Warte einen Moment
api-crowded = mehr Zuschauer haben bei dieser Partie keinen Platz
api-busy = der Server ist mit dieser Partie ausgelastet: Versuch es noch einmal
api-failed = auf dem Server ist ein Fehler aufgetreten
request-bad-query = in den Parametern der Anfrage: { $cause }
request-no-game = darin steht keine Partie
request-not-json = das ist kein JSON: { $cause }
request-no-id = nenne eine Partie, etwa mit {"?id=..."}
request-other-game = auf dem Brett ist jetzt eine andere Partie
request-late = die Stellung hat sich inzwischen geändert, vielleicht in einem anderen Tab oder Programm
request-short-move = ein Zug hat mindestens zwei Felder
request-no-such-engine = diese Engine gibt es nicht: Hinzufügen lässt sie sich nur beim Programmstart mit {"--engine"}
request-no-other-engine = in dieser Partie spielt keine andere Engine
request-bad-level = die Stufen gehen von 1 bis 10
request-bad-side = eine Seite ist 0 oder 1
request-bad-action = das ist keine Aktion, oder ein Teil davon fehlt oder ist falsch
restore-set-aside = Die letzte Partie lässt sich nicht wiederherstellen: { $cause }. Ihre Datei bleibt als { $file } erhalten.
restore-no-folder = es gibt keinen Datenordner, bei einem Neustart ginge die Partie also verloren
restore-failed = Die letzte Partie lässt sich nicht wiederherstellen: { $cause }.
restore-going-on = Die letzte Partie geht weiter. Mit „Neue Partie“ auf der Seite beginnst du eine andere.
restore-keeps-tags = Sie behält ihre Spieler und Tags. {"--name"} und {"--tag"} gelten für die nächste neue Partie.
restore-still-saved = Sie wird weiter in { $path } gespeichert.
restore-not-followed = { $path } bleibt bei der Partie, für die die Datei angegeben wurde. Unter „Meine Partien“ stehen beide.
restore-not-saved = Nicht gespeichert: { $news }
request-no-event = die Anfrage nennt kein Turnier
request-other-players = an diesem Brett sitzen inzwischen andere Spieler, darum wurde das Ergebnis nicht eingetragen
room-too-many-moves = diese Partie hat mehr als { $most } Züge
room-no-previous = es gibt keine vorige Partie
room-not-training = du trainierst gerade nicht
room-position-as = als { $game }: { $cause }
room-no-position = das ist keine Stellung: { $causes }
room-board-too-large = ein { $size }-Brett ist für den Bildschirm zu groß: Im Browser geht es bis { $most }, im Terminal auch größer
room-no-such-piece = diese Steinart gibt es in dem Spiel nicht
room-no-such-square = das { $size }-Brett hat kein Feld { $index }
room-too-many-games = diese Datei hat mehr als { $most } Partien
room-no-such-game = diese Partie gibt es in der Datei nicht
room-numbered-game = Partie { $number }
copy-no-games = du hast noch keine Partien
copy-all-saved = alle Partien sind gespeichert
copy-no-sound-game = es ist keine Datei mit einer Partie geöffnet, die sich bis zum Ende nachspielen lässt
puzzles-too-many = ein Blatt aus dem Browser kann höchstens { $most } Aufgaben haben
copy-sheet-title = Aufgaben
explorer-list-changed = diese Partien haben sich geändert, seit sie aufgelistet wurden
explorer-cannot-keep = Sammlungen gibt es nur im Programm: Öffne stattdessen die Datei
explorer-no-sound-game = diese Datei enthält keine fehlerfreie Partie { $game }
explorer-late = die Stellung hat sich inzwischen geändert
explorer-bad-source = eine Quelle ist {"own"}, {"opened"} oder {"added:NAME"}
seated-picture-too-large = ein Bild ist höchstens { $most } Felder breit
seated-picture-too-full = ein Bild hat höchstens { $most } Steine
state-must-capture = muss schlagen

### arena

arena-level = Beide Spieler haben die Stellung { $moves } Züge lang als ausgeglichen bewertet
arena-forfeit = Als verloren gewertet: { $fault }
arena-stopped = der Wettkampf wurde abgebrochen
sprt-under = H0 angenommen: Der Vorsprung liegt unter { $high } Elo
sprt-over = H1 angenommen: Der Vorsprung liegt über { $low } Elo
sprt-undecided = noch offen
sprt-state = SPRT { $low },{ $high }: { $finding } (LLR { $ratio }, Grenzen +/- { $bound })
sprt-form = gib zwei Elo-Vorsprünge von -1000 bis 1000 an, den kleineren zuerst, etwa 0,10
odds-form = gib Faktoren von 0.001 bis 1000 an, etwa 2 oder 1,4,16

### damson

program-purpose = Spiele { $game }, gegen Freunde oder den Computer.
program-more =
    Regelwerke:
    { $sets }

    So beginnst du eine Partie: { $call }
option-detail = { $help }: { $detail }
option-usual-file = Standard ist { $file }
call-unknown-language = die Sprache „{ $tag }“ gibt es nicht: Wähle { $tags }
call-wrong =
    { $cause }
    Zum Beispiel: { $call }
    Mehr dazu mit { $program } {"--help"}.
call-wrong-value = ungültiger Wert „{ $value }“ für „{ $option }“: { $cause }
call-choose = wähle { $values }
call-no-more = mehr Werte sind nicht möglich
call-whole-number = gib eine ganze Zahl an
call-too-large = diese Zahl ist zu groß
call-at-least = gib eine Zahl ab { $least } an
call-range = gib eine Zahl von { $least } bis { $most } an
call-unknown-argument = unerwartetes Argument „{ $option }“
call-unknown-command = den Befehl „{ $name }“ gibt es nicht
call-missing = diese nötigen Argumente fehlen: { $options }
call-no-value = „{ $option }“ braucht einen Wert
call-conflict = das Argument „{ $option }“ geht nicht zusammen mit { $others }
call-alone = das Argument „{ $option }“ geht nicht zusammen mit den anderen
call-twice = das Argument „{ $option }“ darf nur einmal vorkommen
call-not-text = ein Argument ist kein UTF-8-Text
call-similar = { $fault }; meintest du { $similar }?
call-late-command = der Befehl { $name } muss an erster Stelle stehen
play-ballot = Ausgelost wurde { $ballot }.
manual-usage = Aufruf
manual-commands = Befehle
manual-arguments = Argumente
manual-options = Optionen
manual-default = [Standard: { $value }]
manual-values = [mögliche Werte: { $values }]
games-none = Du hast noch keine Partien. Jede, die du spielst, wird gespeichert.
games-no-match = { $count ->
    [1] In deiner Partie kommen diese Wörter nicht vor.
   *[other] In keiner deiner { $count } Partien kommen diese Wörter vor.
}
lessons-stray-position = die Lektionen haben ihre eigenen Stellungen: Lass {"--position"} weg
progress-ladder = Besiegte Stufen: { $count ->
    [0] noch keine
   *[other] { $levels }
}. Nächster Gegner: Stufe { $next }.
progress-results = Gegen den Computer: { $wins } gewonnen, { $draws } remis, { $losses } verloren.
progress-unrated = Aufgabenwertung: noch keine.
progress-rating = Aufgabenwertung: { $rating } { $graph }
progress-daily = Tagesaufgabe: { $state }. Tage in Folge: { $days }.
progress-lessons = Geschaffte Lektionen: { $done } von { $total }.
progress-lesson = { $number }. { $title }{ $is_done ->
    [true] {" "}(geschafft)
   *[false] {""}
}
train-stray-file = {"FILE"} geht nicht zusammen mit {"--daily"}, {"--mine"}, {"--endings"}, {"--export"}, {"--sheet"} oder {"--repertoire"}
train-stray-position = {"--position"} gehört zu {"--endings"}; andere Aufgaben kommen in eine Datei ({"FILE"})
train-stray-game = {"--game"} gehört zu {"FILE"}, {"--mine"} oder {"--endings"}
train-stray-choice = {"--theme"}, {"--rating"} und {"--count"} wählen Aufgaben aus und passen zu keiner anderen Art von Training
train-bad-side = { $name } ist im Spiel dieser Datei keine Seite: Wähle { $sides }
train-mining = Suche Aufgaben
problem-lax-rules =
    Ohne {"--rules"} gelten für diese Stellung { FORM($rules, "rules") }, bei denen Schlagen freiwillig ist.
    Gilt Schlagzwang, nenne die Regeln, etwa mit {"--rules"} { $strict }.
analyze-over =
    Die Partie ist vorbei. { $reason }.
    { $verdict }
analyze-start = { $rules } { $size }, { $side } am Zug. Bewertet wird aus Sicht von { $side }.
analyze-start-unit = { $rules } { $size }, { $side } am Zug. Bewertet wird aus Sicht von { $side }; { FORM($piece, "indefinite") } zählt 1,00.
analyze-columns = Tiefe    Bewertung       Knoten     Zeit   Knoten/s  Variante
analyze-two-sources = gib entweder eine Datei oder {"--position"} an
analyze-last-game = { $file } hat { $games } Partien, und dies ist die letzte; {"--game"} wählt eine andere
analyze-move-form = gib eine Zugnummer an, etwa 12, oder 12... für die Antwort darauf
analyze-no-moves = diese Partie hat keine Züge
analyze-no-such-move = diese Partie hat keinen Zug { $wanted }, ihr letzter ist { $last }
analyze-work = { $nodes } Knoten in { $seconds } s durchsucht.
reviewing-files = Lese
reviewing-own = Werte { $path } aus
reviewing-game = Werte Partie { $number } aus
reviewing-no-such-game = Partie { $number } gibt es nicht: Die letzte ist Partie { $games }
reviewing-nothing = es gibt keine Partie zum Auswerten
reviewing-games = Partien
reviewing-accuracy = Genauigkeit
reviewing-inaccuracies = Ungenauigkeiten
reviewing-mistakes = Fehler
reviewing-blunders = Patzer
reviewing-player = Spieler
perft-one-path = {"--count-paths"} ist für Dame: Bei { $game } hat ein Zug nur einen Weg
perft-counting = Zähle
perft-speed = { $seconds } s, { $millions } Mio. Blätter pro Sekunde
threads-unstarted = die Threads lassen sich nicht starten: { $cause }
solve-too-large = für diese Stellung gibt es keine vollständigen Tabellen, oder sie sind zu groß für { $memory } MiB; ohne {"--complete"} wird stattdessen gesucht
solve-no-solver = für { $game } gibt es keinen Löser: Versuch es mit {"analyze"}
solve-solving = Löse
solve-unknown = Unbekannt
solve-tables = Tabellen: { $all } Stellungen, davon für die Seite am Zug { $wins } gewonnen, { $draws } remis und { $losses } verloren.
solve-stopped-winless = Suche nach { $nodes } Stellungen abgebrochen. { $side } kann den Gewinn nicht erzwingen.
solve-stopped = Suche nach { $nodes } Stellungen abgebrochen. Vielleicht hilft mehr Zeit ({"--time"}).
solve-over = Die Partie ist vorbei.
solve-by-tables = Bewiesen durch die Tabellen.
solve-by-listing = Bewiesen durch Aufzählen aller Fortsetzungen.
solve-by-search = Bewiesen durch eine Suche über { $nodes } Stellungen.
solve-best-play = Bestes Spiel: { $moves }
solve-winning-line = Ein Gewinnweg, vielleicht nicht der kürzeste: { $moves }
solve-ending = { $reason }.
solve-goes-on = Die Partie geht weiter, und keine Seite kann den Gewinn erzwingen.
solve-line-stops = Die Variante bricht vor dem Ende der Partie ab.
building-no-position = die Tabellen enthalten jede Stellung, {"--position"} passt hier also nicht; versuch es mit {"solve"}
building-no-folder = es gibt keinen Cache-Ordner: Setze {"HOME"}
building-done = Die Tabellen liegen in { $folder }
building = Erstelle
building-other-game = Endspieltabellen gibt es für Dame; versuch es bei { $game } mit { $command }
building-made = { $percent } % { $name } erstellt
building-remade = { $percent } % { $name } war beschädigt oder veraltet und wird neu erstellt
building-columns = Steine  Stellungen/Seite  Max. Halbzüge (Sieg)
files-none = zu wenige Argumente: Nenne eine Datei mit Partien ({"FILE"}), etwa {"games.pdn"}
files-empty = Warnung: { $file } ist leer
check-checking = Prüfe
check-summary = { $games ->
    [one] { $games } Partie
   *[other] { $games } Partien
}, { $rejected } mit Fehlern
convert-converting = Wandle um
find-searching = Suche
find-summary = { $found } von { $games } { $games ->
    [one] Partie
   *[other] Partien
} gefunden.
find-two-sources = gib {"FILE"}, {"--collection"} oder {"--mine"} an, aber nur eines davon
replay-stray-option = {"replay"} nimmt die Partie aus {"FILE"}, also ohne {"--position"}, {"--ballot"}, {"--resume"} und {"--web"}
explore-indexing = Indexiere
explore-two-sources = gib {"FILE"} oder {"--collection"} an, nicht beides
explore-nothing = es gibt keine Partie zum Erkunden
explore-no-such-side = {"--as"} erwartet { $one } oder { $other }, nicht „{ $name }“
explore-no-such-kind = keine Partie hat diese Regeln und dieses Brett; es gibt { $census }
explore-trouble = Warnung: { $trouble }
explore-faults = { $file }: Partien: { $all }, davon { $bad } mit Fehlern; jede zählt bis zu ihrem Fehler, siehe {"check"}
explore-left-out = Ausgelassen: { $census }. {"--only"} "{ $first }" wählt solche Partien.
explore-under = bei { $rules }: { $cause }
explore-unplayable = { $text } lässt sich nicht spielen: { $cause }
collection-added = { $name } hinzugefügt, mit { $games } { $games ->
    [one] Partie
   *[other] Partien
}.
collection-empty = darin steht keine Partie { $game }
collection-none = Du hast noch keine Sammlung. { $program } {"collections --add NAME FILE"} fügt eine hinzu.
diagram-two-sources = gib {"FILE"} oder {"--position"} an, nicht beides
diagram-stray-flip = auf einem Aufgabenblatt sitzt der Löser immer unten, also ohne {"--flip"}
diagram-stray-title = {"--title"} ist für ein Aufgabenblatt, nenne also eine Datei ({"FILE"})
diagram-drawing = Zeichne
diagram-no-problem = { $cause }; {"--position"} zeichnet jede Stellung
diagram-usual-title = Aufgaben
diagram-left-out = Ausgelassene Partien ohne gültige eigene Ausgangsstellung: { $count }.
diagram-unsolved = Aufgaben ohne Lösung in der Datei: { $count }. Bei den Lösungen stehen ihre Stellungen, für {"analyze --position"} oder {"solve --position"}.
tournament-none = Du hast noch keine Turniere.
tournament-too-few = ein Turnier braucht mindestens zwei Spieler: Nenne sie mit {"--player"} oder gib mit {"--players"} eine Liste an
tournament-unlisted = Im Browser wird dieses Turnier nicht aufgeführt: { $cause }.
tournament-bad-result = „{ $text }“ ist kein Ergebnis: Gib 1-0, 0-1 oder 1/2-1/2 an, oder 2-0, 0-2 oder 1-1
tournament-bad-forfeit = kampflos heißt 1-0 oder 0-1, oder 0-0, wenn beide nicht angetreten sind
tournament-entered =
    { $open ->
        [0] Runde { $round }, Brett { $board }: { $game }. Die Runde ist komplett.
        [one] Runde { $round }, Brett { $board }: { $game }. Es fehlt noch { $open } Ergebnis.
       *[other] Runde { $round }, Brett { $board }: { $game }. Es fehlen noch { $open } Ergebnisse.
    }
tournament-withdrawn = abgemeldet

### diagram

diagram-to-move = { $side } am Zug
sheet-no-problem = es gibt keine Aufgabe zum Drucken: Eine Aufgabe ist eine Partie mit eigener Ausgangsstellung, wie ein FEN-Tag sie angibt
sheet-number = Nr. { $number }:
sheet-no-solution = Nicht angegeben.
sheet-answers = Lösungen
sheet-advice = Wo die Datei keine Lösung nennt, kannst du die Stellung in Damson öffnen und analysieren.
sheet-to-draw = { $side } zieht und hält remis
sheet-to-win = { $side } zieht und gewinnt
sheet-to-lose = { $side } am Zug; { $winner } gewinnt
sheet-bad-move = (Hier steht in der Notation ein ungültiger Zug.)
sheet-theme = [{ $theme }]
handout-players = { $first } – { $second }
handout-round = Runde { $round }
handout-after = Nach { $name }
handout-analysis-after = Analyse, nach { $name }
handout-result = { $verdict }.
handout-result-and-reason = { CAPITAL($reason) }. { $verdict }.
event-stage-waiting = Nicht begonnen
event-stage-round = Runde { $round }
event-stage-round-of = Runde { $round } von { $last }
event-stage-over = Beendet
event-details = { $system } · { $count } Spieler · { $stage }
event-too-many-rounds =
    { $most ->
        [one] Bei { $count } Spielern lässt sich nur { $most } Runde auslosen.
       *[other] Bei { $count } Spielern lassen sich höchstens { $most } Runden auslosen.
    }
event-standings-after =
    { $round ->
        [0] Tabelle
       *[other] Tabelle nach Runde { $round }
    }
event-standings-during = Zwischenstand in Runde { $round }
event-standings-final = Endstand
event-cross-table = Kreuztabelle
event-legend = Jede Runde zeigt die Nummer des Gegners, ○ für Anzug oder ● für Nachzug und die Punkte. + und − stehen für kampflos, · für spielfrei.
event-column-board = Brett
event-column-result = Ergebnis
event-bye = Spielfrei

### explorer

notice-guess = { $file }: { $guess }
notice-warning = Warnung: { $file }{ $located }
notice-encoding = die Datei ist nicht in UTF-8 und wird als { $name } gelesen ({"--encoding"} ändert das)
notice-rules = Partie { $game } nennt keine Regeln; angenommen werden { FORM($rules, "rules") } ({"--rules"} ändert das)
notice-no-game = die Datei enthält Text, aber keine Partie
notice-no-index = der Index lässt sich nicht speichern, darum werden die Partien jedes Mal neu gelesen: { $cause }
variant-label = { $rules } { $size }
card-in-file = { $file }:{ $line }: Partie { $game }: { $card }
card-moves = { $moves ->
    [0] keine Züge
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
card-errors = fehlerhaft
place-start = zu Beginn
place-after = nach { $number } { $text }
search-date-unreadable = „{ $text }“ ist kein Datum: Schreib es wie 1995, 1995.03.28, 1990-1995 oder 1990-
search-date-backward = der Zeitraum „{ $text }“ endet, bevor er beginnt
search-date-ambiguous = das Datum „{ $text }“ ist nicht eindeutig: Schreib { $choices }
search-bad-result = ein Ergebnis ist 1-0, 0-1, 1/2-1/2, dasselbe mit zwei Punkten, {"*"} für keines oder die Farbe des Siegers, etwa { $one } oder { $other }, hier steht aber „{ $text }“
search-hopeless = Keine dieser Partien kann passen ({ $rules }): { $cause }.
search-other-rules = Keine dieser Partien hat diese Regeln und dieses Brett.
search-undated = { $games ->
    [one] { $games } weitere Partie wurde ausgelassen, weil ihr Datum zu ungenau ist.
   *[other] { $games } weitere Partien wurden ausgelassen, weil ihr Datum zu ungenau ist.
}
pattern-bare = ein Muster braucht mindestens ein Feld, etwa { $example }
pattern-letter = jede Liste eines Musters beginnt mit { $letters }, etwa { $example }, eine beginnt aber mit „{ $letter }“
pattern-no-square = „{ $name }“ ist kein Feld: Ein Muster schreibt man wie { $example }
pattern-light = { $name } ist ein helles Feld und darum immer leer
pattern-twice = Feld { $name } kommt im Muster zweimal vor
pattern-range = der Bereich { $entry } muss von der kleineren Zahl zur größeren gehen

### lessons

lesson-task = { FORM($topic, "task") }
lesson-moral = { FORM($topic, "moral") }
topic-moving = Ziehen
    .task = Zieh deinen Stein einen Schritt vor, auf den Stern.
    .moral = Das ist ein Stein. Er zieht immer ein Feld schräg nach vorn.
topic-marching = Ziehen
    .task = Zieh deinen Stein einen Schritt vor, auf den Stern.
    .moral = Das ist ein Stein. Er zieht nach vorn oder zur Seite, nie zurück.
topic-capturing = Schlagen
    .task = Spring über den Stein neben deinem und lande auf dem Stern.
    .moral = Ein Stein, über den du springst, ist geschlagen und kommt vom Brett.
topic-duty = Du musst schlagen
    .task = Wer schlagen kann, muss schlagen: Finde den Stein, der es kann.
    .moral = Wenn du schlagen kannst, ist kein anderer Zug erlaubt.
topic-choice = Du hast die Wahl
    .task = In diesem Spiel musst du nicht schlagen, also zieh auf den Stern.
    .moral = Du darfst springen oder nicht, und nach jedem Sprung darfst du aufhören.
topic-chain = Zwei Sprünge
    .task = Spring von Stern zu Stern und schlag zwei Steine in einem Zug.
    .moral = Nach einem Sprung kann derselbe Stein weiterspringen.
topic-backward = Rückwärts schlagen
    .task = Spring rückwärts über den Stein hinter dir, auf den Stern.
    .moral = Ein Stein darf nicht rückwärts ziehen, aber rückwärts schlagen.
topic-straight = Gerade schlagen
    .task = Spring gerade nach oben über den anderen Stein, auf den Stern.
    .moral = In diesem Spiel schlägst du auch waagerecht und senkrecht, auf den dunklen Feldern.
topic-sideways = Seitwärts schlagen
    .task = Spring seitwärts über den anderen Stein, auf den Stern.
    .moral = Ein Stein springt nach vorn oder zur Seite, aber nie zurück.
topic-longest = Mehrschlag geht vor
    .task = Zwei deiner Steine können schlagen: Nimm den, der mehr schlägt.
    .moral = Kannst du einen oder zwei Steine schlagen, musst du zwei schlagen.
topic-crowning = Eine Dame holen
    .task = Zieh einen Stein auf die letzte Reihe, dann wird er zur Dame.
    .moral = Ein Stein, dessen Zug auf der letzten Reihe endet, wird zur Dame.
topic-king = Die Dame
    .task = Eine Dame darf auch rückwärts: Zieh zurück auf den Stern.
    .moral = Eine Dame zieht ein Feld, vorwärts oder rückwärts.
topic-flying-king = Die fliegende Dame
    .task = Eine Dame kommt weit, sogar rückwärts: Flieg zum Stern.
    .moral = Eine Dame fliegt in einer Linie über so viele freie Felder, wie sie will.
topic-king-capture = Die Dame schlägt
    .task = Spring mit deiner Dame rückwärts über den Stein hinter ihr.
    .moral = Eine Dame schlägt vorwärts und rückwärts.
topic-flying-capture = Schlag im Flug
    .task = Flieg mit deiner Dame über den fernen Stein und lande dahinter.
    .moral = Eine Dame schlägt von Weitem und muss nicht direkt hinter dem Stein landen.
topic-crowned-on-the-way = Als Dame weiter
    .task = Spring auf die letzte Reihe und dann als Dame weiter.
    .moral = Ein Stein wird dort sofort zur Dame und schlägt als Dame weiter.
topic-safe-king = Damen sind sicher
    .task = Ein Stein darf keine Dame schlagen, also schlag den anderen Stein.
    .moral = Nur eine Dame darf eine Dame schlagen.
topic-king-first = Die Dame geht vor
    .task = Deine Dame und dein Stein können gleich viel schlagen: Dann geht die Dame vor.
    .moral = Können beide gleich viel schlagen, schlägt die Dame, und der Stein wartet.
topic-tired-king = Die müde Dame
    .task = Deine Dame ist nach drei Zügen müde, also zieh deinen Stein.
    .moral = Solange du einen einfachen Stein hast, darf dieselbe Dame nur dreimal hintereinander ziehen.
topic-breakthrough = Durchbruch
    .task = Bring einen Stein auf die letzte Reihe, und du gewinnst.
    .moral = In diesem Spiel gewinnt, wer zuerst die letzte Reihe erreicht.
topic-winning = Gewinnen
    .task = Schlag die letzten zwei Steine und gewinne die Partie.
    .moral = Du gewinnst, wenn dein Gegner keine Steine mehr hat oder nicht ziehen kann.
topic-giving = Gewinnen
    .task = Hier gewinnt, wer alle Steine loswird: Zieh so, dass du geschlagen wirst.
    .moral = Du gewinnst, wenn du keine Steine mehr hast oder nicht ziehen kannst.
topic-giving-two = Zwei hergeben
    .task = Lass deinen Gegner deine beiden Steine in einem Zug schlagen.
    .moral = Dein Gegner muss weiterschlagen. So wirst du mit einem Zug viele Steine los.
topic-safety = Sicher stehen
    .task = Zieh auf ein Feld, auf dem dein Stein nicht geschlagen werden kann.
    .moral = Schau vor jedem Zug, ob dein Gegner dich dort schlagen könnte.
topic-two-for-one = Zwei für einen
    .task = Gib einen Stein her, damit du zwei schlagen kannst.
    .moral = Dein Gegner muss schlagen. So lockst du ihn in die Falle.
topic-fork = Die Gabel
    .task = Zieh deine Dame zwischen die zwei Steine und schlag dann einen.
    .moral = Greifst du zwei Steine zugleich an, kann nur einer entkommen.
topic-sliding = Gleiten
    .task = Lass deinen Stein bis zum Stern gleiten.
    .moral = Ein Stein gleitet in jede Richtung, immer geradeaus, bis ihn etwas aufhält.
topic-blast = Eine Explosion
    .task = Gleite zum Stern, damit dein Stein den blauen trifft.
    .moral = Trifft ein Stein einen großen Stein, explodiert er mit allen seinen Nachbarn.
topic-big-blast = Der große Knall
    .task = Sprenge drei blaue Steine mit einem Zug.
    .moral = Eine Explosion räumt die acht Felder rund um die Stelle, an der dein Stein hält.
topic-care = Pass auf
    .task = Sprenge einen blauen Stein und verliere nur den, den du ziehst.
    .moral = Eine Explosion trifft auch deine eigenen Steine. Schau also erst genau hin.
topic-light-stone = Leichte Steine
    .task = Gleite zum Stern, damit dein Stein den kleinen, leichten trifft.
    .moral = An einem leichten Stein explodiert nichts: Nur die beiden Steine verschwinden.
topic-last-stones = Gewinnen
    .task = Sprenge die letzten blauen Steine und gewinne die Partie.
    .moral = Du gewinnst, wenn dein Gegner keine Steine mehr hat und du noch einen hast.
topic-drawing = Ein Remis
    .task = Lass jeder Seite genau einen Stein, dann gewinnt niemand.
    .moral = Hat jeder nur einen Stein, ist es remis, also unentschieden. Bei leerem Brett auch.
topic-block-wins = Kein Ausweg
    .task = Sperr den blauen Stein ein, damit er nicht mehr gleiten kann.
    .moral = Wer nicht ziehen kann, verliert.
topic-block-draws = Kein Ausweg
    .task = Sperr den blauen Stein ein, damit er nicht mehr gleiten kann.
    .moral = Kann jemand nicht ziehen, ist die Partie remis.
lesson-right = Gut gemacht
lesson-wrong = Nicht ganz
miss-star = Der Zug ist erlaubt, aber er endet nicht auf einem Stern.
miss-no-capture = Der Zug ist erlaubt, aber er schlägt nichts.
miss-stopped = Du hast zu früh aufgehört: Dieser Stein kann weiterspringen.
miss-far-row = Der Zug ist erlaubt, aber er erreicht die letzte Reihe nicht.
miss-unsafe = Dort kann dein Gegner deinen Stein schlagen.
miss-no-gain = Nach diesem Zug muss dein Gegner nicht mehr Steine verlieren als du.
miss-kept = Nach diesem Zug kann dein Gegner nicht alle deine Steine schlagen.
miss-goes-on = Der Zug ist erlaubt, aber dein Gegner kann noch weiterspielen.
miss-lost = So verlierst du, denn du hast keinen Stein mehr.
miss-no-blast = Der Zug ist erlaubt, aber er sprengt keinen blauen Stein.
miss-small-blast = Diese Explosion ist zu klein: Such ein Feld mit mehr blauen Nachbarn.
miss-own-stone = Diese Explosion trifft noch einen deiner eigenen Steine.

### native

input-no-files = darin gibt es keine Datei mit der Endung { $endings }
picture-unreadable = die Datei lässt sich nicht lesen
picture-over-record = die Datei enthält die Notation einer Partie
picture-over-other = die Datei enthält etwas anderes, und ihr Name endet nicht auf .html
picture-unread-pipe = das ist eine Pipe oder ein Gerät, aus dem niemand liest ({ $error })
picture-is-record = { $path } kann nicht zugleich die Notation und das HTML-Bild enthalten
picture-refused = Zeichnen in { $path } geht nicht: { $cause }
index-no-home = es gibt keinen Benutzerordner
progress-share = { $percent } %, noch { $time }
progress-bytes = bisher { $bytes }
seconds-not-positive = gib eine Sekundenzahl über 0 an, etwa 2.5
seconds-not-a-number = gib eine Sekundenzahl an, etwa 2.5
input-standard = Standardeingabe

### play

refusal-game-over = die Partie ist vorbei
refusal-game-not-over = die Partie ist noch nicht vorbei
refusal-computers-move = der Computer ist am Zug
refusal-computers-side = diese Seite spielt der Computer
refusal-engine-failed = die Partie wartet, denn { $value }
refusal-no-levels = eine andere Engine hat keine Stufen
refusal-no-person = der Computer spielt beide Seiten
refusal-no-computer = der Computer spielt nicht mit
refusal-opponents-move = dein Gegner ist am Zug
refusal-not-your-seat = das darf nur, wer auf diesem Platz spielt
refusal-empty-seat = die Partie beginnt, wenn beide Plätze besetzt sind
refusal-no-analysis-yet = Tipps und Analyse gibt es erst nach der Partie
refusal-not-when-shared = in einer geteilten Partie geht das nicht
refusal-unanswered = das letzte Angebot ist noch nicht beantwortet
refusal-no-proposal = es gibt kein Angebot, auf das du antworten kannst
refusal-overtaken = die Stellung hat sich geändert, weil ein anderes Programm diese Partie fortgesetzt hat
refusal-no-coach = der Trainer hilft nur im Spiel gegen den Computer auf Stufe 1, 2 oder 3
refusal-no-doubt = der Trainer fragt gerade nicht nach einem Zug
refusal-no-clock = diese Partie wird ohne Uhr gespielt
refusal-suspended = die Turnierleitung hat die Partie unterbrochen
refusal-paused = die Uhr steht: Lass sie erst weiterlaufen
refusal-last-level = nach Stufe { $value } kommt keine mehr
refusal-earlier-position = das ist eine frühere Stellung: Geh zurück zur Partie, oder probiere Züge in der Analyse aus
refusal-nothing-to-undo = es gibt keinen Zug und auch sonst nichts zum Zurücknehmen
refusal-nothing-to-redo = es gibt keinen Zug zum Wiederholen
refusal-nothing-to-revert = es gibt keine Änderung zum Zurücknehmen
refusal-no-offer = es liegt kein Remisangebot vor
refusal-no-such-move = dieser Zug ist nicht mehr in der Partie
refusal-no-such-variation = dieser Zug hat keine Variante { $value }
refusal-not-in-variation = dieser Zug gehört zur Partie, nicht zu einer Variante
refusal-no-move-to-mark = ein Zeichen gehört zu einem Zug, und dies ist der Anfang der Partie
refusal-long-detail = ein Name oder eine andere Angabe zur Partie hat höchstens { $value } Zeichen
refusal-no-date = „{ $value }“ ist kein Datum: Beginne mit dem Jahr, etwa 2026-03-01, 2026-03 oder 2026
refusal-nothing-to-review = es gibt keine Züge zum Auswerten
refusal-not-in-training = in einer Übung geht das nicht
refusal-wrong-move-stands = der letzte Zug war falsch: Versuch es noch einmal, oder sieh dir die Lösung an
refusal-exercise-over = diese Übung ist vorbei: Geh zur nächsten, oder analysiere sie
refusal-nothing-to-retry = es gibt keinen falschen Zug zum Zurücknehmen
refusal-nothing-to-reveal = es gibt gerade keine Lösung zu zeigen
analysis-bad-time = die Zeit liegt zwischen 1 und { $most } Sekunden oder ist unbegrenzt
analysis-bad-lines = die Zahl der Varianten liegt zwischen 1 und { $most }
analysis-bad-threads = { $most ->
    [1] hier gibt es nur einen Thread
   *[other] die Zahl der Threads liegt hier zwischen 1 und { $most }
}
analysis-bad-memory = der Speicher liegt zwischen 1 und { $most } MiB
time-control-unreadable = „{ $value }“ ist keine Bedenkzeit: Gib die Minuten pro Spieler und die Zusatzsekunden pro Zug an, etwa 5+3, oder 30s+0 für eine halbe Minute, oder {"30/move"} für 30 Sekunden pro Zug
time-control-per-move = { $seconds } s pro Zug
time-control-empty = zu Beginn muss etwas Zeit auf der Uhr sein
time-control-too-long = eine Uhr beginnt mit höchstens 24 Stunden, und pro Zug kommt höchstens 1 Stunde dazu
advice-hint = { $turn } { $purpose }
advice-no-move = Es gibt keinen Zug zum Vorschlagen
advice-declined = { $side } lehnt das Remis ab
advice-no-mistake = Die Auswertung findet in dieser Partie keinen Fehler
advice-stuck = Der Computer kann nicht ziehen, weil er dieses Spiel nicht kennt
ballot-unfit = ausgelost wird nur bei englischen Regeln, aus der Grundstellung auf 8x8
doubt-ends-game = Mit diesem Zug verlierst du die Partie.
doubt-defeat = Dann kann { $side } mit { $reply } die Partie gewinnen.
doubt-capture = Dann kann { $side } { $count ->
    [1] { FORM($piece, "your-acc") }
   *[other] { FORM($piece, "your-plural") }
} auf { $squares } schlagen.
doubt-own-move = Mit diesem Zug { $cost }.
doubt-exchange = Dann kann { $side } { $reply } spielen. Am Ende { $cost }.
doubt-cost = verlierst du { $own }, und { $side } verliert { $count ->
    [0] nichts
   *[other] nur { $other }
}
doubt-cost-give-away = schlägst du { $other } und verlierst { $count ->
    [0] nichts
   *[other] nur { $own }
}, aber in diesem Spiel willst du deine Steine loswerden
exercise-puzzle = Aufgabe, Wertung etwa { $rating } (geschätzt)
exercise-lesson = Endspiel { $number } von { $total }: { $aim }
exercise-ending = Endspiel
exercise-mistake = Zug { $number } der Partie
exercise-dated-mistake = Zug { $number } der Partie vom { $date }
drill-finding = Aufgabe wird gesucht
drill-preparing = Gleich geht es los
drill-right = Richtig
drill-defence-first = Der Gegner zieht zuerst
drill-your-move = Du bist dran
drill-checking = Wird geprüft
drill-wrong = Falsch
drill-solution = Die Lösung
drill-solved = Gelöst
drill-void = Nichts zu lösen
drill-no-tables = Größere Tabellen nötig
task-mistake = { $side } hat hier { $turn } gespielt. Finde einen besseren Zug.
task-win = Gewinne mit { $side }.
task-draw = Halte mit { $side } remis.
task-hold = Halte mit { $side } { $moves } Züge lang remis.
task-best = Finde den besten Zug für { $side }.
task-give-away = { $side } zieht und gewinnt: Am Ende darf { $side } keinen Zug mehr haben.
task-get-ahead = { $side } zieht und gewinnt durch einen Stein Vorsprung.
task-win-in = { $moves ->
    [1] { $side } zieht und gewinnt sofort.
   *[other] { $side } zieht und gewinnt in { $moves } Zügen.
}
task-material = { $side } zieht und gewinnt Material oder die Partie.
drill-go-on = Mach mit einer anderen weiter.
drill-hint-piece = Zieh mit dem Stein, der auf { $square } steht.
drill-hint-move = Spiel { $turn }.
drill-no-win-seen = Der Computer sieht noch keinen Gewinn. Er kann dir nur sagen, ob ein Zug schlechter ist als seiner.
drill-keep-going = Mach weiter.
blame-repeat = { $turn } wurde schon in der Partie gespielt.
blame-slower = { $turn } gewinnt auch, aber langsamer.
blame-draws = { $turn } vergibt den Gewinn: Jetzt ist es remis.
blame-draw-lost = { $turn } vergibt das Remis und verliert.
blame-loses = { $turn } verliert.
blame-no-win = { $turn } gewinnt nicht ({ $score }).
blame-not-best = { $turn } ist nicht der beste Zug ({ $score }).
drill-reply = Darauf folgt { $line }.
drill-theme = Das Motiv: { $theme }.{ $moves ->
    [0] {""}
    [1] {" "}Der Gewinn ist bewiesen und braucht noch einen Zug.
   *[other] {" "}Der Gewinn ist bewiesen und braucht noch höchstens { $moves } Züge.
}
drill-as-good = Das ist etwa so gut wie der Computerzug { $name }.
drill-needs-tables = Dieses Endspiel braucht die Tabellen für { $pieces } Steine, { $can_make ->
    [true] die das Programm einmalig erstellt: { $call }
   *[false] die nur das Programm erstellen kann, und das nicht für jedes Brett
}. Dein Stand bleibt erhalten. Mach weiter, um ab Endspiel 1 zu üben.
flaw-over = Nach diesen Regeln ({ $rules }) gibt es keine Lösung, denn die Partie ist vorbei.
flaw-lost = Nach diesen Regeln ({ $rules }) gibt es keine Lösung, denn { $side } verliert bei bestem Gegenspiel.
flaw-drawn = Nach diesen Regeln ({ $rules }) gibt es keine Lösung, denn bei bestem Spiel ist es remis.
flaw-too-many = So viele Steine stehen nicht in den Tabellen: Stell weniger auf.
flaw-none-found = Hier fand sich keine Aufgabe: Versuch es mit den üblichen Regeln und dem üblichen Brett, bei beliebigem Motiv und beliebiger Wertung.
exercise-repertoire = Dein Repertoire
task-repertoire = Spiel deine vorbereiteten Züge für { $side }.
drill-strayed = Nicht in deinem Repertoire
drill-line-done = Richtig, diese Variante ist geschafft
drill-prepared = In der Datei steht { $moves }.
drill-comment = { $count ->
    [1] { $comment }
   *[other] { $turn }: { $comment }
}
departure-own = Du hast das Repertoire mit { $turn } verlassen. In der Datei steht { $moves }.
departure-other = Dein Gegner hat das Repertoire mit { $turn } verlassen. In der Datei steht { $moves }.
departure-end = Die Partie folgte dem Repertoire bis zum Ende der Variante und ging mit { $turn } weiter.
departure-none = Die Partie hat das Repertoire nicht verlassen.
departure-never = In der Partie kommt keine Stellung des Repertoires vor.
ink-green = Grün
ink-red = Rot
ink-blue = Blau
ink-yellow = Gelb
drawn-unknown-ink = „{ $typed }“ ist keine der Farben; es gibt { $inks }
drawn-arrows = Pfeile: { $arrows }.
drawn-arrow = { $from } nach { $to } in { $ink }
drawn-rings = Eingekreist: { $rings }.
drawn-ring = { $square } in { $ink }
review-verdict = { CAPITAL($fault) }: Die Bewertung fällt von { $before } auf { $after }.
review-win = { $moves ->
    [0] Gewinn
   *[other] Gewinn in { $moves }
}
review-loss = { $moves ->
    [0] Verlust
   *[other] Verlust in { $moves }
}
review-punishment = Die Antwort { $reply } { $purpose }.
review-better = Der bessere Zug { $purpose }.
review-better-is = Besser war { $name }: Der Zug { $purpose }.
review-stopped = Die Auswertung dieser Partie wurde vor { $next } abgebrochen.
review-unreached = Die Auswertung dieser Partie wurde abgebrochen und lässt die Züge bis { $last } aus.
review-turned = Mit { $name } kippte die Partie.
review-grades = Auswertung für { $side }: { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }, davon { $best } optimal, { $fair } ordentlich, { $inaccuracies } { $inaccuracies ->
        [one] Ungenauigkeit
       *[other] Ungenauigkeiten
    }, { $mistakes } Fehler, { $blunders } Patzer.
review-accuracy = { $grades } Die Genauigkeit lag bei { $accuracy } %.
review-costliest = { $grades } Am meisten kostete { $name }.
seat-level = Damson (Stufe { $level })
game-title = { $game } auf { $size }, { $is_plain ->
    [true] { FORM($rules, "rules") }
   *[false] { FORM($rules, "rules") } mit Hausregeln
}
rules-title = { $is_plain ->
    [true] { CAPITAL($rules) }
   *[false] { CAPITAL($rules) }, mit Hausregeln
}
exercise-placeholder = Aufgabe
standing-even = Ausgleich
standing-lead = { $side } { $score }
exercise-named-problem = Aufgabe { $number }: { $event }
exercise-problem = Aufgabe { $number }
ruling-reason = Von der Turnierleitung entschieden

### protocols

hub-unknown = „{ $command }“ ist kein Hub-Befehl; versuch es mit {"hub"} oder {"quit"}
dxp-address-form = gib einen Port, einen Host oder beides an, etwa {"127.0.0.1:27531"}
dxp-wrong-game = DXP gibt es nur für Dame auf 50 Spielfeldern, nicht für dieses Spiel ({ $title })
dxp-no-position = lass {"--position"} weg, denn bei DXP gibt das andere Programm die Stellung vor
dxp-unbound = unter { $address } lassen sich keine Verbindungen annehmen: { $cause }
dxp-unreachable = keine Verbindung zu { $address }: { $cause }
dxp-listening = Warte auf Verbindungen unter { $address }
dxp-open = Wer diese Adresse erreicht, kann gegen die Engine spielen oder sie beenden.
dxp-connected = Verbunden mit { $address }
dxp-lost = die Verbindung zu { $address } ist beendet: { $fault }
dxp-name = Die Engine unter { $address } ist { $name }
dxp-chat = Chat: { $text }
dxp-chat-from = Chat von { $address }: { $text }
dxp-refused-game = Eine Partie wird abgelehnt: { $cause }
dxp-no-result = Kein Ergebnis
dxp-all-moves =
    { $moves ->
        [one] Der eine vereinbarte Zug ist gespielt
       *[other] Die { $moves } vereinbarten Züge sind gespielt
    }
dxp-broken-off = Die Verbindung ist beendet
dxp-replaced = Das andere Programm hat eine neue Partie verlangt
dxp-called-off = Das andere Programm hat die Partie beendet
dxp-called-draw = Das andere Programm hat Remis verlangt
dxp-called-win = Das andere Programm hat den Sieg beansprucht
dxp-fault = Der Fehler liegt beim anderen Programm: { $fault }
dxp-closed = das Programm hat die Verbindung geschlossen
dxp-overlong = das Programm hat eine Nachricht geschickt, die für DXP zu lang ist
dxp-unreadable = das Programm hat „{ $text }“ geschickt, und das ist keine DXP-Nachricht
dxp-out-of-turn = das Programm hat gezogen, ohne am Zug zu sein
dxp-no-move = das Programm hat statt eines Zuges „{ $text }“ geschickt
dxp-declined = das Programm hat die Partie mit dem Code { $code } abgelehnt
forfeit-false-draw = das Programm hat ein Remis verlangt, das die Regeln nicht hergeben
forfeit-false-win = das Programm hat einen Sieg beansprucht, den die Regeln nicht hergeben
forfeit-ended = das Programm hat die Partie vorzeitig beendet
forfeit-illegal = { $text } ist kein erlaubter Zug
forfeit-silent = das Programm hat nicht innerhalb von { $seconds } s „{ $command }“ gemeldet
forfeit-late = das Programm hat die Zeit überschritten und nach { $seconds } s noch nicht gezogen
forfeit-unstarted = { $program } lässt sich nicht starten: { $cause }
forfeit-crashed = das Programm ist abgestürzt oder hat sich beendet ({ $status })
forfeit-closed = das Programm hat seine Ausgabe geschlossen
forfeit-after-complaint = { $fault }, nach der Meldung „{ $complaint }“
forfeit-position = das Programm hat die Stellung abgelehnt: { $cause }
engine-form = gib die Befehlszeile einer Hub-Engine an und schließe dabei alle Anführungszeichen
engine-not-dxp = eine DXP-Engine kann nur ganze Partien mit {"match"} spielen; gib die Befehlszeile einer Hub-Engine an
engine-only-one = gib {"--engine"} nur einmal an, denn eine Auswahl an Engines gibt es nur mit {"--web"}
engine-no-rules = das Programm kennt dieses Spiel nicht ({ $title })
engine-no-score = das Programm hat diese Stellung nicht bewertet
match-no-variant = Warnung: { $name } bietet die Spielart „{ $variant }“ nicht an
match-refused-setting = Warnung: { $name } hat eine Einstellung abgelehnt: { $cause }
match-undeclared = Warnung: { $name } hat den Parameter „{ $parameter }“ nicht gemeldet und ignoriert ihn vielleicht
match-dxp-limit = Warnung: DXP kennt dieses Limit nicht, darum hat { $name } { $minutes } min für { $moves } Züge zur freien Einteilung. Für gleiche Bedingungen gib bei {"--clock"} ganze Minuten ohne Zeitzuschlag an
match-two-players = gib {"--player"} mindestens zweimal an, etwa {"--player 3 --player 4"}
match-most-players = ein Rundenturnier hat höchstens { $most } Spieler
match-dxp-twice = die DXP-Engine unter { $address } kann nur einer der Spieler sein
match-param-no-player = {"--param"} gilt für Spieler { $number }, aber so viele gibt es nicht
match-param-for-level = {"--param"} ist für Hub-Engines, nicht für { $level }
match-sprt-for-two = {"--sprt"} testet einen Spieler gegen einen anderen, gib {"--player"} also nur zweimal an
match-odds-for-two = {"--odds"} gilt für einen Spieler gegen einen anderen, gib {"--player"} also nur zweimal an
match-odds-of-depth = {"--odds"} vervielfacht eine Zeit oder eine Knotenzahl, keine Tiefe
match-odds-with-sprt = {"--sprt"} testet eine einzige Ausbeute, gib bei {"--odds"} also nur einen Faktor an
match-namesake = { $name } ({ $number })
match-player-form = gib eine Stufe an oder eine Befehlszeile, in der alle Anführungszeichen geschlossen sind
match-level = Stufe { $level }
match-param-form = gib die Nummer des Spielers (ab 1), dann Name und Wert an, etwa {"2:threads=4"}
match-clock-per-move = ein Wettkampf hat für die Zeit pro Zug eine eigene Option: Gib {"--time"} { $seconds } an
match-two-increments = {"--clock"} nennt den Zeitzuschlag schon, lass {"--increment"} also weg
match-limit-depth = Tiefe { $depth }
match-limit-nodes = { $nodes } Knoten pro Zug
match-limit-clock = { $clock } s pro Partie und { $increment } s pro Zug
match-limit-time = { $time } s pro Zug
openings-over = die Partie ist vorbei: { $reason }
openings-not-for-hub = Hub kann die Zahl der Damenzüge in { $position } nicht übermitteln; lass sie weg
openings-not-for-dxp = DXP kann die Zahl der Damenzüge in { $position } nicht übermitteln; lass sie weg
openings-random = { $plies ->
    [1] 1 zufälliger Halbzug
   *[other] { $plies } zufällige Halbzüge
}
openings-uneven = { $random }, mit einem Vorteil von etwa { $lead } Steinen
openings-lead-form = gib einen Vorteil in Steinen von 0.1 bis 5 an, etwa 0.6
openings-file = { $count } aus { $name }
openings-ballot = drei ausgeloste Züge
openings-in-game = { $file }:{ $line }: Partie { $number }: { $cause }
openings-mixed = das ist { $own }, die erste Eröffnung aber { $first }; ein Wettkampf hat nur ein Regelwerk
openings-too-many = ein Wettkampf hat höchstens { $most } Eröffnungen
openings-finished = Ausgelassene Eröffnungen, deren Partie schon vorbei ist: { $count }
openings-repeated = Ausgelassene Eröffnungen, die eine Stellung wiederholen: { $count }
openings-none = aus { $path } lassen sich keine Eröffnungen nehmen: Darin steht weder eine Stellung noch eine offene Partie
match-no-draws = {"--draw-from"} wird ignoriert: Nach diesen Regeln ist eine ausgeglichene Partie kein Remis.
match-dxp-alone = {"--concurrency"} wird ignoriert: Eine DXP-Engine spielt immer nur eine Partie.
match-most-games = höchstens { $games }
match-terms = Regeln: { $rules } { $size }. Partien: { $games }. Eröffnungen: { $openings }. Limit: { $pace }. Seed: { $seed }
match-pairing = { $first } ({ $one }) gegen { $second } ({ $other })
match-game = Partie { $round }, { $pairing }: { $verdict }. { $reason }
forfeit-no-move = das Programm hat keinen Zug gefunden
match-forfeit = Für { $name } als verloren gewertet: { $fault }
match-unsaved = die Partien lassen sich nicht in { $path } speichern: { $cause }
match-saved = Die Partien stehen in { $path }
match-file-taken = die Datei ist nicht leer; nenne eine neue
match-file-busy = ein anderer Wettkampf schreibt gerade hinein
match-playing = Spiele
robin-resumed =
    { $games ->
        [one] Es geht weiter nach der einen Partie in { $path }
       *[other] Es geht weiter nach den { $games } Partien in { $path }
    }
robin-other = mit { $path } geht es nicht weiter, wegen Partie { $game }: { $cause }. Gib dieselben Optionen an wie zuvor, oder nenne eine neue Datei
robin-stray = sie ist keine beendete Partie eines Rundenturniers
robin-twice = auch eine frühere Partie gehört zu Runde { $round }
robin-other-terms = ihr Tag { $tag } lautet „{ $its }“, in diesem Wettkampf aber „{ $ours }“
robin-other-player = dort spielt „{ $its }“ statt „{ $ours }“
robin-unfinished = Nach { $games } von { $all } Partien unterbrochen. Mit demselben Befehl geht es weiter
robin-repeats = Warnung: Wiederholungen früherer Partien zählen nicht für die Wertung ({ $repeats } von { $games }). Gib mehr Eröffnungen an
robin-forfeits = Verstöße
robin-elo = Elo
match-conduct = { $name }: { $mean } s pro Zug, höchstens { $most } s; Verstöße: { $forfeits }
match-no-games = Keine Partie wurde beendet
match-result = { $first } gegen { $second }: { $tally }, Ausbeute { $score } %, Elo { $elo }
match-evidence = Partiepaare mit 0, ½, 1, 1½ und 2 Punkten: { $counts }; 95-%-Intervall { $low } % bis { $high } %
match-repeats = Warnung: Paare, die eine frühere Partie wiederholen, zählen nicht als Beleg ({ $repeats } von { $all }). Gib mehr Eröffnungen an
match-elo-least = mindestens { $low } (95-%-Grenze: alle gewonnen)
match-elo-most = höchstens { $high } (95-%-Grenze: alle verloren)
match-elo-unknown = unbekannt (kein Paar wurde beendet)
match-at-odds = Gegen { $name } mit dem { $odds }-fachen Limit: Partiepaare { $pairs }, Ausbeute { $score } %, Elo { $elo }
match-parity = { $name } zieht mit dem { $odds }-fachen Limit gleich (95-%-Intervall { $low } bis { $high })
match-parity-least = { $name } braucht mindestens das { $low }-fache Limit, um gleichzuziehen (95-%-Grenze)
match-parity-most = { $name } braucht höchstens das { $high }-fache Limit, um gleichzuziehen (95-%-Grenze)
match-parity-unknown = Diese Partien zeigen nicht, was { $name } braucht, um gleichzuziehen

### puzzles

theme-sacrifice = Opfer
theme-long-shot = lange Kombination
theme-king-shot = Damenkombination
theme-fork = Gabel
theme-quiet-move = stiller Zug
theme-squeeze = Zugzwang
theme-exchange = Abtausch
theme-hunt = Jagd
theme-blast = Explosion
theme-run-up = Anlauf
theme-breakthrough = Durchbruch
theme-give-away = Hergeben
basic-ending-win = Gewinn mit { FORM($own, "dat") } gegen { $enemy }
basic-ending-draw = Remis mit { FORM($own, "dat") } gegen { $enemy }
basic-ending-kings = { $count ->
    [1] eine Dame
    [2] zwei Damen
   *[3] drei Damen
}
    .dat = { $count ->
        [1] einer Dame
        [2] zwei Damen
       *[3] drei Damen
    }
basic-ending-men = { $count ->
    [1] einen Stein
    [2] zwei Steine
   *[3] drei Steine
}
    .dat = { $count ->
        [1] einem Stein
        [2] zwei Steinen
       *[3] drei Steinen
    }
puzzle-estimate = Die Wertung ist danach geschätzt, welche Stufen des Computers die Aufgabe lösen.
puzzle-proved = Der Gewinn ist bewiesen: { $moves }.
pack-missing = die mitgelieferten Aufgaben sind noch nicht heruntergeladen
criteria-bad-theme = für diese Regeln gibt es keine Aufgaben zum Motiv { $name }: Wähle { $themes }
criteria-bad-ratings = { $text } ist kein Wertungsbereich: Nenne die kleinere Zahl zuerst, etwa {"800-1200"}
gathering-too-few = { $found ->
    [0] es fand sich keine solche Aufgabe
    [1] es fand sich nur eine der { $count } Aufgaben
   *[other] es fanden sich nur { $found } der { $count } Aufgaben
}: Versuch ein anderes Motiv oder einen größeren Wertungsbereich
gathering-title = Aufgaben
gathering-themed-title = Aufgaben: { $theme }
gathering-rating = Wertung etwa { $rating }

### record

record-fault-at-move = Partie { $game }, Zug { $written }: { $cause }
record-fault-in-game = Partie { $game }: { $cause }
record-fault-on-line = Zeile { $line }, { $detail }
record-bad-setup = die Aufstellung, die hier beginnt, hat nicht die Form /FEN "..."/
record-maybe-split = hier steht keines der Tags der vorigen Partie, vielleicht ist es deren Rest
record-too-ambiguous = zu viele Züge sind nicht eindeutig; schreib ihre Wege ganz aus
record-ambiguous = das ist nicht eindeutig: Die Partie geht nach { $one } und nach { $other } regelgerecht weiter
record-not-text = das ist keine Textdatei (ein Archiv musst du erst entpacken)
record-open-comment = der Kommentar, der hier beginnt, wird nie mit {"}"} geschlossen
record-greedy-comment = der Kommentar, der hier beginnt, enthält anscheinend Tags oder Züge
record-tag-in-tag = das Tag { $name } enthält anscheinend ein weiteres Tag
record-tag-name = der Name eines Tags ist ein einziges Wort, darum wird „{ $written }“ als { $name } gelesen
record-tag-after-text = hier kommt wieder ein Tag, nach Text ohne Züge, darum beginnt eine neue Partie
record-second-tag = das Tag { $name } kommt ein zweites Mal vor, vielleicht gehen zwei Partien ineinander über
record-open-tag = das Tag { $name } wird in seiner Zeile nicht mit "] geschlossen
record-too-large = die Notation überschreitet die Grenze von { $most } MiB
record-too-long = die Notation überschreitet die Grenze von { $most } Zügen, Nummern und Anmerkungen
record-stray-word = loser Text zwischen den Tags, etwa „{ $word }“, wird übergangen
record-stray-text = loser Text zwischen den Tags wird übergangen
record-stray-brace = diese {"}"} schließt keinen Kommentar
record-open-variation = die Variante, die hier beginnt, wird nie mit ) geschlossen
record-too-many-setups = die Notation überschreitet die Grenze von { $most } Aufstellungsbefehlen
record-setup-in-variation = die Züge nach diesem Aufstellungsbefehl bleiben nur als Kommentar erhalten
record-early-variation = eine Variante muss nach dem Zug stehen, den sie ersetzt
record-numbers-go-back = die Zugnummern springen hier auf { $number } zurück, gelesen wird aber eine einzige Zugfolge
record-not-a-move = „{ $word }“ ist kein Zug
record-move-or-word = „{ $word }“ kann ein Zug oder der Anfang einer Bemerkung sein: Ergänze beim Zug die Reihe, oder setz die Bemerkung in geschweifte Klammern
record-word-or-move = „{ $word }“ wird als Teil der Bemerkung davor gelesen, könnte aber ein Zug sein: Setz die Bemerkung dann in geschweifte Klammern
record-out-of-step = der Nummer nach ist das ein Zug der anderen Seite, davor fehlt also ein Zug oder ist einer zu viel
record-either-side = die FEN sagt nicht, wer am Zug ist, und beide Seiten könnten den ersten Zug machen
record-list = diese Zeilen ergeben zusammen keine regelgerechte Partie, darum wird jede als eigene Partie gelesen
record-maybe-list = diese Zeilen werden als eine Partie gelesen, könnten aber einzelne Partien sein: Beende dann jede mit *
record-too-deep = die Varianten sind tiefer verschachtelt als die erlaubten { $most } Ebenen
record-stray-bracket = diese ) schließt keine Variante
record-two-rules = die Tags nennen sowohl { $one } als auch { $other }; angenommen werden { FORM($rules, "rules") }
record-outlier = anders als im Großteil der Datei werden { FORM($other, "rules") } angenommen, denn { FORM($usual, "rules") } passen nicht: { $cause }
record-no-setup = die Partie lässt sich nicht aufbauen: { $error }
record-starts-again = mit diesem Aufstellungsbefehl beginnt die Partie neu, und die Züge davor werden zum Kommentar
record-read-as = { $cause } (angenommen: { FORM($rules, "rules") })
record-two-results = das Ergebnis ist als { $given } und als { $other } angegeben; das erste gilt
record-wrong-result = das Ergebnis { $result } ({ $verdict }) widerspricht dem Brett ({ $truth }: { $reason })
record-moved-variation = die Variante mit diesem Anfang steht nach dem falschen Zug und wurde verschoben
record-white-first-size = Pool mit Weiß im Anzug wird auf 8x8 gespielt, nicht auf { $size }
record-other-game = das ist eine Partie { $named }, nicht { $game }
record-newer = die Notation hat Version { $version } des Damson-Formats, dieses Programm liest Version { $known }; ein neueres Damson kann sie vielleicht lesen
record-tag-twice = das Tag { $name } ist zweimal angegeben, als „{ $one }“ und als „{ $other }“
record-variant-clash = die Spielart { $variant } passt nicht zu { $other }
record-variant-ignored = die Spielart { $variant } ist unbekannt und wurde ignoriert
record-variant = die Spielart { $variant }
record-jamaican = Jamaikanische Dame, die gespiegelte Form von Pool
record-no-size = „{ $text }“ nennt nicht Breite und Höhe eines Bretts
record-unplayed = diese Partie folgt Regeln, die Damson nicht spielt: { $rules }
record-game-type = { $number ->
    [0] Schach (GameType 0)
    [1] Chinesisches Schach (GameType 1)
    [28] Portugiesische Dame (GameType 28)
    [31] Thailändische Dame (GameType 31)
    [41] Spantsiretti-Dame (GameType 41)
   *[other] GameType „{ $text }“
}
record-result-given = So steht das Ergebnis in der Notation
encoding-unknown = es gibt keine Kodierung namens „{ $value }“; üblich sind utf-8, windows-1252 (westeuropäisch), windows-1250 (mitteleuropäisch), windows-1251 und cp866 (kyrillisch)
save-occupied = { $value } enthält schon eine andere Partie oder etwas anderes und bleibt unverändert
save-changed = { $value } wurde von einem anderen Programm geändert und wird nicht überschrieben
save-io = Speichern in { $path } geht nicht: { $cause }
file-too-large = die Datei ist zu groß für eine einzelne Partie
file-links = die Datei liegt hinter zu vielen symbolischen Links
file-folder = das ist ein Ordner
file-not-ordinary = das ist keine gewöhnliche Datei
file-locked = ein anderes Programm sperrt die Datei
resume-unreadable = { $path } lässt sich nicht lesen: { $error }
resume-empty = { $path } enthält keine Partie
resume-too-few = in { $path } gibt es keine Partie { $wanted }: Die letzte ist Partie { $last }
record-fault-in-file = { $file }:{ $line }: { $detail }
record-cut-off = die Notation bricht hier ab: Damson hat sie geschrieben, aber das * am Ende fehlt, also vielleicht auch Züge
record-too-many-tags = die Notation überschreitet die Grenze von { $most } Tags
sign-brilliant = Glänzend
sign-good = Gut
sign-interesting = Interessant
sign-dubious = Fragwürdig
sign-mistake = Fehler
sign-blunder = Patzer
sign-level = Ausgleich
sign-unclear = Unklar
sign-slightly-better = { $side } steht etwas besser
sign-better = { $side } steht besser
sign-winning = { $side } steht auf Gewinn
sign-unknown = „{ $typed }“ ist keines der Zeichen; es gibt { $signs }

### server

server-bad-address = gib eine Adresse dieses Computers an, etwa 192.168.1.7, oder gar keine; die Brettgröße steht vor {"--share"}
server-bad-url = gib eine Adresse wie {"https://example.org/draughts/"} an, ohne ?, # und @
server-bad-key = ein Schlüssel hat 32 Hexadezimalziffern
server-two-ports = {"--share"} und {"--port"} nennen verschiedene Ports
server-port-in-use = Port { $port } ist von einem anderen Programm belegt; {"--port 0"} wählt einen freien
server-foreign-address = { $ip } ist keine Adresse dieses Computers
server-cannot-listen = Port { $port } lässt sich nicht öffnen: { $error }; {"--port 0"} wählt einen freien
server-play-at = Hier geht es zum Spiel: { $url }
server-started = Die Partie wird nach jedem Zug gespeichert. Strg+C ({"Ctrl-C"}) beendet den Server.
server-no-browser = Es ließ sich kein Browser starten. Öffne die Adresse oben selbst in einem Browser.
server-keys-unkept = die Schlüssel für {"--share"} lassen sich nicht speichern: { $cause }
server-key-unkept = Der Schlüssel der Adresse gilt nur bis zum Programmende: { $cause }.
server-no-folder = es gibt keinen Datenordner
server-bad-folder = { $folder }: { $cause }
server-bad-key-file = { $path }: { $cause }; verschieb die Datei, um einen neuen Schlüssel zu bekommen
server-reach-none = Nur dieser Computer erreicht den Server.
server-reach-one = Einladungen führen zu { $first }
server-addresses = { $first } und { $last }
server-reach-several =
    Einladungen führen zu { $first }
    Dieser Computer ist auch unter { $others } erreichbar; {"--share ADDRESS"} wählt eine Adresse.
server-sharing =
    Diese Adresse ist nur für dich. Um jemanden einzuladen, wähle dort „Neue Partie“.
    { $reach }
    Der Server nutzt unverschlüsseltes HTTP: Teile ihn nur in einem Netz, dem du vertraust.
server-game-unusable = { $path } ist nicht verwendbar und bleibt unverändert: { $cause }.
server-other-port = Die Partien, die auf Port { $port } geteilt wurden, bleiben bei {"--port"} { $port }.
shared-too-many-games = ein Server fasst höchstens { $most } Partien: Schließ erst ein paar
shared-no-numbers = es sind keine Nummern mehr frei
shared-game = Geteilte Partie { $number }
shared-long-link = die Daten sind zu lang
shared-own-seat = das ist dein eigener Platz
shared-behind = der Computer des Gastgebers kann diese Partie nicht speichern, bei einem Neustart gingen also Züge verloren
shared-too-many-moves = eine geteilte Partie hat höchstens { $most } Züge
shared-too-many-rematches = mehr Revanchen gehen nicht: Bitte den Gastgeber um eine neue Partie
shared-no-browser-key = ein Platz geht an einen Browser, und der muss seinen eigenen Schlüssel nennen
shared-record-withheld = die Notation bekommen Spieler und Zuschauer, wenn die Partie vorbei ist
shared-bad-link = ein Link ist 0, 1 oder 2
shared-no-such-round = diese frühere Partie gibt es nicht
shared-long-name = ein Name hat höchstens { $most } Zeichen
shared-offer-gone = dieses Angebot gilt nicht mehr
hall-problem = Beim Turnier { $name } gibt es ein Problem, Damson versucht es weiter: { $cause }.
hall-game-unusable = { $path } ist nicht verwendbar: { $cause }. Verschieb die Datei, um diese Partie neu zu beginnen
hall-twice = für dasselbe Turnier gibt es eine neuere Datei
hall-not-admitted = nur die Spieler des Turniers können seine Partien sehen
hall-not-in-tournament = in einer Turnierpartie geht das nicht
hall-only-in-tournament = das geht nur in einer Turnierpartie
hall-bad-time = gib 1 bis { $most } Sekunden dazu
hall-full = es warten schon { $most } Leute: Versuch es später noch einmal
hall-name-taken = { $name } ist schon angemeldet. Warst du das, bitte die Turnierleitung um einen Link für dieses Gerät. Sonst schreib deinen Nachnamen dazu
hall-no-applicant = diese Person wartet nicht mehr
hall-has-device = das ist kein Spieler ohne Handy
hall-no-person = diese Person spielt nicht in diesem Turnier
hall-bad-level = die Stufen gehen von 1 bis 10
hall-has-computer = der Computer spielt schon mit: Melde ihn erst ab
hall-computer = Computer (Stufe { $level })
hall-no-game = in der laufenden Runde gibt es keine solche Handypartie
hall-not-own-game = das ist keine deiner Partien
guard-other-address = dieser Server antwortet nur unter seiner eigenen Adresse und der von {"--public-url"}
guard-other-host = dieser Server antwortet nur als 127.0.0.1 oder {"localhost"}
guard-other-page = dieser Server antwortet nur seiner eigenen Seite

### session

unknown-game = es gibt kein Spiel namens „{ $name }“
open-faulty = { $path } lässt sich nicht öffnen: { $fault }
open-no-game = darin steht keine Partie
open-your-copy = Das ist deine Kopie aus „Meine Partien“, mit deinen Anmerkungen.
keep-done = Die Partie steht unter „Meine Partien“.
keep-nothing = behalten musst du nur eine Partie oder Stellung, die du geöffnet hast
training-rating = Deine Wertung: { $rating }
training-new-rating = Deine Wertung: { $rating } ({ $gain })
training-stake = Tipp, Analyse oder Explorer kosten Wertungspunkte.
training-mistakes = Deine Fehler
training-reviewing = Partie wird ausgewertet
training-reviewed = Ausgewertet
training-no-puzzles = für { $game } gibt es keine Aufgaben: Trainiere mit deinen Fehlern oder mit einer Datei
training-no-endings = Endspieltabellen zum Trainieren gibt es nur für Dame: Versuch es mit den Aufgaben
training-no-lesson = die Endspiele haben die Nummern 1 bis { $count }
training-only-position = das war die einzige Stellung
training-faultless = die Auswertung findet in dieser Partie keinen Fehler oder Patzer eines Menschen
training-unreviewed = diese Partie ist noch nicht ausgewertet: Werte sie erst aus
training-last-mistake = das war der letzte Fehler dieser Partie
training-last-puzzle = das war die letzte der gewünschten Aufgaben
training-skipped = Nach diesen Regeln gibt es für Endspiel { $skipped } keine Stellung, darum kommt das nächste, das eine hat.
problems-all-faulty = keine Aufgabe der Datei lässt sich stellen: { $fault }
problems-too-few = ab Nummer { $number } hat die Datei keine Aufgabe
problems-none = die Datei enthält keine Aufgabe, also keine Notation mit eigener Ausgangsstellung; um aus einer ganzen Partie zu lernen, öffne sie und werte sie aus
problems-faulty = { $count ->
    [1] Eine Notation ist fehlerhaft: { $first }.
   *[other] { $count } Notationen sind fehlerhaft. Die erste: { $first }.
}
problems-not-open = du trainierst gerade mit keiner Aufgabendatei
problems-too-many = Es werden höchstens { $most } Notationen auf einmal gelesen.
problems-last = das war die letzte Aufgabe der Datei
mistakes-no-games = du hast noch keine Partien, aus denen du lernen kannst: Spiel eine und komm dann wieder
mistakes-none = die Auswertung findet in deinen Partien keinen Fehler: Spiel gegen einen stärkeren Gegner, oder versuch es mit den Aufgaben
mistakes-done = du bist fürs Erste mit allen deinen Fehlern durch: Was du nicht gelöst hast, kommt wieder
progress-bad-name = „{ $name }“ ist kein Regelwerk
progress-locked = ein anderes Programm sperrt die Datei
progress-no-home = du hast keinen Benutzerordner
progress-unreadable = { $path } lässt sich nicht lesen ({ $error }) und bleibt unverändert; verschieb die Datei, um neu anzufangen
progress-newer = { $path } stammt von einem neueren Damson und bleibt unverändert; verschieb die Datei, um neu anzufangen
progress-damaged = { $path } ist beschädigt und bleibt unverändert; verschieb die Datei, um neu anzufangen
progress-unsaved = Dein Fortschritt ist nicht gespeichert: { $cause }.
progress-name = Dein Trainingsfortschritt
import-newer = der Trainingsfortschritt darin stammt von einem neueren Damson
repertoire-empty = diese Datei enthält keine Züge für ein Repertoire
repertoire-all-faulty = kein Zug dieser Datei lässt sich lesen: { $fault }
repertoire-no-moves = diese Datei enthält keinen Zug für { $side }
repertoire-too-large = ein Repertoire kann { $most } Stellungen haben, und diese Datei hat mehr: Teil sie auf
repertoire-faulty = { $count ->
    [1] Eine Partie ist fehlerhaft und zählt nur bis zum Fehler: { $first }.
   *[other] { $count } Partien sind fehlerhaft und zählen nur bis zum Fehler. Die erste: { $first }.
}
repertoire-strangers = Das Repertoire gilt für { $title }, darum { $count ->
    [1] wird eine Partie
   *[other] werden { $count } Partien
} mit anderen Regeln ausgelassen.
repertoire-summary = { $title }. Stellungen zu lernen: { $count }. Neu oder fällig: { $due }.
repertoire-extra = Noch ist nichts fällig, darum übst du zusätzlich das ganze Repertoire.
repertoire-left = Übrige Stellungen: { $count }
repertoire-done = das war fürs Erste dein ganzes Repertoire
repertoire-no-games = du hast noch keine solche Partie mit { $side } gespielt ({ $title })
repertoire-game = { $date }, { $first } – { $second }: { $departure }
lessons-none = für { $game } gibt es keine Lektionen: Gib in einer Partie „{ word-rules }“ ein, um zu lesen, wie es geht
lessons-no-such = die Lektionen haben die Nummern 1 bis { $count }
lessons-other-board = Die Lektionen finden auf dem { $size }-Brett statt.
lessons-heading = Lektion { $number } von { $total }: { $title }
lessons-stars = { $count ->
    [1] Der Stern liegt auf { $squares }.
   *[other] Die Sterne liegen auf { $squares }.
}
lessons-all-done = du hast alle Lektionen geschafft und bist bereit für eine Partie
lessons-some-left = das war die letzte Lektion, aber Lektion { $number } fehlt dir noch
daily-title = Tagesaufgabe
daily-other-rules = Für deine Regeln gibt es keine eigene Tagesaufgabe. Hier gilt: { $title }.
daily-over = das war die Aufgabe für heute, morgen gibt es eine neue
daily-standing = { $standing }. Tage in Folge: { $days }
daily-bad-date = „{ $text }“ ist kein Datum der Form {"2026-03-01"}
daily-new = noch nicht gelöst
daily-solved = gelöst
daily-failed = Lösung angesehen
import-busy = ein anderer Import läuft noch
import-empty = darin steht keine Partie
import-unsaved = die Partien lassen sich nicht speichern: { $error }
import-damaged = der Trainingsfortschritt darin ist beschädigt; lösch die Zeilen, die mit {"%DamsonProgress"} beginnen, um nur die Partien zu importieren
import-damaged-events = die Turniere darin sind beschädigt oder stammen von einem neueren Damson; lösch die Zeilen, die mit {"%DamsonEvents"} beginnen, um den Rest zu importieren
event-exists = { $path } enthält schon ein Turnier
event-missing = in { $path } gibt es kein Turnier
event-gone = dieses Turnier gibt es nicht mehr
event-locked = ein anderes Programm ändert dieses Turnier gerade
event-no-games = noch keine Partie dieses Turniers hat ein Ergebnis
event-names-not-text = das ist keine Textdatei: Speichere die Tabelle als CSV
event-names-guessed = Die Liste wurde als { $encoding } gelesen. Sieht ein Name falsch aus, speichere sie als UTF-8.
event-ending-forfeit = kampflos
event-ending-entered = das Ergebnis hat die Turnierleitung eingetragen
collections-no-home = es gibt keinen Benutzerordner für Sammlungen
collections-damaged = die Datei ist beschädigt ({ $error }); repariere oder lösche sie
collections-other-version = die Datei stammt von einer anderen Damson-Version
collections-bad-name = der Name einer Sammlung hat 1 bis { $most } Zeichen
collections-unknown = keine Sammlung heißt „{ $name }“; { $count ->
    [0] es wurde noch keine hinzugefügt
   *[other] es gibt: { $names }
}
save-clash = Ein anderes Programm hat diese Partie geändert
save-failed = Nicht gespeichert: { $fault }. Die Partie geht weiter.
save-homeless = { $cause }. Es gibt keinen Datenordner, um diese Partie zu speichern.
save-forked = { $cause }. Deine Züge sind in { $path } gespeichert.
save-game-of = Eine Partie ({ $title })
save-private-failed = { $name } ist nicht gespeichert: { $cause }
save-no-name = nenne eine Datei, etwa: „{ word-save } {"game.pdn"}“
save-done = In { $path } gespeichert.
save-replace = { $taken }; zum Ersetzen gib „{ word-save }! DATEI“ ein
closing-picture = Ein Bild der letzten Stellung liegt in { $file }.
closing-kept =
    Die Partie ist in { $path } gespeichert.
    { $is_over ->
        [true] Zum Nachspielen: { $program } {"replay"}{ $option }
       *[false] Zum Weiterspielen: { $program } {"--resume"}{ $option }
    }
versioned-damaged = die Datei ist beschädigt
versioned-newer = die Datei hat Version { $value } des Formats und braucht ein neueres Damson
save-claimed = { $taken }; spiel sie mit {"--resume"} weiter, oder nenne eine andere Datei
open-no-record = darin steht keine Notation
engine-failed = die Engine { $name } ist ausgefallen: { $fault }
engine-absent = die Engine { $name } fehlt, weil für sie kein Programm mit {"--engine"} gestartet wurde
engine-stopped = die Engine läuft nicht mehr
args-wrong-size = { $fault }: { $wanted }
args-too-few = zu wenige Argumente: { $wanted }
args-no-height = zu wenige Argumente, denn die Höhe fehlt
args-too-many = zu viele Argumente
args-size-too-large = { $word } ist zu groß
args-not-a-size = „{ $word }“ ist keine Größe
args-side = wähle eine der Größen { $sides }
args-area = gib Breite und Höhe des Bretts an, als gerade Zahlen ab { $least }, für höchstens { $squares } Felder
args-range = gib Breite und Höhe des Bretts an, als gerade Zahlen von { $least } bis { $most }
args-no-switch = {"--with"} und {"--without"} brauchen jeweils den Namen einer Hausregel
args-no-house-rules = für { $game } gibt es keine Hausregeln
args-other-rules = { $file } ist eine Partie auf { $size } ({ FORM($rules, "rules") }); lass Regeln und Größe weg, um sie zu öffnen
resume-fault = { $path }: { $fault }
resume-last = { $file } enthält { $games } Partien, und dies ist die letzte. {"--game"} N wählt eine andere.
resume-inferred = { $file } nennt keine Regeln; angenommen werden { FORM($rules, "rules") }. {"--rules"} ändert das.
resume-left = { $file } bleibt unverändert. {"--save"} FILE speichert diese Partie in einer eigenen Datei.
args-stray-game = {"--game"} wählt die Partie zum Weiterspielen und gehört darum zu {"--resume"}
args-other-clock = diese Partie hat die Bedenkzeit { $clock }; lass {"--clock"} weg, um sie weiterzuspielen
args-no-such-side = {"--computer"} erwartet in diesem Spiel { $first }, { $second }, {"both"} oder {"none"}, nicht „{ $name }“
args-tag-form = gib Name und Wert an, etwa {"Event=Final"}
args-tag-name = der Name eines Tags ist ein Wort aus Ziffern und den Buchstaben A bis Z
args-own-tag = das Tag { $own } ergibt sich aus der Partie selbst

### site

site-dismiss = Schließen
site-cannot-load =
    { $trouble ->
        [failed] Damson ließ sich nicht laden (das Modul wurde nicht heruntergeladen). Lade die Seite neu, um es noch einmal zu versuchen.
        [damaged] Damson ließ sich nicht laden (das Modul kam unvollständig an). Lade die Seite neu, um es noch einmal zu versuchen.
       *[other] Damson ließ sich nicht laden ({ $cause }). Lade die Seite neu, um es noch einmal zu versuchen.
    }
site-network-missing =
    { $trouble ->
        [failed] Der Computer spielt vorerst schwächer, weil sein neuronales Netz nicht geladen wurde. Er versucht es bei jedem Zug erneut.
        [damaged] Der Computer spielt vorerst schwächer, weil sein neuronales Netz unvollständig ankam. Er versucht es bei jedem Zug erneut.
        [slow] Der Computer spielt vorerst schwächer, weil sein neuronales Netz nur langsam lädt. Er versucht es bei jedem Zug erneut.
       *[other] Der Computer spielt vorerst schwächer ({ $cause }). Er versucht es bei jedem Zug erneut.
    }
site-puzzles-missing = Die Aufgaben wurden nicht geladen. Prüfe deine Verbindung und versuch es noch einmal.
site-no-worker = kein Worker ist gestartet
site-fault-game-back = Damson ist nach einem Fehler neu gestartet. Deine Partie ist wieder da, so wie sie gespeichert war. Der Fehler: { $cause }
site-fault-game-shelved = Damson ist nach einem Fehler neu gestartet. Deine Partie steht unter „Meine Partien“. Der Fehler: { $cause }
site-cannot-recover = Damson kann wegen eines Fehlers nicht starten. Deine gespeicherten Partien sind unversehrt. Der Fehler: { $cause }
site-engine-restarted = Der Computer ist nach einem Fehler neu gestartet. Der Fehler: { $cause }
site-engine-stopped = Der Computer kann nach einem Fehler erst weiterspielen, wenn du die Seite neu lädst. Der Fehler: { $cause }
site-not-done = Das hat wegen eines Fehlers nicht geklappt.
site-elsewhere-title = Damson ist in einem anderen Tab geöffnet
site-elsewhere-note = Deine Partien gehen dort weiter. Es spielt immer nur ein Tab, damit keiner den anderen überschreibt.
site-elsewhere-unsaved = In diesem Tab gibt es Züge, die sich nicht speichern ließen. Spiel hier weiter, um sie zu behalten.
site-elsewhere-refusal = Damson ist in einem anderen Tab geöffnet.
site-play-here = Hier spielen
site-storage-problem =
    { $error ->
        [QuotaExceededError] Der Speicher des Browsers ist voll, darum bleiben neue Züge nur, solange dieser Tab offen ist. „Alles sichern“ unter „Meine Partien“ speichert sie in einer Datei.
        [VersionError] Deine Partien hat ein neueres Damson gespeichert, darum bleiben neue Züge nur, solange dieser Tab offen ist. „Alles sichern“ unter „Meine Partien“ speichert sie in einer Datei.
       *[other] Der Browser lässt Damson nichts speichern, darum bleiben neue Züge nur, solange dieser Tab offen ist. „Alles sichern“ unter „Meine Partien“ speichert sie in einer Datei.
    }
site-storage-back = Deine gespeicherten Partien sind wieder lesbar. Was du gerade gespielt hast, steht unter „Meine Partien“.
site-reminder = Dieser Browser löscht vielleicht deine Partien.
site-reminder-backup = Jetzt sichern
    .title = Alle deine Partien und dein Training in eine Datei exportieren
site-reminder-later = Später

### store

failure-reported = etwas ist schiefgegangen
failure-closed-pipe = die Ausgabe wurde geschlossen
failure-interrupted = das Programm wurde unterbrochen
failure-unreadable = { $path } lässt sich nicht lesen: { $cause }
failure-unwritable = { $path } lässt sich nicht schreiben: { $cause }
failure-io = Fehler bei der Ein- oder Ausgabe: { $error }
unsaved-earlier = Eine frühere Partie ist noch nicht gespeichert. Damson versucht es weiter, solange es läuft.
unsaved-record =
    { $name } ließ sich nicht speichern. Kopiere die Notation in eine Datei, dann geht es mit {"--resume"} FILE weiter:

    { $record }
unsaved = { $name } ließ sich nicht speichern.
unsaved-file = Speichern in { $path } geht nicht: { $cause }
library-gone = diese Partie gibt es nicht mehr
library-no-folder = es gibt keinen Datenordner für Partien
library-empty = du hast keine frühere Partie; nenne eine Datei
library-too-few = Partie { $number } gibt es nicht: Du hast { $count }, und {"games"} listet sie auf
names-too-many = eine Partie hat zwei Spieler, gib also höchstens zwei Namen an
names-too-long = ein Name hat höchstens { $most } Zeichen
listed-studied-result = analysiert, { $verdict }
listed-studied = analysiert
listed-unfinished = nicht beendet
listed-unreadable = hier nicht lesbar
library-unmoved = { $path } lässt sich nicht verschieben: { $error }
row-players = { $first } – { $second }
row-won = Gewonnen
row-lost = Verloren
row-drawn = Remis
row-unfinished = Nicht beendet
row-winner = Sieg für { $name }
row-no-result = Kein Ergebnis
row-unreadable = Hier nicht lesbar
row-colour = mit { $colour }
row-time = { $day } { $time }
row-later-time = { $date }, zuletzt gespielt am { $day } um { $time }
row-no-date = ohne Datum
row-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }

### tables

tables-error = { $cause }
tables-size = Tabellen für { $side }x{ $side } umfassen { $fewest } bis { $most } Steine, nicht { $pieces }
tables-unfinished = { $material } lässt sich nicht erstellen: Die Arbeit wurde abgebrochen, oder eine Datei ging verloren
tables-unwritten = { $path } lässt sich nicht schreiben: { $cause }
proof-other-game = {"--proof"} gilt nur für Fission mit einfachen Steinen auf höchstens 64 Feldern
proof-unusable = der Beweis lässt sich nicht in { $path } speichern: { $cause }
proof-foreign = die Datei ist kein Beweis für diese Regeln und dieses Brett
proof-damaged = Zeile { $line } ist beschädigt
proof-locked = ein anderes Programm sperrt die Datei

### terminal

word-help = hilfe
word-rules = regeln
word-moves = züge
    .also = zuege
word-board = brett
word-flip = drehen
word-numbers = nummern
word-undo = zurück
    .also = zurueck, rückgängig
word-redo = wiederholen
word-hint = tipp
word-pause = pause
word-resume = fortsetzen
word-position = stellung
word-draw = remis
word-accept = annehmen
word-decline = ablehnen
word-resign = aufgeben
word-level = stufe
word-coach = trainer
word-engine = engine
word-retry = erneut
word-new = neu
word-rematch = revanche
word-harder = schwerer
word-easier = leichter
word-save = speichern
word-notes = notizen
word-quit = beenden
word-yes = ja
    .also = j
word-no = nein
word-next = weiter
word-forward = vorwärts
    .also = vor, vorwaerts
word-back = rückwärts
    .also = rück, rueckwaerts
word-start = anfang
word-end = ende
word-go = gehe
word-variation = variante
word-up = hoch
word-eval = bewertung
word-lines = zugfolgen
word-line = zugfolge
word-mistake = fehler
word-review = auswerten
word-learn = lernen
word-main = haupt
word-delete = löschen
    .also = loeschen
word-revert = verwerfen
word-diagram = diagramm
word-explore = erkunden
word-play = spielen
word-games = partien
word-comment = kommentar
word-uncomment = streichen
word-paragraph = absatz
word-mark = zeichen
word-unmark = neutral
word-arrow = pfeil
word-circle = kreis
word-erase = radieren
word-figure = bild
word-tag = angabe
word-handout = blatt
word-again = nochmal
word-solution = lösung
    .also = loesung
word-analyse = analyse
word-on = an
    .also = ein
word-off = aus
word-time = zeit
word-threads = threads
word-memory = speicher
word-quick = schnell
word-deep = tief
word-mine = meine
word-by = von
word-variations = varianten
word-event = turnier
word-site = ort
word-round = runde
word-date = datum
word-green = grün
    .also = gruen
word-red = rot
word-blue = blau
word-yellow = gelb
word-white = weiß
    .also = weiss
word-black = schwarz
term-full-stop = { $text }.
term-ask = { $question }:
term-refused = Das geht nicht: { $cause }.
term-failed = Fehlgeschlagen: { $cause }.
typed-too-long = diese Zeile ist länger als die erlaubten 64 KiB
typed-not-text = diese Zeile ist kein UTF-8-Text
typed-unreadable = die Eingabe ließ sich nicht lesen
typed-no-move = { $cause }; „{ word-help }“ zeigt, wie man Züge schreibt
typed-coach-form = gib „{ word-coach } { word-on }“ oder „{ word-coach } { word-off }“ ein
typed-no-note = schreib die Anmerkung hinter das Wort
typed-unknown = „{ $text }“ bedeutet hier nichts: Gib „{ word-play }“ ein, um selbst zu ziehen, oder „{ word-help }“
typed-no-such-side = es spielen { $first } und { $second }, nicht „{ $typed }“
typed-no-such-move = hier gibt es keinen Zug { $wanted }
typed-no-numbers = in diesem Spiel haben die Felder keine Nummern
typed-after-save = „{"s"}{ $rest }“ ist hier kein Wort; zum Speichern gib „{ word-save } { $rest }“ ein
typed-mark-form = schreib ein Zeichen hinter das Wort, etwa „{ word-mark } !?“
typed-arrow-form = schreib einen Zug hinter das Wort, und eine Farbe, wenn es nicht Grün sein soll
typed-circle-form = schreib ein Feld hinter das Wort, und eine Farbe, wenn es nicht Grün sein soll
typed-figure-form = gib „{ word-figure }“, „{ word-figure } { word-on }“ oder „{ word-figure } { word-off }“ ein
typed-no-such-tag = „{ $typed }“ ist keine der Angaben; es gibt { $names }
notes-diagram = Das Partieblatt zeigt hier ein Diagramm.
notes-no-details = Die Partie hat noch keine Namen, kein Turnier und kein Datum. Gib zum Beispiel „{ word-tag } { $example }“ und einen Namen ein.
notes-player = { $side }: { $value }
notes-event = Turnier: { $value }
notes-site = Ort: { $value }
notes-round = Runde: { $value }
notes-date = Datum: { $value }
drawing-done = In { $path } gezeichnet.
drawing-handout-done = Das Partieblatt liegt in { $path }. Öffne es zum Drucken in einem Browser.
drawing-exists = die Datei { $path } gibt es schon: Nimm einen anderen Namen
drawing-unwritable = { $path } lässt sich nicht schreiben: { $error }
banner-seating = Der Computer spielt { $side }, auf Stufe { $level }.
banner-seating-both = Der Computer spielt beide Seiten, auf Stufe { $level }.
banner-clock = Die Bedenkzeit ist { $control }. Mit „{ word-pause }“ hältst du die Uhr an.
banner-legend = Zeichen für { $first } und { $second }: { $letters }.
banner-letters = { $first } und { $second } für { FORM($piece, "acc") }
banner-how-to-move = Gib für einen Zug { $what } ein, etwa { $example }.
banner-numbers = Mit „{ word-numbers }“ siehst du die Feldnummern.
banner-more = Mehr zeigt „{ word-help }“, die Regeln zeigt „{ word-rules }“, und mit „{ word-quit }“ hörst du auf.
talk-to-move = { $side } am Zug
talk-must-capture = { $side } am Zug (muss schlagen)
talk-may-claim = { $side } am Zug (darf Remis verlangen)
talk-answer-offer = { $side }, mit „{ word-draw }“ nimmst du an, mit allem anderen lehnst du ab
talk-paused = Die Uhr steht. Mit „{ word-resume }“ geht es weiter
talk-plays = { $side } zieht { $turn }.
talk-takes = { $side } zieht { $turn } und { $taking } { $squares }.
talk-jump = { $side } zieht { $turn }, Sprung { $hop } von { $hops }.
talk-jump-takes = { $side } zieht { $turn }, Sprung { $hop } von { $hops }, und { $taking } { $squares }.
talk-crowned = { $side } bekommt auf { $square } eine Dame.
talk-are-you-sure = Bist du sicher? („{ word-yes }“ spielt den Zug, bei „{ word-no }“ überlegst du neu)
talk-coach-on = Der Trainer ist an: Er fragt nach, bevor ein Zug einen Stein kostet.
talk-coach-off = Der Trainer ist aus.
talk-stopped-short = Du hättest weiterspringen können: { $jump }. Mit „{ word-undo }“ nimmst du den Zug zurück.
talk-totals = { $label }: { $first } { $ones }, { $second } { $others }
talk-clock = Uhr: { $times }
talk-time = { $side } { $time }
talk-legal-moves = Erlaubte Züge ({ $count }): { $moves }
talk-more-moves = und noch { $count }
talk-rules = { $title }:
talk-evaluation = Bewertung: { $standing }. Am besten ist { $best }.
talk-hint = Tipp: { $advice }.
talk-taken-back = Zurückgenommen.
talk-offer = { $side } bietet Remis an.
talk-elsewhere = Die Partie ist in einem anderen Programm weitergegangen.
talk-score = Stand: { $first } { $ones }, { $second } { $others }, Remis { $draws }.
talk-you = du
talk-computer = Computer
talk-rematch = Weiter mit { word-rematch } (mit Farbwechsel), { $words } oder { word-quit }
talk-new-game = Eine neue Partie.
talk-last-is-kept = Die letzte steht bei deinen Partien.
talk-last-stays = Die letzte bleibt in { $path }.
words-ways = Gib einen Zug in einer Zeile ein, auf eine dieser Arten:
words-coordinates = { $example } | Koordinaten, mit Strich, Leerzeichen oder nichts dazwischen
words-square-numbers = { $example } | Feldnummern
words-rows = { $example } | Zeilen und Spalten, ab 0 von links oben
words-jumps = Nenne bei mehreren Sprüngen jedes Feld, auf dem der Stein landet: { $example }. Das erste und das letzte genügen, wenn nur ein Zug passt.
words-heading = Oder gib ein Wort ein:
words-help = { word-help } | diese Hilfe zeigen
words-rules = { word-rules } | die geltenden Regeln zeigen
words-moves = { word-moves } | die erlaubten Züge auflisten
words-board = { word-board } | das Brett noch einmal zeigen
words-flip = { word-flip } | das Brett drehen
words-numbers = { word-numbers } | die Feldnummern ein- oder ausblenden
words-undo = { word-undo } | einen Zug zurücknehmen
words-redo = { word-redo } | ihn wieder ausführen
words-hint = { word-hint } | einen Zug vorschlagen
words-pause = { word-pause } | die Uhr anhalten; { word-resume } startet sie wieder
words-position = { word-position } | die Stellung als Text ausgeben
words-draw = { word-draw } | Remis anbieten, annehmen oder verlangen
words-resign = { word-resign } | aufgeben; nenne die Farbe, wenn du nicht am Zug bist
words-level = { word-level } {"N"} | die Stufe des Computers wählen, von 1 bis 10
words-coach = { word-coach } | Nachfrage vor einem Steinverlust an- oder ausschalten
words-new = { word-new } | neu beginnen; diese Partie bleibt gespeichert
words-save = { word-save } DATEI | die Partie so speichern, wie sie steht
words-quit = { word-quit } | das Programm verlassen
words-next = Enter, { word-next } | der nächste Zug
words-back = { word-back } | der Zug davor
words-start = { word-start }, { word-end } | Anfang oder Ende der Partie
words-go = 12, 12... | dieser Zug des An- oder des Nachziehenden
words-variation = { word-variation } {"[N]"} | in eine Variante des letzten Zuges; { word-up } verlässt sie
words-eval = { word-eval } | die Bewertung jeder Stellung ein- oder ausblenden
words-good-move = { word-hint } | ein guter Zug hier und was er bringt
words-mistake = { word-mistake } | der nächste Fehler
words-review = { word-review } | alle Fehler neu markieren; auch mit { word-quick } oder { word-deep }
words-learn = { word-learn } | nach der Auswertung bessere Züge finden
words-comment = { word-comment } TEXT | diesen Zug kommentieren; { word-uncomment } löscht den Text
words-paragraph = { word-paragraph } TEXT | eine Anmerkung als neuen Absatz anfügen
words-mark =
    { word-mark } !? | den Zug bewerten: {"!! ! !? ?! ? ??"}; { word-unmark } löscht das
    { word-mark } += | die Stellung bewerten: {"+- +/- += = ~ =+ -/+ -+"}
words-arrow = { word-arrow } ZUG | einen Pfeil zeichnen; auch mit { word-red }, { word-blue } oder { word-yellow }
words-circle = { word-circle } FELD | ein Feld einkreisen, in denselben Farben
words-erase = { word-erase } | alle entfernen oder nur den genannten
words-figure = { word-figure } | hier ein Diagramm ins Partieblatt setzen oder nicht
words-tag = { word-tag } { word-event } TEXT | Turnier setzen; ebenso Farbe, { word-site }, { word-round }, { word-date }
words-handout = { word-handout } [DATEI] | die Partie als Seite zum Drucken speichern
words-notes = { word-notes } | die Wörter für Kommentare, Zeichen, Pfeile und Namen
words-main = { word-main }, { word-delete } | diese Variante zur Hauptvariante machen; löschen
words-revert = { word-revert } | die letzte dieser Änderungen zurücknehmen
words-line = { word-moves } | die ganze Zugfolge mit ihren Anmerkungen
words-board-flip = { word-board }, { word-flip } | das Brett zeigen oder drehen
words-this-position = { word-position } | diese Stellung als Text
words-diagram = { word-diagram } [DATEI] | diese Stellung als SVG zeichnen
words-explore =
    { word-explore } | ein- oder ausblenden, was hier in deinen Partien kam
    { word-explore } DATEI | ebenso für Datei oder Sammlung; zurück: { word-explore } { word-mine }
    { word-explore } { word-by } {"X"} | nur Partien von {"X"} zählen; { word-explore } { word-by } zählt wieder alle
    { word-explore } { word-variations } | auch die Varianten der Partien zählen oder nicht
    { word-explore } { word-games } | die Partien auflisten; { word-explore } 3 öffnet die dritte
words-play = { word-play } | von hier aus in einer neuen Partie weiterspielen
words-keep = { word-save } | unter „Meine Partien“ speichern oder in einer DATEI
words-games = { word-games } | eine andere Partie wählen
words-clue = { word-hint } | erst den Stein verraten, dann den Zug
words-again = { word-again } | einen falschen Zug zurücknehmen und neu versuchen
words-solution = { word-solution } | die Lösung vorspielen
words-analyse = { word-analyse } | Züge für beide Seiten ausprobieren oder damit aufhören
words-step = { word-back }, { word-forward } | durch die Züge blättern
words-skip = { word-next } | zur nächsten Übung gehen
tutor-greeting = Gib einen Zug ein oder ein Wort: { word-hint }, { word-solution }, { word-analyse }, { word-next }, { word-help }, { word-quit }.
tutor-lead = Bisher: { $moves }
tutor-other-words = Wie in einer Partie wirken „{ word-board }“, „{ word-flip }“, „{ word-numbers }“, „{ word-moves }“, „{ word-position }“, „{ word-rules }“ und „{ word-quit }“.
tutor-exercise = { $exercise }. { $game }.
tutor-ask-move = Dein Zug>
tutor-ask-again = Neuer Versuch mit Enter (oder { word-solution }, { word-analyse }, { word-next })>
tutor-ask-next = Weiter mit Enter (oder { word-analyse }, { word-quit })>
tutor-ask-analysis = Analyse (ein Zug, { word-back }, { word-analyse } zum Aufhören oder { word-next })>
replay-no-game = { $path } lässt sich nicht nachspielen: Darin steht keine Partie
replay-which = Welche Partie? (eine Nummer oder „{ word-quit }“)
replay-which-or-more = Welche Partie? (eine Nummer, Enter für mehr oder „{ word-quit }“)
replay-which-of = Welche Partie? (1 bis { $last } oder „{ word-quit }“)
replay-not-a-number = „{ $typed }“ ist keine Zahl
replay-no-such-game = Partie { $number } gibt es nicht: { $file } hat die Partien 1 bis { $last }
replay-game = Partie { $number }: { $title }
replay-inferred = Sie nennt keine Regeln; angenommen werden { FORM($rules, "rules") } ({"--rules"} ändert das).
replay-warning = Warnung: { $fault }
replay-greeting = Regeln: { $rules }. Enter geht weiter. Einige Wörter: { word-back }, { word-end }, { word-mistake }, { word-play }, { word-help }.
replay-unsound =
    { $fault }
    Die Partie wird bis zu diesem Fehler gezeigt.
replay-ask = Nachspielen { $shown }/{ $length }>
replay-ask-in-variation = Variante { $shown }/{ $length }>
replay-variation = Variante { $number }: { $moves }
replay-main-line = Das ist die Hauptvariante.
replay-at-start = Das ist der Anfang der Partie.
replay-at-end = Weitere Züge gibt es nicht.
replay-variation-ends = Die Variante endet hier; mit „{ word-up }“ verlässt du sie.
replay-record-ends = Die Notation endet hier.
replay-result = { $reason }: { $verdict }.
replay-evaluation-off = Die Bewertung ist aus.
replay-explorer-off = Der Explorer ist aus.
replay-explored = { $source }. { $summary }
replay-reviewing = Werte aus
replay-indexing = Indexiere
findings-own = Meine Partien
findings-by = { $source }, von { $player }
findings-with-variations = { $source }, mit Varianten
findings-no-such-game = Partie { $number } gibt es hier nicht; „{ word-explore } { word-games }“ listet alle auf
findings-no-source = das ist keine Datei, und { $cause }
findings-none-yet = du hast noch keine Partien: Spiel ein paar, oder nenne eine Datei, etwa mit { $call }
findings-none-there = dort gibt es keine Partie { $game }, die sich aufbauen lässt; {"check"} sagt, warum
findings-other-variants = Es gibt keine Partie mit { $variant }, sondern { $census }.
findings-count = { $games }-mal { $variant }
findings-summary = { $filtered ->
        [true] Partien dieses Spielers
       *[false] Partien
    } mit dieser Stellung: { $reached }{ $ended ->
        [0] {""}
       *[other] , davon { $ended } hier beendet
    }. Insgesamt: { $all } ({ $variant }).
findings-move = Zug
findings-games = Partien
findings-wins = { $side } siegt
findings-draws = Remis
findings-unfinished = Offen
findings-legend = █ { $first } ▒ Remis ░ { $second }
findings-indexing = Indexiere, { $percent } %
findings-failed = Nichts zu zeigen: { $failure }.
findings-busy = der Explorer hat seine Partien noch nicht aufgelistet
screen-needs-terminal = {"--tui"} braucht ein Terminal für Ein- und Ausgabe; lass es weg, um über eine Pipe zu spielen
screen-too-small = Vergrößere das Fenster auf { $size } oder drück {"q"}.
screen-thinking = { $side } überlegt...
screen-thinking-of-draw = { $side } denkt über das Remis nach...
screen-offer = { $side } bietet Remis an: {"o"} nimmt an, Esc oder ein Zug von { $other } lehnt ab.
screen-paused = Die Uhr steht: Mit = geht es weiter.
screen-earlier = Eine frühere Stellung: > führt zurück zur Partie, {"z"} zur Analyse.
screen-jump-on = Spring weiter, oder wähle das Feld noch einmal, um hier aufzuhören.
screen-stopped-short = Es wäre noch weitergegangen: { $jump }. {"u"} nimmt den Zug zurück.
screen-looking = Ein guter Zug wird gesucht...
screen-reviewing = Auswertung vom Ende her: { $done } von { $all } Zügen...
screen-result = { $reason }. { $verdict }.
screen-game-over = Partie beendet. { $reason }. { $verdict }.
screen-warning = Warnung: { $warning }.
screen-unsound = Gezeigt bis zu diesem Fehler: { $fault }.
screen-clock = Uhr
screen-evaluation = Bewertung
screen-moves = Züge
screen-analysis = Analyse
screen-notes = Notizen
screen-level = Stufe { $level }
screen-alternatives = Auch: { $moves }
screen-footer = ? Hilfe  {"u"} zurück  {"t"} Tipp  {"v"} drehen  {"n"} neu  @ Partien  {"z"} Analyse  {"q"} Ende
screen-footer-analysis = ? Hilfe  ←→ Zug  ↑↓ Varianten  {"m"} Fehler  {"w"} Bewertung  {"z"} Partie  {"q"} Ende
screen-footer-training = {"t"} Tipp  {"u"} nochmal  { word-solution } (eintippen)  {"z"} Analyse  . weiter  {"q"} Ende
screen-footer-short = ? Hilfe  {"u"} zurück  {"n"} neu  {"q"} Ende
screen-help = Hilfe
screen-help-keys = Pfeile blättern, jede andere Taste schließt
screen-keys =
    Maus | Stein und dann jedes Zielfeld anklicken, oder ihn ziehen
    Pfeile, {"hjkl"} | Cursor bewegen; {"HJKL"}, Bild↑ und Bild↓ gehen weiter
    Enter, Leertaste | Feld wählen; noch einmal beendet den Zug dort
    Tab | zum nächsten Stein, der ziehen kann, oder zum nächsten Ziel
    Esc | den Stein zurückstellen
    {"c3d4, 11-15"} | Zug oder Wort tippen, etwa { word-undo } oder { word-level } 3, dann Enter
    {"u, r, ="} | zurück; wiederholen; Uhr anhalten oder starten
    {"t"} | Zug vorschlagen (mit { word-coach } wirst du vor Fehlern gewarnt)
    {"v, #, w"} | Brett drehen; Feldnummern; Bewertungsbalken
    {"o, s"} | Remis bieten oder fordern; speichern (zum Aufgeben tippe „{ word-resign }“)
    {"[, ]"} | in den Zügen blättern; das Mausrad geht überall
    {"n, @, q"} | neue Partie; meine Partien; beenden
    {", . < >"} | einen Zug zurück und vor; zum Anfang und zum Ende
    {"z, m"} | zur Analyse und zurück; zum nächsten Fehler
    in der Analyse | Pfeile für Züge und Varianten; {"u"} verwirft eine Änderung
    {""} | ihre Wörter stehen nach den Regeln
screen-marks = {"[ ]"} Cursor   ( ) in der Hand   ● Zielfeld   × entfernt   ! muss schlagen
screen-rules = { $is_plain ->
    [true] { CAPITAL(FORM($rules, "rules")) }
   *[false] { CAPITAL(FORM($rules, "rules")) }, mit Hausregeln
}
screen-words = Wörter für die Analyse
banner-engine = Die Engine { $name } spielt { $side }.
banner-engine-both = Die Engine { $name } spielt beide Seiten.
talk-breakdown = { CAPITAL($fault) }. { $is_timed ->
    [true] Die Partie ist unverändert, und die Uhr steht.
   *[false] Die Partie ist unverändert.
}
talk-retry-or-relieve = Gib „{ word-retry }“ ein, oder „{ word-level } { $level }“, damit Damson weiterspielt
talk-relieve = Gib „{ word-level } { $level }“ ein, damit Damson weiterspielt
words-engine = { word-engine } | die andere Engine (erneut) spielen lassen; { word-engine } { word-off }: Damson
words-analyser = { word-engine } | die andere Engine analysieren lassen; { word-engine } { word-off }: Damson
words-lines =
    { word-lines } {"[N]"} | die bisher besten; { word-lines } { word-off } blendet sie aus
    { word-lines } { word-time } {"N"} | N Sekunden pro Stellung; { word-off } heißt unbegrenzt
    { word-lines } { word-threads } {"N"} | mit N Threads rechnen
    { word-lines } { word-memory } {"N"} | mit N MiB Speicher rechnen
words-one-line = { word-line } {"N [M]"} | Zugfolge N und das Brett danach oder nach M Halbzügen
typed-lines-form = gib nach „{ word-lines }“ eine Zahl oder „{ word-off }“ an, oder „{ word-time }“, „{ word-threads }“ oder „{ word-memory }“ und eine Zahl
typed-line-form = gib nach „{ word-line }“ ihre Nummer an und, wenn du willst, die Zahl der Halbzüge, etwa „{ word-line } 2 5“
typed-engine-form = nach „{ word-engine }“ folgt „{ word-on }“ oder „{ word-off }“; ein Programm nennst du nur mit {"--engine"}
typed-no-lines = es gibt noch keine Zugfolge: Gib erst „{ word-lines }“ ein
typed-no-such-line = nenne eine Zugfolge von 1 bis { $last }
typed-no-engine = es gibt keine andere Engine: Starte das Programm mit {"--engine"}
typed-engine-is-off = es spielt keine andere Engine
typed-own-engine-only = eine andere Engine liefert nur eine Zugfolge, mit eigenen Threads und eigenem Speicher: Gib erst „{ word-engine } { word-off }“ ein
lines-own-engine = Damson
lines-starting = { $name } rechnet
lines-searching = { $name }, bisher Tiefe { $depth }
lines-searched = { $name }, Tiefe { $depth }
lines-row = { $number }. { $score } { $moves }
lines-preview = Vorschau ({ $score }): { $moves }.
screen-preview-keys = Die Pfeile blättern, Esc führt zurück.
screen-menu = Neue Partie
screen-menu-keys = Pfeile wählen, Enter startet, @ Partien, Esc
screen-menu-game = Spiel
screen-menu-rules = Regeln
screen-menu-board = Brett
screen-menu-players = Spieler
screen-menu-level = Stufe
screen-menu-level-of = { $level } von { $highest }
screen-menu-no-clock = keine
screen-menu-with = Mit
screen-menu-without = Ohne
screen-menu-start = Start
screen-menu-people = zwei Personen
screen-menu-you-first = du ({ $side }) und der Computer
screen-menu-you-second = der Computer und du ({ $side })
screen-menu-computers = der Computer gegen sich selbst
screen-menu-unplayable = Nicht spielbar: { $cause }.
screen-menu-house-rule = Hausregel: { CAPITAL(FORM($summary, "clause")) }.
screen-games = Meine Partien
screen-games-keys = Tippen filtert, Pfeile wählen, Enter führt aus, Esc
screen-games-filter = Filter:
screen-games-count = { $matching } von { $all } { $all ->
    [one] Partie
   *[other] Partien
}
screen-games-deleted-game = Gelöscht: { $game }
screen-games-go-on = Weiter
screen-games-open = Öffnen
screen-games-review = Auswerten
screen-games-copy = Kopie sichern
screen-games-delete = Löschen
screen-games-restore = Zurückholen
screen-games-saved = In { $name } gespeichert.
screen-games-deleted = Gelöscht. Am Ende der Liste kannst du sie zurückholen.
screen-games-restored = Zurückgeholt.

### tournament

system-round-robin = Rundenturnier
system-double-round-robin = Doppelrundenturnier
system-swiss = Schweizer System
tourney-no-name = ein Name fehlt
tourney-long-name = ein Name hat höchstens { $most } Zeichen, und „{ $name }“ hat mehr
tourney-name-taken = „{ $value }“ ist zweimal eingetragen: Jeder Spieler braucht einen eigenen Namen
tourney-too-many = ein Turnier hat höchstens { $value } Spieler
tourney-no-such-player = „{ $value }“ spielt in diesem Turnier nicht mit
tourney-too-few = eine Runde braucht mindestens zwei Spieler
tourney-wrong-rounds = die Zahl der Runden muss zwischen { $least } und { $most } liegen
tourney-over =
    { $value ->
        [one] das Turnier ist nach { $value } Runde beendet
       *[other] das Turnier ist nach { $value } Runden beendet
    }
tourney-unfinished =
    { $count ->
        [one] in Runde { $round } fehlt noch { $count } Ergebnis
       *[other] in Runde { $round } fehlen noch { $count } Ergebnisse
    }
tourney-not-begun = es ist noch keine Runde ausgelost
tourney-no-such-round = Runde { $round } gibt es nicht: Zuletzt wurde Runde { $last } ausgelost
tourney-no-such-board = in Runde { $round } gibt es keine Partie an Brett { $board }
tourney-has-results = Runde { $value } hat schon Ergebnisse: Lösch sie, bevor du die Runde zurücknimmst
tourney-met-everyone = Runde { $round } lässt sich nicht auslosen, weil { $name } schon gegen alle anderen gespielt hat: Beende das Turnier, oder nimm Spieler dazu
tourney-only-rematches = Runde { $value } lässt sich nur auslosen, wenn zwei Spieler erneut aufeinandertreffen: Beende das Turnier, oder nimm Spieler dazu
tourney-only-second-bye = Runde { $value } lässt sich nur auslosen, wenn jemand ein zweites Mal spielfrei ist: Beende das Turnier, oder nimm einen Spieler dazu
tourney-only-wrong-colours = Runde { $value } lässt sich nur auslosen, wenn jemand eine Farbe dreimal in Folge oder dreimal öfter als die andere bekommt: Beende das Turnier, oder nimm Spieler dazu
roster-empty = die Liste enthält keine Namen
roster-no-name = in Zeile { $value } der Liste steht kein Name
roster-broken-name = der Name in Zeile { $value } der Liste geht über mehrere Zeilen: Such nach einem Anführungszeichen, das nicht geschlossen wird
roster-bad-rating = „{ $text }“ in Zeile { $line } der Liste ist keine Wertung: Gib eine Zahl bis 9999 an oder nichts
roster-skipped = Zeile { $line }, „{ $text }“, wurde nicht als Spieler übernommen.
roster-unused = Die Spalte mit „{ $text }“ wurde nicht verwendet. Eine erste Zeile mit den Überschriften „Name“ und „Wertung“ legt fest, welche Spalten gelten.
column-place = Platz
column-name = Name
column-rating = Wertung
column-games = Partien
column-wins = S
column-draws = R
column-losses = N
column-points = Punkte
column-mutual = Direkt
column-truncated-solkoff = Solkoff−1
column-solkoff-plus = Solkoff+
column-solkoff = Solkoff
column-sonneborn-berger = SB
column-round = R{ $round }

### web

page-window-title = { $game } · Damson
page-loading = Lädt
page-close = Schließen
page-download = Download
page-sentence = { $clause }.
page-piece = { FORM($piece, "gender") ->
    [f] { FORM($side, "f") } { $piece }
   *[m] { FORM($side, "m") } { $piece }
}
page-navigation =
    .aria-label = Hauptmenü
page-home = Start
page-menu = Menü
page-menu-game =
    .aria-label = Diese Partie
page-menu-places =
    .aria-label = Gehe zu
page-menu-settings =
    .aria-label = Einstellungen
page-menu-board = Das Brett
page-new-game = Neue Partie
page-train = Üben
page-progress = Fortschritt
page-my-games = Meine Partien
page-menu-open = Öffnen
page-menu-editor = Editor
page-menu-rules = Regeln
page-coach = Trainer
page-sound = Ton
page-theme = Dunkel
page-language =
    .aria-label = Sprache
page-looks = Brett und Steine
page-looks-board = Brett
page-looks-pieces = Steine
page-look =
    { $look ->
        [wood] Holz
        [meadow] Wiese
        [ocean] Meer
        [faces] Gesichter
        [contrast] Hoher Kontrast
       *[classic] Klassisch
    }
page-home-games =
    .aria-label = Spiel
page-home-play = Spielen
page-home-change = Ändern
page-home-terms =
    { $opponent ->
        [friend] Zu zweit. { $game }
        [watch] Zusehen, Stufe { $level }. { $game }
       *[computer] Stufe { $level }. { $game }
    }
page-home-timed = { $terms }. Uhr: { $clock }
page-home-learn = Lernen
page-home-lessons =
    { $done ->
        [0] Neu im Spiel? Fang hier an
       *[other] { $done } von { $total } Lektionen geschafft
    }
page-home-unrated = Finde den Gewinnzug
page-rating = Deine Aufgabenwertung: { $rating }
page-home-go-on = Partie weiterspielen
page-home-daily = Tagesaufgabe
page-home-today =
    { $daily ->
        [solved] Gelöst
        [failed] Lösung angesehen
       *[new] Jeden Tag eine neue
    }
page-home-streak =
    { $streak ->
        [one] { $today } · { $streak } Tag in Folge
       *[other] { $today } · { $streak } Tage in Folge
    }
page-home-next = Nächster Gegner
page-home-friends = Freunde
page-home-study = Analyse
page-lessons = Lektionen
page-rung-done = Geschafft
page-ladder = Besiegte Stufen
page-tally =
    { $kind ->
        [wins] Gewonnen
        [draws] Remis
        [losses] Verloren
       *[streak] Tage in Folge gelöst
    }
page-rating-graph = Der Verlauf deiner Wertung. Sie begann bei { $first } und lag zwischen { $lowest } und { $highest }
page-program-stopped = Das Programm läuft nicht mehr. Starte es neu, dann geht die Partie hier weiter.
page-program-silent = Das Programm antwortet nicht: Starte es neu, um weiterzumachen.
page-program-restarted = Das Programm wurde inzwischen neu gestartet: Versuch es noch einmal.
page-proxy = Statt Damson hat eine Zwischenstelle geantwortet, mit dem Status { $status }: Versuch es noch einmal.
page-file-too-large = Diese Datei ist zu groß: Die Grenze liegt bei { $limit } MiB.
page-download-unsaved = Ungespeichertes herunterladen
page-table =
    .aria-label = Das Brett und die Spieler
page-board = Brett
page-board-cramped = Das Brett ist zu groß für diesen Bildschirm: Verschieb es.
page-square-empty = leer
page-square-vacant = muss leer sein
page-square-last = letzter Zug
page-square-cleared = Stein entfernt
page-square-due = muss ziehen
page-square-selected = ausgewählt
page-square-target = mögliches Ziel
page-square-strike = entfernt Steine
page-square-goal = Stern
page-square-queued = vorgemerkter Zug
page-spoken-path = { $path } nach { $square }
page-spoken-move = { $side } zieht von { $path }.
page-spoken-capture = { $side } zieht von { $path } und entfernt { $squares }.
page-spoken-pieces = { $pieces }: { $squares }.
page-spoken-turn = { $side } am Zug.
page-spoken-targets = Mögliche Ziele: { $targets }.
page-spoken-strike = { $square }, entfernt { $squares }
page-spoken-may-stop = Wähle den Stein noch einmal, um den Zug hier zu beenden.
page-spoken-no-move = Dieser Stein kann nicht ziehen.
page-spoken-too-many = Es gibt zu viele Züge, um sie aufzuzählen.
page-spoken-queued = Der Zug von { $from } nach { $to } wird gespielt, sobald du dran bist.
page-spoken-short-of-time = { $side } ist in Zeitnot.
page-how-to-move = Wähle einen Stein und dann ein Feld.
page-other-turn = { $side } ist am Zug.
page-duty-elsewhere = { $side } muss schlagen, aber nicht mit { FORM($piece, "this-dat") }.
page-no-move = { CAPITAL(FORM($piece, "this")) } kann nicht ziehen.
page-capture-round = Wähle { FORM($piece, "this-acc") } noch einmal, um im Kreis zu schlagen.
page-tap-again = Tipp noch einmal auf das Feld, um die Explosion auszulösen.
page-which-hop =
    { $count ->
       *[other] { $count } Schläge enden auf { $square }. Wähle den nächsten Sprung: { $hops }.
    }
page-jump-again = Wähle das nächste Feld, um weiterzuspringen.
page-end-move = Zug hier beenden
page-cancel-move = Zug neu beginnen
page-doubt = Bist du sicher?
page-reconsider = Anders ziehen
page-insist = Trotzdem ziehen
page-typed =
    .aria-label = Zug eingeben
page-typed-prompt = Zug eingeben
page-typed-example = Zug eingeben, z. B. { $move }
page-typed-submit = Ziehen
page-you = Du
page-computer = Computer
page-computer-level = Computer, Stufe { $level }
page-player-thinking = überlegt
page-player-to-move = am Zug
page-clock-of = Uhr von { $side }
page-presence =
    { $presence ->
        [open] frei
        [away] offline
       *[connected] verbunden
    }
page-panel =
    .aria-label = Die Partie
page-modes =
    .aria-label = Modus
page-mode-play = Spiel
page-mode-analysis = Analyse
page-mode-explorer = Explorer
    .title = Eröffnungs-Explorer ein- oder ausblenden (E)
page-to-move = { $side } am Zug
page-your-move = Du bist dran
page-thinking = { $side } überlegt…
page-looking-back = Rückblick
page-paused = Pause
page-waiting-for-players = Warten auf die Spieler
page-waiting-for-opponent = Warten auf deinen Gegner
page-game-over = Die Partie ist vorbei: { $verdict }.
page-duty = { $side } muss schlagen.
page-may-claim = Remis kann verlangt werden.
page-draw-offered = { $side } bietet Remis an.
page-accept =
    { $wish ->
        [draw] Remis annehmen
        [undo] Rücknahme erlauben
       *[other] Revanche annehmen
    }
page-decline = Ablehnen
page-resume = Weiter
page-return = Zurück zur Partie
page-keep = Merken
    .title = Diese Partie unter „Meine Partien“ speichern
page-kept = Sie steht jetzt unter „Meine Partien“.
page-record-fault = Die Notation wird bis zu einem Fehler gezeigt.
page-moves =
    .aria-label = Züge
page-blast-spoken = Explosion
page-blast = Knall
page-download-plain = Ohne Zeiten herunterladen
    .title = Für CheckerBoard, das sie nicht lesen kann
page-steps =
    .aria-label = Durch die Partie blättern
page-flip = Brett drehen
    .title = Brett drehen (F)
page-first = Anfang
    .title = Erste Stellung (Pos1)
page-back = Zurück
    .title = Voriger Zug (Pfeil links)
page-forward = Vor
    .title = Nächster Zug (Pfeil rechts)
page-last = Ende
    .title = Letzter Zug (Ende)
page-download-diagram = Diagramm herunterladen
page-download-record = Notation herunterladen
page-undo = Rückgängig
page-redo = Erneut
page-hint = Tipp
page-pause = Pause
    .title = Uhr anhalten (S)
page-offer-draw = Remis bieten
page-claim-draw = Remis fordern
page-resign = Aufgeben
page-confirm-alone = Partie aufgeben?
page-confirm-who =
    { $step ->
        [draw] Wer bietet Remis an?
       *[resign] Wer gibt auf?
    }
page-confirm-choice =
    { $step ->
        [draw] { $name } bietet Remis an
       *[resign] { $name } gibt auf
    }
page-confirm-cancel = Weiterspielen
page-you-win = Gewonnen!
page-climb = Gegen Stufe { $level }
page-swap =
    .title = Eine Revanche mit vertauschten Farben
page-rematch = Revanche
page-rematch-as = Revanche mit { $side }
page-swap-colours = Farben tauschen
page-review = Auswerten
page-same-colours = Gleiche Farben
    .title = Eine Revanche mit denselben Farben
page-easier = Leichter
    .title = Eine Revanche eine Stufe tiefer
page-harder = Schwerer
    .title = Eine Revanche eine Stufe höher
page-picture = Bild
    .title = Die letzte Stellung als HTML-Datei herunterladen
page-picture-path = Ein Bild dieser Partie liegt in { $path }
page-score =
    { $draws ->
        [0] Stand: { $first } { $wins }, { $second } { $losses }
       *[other] Stand: { $first } { $wins }, { $second } { $losses }, Remis { $draws }
    }
page-gauge =
    .aria-label = Bewertung
page-gauge-value = { $score } für { $side }
page-best-lines =
    .aria-label = Beste Varianten
page-depth = für { $side }, Tiefe { $depth }
page-depth-by = für { $side }, Tiefe { $depth }, laut { $name }
page-preview = Vorschau
page-preview-line = Vorschau auf Variante { $number }
page-reader-title = Bewertung dieser Variante: { $score }. Die Partie bleibt, wie sie ist.
page-reader-back = Zurück
page-reader-forward = Vor
page-reader-close = Vorschau aus
page-analyser = Optionen
page-analyser-title = Analyse-Optionen
page-analyser-time = Zeit pro Stellung
page-analyser-seconds = { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
}
page-analyser-minutes = { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
}
page-analyser-endless = Unbegrenzt
page-analyser-lines = Varianten
page-analyser-threads = Threads
page-analyser-memory = Speicher
page-analyser-mebibytes = { $size } MiB
page-analyser-other = Eine andere Engine liefert nur eine Variante und hat eigene Einstellungen für Threads und Speicher.
page-analyser-apply = Neu analysieren
page-engine = Engine
page-own-engine = Damson
page-engine-failed = Die Partie wartet
page-engine-retry = Noch einmal
page-engine-relieve = Damson spielt weiter, auf Stufe { $level }
page-searching = Rechnet
page-after-review = Nach der Auswertung
page-next-mistake = Nächster Fehler
    .title = Nächster Fehler (X)
page-write-comment = Kommentar
    .title = Kommentar (C)
page-revert = Rückgängig
    .title = Letzte Änderung rückgängig machen (U)
page-mainline = Als Hauptvariante
page-prune = Variante löschen
page-play-from-here = Ab hier spielen
page-comment-on-start = Kommentar zum Anfang
page-comment-on-move = Kommentar zu { $move }
page-comment-text =
    .placeholder = Enter beginnt einen Absatz. Ein leerer Kommentar wird gelöscht.
page-comment-save = Kommentar speichern
    .title = Kommentar speichern (Strg+Enter)
page-onward-fork = Gegen den Computer
page-onward-note = Damit beginnt eine neue Partie, und diese bleibt, wie sie ist. Oder spiel diese Partie mit ihren Spielern weiter; die folgenden Züge bleiben dann als Variante erhalten.
page-onward-promote = Diese Partie fortsetzen
page-show-signs = Zeichen
    .title = Den Zug bewerten oder ein Diagramm setzen (K)
page-signs-on = Zeichen für { $move }
page-signs-start = Zeichen am Anfang
page-signs-move = Der Zug
page-signs-position = Die Stellung danach
page-signs-diagram = Hier ein Diagramm im Partieblatt
page-has-diagram = Diagramm
page-show-pen = Pfeile
    .title = Pfeile und Kreise zeichnen (D)
page-pen =
    .aria-label = Pfeile und Kreise
page-pen-inks =
    .aria-label = Farbe
page-ink-green = Grün
page-ink-red = Rot
page-ink-blue = Blau
page-ink-yellow = Gelb
page-pen-erase = Alle löschen
page-pen-done = Fertig
page-pen-note = Wähle zwei Felder für einen Pfeil oder zweimal ein Feld für einen Kreis. Beim zweiten Mal verschwindet er wieder.
page-spoken-pen-begun = Von { $square }. Wähle ein anderes Feld für einen Pfeil oder dieses für einen Kreis.
page-details = Spieler und Turnier
page-details-event = Turnier
page-details-site = Ort
page-details-round = Runde
page-details-date = Datum, Jahr zuerst
page-details-save = Angaben speichern
page-download-handout = Partieblatt herunterladen
    .title = Die Partie mit Anmerkungen und Diagrammen, als Seite zum Drucken
page-collection-handout = Partien drucken
page-keys-notes = Zug bewerten, Pfeile zeichnen. Auch die rechte Maustaste zeichnet.
page-review-panel =
    .aria-label = Auswertung
page-review-progress = Auswertung vom Ende her: { $done } von { $total } Zügen…
page-review-graph = Die Chancen von { $side } im Lauf der Partie
page-review-marker =
    { $fault ->
        [inaccuracy] { $move } Ungenauigkeit
        [blunder] { $move } Patzer
       *[mistake] { $move } Fehler
    }
page-review-heading =
    { $fault ->
        [inaccuracy] Ungenauigkeiten
        [blunder] Patzer
       *[mistake] Fehler
    }
page-review-lesson =
    { $fault ->
        [inaccuracy] Ungenauigkeit. { $lesson }
        [blunder] Patzer. { $lesson }
       *[mistake] Fehler. { $lesson }
    }
page-review-accuracy = Genauigkeit: { $shares }
page-review-share = { $side } { $share }
page-review-quick = Schnell auswerten
page-review-deep = Tief auswerten
page-fault-count =
    { $fault ->
        [inaccuracy] { $count } { $count ->
            [one] Ungenauigkeit
           *[other] Ungenauigkeiten
        }
        [blunder] { $count } Patzer
       *[mistake] { $count } Fehler
    }
page-verdict = Bilanz für { $side }: { $faults }.
page-faultless = { $side } hat keinen Fehler gemacht.
page-learn-own = Aus deinen Fehlern lernen
page-learn-these = Aus diesen Fehlern lernen
page-explorer =
    .aria-label = Eröffnungs-Explorer
page-explorer-source =
    .aria-label = Wessen Partien
page-explorer-opened = Geöffnete Datei
page-explorer-remove = Entfernen
    .title = Diese Sammlung von der Liste nehmen
page-explorer-add = Neu
    .title = Eine Datei mit Partien als Sammlung hinzufügen
page-explorer-player =
    .aria-label = Spieler
    .placeholder = Spieler
page-explorer-side =
    .aria-label = Farbe des Spielers
page-explorer-either-side = Beide Farben
page-explorer-as-side = Mit { $side }
page-explorer-variations = Varianten
    .title = Auch die Varianten der Partien zählen
page-explorer-indexing = Partien werden indexiert
page-explorer-found =
    .aria-label = Fortsetzungen und Partien
page-explorer-more = Mehr Partien
page-explorer-all = Alle
page-explorer-results =
    { $unfinished ->
        [0] Siege für { $first }: { $wins }, Remis: { $draws }, Siege für { $second }: { $losses }
       *[other] Siege für { $first }: { $wins }, Remis: { $draws }, Siege für { $second }: { $losses }, ohne Ergebnis: { $unfinished }
    }
page-explorer-no-result = noch kein Ergebnis
page-explorer-unnamed = Spieler ohne Namen
page-explorer-other-kind = { $kind } erkunden ({ $games })
page-explorer-no-game = Keine Partie erreicht diese Stellung.
page-explorer-no-game-of-player = Keine Partie dieses Spielers erreicht diese Stellung.
page-explorer-other-rules = Keine dieser Partien hat diese Regeln und dieses Brett.
page-explorer-unusable = Hier gibt es keine Partie, die sich aufbauen lässt.
page-explorer-empty = Du hast noch keine Partien. Spiel ein paar, oder öffne eine Datei mit Partien und erkunde sie.
page-search-title = Partien suchen
page-search-source = Suchen in
page-search-any-kind = Alle Regeln
page-search-kind = { $kind } ({ $games })
page-search-player = Spieler
page-search-opponent = Gegen
page-search-event = Turnier
page-search-date = Datum
page-search-date-field =
    .placeholder = 1995 oder 1990-1995
page-search-result = Ergebnis
page-search-any-result = Alle Ergebnisse
page-search-won = { $side } gewinnt
page-search-drawn = Remis
page-search-unfinished = Kein Ergebnis
page-search-pattern = Muster
page-search-draw = Am Brett aufbauen
page-search-submit = Suchen
page-search-placed = { $details }; { $place }
page-search-no-games = Hier gibt es noch keine Partien. Spiel ein paar, oder öffne eine Datei mit Partien und such darin.
page-editor-table =
    .aria-label = Die Stellung
page-editor-title = Stellungseditor
page-editor-note = Wähle einen Stein und dann sein Feld. Zum Versetzen ziehst du ihn auf ein anderes Feld, zum Entfernen vom Brett herunter.
page-editor-purpose =
    .aria-label = Was aufgebaut wird
page-editor-for-position = Stellung
page-editor-for-pattern = Suchmuster
page-editor-pattern-note = Stell nur die Steine auf, auf die es ankommt, und markiere die Felder, die leer sein müssen. Auf den übrigen darf alles stehen.
page-editor-vacant = Muss leer sein
page-editor-pattern-text = Muster als Text
page-editor-search = Partien suchen
page-editor-piece = Stein
page-editor-eraser = Löschen
page-editor-turn = Am Zug
page-editor-clear = Brett leeren
page-editor-reset = Grundstellung
page-editor-text = Stellung als Text
page-editor-cancel = Abbrechen
page-editor-analyse = Analyse
page-editor-play = Spielen
page-game = Spiel
page-rules = Regeln
page-house-rules = Hausregeln
page-size = Größe
page-width = Breite
page-height = Höhe
page-extent-missing =
    { $extent ->
        [height] Die Höhe muss eine gerade Zahl von { $least } bis { $most } sein.
       *[width] Die Breite muss eine gerade Zahl von { $least } bis { $most } sein.
    }
page-extent-wrong =
    { $extent ->
        [height] Die Höhe muss eine gerade Zahl von { $least } bis { $most } sein, nicht { $given }.
       *[width] Die Breite muss eine gerade Zahl von { $least } bis { $most } sein, nicht { $given }.
    }
page-opponent = Gegner
page-opponent-friend = Zu zweit
page-opponent-watch = Zusehen
page-one-screen = Ihr spielt beide an diesem Bildschirm. Für ein Spiel mit zwei Geräten starte das Programm mit { $flags }.
page-level = Stufe
page-level-strength =
    { $strength ->
        [child] Stufe { $level }, für Kinder
        [beginner] Stufe { $level }, Anfänger
        [casual] Stufe { $level }, Hobby
        [practised] Stufe { $level }, geübt
        [strong] Stufe { $level }, stark
       *[full] Stufe { $level }, volle Stärke
    }
page-level-about =
    { $level ->
        [1] { $name }. Der Computer schlägt fast alles, was du anbietest, und achtet nie auf deine Antwort.
        [2] { $name }. Der Computer schlägt, was er kann, und achtet nicht auf deine Antwort.
        [3] { $name }. Der Computer ist etwas schwerer zu besiegen als auf Stufe 2.
        [4] { $name }. Der Computer sieht einfache Drohungen, übersieht aber manche.
        [5] { $name }. Der Computer spielt sicherer, lässt sich aber überraschen.
        [6] { $name }. Der Computer passt auf, lässt sich aber noch austricksen.
        [7] { $name }. Der Computer greift selten daneben.
        [8] { $name }. Der Computer plant weit voraus.
        [9] { $name }. Der Computer plant noch weiter und antwortet trotzdem sofort.
       *[10] { $name }. Der Computer überlegt kurz und spielt, so gut er kann.
    }
page-coach-offer = Ein Trainer warnt mich, bevor ich einen Stein verliere
page-your-side = Deine Farbe
page-random-side = Zufall
page-clock = Uhr
page-clock-legend = Minuten pro Spieler + Sekunden pro Zug
page-clock-none = Keine
page-clock-custom = Eigene
page-clock-each = Je Zug
page-clock-each-move = Sekunden für jeden Zug
page-clock-each-wrong = Die Sekunden müssen eine Zahl über 0 sein, etwa 30.
page-clock-per-move = { $seconds } { $seconds ->
    [one] Sekunde
   *[other] Sekunden
} pro Zug
page-clock-minutes = Minuten pro Spieler
page-clock-seconds = Sekunden pro Zug
page-clock-minutes-wrong = Die Minuten müssen eine Zahl über 0 sein, etwa 5 oder 0,5.
page-clock-seconds-wrong = Die Sekunden pro Zug müssen eine Zahl sein, oder 0.
page-names = Namen
page-your-name = Dein Name
page-name-of = Name für { $side }
page-name-field =
    .placeholder = Optional
page-start-position = Ausgangsstellung
page-start-position-field =
    .placeholder = Grundstellung oder eine FEN
page-ballot = Die ersten drei Züge auslosen
page-previous-game = Vorige Partie
page-start = Partie starten
page-open-title = Partie oder Stellung öffnen
page-open-file = Wähle eine PDN-Datei oder zieh sie auf die Seite
page-open-paste = Oder füge eine Notation, eine FEN oder einen Link ein
page-open = Öffnen
page-open-other-rules = Diese Stellung braucht andere Regeln. Jetzt gilt: { $game }.
page-encoding = Sehen die Namen falsch aus, lies die Datei als
page-encoding-guessed = Automatisch erkannt
page-encoding-unicode = Unicode (UTF-8)
page-encoding-western = Westeuropäisch
page-encoding-central = Mitteleuropäisch
page-encoding-baltic = Baltisch
page-encoding-cyrillic = Kyrillisch (Windows)
page-encoding-cyrillic-dos = Kyrillisch (DOS)
page-collection-explore = Diese Partien erkunden
page-collection-search = Partien durchsuchen
page-collection-print = Aufgaben drucken
page-collection-filter =
    .aria-label = Filter
    .placeholder = Spieler oder Turnier suchen
page-list-earlier = Vorige Seite
page-list-later = Nächste Seite
page-list-count =
    { $total ->
        [one] { $total } Partie
       *[other] { $total } Partien
    }
page-list-matching =
    { $total ->
        [one] { $matching } von { $total } Partie
       *[other] { $matching } von { $total } Partien
    }
page-list-range = { $first } bis { $last } von { $matching }
page-library-shelf =
    .aria-label = Welche Partien
page-library-kept = Aktuell
page-library-deleted = Gelöscht
page-library-filter =
    .aria-label = Filter
    .placeholder = Spieler, Regeln, Datum oder Ergebnis
page-library-empty = Hier landet jede Partie, die du spielst, und jede geöffnete Partie, die du änderst.
page-library-on-board = auf dem Brett
page-library-go-on = Weiter
page-library-delete = Löschen
page-library-restore = Zurückholen
page-library-was-deleted = { $players } gelöscht.
page-library-undo = Zurückholen
page-library-export = Alles sichern
page-library-import = Import
page-importing = Import läuft…
page-import-added =
    { $count ->
        [one] { $count } Partie hinzugefügt.
       *[other] { $count } Partien hinzugefügt.
    }
page-import-known =
    { $count ->
        [one] { $count } Partie hattest du schon.
       *[other] { $count } Partien hattest du schon.
    }
page-import-progress = Dein Trainingsfortschritt wurde übernommen.
page-import-events =
    { $count ->
        [one] { $count } Turnier hinzugefügt.
       *[other] { $count } Turniere hinzugefügt.
    }
page-import-doubtful =
    { $count ->
        [one] Prüfe { $count } Partie mit einer Warnung: { $warning }.
       *[other] Prüfe { $count } Partien mit einer Warnung. Die erste: { $warning }.
    }
page-import-faulty =
    { $count ->
        [one] { $count } fehlerhafte Partie ausgelassen: { $fault }.
       *[other] { $count } fehlerhafte Partien ausgelassen. Die erste: { $fault }.
    }
page-train-rules = Spiel und Regeln
page-train-choice = { $game }, { $rules }
page-train-puzzles = Aufgaben
page-train-puzzles-note = Finde den einen Zug, der gewinnt. Die Aufgaben folgen deiner Wertung, und was du nicht löst, kommt wieder.
page-train-mistakes = Deine Fehler
page-train-mistakes-note = Finde bessere Züge für die Fehler in deinen Partien, egal nach welchen Regeln.
page-train-endings = Endspiele
page-train-endings-note = Gewinne oder halte remis gegen perfektes Spiel.
page-train-next-ending = Wo du aufgehört hast
page-train-ending = { $number }: { $aim }
page-train-file = Oder wähle eine PDN-Datei mit Aufgaben
page-choice = Aufgaben nach Motiv, zum Lösen oder Drucken
page-choice-theme = Motiv
page-choice-any = Alle Motive
page-choice-count = Anzahl
page-choice-least = Wertung ab
page-choice-most = Wertung bis
page-choice-solve = Diese lösen
page-choice-print = Blatt zum Drucken
page-choice-stop = Suche beenden
page-choice-looking = Aufgaben werden gesucht: bisher { $found } von { $count }.
page-choice-saved = Das Blatt liegt in deinen Downloads. Öffne es und druck es aus.
page-repertoire = Dein Eröffnungsrepertoire
page-repertoire-file = Wähle eine PDN-Datei mit deinen Varianten
page-repertoire-drill = Diese Varianten üben
page-repertoire-games = Wo deine Partien abweichen
page-exercise-again = Noch einmal
page-exercise-next = Weiter
page-exercise-play = Partie spielen
page-exercise-more = Mehr Aufgaben
page-exercise-progress =
    .aria-label = Bisherige Lektionen
page-problem-number = Aufgabe, von 1 bis { $total }
page-problem-go = Los
page-peek = Siehst du dir die Analyse an, gilt die Aufgabe als nicht gelöst, und das kostet Wertungspunkte.
page-peek-daily = Siehst du dir die Lösung vorher an, zählt diese Aufgabe nicht für deine Serie.
page-peek-anyway = Doch ansehen
page-exercise-solution = Lösung
page-exercise-skip = Auslassen
page-exercise-stop = Aufhören
page-links-title = Link senden
page-link-game = Die ganze Partie, mit Namen und Anmerkungen
page-link-game-copy = Kopieren
    .aria-label = Link zur Partie kopieren
page-link-position = Die Stellung auf dem Brett
page-link-position-copy = Kopieren
    .aria-label = Link zur Stellung kopieren
page-links-local = Dieses Damson läuft auf deinem Computer. Wer den Link bekommt, fügt ihn im eigenen Damson unter „Öffnen“ ein.
page-link-copied =
    { $kind ->
        [position] Der Link zur Stellung ist kopiert.
       *[game] Der Link zur Partie ist kopiert.
    }
page-link-not-copied = Der Browser lässt die Seite nichts kopieren. Der Link ist schon für dich markiert.
page-link-too-large = In einen Link passt eine Notation von höchstens 1 MiB.
page-link-damaged = Dieser Link ist beschädigt oder unvollständig: Lass ihn dir noch einmal schicken. Deine Partien sind unverändert.
page-scene-step = { CAPITAL(FORM($piece, "indefinite")) } zieht
page-scene-capture = { CAPITAL(FORM($piece, "indefinite")) } schlägt
page-scene-leap = Ein waagerechter oder senkrechter Schlag
page-scene-chain = Mehrere Sprünge nacheinander
page-scene-slide = { CAPITAL(FORM($piece, "indefinite")) } mit freier Bahn: { $effect }
page-scene-collision = Aufprall auf { FORM($piece, "acc") }: { $effect }
page-scene-removed =
    { $count ->
        [0] Nichts wird entfernt
        [one] { $count } Stein wird entfernt
       *[other] { $count } Steine werden entfernt
    }
page-scene-changed = { $effect }, und einer verwandelt sich in { FORM($piece, "acc") }
page-help =
    .aria-label = Regeln und Tasten
page-marks = Zeichen auf dem Brett
page-mark-target = Hierhin kann der gewählte Stein ziehen
page-mark-strike = Ein Zug hierhin entfernt Steine. Zeig darauf, um zu sehen, welche
page-mark-blast = Ein Zug hierhin entfernt Steine. Zeig darauf, um zu sehen, welche; auf dem Touchscreen zeigt das erste Tippen die Explosion, das zweite löst sie aus
page-mark-doomed = Dieser Stein würde entfernt
page-mark-end = Hier endet eine längere Sprungfolge
page-mark-due = Dieser Stein muss schlagen
page-mark-queued = Dein nächster Zug. Mit Uhr kannst du ihn schon wählen, während dein Gegner überlegt
page-mark-last = Der letzte Zug
page-mark-cleared = Hier hat der letzte Zug einen Stein entfernt
page-keys = Tasten
page-key-enter = Enter
page-key-escape = Esc
page-key-home = Pos1
page-key-end = Ende
page-keys-board = Zum Brett. Dort bewegen die Pfeile den Cursor, { $enter } wählt einen Stein oder sein Ziel, und { $escape } lässt ihn los
page-keys-type = Einen Zug eingeben
page-keys-step = Durch die Züge blättern; { $home } und { $end } springen an den Anfang und ans Ende
page-keys-variations = Zwischen Varianten wechseln
page-keys-undo = Zug zurücknehmen, wiederholen
page-keys-hint = Tipp, Brett drehen
page-keys-comment = Kommentar schreiben, zum nächsten Fehler
page-keys-clock = Uhr anhalten oder wieder starten
page-keys-mode = Zwischen Spiel und Analyse wechseln
page-keys-explorer = Eröffnungs-Explorer ein- oder ausblenden
page-keys-position = Die Stellung vom Screenreader vorlesen lassen
page-keys-screens = Neue Partie, meine Partien, diese Seite
page-events = Turniere
page-events-all = Alle Turniere
page-events-none = Veranstalte einen Vereinsabend oder eine Klassenmeisterschaft. Damson lost die Runden aus und führt die Tabelle.
page-events-new = Neues Turnier
page-events-forget = Entfernen
page-events-delete-sure = { $name } mit allen Ergebnissen und Partien löschen? Das lässt sich nicht rückgängig machen.
page-events-forget-sure = { $name } von dieser Liste nehmen? Der Ordner bleibt, wo er ist.
page-event-name = Name
page-event-name-field =
    .placeholder = Vereinsabend
page-event-system = Modus
page-event-round-robin = Rundenturnier
page-event-double = Doppelrundig
page-event-swiss = Schweizer System
page-event-system-note =
    { $system ->
        [swiss] In jeder Runde treffen Spieler mit etwa gleich vielen Punkten aufeinander. Gut bei vielen Spielern und wenigen Runden.
        [double-round-robin] Jeder spielt zweimal gegen jeden, einmal mit jeder Farbe.
       *[round-robin] Jeder spielt einmal gegen jeden.
    }
page-event-rounds = Zahl der Runden (leer für unbegrenzt)
page-event-number-wrong = Gib eine ganze Zahl von { $least } bis { $most } ein, oder lass das Feld leer.
page-event-names = Namen, einer pro Zeile
page-event-names-hint = Tipp sie ein oder füge sie aus einer Tabelle ein, gern mit Wertung
page-event-names-file = Namen aus Datei lesen
page-event-names-count = { $count } Spieler
page-event-create = Turnier anlegen
page-event-round = Runde { $round }
page-event-earlier = Früher
page-event-later = Später
page-event-board = Brett
page-event-result = Ergebnis
page-event-result-of = Ergebnis an Brett { $board }
page-bye = Spielfrei
page-event-forfeit = Kampflos
page-event-who-forfeits = Wer ist nicht angetreten?
page-event-both = Beide nicht
page-event-pair = Runde { $round } starten
page-event-unpair = Runde zurücknehmen
page-event-unpair-sure = Runde { $round } zurücknehmen? Danach kannst du die Spieler ändern und sie neu starten.
page-event-end = Turnier beenden
page-event-end-sure = Das Turnier nach Runde { $round } beenden?
page-event-few = Trag mindestens zwei Spieler ein.
page-event-open =
    { $count ->
        [one] In Runde { $round } fehlt noch { $count } Ergebnis.
       *[other] In Runde { $round } fehlen noch { $count } Ergebnisse.
    }
page-event-won =
    { $count ->
        [one] { $names } hat das Turnier gewonnen.
       *[other] Den ersten Platz teilen sich: { $names }.
    }
page-event-tabs =
    .aria-label = Ansicht
page-event-overview = Übersicht
page-event-pairings = Paarungen
page-event-standings = Tabelle
page-event-cross = Kreuztabelle
page-event-players = Spieler
page-event-player = Spieler
page-event-rating = Wertung
page-event-add = Spieler hinzufügen
page-event-edit = Ändern
page-event-save = Speichern
page-event-remove = Entfernen
page-event-withdraw = Abmelden
page-event-withdrawn = abgemeldet
page-event-rejoin = Anmelden
page-event-project = Beamer
page-event-full-screen = Vollbild
page-event-print = Drucken
page-event-print-what = Was möchtest du drucken?
page-event-export = Export
page-event-csv = Die Tabelle als CSV-Datei
page-event-cross-csv = Die Kreuztabelle als CSV-Datei
page-event-pdn = Alle Partien (PDN)
page-event-html = Der ganze Bericht als Webseite (HTML)
page-host-own-board = Mein Brett
page-host-invite = Einladen
page-host-friend = Jemand an einem anderen Gerät
page-host-guests = Zwei Gäste, wie im Verein
page-host-count = Zahl der Partien
page-host-count-wrong = Möglich sind 1 bis { $most } Partien.
page-shared-games = Geteilte Partien
page-shared-new = Neue Partie teilen
page-shared-none = Noch ist keine Partie geteilt.
page-shared-closing = Schließt du eine Partie, gelten ihre Links nicht mehr. Das Gespielte bleibt unter „Meine Partien“.
page-shared-game = Partie { $number }
page-shared-play = Spielen
page-shared-watch = Zusehen
page-shared-links = Links
page-shared-close = Schließen
page-shared-close-sure = Wirklich schließen?
page-shared-not-started = nicht begonnen
page-shared-move = Zug { $number }
page-shared-round = Partie { $number }, { $progress }
page-shared-watching = { $count } Zuschauer
page-seat-open = freier Platz
page-seat-withdrawn = { $name } (Link gesperrt)
page-seat-own = { $name } (du)
page-seat-away = { $name } (offline)
page-invite-title = Zu Partie { $number } einladen
page-invite-unreachable = Diese Links funktionieren nur auf diesem Computer. Für andere Geräte verbinde dich mit einem Netzwerk und starte das Programm mit { "--share" } ohne Adresse.
page-invite-for-side = Für { $side }
page-invite-for-watchers = Für Zuschauer
page-invite-side-link = Der Link für { $side }
page-invite-watchers-link = Der Link für Zuschauer
page-invite-watchers = Wer den Link hat, kann zusehen. Zuschauer: { $count }.
page-invite-free = Wer den Link zuerst nutzt, bekommt den Platz.
page-invite-taken = Besetzt von { $name }. Sperr den Link, um den Platz freizugeben.
page-invite-taken-unnamed = Besetzt von einem Gast. Sperr den Link, um den Platz freizugeben.
page-invite-copy = Kopieren
page-invite-copied = Kopiert
page-invite-not-copied = Kopiere ihn selbst
page-invite-share = Teilen
page-invite-withdraw = Sperren
page-invite-withdraw-sure = Diesen Link sperren?
page-invite-code = QR-Code
page-invite-code-picture = Der Link als QR-Code
page-join-against = Spiel gegen { $name }
page-join-invited = Du bist zu einer Partie eingeladen
page-join-side = Du spielst mit { $side }
page-join-no-clock = Ohne Uhr
page-join-clock =
    { $seconds ->
        [0] Bedenkzeit { $control }
       *[other] Bedenkzeit { $control }, mit { $seconds } s Zuschlag pro Zug
    }
page-join-no-storage = Dieser Browser speichert nichts, darum bleibt dein Platz nur, solange dieser Tab offen ist. Schließ ihn nicht.
page-join = Mitspielen
page-barred = Hier ist keine Partie
page-barred-again = Noch einmal
page-not-sharing = Der Gastgeber teilt gerade nichts.
page-hall-open = Am Handy spielen
page-hall-open-note = Die Spieler melden sich per QR-Code an, und die Ergebnisse tragen sich von selbst ein.
page-hall-door = Anmeldung und Handys
page-hall-census =
    { $waiting ->
        [0] Spieler am Handy: { $phones } von { $players }
       *[other] Spieler am Handy: { $phones } von { $players }. Noch nicht zugelassen: { $waiting }
    }
page-hall-scan = Zum Anmelden scannen
page-hall-sign-up-link = Link zur Anmeldung
page-hall-renew = Link ersetzen
page-hall-renew-sure = Wirklich ersetzen?
page-hall-waiting = Noch nicht zugelassen ({ $count })
page-hall-admit = Zulassen
page-hall-admit-as = Zulassen als
page-hall-as-new = als neuen Spieler
page-hall-as-listed = als { $name }
page-hall-admit-all = Alle zulassen
page-hall-refuse = Abweisen
page-hall-refuse-all = Alle abweisen
page-hall-refuse-all-sure = Wirklich alle abweisen?
page-hall-odd = Die Zahl der Spieler ist ungerade. Der Computer kann einspringen, damit niemand aussetzt.
page-hall-add-computer = Computer dazunehmen
page-hall-players = Spieler ({ $count })
page-hall-device =
    { $state ->
        [connected] Verbunden
        [away] Nicht verbunden
        [invited] Link noch nicht geöffnet
       *[none] Kein Handy
    }
page-hall-give-link = Link zeigen
page-hall-move = Gerät wechseln
page-hall-move-sure = Das alte Gerät sperren?
page-hall-link-for = Der Link für { $name }
page-hall-own-link = Der persönliche Link
page-hall-own-link-note = Zeig ihn nur dieser Person. Er gehört dem ersten Gerät, das ihn annimmt.
page-hall-close = Ohne Handys weiter
page-hall-close-sure = Alle Links und Partien beenden?
page-hall-pause-all = Alle anhalten
page-hall-resume-all = Alle fortsetzen
page-hall-add-time = +1 min
page-hall-add-time-for = Eine Minute mehr für { $name }
page-hall-held = Uhr wartet
page-hall-result = Ergebnis
page-hall-no-result = Kein Ergebnis
page-hall-sign-up = Anmelden
page-hall-applicant = Du bist angemeldet. Lass diese Seite offen: Die Turnierleitung lässt dich gleich zu.
page-hall-invited = Wenn du das bist, mach weiter. Der Link funktioniert dann nur noch auf diesem Gerät.
page-hall-take-up = Auf diesem Gerät spielen
page-hall-next = Dein Brett öffnet sich hier, sobald Runde { $round } beginnt.
page-hall-playing = Deine Partie in Runde { $round } läuft.
page-hall-wooden = In Runde { $round } spielst du ohne Handy an Brett { $board }. Melde das Ergebnis der Turnierleitung.
page-hall-sitting-out = In Runde { $round } hast du keine Partie.
page-hall-withdrawn = Du wurdest vom Turnier abgemeldet.
page-hall-over = Das Turnier ist beendet.
page-hall-to-board = Zu deinem Brett
page-hall-to-board-due = Du bist dran: zu deinem Brett
page-hall-table = Tabelle
page-hall-back = Zur Tabelle
page-hall-own-games = Deine Partien
page-hall-others = Läuft gerade
page-hall-round = Runde { $round }
page-hall-board = Brett { $board }
page-hall-round-board = Runde { $round }, Brett { $board }
page-hall-bye = Spielfrei
page-hall-paused = Die Turnierleitung hat die Partie unterbrochen.
page-hall-moved-on = Diese Partie ist nicht mehr auf dem Brett.
page-window-title-due = Du bist dran · { $game } · Damson
page-take-back = Zurücknehmen
page-after-game = Nach der Partie
page-host-absent = Keine Verbindung zum Gastgeber. Dein Platz bleibt dir. Neuer Versuch…
page-host-silent = Der Computer des Gastgebers antwortet nicht: Versuch es noch einmal, wenn er wieder da ist.
page-not-when-shared = In einer geteilten Partie geht das nicht.
page-you-propose =
    { $wish ->
        [draw] Du bietest Remis an.
        [undo] Du möchtest einen Zug zurücknehmen.
        [same] Du bietest eine Revanche mit denselben Farben an.
       *[swap] Du bietest eine Revanche an.
    }
page-other-proposes =
    { $wish ->
        [draw] { $name } bietet Remis an.
        [undo] { $name } möchte einen Zug zurücknehmen.
        [same] { $name } bietet eine Revanche mit denselben Farben an.
       *[swap] { $name } bietet eine Revanche an.
    }
page-you-decline =
    { $wish ->
        [draw] Du lehnst das Remis ab.
        [undo] Du lehnst die Rücknahme ab.
       *[other] Du lehnst die Revanche ab.
    }
page-other-declines =
    { $wish ->
        [draw] { $name } lehnt das Remis ab.
        [undo] { $name } lehnt die Rücknahme ab.
       *[other] { $name } lehnt die Revanche ab.
    }
page-clock-held = Die Uhr wartet, bis die Seite am Zug wieder da ist.
page-move-due = Du bist dran.
page-earlier-games = Frühere Partien ({ $count })
page-earlier-title = Partie { $number }: { $players }
page-earlier-draw = Remis
page-earlier-win = { $name } gewinnt
page-earlier-shown = Das ist Partie { $number }, eine frühere.
page-earlier-back = Zurück zur laufenden Partie

### Die Hilfe der Befehlszeile

help-play-size = Das Brett, auf dem gespielt wird
help-play-rules = Das Regelwerk; auch andere übliche Namen gehen, etwa american für english
help-play-with = Eine Hausregel einschalten
help-play-without = Eine Hausregel ausschalten. Beide Optionen dürfen mehrmals vorkommen
help-play-position = Mit dieser Stellung beginnen
help-play-computer = Den Computer eine Farbe spielen lassen, beide (both) oder keine (none)
help-heading-players = Spieler
help-play-level = Die Stärke des Computers, von 1 (Anfänger) bis 10; ohne weitere Angabe ziehst du gegen ihn zuerst
help-play-coach = Vor einem Zug, der einen Stein kostet, „Bist du sicher?“ fragen, gegen Stufe 1 bis 3; ohne weitere Angabe Stufe 1
help-play-clock = Mit Uhr spielen: 5+3 heißt je fünf Minuten und drei Sekunden Zuschlag pro Zug; 30s+0 nennt Sekunden; 30/move heißt dreißig Sekunden für jeden Zug
help-play-ballot = Eine der 156 dreizügigen Eröffnungen des englischen Turnierspiels auslosen und damit beginnen
help-play-seed = Die Entscheidungen des Computers wiederholbar machen
help-play-name = Der Name einer Person; er wird gespeichert. Für zwei Personen zweimal angeben
help-play-save = Die Notation nach jedem Zug in dieser Datei speichern
help-heading-files = Dateien
help-play-resume = Die Partie in FILE weiterspielen oder sonst eine deiner eigenen
help-play-game = Welche deiner Partien, nummeriert wie beim Befehl games, oder welche Partie aus FILE
help-play-tag = Ein PDN-Tag in die Notation schreiben, etwa --tag "Event=Vereinsabend"
help-play-encoding = FILE in dieser Kodierung lesen, etwa windows-1250, falls sie falsch erkannt wird
help-play-html = Die letzte Stellung in diese Datei zeichnen
help-play-engine = Statt des Computers eine Hub-Engine spielen und analysieren lassen, etwa "./scan hub"; mit --web für jede Engine einmal angeben
help-play-engine-time = Die Zeit für jeden Zug dieser Engine, soweit die Uhr es erlaubt; Standard ist 1
help-play-format = Wie Bretter und Züge geschrieben werden
help-play-format-text = Für Menschen
help-play-format-classic = Knapp, für Skripte: Züge sind Paare aus Zeile und Spalte
help-heading-display = Anzeige
help-play-numbers = Dame: die Feldnummern zeigen und Züge damit schreiben
help-play-tui = Im Vollbild spielen, mit der Maus oder den Pfeiltasten
help-play-web = Im Browser spielen
help-play-port = Mit --web: diesen Port verwenden, bei 0 einen beliebigen freien
help-play-no-open = Mit --web: die Adresse ausgeben und keinen Browser öffnen
help-play-share = Mit --web: andere Geräte mitspielen lassen, über ADDRESS oder sonst über jede Schnittstelle
help-play-public-url = Mit --share: die Adresse für Einladungen, hinter einem Proxy oder Tunnel
help-play-color = Wann Farbe verwendet wird; auto färbt im Terminal und beachtet NO_COLOR
help-play-lang = Die Sprache: ein Kürzel wie de oder die Datei einer Übersetzung; ein Terminal folgt dem System
help-play-help = Hilfe ausgeben (mehr mit '--help')
help-play-help-more = Hilfe ausgeben (Kurzfassung mit '-h')
help-play-version = Version ausgeben
help-lessons = Das Spiel lernen, in ein paar kleinen Lektionen am Brett
help-lessons-from = Mit dieser Lektion beginnen; sonst mit der ersten, die dir noch fehlt
help-lessons-tui = Das Vollbild verwenden, mit der Maus oder den Pfeiltasten
help-lessons-help = Hilfe ausgeben
help-progress = Deine besiegten Stufen, Ergebnisse, Wertung, Serie und Lektionen zeigen
help-games = Deine Partien auflisten, die zuletzt gespielte zuerst
help-games-after = Die Nummer einer Partie kannst du bei --resume, review oder replay angeben, etwa: replay --game 2
help-games-words = Nur die Partien auflisten, in deren Zeile diese Wörter stehen
help-train = Aufgaben, eigene Fehler, Aufgaben aus einer Datei oder Endspiele lösen
help-train-file = Eine Datei mit Aufgaben; sonst die mitgelieferten Aufgaben für die geltenden Regeln
help-train-daily = Die Tagesaufgabe lösen, die für alle dieselbe ist
help-train-mine = Bessere Züge für die Fehler in deinen Partien finden
help-train-endings = Endspiele gegen perfektes Spiel gewinnen oder halten; --position baut eines auf
help-train-export = Aufgaben mit Lösungen als Notation ausgeben; Standard sind alle mitgelieferten
help-train-sheet = Aufgaben als Seite mit Diagrammen ausgeben, die Lösungen getrennt; Standard sind 12
help-train-theme = Nur Aufgaben mit diesem Motiv nehmen, etwa fork oder king-shot
help-train-rating = Nur Aufgaben in diesem Wertungsbereich nehmen, etwa 800-1200, 1500- oder -900
help-train-count = So viele Aufgaben nehmen
help-train-repertoire = Die Züge einer Seite in den Varianten dieser Datei üben; mit --mine zeigen, wo deine Partien davon abweichen
help-train-as = Die Seite, der das Repertoire gehört, etwa white
help-train-game = Mit dieser Aufgabe aus FILE oder diesem Endspiel beginnen, oder mit --mine nur diese eigene Partie nehmen
help-train-seed = Die Auswahl der Übungen wiederholbar machen
help-analyze = Die besten Züge einer Stellung finden, mit Bewertungen und Varianten
help-analyze-after = Ohne Limit wird 3 Sekunden gerechnet. Ctrl-C bricht mit dem bisher besten Zug ab.
help-analyze-moves = Erst diese Züge spielen, etwa "11-15 23-19"; Zugnummern dürfen dazwischen stehen
help-analyze-game = Welche Partie aus FILE, sonst die letzte; ohne FILE, welche deiner eigenen
help-analyze-move = Die Stellung nach diesem Zug der Partie: 12 ist der des Anziehenden, 12... die Antwort; Standard ist das Ende
help-analyze-time = So lange an einer Stellung rechnen
help-analyze-depth = So viele Halbzüge vorausrechnen (höchstens 100)
help-analyze-nodes = So viele Stellungen durchsuchen
help-analyze-threads = Die Zahl der Threads für die Suche (höchstens 256)
help-analyze-hash = Der Speicher für schon durchsuchte Stellungen (höchstens 16384; Standard ist 64, bei einer Auswertung 16)
help-analyze-lines = So viele der besten Züge zeigen (höchstens 1000)
help-analyze-infinite = Bis Ctrl-C rechnen
help-analyze-whole = Jede Variante ganz ausgeben, nicht nur ihre ersten 12 Halbzüge
help-analyze-engine = Eine Hub-Engine rechnen lassen, etwa "./scan hub"
help-review = Die Fehler in gespeicherten Partien markieren, jeden mit einer besseren Variante
help-review-after = Ohne FILE wird eine deiner Partien ausgewertet und die Auswertung darin gespeichert. Die meiste Zeit geht in die zweifelhaften Züge, und das Ergebnis ist auf jedem Computer gleich. Ein Limit gilt stattdessen für jede Stellung. Ausgewertet wird vom Ende her, und Ctrl-C bricht mit den bisher ausgewerteten Zügen ab.
help-review-words = Dateien mit Partien oder Ordner davon; - oder keine Angabe ist die Standardeingabe. Eine Brettgröße darf dazwischen stehen
help-review-rules = Nach diesem Regelwerk nachspielen statt nach dem angegebenen oder erkannten
help-review-encoding = Text, der nicht UTF-8 ist, in dieser Kodierung lesen, etwa windows-1250, statt zu raten
help-review-game = Nur diese Partie der Datei auswerten, gezählt ab 1; ohne FILE die eigene Partie mit dieser Nummer
help-review-summary = Statt der Partien für jeden Spieler Partienzahl, Genauigkeit und Fehler ausgeben
help-review-quick = Etwa ein Viertel der üblichen Zeit brauchen
help-review-deep = Etwa das Achtfache der üblichen Zeit brauchen
help-check = Jede Partie in einigen Dateien nachspielen und die Fehler auflisten
help-convert = Partien als sauberes PDN oder als Druckseite schreiben oder ihre Schlussstellungen ausgeben
help-convert-to = Was für jede Partie geschrieben wird
help-convert-to-pdn = Die ganze Notation, als sauberes PDN 3.0
help-convert-to-fen = Die Schlussstellung, in einer Zeile
help-convert-to-html = Eine Seite zum Drucken, mit Kommentaren, Varianten und Diagrammen
help-convert-no-clocks = Bedenkzeiten und alle anderen [%...]-Befehle weglassen, die CheckerBoard für Tags hält
help-find = Partien nach Stellung, Muster, Spieler, Turnier, Datum oder Ergebnis suchen
help-find-position = Partien, deren Hauptvariante diese Stellung erreicht (beginnt die FEN mit ?, darf jede Seite am Zug sein)
help-find-pattern = Partien, in denen irgendwann diese Steine und diese leeren Felder (E) vorkommen, egal was sonst auf dem Brett steht: W27,K28:B19:E29 bei Dame, Rb2,c3:Bc2:Ea1 bei Fission
help-find-player = Partien, in denen der Name eines Spielers all diese Wörter enthält, ohne Rücksicht auf Großschreibung und Akzente; für eine Paarung zweimal angeben
help-find-event = Partien, deren Turniername all diese Wörter enthält
help-find-date = Partien aus diesem Jahr, Monat, Tag oder Zeitraum: 1995, 1995.03, 1990-1995, 1990- oder -1995
help-find-result = Partien mit diesem Ergebnis: 1-0, 0-1, 1/2-1/2, dasselbe mit zwei Punkten, draw, die Farbe des Siegers oder * für keines
help-find-only = Partien mit diesen Regeln oder diesem Brett, etwa "russian" oder "original 6x4"
help-find-collection = Statt in Dateien in dieser Sammlung suchen, die du hinzugefügt hast
help-find-mine = Statt in Dateien in deinen eigenen Partien suchen
help-find-to = Statt einer Liste die Partien selbst oder ihre Schlussstellungen schreiben
help-replay = Eine Partie aus einer Datei nachspielen und von jeder Stellung aus weiterspielen
help-replay-file = Eine Datei mit Partien; sonst die eigene Partie, die --game wählt
help-explore = Zeigen, was in einer Stellung gespielt wurde und wie es ausging, in deinen Partien oder in Dateien
help-explore-moves = Die Stellung nach diesen Anfangszügen, etwa "11-15 23-19"; Zugnummern dürfen dazwischen stehen
help-explore-position = Diese Stellung
help-explore-collection = Diese Sammlung erkunden, die du hinzugefügt hast
help-explore-player = Nur Partien eines Spielers zählen, dessen Name all diese Wörter enthält; für eine Paarung zweimal angeben
help-explore-as = Nur Partien zählen, in denen dieser Spieler diese Farbe hatte
help-explore-only = Bei Partien verschiedener Art nur die mit diesen Regeln oder diesem Brett zählen, etwa "russian" oder "original 6x4"
help-explore-variations = Auch die Varianten der Partien zählen, jede als Zugfolge ohne Ergebnis
help-explore-games = Statt der Züge die Partien auflisten, die die Stellung erreichen
help-explore-words = Dateien mit Partien oder Ordner davon; - ist die Standardeingabe, und ohne Angabe gelten deine eigenen Partien. Eine Brettgröße darf dazwischen stehen
help-collections = Die Sammlungen des Explorers auflisten, hinzufügen oder entfernen
help-collections-add = Die Dateien indexieren und unter diesem Namen im Browser und in der Analyse anbieten
help-collections-remove = Diese Sammlung von der Liste nehmen; deine Dateien bleiben
help-collections-words = Mit --add: Dateien mit Partien oder Ordner davon. Sie werden nicht kopiert
help-diagram = Eine Stellung als SVG zeichnen oder die Aufgaben einer Datei als Blatt zum Drucken
help-diagram-position = Diese Stellung statt der Grundstellung zeichnen
help-diagram-numbers = Auf jedes Feld seine Nummer schreiben
help-diagram-flip = Bei einer einzelnen Stellung den Anziehenden nach oben setzen
help-diagram-title = Die Überschrift eines Blatts; Standard ist der Dateiname
help-diagram-words = Dateien mit Aufgaben für ein Blatt oder Ordner davon; - ist die Standardeingabe. Eine Brettgröße darf dazwischen oder allein stehen
help-hub = Einem anderen Programm über das Hub-Protokoll als Engine dienen (Dame: Standard ist international)
help-dxp = Dame: einem anderen Programm über das DXP-Protokoll als Engine dienen
help-dxp-listen = An diesem Port, oder Host und Port, auf das andere Programm warten; Standard ist 127.0.0.1:27531
help-dxp-connect = Stattdessen zu einem Programm verbinden, das dort wartet
help-dxp-level = Die Spielstärke, von 1 bis 10; Standard ist 10
help-dxp-time = Die längste Zeit für einen Zug, auch wenn die Uhr mehr erlaubt
help-dxp-hash = Der Speicher für schon durchsuchte Stellungen (höchstens 16384); Standard ist 16
help-dxp-book = Aus dem Eröffnungsbuch spielen
help-dxp-save = Eine neue Datei für die Partien
help-match = Einen Wettkampf oder ein Rundenturnier zwischen Stufen und Engines spielen
help-match-player = Zweimal angeben, für ein Rundenturnier öfter: eine Stufe von 1 bis 10, die Befehlszeile einer Hub-Engine oder dxp:ADDRESS
help-match-param = Einen Parameter der Hub-Engine eines Spielers setzen, etwa 2:threads=4 für den zweiten
help-match-games = Die Partien pro Paarung, zwei je Eröffnung; 20, oder alle aus --openings oder --ballot
help-match-sprt = Spielen, bis ein Test ergibt, welchen von zwei Elo-Vorsprüngen der erste Spieler hat, oder bis --games erreicht ist
help-match-concurrency = Die Zahl gleichzeitiger Partien (höchstens 256); Standard ist eine pro Kern
help-match-time = Die Zeit für jeden Zug; 0.1, wenn kein anderes Limit angegeben ist
help-match-depth = Die Tiefe jeder Suche
help-match-nodes = Die Zahl der Stellungen, die jede Suche prüfen darf
help-match-clock = Die Zeit jedes Spielers für die ganze Partie: 5+3 oder 30s+0.5 wie beim Spielen, oder nur eine Sekundenzahl
help-match-increment = Der Zeitzuschlag vor jedem Zug
help-match-patience = Wie lange eine Engine zum Starten brauchen darf, oder bei --depth oder --nodes zum Ziehen; Standard ist 60
help-match-odds = Dem zweiten Spieler dieses Vielfache der Zeit oder der Knoten geben; mehrere, etwa 1,4,16, ermitteln, bei welchem er gleichzieht
help-match-opening-plies = Die Halbzüge jeder zufälligen Eröffnung (höchstens 40); 6, oder 0 mit --position
help-match-opening-lead = Zufällige Eröffnungen wählen, in denen eine Seite um etwa so viele Steine besser steht, damit es weniger Remis gibt
help-match-openings = Mit den Stellungen der Datei beginnen oder mit den Schlussstellungen ihrer Partien
help-match-ballot = Mit den 156 dreizügigen Eröffnungen des englischen Turnierspiels beginnen
help-match-draw-from = Ab diesem Zug eine Partie remis geben, die beide sechs Züge lang als ausgeglichen bewertet haben
help-match-seed = Macht die Eröffnungen und das Spiel der Stufen 1 bis 9 jedes Mal gleich
help-match-save = Eine neue Datei für die Partien oder die eines Rundenturniers, das weitergehen soll; Standard ist match.pdn, dann match-2.pdn und so weiter
help-tournament = Ein Rundenturnier oder ein Turnier nach Schweizer System leiten: Runden auslosen, Ergebnisse eintragen, die Tabelle zeigen
help-tournament-new = Ein Turnier in einem Ordner anlegen
help-tournament-new-event = Der Ordner für seine Tabelle und seine Partien
help-tournament-new-system = Wie die Spieler gepaart werden
help-tournament-new-system-round-robin = Jeder spielt einmal gegen jeden
help-tournament-new-system-double-round-robin = Jeder spielt zweimal gegen jeden, einmal mit jeder Farbe
help-tournament-new-system-swiss = Jeder spielt gegen jemanden mit ähnlich vielen Punkten
help-tournament-new-rounds = Die Zahl der Runden; ohne sie läuft das Schweizer System, solange sich Runden auslosen lassen
help-tournament-new-player = Der Name eines Spielers, oder mehrere; darf mehrmals vorkommen
help-tournament-new-players = Eine Namensliste, auch mit Wertungen, wie eine Tabellenkalkulation sie speichert; - liest die Standardeingabe
help-tournament-new-no-players = Ohne Spieler beginnen, wenn sie sich später anmelden
help-tournament-new-clock = Die Bedenkzeit, etwa 5+3 oder 30/move
help-tournament-new-title = Sein Name in Tabellen und Notationen; Standard ist der Name des Ordners
help-tournament-pair = Die nächste Runde auslosen oder die laufende zeigen
help-tournament-pair-event = Der Ordner des Turniers oder der Name eines Turniers, das im Browser angelegt wurde
help-tournament-pair-round = Diese Runde zeigen und nichts auslosen
help-tournament-pair-to = Was geschrieben wird
help-tournament-pair-to-text = Zeilen zum Lesen
help-tournament-pair-to-csv = Eine Tabelle für die Tabellenkalkulation
help-tournament-pair-to-html = Eine Seite zum Drucken
help-tournament-result = Das Ergebnis eines Bretts eintragen, ändern oder löschen
help-tournament-result-board = Die Nummer des Bretts
help-tournament-result-result = 1-0, 0-1 oder 1/2-1/2, oder dasselbe mit zwei Punkten, die Punkte des Anziehenden zuerst; none löscht es
help-tournament-result-forfeit = Die Partie wurde nicht gespielt; 0-0 heißt, dass beide nicht angetreten sind
help-tournament-result-round = Die Runde, wenn es eine frühere ist
help-tournament-standings = Die Tabelle zeigen, die Besten zuerst, oder die Kreuztabelle
help-tournament-standings-cross = Die Kreuztabelle mit den Ergebnissen jedes Spielers zeigen
help-tournament-players = Die Spieler auflisten, mit Wertungen und Abmeldungen
help-tournament-add = Weitere Spieler eintragen, die in der nächsten Runde mit null Punkten beginnen
help-tournament-add-names = Der Name eines Spielers
help-tournament-add-rating = Die Wertung der hier Genannten
help-tournament-withdraw = Einen Spieler für die kommenden Runden abmelden
help-tournament-withdraw-player = Der Name des Spielers, groß oder klein geschrieben
help-tournament-rejoin = Einen abgemeldeten Spieler wieder mitspielen lassen
help-tournament-edit = Name oder Wertung eines Spielers ändern
help-tournament-edit-name = Der neue Name
help-tournament-edit-rating = Die neue Wertung; 0 entfernt sie
help-tournament-unpair = Die letzte Runde zurücknehmen, solange sie keine Ergebnisse hat
help-tournament-rounds = Die Zahl der Runden ändern
help-tournament-rounds-last = Die letzte Runde; ohne Angabe geht es weiter, solange sich Runden auslosen lassen
help-tournament-export = Alle seine Partien in eine PDN-Datei schreiben
help-tournament-list = Deine Turniere mit ihren Ordnern auflisten, auch die aus dem Browser
help-tournament-help = Diese Hilfe oder die der genannten Unterbefehle ausgeben
help-solve = Beweisen, wer eine Stellung gewinnt, und eine Variante mit bestem Spiel zeigen
help-solve-time = Nach dieser Zeit aufgeben
help-solve-memory = Höchstens so viel Speicher verwenden, in MiB
help-solve-complete = Jede Stellung mit diesen oder weniger Steinen berechnen und die Ergebnisse zählen
help-solve-proof = Fission: den Beweis eines Remis in dieser Datei speichern und mit ihrem Inhalt fortfahren
help-solve-threads = Die Zahl der Threads zum Erstellen der Tabellen (höchstens 1024); Standard ist einer pro Kern
help-tables = Dame: Endspieltabellen erstellen, nach denen der Computer dann spielt
help-tables-pieces = Die Höchstzahl der Steine auf dem Brett; Standard ist 5 auf 8x8 und 4 auf größeren Brettern, höchstens 6 auf 8x8 und 5 auf 10x10. Türkisch endet bei 4
help-perft = Alle Partien einer bestimmten Länge zählen, um den Zuggenerator zu prüfen oder zu messen
help-perft-depth = Die Länge der Partien, in Halbzügen (höchstens 100)
help-perft-threads = Die Zahl der Threads zum Zählen (höchstens 1024)
help-perft-divide = Auch die Anzahl nach jedem ersten Zug ausgeben
help-perft-count-paths = Dame: Schläge derselben Steine in anderer Reihenfolge einzeln zählen
help-completions = Ein Skript ausgeben, das die Argumente dieses Programms in einer Shell vervollständigt
help-completions-shell = Die Shell; Standard ist die in $SHELL
