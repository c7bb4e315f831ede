# Sourced by the shell scripts: paths, and installing what is missing.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=$(realpath -m "${CDNA_BUILD_DIR:-$root/build}")
jobs=${CDNA_JOBS:-$(nproc)}

die() {
  echo "error: $*" >&2
  exit 1
}

# apt_install PACKAGE...
apt_install() {
  command -v dpkg-query >/dev/null ||
    die "this build needs Debian 12. For other systems, see docs/full-tree.md."
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "install these packages as root, then run this again"
    apt=(sudo "${apt[@]}")
  fi
  # One unreachable repository fails the update, though ours may be fine.
  "${apt[@]}" update -qq || true
  "${apt[@]}" install -y -q --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

# pip_install REQUIREMENTS_FILE
pip_install() {
  local installed=$build/venv/installed-${1##*/}
  cmp -s "$1" "$installed" && return
  [[ -x $build/venv/bin/pip ]] || /usr/bin/python3 -m venv "$build/venv"
  echo "Installing the Python packages in ${1#"$root/"}"
  "$build/venv/bin/pip" install -q --disable-pip-version-check --no-compile -r "$1"
  cp "$1" "$installed"
}

# usage_on_help ARGUMENT...
# Prints the calling script's opening comment, if asked to.
usage_on_help() {
  [[ ${1:-} == -h || ${1:-} == --help ]] || return 0
  sed -n '2,/^[^#]/s/^# \?//p' "$0"
  exit
}
