"""Replays a PDN file with pydraughts, and prints what `convert --to fen` would."""

import sys

from draughts import Board, Move
from draughts.PDN import PDNReader


def games_of(path):
    # After a FEN with Black to move, pydraughts 0.6.7 repeats the first move, and drops a reply that
    # has the same number. It reads the moves rightly if it does not see the tag.
    with open(path, encoding="utf-8") as file:
        return PDNReader(pdn_text=file.read().replace("[FEN ", "[Start ")).games


def final_position(game):
    board = Board(game.variant or "standard", game.tags.get("Start", "startpos"))
    for move in game.moves:
        board.push(Move(board, pdn_move=move))
    turn, *lists = board.fen.split(":")
    return ":".join([turn] + [in_order(pieces) for pieces in sorted(lists, reverse=True)])


def in_order(pieces):
    squares = filter(None, pieces[1:].split(","))
    return pieces[0] + ",".join(sorted(squares, key=lambda square: int(square.lstrip("K"))))


if __name__ == "__main__":
    for record in games_of(sys.argv[1]):
        print(final_position(record))
