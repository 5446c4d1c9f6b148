#!/usr/bin/env bash
# Builds the site, lints and type-checks all the scripts, and drives browsers through both hosts.
set -euo pipefail
cd "$(dirname "$0")/../.."

if ! { command -v "${CHROMIUM:-chromium}" && command -v "${FIREFOX:-firefox-esr}"; } >/dev/null; then
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        chromium chromium-driver firefox-esr fonts-dejavu-core >/dev/null
fi

(source .ci/toolchain.sh && make site)
npm run --silent lint
browser-tests/run
DAMSON_HOST=site browser-tests/run
