## Games

unknown-game = there is no game called "{ $name }"
collections-unsaved = cannot save { $path }: { $error }
open-faulty = cannot open { $path }: { $fault }
open-no-game = cannot open { $path }: it holds no game

## Training

training-rating = Your rating: { $rating }
training-new-rating = Your rating: { $rating } ({ $gain })
training-mistakes = Your mistakes
training-reviewing = Reviewing a game
training-reviewed = Reviewed
training-no-puzzles = { $game } has no puzzles: train on your mistakes, or on a file
training-no-endings = only Checkers has endgame tables to train with: try the puzzles
training-no-lesson = the endings are numbered from 1 to { $count }
training-only-position = that was the only position
training-faultless = the review finds no mistake or blunder by a person in this game
training-unreviewed = this game has no review yet: review it first
training-last-mistake = that was the last mistake of this game
training-skipped = These rules give lesson { $skipped } no position, so this is the next that has one.
problems-all-faulty = no problem in the file can be set: { $fault }
problems-too-few = the file has no problem from number { $number } on
problems-none = the file holds no problem, which is a record that starts from a position of its own; to learn from a whole game, open it and review it
problems-faulty = Records with faults are set as far as they are sound, if at all ({ $count } here). The first: { $first }.
problems-too-many = Only { $most } records are read at a time.
problems-last = that was the last problem of the file
mistakes-no-games = you have no games to learn from yet: play one, and come back
mistakes-none = the review finds no mistake in your games: play a stronger opponent, or try the puzzles
mistakes-done = you have been through all your mistakes for now: those that you missed will come back
progress-bad-name = "{ $name }" names no rule set
progress-locked = another program keeps it locked
progress-no-home = you have no home folder
progress-unreadable = { $path } cannot be read ({ $error }), and is left alone; move it away to start afresh
progress-newer = { $path } is from a newer Damson, and is left alone; move it away to start afresh
progress-damaged = { $path } is damaged, and is left alone; move it away to start afresh
progress-unsaved = Your progress is not saved: { $cause }.
progress-name = Your progress in training
import-newer = the training progress in that is from a newer Damson

## Import

import-busy = another import is still running
import-empty = there is no game in that
import-unsaved = cannot save the games: { $error }
import-damaged = the training progress in that is damaged; delete the lines that start with %DamsonProgress to import the games alone

## Collections

collections-no-home = there is no home folder for collections
collections-damaged = it is damaged ({ $error }); mend or delete it
collections-other-version = it is from another version of Damson
collections-bad-name = a collection's name has 1 to { $most } characters
collections-unknown = no collection is called "{ $name }"; { $count ->
    [0] none has been added
   *[other] there are: { $names }
}
