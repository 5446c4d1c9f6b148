## Why a run stops

failure-reported = something went wrong
failure-closed-pipe = the output was closed
failure-interrupted = it was interrupted
failure-unreadable = cannot read { $path }: { $cause }
failure-unwritable = cannot write { $path }: { $cause }
failure-io = input or output failed: { $error }

## Work that is not saved

unsaved-earlier = An earlier game is not saved yet. Damson keeps trying while it runs.
unsaved-record =
    { $name } could not be saved. Copy its record into a file, and {"--resume"} FILE goes on with it:

    { $record }
unsaved = { $name } could not be saved.
unsaved-file = cannot save to { $path }: { $cause }

## The library

library-gone = that game is no longer there
library-no-folder = there is no data folder to keep games in
library-empty = there is no earlier game of yours; name a file
library-too-few = there is no game { $number }: you have { $count }, which {"games"} lists
names-too-many = a game has two players, so give at most two names
names-too-long = a name has at most { $most } characters
listed-studied-result = studied, { $verdict }
listed-studied = studied
listed-unfinished = unfinished
listed-unreadable = cannot be read here
library-unmoved = cannot move { $path }: { $error }

## A row of My games

row-players = { $first } – { $second }
row-won = You won
row-lost = You lost
row-drawn = Draw
row-unfinished = Unfinished
# $name is a player's name, or their colour.
row-winner = { $name } won
row-no-result = No result
row-unreadable = Cannot be read here
# The colour that the user played.
row-colour = as { $colour }
row-time = { $day } { $time }
# $date is the game's own date, and $day that of its last move.
row-later-time = { $date }, last played { $day } { $time }
row-no-date = no date
row-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
