## What a move achieves

# These words follow a move. $won and $lost are pieces. If all are of one kind, $is_brief is true,
# and $few is the number that is lost.
purpose = { $deed ->
    [draws] draws the game
    [wins-game] wins the game
    [crowns-to-win] crowns a man, and wins the game
    [leaves-losing-moves] leaves the other side only losing moves
    [forces-win] forces a win in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
    [gives-all-away] gives everything away, to win in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
    [holds-out] holds out longest in a lost game
    [wins] wins { $won }
    [wins-for] wins { $won } for { $is_brief ->
        [true] { $few }
       *[false] { $lost }
    }
    [makes] makes { $won }
    [wins-over] wins over { $won }
    [turns] turns { $won } into { $lost }
    [trades] trades { $lost } for { $is_brief ->
        [true] { $few }
       *[false] { $won }
    }
    [gives-up] gives up { $lost } for { $won }
    [takes] takes { $won }, as it must
    [gives] gives { $lost } away
    [gives-and-takes] gives { $lost } away, and has to take { $won }
    [meets-threat] meets the threat to take { $lost }
    [keeps-advantage] keeps the advantage
    [limits-damage] limits the damage
   *[keeps-level] keeps the game about level
}
pieces = { $count ->
    [1] { FORM($piece, "indefinite") }
   *[other] { $number } { FORM($piece, "plural") }
}
number = { $count ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}

## Reviews and scores

fault-inaccuracy = inaccuracy
fault-mistake = mistake
fault-blunder = blunder
score-wins = { $moves ->
    [0] wins
   *[other] wins in { $moves }
}
score-loses = { $moves ->
    [0] loses
   *[other] loses in { $moves }
}
level-unknown = "{ $value }" is not a level: give a whole number from 1 to 10
