# shellcheck shell=bash
# Finds the project's tools, and gets the missing ones into the user's cache folder.
# The other scripts source this file and call the `need_*` functions.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools="${XDG_CACHE_HOME:-$HOME/.cache}/inarow"
export PATH="$tools/release/bin:$tools/conda/bin:$tools/cargo/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
wasm_bindgen=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
oldest_trunk=0.21
oldest_binaryen=121
fetched_rust=1.96.0
fetched_trunk=0.21.14
fetched_binaryen=version_123
wasm_target=wasm32-unknown-unknown
rustup_seconds=60

say() { echo "inarow: $*" >&2; }
has() { command -v "$1" >/dev/null; }
give_up() { say "$*" && exit 1; }

# within SECONDS COMMAND...: like `timeout`, which macOS lacks.
within() {
  local deadline=$((SECONDS + $1))
  "${@:2}" >&2 &
  local job=$!
  while kill -0 "$job" 2>/dev/null; do
    ((SECONDS < deadline)) || { kill "$job" && say "$2 took more than $1 seconds"; } || true
    sleep 0.2
  done
  wait "$job"
}

# together FUNCTION FUNCTION: runs both at once, to their ends. What they export is lost.
together() {
  set +e
  # Unlike a job in the background, both sides of a pipe hear Ctrl-C.
  (set -e; "$1") >&2 | (set -e; "$2")
  local statuses=("${PIPESTATUS[@]}")
  set -e
  # Either may have put a program ahead of one that this shell remembers.
  hash -r
  ((statuses[0] == 0)) || give_up "$1 failed; the cause is above"
  ((statuses[1] == 0)) || give_up "$2 failed; the cause is above"
}

# at_least WANTED FOUND: compares versions.
at_least() { [[ $(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n | head -n 1) == "$1" ]]; }

# This machine as Rust names it, such as aarch64-apple-darwin.
host() { rustc -vV | sed -n 's/^host: //p'; }

# has_version PROGRAM OLDEST: whether it runs, gives its own name, and is that recent.
has_version() {
  [[ $("$1" --version 2>/dev/null) =~ ^$1( version)?\ ([0-9.]+) ]] && at_least "$2" "${BASH_REMATCH[2]}"
}

# download FILE PATH: gets what is at PATH on GitHub.
download() {
  curl --fail --silent --location --proto '=https' --connect-timeout 10 --speed-limit 10000 --speed-time 20 \
    --output "$1" "https://github.com/$2"
}

sha256_of() { if has sha256sum; then sha256sum; else shasum -a 256; fi <"$1"; }

# has_checksum FILE SUM_FILE: each project writes something else after the 64 digits.
has_checksum() {
  local found
  found=$(sha256_of "$1") && [[ ${found:0:64} == "$(head -c 64 "$2")" ]]
}

# from_release PROGRAM PATH SUFFIX: unpacks the archive at PATH on GitHub, if it has the SHA-256 that its
# makers publish at PATH.SUFFIX, and if PROGRAM in it runs here.
from_release() {
  local folder program
  # An unfit program from an earlier release would hide the new one, wherever that comes from.
  rm -f "$tools/release/bin/$1"*
  has curl || return
  mkdir -p "$tools/release/bin"
  folder=$(mktemp -d "$tools/release/$1.XXXXXX")
  say "downloading $1 from its own release, which takes seconds"
  if ! { download "$folder/sum" "$2.$3" && download "$folder/archive" "$2"; }; then
    say "that release or its checksum cannot be reached"
  elif ! has_checksum "$folder/archive" "$folder/sum"; then
    say "the download does not have its published checksum, so it is not used"
  elif tar -xzf "$folder/archive" -C "$folder" && program=$(find "$folder" -type f -name "$1") &&
    "$program" --version &>/dev/null; then
    rm "$folder/archive" "$folder/sum"
    ln -sf "$program"* "$tools/release/bin/" && hash -r && return
  else
    say "that release does not run here"
  fi
  rm -rf "$folder"
  return 1
}

from_conda() {
  local conda action=create
  [[ -d $tools/conda/conda-meta ]] && action=install
  for conda in micromamba mamba conda; do
    has "$conda" || continue
    say "getting $* from conda-forge into $tools/conda, which takes about a minute"
    mkdir -p "$tools"
    "$conda" "$action" -y -q -p "$tools/conda" --override-channels -c conda-forge "$@" >&2 && hash -r && return
  done
  return 1
}

# from_cargo FLAG...: takes the flags of `cargo install`.
from_cargo() {
  local folder status=0
  folder=$(mktemp -d)
  # These tools do little work, so unoptimised they get going sooner. The compiler is named, because
  # conda-forge's may arrive on the path meanwhile.
  RUSTC=$(rustc --print sysroot)/bin/rustc CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0 \
    cargo install --debug --locked --force --root "$tools/cargo" --target-dir "$folder" "$@" || status=$?
  rm -rf "$folder"
  hash -r
  return "$status"
}

from_rustup() {
  has rustup && say "trying rustup $*" && within "$rustup_seconds" rustup "$@"
}

rust_is_recent() { cargo --version &>/dev/null && at_least "$oldest_rust" "$(rustc --version | cut -d' ' -f2)"; }
rust_has_wasm() { [[ -d $(rustc --print target-libdir --target "$wasm_target") ]]; }
rust_from_conda() { from_conda "rust=$fetched_rust" "rust-std-$wasm_target=$fetched_rust"; }

rust_from_rustup() {
  # The user's default toolchain stays as it is.
  from_rustup toolchain install "$fetched_rust" --profile minimal --target "$wasm_target" --no-self-update &&
    export RUSTUP_TOOLCHAIN=$fetched_rust
}

need_rust() {
  rust_is_recent || rust_from_rustup || rust_from_conda ||
    give_up "install Rust $oldest_rust or later from https://rustup.rs"
  has cc || need_c_compiler
}

need_wasm_target() {
  rust_has_wasm || from_rustup target add "$wasm_target" || rust_from_conda ||
    give_up "run: rustup target add $wasm_target"
}

# Rust from conda-forge brings a C compiler, but not under the names that Cargo looks for.
need_c_compiler() {
  local compiler
  compiler=$(compgen -G "$tools/conda/bin/*-conda-*-cc") ||
    give_up "install a C compiler: apt-get install build-essential, or xcode-select --install"
  ln -sf "$compiler" "$tools/conda/bin/cc"
  ln -sf "${compiler%cc}ar" "$tools/conda/bin/ar"
}

need_rust_linters() {
  { cargo clippy --version && cargo fmt --version; } &>/dev/null ||
    from_rustup component add clippy rustfmt || rust_from_conda ||
    give_up "run: rustup component add clippy rustfmt"
}

wasm_bindgen_fits() { [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $wasm_bindgen" ]]; }

need_wasm_bindgen() {
  wasm_bindgen_fits && return
  local archive
  archive=wasm-bindgen-$wasm_bindgen-$(host | sed 's/x86_64-unknown-linux-gnu/x86_64-unknown-linux-musl/').tar.gz
  from_release wasm-bindgen "wasm-bindgen/wasm-bindgen/releases/download/$wasm_bindgen/$archive" sha256sum && return
  say "compiling wasm-bindgen into $tools/cargo, once; on two cores that takes about half a minute"
  from_cargo --path scripts/wasm-bindgen && wasm_bindgen_fits ||
    give_up "run: cargo install wasm-bindgen-cli --version $wasm_bindgen"
}

need_wasm_opt() {
  has_version wasm-opt "$oldest_binaryen" && return
  local archive
  archive=binaryen-$fetched_binaryen-$(host |
    sed 's/-unknown-linux-.*/-linux/; s/aarch64-apple/arm64-apple/; s/apple-darwin/macos/').tar.gz
  from_release wasm-opt "WebAssembly/binaryen/releases/download/$fetched_binaryen/$archive" sha256 ||
    from_conda "binaryen>=$oldest_binaryen" ||
    give_up "install Binaryen $oldest_binaryen or later, for wasm-opt: brew install binaryen, or npm install -g binaryen"
}

# Everything that an optimised WebAssembly build takes.
need_wasm() {
  need_rust
  need_wasm_target
  need_wasm_opt
  need_wasm_bindgen
}

need_trunk() {
  has_version trunk "$oldest_trunk" ||
    from_release trunk "trunk-rs/trunk/releases/download/v$fetched_trunk/trunk-$(host).tar.gz" sha256 ||
    from_conda "trunk>=$oldest_trunk" && return
  say "compiling Trunk into $tools/cargo, once; on two cores that takes about five minutes"
  from_cargo trunk --version "$fetched_trunk" || give_up "run: cargo install trunk --locked"
}

node_is_recent() { has node && has npm && at_least 20.19 "$(node --version | tr -d v)"; }

need_node() {
  node_is_recent || from_conda 'nodejs>=22' ||
    give_up "install Node.js 20.19 or later from https://nodejs.org"
  # The flags undo what an outer npm command may have passed down.
  local flags=(--include=dev --no-dry-run --no-global)
  if ! npm ls "${flags[@]}" &>/dev/null; then
    say "installing the JavaScript tools into node_modules"
    npm ci --ignore-scripts --no-audit --no-fund "${flags[@]}" >&2
  fi
}

# find_browser VARIABLE NAME...: exports the path in VARIABLE, or else that of the first NAME found.
find_browser() {
  local name path
  for name in "${!1:-}" "${@:2}"; do
    path=$(command -v "$name") && export "$1=$path" && return
  done
  return 1
}

# need_browser VARIABLE PACKAGE NAME...: PACKAGE is Debian's, and names its program too.
need_browser() {
  find_browser "$@" && return
  if ((EUID == 0)) && has apt-get; then
    say "installing $2 with apt-get"
    apt-get update -qq >&2 && apt-get install -y -qq "$2" >&2 && find_browser "$@" && return
  fi
  give_up "install $2 (sudo apt-get install $2), or set $1 to the browser's path"
}

need_chromium() {
  need_browser CHROMIUM chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

need_firefox() { need_browser FIREFOX firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; }
