#!/usr/bin/env bash
# Checks real collections, which are other people's work and so are not in the project.
# Each must read under the rules in its index, with exactly the faults in pdn-faults.tsv.
# The explorer must count as a plain replay does, and `find` say the same with its index as without.
set -euo pipefail

folder=${1:-../shared/data/pdn}
checkers=target/debug/checkers
if [ ! -f "$folder/index.tsv" ]; then
    echo "skipped: there are no collections in $folder"
    exit 0
fi

cargo build --quiet --workspace --all-targets --locked
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_CACHE_HOME=$scratch/cache
failed=0
files=0

# expect WHAT EXPECTED FOUND
expect() {
    if [ "$2" != "$3" ]; then
        echo "$file: $1: expected \"$2\", found \"$3\""
        failed=1
    fi
}

while IFS=$'\t' read -r file rules records _; do
    # The index overlooks the one game of this file, 1.a3b4.
    [ "$file" != standard/alphanumeric.pdn ] || records=1
    bad=$(awk -F'\t' -v file="$file" '$1 == file { print $2 }' .ci/steps/pdn-faults.tsv)
    "$checkers" check "$folder/$file" > "$scratch/report" 2> /dev/null || true
    games="$records games"
    [ "$records" != 1 ] || games="1 game"
    expect "summary" "$games, $(wc -w <<< "$bad") with errors" "$(tail -n 1 "$scratch/report")"
    expect "games with errors" "$bad" "$(sed -nE 's/^[^:]*:[0-9]+: game ([0-9]+).*/\1/p' "$scratch/report")"

    "$checkers" convert "$folder/$file" > "$scratch/clean" 2> /dev/null || true
    expect "converted twice" "$(cksum < "$scratch/clean")" "$("$checkers" convert "$scratch/clean" | cksum)"
    if [ "$rules" != "(positions only)" ]; then
        told=$("$checkers" convert "$folder/$file" --rules "$rules" 2> /dev/null | cksum || true)
        expect "read as $rules without being told" "$told" "$(cksum < "$scratch/clean")"
    fi
    files=$((files + 1))
done < <(tail -n +2 "$folder/index.tsv")

finds() {
    for position in W:W21-32:B1-10,12,15 "?:W28,31,33-50:B1-20" "W:W31-50:B1-20 --player a --to pdn"; do
        read -ra words <<< "$position"
        "$checkers" find "$folder" --position "${words[@]}" 2> "$scratch/told" | cksum
        cksum < "$scratch/told"
    done
}
file="find"
unindexed=$(finds)
"$checkers" explore "$folder" &> /dev/null
expect "with the index" "$unindexed" "$(finds)"
target/debug/xtask check-explorer --program "$checkers" "$folder"/*/*.pdn

echo "$files collections checked"
[ "$files" -gt 0 ] && [ "$failed" = 0 ]
