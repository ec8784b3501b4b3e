# shellcheck shell=bash
# Sourced by every script: moves to the project's root, and installs what a script says that it needs.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

readonly TOOLS=$PWD/.build/tools

# Installs those of the Debian packages that are missing.
need_packages() {
  local package
  local -a missing=() sudo=()
  if ! command -v dpkg-query >/dev/null; then
    echo "Without apt, install the equivalents of these yourself: $*" >&2
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

need_libraries() {
  if ! command -v swift >/dev/null; then
    echo "Marquee needs Swift 6.3: https://www.swift.org/install/" >&2
    exit 1
  fi
  need_packages libcurl4-openssl-dev libdeflate-dev libexpat1-dev libsodium-dev libsqlite3-dev libssl-dev libzip-dev \
    zlib1g-dev
}

# Puts the outside tools that come from PyPI on the PATH.
need_tools() {
  if ! cmp -s scripts/lib/requirements.txt "$TOOLS/requirements.txt"; then
    need_packages python3-venv
    python3 -m venv "$TOOLS"
    "$TOOLS/bin/pip" install --quiet --disable-pip-version-check -r scripts/lib/requirements.txt
    cp scripts/lib/requirements.txt "$TOOLS/"
  fi
  export PATH=$TOOLS/bin:$PATH PYTHONDONTWRITEBYTECODE=1
}

# Builds the release binary, with PostgreSQL when under scripts/postgres, unless MARQUEE_TEST_BINARY names one.
need_release() {
  [[ -z ${MARQUEE_TEST_BINARY:-} ]] || return 0
  swift build -c release --static-swift-stdlib --product marquee ${MARQUEE_TEST_POSTGRES:+--traits PostgreSQL} >&2
  export MARQUEE_TEST_BINARY=$PWD/.build/release/marquee
}
