## Diagrams

diagram-to-move = { $side } to move

## A sheet of problems

sheet-no-problem = there is no problem to print: a problem is a game that starts from a position of its own, as a FEN tag gives one
sheet-number = No. { $number }:
sheet-no-solution = None given.
sheet-answers = Answers
sheet-advice = Where the file gives no solution, open the position in Damson to analyse it.
sheet-to-draw = { $side } to move and draw
sheet-to-win = { $side } to move and win
sheet-to-lose = { $side } to move; { $winner } wins
sheet-bad-move = (The record has a bad move here.)
sheet-theme = [{ $theme }]

## A handout of annotated games

handout-players = { $first } – { $second }
handout-round = Round { $round }
# Under a diagram. $name is a move with its number.
handout-after = After { $name }
handout-analysis-after = Analysis, after { $name }
handout-result = { $verdict }.
handout-result-and-reason = { CAPITAL($reason) }. { $verdict }.
