# Sözlük. Hitap "siz", düğmeler yalın. Taş (yoz, dama), damaya çıkmak, kare, tahta, yatay, dikey, çapraz, hamle, oyun; almak, alış,
# taş istemek, değişim; Beyaz, Siyah, Kırmızı, Mavi. Beraberlik (birer taşla gayyım), terk, saat, tempo. İpucu, antrenör, inceleme;
# kusurlu hamle, hata, gaf. Bulmaca, problem, kombinezon, oyun sonu; varyant, devam yolu; açılış gezgini, arşiv, föy; özel kurallar.
# Döner turnuva, İsviçre sistemi, tur, masa, eşlendirme, bay, hükmen, sıralama, Solkoff, Sonneborn-Berger.
# Fission: taş (normal, hafif), kaymak, patlama. Paylaşılan oyun: ev sahibi, konuk, izleyici.
# Biçimler: gen, dat, loc, acc, ile ad durumları; kind oyunun türü; full ve rules kural adları. Adlara, sayılara ve karelere ek getirilmez.

## Dil, sayılar ve tarihler

language-name = Türkçe
language-rules = turkish
language-bad-tag = dil dosyası, {"nl.ftl"} ya da {"pt-BR.ftl"} gibi, dilin koduyla adlandırılır; "{ $tag }" bir dil kodu değil
number-point = ,
number-group = .
number-grouped = { GROUPED($count) }
date = { $day }.{ $month }.{ $year }
sentence = { CAPITAL($clause) }.
capitalised = { CAPITAL($text) }
list-and = { $first } ve { $last }
    .acc = { $first } ve { FORM($last, "acc") }
    .dat = { $first } ve { FORM($last, "dat") }
list-or = { $first } ya da { $last }
system-missing = böyle bir dosya ya da klasör yok
system-denied = erişim izni yok
system-exists = dosya zaten var
system-folder = bu bir klasör
system-no-folder = bu bir klasör değil
system-full = diskte yer kalmadı
system-read-only = dosya sistemi salt okunur
system-refused = bağlantı reddedildi
system-address-in-use = adres zaten kullanılıyor

## Taraflar, hamleler ve sonuçlar

side-red = Kırmızı
    .gen = Kırmızının
    .loc = Kırmızıda
    .ile = Kırmızıyla
side-blue = Mavi
    .gen = Mavinin
    .loc = Mavide
    .ile = Maviyle
side-white = Beyaz
    .gen = Beyazın
    .loc = Beyazda
    .ile = Beyazla
side-black = Siyah
    .gen = Siyahın
    .loc = Siyahta
    .ile = Siyahla
piece-from-outside = { $name } taşı
    .acc = { $name } taşını
    .dat = { $name } taşına
    .your = { $name } taşınızı
    .yours = { $name } taşlarınızı
rules-mixed = özel kurallı { $rules }
    .full = özel kurallı { FORM($rules, "full") }
verdict-win = { $side } kazandı
verdict-draw = Berabere
game-typed-move = taşın karesini ve varacağı kareyi
game-taking = alınan
game-totals = Taşlar
draw-no-progress = İki taraf da ilerleme olmadan { $moves } hamle yaptı
draw-repetition = Aynı konum üç kez oluştu
path-off-board = bu yol { $size } tahtanın dışına çıkıyor
path-ambiguous = hangi hamle olduğu belli değil, { $count } hamleye uyuyor: { $offered }
path-fits-none = buna uyan geçerli bir hamle yok
path-fits-no-capture = buna uyan geçerli bir hamle yok; taş almak zorundasınız: { $offered }
notation-unreadable = "{ $value }" bir hamle değil
notation-one-square = bir hamlede en az iki kare olur: taşın durduğu ve gittiği kare
notation-unpaired = satır ve sütunlar en az iki çift olarak verilir; burada { $value } sayı var
notation-off-board = { $square }, { $size } tahtanın dışında
notation-no-numbers = bu oyunda karelerin numarası yok: koordinatları ya da iki satır ve sütun çifti verin
notation-doubtful-letter = Kiril harfi "{ $typed }", { $columns } dikeyi olabilir: hamleyi Latin harfleriyle yazın
notation-square = { $number } numaralı kare
notation-row-and-column = satır { $row }, sütun { $column }
setup-unknown-rules = { $game } oyununda "{ $wanted }" adlı kurallar yok; olanlar: { $names }
outcome-resigns = { $side } oyunu terk etti
outcome-agreed = Oyuncular beraberlikte anlaştı
outcome-on-time = Süre bitti

## Dama

name-checkers = Dama
    .kind = draughts
name-casual = serbest
    .full = serbest dama
    .rules = serbest kurallar
name-english = İngiliz
    .full = İngiliz daması
    .rules = İngiliz kuralları
name-international = uluslararası
    .full = uluslararası dama
    .rules = uluslararası kurallar
name-brazilian = Brezilya
    .full = Brezilya daması
    .rules = Brezilya kuralları
name-canadian = Kanada
    .full = Kanada daması
    .rules = Kanada kuralları
name-russian = Rus
    .full = Rus daması
    .rules = Rus kuralları
name-pool = pool
    .full = pool daması
    .rules = pool kuralları
name-italian = İtalyan
    .full = İtalyan daması
    .rules = İtalyan kuralları
name-spanish = İspanyol
    .full = İspanyol daması
    .rules = İspanyol kuralları
name-czech = Çek
    .full = Çek daması
    .rules = Çek kuralları
name-frisian = Friz
    .full = Friz daması
    .rules = Friz kuralları
name-frysk = frysk
    .full = frysk
    .rules = frysk kuralları
name-antidraughts = ters dama
    .full = ters dama
    .rules = ters dama kuralları
name-breakthrough = ilk dama
    .full = ilk dama oyunu
    .rules = ilk dama kuralları
name-turkish = Türk
    .full = Türk daması
    .rules = Türk kuralları
name-forced-capture = zorunlu alış
name-longest-capture = çoğunluk kuralı
name-backward-capture = geriye alış
name-flying-kings = uçan damalar
checkers-casual = Ev usulü çapraz dama: almak zorunlu değil, her atlayıştan sonra durabilirsiniz.
checkers-english = Amerikan daması: almak zorunlu, yozlar yalnız ileri, damalar bir kare gider.
checkers-international = 10x10 oyunu: yozlar geriye de alır, damalar uçar, en çok taşı almak zorunludur.
checkers-brazilian = 8x8 tahtada uluslararası dama.
checkers-canadian = 12x12 tahtada uluslararası dama.
checkers-russian = Damalar uçar, alış seçimi serbesttir; yoz, alışın ortasında bile dama olur.
checkers-pool = Amerikan pool oyunu: yozlar geriye de alır, damalar uçar, alışı siz seçersiniz.
checkers-italian = Yoz, damayı alamaz; hangi alışın yapılacağını kesin öncelikler belirler.
checkers-spanish = Yozlar yalnız ileri gider, damalar uçar; en çok taş, sonra en çok dama alınır.
checkers-czech = Yozlar yalnız ileri gider, damalar uçar; damayla almak yozla almaktan önce gelir.
checkers-frisian = Frizya'nın 10x10 oyunu: taşlar yatay ve dikey de alır.
checkers-frysk = Beşer yozla oynanan kısa bir Friz daması.
checkers-antidraughts = Uluslararası hamleler, ters amaç: bütün taşlarınızı verin ya da hamlesiz kalın.
checkers-breakthrough = Uluslararası hamleler; damaya ilk çıkan kazanır.
checkers-turkish = 64 karenin hepsi: yozlar ileri ve yana, damalar yatay ve dikey gider.
checkers-typed-move = taşın bütün yolunu
checkers-totals = Alınan
caveat-give-away = Kazanmak için bütün taşlarınızı verin ya da hamlesiz kalın.
caveat-crown = Damaya ilk çıkan kazanır.
caveat-frisian = Taşlar yatay ve dikey de alır.
caveat-turkish = Taşlar yatay ve dikey gider, çapraz gitmez.
caveat-optional = Taş almak zorunlu değildir; {"--rules english"} zorunlu kılar.
article-house-rules = Özel kurallar: { $changes }. Gerisi { FORM($name, "full") } ile aynıdır.
article-all-squares = Oyuna { $side } başlar. Bütün karelerde oynanır; yozlar ikinci ve üçüncü sıraya dizilir.
article-one-row = Oyuna { $side } başlar. Koyu karelerde oynanır; yozlar yalnız en arka sıraya dizilir.
article-dark-squares = Oyuna { $side } başlar. Koyu karelerde oynanır.
piece-man = yoz
    .acc = yozu
    .dat = yoza
    .your = yozunuzu
    .yours = yozlarınızı
piece-king = dama
    .acc = damayı
    .dat = damaya
    .your = damanızı
    .yours = damalarınızı
article-frisian-captures = Yozlar ve damalar yatay ve dikey de alır; yalnız koyu kareler sayılır: yoz, iki kare ötedeki taşı alır ve dört kare öteye konar. Almadan yapılan hamleler yine çaprazdır.
article-frisian-kings = Yozu olan taraf aynı damayı, taş almadan, üst üste en çok üç kez oynayabilir. Sonra o dama taş alabilir, ama başka bir taş oynanana kadar sürülemez.
article-turkish-men = Yoz, ileri ya da yana bir kare gider. Önündeki ya da yanındaki rakip taşın üzerinden, arkasındaki boş kareye atlayarak o taşı alır.
article-turkish-kings = Dama, yatay ya da dikey olarak istediği kadar gider. Uzaktan taş alır ve aldığı taşın ötesindeki herhangi bir boş kareye konar.
article-turkish-captures = Taş almak zorunludur ve alış yarıda bırakılamaz. Her taş, üzerinden atlanır atlanmaz tahtadan kalkar. Dama, iki atlayış arasında tam geriye dönemez.
article-crowning-ends-move = Son sıraya ulaşan yoz dama olur ve hamle orada biter.
article-crowning-only-at-end = Hamlesini son sırada bitiren yoz dama olur. Taş alırken o sıradan yalnızca geçerse dama olmaz.
article-crowning-at-once = Son sıraya ulaşan yoz hemen dama olur ve dama olarak almayı sürdürür.
article-give-away = Taşı ya da yapacak hamlesi kalmayan oyuncu kazanır.
article-crown = Damaya ilk çıkan kazanır. Taşı ya da yapacak hamlesi kalmayan oyuncu kaybeder.
article-capture-all = Taşı ya da yapacak hamlesi kalmayan oyuncu kaybeder.
article-men = Yoz, çapraz ileri bir kare gider. Bitişiğindeki rakip taşın üzerinden arkasındaki boş kareye atlayarak, { $capture_back ->
        [true] ileriye de geriye de
       *[false] yalnız ileriye doğru
    } taş alır.{ $take_kings ->
       *[true] {""}
        [false] {" "}Yoz, damayı alamaz.
    }
article-kings-fly-freely = Dama, çaprazda istediği kadar gider. Uzaktan taş alır ve aldığı taşın ötesindeki herhangi bir boş kareye konar.
article-kings-fly = Dama, çaprazda istediği kadar gider. Uzaktan taş alır ve aldığı taşın ötesindeki herhangi bir boş kareye konar; ancak almayı sürdürebileceği bir kare varsa oraya konmalıdır.
article-kings-step = Dama, dört çapraz yönde de bir kare gider ve taş alır.
article-compulsory = Taş almak zorunludur ve alış yarıda bırakılamaz. Bir taşın üzerinden iki kez atlanmaz; alınan taşlar hamle bitene kadar yerinde kalır.
article-optional-flying = Taş almak zorunlu değildir. Taş, her atlayıştan sonra devam edebilir ya da durabilir. Bir hamlede hem sürüp hem atlamak olmaz; alınan taşlar hamle bitene kadar yerinde kalır.
article-optional = Taş almak zorunlu değildir. Taş, her atlayıştan sonra devam edebilir ya da durabilir. Bir hamlede hem sürüp hem atlamak olmaz.
article-next-priority = { $first }; yine seçenek kalırsa { $next }
article-any-capture = En çok taşı almak zorunlu değildir; istediğiniz alışı seçebilirsiniz.
article-priorities = Birden çok alış varsa { $demands }.
article-no-draws = Oyuncular anlaşmadıkça oyun berabere bitmez.
article-claims = Beraberlik kendiliğinden olmaz. Aynı konum üç kez oluşursa ya da iki taraf da taş almadan ve yoz oynamadan 40 hamle yaparsa beraberlik isteyebilirsiniz.
article-repetition = Aynı konum üçüncü kez oluşunca oyun berabere biter.
article-draw = { CAPITAL($rule) } oyun berabere biter.
priority-most-pieces = en çok taşı almalısınız
priority-with-king = damayla almalısınız
priority-most-kings = en çok damayı almalısınız
priority-king-earliest = damayı olabildiğince erken almalısınız
priority-most-value = en değerli alışı yapmalısınız (bir dama, iki yozdan biraz az eder)
draw-after-moves-by = { $ending } { $moves } hamle yapınca
draw-after-moves-each = { $ending } iki taraf da { $moves } hamle yapınca
ending-no-progress = taş alınmadan ve yoz oynanmadan
ending-no-advance = taş alınmadan ve hiçbir yoz ilerlemeden
ending-one-each = iki tarafta birer taş kalıp alınacak taş olmayınca (gayyım)
ending-king-and-up-to = tek damaya karşı, en az biri dama olan en çok { $value } taş varken
ending-kings-at-least = tek damaya karşı en az { $value } dama varken
ending-kings = { $value ->
    [1] yalnız birer dama kalmışken
   *[other] tek damaya karşı { $value } dama varken
}
ending-hunted-king = 3 damaya karşı kalan tek dama
ending-kings-from-long-diagonal = tek damaya karşı oynayan 3 dama, biri ana çapraza yerleştikten sonra
ending-up-to-two-each = 1 ya da 2 damaya karşı, en az biri dama olan en çok 2 taş varken
ending-long-diagonal = ana çaprazdaki tek damaya karşı, en az biri dama olan 3 taş varken
ending-long-diagonal-alone = ana çaprazı tek başına tutan tek damaya karşı, en az biri dama olan 3 taş varken
ending-long-diagonal-against-kings = ana çaprazdaki tek damaya karşı 3 dama varken
ending-same-forces = tahtada { $least } ya da { $most } taş ve her tarafta dama varken, taş alınmadan ve damaya çıkılmadan
checkers-drawn = { CAPITAL($rule) } oyun kural gereği berabere biter
checkers-no-pieces = { FORM($side, "gen") } taşı kalmadı
checkers-crowned = { $side } damaya çıktı
checkers-no-move = { FORM($side, "gen") } yapacak hamlesi yok
checkers-over = bir yoz damaya çıktığı için oyun bitti
checkers-tired-king = { $name } karesindeki dama üst üste üç kez sürüldü; başka bir taş oynanmalı
checkers-fault-and-duty = { $fault }; taş almak zorundasınız
checkers-compulsory = kural gereği taş almak zorundasınız
checkers-rule-and-offers = { $rule }: { $offers }
checkers-unfinished = alışı tamamlamalısınız
checkers-wrong-landing = dama, almayı sürdürebileceği bir kareye konmalı
checkers-priority = { $demand }
checkers-duty = taş almak zorundasınız
checkers-more-offers = { $offers } ya da öteki { $more } hamleden biri
hop-leap = yatay ve dikey yalnız taş alınır; taş çapraz sürülür
hop-mixed = bir hamlede hem sürüp hem atlamak olmaz
hop-no-piece = { $name } karesinde taş yok
hop-not-yours = { $name } karesindeki taş { FORM($owner, "gen") }, sıra ise { FORM($mover, "loc") }
hop-two-at-once = bir atlayışta tek taşın üzerinden geçilir
hop-nowhere = taş { $start } karesinden ayrılmalı
hop-taken-in-the-way = { $end } karesinde alınan taş, hamle bitene kadar yerinde kalır
hop-occupied = { $end } karesi dolu
hop-light-square = yalnız koyu karelerde oynanır
hop-nothing-to-jump = { $middle } karesinde alınacak taş yok; { $kind } bir kare gider
hop-step-back = yoz geri gidemez
hop-long-step = { $kind } yalnız bir kare gider
hop-after-step = taşı sürünce hamle biter; yalnız atlayışlar art arda yapılır
hop-long-jump = bitişik taşın üzerinden, hemen arkasındaki kareye atlanır
hop-capture-back = yoz geriye doğru taş alamaz
hop-turn-back = taş, iki atlayış arasında tam geriye dönemez
hop-own-piece = { $name } karesindeki kendi taşınızın üzerinden atlayamazsınız
hop-twice = { $name } karesindeki taşın üzerinden iki kez atlanamaz
hop-man-takes-king = yoz, damayı alamaz
hop-after-crowning = yoz son sırada dama olur ve hamle orada biter
hop-off-line = { $start } ile { $end } aynı çaprazda, yatayda ya da dikeyde değil
hop-not-diagonal = taşlar çapraz gider; { $start } ile { $end } aynı çaprazda değil
hop-not-straight = taşlar yatay ve dikey gider; { $start } ile { $end } aynı yatayda ya da dikeyde değil
checkers-one-size = { FORM($name, "full") } yalnız { $side }x{ $side } tahtada oynanır, { $size } olmaz
checkers-sizes = dama 8x8, 10x10 ya da 12x12 tahtada oynanır, { $size } olmaz
checkers-position-form = bir FEN
checkers-other-board = tahta { $needed } değil, { $given }
checkers-light-square = { $square } açık renkli bir kare; oyun koyu karelerde oynanır
checkers-unknown-piece = { $square } karesindeki taş ne yoz ne de dama
checkers-uncrowned = { FORM($colour, "gen") } { $square } karesindeki yozu dama sırasında duruyor; dama olmalı
fen-no-side = FEN, sıranın kimde olduğunu gösteren W ya da B ile başlar (W:W21,K23:B1-3 gibi); verilen: "{ $text }"
fen-no-pieces = FEN, W ve B harflerinden sonra taşları sıralar (W:W21,K23:B1-3 gibi); verilen: "{ $text }"
fen-twice = { $name } karesi iki kez kullanılmış
fen-range = { $entry } aralığı küçük sayıdan büyüğe gitmeli
fen-no-numbers = bu oyunda karelerin numarası yok: { $entry } yerine a3 gibi yazın
fen-not-a-square = "{ $entry }" bir kare değil
fen-king-steps = "+{ $entry }", damanın hamle sayısını (en çok 3) ve karesini vermeli, +246 gibi
house-forced = Taş almak ve alışı tamamlamak zorunludur
    .clause = taş almak ve alışı tamamlamak zorunludur
    .without = taş almak zorunlu değildir
house-longest = En çok taşı almak zorunludur
    .clause = en çok taşı almak zorunludur
    .without = istenen alış seçilebilir
house-backward = Yozlar geriye de alır
    .clause = yozlar geriye de alır
    .without = yozlar yalnız ileriye alır
house-flying = Damalar istediği kadar gider
    .clause = damalar istediği kadar gider
    .without = damalar bir kare gider
house-change = { $is_on ->
    [true] { FORM($rule, "clause") }
   *[false] { FORM($rule, "without") }
}
house-both = { $name } hem açık hem kapalı olamaz
house-unknown = "{ $word }" adlı bir özel kural yok; olanlar: { $names }
house-contradiction = { $longest } için { $forced } gerekir: hiç almamak serbestken en çok taşı almak zorunlu olamaz
house-not-diagonal = özel kurallar yalnız çapraz oynanan oyunları değiştirir; { FORM($name, "full") } böyle değil
house-endless = { FORM($name, "full") } için forced-capture gerekir: yoksa kimse taş almaz ve oyun hiç bitmez

## Fission

name-fission = Fission
name-standard = standart
    .full = standart Fission
    .rules = standart kurallar
name-original = özgün
    .full = özgün Fission
    .rules = özgün kurallar
fission-original = Robert A. Kraus'un oyunu: taş, hangi taşa çarpsa patlar; hamlesiz kalmak beraberliktir.
fission-standard = Taş, hafif olmayan bir taşa çarpınca patlar; hamlesiz kalan kaybeder.
fission-typed-move = taşın karesini ve duracağı kareyi
fission-taking = kalkan
fission-totals = Taşlar
article-slide = Oyuna Kırmızı başlar. Bir taşınızı sekiz yönden birine, en az bir kare olmak üzere, gidebildiği yere kadar kaydırın.
article-edge = Tahtanın kenarına çarpan taş patlamaz, orada durur.
article-exceptions = Bir taş türü için söylenen, genel kuraldan önce gelir. Geri dönüşü olmayan her değişiklik 40 hamle sayımını baştan başlatır.
article-even = Tahta boşalırsa ya da iki oyuncunun tam birer taşı kalırsa oyun berabere biter.
article-no-stones = Bunun dışında, hamleyi kim yapmış olursa olsun, taşı kalmayan oyuncu kaybeder.
article-stone-claims = Aynı konum üç kez oluşursa ya da iki taraf da hiç taş kalkmadan 40 hamle yaparsa beraberlik isteyebilirsiniz.
article-blocked = Taşı olup da hamlesi olmayan oyuncu { $loses ->
    [true] kaybeder
   *[false] berabere kalır
}.
piece-regular = normal taş
    .acc = normal taşı
    .dat = normal taşa
    .your = normal taşınızı
    .yours = normal taşlarınızı
article-regular = Normal bir taşa çarpan taş patlar: durduğu karenin çevresindeki sekiz karede bulunan bütün taşlarla birlikte tahtadan kalkar.
piece-light = hafif taş
    .acc = hafif taşı
    .dat = hafif taşa
    .your = hafif taşınızı
    .yours = hafif taşlarınızı
article-light = Hafif bir taşa çarpan taş, o hafif taşla birlikte tahtadan kalkar; başka taş kalkmaz.
slide-blocked = { $obstacle } { $is_end ->
    [true] karesi dolu
   *[false] karesindeki taş yolu kapatıyor
}; taş en az bir kare kaymalı
slide-stopped = { $obstacle } { $is_end ->
    [true] karesi dolu
   *[false] karesindeki taş yolu kapatıyor
}; bu yüzden taşınız { $landing } karesinde durur
slide-wrong-way = { $kind } o yöne kayamaz
slide-too-far = { $kind } o kadar uzağa kayamaz, { $landing } karesinde durur
slide-no-stone = { $start } karesinde taş yok
slide-over = oyun bitti
slide-not-yours = { $start } karesindeki taş { FORM($owner, "gen") }, sıra ise { FORM($mover, "loc") }
slide-chained = bir hamle tek kayıştır: yalnız taşın karesini ve duracağı kareyi verin
slide-nowhere = taş en az bir kare kaymalı
slide-off-line = taş yatay, dikey ya da çapraz kayar; { $from } ile { $to } aynı çizgide değil
slide-goes-on = bu taş { $landing } karesine kadar kayar
fission-empty = Tahta boşaldı
fission-one-each = İki oyuncunun da birer taşı kaldı
fission-no-stones = { FORM($side, "gen") } taşı kalmadı
fission-blocked = { $side } kilitlendi, hamlesi yok
fission-too-large = tahta { $size } olamaz: en çok { $most } karesi olabilir
fission-too-small = tahta { $size } olamaz: genişlik ve yükseklik en az { $smallest } olmalı
fission-odd = tahta { $size } olamaz: genişlik ve yükseklik çift sayı olmalı
fission-narrow = tahta { $size } olamaz: genişlik en az yükseklik kadar olmalı
fission-too-many-kinds = en çok { $most } taş türü olabilir
fission-bad-letter = her taşın kendine ait bir harfi olmalı; { $letter } uygun değil
fission-other-board = konum { $given }, ama tahta { $needed }
fission-unknown-kind = taşlardan biri bu kurallarda olmayan bir türden
fission-long-row = bir tahtada en çok { $most } kare olabilir
fission-uneven-row = üstten { $row }. sırada { $width } kare var, ilk sırada ise { $first }
fission-unknown-letter = { $rules } kurallarda "{ $letter }" diye bir taş yok; olanlar: { $known }
fission-unreadable = konum, / ile ayrılmış sıralar, bir boşluk ve sırası gelen taraf için r ya da b ile yazılır ("4/1RB1/1BR1/4 r" gibi); verilen: "{ $text }"
fission-unknown-fate = bir taş "{ $name }" türüne dönüşüyor; bu adı tek bir tür taşımalı, oysa { $count } tür taşıyor
fission-position-form = sıralar ve taraf, "4/1RB1/1BR1/4 r" gibi

## Bir hamle ne sağlar

purpose = { $deed ->
    [draws] oyunu berabere bitirir
    [wins-game] oyunu kazanır
    [crowns-to-win] damaya çıkar ve oyunu kazanır
    [leaves-losing-moves] rakip ne oynarsa oynasın kazanır
    [forces-win] { $moves } hamlede kesin kazanca götürür
    [gives-all-away] bütün taşları verip { $moves } hamlede kazanır
    [holds-out] oyunu kurtarmaz, ama en uzun direnişi sağlar
    [wins] { $won } kazandırır
    [wins-for] yalnız { $lost } karşılığında { $won } kazandırır
    [makes] { $won } yapar
    [wins-over] { FORM($won, "acc") } karşı tarafa geçirir
    [turns] { FORM($won, "acc") } { FORM($lost, "dat") } çevirir
    [trades] { $lost } verip { $won } alır
    [gives-up] { $lost } kaybettirir, ama { $won } kazandırır
    [takes] zorunlu olarak { $won } alır
    [gives] { $lost } verir
    [gives-and-takes] { $lost } verir ve zorunlu olarak { $won } alır
    [meets-threat] { FORM($lost, "acc") } alınmaktan kurtarır
    [keeps-advantage] üstünlüğü korur
    [limits-damage] zor konumda en iyi savunmayı sağlar
   *[keeps-level] oyunu aşağı yukarı dengede tutar
}
pieces = { $number } { $piece }
    .acc = { $number } { FORM($piece, "acc") }
    .dat = { $number } { FORM($piece, "dat") }
number = { $count ->
    [1] bir
    [2] iki
    [3] üç
    [4] dört
    [5] beş
    [6] altı
    [7] yedi
    [8] sekiz
    [9] dokuz
   *[other] { $count }
}
fault-inaccuracy = kusurlu hamle
fault-mistake = hata
fault-blunder = gaf
score-wins = { $moves ->
    [0] kazanç
   *[other] kazanç ({ $moves })
}
score-loses = { $moves ->
    [0] kayıp
   *[other] kayıp ({ $moves })
}
level-unknown = "{ $value }" bir seviye değil: 1 ile 10 arasında bir tam sayı verin

## İstekler

api-not-found = böyle bir istek yok
api-too-large = bu çok büyük: sınır { $value } KiB
api-not-json = bu istek için Content-Type: application/json gerekir
api-locked = bu sayfa yalnız programın yazdığı tam adresle açılır; anahtarınız o adrestedir
api-no-key = bu sunucu paylaşılıyor, yalnız bir bağlantıyla açılır. Ev sahibiyseniz bu, programın yazdığı ilk adrestir. Konuksanız ev sahibinden bir bağlantı isteyin
api-not-host = bunu yalnız ev sahibi yapabilir; onun bağlantısı, programın yazdığı ilk adrestir
api-wrong-key = bu bağlantı bir oyuna gitmiyor. Ev sahibi oyunu kapatmış ya da bağlantı eksik kalmış olabilir
api-withdrawn = ev sahibi bu bağlantıyı iptal etti. Yenisini isteyin
api-taken = bu yeri başka bir tarayıcı aldı. O sizseniz oradan devam edin ya da ev sahibinden yeni bir bağlantı isteyin
api-too-slow = isteğin ulaşması çok uzun sürdü
api-too-fast = aynı anda çok fazla istek geldi: biraz bekleyin
api-crowded = bu oyunda daha fazla izleyiciye yer yok
api-busy = sunucu bu oyunla çok meşgul: yeniden deneyin
api-failed = sunucuda bir hata oldu
request-bad-query = sorguda: { $cause }
request-no-game = bunun içinde oyun yok
request-not-json = bu JSON değil: { $cause }
request-no-id = bir oyun belirtin, {"?id=..."} gibi
request-other-game = tahtada artık başka bir oyun var
request-late = bu ulaşmadan önce konum değişti; belki başka bir sekmede ya da programda
request-short-move = bir hamlede en az iki kare olur
request-no-such-engine = böyle bir motor yok: motor yalnız program başlatılırken {"--engine"} ile eklenir
request-no-other-engine = bu oyunda başka bir motor oynamıyor
request-bad-level = seviye 1 ile 10 arasında olur
request-bad-side = taraf 0 ya da 1 olur
request-bad-action = bu bir işlem değil, ya da bir parçası eksik veya yanlış
restore-set-aside = Son oyun geri yüklenemiyor: { $cause }. Dosyası { $file } adıyla saklandı.
restore-no-folder = veri klasörü yok; yeniden başlatınca oyun kaybolur
restore-failed = Son oyun geri yüklenemiyor: { $cause }.
restore-going-on = Son oyuna devam ediliyor. Sayfadaki Yeni oyun düğmesi başka bir oyun başlatır.
restore-keeps-tags = Oyuncuları ve etiketleri aynı kalır. {"--name"} ve {"--tag"} sıradaki yeni oyunda kullanılır.
restore-still-saved = Oyun yine { $path } dosyasına kaydediliyor.
restore-not-followed = { $path }, hangi oyun için verildiyse onunla kalır. İkisi de Oyunlarım'da.
restore-not-saved = Kaydedilmedi: { $news }
request-no-event = istekte turnuva belirtilmemiş
request-other-players = o masada artık başka oyuncular var; sonuç girilmedi
room-too-many-moves = bu oyun { $most } hamleden uzun
room-no-previous = önceki bir oyun yok
room-not-training = şu an antrenmanda değilsiniz
room-position-as = { $game } olarak: { $cause }
room-no-position = bu bir konum değil: { $causes }
room-board-too-large = { $size } tahta ekranda oynamak için çok büyük: tarayıcıda sınır { $most }; daha büyükleri terminalde oynanır
room-no-such-piece = oyunda böyle bir taş türü yok
room-no-such-square = { $size } tahtada { $index } numaralı kare yok
room-too-many-games = bu dosyada { $most } oyundan fazlası var
room-no-such-game = dosyada böyle bir oyun yok
room-numbered-game = { $number }. oyun
copy-no-games = henüz oyununuz yok
copy-all-saved = bütün oyunlar kayıtlı
copy-no-sound-game = sonuna kadar oynatılabilen bir oyun içeren açık dosya yok
puzzles-too-many = sayfadan alınan bir kâğıtta en çok { $most } bulmaca olabilir
copy-sheet-title = Problemler
explorer-list-changed = bu oyunlar listelendikten sonra değişti
explorer-cannot-keep = arşivleri yalnız program saklar: bunun yerine dosyayı açın
explorer-no-sound-game = bu dosyada sağlam bir { $game } oyunu yok
explorer-late = bu ulaşmadan önce konum değişti
explorer-bad-source = kaynak {"own"}, {"opened"} ya da {"added:NAME"} olur
seated-picture-too-large = bir resim en çok { $most } kare genişliğinde olur
seated-picture-too-full = bir resimde en çok { $most } taş olur
state-must-capture = taş almak zorunda

## Maç oyunları

arena-level = İki oyuncu da { $moves } hamle boyunca konumu eşit gördü
arena-forfeit = Hükmen: { $fault }
arena-stopped = maç durduruldu
sprt-under = H0 kabul edildi: fark { $high } Elo'dan az
sprt-over = H1 kabul edildi: fark { $low } Elo'dan çok
sprt-undecided = karar yok
sprt-state = SPRT { $low },{ $high }: { $finding } (LLR { $ratio }, sınırlar +/- { $bound })
sprt-form = -1000 ile 1000 arasında iki Elo farkı verin, önce küçüğü: 0,10 gibi
odds-form = 0.001 ile 1000 arasında çarpanlar verin, örneğin 2 ya da 1,4,16

## Komut satırı

program-purpose = Bir arkadaşınıza ya da bilgisayara karşı { $game } oynayın.
program-more =
    Kurallar:
    { $sets }

    Oyuna başlamak için: { $call }
option-detail = { $help }: { $detail }
option-usual-file = varsayılan { $file }
call-unknown-language = "{ $tag }" diye bir dil yok: { $tags } seçin
call-wrong =
    { $cause }
    Örnek: { $call }
    Ayrıntılar için: { $program } {"--help"}
call-wrong-value = '{ $option }' için '{ $value }' değeri geçersiz: { $cause }
call-choose = { $values } seçin
call-no-more = başka değer almıyor
call-whole-number = bir tam sayı verin
call-too-large = bu sayı çok büyük
call-at-least = en az { $least } olan bir sayı verin
call-range = { $least } ile { $most } arasında bir sayı verin
call-unknown-argument = beklenmeyen argüman: '{ $option }'
call-unknown-command = '{ $name }' diye bir komut yok
call-missing = şu zorunlu argümanlar verilmedi: { $options }
call-no-value = '{ $option }' için bir değer gerekiyor, ama verilmedi
call-conflict = '{ $option }' argümanı { $others } ile birlikte kullanılamaz
call-alone = '{ $option }' argümanı ötekilerle birlikte kullanılamaz
call-twice = '{ $option }' argümanı birden çok kez kullanılamaz
call-not-text = argümanlardan biri UTF-8 metni değil
call-similar = { $fault }; şunu mu demek istediniz: { $similar }?
call-late-command = { $name } komutu en başta olmalı
play-ballot = Kurayla çekilen açılış: { $ballot }.
manual-usage = Kullanım
manual-commands = Komutlar
manual-arguments = Argümanlar
manual-options = Seçenekler
manual-default = [varsayılan: { $value }]
manual-values = [olası değerler: { $values }]
games-none = Henüz oyununuz yok. Oynadığınız her oyun saklanır.
games-no-match = { $count } oyununuzun hiçbirinde bu sözcükler geçmiyor.
lessons-stray-position = derslerin kendi konumları var: {"--position"} vermeyin
progress-ladder = Geçilen seviyeler: { $count ->
    [0] henüz yok
   *[other] { $levels }
}. Sıradaki rakip: seviye { $next }.
progress-results = Bilgisayara karşı: { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi.
progress-unrated = Bulmaca puanı: henüz yok.
progress-rating = Bulmaca puanı: { $rating } { $graph }
progress-daily = Günün bulmacası: { $state }. Üst üste { $days } gün.
progress-lessons = Tamamlanan dersler: { $done }/{ $total }.
progress-lesson = { $number }. { $title }{ $is_done ->
    [true] {" "}(bitti)
   *[false] {""}
}
train-stray-file = {"FILE"}; {"--daily"}, {"--mine"}, {"--endings"}, {"--export"}, {"--sheet"} ve {"--repertoire"} ile birlikte kullanılmaz
train-stray-position = {"--position"}, {"--endings"} ile kullanılır; başka problemleri bir {"FILE"} içine koyun
train-stray-game = {"--game"}; {"FILE"}, {"--mine"} ya da {"--endings"} ile kullanılır
train-stray-choice = {"--theme"}, {"--rating"} ve {"--count"} bulmaca seçer; başka antrenmanlarla kullanılmaz
train-bad-side = o dosyanın oyununda { $name } diye bir taraf yok: { $sides } seçin
train-mining = Bulmaca aranıyor
problem-lax-rules =
    {"--rules"} verilmediği için bu konum { FORM($rules, "full") } sayıldı; orada taş almak zorunlu değildir.
    Almak zorunluysa kuralları belirtin: {"--rules"} { $strict } gibi.
analyze-over =
    Oyun bitti. { $reason }.
    { $verdict }
analyze-start = { CAPITAL(FORM($rules, "full")) } { $size }, sıra { FORM($side, "loc") }. Değerler { $side } açısındandır.
analyze-start-unit = { CAPITAL(FORM($rules, "full")) } { $size }, sıra { FORM($side, "loc") }. Değerler { $side } açısındandır; bir { $piece } 1,00 eder.
analyze-columns = derin        değer        düğüm     süre   düğüm/sn  devam
analyze-two-sources = ya tek bir dosya ya da {"--position"} verin
analyze-last-game = { $file } içinde { $games } oyun var, bu sonuncusu; {"--game"} başkasını seçer
analyze-move-form = bir hamle numarası verin: 12 ya da ona verilen yanıt için 12... gibi
analyze-no-moves = bu oyunda hamle yok
analyze-no-such-move = bu oyunda { $wanted } numaralı hamle yok; sonuncusu { $last }
analyze-work = { $seconds } saniyede { $nodes } düğüm arandı.
reviewing-files = Okunuyor
reviewing-own = { $path } inceleniyor
reviewing-game = { $number }. oyun inceleniyor
reviewing-no-such-game = { $number }. oyun yok: sonuncusu { $games }. oyun
reviewing-nothing = incelenecek oyun yok
reviewing-games = oyun
reviewing-accuracy = isabet
reviewing-inaccuracies = kusurlu
reviewing-mistakes = hata
reviewing-blunders = gaf
reviewing-player = oyuncu
perft-one-path = {"--count-paths"} dama içindir: { $game } hamlesinin tek yolu vardır
perft-counting = Sayılıyor
perft-speed = { $seconds } sn, saniyede { $millions } milyon yaprak
threads-unstarted = iş parçacıkları başlatılamıyor: { $cause }
solve-too-large = bu konumun tam tabloları yok ya da { $memory } MiB belleğe sığmıyor; aramayla çözmek için {"--complete"} vermeyin
solve-no-solver = { $game } için çözücü yok: {"analyze"} komutunu deneyin
solve-solving = Çözülüyor
solve-unknown = Bilinmiyor
solve-tables = Tablolar: { $all } konum; sırası gelen taraf için { $wins } kazanç, { $draws } beraberlik, { $losses } kayıp.
solve-stopped-winless = Arama { $nodes } konumdan sonra durduruldu. { FORM($side, "gen") } kesin kazancı yok.
solve-stopped = Arama { $nodes } konumdan sonra durduruldu. Daha uzun bir {"--time"} işe yarayabilir.
solve-over = Oyun bitti.
solve-by-tables = Tablolarla kanıtlandı.
solve-by-listing = Bütün devam yolları sıralanarak kanıtlandı.
solve-by-search = { $nodes } konumluk bir aramayla kanıtlandı.
solve-best-play = En iyi oyun: { $moves }
solve-winning-line = Bir kazanç yolu (en kısası olmayabilir): { $moves }
solve-ending = { $reason }.
solve-goes-on = Oyun sürüyor ve iki taraf da kazancı zorlayamıyor.
solve-line-stops = Devam yolu oyun bitmeden kesiliyor.
building-no-position = tablolarda bütün konumlar vardır, {"--position"} burada geçmez; {"solve"} komutunu deneyin
building-no-folder = önbellek klasörü yok: {"HOME"} değişkenini ayarlayın
building-done = Tabloların yeri: { $folder }
building = Oluşturuluyor
building-other-game = oyun sonu tabloları dama içindir; { $game } için şunu deneyin: { $command }
building-made = %{ $percent } { $name } oluşturuldu
building-remade = %{ $percent } { $name } bozuk ya da eskiydi, yeniden oluşturuldu
building-columns = Taş     Taraf başı konum  En uzun (yarı hamle)
files-none = argüman eksik: oyunları içeren bir {"FILE"} verin, {"games.pdn"} gibi
files-empty = uyarı: { $file } boş
check-checking = Denetleniyor
check-summary = { $games } oyun, { $rejected } tanesi hatalı
convert-converting = Dönüştürülüyor
find-searching = Aranıyor
find-summary = { $games } oyundan { $found } tanesi bulundu.
find-two-sources = {"FILE"}, {"--collection"} ve {"--mine"} arasından yalnız birini verin
replay-stray-option = {"replay"} oyunu {"FILE"} içinden alır; {"--position"}, {"--ballot"}, {"--resume"} ya da {"--web"} vermeyin
explore-indexing = Dizinleniyor
explore-two-sources = ya {"FILE"} ya da {"--collection"} verin, ikisini birden değil
explore-nothing = gezginde gösterilecek oyun yok
explore-no-such-side = {"--as"} için { $one } ya da { $other } verin; "{ $name }" olmaz
explore-no-such-kind = bu kurallarla ve bu tahtada oynanmış oyun yok; olanlar: { $census }
explore-trouble = uyarı: { $trouble }
explore-faults = { $file }: { $all } oyun, { $bad } tanesi hatalı; her biri hataya kadar sayılır; bkz. {"check"}
explore-left-out = Dışarıda kalanlar: { $census }. Böyle oyunları {"--only"} "{ $first }" seçer.
explore-under = { FORM($rules, "full") } için: { $cause }
explore-unplayable = { $text } oynanamaz: { $cause }
collection-added = { $name } eklendi; içinde { $games } oyun var.
collection-empty = bunun içinde { $game } oyunu yok
collection-none = Hiç arşiv eklemediniz. Eklemek için: { $program } {"collections --add NAME FILE"}
diagram-two-sources = ya {"FILE"} ya da {"--position"} verin, ikisini birden değil
diagram-stray-flip = problem kâğıdında çözen taraf hep alttadır; {"--flip"} vermeyin
diagram-stray-title = {"--title"} problem kâğıdı içindir; bir {"FILE"} verin
diagram-drawing = Çiziliyor
diagram-no-problem = { $cause }; {"--position"} her konumu çizer
diagram-usual-title = Problemler
diagram-left-out = Kendine ait sağlam bir başlangıç konumu olmadığı için atlanan oyunlar: { $count }.
diagram-unsolved = Dosyada çözümü olmayan problemler: { $count }. Yanıtlarda, {"analyze --position"} ya da {"solve --position"} için konumları verilir.
tournament-none = Henüz turnuvanız yok.
tournament-too-few = turnuva için en az iki oyuncu gerekir: adlarını {"--player"} ile ya da liste olarak {"--players"} ile verin
tournament-unlisted = Bu turnuva sayfada listelenmeyecek: { $cause }.
tournament-bad-result = "{ $text }" bir sonuç değil: 1-0, 0-1, 1/2-1/2 ya da 2-0, 0-2, 1-1 verin
tournament-bad-forfeit = hükmen sonuç 1-0 ya da 0-1 olur; iki oyuncu da gelmediyse 0-0
tournament-entered = { $round }. tur, { $board }. masa: { $game }. { $open ->
        [0] Tur tamamlandı.
       *[other] { $open } sonuç daha bekleniyor.
    }
tournament-withdrawn = çekildi

## Diyagramlar ve çıktılar

diagram-to-move = Sıra { FORM($side, "loc") }
sheet-no-problem = yazdırılacak problem yok: problem, FEN etiketiyle verilen kendi konumundan başlayan bir oyundur
sheet-number = No. { $number }:
sheet-no-solution = Verilmemiş.
sheet-answers = Yanıtlar
sheet-advice = Dosyada çözüm yoksa konumu Damson'da açıp analiz edin.
sheet-to-draw = { $side } oynar, berabere yapar
sheet-to-win = { $side } oynar, kazanır
sheet-to-lose = { $side } oynar; { $winner } kazanır
sheet-bad-move = (Kayıtta burada geçersiz bir hamle var.)
sheet-theme = [{ $theme }]
handout-players = { $first } – { $second }
handout-round = { $round }. tur
handout-after = { $name } sonrası
handout-analysis-after = Analiz, { $name } sonrası
handout-result = { $verdict }.
handout-result-and-reason = { CAPITAL($reason) }. { $verdict }.
event-stage-waiting = Başlamadı
event-stage-round = { $round }. tur
event-stage-round-of = Tur { $round }/{ $last }
event-stage-over = Bitti
event-details = { $system } · { $count } oyuncu · { $stage }
event-too-many-rounds = { $count } oyuncuyla en çok { $most } tur eşlendirilebilir.
event-standings-after =
    { $round ->
        [0] Sıralama
       *[other] { $round }. turdan sonra sıralama
    }
event-standings-during = { $round }. tur sürerken sıralama
event-standings-final = Final sıralaması
event-cross-table = Çapraz tablo
event-legend = Her turda rakibin numarası, ilk oynayan için ○, ikinci oynayan için ● ve puan yazar. + ve − hükmen sonuç, · ise bay demektir.
event-column-board = Masa
event-column-result = Sonuç
event-bye = Bay geçer

## Oyun dosyaları ve arama

notice-guess = { $file }: { $guess }
notice-warning = uyarı: { $file }{ $located }
notice-encoding = UTF-8 olmadığı için { $name } olarak okundu ({"--encoding"} bunu değiştirir)
notice-rules = { $game }. oyunda kural belirtilmediği için { FORM($rules, "full") } olarak okundu ({"--rules"} bunu değiştirir)
notice-no-game = içinde metin var, ama oyun yok
notice-no-index = dizin saklanamadığı için oyunlar her seferinde yeniden okunuyor: { $cause }
variant-label = { $rules } { $size }
    .full = { $size } { FORM($rules, "full") }
card-in-file = { $file }:{ $line }: oyun { $game }: { $card }
card-moves = { $moves ->
    [0] hamle yok
   *[other] { $moves } hamle
}
card-errors = hatalı
place-start = başlangıçta
place-after = { $number } { $text } sonrası
search-date-unreadable = "{ $text }" bir tarih değil: 1995, 1995.03.28, 1990-1995 ya da 1990- gibi yazın
search-date-backward = "{ $text }" aralığının sonu başından önce
search-date-ambiguous = "{ $text }" tarihi birden çok biçimde okunabilir: { $choices } yazın
search-bad-result = sonuç 1-0, 0-1, 1/2-1/2, bunların iki puanlık biçimi, sonuç yoksa {"*"} ya da kazananın rengi ({ $one } ya da { $other } gibi) olur; verilen: "{ $text }"
search-hopeless = Bu oyunların hiçbiri uyamaz: { FORM($rules, "full") } için { $cause }.
search-other-rules = Bu oyunların hiçbiri o kurallarla ve o tahtada oynanmamış.
search-undated = Tarihi yeterince belli olmadığı için { $games } oyun daha dışarıda kaldı.
pattern-bare = bir kalıpta en az bir kare olmalı, { $example } gibi
pattern-letter = kalıptaki her liste { $letters } ile başlar ({ $example } gibi), ama biri "{ $letter }" ile başlıyor
pattern-no-square = "{ $name }" bir kare değil: kalıp { $example } gibi yazılır
pattern-light = { $name } açık renkli bir kare, her zaman boştur
pattern-twice = kalıpta { $name } karesi iki kez geçiyor
pattern-range = { $entry } aralığı küçük sayıdan büyüğe gitmeli

## Dersler

lesson-task = { FORM($topic, "task") }
lesson-moral = { FORM($topic, "moral") }
topic-moving = Taş sürmek
    .task = Taşınızı bir kare ileri, yıldıza sürün.
    .moral = Bu taşa yoz denir. İleriye doğru, köşeden köşeye gider.
topic-marching = Taş sürmek
    .task = Taşınızı bir kare ileri, yıldıza sürün.
    .moral = Bu taşa yoz denir. İleri ya da yana gider, geri gitmez.
topic-capturing = Taş almak
    .task = Bitişikteki taşın üzerinden atlayıp yıldıza gelin.
    .moral = Üzerinden atladığınız taşı almış olursunuz; o taş tahtadan kalkar.
topic-duty = Almak zorunlu
    .task = Alabiliyorsanız almalısınız: alabilen taşı bulun.
    .moral = Taş alabiliyorken başka hamle yapılmaz.
topic-choice = Seçim sizin
    .task = Bu oyunda almak zorunlu değil: taşınızı yıldıza sürün.
    .moral = İster alın ister almayın; her atlayıştan sonra da durabilirsiniz.
topic-chain = Çifte alış
    .task = Yıldızdan yıldıza atlayın ve bir hamlede iki taş alın.
    .moral = Bir atlayıştan sonra aynı taş yine atlayabilir.
topic-backward = Geriye almak
    .task = Arkanızdaki taşın üzerinden geriye, yıldıza atlayın.
    .moral = Yoz geri gidemez, ama geriye doğru taş alabilir.
topic-straight = Düz almak
    .task = Öteki taşın üzerinden dümdüz yukarı, yıldıza atlayın.
    .moral = Bu oyunda koyu karelerde yatay ve dikey de taş alınır.
topic-sideways = Yana almak
    .task = Öteki taşın üzerinden yana, yıldıza atlayın.
    .moral = Yoz ileriye ya da yana alır, geriye almaz.
topic-longest = Çok olanı alın
    .task = İki taşınız da alabiliyor: hangisi daha çok alıyorsa onu oynayın.
    .moral = Bir taş da iki taş da alabiliyorsanız iki taşı almalısınız.
topic-crowning = Damaya çıkmak
    .task = Bir yozu son sıraya götürün, dama olsun.
    .moral = Hamlesini son sırada bitiren yoz dama olur.
topic-king = Dama
    .task = Dama geri de gidebilir: geriye, yıldıza gidin.
    .moral = Dama, ileri ya da geri bir kare gider.
topic-flying-king = Uçan dama
    .task = Dama çok uzağa, geriye bile gidebilir: yıldıza uçun.
    .moral = Dama, bir çizgi boyunca istediği kadar boş kareyi geçer.
topic-king-capture = Dama taş alır
    .task = Damanızla arkasındaki taşın üzerinden geriye atlayın.
    .moral = Dama ileriye de geriye de taş alır.
topic-flying-capture = Uzaktan almak
    .task = Damanızla uzaktaki taşın üzerinden atlayıp arkasına geçin.
    .moral = Dama uzaktan alır ve taşın hemen arkasına konmak zorunda değildir.
topic-crowned-on-the-way = Dama ol, yine al
    .task = Son sıraya atlayın, sonra dama olarak yine atlayın.
    .moral = Yoz oraya varır varmaz dama olur ve dama olarak almayı sürdürür.
topic-safe-king = Dama güvende
    .task = Yoz damayı alamaz; siz öteki taşı alın.
    .moral = Damayı yalnız dama alabilir.
topic-king-first = Önce dama
    .task = Damanız da yozunuz da birer taş alabiliyor: dama almalı.
    .moral = İkisi de aynı sayıda alabiliyorsa dama alır, yoz bekler.
topic-tired-king = Yorgun dama
    .task = Damanız üst üste üç kez oynayıp yoruldu: yozunuzu sürün.
    .moral = Yozunuz varken aynı dama üst üste en çok üç kez sürülür.
topic-breakthrough = Yarıp geçmek
    .task = Bir yozu son sıraya ulaştırın ve kazanın.
    .moral = Bu oyunda son sıraya ilk ulaşan kazanır.
topic-winning = Kazanmak
    .task = Son iki taşı alın ve oyunu kazanın.
    .moral = Rakibin taşı ya da hamlesi kalmayınca kazanırsınız.
topic-giving = Kazanmak
    .task = Bu oyunda taşlarını veren kazanır: alınacağınız yere gidin.
    .moral = Taşınız ya da hamleniz kalmayınca kazanırsınız.
topic-giving-two = İki taş verin
    .task = Rakibi bir hamlede iki taşınızı da almaya zorlayın.
    .moral = Rakip almayı sürdürmek zorundadır; tek hamlede birçok taş verebilirsiniz.
topic-safety = Güvende kalmak
    .task = Taşınızı, alınamayacağı bir kareye sürün.
    .moral = Her hamleden önce bakın: taşınız gittiği yerde alınabilir mi?
topic-two-for-one = Bir ver, iki al
    .task = Bir taş verin ki iki taş alabilesiniz.
    .moral = Rakip almak zorundadır; böylece onu tuzağa çekebilirsiniz.
topic-fork = Çatal
    .task = Damanızı iki taşın arasına sokun, sonra birini alın.
    .moral = İki taşı birden isterseniz yalnız biri kaçabilir.
topic-sliding = Kaydırmak
    .task = Taşınızı yıldıza kadar kaydırın.
    .moral = Taş, istediğiniz yönde, bir şey onu durdurana kadar düz kayar.
topic-blast = Patlama
    .task = Taşınızı yıldıza kaydırın, mavi taşa çarpsın.
    .moral = Büyük bir taşa çarpan taş, yanındaki bütün taşlarla birlikte patlar.
topic-big-blast = Büyük patlama
    .task = Tek hamlede üç mavi taşı patlatın.
    .moral = Patlama, taşınızın durduğu yerin çevresindeki sekiz kareyi boşaltır.
topic-care = Dikkat
    .task = Bir mavi taşı patlatın; yalnız kaydırdığınız taş gitsin.
    .moral = Patlama sizin taşlarınızı da götürür; kaydırmadan önce bakın.
topic-light-stone = Hafif taşlar
    .task = Taşınızı yıldıza kaydırın, küçük, hafif taşa çarpsın.
    .moral = Hafif taşa çarpınca patlama olmaz: yalnız o iki taş gider.
topic-last-stones = Kazanmak
    .task = Son mavi taşları patlatın ve oyunu kazanın.
    .moral = Rakibin taşı kalmaz, sizin en az bir taşınız kalırsa kazanırsınız.
topic-drawing = Beraberlik
    .task = İki tarafa da birer taş bırakın, kimse kazanmasın.
    .moral = Birer taş kalması beraberliktir; boş tahta da öyle.
topic-block-wins = Çıkış yok
    .task = Mavi taşı kayamayacak biçimde kapatın.
    .moral = Hamle yapamayan oyuncu kaybeder.
topic-block-draws = Çıkış yok
    .task = Mavi taşı kayamayacak biçimde kapatın.
    .moral = Bir oyuncu hamle yapamazsa oyun berabere biter.
lesson-right = Tebrikler
lesson-wrong = Tam olmadı
miss-star = Bu hamle yapılabilir, ama yıldızda bitmiyor.
miss-no-capture = Bu hamle yapılabilir, ama taş almıyor.
miss-stopped = Erken durdunuz: o taş bir daha atlayabilir.
miss-far-row = Bu hamle yapılabilir, ama son sıraya ulaşmıyor.
miss-unsafe = Rakip, taşınızı orada alabilir.
miss-no-gain = Bu hamleden sonra rakip sizden çok taş kaybetmek zorunda değil.
miss-kept = Bu hamleden sonra rakip bütün taşlarınızı alamaz.
miss-goes-on = Bu hamle yapılabilir, ama rakip hâlâ oynayabiliyor.
miss-lost = Böyle oyunu kaybedersiniz, çünkü hiç taşınız kalmıyor.
miss-no-blast = Bu hamle yapılabilir, ama hiçbir mavi taşı patlatmıyor.
miss-small-blast = Bu patlama çok küçük: yanında daha çok mavi taş olan bir kare arayın.
miss-own-stone = Bu patlama sizin bir taşınızı daha götürüyor.

## Girdi ve çıktı

input-no-files = içinde adı { $endings } ile biten dosya yok
picture-unreadable = okunamıyor
picture-over-record = içinde bir oyun kaydı var
picture-over-other = içinde başka bir şey var ve adı .html ile bitmiyor
picture-unread-pipe = kimsenin okumadığı bir boru ya da aygıt ({ $error })
picture-is-record = { $path } hem kaydı hem de HTML resmini tutamaz
picture-refused = { $path } dosyasına çizilemiyor: { $cause }
index-no-home = ev klasörü yok
progress-share = %{ $percent }, { $time } kaldı
progress-bytes = şimdilik { $bytes }
seconds-not-positive = sıfırdan büyük bir saniye sayısı verin, 2.5 gibi
seconds-not-a-number = bir saniye sayısı verin, 2.5 gibi
input-standard = standart girdi

## Oyun

refusal-game-over = oyun bitti
refusal-game-not-over = oyun henüz bitmedi
refusal-computers-move = sıra bilgisayarda
refusal-computers-side = o tarafı bilgisayar oynuyor
refusal-engine-failed = oyun bekliyor: { $value }
refusal-no-levels = başka motorların seviyesi yoktur
refusal-no-person = iki tarafı da bilgisayar oynuyor
refusal-no-computer = bilgisayar oynamıyor
refusal-opponents-move = sıra rakibinizde
refusal-not-your-seat = bunu yalnız o tarafın oyuncusu yapabilir
refusal-empty-seat = oyun, iki yer de dolunca başlar
refusal-no-analysis-yet = oyun bitene kadar ipucu ve analiz yok
refusal-not-when-shared = paylaşılan oyunda bu yapılamaz
refusal-unanswered = son teklif henüz yanıtlanmadı
refusal-no-proposal = yanıtlayacağınız bir teklif yok
refusal-overtaken = bu oyun başka bir programda sürdürüldüğü için konum değişti
refusal-no-coach = antrenör yalnız bilgisayara karşı 1, 2 ya da 3. seviyede oynayana yardım eder
refusal-no-doubt = antrenör şu an bir hamle sormuyor
refusal-no-clock = bu oyunda saat yok
refusal-suspended = organizatör oyunu duraklattı
refusal-paused = saat durdu: önce yeniden başlatın
refusal-last-level = { $value }. seviyeden ötesi yok
refusal-earlier-position = bu önceki bir konum: oyuna dönün ya da hamleleri Analiz'de deneyin
refusal-nothing-to-undo = geri alınacak bir hamle ya da başka bir şey yok
refusal-nothing-to-redo = yinelenecek hamle yok
refusal-nothing-to-revert = geri alınacak değişiklik yok
refusal-no-offer = yanıtlanacak bir beraberlik teklifi yok
refusal-no-such-move = o hamle artık oyunda yok
refusal-no-such-variation = bu hamlenin { $value }. varyantı yok
refusal-not-in-variation = bu hamle bir varyantın değil, oyunun parçası
refusal-no-move-to-mark = işaret bir hamleye konur; burası oyunun başı
refusal-long-detail = bir ad ya da başka bir oyun bilgisi en çok { $value } karakter olur
refusal-no-date = "{ $value }" bir tarih değil: önce yılı yazın; 2026-03-01, 2026-03 ya da 2026 gibi
refusal-nothing-to-review = incelenecek hamle yok
refusal-not-in-training = alıştırmada bu yapılamaz
refusal-wrong-move-stands = son hamle yanlıştı: yeniden deneyin ya da çözüme bakın
refusal-exercise-over = bu alıştırma bitti: sonrakine geçin ya da bunu analiz edin
refusal-nothing-to-retry = geri alınacak yanlış hamle yok
refusal-nothing-to-reveal = şu an gösterilecek çözüm yok
analysis-bad-time = süre 1 ile { $most } saniye arasında ya da sınırsız olur
analysis-bad-lines = devam yolu sayısı 1 ile { $most } arasında olur
analysis-bad-threads = { $most ->
    [1] burada tek iş parçacığı var
   *[other] burada iş parçacığı sayısı 1 ile { $most } arasında olur
}
analysis-bad-memory = bellek 1 ile { $most } MiB arasında olur
time-control-unreadable = "{ $value }" bir tempo değil: oyuncu başına dakikayı ve her hamlede eklenen saniyeyi verin; 5+3, yarım dakika için 30s+0 ya da hamle başına 30 saniye için {"30/move"} gibi
time-control-per-move = hamle başına { $seconds } sn
time-control-empty = başlangıçta saatte biraz süre olmalı
time-control-too-long = başlangıç süresi en çok 24 saat, hamle başına ekleme en çok 1 saat olur
advice-hint = { $turn } { $purpose }
advice-no-move = Önerilecek hamle yok
advice-declined = { $side } beraberliği reddetti
advice-no-mistake = İnceleme bu oyunda hata bulmadı
advice-stuck = Bilgisayar bu oyunu bilmediği için hamle yapamıyor
ballot-unfit = açılış kurası yalnız İngiliz damasında, 8x8 tahtadaki olağan dizilişten çekilir
doubt-ends-game = Bu hamle oyunu kaybettirir.
doubt-defeat = O zaman { $side }, { $reply } oynayıp oyunu kazanabilir.
doubt-capture = O zaman { $side }, { $squares } { $count ->
    [1] karesindeki { FORM($piece, "your") }
   *[other] karelerindeki { FORM($piece, "yours") }
} alabilir.
doubt-own-move = Bu hamleyle { $cost }.
doubt-exchange = O zaman { $side }, { $reply } oynayabilir. Sonunda { $cost }.
doubt-cost = siz { $own } kaybedersiniz, { $side } ise { $count ->
    [0] hiç taş kaybetmez
   *[other] yalnız { $other } kaybeder
}
doubt-cost-give-away = { $other } alır, { $count ->
    [0] hiç taş vermezsiniz
   *[other] yalnız { $own } verirsiniz
}; oysa bu oyunda amaç taşlarınızı vermek

## Antrenman

exercise-puzzle = Bulmaca, tahmini zorluğu { $rating }
exercise-lesson = Oyun sonu { $number }/{ $total }: { $aim }
exercise-ending = Oyun sonu
exercise-mistake = Oyunun { $number }. hamlesi
exercise-dated-mistake = { $date } tarihli oyunun { $number }. hamlesi
drill-finding = Bulmaca aranıyor
drill-preparing = Hazırlanıyor
drill-right = Doğru
drill-defence-first = Önce savunan taraf oynar
drill-your-move = Sıra sizde
drill-checking = Bakılıyor
drill-wrong = Yanlış
drill-solution = Çözüm
drill-solved = Çözüldü
drill-void = Çözülecek bir şey yok
drill-no-tables = Daha büyük tablolar gerekiyor
task-mistake = { $side } burada { $turn } oynadı. Daha iyi bir hamle bulun.
task-win = { $side } kazanır.
task-draw = { $side } berabere yapar.
task-hold = { $side } berabere yapar: { $moves } hamle dayanın.
task-best = { $side } için en iyi hamleyi bulun.
task-give-away = { $side } oynar, hamlesiz kalarak kazanır.
task-get-ahead = { $side } oynar, bir taş öne geçerek kazanır.
task-win-in = { $moves ->
    [1] { $side } oynar, hemen kazanır.
   *[other] { $side } oynar, { $moves } hamlede kazanır.
}
task-material = { $side } oynar, taş üstünlüğünü ya da oyunu kazanır.
drill-go-on = Bir başkasına geçin.
drill-hint-piece = { $square } karesindeki taşı oynayın.
drill-hint-move = { $turn } oynayın.
drill-no-win-seen = Bilgisayar henüz bir kazanç görmüyor; yalnız hamlenizin kendi hamlesinden kötü olup olmadığını söyleyebilir.
drill-keep-going = Devam edin.
blame-repeat = { $turn }, zaten oyunda yapılan hamle.
blame-slower = { $turn } hamlesi de kazanır, ama daha yavaş.
blame-draws = { $turn } kazancı kaçırır: oyun berabere biter.
blame-draw-lost = { $turn } beraberliği kaçırır ve kaybeder.
blame-loses = { $turn } kaybeder.
blame-no-win = { $turn } kazanmaz ({ $score }).
blame-not-best = { $turn } en iyisi değil ({ $score }).
drill-reply = Rakibin yanıtı: { $line }.
drill-theme = Tema: { $theme }.{ $moves ->
    [0] {""}
    [1] {" "}Kazanç kanıtlandı; bir hamle daha sürer.
   *[other] {" "}Kazanç kanıtlandı; en çok { $moves } hamle daha sürer.
}
drill-as-good = Bu, aşağı yukarı bilgisayarın { $name } hamlesi kadar iyi.
drill-needs-tables = Bu oyun sonu için { $pieces } taşlık tablolar gerekir. { $can_make ->
    [true] Program bunları bir kez oluşturur: { $call }
   *[false] Bunları yalnız program oluşturabilir, o da her tahtada değil
}. Kaldığınız yer saklandı. Devam ederseniz 1. oyun sonundan başlayarak çalışırsınız.
flaw-over = Bu kurallarla ({ FORM($rules, "full") }) çözüm yok, çünkü oyun bitmiş.
flaw-lost = Bu kurallarla ({ FORM($rules, "full") }) çözüm yok, çünkü { $side } en iyi oyuna karşı kaybediyor.
flaw-drawn = Bu kurallarla ({ FORM($rules, "full") }) çözüm yok, çünkü en iyi oyunla sonuç beraberlik.
flaw-too-many = Tablolarda bu kadar taş yok: daha az taş dizin.
flaw-none-found = Burada bulmaca çıkmadı: olağan kuralları ve tahtayı, tema ve zorluk seçmeden deneyin.
exercise-repertoire = Repertuvarınız
task-repertoire = { $side } için hazırladığınız hamleleri oynayın.
drill-strayed = Repertuvarınızda yok
drill-line-done = Doğru; bu varyant bitti
drill-prepared = Dosyada { $moves } var.
drill-comment = { $count ->
    [1] { $comment }
   *[other] { $turn }: { $comment }
}
departure-own = { $turn } ile repertuvardan çıktınız. Dosyada { $moves } var.
departure-other = Rakibiniz { $turn } ile repertuvardan çıktı. Dosyada { $moves } var.
departure-end = Oyun, varyantın sonuna kadar repertuvarı izledi ve { $turn } ile sürdü.
departure-none = Oyun repertuvardan çıkmadı.
departure-never = Oyunda repertuvardan hiçbir konum yok.

## İşaretler ve inceleme

ink-green = yeşil
ink-red = kırmızı
ink-blue = mavi
ink-yellow = sarı
drawn-unknown-ink = "{ $typed }" diye bir renk yok; olanlar: { $inks }
drawn-arrows = Oklar: { $arrows }.
drawn-arrow = { $from } karesinden { $to } karesine { $ink }
drawn-rings = Halkalar: { $rings }.
drawn-ring = { $square } karesinde { $ink }
review-verdict = { CAPITAL($fault) }: değerlendirme { $before } iken { $after } oluyor.
review-win = { $moves ->
    [0] kazanç
   *[other] { $moves } hamlede kazanç
}
review-loss = { $moves ->
    [0] kayıp
   *[other] { $moves } hamlede kayıp
}
review-punishment = Şimdi { $reply } { $purpose }.
review-better = Daha iyi olan hamle { $purpose }.
review-better-is = { $name } daha iyi: { $purpose }.
review-stopped = Bu oyunun incelemesi { $next } hamlesinden önce durduruldu.
review-unreached = Bu oyunun incelemesi durduruldu; { $last } hamlesine kadar olanlar incelenmedi.
review-turned = Oyunun dönüm noktası { $name } oldu.
review-grades = { FORM($side, "gen") } incelemesi: { $moves } hamle; { $best } en iyi, { $fair } makul, { $inaccuracies } kusurlu, { $mistakes } hata, { $blunders } gaf.
review-accuracy = { $grades } İsabet: %{ $accuracy }.
review-costliest = { $grades } En pahalıya mal olan hamle: { $name }.
seat-level = Damson (seviye { $level })
game-title = { FORM($game, "kind") ->
    [draughts] { CAPITAL(FORM($rules, "full")) } { $size }
   *[other] { $game } { $size }, { FORM($rules, "rules") }
}{ $is_plain ->
    [true] {""}
   *[false] {" "}(özel kurallı)
}
rules-title = { CAPITAL($rules) }{ $is_plain ->
        [true] {""}
       *[false] , özel kurallı
    }
    .full = { FORM($rules, "full") }{ $is_plain ->
        [true] {""}
       *[false] , özel kurallı
    }
exercise-placeholder = Bulmaca
standing-even = Eşit
standing-lead = { $side } { $score }
exercise-named-problem = Problem { $number }: { $event }
exercise-problem = Problem { $number }
ruling-reason = Organizatörün kararıyla

## Motorlar ve maçlar

hub-unknown = "{ $command }" bir Hub komutu değil; {"hub"} ya da {"quit"} deneyin
dxp-address-form = bir port, bir makine ya da ikisini verin, {"127.0.0.1:27531"} gibi
dxp-wrong-game = DXP yalnız 50 karede oynanan dama içindir; bu oyuna ({ $title }) uymaz
dxp-no-position = {"--position"} vermeyin; DXP'de konumu öteki program verir
dxp-unbound = { $address } adresi dinlenemiyor: { $cause }
dxp-unreachable = { $address } adresine bağlanılamıyor: { $cause }
dxp-listening = { $address } adresi dinleniyor
dxp-open = Bu adrese ulaşabilen herkes motorla oynayabilir ya da onu durdurabilir.
dxp-connected = { $address } adresine bağlanıldı
dxp-lost = { $address } ile bağlantı sona erdi: { $fault }
dxp-name = { $address } adresindeki motor: { $name }
dxp-chat = Sohbet: { $text }
dxp-chat-from = Sohbet ({ $address }): { $text }
dxp-refused-game = Bir oyun reddedildi: { $cause }
dxp-no-result = Sonuç yok
dxp-all-moves = Kararlaştırılan { $moves } hamle oynandı
dxp-broken-off = Bağlantı sona erdi
dxp-replaced = Öteki program yeni bir oyun istedi
dxp-called-off = Öteki program oyunu bitirdi
dxp-called-draw = Öteki program beraberlik bildirdi
dxp-called-win = Öteki program kazandığını bildirdi
dxp-fault = Hata öteki programda: { $fault }
dxp-closed = bağlantıyı kapattı
dxp-overlong = DXP için fazla uzun bir ileti gönderdi
dxp-unreadable = DXP iletisi olmayan bir şey gönderdi: "{ $text }"
dxp-out-of-turn = sırası gelmeden oynadı
dxp-no-move = hamle yerine "{ $text }" gönderdi
dxp-declined = oyunu { $code } koduyla reddetti
forfeit-false-draw = kuralların vermediği bir beraberlik bildirdi
forfeit-false-win = kuralların vermediği bir galibiyet bildirdi
forfeit-ended = oyunu bitmeden sonlandırdı
forfeit-illegal = { $text } geçerli bir hamle değil
forfeit-silent = { $seconds } sn içinde "{ $command }" demedi
forfeit-late = { $seconds } sn içinde hamle yapmadığı için süreden kaybetti
forfeit-unstarted = { $program } başlatılamıyor: { $cause }
forfeit-crashed = çöktü ya da kapandı ({ $status })
forfeit-closed = çıktısını kapattı
forfeit-after-complaint = "{ $complaint }" iletisinden sonra { $fault }
forfeit-position = konumu reddetti: { $cause }
engine-form = bir Hub motorunun komut satırını, bütün tırnakları kapatarak verin
engine-not-dxp = DXP motoru yalnız {"match"} içinde tam oyun oynayabilir; bir Hub motorunun komut satırını verin
engine-only-one = {"--engine"} seçeneğini bir kez verin; motor seçimini yalnız {"--web"} sunar
engine-no-rules = bu oyunu bilmiyor ({ $title })
engine-no-score = bu konum için değerlendirme vermedi
match-no-variant = Uyarı: { $name }, "{ $variant }" türünü sunmuyor
match-refused-setting = Uyarı: { $name } bir ayarı reddetti: { $cause }
match-undeclared = Uyarı: { $name }, "{ $parameter }" parametresini bildirmedi; onu yok sayabilir
match-dxp-limit = Uyarı: DXP bu sınırı iletemez; bu yüzden { $name }, { $moves } hamle için { $minutes } dakikayı dilediği gibi kullanır. Eşit koşullar için {"--clock"} ile eklemesiz, tam dakika verin
match-two-players = {"--player"} seçeneğini en az iki kez verin, {"--player 3 --player 4"} gibi
match-most-players = döner turnuvaya en çok { $most } oyuncu katılır
match-dxp-twice = { $address } adresindeki DXP motoru oyunculardan yalnız biri olabilir
match-param-no-player = {"--param"}, { $number }. oyuncu için verilmiş, ama o kadar oyuncu yok
match-param-for-level = {"--param"} Hub motorları içindir, { $level } için değil
match-sprt-for-two = {"--sprt"} bir oyuncuyu ötekine karşı sınar; {"--player"} seçeneğini yalnız iki kez verin
match-odds-for-two = {"--odds"} iki oyuncunun maçı içindir; {"--player"} seçeneğini yalnız iki kez verin
match-odds-of-depth = {"--odds"} süreyi ya da düğüm sayısını çarpar, derinliği değil
match-odds-with-sprt = {"--sprt"} tek bir puanı sınar; {"--odds"} için yalnız bir çarpan verin
match-namesake = { $name } ({ $number })
match-player-form = bir seviye ya da bütün tırnakları kapalı bir komut satırı verin
match-level = Seviye { $level }
match-param-form = oyuncunun numarasını (1'den başlar), sonra bir ad ve değer verin, {"2:threads=4"} gibi
match-clock-per-move = maçta hamle süresinin kendi seçeneği var: {"--time"} { $seconds } verin
match-two-increments = eklemeyi zaten {"--clock"} veriyor; {"--increment"} vermeyin
match-limit-depth = derinlik { $depth }
match-limit-nodes = hamle başına { $nodes } düğüm
match-limit-clock = oyun başına { $clock } sn ve hamle başına { $increment } sn
match-limit-time = hamle başına { $time } sn
openings-over = oyun bitmiş: { $reason }
openings-not-for-hub = Hub, { $position } konumundaki dama hamlesi sayısını iletemez; onu çıkarın
openings-not-for-dxp = DXP, { $position } konumundaki dama hamlesi sayısını iletemez; onu çıkarın
openings-random = { $plies } rastgele yarı hamle
openings-uneven = { $random }, yaklaşık { $lead } taşlık üstünlükle
openings-lead-form = 0.1 ile 5 taş arasında bir üstünlük verin, örneğin 0.6
openings-file = { $name } içinden { $count } tane
openings-ballot = üç hamlelik kura
openings-in-game = { $file }:{ $line }: oyun { $number }: { $cause }
openings-mixed = bu { FORM($own, "full") }, ilk açılış ise { FORM($first, "full") }; bir maç tek kuralla oynanır
openings-too-many = bir maçta en çok { $most } açılış olur
openings-finished = Oyun bittiği için atlanan açılışlar: { $count }
openings-repeated = Bir konumu yinelediği için atlanan açılışlar: { $count }
openings-none = { $path } dosyasından açılış alınamıyor: içinde konum ya da bitmemiş oyun yok
match-no-draws = {"--draw-from"} yok sayıldı: bu kurallarda eşit konum beraberlik değildir.
match-dxp-alone = {"--concurrency"} yok sayıldı: DXP motoru aynı anda tek oyun oynar.
match-most-games = en çok { $games }
match-terms = Kurallar: { FORM($rules, "full") } { $size }. Oyun: { $games }. Açılışlar: { $openings }. Sınır: { $pace }. Tohum: { $seed }
match-pairing = { $first } ({ $one }) – { $second } ({ $other })
match-game = Oyun { $round }, { $pairing }: { $verdict }. { $reason }
forfeit-no-move = hamle bulamadı
match-forfeit = { $name } hükmen kaybetti: { $fault }
match-unsaved = oyunlar { $path } dosyasına kaydedilemiyor: { $cause }
match-saved = Oyunlar { $path } dosyasında
match-file-taken = boş değil; yeni bir dosya adı verin
match-file-busy = başka bir maç bu dosyaya yazıyor
match-playing = Oynanıyor
robin-resumed = { $path } dosyasındaki { $games } oyundan devam ediliyor
robin-other = { $path } dosyasından devam edilemiyor; nedeni { $game }. oyun: { $cause }. Önceki seçeneklerin aynısını ya da yeni bir dosya adı verin
robin-stray = bu, bir döner turnuvanın bitmiş oyunu değil
robin-twice = daha önceki bir oyunun turu da { $round }
robin-other-terms = onun { $tag } etiketi "{ $its }", bu maçınki ise "{ $ours }"
robin-other-player = onda "{ $ours }" yerine "{ $its }" var
robin-unfinished = Yarım kaldı: { $all } oyundan { $games } tanesi oynandı. Devam etmek için aynı komutu yeniden çalıştırın
robin-repeats = Uyarı: { $games } oyundan { $repeats } tanesi önceki bir oyunun tekrarı, reytinge sayılmadı. Daha çok açılış verin
robin-forfeits = Hükmen
robin-elo = Elo
match-conduct = { $name }: hamle başına { $mean } sn, en çok { $most } sn; hükmen yenilgi: { $forfeits }
match-no-games = Hiçbir oyun bitmedi
match-result = { $first } – { $second }: { $tally }, puan %{ $score }, Elo { $elo }
match-evidence = 0, ½, 1, 1½ ve 2 puanlı oyun çiftleri: { $counts }; %95 güven aralığı %{ $low } – %{ $high }
match-repeats = Uyarı: { $all } çiftten { $repeats } tanesi önceki bir oyunu yineledi, kanıt sayılmadı. Daha çok açılış verin
match-elo-least = en az { $low } (%95 sınırı: hepsi kazanıldı)
match-elo-most = en çok { $high } (%95 sınırı: hepsi kaybedildi)
match-elo-unknown = bilinmiyor (hiçbir çift bitmedi)
match-at-odds = Rakip { $name }, sınırın { $odds } katıyla: oyun çifti { $pairs }, puan %{ $score }, Elo { $elo }
match-parity = { $name } sınırın { $odds } katıyla denk oynuyor (%95 güven aralığı { $low } – { $high })
match-parity-least = { $name } denk oynamak için sınırın en az { $low } katına gerek duyuyor (%95 güvenle)
match-parity-most = { $name } denk oynamak için sınırın en çok { $high } katına gerek duyuyor (%95 güvenle)
match-parity-unknown = Bu oyunlar, { $name } için denk oynamanın ne gerektirdiğini göstermiyor

## Bulmacalar

theme-sacrifice = feda
theme-long-shot = uzun kombinezon
theme-king-shot = dama kombinezonu
theme-fork = çatal
theme-quiet-move = sessiz hamle
theme-squeeze = sıkıştırma
theme-exchange = değişim
theme-hunt = av
theme-blast = patlama
theme-run-up = hız alma
theme-breakthrough = yarma
theme-give-away = taş verme
basic-ending-win = { FORM($enemy, "dat") } karşı { $own } ile kazanç
basic-ending-draw = { FORM($enemy, "dat") } karşı { $own } ile beraberlik
basic-ending-kings = { $count ->
        [1] bir
        [2] iki
       *[3] üç
    } dama
    .dat = { $count ->
        [1] bir
        [2] iki
       *[3] üç
    } damaya
basic-ending-men = { $count ->
        [1] bir
        [2] iki
       *[3] üç
    } yoz
    .dat = { $count ->
        [1] bir
        [2] iki
       *[3] üç
    } yoza
puzzle-estimate = Zorluk, bilgisayarın hangi seviyelerinin çözebildiğine göre tahmin edilmiştir.
puzzle-proved = Kazanç kanıtlandı: { $moves }.
pack-missing = hazır bulmacalar indirilmemiş
criteria-bad-theme = bu kurallarda { $name } temalı bulmaca yok: { $themes } seçin
criteria-bad-ratings = { $text } bir zorluk aralığı değil: önce küçüğünü verin, {"800-1200"} gibi
gathering-too-few = { $found ->
    [0] böyle bir bulmaca çıkmadı
   *[other] { $count } bulmacadan yalnız { $found } tanesi bulundu
}: başka bir tema ya da daha geniş bir zorluk aralığı deneyin
gathering-title = Bulmacalar
gathering-themed-title = Bulmacalar: { $theme }
gathering-rating = Zorluğu yaklaşık { $rating }

## Oyun kayıtları

record-fault-at-move = oyun { $game }, hamle { $written }: { $cause }
record-fault-in-game = oyun { $game }: { $cause }
record-fault-on-line = satır { $line }, { $detail }
record-bad-setup = burada başlayan diziliş /FEN "..."/ biçiminde değil
record-maybe-split = burada önceki oyunun etiketlerinden hiçbiri yok; bu, o oyunun devamı olabilir
record-too-ambiguous = çok fazla hamle belirsiz; yollarını tam yazın
record-ambiguous = bu hamle belirsiz: oyun hem { $one } hem de { $other } ile kurallara uygun sürüyor
record-not-text = bu bir metin dosyası değil (sıkıştırılmışsa önce açın)
record-open-comment = burada başlayan yorum {"}"} ile kapatılmamış
record-greedy-comment = burada başlayan yorumda etikete ya da hamleye benzeyen şeyler var
record-tag-in-tag = { $name } etiketinde başka bir etikete benzeyen bir şey var
record-tag-name = etiket adı tek sözcük olmalı; bu yüzden "{ $written }", { $name } olarak okundu
record-tag-after-text = burada, hamle içermeyen bir metinden sonra bir etiket yineleniyor; bu yüzden yeni bir oyun başlıyor
record-second-tag = ikinci bir { $name } etiketi var; iki oyun birbirine karışmış olabilir
record-open-tag = { $name } etiketi kendi satırında "] ile kapatılmamış
record-too-large = kayıt { $most } MiB sınırını aşıyor
record-too-long = kayıt { $most } hamle, numara ve not sınırını aşıyor
record-stray-word = etiketlerin arasındaki "{ $word }" gibi başıboş metin atlandı
record-stray-text = etiketlerin arasındaki başıboş metin atlandı
record-stray-brace = bu {"}"} hiçbir yorumu kapatmıyor
record-open-variation = burada başlayan varyant ) ile kapatılmamış
record-too-many-setups = kayıt { $most } diziliş komutu sınırını aşıyor
record-setup-in-variation = bu diziliş komutundan sonraki hamleler yalnız yorum olarak saklandı
record-early-variation = varyant, yerine geçtiği hamleden sonra gelmeli
record-numbers-go-back = numaralar burada { $number } sayısına dönüyor, ama hamleler tek dizi olarak okundu
record-not-a-move = "{ $word }" bir hamle değil
record-move-or-word = "{ $word }" bir hamle de olabilir, bir notun başı da: hamleye sıra numarasını ekleyin ya da notu süslü paranteze alın
record-word-or-move = "{ $word }" önceki notun parçası olarak okundu, ama hamle de olabilir: öyleyse notu süslü paranteze alın
record-out-of-step = numarasına göre bu, öteki tarafın hamlesi; demek ki daha önce bir hamle eksik ya da fazla
record-either-side = FEN sıranın kimde olduğunu söylemiyor ve ilk hamleyi iki taraf da yapabilir
record-list = bu satırlar tek oyun olarak kurallara uymuyor; her biri ayrı bir oyun olarak okundu
record-maybe-list = bu satırlar tek oyun olarak okundu, ama her biri ayrı bir oyun olabilir: öyleyse her birini * ile bitirin
record-too-deep = iç içe varyantlar { $most } kat sınırını aşıyor
record-stray-bracket = bu ) hiçbir varyantı kapatmıyor
record-two-rules = etiketlerde hem { $one } hem de { $other } geçiyor; oyun { FORM($rules, "full") } olarak okundu
record-outlier = dosyanın çoğundan farklı olarak { FORM($other, "full") } sayıldı, çünkü { FORM($usual, "full") } için { $cause }
record-no-setup = dizilemiyor: { $error }
record-starts-again = oyun bu diziliş komutuyla yeniden başlıyor; önceki hamleler yoruma dönüştü
record-read-as = { $cause } ({ FORM($rules, "full") } olarak okundu)
record-two-results = sonuç hem { $given } hem de { $other } olarak verilmiş; ilki tutuldu
record-wrong-result = { $result } sonucu ({ $verdict }) tahtayla çelişiyor ({ $truth }: { $reason })
record-moved-variation = böyle başlayan varyant yanlış hamleden sonra duruyordu, yerine taşındı
record-white-first-size = Beyazın başladığı pool 8x8 tahtada oynanır, { $size } olmaz
record-other-game = bu bir { $game } oyunu değil, { $named } oyunu
record-newer = kayıt, Damson biçiminin { $version }. sürümünde; bu program { $known }. sürümü okur. Daha yeni bir Damson okuyabilir
record-tag-twice = { $name } etiketi iki kez verilmiş: "{ $one }" ve "{ $other }"
record-variant-clash = { $variant } türü, { $other } ile uyuşmuyor
record-variant-ignored = { $variant } türü bilinmiyor, yok sayıldı
record-variant = { $variant } türü
record-jamaican = pool oyununun ayna biçimi olan Jamaika daması
record-no-size = "{ $text }" bir tahtanın genişliğini ve yüksekliğini vermiyor
record-unplayed = bu oyun, Damson'ın oynamadığı kurallarla oynanmış: { $rules }
record-game-type = { $number ->
    [0] satranç (GameType 0)
    [1] Çin satrancı (GameType 1)
    [28] Portekiz daması (GameType 28)
    [31] Tayland daması (GameType 31)
    [41] Spantsiretti daması (GameType 41)
   *[other] GameType "{ $text }"
}
record-result-given = Kayıtta bu sonuç yazıyor
encoding-unknown = "{ $value }" diye bir kodlama yok; yaygın olanlar: utf-8, windows-1254 (Türkçe), windows-1252 (Batı), windows-1250 (Orta Avrupa), windows-1251 ve cp866 (Kiril)
save-occupied = { $value } içinde başka bir oyun ya da başka bir şey var; dokunulmadı
save-changed = { $value } dosyasını başka bir program değiştirmiş; dokunulmadı
save-io = { $path } dosyasına kaydedilemiyor: { $cause }
file-too-large = tek bir oyun olamayacak kadar büyük
file-links = yolunda çok fazla sembolik bağ var
file-folder = bu bir klasör
file-not-ordinary = bu sıradan bir dosya değil
file-locked = başka bir program kilitli tutuyor
resume-unreadable = { $path } okunamıyor: { $error }
resume-empty = { $path } içinde oyun yok
resume-too-few = { $path } içinde { $wanted }. oyun yok: sonuncusu { $last }. oyun
record-fault-in-file = { $file }:{ $line }: { $detail }
record-cut-off = kayıt burada kesiliyor: Damson yazmış, ama sondaki * yok; hamleler eksik olabilir
record-too-many-tags = kayıt { $most } etiket sınırını aşıyor
sign-brilliant = Çok iyi
sign-good = İyi
sign-interesting = İlginç
sign-dubious = Şüpheli
sign-mistake = Hata
sign-blunder = Gaf
sign-level = Eşit
sign-unclear = Belirsiz
sign-slightly-better = { $side } biraz üstün
sign-better = { $side } üstün
sign-winning = { $side } kazanıyor
sign-unknown = "{ $typed }" diye bir işaret yok; olanlar: { $signs }

## Sunucu

server-bad-address = bu bilgisayarın adreslerinden birini (192.168.1.7 gibi) verin ya da hiç vermeyin; tahta boyutu {"--share"} seçeneğinden önce gelir
server-bad-url = {"https://example.org/draughts/"} gibi, içinde ?, # ya da @ olmayan bir adres verin
server-bad-key = anahtar 32 onaltılık basamaktan oluşur
server-two-ports = {"--share"} ile {"--port"} farklı portlar belirtiyor
server-port-in-use = { $port } portunu başka bir program kullanıyor; {"--port 0"} boş bir port seçer
server-foreign-address = { $ip } bu bilgisayarın adresi değil
server-cannot-listen = { $port } portu dinlenemiyor: { $error }; {"--port 0"} boş bir port seçer
server-play-at = Oynamak için: { $url }
server-started = Oyun her hamleden sonra kaydedilir. {"Ctrl-C"} sunucuyu durdurur.
server-no-browser = Tarayıcı başlatılamadı. Yukarıdaki adresi kendiniz açın.
server-keys-unkept = {"--share"} anahtarları saklanamıyor: { $cause }
server-key-unkept = Adresteki anahtar yalnız program kapanana kadar geçerli: { $cause }.
server-no-folder = veri klasörü yok
server-bad-folder = { $folder }: { $cause }
server-bad-key-file = { $path }: { $cause }; yeni bir anahtar için dosyayı başka yere taşıyın
server-reach-none = Sunucuya yalnız bu bilgisayar ulaşabilir.
server-reach-one = Davetlerin adresi: { $first }
server-addresses = { $first } ve { $last }
server-reach-several =
    Davetlerin adresi: { $first }
    Bu bilgisayarın öteki adresleri: { $others }; {"--share ADDRESS"} birini seçer.
server-sharing =
    Bu adres yalnız sizindir. Birini davet etmek için orada Yeni oyun'u seçin.
    { $reach }
    Sunucu şifresiz HTTP kullanır: yalnız güvendiğiniz bir ağda paylaşın.
server-game-unusable = { $path } kullanılamıyor, dokunulmadı: { $cause }.
server-other-port = { $port } portunda paylaşılan oyunlar {"--port"} { $port } ile açılır.
shared-too-many-games = bir sunucuda en çok { $most } oyun olur: önce birkaçını kapatın
shared-no-numbers = boş numara kalmadı
shared-game = Paylaşılan oyun { $number }
shared-long-link = veri çok uzun
shared-own-seat = o yer zaten sizin
shared-behind = ev sahibinin bilgisayarı bu oyunu kaydedemiyor; yeniden başlatılırsa hamleler kaybolur
shared-too-many-moves = paylaşılan oyunda en çok { $most } hamle olur
shared-too-many-rematches = bu kadar rövanş yeter: ev sahibinden yeni bir oyun isteyin
shared-no-browser-key = yer bir tarayıcıya verilir; tarayıcı kendi anahtarını göndermeli
shared-record-withheld = kayıt, oyun bitince oyunculara ve izleyicilere açılır
shared-bad-link = bağlantı 0, 1 ya da 2 olur
shared-no-such-round = böyle bir önceki oyun yok
shared-long-name = bir ad en çok { $most } karakter olur
shared-offer-gone = o teklif artık geçerli değil
hall-problem = { $name } turnuvasında bir sorun var, yeniden deneniyor: { $cause }.
hall-game-unusable = { $path } kullanılamıyor: { $cause }. O oyunu baştan başlatmak için dosyayı başka yere taşıyın
hall-twice = aynı turnuvanın daha yeni bir dosyası var
hall-not-admitted = turnuvanın oyunlarını yalnız oyuncuları görebilir
hall-not-in-tournament = turnuva oyununda bu yapılamaz
hall-only-in-tournament = bu yalnız turnuva oyununda yapılabilir
hall-bad-time = 1 ile { $most } saniye arasında ekleyin
hall-full = zaten { $most } kişi bekliyor: daha sonra yeniden deneyin
hall-name-taken = { $name } zaten kaydolmuş. O sizseniz organizatörden bu cihaz için bağlantı isteyin. Değilseniz soyadınızı ekleyin
hall-no-applicant = o kişi artık beklemiyor
hall-has-device = telefonsuz oyuncular arasında böyle biri yok
hall-no-person = bu turnuvada böyle bir kişi yok
hall-bad-level = seviye 1 ile 10 arasında olur
hall-has-computer = bilgisayar zaten oynuyor: önce onu turnuvadan çekin
hall-computer = Bilgisayar, seviye { $level }
hall-no-game = bu turda telefonda oynanan böyle bir oyun yok
hall-not-own-game = bu sizin oyunlarınızdan değil
guard-other-address = bu sunucu yalnız kendi adresine ve {"--public-url"} adresine yanıt verir
guard-other-host = bu sunucu yalnız 127.0.0.1 ya da {"localhost"} olarak yanıt verir
guard-other-page = bu sunucu yalnız kendi sayfasına yanıt verir

## Oyunlar, çalışmalar ve kaydetme

unknown-game = "{ $name }" diye bir oyun yok
open-faulty = { $path } açılamıyor: { $fault }
open-no-game = içinde oyun yok
open-your-copy = Bu, Oyunlarım'daki notlu kopyanız.
keep-done = Oyun artık Oyunlarım'da.
keep-nothing = yalnız açtığınız bir oyunu ya da konumu ayrıca saklamak gerekir
training-rating = Puanınız: { $rating }
training-new-rating = Puanınız: { $rating } ({ $gain })
training-stake = İpucu, analiz ya da gezgin puanınızı düşürür.
training-mistakes = Hatalarınız
training-reviewing = Bir oyun inceleniyor
training-reviewed = İncelendi
training-no-puzzles = { $game } için bulmaca yok: hatalarınızla ya da bir dosyayla çalışın
training-no-endings = çalışılacak oyun sonu tabloları yalnız damada var: bulmacaları deneyin
training-no-lesson = oyun sonlarının numaraları 1 ile { $count } arasındadır
training-only-position = tek konum buydu
training-faultless = inceleme bu oyunda bir insanın yaptığı hata ya da gaf bulmadı
training-unreviewed = bu oyun henüz incelenmedi: önce inceleyin
training-last-mistake = bu oyunun son hatası buydu
training-last-puzzle = istediğiniz bulmacaların sonuncusu buydu
training-skipped = Bu kurallarda { $skipped }. oyun sonunun konumu yok; konumu olan bir sonrakine geçildi.
problems-all-faulty = dosyadaki problemlerin hiçbiri dizilemiyor: { $fault }
problems-too-few = dosyada { $number } numaradan itibaren problem yok
problems-none = dosyada problem, yani kendi konumundan başlayan bir kayıt yok; tam bir oyundan öğrenmek için onu açıp inceleyin
problems-faulty = { $count ->
    [1] Bir kayıt hatalı: { $first }.
   *[other] { $count } kayıt hatalı. İlki: { $first }.
}
problems-not-open = çalışılan bir problem dosyası yok
problems-too-many = Bir seferde yalnız { $most } kayıt okunur.
problems-last = dosyanın son problemi buydu
mistakes-no-games = ders çıkarılacak oyununuz henüz yok: bir oyun oynayıp yine gelin
mistakes-none = inceleme oyunlarınızda hata bulmadı: daha güçlü bir rakiple oynayın ya da bulmacaları deneyin
mistakes-done = şimdilik bütün hatalarınızı çalıştınız: bulamadıklarınız yeniden gelecek
progress-bad-name = "{ $name }" bir kural adı değil
progress-locked = başka bir program kilitli tutuyor
progress-no-home = ev klasörünüz yok
progress-unreadable = { $path } okunamıyor ({ $error }), dokunulmadı; baştan başlamak için başka yere taşıyın
progress-newer = { $path } daha yeni bir Damson'a ait, dokunulmadı; baştan başlamak için başka yere taşıyın
progress-damaged = { $path } bozuk, dokunulmadı; baştan başlamak için başka yere taşıyın
progress-unsaved = İlerlemeniz kaydedilmedi: { $cause }.
progress-name = Antrenmandaki ilerlemeniz
import-newer = bunun içindeki antrenman verileri daha yeni bir Damson'a ait
repertoire-empty = bu dosyada repertuvar yapılacak hamle yok
repertoire-all-faulty = bu dosyanın hiçbir hamlesi okunamıyor: { $fault }
repertoire-no-moves = bu dosyada { $side } için hamle yok
repertoire-too-large = bir repertuvarda en çok { $most } konum olur, bu dosyada daha fazlası var: dosyayı bölün
repertoire-faulty = { $count ->
    [1] Bir oyun hatalı, yalnız hataya kadar sayıldı: { $first }.
   *[other] { $count } oyun hatalı, yalnız hataya kadar sayıldı. İlki: { $first }.
}
repertoire-strangers = Repertuvar { $title } için; bu yüzden başka kurallarla oynanmış { $count } oyun atlandı.
repertoire-summary = { $title }. Bilinecek konum: { $count }. Yeni ya da tekrarı gelen: { $due }.
repertoire-extra = Tekrarı gelen konum henüz yok; bu, bütün repertuvar üzerinde ek bir çalışma.
repertoire-left = Kalan konum: { $count }
repertoire-done = şimdilik repertuvarınızın hepsi bu
repertoire-no-games = bu oyunu ({ $title }) { FORM($side, "ile") } hiç oynamadınız
repertoire-game = { $date }, { $first } – { $second }: { $departure }
lessons-none = { $game } için ders yok: nasıl oynandığını okumak için oyunda "{ word-rules }" yazın
lessons-no-such = derslerin numaraları 1 ile { $count } arasındadır
lessons-other-board = Dersler { $size } tahtadadır.
lessons-heading = Ders { $number }/{ $total }: { $title }
lessons-stars = { $count ->
    [1] Yıldız { $squares } karesinde.
   *[other] Yıldızlar { $squares } karelerinde.
}
lessons-all-done = bütün dersleri bitirdiniz, artık oyun oynamaya hazırsınız
lessons-some-left = son ders buydu, ama { $number }. ders henüz bitmedi
daily-title = Günün bulmacası
daily-other-rules = Oyununuzun kendi günlük bulmacası yok; bu bulmacanın oyunu: { $title }.
daily-over = bugünün bulmacası buydu, yarın yenisi var
daily-standing = { $standing }. Üst üste { $days } gün
daily-bad-date = "{ $text }", {"2026-03-01"} gibi bir tarih değil
daily-new = henüz çözülmedi
daily-solved = çözüldü
daily-failed = çözüme bakıldı
import-busy = başka bir içe aktarma sürüyor
import-empty = bunun içinde oyun yok
import-unsaved = oyunlar kaydedilemiyor: { $error }
import-damaged = bunun içindeki antrenman verileri bozuk; yalnız oyunları aktarmak için {"%DamsonProgress"} ile başlayan satırları silin
import-damaged-events = bunun içindeki turnuvalar bozuk ya da daha yeni bir Damson'a ait; gerisini aktarmak için {"%DamsonEvents"} ile başlayan satırları silin
event-exists = { $path } içinde zaten bir turnuva var
event-missing = { $path } içinde turnuva yok
event-gone = o turnuva artık yok
event-locked = başka bir program bu turnuvayı hâlâ değiştiriyor
event-no-games = bu turnuvada henüz sonuçlanan oyun yok
event-names-not-text = bu bir metin dosyası değil: tabloyu CSV olarak kaydedin
event-names-guessed = Liste { $encoding } olarak okundu. Bir ad yanlış görünüyorsa listeyi UTF-8 olarak kaydedin.
event-ending-forfeit = hükmen
event-ending-entered = sonucu organizatör girdi
collections-no-home = arşivler için ev klasörü yok
collections-damaged = bozuk ({ $error }); onarın ya da silin
collections-other-version = Damson'ın başka bir sürümüne ait
collections-bad-name = arşiv adı 1 ile { $most } karakter arasında olur
collections-unknown = "{ $name }" adlı bir arşiv yok; { $count ->
    [0] hiç arşiv eklenmemiş
   *[other] olanlar: { $names }
}
save-clash = Bu oyunu başka bir program değiştirdi
save-failed = Kaydedilmedi: { $fault }. Oyun sürüyor.
save-homeless = { $cause }. Bu oyunu saklayacak bir veri klasörü yok.
save-forked = { $cause }. Hamleleriniz { $path } dosyasında saklanıyor.
save-game-of = Bir oyun ({ $title })
save-private-failed = { $name } kaydedilmedi: { $cause }
save-no-name = bir dosya adı verin, örneğin: { word-save } {"game.pdn"}
save-done = { $path } dosyasına kaydedildi.
save-replace = { $taken }; üzerine yazmak için "{ word-save }! DOSYA" yazın
closing-picture = Son konum { $file } dosyasına çizildi.
closing-kept =
    Oyun { $path } dosyasında saklanıyor.
    { $is_over ->
        [true] Hamle hamle izlemek için: { $program } {"replay"}{ $option }
       *[false] Devam etmek için: { $program } {"--resume"}{ $option }
    }
versioned-damaged = dosya bozuk
versioned-newer = biçimin { $value }. sürümünde; daha yeni bir Damson gerekir
save-claimed = { $taken }; {"--resume"} ile o oyuna devam edin ya da başka bir dosya adı verin
open-no-record = içinde kayıt yok
engine-failed = { $name } motoru hata verdi: { $fault }
engine-absent = { $name } motoru burada yok, çünkü program onun için {"--engine"} ile başlatılmadı
engine-stopped = motor durdu
args-wrong-size = { $fault }: { $wanted }
args-too-few = argüman eksik: { $wanted }
args-no-height = argüman eksik, yükseklik verilmemiş
args-too-many = argüman fazla
args-size-too-large = { $word } çok büyük
args-not-a-size = "{ $word }" bir boyut değil
args-side = tahtanın boyutunu verin ({ $sides })
args-area = tahtanın genişliğini ve yüksekliğini verin: en az { $least } olan çift sayılar, toplam en çok { $squares } kare
args-range = tahtanın genişliğini ve yüksekliğini verin: { $least } ile { $most } arasında çift sayılar
args-no-switch = {"--with"} ve {"--without"} birer özel kural adı ister
args-no-house-rules = { $game } oyununda özel kural yok
args-other-rules = { $file } dosyasındaki oyun { $size } { FORM($rules, "full") }; açmak için kuralları ve boyutu vermeyin
resume-fault = { $path }: { $fault }
resume-last = { $file } içinde { $games } oyun var, bu sonuncusu. {"--game"} N başkasını seçer.
resume-inferred = { $file } kural belirtmiyor; { FORM($rules, "full") } ile uyuşuyor. {"--rules"} bunu değiştirir.
resume-left = { $file } olduğu gibi kalır. {"--save"} FILE bu oyunu ayrı bir dosyada saklar.
args-stray-game = {"--game"} devam edilecek oyunu seçer; {"--resume"} ile kullanılır
args-other-clock = bu oyunun temposu { $clock }; devam etmek için {"--clock"} vermeyin
args-no-such-side = bu oyunda {"--computer"} için { $first }, { $second }, {"both"} ya da {"none"} verin; "{ $name }" olmaz
args-tag-form = bir ad ve bir değer verin, {"Event=Final"} gibi
args-tag-name = etiket adı, İngilizce harflerden ve rakamlardan oluşan tek sözcüktür
args-own-tag = { $own } etiketi oyunun kendisinden çıkar

## Site

site-dismiss = Kapat
site-cannot-load = Damson yüklenemedi ({ $trouble ->
        [failed] modülü indirilemedi
        [damaged] modülü eksik indirildi
       *[other] { $cause }
    }). Yeniden denemek için sayfayı yenileyin.
site-network-missing = Bilgisayar şimdilik daha zayıf oynuyor, çünkü { $trouble ->
        [failed] sinir ağı indirilemedi
        [damaged] sinir ağı eksik indirildi
        [slow] sinir ağı yavaş iniyor
       *[other] { $cause }
    }. Her hamlede yeniden deniyor.
site-puzzles-missing = Bulmacalar indirilemedi. Bağlantınızı kontrol edip yeniden deneyin.
site-no-worker = arka plan işlemi başlamadı
site-fault-game-back = Damson bir hatadan sonra yeniden başladı. Oyununuz kaydedildiği haliyle geri geldi. Hata: { $cause }
site-fault-game-shelved = Damson bir hatadan sonra yeniden başladı. Oyununuz Oyunlarım'da. Hata: { $cause }
site-cannot-recover = Damson bir hata yüzünden başlayamıyor. Kayıtlı oyunlarınıza dokunulmadı. Hata: { $cause }
site-engine-restarted = Bilgisayar bir hatadan sonra yeniden başladı. Hata: { $cause }
site-engine-stopped = Bilgisayarda bir hata oldu; sayfa yenilenene kadar devam edemez. Hata: { $cause }
site-not-done = Bir hata yüzünden bu yapılamadı.
site-elsewhere-title = Damson başka bir sekmede açık
site-elsewhere-note = Oyunlarınız orada sürüyor. Birbirinin üzerine yazmasınlar diye aynı anda tek sekmede oynanır.
site-elsewhere-unsaved = Bu sekmede kaydedilemeyen hamleler var. Kaybolmamaları için burada oynayın.
site-elsewhere-refusal = Damson başka bir sekmede açık.
site-play-here = Burada oyna
site-storage-problem = { $error ->
        [QuotaExceededError] Tarayıcının depolama alanı dolu
        [VersionError] Oyunlarınızı daha yeni bir Damson kaydetmiş
       *[other] Tarayıcı, Damson'ın bir şey saklamasına izin vermiyor
    }; yeni hamleler yalnız bu sekme açıkken korunur. Oyunlarım'daki Dışa aktar, onları bir dosyaya kaydeder.
site-storage-back = Kayıtlı oyunlarınız yeniden okunabiliyor. Az önce oynadıklarınız Oyunlarım'da.
site-reminder = Bu tarayıcı oyunlarınızı silebilir.
site-reminder-backup = Yedek al
    .title = Bütün oyunlarınızı ve antrenmanlarınızı bir dosyaya aktarın
site-reminder-later = Sonra

## Oyunlarım ve oyun sonu tabloları

failure-reported = bir şeyler ters gitti
failure-closed-pipe = çıktı kapatıldı
failure-interrupted = iş yarıda kesildi
failure-unreadable = { $path } okunamıyor: { $cause }
failure-unwritable = { $path } yazılamıyor: { $cause }
failure-io = girdi ya da çıktı hatası: { $error }
unsaved-earlier = Önceki bir oyun henüz kaydedilmedi. Damson çalıştığı sürece denemeyi sürdürür.
unsaved-record =
    { $name } kaydedilemedi. Kaydını bir dosyaya kopyalayın; {"--resume"} FILE oyuna devam eder:

    { $record }
unsaved = { $name } kaydedilemedi.
unsaved-file = { $path } dosyasına kaydedilemiyor: { $cause }
library-gone = o oyun artık yok
library-no-folder = oyunları saklayacak bir veri klasörü yok
library-empty = önceki bir oyununuz yok; bir dosya adı verin
library-too-few = { $number }. oyun yok: { $count } oyununuz var, {"games"} bunları listeler
names-too-many = bir oyunda iki oyuncu olur; en çok iki ad verin
names-too-long = bir ad en çok { $most } karakter olur
listed-studied-result = çalışma, { $verdict }
listed-studied = çalışma
listed-unfinished = bitmedi
listed-unreadable = burada okunamıyor
library-unmoved = { $path } taşınamıyor: { $error }
row-players = { $first } – { $second }
row-won = Galibiyet
row-lost = Yenilgi
row-drawn = Beraberlik
row-unfinished = Bitmedi
row-winner = { $name } kazandı
row-no-result = Sonuç yok
row-unreadable = Burada okunamıyor
row-colour = { FORM($colour, "ile") }
row-time = { $day } { $time }
row-later-time = { $date }, son hamle { $day } { $time }
row-no-date = tarihsiz
row-moves = { $count } hamle
tables-error = { $cause }
tables-size = { $side }x{ $side } tablolarında { $fewest } ile { $most } arasında taş olur, { $pieces } olmaz
tables-unfinished = { $material } oluşturulamıyor: iş durduruldu ya da bir dosya kayboldu
tables-unwritten = { $path } yazılamıyor: { $cause }
proof-other-game = {"--proof"} yalnızca en çok 64 karede, sade taşlarla oynanan Fission içindir
proof-unusable = kanıt { $path } dosyasında tutulamıyor: { $cause }
proof-foreign = bu kurallar ve bu tahta için bir kanıt değil
proof-damaged = { $line }. satır bozuk
proof-locked = başka bir program kilitli tutuyor

## Terminalde yazılan sözcükler

word-help = yardım
word-rules = kurallar
word-moves = hamleler
word-board = tahta
word-flip = çevir
word-numbers = numaralar
word-undo = gerial
word-redo = yinele
word-hint = ipucu
word-pause = dur
    .also = duraklat
word-resume = devam
word-position = konum
word-draw = berabere
    .also = beraberlik, gayyım
word-accept = kabul
word-decline = ret
    .also = reddet
word-resign = terk
word-level = seviye
word-coach = antrenör
word-engine = motor
word-retry = dene
word-new = yeni
word-rematch = rövanş
word-harder = zor
word-easier = kolay
word-save = kaydet
word-notes = notlar
word-quit = çık
    .also = çıkış
word-yes = evet
    .also = e
word-no = hayır
    .also = h
word-next = sonraki
word-forward = ileri
word-back = geri
word-start = baş
word-end = son
word-go = git
word-variation = varyant
word-up = yukarı
word-eval = değer
word-lines = yollar
word-line = yol
word-mistake = hata
word-review = incele
word-learn = öğren
word-main = ana
word-delete = sil
word-revert = vazgeç
word-diagram = diyagram
word-explore = gezgin
word-play = oyna
word-games = oyunlar
word-comment = yorum
word-uncomment = yorumsil
word-paragraph = paragraf
word-mark = işaret
word-unmark = işaretsil
word-arrow = ok
word-circle = halka
word-erase = temizle
word-figure = şekil
word-tag = etiket
word-handout = föy
word-again = tekrar
word-solution = çözüm
word-analyse = analiz
word-on = aç
    .also = açık
word-off = kapat
    .also = kapalı
word-time = süre
word-threads = çekirdek
word-memory = bellek
word-quick = hızlı
word-deep = derin
word-mine = benim
word-by = oyuncu
word-variations = varyantlar
word-event = turnuva
word-site = yer
word-round = tur
word-date = tarih
word-green = yeşil
word-red = kırmızı
word-blue = mavi
word-yellow = sarı
word-white = beyaz
word-black = siyah

## Terminal

term-full-stop = { $text }.
term-ask = { $question }:
term-refused = Olmaz: { $cause }.
term-failed = Yapılamadı: { $cause }.
typed-too-long = bu satır 64 KiB sınırından uzun
typed-not-text = bu satır UTF-8 metni değil
typed-unreadable = girdi okunamadı
typed-no-move = { $cause }; nasıl yazıldığını görmek için "{ word-help }" yazın
typed-coach-form = "{ word-coach } { word-on }" ya da "{ word-coach } { word-off }" yazın
typed-no-note = notu sözcükten sonra yazın
typed-unknown = "{ $text }" burada bir anlam taşımıyor: kendiniz oynamak için "{ word-play }", ya da "{ word-help }" yazın
typed-no-such-side = oyuncular { $first } ve { $second }; "{ $typed }" yok
typed-no-such-move = burada { $wanted } numaralı hamle yok
typed-no-numbers = bu oyunda karelerin numarası yok
typed-after-save = burada "{"s"}{ $rest }" diye bir sözcük yok; kaydetmek için "{ word-save } { $rest }" yazın
typed-mark-form = sözcükten sonra bir işaret yazın, örneğin: { word-mark } !?
typed-arrow-form = sözcükten sonra bir hamle, yeşil olmayacaksa bir de renk yazın
typed-circle-form = sözcükten sonra bir kare, yeşil olmayacaksa bir de renk yazın
typed-figure-form = "{ word-figure }", "{ word-figure } { word-on }" ya da "{ word-figure } { word-off }" yazın
typed-no-such-tag = "{ $typed }" diye bir etiket yok; olanlar: { $names }
notes-diagram = Föyde burada bir diyagram var.
notes-no-details = Oyunda henüz ad, turnuva ya da tarih yok. Eklemek için "{ word-tag } { $example }" ve bir ad yazın.
notes-player = { $side }: { $value }
notes-event = Turnuva: { $value }
notes-site = Yer: { $value }
notes-round = Tur: { $value }
notes-date = Tarih: { $value }
drawing-done = { $path } dosyasına çizildi.
drawing-handout-done = Föy { $path } dosyasında. Yazdırmak için tarayıcıda açın.
drawing-exists = { $path } adlı bir dosya zaten var: başka bir ad verin
drawing-unwritable = { $path } yazılamıyor: { $error }
banner-seating = Bilgisayar { FORM($side, "ile") }, { $level }. seviyede oynuyor.
banner-seating-both = Bilgisayar iki tarafı da { $level }. seviyede oynuyor.
banner-clock = Tempo: { $control }. Saati durdurmak için "{ word-pause }" yazın.
banner-legend = { $first } ve { $second } şöyle görünür: { $letters }.
banner-letters = { $piece } için { $first } ile { $second }
banner-how-to-move = Oynamak için { $what } yazın, { $example } gibi.
banner-numbers = Kare numaralarını görmek için "{ word-numbers }" yazın.
banner-more = "{ word-help }", "{ word-rules }" ya da "{ word-quit }" da yazabilirsiniz.
talk-to-move = Sıra { FORM($side, "loc") }
talk-must-capture = Sıra { FORM($side, "loc") } (almak zorunda)
talk-may-claim = Sıra { FORM($side, "loc") } (beraberlik isteyebilir)
talk-answer-offer = { $side }, kabul için "{ word-draw }", ret için başka bir şey yazın
talk-paused = Saat durdu. Sürdürmek için "{ word-resume }" yazın
talk-plays = { $side } { $turn } oynadı.
talk-takes = { $side } { $turn } oynadı; { $taking }: { $squares }.
talk-jump = { $side } { $turn } oynadı, atlayış { $hop }/{ $hops }.
talk-jump-takes = { $side } { $turn } oynadı, atlayış { $hop }/{ $hops }; { $taking }: { $squares }.
talk-crowned = { $side }, { $square } karesinde damaya çıktı.
talk-are-you-sure = Emin misiniz? (oynamak için "{ word-yes }", yeniden düşünmek için "{ word-no }")
talk-coach-on = Antrenör açık: taş kaybettiren bir hamleden önce size sorar.
talk-coach-off = Antrenör kapalı.
talk-stopped-short = Bu alış sürebilirdi: { $jump }. Geri almak için "{ word-undo }" yazın.
talk-totals = { $label }: { $first } { $ones }, { $second } { $others }
talk-clock = Saat: { $times }
talk-time = { $side } { $time }
talk-legal-moves = Geçerli hamleler ({ $count }): { $moves }
talk-more-moves = ve { $count } tane daha
talk-rules = { $title }:
talk-evaluation = Değerlendirme: { $standing }. En iyisi { $best }.
talk-hint = İpucu: { $advice }.
talk-taken-back = Geri alındı.
talk-offer = { $side } beraberlik teklif ediyor.
talk-elsewhere = Oyun başka bir programda sürdürüldü.
talk-score = Skor: { $first } { $ones }, { $second } { $others }, berabere { $draws }.
talk-you = siz
talk-computer = bilgisayar
talk-rematch = Şunlardan birini yazın: { word-rematch } (renkler değişir), { $words } ya da { word-quit }
talk-new-game = Yeni bir oyun.
talk-last-is-kept = Önceki, oyunlarınız arasında.
talk-last-stays = Önceki, { $path } dosyasında kalıyor.
words-ways = Hamleyi tek satırda, şu biçimlerden biriyle yazın:
words-coordinates = { $example } | koordinatlar; tireyle, boşlukla ya da bitişik
words-square-numbers = { $example } | kare numaraları
words-rows = { $example } | satır ve sütunlar, sol üstte 0'dan başlayarak
words-jumps = Birkaç atlayış varsa taşın konduğu her kareyi yazın: { $example }. Tek hamle uyuyorsa ilk ve son kare yeter.
words-heading = Ya da bir sözcük yazın:
words-help = { word-help } | bunu gösterir
words-rules = { word-rules } | geçerli kuralları gösterir
words-moves = { word-moves } | geçerli hamleleri listeler
words-board = { word-board } | tahtayı yeniden gösterir
words-flip = { word-flip } | tahtayı çevirir
words-numbers = { word-numbers } | kare numaralarını gösterir ya da gizler
words-undo = { word-undo } | bir hamleyi geri alır
words-redo = { word-redo } | o hamleyi yeniden oynar
words-hint = { word-hint } | bir hamle önerir
words-pause = { word-pause } | saati durdurur; "{ word-resume }" yeniden başlatır
words-position = { word-position } | konumu metin olarak yazar
words-draw = { word-draw } | beraberlik teklif eder, kabul eder ya da ister
words-resign = { word-resign } | oyunu bırakır; sıra sizde değilse rengi de yazın
words-level = { word-level } {"N"} | bilgisayarın seviyesini ayarlar (1–10)
words-coach = { word-coach } | taş kaybettiren hamlede uyarıyı açar ya da kapatır
words-new = { word-new } | baştan başlar; bu oyun saklanır
words-save = { word-save } DOSYA | oyunu bu haliyle kaydeder
words-quit = { word-quit } | programdan çıkar
words-next = Enter, { word-next } | sonraki hamle
words-back = { word-back } | önceki hamle
words-start = { word-start }, { word-end } | oyunun başı ya da sonu
words-go = 12, 12... | birinci ya da ikinci oyuncunun o numaralı hamlesi
words-variation = { word-variation } {"[N]"} | son hamlenin varyantına girer; çıkış: "{ word-up }"
words-eval = { word-eval } | her konumun değerlendirmesini gösterir ya da gizler
words-good-move = { word-hint } | burada iyi bir hamle ve ne sağladığı
words-mistake = { word-mistake } | sonraki hata
words-review = { word-review } | hataları yeniden bulur; "{ word-quick }", "{ word-deep }" eklenebilir
words-learn = { word-learn } | incelemeden sonra hatalarınızı düzeltmeyi deneyin
words-comment = { word-comment } METİN | bu hamleye not ekler; "{ word-uncomment }" notlarını siler
words-paragraph = { word-paragraph } METİN | notu yeni bir paragraf olarak ekler
words-mark =
    { word-mark } !? | hamle işareti: {"!! ! !? ?! ? ??"}; "{ word-unmark }" kaldırır
    { word-mark } += | konum işareti: {"+- +/- += = ~ =+ -/+ -+"}
words-arrow = { word-arrow } HAMLE | ok çizer; { word-red }, { word-blue } ya da { word-yellow } eklenebilir
words-circle = { word-circle } KARE | bir kareyi aynı renklerle işaretler
words-erase = { word-erase } | hepsini ya da belirttiğinizi siler
words-figure = { word-figure } | föye burada diyagram koyar ya da kaldırır
words-tag = { word-tag } { word-event } METİN | turnuva adı; ayrıca bir renk, { word-site }, { word-round }, { word-date }
words-handout = { word-handout } [DOSYA] | oyunu yazdırılacak bir sayfa olarak yazar
words-notes = { word-notes } | yorum, işaret, ok ve ad sözcüklerini listeler
words-main = { word-main }, { word-delete } | bunu ana varyant yapar; varyantı siler
words-revert = { word-revert } | bu değişikliklerin sonuncusunu geri alır
words-line = { word-moves } | bütün hamleler, notlarıyla
words-board-flip = { word-board }, { word-flip } | tahtayı gösterir ya da çevirir
words-this-position = { word-position } | bu konum, metin olarak
words-diagram = { word-diagram } [DOSYA] | bu konumu SVG olarak çizer
words-explore =
    { word-explore } | oyunlarınızda burada oynananları gösterir, gizler
    { word-explore } DOSYA | aynısı dosyada, arşivde; dönüş: "{ word-explore } { word-mine }"
    { word-explore } { word-by } {"X"} | yalnız {"X"} adlı oyuncu; "{ word-explore } { word-by }" yine herkes
    { word-explore } { word-variations } | varyantları da sayar ya da saymayı bırakır
    { word-explore } { word-games } | oyunları listeler; "{ word-explore } 3" üçüncüsünü açar
words-play = { word-play } | buradan yeni bir oyun olarak devam eder
words-keep = { word-save } | oyunu Oyunlarım'a ya da verilen dosyaya kaydeder
words-games = { word-games } | başka bir oyun seçer
words-clue = { word-hint } | önce oynanacak taşı, sonra hamleyi söyler
words-again = { word-again } | yeniden denemeniz için yanlış hamleyi geri alır
words-solution = { word-solution } | çözümü oynar
words-analyse = { word-analyse } | iki taraf için hamle denemeyi açar ya da kapatır
words-step = { word-back }, { word-forward } | hamleler arasında gezer
words-skip = { word-next } | sonraki alıştırmaya geçer
tutor-greeting = Bir hamle ya da sözcük yazın: { word-hint }, { word-solution }, { word-analyse }, { word-next }, { word-help }, { word-quit }.
tutor-lead = Şimdiye kadar: { $moves }
tutor-other-words = Oyundaki gibi: { word-board }, { word-flip }, { word-numbers }, { word-moves }, { word-position }, { word-rules } ve { word-quit }.
tutor-exercise = { $exercise }. { $game }.
tutor-ask-move = Hamleniz>
tutor-ask-again = Yeniden denemek için Enter (ya da { word-solution }, { word-analyse }, { word-next })>
tutor-ask-next = Devam için Enter (ya da { word-analyse }, { word-quit })>
tutor-ask-analysis = Analiz (bir hamle, { word-back }, { word-next }; bitirmek için { word-analyse })>
replay-no-game = { $path } oynatılamıyor: içinde oyun yok
replay-which = Hangi oyun? (bir numara ya da "{ word-quit }")
replay-which-or-more = Hangi oyun? (bir numara, devamı için Enter ya da "{ word-quit }")
replay-which-of = Hangi oyun? (1–{ $last } ya da "{ word-quit }")
replay-not-a-number = "{ $typed }" bir sayı değil
replay-no-such-game = { $number }. oyun yok: { $file } içindeki oyunlar 1 ile { $last } arasında
replay-game = Oyun { $number }: { $title }
replay-inferred = Kural belirtilmediği için { FORM($rules, "full") } olarak okundu ({"--rules"} bunu değiştirir).
replay-warning = uyarı: { $fault }
replay-greeting = { CAPITAL(FORM($rules, "full")) }. Enter ilerletir; bazı sözcükler: { word-back }, { word-end }, { word-mistake }, { word-play }, { word-help }.
replay-unsound =
    { $fault }
    Oyun, hataya kadar gösteriliyor.
replay-ask = Oyun { $shown }/{ $length }>
replay-ask-in-variation = Varyant { $shown }/{ $length }>
replay-variation = Varyant { $number }: { $moves }
replay-main-line = Bu, ana varyant.
replay-at-start = Burası oyunun başı.
replay-at-end = Başka hamle yok.
replay-variation-ends = Varyant burada bitiyor; çıkmak için "{ word-up }" yazın.
replay-record-ends = Kayıt burada bitiyor.
replay-result = { $reason }: { $verdict }.
replay-evaluation-off = Değerlendirme kapalı.
replay-explorer-off = Gezgin kapalı.
replay-explored = { $source }. { $summary }
replay-reviewing = İnceleniyor
replay-indexing = Dizinleniyor
findings-own = Oyunlarım
findings-by = { $source }, oyuncu: { $player }
findings-with-variations = { $source }, varyantlarla
findings-no-such-game = burada { $number }. oyun yok; "{ word-explore } { word-games }" oyunları listeler
findings-no-source = böyle bir dosya yok, { $cause }
findings-none-yet = henüz oyununuz yok: birkaç oyun oynayın ya da bir dosya adı verin, { $call } gibi
findings-none-there = orada dizilebilen bir { $game } oyunu yok; nedenini {"check"} söyler
findings-other-variants = Hiç { FORM($variant, "full") } oyunu yok. Olanlar: { $census }.
findings-count = { FORM($variant, "full") } ({ $games })
findings-summary = { $filtered ->
        [true] O oyuncunun bu konuma ulaşan oyunları
       *[false] Bu konuma ulaşan oyunlar
    }: { $reached }{ $ended ->
        [0] {""}
       *[other] , burada biten: { $ended }
    }. Toplam ({ FORM($variant, "full") }): { $all }.
findings-move = Hamle
findings-games = Oyun
findings-wins = { $side }
findings-draws = Berab.
findings-unfinished = Sonuçsuz
findings-legend = █ { $first } ▒ berabere ░ { $second }
findings-indexing = Dizinleniyor, %{ $percent }
findings-failed = Gösterilecek bir şey yok: { $failure }.
findings-busy = gezgin, oyunlarını henüz listelemedi

## Tam ekran

screen-needs-terminal = {"--tui"} için girdi de çıktı da terminal olmalı; boruyla oynamak için bu seçeneği vermeyin
screen-too-small = Pencereyi en az { $size } yapın ya da {"q"} tuşuna basın.
screen-thinking = { $side } düşünüyor...
screen-thinking-of-draw = { $side } beraberliği düşünüyor...
screen-offer = { $side } beraberlik teklif ediyor: {"o"} kabul, Esc ya da { FORM($other, "gen") } hamlesi ret.
screen-paused = Saat durdu: = yeniden başlatır.
screen-earlier = Önceki bir konum: > oyuna döner, {"z"} analizi açar.
screen-jump-on = Almayı sürdürün ya da durmak için aynı kareyi yeniden seçin.
screen-stopped-short = Bu alış sürebilirdi: { $jump }. {"u"} geri alır.
screen-looking = İyi bir hamle aranıyor...
screen-reviewing = Sondan başa inceleniyor: { $done }/{ $all } hamle...
screen-result = { $reason }. { $verdict }.
screen-game-over = Oyun bitti. { $reason }. { $verdict }.
screen-warning = Uyarı: { $warning }.
screen-unsound = Hataya kadar gösteriliyor: { $fault }.
screen-clock = Saat
screen-evaluation = Değerlendirme
screen-moves = Hamleler
screen-analysis = Analiz
screen-notes = Notlar
screen-level = seviye { $level }
screen-alternatives = Ayrıca: { $moves }
screen-footer = ? yardım  {"u"} geri al  {"t"} ipucu  {"v"} çevir  {"n"} yeni  @ oyunlarım  {"z"} analiz  {"q"} çık
screen-footer-analysis = ? yardım  ←→ hamle  ↑↓ varyant  {"m"} hata  {"w"} değerlendirme  {"z"} oyun  {"q"} çık
screen-footer-training = {"t"} ipucu  {"u"} tekrar  { word-solution } (yazın)  {"z"} analiz  . sonraki  {"q"} çık
screen-footer-short = ? yardım  {"u"} geri al  {"n"} yeni  {"q"} çık
screen-help = Yardım
screen-help-keys = oklar kaydırır, başka bir tuş kapatır
screen-keys =
    fare | taşa, sonra konacağı her kareye tıklayın ya da sürükleyin
    oklar, {"hjkl"} | imleci taşır; {"HJKL"}, PgUp ve PgDn daha uzağa gider
    Enter, Boşluk | kareyi seçer; yeniden seçmek hamleyi orada bitirir
    Tab | oynayabilen sonraki taşa ya da sonraki hedefe gider
    Esc | taşı yerine bırakır
    {"c3d4, 11-15"} | bir hamle ya da sözcük ({ word-undo }, { word-level } 3), sonra Enter
    {"u, r, ="} | geri alır; yineler; saati durdurur ya da başlatır
    {"t"} | hamle önerir (kötü hamlede uyarı için "{ word-coach }" yazın)
    {"v, #, w"} | tahtayı çevirir; kare numaraları; değerlendirme çubuğu
    {"o, s"} | beraberlik; kaydeder (bırakmak için "{ word-resign }" yazın)
    {"[, ]"} | hamleleri kaydırır; tekerlek, gösterdiği yeri kaydırır
    {"n, @, q"} | yeni oyun; oyunlarım; çıkış
    {", . < >"} | bir hamle geri ve ileri; başa ve sona gider
    {"z, m"} | analize girer ve çıkar; sonraki hata
    analizde | oklar hamle ve varyant gezer; {"u"} değişikliği geri alır
    {""} | analiz sözcükleri kurallardan sonra listelenir
screen-marks = {"[ ]"} imleç   ( ) elde   ● buraya gidebilir   × kalkar   ! almak zorunda
screen-rules = { CAPITAL(FORM($rules, "rules")) }{ $is_plain ->
    [true] {""}
   *[false] , özel kurallarla
}
screen-words = Analiz sözcükleri
banner-engine = { $name } motoru { FORM($side, "ile") } oynuyor.
banner-engine-both = { $name } motoru iki tarafı da oynuyor.
talk-breakdown = { CAPITAL($fault) }. { $is_timed ->
    [true] Oyun olduğu gibi duruyor, saati de durduruldu.
   *[false] Oyun olduğu gibi duruyor.
}
talk-retry-or-relieve = "{ word-retry }" ya da Damson sürdürsün diye "{ word-level } { $level }" yazın
talk-relieve = Damson sürdürsün diye "{ word-level } { $level }" yazın
words-engine = { word-engine } | öteki motor oynar; "{ word-engine } { word-off }" ile Damson
words-analyser = { word-engine } | öteki motor analiz eder; "{ word-engine } { word-off }" ile Damson
words-lines =
    { word-lines } {"[N]"} | şimdilik en iyi devam yolları; "{ word-lines } { word-off }" gizler
    { word-lines } { word-time } {"N"} | her konumu N saniye arar; "{ word-off }" sınırı kaldırır
    { word-lines } { word-threads } {"N"} | N iş parçacığıyla arar
    { word-lines } { word-memory } {"N"} | N MiB bellekle arar
words-one-line = { word-line } {"N [M]"} | N. yolun tamamı; sonunda ya da M yarı hamlede tahta
typed-lines-form = "{ word-lines }" sözcüğünden sonra bir sayı, "{ word-off }" ya da bir sayıyla birlikte "{ word-time }", "{ word-threads }" veya "{ word-memory }" yazın
typed-line-form = "{ word-line }" sözcüğünden sonra numarasını, isterseniz kaç yarı hamle oynanacağını da yazın: { word-line } 2 5 gibi
typed-engine-form = "{ word-engine }" sözcüğünden sonra "{ word-on }" ya da "{ word-off }" yazın; program yalnız {"--engine"} ile belirtilir
typed-no-lines = henüz devam yolu yok: önce "{ word-lines }" yazın
typed-no-such-line = 1 ile { $last } arasında bir yol verin
typed-no-engine = başka motor yok: programı {"--engine"} ile başlatın
typed-engine-is-off = başka bir motor oynamıyor
typed-own-engine-only = öteki motor tek yol verir, iş parçacığı ve bellek ayarı kendindedir: önce "{ word-engine } { word-off }" yazın
lines-own-engine = Damson
lines-starting = { $name } arıyor
lines-searching = { $name }, şimdilik derinlik { $depth }
lines-searched = { $name }, derinlik { $depth }
lines-row = { $number }. { $score } { $moves }
lines-preview = Önizleme ({ $score }): { $moves }.
screen-preview-keys = Oklar hamleleri gezer, Esc geri döner.
screen-menu = Yeni oyun
screen-menu-keys = oklar seçer, Enter başlatır, @ oyunlarım, Esc
screen-menu-game = Oyun
screen-menu-rules = Kurallar
screen-menu-board = Tahta
screen-menu-players = Oyuncular
screen-menu-level = Seviye
screen-menu-level-of = { $level }/{ $highest }
screen-menu-no-clock = yok
screen-menu-with = Açık
screen-menu-without = Kapalı
screen-menu-start = Başla
screen-menu-people = iki kişi
screen-menu-you-first = siz ({ $side }) ve bilgisayar
screen-menu-you-second = bilgisayar ve siz ({ $side })
screen-menu-computers = bilgisayar kendine karşı
screen-menu-unplayable = Oynanamaz: { $cause }.
screen-menu-house-rule = Özel kural: { FORM($summary, "clause") }.
screen-games = Oyunlarım
screen-games-keys = yazarak arayın, oklar seçer, Enter uygular, Esc
screen-games-filter = Filtre:
screen-games-count = { $matching }/{ $all } oyun
screen-games-deleted-game = Silindi: { $game }
screen-games-go-on = Devam
screen-games-open = Aç
screen-games-review = İncele
screen-games-copy = Kopya kaydet
screen-games-delete = Sil
screen-games-restore = Geri getir
screen-games-saved = { $name } dosyasına kaydedildi.
screen-games-deleted = Silindi. Listenin sonunda duruyor, geri getirilebilir.
screen-games-restored = Geri getirildi.

## Turnuvalar

system-round-robin = Döner turnuva
system-double-round-robin = Çift devreli döner
system-swiss = İsviçre sistemi
tourney-no-name = bir ad eksik
tourney-long-name = bir ad en çok { $most } karakter olur; "{ $name }" daha uzun
tourney-name-taken = "{ $value }" iki kez girilmiş: her oyuncuya ayrı bir ad verin
tourney-too-many = bir turnuvada en çok { $value } oyuncu olur
tourney-no-such-player = bu turnuvada "{ $value }" adlı bir oyuncu yok
tourney-too-few = bir tur için en az iki oyuncu gerekir
tourney-wrong-rounds = tur sayısı { $least } ile { $most } arasında olmalı
tourney-over = turnuva { $value } turun sonunda bitti
tourney-unfinished = { $round }. turda hâlâ { $count } sonuç eksik
tourney-not-begun = henüz hiçbir tur eşlendirilmedi
tourney-no-such-round = { $round }. tur yok: son eşlendirilen { $last }. tur
tourney-no-such-board = { $round }. turda { $board }. masada oyun yok
tourney-has-results = { $value }. turda sonuçlar var: turu geri almadan önce onları silin
tourney-met-everyone = { $name } herkesle oynadığı için { $round }. tur eşlendirilemiyor: turnuvayı bitirin ya da oyuncu ekleyin
tourney-only-rematches = iki oyuncu yeniden karşılaşmadan { $value }. tur eşlendirilemiyor: turnuvayı bitirin ya da oyuncu ekleyin
tourney-only-second-bye = bir oyuncu ikinci kez bay geçmeden { $value }. tur eşlendirilemiyor: turnuvayı bitirin ya da bir oyuncu ekleyin
tourney-only-wrong-colours = bir oyuncu aynı rengi üst üste üç kez ya da ötekinden üç kez fazla almadan { $value }. tur eşlendirilemiyor: turnuvayı bitirin ya da oyuncu ekleyin
roster-empty = listede ad yok
roster-no-name = listenin { $value }. satırında ad yok
roster-broken-name = listenin { $value }. satırındaki ad birkaç satıra yayılıyor: kapatılmamış bir tırnak arayın
roster-bad-rating = listenin { $line }. satırındaki "{ $text }" bir reyting değil: en çok 9999 olan bir sayı verin ya da boş bırakın
roster-skipped = { $line }. satır ("{ $text }") oyuncu olarak alınmadı.
roster-unused = İçinde "{ $text }" olan sütun kullanılmadı. İlk satırdaki "name" ve "rating" başlıkları hangi sütunların kullanılacağını belirler.
column-place = Sıra
column-name = Ad
column-rating = Reyting
column-games = Oyun
column-wins = Gal.
column-draws = Ber.
column-losses = Yen.
column-points = Puan
column-mutual = İkili
column-truncated-solkoff = Solkoff−1
column-solkoff-plus = Solkoff+
column-solkoff = Solkoff
column-sonneborn-berger = SB
column-round = T{ $round }

## Sayfa: menü ve ana sayfa

page-window-title = { $game } · Damson
page-loading = Yükleniyor
page-close = Kapat
page-download = İndir
page-sentence = { $clause }.
page-piece = { $side } { $piece }
page-navigation =
    .aria-label = Ana menü
page-home = Ana sayfa
page-menu = Menü
page-menu-game =
    .aria-label = Bu oyun
page-menu-places =
    .aria-label = Git
page-menu-settings =
    .aria-label = Ayarlar
page-menu-board = Tahta
page-new-game = Yeni oyun
page-train = Antrenman
page-progress = İlerleme
page-my-games = Oyunlarım
page-menu-open = Aç
page-menu-editor = Editör
page-menu-rules = Kurallar
page-coach = Antrenör
page-sound = Ses
page-theme = Koyu tema
page-language =
    .aria-label = Dil
page-looks = Tahta ve taşlar
page-looks-board = Tahta
page-looks-pieces = Taşlar
page-look =
    { $look ->
        [wood] Ahşap
        [meadow] Çayır
        [ocean] Okyanus
        [faces] Yüzler
        [contrast] Yüksek kontrast
       *[classic] Klasik
    }
page-home-games =
    .aria-label = Oyun
page-home-play = Oyna
page-home-change = Değiştir
page-home-terms =
    { $opponent ->
        [friend] İki kişi. { $game }
        [watch] { $level }. seviyeyi izle. { $game }
       *[computer] { $level }. seviye. { $game }
    }
page-home-timed = { $terms }. Saat: { $clock }
page-home-learn = Öğren
page-home-lessons =
    { $done ->
        [0] Yeni misiniz? Buradan başlayın
       *[other] { $done }/{ $total } ders bitti
    }
page-home-unrated = Kazandıran hamleyi bulun
page-rating = Bulmaca puanınız: { $rating }
page-home-go-on = Oyuna devam et
page-home-daily = Günün bulmacası
page-home-today =
    { $daily ->
        [solved] Çözüldü
        [failed] Çözüme baktınız
       *[new] Her gün bir yenisi
    }
page-home-streak = { $today } · üst üste { $streak } gün
page-home-next = Sıradaki rakip
page-home-friends = Arkadaşlar
page-home-study = Analiz
page-lessons = Dersler
page-rung-done = Bitti
page-ladder = Geçilen seviyeler
page-tally =
    { $kind ->
        [wins] Galibiyet
        [draws] Beraberlik
        [losses] Yenilgi
       *[streak] Günlük bulmaca serisi
    }
page-rating-graph = Puanınızın grafiği. { $first } ile başladı, { $lowest } ile { $highest } arasında değişti
page-program-stopped = Program durdu. Yeniden başlatın; oyun buradan devam eder.
page-program-silent = Program yanıt vermiyor: devam etmek için yeniden başlatın.
page-program-restarted = Program bu arada yeniden başlatıldı: bir daha deneyin.
page-proxy = Damson yerine aradaki bir şey { $status } koduyla yanıt verdi: yeniden deneyin.
page-file-too-large = Bu dosya çok büyük: sınır { $limit } MiB.
page-download-unsaved = Kaydedilmeyenleri indir

## Sayfa: tahta ve oyun

page-table =
    .aria-label = Tahta ve oyuncular
page-board = Tahta
page-board-cramped = Tahta bu ekrana sığmıyor: kaydırın.
page-square-empty = boş
page-square-vacant = boş olmalı
page-square-last = son hamle
page-square-cleared = taş kalktı
page-square-due = oynamak zorunda
page-square-selected = seçili
page-square-target = gidilebilir
page-square-strike = taş alır
page-square-goal = yıldız
page-square-queued = hazırlanan hamle
page-spoken-path = { $path }, { $square }
page-spoken-move = { $side } oynadı: { $path }.
page-spoken-capture = { $side } oynadı: { $path }. Kalkan taşlar: { $squares }.
page-spoken-pieces = { $pieces }: { $squares }.
page-spoken-turn = Sıra { FORM($side, "loc") }.
page-spoken-targets = Gidebileceği kareler: { $targets }.
page-spoken-strike = { $square } ({ $squares } kalkar)
page-spoken-may-stop = Hamleyi burada bitirmek için taşı yeniden seçin.
page-spoken-no-move = Bu taşın geçerli hamlesi yok.
page-spoken-too-many = Sayılamayacak kadar çok hamle var.
page-spoken-queued = Sıra size gelince { $from } karesinden { $to } karesine oynanacak.
page-spoken-short-of-time = { FORM($side, "gen") } süresi azaldı.
page-how-to-move = Bir taş, sonra bir kare seçin.
page-other-turn = Sıra { FORM($side, "loc") }.
page-duty-elsewhere = { $side } taş almak zorunda, ama bu { $piece } ile değil.
page-no-move = Bu { $piece } şu an oynayamaz.
page-capture-round = Tam tur atarak almak için { FORM($piece, "acc") } yeniden seçin.
page-tap-again = Patlatmak için kareye bir daha dokunun.
page-which-hop = { $square } karesinde biten { $count } alış var. Sıradaki atlayışı seçin: { $hops }.
page-jump-again = Yine atlamak için sıradaki kareyi seçin.
page-end-move = Hamleyi burada bitir
page-cancel-move = Hamleye baştan başla
page-doubt = Emin misiniz?
page-reconsider = Yeniden seç
page-insist = Yine de oyna
page-typed =
    .aria-label = Bir hamle yazın
page-typed-prompt = Bir hamle yazın
page-typed-example = Hamle yazın: { $move } gibi
page-typed-submit = Oyna
page-you = Siz
page-computer = Bilgisayar
page-computer-level = Bilgisayar, seviye { $level }
page-player-thinking = düşünüyor
page-player-to-move = hamlede
page-clock-of = { FORM($side, "gen") } saati
page-presence =
    { $presence ->
        [open] boş
        [away] bağlı değil
       *[connected] bağlı
    }
page-panel =
    .aria-label = Oyun
page-modes =
    .aria-label = Mod
page-mode-play = Oyun
page-mode-analysis = Analiz
page-mode-explorer = Açılışlar
    .title = Açılış gezginini göster ya da gizle (E)
page-to-move = Sıra { FORM($side, "loc") }
page-your-move = Sıra sizde
page-thinking = { $side } düşünüyor…
page-looking-back = Önceki konum
page-paused = Duraklatıldı
page-waiting-for-players = Oyuncular bekleniyor
page-waiting-for-opponent = Rakibiniz bekleniyor
page-game-over = Oyun bitti: { $verdict }.
page-duty = { $side } taş almak zorunda.
page-may-claim = Beraberlik istenebilir.
page-draw-offered = { $side } beraberlik teklif ediyor.
page-accept =
    { $wish ->
        [draw] Beraberliği kabul et
        [undo] Geri almayı kabul et
       *[other] Rövanşı kabul et
    }
page-decline = Reddet
page-resume = Devam
page-return = Oyuna dön
page-keep = Sakla
    .title = Bu oyunu Oyunlarım'da sakla
page-kept = Oyun artık Oyunlarım'da.
page-record-fault = Kayıt, hataya kadar gösteriliyor.
page-moves =
    .aria-label = Hamleler
page-blast-spoken = patlama
page-blast = Patlama
page-download-plain = Süreler olmadan indir
    .title = Süreleri okuyamayan CheckerBoard için
page-steps =
    .aria-label = Oyunda hamle hamle gezin
page-flip = Tahtayı çevir
    .title = Tahtayı çevir (F)
page-first = Başa
    .title = İlk konum (Home)
page-back = Geri
    .title = Önceki hamle (Sol)
page-forward = İleri
    .title = Sonraki hamle (Sağ)
page-last = Sona
    .title = Son hamle (End)
page-download-diagram = Diyagramı indir
page-download-record = Kaydı indir
page-undo = Geri al
page-redo = Yinele
page-hint = İpucu
page-pause = Durdur
    .title = Saati durdur (S)
page-offer-draw = Beraberlik
page-claim-draw = Berabere bitir
page-resign = Terk
page-confirm-alone = Oyun terk edilsin mi?
page-confirm-who =
    { $step ->
        [draw] Beraberliği kim teklif ediyor?
       *[resign] Kim terk ediyor?
    }
page-confirm-choice =
    { $step ->
        [draw] { $name } teklif ediyor
       *[resign] { $name } terk ediyor
    }
page-confirm-cancel = Devam et
page-you-win = Kazandınız!
page-climb = { $level }. seviyeye geç
page-swap =
    .title = Renkleri değiştirerek rövanş
page-rematch = Rövanş
page-rematch-as = { FORM($side, "ile") } rövanş
page-swap-colours = Renk değiştir
page-review = İncele
page-same-colours = Aynı renkler
    .title = Aynı renklerle rövanş
page-easier = Daha kolay
    .title = Bir alt seviyede rövanş
page-harder = Daha zor
    .title = Bir üst seviyede rövanş
page-picture = Resim
    .title = Son konumu HTML dosyası olarak indir
page-picture-path = Bu oyunun resmi { $path } dosyasında
page-score =
    { $draws ->
        [0] Skor: { $first } { $wins }, { $second } { $losses }
       *[other] Skor: { $first } { $wins }, { $second } { $losses }, berabere { $draws }
    }

## Sayfa: analiz, notlar ve inceleme

page-gauge =
    .aria-label = Değerlendirme
page-gauge-value = { $side } için { $score }
page-best-lines =
    .aria-label = En iyi devam yolları
page-depth = { $side } için, derinlik { $depth }
page-depth-by = { $side } için, derinlik { $depth }, motor: { $name }
page-preview = Önizle
page-preview-line = { $number }. devam yolunu önizle
page-reader-title = Bu devam yolunun değeri { $score }. Oyun olduğu gibi kalır.
page-reader-back = Geri
page-reader-forward = İleri
page-reader-close = Kapat
page-analyser = Ayarlar
page-analyser-title = Analiz ayarları
page-analyser-time = Konum başına süre
page-analyser-seconds = { $seconds } saniye
page-analyser-minutes = { $minutes } dakika
page-analyser-endless = Sınırsız
page-analyser-lines = Yol sayısı
page-analyser-threads = Çekirdek
page-analyser-memory = Bellek
page-analyser-mebibytes = { $size } MiB
page-analyser-other = Başka bir motor tek devam yolu verir; çekirdek ve bellek ayarları kendindedir.
page-analyser-apply = Yeniden analiz et
page-engine = Motor
page-own-engine = Damson
page-engine-failed = Oyun bekliyor
page-engine-retry = Yine dene
page-engine-relieve = Damson { $level }. seviyede oynasın
page-searching = Aranıyor
page-after-review = İncelemeden sonra
page-next-mistake = Sonraki hata
    .title = Sonraki hata (X)
page-write-comment = Yorum
    .title = Yorum (C)
page-revert = Geri al
    .title = Son değişikliği geri al (U)
page-mainline = Ana varyant yap
page-prune = Varyantı sil
page-play-from-here = Buradan oyna
page-comment-on-start = Başlangıç için yorum
page-comment-on-move = { $move } için yorum
page-comment-text =
    .placeholder = Enter yeni paragraf açar. Boş yorum silinir.
page-comment-save = Yorumu kaydet
    .title = Yorumu kaydet (Ctrl+Enter)
page-onward-fork = Bilgisayarla oyna
page-onward-note = Böylece yeni bir oyun başlar, bu oyun olduğu gibi kalır. Ya da bu oyunu kendi oyuncularıyla sürdürün; sonraki hamleler varyant olarak saklanır.
page-onward-promote = Bu oyunda devam et
page-show-signs = İşaret
    .title = Hamleyi işaretle ya da diyagram iste (K)
page-signs-on = { $move } için işaret
page-signs-start = Başlangıç için işaret
page-signs-move = Hamle
page-signs-position = Sonraki konum
page-signs-diagram = Föyde buraya diyagram koy
page-has-diagram = diyagram
page-show-pen = Oklar
    .title = Ok ve halka çiz (D)
page-pen =
    .aria-label = Oklar ve halkalar
page-pen-inks =
    .aria-label = Renk
page-ink-green = Yeşil
page-ink-red = Kırmızı
page-ink-blue = Mavi
page-ink-yellow = Sarı
page-pen-erase = Hepsini sil
page-pen-done = Bitti
page-pen-note = Ok için iki kare, halka için aynı kareyi iki kez seçin. Aynısını yinelemek çizimi siler.
page-spoken-pen-begun = Başlangıç: { $square }. Ok için başka bir kare, halka için bu kareyi seçin.
page-details = Oyuncular ve turnuva
page-details-event = Turnuva
page-details-site = Yer
page-details-round = Tur
page-details-date = Tarih, önce yıl
page-details-save = Bilgileri kaydet
page-download-handout = Föy indir
    .title = Notları ve diyagramlarıyla oyun, yazdırılacak bir sayfa olarak
page-collection-handout = Oyunları yazdır
page-keys-notes = Hamleyi işaretle, ok çiz. Farenin sağ tuşu da çizer.
page-review-panel =
    .aria-label = İnceleme
page-review-progress = Sondan başa inceleniyor: { $done }/{ $total } hamle…
page-review-graph = { FORM($side, "gen") } oyun boyunca şansı
page-review-marker =
    { $fault ->
        [inaccuracy] { $move } kusurlu hamle
        [blunder] { $move } gaf
       *[mistake] { $move } hata
    }
page-review-heading =
    { $fault ->
        [inaccuracy] Kusurlu
        [blunder] Gaf
       *[mistake] Hata
    }
page-review-lesson =
    { $fault ->
        [inaccuracy] Kusurlu hamle. { $lesson }
        [blunder] Gaf. { $lesson }
       *[mistake] Hata. { $lesson }
    }
page-review-accuracy = İsabet: { $shares }
page-review-share = { $side } { $share }
page-review-quick = Hızlı inceleme
page-review-deep = Derin inceleme
page-fault-count =
    { $fault ->
        [inaccuracy] { $count } kusurlu hamle
        [blunder] { $count } gaf
       *[mistake] { $count } hata
    }
page-verdict = { FORM($side, "gen") } oyununda { $faults } var.
page-faultless = { $side } hiç hata yapmadı.
page-learn-own = Hatalarınızdan öğrenin
page-learn-these = Bu hatalardan öğrenin

## Sayfa: gezgin, arama ve editör

page-explorer =
    .aria-label = Açılış gezgini
page-explorer-source =
    .aria-label = Kimin oyunları
page-explorer-opened = Açılan dosya
page-explorer-remove = Kaldır
    .title = Bu arşivi listeden çıkar
page-explorer-add = Ekle
    .title = Bir oyun dosyasını arşiv olarak ekle
page-explorer-player =
    .aria-label = Oyuncu
    .placeholder = Oyuncu
page-explorer-side =
    .aria-label = Oyuncunun rengi
page-explorer-either-side = Her iki renk
page-explorer-as-side = { FORM($side, "ile") }
page-explorer-variations = Varyantlar
    .title = Oyunların varyantlarını da say
page-explorer-indexing = Oyunlar dizinleniyor
page-explorer-found =
    .aria-label = Devam yolları ve oyunlar
page-explorer-more = Daha çok oyun
page-explorer-all = Tümü
page-explorer-results = { $first } galibiyeti { $wins }, beraberlik { $draws }, { $second } galibiyeti { $losses }{ $unfinished ->
        [0] {""}
       *[other] , sonuçsuz { $unfinished }
    }
page-explorer-no-result = henüz sonuç yok
page-explorer-unnamed = Adsız oyuncular
page-explorer-other-kind = Göz at: { $kind } ({ $games })
page-explorer-no-game = Bu konuma ulaşan oyun yok.
page-explorer-no-game-of-player = O oyuncunun bu konuma ulaşan oyunu yok.
page-explorer-other-rules = Bu oyunların hiçbiri bu kurallarla ve bu tahtada oynanmamış.
page-explorer-unusable = Burada dizilebilen bir oyun yok.
page-explorer-empty = Henüz oyununuz yok. Birkaç oyun oynayın ya da bir oyun dosyası açıp ona göz atın.
page-search-title = Oyun bul
page-search-source = Kaynak
page-search-any-kind = Tüm kurallar
page-search-kind = { $kind } ({ $games })
page-search-player = Oyuncu
page-search-opponent = Rakibi
page-search-event = Turnuva
page-search-date = Tarih
page-search-date-field =
    .placeholder = 1995 ya da 1990-1995
page-search-result = Sonuç
page-search-any-result = Tüm sonuçlar
page-search-won = { $side } kazandı
page-search-drawn = Berabere
page-search-unfinished = Sonuç yok
page-search-pattern = Kalıp
page-search-draw = Tahtada diz
page-search-submit = Ara
page-search-placed = { $details }; { $place }
page-search-no-games = Burada henüz oyun yok. Birkaç oyun oynayın ya da bir oyun dosyası açıp onda arayın.
page-editor-table =
    .aria-label = Konum
page-editor-title = Konum editörü
page-editor-note = Bir taş, sonra onu koyacağınız kareyi seçin. Taşın yerini değiştirmek için sürükleyin, kaldırmak için tahtanın dışına bırakın.
page-editor-purpose =
    .aria-label = Ne dizilecek
page-editor-for-position = Konum
page-editor-for-pattern = Aranacak kalıp
page-editor-pattern-note = Yalnız önemli taşları koyun ve boş olması gereken kareleri işaretleyin. Öteki karelerde her şey olabilir.
page-editor-vacant = Boş olmalı
page-editor-pattern-text = Kalıbın metni
page-editor-search = Oyun bul
page-editor-piece = Taş
page-editor-eraser = Kaldır
page-editor-turn = Sıra
page-editor-clear = Tahtayı boşalt
page-editor-reset = Başlangıç konumu
page-editor-text = Konumun metni
page-editor-cancel = Vazgeç
page-editor-analyse = Analiz et
page-editor-play = Oyna

## Sayfa: yeni oyun, dosyalar ve oyunlarım

page-game = Oyun
page-rules = Kurallar
page-house-rules = Özel kurallar
page-size = Boyut
page-width = En
page-height = Boy
page-extent-missing = { $extent ->
        [height] Boy
       *[width] En
    }, { $least } ile { $most } arasında bir çift sayı olmalı.
page-extent-wrong = { $extent ->
        [height] Boy
       *[width] En
    }, { $least } ile { $most } arasında bir çift sayı olmalı; { $given } olmaz.
page-opponent = Rakip
page-opponent-friend = Arkadaş
page-opponent-watch = İzle
page-one-screen = İkiniz de bu ekranda oynarsınız. Başka cihazdaki bir arkadaş için programı { $flags } ile çalıştırın.
page-level = Seviye
page-level-strength = Seviye { $level }, { $strength ->
        [child] çocuklar için
        [beginner] acemi
        [casual] amatör
        [practised] deneyimli
        [strong] güçlü
       *[full] tam güç
    }
page-level-about = { $name }. { $level ->
        [1] Verdiğiniz taşların çoğunu alır, yanıtınıza hiç bakmaz.
        [2] Alabildiğini alır, yanıtınıza bakmaz.
        [3] Onu yenmek 2. seviyeden biraz daha zordur.
        [4] Basit tehditleri görür, ama bazılarını kaçırır.
        [5] Daha sağlam oynar, ama gafil avlanabilir.
        [6] Dikkatlidir, ama yine de tuzağa düşebilir.
        [7] Nadiren hata yapar.
        [8] Epey ilerisini hesaplar.
        [9] Daha da ilerisini hesaplar, yine de hemen yanıt verir.
       *[10] Biraz düşünür ve elinden gelenin en iyisini oynar.
    }
page-coach-offer = Taş kaybetmeden önce antrenör uyarsın
page-your-side = Renginiz
page-random-side = Kura
page-clock = Saat
page-clock-legend = Kişi başı dakika + hamle başı saniye
page-clock-none = Yok
page-clock-custom = Özel
page-clock-each = Hamle başı
page-clock-each-move = Her hamle için saniye
page-clock-each-wrong = Saniye, sıfırdan büyük bir sayı olmalı; 30 gibi.
page-clock-per-move = hamle başına { $seconds } saniye
page-clock-minutes = Kişi başı dakika
page-clock-seconds = Hamle başı saniye
page-clock-minutes-wrong = Dakika, sıfırdan büyük bir sayı olmalı; 5 ya da 0.5 gibi.
page-clock-seconds-wrong = Hamle başına saniye bir sayı ya da 0 olmalı.
page-names = Adlar
page-your-name = Adınız
page-name-of = { FORM($side, "gen") } adı
page-name-field =
    .placeholder = İsteğe bağlı
page-start-position = Başlangıç konumu
page-start-position-field =
    .placeholder = Olağan diziliş ya da bir FEN
page-ballot = İlk üç hamle için kura çek
page-previous-game = Önceki oyun
page-start = Oyunu başlat
page-open-title = Bir oyun ya da konum aç
page-open-file = Bir PDN dosyası seçin ya da sayfaya bırakın
page-open-paste = Ya da bir kayıt, FEN veya bağlantı yapıştırın
page-open = Aç
page-open-other-rules = Bu konum başka kurallar gerektiriyor. Oyun artık { $game }.
page-encoding = Adlar yanlış görünüyorsa kodlamayı seçin
page-encoding-guessed = Kendiliğinden belirle
page-encoding-unicode = Unicode (UTF-8)
page-encoding-western = Batı Avrupa
page-encoding-central = Orta Avrupa
page-encoding-baltic = Baltık
page-encoding-cyrillic = Kiril (Windows)
page-encoding-cyrillic-dos = Kiril (DOS)
page-collection-explore = Açılışlarına bak
page-collection-search = Bu oyunlarda ara
page-collection-print = Problemleri yazdır
page-collection-filter =
    .aria-label = Filtre
    .placeholder = Oyuncu ya da turnuva bulun
page-list-earlier = Önceki sayfa
page-list-later = Sonraki sayfa
page-list-count = { $total } oyun
page-list-matching = { $matching }/{ $total } oyun
page-list-range = { $first }–{ $last } / { $matching }
page-library-shelf =
    .aria-label = Hangi oyunlar
page-library-kept = Kayıtlı
page-library-deleted = Silinen
page-library-filter =
    .aria-label = Filtre
    .placeholder = Oyuncu, kural, tarih ya da sonuç bulun
page-library-empty = Oynadığınız ve açıp değiştirdiğiniz her oyun burada saklanır.
page-library-on-board = tahtada
page-library-go-on = Devam
page-library-delete = Sil
page-library-restore = Geri getir
page-library-was-deleted = { $players } oyunu silindi.
page-library-undo = Geri getir
page-library-export = Dışa aktar
page-library-import = İçe aktar
page-importing = Aktarılıyor…
page-import-added = { $count } oyun eklendi.
page-import-known = { $count } oyun sizde zaten vardı.
page-import-progress = Antrenmandaki ilerlemeniz aktarıldı.
page-import-events = { $count } turnuva eklendi.
page-import-doubtful = Uyarı alan { $count } oyunu kontrol edin. İlki: { $warning }.
page-import-faulty = Hatalı { $count } oyun atlandı. İlki: { $fault }.

## Sayfa: antrenman, bağlantılar ve kurallar

page-train-rules = Oyun ve kurallar
page-train-choice = { $game }: { $rules }
page-train-puzzles = Bulmacalar
page-train-puzzles-note = Kazandıran tek hamleyi bulun. Bulmacalar puanınıza göre seçilir; bulamadıklarınız yeniden gelir.
page-train-mistakes = Hatalarınız
page-train-mistakes-note = Hangi kuralla olursa olsun, kendi oyunlarınızdaki hataların yerine daha iyi hamleler bulun.
page-train-endings = Oyun sonları
page-train-endings-note = Kusursuz savunmaya karşı kazanın ya da dayanın.
page-train-next-ending = Kaldığınız yerden
page-train-ending = { $number }: { $aim }
page-train-file = Ya da problem içeren bir PDN dosyası seçin
page-choice = Temaya göre bulmacalar: çözün ya da yazdırın
page-choice-theme = Tema
page-choice-any = Tüm temalar
page-choice-count = Kaç tane
page-choice-least = En düşük zorluk
page-choice-most = En yüksek zorluk
page-choice-solve = Bunları çöz
page-choice-print = Çalışma kâğıdı hazırla
page-choice-stop = Aramayı bırak
page-choice-looking = Bulmaca aranıyor: şimdilik { $found }/{ $count }.
page-choice-saved = Çalışma kâğıdı indirilenler klasörünüzde. Açıp yazdırın.
page-repertoire = Açılış repertuvarınız
page-repertoire-file = Oynadığınız varyantları içeren bir PDN dosyası seçin
page-repertoire-drill = Varyantları çalış
page-repertoire-games = Oyunlarınız nerede saptı
page-exercise-again = Yine dene
page-exercise-next = Sonraki
page-exercise-play = Oyun oyna
page-exercise-more = Başka bulmaca
page-exercise-progress =
    .aria-label = Tamamlanan dersler
page-problem-number = Problem (1–{ $total })
page-problem-go = Git
page-peek = Analize bakarsanız bulmaca çözülmemiş sayılır ve puanınız düşer.
page-peek-daily = Çözmeden önce çözüme bakarsanız bu bulmaca serinize sayılmaz.
page-peek-anyway = Yine de bak
page-exercise-solution = Çözüm
page-exercise-skip = Atla
page-exercise-stop = Bitir
page-links-title = Bağlantı gönder
page-link-game = Adları ve notlarıyla bütün oyun
page-link-game-copy = Kopyala
    .aria-label = Oyunun bağlantısını kopyala
page-link-position = Tahtadaki konum
page-link-position-copy = Kopyala
    .aria-label = Konumun bağlantısını kopyala
page-links-local = Bu Damson sizin bilgisayarınızda çalışıyor; bağlantıyı alan kişi onu kendi Damson'ında Aç bölümüne yapıştırır.
page-link-copied =
    { $kind ->
        [position] Konumun bağlantısı kopyalandı.
       *[game] Oyunun bağlantısı kopyalandı.
    }
page-link-not-copied = Tarayıcı, sayfanın kopyalamasına izin vermiyor. Bağlantı sizin için seçildi.
page-link-too-large = Bir bağlantıya en çok 1 MiB kayıt sığar.
page-link-damaged = Bu bağlantı bozuk ya da eksik: yeniden isteyin. Oyunlarınız olduğu gibi duruyor.
page-scene-step = { CAPITAL($piece) } böyle gider
page-scene-capture = { CAPITAL($piece) } böyle alır
page-scene-leap = Yatay ya da dikey bir alış
page-scene-chain = Art arda atlayışlar
page-scene-slide = Önü açık bir { $piece }: { $effect }
page-scene-collision = { CAPITAL(FORM($piece, "dat")) } çarpınca: { $effect }
page-scene-removed =
    { $count ->
        [0] hiç taş kalkmaz
       *[other] { $count } taş kalkar
    }
page-scene-changed = { $effect }, biri de { FORM($piece, "dat") } dönüşür
page-help =
    .aria-label = Kurallar ve tuşlar
page-marks = Tahtadaki işaretler
page-mark-target = Seçilen taş buraya gidebilir
page-mark-strike = Buraya gitmek taş alır. Hangilerini aldığını görmek için üzerine gelin
page-mark-blast = Buraya gitmek taş kaldırır. Hangileri olduğunu görmek için üzerine gelin; dokunmatik ekranda ilk dokunuş patlamayı gösterir, ikincisi patlatır
page-mark-doomed = Bu taş tahtadan kalkar
page-mark-end = Daha uzun bir alış burada biter
page-mark-due = Bu taş almak zorunda
page-mark-queued = Sıradaki hamleniz. Saatli oyunda, rakibiniz düşünürken seçebilirsiniz
page-mark-last = Son hamle
page-mark-cleared = Son hamlede buradan bir taş kalktı
page-keys = Tuşlar
page-key-enter = Enter
page-key-escape = Esc
page-key-home = Home
page-key-end = End
page-keys-board = Tahtaya git. Orada oklar gezer, { $enter } taşı ya da hedefini seçer, { $escape } bırakır
page-keys-type = Hamle yaz
page-keys-step = Hamleleri gez; { $home } başa, { $end } sona gider
page-keys-variations = Varyantlar arasında geç
page-keys-undo = Geri al, yinele
page-keys-hint = İpucu, tahtayı çevir
page-keys-comment = Yorum yaz, sonraki hataya git
page-keys-clock = Saati durdur ya da yeniden başlat
page-keys-mode = Oyun ile analiz arasında geç
page-keys-explorer = Açılış gezginini göster ya da gizle
page-keys-position = Konumu ekran okuyucuya okut
page-keys-screens = Yeni oyun, oyunlarım, bu sayfa

## Sayfa: turnuvalar

page-events = Turnuvalar
page-events-all = Tüm turnuvalar
page-events-none = Bir kulüp akşamı ya da sınıf şampiyonası düzenleyin. Damson turları eşlendirir ve puan tablosunu tutar.
page-events-new = Yeni turnuva
page-events-forget = Çıkar
page-events-delete-sure = { $name }, bütün sonuçları ve oyunlarıyla silinsin mi? Bu geri alınamaz.
page-events-forget-sure = { $name } bu listeden çıkarılsın mı? Klasörü yerinde kalır.
page-event-name = Turnuvanın adı
page-event-name-field =
    .placeholder = Kulüp akşamı
page-event-system = Sistem
page-event-round-robin = Döner
page-event-double = Çift devreli döner
page-event-swiss = İsviçre
page-event-system-note =
    { $system ->
        [swiss] Her turda puanı birbirine yakın oyuncular karşılaşır. Oyuncu çok, tur azsa uygundur.
        [double-round-robin] Herkes herkesle iki kez, her renkle bir kez oynar.
       *[round-robin] Herkes herkesle bir kez oynar.
    }
page-event-rounds = Tur sayısı (sınır yoksa boş bırakın)
page-event-number-wrong = { $least } ile { $most } arasında bir tam sayı verin ya da alanı boş bırakın.
page-event-names = Adlar, her satıra bir tane
page-event-names-hint = Yazın ya da bir tablodan yapıştırın; isterseniz reytingleriyle
page-event-names-file = Adları dosyadan oku
page-event-names-count = { $count } oyuncu
page-event-create = Turnuvayı oluştur
page-event-round = { $round }. tur
page-event-earlier = Önceki
page-event-later = Sonraki
page-event-board = Masa
page-event-result = Sonuç
page-event-result-of = { $board }. masanın sonucu
page-bye = Bay geçer
page-event-forfeit = Hükmen
page-event-who-forfeits = Kim oynamadı?
page-event-both = İkisi de oynamadı
page-event-pair = { $round }. turu başlat
page-event-unpair = Turu geri al
page-event-unpair-sure = { $round }. tur geri alınsın mı? Sonra oyuncuları değiştirip turu yeniden başlatabilirsiniz.
page-event-end = Turnuvayı bitir
page-event-end-sure = Turnuva { $round }. turdan sonra bitirilsin mi?
page-event-few = En az iki oyuncu ekleyin.
page-event-open = { $round }. turda { $count } sonuç bekleniyor.
page-event-won =
    { $count ->
        [1] Turnuvanın galibi: { $names }.
       *[other] Birincilik paylaşıldı: { $names }.
    }
page-event-tabs =
    .aria-label = Ne gösterilsin
page-event-overview = Özet
page-event-pairings = Eşlendirme
page-event-standings = Sıralama
page-event-cross = Çapraz tablo
page-event-players = Oyuncular
page-event-player = Oyuncu
page-event-rating = Reyting
page-event-add = Bu oyuncuları ekle
page-event-edit = Düzelt
page-event-save = Kaydet
page-event-remove = Kaldır
page-event-withdraw = Çıkar
page-event-withdrawn = çekildi
page-event-rejoin = Geri ekle
page-event-project = Projektör
page-event-full-screen = Tam ekran
page-event-print = Yazdır
page-event-print-what = Neyi yazdırmak istersiniz?
page-event-export = Dışa aktar
page-event-csv = Sıralama, hesap tablosu için (CSV)
page-event-cross-csv = Çapraz tablo, hesap tablosu için (CSV)
page-event-pdn = Bütün oyunlar (PDN)
page-event-html = Bütün rapor, web sayfası olarak (HTML)

## Sayfa: cihazlar arası oyun

page-host-own-board = Tahtam
page-host-invite = Davet et
page-host-friend = Başka cihazdaki bir arkadaş
page-host-guests = İki konuk, kulüpteki gibi
page-host-count = Kaç oyun
page-host-count-wrong = Oyun sayısı 1 ile { $most } arasında olur.
page-shared-games = Paylaşılan oyunlar
page-shared-new = Yeni paylaşılan oyun
page-shared-none = Henüz paylaşılan oyun yok.
page-shared-closing = Bir oyunu kapatınca bağlantıları geçersiz olur. Oynananlar Oyunlarım'da kalır.
page-shared-game = Oyun { $number }
page-shared-play = Oyna
page-shared-watch = İzle
page-shared-links = Bağlantılar
page-shared-close = Kapat
page-shared-close-sure = Temelli kapansın mı?
page-shared-not-started = başlamadı
page-shared-move = { $number }. hamle
page-shared-round = { $number }. oyun, { $progress }
page-shared-watching = { $count } izleyici
page-seat-open = boş yer
page-seat-withdrawn = { $name } (bağlantısı iptal)
page-seat-own = { $name } (siz)
page-seat-away = { $name } (bağlı değil)
page-invite-title = { $number }. oyuna davet edin
page-invite-unreachable = Bu bağlantılar yalnız bu bilgisayarda çalışır. Başka cihazlar için bir ağa bağlanın ve programı adres vermeden { "--share" } ile başlatın.
page-invite-for-side = { $side } için
page-invite-for-watchers = İzleyiciler için
page-invite-side-link = { FORM($side, "gen") } bağlantısı
page-invite-watchers-link = İzleyicilerin bağlantısı
page-invite-watchers = Bağlantısı olan herkes izleyebilir. İzleyen: { $count }.
page-invite-free = Yer, bu bağlantıyla ilk katılanın olur.
page-invite-taken = Yeri { $name } aldı. Boşaltmak için bağlantıyı iptal edin.
page-invite-taken-unnamed = Yeri bir konuk aldı. Boşaltmak için bağlantıyı iptal edin.
page-invite-copy = Kopyala
page-invite-copied = Kopyalandı
page-invite-not-copied = Kendiniz kopyalayın
page-invite-share = Paylaş
page-invite-withdraw = İptal et
page-invite-withdraw-sure = Bağlantı iptal edilsin mi?
page-invite-code = Karekod
page-invite-code-picture = Bağlantının karekodu
page-join-against = { $name } ile oynayın
page-join-invited = Oyuna davetlisiniz
page-join-side = { FORM($side, "ile") } oynuyorsunuz
page-join-no-clock = Saat yok
page-join-clock =
    { $seconds ->
        [0] Tempo { $control }
       *[other] Tempo { $control }; her hamlede { $seconds } sn eklenir
    }
page-join-no-storage = Bu tarayıcı depolamayı engelliyor; yeriniz yalnız bu sekme açıkken korunur. Sekmeyi kapatmayın.
page-join = Oyuna katıl
page-barred = Burada oyun yok
page-barred-again = Yine dene
page-not-sharing = Ev sahibi şu an paylaşmıyor.
page-hall-open = Telefonla oyna
page-hall-open-note = Oyuncular karekodla kaydolur, sonuçlar kendiliğinden girilir.
page-hall-door = Kayıt ve telefonlar
page-hall-census =
    { $waiting ->
        [0] Telefonlu oyuncular: { $phones }/{ $players }
       *[other] Telefonlu oyuncular: { $phones }/{ $players }. Kabul bekleyen: { $waiting }
    }
page-hall-scan = Kayıt için okutun
page-hall-sign-up-link = Kayıt bağlantısı
page-hall-renew = Bağlantıyı yenile
page-hall-renew-sure = Gerçekten yenilensin mi?
page-hall-waiting = Kabul bekleyenler ({ $count })
page-hall-admit = Kabul
page-hall-admit-as = Kabul biçimi
page-hall-as-new = yeni oyuncu olarak
page-hall-as-listed = { $name } olarak
page-hall-admit-all = Hepsini al
page-hall-refuse = Reddet
page-hall-refuse-all = Hepsini reddet
page-hall-refuse-all-sure = Hepsi reddedilsin mi?
page-hall-odd = Oyuncu sayısı tek. Kimse bay geçmesin diye boş yeri bilgisayar alabilir.
page-hall-add-computer = Bilgisayarı ekle
page-hall-players = Oyuncular ({ $count })
page-hall-device =
    { $state ->
        [connected] Bağlı
        [away] Bağlı değil
        [invited] Bağlantıyı henüz açmadı
       *[none] Telefonsuz
    }
page-hall-give-link = Bağlantı ver
page-hall-move = Başka cihaza taşı
page-hall-move-sure = Eski cihaz çıkarılsın mı?
page-hall-link-for = { $name } için bağlantı
page-hall-own-link = Oyuncunun bağlantısı
page-hall-own-link-note = Yalnız bu oyuncuya gösterin. Bağlantı, onu ilk kullanan cihazın olur.
page-hall-close = Telefonları bırak
page-hall-close-sure = Tüm bağlantı ve oyunlar bitsin mi?
page-hall-pause-all = Tümünü durdur
page-hall-resume-all = Tümünü sürdür
page-hall-add-time = +1 dk
page-hall-add-time-for = { $name } için bir dakika ekle
page-hall-held = Saat bekliyor
page-hall-result = Sonuç
page-hall-no-result = Sonuç yok
page-hall-sign-up = Kaydol
page-hall-applicant = Kaydoldunuz. Bu sayfayı açık tutun: organizatör sizi kabul edecek.
page-hall-invited = Bu sizseniz devam edin. Bağlantı bundan sonra yalnız bu cihazda çalışır.
page-hall-take-up = Bu cihazda oyna
page-hall-next = { $round }. tur başlayınca tahtanız burada açılır.
page-hall-playing = { $round }. turdaki oyununuz sürüyor.
page-hall-wooden = { $round }. turda { $board }. masada, telefonsuz oynuyorsunuz. Sonucu organizatöre bildirin.
page-hall-sitting-out = { $round }. turda oyununuz yok.
page-hall-withdrawn = Turnuvadan çıkarıldınız.
page-hall-over = Turnuva bitti.
page-hall-to-board = Tahtanıza gidin
page-hall-to-board-due = Sıra sizde: tahtanıza gidin
page-hall-table = Sıralama
page-hall-back = Sıralamaya bak
page-hall-own-games = Oyunlarınız
page-hall-others = Süren oyunlar
page-hall-round = { $round }. tur
page-hall-board = { $board }. masa
page-hall-round-board = { $round }. tur, { $board }. masa
page-hall-bye = Rakip yok
page-hall-paused = Organizatör oyunu duraklattı.
page-hall-moved-on = O oyun artık tahtada değil.
page-window-title-due = Sıra sizde · { $game } · Damson
page-take-back = Geri al
page-after-game = Oyundan sonra
page-host-absent = Ev sahibiyle bağlantı yok. Yeriniz korunuyor. Yeniden deneniyor…
page-host-silent = Ev sahibinin bilgisayarı yanıt vermiyor: geri gelince yeniden deneyin.
page-not-when-shared = Paylaşılan oyunda bu yapılamaz.
page-you-propose =
    { $wish ->
        [draw] Beraberlik teklif ettiniz.
        [undo] Hamleyi geri almak istediniz.
        [same] Aynı renklerle rövanş teklif ettiniz.
       *[swap] Rövanş teklif ettiniz.
    }
page-other-proposes =
    { $wish ->
        [draw] { $name } beraberlik teklif ediyor.
        [undo] { $name } hamlesini geri almak istiyor.
        [same] { $name } aynı renklerle rövanş teklif ediyor.
       *[swap] { $name } rövanş teklif ediyor.
    }
page-you-decline =
    { $wish ->
        [draw] Beraberliği reddettiniz.
        [undo] Geri almayı reddettiniz.
       *[other] Rövanşı reddettiniz.
    }
page-other-declines =
    { $wish ->
        [draw] { $name } beraberliği reddetti.
        [undo] { $name } geri almayı reddetti.
       *[other] { $name } rövanşı reddetti.
    }
page-clock-held = Sırası gelen oyuncu dönene kadar saat bekler.
page-move-due = Sıra sizde.
page-earlier-games = Önceki oyunlar ({ $count })
page-earlier-title = Oyun { $number }: { $players }
page-earlier-draw = Berabere
page-earlier-win = { $name } kazandı
page-earlier-shown = Bu, önceki oyunlardan biri: { $number }. oyun.
page-earlier-back = Şimdiki oyuna dön

## Komut satırı yardımı

help-play-size = Oyun tahtası
help-play-rules = Kurallar; english yerine american gibi başka yaygın adlar da olur
help-play-with = Bir özel kuralı açar
help-play-without = Bir özel kuralı kapatır. İki seçenek de yinelenebilir
help-play-position = Bu konumdan başlar
help-play-computer = Bilgisayarın oynayacağı taraf: bir renk, both (ikisi de) ya da none (hiçbiri)
help-heading-players = Oyuncular
help-play-level = Bilgisayarın gücü, 1 (acemi) ile 10 arasında; tek başına verilirse ilk hamle sizindir
help-play-coach = 1–3. seviyelere karşı, taş kaybettiren hamleden önce "Emin misiniz?" diye sorar; tek başına verilirse seviye 1
help-play-clock = Saatle oynatır: 5+3, beşer dakika ve her hamlede üç saniye eklemedir; 30s+0 saniye verir; 30/move her hamle için otuz saniyedir
help-play-ballot = İngiliz daması turnuvalarındaki 156 üç hamlelik açılıştan kurayla çekilen biriyle başlar
help-play-seed = Bilgisayarın seçimlerini yinelenebilir kılar
help-play-name = Oyuncunun adı (hatırlanır); iki kişi için iki kez verin
help-play-save = Oyunun kaydını bu dosyada tutar ve her hamleden sonra günceller
help-heading-files = Dosyalar
help-play-resume = FILE içindeki oyuna, verilmezse kendi oyunlarınızdan birine devam eder
help-play-game = games komutundaki numarasıyla hangi oyununuz ya da FILE içindeki hangi oyun
help-play-tag = Kayda bir etiket koyar, --tag "Event=Kulüp akşamı" gibi
help-play-encoding = Tahmin yanlışsa FILE dosyasını bu kodlamayla okur, windows-1254 gibi
help-play-html = Son konumu bu dosyaya çizer
help-play-engine = Bilgisayarın yerine bir Hub motoru oynar ve analiz eder, "./scan hub" gibi; --web ile her motor için ayrı verin
help-play-engine-time = Saat elverirse o motorun her hamlesi için süre; varsayılan 1
help-play-format = Tahtaların ve hamlelerin yazılış biçimi
help-play-format-text = İnsanlar için
help-play-format-classic = Yalın, betikler için: hamleler satır ve sütun çiftleridir
help-heading-display = Görünüm
help-play-numbers = Dama: kare numaralarını gösterir ve hamleleri onlarla yazar
help-play-tui = Tam ekranda, fareyle ya da oklarla oynatır
help-play-web = Tarayıcıda oynatır
help-play-port = --web ile: bu portu, 0 ise boş bir portu dinler
help-play-no-open = --web ile: adresi yazar, tarayıcıyı açmaz
help-play-share = --web ile: başka cihazların katılmasına izin verir; ADDRESS adresini, verilmezse bütün arayüzleri dinler
help-play-public-url = --share ile: vekil sunucu ya da tünel arkasında, davetlere konacak adres
help-play-color = Ne zaman renk kullanılacağı; auto terminali renklendirir ve NO_COLOR değişkenine uyar
help-play-lang = Dil: tr gibi bir kod ya da bir çeviri dosyası; terminal, sistemin dilini izler
help-play-help = Yardımı gösterir (ayrıntılar için '--help')
help-play-help-more = Yardımı gösterir (özet için '-h')
help-play-version = Sürümü gösterir
help-lessons = Tahtada birkaç küçük dersle oyunu öğretir
help-lessons-from = Bu dersten başlar; varsayılan, bitirmediğiniz ilk ders
help-lessons-tui = Tam ekranı, fareyle ya da oklarla kullanır
help-lessons-help = Yardımı gösterir
help-progress = Geçtiğiniz seviyeleri, sonuçlarınızı, puanınızı, serinizi ve derslerinizi gösterir
help-games = Oyunlarınızı, en son oynanandan başlayarak listeler
help-games-after = Bir oyunun numarasını --resume, review ya da replay ile kullanın: replay --game 2 gibi
help-games-words = Yalnız satırında bu sözcükler geçen oyunları listeler
help-train = Bulmacaları, hatalarınızı, bir dosyanın problemlerini ya da oyun sonlarını çalıştırır
help-train-file = Bir problem dosyası; varsayılan, geçerli kuralların hazır bulmacaları
help-train-daily = Günün bulmacasını sorar; herkes için aynıdır
help-train-mine = Kendi oyunlarınızdaki hataların yerine daha iyi hamleler buldurur
help-train-endings = Kusursuz savunmaya karşı oyun sonlarını çalıştırır; --position bir tane dizer
help-train-export = Bulmacaları çözümleriyle kayıt olarak yazar; varsayılan, bütün hazır bulmacalar
help-train-sheet = Bulmacaları, çözümleri ayrı olan bir diyagram sayfası olarak yazar; varsayılan 12
help-train-theme = Yalnız bu temadaki bulmacaları alır, fork ya da king-shot gibi
help-train-rating = Yalnız zorluğu bu aralıkta olan bulmacaları alır; 800-1200, 1500- ya da -900 gibi
help-train-count = Bu kadar bulmaca alır
help-train-repertoire = Bu dosyanın varyantlarında bir tarafın hamlelerini çalıştırır; --mine ile, oyunlarınızın nerede saptığını söyler
help-train-as = Repertuvarın hangi tarafa ait olduğu, white gibi
help-train-game = FILE içindeki bu problemden ya da bu oyun sonundan başlar; --mine ile yalnız bu oyununuzu alır
help-train-seed = Alıştırma seçimini yinelenebilir kılar
help-analyze = Bir konumun en iyi hamlelerini, değerleri ve devam yollarıyla bulur
help-analyze-after = Sınır verilmezse 3 saniye arar. Ctrl-C, o ana kadarki en iyi hamleyle bitirir.
help-analyze-moves = Önce bu hamleleri oynar, "11-15 23-19" gibi; aralarında hamle numaraları olabilir
help-analyze-game = FILE içindeki hangi oyun (varsayılan sonuncusu); FILE yoksa kendi oyunlarınızdan hangisi
help-analyze-move = O oyunda bu hamleden sonraki konum: 12 başlayan tarafın hamlesi, 12... yanıtıdır; varsayılan, oyunun sonu
help-analyze-time = Bir konumu bu kadar süre arar
help-analyze-depth = İki oyuncununkiler birlikte, bu kadar hamle ilerisini arar (en çok 100)
help-analyze-nodes = Bu kadar konum arar
help-analyze-threads = Aramada kullanılacak iş parçacıkları (en çok 256)
help-analyze-hash = Aranmış konumlar için bellek (en çok 16384; varsayılan 64, incelemede 16)
help-analyze-lines = En iyi hamlelerden bu kadarını gösterir (en çok 1000)
help-analyze-infinite = Ctrl-C gelene kadar arar
help-analyze-whole = Her devam yolunun yalnız ilk 12 yarı hamlesini değil, tamamını yazar
help-analyze-engine = Aramayı bir Hub motoruna yaptırır, "./scan hub" gibi
help-review = Kayıtlı oyunlardaki hataları işaretler ve her biri için daha iyi bir yol gösterir
help-review-after = FILE yoksa kendi oyunlarınızdan birini inceler ve incelemeyi onun içinde saklar. En çok zamanı şüpheli hamlelere ayırır ve her makinede aynı incelemeyi verir. Bir sınır verilirse her konum için o geçerli olur. Sondan başa gider; Ctrl-C, o ana kadar incelenen hamlelerle bitirir.
help-review-words = Oyun dosyaları ya da klasörleri; - ya da hiçbiri standart girdidir. Aralarında tahta boyutu da olabilir
help-review-rules = Etiketteki ya da tahmin edilen kurallar yerine bu kurallarla oynatır
help-review-encoding = UTF-8 olmayan metni tahmin etmek yerine bu kodlamayla okur, windows-1254 gibi
help-review-game = Dosyanın yalnız bu oyununu inceler (1'den sayarak); FILE yoksa sizin bu oyununuzu
help-review-summary = Oyunlar yerine her oyuncunun oyun sayısını, isabetini ve hatalarını yazar
help-review-quick = Olağan sürenin yaklaşık dörtte birini kullanır
help-review-deep = Olağan sürenin yaklaşık sekiz katını kullanır
help-check = Dosyalardaki her oyunu oynatır ve kayıt hatalarını listeler
help-convert = Oyunları temiz PDN ya da yazdırılacak sayfa olarak yazar veya son konumlarını verir
help-convert-to = Her oyun için ne yazılacağı
help-convert-to-pdn = Bütün kayıt, temiz PDN 3.0 olarak
help-convert-to-fen = Son konum, tek satırda
help-convert-to-html = Yorumları, varyantları ve diyagramlarıyla yazdırılacak bir sayfa
help-convert-no-clocks = CheckerBoard'un etiket sandığı saat sürelerini ve öteki bütün [%...] komutlarını çıkarır
help-find = Bir konum, kalıp, oyuncu, turnuva, tarih ya da sonuç içeren oyunları listeler
help-find-position = Ana varyantı bu konuma ulaşan oyunlar (? ile başlayan bir FEN, sıranın iki tarafta da olmasına izin verir)
help-find-pattern = Tahtada başka ne olursa olsun, bir anda bu taşları ve bu boş kareleri (E) içeren oyunlar: damada W27,K28:B19:E29, Fission'da Rb2,c3:Bc2:Ea1
help-find-player = Bir oyuncunun adında bu sözcüklerin hepsi geçen oyunlar (büyük harf ve aksan fark etmez); bir eşleşme için iki kez verin
help-find-event = Turnuva adında bu sözcüklerin hepsi geçen oyunlar
help-find-date = Bu yılın, ayın, günün ya da aralığın oyunları: 1995, 1995.03, 1990-1995, 1990- ya da -1995
help-find-result = Sonucu bu olan oyunlar: 1-0, 0-1, 1/2-1/2, bunların iki puanlık biçimi, draw, kazananın rengi ya da sonuçsuzlar için *
help-find-only = Bu kuralların ya da bu tahtanın oyunları, "russian" ya da "original 6x4" gibi
help-find-collection = Dosyalar yerine, eklediğiniz arşivlerden bunda arar
help-find-mine = Dosyalar yerine kendi oyunlarınızda arar
help-find-to = Liste yerine oyunların kendisini ya da son konumlarını yazar
help-replay = Bir dosyadaki oyunu hamle hamle gösterir; her konumdan devam edebilirsiniz
help-replay-file = Bir oyun dosyası; varsayılan, --game ile seçilen kendi oyununuz
help-explore = Bir konumda, oyunlarınızda ya da dosyalarda ne oynandığını ve nasıl bittiğini gösterir
help-explore-moves = Başlangıçtan bu hamlelerle varılan konum, "11-15 23-19" gibi; aralarında hamle numaraları olabilir
help-explore-position = Bu konum
help-explore-collection = Eklediğiniz arşivlerden buna bakar
help-explore-player = Yalnız adında bu sözcüklerin hepsi geçen oyuncunun oyunlarını sayar; bir eşleşme için iki kez verin
help-explore-as = Yalnız o oyuncunun bu renkle oynadığı oyunları sayar
help-explore-only = Oyunlar birkaç türdense bu kuralların ya da bu tahtanın oyunlarını sayar, "russian" ya da "original 6x4" gibi
help-explore-variations = Oyunların varyantlarını da, her birini sonuçsuz bir yol olarak sayar
help-explore-games = Hamleler yerine, konuma ulaşan oyunları listeler
help-explore-words = Oyun dosyaları ya da klasörleri; - standart girdidir, hiçbiri verilmezse kendi oyunlarınız alınır. Aralarında tahta boyutu da olabilir
help-collections = Gezginin sunduğu arşivleri listeler, ekler ya da kaldırır
help-collections-add = Dosyaları dizinler; sayfada ve analizde bu adla sunar
help-collections-remove = Bu arşivi listeden çıkarır; dosyalarınız kalır
help-collections-words = --add ile: oyun dosyaları ya da klasörleri. Kopyalanmazlar
help-diagram = Bir konumu SVG olarak ya da bir dosyanın problemlerini yazdırılacak kâğıt olarak çizer
help-diagram-position = Olağan başlangıç yerine bu konumu çizer
help-diagram-numbers = Her karenin üzerine numarasını yazar
help-diagram-flip = Tek bir konumda, başlayan tarafı üste koyar
help-diagram-title = Kâğıdın başlığı; varsayılan, dosyanın adı
help-diagram-words = Kâğıt için problem dosyaları ya da klasörleri; - standart girdidir. Tahta boyutu aralarında ya da tek başına verilebilir
help-hub = Hub protokolüyle başka bir programa motor olur (Dama: varsayılan international)
help-dxp = Dama: DXP protokolüyle başka bir programa motor olur
help-dxp-listen = Öteki programı bu portta ya da bu makine ve portta bekler; varsayılan 127.0.0.1:27531
help-dxp-connect = Bunun yerine, orada bekleyen bir programa bağlanır
help-dxp-level = Oyun gücü, 1 ile 10 arasında; varsayılan 10
help-dxp-time = Saat daha fazlasına izin verse de bir hamle için en çok süre
help-dxp-hash = Aranmış konumlar için bellek (en çok 16384); varsayılan 16
help-dxp-book = Açılış kitabından oynar
help-dxp-save = Oyunlar için yeni bir dosya
help-match = Seviyeler ve motorlar arasında maç ya da döner turnuva oynatır
help-match-player = İki tane, döner turnuva için daha çok verin: 1 ile 10 arasında bir seviye, bir Hub motorunun komut satırı ya da dxp:ADDRESS
help-match-param = Bir oyuncunun Hub motorunda parametre ayarlar; ikincisi için 2:threads=4 gibi
help-match-games = Her eşleşmede oynanacak oyunlar, her açılıştan iki tane; 20 ya da --openings veya --ballot açılışlarının hepsi
help-match-sprt = Bir test, ilk oyuncuda iki Elo farkından hangisinin olduğunu bulana kadar ya da --games kadar oynatır
help-match-concurrency = Aynı anda oynanacak oyunlar (en çok 256); varsayılan, her çekirdeğe bir
help-match-time = Her hamle için süre; başka sınır verilmezse 0.1
help-match-depth = Her aramanın derinliği
help-match-nodes = Her aramanın bakabileceği konum sayısı
help-match-clock = Her oyuncunun bütün oyun için süresi: oyundaki gibi 5+3, 30s+0.5 ya da yalnız saniye sayısı
help-match-increment = Her hamleden önce saate eklenen süre
help-match-patience = Bir motorun başlaması ya da --depth veya --nodes ile oynaması için beklenecek süre; varsayılan 60
help-match-odds = İkinci oyuncuya sürenin ya da düğümlerin bu kadar katını verir; 1,4,16 gibi birkaç çarpanla, denk oynadığı çarpanı bulur
help-match-opening-plies = İki tarafınkiler birlikte, her rastgele açılışın hamle sayısı (en çok 40); 6, --position ile 0
help-match-opening-lead = Daha az beraberlik için, bir tarafın yaklaşık bu kadar taş üstün olduğu rastgele açılışlar seçer
help-match-openings = Dosyadaki konumlardan ya da oyunlarının sonundan başlar
help-match-ballot = İngiliz daması turnuvalarındaki 156 üç hamlelik açılıştan başlar
help-match-draw-from = Bu hamleden itibaren, iki oyuncunun da altı hamle boyunca eşit gördüğü oyunu berabere sayar
help-match-seed = Açılışları ve 1–9. seviyelerin oyununu her seferinde aynı yapar
help-match-save = Oyunlar için yeni bir dosya ya da sürdürülecek döner turnuvanın dosyası; varsayılan match.pdn, match-2.pdn vb.
help-tournament = Döner ya da İsviçre sistemi turnuva yürütür: eşlendirir, sonuçları alır, sıralamayı gösterir
help-tournament-new = Bir klasörde turnuva başlatır
help-tournament-new-event = Tablosunu ve oyunlarını tutacak klasör
help-tournament-new-system = Oyuncuların nasıl eşlendirileceği
help-tournament-new-system-round-robin = Herkes herkesle bir kez karşılaşır
help-tournament-new-system-double-round-robin = Herkes herkesle iki kez, her renkle bir kez karşılaşır
help-tournament-new-system-swiss = Herkes, puanı yakın biriyle karşılaşır
help-tournament-new-rounds = Tur sayısı; verilmezse İsviçre sistemi eşlendirme yapılabildiği sürece devam eder
help-tournament-new-player = Bir ya da birkaç oyuncunun adı; yinelenebilir
help-tournament-new-players = Hesap tablosundan kaydedilmiş bir ad listesi, varsa reytingleriyle; - standart girdiyi okur
help-tournament-new-no-players = Oyuncular sonradan kaydolacaksa kimse olmadan başlar
help-tournament-new-clock = Tempo, 5+3 ya da 30/move gibi
help-tournament-new-title = Tablolarda ve kayıtlarda geçecek adı; varsayılan, klasörünün adı
help-tournament-pair = Sıradaki turu eşlendirir ya da bitmemiş turu gösterir
help-tournament-pair-event = Turnuvanın klasörü ya da sayfada oluşturulmuş bir turnuvanın adı
help-tournament-pair-round = Eşlendirme yapmadan bu turu gösterir
help-tournament-pair-to = Ne yazılacağı
help-tournament-pair-to-text = Okunacak satırlar
help-tournament-pair-to-csv = Hesap tablosu için bir tablo
help-tournament-pair-to-html = Yazdırılacak bir sayfa
help-tournament-result = Bir masanın sonucunu girer, düzeltir ya da siler
help-tournament-result-board = Masanın numarası
help-tournament-result-result = 1-0, 0-1, 1/2-1/2 ya da bunların iki puanlık biçimi; önce başlayan tarafın puanı. none sonucu siler
help-tournament-result-forfeit = Oyun oynanmadı; 0-0, iki oyuncunun da gelmediğini belirtir
help-tournament-result-round = Önceki turlardan biriyse, tur
help-tournament-standings = En iyiden başlayarak sıralamayı ya da çapraz tabloyu gösterir
help-tournament-standings-cross = Her oyuncunun sonuçlarıyla çapraz tabloyu gösterir
help-tournament-players = Oyuncuları, reytingleri ve çekilenlerle birlikte listeler
help-tournament-add = Oyuncu ekler; bunlar sıradaki turda sıfır puanla başlar
help-tournament-add-names = Bir oyuncunun adı
help-tournament-add-rating = Burada adı verilenlerin reytingi
help-tournament-withdraw = Bir oyuncuyu gelecek turlardan çıkarır
help-tournament-withdraw-player = Oyuncunun adı; büyük küçük harf fark etmez
help-tournament-rejoin = Çekilmiş bir oyuncuyu yeniden turnuvaya katar
help-tournament-edit = Bir oyuncunun adını ya da reytingini düzeltir
help-tournament-edit-name = Bundan sonraki adı
help-tournament-edit-rating = Bundan sonraki reytingi; 0 reytingi kaldırır
help-tournament-unpair = Henüz sonucu yokken son turu geri alır
help-tournament-rounds = Tur sayısını değiştirir
help-tournament-rounds-last = Son tur; verilmezse turnuva eşlendirme yapılabildiği sürece devam eder
help-tournament-export = Bütün oyunlarını tek bir PDN dosyası olarak yazar
help-tournament-list = Sayfadakiler de dahil, turnuvalarınızı klasörleriyle listeler
help-tournament-help = Bu iletiyi ya da verilen alt komutların yardımını gösterir
help-solve = Bir konumu kimin kazandığını kanıtlar ve en iyi oyunu gösterir
help-solve-time = Bu kadar süre sonra vazgeçer
help-solve-memory = Kullanılacak en çok bellek, MiB olarak
help-solve-complete = Bu taşlarla ya da daha azıyla oluşan her konumu hesaplar ve sonuçları sayar
help-solve-proof = Fission: beraberliğin kanıtını bu dosyada tutar ve içindekilerden devam eder
help-solve-threads = Tabloları oluşturacak iş parçacıkları (en çok 1024); varsayılan, her çekirdeğe bir
help-tables = Dama: bilgisayarın sonra kullanacağı oyun sonu tablolarını oluşturur
help-tables-pieces = Tahtadaki en çok taş sayısı; varsayılan 8x8 için 5, daha büyük tahtalar için 4; üst sınır 8x8 için 6, 10x10 için 5. Türk damasında en çok 4
help-perft = Hamle üretecini sınamak ya da hızını ölçmek için belli uzunluktaki bütün oyunları sayar
help-perft-depth = İki oyuncunun hamleleri birlikte, oyunların uzunluğu (en çok 100)
help-perft-threads = Sayımda kullanılacak iş parçacıkları (en çok 1024)
help-perft-divide = Her ilk hamleden sonraki sayıyı da verir
help-perft-count-paths = Dama: aynı taşların başka sırayla alınmasını ayrı sayar
help-completions = Bu programın argümanlarını kabukta tamamlayan bir betik yazar
help-completions-shell = Kabuk; varsayılan, $SHELL içindeki
