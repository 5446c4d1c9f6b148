#!/usr/bin/env bash
# Builds the site, lints and type-checks all the scripts, and drives browsers through both hosts.
set -euo pipefail
cd "$(dirname "$0")/../.."

# Chromium's headless build has no toolbar to start for each test, and takes a third less time.
browser=${CHROMIUM:-chromium-headless-shell}
if ! { command -v "$browser" && command -v "${FIREFOX:-firefox-esr}" && command -v WebKitWebDriver Xvfb; } >/dev/null; then
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        chromium-headless-shell firefox-esr fonts-dejavu-core webkit2gtk-driver xvfb >/dev/null
fi
CHROMIUM=$(command -v "$browser")
export CHROMIUM

(source .ci/toolchain.sh && make site)
npm run --silent lint
browser-tests/run
DAMSON_HOST=site browser-tests/run
