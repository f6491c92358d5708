#!/bin/sh
# Installs Debian's Chromium for the page's tests. It never fails: with no browser, those tests skip.
for name in "${DUTYBENCH_BROWSER:-chromium}" chromium-browser google-chrome; do
    command -v "$name" >/dev/null && exit 0
done
[ "$(id -u)" = 0 ] && as_root="" || as_root="sudo -n"
{
    command -v apt-get && $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends chromium
} >/dev/null 2>&1 || echo "Chromium could not be installed with apt, so the browser tests will be skipped." >&2
