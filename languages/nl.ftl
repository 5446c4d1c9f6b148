# Nederlands, met ‘je’ en de termen van de KNDB. man: schijf; king: dam; piece: stuk; slaan, slag, meerslag; zet; ply: halve zet; bord, veld, rij;
# far row: damlijn; wit, zwart, rood, blauw (.lower in een zin); game: partij; position: stand; record: notatie; remise; opgeven; revanche; klok, speeltempo; hint; coach;
# level: niveau; review: nakijken; onnauwkeurigheid, fout, blunder; puzzle: puzzel; problem: opgave; shot: combinatie; evaluation: waardering;
# handout: partijblad; organiser: wedstrijdleider; rondtoernooi, Zwitsers; pair: indelen; bye: vrij; forfeit: reglementair; standings: ranglijst;
# tie-breaks: onderling resultaat, WP (weerstandspunten, Solkoff), SB. Fission: gewone steen, lichte steen, glijden, explosie.

### text

language-name = Nederlands
language-rules = international
language-bad-tag = een taalbestand heet naar zijn taalcode, zoals {"nl.ftl"} of {"pt-BR.ftl"}, en ‘{ $tag }’ is geen taalcode
number-point = ,
number-group = .
number-grouped = { GROUPED($count) }
date = { $day }-{ $month }-{ $year }
sentence = { CAPITAL($clause) }.
capitalised = { CAPITAL($text) }
list-and = { $first } en { $last }
list-or = { $first } of { $last }
system-missing = bestand of map bestaat niet
system-denied = geen toegang
system-exists = het bestand bestaat al
system-folder = dat is een map
system-no-folder = dat is geen map
system-full = geen opslagruimte meer
system-read-only = het bestandssysteem is alleen-lezen
system-refused = verbinding geweigerd
system-address-in-use = het adres is al in gebruik

### core

side-red = Rood
    .lower = rood
    .adjective = rode
side-blue = Blauw
    .lower = blauw
    .adjective = blauwe
side-white = Wit
    .lower = wit
    .adjective = witte
side-black = Zwart
    .lower = zwart
    .adjective = zwarte
piece-from-outside = { $name }-steen
    .plural = { $name }-stenen
    .indefinite = een { $name }-steen
rules-mixed = { $rules } met huisregels
    .rules = { FORM($rules, "rules") } met huisregels
verdict-win = { $side } wint
verdict-draw = Remise
game-typed-move = het begin- en eindveld
game-taking = slaat
game-totals = Stukken
draw-no-progress = Beide spelers hebben { $moves } zetten gedaan zonder vooruitgang
draw-repetition = Dezelfde stand is drie keer voorgekomen
path-off-board = die route gaat buiten het bord van { $size }
path-ambiguous = dat is niet eenduidig, want het past bij { $count } zetten: { $offered }
path-fits-none = daar past geen geldige zet bij
path-fits-no-capture = daar past geen geldige zet bij, en je moet slaan: { $offered }
notation-unreadable = ‘{ $value }’ is geen zet
notation-one-square = een zet heeft minstens twee velden: waar het stuk staat en waar het heen gaat
notation-unpaired = rijen en kolommen gaan in paren, minstens twee, en hier { $value ->
    [1] staat één getal
   *[other] staan { $value } getallen
}
notation-off-board = { $square } ligt niet op het bord van { $size }
notation-no-numbers = in dit spel hebben de velden geen nummers: geef coördinaten, of twee keer een rij en een kolom
notation-doubtful-letter = de cyrillische ‘{ $typed }’ kan kolom { $columns } betekenen: schrijf de zet in Latijnse letters
notation-square = veld { $number }
notation-row-and-column = rij { $row }, kolom { $column }
setup-unknown-rules = { FORM($game, "lower") } heeft geen regels die ‘{ $wanted }’ heten; wel { $names }
outcome-resigns = { $side } geeft op
outcome-agreed = De spelers komen remise overeen
outcome-on-time = Tijdsoverschrijding

### draughts

name-checkers = Dammen
    .lower = dammen
name-casual = Vrij
    .rules = vrije regels
name-english = Engels
    .rules = Engelse regels
name-international = Internationaal
    .rules = internationale regels
name-brazilian = Braziliaans
    .rules = Braziliaanse regels
name-canadian = Canadees
    .rules = Canadese regels
name-russian = Russisch
    .rules = Russische regels
name-pool = Pool
    .rules = poolregels
name-italian = Italiaans
    .rules = Italiaanse regels
name-spanish = Spaans
    .rules = Spaanse regels
name-czech = Tsjechisch
    .rules = Tsjechische regels
name-frisian = Fries
    .rules = Friese regels
name-frysk = Frysk
    .rules = Frysk-regels
name-antidraughts = Weggeefdammen
    .rules = weggeefregels
name-breakthrough = Doorbraak
    .rules = doorbraakregels
name-turkish = Turks
    .rules = Turkse regels
name-forced-capture = slagplicht
name-longest-capture = meerslag
name-backward-capture = achteruit slaan
name-flying-kings = vliegende dammen
checkers-casual = Dammen aan de keukentafel: slaan hoeft niet, en je mag na elke sprong stoppen.
checkers-english = Amerikaans checkers: slaan moet, schijven gaan alleen vooruit, dammen gaan één veld.
checkers-international = Het spel op 10x10: schijven slaan ook achteruit, dammen vliegen, meerslag gaat voor.
checkers-brazilian = Het internationale spel op een bord van 8x8.
checkers-canadian = Het internationale spel op een bord van 12x12.
checkers-russian = Vliegende dammen en vrije slagkeuze; een schijf wordt ook midden in een slag dam.
checkers-pool = Amerikaans pool: schijven slaan ook achteruit, dammen vliegen, je kiest zelf je slag.
checkers-italian = Schijven slaan geen dammen, en een vaste volgorde bepaalt hoe je moet slaan.
checkers-spanish = Schijven alleen vooruit, dammen vliegen; sla de meeste stukken, dan de meeste dammen.
checkers-czech = Schijven gaan alleen vooruit en dammen vliegen; damslag gaat voor.
checkers-frisian = Het spel op 10x10 uit Friesland: je slaat ook horizontaal en verticaal.
checkers-frysk = Een snelle partij Fries dammen, met elk vijf schijven.
checkers-antidraughts = Internationale zetten, omgekeerd doel: raak al je stukken kwijt, of kom vast te staan.
checkers-breakthrough = Internationale zetten, en wie het eerst een dam haalt, wint.
checkers-turkish = Alle 64 velden: schijven gaan vooruit of opzij, dammen horizontaal en verticaal.
checkers-typed-move = de hele route
checkers-totals = Geslagen
caveat-give-away = Je wint als je geen stukken of geen zet meer hebt.
caveat-crown = Wie het eerst een dam haalt, wint.
caveat-frisian = Je slaat ook horizontaal en verticaal.
caveat-turkish = De stukken gaan horizontaal en verticaal, nooit schuin.
caveat-optional = Slaan hoeft niet; met {"--rules english"} is het verplicht.
article-house-rules = Huisregels: { $changes }. Verder gelden de { FORM($name, "rules") }.
article-all-squares = { $side } begint. Je speelt op alle velden, en de schijven beginnen op de tweede en derde rij.
article-one-row = { $side } begint. Je speelt op de donkere velden, en de schijven beginnen alleen op de achterste rij.
article-dark-squares = { $side } begint. Je speelt op de donkere velden.
piece-man = schijf
    .plural = schijven
    .indefinite = een schijf
piece-king = dam
    .plural = dammen
    .indefinite = een dam
article-frisian-captures = Schijven en dammen slaan ook horizontaal en verticaal, waarbij alleen de donkere velden tellen: een schijf slaat een stuk dat twee velden verder staat en komt vier velden verder neer. Schuiven gaat altijd schuin.
article-frisian-kings = Wie nog een schijf heeft, mag hoogstens drie keer achter elkaar met dezelfde dam schuiven. Die dam mag daarna wel slaan, maar pas weer schuiven als er met een ander stuk is gezet.
article-turkish-men = Een schijf schuift één veld vooruit of opzij. Hij slaat door vooruit of opzij over een aangrenzend stuk van de ander te springen, naar het lege veld erachter.
article-turkish-kings = Een dam gaat horizontaal of verticaal zo ver als hij wil. Hij slaat ook van een afstand en komt op een leeg veld naar keuze achter het stuk neer.
article-turkish-captures = Slaan is verplicht, en een slag moet je afmaken. Elk geslagen stuk gaat meteen van het bord, en een dam mag tussen twee sprongen niet omkeren.
article-crowning-ends-move = Een schijf die de damlijn bereikt, wordt dam. Daarmee is de zet afgelopen.
article-crowning-only-at-end = Een schijf wordt dam als zijn zet op de damlijn eindigt. Komt hij daar tijdens een slag alleen langs, dan blijft hij een schijf.
article-crowning-at-once = Een schijf die de damlijn bereikt, wordt meteen dam en slaat als dam verder.
article-give-away = Wie geen stukken of geen geldige zet meer heeft, wint.
article-crown = Wie het eerst een dam haalt, wint. Wie geen stukken of geen geldige zet meer heeft, verliest.
article-capture-all = Wie geen stukken of geen geldige zet meer heeft, verliest.
article-men = Een schijf schuift één veld schuin vooruit. Hij slaat { $capture_back ->
        [true] vooruit en achteruit
       *[false] alleen vooruit
    }, door over een aangrenzend stuk van de ander te springen naar het lege veld erachter.{ $take_kings ->
       *[true] {""}
        [false] {" "}Een schijf slaat nooit een dam.
    }
article-kings-fly-freely = Een dam gaat over een schuine lijn zo ver als hij wil. Hij slaat ook van een afstand en komt op een leeg veld naar keuze achter het stuk neer.
article-kings-fly = Een dam gaat over een schuine lijn zo ver als hij wil. Hij slaat ook van een afstand en komt op een leeg veld achter het stuk neer. Kan hij vanaf zo’n veld verder slaan, dan moet hij daarheen.
article-kings-step = Een dam schuift één veld. Hij schuift en slaat in alle vier de schuine richtingen.
article-compulsory = Slaan is verplicht, en een slag moet je afmaken. Je springt nooit twee keer over hetzelfde stuk, en geslagen stukken blijven in de weg staan tot de zet af is.
article-optional-flying = Slaan hoeft niet. Je mag doorspringen, of na elke sprong stoppen. Schuiven en springen gaan nooit samen in één zet, en geslagen stukken blijven in de weg staan tot de zet af is.
article-optional = Slaan hoeft niet. Je mag doorspringen, of na elke sprong stoppen. Schuiven en springen gaan nooit samen in één zet.
article-next-priority = { $first }; is er dan nog keus, dan moet je { $next }
article-any-capture = Je mag elke slag kiezen, niet alleen de grootste.
article-priorities = Kun je op meer manieren slaan, dan moet je { $demands }.
article-no-draws = Het wordt alleen remise als de spelers dat overeenkomen.
article-claims = Het wordt nooit vanzelf remise. Je mag remise claimen als een stand drie keer is voorgekomen, of na wederzijds 40 zetten zonder slag of schijfzet.
article-repetition = Het is remise als een stand voor de derde keer voorkomt.
article-draw = Het is remise { $rule }.
priority-most-pieces = de meeste stukken slaan (meerslag gaat voor)
priority-with-king = met een dam slaan
priority-most-kings = de meeste dammen slaan
priority-king-earliest = zo vroeg mogelijk een dam slaan
priority-most-value = de slag met de hoogste waarde kiezen, waarbij een dam net iets minder telt dan twee schijven
draw-after-moves-by = na { $moves } zetten van { $ending }
draw-after-moves-each = na wederzijds { $moves } zetten { $ending }
ending-no-progress = zonder slag of schijfzet
ending-no-advance = zonder slag en zonder dat er een schijf vooruit is gegaan
ending-one-each = zodra beide spelers nog één stuk hebben en er niets te slaan is
ending-king-and-up-to = met één dam tegen hoogstens { $value } stukken, waaronder een dam
ending-kings-at-least = met één dam tegen { $value } of meer dammen
ending-kings = { $value ->
    [1] met één dam tegen één dam
   *[other] met één dam tegen { $value } dammen
}
ending-hunted-king = één dam tegen 3 dammen
ending-kings-from-long-diagonal = 3 dammen tegen één dam, zodra een van de 3 op de lange lijn heeft gestaan
ending-up-to-two-each = met 1 of 2 dammen tegen hoogstens 2 stukken, waaronder een dam
ending-long-diagonal = met één dam op de lange lijn tegen 3 stukken, waaronder een dam
ending-long-diagonal-alone = met één dam die de lange lijn voor zich alleen heeft, tegen 3 stukken, waaronder een dam
ending-long-diagonal-against-kings = met één dam op de lange lijn tegen 3 dammen
ending-same-forces = met in totaal { $least } of { $most } stukken en aan beide kanten een dam, zonder slag of nieuwe dam
checkers-drawn = Volgens de regels is het remise { $rule }
checkers-no-pieces = { $side } heeft geen stukken meer
checkers-crowned = { $side } heeft een dam gehaald
checkers-no-move = { $side } kan niet meer zetten
checkers-over = de partij is afgelopen, want er is een dam gehaald
checkers-tired-king = de dam op { $name } heeft drie keer achter elkaar geschoven, dus nu moet je met een ander stuk zetten
checkers-fault-and-duty = { $fault }; je moet slaan
checkers-compulsory = slaan is verplicht, dus je moet slaan
checkers-rule-and-offers = { $rule }: { $offers }
checkers-unfinished = je moet de slag afmaken
checkers-wrong-landing = een dam moet neerkomen waar hij verder kan slaan
checkers-priority = je moet { $demand }
checkers-duty = je moet slaan
checkers-more-offers = { $offers } of nog { $more } andere
hop-leap = horizontaal en verticaal mag je alleen slaan: schuiven gaat schuin
hop-mixed = schuiven en springen gaan niet samen in één zet
hop-no-piece = op { $name } staat geen stuk
hop-not-yours = het stuk op { $name } is van { FORM($owner, "lower") }, en { FORM($mover, "lower") } is aan zet
hop-two-at-once = je springt over één stuk tegelijk
hop-nowhere = het stuk moet van { $start } af
hop-taken-in-the-way = het geslagen stuk op { $end } blijft in de weg staan tot de zet af is
hop-occupied = { $end } is bezet
hop-light-square = je speelt op de donkere velden
hop-nothing-to-jump = op { $middle } staat niets om te slaan, en een { $kind } schuift maar één veld
hop-step-back = een schijf mag niet achteruit schuiven
hop-long-step = een { $kind } schuift maar één veld
hop-after-step = na schuiven is de zet afgelopen: alleen sprongen kunnen achter elkaar
hop-long-jump = je springt over een aangrenzend stuk, naar het veld direct erachter
hop-capture-back = een schijf mag niet achteruit slaan
hop-turn-back = een stuk mag tussen twee sprongen niet omkeren
hop-own-piece = je mag niet over je eigen stuk op { $name } springen
hop-twice = je mag niet twee keer over het stuk op { $name } springen
hop-man-takes-king = een schijf mag geen dam slaan
hop-after-crowning = op de damlijn wordt een schijf dam, en daarmee is de zet afgelopen
hop-off-line = van { $start } naar { $end } is niet schuin, horizontaal of verticaal
hop-not-diagonal = de stukken gaan schuin, en van { $start } naar { $end } is niet schuin
hop-not-straight = de stukken gaan horizontaal of verticaal, en de route van { $start } naar { $end } is geen van beide
checkers-one-size = de { FORM($name, "rules") } zijn alleen voor { $side }x{ $side }, niet voor { $size }
checkers-sizes = dammen speel je op 8x8, 10x10 of 12x12, niet op { $size }
checkers-position-form = een FEN
checkers-other-board = het bord is { $given }, niet { $needed }
checkers-light-square = { $square } is een licht veld, en je speelt op de donkere
checkers-unknown-piece = het stuk op { $square } is geen schijf en geen dam
checkers-uncrowned = de { FORM($colour, "adjective") } schijf op { $square } staat op zijn damlijn en moet dus een dam zijn
fen-no-side = een FEN begint met W of B voor wie aan zet is, zoals W:W21,K23:B1-3, maar hier staat ‘{ $text }’
fen-no-pieces = een FEN noemt na W en B de stukken, zoals W:W21,K23:B1-3, maar hier staat ‘{ $text }’
fen-twice = veld { $name } komt twee keer voor
fen-range = de reeks { $entry } moet van een lager naar een hoger nummer gaan
fen-no-numbers = in dit spel hebben de velden geen nummers: schrijf { $entry } in de vorm a3
fen-not-a-square = ‘{ $entry }’ is geen veld
fen-king-steps = ‘+{ $entry }’ moet het aantal damzetten (tot 3) en het veld van die dam zijn, zoals +246
house-forced = Je moet slaan, en de slag afmaken
    .clause = je moet slaan, en de slag afmaken
    .without = niemand hoeft te slaan
house-longest = Meerslag gaat voor
    .clause = meerslag gaat voor
    .without = je mag elke slag kiezen
house-backward = Schijven slaan ook achteruit
    .clause = schijven slaan ook achteruit
    .without = schijven slaan alleen vooruit
house-flying = Dammen gaan zo ver als ze willen
    .clause = dammen gaan zo ver als ze willen
    .without = dammen schuiven één veld
house-change = { $is_on ->
    [true] { FORM($rule, "clause") }
   *[false] { FORM($rule, "without") }
}
house-both = { $name } kan niet tegelijk aan en uit staan
house-unknown = er is geen huisregel die ‘{ $word }’ heet; wel { $names }
house-contradiction = { $longest } kan niet zonder { $forced }: wie niet hoeft te slaan, kun je niet verplichten het meeste te slaan
house-not-diagonal = huisregels zijn er alleen voor spellen waarin alles schuin gaat, en dat is bij { $name } niet zo
house-endless = { $name } kan niet zonder slagplicht (forced-capture): niemand zou ooit slaan, en geen partij zou eindigen

### fission

name-fission = Fission
name-standard = Standaard
    .rules = standaardregels
name-original = Origineel
    .rules = originele regels
fission-original = Het spel van Robert A. Kraus: een steen ontploft tegen elke andere, en vastzitten is remise.
fission-standard = Een steen ontploft tegen elke steen die niet licht is, en wie vastzit, verliest.
fission-typed-move = het begin- en eindveld
fission-taking = verwijdert
fission-totals = Stenen
article-slide = Rood begint. Laat een van je stenen in een van de acht richtingen glijden: minstens één veld, en zo ver als hij kan.
article-edge = Een steen die door de rand wordt tegengehouden, blijft daar liggen.
article-exceptions = Wat voor één soort steen geldt, gaat voor wat voor alle stenen geldt. Na een verandering die nooit meer terug kan, begint de telling van 40 zetten opnieuw.
article-even = Het is remise als het bord leeg is, of als beide spelers precies één steen hebben.
article-no-stones = Anders verliest wie geen stenen meer heeft, ongeacht wie de zet deed.
article-stone-claims = Je mag remise claimen als een stand drie keer is voorgekomen, of na wederzijds 40 zetten waarin niets is verwijderd.
article-blocked = Wie nog stenen heeft maar niet kan zetten, { $loses ->
    [true] verliest
   *[false] speelt remise
}.
piece-regular = gewone steen
    .plural = gewone stenen
    .indefinite = een gewone steen
article-regular = Een steen die tegen een gewone steen botst, ontploft: hij verdwijnt, met alle stenen op de acht velden rond het veld waar hij stopt.
piece-light = lichte steen
    .plural = lichte stenen
    .indefinite = een lichte steen
article-light = Een steen die tegen een lichte steen botst, verdwijnt samen met die lichte steen. De rest blijft liggen.
slide-blocked = { $obstacle } { $is_end ->
    [true] is bezet
   *[false] verspert de weg
}, en een steen moet minstens één veld glijden
slide-stopped = { $obstacle } { $is_end ->
    [true] is bezet
   *[false] verspert de weg
}, dus die steen stopt op { $landing }
slide-wrong-way = { FORM($kind, "indefinite") } kan die kant niet op glijden
slide-too-far = { FORM($kind, "indefinite") } glijdt niet zo ver en stopt op { $landing }
slide-no-stone = op { $start } ligt geen steen
slide-over = de partij is afgelopen
slide-not-yours = de steen op { $start } is van { FORM($owner, "lower") }, en { FORM($mover, "lower") } is aan zet
slide-chained = per zet glijdt een steen één keer: geef alleen het begin- en eindveld
slide-nowhere = een steen moet minstens één veld glijden
slide-off-line = een steen glijdt horizontaal, verticaal of schuin, en de route van { $from } naar { $to } is geen van drieën
slide-goes-on = die steen glijdt door tot { $landing }
fission-empty = Het bord is leeg
fission-one-each = Beide spelers hebben nog één steen
fission-no-stones = { $side } heeft geen stenen meer
fission-blocked = { $side } zit vast en kan niet zetten
fission-too-large = een bord van { $size } kan niet: het heeft hoogstens { $most } velden
fission-too-small = een bord van { $size } kan niet: breedte en hoogte zijn minstens { $smallest }
fission-odd = een bord van { $size } kan niet: breedte en hoogte moeten even zijn
fission-narrow = een bord van { $size } kan niet: het moet minstens zo breed als hoog zijn
fission-too-many-kinds = er kunnen hoogstens { $most } soorten stenen zijn
fission-bad-letter = elke steen heeft een eigen letter nodig, en { $letter } is dat niet
fission-other-board = de stand is { $given }, maar het bord is { $needed }
fission-unknown-kind = een steen is van een soort die deze regels niet kennen
fission-long-row = een bord heeft hoogstens { $most } velden
fission-uneven-row = rij { $row } van boven heeft lengte { $width }, maar de eerste { $first }
fission-unknown-letter = ‘{ $letter }’ is geen steen in de { FORM($rules, "rules") }; die kennen { $known }
fission-unreadable = een stand bestaat uit rijen met / ertussen, een spatie en r of b voor wie aan zet is, zoals ‘4/1RB1/1BR1/4 r’, maar hier staat ‘{ $text }’
fission-unknown-fate = een steen wordt ‘{ $name }’, dus precies één soort moet zo heten, maar het zijn er { $count }
fission-position-form = rijen en een kleur, zoals "4/1RB1/1BR1/4 r"

### engine

purpose = { $deed ->
    [draws] maakt de partij remise
    [wins-game] wint de partij
    [crowns-to-win] haalt een dam en wint de partij
    [leaves-losing-moves] wint, wat de ander ook speelt
    [forces-win] wint zeker in { $moves } { $moves ->
        [one] zet
       *[other] zetten
    }
    [gives-all-away] geeft alles weg en wint zo in { $moves } { $moves ->
        [one] zet
       *[other] zetten
    }
    [holds-out] redt de partij niet, maar houdt het langst stand
    [wins] wint { $won }
    [wins-for] wint { $won } en kost { $is_brief ->
        [true] er maar { $few }
       *[false] maar { $lost }
    }
    [makes] haalt { $won }
    [wins-over] laat { $won } overlopen
    [turns] verandert { $won } in { $lost }
    [trades] ruilt { $lost } { $is_brief ->
        [true] af
       *[false] tegen { $won }
    }
    [gives-up] kost { $lost }, maar wint { $won }
    [takes] moet { $won } slaan
    [gives] geeft { $lost } weg
    [gives-and-takes] geeft { $lost } weg en moet { $won } slaan
    [meets-threat] brengt { $lost } in veiligheid
    [keeps-advantage] houdt het voordeel vast
    [limits-damage] is de beste kans in een lastige stand
   *[keeps-level] houdt de partij ongeveer in evenwicht
}
pieces = { $count ->
    [1] { FORM($piece, "indefinite") }
   *[other] { $number } { FORM($piece, "plural") }
}
number = { $count ->
    [1] één
    [2] twee
    [3] drie
    [4] vier
    [5] vijf
    [6] zes
    [7] zeven
    [8] acht
    [9] negen
   *[other] { $count }
}
fault-inaccuracy = onnauwkeurigheid
fault-mistake = fout
fault-blunder = blunder
score-wins = { $moves ->
    [0] wint
   *[other] wint in { $moves }
}
score-loses = { $moves ->
    [0] verliest
   *[other] verliest in { $moves }
}
level-unknown = ‘{ $value }’ is geen niveau: geef een heel getal van 1 tot en met 10

### api

api-not-found = dat verzoek bestaat niet
api-too-large = dat is te groot: de grens is { $value } KiB
api-not-json = dat verzoek heeft Content-Type: application/json nodig
api-locked = deze pagina opent alleen met het hele adres dat het programma liet zien, want daar zit je sleutel in
api-no-key = deze server wordt gedeeld en opent alleen via een link. Ben je de host, dan is dat het eerste adres dat het programma liet zien. Ben je gast, vraag de host dan om een link
api-not-host = dat mag alleen de host, met het eerste adres dat het programma liet zien
api-wrong-key = deze link leidt niet naar een partij. Misschien heeft de host de partij gesloten, of ontbreekt er een stuk van de link
api-withdrawn = de host heeft deze link ingetrokken. Vraag om een nieuwe
api-taken = een andere browser heeft deze plaats ingenomen. Was jij dat, speel dan daar verder, of vraag de host om een nieuwe link
api-too-slow = dat verzoek was te lang onderweg
api-too-fast = dat waren te veel verzoeken tegelijk: wacht even
api-crowded = bij deze partij kunnen niet meer toeschouwers
api-busy = de server heeft het te druk met deze partij: probeer het nog eens
api-failed = er ging iets mis op de server
request-bad-query = in de parameters van het verzoek: { $cause }
request-no-game = daar staat geen partij in
request-not-json = dat is geen JSON: { $cause }
request-no-id = noem een partij, zoals met {"?id=..."}
request-other-game = er staat nu een andere partij op het bord
request-late = de stand is intussen veranderd, misschien in een ander tabblad of programma
request-short-move = een zet heeft minstens twee velden
request-no-such-engine = die engine is er niet: je kunt er alleen een toevoegen met {"--engine"}, bij het starten van het programma
request-no-other-engine = in deze partij speelt geen andere engine
request-bad-level = de niveaus gaan van 1 tot en met 10
request-bad-side = een kant is 0 of 1
request-bad-action = dat is geen actie, of een deel ervan ontbreekt of klopt niet
restore-set-aside = De laatste partij kan niet worden hersteld: { $cause }. Het bestand is bewaard als { $file }.
restore-no-folder = er is geen gegevensmap, dus bij een herstart zou de partij verloren gaan
restore-failed = De laatste partij kan niet worden hersteld: { $cause }.
restore-going-on = De laatste partij gaat verder. Met ‘Nieuwe partij’ op de pagina begin je een andere.
restore-keeps-tags = De spelers en tags blijven gelijk. {"--name"} en {"--tag"} gelden voor de volgende nieuwe partij.
restore-still-saved = De partij wordt nog steeds opgeslagen in { $path }.
restore-not-followed = { $path } blijft bij de partij waarvoor het is opgegeven. In ‘Mijn partijen’ staan ze allebei.
restore-not-saved = Niet opgeslagen: { $news }
request-no-event = het verzoek noemt geen toernooi
request-other-players = aan dat bord zitten intussen andere spelers, dus de uitslag is niet ingevoerd
room-too-many-moves = die partij heeft meer dan { $most } zetten
room-no-previous = er is geen vorige partij
room-not-training = je bent niet aan het trainen
room-position-as = als { FORM($game, "lower") }: { $cause }
room-no-position = dat is geen stand: { $causes }
room-board-too-large = een bord van { $size } is te groot voor het scherm: de browser gaat tot { $most }, en de terminal kan grotere aan
room-no-such-piece = dat soort stuk heeft dit spel niet
room-no-such-square = het bord van { $size } heeft geen veld { $index }
room-too-many-games = dat bestand heeft meer dan { $most } partijen
room-no-such-game = die partij staat niet in het bestand
room-numbered-game = Partij { $number }
copy-no-games = je hebt nog geen partijen
copy-all-saved = alle partijen zijn opgeslagen
copy-no-sound-game = er is geen bestand open met een partij die tot het eind is na te spelen
puzzles-too-many = een blad uit de browser heeft hoogstens { $most } puzzels
copy-sheet-title = Opgaven
explorer-list-changed = die partijen zijn veranderd sinds de lijst is gemaakt
explorer-cannot-keep = alleen het programma bewaart verzamelingen: open het bestand zelf
explorer-no-sound-game = dat bestand heeft geen foutloze partij { FORM($game, "lower") }
explorer-late = de stand is intussen veranderd
explorer-bad-source = een bron is {"own"}, {"opened"} of {"added:NAME"}
seated-picture-too-large = een plaatje is hoogstens { $most } velden breed
seated-picture-too-full = een plaatje heeft hoogstens { $most } stukken
state-must-capture = moet slaan

### arena

arena-level = Beide spelers vonden de stand { $moves } zetten lang gelijk
arena-forfeit = Reglementair verlies: { $fault }
arena-stopped = de match is gestopt
sprt-under = H0 aanvaard: de voorsprong is kleiner dan { $high } Elo
sprt-over = H1 aanvaard: de voorsprong is groter dan { $low } Elo
sprt-undecided = onbeslist
sprt-state = SPRT { $low },{ $high }: { $finding } (LLR { $ratio }, grenzen +/- { $bound })
sprt-form = geef twee voorsprongen in Elo van -1000 tot 1000, de laagste eerst, zoals 0,10
odds-form = geef factoren van 0.001 tot 1000, zoals 2 of 1,4,16

### damson

program-purpose = Speel een partij { FORM($game, "lower") }, tegen een vriend of de computer.
program-more =
    Spelsoorten:
    { $sets }

    Zo begin je een partij: { $call }
option-detail = { $help }: { $detail }
option-usual-file = standaard { $file }
call-unknown-language = de taal ‘{ $tag }’ is er niet: kies { $tags }
call-wrong =
    { $cause }
    Bijvoorbeeld: { $call }
    Meer staat in { $program } {"--help"}.
call-wrong-value = ongeldige waarde ‘{ $value }’ voor ‘{ $option }’: { $cause }
call-choose = kies { $values }
call-no-more = er kunnen niet meer waarden bij
call-whole-number = geef een heel getal
call-too-large = dat getal is te groot
call-at-least = geef een getal vanaf { $least }
call-range = geef een getal van { $least } tot en met { $most }
call-unknown-argument = onverwacht argument ‘{ $option }’
call-unknown-command = de opdracht ‘{ $name }’ bestaat niet
call-missing = deze verplichte argumenten ontbreken: { $options }
call-no-value = ‘{ $option }’ heeft een waarde nodig
call-conflict = het argument ‘{ $option }’ gaat niet samen met { $others }
call-alone = het argument ‘{ $option }’ gaat niet samen met de andere
call-twice = het argument ‘{ $option }’ mag maar één keer voorkomen
call-not-text = een argument is geen UTF-8-tekst
call-similar = { $fault }; bedoel je { $similar }?
call-late-command = de opdracht { $name } moet vooraan staan
play-ballot = De gelote opening is { $ballot }.
manual-usage = Gebruik
manual-commands = Opdrachten
manual-arguments = Argumenten
manual-options = Opties
manual-default = [standaard: { $value }]
manual-values = [mogelijke waarden: { $values }]
games-none = Je hebt nog geen partijen. Elke partij die je speelt, wordt bewaard.
games-no-match = { $count ->
    [1] In je partij komen die woorden niet voor.
   *[other] In geen van je { $count } partijen komen die woorden voor.
}
lessons-stray-position = de lessen hebben hun eigen standen: laat {"--position"} weg
progress-ladder = Verslagen niveaus: { $count ->
    [0] nog geen
   *[other] { $levels }
}. Volgende tegenstander: niveau { $next }.
progress-results = Tegen de computer: { $wins } gewonnen, { $draws } remise, { $losses } verloren.
progress-unrated = Puzzelrating: nog geen.
progress-rating = Puzzelrating: { $rating } { $graph }
progress-daily = Dagpuzzel: { $state }. Dagen op rij: { $days }.
progress-lessons = Lessen gedaan: { $done } van { $total }.
progress-lesson = { $number }. { $title }{ $is_done ->
    [true] {" "}(gedaan)
   *[false] {""}
}
train-stray-file = {"FILE"} gaat niet samen met {"--daily"}, {"--mine"}, {"--endings"}, {"--export"}, {"--sheet"} of {"--repertoire"}
train-stray-position = {"--position"} hoort bij {"--endings"}; zet andere opgaven in een bestand ({"FILE"})
train-stray-game = {"--game"} hoort bij {"FILE"}, {"--mine"} of {"--endings"}
train-stray-choice = {"--theme"}, {"--rating"} en {"--count"} kiezen puzzels uit en passen bij geen andere soort training
train-bad-side = { $name } is geen kleur in het spel van dat bestand: kies { $sides }
train-mining = Puzzels zoeken
problem-lax-rules =
    Zonder {"--rules"} gelden voor deze stand de { FORM($rules, "rules") }, waarbij slaan niet hoeft.
    Is slaan verplicht, noem dan de regels, zoals met {"--rules"} { $strict }.
analyze-over =
    De partij is afgelopen. { $reason }.
    { $verdict }
analyze-start = { $rules } { $size }, { FORM($side, "lower") } aan zet. De waardering is gezien vanuit { FORM($side, "lower") }.
analyze-start-unit = { $rules } { $size }, { FORM($side, "lower") } aan zet. De waardering is gezien vanuit { FORM($side, "lower") }; een { $piece } is 1,00.
analyze-columns = diepte  waardering      standen     tijd  standen/s  variant
analyze-two-sources = geef één bestand, of anders {"--position"}
analyze-last-game = { $file } heeft { $games } partijen, en dit is de laatste; {"--game"} kiest een andere
analyze-move-form = geef een zetnummer, zoals 12, of 12... voor het antwoord daarop
analyze-no-moves = die partij heeft geen zetten
analyze-no-such-move = die partij heeft geen zet { $wanted }; de laatste is { $last }
analyze-work = { $nodes } standen doorzocht in { $seconds } s.
reviewing-files = Lezen
reviewing-own = { $path } nakijken
reviewing-game = Partij { $number } nakijken
reviewing-no-such-game = er is geen partij { $number }: de laatste is partij { $games }
reviewing-nothing = er is geen partij om na te kijken
reviewing-games = partijen
reviewing-accuracy = nauwkeurigheid
reviewing-inaccuracies = onnauwkeurigheden
reviewing-mistakes = fouten
reviewing-blunders = blunders
reviewing-player = speler
perft-one-path = {"--count-paths"} is voor dammen: bij { $game } heeft een zet maar één route
perft-counting = Tellen
perft-speed = { $seconds } s, { $millions } miljoen eindstanden per seconde
threads-unstarted = kan de threads niet starten: { $cause }
solve-too-large = voor deze stand zijn er geen volledige tabellen, of ze zijn te groot voor { $memory } MiB; laat {"--complete"} weg om te zoeken
solve-no-solver = voor { FORM($game, "lower") } is er geen oplosser: probeer {"analyze"}
solve-solving = Oplossen
solve-unknown = Onbekend
solve-tables = Tabellen: { $all } standen, waarvan voor wie aan zet is { $wins } gewonnen, { $draws } remise en { $losses } verloren.
solve-stopped-winless = Gestopt na { $nodes } doorzochte standen. { $side } kan de winst niet afdwingen.
solve-stopped = Gestopt na { $nodes } doorzochte standen. Meer tijd ({"--time"}) kan helpen.
solve-over = De partij is afgelopen.
solve-by-tables = Bewezen met de tabellen.
solve-by-listing = Bewezen door alle voortzettingen na te gaan.
solve-by-search = Bewezen door { $nodes } standen te doorzoeken.
solve-best-play = Het beste spel: { $moves }
solve-winning-line = Een winstvariant, misschien niet de kortste: { $moves }
solve-ending = { $reason }.
solve-goes-on = Het spel gaat door, en geen van beiden kan de winst afdwingen.
solve-line-stops = De variant stopt voor het einde van de partij.
building-no-position = de tabellen bevatten elke stand, dus {"--position"} past hier niet; probeer {"solve"}
building-no-folder = er is geen cachemap: stel {"HOME"} in
building-done = De tabellen staan in { $folder }
building = Opbouwen
building-other-game = eindspeltabellen zijn er voor dammen; probeer voor { $game } { $command }
building-made = { $percent }% { $name } gemaakt
building-remade = { $percent }% { $name } was beschadigd of verouderd en wordt opnieuw gemaakt
building-columns = Stukken    Standen/kleur   Langste winst (ply)
files-none = te weinig argumenten: noem een bestand met partijen ({"FILE"}), zoals {"games.pdn"}
files-empty = waarschuwing: { $file } is leeg
check-checking = Controleren
check-summary = { $games ->
    [one] { $games } partij
   *[other] { $games } partijen
}, { $rejected } met fouten
convert-converting = Omzetten
find-searching = Zoeken
find-summary = { $found } van { $games } { $games ->
    [one] partij
   *[other] partijen
} gevonden.
find-two-sources = geef {"FILE"}, {"--collection"} of {"--mine"}, maar niet meer dan één daarvan
replay-stray-option = {"replay"} haalt de partij uit {"FILE"}, dus zonder {"--position"}, {"--ballot"}, {"--resume"} of {"--web"}
explore-indexing = Indexeren
explore-two-sources = geef {"FILE"} of {"--collection"}, niet allebei
explore-nothing = er is geen partij om te verkennen
explore-no-such-side = bij {"--as"} hoort { $one } of { $other }, niet ‘{ $name }’
explore-no-such-kind = geen enkele partij heeft die regels en dat bord; er is { $census }
explore-trouble = waarschuwing: { $trouble }
explore-faults = { $file }: partijen: { $all }, waarvan { $bad } met fouten; elke partij telt mee tot de fout, zie {"check"}
explore-left-out = Weggelaten: { $census }. {"--only"} "{ $first }" kiest zulke partijen.
explore-under = bij { $rules }: { $cause }
explore-unplayable = { $text } kan niet worden gespeeld: { $cause }
collection-added = { $name } is toegevoegd, met { $games } { $games ->
    [one] partij
   *[other] partijen
}.
collection-empty = daar staat geen partij { FORM($game, "lower") } in
collection-none = Je hebt nog geen verzameling. Met { $program } {"collections --add NAME FILE"} voeg je er een toe.
diagram-two-sources = geef {"FILE"} of {"--position"}, niet allebei
diagram-stray-flip = op een opgavenblad zit de oplosser altijd onderaan, dus zonder {"--flip"}
diagram-stray-title = {"--title"} is voor een opgavenblad, dus noem een bestand ({"FILE"})
diagram-drawing = Tekenen
diagram-no-problem = { $cause }; {"--position"} tekent elke stand
diagram-usual-title = Opgaven
diagram-left-out = Weggelaten partijen zonder geldige eigen beginstand: { $count }.
diagram-unsolved = Opgaven zonder oplossing in het bestand: { $count }. Bij de oplossingen staan hun standen, voor {"analyze --position"} of {"solve --position"}.
tournament-none = Je hebt nog geen toernooien.
tournament-too-few = een toernooi heeft minstens twee spelers nodig: noem ze met {"--player"}, of geef een lijst met {"--players"}
tournament-unlisted = Dit toernooi komt niet in de lijst op de pagina: { $cause }.
tournament-bad-result = ‘{ $text }’ is geen uitslag: geef 2-0, 0-2 of 1-1, of 1-0, 0-1 of 1/2-1/2
tournament-bad-forfeit = een reglementaire uitslag is 1-0 of 0-1, of 0-0 als geen van beiden is opgekomen
tournament-entered =
    { $open ->
        [0] Ronde { $round }, bord { $board }: { $game }. De ronde is compleet.
        [one] Ronde { $round }, bord { $board }: { $game }. Er ontbreekt nog { $open } uitslag.
       *[other] Ronde { $round }, bord { $board }: { $game }. Er ontbreken nog { $open } uitslagen.
    }
tournament-withdrawn = afgemeld

### diagram

diagram-to-move = { $side } aan zet
sheet-no-problem = er is geen opgave om af te drukken: een opgave is een partij met een eigen beginstand, zoals een FEN-tag die geeft
sheet-number = Nr. { $number }:
sheet-no-solution = Niet gegeven.
sheet-answers = Oplossingen
sheet-advice = Geeft het bestand geen oplossing, open de stand dan in Damson om te analyseren.
sheet-to-draw = { $side } speelt en maakt remise
sheet-to-win = { $side } speelt en wint
sheet-to-lose = { $side } aan zet; { FORM($winner, "lower") } wint
sheet-bad-move = (Hier staat een ongeldige zet in de notatie.)
sheet-theme = [{ $theme }]
handout-players = { $first } – { $second }
handout-round = Ronde { $round }
handout-after = Na { $name }
handout-analysis-after = Analyse, na { $name }
handout-result = { $verdict }.
handout-result-and-reason = { CAPITAL($reason) }. { $verdict }.
event-stage-waiting = Niet begonnen
event-stage-round = Ronde { $round }
event-stage-round-of = Ronde { $round } van { $last }
event-stage-over = Afgelopen
event-details =
    { $count ->
        [one] { $system } · { $count } speler · { $stage }
       *[other] { $system } · { $count } spelers · { $stage }
    }
event-too-many-rounds =
    { $most ->
        [one] Met { $count } spelers is maar { $most } ronde in te delen.
       *[other] Met { $count } spelers zijn hoogstens { $most } ronden in te delen.
    }
event-standings-after =
    { $round ->
        [0] Ranglijst
       *[other] Ranglijst na ronde { $round }
    }
event-standings-during = Tussenstand in ronde { $round }
event-standings-final = Eindstand
event-cross-table = Kruistabel
event-legend = Per ronde zie je het nummer van de tegenstander, de kleur (○ begint, ● niet) en de punten. + en − staan voor reglementaire winst en verlies, · voor een vrije ronde.
event-column-board = Bord
event-column-result = Uitslag
event-bye = Vrij

### explorer

notice-guess = { $file }: { $guess }
notice-warning = waarschuwing: { $file }{ $located }
notice-encoding = het is geen UTF-8 en wordt gelezen als { $name } (met {"--encoding"} kies je zelf)
notice-rules = partij { $game } noemt geen regels en wordt gelezen met de { FORM($rules, "rules") } (met {"--rules"} kies je zelf)
notice-no-game = er staat tekst in, maar geen partij
notice-no-index = de index kan niet worden bewaard, dus de partijen worden elke keer opnieuw gelezen: { $cause }
variant-label = { $rules } { $size }
card-in-file = { $file }:{ $line }: partij { $game }: { $card }
card-moves = { $moves ->
    [0] geen zetten
    [one] { $moves } zet
   *[other] { $moves } zetten
}
card-errors = bevat fouten
place-start = aan het begin
place-after = na { $number } { $text }
search-date-unreadable = ‘{ $text }’ is geen datum: schrijf bijvoorbeeld 1995, 1995.03.28, 1990-1995 of 1990-
search-date-backward = de periode ‘{ $text }’ eindigt voordat ze begint
search-date-ambiguous = de datum ‘{ $text }’ is op meer manieren te lezen: schrijf { $choices }
search-bad-result = een uitslag is 2-0, 0-2, 1-1, 1-0, 0-1, 1/2-1/2, {"*"} voor geen uitslag, of de kleur van de winnaar, zoals { $one } of { $other }, maar hier staat ‘{ $text }’
search-hopeless = Geen van deze partijen kan voldoen ({ $rules }): { $cause }.
search-other-rules = Geen van deze partijen heeft die regels en dat bord.
search-undated = { $games ->
    [one] Nog { $games } partij is weggelaten, omdat de datum te vaag is.
   *[other] Nog { $games } partijen zijn weggelaten, omdat hun datum te vaag is.
}
pattern-bare = een patroon heeft minstens één veld, zoals { $example }
pattern-letter = elke lijst van een patroon begint met { $letters }, zoals in { $example }, maar er begint er een met ‘{ $letter }’
pattern-no-square = ‘{ $name }’ is geen veld: een patroon schrijf je zoals { $example }
pattern-light = { $name } is een licht veld, en dat is altijd leeg
pattern-twice = veld { $name } staat twee keer in het patroon
pattern-range = de reeks { $entry } moet van een lager naar een hoger nummer gaan

### lessons

lesson-task = { FORM($topic, "task") }
lesson-moral = { FORM($topic, "moral") }
topic-moving = Schuiven
    .task = Schuif je schijf één stap vooruit, naar de ster.
    .moral = Dit is een schijf. Hij gaat steeds één veld schuin vooruit.
topic-marching = Schuiven
    .task = Schuif je schijf één stap vooruit, naar de ster.
    .moral = Dit is een schijf. Hij gaat vooruit of opzij, nooit achteruit.
topic-capturing = Slaan
    .task = Spring over de schijf naast de jouwe, naar de ster.
    .moral = Een schijf waar je overheen springt, is geslagen en gaat van het bord.
topic-duty = Slaan is verplicht
    .task = Als je kunt slaan, moet het: zoek de schijf die kan slaan.
    .moral = Als je kunt slaan, mag je geen andere zet doen.
topic-choice = Je mag kiezen
    .task = In dit spel hoef je niet te slaan, dus schuif naar de ster.
    .moral = Je mag slaan of niet, en je mag na elke sprong stoppen.
topic-chain = Dubbele slag
    .task = Spring van ster naar ster en sla twee schijven in één zet.
    .moral = Na een sprong kan dezelfde schijf nog eens springen.
topic-backward = Achteruit slaan
    .task = Spring achteruit over de schijf achter je, naar de ster.
    .moral = Een schijf mag niet achteruit schuiven, maar wel achteruit slaan.
topic-straight = Rechtuit slaan
    .task = Spring recht omhoog over de andere schijf, naar de ster.
    .moral = In dit spel sla je ook recht omhoog, omlaag en opzij, op de donkere velden.
topic-sideways = Opzij slaan
    .task = Spring opzij over de andere schijf, naar de ster.
    .moral = Een schijf slaat vooruit of opzij, maar nooit achteruit.
topic-longest = Meerslag gaat voor
    .task = Twee van je schijven kunnen slaan: kies de schijf die meer slaat.
    .moral = Kun je één of twee schijven slaan, dan moet je er twee slaan.
topic-crowning = Dam halen
    .task = Schuif een schijf naar de overkant, dan wordt hij een dam.
    .moral = Een schijf die aan de overkant op de damlijn stopt, wordt een dam.
topic-king = De dam
    .task = Een dam mag ook achteruit: schuif terug naar de ster.
    .moral = Een dam gaat één veld, vooruit of achteruit.
topic-flying-king = De vliegende dam
    .task = Een dam kan ver komen, zelfs achteruit: vlieg naar de ster.
    .moral = Een dam vliegt op één lijn over zoveel lege velden als hij wil.
topic-king-capture = De dam slaat
    .task = Spring met je dam achteruit over de schijf achter hem.
    .moral = Een dam slaat vooruit en achteruit.
topic-flying-capture = Van ver slaan
    .task = Vlieg met je dam over de verre schijf en land erachter.
    .moral = Een dam slaat van ver en hoeft niet vlak achter de schijf te landen.
topic-crowned-on-the-way = Verder als dam
    .task = Spring naar de overkant en spring dan verder als dam.
    .moral = Een schijf wordt daar meteen dam en slaat als dam verder.
topic-safe-king = Dammen zijn veilig
    .task = Een schijf mag geen dam slaan, dus sla het andere stuk.
    .moral = Alleen een dam mag een dam slaan.
topic-king-first = Damslag gaat voor
    .task = Je dam en je schijf kunnen elk één stuk slaan, dus de dam gaat voor.
    .moral = Kunnen ze evenveel slaan, dan slaat de dam en wacht de schijf.
topic-tired-king = De dam is moe
    .task = Je dam is moe na drie zetten op rij, dus zet met je schijf.
    .moral = Zolang je een schijf hebt, mag dezelfde dam maar drie keer op rij schuiven.
topic-breakthrough = Doorbreken
    .task = Breng een schijf naar de overkant, dan win je.
    .moral = In dit spel wint wie het eerst aan de overkant is.
topic-winning = Winnen
    .task = Sla de laatste twee stukken en win de partij.
    .moral = Je wint als de ander geen stukken meer heeft, of niet kan zetten.
topic-giving = Winnen
    .task = Hier win je door alles kwijt te raken: laat je schijf slaan.
    .moral = Je wint als je geen stukken meer hebt, of niet kunt zetten.
topic-giving-two = Twee weggeven
    .task = Laat de ander je beide schijven in één zet slaan.
    .moral = De ander moet doorslaan, dus met één zet kun je veel schijven weggeven.
topic-safety = Veilig staan
    .task = Schuif naar een veld waar je schijf niet geslagen kan worden.
    .moral = Kijk vóór elke zet of de ander je daar kan slaan.
topic-two-for-one = Eén om twee
    .task = Geef één schijf weg, zodat je er twee kunt slaan.
    .moral = De ander moet slaan, dus je kunt hem in de val lokken.
topic-fork = De vork
    .task = Zet je dam tussen de twee stukken en sla er daarna één.
    .moral = Val twee stukken tegelijk aan, dan kan er maar één ontsnappen.
topic-sliding = Glijden
    .task = Laat je steen helemaal naar de ster glijden.
    .moral = Een steen glijdt rechtdoor, in welke richting je maar wilt, tot iets hem tegenhoudt.
topic-blast = Een explosie
    .task = Glijd naar de ster, zodat je steen de blauwe raakt.
    .moral = Een steen die een grote steen raakt, ontploft met alle stenen ernaast.
topic-big-blast = Een grote knal
    .task = Blaas in één zet drie blauwe stenen op.
    .moral = Een explosie veegt de acht velden leeg rond de plek waar je steen stopt.
topic-care = Pas op
    .task = Blaas een blauwe steen op en verlies alleen de steen die glijdt.
    .moral = Een explosie raakt ook je eigen stenen, dus kijk eerst goed.
topic-light-stone = Lichte stenen
    .task = Glijd naar de ster, zodat je steen de kleine, lichte raakt.
    .moral = Tegen een lichte steen ontploft niets: alleen die twee stenen verdwijnen.
topic-last-stones = Winnen
    .task = Blaas de laatste blauwe stenen op en win de partij.
    .moral = Je wint als de ander geen stenen meer heeft en jij nog wel.
topic-drawing = Remise
    .task = Zorg dat jullie elk één steen overhouden, dan wint niemand.
    .moral = Hebben jullie elk één steen, dan is het remise: gelijkspel. Bij een leeg bord ook.
topic-block-wins = Geen uitweg
    .task = Sluit de blauwe steen op, zodat hij niet meer kan glijden.
    .moral = Wie niet kan zetten, verliest.
topic-block-draws = Geen uitweg
    .task = Sluit de blauwe steen op, zodat hij niet meer kan glijden.
    .moral = Als een speler niet kan zetten, is het remise.
lesson-right = Goed zo
lesson-wrong = Net niet
miss-star = Die zet mag, maar hij eindigt niet op een ster.
miss-no-capture = Die zet mag, maar je slaat er niets mee.
miss-stopped = Je stopte te vroeg: dat stuk kan nog verder slaan.
miss-far-row = Die zet mag, maar je komt er niet mee aan de overkant.
miss-unsafe = Daar kan de ander je schijf slaan.
miss-no-gain = Na die zet hoeft de ander niet meer te verliezen dan jij.
miss-kept = Na die zet kan de ander niet al je schijven slaan.
miss-goes-on = Die zet mag, maar de ander kan nog doorspelen.
miss-lost = Zo verlies je, want je hebt niets meer over.
miss-no-blast = Die zet mag, maar je blaast er geen blauwe steen mee op.
miss-small-blast = Die explosie is te klein: zoek een veld met meer blauwe stenen ernaast.
miss-own-stone = Die explosie kost je nog een eigen steen.

### native

input-no-files = er staat geen bestand in dat eindigt op { $endings }
picture-unreadable = het is niet te lezen
picture-over-record = er staat de notatie van een partij in
picture-over-other = er staat iets anders in, en de naam eindigt niet op .html
picture-unread-pipe = het is een pipe of apparaat waar niets uit leest ({ $error })
picture-is-record = { $path } kan niet tegelijk de notatie en het HTML-plaatje bevatten
picture-refused = kan niet tekenen in { $path }: { $cause }
index-no-home = er is geen thuismap
progress-share = { $percent }%, nog { $time }
progress-bytes = { $bytes } tot nu toe
seconds-not-positive = geef een aantal seconden boven 0, zoals 2.5
seconds-not-a-number = geef een aantal seconden, zoals 2.5
input-standard = standaardinvoer

### play

refusal-game-over = de partij is afgelopen
refusal-game-not-over = de partij is nog niet afgelopen
refusal-computers-move = de computer is aan zet
refusal-computers-side = de computer speelt met die kleur
refusal-engine-failed = de partij wacht, want { $value }
refusal-no-levels = een andere engine heeft geen niveaus
refusal-no-person = de computer speelt met beide kleuren
refusal-no-computer = de computer speelt niet mee
refusal-opponents-move = je tegenstander is aan zet
refusal-not-your-seat = dat mag alleen de speler op die plaats
refusal-empty-seat = de partij begint als beide plaatsen bezet zijn
refusal-no-analysis-yet = hints en analyse zijn er pas na de partij
refusal-not-when-shared = dat kan niet in een gedeelde partij
refusal-unanswered = op het vorige aanbod is nog niet geantwoord
refusal-no-proposal = er is geen aanbod om op te antwoorden
refusal-overtaken = de stand is veranderd, want een ander programma is met deze partij verdergegaan
refusal-no-coach = de coach helpt alleen wie tegen de computer speelt op niveau 1, 2 of 3
refusal-no-doubt = de coach vraagt nu niets over een zet
refusal-no-clock = deze partij heeft geen klok
refusal-suspended = de wedstrijdleider heeft de partij stilgelegd
refusal-paused = de klok staat stil: zet hem eerst weer aan
refusal-last-level = na niveau { $value } komt er geen meer
refusal-earlier-position = dit is een eerdere stand: ga terug naar de partij, of probeer zetten uit bij Analyse
refusal-nothing-to-undo = er is geen zet en ook niets anders om terug te nemen
refusal-nothing-to-redo = er is geen zet om opnieuw te spelen
refusal-nothing-to-revert = er is geen wijziging om ongedaan te maken
refusal-no-offer = er is geen remiseaanbod om op te antwoorden
refusal-no-such-move = die zet staat niet meer in de partij
refusal-no-such-variation = deze zet heeft geen variant { $value }
refusal-not-in-variation = deze zet hoort bij de partij, niet bij een variant
refusal-no-move-to-mark = een teken hoort bij een zet, en dit is het begin van de partij
refusal-long-detail = een naam of ander gegeven van een partij heeft hoogstens { $value } tekens
refusal-no-date = ‘{ $value }’ is geen datum: begin met het jaar, zoals 2026-03-01, 2026-03 of 2026
refusal-nothing-to-review = er zijn geen zetten om na te kijken
refusal-not-in-training = dat kan niet in een oefening
refusal-wrong-move-stands = de laatste zet was fout: probeer het nog eens, of bekijk de oplossing
refusal-exercise-over = deze oefening is klaar: ga naar de volgende, of analyseer deze
refusal-nothing-to-retry = er is geen foute zet om terug te nemen
refusal-nothing-to-reveal = er is nu geen oplossing om te laten zien
analysis-bad-time = de tijd is 1 tot { $most } seconden, of onbeperkt
analysis-bad-lines = het aantal varianten is 1 tot en met { $most }
analysis-bad-threads = { $most ->
    [1] er is hier maar één thread
   *[other] het aantal threads is hier 1 tot en met { $most }
}
analysis-bad-memory = het geheugen is 1 tot { $most } MiB
time-control-unreadable = ‘{ $value }’ is geen speeltempo: geef de minuten per speler en de seconden die er per zet bij komen, zoals 5+3, of 30s+0 voor een halve minuut, of {"30/move"} voor 30 seconden per zet
time-control-per-move = { $seconds } s per zet
time-control-empty = aan het begin moet er tijd op de klok staan
time-control-too-long = een klok begint met hoogstens 24 uur, en per zet komt er hoogstens 1 uur bij
advice-hint = { $turn } { $purpose }
advice-no-move = Er is geen zet om voor te stellen
advice-declined = { $side } wijst de remise af
advice-no-mistake = Bij het nakijken is in deze partij geen fout gevonden
advice-stuck = De computer kan niet zetten, want hij kent dit spel niet
ballot-unfit = loten kan alleen bij de Engelse regels, vanuit de gewone beginstand op 8x8
doubt-ends-game = Met die zet verlies je de partij.
doubt-defeat = Dan kan { FORM($side, "lower") } de partij winnen met { $reply }.
doubt-capture = Dan kan { FORM($side, "lower") } je { $count ->
    [1] { $piece }
   *[other] { FORM($piece, "plural") }
} op { $squares } slaan.
doubt-own-move = Met die zet { $cost }.
doubt-exchange = Dan kan { FORM($side, "lower") } { $reply } spelen. Uiteindelijk { $cost }.
doubt-cost = verlies jij { $own }, en { FORM($side, "lower") } { $count ->
    [0] niets
   *[other] maar { $other }
}
doubt-cost-give-away = sla je { $other } en verlies je { $count ->
    [0] niets
   *[other] alleen { $own }
}, maar in dit spel wil je je stukken juist kwijt
exercise-puzzle = Puzzel, rating ongeveer { $rating } (geschat)
exercise-lesson = Eindspel { $number } van { $total }: { $aim }
exercise-ending = Eindspel
exercise-mistake = Zet { $number } van de partij
exercise-dated-mistake = Zet { $number } van de partij van { $date }
drill-finding = Puzzel zoeken
drill-preparing = Even klaarzetten
drill-right = Goed
drill-defence-first = De tegenstander begint
drill-your-move = Jouw zet
drill-checking = Controleren
drill-wrong = Fout
drill-solution = De oplossing
drill-solved = Opgelost
drill-void = Niets op te lossen
drill-no-tables = Grotere tabellen nodig
task-mistake = { $side } speelde hier { $turn }. Zoek een betere zet.
task-win = Win met { FORM($side, "lower") }.
task-draw = Maak remise met { FORM($side, "lower") }.
task-hold = Maak remise met { FORM($side, "lower") }: houd { $moves } zetten stand.
task-best = Zoek de beste zet voor { FORM($side, "lower") }.
task-give-away = { $side } speelt en wint, door zelf geen zet meer over te houden.
task-get-ahead = { $side } speelt en wint, door een steen voorsprong te nemen.
task-win-in = { $moves ->
    [1] { $side } speelt en wint meteen.
   *[other] { $side } speelt en wint in { $moves } zetten.
}
task-material = { $side } speelt en wint materiaal of de partij.
drill-go-on = Ga verder met een andere.
drill-hint-piece = Speel met het stuk dat op { $square } staat.
drill-hint-move = Speel { $turn }.
drill-no-win-seen = De computer ziet nog geen winst, dus hij kan alleen zeggen of een zet slechter is dan de zijne.
drill-keep-going = Ga door.
blame-repeat = { $turn } is de zet uit de partij.
blame-slower = { $turn } wint ook, maar langzamer.
blame-draws = { $turn } geeft de winst weg: nu is het remise.
blame-draw-lost = { $turn } geeft de remise weg en verliest.
blame-loses = { $turn } verliest.
blame-no-win = { $turn } wint niet ({ $score }).
blame-not-best = { $turn } is niet de beste zet ({ $score }).
drill-reply = Daarop volgt { $line }.
drill-theme = Het thema is: { $theme }.{ $moves ->
    [0] {""}
    [1] {" "}De winst is bewezen en kost nog één zet.
   *[other] {" "}De winst is bewezen en kost nog hoogstens { $moves } zetten.
}
drill-as-good = Dat is ongeveer even goed als de computerzet { $name }.
drill-needs-tables = Voor dit eindspel zijn de tabellen van { $pieces } stukken nodig, { $can_make ->
    [true] die het programma één keer maakt: { $call }
   *[false] die alleen het programma kan maken, en niet voor elk bord
}. Waar je was, blijft bewaard. Ga verder om vanaf eindspel 1 te oefenen.
flaw-over = Met deze regels ({ $rules }) is er geen oplossing, want de partij is afgelopen.
flaw-lost = Met deze regels ({ $rules }) is er geen oplossing, want { FORM($side, "lower") } verliest bij het beste tegenspel.
flaw-drawn = Met deze regels ({ $rules }) is er geen oplossing, want bij het beste spel is het remise.
flaw-too-many = Zoveel stukken staan niet in de tabellen: zet er minder op.
flaw-none-found = Hier is geen puzzel gevonden: probeer de gewone regels en het gewone bord, met elk thema en elke rating.
exercise-repertoire = Je repertoire
task-repertoire = Speel je voorbereide zetten voor { FORM($side, "lower") }.
drill-strayed = Niet in je repertoire
drill-line-done = Goed, en deze variant is klaar
drill-prepared = In het bestand staat { $moves }.
drill-comment = { $count ->
    [1] { $comment }
   *[other] { $turn }: { $comment }
}
departure-own = Je week met { $turn } van het repertoire af. In het bestand staat { $moves }.
departure-other = Je tegenstander week met { $turn } van het repertoire af. In het bestand staat { $moves }.
departure-end = De partij volgde het repertoire tot het eind van de variant en ging verder met { $turn }.
departure-none = De partij is niet van het repertoire afgeweken.
departure-never = In de partij komt geen stand uit het repertoire voor.
ink-green = groen
ink-red = rood
ink-blue = blauw
ink-yellow = geel
drawn-unknown-ink = ‘{ $typed }’ is geen van de kleuren; dat zijn { $inks }
drawn-arrows = Pijlen: { $arrows }.
drawn-arrow = { $from } naar { $to } in het { $ink }
drawn-rings = Omcirkeld: { $rings }.
drawn-ring = { $square } in het { $ink }
review-verdict = { CAPITAL($fault) }: de waardering gaat van { $before } naar { $after }.
review-win = { $moves ->
    [0] winst
   *[other] winst in { $moves }
}
review-loss = { $moves ->
    [0] verlies
   *[other] verlies in { $moves }
}
review-punishment = Het antwoord { $reply } { $purpose }.
review-better = De betere zet { $purpose }.
review-better-is = Beter was { $name }: die zet { $purpose }.
review-stopped = Het nakijken van deze partij is gestopt vóór { $next }.
review-unreached = Het nakijken van deze partij is gestopt; de zetten tot en met { $last } ontbreken.
review-turned = Met { $name } kantelde de partij.
review-grades = Nagekeken voor { FORM($side, "lower") }: { $moves } { $moves ->
        [one] zet
       *[other] zetten
    }, waarvan { $best } optimaal, { $fair } redelijk, { $inaccuracies } onnauwkeurig, { $mistakes } { $mistakes ->
        [one] fout
       *[other] fouten
    }, { $blunders } { $blunders ->
        [one] blunder
       *[other] blunders
    }.
review-accuracy = { $grades } De nauwkeurigheid was { $accuracy }%.
review-costliest = { $grades } De duurste fout was { $name }.
seat-level = Damson (niveau { $level })
game-title = { $game } op { $size }, { $is_plain ->
    [true] { FORM($rules, "rules") }
   *[false] { FORM($rules, "rules") } met huisregels
}
rules-title = { $is_plain ->
    [true] { CAPITAL($rules) }
   *[false] { CAPITAL($rules) }, met huisregels
}
exercise-placeholder = Puzzel
standing-even = Gelijk
standing-lead = { $side } { $score }
exercise-named-problem = Opgave { $number }: { $event }
exercise-problem = Opgave { $number }
ruling-reason = Beslist door de wedstrijdleider

### protocols

hub-unknown = ‘{ $command }’ is geen Hub-opdracht; probeer {"hub"} of {"quit"}
dxp-address-form = geef een poort, een host of allebei, zoals {"127.0.0.1:27531"}
dxp-wrong-game = DXP is alleen voor dammen op 50 speelvelden, niet voor dit spel ({ $title })
dxp-no-position = laat {"--position"} weg, want bij DXP geeft het andere programma de stand
dxp-unbound = kan niet luisteren op { $address }: { $cause }
dxp-unreachable = kan geen verbinding maken met { $address }: { $cause }
dxp-listening = Luistert op { $address }
dxp-open = Iedereen die dat adres kan bereiken, kan tegen de engine spelen of hem stoppen.
dxp-connected = Verbonden met { $address }
dxp-lost = de verbinding met { $address } is verbroken: { $fault }
dxp-name = De engine op { $address } is { $name }
dxp-chat = Chat: { $text }
dxp-chat-from = Chat van { $address }: { $text }
dxp-refused-game = Een partij is geweigerd: { $cause }
dxp-no-result = Geen uitslag
dxp-all-moves =
    { $moves ->
        [one] De ene afgesproken zet is gespeeld
       *[other] De { $moves } afgesproken zetten zijn gespeeld
    }
dxp-broken-off = De verbinding is verbroken
dxp-replaced = Het andere programma heeft om een nieuwe partij gevraagd
dxp-called-off = Het andere programma heeft de partij beëindigd
dxp-called-draw = Het andere programma heeft remise geclaimd
dxp-called-win = Het andere programma heeft de winst geclaimd
dxp-fault = De fout ligt bij het andere programma: { $fault }
dxp-closed = het programma sloot de verbinding
dxp-overlong = het programma stuurde een bericht dat te lang is voor DXP
dxp-unreadable = het programma stuurde ‘{ $text }’, en dat is geen DXP-bericht
dxp-out-of-turn = het programma zette voor zijn beurt
dxp-no-move = het programma stuurde ‘{ $text }’ in plaats van een zet
dxp-declined = het programma weigerde de partij, met code { $code }
forfeit-false-draw = het programma claimde een remise die de regels niet geven
forfeit-false-win = het programma claimde een winst die de regels niet geven
forfeit-ended = het programma beëindigde de partij voortijdig
forfeit-illegal = { $text } is geen geldige zet
forfeit-silent = het programma zei niet binnen { $seconds } s ‘{ $command }’
forfeit-late = het programma verloor op tijd, zonder zet na { $seconds } s
forfeit-unstarted = kan { $program } niet starten: { $cause }
forfeit-crashed = het programma is gecrasht of gestopt ({ $status })
forfeit-closed = het programma sloot zijn uitvoer
forfeit-after-complaint = { $fault }, na de melding ‘{ $complaint }’
forfeit-position = het programma weigerde de stand: { $cause }
engine-form = geef de opdrachtregel van een Hub-engine, met alle aanhalingstekens gesloten
engine-not-dxp = een DXP-engine kan alleen hele partijen spelen in een {"match"}; geef de opdrachtregel van een Hub-engine
engine-only-one = geef {"--engine"} één keer, want alleen met {"--web"} kun je uit engines kiezen
engine-no-rules = het programma kent dit spel niet ({ $title })
engine-no-score = het programma gaf geen waardering voor deze stand
match-no-variant = Waarschuwing: { $name } biedt de spelsoort ‘{ $variant }’ niet aan
match-refused-setting = Waarschuwing: { $name } weigerde een instelling: { $cause }
match-undeclared = Waarschuwing: { $name } heeft de parameter ‘{ $parameter }’ niet gemeld en negeert hem misschien
match-dxp-limit = Waarschuwing: DXP kent deze limiet niet, dus { $name } krijgt { $minutes } min voor { $moves } zetten, vrij te verdelen. Geef voor gelijke voorwaarden bij {"--clock"} hele minuten zonder bonustijd
match-two-players = geef {"--player"} twee keer of vaker, zoals {"--player 3 --player 4"}
match-most-players = een rondtoernooi heeft hoogstens { $most } spelers
match-dxp-twice = de DXP-engine op { $address } kan maar één van de spelers zijn
match-param-no-player = {"--param"} is voor speler { $number }, maar zoveel zijn er niet
match-param-for-level = {"--param"} is voor Hub-engines, niet voor { $level }
match-sprt-for-two = {"--sprt"} test één speler tegen een andere, dus geef {"--player"} maar twee keer
match-odds-for-two = {"--odds"} is voor één speler tegen een andere, dus geef {"--player"} maar twee keer
match-odds-of-depth = {"--odds"} vermenigvuldigt een tijd of een aantal standen, geen diepte
match-odds-with-sprt = {"--sprt"} test één score, dus geef {"--odds"} maar één factor
match-namesake = { $name } ({ $number })
match-player-form = geef een niveau, of een opdrachtregel met alle aanhalingstekens gesloten
match-level = Niveau { $level }
match-param-form = geef het nummer van de speler, vanaf 1, en dan een naam en een waarde, zoals {"2:threads=4"}
match-clock-per-move = een match heeft een eigen optie voor de tijd per zet: geef {"--time"} { $seconds }
match-two-increments = {"--clock"} geeft de bonustijd al, dus laat {"--increment"} weg
match-limit-depth = diepte { $depth }
match-limit-nodes = { $nodes } standen per zet
match-limit-clock = { $clock } s per partij en { $increment } s per zet
match-limit-time = { $time } s per zet
openings-over = de partij is afgelopen: { $reason }
openings-not-for-hub = Hub kan het aantal damzetten in { $position } niet doorgeven; laat het weg
openings-not-for-dxp = DXP kan het aantal damzetten in { $position } niet doorgeven; laat het weg
openings-random = { $plies } willekeurige halve { $plies ->
    [one] zet
   *[other] zetten
}
openings-uneven = { $random }, met een voorsprong van ongeveer { $lead } schijf
openings-lead-form = geef een voorsprong in schijven van 0.1 tot 5, zoals 0.6
openings-file = { $count } uit { $name }
openings-ballot = drie gelote zetten
openings-in-game = { $file }:{ $line }: partij { $number }: { $cause }
openings-mixed = dit is { $own }, maar de eerste opening is { $first }; een match heeft één spelsoort
openings-too-many = een match heeft hoogstens { $most } openingen
openings-finished = Weggelaten openingen die al zijn afgelopen: { $count }
openings-repeated = Weggelaten openingen die een stand herhalen: { $count }
openings-none = kan geen openingen uit { $path } halen: er staat geen stand of onvoltooide partij in
match-no-draws = {"--draw-from"} wordt genegeerd: met deze regels is een gelijke stand geen remise.
match-dxp-alone = {"--concurrency"} wordt genegeerd: een DXP-engine speelt één partij tegelijk.
match-most-games = hoogstens { $games }
match-terms = Regels: { $rules } { $size }. Partijen: { $games }. Openingen: { $openings }. Limiet: { $pace }. Seed: { $seed }
match-pairing = { $first } ({ $one }) tegen { $second } ({ $other })
match-game = Partij { $round }, { $pairing }: { $verdict }. { $reason }
forfeit-no-move = het programma vond geen zet
match-forfeit = { $name } verliest reglementair: { $fault }
match-unsaved = kan de partijen niet opslaan in { $path }: { $cause }
match-saved = De partijen staan in { $path }
match-file-taken = het is niet leeg; noem een nieuw bestand
match-file-busy = een andere match schrijft er nu in
match-playing = Spelen
robin-resumed =
    { $games ->
        [one] Verder na de ene partij in { $path }
       *[other] Verder na de { $games } partijen in { $path }
    }
robin-other = kan niet verder met { $path }, vanwege partij { $game }: { $cause }. Geef dezelfde opties als eerst, of noem een nieuw bestand
robin-stray = het is geen voltooide partij van een rondtoernooi
robin-twice = een eerdere partij is ook van ronde { $round }
robin-other-terms = de tag { $tag } is daar ‘{ $its }’, en in deze match ‘{ $ours }’
robin-other-player = daar speelt ‘{ $its }’ in plaats van ‘{ $ours }’
robin-unfinished = Onderbroken na { $games } van { $all } partijen. Met dezelfde opdracht ga je verder
robin-repeats = Waarschuwing: herhalingen van een eerdere partij tellen niet mee voor de ratings ({ $repeats } van { $games }). Geef meer openingen
robin-forfeits = Regl.
robin-elo = Elo
match-conduct = { $name }: { $mean } s per zet, hoogstens { $most } s; reglementair verloren: { $forfeits }
match-no-games = Er is geen partij uitgespeeld
match-result = { $first } tegen { $second }: { $tally }, score { $score }%, Elo { $elo }
match-evidence = Partijparen met 0, ½, 1, 1½ en 2 punten: { $counts }; 95%-interval { $low }% tot { $high }%
match-repeats = Waarschuwing: paren die een eerdere partij herhalen, tellen niet als bewijs ({ $repeats } van { $all }). Geef meer openingen
match-elo-least = minstens { $low } (95%-grens: alles gewonnen)
match-elo-most = hoogstens { $high } (95%-grens: alles verloren)
match-elo-unknown = onbekend (er is geen paar uitgespeeld)
match-at-odds = Tegen { $name } met { $odds } keer de limiet: partijparen { $pairs }, score { $score }%, Elo { $elo }
match-parity = { $name } is even sterk met { $odds } keer de limiet (95%-interval { $low } tot { $high })
match-parity-least = { $name } heeft minstens { $low } keer de limiet nodig om even sterk te zijn (95%-grens)
match-parity-most = { $name } heeft hoogstens { $high } keer de limiet nodig om even sterk te zijn (95%-grens)
match-parity-unknown = Uit deze partijen blijkt niet wat { $name } nodig heeft om even sterk te zijn

### puzzles

theme-sacrifice = offer
theme-long-shot = lange combinatie
theme-king-shot = damcombinatie
theme-fork = vork
theme-quiet-move = stille zet
theme-squeeze = tempodwang
theme-exchange = ruil
theme-hunt = jacht
theme-blast = explosie
theme-run-up = aanloop
theme-breakthrough = doorbraak
theme-give-away = weggeven
basic-ending-win = winnen met { $own } tegen { $enemy }
basic-ending-draw = remise met { $own } tegen { $enemy }
basic-ending-kings = { $count ->
    [1] een dam
    [2] twee dammen
   *[3] drie dammen
}
basic-ending-men = { $count ->
    [1] een schijf
    [2] twee schijven
   *[3] drie schijven
}
puzzle-estimate = De rating is geschat aan de hand van de computerniveaus die de puzzel oplossen.
puzzle-proved = De winst is bewezen: { $moves }.
pack-missing = de ingebouwde puzzels zijn nog niet gedownload
criteria-bad-theme = bij deze regels zijn er geen puzzels met het thema { $name }: kies { $themes }
criteria-bad-ratings = { $text } is geen ratingbereik: geef de laagste eerst, zoals {"800-1200"}
gathering-too-few = { $found ->
    [0] zo’n puzzel is niet gevonden
    [1] er is maar één van de { $count } puzzels gevonden
   *[other] er zijn maar { $found } van de { $count } puzzels gevonden
}: probeer een ander thema, of een ruimer ratingbereik
gathering-title = Puzzels
gathering-themed-title = Puzzels: { $theme }
gathering-rating = Rating ongeveer { $rating }

### record

record-fault-at-move = partij { $game }, zet { $written }: { $cause }
record-fault-in-game = partij { $game }: { $cause }
record-fault-on-line = regel { $line }, { $detail }
record-bad-setup = de opstelling die hier begint, heeft niet de vorm /FEN "..."/
record-maybe-split = hier staat geen van de tags van de vorige partij, dus misschien is het de rest daarvan
record-too-ambiguous = te veel zetten zijn niet eenduidig; schrijf hun routes voluit
record-ambiguous = dat is niet eenduidig: de partij gaat geldig verder na { $one } en na { $other }
record-not-text = het is geen tekstbestand (pak een archief eerst uit)
record-open-comment = het commentaar dat hier begint, wordt nergens gesloten met {"}"}
record-greedy-comment = in het commentaar dat hier begint, lijken tags of zetten te staan
record-tag-in-tag = in de tag { $name } lijkt nog een tag te staan
record-tag-name = de naam van een tag is één woord, dus ‘{ $written }’ wordt gelezen als { $name }
record-tag-after-text = hier komt weer een tag, na tekst zonder zetten, dus er begint een nieuwe partij
record-second-tag = de tag { $name } komt nog eens voor, dus misschien lopen twee partijen in elkaar over
record-open-tag = de tag { $name } wordt op zijn regel niet gesloten met "]
record-too-large = de notatie is groter dan de grens van { $most } MiB
record-too-long = de notatie is langer dan de grens van { $most } zetten, nummers en notities
record-stray-word = losse tekst tussen de tags, zoals ‘{ $word }’, wordt overgeslagen
record-stray-text = losse tekst tussen de tags wordt overgeslagen
record-stray-brace = deze {"}"} sluit geen commentaar
record-open-variation = de variant die hier begint, wordt nergens gesloten met )
record-too-many-setups = de notatie heeft meer dan de toegestane { $most } opstellingen
record-setup-in-variation = de zetten na deze opstelling blijven alleen als commentaar bewaard
record-early-variation = een variant moet na de zet staan die hij vervangt
record-numbers-go-back = de nummers gaan hier terug naar { $number }, maar het wordt als één zettenreeks gelezen
record-not-a-move = ‘{ $word }’ is geen zet
record-move-or-word = ‘{ $word }’ kan een zet zijn of het begin van een opmerking: geef bij de zet de rij, of zet de opmerking tussen accolades
record-word-or-move = ‘{ $word }’ wordt gelezen als deel van de opmerking ervoor, maar kan ook een zet zijn: zet de opmerking dan tussen accolades
record-out-of-step = volgens het nummer is dit een zet van de andere kleur, dus hiervoor ontbreekt een zet of staat er een te veel
record-either-side = de FEN zegt niet wie aan zet is, en beide kleuren kunnen de eerste zet doen
record-list = deze regels vormen samen geen geldige partij, dus elke regel wordt als eigen partij gelezen
record-maybe-list = deze regels worden als één partij gelezen, maar kunnen ook losse partijen zijn: sluit ze dan elk af met *
record-too-deep = de varianten zijn dieper genest dan de grens van { $most }
record-stray-bracket = deze ) sluit geen variant
record-two-rules = de tags noemen zowel { $one } als { $other }, en het wordt gelezen met de { FORM($rules, "rules") }
record-outlier = gelezen met de { FORM($other, "rules") }, anders dan het grootste deel van het bestand, want de { FORM($usual, "rules") } passen niet: { $cause }
record-no-setup = de partij is niet op te zetten: { $error }
record-starts-again = bij deze opstelling begint de partij opnieuw, en de zetten ervoor worden commentaar
record-read-as = { $cause } (gelezen met de { FORM($rules, "rules") })
record-two-results = de uitslag staat er als { $given } en als { $other }; de eerste telt
record-wrong-result = de uitslag { $result } ({ $verdict }) klopt niet met het bord ({ $truth }: { $reason })
record-moved-variation = de variant die zo begint, stond na de verkeerde zet en is verplaatst
record-white-first-size = pool waarbij wit begint, speel je op 8x8, niet op { $size }
record-other-game = dit is een partij { FORM($named, "lower") }, geen { FORM($game, "lower") }
record-newer = de notatie heeft versie { $version } van het Damson-formaat, en dit programma leest versie { $known }; een nieuwere Damson kan die misschien lezen
record-tag-twice = de tag { $name } staat er twee keer, als ‘{ $one }’ en als ‘{ $other }’
record-variant-clash = de spelsoort { $variant } gaat niet samen met { $other }
record-variant-ignored = de spelsoort { $variant } is onbekend en is genegeerd
record-variant = de spelsoort { $variant }
record-jamaican = Jamaicaans dammen, de gespiegelde vorm van pool
record-no-size = ‘{ $text }’ geeft niet de breedte en hoogte van een bord
record-unplayed = deze partij heeft regels die Damson niet speelt: { $rules }
record-game-type = { $number ->
    [0] schaken (GameType 0)
    [1] Chinees schaken (GameType 1)
    [28] Portugees dammen (GameType 28)
    [31] Thais dammen (GameType 31)
    [41] Spantsiretti-dammen (GameType 41)
   *[other] GameType ‘{ $text }’
}
record-result-given = De notatie geeft deze uitslag
encoding-unknown = er is geen codering die ‘{ $value }’ heet; gangbaar zijn utf-8, windows-1252 (West-Europees), windows-1250 (Midden-Europees), windows-1251 en cp866 (cyrillisch)
save-occupied = in { $value } staat al een andere partij of iets anders, en dat blijft zo
save-changed = { $value } is door een ander programma gewijzigd en wordt niet overschreven
save-io = kan niet opslaan in { $path }: { $cause }
file-too-large = het is te groot voor één partij
file-links = het zit achter te veel symbolische links
file-folder = het is een map
file-not-ordinary = het is geen gewoon bestand
file-locked = een ander programma houdt het vergrendeld
resume-unreadable = kan { $path } niet lezen: { $error }
resume-empty = in { $path } staat geen partij
resume-too-few = in { $path } staat geen partij { $wanted }: de laatste is partij { $last }
record-fault-in-file = { $file }:{ $line }: { $detail }
record-cut-off = de notatie breekt hier af: Damson heeft die geschreven, maar de * aan het eind ontbreekt, en dus misschien ook zetten
record-too-many-tags = de notatie heeft meer dan de toegestane { $most } tags
sign-brilliant = Briljant
sign-good = Goed
sign-interesting = Interessant
sign-dubious = Dubieus
sign-mistake = Fout
sign-blunder = Blunder
sign-level = Gelijk
sign-unclear = Onduidelijk
sign-slightly-better = { $side } staat iets beter
sign-better = { $side } staat beter
sign-winning = { $side } staat gewonnen
sign-unknown = ‘{ $typed }’ is geen van de tekens; dat zijn { $signs }

### server

server-bad-address = geef een adres van deze computer, zoals 192.168.1.7, of niets; de maat van het bord komt vóór {"--share"}
server-bad-url = geef een adres zoals {"https://example.org/draughts/"}, zonder ?, # of @
server-bad-key = een sleutel heeft 32 hexadecimale cijfers
server-two-ports = {"--share"} en {"--port"} noemen verschillende poorten
server-port-in-use = poort { $port } is in gebruik bij een ander programma; {"--port 0"} kiest een vrije
server-foreign-address = { $ip } is geen adres van deze computer
server-cannot-listen = kan niet luisteren op poort { $port }: { $error }; {"--port 0"} kiest een vrije
server-play-at = Speel op { $url }
server-started = De partij wordt na elke zet bewaard. {"Ctrl-C"} stopt de server.
server-no-browser = Er kon geen browser worden gestart. Open het adres hierboven zelf in een browser.
server-keys-unkept = kan de sleutels van {"--share"} niet bewaren: { $cause }
server-key-unkept = De sleutel van het adres geldt alleen zolang het programma draait: { $cause }.
server-no-folder = er is geen gegevensmap
server-bad-folder = { $folder }: { $cause }
server-bad-key-file = { $path }: { $cause }; verplaats het bestand om een nieuwe sleutel te krijgen
server-reach-none = Alleen deze computer kan de server bereiken.
server-reach-one = Uitnodigingen leiden naar { $first }
server-addresses = { $first } en { $last }
server-reach-several =
    Uitnodigingen leiden naar { $first }
    Deze computer is ook { $others }; met {"--share ADDRESS"} kies je er een.
server-sharing =
    Dat adres is alleen voor jou. Kies daar ‘Nieuwe partij’ om iemand uit te nodigen.
    { $reach }
    De server gebruikt onversleuteld HTTP: deel hem alleen op een netwerk dat je vertrouwt.
server-game-unusable = { $path } is niet bruikbaar en blijft ongewijzigd: { $cause }.
server-other-port = De partijen die op poort { $port } zijn gedeeld, blijven bij {"--port"} { $port }.
shared-too-many-games = een server heeft plaats voor hoogstens { $most } partijen: sluit er eerst een paar
shared-no-numbers = er zijn geen nummers meer over
shared-game = Gedeelde partij { $number }
shared-long-link = de gegevens zijn te lang
shared-own-seat = dat is je eigen plaats
shared-behind = de computer van de host kan deze partij niet opslaan, dus bij een herstart gaan er zetten verloren
shared-too-many-moves = een gedeelde partij heeft hoogstens { $most } zetten
shared-too-many-rematches = meer revanches kunnen niet: vraag de host om een nieuwe partij
shared-no-browser-key = een plaats gaat naar een browser, en die moet zijn eigen sleutel geven
shared-record-withheld = de notatie is voor de spelers en toeschouwers, als de partij is afgelopen
shared-bad-link = een link is 0, 1 of 2
shared-no-such-round = die eerdere partij is er niet
shared-long-name = een naam heeft hoogstens { $most } tekens
shared-offer-gone = dat aanbod geldt niet meer
hall-problem = Er is een probleem met het toernooi { $name }, en Damson blijft het proberen: { $cause }.
hall-game-unusable = { $path } is niet bruikbaar: { $cause }. Verplaats het bestand om die partij opnieuw te beginnen
hall-twice = er is een nieuwer bestand voor hetzelfde toernooi
hall-not-admitted = alleen de spelers van het toernooi kunnen de partijen zien
hall-not-in-tournament = dat kan niet in een toernooipartij
hall-only-in-tournament = dat kan alleen in een toernooipartij
hall-bad-time = geef 1 tot { $most } seconden extra
hall-full = er wachten al { $most } mensen: probeer het later nog eens
hall-name-taken = { $name } is al aangemeld. Was jij dat, vraag de wedstrijdleider dan om een link voor dit apparaat. Zo niet, zet dan je achternaam erbij
hall-no-applicant = die persoon wacht niet meer
hall-has-device = dat is geen speler zonder telefoon
hall-no-person = die persoon doet niet mee aan dit toernooi
hall-bad-level = de niveaus gaan van 1 tot en met 10
hall-has-computer = de computer doet al mee: meld hem eerst af
hall-computer = Computer (niveau { $level })
hall-no-game = in deze ronde wordt die partij niet op telefoons gespeeld
hall-not-own-game = dat is geen partij van jou
guard-other-address = deze server antwoordt alleen op zijn eigen adres en dat van {"--public-url"}
guard-other-host = deze server antwoordt alleen als 127.0.0.1 of {"localhost"}
guard-other-page = deze server antwoordt alleen zijn eigen pagina

### session

unknown-game = er is geen spel dat ‘{ $name }’ heet
open-faulty = kan { $path } niet openen: { $fault }
open-no-game = er staat geen partij in
open-your-copy = Dit is je kopie uit ‘Mijn partijen’, met je notities.
keep-done = De partij staat in ‘Mijn partijen’.
keep-nothing = alleen een partij of stand die je hebt geopend, hoef je zelf te bewaren
training-rating = Je rating: { $rating }
training-new-rating = Je rating: { $rating } ({ $gain })
training-stake = Een hint, analyse of de verkenner kost rating.
training-mistakes = Je fouten
training-reviewing = Partij nakijken
training-reviewed = Nagekeken
training-no-puzzles = voor { FORM($game, "lower") } zijn er geen puzzels: train met je fouten, of met een bestand
training-no-endings = alleen dammen heeft eindspeltabellen om mee te trainen: probeer de puzzels
training-no-lesson = de eindspelen zijn genummerd van 1 tot en met { $count }
training-only-position = dat was de enige stand
training-faultless = bij het nakijken is in deze partij geen fout of blunder van een mens gevonden
training-unreviewed = deze partij is nog niet nagekeken: doe dat eerst
training-last-mistake = dat was de laatste fout van deze partij
training-last-puzzle = dat was de laatste van de puzzels waar je om vroeg
training-skipped = Met deze regels heeft eindspel { $skipped } geen stand, dus dit is het volgende dat er wel een heeft.
problems-all-faulty = geen enkele opgave in het bestand is op te zetten: { $fault }
problems-too-few = het bestand heeft geen opgave vanaf nummer { $number }
problems-none = in het bestand staat geen opgave, dus geen notatie met een eigen beginstand; wil je van een hele partij leren, open die dan en laat hem nakijken
problems-faulty = { $count ->
    [1] Eén notatie bevat een fout: { $first }.
   *[other] { $count } notaties bevatten fouten. De eerste: { $first }.
}
problems-not-open = je traint nu niet met een bestand met opgaven
problems-too-many = Er worden maar { $most } notaties tegelijk gelezen.
problems-last = dat was de laatste opgave van het bestand
mistakes-no-games = je hebt nog geen partijen om van te leren: speel er een en kom dan terug
mistakes-none = bij het nakijken is in je partijen geen fout gevonden: speel tegen een sterkere tegenstander, of probeer de puzzels
mistakes-done = je hebt al je fouten voorlopig gehad: wat je niet goed had, komt terug
progress-bad-name = ‘{ $name }’ is geen spelsoort
progress-locked = een ander programma houdt het vergrendeld
progress-no-home = je hebt geen thuismap
progress-unreadable = { $path } is niet te lezen ({ $error }) en blijft ongewijzigd; verplaats het om opnieuw te beginnen
progress-newer = { $path } is van een nieuwere Damson en blijft ongewijzigd; verplaats het om opnieuw te beginnen
progress-damaged = { $path } is beschadigd en blijft ongewijzigd; verplaats het om opnieuw te beginnen
progress-unsaved = Je voortgang is niet opgeslagen: { $cause }.
progress-name = Je voortgang in de training
import-newer = de trainingsvoortgang daarin is van een nieuwere Damson
repertoire-empty = dat bestand heeft geen zetten om een repertoire van te maken
repertoire-all-faulty = geen enkele zet van dat bestand is te lezen: { $fault }
repertoire-no-moves = dat bestand heeft geen zet voor { FORM($side, "lower") }
repertoire-too-large = een repertoire kan { $most } standen hebben, en dat bestand heeft er meer: splits het
repertoire-faulty = { $count ->
    [1] Eén partij bevat een fout en telt alleen tot daar mee: { $first }.
   *[other] { $count } partijen bevatten fouten en tellen alleen tot daar mee. De eerste: { $first }.
}
repertoire-strangers = Het repertoire is voor { $title }, dus { $count ->
    [1] één partij met andere regels is
   *[other] { $count } partijen met andere regels zijn
} weggelaten.
repertoire-summary = { $title }. Standen om te leren: { $count }. Nieuw of aan de beurt: { $due }.
repertoire-extra = Er is nog niets aan de beurt, dus je oefent extra met het hele repertoire.
repertoire-left = Nog te oefenen: { $count }
repertoire-done = dat was voorlopig je hele repertoire
repertoire-no-games = je hebt zo’n partij nog niet met { FORM($side, "lower") } gespeeld ({ $title })
repertoire-game = { $date }, { $first } – { $second }: { $departure }
lessons-none = voor { FORM($game, "lower") } zijn er geen lessen: typ ‘{ word-rules }’ in een partij om te lezen hoe het gaat
lessons-no-such = de lessen zijn genummerd van 1 tot en met { $count }
lessons-other-board = De lessen zijn op het bord van { $size }.
lessons-heading = Les { $number } van { $total }: { $title }
lessons-stars = { $count ->
    [1] De ster staat op { $squares }.
   *[other] De sterren staan op { $squares }.
}
lessons-all-done = je hebt alle lessen gedaan en bent klaar voor een partij
lessons-some-left = dat was de laatste les, maar les { $number } moet je nog doen
daily-title = Dagpuzzel
daily-other-rules = Voor jouw regels is er geen eigen dagpuzzel. Hier geldt: { $title }.
daily-over = dat was de puzzel van vandaag, en morgen is er een nieuwe
daily-standing = { $standing }. Dagen op rij: { $days }
daily-bad-date = ‘{ $text }’ is geen datum zoals {"2026-03-01"}
daily-new = nog niet opgelost
daily-solved = opgelost
daily-failed = oplossing bekeken
import-busy = er loopt nog een andere import
import-empty = daar staat geen partij in
import-unsaved = kan de partijen niet opslaan: { $error }
import-damaged = de trainingsvoortgang daarin is beschadigd; verwijder de regels die met {"%DamsonProgress"} beginnen om alleen de partijen te importeren
import-damaged-events = de toernooien daarin zijn beschadigd, of van een nieuwere Damson; verwijder de regels die met {"%DamsonEvents"} beginnen om de rest te importeren
event-exists = in { $path } staat al een toernooi
event-missing = in { $path } staat geen toernooi
event-gone = dat toernooi is er niet meer
event-locked = een ander programma is dit toernooi nog aan het wijzigen
event-no-games = nog geen partij van dit toernooi heeft een uitslag
event-names-not-text = het is geen tekstbestand: sla de spreadsheet op als CSV
event-names-guessed = De lijst is gelezen als { $encoding }. Ziet een naam er verkeerd uit, sla de lijst dan op als UTF-8.
event-ending-forfeit = reglementair
event-ending-entered = de uitslag is ingevoerd door de wedstrijdleider
collections-no-home = er is geen thuismap voor verzamelingen
collections-damaged = het is beschadigd ({ $error }); herstel of verwijder het
collections-other-version = het is van een andere versie van Damson
collections-bad-name = de naam van een verzameling heeft 1 tot { $most } tekens
collections-unknown = er is geen verzameling die ‘{ $name }’ heet; { $count ->
    [0] er is er nog geen toegevoegd
   *[other] wel: { $names }
}
save-clash = Een ander programma heeft deze partij gewijzigd
save-failed = Niet opgeslagen: { $fault }. De partij gaat door.
save-homeless = { $cause }. Er is geen gegevensmap om deze partij in te bewaren.
save-forked = { $cause }. Je zetten zijn bewaard in { $path }.
save-game-of = Een partij ({ $title })
save-private-failed = { $name } is niet opgeslagen: { $cause }
save-no-name = noem een bestand, zoals: ‘{ word-save } {"game.pdn"}’
save-done = Opgeslagen in { $path }.
save-replace = { $taken }; typ ‘{ word-save }! BESTAND’ om het te vervangen
closing-picture = De laatste stand is getekend in { $file }.
closing-kept =
    De partij is bewaard in { $path }.
    { $is_over ->
        [true] Naspelen: { $program } {"replay"}{ $option }
       *[false] Verder spelen: { $program } {"--resume"}{ $option }
    }
versioned-damaged = het is beschadigd
versioned-newer = het heeft versie { $value } van het formaat, en daarvoor is een nieuwere Damson nodig
save-claimed = { $taken }; speel verder met {"--resume"}, of noem een ander bestand
open-no-record = er staat geen notatie in
engine-failed = de engine { $name } is uitgevallen: { $fault }
engine-absent = de engine { $name } is er niet, omdat er geen programma voor is gestart met {"--engine"}
engine-stopped = de engine is gestopt
args-wrong-size = { $fault }: { $wanted }
args-too-few = te weinig argumenten: { $wanted }
args-no-height = te weinig argumenten, want de hoogte ontbreekt
args-too-many = te veel argumenten
args-size-too-large = { $word } is te groot
args-not-a-size = ‘{ $word }’ is geen maat
args-side = kies een van de bordmaten { $sides }
args-area = geef de breedte en hoogte van het bord, even getallen vanaf { $least }, voor hoogstens { $squares } velden
args-range = geef de breedte en hoogte van het bord, even getallen van { $least } tot en met { $most }
args-no-switch = bij {"--with"} en {"--without"} hoort steeds de naam van een huisregel
args-no-house-rules = { $game } heeft geen huisregels
args-other-rules = { $file } is een partij op { $size } met de { FORM($rules, "rules") }; laat de regels en de maat weg om die te openen
resume-fault = { $path }: { $fault }
resume-last = In { $file } staan { $games } partijen, en dit is de laatste. {"--game"} N kiest een andere.
resume-inferred = { $file } noemt geen regels en past bij de { FORM($rules, "rules") }. Met {"--rules"} kies je zelf.
resume-left = { $file } blijft zoals het is. {"--save"} FILE bewaart deze partij in een eigen bestand.
args-stray-game = {"--game"} kiest de partij om verder te spelen en hoort dus bij {"--resume"}
args-other-clock = deze partij heeft het speeltempo { $clock }; laat {"--clock"} weg om verder te spelen
args-no-such-side = bij {"--computer"} hoort in dit spel { $first }, { $second }, {"both"} of {"none"}, niet ‘{ $name }’
args-tag-form = geef een naam en een waarde, zoals {"Event=Final"}
args-tag-name = de naam van een tag is één woord van cijfers en de letters A tot en met Z
args-own-tag = de tag { $own } volgt uit de partij zelf

### site

site-dismiss = Sluiten
site-cannot-load =
    { $trouble ->
        [failed] Damson kon niet worden geladen (de module is niet gedownload). Herlaad de pagina om het nog eens te proberen.
        [damaged] Damson kon niet worden geladen (de module is niet volledig gedownload). Herlaad de pagina om het nog eens te proberen.
       *[other] Damson kon niet worden geladen ({ $cause }). Herlaad de pagina om het nog eens te proberen.
    }
site-network-missing =
    { $trouble ->
        [failed] De computer speelt voorlopig zwakker, omdat zijn neurale netwerk niet is gedownload. Hij probeert het bij elke zet opnieuw.
        [damaged] De computer speelt voorlopig zwakker, omdat zijn neurale netwerk niet volledig is gedownload. Hij probeert het bij elke zet opnieuw.
        [slow] De computer speelt voorlopig zwakker, omdat zijn neurale netwerk traag binnenkomt. Hij probeert het bij elke zet opnieuw.
       *[other] De computer speelt voorlopig zwakker ({ $cause }). Hij probeert het bij elke zet opnieuw.
    }
site-puzzles-missing = De puzzels zijn niet gedownload. Controleer je verbinding en probeer het nog eens.
site-no-worker = er is geen worker gestart
site-fault-game-back = Damson is na een storing opnieuw gestart. Je partij is terug zoals die was opgeslagen. De storing: { $cause }
site-fault-game-shelved = Damson is na een storing opnieuw gestart. Je partij staat in ‘Mijn partijen’. De storing: { $cause }
site-cannot-recover = Damson kan door een storing niet starten. Je opgeslagen partijen zijn ongewijzigd. De storing: { $cause }
site-engine-restarted = De computer is na een storing opnieuw gestart. De storing: { $cause }
site-engine-stopped = De computer kan door een storing pas verder als je de pagina herlaadt. De storing: { $cause }
site-not-done = Dat is door een storing niet gelukt.
site-elsewhere-title = Damson is open in een ander tabblad
site-elsewhere-note = Je partijen gaan daar verder. Er speelt één tabblad tegelijk, zodat ze elkaar niet overschrijven.
site-elsewhere-unsaved = Dit tabblad heeft zetten die niet konden worden opgeslagen. Speel hier verder om ze te houden.
site-elsewhere-refusal = Damson is open in een ander tabblad.
site-play-here = Hier spelen
site-storage-problem =
    { $error ->
        [QuotaExceededError] De opslag van de browser is vol, dus nieuwe zetten blijven alleen bewaard zolang dit tabblad open is. Met ‘Alles exporteren’ in ‘Mijn partijen’ sla je ze op in een bestand.
        [VersionError] Je partijen zijn opgeslagen door een nieuwere Damson, dus nieuwe zetten blijven alleen bewaard zolang dit tabblad open is. Met ‘Alles exporteren’ in ‘Mijn partijen’ sla je ze op in een bestand.
       *[other] De browser laat Damson niets opslaan, dus nieuwe zetten blijven alleen bewaard zolang dit tabblad open is. Met ‘Alles exporteren’ in ‘Mijn partijen’ sla je ze op in een bestand.
    }
site-storage-back = Je opgeslagen partijen zijn weer te lezen. Wat je net hebt gespeeld, staat in ‘Mijn partijen’.
site-reminder = Deze browser kan je partijen wissen.
site-reminder-backup = Back-up maken
    .title = Al je partijen en je training naar een bestand exporteren
site-reminder-later = Niet nu

### store

failure-reported = er ging iets mis
failure-closed-pipe = de uitvoer is gesloten
failure-interrupted = het programma is onderbroken
failure-unreadable = kan { $path } niet lezen: { $cause }
failure-unwritable = kan { $path } niet schrijven: { $cause }
failure-io = invoer of uitvoer is mislukt: { $error }
unsaved-earlier = Een eerdere partij is nog niet opgeslagen. Damson blijft het proberen zolang het draait.
unsaved-record =
    { $name } kon niet worden opgeslagen. Kopieer de notatie naar een bestand, dan ga je verder met {"--resume"} FILE:

    { $record }
unsaved = { $name } kon niet worden opgeslagen.
unsaved-file = kan niet opslaan in { $path }: { $cause }
library-gone = die partij is er niet meer
library-no-folder = er is geen gegevensmap om partijen in te bewaren
library-empty = je hebt geen eerdere partij; noem een bestand
library-too-few = er is geen partij { $number }: je hebt er { $count }, en {"games"} laat ze zien
names-too-many = een partij heeft twee spelers, dus geef hoogstens twee namen
names-too-long = een naam heeft hoogstens { $most } tekens
listed-studied-result = bestudeerd, { $verdict }
listed-studied = bestudeerd
listed-unfinished = niet uit
listed-unreadable = hier niet te lezen
library-unmoved = kan { $path } niet verplaatsen: { $error }
row-players = { $first } – { $second }
row-won = Gewonnen
row-lost = Verloren
row-drawn = Remise
row-unfinished = Nog niet uit
row-winner = { $name } won
row-no-result = Geen uitslag
row-unreadable = Hier niet te lezen
row-colour = met { FORM($colour, "lower") }
row-time = { $day } { $time }
row-later-time = { $date }, laatst gespeeld op { $day } om { $time }
row-no-date = geen datum
row-moves =
    { $count ->
        [one] { $count } zet
       *[other] { $count } zetten
    }

### tables

tables-error = { $cause }
tables-size = tabellen voor { $side }x{ $side } hebben { $fewest } tot en met { $most } stukken, niet { $pieces }
tables-unfinished = kan { $material } niet maken: het werk is gestopt, of er is een bestand verdwenen
tables-unwritten = kan { $path } niet schrijven: { $cause }
proof-other-game = {"--proof"} is voor Fission met gewone stenen op hoogstens 64 velden
proof-unusable = kan het bewijs niet in { $path } bewaren: { $cause }
proof-foreign = het is geen bewijs voor deze regels en dit bord
proof-damaged = regel { $line } is beschadigd
proof-locked = een ander programma houdt het vergrendeld

### terminal

word-help = help
    .also = hulp
word-rules = regels
word-moves = zetten
word-board = bord
word-flip = draai
word-numbers = nummers
word-undo = terug
word-redo = herhaal
word-hint = hint
word-pause = pauze
word-resume = hervat
word-position = stand
word-draw = remise
word-accept = akkoord
word-decline = weiger
word-resign = opgeven
word-level = niveau
word-coach = coach
word-engine = engine
word-retry = nogmaals
word-new = nieuw
word-rematch = revanche
word-harder = moeilijker
word-easier = makkelijker
word-save = bewaar
    .also = opslaan
word-notes = notities
word-quit = stop
    .also = stoppen, afsluiten
word-yes = ja
    .also = j
word-no = nee
word-next = volgende
word-forward = vooruit
word-back = vorige
word-start = begin
word-end = einde
    .also = eind
word-go = ga
word-variation = variant
word-up = omhoog
word-eval = waardering
word-lines = reeksen
word-line = reeks
word-mistake = fout
word-review = nakijken
word-learn = leer
word-main = hoofd
word-delete = verwijder
word-revert = herstel
word-diagram = diagram
word-explore = verken
word-play = speel
word-games = partijen
word-comment = commentaar
word-uncomment = schrap
word-paragraph = alinea
word-mark = teken
word-unmark = neutraal
word-arrow = pijl
word-circle = cirkel
word-erase = wis
word-figure = figuur
word-tag = tag
word-handout = blad
word-again = opnieuw
word-solution = oplossing
word-analyse = analyse
word-on = aan
word-off = uit
word-time = tijd
word-threads = threads
word-memory = geheugen
word-quick = snel
word-deep = diep
word-mine = mijn
word-by = van
word-variations = varianten
word-event = toernooi
word-site = plaats
word-round = ronde
word-date = datum
word-green = groen
word-red = rood
word-blue = blauw
word-yellow = geel
word-white = wit
word-black = zwart
term-full-stop = { $text }.
term-ask = { $question }:
term-refused = Dat kan niet: { $cause }.
term-failed = Mislukt: { $cause }.
typed-too-long = die regel is langer dan de grens van 64 KiB
typed-not-text = die regel is geen UTF-8-tekst
typed-unreadable = de invoer was niet te lezen
typed-no-move = { $cause }; typ ‘{ word-help }’ om te zien hoe je een zet schrijft
typed-coach-form = typ ‘{ word-coach } { word-on }’ of ‘{ word-coach } { word-off }’
typed-no-note = schrijf de notitie achter het woord
typed-unknown = ‘{ $text }’ betekent hier niets: typ ‘{ word-play }’ om zelf te zetten, of ‘{ word-help }’
typed-no-such-side = de spelers zijn { $first } en { $second }, niet ‘{ $typed }’
typed-no-such-move = er is hier geen zet { $wanted }
typed-no-numbers = in dit spel hebben de velden geen nummers
typed-after-save = ‘{"s"}{ $rest }’ is hier geen woord; typ ‘{ word-save } { $rest }’ om op te slaan
typed-mark-form = schrijf een teken achter het woord, zoals ‘{ word-mark } !?’
typed-arrow-form = schrijf een zet achter het woord, en een kleur als het geen groen moet zijn
typed-circle-form = schrijf een veld achter het woord, en een kleur als het geen groen moet zijn
typed-figure-form = typ ‘{ word-figure }’, ‘{ word-figure } { word-on }’ of ‘{ word-figure } { word-off }’
typed-no-such-tag = ‘{ $typed }’ is geen van de tags; dat zijn { $names }
notes-diagram = Het partijblad heeft hier een diagram.
notes-no-details = De partij heeft nog geen namen, toernooi of datum. Typ bijvoorbeeld ‘{ word-tag } { $example }’ en een naam.
notes-player = { $side }: { $value }
notes-event = Toernooi: { $value }
notes-site = Plaats: { $value }
notes-round = Ronde: { $value }
notes-date = Datum: { $value }
drawing-done = Getekend in { $path }.
drawing-handout-done = Het partijblad staat in { $path }. Open het in een browser om het af te drukken.
drawing-exists = er is al een bestand { $path }: geef een andere naam
drawing-unwritable = kan { $path } niet schrijven: { $error }
banner-seating = De computer speelt met { FORM($side, "lower") }, op niveau { $level }.
banner-seating-both = De computer speelt met beide kleuren, op niveau { $level }.
banner-clock = Het speeltempo is { $control }. Typ ‘{ word-pause }’ om de klok stil te zetten.
banner-legend = { $first } en { FORM($second, "lower") } zie je als { $letters }.
banner-letters = { $first } en { $second } voor een { $piece }
banner-how-to-move = Typ voor een zet { $what }, zoals { $example }.
banner-numbers = Typ ‘{ word-numbers }’ om de veldnummers te zien.
banner-more = Typ ‘{ word-help }’ voor meer, ‘{ word-rules }’ voor de regels of ‘{ word-quit }’ om te stoppen.
talk-to-move = { $side } aan zet
talk-must-capture = { $side } aan zet (moet slaan)
talk-may-claim = { $side } aan zet (mag remise claimen)
talk-answer-offer = { $side }, typ ‘{ word-draw }’ om aan te nemen, of iets anders om te weigeren
talk-paused = De klok staat stil. Typ ‘{ word-resume }’ om verder te gaan
talk-plays = { $side } speelt { $turn }.
talk-takes = { $side } speelt { $turn } en { $taking } { $squares }.
talk-jump = { $side } speelt { $turn }, sprong { $hop } van { $hops }.
talk-jump-takes = { $side } speelt { $turn }, sprong { $hop } van { $hops }, en { $taking } { $squares }.
talk-crowned = { $side } haalt een dam op { $square }.
talk-are-you-sure = Weet je het zeker? (‘{ word-yes }’ speelt de zet, bij ‘{ word-no }’ denk je nog even na)
talk-coach-on = De coach staat aan: hij waarschuwt voor een zet die een stuk kost.
talk-coach-off = De coach staat uit.
talk-stopped-short = Je had verder kunnen slaan: { $jump }. Typ ‘{ word-undo }’ om de zet terug te nemen.
talk-totals = { $label }: { $first } { $ones }, { $second } { $others }
talk-clock = Klok: { $times }
talk-time = { $side } { $time }
talk-legal-moves = Geldige zetten ({ $count }): { $moves }
talk-more-moves = en nog { $count }
talk-rules = { $title }:
talk-evaluation = Waardering: { $standing }. De beste zet is { $best }.
talk-hint = Hint: { $advice }.
talk-taken-back = Teruggenomen.
talk-offer = { $side } biedt remise aan.
talk-elsewhere = De partij is in een ander programma verdergegaan.
talk-score = Score: { $first } { $ones }, { $second } { $others }, remise { $draws }.
talk-you = jij
talk-computer = de computer
talk-rematch = Typ { word-rematch } (met de andere kleur), { $words } of { word-quit }
talk-new-game = Een nieuwe partij.
talk-last-is-kept = De vorige staat bij je partijen.
talk-last-stays = De vorige blijft in { $path }.
words-ways = Typ een zet op één regel, op een van deze manieren:
words-coordinates = { $example } | coördinaten, met een streepje, een spatie of niets ertussen
words-square-numbers = { $example } | veldnummers
words-rows = { $example } | rijen en kolommen, vanaf 0 linksboven
words-jumps = Geef bij meerdere sprongen elk veld waar het stuk neerkomt: { $example }. Het eerste en het laatste zijn genoeg als er maar één zet bij past.
words-heading = Of typ een woord:
words-help = { word-help } | dit overzicht tonen
words-rules = { word-rules } | de geldende spelregels tonen
words-moves = { word-moves } | de geldige zetten tonen
words-board = { word-board } | het bord nog eens tonen
words-flip = { word-flip } | het bord omdraaien
words-numbers = { word-numbers } | de veldnummers tonen of verbergen
words-undo = { word-undo } | een zet terugnemen
words-redo = { word-redo } | die zet opnieuw spelen
words-hint = { word-hint } | een zet voorstellen
words-pause = { word-pause } | de klok stilzetten; { word-resume } zet hem weer aan
words-position = { word-position } | de stand als tekst tonen
words-draw = { word-draw } | remise aanbieden, aannemen of claimen
words-resign = { word-resign } | opgeven; noem een kleur als je niet aan zet bent
words-level = { word-level } {"N"} | het niveau van de computer kiezen, van 1 tot en met 10
words-coach = { word-coach } | de waarschuwing voor stukverlies aan- of uitzetten
words-new = { word-new } | opnieuw beginnen; deze partij blijft bewaard
words-save = { word-save } BESTAND | de partij opslaan zoals die nu staat
words-quit = { word-quit } | het programma verlaten
words-next = Enter, { word-next } | de volgende zet
words-back = { word-back } | de vorige zet
words-start = { word-start }, { word-end } | het begin of het einde van de partij
words-go = 12, 12... | die zet van de eerste of de tweede speler
words-variation = { word-variation } {"[N]"} | een variant van de laatste zet volgen; terug: { word-up }
words-eval = { word-eval } | de waardering van elke stand tonen of verbergen
words-good-move = { word-hint } | een goede zet hier, en wat die oplevert
words-mistake = { word-mistake } | de volgende fout
words-review = { word-review } | alle fouten opnieuw zoeken; ook met { word-quick } of { word-deep }
words-learn = { word-learn } | na het nakijken betere zetten zoeken voor je fouten
words-comment = { word-comment } TEKST | een notitie bij deze zet; { word-uncomment } wist de notities
words-paragraph = { word-paragraph } TEKST | een notitie als nieuwe alinea toevoegen
words-mark =
    { word-mark } !? | de zet beoordelen: {"!! ! !? ?! ? ??"}; { word-unmark } wist dat
    { word-mark } += | de stand beoordelen: {"+- +/- += = ~ =+ -/+ -+"}
words-arrow = { word-arrow } ZET | een pijl tekenen; ook met { word-red }, { word-blue } of { word-yellow }
words-circle = { word-circle } VELD | een veld omcirkelen, in dezelfde kleuren
words-erase = { word-erase } | ze allemaal wissen, of die ene die je noemt
words-figure = { word-figure } | hier een diagram in het partijblad zetten of weghalen
words-tag = { word-tag } { word-event } TEKST | toernooi invullen; ook een kleur, { word-site }, { word-round }, { word-date }
words-handout = { word-handout } [BESTAND] | de partij opslaan als pagina om af te drukken
words-notes = { word-notes } | de woorden voor commentaar, tekens, pijlen en namen
words-main = { word-main }, { word-delete } | deze variant tot hoofdvariant maken; verwijderen
words-revert = { word-revert } | de laatste van die wijzigingen ongedaan maken
words-line = { word-moves } | de hele zettenreeks, met notities
words-board-flip = { word-board }, { word-flip } | het bord tonen of omdraaien
words-this-position = { word-position } | deze stand als tekst
words-diagram = { word-diagram } [BESTAND] | deze stand tekenen als SVG
words-explore =
    { word-explore } | tonen of verbergen wat hier in je partijen is gespeeld
    { word-explore } BESTAND | idem voor een bestand of verzameling; terug: { word-explore } { word-mine }
    { word-explore } { word-by } {"X"} | alleen partijen van {"X"} tellen; { word-explore } { word-by } telt weer alle
    { word-explore } { word-variations } | ook de varianten van de partijen tellen, of niet meer
    { word-explore } { word-games } | de partijen tonen; { word-explore } 3 opent de derde
words-play = { word-play } | vanaf hier verder spelen, in een nieuwe partij
words-keep = { word-save } | bewaren in ‘Mijn partijen’, of in een BESTAND
words-games = { word-games } | een andere partij kiezen
words-clue = { word-hint } | eerst het stuk verklappen, dan de zet
words-again = { word-again } | een foute zet terugnemen en het nog eens proberen
words-solution = { word-solution } | de oplossing voorspelen
words-analyse = { word-analyse } | zetten voor beide kleuren proberen, of daarmee stoppen
words-step = { word-back }, { word-forward } | door de zetten stappen
words-skip = { word-next } | naar de volgende oefening gaan
tutor-greeting = Typ een zet of een woord: { word-hint }, { word-solution }, { word-analyse }, { word-next }, { word-help }, { word-quit }.
tutor-lead = Tot nu toe: { $moves }
tutor-other-words = ‘{ word-board }’, ‘{ word-flip }’, ‘{ word-numbers }’, ‘{ word-moves }’, ‘{ word-position }’, ‘{ word-rules }’ en ‘{ word-quit }’ werken zoals in een partij.
tutor-exercise = { $exercise }. { $game }.
tutor-ask-move = Jouw zet>
tutor-ask-again = Opnieuw met Enter (of { word-solution }, { word-analyse }, { word-next })>
tutor-ask-next = Verder met Enter (of { word-analyse }, { word-quit })>
tutor-ask-analysis = Analyse (een zet, { word-back }, { word-analyse } om te stoppen, of { word-next })>
replay-no-game = kan { $path } niet naspelen: er staat geen partij in
replay-which = Welke partij? (een nummer, of ‘{ word-quit }’)
replay-which-or-more = Welke partij? (een nummer, Enter voor meer, of ‘{ word-quit }’)
replay-which-of = Welke partij? (1 t/m { $last }, of ‘{ word-quit }’)
replay-not-a-number = ‘{ $typed }’ is geen nummer
replay-no-such-game = er is geen partij { $number }: { $file } heeft partij 1 tot en met { $last }
replay-game = Partij { $number }: { $title }
replay-inferred = De partij noemt geen regels en wordt gelezen met de { FORM($rules, "rules") } (met {"--rules"} kies je zelf).
replay-warning = waarschuwing: { $fault }
replay-greeting = Regels: { $rules }. Enter gaat verder. Een paar woorden: { word-back }, { word-end }, { word-mistake }, { word-play }, { word-help }.
replay-unsound =
    { $fault }
    De partij wordt getoond tot waar die klopt.
replay-ask = Naspelen { $shown }/{ $length }>
replay-ask-in-variation = Variant { $shown }/{ $length }>
replay-variation = Variant { $number }: { $moves }
replay-main-line = Dit is de hoofdvariant.
replay-at-start = Dit is het begin van de partij.
replay-at-end = Er zijn geen zetten meer.
replay-variation-ends = De variant eindigt hier; met ‘{ word-up }’ ga je eruit.
replay-record-ends = De notatie eindigt hier.
replay-result = { $reason }: { $verdict }.
replay-evaluation-off = De waardering staat uit.
replay-explorer-off = De verkenner staat uit.
replay-explored = { $source }. { $summary }
replay-reviewing = Nakijken
replay-indexing = Indexeren
findings-own = Mijn partijen
findings-by = { $source }, van { $player }
findings-with-variations = { $source }, met varianten
findings-no-such-game = er is hier geen partij { $number }; ‘{ word-explore } { word-games }’ laat ze zien
findings-no-source = dat is geen bestand, en { $cause }
findings-none-yet = je hebt nog geen partijen: speel er een paar, of noem een bestand, zoals met { $call }
findings-none-there = daar staat geen partij { FORM($game, "lower") } die is op te zetten; {"check"} zegt waarom
findings-other-variants = Er is geen partij met { $variant }. Wel { $census }.
findings-count = { $games } keer { $variant }
findings-summary = { $filtered ->
        [true] Partijen van die speler
       *[false] Partijen
    } met deze stand: { $reached }{ $ended ->
        [0] {""}
       *[other] , waarvan { $ended } hier geëindigd
    }. In totaal: { $all } ({ $variant }).
findings-move = Zet
findings-games = Partijen
findings-wins = { $side } wint
findings-draws = Remise
findings-unfinished = Onbekend
findings-legend = █ { $first } ▒ remise ░ { $second }
findings-indexing = Indexeren, { $percent }%
findings-failed = Niets te tonen: { $failure }.
findings-busy = de verkenner heeft zijn partijen nog niet op een rij
screen-needs-terminal = {"--tui"} heeft een terminal nodig voor invoer en uitvoer; laat het weg om via een pipe te spelen
screen-too-small = Maak het venster minstens { $size }, of druk op {"q"}.
screen-thinking = { $side } denkt na...
screen-thinking-of-draw = { $side } denkt na over de remise...
screen-offer = { $side } biedt remise aan: {"o"} neemt aan, Esc of een zet van { FORM($other, "lower") } weigert.
screen-paused = De klok staat stil: met = ga je verder.
screen-earlier = Een eerdere stand: > gaat terug naar de partij, {"z"} naar de analyse.
screen-jump-on = Sla verder, of kies hetzelfde veld nog eens om hier te stoppen.
screen-stopped-short = Je had verder kunnen slaan: { $jump }. Met {"u"} neem je de zet terug.
screen-looking = Een goede zet zoeken...
screen-reviewing = Nakijken vanaf het eind: { $done } van { $all } zetten...
screen-result = { $reason }. { $verdict }.
screen-game-over = Einde partij. { $reason }. { $verdict }.
screen-warning = Waarschuwing: { $warning }.
screen-unsound = Getoond tot waar het klopt: { $fault }.
screen-clock = Klok
screen-evaluation = Waardering
screen-moves = Zetten
screen-analysis = Analyse
screen-notes = Notities
screen-level = niveau { $level }
screen-alternatives = Ook: { $moves }
screen-footer = ? help  {"u"} terug  {"t"} hint  {"v"} draai  {"n"} nieuw  @ partijen  {"z"} analyse  {"q"} stop
screen-footer-analysis = ? help  ←→ zet  ↑↓ varianten  {"m"} fout  {"w"} waardering  {"z"} partij  {"q"} stop
screen-footer-training = {"t"} hint  {"u"} opnieuw  { word-solution } (typen)  {"z"} analyse  . volgende  {"q"} stop
screen-footer-short = ? help  {"u"} terug  {"n"} nieuw  {"q"} stop
screen-help = Help
screen-help-keys = pijltjes scrollen, elke andere toets sluit
screen-keys =
    muis | klik op een stuk en dan op elk veld van de zet, of sleep het
    pijltjes, {"hjkl"} | de cursor verplaatsen; {"HJKL"}, PgUp en PgDn gaan verder
    Enter, spatie | het veld kiezen; nog eens laat de zet daar eindigen
    Tab | naar het volgende stuk dat kan zetten, of het volgende doel
    Esc | het stuk terugzetten
    {"c3d4, 11-15"} | typ een zet of woord, zoals { word-undo } of { word-level } 3, en Enter
    {"u, r, ="} | terug; herhalen; de klok stilzetten of aanzetten
    {"t"} | een zet voorstellen (typ { word-coach } voor waarschuwingen)
    {"v, #, w"} | het bord draaien; veldnummers; de waarderingsbalk
    {"o, s"} | remise bieden of claimen; opslaan (geef op met ‘{ word-resign }’)
    {"[, ]"} | door de zetten scrollen; het wiel scrolt wat je aanwijst
    {"n, @, q"} | nieuwe partij; mijn partijen; stoppen
    {", . < >"} | een zet terug en vooruit; naar het begin en het einde
    {"z, m"} | naar de analyse en terug; de volgende fout
    in de analyse | pijltjes voor zetten en varianten; {"u"} maakt iets ongedaan
    {""} | de woorden ervoor staan na de regels
screen-marks = {"[ ]"} cursor   ( ) in de hand   ● kan hierheen   × verwijderd   ! moet slaan
screen-rules = { $is_plain ->
    [true] De { FORM($rules, "rules") }
   *[false] De { FORM($rules, "rules") }, met huisregels
}
screen-words = Woorden voor de analyse
banner-engine = De engine { $name } speelt met { FORM($side, "lower") }.
banner-engine-both = De engine { $name } speelt met beide kleuren.
talk-breakdown = { CAPITAL($fault) }. { $is_timed ->
    [true] De partij is ongewijzigd, en de klok staat stil.
   *[false] De partij is ongewijzigd.
}
talk-retry-or-relieve = Typ ‘{ word-retry }’, of ‘{ word-level } { $level }’ om Damson verder te laten spelen
talk-relieve = Typ ‘{ word-level } { $level }’ om Damson verder te laten spelen
words-engine = { word-engine } | de andere engine (weer) laten spelen; { word-engine } { word-off }: Damson
words-analyser = { word-engine } | de andere engine laten analyseren; { word-engine } { word-off }: Damson
words-lines =
    { word-lines } {"[N]"} | de beste zettenreeksen; { word-lines } { word-off } verbergt ze
    { word-lines } { word-time } {"N"} | N seconden per stand rekenen; { word-off } is onbeperkt
    { word-lines } { word-threads } {"N"} | met N threads rekenen
    { word-lines } { word-memory } {"N"} | met N MiB geheugen rekenen
words-one-line = { word-line } {"N [M]"} | reeks N en het bord erna, of na M halve zetten
typed-lines-form = geef na ‘{ word-lines }’ een getal of ‘{ word-off }’, of ‘{ word-time }’, ‘{ word-threads }’ of ‘{ word-memory }’ en een getal
typed-line-form = geef na ‘{ word-line }’ het nummer en eventueel het aantal halve zetten, zoals ‘{ word-line } 2 5’
typed-engine-form = geef na ‘{ word-engine }’ het woord ‘{ word-on }’ of ‘{ word-off }’; alleen {"--engine"} kan een programma noemen
typed-no-lines = er is nog geen reeks: typ eerst ‘{ word-lines }’
typed-no-such-line = geef een reeks van 1 tot en met { $last }
typed-no-engine = er is geen andere engine: start het programma met {"--engine"}
typed-engine-is-off = er speelt geen andere engine
typed-own-engine-only = een andere engine geeft één reeks, met eigen threads en geheugen: typ eerst ‘{ word-engine } { word-off }’
lines-own-engine = Damson
lines-starting = { $name } rekent
lines-searching = { $name }, voorlopig diepte { $depth }
lines-searched = { $name }, diepte { $depth }
lines-row = { $number }. { $score } { $moves }
lines-preview = Vooruitblik ({ $score }): { $moves }.
screen-preview-keys = Stap met de pijltjes; Esc gaat terug.
screen-menu = Nieuwe partij
screen-menu-keys = pijltjes kiezen, Enter start, @ partijen, Esc
screen-menu-game = Spel
screen-menu-rules = Regels
screen-menu-board = Bord
screen-menu-players = Spelers
screen-menu-level = Niveau
screen-menu-level-of = { $level } van { $highest }
screen-menu-no-clock = geen
screen-menu-with = Met
screen-menu-without = Zonder
screen-menu-start = Start
screen-menu-people = twee personen
screen-menu-you-first = jij ({ $side }) en de computer
screen-menu-you-second = de computer en jij ({ $side })
screen-menu-computers = de computer tegen zichzelf
screen-menu-unplayable = Niet speelbaar: { $cause }.
screen-menu-house-rule = Huisregel: { FORM($summary, "clause") }.
screen-games = Mijn partijen
screen-games-keys = typen filtert, pijltjes kiezen, Enter voert uit, Esc
screen-games-filter = Filter:
screen-games-count = { $matching } van { $all } { $all ->
    [one] partij
   *[other] partijen
}
screen-games-deleted-game = Gewist: { $game }
screen-games-go-on = Verder
screen-games-open = Openen
screen-games-review = Nakijken
screen-games-copy = Kopie opslaan
screen-games-delete = Wissen
screen-games-restore = Terughalen
screen-games-saved = Opgeslagen in { $name }.
screen-games-deleted = Gewist. Onderaan deze lijst kun je de partij terughalen.
screen-games-restored = Teruggehaald.

### tournament

system-round-robin = Rondtoernooi
system-double-round-robin = Dubbel rondtoernooi
system-swiss = Zwitsers systeem
tourney-no-name = er ontbreekt een naam
tourney-long-name = een naam heeft hoogstens { $most } tekens, en ‘{ $name }’ heeft er meer
tourney-name-taken = ‘{ $value }’ staat er twee keer in: geef elke speler een eigen naam
tourney-too-many = een toernooi heeft hoogstens { $value } spelers
tourney-no-such-player = er is geen speler ‘{ $value }’ in dit toernooi
tourney-too-few = voor een ronde zijn minstens twee spelers nodig
tourney-wrong-rounds = het aantal ronden moet { $least } tot en met { $most } zijn
tourney-over =
    { $value ->
        [one] het toernooi is afgelopen, na { $value } ronde
       *[other] het toernooi is afgelopen, na { $value } ronden
    }
tourney-unfinished =
    { $count ->
        [one] in ronde { $round } ontbreekt nog { $count } uitslag
       *[other] in ronde { $round } ontbreken nog { $count } uitslagen
    }
tourney-not-begun = er is nog geen ronde ingedeeld
tourney-no-such-round = er is geen ronde { $round }: de laatst ingedeelde is ronde { $last }
tourney-no-such-board = ronde { $round } heeft geen partij aan bord { $board }
tourney-has-results = ronde { $value } heeft al uitslagen: wis die voordat je de ronde terugdraait
tourney-met-everyone = ronde { $round } is niet in te delen, want { $name } heeft al tegen alle anderen gespeeld: beëindig het toernooi, of voeg spelers toe
tourney-only-rematches = ronde { $value } is alleen in te delen als twee spelers elkaar opnieuw treffen: beëindig het toernooi, of voeg spelers toe
tourney-only-second-bye = ronde { $value } is alleen in te delen als een speler voor de tweede keer vrij is: beëindig het toernooi, of voeg een speler toe
tourney-only-wrong-colours = ronde { $value } is alleen in te delen als een speler een kleur drie keer op rij krijgt, of drie keer vaker dan de andere: beëindig het toernooi, of voeg spelers toe
roster-empty = er staan geen namen in de lijst
roster-no-name = op regel { $value } van de lijst staat geen naam
roster-broken-name = de naam op regel { $value } van de lijst loopt over meer regels: zoek een aanhalingsteken dat niet is gesloten
roster-bad-rating = ‘{ $text }’ op regel { $line } van de lijst is geen rating: geef een getal tot en met 9999, of niets
roster-skipped = Regel { $line }, ‘{ $text }’, is niet als speler overgenomen.
roster-unused = De kolom met ‘{ $text }’ is niet gebruikt. Een eerste rij met de koppen ‘naam’ en ‘rating’ geeft aan welke kolommen tellen.
column-place = Pl.
column-name = Naam
column-rating = Rating
column-games = Gesp.
column-wins = W
column-draws = R
column-losses = V
column-points = Punten
column-mutual = Onderl.
column-truncated-solkoff = WP−1
column-solkoff-plus = WP+
column-solkoff = WP
column-sonneborn-berger = SB
column-round = R{ $round }

### web

page-window-title = { $game } · Damson
page-loading = Laden
page-close = Sluiten
page-download = Download
page-sentence = { $clause }.
page-piece = { FORM($side, "adjective") } { $piece }
page-navigation =
    .aria-label = Hoofdmenu
page-home = Start
page-menu = Menu
page-menu-game =
    .aria-label = Deze partij
page-menu-places =
    .aria-label = Ga naar
page-menu-settings =
    .aria-label = Instellingen
page-menu-board = Het bord
page-new-game = Nieuwe partij
page-train = Trainen
page-progress = Voortgang
page-my-games = Mijn partijen
page-menu-open = Openen
page-menu-editor = Opzetten
page-menu-rules = Regels
page-coach = Coach
page-sound = Geluid
page-theme = Donker thema
page-language =
    .aria-label = Taal
page-looks = Bord en stukken
page-looks-board = Bord
page-looks-pieces = Stukken
page-look =
    { $look ->
        [wood] Hout
        [meadow] Weide
        [ocean] Oceaan
        [faces] Gezichtjes
        [contrast] Hoog contrast
       *[classic] Klassiek
    }
page-home-games =
    .aria-label = Spel
page-home-play = Spelen
page-home-change = Wijzig
page-home-terms =
    { $opponent ->
        [friend] Twee spelers. { $game }
        [watch] Kijken naar niveau { $level }. { $game }
       *[computer] Niveau { $level }. { $game }
    }
page-home-timed = { $terms }. Klok: { $clock }
page-home-learn = Leren
page-home-lessons =
    { $done ->
        [0] Nog nooit gespeeld? Begin hier
       *[other] { $done } van { $total } lessen gedaan
    }
page-home-unrated = Zoek de winnende zet
page-rating = Je puzzelrating is { $rating }
page-home-go-on = Verder met je partij
page-home-daily = Dagpuzzel
page-home-today =
    { $daily ->
        [solved] Opgelost
        [failed] Oplossing bekeken
       *[new] Elke dag een nieuwe
    }
page-home-streak =
    { $streak ->
        [one] { $today } · { $streak } dag op rij
       *[other] { $today } · { $streak } dagen op rij
    }
page-home-next = Volgend niveau
page-home-friends = Vrienden
page-home-study = Analyse
page-lessons = Lessen
page-rung-done = Gehaald
page-ladder = Verslagen niveaus
page-tally =
    { $kind ->
        [wins] Winst
        [draws] Remise
        [losses] Verlies
       *[streak] Puzzeldagen op rij
    }
page-rating-graph = Een grafiek van je rating. Die begon op { $first } en lag tussen { $lowest } en { $highest }
page-program-stopped = Het programma is gestopt. Start het opnieuw, dan gaat de partij hier verder.
page-program-silent = Het programma antwoordt niet: start het opnieuw om verder te gaan.
page-program-restarted = Het programma is intussen opnieuw gestart: probeer het nog eens.
page-proxy = Iets tussen jou en Damson heeft in zijn plaats geantwoord, met status { $status }: probeer het nog eens.
page-file-too-large = Dat bestand is te groot: de grens is { $limit } MiB.
page-download-unsaved = Download wat niet is opgeslagen
page-table =
    .aria-label = Het bord en de spelers
page-board = Bord
page-board-cramped = Het bord is te groot voor dit scherm: scrol om alles te zien.
page-square-empty = leeg
page-square-vacant = moet leeg zijn
page-square-last = laatste zet
page-square-cleared = stuk verwijderd
page-square-due = moet zetten
page-square-selected = gekozen
page-square-target = mogelijk doel
page-square-strike = verwijdert stukken
page-square-goal = ster
page-square-queued = klaargezette zet
page-spoken-path = { $path } naar { $square }
page-spoken-move = { $side } speelt van { $path }.
page-spoken-capture = { $side } speelt van { $path } en verwijdert { $squares }.
page-spoken-pieces = { $pieces }: { $squares }.
page-spoken-turn = { $side } aan zet.
page-spoken-targets = Het stuk kan naar { $targets }.
page-spoken-strike = { $square }, verwijdert { $squares }
page-spoken-may-stop = Kies het stuk nog eens om de zet hier te laten eindigen.
page-spoken-no-move = Dat stuk kan niet zetten.
page-spoken-too-many = Er zijn te veel zetten om op te noemen.
page-spoken-queued = De zet van { $from } naar { $to } wordt gespeeld zodra je aan zet bent.
page-spoken-short-of-time = { $side } is in tijdnood.
page-how-to-move = Kies een stuk en dan een veld.
page-other-turn = { $side } is aan zet.
page-duty-elsewhere = { $side } moet slaan, maar niet met die { $piece }.
page-no-move = Die { $piece } kan nergens heen.
page-capture-round = Kies de { $piece } nog eens om een rondslag te maken.
page-tap-again = Tik nog eens op het veld om de explosie te laten afgaan.
page-which-hop =
    { $count ->
       *[other] { $count } slagen eindigen op { $square }. Kies de volgende sprong: { $hops }.
    }
page-jump-again = Kies het volgende veld om verder te slaan.
page-end-move = Hier stoppen
page-cancel-move = Zet opnieuw beginnen
page-doubt = Weet je het zeker?
page-reconsider = Andere zet
page-insist = Toch spelen
page-typed =
    .aria-label = Typ een zet
page-typed-prompt = Typ een zet
page-typed-example = Typ een zet, zoals { $move }
page-typed-submit = Zet
page-you = Jij
page-computer = Computer
page-computer-level = Computer, niveau { $level }
page-player-thinking = denkt na
page-player-to-move = aan zet
page-clock-of = Klok van { FORM($side, "lower") }
page-presence =
    { $presence ->
        [open] vrij
        [away] weg
       *[connected] verbonden
    }
page-panel =
    .aria-label = De partij
page-modes =
    .aria-label = Modus
page-mode-play = Partij
page-mode-analysis = Analyse
page-mode-explorer = Verkenner
    .title = De openingsverkenner tonen of verbergen (E)
page-to-move = { $side } aan zet
page-your-move = Jouw zet
page-thinking = { $side } denkt na…
page-looking-back = Terugkijken
page-paused = Pauze
page-waiting-for-players = Wachten op de spelers
page-waiting-for-opponent = Wachten op je tegenstander
page-game-over = De partij is afgelopen: { $verdict }.
page-duty = { $side } moet slaan.
page-may-claim = Er mag remise worden geclaimd.
page-draw-offered = { $side } biedt remise aan.
page-accept =
    { $wish ->
        [draw] Remise aannemen
        [undo] Terugnemen toestaan
       *[other] Revanche aannemen
    }
page-decline = Weigeren
page-resume = Verder
page-return = Terug naar de partij
page-keep = Bewaren
    .title = Deze partij bewaren in ‘Mijn partijen’
page-kept = De partij staat nu in ‘Mijn partijen’.
page-record-fault = De notatie wordt getoond tot aan een fout.
page-moves =
    .aria-label = Zetten
page-blast-spoken = explosie
page-blast = Knal
page-download-plain = Downloaden zonder tijden
    .title = Voor CheckerBoard, dat ze niet kan lezen
page-steps =
    .aria-label = Door de partij stappen
page-flip = Bord draaien
    .title = Bord draaien (F)
page-first = Begin
    .title = Eerste stand (Home)
page-back = Vorige
    .title = Vorige zet (pijl links)
page-forward = Volgende
    .title = Volgende zet (pijl rechts)
page-last = Einde
    .title = Laatste zet (End)
page-download-diagram = Diagram downloaden
page-download-record = Notatie downloaden
page-undo = Terug
page-redo = Opnieuw
page-hint = Hint
page-pause = Pauze
    .title = De klok stilzetten (S)
page-offer-draw = Remise bieden
page-claim-draw = Remise claimen
page-resign = Opgeven
page-confirm-alone = De partij opgeven?
page-confirm-who =
    { $step ->
        [draw] Wie biedt remise aan?
       *[resign] Wie geeft op?
    }
page-confirm-choice =
    { $step ->
        [draw] { $name } biedt remise aan
       *[resign] { $name } geeft op
    }
page-confirm-cancel = Doorspelen
page-you-win = Jij wint!
page-climb = Tegen niveau { $level }
page-swap =
    .title = Een revanche met de andere kleur
page-rematch = Revanche
page-rematch-as = Revanche met { FORM($side, "lower") }
page-swap-colours = Kleuren ruilen
page-review = Nakijken
page-same-colours = Zelfde kleuren
    .title = Een revanche met dezelfde kleuren
page-easier = Makkelijker
    .title = Een revanche op een niveau lager
page-harder = Moeilijker
    .title = Een revanche op een niveau hoger
page-picture = Plaatje
    .title = De laatste stand downloaden als HTML-bestand
page-picture-path = Een plaatje van deze partij staat in { $path }
page-score =
    { $draws ->
        [0] Score: { $first } { $wins }, { $second } { $losses }
       *[other] Score: { $first } { $wins }, { $second } { $losses }, remise { $draws }
    }
page-gauge =
    .aria-label = Waardering
page-gauge-value = { $score } voor { FORM($side, "lower") }
page-best-lines =
    .aria-label = Beste varianten
page-depth = voor { FORM($side, "lower") }, op diepte { $depth }
page-depth-by = voor { FORM($side, "lower") }, op diepte { $depth }, volgens { $name }
page-preview = Bekijken
page-preview-line = Variant { $number } bekijken
page-reader-title = Waardering van deze variant: { $score }. De partij blijft zoals die is.
page-reader-back = Terug
page-reader-forward = Vooruit
page-reader-close = Sluit variant
page-analyser = Opties
page-analyser-title = Opties voor de analyse
page-analyser-time = Tijd per stand
page-analyser-seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } seconden
}
page-analyser-minutes = { $minutes ->
    [one] { $minutes } minuut
   *[other] { $minutes } minuten
}
page-analyser-endless = Onbeperkt
page-analyser-lines = Varianten
page-analyser-threads = Threads
page-analyser-memory = Geheugen
page-analyser-mebibytes = { $size } MiB
page-analyser-other = Een andere engine geeft één variant en heeft eigen instellingen voor threads en geheugen.
page-analyser-apply = Analyseer opnieuw
page-engine = Engine
page-own-engine = Damson
page-engine-failed = De partij wacht
page-engine-retry = Opnieuw
page-engine-relieve = Laat Damson spelen, op niveau { $level }
page-searching = Rekenen
page-after-review = Na het nakijken
page-next-mistake = Volgende fout
    .title = Volgende fout (X)
page-write-comment = Notitie
    .title = Notitie (C)
page-revert = Ongedaan maken
    .title = De laatste wijziging ongedaan maken (U)
page-mainline = Maak hoofdvariant
page-prune = Variant wissen
page-play-from-here = Speel vanaf hier
page-comment-on-start = Notitie bij het begin
page-comment-on-move = Notitie bij { $move }
page-comment-text =
    .placeholder = Enter begint een alinea. Een lege notitie wordt verwijderd.
page-comment-save = Notitie opslaan
    .title = Notitie opslaan (Ctrl+Enter)
page-onward-fork = Tegen de computer
page-onward-note = Daarmee begint een nieuwe partij, en deze blijft zoals die is. Of ga in deze partij verder met dezelfde spelers; de zetten die volgen blijven dan als variant bewaard.
page-onward-promote = Verder in deze partij
page-show-signs = Tekens
    .title = De zet beoordelen of een diagram plaatsen (K)
page-signs-on = Teken bij { $move }
page-signs-start = Teken bij het begin
page-signs-move = De zet
page-signs-position = De stand erna
page-signs-diagram = Hier een diagram in het partijblad
page-has-diagram = diagram
page-show-pen = Pijlen
    .title = Pijlen en cirkels tekenen (D)
page-pen =
    .aria-label = Pijlen en cirkels
page-pen-inks =
    .aria-label = Kleur
page-ink-green = Groen
page-ink-red = Rood
page-ink-blue = Blauw
page-ink-yellow = Geel
page-pen-erase = Wis alles
page-pen-done = Klaar
page-pen-note = Kies twee velden voor een pijl, of twee keer één veld voor een cirkel. Doe je dat nog eens, dan verdwijnt hij.
page-spoken-pen-begun = Vanaf { $square }. Kies een ander veld voor een pijl, of dit veld voor een cirkel.
page-details = Spelers en toernooi
page-details-event = Toernooi
page-details-site = Plaats
page-details-round = Ronde
page-details-date = Datum, jaar eerst
page-details-save = Gegevens opslaan
page-download-handout = Partijblad downloaden
    .title = De partij met notities en diagrammen, als pagina om af te drukken
page-collection-handout = Partijen afdrukken
page-keys-notes = De zet beoordelen, pijlen tekenen. De rechtermuisknop tekent ook.
page-review-panel =
    .aria-label = Nakijken
page-review-progress = Nakijken vanaf het eind: { $done } van { $total } zetten…
page-review-graph = De kansen van { FORM($side, "lower") } tijdens de partij
page-review-marker =
    { $fault ->
        [inaccuracy] { $move } onnauwkeurig
        [blunder] { $move } blunder
       *[mistake] { $move } fout
    }
page-review-heading =
    { $fault ->
        [inaccuracy] Onnauwkeurig
        [blunder] Blunders
       *[mistake] Fouten
    }
page-review-lesson =
    { $fault ->
        [inaccuracy] Onnauwkeurig. { $lesson }
        [blunder] Blunder. { $lesson }
       *[mistake] Fout. { $lesson }
    }
page-review-accuracy = Nauwkeurigheid: { $shares }
page-review-share = { FORM($side, "lower") } { $share }
page-review-quick = Snel nakijken
page-review-deep = Diep nakijken
page-fault-count =
    { $fault ->
        [inaccuracy] { $count } { $count ->
            [one] onnauwkeurigheid
           *[other] onnauwkeurigheden
        }
        [blunder] { $count } { $count ->
            [one] blunder
           *[other] blunders
        }
       *[mistake] { $count } { $count ->
            [one] fout
           *[other] fouten
        }
    }
page-verdict = { $side }: { $faults }.
page-faultless = { $side } maakte geen fouten.
page-learn-own = Leer van je fouten
page-learn-these = Leer van deze fouten
page-explorer =
    .aria-label = Openingsverkenner
page-explorer-source =
    .aria-label = Welke partijen
page-explorer-opened = Geopend bestand
page-explorer-remove = Weghalen
    .title = Deze verzameling van de lijst halen
page-explorer-add = Nieuw
    .title = Een bestand met partijen toevoegen als verzameling
page-explorer-player =
    .aria-label = Speler
    .placeholder = Speler
page-explorer-side =
    .aria-label = De kleur van de speler
page-explorer-either-side = Beide kleuren
page-explorer-as-side = Met { FORM($side, "lower") }
page-explorer-variations = Varianten
    .title = Ook de varianten van de partijen tellen
page-explorer-indexing = De partijen indexeren
page-explorer-found =
    .aria-label = Voortzettingen en partijen
page-explorer-more = Meer partijen
page-explorer-all = Alle
page-explorer-results =
    { $unfinished ->
        [0] { $first } won { $wins }, remise { $draws }, { $second } won { $losses }
       *[other] { $first } won { $wins }, remise { $draws }, { $second } won { $losses }, geen uitslag { $unfinished }
    }
page-explorer-no-result = nog geen uitslag
page-explorer-unnamed = Spelers zonder naam
page-explorer-other-kind = Verken { $kind } ({ $games })
page-explorer-no-game = Geen enkele partij bereikt deze stand.
page-explorer-no-game-of-player = Geen enkele partij van die speler bereikt deze stand.
page-explorer-other-rules = Geen van deze partijen heeft deze regels en dit bord.
page-explorer-unusable = Hier is geen partij die is op te zetten.
page-explorer-empty = Je hebt nog geen partijen. Speel er een paar, of open een bestand met partijen en verken dat.
page-search-title = Partijen zoeken
page-search-source = Zoeken in
page-search-any-kind = Alle regels
page-search-kind = { $kind } ({ $games })
page-search-player = Speler
page-search-opponent = Tegen
page-search-event = Toernooi
page-search-date = Datum
page-search-date-field =
    .placeholder = 1995 of 1990-1995
page-search-result = Uitslag
page-search-any-result = Alle uitslagen
page-search-won = { $side } wint
page-search-drawn = Remise
page-search-unfinished = Geen uitslag
page-search-pattern = Patroon
page-search-draw = Op het bord opzetten
page-search-submit = Zoeken
page-search-placed = { $details }; { $place }
page-search-no-games = Hier zijn nog geen partijen. Speel er een paar, of open een bestand met partijen en zoek daarin.
page-editor-table =
    .aria-label = De stand
page-editor-title = Stand opzetten
page-editor-note = Kies een stuk en dan een veld om het neer te zetten. Sleep een stuk om het te verplaatsen, of van het bord af om het weg te halen.
page-editor-purpose =
    .aria-label = Wat je opzet
page-editor-for-position = Stand
page-editor-for-pattern = Zoekpatroon
page-editor-pattern-note = Zet alleen de stukken neer die ertoe doen, en markeer de velden die leeg moeten zijn. Op de andere velden mag alles staan.
page-editor-vacant = Moet leeg zijn
page-editor-pattern-text = Patroon als tekst
page-editor-search = Partijen zoeken
page-editor-piece = Stuk
page-editor-eraser = Weghalen
page-editor-turn = Aan zet
page-editor-clear = Bord leegmaken
page-editor-reset = Beginstand
page-editor-text = Stand als tekst
page-editor-cancel = Annuleren
page-editor-analyse = Analyse
page-editor-play = Spelen
page-game = Spel
page-rules = Regels
page-house-rules = Huisregels
page-size = Bordgrootte
page-width = Breedte
page-height = Hoogte
page-extent-missing =
    { $extent ->
        [height] De hoogte moet een even getal van { $least } tot en met { $most } zijn.
       *[width] De breedte moet een even getal van { $least } tot en met { $most } zijn.
    }
page-extent-wrong =
    { $extent ->
        [height] De hoogte moet een even getal van { $least } tot en met { $most } zijn, niet { $given }.
       *[width] De breedte moet een even getal van { $least } tot en met { $most } zijn, niet { $given }.
    }
page-opponent = Tegenstander
page-opponent-friend = Een vriend
page-opponent-watch = Kijken
page-one-screen = Jullie spelen samen op dit scherm. Start het programma met { $flags } voor een vriend op een ander apparaat.
page-level = Niveau
page-level-strength =
    { $strength ->
        [child] Niveau { $level }, voor kinderen
        [beginner] Niveau { $level }, beginner
        [casual] Niveau { $level }, recreant
        [practised] Niveau { $level }, geoefend
        [strong] Niveau { $level }, sterk
       *[full] Niveau { $level }, volle kracht
    }
page-level-about =
    { $level ->
        [1] { $name }. De computer slaat bijna alles wat je aanbiedt en kijkt nooit naar je antwoord.
        [2] { $name }. De computer slaat wat hij kan en kijkt niet naar je antwoord.
        [3] { $name }. De computer is iets lastiger te verslaan dan op niveau 2.
        [4] { $name }. De computer ziet eenvoudige dreigingen, maar mist er soms een.
        [5] { $name }. De computer speelt degelijker, maar is te verrassen.
        [6] { $name }. De computer let goed op, maar trapt er soms nog in.
        [7] { $name }. De computer vergist zich zelden.
        [8] { $name }. De computer denkt ver vooruit.
        [9] { $name }. De computer denkt nog verder vooruit en antwoordt toch meteen.
       *[10] { $name }. De computer denkt even na en speelt zo goed als hij kan.
    }
page-coach-offer = Een coach waarschuwt me voordat ik een stuk verlies
page-your-side = Jouw kleur
page-random-side = Loten
page-clock = Klok
page-clock-legend = Minuten per speler + seconden per zet
page-clock-none = Geen
page-clock-custom = Anders
page-clock-each = Per zet
page-clock-each-move = Seconden voor elke zet
page-clock-each-wrong = De seconden moeten een getal boven 0 zijn, zoals 30.
page-clock-per-move = { $seconds } { $seconds ->
    [one] seconde
   *[other] seconden
} per zet
page-clock-minutes = Minuten per speler
page-clock-seconds = Seconden per zet
page-clock-minutes-wrong = De minuten moeten een getal boven 0 zijn, zoals 5 of 0,5.
page-clock-seconds-wrong = De seconden per zet moeten een getal zijn, of 0.
page-names = Namen
page-your-name = Je naam
page-name-of = Naam van { FORM($side, "lower") }
page-name-field =
    .placeholder = Optioneel
page-start-position = Beginstand
page-start-position-field =
    .placeholder = De gewone, of plak een FEN
page-ballot = De eerste drie zetten loten
page-previous-game = Vorige partij
page-start = Start de partij
page-open-title = Een partij of stand openen
page-open-file = Kies een PDN-bestand, of sleep het op de pagina
page-open-paste = Of plak een notatie, een FEN of een link
page-open = Openen
page-open-other-rules = Bij die stand horen andere regels. Dit is nu { $game }.
page-encoding = Zien de namen er vreemd uit, lees het bestand dan als
page-encoding-guessed = Automatisch herkend
page-encoding-unicode = Unicode (UTF-8)
page-encoding-western = West-Europees
page-encoding-central = Midden-Europees
page-encoding-baltic = Baltisch
page-encoding-cyrillic = Cyrillisch (Windows)
page-encoding-cyrillic-dos = Cyrillisch (DOS)
page-collection-explore = Deze partijen verkennen
page-collection-search = In deze partijen zoeken
page-collection-print = Opgaven afdrukken
page-collection-filter =
    .aria-label = Filter
    .placeholder = Zoek een speler of toernooi
page-list-earlier = Vorige
page-list-later = Volgende
page-list-count =
    { $total ->
        [one] { $total } partij
       *[other] { $total } partijen
    }
page-list-matching =
    { $total ->
        [one] { $matching } van { $total } partij
       *[other] { $matching } van { $total } partijen
    }
page-list-range = { $first } t/m { $last } van { $matching }
page-library-shelf =
    .aria-label = Welke partijen
page-library-kept = Bewaard
page-library-deleted = Gewist
page-library-filter =
    .aria-label = Filter
    .placeholder = Zoek op speler, regels, datum of uitslag
page-library-empty = Hier komt elke partij die je speelt, en ook elke geopende partij die je wijzigt.
page-library-on-board = op het bord
page-library-go-on = Verder
page-library-delete = Wissen
page-library-restore = Terughalen
page-library-was-deleted = { $players } is gewist.
page-library-undo = Terughalen
page-library-export = Alles exporteren
page-library-import = Importeren
page-importing = Importeren…
page-import-added =
    { $count ->
        [one] { $count } partij toegevoegd.
       *[other] { $count } partijen toegevoegd.
    }
page-import-known =
    { $count ->
        [one] { $count } partij had je al.
       *[other] { $count } partijen had je al.
    }
page-import-progress = Je voortgang in de training is overgenomen.
page-import-events =
    { $count ->
        [one] { $count } toernooi toegevoegd.
       *[other] { $count } toernooien toegevoegd.
    }
page-import-doubtful =
    { $count ->
        [one] Controleer { $count } partij met een waarschuwing: { $warning }.
       *[other] Controleer { $count } partijen met een waarschuwing. De eerste: { $warning }.
    }
page-import-faulty =
    { $count ->
        [one] { $count } partij met een fout weggelaten: { $fault }.
       *[other] { $count } partijen met een fout weggelaten. De eerste: { $fault }.
    }
page-train-rules = Spel en regels
page-train-choice = { $game }, { $rules }
page-train-puzzles = Puzzels
page-train-puzzles-note = Zoek de ene zet die wint. De puzzels volgen je rating, en wat je mist, komt terug.
page-train-mistakes = Je fouten
page-train-mistakes-note = Zoek betere zetten voor de fouten in je eigen partijen, ongeacht de regels.
page-train-endings = Eindspelen
page-train-endings-note = Win of houd stand tegen perfect tegenspel.
page-train-next-ending = Waar je was gebleven
page-train-ending = { $number }: { $aim }
page-train-file = Of kies een PDN-bestand met opgaven
page-choice = Puzzels per thema, om op te lossen of af te drukken
page-choice-theme = Thema
page-choice-any = Alle thema’s
page-choice-count = Aantal
page-choice-least = Laagste rating
page-choice-most = Hoogste rating
page-choice-solve = Los deze op
page-choice-print = Maak een opgavenblad
page-choice-stop = Stop met zoeken
page-choice-looking = Puzzels zoeken: tot nu toe { $found } van { $count }.
page-choice-saved = Het blad staat bij je downloads. Open het en druk het af.
page-repertoire = Je openingsrepertoire
page-repertoire-file = Kies een PDN-bestand met de varianten die je speelt
page-repertoire-drill = Oefen deze varianten
page-repertoire-games = Waar je partijen afweken
page-exercise-again = Opnieuw
page-exercise-next = Verder
page-exercise-play = Partij spelen
page-exercise-more = Meer puzzels
page-exercise-progress =
    .aria-label = Lessen tot nu toe
page-problem-number = Opgave, van 1 t/m { $total }
page-problem-go = Ga
page-peek = Als je de analyse bekijkt, telt deze puzzel als niet opgelost, en dat kost rating.
page-peek-daily = Als je eerst de oplossing bekijkt, telt deze puzzel niet mee voor je dagen op rij.
page-peek-anyway = Toch kijken
page-exercise-solution = Oplossing
page-exercise-skip = Overslaan
page-exercise-stop = Stoppen
page-links-title = Link sturen
page-link-game = De hele partij, met namen en notities
page-link-game-copy = Kopiëren
    .aria-label = Kopieer de link naar de partij
page-link-position = De stand op het bord
page-link-position-copy = Kopiëren
    .aria-label = Kopieer de link naar de stand
page-links-local = Deze Damson draait op je eigen computer. Wie de link krijgt, plakt hem dus bij ‘Openen’ in de eigen Damson.
page-link-copied =
    { $kind ->
        [position] De link naar de stand is gekopieerd.
       *[game] De link naar de partij is gekopieerd.
    }
page-link-not-copied = De browser laat de pagina niet kopiëren. De link is alvast voor je geselecteerd.
page-link-too-large = In een link past een notatie van hoogstens 1 MiB.
page-link-damaged = Die link is beschadigd of afgebroken: vraag er opnieuw om. Je partijen zijn ongewijzigd.
page-scene-step = Een { $piece } schuift
page-scene-capture = Een { $piece } slaat
page-scene-leap = Een horizontale of verticale slag
page-scene-chain = Meerdere sprongen achter elkaar
page-scene-slide = Een { $piece } met vrij baan: { $effect }
page-scene-collision = Botsen op een { $piece }: { $effect }
page-scene-removed =
    { $count ->
        [0] er verdwijnt niets
        [one] er verdwijnt { $count } steen
       *[other] er verdwijnen { $count } stenen
    }
page-scene-changed = { $effect }, en één steen wordt een { $piece }
page-help =
    .aria-label = Regels en toetsen
page-marks = Tekens op het bord
page-mark-target = Het gekozen stuk kan hierheen
page-mark-strike = Een zet hierheen haalt stukken weg. Wijs het veld aan om te zien welke
page-mark-blast = Een zet hierheen haalt stukken weg. Wijs het veld aan om te zien welke; op een aanraakscherm toont de eerste tik de explosie en laat de tweede hem afgaan
page-mark-doomed = Dit stuk zou verdwijnen
page-mark-end = Hier eindigt een langere slag
page-mark-due = Dit stuk moet slaan
page-mark-queued = Je volgende zet. Met de klok kun je die al kiezen terwijl je tegenstander nadenkt
page-mark-last = De laatste zet
page-mark-cleared = De laatste zet haalde hier een stuk weg
page-keys = Toetsen
page-key-enter = Enter
page-key-escape = Esc
page-key-home = Home
page-key-end = End
page-keys-board = Naar het bord. Daar verplaats je met de pijltjes, kiest { $enter } een stuk of zijn doel, en laat { $escape } het los
page-keys-type = Een zet typen
page-keys-step = Door de zetten stappen; { $home } en { $end } gaan naar het begin en het eind
page-keys-variations = Wisselen tussen varianten
page-keys-undo = Zet terugnemen, opnieuw spelen
page-keys-hint = Hint, bord draaien
page-keys-comment = Een notitie schrijven, naar de volgende fout
page-keys-clock = De klok stilzetten of weer aanzetten
page-keys-mode = Wisselen tussen partij en analyse
page-keys-explorer = De openingsverkenner tonen of verbergen
page-keys-position = De stand laten voorlezen door een schermlezer
page-keys-screens = Nieuwe partij, mijn partijen, deze pagina
page-events = Toernooien
page-events-all = Alle toernooien
page-events-none = Organiseer een clubavond of een klassenkampioenschap. Damson deelt de ronden in en houdt de ranglijst bij.
page-events-new = Nieuw toernooi
page-events-forget = Weghalen
page-events-delete-sure = { $name } wissen, met alle uitslagen en partijen? Dat kun je niet ongedaan maken.
page-events-forget-sure = { $name } van deze lijst halen? De map blijft waar die is.
page-event-name = Naam
page-event-name-field =
    .placeholder = Clubavond
page-event-system = Systeem
page-event-round-robin = Rondtoernooi
page-event-double = Dubbelrondig
page-event-swiss = Zwitsers
page-event-system-note =
    { $system ->
        [swiss] Elke ronde speel je tegen iemand met ongeveer evenveel punten. Handig bij veel spelers en weinig ronden.
        [double-round-robin] Iedereen speelt twee keer tegen iedereen, met elke kleur één keer.
       *[round-robin] Iedereen speelt één keer tegen iedereen.
    }
page-event-rounds = Aantal ronden (leeg voor onbeperkt)
page-event-number-wrong = Geef een heel getal van { $least } tot en met { $most }, of laat het vak leeg.
page-event-names = Namen, één per regel
page-event-names-hint = Typ ze, of plak ze uit een spreadsheet, met ratings als je wilt
page-event-names-file = Namen uit bestand lezen
page-event-names-count =
    { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
page-event-create = Toernooi aanmaken
page-event-round = Ronde { $round }
page-event-earlier = Eerder
page-event-later = Later
page-event-board = Bord
page-event-result = Uitslag
page-event-result-of = Uitslag van bord { $board }
page-bye = Vrij
page-event-forfeit = Afwezig
page-event-who-forfeits = Wie is niet opgekomen?
page-event-both = Allebei niet
page-event-pair = Start ronde { $round }
page-event-unpair = Ronde terugdraaien
page-event-unpair-sure = Ronde { $round } terugdraaien? Daarna kun je de spelers wijzigen en de ronde opnieuw starten.
page-event-end = Toernooi beëindigen
page-event-end-sure = Het toernooi na ronde { $round } beëindigen?
page-event-few = Voeg minstens twee spelers toe.
page-event-open =
    { $count ->
        [one] Ronde { $round } wacht nog op { $count } uitslag.
       *[other] Ronde { $round } wacht nog op { $count } uitslagen.
    }
page-event-won =
    { $count ->
        [one] { $names } heeft het toernooi gewonnen.
       *[other] Gedeeld eerste: { $names }.
    }
page-event-tabs =
    .aria-label = Weergave
page-event-overview = Overzicht
page-event-pairings = Indeling
page-event-standings = Ranglijst
page-event-cross = Kruistabel
page-event-players = Spelers
page-event-player = Speler
page-event-rating = Rating
page-event-add = Spelers toevoegen
page-event-edit = Wijzigen
page-event-save = Opslaan
page-event-remove = Weghalen
page-event-withdraw = Afmelden
page-event-withdrawn = afgemeld
page-event-rejoin = Meedoen
page-event-project = Beamer
page-event-full-screen = Volledig scherm
page-event-print = Afdrukken
page-event-print-what = Wat wil je afdrukken?
page-event-export = Export
page-event-csv = De ranglijst, voor een spreadsheet (CSV)
page-event-cross-csv = De kruistabel, voor een spreadsheet (CSV)
page-event-pdn = Alle partijen (PDN)
page-event-html = Het hele verslag, als webpagina (HTML)
page-host-own-board = Mijn bord
page-host-invite = Uitnodigen
page-host-friend = Een vriend, op een ander apparaat
page-host-guests = Twee gasten, zoals op de club
page-host-count = Aantal partijen
page-host-count-wrong = Het aantal partijen is 1 tot en met { $most }.
page-shared-games = Gedeelde partijen
page-shared-new = Nieuwe partij delen
page-shared-none = Er is nog geen partij gedeeld.
page-shared-closing = Als je een partij sluit, werken de links niet meer. Wat er is gespeeld, blijft in ‘Mijn partijen’.
page-shared-game = Partij { $number }
page-shared-play = Spelen
page-shared-watch = Kijken
page-shared-links = Links
page-shared-close = Sluiten
page-shared-close-sure = Voorgoed sluiten?
page-shared-not-started = niet begonnen
page-shared-move = zet { $number }
page-shared-round = partij { $number }, { $progress }
page-shared-watching =
    { $count ->
        [one] { $count } toeschouwer
       *[other] { $count } toeschouwers
    }
page-seat-open = vrije plaats
page-seat-withdrawn = { $name } (link ingetrokken)
page-seat-own = { $name } (jij)
page-seat-away = { $name } (weg)
page-invite-title = Uitnodigen voor partij { $number }
page-invite-unreachable = Deze links werken alleen op deze computer. Maak voor andere apparaten verbinding met een netwerk en start het programma met { "--share" } zonder adres.
page-invite-for-side = Voor { FORM($side, "lower") }
page-invite-for-watchers = Voor toeschouwers
page-invite-side-link = De link voor { FORM($side, "lower") }
page-invite-watchers-link = De link voor toeschouwers
page-invite-watchers = Wie de link heeft, kan meekijken. Toeschouwers: { $count }.
page-invite-free = Wie de link het eerst gebruikt, krijgt de plaats.
page-invite-taken = Bezet door { $name }. Trek de link in om de plaats vrij te maken.
page-invite-taken-unnamed = Bezet door een gast. Trek de link in om de plaats vrij te maken.
page-invite-copy = Kopiëren
page-invite-copied = Gekopieerd
page-invite-not-copied = Kopieer hem zelf
page-invite-share = Delen
page-invite-withdraw = Intrekken
page-invite-withdraw-sure = Deze link intrekken?
page-invite-code = QR-code
page-invite-code-picture = De link als QR-code
page-join-against = Speel tegen { $name }
page-join-invited = Je bent uitgenodigd voor een partij
page-join-side = Je speelt met { FORM($side, "lower") }
page-join-no-clock = Zonder klok
page-join-clock =
    { $seconds ->
        [0] Klok { $control }
       *[other] Klok { $control }, met { $seconds } s erbij per zet
    }
page-join-no-storage = Deze browser blokkeert opslag, dus je houdt je plaats alleen zolang dit tabblad open is. Sluit het niet.
page-join = Meedoen
page-barred = Hier is geen partij
page-barred-again = Opnieuw
page-not-sharing = De host deelt nu niets.
page-hall-open = Speel op telefoons
page-hall-open-note = Spelers melden zich aan met een QR-code, en de uitslagen komen vanzelf binnen.
page-hall-door = Aanmelden en telefoons
page-hall-census =
    { $waiting ->
        [0] Spelers met telefoon: { $phones } van { $players }
       *[other] Spelers met telefoon: { $phones } van { $players }. Nog toe te laten: { $waiting }
    }
page-hall-scan = Scan om mee te doen
page-hall-sign-up-link = Aanmeldlink
page-hall-renew = Link vervangen
page-hall-renew-sure = Echt vervangen?
page-hall-waiting = Nog toe te laten ({ $count })
page-hall-admit = Toelaten
page-hall-admit-as = Toelaten als
page-hall-as-new = als nieuwe speler
page-hall-as-listed = als { $name }
page-hall-admit-all = Iedereen toelaten
page-hall-refuse = Weigeren
page-hall-refuse-all = Iedereen weigeren
page-hall-refuse-all-sure = Echt iedereen weigeren?
page-hall-odd = Het aantal spelers is oneven. De computer kan de lege plaats innemen, zodat niemand een ronde hoeft over te slaan.
page-hall-add-computer = Computer toevoegen
page-hall-players = Spelers ({ $count })
page-hall-device =
    { $state ->
        [connected] Verbonden
        [away] Niet verbonden
        [invited] Link nog niet geopend
       *[none] Geen telefoon
    }
page-hall-give-link = Toon een link
page-hall-move = Naar een ander apparaat
page-hall-move-sure = Het oude apparaat blokkeren?
page-hall-link-for = De link voor { $name }
page-hall-own-link = De link van de speler
page-hall-own-link-note = Laat hem alleen aan deze speler zien. Hij is van het eerste apparaat dat hem gebruikt.
page-hall-close = Stop met telefoons
page-hall-close-sure = Alle links en partijen stoppen?
page-hall-pause-all = Alles pauzeren
page-hall-resume-all = Alles hervatten
page-hall-add-time = +1 min
page-hall-add-time-for = Geef { $name } een minuut extra
page-hall-held = Klok wacht
page-hall-result = Uitslag
page-hall-no-result = Geen uitslag
page-hall-sign-up = Aanmelden
page-hall-applicant = Je bent aangemeld. Houd deze pagina open: de wedstrijdleider laat je zo toe.
page-hall-invited = Ben jij dat, ga dan verder. De link werkt daarna alleen op dit apparaat.
page-hall-take-up = Speel op dit apparaat
page-hall-next = Je bord opent hier zodra ronde { $round } begint.
page-hall-playing = Je partij van ronde { $round } is bezig.
page-hall-wooden = In ronde { $round } speel je zonder telefoon aan bord { $board }. Geef de uitslag door aan de wedstrijdleider.
page-hall-sitting-out = In ronde { $round } heb je geen partij.
page-hall-withdrawn = Je bent afgemeld voor het toernooi.
page-hall-over = Het toernooi is afgelopen.
page-hall-to-board = Naar je bord
page-hall-to-board-due = Je bent aan zet: ga naar je bord
page-hall-table = Ranglijst
page-hall-back = Naar de ranglijst
page-hall-own-games = Jouw partijen
page-hall-others = Nu bezig
page-hall-round = Ronde { $round }
page-hall-board = Bord { $board }
page-hall-round-board = Ronde { $round }, bord { $board }
page-hall-bye = Vrije ronde
page-hall-paused = De wedstrijdleider heeft de partij stilgelegd.
page-hall-moved-on = Die partij staat niet meer op het bord.
page-window-title-due = Jouw zet · { $game } · Damson
page-take-back = Terugnemen
page-after-game = Na de partij
page-host-absent = Er is geen verbinding met de host. Je plaats blijft van jou. Opnieuw proberen…
page-host-silent = De computer van de host antwoordt niet: probeer het nog eens als die terug is.
page-not-when-shared = Dat kan niet in een gedeelde partij.
page-you-propose =
    { $wish ->
        [draw] Je biedt remise aan.
        [undo] Je vraagt om een zet terug te nemen.
        [same] Je biedt een revanche met dezelfde kleuren aan.
       *[swap] Je biedt een revanche aan.
    }
page-other-proposes =
    { $wish ->
        [draw] { $name } biedt remise aan.
        [undo] { $name } wil een zet terugnemen.
        [same] { $name } biedt een revanche met dezelfde kleuren aan.
       *[swap] { $name } biedt een revanche aan.
    }
page-you-decline =
    { $wish ->
        [draw] Je wijst de remise af.
        [undo] Je staat terugnemen niet toe.
       *[other] Je wijst de revanche af.
    }
page-other-declines =
    { $wish ->
        [draw] { $name } wijst de remise af.
        [undo] { $name } staat terugnemen niet toe.
       *[other] { $name } wijst de revanche af.
    }
page-clock-held = De klok wacht tot de speler die aan zet is, terug is.
page-move-due = Je bent aan zet.
page-earlier-games = Eerdere partijen ({ $count })
page-earlier-title = Partij { $number }: { $players }
page-earlier-draw = Remise
page-earlier-win = { $name } wint
page-earlier-shown = Dit is partij { $number }, een eerdere.
page-earlier-back = Terug naar de huidige partij

### De hulp van de opdrachtregel

help-play-size = Het bord om op te spelen
help-play-rules = De spelsoort; andere gangbare namen mogen ook, zoals american voor english
help-play-with = Zet een huisregel aan
help-play-without = Zet een huisregel uit. Beide opties mogen vaker voorkomen
help-play-position = Begin met deze stand
help-play-computer = Laat de computer een kleur spelen, beide (both) of geen (none)
help-heading-players = Spelers
help-play-level = De sterkte van de computer, van 1 (een beginner) tot 10; als enige optie speel je tegen hem en begin jij
help-play-coach = Vraag ‘Weet je het zeker?’ vóór een zet die een stuk kost, tegen niveau 1 tot en met 3; standaard niveau 1
help-play-clock = Speel met de klok: 5+3 is elk vijf minuten en drie seconden erbij per zet; 30s+0 geeft seconden; 30/move is dertig seconden voor elke zet
help-play-ballot = Begin met een gelote opening uit de 156 van drie zetten die in Engelse toernooien worden gespeeld
help-play-seed = Maak de keuzes van de computer herhaalbaar
help-play-name = De naam van een speler, die wordt onthouden; geef hem twee keer voor twee spelers
help-play-save = Bewaar de notatie in dit bestand, bijgewerkt na elke zet
help-heading-files = Bestanden
help-play-resume = Ga verder met de partij in FILE, of anders met een van je eigen partijen
help-play-game = Welke van je partijen, genummerd zoals bij de opdracht games, of welke partij uit FILE
help-play-tag = Zet een tag in de notatie, zoals --tag "Event=Clubavond"
help-play-encoding = Lees FILE in deze codering, zoals windows-1250, als die verkeerd wordt geraden
help-play-html = Teken de laatste stand in dit bestand
help-play-engine = Laat een Hub-engine spelen en analyseren in plaats van de computer, zoals "./scan hub"; geef dit bij --web voor elke engine
help-play-engine-time = De tijd voor elke zet van die engine, als de klok het toelaat; standaard 1
help-play-format = Hoe borden en zetten worden geschreven
help-play-format-text = Voor mensen
help-play-format-classic = Kaal, voor scripts: zetten zijn paren van rij en kolom
help-heading-display = Weergave
help-play-numbers = Dammen: toon de veldnummers en schrijf de zetten daarmee
help-play-tui = Speel op het volledige scherm, met de muis of de pijltjes
help-play-web = Speel in de browser
help-play-port = Met --web: luister op deze poort, of bij 0 op een vrije
help-play-no-open = Met --web: toon het adres en open de browser niet
help-play-share = Met --web: laat andere apparaten meedoen, via ADDRESS of anders via elke interface
help-play-public-url = Met --share: het adres voor in uitnodigingen, achter een proxy of tunnel
help-play-color = Wanneer kleur wordt gebruikt; auto kleurt een terminal en volgt NO_COLOR
help-play-lang = De taal: een code zoals nl, of het bestand van een vertaling; een terminal volgt het systeem
help-play-help = Toon de hulp (meer met '--help')
help-play-help-more = Toon de hulp (een samenvatting met '-h')
help-play-version = Toon de versie
help-lessons = Leer het spel in een paar korte lessen op het bord
help-lessons-from = Begin met deze les; standaard met de eerste die je nog niet hebt gedaan
help-lessons-tui = Gebruik het volledige scherm, met de muis of de pijltjes
help-lessons-help = Toon de hulp
help-progress = Toon je verslagen niveaus, uitslagen, rating, dagen op rij en lessen
help-games = Toon je eigen partijen, de laatst gespeelde eerst
help-games-after = Geef het nummer van een partij aan --resume, review of replay, zoals: replay --game 2
help-games-words = Toon alleen de partijen met deze woorden in hun regel
help-train = Los puzzels, je eigen fouten, opgaven uit een bestand of eindspelen op
help-train-file = Een bestand met opgaven; standaard de ingebouwde puzzels voor de geldende regels
help-train-daily = Los de dagpuzzel op, die voor iedereen dezelfde is
help-train-mine = Zoek betere zetten voor de fouten in je eigen partijen
help-train-endings = Win eindspelen of houd stand tegen perfect tegenspel; --position zet er een op
help-train-export = Schrijf puzzels als notatie, met oplossingen; standaard alle ingebouwde
help-train-sheet = Schrijf puzzels als pagina met diagrammen, met de oplossingen apart; standaard 12
help-train-theme = Neem alleen puzzels met dit thema, zoals fork of king-shot
help-train-rating = Neem alleen puzzels in dit ratingbereik, zoals 800-1200, 1500- of -900
help-train-count = Neem zoveel puzzels
help-train-repertoire = Oefen de zetten van één kleur in de varianten van dit bestand; toon met --mine waar je partijen afweken
help-train-as = De kleur van wie het repertoire is, zoals white
help-train-game = Begin met deze opgave uit FILE of dit eindspel, of neem met --mine alleen deze partij van jou
help-train-seed = Maak de keuze van de oefeningen herhaalbaar
help-analyze = Zoek de beste zetten in een stand, met waardering en varianten
help-analyze-after = Zonder limiet wordt er 3 seconden gerekend. Ctrl-C stopt met de beste zet tot dan toe.
help-analyze-moves = Speel eerst deze zetten, zoals "11-15 23-19"; er mogen zetnummers tussen staan
help-analyze-game = Welke partij uit FILE, standaard de laatste; zonder FILE, welke van je eigen partijen
help-analyze-move = De stand na deze zet van die partij: 12 is die van de eerste speler, 12... het antwoord; standaard het eind
help-analyze-time = Reken zo lang aan een stand
help-analyze-depth = Reken zoveel halve zetten vooruit (hoogstens 100)
help-analyze-nodes = Doorzoek zoveel standen
help-analyze-threads = Het aantal threads om mee te rekenen (hoogstens 256)
help-analyze-hash = Het geheugen voor al doorzochte standen (hoogstens 16384; standaard 64, of 16 bij nakijken)
help-analyze-lines = Toon zoveel van de beste zetten (hoogstens 1000)
help-analyze-infinite = Reken tot Ctrl-C
help-analyze-whole = Toon elke variant helemaal, niet alleen de eerste 12 halve zetten
help-analyze-engine = Laat een Hub-engine rekenen, zoals "./scan hub"
help-review = Markeer de fouten in opgeslagen partijen, elk met een betere variant
help-review-after = Zonder FILE wordt een van je eigen partijen nagekeken en het resultaat erin bewaard. De meeste tijd gaat naar de twijfelachtige zetten, en het resultaat is op elke computer gelijk. Een limiet geldt in plaats daarvan voor elke stand. Het nakijken begint aan het eind, en Ctrl-C stopt met de zetten die dan zijn nagekeken.
help-review-words = Bestanden met partijen, of mappen daarvan; - of niets is de standaardinvoer. Er mag een bordmaat tussen staan
help-review-rules = Speel na met deze spelsoort, in plaats van de genoemde of afgeleide
help-review-encoding = Lees tekst die geen UTF-8 is in deze codering, zoals windows-1250, in plaats van te raden
help-review-game = Kijk alleen deze partij uit het bestand na, geteld vanaf 1; zonder FILE deze van je eigen partijen
help-review-summary = Toon per speler het aantal partijen, de nauwkeurigheid en de fouten, en niet de partijen zelf
help-review-quick = Neem ongeveer een kwart van de gewone tijd
help-review-deep = Neem ongeveer acht keer de gewone tijd
help-check = Speel elke partij in een paar bestanden na en toon de fouten
help-convert = Schrijf partijen als nette PDN of als pagina om af te drukken, of geef hun slotstanden
help-convert-to = Wat er per partij wordt geschreven
help-convert-to-pdn = De hele notatie, als nette PDN 3.0
help-convert-to-fen = De slotstand, op één regel
help-convert-to-html = Een pagina om af te drukken, met commentaar, varianten en diagrammen
help-convert-no-clocks = Laat kloktijden en alle andere [%...]-opdrachten weg, die CheckerBoard voor tags aanziet
help-find = Zoek partijen op stand, patroon, speler, toernooi, datum of uitslag
help-find-position = Partijen waarvan de hoofdvariant deze stand bereikt (bij een FEN die met ? begint, mag elke kleur aan zet zijn)
help-find-pattern = Partijen waarin ooit deze stukken en deze lege velden (E) voorkomen, wat er verder ook op het bord staat: W27,K28:B19:E29 bij dammen, Rb2,c3:Bc2:Ea1 bij Fission
help-find-player = Partijen waarin de naam van één speler al deze woorden bevat, ongeacht hoofdletters en accenten; geef dit twee keer voor een onderlinge partij
help-find-event = Partijen waarvan de toernooinaam al deze woorden bevat
help-find-date = Partijen van dit jaar, deze maand of deze dag, of van een periode: 1995, 1995.03, 1990-1995, 1990- of -1995
help-find-result = Partijen met deze uitslag: 2-0, 0-2, 1-1, 1-0, 0-1, 1/2-1/2, draw, de kleur van de winnaar, of * voor geen uitslag
help-find-only = Partijen met deze regels of dit bord, zoals "russian" of "original 6x4"
help-find-collection = Zoek in deze toegevoegde verzameling, in plaats van in bestanden
help-find-mine = Zoek in je eigen partijen, in plaats van in bestanden
help-find-to = Schrijf de partijen zelf of hun slotstanden, in plaats van een lijst
help-replay = Speel een partij uit een bestand na, en speel verder vanuit elke stand
help-replay-file = Een bestand met partijen; standaard je eigen partij die --game kiest
help-explore = Toon wat er in een stand is gespeeld en hoe dat afliep, in je eigen partijen of in bestanden
help-explore-moves = De stand na deze zetten vanaf het begin, zoals "11-15 23-19"; er mogen zetnummers tussen staan
help-explore-position = Deze stand
help-explore-collection = Verken deze toegevoegde verzameling
help-explore-player = Tel alleen de partijen van een speler met al deze woorden in de naam; geef dit twee keer voor onderlinge partijen
help-explore-as = Tel alleen de partijen waarin die speler deze kleur had
help-explore-only = Tel bij partijen van meer soorten alleen die met deze regels of dit bord, zoals "russian" of "original 6x4"
help-explore-variations = Tel ook de varianten van de partijen, elk als zettenreeks zonder uitslag
help-explore-games = Toon de partijen die de stand bereiken, in plaats van de zetten
help-explore-words = Bestanden met partijen, of mappen daarvan; - is de standaardinvoer, en niets is je eigen partijen. Er mag een bordmaat tussen staan
help-collections = Toon de verzamelingen van de verkenner, voeg er een toe of haal er een weg
help-collections-add = Indexeer de bestanden en bied ze onder deze naam aan in de browser en in de analyse
help-collections-remove = Haal deze verzameling van de lijst; je bestanden blijven staan
help-collections-words = Met --add: bestanden met partijen, of mappen daarvan. Ze worden niet gekopieerd
help-diagram = Teken een stand als SVG, of de opgaven uit een bestand als blad om af te drukken
help-diagram-position = Teken deze stand, en niet de gewone beginstand
help-diagram-numbers = Schrijf op elk veld het nummer
help-diagram-flip = Zet bij een losse stand de speler die begint bovenaan
help-diagram-title = De kop van een blad; standaard de naam van het bestand
help-diagram-words = Bestanden met opgaven voor een blad, of mappen daarvan; - is de standaardinvoer. Een bordmaat mag ertussen of alleen staan
help-hub = Wees de engine voor een ander programma, via het Hub-protocol (dammen: standaard international)
help-dxp = Dammen: wees de engine voor een ander programma, via het DXP-protocol
help-dxp-listen = Wacht op het andere programma op deze poort, of host en poort; standaard 127.0.0.1:27531
help-dxp-connect = Maak zelf verbinding met een programma dat daar wacht
help-dxp-level = De speelsterkte, van 1 tot en met 10; standaard 10
help-dxp-time = De langste tijd voor een zet, ook als de klok meer toelaat
help-dxp-hash = Het geheugen voor al doorzochte standen (hoogstens 16384); standaard 16
help-dxp-book = Speel uit het openingsboek
help-dxp-save = Een nieuw bestand voor de partijen
help-match = Speel een match of rondtoernooi tussen niveaus en engines
help-match-player = Geef er twee, of meer voor een rondtoernooi: een niveau van 1 tot en met 10, de opdrachtregel van een Hub-engine, of dxp:ADDRESS
help-match-param = Stel een parameter van de Hub-engine van één speler in, zoals 2:threads=4 voor de tweede
help-match-games = Het aantal partijen per ontmoeting, twee per opening; 20, of alle uit --openings of --ballot
help-match-sprt = Speel tot een test uitwijst welke van twee voorsprongen in Elo de eerste speler heeft, of tot --games is bereikt
help-match-concurrency = Het aantal partijen tegelijk (hoogstens 256); standaard één per kern
help-match-time = De tijd voor elke zet; 0.1 als er geen andere limiet is
help-match-depth = De diepte van elke zoekactie
help-match-nodes = Het aantal standen dat elke zoekactie mag bekijken
help-match-clock = De tijd per speler voor de hele partij: 5+3 of 30s+0.5 zoals bij het spelen, of alleen een aantal seconden
help-match-increment = De tijd die er voor elke zet bij komt
help-match-patience = Hoe lang een engine mag doen over het starten, of bij --depth of --nodes over een zet; standaard 60
help-match-odds = Geef de tweede speler dit veelvoud van de tijd of de standen; met meerdere, zoals 1,4,16, blijkt bij welk hij even sterk is
help-match-opening-plies = De halve zetten van elke willekeurige opening (hoogstens 40); 6, of 0 met --position
help-match-opening-lead = Kies willekeurige openingen waarin één kant ongeveer zoveel schijven voorstaat, voor minder remises
help-match-openings = Begin met de standen uit het bestand, of met de slotstanden van de partijen erin
help-match-ballot = Begin met de 156 openingen van drie zetten die in Engelse toernooien worden gespeeld
help-match-draw-from = Geef vanaf deze zet een partij remise die beide spelers zes zetten lang gelijk vonden
help-match-seed = Maakt de openingen en het spel van niveau 1 tot en met 9 elke keer hetzelfde
help-match-save = Een nieuw bestand voor de partijen, of dat van een rondtoernooi om mee verder te gaan; standaard match.pdn, dan match-2.pdn enzovoort
help-tournament = Leid een rondtoernooi of Zwitsers toernooi: deel ronden in, voer uitslagen in en toon de ranglijst
help-tournament-new = Begin een toernooi in een map
help-tournament-new-event = De map voor de ranglijst en de partijen
help-tournament-new-system = Hoe de spelers worden ingedeeld
help-tournament-new-system-round-robin = Iedereen speelt één keer tegen iedereen
help-tournament-new-system-double-round-robin = Iedereen speelt twee keer tegen iedereen, met elke kleur één keer
help-tournament-new-system-swiss = Iedereen speelt tegen iemand met ongeveer evenveel punten
help-tournament-new-rounds = Het aantal ronden; zonder dit gaat een Zwitsers toernooi door zolang het is in te delen
help-tournament-new-player = De naam van een speler, of van meer spelers; mag vaker voorkomen
help-tournament-new-players = Een lijst met namen, eventueel met ratings, zoals een spreadsheet die opslaat; - leest de standaardinvoer
help-tournament-new-no-players = Begin zonder spelers, als die zich later aanmelden
help-tournament-new-clock = Het speeltempo, zoals 5+3 of 30/move
help-tournament-new-title = De naam in tabellen en notaties; standaard de naam van de map
help-tournament-pair = Deel de volgende ronde in, of toon de ronde die nog bezig is
help-tournament-pair-event = De map van het toernooi, of de naam van een toernooi dat in de browser is gemaakt
help-tournament-pair-round = Toon deze ronde en deel niets in
help-tournament-pair-to = Wat er wordt geschreven
help-tournament-pair-to-text = Regels om te lezen
help-tournament-pair-to-csv = Een tabel voor een spreadsheet
help-tournament-pair-to-html = Een pagina om af te drukken
help-tournament-result = Voer de uitslag van een bord in, of verbeter of wis die
help-tournament-result-board = Het nummer van het bord
help-tournament-result-result = 2-0, 0-2 of 1-1, of 1-0, 0-1 of 1/2-1/2, met de punten van wie begon voorop; none wist de uitslag
help-tournament-result-forfeit = De partij is niet gespeeld; 0-0 betekent dat geen van beiden is opgekomen
help-tournament-result-round = De ronde, als het een eerdere is
help-tournament-standings = Toon de ranglijst, de beste eerst, of de kruistabel
help-tournament-standings-cross = Toon de kruistabel, met de uitslagen van elke speler
help-tournament-players = Toon de spelers, met hun ratings en wie is afgemeld
help-tournament-add = Voeg spelers toe, die in de volgende ronde met nul punten beginnen
help-tournament-add-names = De naam van een speler
help-tournament-add-rating = De rating van wie hier worden genoemd
help-tournament-withdraw = Meld een speler af voor de komende ronden
help-tournament-withdraw-player = De naam van de speler, met of zonder hoofdletters
help-tournament-rejoin = Laat een afgemelde speler weer meedoen
help-tournament-edit = Verbeter de naam of rating van een speler
help-tournament-edit-name = De nieuwe naam
help-tournament-edit-rating = De nieuwe rating; 0 haalt die weg
help-tournament-unpair = Draai de laatste ronde terug, zolang die geen uitslagen heeft
help-tournament-rounds = Wijzig het aantal ronden
help-tournament-rounds-last = De laatste ronde; zonder dit gaat het toernooi door zolang het is in te delen
help-tournament-export = Schrijf alle partijen naar één PDN-bestand
help-tournament-list = Toon je toernooien met hun mappen, ook die uit de browser
help-tournament-help = Toon deze hulp of die van de genoemde subopdrachten
help-solve = Bewijs wie een stand wint, en toon een variant met het beste spel
help-solve-time = Stop na deze tijd
help-solve-memory = Gebruik hoogstens zoveel geheugen, in MiB
help-solve-complete = Reken elke stand met deze of minder stukken uit en tel de uitkomsten
help-solve-proof = Fission: bewaar het bewijs van een remise in dit bestand, en ga verder met wat erin staat
help-solve-threads = Het aantal threads om tabellen mee te maken (hoogstens 1024); standaard één per kern
help-tables = Dammen: maak eindspeltabellen, waar de computer daarna mee speelt
help-tables-pieces = Het hoogste aantal stukken op het bord; standaard 5 op 8x8 en 4 op grotere borden, en hoogstens 6 op 8x8 en 5 op 10x10. Turks stopt bij 4
help-perft = Tel alle partijen van een bepaalde lengte, om de zettengenerator te controleren of te klokken
help-perft-depth = De lengte van de partijen, in halve zetten (hoogstens 100)
help-perft-threads = Het aantal threads om mee te tellen (hoogstens 1024)
help-perft-divide = Geef ook het aantal na elke eerste zet
help-perft-count-paths = Dammen: tel slagen van dezelfde stukken in een andere volgorde apart
help-completions = Schrijf een script dat de argumenten van dit programma in een shell aanvult
help-completions-shell = De shell; standaard die in $SHELL
