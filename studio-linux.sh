#!/bin/sh
# Sets pnp up and opens its studio in the browser. studio-mac.command runs this too.
cd "$(dirname "$0")" || exit 1

# A file manager starts it with no window, in which nothing could be said.
if [ ! -t 1 ] && [ -z "$PNP_IN_TERMINAL" ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ $# = 0 ]; then
  export PNP_IN_TERMINAL=1
  for terminal in "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && exec $terminal "$PWD/studio-linux.sh"
  done
fi

wait_and_fail() {
  if [ -t 0 ]; then
    echo "Press Enter to close this window. 按 Enter 關閉這個視窗。"
    read -r _
  fi
  exit 1
}

for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
  # A Mac's own python3 is too old, and only offers to install the developer tools.
  [ "$(command -v "$python")" = /usr/bin/python3 ] && [ -d /System/Library ] && continue
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    "$python" run.py studio "$@" || wait_and_fail
    exit 0
  fi
done

echo "pnp needs Python 3.11 or later, which is free. Install it, and then open this file again."
echo "pnp 需要 Python 3.11 以上的版本（免費）。請先安裝，再重新開啟這個檔案。"
echo "  macOS: https://www.python.org/downloads/"
echo "  Linux: the packages python3 and python3-venv, or https://www.python.org/downloads/"
wait_and_fail
