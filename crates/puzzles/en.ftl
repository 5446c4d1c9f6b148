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

lesson-win = win with { $own } against { $enemy }
lesson-draw = draw with { $own } against { $enemy }
lesson-kings = { $count ->
    [1] a king
    [2] two kings
   *[3] three kings
}
lesson-men = { $count ->
    [1] a man
    [2] two men
   *[3] three men
}
