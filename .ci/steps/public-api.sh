#!/usr/bin/env bash
# A program written against a release must still compile. Each release's own tests, examples and
# development tasks are such programs, so they are checked against today's crates.
set -euo pipefail
cd "$(dirname "$0")/../.."

releases=(ce80c22 f54b5b4)
internal='arena|explorer|host|play|puzzles|site'
root=$PWD
for release in "${releases[@]}"; do
    copy=$root/target/public-api/source
    rm -rf "$copy"
    mkdir -p "$copy"
    git ls-files -z Cargo.toml Cargo.lock crates | xargs -0 cp --parents -t "$copy"
    rm -rf "$copy"/crates/*/{tests,examples}
    git ls-tree -r --name-only "$release" | grep -E '^(xtask|crates/[^/]+/(tests|examples))/' |
        grep -Ev "^crates/($internal)/" |
        xargs git archive "$release" | tar -xm -C "$copy"
    cargo check --quiet --manifest-path "$copy/Cargo.toml" --workspace --all-targets \
        --target-dir "$root/target/public-api"
    echo "The tests of $release compile against today's crates."
done
