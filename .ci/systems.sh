#!/usr/bin/env bash
# The workspace must type-check for Windows and macOS, and its API docs and release workflow must be sound.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/toolchain.sh

export RUSTFLAGS="-D warnings" CARGO_TARGET_DIR=target/systems
# Between them, these two have both processors as well.
cargo check --quiet --keep-going --workspace --all-targets --locked \
    --target x86_64-pc-windows-msvc --target aarch64-apple-darwin
echo "The workspace type-checks for Windows and macOS."

# Rustdoc needs the libraries checked, which they now are.
CARGO_BUILD_TARGET=aarch64-apple-darwin make lint-docs

command -v actionlint >/dev/null || conda_tools actionlint actionlint=1.7.12 shellcheck
actionlint .github/workflows/*.yml
echo "actionlint accepts the workflows."
