# shellcheck shell=bash
# Source this first. It runs the script again on a private X server, and takes the game's path from $1.
set -euo pipefail
if [[ -z ${INSIDE_XVFB:-} ]]; then
    INSIDE_XVFB=1 exec xvfb-run --auto-servernum --server-args="-screen 0 960x720x24 -noreset -nolisten tcp" "$0" "$@"
fi

game=$1
work=$(mktemp -d)
pid=
trap '[[ -z $pid ]] || kill "$pid" 2>/dev/null; rm -r "$work"' EXIT
export XDG_DATA_HOME="$work/Jörg 测试" ALSOFT_DRIVERS=null MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330
unset SDL_VIDEODRIVER WAYLAND_DISPLAY
cd /

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# expect WHAT COMMAND... waits for COMMAND to succeed.
expect() {
    local what=$1 deadline=$((SECONDS + 60))
    shift
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "$what"
        sleep 0.1
    done
    echo "ok: $what"
}

has_title() { [[ $(xdotool getwindowname "$window") == "Shardmaze"$1 ]]; }
has_exited() { ! kill -0 "$pid"; }

# lit_share GEOMETRY gives the percentage of bright pixels in part of the window.
lit_share() {
    import -window "$window" miff:- | convert - -crop "$1" -colorspace gray -threshold 45% -format '%[fx:int(100*mean)]' info:
}
shows_health_bar() { (($(lit_share 200x12+125+652) > 50)); }
shows_full_map() { (($(lit_share 480x480+240+106) > 12)); }
shows_corridor() { ! shows_full_map; }

# find_window waits for the window of the process that was started last, and gives it the keyboard.
find_window() {
    pid=$!
    expect "a window opens" xdotool search --name "^Shardmaze"
    window=$(xdotool search --name "^Shardmaze")
    xdotool windowfocus --sync "$window"
}

start() {
    "$game" --window 960x720 --quality low "$@" >"$work/report.json" 2>"$work/errors" &
    find_window
    expect "the game is drawn" shows_health_bar
}

# quit_with CONDITION quits from a menu, and checks the final report with jq.
quit_with() {
    xdotool key q
    expect "Q quits" has_exited
    wait "$pid" || fail "the exit status is $?"
    pid=
    jq --exit-status "$1" "$work/report.json" >/dev/null || fail "$1 is not true of $(cat "$work/report.json")"
}
