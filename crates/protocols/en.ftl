## Serving as an engine

hub-unknown = "{ $command }" is no Hub command; try {"hub"} or {"quit"}

## Why an engine forfeits

forfeit-illegal = { $text } is not a legal move
forfeit-silent = it did not say "{ $command }" within { $seconds } s
forfeit-late = it lost on time, with no move after { $seconds } s
forfeit-unstarted = cannot start { $program }: { $cause }
forfeit-crashed = it crashed or quit ({ $status })
forfeit-closed = it closed its output
forfeit-after-complaint = { $fault }, after the message "{ $complaint }"
forfeit-position = it refused the position: { $cause }

## Another engine on the board

engine-form = give the command line of a Hub engine, with every quote closed
engine-only-one = give {"--engine"} once, as only {"--web"} offers a choice of engines
# $title is the game, board and rules.
engine-no-rules = it does not know this game ({ $title })
engine-no-score = it gave no score for this position

## Warnings about an engine

match-no-variant = Warning: { $name } does not offer the variant "{ $variant }"
match-refused-setting = Warning: { $name } refused a setting: { $cause }
match-undeclared = Warning: { $name } did not declare the parameter "{ $parameter }", and may ignore it

## The arguments of a match

match-two-players = give {"--player"} twice, as in {"--player 3 --player 4"}
match-param-for-level = {"--param"} is for Hub engines, not for { $level }
match-namesake = { $name } ({ $number })
match-player-form = give a level, or a command line with every quote closed
match-level = Level { $level }
match-param-form = give the player, 1 or 2, then a name and a value, as in {"2:threads=4"}
match-clock-per-move = a match has its own option for the time of a move: give {"--time"} { $seconds }
match-two-increments = {"--clock"} gives the increment already, so leave out {"--increment"}
match-limit-depth = depth { $depth }
match-limit-nodes = { $nodes } nodes a move
match-limit-clock = { $clock } s a game and { $increment } s a move
match-limit-time = { $time } s a move

## The openings of a match

openings-over = the game is over: { $reason }
openings-not-for-hub = Hub cannot give the count of king steps in { $position }; leave it out
openings-random = { $plies } random plies
openings-file = { $count } from { $name }
openings-ballot = three-move ballot
openings-in-game = { $file }:{ $line }: game { $number }: { $cause }
openings-mixed = it is { $own }, but the first opening is { $first }; a match has one rule set
openings-too-many = a match takes at most { $most } openings
openings-finished = Openings left out because they are over: { $count }
openings-repeated = Openings left out because they repeat a position: { $count }
openings-none = cannot take openings from { $path }: it holds no position or unfinished game

## A match in progress

match-no-draws = {"--draw-from"} is ignored: under these rules a level game is no draw.
match-most-games = at most { $games }
match-terms = Rules: { $rules } { $size }. Games: { $games }. Openings: { $openings }. Limit: { $pace }. Seed: { $seed }
# Two players, each with a colour.
match-pairing = { $first } ({ $one }) against { $second } ({ $other })
match-game = Game { $round }, { $pairing }: { $verdict }. { $reason }
forfeit-no-move = it found no move
match-forfeit = { $name } forfeits: { $fault }
match-unsaved = cannot save the games in { $path }: { $cause }
match-saved = The games are in { $path }
match-file-taken = it is not empty; name a new file
match-playing = Playing

## The result of a match

match-conduct = { $name }: { $mean } s a move, { $most } s at most; forfeits: { $forfeits }
match-no-games = No game was finished
match-result = { $first } against { $second }: { $tally }, score { $score }%, Elo { $elo }
match-evidence = Pairs with 0, 0.5, 1, 1.5 and 2 points: { $counts }; 95% interval { $low }% to { $high }%
match-repeats = Warning: { $repeats } of { $all } pairs repeated an earlier game, and are not counted as evidence. Give more openings
match-elo-least = at least { $low } (95% bound: all won)
match-elo-most = at most { $high } (95% bound: all lost)
match-elo-unknown = unknown (no pair was finished)
