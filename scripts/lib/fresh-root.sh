# shellcheck shell=bash
# Sourced by the scripts that try the binary in a minimal Debian root. They need root.

need_packages debootstrap curl
folder=$(mktemp -d)
root=$folder/root
server=
trap 'set +e; [[ -z $server ]] || kill "$server"; umount -q "$root/proc"; rm -rf --one-file-system "$folder"' EXIT

# Makes $root, in place of any earlier one. Its apt uses the same mirror as this machine's.
make_root() {
  local mirror
  if [[ ! -d $folder/base ]]; then
    # shellcheck disable=SC2016 # apt fills this in.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' | head -n 1)
    debootstrap --variant=minbase bookworm "$folder/base" "$mirror" >/dev/null
    cp -r /etc/apt/apt.conf.d "$folder/base/etc/apt"
    cp /etc/hosts "$folder/base/etc"
  fi
  [[ ! -d $root ]] || umount "$root/proc"
  rm -rf --one-file-system "$root"
  cp -a "$folder/base" "$root"
  mount -t proc proc "$root/proc"
}

# Runs a shell command in $root, and shows only its errors.
in_root() { DEBIAN_FRONTEND=noninteractive chroot "$root" sh -c "$1" >/dev/null; }

# Starts a command that serves, and sets $url to its address.
start_server() {
  "$@" >"$folder/output" 2>"$folder/log" &
  server=$!
  for _ in {1..100}; do grep -qs listening "$folder/output" || sleep 0.1; done
  url=$(sed -n 's/^listening on //p' "$folder/output")
  [[ -n $url ]] || { cat "$folder/log" >&2 && return 1; }
}

# Crashes the server, whose backtrace must name one of Marquee's own functions.
check_backtrace() {
  kill -SEGV "$server"
  # The signal was only sent, so the server lives on after its report.
  for _ in {1..60}; do grep -q 'Backtrace took' "$folder/log" || sleep 1; done
  kill "$server" || true
  wait "$server" || true
  server=
  grep -m 1 'Marquee\.\(main\|run\)' "$folder/log"
}
