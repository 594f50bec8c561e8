# Shared by the hooks that skillgit installs in .git/skillgit/hooks.

state=${0%/*}/..
hook=${0##*/}

# Runs skillgit with the Python that set this library up: a GUI client's PATH may not have it.
skillgit_hook() {
    python=
    [ -r "$state/python" ] && IFS= read -r python <"$state/python"
    if [ -x "$python" ]; then
        "$python" -P -m skillgit -C "$state/../.." git-hook "$@"
    elif command -v skillgit >/dev/null 2>&1; then
        skillgit -C "$state/../.." git-hook "$@"
    else
        echo "error: skillgit cannot be run, so its $hook hook cannot do its work" >&2
        echo "hint: install skillgit again, then run: skillgit init" >&2
        return 1
    fi
}

# Sets $user_hook to the hook that git would run if ours were not here. Fails if there is none.
find_user_hook() {
    folder=$state/../hooks
    own=
    while read -r key value; do
        case $key:$value in
        : | *.git/skillgit/hooks) ;;
        skillgit.*) own=$value ;;
        *) folder=$value ;;
        esac
    done <<END
$(git config --type=path --get-regexp '^(core|skillgit)\.hookspath$')
END
    user_hook=${own:-$folder}/$hook
    [ -f "$user_hook" ] && [ -x "$user_hook" ]
}
