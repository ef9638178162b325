# shellcheck shell=bash
# Bash completion for polya. The commands and options come from the program's own help.

_polya_commands() {
    "$1" --help | sed -nE '/^Commands:/,/^$/s/^  ([a-z]+( [a-z]+)?) .*/\1/p'
}

_polya() {
    local current=$2 previous=$3 word words="" typed="" commands chosen=""
    commands=$(_polya_commands "$1")
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $chosen && $word != -* ]] || continue
        typed+=${typed:+ }$word
        ! grep -qxF -- "$typed" <<<"$commands" || chosen=$typed
    done
    case $previous in
    --kind) words="fixed one-sided free achiral" ;;
    --format) words="tsv csv json bfile" ;;
    --plan | --split) words="1 2" ;;
    --device) words="gpu cpu all" ;;
    --up-to) words="none rotation rotation-reflection" ;;
    --pieces) words="soma pentomino bedlam tetris" ;;
    --rating) words="W B BxB depth" ;;
    --emit) words="sukaku pencilmarks" ;;
    --space) words="rc rn cn bn" ;;
    --symmetry) words="rotation-180 rotation-90 diagonal both-diagonals mirror both-mirrors dihedral" ;;
    *)
        if [[ -n $chosen && $current == -* ]]; then
            # shellcheck disable=SC2086
            words=$("$1" $chosen --help | sed -nE '/^Options:/,/^$/s/^  (-., )?(--[a-z-]+).*/\2/p')
        elif [[ -z $chosen ]]; then
            words=$(awk -v first="$typed" 'first == "" { print $1 } $1 == first { print $2 }' <<<"$commands" | uniq)
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _polya polya
