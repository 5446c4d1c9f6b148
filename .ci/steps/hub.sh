#!/usr/bin/env bash
# A real client, pydraughts, must play a whole international game against our Hub engine.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python3 -m pip install --quiet --disable-pip-version-check --root-user-action ignore \
    --target "$scratch/packages" pydraughts==0.6.7
[ -x target/debug/checkers ] || cargo build --locked --package damson

XDG_CACHE_HOME="$scratch/cache" PYTHONPATH="$scratch/packages" \
    timeout 300 python3 .ci/steps/hub_game.py target/debug/checkers
