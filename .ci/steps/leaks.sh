#!/usr/bin/env bash
# Plays a whole game of each kind under valgrind, which must find no lost block.
set -euo pipefail

command -v valgrind >/dev/null || { apt-get update -qq && apt-get install -y -qq valgrind; }
programs=$PWD/target/debug
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch

for game in "checkers 8" "fission 8 8"; do
    read -ra call <<<"$game"
    valgrind --quiet --leak-check=full --errors-for-leak-kinds=definite,indirect,possible \
        --error-exitcode=9 "$programs/${call[0]}" "${call[@]:1}" \
        --computer both --level 1 --seed 1 --save "${call[0]}.pdn" </dev/null | tail -n 1
done
