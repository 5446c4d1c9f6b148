## What is told of a file as it is read

notice-guess = { $file }: { $guess }
notice-warning = warning: { $file }{ $located }
notice-encoding = it is not UTF-8, so it is read as { $name } ({"--encoding"} overrides this)
notice-rules = game { $game } names no rules, so it is read as { $rules } ({"--rules"} overrides this)
notice-no-game = it holds text, but no game
notice-no-index = the index cannot be kept, so the games are read again each time: { $cause }

## A game in a list

card-in-file = { $file }:{ $line }: game { $game }: { $card }
card-moves = { $moves ->
    [0] no moves
    [one] { $moves } move
   *[other] { $moves } moves
}
card-errors = has errors
