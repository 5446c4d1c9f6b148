## Themes

theme-sacrifice = sacrifice
theme-long-shot = long shot
theme-king-shot = king shot
theme-fork = fork
theme-quiet-move = quiet move
theme-squeeze = squeeze
theme-exchange = exchange
theme-hunt = hunt
theme-blast = blast
theme-run-up = run-up
theme-breakthrough = breakthrough
theme-give-away = give-away

## Endings

basic-ending-win = win with { $own } against { $enemy }
basic-ending-draw = draw with { $own } against { $enemy }
basic-ending-kings = { $count ->
    [1] a king
    [2] two kings
   *[3] three kings
}
basic-ending-men = { $count ->
    [1] a man
    [2] two men
   *[3] three men
}
