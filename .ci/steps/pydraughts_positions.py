"""Replays a PDN file with pydraughts, and prints what `convert --to fen` would."""

import sys

from draughts import Board, Move
from draughts.PDN import PDNReader


def final_position(game):
    board = Board(game.variant or "standard", game.tags.get("FEN", "startpos"))
    # Whatever the file says, pydraughts 0.6.7 lists the first move twice after a FEN with Black to move.
    doubled = game.tags.get("FEN", "W").startswith("B")
    for move in game.moves[doubled:]:
        board.push(Move(board, pdn_move=move))
    turn, *lists = board.fen.split(":")
    return ":".join([turn] + [in_order(pieces) for pieces in sorted(lists, reverse=True)])


def in_order(pieces):
    squares = filter(None, pieces[1:].split(","))
    return pieces[0] + ",".join(sorted(squares, key=lambda square: int(square.lstrip("K"))))


if __name__ == "__main__":
    for record in PDNReader(filename=sys.argv[1]).games:
        print(final_position(record))
