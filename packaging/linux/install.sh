#!/bin/sh
# Install the bundle around this script for one user: menu entry, file types and command.
# `install.sh --remove` takes it away again. Neither touches projects or judgments.
set -eu
bundle=$(cd "$(dirname "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/lib/relevance-assessor
link=$HOME/.local/bin/assessor
entry=$data/applications/assessor.desktop
types=$data/mime/packages/assessor.xml
icon=$data/icons/hicolor/scalable/apps/assessor.svg

add() {
    if [ ! -x "$bundle/assessor" ]; then
        echo "Run the install.sh inside a built bundle, such as dist/assessor/install.sh." >&2
        exit 1
    fi
    for file in "$program" "$link" "$entry" "$types" "$icon"; do
        mkdir -p "$(dirname "$file")"
    done
    # Copied first, since the bundle may be the installed one.
    rm -rf "$program.new"
    cp -RP "$bundle" "$program.new"
    rm -rf "$program"
    mv "$program.new" "$program"
    ln -sf "$program/assessor" "$link"
    cp "$program/assessor.xml" "$types"
    cp "$program/assessor.svg" "$icon"
    # A desktop's PATH often lacks ~/.local/bin.
    grep -v '^Exec=' "$program/assessor.desktop" >"$entry"
    printf 'Exec="%s" %%f\n' "$program/assessor" >>"$entry"
    echo "Assessor is in your applications menu, and at $link."
}

remove() {
    rm -rf "$program"
    rm -f "$link" "$entry" "$types" "$icon"
    echo "Assessor is removed. Your projects are where you left them."
}

case ${1:-} in
    "") add ;;
    --remove) remove ;;
    *) echo "Usage: install.sh [--remove]" >&2; exit 2 ;;
esac

# Without these programs, file types are not registered, and the rest still works.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
