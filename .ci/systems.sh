#!/usr/bin/env bash
# The workspace must type-check for Windows and macOS, and the release workflow must be sound.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/toolchain.sh

# Between them, these two have both processors as well.
RUSTFLAGS="-D warnings" cargo check --quiet --keep-going --workspace --all-targets --locked --target-dir target/systems \
    --target x86_64-pc-windows-msvc --target aarch64-apple-darwin
echo "The workspace type-checks for Windows and macOS."

command -v actionlint >/dev/null || conda_tools actionlint actionlint=1.7.12 shellcheck
actionlint .github/workflows/*.yml
echo "actionlint accepts the workflows."
