#!/usr/bin/env bash
# Installs the browsers that the tests drive, unless they are there already.
set -euo pipefail

missing=()
# Chromium's headless build has no toolbar to start for each test, and takes a third less time.
command -v "${CHROMIUM:-chromium-headless-shell}" >/dev/null || missing+=(chromium-headless-shell)
command -v "${FIREFOX:-firefox-esr}" >/dev/null || missing+=(firefox-esr)
command -v "${WEBKIT_DRIVER:-WebKitWebDriver}" >/dev/null || missing+=(webkit2gtk-driver)
command -v "${XVFB:-Xvfb}" >/dev/null || missing+=(xvfb)
[ ${#missing[@]} -gt 0 ] || exit 0

sudo=$([ "$(id -u)" = 0 ] || echo sudo)
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" fonts-dejavu-core >/dev/null
