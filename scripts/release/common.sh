# shellcheck shell=bash
# What the release's scripts share. They work from the repository's root, and leave their results in target/dist.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

dist=$PWD/target/dist
downloads=$dist/downloads
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# shellcheck disable=SC2034
ZIG=ziglang==0.15.2

fail() {
  echo "error: $*" >&2
  exit 1
}

# Prints the path of a new folder that holds the licences and nothing else.
stage() {
  local folder=$dist/sternhalma-$version-$1
  [ -f "$dist/THIRD-PARTY.txt" ] || fail "run scripts/release/site first"
  rm -rf "$folder"
  mkdir -p "$folder" "$downloads"
  cp LICENSE-MIT LICENSE-APACHE "$dist/THIRD-PARTY.txt" "$folder"
  echo "$folder"
}

# Packs a folder among the downloads, as tar.gz or zip.
pack() {
  local name
  name=$(basename "$1")
  rm -f "$downloads/$name.$2"
  case $2 in
    tar.gz) (cd "$dist" && COPYFILE_DISABLE=1 tar -czf "downloads/$name.$2" "$name") ;;
    zip) (cd "$dist" && python -m zipfile -c "downloads/$name.$2" "$name") ;;
  esac
  echo "$downloads/$name.$2"
}

# Windows has no python3, and some other systems have no python.
python() {
  if [ "${OS:-}" = Windows_NT ]; then command python "$@"; else python3 "$@"; fi
}
