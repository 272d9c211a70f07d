#!/bin/sh
# Runs this skill's workflow with Reprise. Every argument goes to "reprise replay".
set -eu

# shellcheck disable=SC2016 # A dollar sign here is part of the path.
created_with='@LAUNCHER@'

fail() {
    for argument in "$@"; do
        if [ "$argument" = --json ]; then
            printf '{"error":"reprise_not_found","message":"%s","hint":"%s"}\n' "$message" "$hint"
            exit 1
        fi
    done
    printf '%s %s\n' "$message" "$hint" >&2
    exit 1
}

self=$0
while [ -L "$self" ]; do
    link=$(readlink -- "$self")
    case $link in
        /*) self=$link ;;
        *) self=$(dirname -- "$self")/$link ;;
    esac
done
skill=$(CDPATH='' cd -P -- "$(dirname -- "$self")/.." && pwd)

hint='Set REPRISE_BIN to the reprise launcher, or put reprise on PATH.'
if [ -n "${REPRISE_BIN:-}" ]; then
    message='REPRISE_BIN does not name a program.'
    reprise=$(command -v -- "$REPRISE_BIN") || fail "$@"
else
    message='Reprise was not found.'
    reprise=$(command -v reprise) || reprise=$created_with
fi
if [ ! -f "$reprise" ] || [ ! -x "$reprise" ]; then
    fail "$@"
fi

exec "$reprise" replay "$skill/assets/workflow.json" --require-inputs "$@"
