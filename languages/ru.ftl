# Словарь. Обращение на «вы». Шашка (простая, дамка), поле, доска, ход, партия; бить, взятие; большая дорога; белые, чёрные,
# красные, синие. Ничья, сдаться, часы, контроль времени. Подсказка, тренер, разбор; неточность, ошибка, зевок. Задача,
# комбинация, окончание; вариант, линия (у движка); дебютный справочник, база партий, распечатка; особые правила.
# Круговая и швейцарская системы, тур, жеребьёвка, пропуск тура, неявка, таблица, коэффициенты Солкофа и Бергера.
# Fission: камень (обычный, лёгкий), скользить, взрыв. Сетевая партия: хозяин, гость, зритель.
# Формы: low со строчной, gen, dat, acc, ins падежи, m и f род, few после 2–4, many после 5, num число, kind вид игры, full и rules названия.

## Язык, числа и даты

language-name = Русский
language-rules = russian
language-bad-tag = файл языка называют по его коду, например {"nl.ftl"} или {"pt-BR.ftl"}, а «{ $tag }» — не код языка
number-point = ,
number-group = {"\u00A0"}
number-grouped = { GROUPED($count) }
date = { $day }.{ $month }.{ $year }
sentence = { CAPITAL($clause) }.
capitalised = { CAPITAL($text) }
list-and = { $first } и { $last }
    .gen = { FORM($first, "gen") } и { FORM($last, "gen") }
list-or = { $first } или { $last }
system-missing = нет такого файла или папки
system-denied = нет доступа
system-exists = файл уже существует
system-folder = это папка
system-no-folder = это не папка
system-full = на диске нет места
system-read-only = файловая система открыта только для чтения
system-refused = в соединении отказано
system-address-in-use = адрес уже занят

## Стороны, ходы и исходы

side-red = Красные
    .low = красные
    .gen = красных
    .ins = красными
    .m = красный
    .f = красная
    .num = plural
side-blue = Синие
    .low = синие
    .gen = синих
    .ins = синими
    .m = синий
    .f = синяя
    .num = plural
side-white = Белые
    .low = белые
    .gen = белых
    .ins = белыми
    .m = белый
    .f = белая
    .num = plural
side-black = Чёрные
    .low = чёрные
    .gen = чёрных
    .ins = чёрными
    .m = чёрный
    .f = чёрная
    .num = plural
piece-from-outside = камень { $name }
    .acc = камень { $name }
    .plural = камни { $name }
    .few = камня { $name }
    .many = камней { $name }
    .gender = m
rules-mixed = { $rules } с особыми правилами
    .full = { FORM($rules, "full") } с особыми правилами
verdict-win = Победа { FORM($side, "gen") }
verdict-draw = Ничья
game-typed-move = начальное и конечное поля
game-taking = бьют
game-totals = На доске
draw-no-progress = Стороны сделали по { $moves } { $moves ->
        [one] ходу
        [few] хода
       *[many] ходов
    } без продвижения
draw-repetition = Одна и та же позиция повторилась три раза
path-off-board = этот путь выходит за край доски { $size }
path-ambiguous = неясно, какой это ход, — подходят сразу { $count }: { $offered }
path-fits-none = среди возможных ходов такого нет
path-fits-no-capture = среди возможных ходов такого нет, нужно бить: { $offered }
notation-unreadable = «{ $value }» — это не ход
notation-one-square = в ходе должно быть хотя бы два поля: откуда и куда
notation-unpaired = строки и столбцы задают парами, не меньше двух пар, а здесь чисел: { $value }
notation-off-board = { $square } — за пределами доски { $size }
notation-no-numbers = в этой игре у полей нет номеров: укажите координаты или две пары строк и столбцов
notation-doubtful-letter = русская буква «{ $typed }» может означать вертикаль { $columns }: запишите ход латиницей
notation-square = поле { $number }
notation-row-and-column = строка { $row }, столбец { $column }
setup-unknown-rules = в игре «{ $game }» нет правил «{ $wanted }»; есть { $names }
outcome-resigns = { $side } сдались
outcome-agreed = Игроки согласились на ничью
outcome-on-time = Время истекло

## Шашки

name-checkers = Шашки
    .kind = draughts
name-casual = любительские
    .full = любительские шашки
    .rules = любительские правила
name-english = английские
    .full = английские шашки
    .rules = английские правила
name-international = международные
    .full = международные шашки
    .rules = международные правила
name-brazilian = бразильские
    .full = бразильские шашки
    .rules = бразильские правила
name-canadian = канадские
    .full = канадские шашки
    .rules = канадские правила
name-russian = русские
    .full = русские шашки
    .rules = русские правила
name-pool = пул
    .full = пул-чекерс
    .rules = правила пула
name-italian = итальянские
    .full = итальянские шашки
    .rules = итальянские правила
name-spanish = испанские
    .full = испанские шашки
    .rules = испанские правила
name-czech = чешские
    .full = чешские шашки
    .rules = чешские правила
name-frisian = фризские
    .full = фризские шашки
    .rules = фризские правила
name-frysk = фриск
    .full = фриск
    .rules = правила фриска
name-antidraughts = поддавки
    .full = поддавки
    .rules = правила поддавков
name-breakthrough = прорыв
    .full = прорыв
    .rules = правила прорыва
name-turkish = турецкие
    .full = турецкие шашки
    .rules = турецкие правила
name-forced-capture = бить обязательно
name-longest-capture = бить большинство
name-backward-capture = бить назад
name-flying-kings = дальнобойные дамки
checkers-casual = Шашки по-домашнему: бить необязательно, а остановиться можно после любого прыжка.
checkers-english = Чекерс: бить обязательно, простые ходят и бьют вперёд, дамка ходит на одно поле.
checkers-international = Стоклетки: простые бьют и назад, дамки дальнобойные, бить нужно большинство.
checkers-brazilian = Международные шашки на доске 8x8.
checkers-canadian = Международные шашки на доске 12x12.
checkers-russian = Дамки дальнобойные, взятие на выбор; простая становится дамкой даже во время взятия.
checkers-pool = Американский пул: простые бьют и назад, дамки дальнобойные, взятие на выбор.
checkers-italian = Простая не бьёт дамку, а выбор взятия подчинён строгим правилам.
checkers-spanish = Простые бьют только вперёд, дамки дальнобойные; бить нужно большинство, при равенстве — больше дамок.
checkers-czech = Простые бьют только вперёд, дамки дальнобойные; если может бить дамка, бьёт она.
checkers-frisian = Стоклетки Фрисландии: бьют ещё и по горизонталям и вертикалям.
checkers-frysk = Короткая партия во фризские шашки, по пять простых у каждого.
checkers-antidraughts = Ходы как в стоклетках, цель обратная: отдать все шашки или остаться без хода.
checkers-breakthrough = Ходы как в стоклетках; выигрывает тот, кто первым пройдёт в дамки.
checkers-turkish = Все 64 поля: простые ходят вперёд и вбок, дамки — по горизонталям и вертикалям.
checkers-typed-move = весь путь шашки
checkers-totals = Взято
caveat-give-away = Чтобы выиграть, отдайте все шашки или останьтесь без хода.
caveat-crown = Выигрывает тот, кто первым пройдёт в дамки.
caveat-frisian = Шашки бьют ещё и по горизонталям и вертикалям.
caveat-turkish = Шашки ходят по горизонталям и вертикалям, но не по диагоналям.
caveat-optional = Бить необязательно; с {"--rules english"} взятие обязательно.
article-house-rules = Особые правила: { $changes }. В остальном это { FORM($name, "full") }.
article-all-squares = Начинают { FORM($side, "low") }. Играют на всех полях, простые стоят во втором и третьем рядах.
article-one-row = Начинают { FORM($side, "low") }. Играют на тёмных полях, простые стоят только в первом ряду.
article-dark-squares = Начинают { FORM($side, "low") }. Играют на тёмных полях.
piece-man = простая
    .acc = простую
    .plural = простые
    .few = простые
    .many = простых
    .gender = f
piece-king = дамка
    .acc = дамку
    .plural = дамки
    .few = дамки
    .many = дамок
    .gender = f
article-frisian-captures = Простые и дамки бьют также по горизонталям и вертикалям, считая только тёмные поля: простая бьёт шашку, стоящую через поле от неё, и встаёт через поле за ней. Тихие ходы делают только по диагонали.
article-frisian-kings = Пока у стороны есть простая, одной дамкой можно сделать не больше трёх тихих ходов подряд. После этого она может бить, но не ходить, пока не пойдёт другая шашка.
article-turkish-men = Простая ходит на одно поле вперёд или вбок. Бьёт она тоже вперёд или вбок, перепрыгивая через соседнюю шашку соперника на свободное поле за ней.
article-turkish-kings = Дамка ходит на любое расстояние по горизонтали или вертикали. Она бьёт издалека и встаёт на любое свободное поле за побитой шашкой.
article-turkish-captures = Бить обязательно, и бить нужно до конца. Каждую побитую шашку снимают с доски сразу. Между двумя прыжками дамка не может повернуть в обратную сторону.
article-crowning-ends-move = Простая, дойдя до последнего ряда, становится дамкой, и на этом ход заканчивается.
article-crowning-only-at-end = Простая становится дамкой, если заканчивает ход в последнем ряду. Если она лишь проходит через него при взятии, то остаётся простой.
article-crowning-at-once = Простая, дойдя до последнего ряда, сразу становится дамкой и продолжает бить уже как дамка.
article-give-away = Кто остался без шашек или без хода, тот выиграл.
article-crown = Выигрывает тот, кто первым пройдёт в дамки. Кто остался без шашек или без хода, тот проиграл.
article-capture-all = Кто остался без шашек или без хода, тот проиграл.
article-men = Простая ходит на одно поле вперёд по диагонали. Бьёт она { $capture_back ->
        [true] и вперёд, и назад
       *[false] только вперёд
    }, перепрыгивая через соседнюю шашку соперника на свободное поле за ней.{ $take_kings ->
       *[true] {""}
        [false] {" "}Простая не может бить дамку.
    }
article-kings-fly-freely = Дамка ходит по диагонали на любое расстояние. Она бьёт издалека и встаёт на любое свободное поле за побитой шашкой.
article-kings-fly = Дамка ходит по диагонали на любое расстояние. Она бьёт издалека и встаёт на любое свободное поле за побитой шашкой. Если с какого-то из этих полей можно бить дальше, встать нужно на него.
article-kings-step = Дамка ходит на одно поле и бьёт по диагонали во все четыре стороны.
article-compulsory = Бить обязательно, и бить нужно до конца. Через одну шашку нельзя прыгать дважды, а побитые шашки остаются на доске до конца хода.
article-optional-flying = Бить необязательно. После любого прыжка можно бить дальше или остановиться. Тихий ход нельзя совмещать со взятием, а побитые шашки остаются на доске до конца хода.
article-optional = Бить необязательно. После любого прыжка можно бить дальше или остановиться. Тихий ход нельзя совмещать со взятием.
article-next-priority = { $first }; если выбор остаётся — { $next }
article-any-capture = Можно выбрать любое взятие, не обязательно самое большое.
article-priorities = Если взятий несколько, нужно { $demands }.
article-no-draws = Ничья возможна только по согласию игроков.
article-claims = Сама собой ничья не наступает. Её можно потребовать, если позиция повторилась три раза или стороны сделали по 40 ходов без взятий и без ходов простыми.
article-repetition = Ничья наступает, когда позиция повторяется в третий раз.
article-draw = Ничья наступает { $rule }.
priority-most-pieces = бить как можно больше шашек
priority-with-king = бить дамкой
priority-most-kings = бить как можно больше дамок
priority-king-earliest = бить дамку как можно раньше
priority-most-value = выбрать самое ценное взятие, считая дамку чуть дешевле двух простых
draw-after-moves-by = после { $moves } { $moves ->
        [one] хода
        [few] ходов
       *[many] ходов
    } { $ending }
draw-after-moves-each = после { $moves } { $moves ->
        [one] хода
        [few] ходов
       *[many] ходов
    } каждой стороны { $ending }
ending-no-progress = без взятий и без ходов простыми
ending-no-advance = без взятий и без ходов простыми вперёд
ending-one-each = в тот момент, когда у сторон остаётся по одной шашке и бить нечего
ending-king-and-up-to = при одной дамке против не более чем { $value } шашек, среди которых есть дамка
ending-kings-at-least = при одной дамке против { $value } и более дамок
ending-kings = { $value ->
    [1] при дамке против дамки
   *[other] при одной дамке против { $value } дамок
}
ending-hunted-king = одинокой дамки против 3 дамок
ending-kings-from-long-diagonal = 3 дамок против одной с тех пор, как одна из трёх встала на большую дорогу
ending-up-to-two-each = при 1 или 2 дамках против не более чем 2 шашек, среди которых есть дамка
ending-long-diagonal = при одной дамке на большой дороге против 3 шашек, среди которых есть дамка
ending-long-diagonal-alone = при одной дамке против 3 шашек, среди которых есть дамка, если большую дорогу занимает только одинокая дамка
ending-long-diagonal-against-kings = при одной дамке на большой дороге против 3 дамок
ending-same-forces = без взятий и новых дамок при { $least } или { $most } шашках на доске, если дамки есть у обеих сторон
checkers-drawn = По правилам ничья наступает { $rule }
checkers-no-pieces = У { FORM($side, "gen") } не осталось шашек
checkers-crowned = { $side } прошли в дамки
checkers-no-move = У { FORM($side, "gen") } нет ходов
checkers-over = партия окончена: простая прошла в дамки
checkers-tired-king = дамка на { $name } ходила три раза подряд, теперь нужно пойти другой шашкой
checkers-fault-and-duty = { $fault }; нужно бить
checkers-compulsory = по правилам нужно бить
checkers-rule-and-offers = { $rule }: { $offers }
checkers-unfinished = бить нужно до конца
checkers-wrong-landing = дамка должна встать туда, откуда можно бить дальше
checkers-priority = нужно { $demand }
checkers-duty = нужно бить
checkers-more-offers = { $offers } или ещё { $more } { $more ->
        [one] ход
        [few] хода
       *[many] ходов
    }
hop-leap = по горизонталям и вертикалям только бьют, а ходят по диагонали
hop-mixed = тихий ход нельзя совмещать со взятием
hop-no-piece = на { $name } нет шашки
hop-not-yours = на { $name } стоит шашка { FORM($owner, "gen") }, а сейчас ход { FORM($mover, "gen") }
hop-two-at-once = прыгать можно только через одну шашку за раз
hop-nowhere = шашка должна уйти с { $start }
hop-taken-in-the-way = побитая шашка на { $end } остаётся на доске до конца хода
hop-occupied = поле { $end } занято
hop-light-square = играют только на тёмных полях
hop-nothing-to-jump = на { $middle } бить нечего, а { $kind } ходит на одно поле
hop-step-back = простая не ходит назад
hop-long-step = { $kind } ходит только на одно поле
hop-after-step = тихий ход не продолжают: подряд можно только бить
hop-long-jump = бьют соседнюю шашку и встают сразу за ней
hop-capture-back = простая не бьёт назад
hop-turn-back = между двумя прыжками нельзя повернуть в обратную сторону
hop-own-piece = нельзя прыгать через свою шашку на { $name }
hop-twice = через шашку на { $name } нельзя прыгать дважды
hop-man-takes-king = простая не может бить дамку
hop-after-crowning = в последнем ряду простая становится дамкой, и на этом ход заканчивается
hop-off-line = поля { $start } и { $end } не лежат на одной диагонали, горизонтали или вертикали
hop-not-diagonal = шашки ходят по диагонали, а поля { $start } и { $end } не лежат на одной диагонали
hop-not-straight = шашки ходят по прямой, а поля { $start } и { $end } не лежат на одной горизонтали или вертикали
checkers-one-size = в { FORM($name, "full") } играют только на доске { $side }x{ $side }, а не { $size }
checkers-sizes = в шашки играют на доске 8x8, 10x10 или 12x12, а не { $size }
checkers-position-form = запись FEN
checkers-other-board = здесь доска { $given }, а нужна { $needed }
checkers-light-square = { $square } — светлое поле, а играют на тёмных
checkers-unknown-piece = на { $square } стоит не простая и не дамка
checkers-uncrowned = простая { FORM($colour, "gen") } на { $square } стоит на дамочном поле, значит, должна быть дамкой
fen-no-side = FEN начинается с W или B (чей ход), например W:W21,K23:B1-3, а здесь «{ $text }»
fen-no-pieces = в FEN после W и B перечисляют шашки, например W:W21,K23:B1-3, а здесь «{ $text }»
fen-twice = поле { $name } указано дважды
fen-range = диапазон { $entry } должен идти от меньшего номера к большему
fen-no-numbers = в этой игре у полей нет номеров: запишите { $entry } по образцу a3
fen-not-a-square = «{ $entry }» — это не поле
fen-king-steps = в «+{ $entry }» должны стоять число ходов дамки (до 3) и её поле, например +246
house-forced = Бить обязательно, и до конца
    .clause = бить обязательно, и до конца
    .without = бить необязательно
house-longest = Бить нужно как можно больше шашек
    .clause = бить нужно как можно больше шашек
    .without = можно выбрать любое взятие
house-backward = Простые бьют и назад
    .clause = простые бьют и назад
    .without = простые бьют только вперёд
house-flying = Дамки ходят на любое расстояние
    .clause = дамки ходят на любое расстояние
    .without = дамки ходят на одно поле
house-change = { $is_on ->
    [true] { FORM($rule, "clause") }
   *[false] { FORM($rule, "without") }
}
house-both = правило «{ $name }» нельзя сразу и включить, и выключить
house-unknown = особого правила «{ $word }» нет; есть { $names }
house-contradiction = для правила «{ $longest }» нужно правило «{ $forced }»: нельзя требовать бить большинство и разрешать не бить вовсе
house-not-diagonal = особые правила действуют лишь там, где играют только по диагоналям, а { FORM($name, "full") } — не такая игра
house-endless = в игре «{ FORM($name, "full") }» нужно правило forced-capture: иначе никто не станет бить и партия не закончится

## Fission

name-fission = Fission
name-standard = стандарт
    .full = стандартный Fission
    .rules = стандартные правила
name-original = оригинал
    .full = оригинальный Fission
    .rules = оригинальные правила
fission-original = Игра Роберта Крауса: камень взрывается о любой другой; нет хода — ничья.
fission-standard = Камень взрывается о любой камень, кроме лёгкого; кто остался без хода, проиграл.
fission-typed-move = начальное и конечное поля камня
fission-taking = снимают
fission-totals = Камней
article-slide = Начинают красные. Толкните свой камень в любом из восьми направлений: он скользит до упора и должен пройти хотя бы одно поле.
article-edge = Камень, который упёрся в край доски, там и остаётся.
article-exceptions = Правило для одного вида камней важнее общего. После необратимого изменения отсчёт 40 ходов начинается заново.
article-even = Ничья наступает, когда доска пуста или у игроков осталось ровно по одному камню.
article-no-stones = В остальных случаях проигрывает тот, у кого не осталось камней, чей бы ход к этому ни привёл.
article-stone-claims = Ничью можно потребовать, если позиция повторилась три раза или стороны сделали по 40 ходов, ничего не сняв.
article-blocked = Если у игрока есть камни, но нет хода, { $loses ->
    [true] он проигрывает
   *[false] это ничья
}.
piece-regular = обычный камень
    .acc = обычный камень
    .plural = обычные камни
    .few = обычных камня
    .many = обычных камней
    .gender = m
article-regular = Камень, который упёрся в обычный камень, взрывается: его снимают вместе со всеми камнями на восьми полях вокруг места остановки.
piece-light = лёгкий камень
    .acc = лёгкий камень
    .plural = лёгкие камни
    .few = лёгких камня
    .many = лёгких камней
    .gender = m
article-light = Камень, который упёрся в лёгкий камень, снимают вместе с ним, а остальные не трогают.
slide-blocked = { $is_end ->
    [true] поле { $obstacle } занято
   *[false] мешает камень на { $obstacle }
}, а пройти нужно хотя бы одно поле
slide-stopped = { $is_end ->
    [true] поле { $obstacle } занято
   *[false] мешает камень на { $obstacle }
}, поэтому ваш камень остановится на { $landing }
slide-wrong-way = { $kind } в эту сторону не скользит
slide-too-far = { $kind } так далеко не скользит и остановится на { $landing }
slide-no-stone = на { $start } нет камня
slide-over = партия окончена
slide-not-yours = на { $start } стоит камень { FORM($owner, "gen") }, а сейчас ход { FORM($mover, "gen") }
slide-chained = за ход камень скользит один раз: укажите только, откуда и куда
slide-nowhere = камень должен пройти хотя бы одно поле
slide-off-line = камень скользит по горизонтали, вертикали или диагонали, а поля { $from } и { $to } не лежат на одной линии
slide-goes-on = этот камень скользит дальше, до { $landing }
fission-empty = Доска пуста
fission-one-each = У игроков осталось по одному камню
fission-no-stones = У { FORM($side, "gen") } не осталось камней
fission-blocked = { $side } заперты, у них нет хода
fission-too-large = доска { $size } не подходит: полей может быть не больше { $most }
fission-too-small = доска { $size } не подходит: ширина и высота должны быть не меньше { $smallest }
fission-odd = доска { $size } не подходит: ширина и высота должны быть чётными
fission-narrow = доска { $size } не подходит: ширина должна быть не меньше высоты
fission-too-many-kinds = видов камней может быть не больше { $most }
fission-bad-letter = каждому камню нужна своя буква, а { $letter } не подходит
fission-other-board = позиция дана для доски { $given }, а доска — { $needed }
fission-unknown-kind = на доске камень, которого нет в этих правилах
fission-long-row = полей на доске может быть не больше { $most }
fission-uneven-row = в ряду { $row } сверху полей { $width }, а в первом — { $first }
fission-unknown-letter = в правилах «{ $rules }» нет камня «{ $letter }»; есть { $known }
fission-unreadable = позиция — это ряды через /, пробел и r или b (чей ход), например "4/1RB1/1BR1/4 r", а здесь «{ $text }»
fission-unknown-fate = камень превращается в «{ $name }», значит, так должен называться ровно один вид, а их { $count }
fission-position-form = ряды и чей ход, например "4/1RB1/1BR1/4 r"

## Что даёт ход. Шашки и камни стоят здесь в винительном падеже.

purpose = { $deed ->
    [draws] заканчивает партию вничью
    [wins-game] выигрывает партию
    [crowns-to-win] проводит шашку в дамки и выигрывает партию
    [leaves-losing-moves] выигрывает при любом ответе
    [forces-win] ведёт к верной победе в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
    [gives-all-away] отдаёт всё и выигрывает в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
    [holds-out] не спасает партию, но позволяет держаться дольше всего
    [wins] выигрывает { $won }
    [wins-for] выигрывает { $won }, отдавая лишь { $is_brief ->
        [true] { FORM($lost, "bare") }
       *[false] { $lost }
    }
    [makes] даёт { $won }
    [wins-over] переманивает { $won } на другую сторону
    [turns] превращает { $won } в { $lost }
    [trades] меняет { $lost } на { $is_brief ->
        [true] { FORM($lost, "bare") }
       *[false] { $won }
    }
    [gives-up] отдаёт { $lost }, зато выигрывает { $won }
    [takes] вынужденно бьёт { $won }
    [gives] отдаёт { $lost }
    [gives-and-takes] отдаёт { $lost } и вынужденно бьёт { $won }
    [meets-threat] спасает { $lost } от удара
    [keeps-advantage] сохраняет перевес
    [limits-damage] даёт больше всего шансов в трудной позиции
   *[keeps-level] сохраняет примерное равенство
}
pieces = { $count ->
        [1] { FORM($piece, "acc") }
        [2] { FORM($piece, "gender") ->
            [f] две
           *[m] два
        } { FORM($piece, "few") }
        [one] { $number } { FORM($piece, "acc") }
        [few] { $number } { FORM($piece, "few") }
       *[many] { $number } { FORM($piece, "many") }
    }
    .bare = { FORM($piece, "gender") ->
        [f] { FORM($number, "f") }
       *[m] { $number }
    }
number = { $count ->
        [1] один
        [2] два
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
       *[other] { $count }
    }
    .f = { $count ->
        [1] одну
        [2] две
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
       *[other] { $count }
    }
fault-inaccuracy = неточность
fault-mistake = ошибка
fault-blunder = зевок
score-wins = { $moves ->
    [0] выигрыш
   *[other] выигрыш в { $moves }
}
score-loses = { $moves ->
    [0] проигрыш
   *[other] проигрыш в { $moves }
}
level-unknown = «{ $value }» — это не уровень: укажите целое число от 1 до 10

## Запросы

api-not-found = такого запроса нет
api-too-large = слишком большой объём: предел — { $value } КиБ
api-not-json = для этого запроса нужен Content-Type: application/json
api-locked = эта страница открывается только по полному адресу, который вывела программа: в нём ваш ключ
api-no-key = это общий сервер, он открывается только по ссылке. Если вы хозяин, это первый адрес, который вывела программа. Если вы гость, попросите ссылку у хозяина
api-not-host = это доступно только хозяину; его ссылка — первый адрес, который вывела программа
api-wrong-key = по этой ссылке партии нет. Возможно, хозяин закрыл партию или ссылка неполная
api-withdrawn = хозяин отозвал эту ссылку. Попросите новую
api-taken = это место занято из другого браузера. Если это были вы, продолжайте там или попросите у хозяина новую ссылку
api-too-slow = запрос шёл слишком долго
api-too-fast = слишком много запросов сразу: немного подождите
api-crowded = у этой партии уже предельное число зрителей
api-busy = сервер слишком занят этой партией: попробуйте ещё раз
api-failed = сбой сервера
request-bad-query = в параметрах запроса: { $cause }
request-no-game = здесь нет партии
request-not-json = это не JSON: { $cause }
request-no-id = укажите партию, например {"?id=..."}
request-other-game = на доске уже другая партия
request-late = позиция успела измениться — возможно, в другой вкладке или программе
request-short-move = в ходе должно быть хотя бы два поля
request-no-such-engine = такого движка нет: добавить его можно только через {"--engine"} при запуске программы
request-no-other-engine = сторонний движок в этой партии не играет
request-bad-level = уровень должен быть от 1 до 10
request-bad-side = сторона — это 0 или 1
request-bad-action = такого действия нет, или оно задано не полностью либо неверно
restore-set-aside = Не удалось восстановить последнюю партию: { $cause }. Её файл сохранён как { $file }.
restore-no-folder = нет папки данных, поэтому при перезапуске партия пропадёт
restore-failed = Не удалось восстановить последнюю партию: { $cause }.
restore-going-on = Продолжаем последнюю партию. Другую можно начать кнопкой «Новая партия» на странице.
restore-keeps-tags = Её игроки и теги остаются прежними. {"--name"} и {"--tag"} пойдут в следующую новую партию.
restore-still-saved = Она по-прежнему сохраняется в { $path }.
restore-not-followed = В { $path } остаётся партия, для которой этот файл был указан. Обе есть в «Моих партиях».
restore-not-saved = Не сохранено: { $news }
request-no-event = в запросе не указан турнир
request-other-players = за этой доской уже другие игроки, поэтому результат не внесён
room-too-many-moves = число ходов в этой партии больше { $most }
room-no-previous = предыдущей партии нет
room-not-training = сейчас не идёт тренировка
room-position-as = для игры «{ $game }»: { $cause }
room-no-position = это не позиция: { $causes }
room-board-too-large = доска { $size } слишком велика для экрана: в браузере предел — { $most }, а на больших досках можно играть в терминале
room-no-such-piece = в этой игре нет такого вида шашек или камней
room-no-such-square = на доске { $size } нет поля { $index }
room-too-many-games = число партий в этом файле больше { $most }
room-no-such-game = в файле нет такой партии
room-numbered-game = Партия { $number }
copy-no-games = у вас пока нет партий
copy-all-saved = все партии сохранены
copy-no-sound-game = не открыт файл, где есть партия, которая воспроизводится до конца
puzzles-too-many = задач на листе со страницы может быть не больше { $most }
copy-sheet-title = Задачи
explorer-list-changed = эти партии изменились после составления списка
explorer-cannot-keep = базы хранит только сама программа: просто откройте файл
explorer-no-sound-game = в этом файле нет исправных партий игры «{ $game }»
explorer-late = позиция успела измениться
explorer-bad-source = источник — это {"own"}, {"opened"} или {"added:NAME"}
seated-picture-too-large = ширина рисунка в полях — не больше { $most }
seated-picture-too-full = шашек или камней на рисунке может быть не больше { $most }
state-must-capture = должны бить

## Партии матча

arena-level = Оба игрока считали позицию равной { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } подряд
arena-forfeit = Техническое поражение: { $fault }
arena-stopped = матч остановлен
sprt-under = принята H0: перевес меньше { $high } Эло
sprt-over = принята H1: перевес больше { $low } Эло
sprt-undecided = решения нет
sprt-state = SPRT { $low },{ $high }: { $finding } (LLR { $ratio }, границы +/- { $bound })
sprt-form = укажите два перевеса в Эло от -1000 до 1000, сначала меньший, например 0,10
odds-form = укажите множители от 0.001 до 1000, например 2 или 1,4,16

## Командная строка

program-purpose = { $game }: играйте с другом или с компьютером.
program-more =
    Правила:
    { $sets }

    Начать партию: { $call }
option-detail = { $help }: { $detail }
option-usual-file = по умолчанию { $file }
call-unknown-language = языка «{ $tag }» нет: выберите { $tags }
call-wrong =
    { $cause }
    Например: { $call }
    Подробнее: { $program } {"--help"}
call-wrong-value = значение «{ $value }» не подходит для { $option }: { $cause }
call-choose = выберите { $values }
call-no-more = больше значений не нужно
call-whole-number = укажите целое число
call-too-large = это число слишком велико
call-at-least = укажите число не меньше { $least }
call-range = укажите число от { $least } до { $most }
call-unknown-argument = неизвестный аргумент «{ $option }»
call-unknown-command = команды «{ $name }» нет
call-missing = не указаны обязательные аргументы: { $options }
call-no-value = для { $option } нужно указать значение
call-conflict = { $option } нельзя сочетать с { $others }
call-alone = { $option } нельзя сочетать с остальными аргументами
call-twice = { $option } можно указать только один раз
call-not-text = один из аргументов — не текст в UTF-8
call-similar = { $fault }; может быть, { $similar }?
call-late-command = команда { $name } должна стоять первой
play-ballot = Начало по жребию: { $ballot }.
manual-usage = Использование
manual-commands = Команды
manual-arguments = Аргументы
manual-options = Параметры
manual-default = [по умолчанию: { $value }]
manual-values = [значения: { $values }]
games-none = У вас пока нет партий. Каждая сыгранная партия сохраняется.
games-no-match = В ваших партиях (всего их { $count }) этих слов нет.
lessons-stray-position = у уроков свои позиции: уберите {"--position"}
progress-ladder = Пройдены уровни: { $count ->
    [0] пока ни одного
   *[other] { $levels }
}. Следующий соперник: уровень { $next }.
progress-results = Против компьютера: побед { $wins }, ничьих { $draws }, поражений { $losses }.
progress-unrated = Рейтинг в задачах: пока нет.
progress-rating = Рейтинг в задачах: { $rating } { $graph }
progress-daily = Задача дня: { $state }. Дней подряд: { $days }.
progress-lessons = Пройдено уроков: { $done } из { $total }.
progress-lesson = { $number }. { $title }{ $is_done ->
    [true] {" "}(пройден)
   *[false] {""}
}
train-stray-file = {"FILE"} нельзя сочетать с {"--daily"}, {"--mine"}, {"--endings"}, {"--export"}, {"--sheet"} и {"--repertoire"}
train-stray-position = {"--position"} указывают вместе с {"--endings"}; другие задачи запишите в {"FILE"}
train-stray-game = {"--game"} указывают вместе с {"FILE"}, {"--mine"} или {"--endings"}
train-stray-choice = {"--theme"}, {"--rating"} и {"--count"} отбирают задачи и не подходят для других тренировок
train-bad-side = в партии из этого файла нет стороны { $name }: выберите { $sides }
train-mining = Поиск задач
problem-lax-rules =
    Параметр {"--rules"} не указан, поэтому считается, что это { FORM($rules, "full") }, где бить необязательно.
    Если бить обязательно, укажите правила, например {"--rules"} { $strict }.
analyze-over =
    Партия окончена. { $reason }.
    { $verdict }
analyze-start = { CAPITAL(FORM($rules, "full")) } { $size }, ход { FORM($side, "gen") }. Оценки даны за { FORM($side, "gen") }.
analyze-start-unit = { CAPITAL(FORM($rules, "full")) } { $size }, ход { FORM($side, "gen") }. Оценки даны за { FORM($side, "gen") }; { $piece } — это 1,00.
analyze-columns = глуб.       оценка         узлы    время    узлов/с  линия
analyze-two-sources = укажите один файл или {"--position"}
analyze-last-game = Партий в { $file }: { $games }, это последняя; другую выбирает {"--game"}
analyze-move-form = укажите номер хода, например 12, или 12... для ответа на него
analyze-no-moves = в этой партии нет ходов
analyze-no-such-move = в этой партии нет хода { $wanted }, последний ход — { $last }
analyze-work = Просмотрено узлов: { $nodes } за { $seconds } с.
reviewing-files = Чтение
reviewing-own = Разбор { $path }
reviewing-game = Разбор партии { $number }
reviewing-no-such-game = партии { $number } нет: номер последней — { $games }
reviewing-nothing = нет партий для разбора
reviewing-games = партии
reviewing-accuracy = точность
reviewing-inaccuracies = неточности
reviewing-mistakes = ошибки
reviewing-blunders = зевки
reviewing-player = игрок
perft-one-path = {"--count-paths"} нужен для шашек: в игре «{ $game }» у хода один путь
perft-counting = Подсчёт
perft-speed = { $seconds } с, { $millions } млн листьев в секунду
threads-unstarted = не удалось запустить потоки: { $cause }
solve-too-large = для этой позиции нет полных таблиц, или они не помещаются в { $memory } МиБ; уберите {"--complete"}, чтобы решать перебором
solve-no-solver = для игры «{ $game }» нет решателя: попробуйте {"analyze"}
solve-solving = Решение
solve-unknown = Неизвестно
solve-tables = Позиций в таблицах: { $all }. Для того, чей ход, выигранных { $wins }, ничейных { $draws }, проигранных { $losses }.
solve-stopped-winless = Перебор остановлен, просмотрено позиций: { $nodes }. Форсированного выигрыша у { FORM($side, "gen") } нет.
solve-stopped = Перебор остановлен, просмотрено позиций: { $nodes }. Попробуйте увеличить {"--time"}.
solve-over = Партия окончена.
solve-by-tables = Доказано по таблицам.
solve-by-listing = Доказано перечислением всех продолжений.
solve-by-search = Доказано перебором, просмотрено позиций: { $nodes }.
solve-best-play = Лучшая игра: { $moves }
solve-winning-line = Путь к выигрышу, возможно, не кратчайший: { $moves }
solve-ending = { $reason }.
solve-goes-on = Игра продолжается, и ни у кого нет форсированного выигрыша.
solve-line-stops = Вариант не доведён до конца партии.
building-no-position = в таблицах есть все позиции, поэтому {"--position"} не нужен; попробуйте {"solve"}
building-no-folder = нет папки для кеша: задайте {"HOME"}
building-done = Таблицы лежат в { $folder }
building = Построение
building-other-game = таблицы окончаний есть только для шашек; для игры «{ $game }» попробуйте { $command }
building-made = { $percent }% таблица { $name } готова
building-remade = { $percent }% таблица { $name } была повреждена или устарела и построена заново
building-columns = Шашки  Позиций у стороны  Полуходов до победы
files-none = не хватает аргументов: укажите {"FILE"} с партиями, например {"games.pdn"}
files-empty = предупреждение: файл { $file } пуст
check-checking = Проверка
check-summary = { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[many] { $games } партий
}, с ошибками: { $rejected }
convert-converting = Преобразование
find-searching = Поиск
find-summary = Найдено партий: { $found } из { $games }.
find-two-sources = укажите что-то одно: {"FILE"}, {"--collection"} или {"--mine"}
replay-stray-option = {"replay"} берёт партию из {"FILE"}, поэтому {"--position"}, {"--ballot"}, {"--resume"} и {"--web"} не нужны
explore-indexing = Индексация
explore-two-sources = укажите что-то одно: {"FILE"} или {"--collection"}
explore-nothing = нет партий для справочника
explore-no-such-side = после {"--as"} нужно { $one } или { $other }, а не «{ $name }»
explore-no-such-kind = партий с такими правилами и доской нет; есть { $census }
explore-trouble = предупреждение: { $trouble }
explore-faults = { $file }: всего партий { $all }, с ошибками { $bad }; каждая учтена до места ошибки; см. {"check"}
explore-left-out = Не учтены: { $census }. Такие партии выбирает {"--only"} "{ $first }".
explore-under = { FORM($rules, "full") }: { $cause }
explore-unplayable = ход { $text } невозможен: { $cause }
collection-added = Добавлена база { $name }, партий в ней: { $games }.
collection-empty = здесь нет партий игры «{ $game }»
collection-none = У вас пока нет баз. Добавить базу: { $program } {"collections --add NAME FILE"}
diagram-two-sources = укажите что-то одно: {"FILE"} или {"--position"}
diagram-stray-flip = на листе решающий всегда внизу, поэтому {"--flip"} не нужен
diagram-stray-title = {"--title"} нужен для листа задач, поэтому укажите {"FILE"}
diagram-drawing = Рисование
diagram-no-problem = { $cause }; любую позицию рисует {"--position"}
diagram-usual-title = Задачи
diagram-left-out = Пропущено партий без собственной исправной начальной позиции: { $count }.
diagram-unsolved = Задач без решения в файле: { $count }. В ответах даны их позиции для {"analyze --position"} или {"solve --position"}.
tournament-none = У вас пока нет турниров.
tournament-too-few = для турнира нужны хотя бы два игрока: назовите их через {"--player"} или дайте список через {"--players"}
tournament-unlisted = На странице этого турнира не будет: { $cause }.
tournament-bad-result = «{ $text }» — это не результат: укажите 1-0, 0-1 или 1/2-1/2 либо 2-0, 0-2 или 1-1
tournament-bad-forfeit = при неявке пишут 1-0 или 0-1, а если не явились оба — 0-0
tournament-entered = Тур { $round }, доска { $board }: { $game }. { $open ->
        [0] Тур завершён.
        [one] Ждём ещё { $open } результат.
        [few] Ждём ещё { $open } результата.
       *[many] Ждём ещё { $open } результатов.
    }
tournament-withdrawn = вне турнира

## Диаграммы и листы для печати

diagram-to-move = Ход { FORM($side, "gen") }
sheet-no-problem = печатать нечего: задача — это партия, которая начинается с собственной позиции, заданной тегом FEN
sheet-number = № { $number }:
sheet-no-solution = Не указано.
sheet-answers = Ответы
sheet-advice = Если решения в файле нет, откройте позицию в Damson и проанализируйте её.
sheet-to-draw = { $side } начинают и делают ничью
sheet-to-win = { $side } начинают и выигрывают
sheet-to-lose = Ход { FORM($side, "gen") }; { FORM($winner, "low") } выигрывают
sheet-bad-move = (Здесь в записи неверный ход.)
sheet-theme = [{ $theme }]
handout-players = { $first } – { $second }
handout-round = Тур { $round }
handout-after = После { $name }
handout-analysis-after = Анализ, после { $name }
handout-result = { $verdict }.
handout-result-and-reason = { CAPITAL($reason) }. { $verdict }.
event-stage-waiting = Не начат
event-stage-round = Тур { $round }
event-stage-round-of = Тур { $round } из { $last }
event-stage-over = Завершён
event-details = { $system } · { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    } · { $stage }
event-too-many-rounds = Игроков { $count }, поэтому можно провести только { $most } { $most ->
        [one] тур
        [few] тура
       *[many] туров
    }.
event-standings-after =
    { $round ->
        [0] Таблица
       *[other] Положение после { $round }-го тура
    }
event-standings-during = Положение по ходу { $round }-го тура
event-standings-final = Итоговая таблица
event-cross-table = Шахматка
event-legend = В каждом туре указаны номер соперника, цвет (○ — первый ход, ● — второй) и очки. Знаки «+» и «−» означают неявку, «·» — пропуск тура.
event-column-board = Доска
event-column-result = Итог
event-bye = Пропуск

## Файлы партий и поиск

notice-guess = { $file }: { $guess }
notice-warning = предупреждение: { $file }{ $located }
notice-encoding = это не UTF-8, поэтому файл прочитан как { $name } (другую кодировку задаёт {"--encoding"})
notice-rules = в партии { $game } не указаны правила, и она прочитана как { FORM($rules, "full") } (другие задаёт {"--rules"})
notice-no-game = в нём есть текст, но нет партий
notice-no-index = индекс не удаётся сохранить, поэтому партии каждый раз читаются заново: { $cause }
variant-label = { $rules } { $size }
    .full = { FORM($rules, "full") } { $size }
card-in-file = { $file }:{ $line }: партия { $game }: { $card }
card-moves = { $moves ->
    [0] без ходов
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
card-errors = есть ошибки
place-start = в начале
place-after = после { $number } { $text }
search-date-unreadable = «{ $text }» — это не дата: пишите так: 1995, 1995.03.28, 1990-1995 или 1990-
search-date-backward = период «{ $text }» кончается раньше, чем начинается
search-date-ambiguous = дату «{ $text }» можно понять по-разному: напишите { $choices }
search-bad-result = результат — это 1-0, 0-1, 1/2-1/2, то же из двух очков, {"*"}, если его нет, или цвет победителя, например { $one } или { $other }, а здесь «{ $text }»
search-hopeless = Ни одна из этих партий не подойдёт ({ FORM($rules, "full") }): { $cause }.
search-other-rules = Среди этих партий нет партий с такими правилами и доской.
search-undated = { $games ->
    [one] Ещё { $games } партия пропущена: дата указана слишком неточно.
    [few] Ещё { $games } партии пропущены: даты указаны слишком неточно.
   *[many] Ещё { $games } партий пропущено: даты указаны слишком неточно.
}
pattern-bare = в шаблоне должно быть хотя бы одно поле, например { $example }
pattern-letter = каждый список в шаблоне начинается с { $letters }, например { $example }, а здесь один начинается с «{ $letter }»
pattern-no-square = «{ $name }» — это не поле: шаблон пишут так: { $example }
pattern-light = { $name } — светлое поле, оно всегда пусто
pattern-twice = поле { $name } указано в шаблоне дважды
pattern-range = диапазон { $entry } должен идти от меньшего номера к большему

## Уроки

lesson-task = { FORM($topic, "task") }
lesson-moral = { FORM($topic, "moral") }
topic-moving = Как ходить
    .task = Пойдите шашкой на одно поле вперёд, на звёздочку.
    .moral = Такая шашка называется простой. Она ходит вперёд наискосок.
topic-marching = Как ходить
    .task = Пойдите шашкой на одно поле вперёд, на звёздочку.
    .moral = Такая шашка называется простой. Она ходит вперёд или вбок, но не назад.
topic-capturing = Как бить
    .task = Перепрыгните через соседнюю шашку и встаньте на звёздочку.
    .moral = Шашка, через которую вы прыгнули, побита. Её снимают с доски.
topic-duty = Надо бить
    .task = Можно бить — значит, нужно: найдите шашку, которая бьёт.
    .moral = Когда можно бить, другие ходы делать нельзя.
topic-choice = Можно выбирать
    .task = В этой игре бить необязательно: просто пойдите на звёздочку.
    .moral = Можно бить, можно не бить, а можно остановиться после любого прыжка.
topic-chain = Двойной прыжок
    .task = Прыгайте по звёздочкам и побейте две шашки за один ход.
    .moral = После прыжка та же шашка может бить дальше.
topic-backward = Бьём назад
    .task = Прыгните назад через чужую шашку, на звёздочку.
    .moral = Простая не ходит назад, но бить назад может.
topic-straight = Бьём прямо
    .task = Прыгните прямо вверх через чужую шашку, на звёздочку.
    .moral = В этой игре бьют ещё и по прямой, по тёмным полям.
topic-sideways = Бьём вбок
    .task = Прыгните вбок через чужую шашку, на звёздочку.
    .moral = Простая бьёт вперёд или вбок, но не назад.
topic-longest = Бейте больше
    .task = Бить могут две шашки: выберите ту, что побьёт больше.
    .moral = Если можно побить одну шашку или две, нужно бить две.
topic-crowning = В дамки!
    .task = Дойдите простой до последнего ряда, и она станет дамкой.
    .moral = Простая, которая закончила ход в последнем ряду, становится дамкой.
topic-king = Дамка
    .task = Дамка ходит и назад: пойдите назад, на звёздочку.
    .moral = Дамка ходит на одно поле вперёд или назад.
topic-flying-king = Дамка ходит далеко
    .task = Дамка ходит далеко, и даже назад: пойдите на звёздочку.
    .moral = Дамка проходит по линии сколько угодно свободных полей.
topic-king-capture = Дамка бьёт
    .task = Прыгните дамкой назад, через шашку позади неё.
    .moral = Дамка бьёт и вперёд, и назад.
topic-flying-capture = Удар издалека
    .task = Побейте дамкой далёкую шашку и встаньте за ней.
    .moral = Дамка бьёт издалека и не обязана вставать сразу за шашкой.
topic-crowned-on-the-way = В дамки с боем
    .task = Прыгните в последний ряд и бейте дальше уже дамкой.
    .moral = В последнем ряду простая сразу становится дамкой и бьёт дальше как дамка.
topic-safe-king = Дамка под защитой
    .task = Простая не может бить дамку: побейте другую шашку.
    .moral = Дамку может побить только дамка.
topic-king-first = Сначала дамка
    .task = И дамка, и простая могут побить по шашке, но бить должна дамка.
    .moral = Если обе бьют поровну, то бьёт дамка, а простая ждёт.
topic-tired-king = Дамка устала
    .task = Дамка ходила три раза подряд и устала: пойдите простой.
    .moral = Пока у вас есть простая, одной дамкой ходят не больше трёх раз подряд.
topic-breakthrough = Прорыв
    .task = Дойдите простой до последнего ряда — и вы победили.
    .moral = В этой игре побеждает тот, кто первым дойдёт до последнего ряда.
topic-winning = Победа
    .task = Побейте две последние шашки и выиграйте партию.
    .moral = Вы победили, если у соперника не осталось шашек или ходов.
topic-giving = Победа
    .task = Здесь побеждает тот, кто отдал шашки: встаньте под удар.
    .moral = Вы победили, если у вас не осталось шашек или ходов.
topic-giving-two = Отдайте две
    .task = Заставьте соперника побить обе ваши шашки за один ход.
    .moral = Соперник обязан бить до конца, поэтому за ход можно отдать много шашек.
topic-safety = Без зевков
    .task = Пойдите туда, где вашу шашку не побьют.
    .moral = Перед каждым ходом проверяйте, не побьют ли вас на этом поле.
topic-two-for-one = Две за одну
    .task = Отдайте одну шашку, чтобы побить две.
    .moral = Соперник обязан бить, поэтому его можно заманить в ловушку.
topic-fork = Любки
    .task = Встаньте дамкой между двумя шашками, а потом побейте одну.
    .moral = Это любки: вы напали сразу на две шашки, а убежать успеет только одна.
topic-sliding = Как ходить
    .task = Толкните свой камень так, чтобы он доехал до звёздочки.
    .moral = Камень скользит по прямой в любую сторону, пока во что-нибудь не упрётся.
topic-blast = Взрыв
    .task = Толкните камень к звёздочке, чтобы он ударился о синий.
    .moral = Ударившись о большой камень, ваш взрывается вместе со всеми соседними.
topic-big-blast = Большой взрыв
    .task = Взорвите три синих камня одним ходом.
    .moral = Взрыв очищает восемь полей вокруг места, где остановился ваш камень.
topic-care = Берегите своих
    .task = Взорвите синий камень, а из своих потеряйте только один.
    .moral = Взрыв уносит и ваши камни, поэтому сначала посмотрите, а потом ходите.
topic-light-stone = Лёгкие камни
    .task = Толкните камень к звёздочке: он ударится о маленький, лёгкий.
    .moral = От удара о лёгкий камень взрыва нет: исчезают только эти два камня.
topic-last-stones = Победа
    .task = Взорвите последние синие камни и выиграйте партию.
    .moral = Вы победили, если у соперника камней нет, а у вас остался хотя бы один.
topic-drawing = Ничья
    .task = Оставьте каждому по одному камню — тогда не победит никто.
    .moral = По одному камню у каждого — ничья. Пустая доска — тоже.
topic-block-wins = Выхода нет
    .task = Заприте синий камень, чтобы он не мог ходить.
    .moral = Кто не может сделать ход, тот проиграл.
topic-block-draws = Выхода нет
    .task = Заприте синий камень, чтобы он не мог ходить.
    .moral = Если игрок не может сделать ход, это ничья.
lesson-right = Отлично
lesson-wrong = Не совсем
miss-star = Так ходить можно, но нужно попасть на звёздочку.
miss-no-capture = Так ходить можно, но этот ход ничего не бьёт.
miss-stopped = Вы рано остановились: эта шашка может бить дальше.
miss-far-row = Так ходить можно, но до последнего ряда вы не дошли.
miss-unsafe = Там соперник может побить вашу шашку.
miss-no-gain = После этого хода соперник может потерять не больше вас.
miss-kept = После этого хода соперник не сможет побить все ваши шашки.
miss-goes-on = Так ходить можно, но соперник ещё может играть.
miss-lost = Так вы проиграете: у вас ничего не останется.
miss-no-blast = Так ходить можно, но ни один синий камень не взорвётся.
miss-small-blast = Взрыв слишком мал: найдите поле, рядом с которым больше синих камней.
miss-own-stone = Этот взрыв уносит ещё один ваш камень.

## Ввод и вывод

input-no-files = в ней нет файлов с окончанием { $endings }
picture-unreadable = файл не читается
picture-over-record = в нём запись партии
picture-over-other = в нём что-то другое, и его имя не кончается на .html
picture-unread-pipe = это канал или устройство, из которого никто не читает ({ $error })
picture-is-record = в { $path } нельзя хранить сразу и запись партии, и рисунок HTML
picture-refused = не удалось записать рисунок в { $path }: { $cause }
index-no-home = нет домашней папки
progress-share = { $percent }%, осталось { $time }
progress-bytes = пока { $bytes }
seconds-not-positive = укажите число секунд больше 0, например 2.5
seconds-not-a-number = укажите число секунд, например 2.5
input-standard = стандартный ввод

## Партия

refusal-game-over = партия окончена
refusal-game-not-over = партия ещё не окончена
refusal-computers-move = сейчас ход компьютера
refusal-computers-side = за эту сторону играет компьютер
refusal-engine-failed = партия приостановлена: { $value }
refusal-no-levels = у стороннего движка нет уровней
refusal-no-person = за обе стороны играет компьютер
refusal-no-computer = компьютер в этой партии не играет
refusal-opponents-move = сейчас ход соперника
refusal-not-your-seat = это может сделать только тот, кто играет за эту сторону
refusal-empty-seat = партия начнётся, когда оба места будут заняты
refusal-no-analysis-yet = до конца партии подсказок и анализа нет
refusal-not-when-shared = в сетевой партии так нельзя
refusal-unanswered = на прошлое предложение ещё нет ответа
refusal-no-proposal = вам ничего не предлагали
refusal-overtaken = позиция изменилась: эту партию продолжили в другой программе
refusal-no-coach = тренер помогает только в игре с компьютером на уровне 1, 2 или 3
refusal-no-doubt = тренер сейчас ни о чём не спрашивает
refusal-no-clock = эта партия идёт без часов
refusal-suspended = организатор приостановил партию
refusal-paused = часы остановлены: сначала пустите их
refusal-last-level = дальше уровня { $value } уровней нет
refusal-earlier-position = это одна из прошлых позиций: вернитесь к партии или пробуйте ходы в анализе
refusal-nothing-to-undo = отменять нечего: нет ни хода, ни другого действия
refusal-nothing-to-redo = нет хода, который можно повторить
refusal-nothing-to-revert = нет изменений, которые можно отменить
refusal-no-offer = ничью никто не предлагал
refusal-no-such-move = этого хода в партии больше нет
refusal-no-such-variation = у этого хода нет варианта { $value }
refusal-not-in-variation = это ход самой партии, а не варианта
refusal-no-move-to-mark = знак ставят к ходу, а это начало партии
refusal-long-detail = знаков в имени и других данных партии может быть не больше { $value }
refusal-no-date = «{ $value }» — это не дата: начните с года, например 2026-03-01, 2026-03 или 2026
refusal-nothing-to-review = нет ходов для разбора
refusal-not-in-training = в упражнении так нельзя
refusal-wrong-move-stands = последний ход неверен: попробуйте ещё раз или посмотрите решение
refusal-exercise-over = упражнение окончено: перейдите к следующему или проанализируйте это
refusal-nothing-to-retry = нет неверного хода, который можно взять назад
refusal-nothing-to-reveal = сейчас нет решения, которое можно показать
analysis-bad-time = время — от 1 до { $most } с или без ограничения
analysis-bad-lines = число линий — от 1 до { $most }
analysis-bad-threads = { $most ->
    [1] здесь только один поток
   *[other] число потоков здесь — от 1 до { $most }
}
analysis-bad-memory = память — от 1 до { $most } МиБ
time-control-unreadable = «{ $value }» — это не контроль времени: укажите минуты на партию и секунды добавки за ход, например 5+3, или 30s+0 (полминуты), или {"30/move"} (30 секунд на ход)
time-control-per-move = { $seconds } с на ход
time-control-empty = в начале партии на часах должно быть время
time-control-too-long = на часах может быть не больше 24 часов, а добавка за ход — не больше 1 часа
advice-hint = { $turn } { $purpose }
advice-no-move = Подсказать нечего: ходов нет
advice-declined = { $side } отказываются от ничьей
advice-no-mistake = Разбор не нашёл ошибок в этой партии
advice-stuck = Компьютер не может сделать ход: он не знает этой игры
ballot-unfit = жеребьёвка начал бывает только в английских шашках, из обычной позиции на доске 8x8
doubt-ends-game = Этот ход проигрывает партию.
doubt-defeat = Тогда { FORM($side, "low") } могут выиграть ходом { $reply }.
doubt-capture = Тогда { FORM($side, "low") } могут забрать у вас { $count ->
    [1] { FORM($piece, "acc") }
   *[other] { FORM($piece, "plural") }
} на { $squares }.
doubt-own-move = После этого хода { $cost }.
doubt-exchange = Тогда { FORM($side, "low") } могут сыграть { $reply }. В итоге { $cost }.
doubt-cost = вы теряете { $own }, а { FORM($side, "low") } — { $count ->
    [0] ничего
   *[other] только { $other }
}
doubt-cost-give-away = вы бьёте { $other } и { $count ->
    [0] ничего не отдаёте
   *[other] отдаёте только { $own }
}, а в этой игре шашки нужно отдавать

## Тренировка

exercise-puzzle = Задача, примерный рейтинг { $rating }
exercise-lesson = Окончание { $number } из { $total }: { $aim }
exercise-ending = Окончание
exercise-mistake = Ход { $number } из партии
exercise-dated-mistake = Ход { $number } из партии от { $date }
drill-finding = Ищем задачу
drill-preparing = Подготовка
drill-right = Верно
drill-defence-first = Первым ходит соперник
drill-your-move = Ваш ход
drill-checking = Проверка
drill-wrong = Неверно
drill-solution = Решение
drill-solved = Решено
drill-void = Решать нечего
drill-no-tables = Нужны таблицы побольше
task-mistake = Здесь { FORM($side, "low") } сыграли { $turn }. Найдите ход лучше.
task-win = { $side } выигрывают.
task-draw = { $side } делают ничью.
task-hold = { $side } делают ничью: продержитесь { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
task-best = Найдите лучший ход за { FORM($side, "gen") }.
task-give-away = { $side } начинают и выигрывают, оставшись без хода.
task-get-ahead = { $side } начинают и выигрывают, получив лишний камень.
task-win-in = { $side } начинают и выигрывают { $moves ->
        [1] сразу
        [one] в { $moves } ход
        [few] в { $moves } хода
       *[many] в { $moves } ходов
    }.
task-material = { $side } начинают и выигрывают материал или партию.
drill-go-on = Переходите к следующей.
drill-hint-piece = Ходите с поля { $square }.
drill-hint-move = Сыграйте { $turn }.
drill-no-win-seen = Компьютер пока не видит выигрыша и может лишь сказать, хуже ли ваш ход, чем его собственный.
drill-keep-going = Продолжайте.
blame-repeat = Ход { $turn } и был сделан в партии.
blame-slower = { $turn } тоже выигрывает, но дольше.
blame-draws = { $turn } упускает выигрыш: получается ничья.
blame-draw-lost = { $turn } упускает ничью и проигрывает.
blame-loses = { $turn } проигрывает.
blame-no-win = { $turn } не выигрывает ({ $score }).
blame-not-best = { $turn } — не лучший ход ({ $score }).
drill-reply = В ответ последует { $line }.
drill-theme = Тема: { $theme }.{ $moves ->
    [0] {""}
    [1] {" "}Выигрыш доказан, до него остался один ход.
    [one] {" "}Выигрыш доказан, до него не больше { $moves } хода.
    [few] {" "}Выигрыш доказан, до него не больше { $moves } ходов.
   *[many] {" "}Выигрыш доказан, до него не больше { $moves } ходов.
}
drill-as-good = Это примерно так же хорошо, как ход компьютера { $name }.
drill-needs-tables = Для этого окончания нужны таблицы на { $pieces } { $pieces ->
    [one] шашку
    [few] шашки
   *[many] шашек
}. { $can_make ->
    [true] Программа строит их один раз: { $call }
   *[false] Их строит только сама программа, и не для всякой доски
}. Место, где вы остановились, сохранено. Пока можно повторить окончания с первого.
flaw-over = По этим правилам ({ FORM($rules, "full") }) решения нет: партия окончена.
flaw-lost = По этим правилам ({ FORM($rules, "full") }) решения нет: при лучшей игре соперника { FORM($side, "low") } проигрывают.
flaw-drawn = По этим правилам ({ FORM($rules, "full") }) решения нет: при лучшей игре получается ничья.
flaw-too-many = Такого набора шашек в таблицах нет: поставьте поменьше.
flaw-none-found = Задача не нашлась: попробуйте обычные правила и доску, с любой темой и рейтингом.
exercise-repertoire = Ваш репертуар
task-repertoire = Делайте подготовленные ходы за { FORM($side, "gen") }.
drill-strayed = Этого нет в репертуаре
drill-line-done = Верно, вариант пройден
drill-prepared = В файле: { $moves }.
drill-comment = { $count ->
    [1] { $comment }
   *[other] { $turn }: { $comment }
}
departure-own = Вы отошли от репертуара ходом { $turn }. В файле: { $moves }.
departure-other = Соперник отошёл от репертуара ходом { $turn }. В файле: { $moves }.
departure-end = Партия шла по репертуару до конца варианта, а дальше было сыграно { $turn }.
departure-none = Партия не вышла за пределы репертуара.
departure-never = В партии нет ни одной позиции из репертуара.

## Пометки и разбор

ink-green = зелёный
    .ins = зелёным
ink-red = красный
    .ins = красным
ink-blue = синий
    .ins = синим
ink-yellow = жёлтый
    .ins = жёлтым
drawn-unknown-ink = цвета «{ $typed }» нет; есть { $inks }
drawn-arrows = Стрелки: { $arrows }.
drawn-arrow = с { $from } на { $to } { FORM($ink, "ins") }
drawn-rings = Обведены: { $rings }.
drawn-ring = { $square } { FORM($ink, "ins") }
review-verdict = { CAPITAL($fault) }: оценка была { $before }, стала { $after }.
review-win = { $moves ->
    [0] «выигрыш»
    [one] «выигрыш в { $moves } ход»
    [few] «выигрыш в { $moves } хода»
   *[many] «выигрыш в { $moves } ходов»
}
review-loss = { $moves ->
    [0] «проигрыш»
    [one] «проигрыш в { $moves } ход»
    [few] «проигрыш в { $moves } хода»
   *[many] «проигрыш в { $moves } ходов»
}
review-punishment = Теперь { $reply } { $purpose }.
review-better = Лучший ход { $purpose }.
review-better-is = Лучше { $name }: этот ход { $purpose }.
review-stopped = Разбор этой партии остановлен перед { $next }.
review-unreached = Разбор этой партии остановлен, ходы до { $last } включительно не разобраны.
review-turned = Переломный ход: { $name }.
review-grades = Разбор игры { FORM($side, "gen") }: { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }, из них лучших { $best }, приемлемых { $fair }, неточностей { $inaccuracies }, ошибок { $mistakes }, зевков { $blunders }.
review-accuracy = { $grades } Точность — { $accuracy }%.
review-costliest = { $grades } Дороже всего обошёлся ход { $name }.
seat-level = Damson (уровень { $level })
game-title = { FORM($game, "kind") ->
    [draughts] { CAPITAL(FORM($rules, "full")) } { $size }
   *[other] { $game } { $size }, { FORM($rules, "rules") }
}{ $is_plain ->
    [true] {""}
   *[false] {" "}с особыми правилами
}
rules-title = { $is_plain ->
    [true] { CAPITAL($rules) }
   *[false] { CAPITAL($rules) }, с особыми правилами
}
    .full = { FORM($rules, "full") }{ $is_plain ->
        [true] {""}
       *[false] {" "}с особыми правилами
    }
exercise-placeholder = Задача
standing-even = Равенство
standing-lead = { $side }: { $score }
exercise-named-problem = Задача { $number }: { $event }
exercise-problem = Задача { $number }
ruling-reason = Решение организатора

## Движки и матчи

hub-unknown = «{ $command }» — не команда Hub; попробуйте {"hub"} или {"quit"}
dxp-address-form = укажите порт, хост или и то и другое, например {"127.0.0.1:27531"}
dxp-wrong-game = DXP годится только для шашек на 50 игровых полях, а не для этой игры ({ $title })
dxp-no-position = уберите {"--position"}: в DXP позицию задаёт другая программа
dxp-unbound = не удалось открыть адрес { $address } для подключений: { $cause }
dxp-unreachable = не удалось подключиться к { $address }: { $cause }
dxp-listening = Ожидание подключений на { $address }
dxp-open = Любой, кому доступен этот адрес, может играть с движком или остановить его.
dxp-connected = Есть соединение с { $address }
dxp-lost = соединение с { $address } прервано: { $fault }
dxp-name = Движок по адресу { $address } — { $name }
dxp-chat = Чат: { $text }
dxp-chat-from = Чат от { $address }: { $text }
dxp-refused-game = В партии отказано: { $cause }
dxp-no-result = Без результата
dxp-all-moves = Сделано условленное число ходов: { $moves }
dxp-broken-off = Соединение прервано
dxp-replaced = Другая программа запросила новую партию
dxp-called-off = Другая программа прекратила партию
dxp-called-draw = Другая программа объявила ничью
dxp-called-win = Другая программа объявила о своей победе
dxp-fault = Нарушение со стороны другой программы: { $fault }
dxp-closed = движок закрыл соединение
dxp-overlong = движок прислал сообщение, слишком длинное для DXP
dxp-unreadable = движок прислал «{ $text }», а это не сообщение DXP
dxp-out-of-turn = движок сделал ход вне очереди
dxp-no-move = движок прислал «{ $text }» вместо хода
dxp-declined = движок отказался от партии с кодом { $code }
forfeit-false-draw = движок объявил ничью, которой по правилам нет
forfeit-false-win = движок объявил победу, которой по правилам нет
forfeit-ended = движок прекратил партию до её конца
forfeit-illegal = ход { $text } невозможен
forfeit-silent = движок не ответил «{ $command }» за { $seconds } с
forfeit-late = движок просрочил время, не сделав хода за { $seconds } с
forfeit-unstarted = не удалось запустить { $program }: { $cause }
forfeit-crashed = движок дал сбой или завершил работу ({ $status })
forfeit-closed = движок закрыл свой вывод
forfeit-after-complaint = { $fault }, после сообщения «{ $complaint }»
forfeit-position = движок не принял позицию: { $cause }
engine-form = укажите командную строку движка Hub, закрыв все кавычки
engine-not-dxp = движок DXP может играть только целые партии в {"match"}; укажите командную строку движка Hub
engine-only-one = укажите {"--engine"} один раз: выбор движков есть только с {"--web"}
engine-no-rules = движок не знает этой игры ({ $title })
engine-no-score = движок не дал оценки этой позиции
match-no-variant = Внимание: { $name } не поддерживает разновидность «{ $variant }»
match-refused-setting = Внимание: { $name } не принимает настройку: { $cause }
match-undeclared = Внимание: { $name } не объявляет параметр «{ $parameter }» и может его не учесть
match-dxp-limit = Внимание: в DXP нельзя задать такое ограничение, поэтому { $name } получает { $minutes } мин на { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } и тратит их как хочет. Для равных условий задайте в {"--clock"} целые минуты без добавки
match-two-players = укажите {"--player"} хотя бы дважды, например {"--player 3 --player 4"}
match-most-players = игроков в круговом турнире может быть не больше { $most }
match-dxp-twice = движок DXP по адресу { $address } может быть только одним из игроков
match-param-no-player = {"--param"} задан для игрока { $number }, но игроков меньше
match-param-for-level = {"--param"} нужен для движков Hub, а это { $level }
match-sprt-for-two = {"--sprt"} сравнивает двух игроков, поэтому укажите {"--player"} ровно дважды
match-odds-for-two = {"--odds"} задаёт фору в матче двух игроков, поэтому укажите {"--player"} ровно дважды
match-odds-of-depth = {"--odds"} умножает время или число узлов, но не глубину
match-odds-with-sprt = {"--sprt"} проверяет один результат, поэтому укажите в {"--odds"} только один множитель
match-namesake = { $name } ({ $number })
match-player-form = укажите уровень или командную строку, закрыв все кавычки
match-level = Уровень { $level }
match-param-form = укажите номер игрока (с 1), затем имя и значение, например {"2:threads=4"}
match-clock-per-move = для времени на ход у матча свой параметр: укажите {"--time"} { $seconds }
match-two-increments = добавка уже задана в {"--clock"}, уберите {"--increment"}
match-limit-depth = глубина { $depth }
match-limit-nodes = узлов на ход — { $nodes }
match-limit-clock = { $clock } с на партию и { $increment } с на ход
match-limit-time = { $time } с на ход
openings-over = партия окончена: { $reason }
openings-not-for-hub = Hub не передаёт число ходов дамки из { $position }; уберите его
openings-not-for-dxp = DXP не передаёт число ходов дамки из { $position }; уберите его
openings-random = { $plies } { $plies ->
        [one] случайный полуход
        [few] случайных полухода
       *[many] случайных полуходов
    }
openings-uneven = { $random }, перевес в шашках — около { $lead }
openings-lead-form = укажите перевес в шашках от 0.1 до 5, например 0.6
openings-file = { $count } из { $name }
openings-ballot = три хода по жребию
openings-in-game = { $file }:{ $line }: партия { $number }: { $cause }
openings-mixed = здесь { FORM($own, "full") }, а в первом дебюте — { FORM($first, "full") }; в матче правила одни
openings-too-many = дебютов в матче может быть не больше { $most }
openings-finished = Пропущено дебютов, где партия уже окончена: { $count }
openings-repeated = Пропущено дебютов с повтором позиции: { $count }
openings-none = не удалось взять дебюты из { $path }: там нет ни позиций, ни неоконченных партий
match-no-draws = {"--draw-from"} не учитывается: по этим правилам равная позиция — не ничья.
match-dxp-alone = {"--concurrency"} не учитывается: движок DXP играет партии по одной.
match-most-games = не больше { $games }
match-terms = Правила: { FORM($rules, "full") } { $size }. Партий: { $games }. Дебюты: { $openings }. Ограничение: { $pace }. Зерно: { $seed }
match-pairing = { $first } ({ FORM($one, "low") }) — { $second } ({ FORM($other, "low") })
match-game = Партия { $round }, { $pairing }: { $verdict }. { $reason }
forfeit-no-move = движок не нашёл хода
match-forfeit = { $name } получает техническое поражение: { $fault }
match-unsaved = не удалось сохранить партии в { $path }: { $cause }
match-saved = Партии сохранены в { $path }
match-file-taken = файл не пуст; укажите новый
match-file-busy = в него пишет другой матч
match-playing = Игра
robin-resumed = Продолжаем; партий в { $path }: { $games }
robin-other = не удалось продолжить по файлу { $path } из-за партии { $game }: { $cause }. Укажите прежние параметры или новый файл
robin-stray = это не оконченная партия кругового турнира
robin-twice = партия тура { $round } уже встречалась выше
robin-other-terms = её тег { $tag } — «{ $its }», а у этого матча — «{ $ours }»
robin-other-player = в ней «{ $its }» вместо «{ $ours }»
robin-unfinished = Турнир не окончен, сыграно партий: { $games } из { $all }. Чтобы продолжить, запустите ту же команду
robin-repeats = Внимание: повторных партий — { $repeats } из { $games }, в рейтинге они не учтены. Дайте больше дебютов
robin-forfeits = Техн. пор.
robin-elo = Эло
match-conduct = { $name }: { $mean } с на ход, самое большее { $most } с; технических поражений: { $forfeits }
match-no-games = Ни одна партия не доиграна
match-result = { $first } — { $second }: { $tally }, очков { $score }%, Эло { $elo }
match-evidence = Пар партий, где набрано 0, ½, 1, 1½ и 2 очка: { $counts }; 95%-й интервал от { $low }% до { $high }%
match-repeats = Внимание: пар с повтором прежней партии — { $repeats } из { $all }, в оценке они не учтены. Дайте больше дебютов
match-elo-least = не меньше { $low } (95%-я граница: все выиграны)
match-elo-most = не больше { $high } (95%-я граница: все проиграны)
match-elo-unknown = неизвестно (ни одна пара не доиграна)
match-at-odds = Соперник { $name } с ограничением ×{ $odds }: пар партий { $pairs }, очков { $score }%, Эло { $elo }
match-parity = { $name } играет на равных с ограничением ×{ $odds } (95%-й интервал от { $low } до { $high })
match-parity-least = { $name } играет на равных с ограничением не меньше ×{ $low } (95%-я граница)
match-parity-most = { $name } играет на равных с ограничением не больше ×{ $high } (95%-я граница)
match-parity-unknown = По этим партиям не видно, с каким ограничением { $name } играет на равных

## Задачи

theme-sacrifice = жертва
theme-long-shot = длинная комбинация
theme-king-shot = удар в дамки
theme-fork = вилка
theme-quiet-move = тихий ход
theme-squeeze = зажим
theme-exchange = размен
theme-hunt = ловля
theme-blast = взрыв
theme-run-up = разбег
theme-breakthrough = прорыв
theme-give-away = поддавки
basic-ending-win = выигрыш, { $own } против { FORM($enemy, "gen") }
basic-ending-draw = ничья, { $own } против { FORM($enemy, "gen") }
basic-ending-kings = { $count ->
        [1] дамка
        [2] две дамки
       *[3] три дамки
    }
    .gen = { $count ->
        [1] дамки
        [2] двух дамок
       *[3] трёх дамок
    }
basic-ending-men = { $count ->
        [1] простая
        [2] две простые
       *[3] три простые
    }
    .gen = { $count ->
        [1] простой
        [2] двух простых
       *[3] трёх простых
    }
puzzle-estimate = Рейтинг приблизительный: он зависит от того, какие уровни компьютера решают задачу.
puzzle-proved = Выигрыш доказан: { $moves }.
pack-missing = встроенные задачи не загружены
criteria-bad-theme = для этих правил нет задач на тему { $name }: выберите { $themes }
criteria-bad-ratings = { $text } — это не диапазон рейтингов: сначала укажите меньший, например {"800-1200"}
gathering-too-few = { $found ->
    [0] таких задач не нашлось
   *[other] нашлось задач: только { $found } из { $count }
}; попробуйте другую тему или диапазон рейтингов пошире
gathering-title = Задачи
gathering-themed-title = Задачи: { $theme }
gathering-rating = Рейтинг около { $rating }

## Записи партий

record-fault-at-move = партия { $game }, ход { $written }: { $cause }
record-fault-in-game = партия { $game }: { $cause }
record-fault-on-line = строка { $line }, { $detail }
record-bad-setup = расстановка, которая здесь начинается, записана не в виде /FEN "..."/
record-maybe-split = здесь нет ни одного тега предыдущей партии; возможно, это её продолжение
record-too-ambiguous = слишком много неоднозначных ходов; запишите их пути полностью
record-ambiguous = ход неоднозначен: партия идёт по правилам и после { $one }, и после { $other }
record-not-text = это не текстовый файл (если это архив, сначала распакуйте его)
record-open-comment = комментарий, который здесь начинается, не закрыт знаком {"}"}
record-greedy-comment = в комментарии, который здесь начинается, есть что-то похожее на теги или ходы
record-tag-in-tag = в теге { $name } есть что-то похожее на другой тег
record-tag-name = имя тега — одно слово, поэтому «{ $written }» прочитано как { $name }
record-tag-after-text = здесь после текста без ходов повторяется тег, поэтому начинается новая партия
record-second-tag = тег { $name } встретился второй раз; возможно, две партии слились
record-open-tag = тег { $name } не закрыт знаками "] в своей строке
record-too-large = запись больше предела в { $most } МиБ
record-too-long = в записи слишком много ходов, номеров и примечаний: предел — { $most }
record-stray-word = посторонний текст между тегами, например «{ $word }», пропущен
record-stray-text = посторонний текст между тегами пропущен
record-stray-brace = эта скобка {"}"} не закрывает комментарий
record-open-variation = вариант, который здесь начинается, не закрыт скобкой )
record-too-many-setups = в записи слишком много команд расстановки: предел — { $most }
record-setup-in-variation = ходы после этой команды расстановки сохранены только как комментарий
record-early-variation = вариант должен стоять после хода, который он заменяет
record-numbers-go-back = здесь нумерация возвращается к { $number }, но ходы прочитаны подряд
record-not-a-move = «{ $word }» — это не ход
record-move-or-word = «{ $word }» может быть и ходом, и началом примечания: допишите к ходу горизонталь или возьмите примечание в фигурные скобки
record-word-or-move = «{ $word }» прочитано как часть примечания, но может быть и ходом: тогда возьмите примечание в фигурные скобки
record-out-of-step = судя по номеру, это ход другой стороны, значит, раньше один ход пропущен или лишний
record-either-side = в FEN не сказано, чей ход, а первый ход могла сделать любая сторона
record-list = эти строки не складываются в одну партию, поэтому каждая прочитана как отдельная
record-maybe-list = эти строки прочитаны как одна партия, но каждая может быть отдельной: тогда поставьте * в конце каждой
record-too-deep = варианты вложены слишком глубоко: предел — { $most }
record-stray-bracket = эта скобка ) не закрывает вариант
record-two-rules = в тегах указаны и { $one }, и { $other }; партия прочитана как { FORM($rules, "full") }
record-outlier = прочитано как { FORM($other, "full") }, в отличие от большей части файла, потому что по правилам «{ FORM($usual, "full") }» { $cause }
record-no-setup = позицию не удаётся расставить: { $error }
record-starts-again = с этой команды расстановки партия начинается заново, а прежние ходы становятся комментарием
record-read-as = { $cause } (прочитано как { FORM($rules, "full") })
record-two-results = результат указан и как { $given }, и как { $other }; оставлен первый
record-wrong-result = результат { $result } ({ $verdict }) противоречит позиции ({ $truth }: { $reason })
record-moved-variation = вариант с таким началом стоял не после того хода и перенесён
record-white-first-size = в пул с первым ходом белых играют на доске 8x8, а не { $size }
record-other-game = это партия игры «{ $named }», а не «{ $game }»
record-newer = запись сделана в версии { $version } формата Damson, а эта программа читает версию { $known }; возможно, её прочтёт Damson поновее
record-tag-twice = тег { $name } указан дважды: «{ $one }» и «{ $other }»
record-variant-clash = разновидность { $variant } не сочетается с другими тегами ({ $other })
record-variant-ignored = разновидность { $variant } неизвестна и не учтена
record-variant = разновидность { $variant }
record-jamaican = ямайские шашки, зеркальный вид пула
record-no-size = в «{ $text }» нет ширины и высоты доски
record-unplayed = эта партия сыграна по правилам, которых Damson не знает: { $rules }
record-game-type = { $number ->
    [0] шахматы (GameType 0)
    [1] китайские шахматы (GameType 1)
    [28] португальские шашки (GameType 28)
    [31] тайские шашки (GameType 31)
    [41] шашки Спанцирети (GameType 41)
   *[other] GameType "{ $text }"
}
record-result-given = Такой результат указан в записи
encoding-unknown = кодировки «{ $value }» нет; чаще всего нужны utf-8, windows-1251 и cp866 (кириллица), windows-1252 (Западная Европа), windows-1250 (Центральная Европа)
save-occupied = в { $value } уже есть другая партия или что-то ещё, файл не тронут
save-changed = файл { $value } изменён другой программой и оставлен как есть
save-io = не удалось сохранить в { $path }: { $cause }
file-too-large = файл слишком велик для одной партии
file-links = на пути к файлу слишком много символических ссылок
file-folder = это папка
file-not-ordinary = это не обычный файл
file-locked = файл заблокирован другой программой
resume-unreadable = не удалось прочитать { $path }: { $error }
resume-empty = в { $path } нет партий
resume-too-few = в { $path } нет партии { $wanted }: номер последней — { $last }
record-fault-in-file = { $file }:{ $line }: { $detail }
record-cut-off = здесь запись обрывается: её сделал Damson, но в конце нет *, поэтому часть ходов могла пропасть
record-too-many-tags = в записи слишком много тегов: предел — { $most }
sign-brilliant = Блестящий
sign-good = Хороший
sign-interesting = Интересный
sign-dubious = Спорный
sign-mistake = Ошибка
sign-blunder = Зевок
sign-level = Равенство
sign-unclear = Неясно
sign-slightly-better = У { FORM($side, "gen") } чуть лучше
sign-better = У { FORM($side, "gen") } лучше
sign-winning = У { FORM($side, "gen") } выиграно
sign-unknown = знака «{ $typed }» нет; есть { $signs }

## Сервер

server-bad-address = укажите один из адресов этого компьютера, например 192.168.1.7, или ничего; размер доски пишут перед {"--share"}
server-bad-url = укажите адрес вида {"https://example.org/draughts/"}, без ?, # и @
server-bad-key = ключ состоит из 32 шестнадцатеричных цифр
server-two-ports = в {"--share"} и {"--port"} указаны разные порты
server-port-in-use = порт { $port } занят другой программой; {"--port 0"} выберет свободный
server-foreign-address = { $ip } — не адрес этого компьютера
server-cannot-listen = не удалось открыть порт { $port }: { $error }; {"--port 0"} выберет свободный
server-play-at = Играйте по адресу { $url }
server-started = Партия сохраняется после каждого хода. {"Ctrl-C"} останавливает сервер.
server-no-browser = Не удалось запустить браузер. Откройте этот адрес сами.
server-keys-unkept = не удалось сохранить ключи для {"--share"}: { $cause }
server-key-unkept = Ключ в адресе действует только до конца этого запуска: { $cause }.
server-no-folder = нет папки данных
server-bad-folder = { $folder }: { $cause }
server-bad-key-file = { $path }: { $cause }; уберите этот файл, чтобы получить новый ключ
server-reach-none = Сервер доступен только с этого компьютера.
server-reach-one = Приглашения ведут на { $first }
server-addresses = { $first } и { $last }
server-reach-several =
    Приглашения ведут на { $first }
    У этого компьютера есть ещё { $others }; адрес выбирает {"--share ADDRESS"}.
server-sharing =
    Этот адрес только для вас. Чтобы пригласить кого-нибудь, выберите там «Новая партия».
    { $reach }
    Сервер работает по HTTP без шифрования: открывайте его только в сети, которой доверяете.
server-game-unusable = Файл { $path } не годится и оставлен как есть: { $cause }.
server-other-port = Сетевые партии с порта { $port } доступны при запуске с {"--port"} { $port }.
shared-too-many-games = партий на сервере может быть не больше { $most }: сначала закройте лишние
shared-no-numbers = свободных номеров не осталось
shared-game = Сетевая партия { $number }
shared-long-link = слишком много данных
shared-own-seat = это ваше собственное место
shared-behind = компьютер хозяина не может сохранить эту партию, и при перезапуске ходы пропадут
shared-too-many-moves = ходов в сетевой партии может быть не больше { $most }
shared-too-many-rematches = реваншей уже достаточно: попросите у хозяина новую партию
shared-no-browser-key = место закрепляется за браузером, и он должен передать свой ключ
shared-record-withheld = запись доступна игрокам и зрителям после конца партии
shared-bad-link = номер ссылки — 0, 1 или 2
shared-no-such-round = среди прошлых партий такой нет
shared-long-name = знаков в имени может быть не больше { $most }
shared-offer-gone = это предложение больше не действует
hall-problem = В турнире «{ $name }» сбой, попытки продолжаются: { $cause }.
hall-game-unusable = файл { $path } не годится: { $cause }. Уберите его, чтобы начать эту партию заново
hall-twice = для того же турнира есть файл поновее
hall-not-admitted = партии турнира видны только его участникам
hall-not-in-tournament = в турнирной партии так нельзя
hall-only-in-tournament = так можно только в турнирной партии
hall-bad-time = добавить можно от 1 до { $most } с
hall-full = очередь заполнена (в ней уже { $most }): попробуйте позже
hall-name-taken = имя { $name } уже есть в списке. Если это вы, попросите у организатора ссылку для этого устройства. Если нет, добавьте фамилию
hall-no-applicant = этот человек больше не ждёт
hall-has-device = среди игроков без телефона такого нет
hall-no-person = в этом турнире нет такого человека
hall-bad-level = уровень должен быть от 1 до 10
hall-has-computer = компьютер уже играет: сначала снимите его с турнира
hall-computer = Компьютер, уровень { $level }
hall-no-game = в этом туре нет такой партии на телефонах
hall-not-own-game = это не ваша партия
guard-other-address = этот сервер отвечает только по своему адресу и по адресу из {"--public-url"}
guard-other-host = этот сервер отвечает только как 127.0.0.1 или {"localhost"}
guard-other-page = этот сервер отвечает только своей странице

## Партии, занятия и сохранение

unknown-game = игры «{ $name }» нет
open-faulty = не удалось открыть { $path }: { $fault }
open-no-game = там нет партий
open-your-copy = Это ваша копия из «Моих партий», с вашими примечаниями.
keep-done = Партия сохранена в «Моих партиях».
keep-nothing = сохранять отдельно нужно только открытую вами партию или позицию
training-rating = Ваш рейтинг: { $rating }
training-new-rating = Ваш рейтинг: { $rating } ({ $gain })
training-stake = Подсказка, анализ или справочник снизят рейтинг.
training-mistakes = Ваши ошибки
training-reviewing = Идёт разбор партии
training-reviewed = Разбор готов
training-no-puzzles = для игры «{ $game }» нет задач: тренируйтесь на своих ошибках или по файлу
training-no-endings = таблицы окончаний для тренировки есть только в шашках: попробуйте задачи
training-no-lesson = у окончаний номера от 1 до { $count }
training-only-position = это была единственная позиция
training-faultless = разбор не нашёл в этой партии ни ошибок, ни зевков человека
training-unreviewed = эта партия ещё не разобрана: сначала сделайте разбор
training-last-mistake = это была последняя ошибка в партии
training-last-puzzle = это была последняя из выбранных вами задач
training-skipped = По этим правилам для окончания { $skipped } нет позиции, поэтому взято следующее.
problems-all-faulty = ни одну задачу из файла не удаётся расставить: { $fault }
problems-too-few = в файле нет задач начиная с номера { $number }
problems-none = в файле нет задач, то есть записей с собственной начальной позицией; чтобы поучиться на целой партии, откройте её и сделайте разбор
problems-faulty = { $count ->
    [1] В одной записи есть ошибка: { $first }.
   *[other] Записей с ошибками: { $count }. Первая: { $first }.
}
problems-not-open = файл задач для тренировки не открыт
problems-too-many = Записей за раз читается не больше { $most }.
problems-last = это была последняя задача в файле
mistakes-no-games = у вас пока нет партий, на которых можно учиться: сыграйте и возвращайтесь
mistakes-none = разбор не нашёл ошибок в ваших партиях: выберите соперника посильнее или порешайте задачи
mistakes-done = на этот раз все ваши ошибки пройдены: те, что не удалось исправить, ещё вернутся
progress-bad-name = правил «{ $name }» нет
progress-locked = файл заблокирован другой программой
progress-no-home = у вас нет домашней папки
progress-unreadable = файл { $path } не читается ({ $error }) и оставлен как есть; уберите его, чтобы начать заново
progress-newer = файл { $path } создан более новым Damson и оставлен как есть; уберите его, чтобы начать заново
progress-damaged = файл { $path } повреждён и оставлен как есть; уберите его, чтобы начать заново
progress-unsaved = Ваши успехи не сохранены: { $cause }.
progress-name = Ваши успехи в тренировках
import-newer = данные о тренировках здесь записаны более новым Damson
repertoire-empty = в этом файле нет ходов для репертуара
repertoire-all-faulty = ни один ход из этого файла не читается: { $fault }
repertoire-no-moves = в этом файле нет ходов за { FORM($side, "gen") }
repertoire-too-large = позиций в репертуаре может быть не больше { $most }, а в файле их больше: разделите его
repertoire-faulty = { $count ->
    [1] В одной партии есть ошибка, и она учтена только до этого места: { $first }.
   *[other] Партий с ошибками: { $count }; они учтены только до места ошибки. Первая: { $first }.
}
repertoire-strangers = Правила репертуара — «{ $title }», поэтому { $count ->
    [one] пропущена { $count } партия
    [few] пропущены { $count } партии
   *[many] пропущено { $count } партий
} по другим правилам.
repertoire-summary = { $title }. Позиций в репертуаре: { $count }. Пора выучить или повторить: { $due }.
repertoire-extra = Повторять пока нечего, поэтому это дополнительная тренировка по всему репертуару.
repertoire-left = Осталось позиций: { $count }
repertoire-done = на этот раз весь репертуар пройден
repertoire-no-games = у вас нет партий за { FORM($side, "gen") } ({ $title })
repertoire-game = { $date }, { $first } – { $second }: { $departure }
lessons-none = для игры «{ $game }» нет уроков: введите в партии «{ word-rules }», чтобы узнать, как играть
lessons-no-such = у уроков номера от 1 до { $count }
lessons-other-board = Уроки идут на доске { $size }.
lessons-heading = Урок { $number } из { $total }: { $title }
lessons-stars = { $count ->
    [1] Звёздочка стоит на { $squares }.
   *[other] Звёздочки стоят на { $squares }.
}
lessons-all-done = вы прошли все уроки, пора сыграть партию
lessons-some-left = это был последний урок, но урок { $number } ещё не пройден
daily-title = Задача дня
daily-other-rules = Для вашей игры своей задачи дня нет, поэтому эта — из игры «{ $title }».
daily-over = это была задача на сегодня, завтра будет новая
daily-standing = { $standing }. Дней подряд: { $days }
daily-bad-date = «{ $text }» — не дата вида {"2026-03-01"}
daily-new = ещё не решена
daily-solved = решена
daily-failed = решение открыто
import-busy = ещё идёт другой импорт
import-empty = здесь нет партий
import-unsaved = не удалось сохранить партии: { $error }
import-damaged = данные о тренировках здесь повреждены; удалите строки, которые начинаются с {"%DamsonProgress"}, чтобы импортировать только партии
import-damaged-events = турниры здесь повреждены или записаны более новым Damson; удалите строки, которые начинаются с {"%DamsonEvents"}, чтобы импортировать остальное
event-exists = в { $path } уже есть турнир
event-missing = в { $path } нет турнира
event-gone = этого турнира больше нет
event-locked = этот турнир сейчас изменяет другая программа
event-no-games = в этом турнире ещё нет ни одного результата
event-names-not-text = это не текстовый файл: сохраните таблицу в формате CSV
event-names-guessed = Список прочитан в кодировке { $encoding }. Если имена искажены, сохраните его в UTF-8.
event-ending-forfeit = неявка
event-ending-entered = результат внесён организатором
collections-no-home = нет домашней папки для баз
collections-damaged = файл повреждён ({ $error }); исправьте или удалите его
collections-other-version = файл создан другой версией Damson
collections-bad-name = знаков в названии базы должно быть от 1 до { $most }
collections-unknown = базы «{ $name }» нет; { $count ->
    [0] вы ещё не добавили ни одной
   *[other] есть: { $names }
}
save-clash = Эту партию изменила другая программа
save-failed = Не сохранено: { $fault }. Партия продолжается.
save-homeless = { $cause }. Нет папки данных, где можно сохранить эту партию.
save-forked = { $cause }. Ваши ходы сохранены в { $path }.
save-game-of = Партия ({ $title })
save-private-failed = Не удалось сохранить «{ $name }»: { $cause }
save-no-name = укажите файл, например: { word-save } {"game.pdn"}
save-done = Сохранено в { $path }.
save-replace = { $taken }; чтобы заменить его, введите «{ word-save }! ФАЙЛ»
closing-picture = Последняя позиция нарисована в { $file }.
closing-kept =
    Партия сохранена в { $path }.
    { $is_over ->
        [true] Просмотреть её: { $program } {"replay"}{ $option }
       *[false] Продолжить её: { $program } {"--resume"}{ $option }
    }
versioned-damaged = файл повреждён
versioned-newer = файл записан в версии { $value } формата, для неё нужен Damson поновее
save-claimed = { $taken }; продолжите эту партию через {"--resume"} или укажите другой файл
open-no-record = там нет записи партии
engine-failed = сбой движка { $name }: { $fault }
engine-absent = движка { $name } здесь нет: программа запущена без {"--engine"} для него
engine-stopped = движок остановился
args-wrong-size = { $fault }: { $wanted }
args-too-few = не хватает аргументов: { $wanted }
args-no-height = не хватает аргументов, не указана высота
args-too-many = слишком много аргументов
args-size-too-large = { $word } — это слишком много
args-not-a-size = «{ $word }» — это не размер
args-side = укажите размер доски ({ $sides })
args-area = укажите ширину и высоту доски, чётные числа от { $least }; всего полей — не больше { $squares }
args-range = укажите ширину и высоту доски, чётные числа от { $least } до { $most }
args-no-switch = после {"--with"} и {"--without"} нужно название особого правила
args-no-house-rules = в игре «{ $game }» нет особых правил
args-other-rules = в { $file } — { FORM($rules, "full") } на доске { $size }; чтобы открыть партию, не указывайте правила и размер
resume-fault = { $path }: { $fault }
resume-last = Партий в { $file }: { $games }, это последняя. Другую выбирает {"--game"} N.
resume-inferred = В { $file } правила не указаны, по ходам это { FORM($rules, "full") }. Другие задаёт {"--rules"}.
resume-left = Файл { $file } остаётся как есть. {"--save"} FILE сохранит эту партию в отдельном файле.
args-stray-game = {"--game"} выбирает, какую партию продолжить, поэтому нужен и {"--resume"}
args-other-clock = в этой партии контроль { $clock }; чтобы продолжить её, уберите {"--clock"}
args-no-such-side = в этой игре после {"--computer"} нужно { $first }, { $second }, {"both"} или {"none"}, а не «{ $name }»
args-tag-form = укажите имя и значение, например {"Event=Final"}
args-tag-name = имя тега — одно слово из латинских букв и цифр
args-own-tag = тег { $own } определяется самой партией

## Сайт

site-dismiss = Закрыть
site-cannot-load = Не удалось загрузить Damson ({ $trouble ->
        [failed] его модуль не скачался
        [damaged] его модуль скачался не полностью
       *[other] { $cause }
    }). Обновите страницу, чтобы попробовать ещё раз.
site-network-missing = Компьютер пока играет слабее: { $trouble ->
        [failed] его нейросеть не скачалась
        [damaged] его нейросеть скачалась не полностью
        [slow] его нейросеть скачивается медленно
       *[other] { $cause }
    }. На каждом ходу он пробует снова.
site-puzzles-missing = Задачи не скачались. Проверьте соединение и попробуйте ещё раз.
site-no-worker = фоновый поток не запустился
site-fault-game-back = Damson перезапустился после сбоя. Ваша партия восстановлена в сохранённом виде. Сбой: { $cause }
site-fault-game-shelved = Damson перезапустился после сбоя. Ваша партия — в «Моих партиях». Сбой: { $cause }
site-cannot-recover = Damson не запускается из-за сбоя. Сохранённые партии целы. Сбой: { $cause }
site-engine-restarted = Движок перезапустился после сбоя. Сбой: { $cause }
site-engine-stopped = У компьютера сбой, и он не сможет играть, пока вы не обновите страницу. Сбой: { $cause }
site-not-done = Не выполнено из-за сбоя.
site-elsewhere-title = Damson открыт в другой вкладке
site-elsewhere-note = Ваши партии продолжаются там. Играть можно только в одной вкладке, чтобы они не затирали друг друга.
site-elsewhere-unsaved = В этой вкладке есть несохранённые ходы. Чтобы не потерять их, играйте здесь.
site-elsewhere-refusal = Damson открыт в другой вкладке.
site-play-here = Играть здесь
site-storage-problem = { $error ->
        [QuotaExceededError] Хранилище браузера заполнено
        [VersionError] Ваши партии сохранены более новым Damson
       *[other] Браузер не разрешает Damson ничего хранить
    }, поэтому новые ходы пропадут, когда вы закроете вкладку. «Экспорт» в «Моих партиях» сохранит их в файл.
site-storage-back = Сохранённые партии снова доступны. То, что вы только что сыграли, — в «Моих партиях».
site-reminder = Этот браузер может удалить ваши партии.
site-reminder-backup = Сохранить копию
    .title = Записать все ваши партии и тренировки в файл
site-reminder-later = Не сейчас

## Мои партии и таблицы окончаний

failure-reported = что-то пошло не так
failure-closed-pipe = вывод закрыт
failure-interrupted = работа прервана
failure-unreadable = не удалось прочитать { $path }: { $cause }
failure-unwritable = не удалось записать { $path }: { $cause }
failure-io = ошибка ввода или вывода: { $error }
unsaved-earlier = Одна из прошлых партий ещё не сохранена. Damson будет пытаться, пока запущен.
unsaved-record =
    Не удалось сохранить «{ $name }». Скопируйте запись в файл, и {"--resume"} FILE продолжит партию:

    { $record }
unsaved = Не удалось сохранить «{ $name }».
unsaved-file = не удалось сохранить в { $path }: { $cause }
library-gone = этой партии больше нет
library-no-folder = нет папки данных, где можно хранить партии
library-empty = у вас нет прошлых партий; укажите файл
library-too-few = партии { $number } нет: всего их у вас { $count }, список выводит {"games"}
names-too-many = в партии два игрока, поэтому укажите не больше двух имён
names-too-long = знаков в имени может быть не больше { $most }
listed-studied-result = анализ, { $verdict }
listed-studied = анализ
listed-unfinished = не окончена
listed-unreadable = здесь не читается
library-unmoved = не удалось переместить { $path }: { $error }
row-players = { $first } – { $second }
row-won = Победа
row-lost = Поражение
row-drawn = Ничья
row-unfinished = Не окончена
row-winner = { FORM($name, "num") ->
    [plural] Победа { FORM($name, "gen") }
   *[other] Победа: { $name }
}
row-no-result = Без результата
row-unreadable = Здесь не читается
row-colour = { FORM($colour, "ins") }
row-time = { $day } { $time }
row-later-time = { $date }, последний ход { $day } { $time }
row-no-date = без даты
row-moves = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
tables-error = { $cause }
tables-size = в таблицах для доски { $side }x{ $side } бывает от { $fewest } до { $most } шашек, а не { $pieces }
tables-unfinished = не удалось построить { $material }: работа остановлена или потерян файл
tables-unwritten = не удалось записать { $path }: { $cause }
proof-other-game = {"--proof"} работает только в Fission с простыми камнями на доске не больше 64 полей
proof-unusable = не удалось сохранить доказательство в { $path }: { $cause }
proof-foreign = это не доказательство для этих правил и этой доски
proof-damaged = строка { $line } повреждена
proof-locked = файл заблокирован другой программой

## Слова, которые вводят в терминале

word-help = помощь
    .also = справка
word-rules = правила
word-moves = ходы
word-board = доска
word-flip = поворот
    .also = перевернуть
word-numbers = номера
word-undo = отмена
    .also = отменить
word-redo = повтор
word-hint = подсказка
    .also = совет
word-pause = пауза
word-resume = пуск
    .also = продолжить
word-position = позиция
word-draw = ничья
word-accept = принять
word-decline = отклонить
word-resign = сдаюсь
    .also = сдаться
word-level = уровень
word-coach = тренер
word-engine = движок
word-retry = снова
word-new = новая
word-rematch = реванш
word-harder = сложнее
word-easier = легче
word-save = сохранить
word-notes = заметки
word-quit = выход
    .also = выйти
word-yes = да
    .also = д
word-no = нет
    .also = н
word-next = дальше
    .also = далее
word-forward = вперёд
word-back = назад
word-start = начало
word-end = конец
word-go = ход
word-variation = вариант
word-up = вверх
word-eval = оценка
word-lines = линии
word-line = линия
word-mistake = ошибка
word-review = разбор
word-learn = учиться
word-main = главный
word-delete = удалить
word-revert = откат
word-diagram = диаграмма
word-explore = дебюты
word-play = играть
word-games = партии
word-comment = коммент
    .also = комментарий
word-uncomment = убрать
word-paragraph = абзац
word-mark = знак
word-unmark = снять
word-arrow = стрелка
word-circle = круг
word-erase = стереть
word-figure = рисунок
word-tag = тег
word-handout = печать
word-again = заново
word-solution = решение
word-analyse = анализ
word-on = вкл
word-off = выкл
word-time = время
word-threads = потоки
word-memory = память
word-quick = быстро
word-deep = глубоко
word-mine = мои
word-by = игрок
word-variations = варианты
word-event = турнир
word-site = место
word-round = тур
word-date = дата
word-green = зелёный
    .also = зелёная, зелёным
word-red = красный
    .also = красные, красная, красным
word-blue = синий
    .also = синие, синяя, синим
word-yellow = жёлтый
    .also = жёлтая, жёлтым
word-white = белые
    .also = белый
word-black = чёрные
    .also = чёрный

## Терминал

term-full-stop = { $text }.
term-ask = { $question }:
term-refused = Нельзя: { $cause }.
term-failed = Ошибка: { $cause }.
typed-too-long = эта строка длиннее предела в 64 КиБ
typed-not-text = эта строка — не текст в UTF-8
typed-unreadable = не удалось прочитать ввод
typed-no-move = { $cause }; введите «{ word-help }», чтобы узнать, как записать ход
typed-coach-form = введите «{ word-coach } { word-on }» или «{ word-coach } { word-off }»
typed-no-note = напишите примечание после этого слова
typed-unknown = «{ $text }» здесь ничего не значит: введите «{ word-play }», чтобы ходить самим, или «{ word-help }»
typed-no-such-side = играют { FORM($first, "low") } и { FORM($second, "low") }, а не «{ $typed }»
typed-no-such-move = здесь нет хода { $wanted }
typed-no-numbers = в этой игре у полей нет номеров
typed-after-save = слова «{"s"}{ $rest }» здесь нет; чтобы сохранить партию, введите «{ word-save } { $rest }»
typed-mark-form = напишите знак после этого слова, например: { word-mark } !?
typed-arrow-form = напишите после этого слова ход и цвет, если нужен не зелёный
typed-circle-form = напишите после этого слова поле и цвет, если нужен не зелёный
typed-figure-form = введите «{ word-figure }», «{ word-figure } { word-on }» или «{ word-figure } { word-off }»
typed-no-such-tag = тега «{ $typed }» нет; есть { $names }
notes-diagram = В распечатке здесь будет диаграмма.
notes-no-details = У партии пока нет имён, турнира и даты. Чтобы добавить имя, введите «{ word-tag } { $example }» и само имя.
notes-player = { $side }: { $value }
notes-event = Турнир: { $value }
notes-site = Место: { $value }
notes-round = Тур: { $value }
notes-date = Дата: { $value }
drawing-done = Диаграмма сохранена в { $path }.
drawing-handout-done = Распечатка сохранена в { $path }. Откройте её в браузере и напечатайте.
drawing-exists = файл { $path } уже есть: укажите другое имя
drawing-unwritable = не удалось записать { $path }: { $error }
banner-seating = Компьютер играет { FORM($side, "ins") }, уровень { $level }.
banner-seating-both = Компьютер играет за обе стороны, уровень { $level }.
banner-clock = Контроль времени: { $control }. Чтобы остановить часы, введите «{ word-pause }».
banner-legend = { $first } и { FORM($second, "low") } на доске: { $letters }.
banner-letters = { $first } и { $second } — { FORM($piece, "plural") }
banner-how-to-move = Чтобы сделать ход, введите { $what }, например { $example }.
banner-numbers = Чтобы увидеть номера полей, введите «{ word-numbers }».
banner-more = Можно также ввести «{ word-help }», «{ word-rules }» или «{ word-quit }».
talk-to-move = Ход { FORM($side, "gen") }
talk-must-capture = Ход { FORM($side, "gen") } (нужно бить)
talk-may-claim = Ход { FORM($side, "gen") } (можно потребовать ничью)
talk-answer-offer = { $side }, введите «{ word-draw }» для согласия или что угодно другое для отказа
talk-paused = Часы остановлены. Чтобы продолжить, введите «{ word-resume }»
talk-plays = { $side } играют { $turn }.
talk-takes = { $side } играют { $turn } и { $taking } { $squares }.
talk-jump = { $side } играют { $turn }, прыжок { $hop } из { $hops }.
talk-jump-takes = { $side } играют { $turn }, прыжок { $hop } из { $hops }, и { $taking } { $squares }.
talk-crowned = { $side } проходят в дамки на { $square }.
talk-are-you-sure = Вы уверены? («{ word-yes }» — пойти так, «{ word-no }» — подумать ещё)
talk-coach-on = Тренер включён: он переспросит, если ход ведёт к потерям.
talk-coach-off = Тренер выключен.
talk-stopped-short = Можно было бить дальше: { $jump }. Чтобы вернуть ход, введите «{ word-undo }».
talk-totals = { $label }: { FORM($first, "low") } { $ones }, { FORM($second, "low") } { $others }
talk-clock = Часы: { $times }
talk-time = { FORM($side, "low") } { $time }
talk-legal-moves = Возможные ходы ({ $count }): { $moves }
talk-more-moves = и ещё { $count }
talk-rules = { $title }:
talk-evaluation = Оценка: { $standing }. Лучший ход — { $best }.
talk-hint = Подсказка: { $advice }.
talk-taken-back = Ход взят назад.
talk-offer = { $side } предлагают ничью.
talk-elsewhere = Партию продолжили в другой программе.
talk-score = Счёт: { FORM($first, "low") } { $ones }, { FORM($second, "low") } { $others }, ничьих { $draws }.
talk-you = вы
talk-computer = компьютер
talk-rematch = Введите: { word-rematch } (со сменой цвета), { $words } или { word-quit }
talk-new-game = Новая партия.
talk-last-is-kept = Прошлая сохранена среди ваших партий.
talk-last-stays = Прошлая остаётся в { $path }.
words-ways = Введите ход одной строкой, любым из этих способов:
words-coordinates = { $example } | координаты через дефис, пробел или слитно
words-square-numbers = { $example } | номера полей
words-rows = { $example } | строки и столбцы, считая с 0 от левого верхнего угла
words-jumps = Если прыжков несколько, укажите все поля, куда встаёт шашка: { $example }. Когда подходит только один ход, хватит первого и последнего.
words-heading = Или введите слово:
words-help = { word-help } | показать эту справку
words-rules = { word-rules } | показать действующие правила
words-moves = { word-moves } | перечислить возможные ходы
words-board = { word-board } | показать доску ещё раз
words-flip = { word-flip } | перевернуть доску
words-numbers = { word-numbers } | показать или скрыть номера полей
words-undo = { word-undo } | взять ход назад
words-redo = { word-redo } | сделать его снова
words-hint = { word-hint } | подсказать ход
words-pause = { word-pause } | остановить часы; «{ word-resume }» пускает их снова
words-position = { word-position } | вывести позицию текстом
words-draw = { word-draw } | предложить, принять или потребовать ничью
words-resign = { word-resign } | сдаться; если ход не ваш, назовите цвет
words-level = { word-level } {"N"} | задать уровень компьютера, от 1 до 10
words-coach = { word-coach } | переспрашивать ли, если ход ведёт к потерям
words-new = { word-new } | начать заново; эта партия сохранится
words-save = { word-save } ФАЙЛ | сохранить партию как есть
words-quit = { word-quit } | выйти
words-next = Enter, { word-next } | следующий ход
words-back = { word-back } | предыдущий ход
words-start = { word-start }, { word-end } | в начало или в конец партии
words-go = 12, 12... | ход первого или второго игрока с этим номером
words-variation = { word-variation } {"[N]"} | войти в вариант последнего хода; «{ word-up }» — выйти
words-eval = { word-eval } | показать или скрыть оценку каждой позиции
words-good-move = { word-hint } | хороший ход здесь и что он даёт
words-mistake = { word-mistake } | следующая ошибка
words-review = { word-review } | заново найти ошибки; можно «{ word-quick }» или «{ word-deep }»
words-learn = { word-learn } | после разбора исправить свои ошибки
words-comment = { word-comment } ТЕКСТ | примечание к ходу; «{ word-uncomment }» удаляет примечания
words-paragraph = { word-paragraph } ТЕКСТ | примечание с нового абзаца
words-mark =
    { word-mark } !? | оценить ход: {"!! ! !? ?! ? ??"}; «{ word-unmark }» убирает знаки
    { word-mark } += | оценить позицию: {"+- +/- += = ~ =+ -/+ -+"}
words-arrow = { word-arrow } ХОД | стрелка; можно добавить: { word-red }, { word-blue }, { word-yellow }
words-circle = { word-circle } ПОЛЕ | обвести поле, цвета те же
words-erase = { word-erase } | стереть все пометки или названную
words-figure = { word-figure } | поставить здесь диаграмму в распечатке или убрать
words-tag = { word-tag } { word-event } ТЕКСТ | задать турнир; так же: цвет, { word-site }, { word-round }, { word-date }
words-handout = { word-handout } [ФАЙЛ] | записать партию как страницу для печати
words-notes = { word-notes } | слова для примечаний, знаков, стрелок и имён
words-main = { word-main }, { word-delete } | сделать этот вариант главным; удалить его
words-revert = { word-revert } | отменить последнее из этих изменений
words-line = { word-moves } | все ходы с примечаниями
words-board-flip = { word-board }, { word-flip } | показать доску или перевернуть её
words-this-position = { word-position } | эта позиция текстом
words-diagram = { word-diagram } [ФАЙЛ] | нарисовать эту позицию в SVG
words-explore =
    { word-explore } | показать или скрыть, как здесь играли в ваших партиях
    { word-explore } ФАЙЛ | то же по файлу или базе; «{ word-explore } { word-mine }» — обратно
    { word-explore } { word-by } {"X"} | только партии игрока {"X"}; «{ word-explore } { word-by }» — снова все
    { word-explore } { word-variations } | учитывать ли и варианты в партиях
    { word-explore } { word-games } | список партий; «{ word-explore } 3» открывает третью
words-play = { word-play } | играть отсюда в новой партии
words-keep = { word-save } | сохранить в «Моих партиях» или в названном файле
words-games = { word-games } | выбрать другую партию
words-clue = { word-hint } | подсказать, чем ходить, а затем и ход
words-again = { word-again } | вернуть неверный ход и попробовать ещё раз
words-solution = { word-solution } | показать решение
words-analyse = { word-analyse } | пробовать ходы за обе стороны или закончить анализ
words-step = { word-back }, { word-forward } | листать ходы
words-skip = { word-next } | перейти к следующему упражнению
tutor-greeting = Введите ход или слово: { word-hint }, { word-solution }, { word-analyse }, { word-next }, { word-help }, { word-quit }.
tutor-lead = Сыграно: { $moves }
tutor-other-words = Как в партии: { word-board }, { word-flip }, { word-numbers }, { word-moves }, { word-position }, { word-rules } и { word-quit }.
tutor-exercise = { $exercise }. { $game }.
tutor-ask-move = Ваш ход>
tutor-ask-again = Enter — ещё раз (или { word-solution }, { word-analyse }, { word-next })>
tutor-ask-next = Enter — дальше (или { word-analyse }, { word-quit })>
tutor-ask-analysis = Анализ (ход, { word-back }, { word-next }; { word-analyse } — закончить)>
replay-no-game = не удалось открыть { $path }: там нет партий
replay-which = Какая партия? (номер или «{ word-quit }»)
replay-which-or-more = Какая партия? (номер, Enter — ещё, или «{ word-quit }»)
replay-which-of = Какая партия? (от 1 до { $last } или «{ word-quit }»)
replay-not-a-number = «{ $typed }» — это не число
replay-no-such-game = партии { $number } нет: в { $file } партии с 1 по { $last }
replay-game = Партия { $number }: { $title }
replay-inferred = Правила не указаны, партия прочитана как { FORM($rules, "full") } (другие задаёт {"--rules"}).
replay-warning = предупреждение: { $fault }
replay-greeting = { CAPITAL(FORM($rules, "full")) }. Enter — следующий ход; есть и слова: { word-back }, { word-end }, { word-mistake }, { word-play }, { word-help }.
replay-unsound =
    { $fault }
    Партия показана до места ошибки.
replay-ask = Просмотр { $shown }/{ $length }>
replay-ask-in-variation = Вариант { $shown }/{ $length }>
replay-variation = Вариант { $number }: { $moves }
replay-main-line = Это главный вариант.
replay-at-start = Это начало партии.
replay-at-end = Больше ходов нет.
replay-variation-ends = Здесь вариант кончается; чтобы выйти из него, введите «{ word-up }».
replay-record-ends = Здесь запись кончается.
replay-result = { $reason }. { $verdict }.
replay-evaluation-off = Оценка выключена.
replay-explorer-off = Справочник выключен.
replay-explored = { $source }. { $summary }
replay-reviewing = Разбор
replay-indexing = Индексация
findings-own = Мои партии
findings-by = { $source }, игрок { $player }
findings-with-variations = { $source }, с вариантами
findings-no-such-game = здесь нет партии { $number }; список выводит «{ word-explore } { word-games }»
findings-no-source = такого файла нет, и { $cause }
findings-none-yet = у вас пока нет партий: сыграйте или укажите файл, например { $call }
findings-none-there = там нет партий игры «{ $game }», которые можно расставить; причину назовёт {"check"}
findings-other-variants = Таких партий ({ FORM($variant, "full") }) нет. Есть { $census }.
findings-count = { FORM($variant, "full") } ({ $games })
findings-summary = { $filtered ->
        [true] Партий этого игрока
       *[false] Партий
    } с этой позицией: { $reached }{ $ended ->
        [0] {""}
       *[other] , из них окончено здесь: { $ended }
    }. Всего ({ FORM($variant, "full") }): { $all }.
findings-move = Ход
findings-games = Партии
findings-wins = { $side }
findings-draws = Ничьи
findings-unfinished = Без итога
findings-legend = █ { FORM($first, "low") } ▒ ничья ░ { FORM($second, "low") }
findings-indexing = Индексация, { $percent }%
findings-failed = Показать нечего: { $failure }.
findings-busy = справочник ещё не составил список партий

## Полный экран

screen-needs-terminal = для {"--tui"} и ввод, и вывод должны идти через терминал; чтобы играть через канал, уберите этот параметр
screen-too-small = Увеличьте окно до { $size } или нажмите {"q"}.
screen-thinking = { $side } думают...
screen-thinking-of-draw = { $side } обдумывают ничью...
screen-offer = { $side } предлагают ничью: {"o"} — принять, Esc или ход { FORM($other, "gen") } — отказ.
screen-paused = Часы остановлены: = пускает их.
screen-earlier = Прошлая позиция: > — вернуться к партии, {"z"} — анализ.
screen-jump-on = Бейте дальше или выберите то же поле, чтобы остановиться.
screen-stopped-short = Можно было бить дальше: { $jump }. {"u"} вернёт ход.
screen-looking = Ищем хороший ход...
screen-reviewing = Разбор с конца, ходов: { $done } из { $all }...
screen-result = { $reason }. { $verdict }.
screen-game-over = Партия окончена. { $reason }. { $verdict }.
screen-warning = Внимание: { $warning }.
screen-unsound = Показано до места ошибки: { $fault }.
screen-clock = Часы
screen-evaluation = Оценка
screen-moves = Ходы
screen-analysis = Анализ
screen-notes = Заметки
screen-level = ур. { $level }
screen-alternatives = Ещё: { $moves }
screen-footer = ? помощь  {"u"} отмена  {"t"} совет  {"v"} поворот  {"n"} новая  @ партии  {"z"} анализ  {"q"} выход
screen-footer-analysis = ? помощь  ←→ ходы  ↑↓ варианты  {"m"} ошибка  {"w"} оценка  {"z"} партия  {"q"} выход
screen-footer-training = {"t"} совет  {"u"} заново  { word-solution } (введите)  {"z"} анализ  . дальше  {"q"} выход
screen-footer-short = ? помощь  {"u"} отмена  {"n"} новая  {"q"} выход
screen-help = Помощь
screen-help-keys = стрелки листают, другая клавиша закрывает
screen-keys =
    мышь | щёлкните начальное поле и каждое следующее или перетащите
    стрелки, {"hjkl"} | двигать курсор; {"HJKL"}, PgUp и PgDn — подальше
    Enter, пробел | выбрать поле; выбрать ещё раз — закончить ход на нём
    Tab | к следующему полю, откуда или куда можно пойти
    Esc | отменить выбор
    {"c3d4, 11-15"} | ввести ход или слово («{ word-undo }», «{ word-level } 3») и Enter
    {"u, r, ="} | отмена; повтор; остановить или пустить часы
    {"t"} | подсказать ход (слово «{ word-coach }» убережёт от плохого)
    {"v, #, w"} | перевернуть доску; номера полей; шкала оценки
    {"o, s"} | ничья; сохранить (чтобы сдаться, введите «{ word-resign }»)
    {"[, ]"} | листать ходы; колесо листает то, что под указателем
    {"n, @, q"} | новая партия; мои партии; выход
    {", . < >"} | ход назад и вперёд; в начало и в конец
    {"z, m"} | в анализ и обратно; следующая ошибка
    в анализе | стрелки листают ходы и варианты; {"u"} отменяет правку
    {""} | слова для анализа перечислены после правил
screen-marks = {"[ ]"} курсор   ( ) в руке   ● можно сюда   × снимается   ! нужно бить
screen-rules = { CAPITAL(FORM($rules, "rules")) }{ $is_plain ->
    [true] {""}
   *[false] {" "}с изменениями
}
screen-words = Слова для анализа
banner-engine = Движок { $name } играет { FORM($side, "ins") }.
banner-engine-both = Движок { $name } играет за обе стороны.
talk-breakdown = { CAPITAL($fault) }. { $is_timed ->
    [true] Партия осталась как была, часы остановлены.
   *[false] Партия осталась как была.
}
talk-retry-or-relieve = Введите «{ word-retry }» или «{ word-level } { $level }», чтобы доигрывал Damson
talk-relieve = Введите «{ word-level } { $level }», чтобы доигрывал Damson
words-engine = { word-engine } | играет сторонний движок; «{ word-engine } { word-off }» — Damson
words-analyser = { word-engine } | анализ сторонним движком; «{ word-engine } { word-off }» — Damson
words-lines =
    { word-lines } {"[N]"} | лучшие линии на сейчас; «{ word-lines } { word-off }» скрывает их
    { word-lines } { word-time } {"N"} | считать позицию N секунд; «{ word-off }» — без лимита
    { word-lines } { word-threads } {"N"} | считать в N потоков
    { word-lines } { word-memory } {"N"} | отвести для расчёта N МиБ памяти
words-one-line = { word-line } {"N [M]"} | вся линия N и доска после неё или после M полуходов
typed-lines-form = после слова «{ word-lines }» укажите число или «{ word-off }» либо «{ word-time }», «{ word-threads }» или «{ word-memory }» с числом
typed-line-form = после слова «{ word-line }» укажите её номер и, если нужно, число полуходов, например: { word-line } 2 5
typed-engine-form = после слова «{ word-engine }» укажите «{ word-on }» или «{ word-off }»; программу задаёт только {"--engine"}
typed-no-lines = линий пока нет: сначала введите «{ word-lines }»
typed-no-such-line = укажите линию от 1 до { $last }
typed-no-engine = стороннего движка нет: запустите программу с {"--engine"}
typed-engine-is-off = сторонний движок сейчас не играет
typed-own-engine-only = сторонний движок даёт одну линию, потоки и память у него свои: сначала введите «{ word-engine } { word-off }»
lines-own-engine = Damson
lines-starting = { $name } считает
lines-searching = { $name }, пока глубина { $depth }
lines-searched = { $name }, глубина { $depth }
lines-row = { $number }. { $score } { $moves }
lines-preview = Просмотр ({ $score }): { $moves }.
screen-preview-keys = Стрелки листают ходы, Esc — назад.
screen-menu = Новая партия
screen-menu-keys = стрелки, Enter — начать, @ мои партии, Esc
screen-menu-game = Игра
screen-menu-rules = Правила
screen-menu-board = Доска
screen-menu-players = Игроки
screen-menu-level = Уровень
screen-menu-level-of = { $level } из { $highest }
screen-menu-no-clock = нет
screen-menu-with = Вкл.
screen-menu-without = Выкл.
screen-menu-start = Начать
screen-menu-people = два человека
screen-menu-you-first = вы ({ FORM($side, "low") }) и компьютер
screen-menu-you-second = компьютер и вы ({ FORM($side, "low") })
screen-menu-computers = компьютер сам с собой
screen-menu-unplayable = Так играть нельзя: { $cause }.
screen-menu-house-rule = Особое правило: { FORM($summary, "clause") }.
screen-games = Мои партии
screen-games-keys = буквы — поиск, стрелки — выбор, Enter, Esc
screen-games-filter = Поиск:
screen-games-count = партий: { $matching } из { $all }
screen-games-deleted-game = Удалена: { $game }
screen-games-go-on = Играть
screen-games-open = Открыть
screen-games-review = Разбор
screen-games-copy = Копия в файл
screen-games-delete = Удалить
screen-games-restore = Вернуть
screen-games-saved = Сохранено в { $name }.
screen-games-deleted = Партия удалена. Она в конце списка, её можно вернуть.
screen-games-restored = Партия возвращена.

## Турниры

system-round-robin = Круговая система
system-double-round-robin = Круговая в два круга
system-swiss = Швейцарская система
tourney-no-name = не указано имя
tourney-long-name = знаков в имени может быть не больше { $most }, а «{ $name }» длиннее
tourney-name-taken = имя «{ $value }» внесено дважды: у каждого игрока должно быть своё
tourney-too-many = игроков в турнире может быть не больше { $value }
tourney-no-such-player = в этом турнире нет игрока «{ $value }»
tourney-too-few = для тура нужны хотя бы два игрока
tourney-wrong-rounds = число туров должно быть от { $least } до { $most }
tourney-over = турнир завершён, { $value ->
        [one] сыгран { $value } тур
        [few] сыграно { $value } тура
       *[many] сыграно { $value } туров
    }
tourney-unfinished = в туре { $round } не хватает { $count } { $count ->
        [one] результата
        [few] результатов
       *[many] результатов
    }
tourney-not-begun = жеребьёвки ещё не было
tourney-no-such-round = тура { $round } нет: последняя жеребьёвка была для тура { $last }
tourney-no-such-board = в туре { $round } нет партии на доске { $board }
tourney-has-results = в туре { $value } есть результаты: сотрите их, прежде чем отменять тур
tourney-met-everyone = пары тура { $round } не составить: у игрока { $name } не осталось новых соперников. Завершите турнир или добавьте игроков
tourney-only-rematches = пары тура { $value } не составить без повторной встречи: завершите турнир или добавьте игроков
tourney-only-second-bye = пары тура { $value } не составить так, чтобы никто не пропускал тур второй раз: завершите турнир или добавьте игрока
tourney-only-wrong-colours = пары тура { $value } не составить так, чтобы никто не играл одним цветом три раза подряд или на три раза больше, чем другим: завершите турнир или добавьте игроков
roster-empty = в списке нет имён
roster-no-name = в строке { $value } списка нет имени
roster-broken-name = имя в строке { $value } списка занимает несколько строк: поищите незакрытую кавычку
roster-bad-rating = «{ $text }» в строке { $line } списка — не рейтинг: укажите число до 9999 или ничего
roster-skipped = Строка { $line }, «{ $text }», не принята за имя игрока.
roster-unused = Столбец с «{ $text }» не использован. Нужные столбцы можно указать заголовками «name» и «rating» в первой строке.
column-place = Место
column-name = Имя
column-rating = Рейтинг
column-games = Партии
column-wins = Выигр.
column-draws = Ничьи
column-losses = Пор.
column-points = Очки
column-mutual = Личные
column-truncated-solkoff = Солкоф−1
column-solkoff-plus = Солкоф+
column-solkoff = Солкоф
column-sonneborn-berger = КБ
column-round = Т{ $round }

## Справка командной строки

help-play-size = Доска для игры
help-play-rules = Правила; годятся и другие привычные названия, например american вместо english
help-play-with = Включить особое правило
help-play-without = Выключить особое правило. Оба параметра можно повторять
help-play-position = Начать с этой позиции
help-play-computer = За кого играет компьютер: цвет, both (за обоих) или none (ни за кого)
help-heading-players = Игроки
help-play-level = Сила компьютера, от 1 (новичок) до 10; без других параметров первый ход ваш
help-play-coach = Спрашивать «Вы уверены?» перед ходом, ведущим к потерям, на уровнях 1–3; без других параметров — уровень 1
help-play-clock = Игра с часами: 5+3 — по пять минут и три секунды добавки за ход; 30s+0 задаёт секунды; 30/move — тридцать секунд на каждый ход
help-play-ballot = Начать по жребию с одного из 156 трёхходовых дебютов, принятых в турнирах по английским шашкам
help-play-seed = Сделать выбор компьютера воспроизводимым
help-play-name = Имя игрока, оно запоминается; для двоих укажите дважды
help-play-save = Вести запись партии в этом файле, обновляя её после каждого хода
help-heading-files = Файлы
help-play-resume = Продолжить партию из FILE, а без него — одну из ваших
help-play-game = Номер вашей партии по списку команды games или номер партии в FILE
help-play-tag = Добавить тег в запись, например --tag "Event=Клубный вечер"
help-play-encoding = Читать FILE в этой кодировке, например windows-1251, если она угадана неверно
help-play-html = Нарисовать последнюю позицию в этом файле
help-play-engine = Движок Hub, который играет и анализирует вместо компьютера, например "./scan hub"; с --web можно указать несколько
help-play-engine-time = Время на каждый ход этого движка, если позволяют часы; по умолчанию 1
help-play-format = Как выводить доску и ходы
help-play-format-text = Для людей
help-play-format-classic = Без лишнего, для скриптов: ходы — пары строк и столбцов
help-heading-display = Вид
help-play-numbers = Шашки: показывать номера полей и записывать ими ходы
help-play-tui = Играть на полном экране, мышью или стрелками
help-play-web = Играть в браузере
help-play-port = С --web: слушать этот порт, а при 0 — любой свободный
help-play-no-open = С --web: вывести адрес, не открывая браузер
help-play-share = С --web: пускать другие устройства, слушая ADDRESS или все интерфейсы
help-play-public-url = С --share: адрес для приглашений, если сервер за прокси или туннелем
help-play-color = Когда использовать цвет; auto раскрашивает терминал и учитывает NO_COLOR
help-play-lang = Язык: код, например ru, или файл перевода; в терминале по умолчанию язык системы
help-play-help = Показать справку (подробнее: '--help')
help-play-help-more = Показать справку (кратко: '-h')
help-play-version = Показать версию
help-lessons = Научиться играть за несколько коротких уроков на доске
help-lessons-from = Начать с этого урока; по умолчанию с первого непройденного
help-lessons-tui = На полном экране, с мышью или стрелками
help-lessons-help = Показать справку
help-progress = Показать пройденные уровни, результаты, рейтинг, серию дней и уроки
help-games = Перечислить ваши партии, начиная с последней
help-games-after = Номер партии можно указать для --resume, review или replay, например: replay --game 2
help-games-words = Только партии, в строке которых есть эти слова
help-train = Решать задачи, встроенные и из файла, исправлять свои ошибки, разыгрывать окончания
help-train-file = Файл задач; по умолчанию встроенные задачи для действующих правил
help-train-daily = Решить задачу дня, одну для всех
help-train-mine = Найти ходы лучше тех ошибочных, что вы сделали в своих партиях
help-train-endings = Выигрывать или спасать окончания против безошибочной игры; свою позицию задаёт --position
help-train-export = Вывести задачи как записи с решениями; по умолчанию все встроенные
help-train-sheet = Вывести задачи как страницу диаграмм, с решениями отдельно; по умолчанию 12
help-train-theme = Только задачи на эту тему, например fork или king-shot
help-train-rating = Только задачи с рейтингом в этом диапазоне, например 800-1200, 1500- или -900
help-train-count = Сколько задач взять
help-train-repertoire = Учить ходы одной стороны по вариантам из этого файла; с --mine — показать, где от них отошли ваши партии
help-train-as = Сторона, чей это репертуар, например white
help-train-game = Начать с этой задачи из FILE или с этого окончания, а с --mine взять только эту вашу партию
help-train-seed = Сделать выбор упражнений воспроизводимым
help-analyze = Найти лучшие ходы в позиции, с оценками и линиями
help-analyze-after = Без ограничений расчёт идёт 3 секунды. Ctrl-C прерывает его и даёт лучший найденный ход.
help-analyze-moves = Сначала сделать эти ходы, например "11-15 23-19"; можно с номерами ходов
help-analyze-game = Номер партии в FILE, по умолчанию последняя; без FILE — номер вашей партии
help-analyze-move = Позиция после этого хода партии: 12 — ход начинавшей стороны, 12... — ответ; по умолчанию конец партии
help-analyze-time = Сколько времени считать позицию
help-analyze-depth = Глубина расчёта в ходах обеих сторон (не больше 100)
help-analyze-nodes = Сколько позиций просмотреть
help-analyze-threads = Число потоков для расчёта (не больше 256)
help-analyze-hash = Память для просмотренных позиций (не больше 16384; по умолчанию 64, при разборе 16)
help-analyze-lines = Сколько лучших ходов показать (не больше 1000)
help-analyze-infinite = Считать до Ctrl-C
help-analyze-whole = Выводить линии целиком, а не только первые 12 полуходов
help-analyze-engine = Считать движком Hub, например "./scan hub"
help-review = Отметить ошибки в сохранённых партиях и показать, как было лучше
help-review-after = Без FILE разбирает одну из ваших партий и сохраняет разбор в ней. Больше всего времени уходит на сомнительные ходы, а результат одинаков на любой машине. Если задано ограничение, оно действует для каждой позиции. Разбор идёт с конца; Ctrl-C прерывает его, оставляя уже разобранные ходы.
help-review-words = Файлы партий или папки с ними; - или ничего — стандартный ввод. Здесь же можно указать размер доски
help-review-rules = Воспроизводить по этим правилам, а не по указанным в тегах или угаданным
help-review-encoding = Читать текст не в UTF-8 в этой кодировке, например windows-1251, а не угадывать её
help-review-game = Разобрать только эту партию файла, считая с 1; без FILE — эту из ваших
help-review-summary = Вместо партий вывести для каждого игрока число партий, точность и ошибки
help-review-quick = Примерно вчетверо быстрее обычного
help-review-deep = Примерно в восемь раз дольше обычного
help-check = Воспроизвести все партии из файлов и перечислить ошибки записи
help-convert = Записать партии как чистый PDN или страницу для печати либо вывести их конечные позиции
help-convert-to = Что выводить для каждой партии
help-convert-to-pdn = Всю запись, как чистый PDN 3.0
help-convert-to-fen = Конечную позицию одной строкой
help-convert-to-html = Страницу для печати с комментариями, вариантами и диаграммами
help-convert-no-clocks = Убрать показания часов и прочие команды [%...], которые CheckerBoard принимает за теги
help-find = Найти партии по позиции, шаблону, игроку, турниру, дате или результату
help-find-position = Партии, где эта позиция возникает в главном варианте (если FEN начинается с ?, ход может быть чьим угодно)
help-find-pattern = Партии, где в какой-то момент эти поля заняты так, а эти пусты (E), что бы ещё ни стояло на доске: W27,K28:B19:E29 в шашках, Rb2,c3:Bc2:Ea1 в Fission
help-find-player = Партии, где в имени игрока есть все эти слова, без учёта регистра и диакритики; для пары игроков укажите дважды
help-find-event = Партии, где в названии турнира есть все эти слова
help-find-date = Партии за этот год, месяц, день или период: 1995, 1995.03, 1990-1995, 1990- или -1995
help-find-result = Партии с этим результатом: 1-0, 0-1, 1/2-1/2, то же из двух очков, draw, цвет победителя или *, если результата нет
help-find-only = Партии по этим правилам или на этой доске, например "russian" или "original 6x4"
help-find-collection = Искать не в файлах, а в этой из добавленных вами баз
help-find-mine = Искать не в файлах, а в ваших партиях
help-find-to = Вместо списка вывести сами партии или их конечные позиции
help-replay = Просмотреть партию из файла и доиграть её с любой позиции
help-replay-file = Файл партий; по умолчанию ваша партия, которую выбирает --game
help-explore = Показать, как играли в позиции в ваших партиях или в файлах и чем это кончилось
help-explore-moves = Позиция после этих ходов от начала, например "11-15 23-19"; можно с номерами ходов
help-explore-position = Эта позиция
help-explore-collection = Смотреть эту из добавленных вами баз
help-explore-player = Только партии игрока, в имени которого есть все эти слова; для пары игроков укажите дважды
help-explore-as = Только партии, где у этого игрока был этот цвет
help-explore-only = Если партии разных видов, учитывать только эти правила или эту доску, например "russian" или "original 6x4"
help-explore-variations = Учитывать и варианты в партиях, каждый как партию без результата
help-explore-games = Вместо ходов перечислить партии, где возникает эта позиция
help-explore-words = Файлы партий или папки с ними; - означает стандартный ввод, а без файлов берутся ваши партии. Здесь же можно указать размер доски
help-collections = Перечислить, добавить или убрать базы для дебютного справочника
help-collections-add = Проиндексировать файлы и предлагать их под этим названием на странице и в анализе
help-collections-remove = Убрать эту базу из списка; ваши файлы останутся
help-collections-words = С --add: файлы партий или папки с ними. Они не копируются
help-diagram = Нарисовать позицию в SVG или задачи из файла как лист для печати
help-diagram-position = Нарисовать эту позицию, а не начальную
help-diagram-numbers = Подписать номер на каждом поле
help-diagram-flip = На одиночной диаграмме поставить начинающую сторону сверху
help-diagram-title = Заголовок листа; по умолчанию имя файла
help-diagram-words = Файлы задач для листа или папки с ними; - означает стандартный ввод. Здесь же или отдельно можно указать размер доски
help-hub = Служить движком для другой программы по протоколу Hub (шашки: по умолчанию international)
help-dxp = Шашки: служить движком для другой программы по протоколу DXP
help-dxp-listen = Ждать другую программу на этом порту или хосте и порту; по умолчанию 127.0.0.1:27531
help-dxp-connect = Вместо этого подключиться к программе, которая ждёт по этому адресу
help-dxp-level = Сила игры, от 1 до 10; по умолчанию 10
help-dxp-time = Предел времени на ход, даже если часы позволяют больше
help-dxp-hash = Память для просмотренных позиций (не больше 16384); по умолчанию 16
help-dxp-book = Играть по дебютной книге
help-dxp-save = Новый файл для партий
help-match = Провести матч или круговой турнир между уровнями и движками
help-match-player = Укажите двоих, а для кругового турнира больше: уровень от 1 до 10, командную строку движка Hub или dxp:ADDRESS
help-match-param = Задать параметр движка Hub для одного игрока, например 2:threads=4 для второго
help-match-games = Число партий в каждой паре, по две на дебют; 20 или все из --openings либо --ballot
help-match-sprt = Играть, пока тест не покажет, какой из двух перевесов в Эло у первого игрока, или до числа партий из --games
help-match-concurrency = Сколько партий играть одновременно (не больше 256); по умолчанию по одной на ядро
help-match-time = Время на ход; 0.1, если нет другого ограничения
help-match-depth = Глубина каждого расчёта
help-match-nodes = Сколько позиций можно просмотреть за один расчёт
help-match-clock = Время игрока на всю партию: 5+3 или 30s+0.5, как в игре, или просто число секунд
help-match-increment = Добавка времени перед каждым ходом
help-match-patience = Сколько ждать запуска движка или его хода при --depth и --nodes; по умолчанию 60
help-match-odds = Во сколько раз больше времени или узлов дать второму игроку; по нескольким множителям, например 1,4,16, найти тот, при котором игра равная
help-match-opening-plies = Длина случайного дебюта в ходах обеих сторон (не больше 40); 6, а с --position — 0
help-match-opening-lead = Выбирать случайные дебюты, где у одной стороны перевес примерно в столько шашек, чтобы было меньше ничьих
help-match-openings = Начинать с позиций из файла или с конца его партий
help-match-ballot = Начинать со 156 трёхходовых дебютов, принятых в турнирах по английским шашкам
help-match-draw-from = С этого хода засчитывать ничью, если оба игрока шесть ходов считают позицию равной
help-match-seed = Делает дебюты и игру уровней 1–9 одинаковыми при каждом запуске
help-match-save = Новый файл для партий или файл кругового турнира, который нужно продолжить; по умолчанию match.pdn, match-2.pdn и так далее
help-tournament = Провести турнир по круговой или швейцарской системе: жеребьёвка, результаты, таблица
help-tournament-new = Создать турнир в папке
help-tournament-new-event = Папка для его таблицы и партий
help-tournament-new-system = Как составлять пары
help-tournament-new-system-round-robin = Каждый играет с каждым один раз
help-tournament-new-system-double-round-robin = Каждый играет с каждым дважды, по разу каждым цветом
help-tournament-new-system-swiss = Встречаются игроки с близким числом очков
help-tournament-new-rounds = Число туров; без него швейцарка идёт, пока можно составить пары
help-tournament-new-player = Имя игрока или несколько имён; можно повторять
help-tournament-new-players = Список имён, можно с рейтингами, сохранённый из электронной таблицы; - читает стандартный ввод
help-tournament-new-no-players = Начать без игроков: они запишутся позже
help-tournament-new-clock = Контроль времени, например 5+3 или 30/move
help-tournament-new-title = Название для таблиц и записей; по умолчанию имя папки
help-tournament-pair = Составить пары следующего тура или показать незавершённый
help-tournament-pair-event = Папка турнира или название турнира, созданного на странице
help-tournament-pair-round = Показать этот тур, не проводя жеребьёвку
help-tournament-pair-to = Что выводить
help-tournament-pair-to-text = Текст для чтения
help-tournament-pair-to-csv = Данные для электронной таблицы
help-tournament-pair-to-html = Страницу для печати
help-tournament-result = Внести, исправить или стереть результат на доске
help-tournament-result-board = Номер доски
help-tournament-result-result = 1-0, 0-1, 1/2-1/2 или то же из двух очков, сначала очки начинавшего; none стирает результат
help-tournament-result-forfeit = Партия не игралась; 0-0 означает, что не явились оба
help-tournament-result-round = Тур, если это один из прошлых
help-tournament-standings = Показать таблицу по занятым местам или шахматку
help-tournament-standings-cross = Показать шахматку с результатами каждого игрока
help-tournament-players = Перечислить игроков с рейтингами и отметить выбывших
help-tournament-add = Добавить игроков; они начнут со следующего тура без очков
help-tournament-add-names = Имя игрока
help-tournament-add-rating = Рейтинг названных здесь игроков
help-tournament-withdraw = Снять игрока со следующих туров
help-tournament-withdraw-player = Имя игрока, в любом регистре
help-tournament-rejoin = Вернуть выбывшего игрока в турнир
help-tournament-edit = Исправить имя или рейтинг игрока
help-tournament-edit-name = Новое имя
help-tournament-edit-rating = Новый рейтинг; 0 убирает его
help-tournament-unpair = Отменить последний тур, пока в нём нет результатов
help-tournament-rounds = Изменить число туров
help-tournament-rounds-last = Последний тур; без него турнир идёт, пока можно составить пары
help-tournament-export = Записать все партии турнира в один файл PDN
help-tournament-list = Перечислить ваши турниры с их папками, включая созданные на странице
help-tournament-help = Показать эту справку или справку по указанным командам
help-solve = Доказать, кто выигрывает в позиции, и показать лучшую игру
help-solve-time = Прекратить через это время
help-solve-memory = Предел памяти в МиБ
help-solve-complete = Рассчитать все позиции с таким или меньшим материалом и подсчитать исходы
help-solve-proof = Fission: хранить доказательство ничьей в этом файле и продолжать с того, что в нём есть
help-solve-threads = Число потоков для построения таблиц (не больше 1024); по умолчанию по одному на ядро
help-tables = Шашки: построить таблицы окончаний, по которым затем играет компьютер
help-tables-pieces = Наибольшее число шашек на доске; по умолчанию 5 на 8x8 и 4 на больших досках, предел — 6 на 8x8 и 5 на 10x10. В турецких — не больше 4
help-perft = Подсчитать все партии заданной длины, чтобы проверить генератор ходов или его скорость
help-perft-depth = Длина партий в ходах обеих сторон (не больше 100)
help-perft-threads = Число потоков для подсчёта (не больше 1024)
help-perft-divide = Вывести также число партий после каждого первого хода
help-perft-count-paths = Шашки: считать отдельно взятия тех же шашек в другом порядке
help-completions = Вывести скрипт, который дополняет аргументы этой программы в оболочке
help-completions-shell = Оболочка; по умолчанию из $SHELL

## Страница: меню и главная

page-window-title = { $game } · Damson
page-loading = Загрузка
page-close = Закрыть
page-download = Скачать
page-sentence = { $clause }.
page-piece = { FORM($piece, "gender") ->
        [f] { CAPITAL(FORM($side, "f")) }
       *[m] { CAPITAL(FORM($side, "m")) }
    } { $piece }
page-navigation =
    .aria-label = Главное меню
page-home = Главная
page-menu = Меню
page-menu-game =
    .aria-label = Эта партия
page-menu-places =
    .aria-label = Перейти
page-menu-settings =
    .aria-label = Настройки
page-menu-board = Доска
page-new-game = Новая партия
page-train = Тренировка
page-progress = Успехи
page-my-games = Мои партии
page-menu-open = Открыть
page-menu-editor = Редактор
page-menu-rules = Правила
page-coach = Тренер
page-sound = Звук
page-theme = Тёмная тема
page-language =
    .aria-label = Язык
page-looks = Оформление
page-looks-board = Доска
page-looks-pieces = Шашки и камни
page-look =
    { $look ->
        [wood] Дерево
        [meadow] Луг
        [ocean] Океан
        [faces] Рожицы
        [contrast] Чёткий вид
       *[classic] Классика
    }
page-home-games =
    .aria-label = Игра
page-home-play = Играть
page-home-change = Изменить
page-home-terms =
    { $opponent ->
        [friend] Вдвоём. { $game }
        [watch] Смотреть игру уровня { $level }. { $game }
       *[computer] Уровень { $level }. { $game }
    }
page-home-timed = { $terms }. Часы: { $clock }
page-home-learn = Учиться
page-home-lessons =
    { $done ->
        [0] Впервые играете? Вам сюда
       *[other] Пройдено уроков: { $done } из { $total }
    }
page-home-unrated = Найдите выигрывающий ход
page-rating = Ваш рейтинг в задачах: { $rating }
page-home-go-on = Продолжить партию
page-home-daily = Задача дня
page-home-today =
    { $daily ->
        [solved] Решена
        [failed] Вы открыли решение
       *[new] Каждый день новая
    }
page-home-streak = { $today } · { $streak } { $streak ->
        [one] день
        [few] дня
       *[many] дней
    } подряд
page-home-next = Следующий соперник
page-home-friends = Друзья
page-home-study = Анализ
page-lessons = Уроки
page-rung-done = Готово
page-ladder = Пройденные уровни
page-tally =
    { $kind ->
        [wins] Победы
        [draws] Ничьи
        [losses] Поражения
       *[streak] Серия задач дня
    }
page-rating-graph = График вашего рейтинга. Вначале он был { $first }, а менялся от { $lowest } до { $highest }
page-program-stopped = Программа остановлена. Запустите её снова, и партия продолжится с этого места.
page-program-silent = Программа не отвечает: запустите её снова, чтобы продолжить.
page-program-restarted = Программа была перезапущена: попробуйте ещё раз.
page-proxy = Вместо Damson ответил посредник в сети, с кодом { $status }: попробуйте ещё раз.
page-file-too-large = Файл слишком велик: предел — { $limit } МиБ.
page-download-unsaved = Скачать несохранённое

## Страница: доска и партия

page-table =
    .aria-label = Доска и игроки
page-board = Доска
page-board-cramped = Доска не помещается на экране: прокрутите её.
page-square-empty = пусто
page-square-vacant = должно быть пусто
page-square-last = последний ход
page-square-cleared = отсюда снято
page-square-due = нужно ходить
page-square-selected = выбрано
page-square-target = можно пойти сюда
page-square-strike = ход снимает с доски
page-square-goal = звёздочка
page-square-queued = заготовленный ход
page-spoken-path = { $path } на { $square }
page-spoken-move = { $side } ходят с { $path }.
page-spoken-capture = { $side } ходят с { $path } и снимают { $squares }.
page-spoken-pieces = { $pieces }: { $squares }.
page-spoken-turn = Ход { FORM($side, "gen") }.
page-spoken-targets = Можно пойти на { $targets }.
page-spoken-strike = { $square }, сняв { $squares }
page-spoken-may-stop = Выберите шашку ещё раз, чтобы закончить ход здесь.
page-spoken-no-move = Отсюда ходов нет.
page-spoken-too-many = Ходов слишком много, чтобы их перечислить.
page-spoken-queued = Ход с { $from } на { $to } будет сделан в вашу очередь.
page-spoken-short-of-time = У { FORM($side, "gen") } мало времени.
page-how-to-move = Выберите, чем пойти и куда.
page-other-turn = Сейчас ход { FORM($side, "gen") }.
page-duty-elsewhere = { $side } должны бить, а { FORM($piece, "gender") ->
        [f] эта
       *[m] этот
    } { $piece } бить не может.
page-no-move = { FORM($piece, "gender") ->
        [f] Эта
       *[m] Этот
    } { $piece } не может ходить.
page-capture-round = Выберите { FORM($piece, "acc") } ещё раз, чтобы побить по кругу.
page-tap-again = Коснитесь поля ещё раз, чтобы устроить взрыв.
page-which-hop = На { $square } { $count ->
        [one] кончается { $count } взятие
        [few] кончаются { $count } взятия
       *[many] кончаются { $count } взятий
    }. Выберите следующий прыжок: { $hops }.
page-jump-again = Выберите следующее поле, чтобы бить дальше.
page-end-move = Закончить ход здесь
page-cancel-move = Начать ход заново
page-doubt = Вы уверены?
page-reconsider = Подумать ещё
page-insist = Сделать ход
page-typed =
    .aria-label = Введите ход
page-typed-prompt = Введите ход
page-typed-example = Введите ход, напр. { $move }
page-typed-submit = Ход
page-you = Вы
page-computer = Компьютер
page-computer-level = Компьютер, уровень { $level }
page-player-thinking = думает
page-player-to-move = на ходу
page-clock-of = Часы { FORM($side, "gen") }
page-presence =
    { $presence ->
        [open] свободно
        [away] нет связи
       *[connected] на связи
    }
page-panel =
    .aria-label = Партия
page-modes =
    .aria-label = Режим
page-mode-play = Игра
page-mode-analysis = Анализ
page-mode-explorer = Дебюты
    .title = Показать или скрыть дебютный справочник (E)
page-to-move = Ход { FORM($side, "gen") }
page-your-move = Ваш ход
page-thinking = { $side } думают…
page-looking-back = Прошлая позиция
page-paused = Пауза
page-waiting-for-players = Ждём игроков
page-waiting-for-opponent = Ждём соперника
page-game-over = Партия окончена. { $verdict }.
page-duty = { $side } должны бить.
page-may-claim = Можно потребовать ничью.
page-draw-offered = { $side } предлагают ничью.
page-accept =
    { $wish ->
        [draw] Принять ничью
        [undo] Разрешить вернуть ход
       *[other] Принять реванш
    }
page-decline = Отклонить
page-resume = Продолжить
page-return = Назад к партии
page-keep = Сохранить
    .title = Сохранить эту партию в «Моих партиях»
page-kept = Теперь она в «Моих партиях».
page-record-fault = Запись показана до места ошибки.
page-moves =
    .aria-label = Ходы
page-blast-spoken = взрыв
page-blast = Взрыв
page-download-plain = Скачать без времени
    .title = Для CheckerBoard, который не читает показания часов
page-steps =
    .aria-label = Просмотр партии по ходам
page-flip = Перевернуть доску
    .title = Перевернуть доску (F)
page-first = Начало
    .title = Начальная позиция (Home)
page-back = Назад
    .title = Предыдущий ход (влево)
page-forward = Вперёд
    .title = Следующий ход (вправо)
page-last = Конец
    .title = Последний ход (End)
page-download-diagram = Скачать диаграмму
page-download-record = Скачать запись
page-undo = Отмена
page-redo = Повтор
page-hint = Совет
page-pause = Пауза
    .title = Остановить часы (S)
page-offer-draw = Ничья?
page-claim-draw = Заявить ничью
page-resign = Сдаться
page-confirm-alone = Сдать партию?
page-confirm-who =
    { $step ->
        [draw] Кто предлагает ничью?
       *[resign] Кто сдаётся?
    }
page-confirm-choice =
    { $step ->
        [draw] { $name } { FORM($name, "num") ->
            [plural] предлагают
           *[other] предлагает
        } ничью
       *[resign] { $name } { FORM($name, "num") ->
            [plural] сдаются
           *[other] сдаётся
        }
    }
page-confirm-cancel = Играть дальше
page-you-win = Вы победили!
page-climb = На уровень { $level }
page-swap =
    .title = Реванш со сменой цвета
page-rematch = Реванш
page-rematch-as = Реванш { FORM($side, "ins") }
page-swap-colours = Сменить цвет
page-review = Разбор
page-same-colours = Тем же цветом
    .title = Реванш без смены цвета
page-easier = Легче
    .title = Реванш уровнем ниже
page-harder = Сложнее
    .title = Реванш уровнем выше
page-picture = Рисунок
    .title = Скачать последнюю позицию как файл HTML
page-picture-path = Рисунок этой партии сохранён в { $path }
page-score =
    { $draws ->
        [0] Счёт: { $first } { $wins }, { $second } { $losses }
       *[other] Счёт: { $first } { $wins }, { $second } { $losses }, ничьих { $draws }
    }

## Страница: анализ, примечания и разбор

page-gauge =
    .aria-label = Оценка
page-gauge-value = { $score } за { FORM($side, "gen") }
page-best-lines =
    .aria-label = Лучшие линии
page-depth = за { FORM($side, "gen") }, глубина { $depth }
page-depth-by = за { FORM($side, "gen") }, глубина { $depth }, движок { $name }
page-preview = Просмотр
page-preview-line = Просмотреть линию { $number }
page-reader-title = Оценка этой линии: { $score }. Партия не меняется.
page-reader-back = Назад
page-reader-forward = Вперёд
page-reader-close = Закрыть
page-analyser = Настройки
page-analyser-title = Настройки анализа
page-analyser-time = Время на позицию
page-analyser-seconds = { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
}
page-analyser-minutes = { $minutes ->
    [one] { $minutes } минута
    [few] { $minutes } минуты
   *[many] { $minutes } минут
}
page-analyser-endless = Без ограничения
page-analyser-lines = Линии
page-analyser-threads = Потоки
page-analyser-memory = Память
page-analyser-mebibytes = { $size } МиБ
page-analyser-other = Сторонний движок даёт одну линию, а потоки и память настраиваются в нём самом.
page-analyser-apply = Пересчитать
page-engine = Движок
page-own-engine = Damson
page-engine-failed = Партия приостановлена
page-engine-retry = Ещё раз
page-engine-relieve = Пусть играет Damson, уровень { $level }
page-searching = Идёт расчёт
page-after-review = После разбора
page-next-mistake = К ошибке
    .title = Следующая ошибка (X)
page-write-comment = Заметка
    .title = Заметка (C)
page-revert = Отменить
    .title = Отменить последнее изменение (U)
page-mainline = Сделать главным
page-prune = Удалить вариант
page-play-from-here = Играть отсюда
page-comment-on-start = Заметка к началу партии
page-comment-on-move = Заметка к ходу { $move }
page-comment-text =
    .placeholder = Enter начинает абзац. Пустая заметка удаляется.
page-comment-save = Сохранить
    .title = Сохранить заметку (Ctrl+Enter)
page-onward-fork = Играть с компьютером
page-onward-note = Начнётся новая партия, а эта останется как есть. Или продолжите эту партию с теми же игроками: дальнейшие ходы сохранятся как вариант.
page-onward-promote = Продолжить эту партию
page-show-signs = Знак
    .title = Оценить ход знаком или поставить диаграмму (K)
page-signs-on = Знак к { $move }
page-signs-start = Знак к началу
page-signs-move = Ход
page-signs-position = Позиция после него
page-signs-diagram = Диаграмма в этом месте при печати
page-has-diagram = диаграмма
page-show-pen = Стрелки
    .title = Рисовать стрелки и круги (D)
page-pen =
    .aria-label = Стрелки и круги
page-pen-inks =
    .aria-label = Цвет
page-ink-green = Зелёный
page-ink-red = Красный
page-ink-blue = Синий
page-ink-yellow = Жёлтый
page-pen-erase = Стереть всё
page-pen-done = Готово
page-pen-note = Выберите два поля для стрелки или одно поле дважды для круга. Повторный выбор стирает пометку.
page-spoken-pen-begun = С поля { $square }. Выберите другое поле для стрелки или это же для круга.
page-details = Игроки и турнир
page-details-event = Турнир
page-details-site = Место
page-details-round = Тур
page-details-date = Дата, начиная с года
page-details-save = Сохранить данные
page-download-handout = Скачать для печати
    .title = Партия с заметками и диаграммами как страница для печати
page-collection-handout = Печать партий
page-keys-notes = Поставить знак, рисовать стрелки. Рисует и правая кнопка мыши.
page-review-panel =
    .aria-label = Разбор
page-review-progress = Разбор с конца, ходов: { $done } из { $total }…
page-review-graph = Шансы { FORM($side, "gen") } по ходу партии
page-review-marker =
    { $fault ->
        [inaccuracy] { $move } — неточность
        [blunder] { $move } — зевок
       *[mistake] { $move } — ошибка
    }
page-review-heading =
    { $fault ->
        [inaccuracy] Неточности
        [blunder] Зевки
       *[mistake] Ошибки
    }
page-review-lesson =
    { $fault ->
        [inaccuracy] Неточность. { $lesson }
        [blunder] Зевок. { $lesson }
       *[mistake] Ошибка. { $lesson }
    }
page-review-accuracy = Точность: { $shares }
page-review-share = { FORM($side, "low") } { $share }
page-review-quick = Быстрый разбор
page-review-deep = Глубокий разбор
page-fault-count =
    { $fault ->
        [inaccuracy] { $count } { $count ->
            [one] неточность
            [few] неточности
           *[many] неточностей
        }
        [blunder] { $count } { $count ->
            [one] зевок
            [few] зевка
           *[many] зевков
        }
       *[mistake] { $count } { $count ->
            [one] ошибка
            [few] ошибки
           *[many] ошибок
        }
    }
page-verdict = У { FORM($side, "gen") } { $faults }.
page-faultless = { $side } сыграли без ошибок.
page-learn-own = Работа над ошибками
page-learn-these = Исправить эти ошибки

## Страница: справочник, поиск и редактор

page-explorer =
    .aria-label = Дебютный справочник
page-explorer-source =
    .aria-label = Чьи партии
page-explorer-opened = Открытый файл
page-explorer-remove = Убрать
    .title = Убрать эту базу из списка
page-explorer-add = Добавить
    .title = Добавить файл партий как базу
page-explorer-player =
    .aria-label = Игрок
    .placeholder = Игрок
page-explorer-side =
    .aria-label = Цвет игрока
page-explorer-either-side = Любым цветом
page-explorer-as-side = { CAPITAL(FORM($side, "ins")) }
page-explorer-variations = Варианты
    .title = Учитывать и варианты в партиях
page-explorer-indexing = Индексация партий
page-explorer-found =
    .aria-label = Продолжения и партии
page-explorer-more = Ещё партии
page-explorer-all = Все
page-explorer-results = Побед { FORM($first, "gen") } { $wins }, ничьих { $draws }, побед { FORM($second, "gen") } { $losses }{ $unfinished ->
        [0] {""}
       *[other] , без результата { $unfinished }
    }
page-explorer-no-result = результата пока нет
page-explorer-unnamed = Игроки без имён
page-explorer-other-kind = Смотреть: { $kind } ({ $games })
page-explorer-no-game = Этой позиции нет ни в одной партии.
page-explorer-no-game-of-player = В партиях этого игрока такой позиции нет.
page-explorer-other-rules = Здесь нет партий с такими правилами и доской.
page-explorer-unusable = Здесь нет партий, которые можно расставить.
page-explorer-empty = У вас пока нет партий. Сыграйте или откройте файл с партиями и изучайте его.
page-search-title = Поиск партий
page-search-source = Где
page-search-any-kind = Все правила
page-search-kind = { $kind } ({ $games })
page-search-player = Игрок
page-search-opponent = Соперник
page-search-event = Турнир
page-search-date = Дата
page-search-date-field =
    .placeholder = 1995 или 1990-1995
page-search-result = Результат
page-search-any-result = Любой
page-search-won = Победа { FORM($side, "gen") }
page-search-drawn = Ничья
page-search-unfinished = Без результата
page-search-pattern = Шаблон
page-search-draw = Расставить
page-search-submit = Найти
page-search-placed = { $details }; { $place }
page-search-no-games = Здесь пока нет партий. Сыграйте или откройте файл с партиями и ищите в нём.
page-editor-table =
    .aria-label = Позиция
page-editor-title = Редактор позиции
page-editor-note = Выберите, что поставить, а затем поле. Чтобы переставить, перетащите на другое поле, а чтобы убрать — за край доски.
page-editor-purpose =
    .aria-label = Что расставить
page-editor-for-position = Позиция
page-editor-for-pattern = Шаблон
page-editor-pattern-note = Поставьте только то, что важно, и отметьте поля, которые должны быть пусты. На остальных может стоять что угодно.
page-editor-vacant = Пустое поле
page-editor-pattern-text = Шаблон текстом
page-editor-search = Найти партии
page-editor-piece = Что поставить
page-editor-eraser = Убрать
page-editor-turn = Чей ход
page-editor-clear = Очистить доску
page-editor-reset = Начальная позиция
page-editor-text = Позиция текстом
page-editor-cancel = Отмена
page-editor-analyse = Анализ
page-editor-play = Играть

## Страница: новая партия, файлы и мои партии

page-game = Игра
page-rules = Правила
page-house-rules = Особые правила
page-size = Доска
page-width = Ширина
page-height = Высота
page-extent-missing = { $extent ->
        [height] Высота
       *[width] Ширина
    } должна быть чётным целым числом от { $least } до { $most }.
page-extent-wrong = { $extent ->
        [height] Высота
       *[width] Ширина
    } должна быть чётным целым числом от { $least } до { $most }, а не { $given }.
page-opponent = Соперник
page-opponent-friend = Друг
page-opponent-watch = Смотреть
page-one-screen = Вы оба играете на этом экране. Чтобы друг играл с другого устройства, запустите программу с { $flags }.
page-level = Уровень
page-level-strength = Уровень { $level }, { $strength ->
        [child] для детей
        [beginner] новичок
        [casual] любитель
        [practised] опытный
        [strong] сильный
       *[full] максимум
    }
page-level-about = { $name }. { $level ->
        [1] Бьёт почти всё, что вы отдаёте, и никогда не думает о вашем ответе.
        [2] Бьёт всё, что может, и не думает о вашем ответе.
        [3] Обыграть его чуть труднее, чем уровень 2.
        [4] Видит простые угрозы, но не все.
        [5] Играет ровнее, но его можно подловить.
        [6] Осторожен, но его ещё можно перехитрить.
        [7] Редко ошибается.
        [8] Считает далеко вперёд.
        [9] Считает ещё дальше, а отвечает всё равно сразу.
       *[10] Ненадолго задумывается и играет в полную силу.
    }
page-coach-offer = Тренер предупреждает о потерях
page-your-side = Ваш цвет
page-random-side = Жребий
page-clock = Часы
page-clock-legend = Минуты на партию + секунды за ход
page-clock-none = Нет
page-clock-custom = Свои
page-clock-each = На ход
page-clock-each-move = Секунд на каждый ход
page-clock-each-wrong = Секунды — это число больше 0, например 30.
page-clock-per-move = { $seconds } с на ход
page-clock-minutes = Минут каждому
page-clock-seconds = Секунд за ход
page-clock-minutes-wrong = Минуты — это число больше 0, например 5 или 0.5.
page-clock-seconds-wrong = Секунды за ход — это число, можно 0.
page-names = Имена
page-your-name = Ваше имя
page-name-of = Кто играет { FORM($side, "ins") }
page-name-field =
    .placeholder = По желанию
page-start-position = Начальная позиция
page-start-position-field =
    .placeholder = Обычная, или вставьте FEN
page-ballot = Первые три хода по жребию
page-previous-game = Прошлая партия
page-start = Начать партию
page-open-title = Открыть партию или позицию
page-open-file = Выберите файл PDN или перетащите его сюда
page-open-paste = Или вставьте запись, FEN или ссылку
page-open = Открыть
page-open-other-rules = Для этой позиции нужны другие правила. Теперь это { $game }.
page-encoding = Если имена искажены, выберите кодировку
page-encoding-guessed = Определить автоматически
page-encoding-unicode = Юникод (UTF-8)
page-encoding-western = Западная Европа
page-encoding-central = Центральная Европа
page-encoding-baltic = Страны Балтии
page-encoding-cyrillic = Кириллица (Windows)
page-encoding-cyrillic-dos = Кириллица (DOS)
page-collection-explore = Дебюты в этих партиях
page-collection-search = Поиск в этих партиях
page-collection-print = Печать задач
page-collection-filter =
    .aria-label = Фильтр
    .placeholder = Найти игрока или турнир
page-list-earlier = Назад
page-list-later = Дальше
page-list-count = { $total } { $total ->
        [one] партия
        [few] партии
       *[many] партий
    }
page-list-matching = { $matching } из { $total } { $total ->
        [one] партии
        [few] партий
       *[many] партий
    }
page-list-range = { $first }–{ $last } из { $matching }
page-library-shelf =
    .aria-label = Какие партии
page-library-kept = Партии
page-library-deleted = Корзина
page-library-filter =
    .aria-label = Фильтр
    .placeholder = Игрок, правила, дата или результат
page-library-empty = Здесь хранятся все партии, которые вы сыграли, и все открытые партии, которые вы изменили.
page-library-on-board = на доске
page-library-go-on = Играть
page-library-delete = Удалить
page-library-restore = Вернуть
page-library-was-deleted = Удалена партия { $players }.
page-library-undo = Вернуть её
page-library-export = Экспорт
page-library-import = Импорт
page-importing = Идёт импорт…
page-import-added = Добавлено партий: { $count }.
page-import-known = Партий, которые у вас уже были: { $count }.
page-import-progress = Ваши успехи в тренировках перенесены.
page-import-events = Добавлено турниров: { $count }.
page-import-doubtful = Проверьте { $count } { $count ->
        [one] партию
        [few] партии
       *[many] партий
    } с предупреждениями. Первое: { $warning }.
page-import-faulty = Пропущено партий с ошибками: { $count }. Первая: { $fault }.

## Страница: тренировка, ссылки и правила

page-train-rules = Игра и правила
page-train-choice = { $game }: { $rules }
page-train-puzzles = Задачи
page-train-puzzles-note = Найдите единственный выигрывающий ход. Задачи подбираются по вашему рейтингу, а нерешённые возвращаются.
page-train-mistakes = Ваши ошибки
page-train-mistakes-note = Исправьте ошибки из своих партий, по любым правилам.
page-train-endings = Окончания
page-train-endings-note = Выиграйте или добейтесь ничьей против безошибочного соперника.
page-train-next-ending = С того места, где остановились
page-train-ending = { $number }: { $aim }
page-train-file = Или выберите файл PDN с задачами
page-choice = Задачи по темам: решать или печатать
page-choice-theme = Тема
page-choice-any = Любая тема
page-choice-count = Сколько
page-choice-least = Рейтинг от
page-choice-most = Рейтинг до
page-choice-solve = Решать
page-choice-print = Сделать лист для печати
page-choice-stop = Хватит искать
page-choice-looking = Ищем задачи: пока { $found } из { $count }.
page-choice-saved = Лист лежит в ваших загрузках. Откройте его и напечатайте.
page-repertoire = Ваш дебютный репертуар
page-repertoire-file = Выберите файл PDN с вариантами, которые вы играете
page-repertoire-drill = Учить варианты
page-repertoire-games = Где вы отошли от репертуара
page-exercise-again = Ещё раз
page-exercise-next = Далее
page-exercise-play = Сыграть партию
page-exercise-more = Ещё задачи
page-exercise-progress =
    .aria-label = Пройденные уроки
page-problem-number = Задача, от 1 до { $total }
page-problem-go = ОК
page-peek = Если открыть анализ, задача будет считаться нерешённой и рейтинг снизится.
page-peek-daily = Если подсмотреть решение, задача не будет засчитана в серию.
page-peek-anyway = Всё же открыть
page-exercise-solution = Решение
page-exercise-skip = Пропуск
page-exercise-stop = Стоп
page-links-title = Отправить ссылку
page-link-game = Вся партия, с именами и заметками
page-link-game-copy = Копировать
    .aria-label = Скопировать ссылку на партию
page-link-position = Позиция на доске
page-link-position-copy = Копировать
    .aria-label = Скопировать ссылку на позицию
page-links-local = Этот Damson работает на вашем компьютере, поэтому получатель должен вставить ссылку у себя, в разделе «Открыть».
page-link-copied =
    { $kind ->
        [position] Ссылка на позицию скопирована.
       *[game] Ссылка на партию скопирована.
    }
page-link-not-copied = Браузер не даёт странице копировать. Ссылка выделена, скопируйте её сами.
page-link-too-large = В ссылку помещается запись не больше 1 МиБ.
page-link-damaged = Ссылка повреждена или обрезана: попросите прислать её снова. Ваши партии не изменились.
page-scene-step = { CAPITAL($piece) } ходит
page-scene-capture = { CAPITAL($piece) } бьёт
page-scene-leap = Взятие по горизонтали или вертикали
page-scene-chain = Несколько прыжков подряд
page-scene-slide = { CAPITAL($piece) } без помех на пути: { $effect }
page-scene-collision = Удар в { FORM($piece, "acc") }: { $effect }
page-scene-removed =
    { $count ->
        [0] ничего не снимается
        [one] снимается { $count } камень
        [few] снимаются { $count } камня
       *[many] снимаются { $count } камней
    }
page-scene-changed = { $effect }, а один превращается в { FORM($piece, "acc") }
page-help =
    .aria-label = Правила и клавиши
page-marks = Метки на доске
page-mark-target = Сюда можно пойти
page-mark-strike = Ход сюда — взятие. Наведите указатель, чтобы увидеть, что снимается
page-mark-blast = Ход сюда снимает камни. Наведите указатель, чтобы увидеть какие; на сенсорном экране первое касание показывает взрыв, второе его устраивает
page-mark-doomed = Снимается с доски этим ходом
page-mark-end = Здесь кончается более длинное взятие
page-mark-due = Эта шашка должна бить
page-mark-queued = Ваш следующий ход. В игре с часами его можно выбрать, пока соперник думает
page-mark-last = Последний ход
page-mark-cleared = Отсюда последним ходом сняли шашку или камень
page-keys = Клавиши
page-key-enter = Enter
page-key-escape = Esc
page-key-home = Home
page-key-end = End
page-keys-board = Перейти к доске. Там стрелки двигают курсор, { $enter } выбирает, чем и куда ходить, а { $escape } отменяет выбор
page-keys-type = Ввести ход
page-keys-step = Листать ходы; { $home } и { $end } — в начало и в конец
page-keys-variations = Переключать варианты
page-keys-undo = Отмена, повтор
page-keys-hint = Совет, перевернуть доску
page-keys-comment = Написать заметку, перейти к следующей ошибке
page-keys-clock = Остановить часы или пустить их
page-keys-mode = Переключить игру и анализ
page-keys-explorer = Показать или скрыть дебютный справочник
page-keys-position = Озвучить позицию программой чтения с экрана
page-keys-screens = Новая партия, мои партии, эта страница

## Страница: турниры

page-events = Турниры
page-events-all = Все турниры
page-events-none = Проведите клубный вечер или первенство класса. Damson составит пары и будет вести таблицу.
page-events-new = Новый турнир
page-events-forget = Скрыть
page-events-delete-sure = Удалить турнир «{ $name }» со всеми результатами и партиями? Вернуть его будет нельзя.
page-events-forget-sure = Убрать турнир «{ $name }» из списка? Его папка останется на месте.
page-event-name = Название
page-event-name-field =
    .placeholder = Клубный вечер
page-event-system = Система
page-event-round-robin = Круговая
page-event-double = В два круга
page-event-swiss = Швейцарка
page-event-system-note =
    { $system ->
        [swiss] В каждом туре встречаются игроки с близким числом очков. Удобно, когда игроков много, а туров мало.
        [double-round-robin] Каждый играет с каждым дважды, по разу каждым цветом.
       *[round-robin] Каждый играет с каждым один раз.
    }
page-event-rounds = Число туров (пусто — без ограничения)
page-event-number-wrong = Укажите целое число от { $least } до { $most } или оставьте поле пустым.
page-event-names = Имена, по одному в строке
page-event-names-hint = Введите их или вставьте из таблицы, можно с рейтингами
page-event-names-file = Взять имена из файла
page-event-names-count = { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
page-event-create = Создать турнир
page-event-round = Тур { $round }
page-event-earlier = Раньше
page-event-later = Позже
page-event-board = Доска
page-event-result = Итог
page-event-result-of = Результат на доске { $board }
page-bye = Пропуск
page-event-forfeit = Неявка
page-event-who-forfeits = Кто не явился?
page-event-both = Не явились оба
page-event-pair = Начать тур { $round }
page-event-unpair = Отменить тур
page-event-unpair-sure = Отменить тур { $round }? Потом можно изменить состав и начать его снова.
page-event-end = Завершить турнир
page-event-end-sure = Завершить турнир после { $round }-го тура?
page-event-few = Добавьте хотя бы двух игроков.
page-event-open = В туре { $round } ждём ещё { $count } { $count ->
        [one] результат
        [few] результата
       *[many] результатов
    }.
page-event-won =
    { $count ->
        [1] Победитель турнира: { $names }.
       *[other] Первое место делят { $names }.
    }
page-event-tabs =
    .aria-label = Что показать
page-event-overview = Обзор
page-event-pairings = Пары
page-event-standings = Таблица
page-event-cross = Шахматка
page-event-players = Игроки
page-event-player = Игрок
page-event-rating = Рейтинг
page-event-add = Добавить игроков
page-event-edit = Изменить
page-event-save = Сохранить
page-event-remove = Удалить
page-event-withdraw = Снять
page-event-withdrawn = вне турнира
page-event-rejoin = Вернуть
page-event-project = Проектор
page-event-full-screen = Во весь экран
page-event-print = Печать
page-event-print-what = Что напечатать?
page-event-export = Экспорт
page-event-csv = Таблица результатов (CSV)
page-event-cross-csv = Шахматка (CSV)
page-event-pdn = Все партии (PDN)
page-event-html = Полный отчёт как веб-страница (HTML)

## Страница: игра с разных устройств

page-host-own-board = Моя доска
page-host-invite = Пригласить
page-host-friend = Друг с другого устройства
page-host-guests = Два гостя, как в клубе
page-host-count = Сколько партий
page-host-count-wrong = Число партий — от 1 до { $most }.
page-shared-games = Сетевые партии
page-shared-new = Новая сетевая партия
page-shared-none = Сетевых партий пока нет.
page-shared-closing = Если закрыть партию, её ссылки перестанут работать. Сыгранное останется в «Моих партиях».
page-shared-game = Партия { $number }
page-shared-play = Играть
page-shared-watch = Смотреть
page-shared-links = Ссылки
page-shared-close = Закрыть
page-shared-close-sure = Закрыть насовсем?
page-shared-not-started = не начата
page-shared-move = ход { $number }
page-shared-round = партия { $number }, { $progress }
page-shared-watching = { $count } { $count ->
        [one] зритель
        [few] зрителя
       *[many] зрителей
    }
page-seat-open = свободно
page-seat-withdrawn = { $name } (ссылка отозвана)
page-seat-own = { $name } (вы)
page-seat-away = { $name } (нет связи)
page-invite-title = Партия { $number }: приглашения
page-invite-unreachable = Эти ссылки работают только на этом компьютере. Для других устройств подключитесь к сети и запустите программу с { "--share" } без адреса.
page-invite-for-side = Для { FORM($side, "gen") }
page-invite-for-watchers = Для зрителей
page-invite-side-link = Ссылка для { FORM($side, "gen") }
page-invite-watchers-link = Ссылка для зрителей
page-invite-watchers = По этой ссылке может смотреть любой. Зрителей: { $count }.
page-invite-free = Место займёт тот, кто первым войдёт по этой ссылке.
page-invite-taken = Место занимает { $name }. Отзовите ссылку, чтобы освободить его.
page-invite-taken-unnamed = Место занимает гость. Отзовите ссылку, чтобы освободить его.
page-invite-copy = Копировать
page-invite-copied = Скопировано
page-invite-not-copied = Скопируйте сами
page-invite-share = Отправить
page-invite-withdraw = Отозвать
page-invite-withdraw-sure = Отключить эту ссылку?
page-invite-code = QR-код
page-invite-code-picture = Ссылка в виде QR-кода
page-join-against = Ваш соперник — { $name }
page-join-invited = Вас приглашают сыграть
page-join-side = Вы играете { FORM($side, "ins") }
page-join-no-clock = Без часов
page-join-clock =
    { $seconds ->
        [0] Контроль { $control }
       *[other] Контроль { $control }, с добавкой { $seconds } с за ход
    }
page-join-no-storage = Этот браузер запрещает хранить данные, поэтому место за вами, только пока открыта вкладка. Не закрывайте её.
page-join = Сесть за доску
page-barred = Здесь нет партии
page-barred-again = Ещё раз
page-not-sharing = Хозяин пока не открыл доступ.
page-hall-open = Играть на телефонах
page-hall-open-note = Игроки записываются по QR-коду, а результаты вносятся сами.
page-hall-door = Запись и телефоны
page-hall-census =
    { $waiting ->
        [0] Игроков с телефонами: { $phones } из { $players }
       *[other] Игроков с телефонами: { $phones } из { $players }. Ждут допуска: { $waiting }
    }
page-hall-scan = Запись по QR-коду
page-hall-sign-up-link = Ссылка для записи
page-hall-renew = Заменить ссылку
page-hall-renew-sure = Точно заменить?
page-hall-waiting = Ждут допуска ({ $count })
page-hall-admit = Принять
page-hall-admit-as = Принять как
page-hall-as-new = как нового игрока
page-hall-as-listed = под именем { $name }
page-hall-admit-all = Принять всех
page-hall-refuse = Отказать
page-hall-refuse-all = Отказать всем
page-hall-refuse-all-sure = Точно отказать всем?
page-hall-odd = Число игроков нечётное. Свободное место может занять компьютер, и тогда никто не будет пропускать тур.
page-hall-add-computer = Добавить компьютер
page-hall-players = Игроки ({ $count })
page-hall-device =
    { $state ->
        [connected] На связи
        [away] Нет связи
        [invited] Ссылка ещё не открыта
       *[none] Без телефона
    }
page-hall-give-link = Дать ссылку
page-hall-move = На другое устройство
page-hall-move-sure = Отключить старое устройство?
page-hall-link-for = Ссылка игрока { $name }
page-hall-own-link = Ссылка игрока
page-hall-own-link-note = Покажите её только этому игроку. Она закрепится за первым устройством, которое её примет.
page-hall-close = Отключить телефоны
page-hall-close-sure = Закрыть все ссылки и партии?
page-hall-pause-all = Пауза всем
page-hall-resume-all = Пустить часы
page-hall-add-time = +1 мин
page-hall-add-time-for = Добавить минуту: { $name }
page-hall-held = Часы стоят
page-hall-result = Итог
page-hall-no-result = Без результата
page-hall-sign-up = Записаться
page-hall-applicant = Вы записались. Не закрывайте страницу: организатор вас допустит.
page-hall-invited = Если это вы, продолжайте. После этого ссылка будет работать только на этом устройстве.
page-hall-take-up = Играть на этом устройстве
page-hall-next = Ваша доска откроется здесь, когда начнётся тур { $round }.
page-hall-playing = Идёт ваша партия { $round }-го тура.
page-hall-wooden = В туре { $round } вы играете на доске { $board }, без телефонов. Сообщите результат организатору.
page-hall-sitting-out = В туре { $round } вы не играете.
page-hall-withdrawn = Вы выбыли из турнира.
page-hall-over = Турнир завершён.
page-hall-to-board = К своей доске
page-hall-to-board-due = Ваш ход: вернитесь к доске
page-hall-table = Таблица
page-hall-back = К таблице
page-hall-own-games = Ваши партии
page-hall-others = Идут сейчас
page-hall-round = Тур { $round }
page-hall-board = Доска { $board }
page-hall-round-board = Тур { $round }, доска { $board }
page-hall-bye = Нет соперника
page-hall-paused = Организатор приостановил партию.
page-hall-moved-on = Этой партии на доске уже нет.
page-window-title-due = Ваш ход · { $game } · Damson
page-take-back = Вернуть ход
page-after-game = После партии
page-host-absent = Нет связи с хозяином. Место остаётся за вами. Пробуем снова…
page-host-silent = Компьютер хозяина не отвечает: повторите, когда он снова будет на связи.
page-not-when-shared = В сетевой партии так нельзя.
page-you-propose =
    { $wish ->
        [draw] Вы предлагаете ничью.
        [undo] Вы просите вернуть ход.
        [same] Вы предлагаете реванш без смены цвета.
       *[swap] Вы предлагаете реванш.
    }
page-other-proposes = { $name } { $wish ->
        [undo] { FORM($name, "num") ->
            [plural] просят
           *[other] просит
        }
       *[other] { FORM($name, "num") ->
            [plural] предлагают
           *[other] предлагает
        }
    } { $wish ->
        [draw] ничью
        [undo] вернуть ход
        [same] реванш без смены цвета
       *[swap] реванш
    }.
page-you-decline = Вы отказываетесь { $wish ->
        [draw] от ничьей
        [undo] вернуть ход
       *[other] от реванша
    }.
page-other-declines = { $name } { FORM($name, "num") ->
        [plural] отказываются
       *[other] отказывается
    } { $wish ->
        [draw] от ничьей
        [undo] вернуть ход
       *[other] от реванша
    }.
page-clock-held = Часы стоят, пока не вернётся игрок, чей сейчас ход.
page-move-due = Ваш ход.
page-earlier-games = Прошлые партии ({ $count })
page-earlier-title = Партия { $number }: { $players }
page-earlier-draw = Ничья
page-earlier-win = { FORM($name, "num") ->
    [plural] Победа { FORM($name, "gen") }
   *[other] Победа: { $name }
}
page-earlier-shown = Это одна из прошлых партий, номер { $number }.
page-earlier-back = Назад к текущей партии
