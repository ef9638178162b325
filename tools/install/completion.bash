# shellcheck shell=bash
# Bash completion for polya. The commands, options and values come from the program's own help.

_polya_commands() {
    "$1" --help | sed -nE '/^Commands:/,/^$/s/^  ([a-z]+( [a-z]+)?) .*/\1/p'
}

# _polya_options PROGRAM [COMMAND...] prints a line for each option: its name, the placeholder of
# any value, and the values that the help lists.
_polya_options() {
    "$@" --help | sed -nE '/^Options/,/^$/{
        s/^  (-., )?(--[a-z-]+( [^ ]+)?)  .*/\n\2/p
        /^ +(one of|such as):/{s/^[^:]*:|,//g;p}
    }' | awk -v RS= '{ $1 = $1; print }'
}

_polya() {
    local current=$2 previous=$3 word words="" typed="" commands chosen=() options name value
    commands=$(_polya_commands "$1")
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ ${#chosen[@]} == 0 && $word != -* ]] || continue
        typed+=${typed:+ }$word
        ! grep -qxF -- "$typed" <<<"$commands" || read -ra chosen <<<"$typed"
    done
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    options=$(_polya_options "$1" "${chosen[@]}")
    read -r name value words <<<"$(awk -v name="$previous" '$1 == name' <<<"$options")"
    if [[ -z $name || -z $value ]]; then
        if [[ $current == -* ]]; then
            words=$(cut -d ' ' -f 1 <<<"$options")
        elif ((${#chosen[@]} == 0)); then
            words=$(awk -v first="$typed" 'first == "" { print $1 } $1 == first { print $2 }' <<<"$commands" | uniq)
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _polya polya
