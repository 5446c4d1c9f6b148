#!/usr/bin/env bash
# Another program, pydraughts, must replay our records to the same final positions.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python3 -m pip install --quiet --disable-pip-version-check --root-user-action ignore \
    --target "$scratch/packages" pydraughts==0.6.7
cargo build --quiet --workspace --all-targets --locked

for rules in english international russian; do
    # From the start, annotated, and from a FEN with either side to move.
    for options in "" --notes --skip=20 --skip=21; do
        target/debug/xtask sample-records --rules "$rules" --games 5 $options
    done > "$scratch/games.pdn"
    target/debug/checkers convert "$scratch/games.pdn" --to fen > "$scratch/ours"
    PYTHONPATH="$scratch/packages" python3 .ci/steps/pydraughts_positions.py "$scratch/games.pdn" > "$scratch/theirs"
    diff "$scratch/ours" "$scratch/theirs"
    echo "$rules: pydraughts agrees on $(wc -l < "$scratch/ours") games"
done
