# shellcheck shell=bash disable=SC2154
# The manual's commands, and the promise of compatibility.
# Time: 10 s

repository=$POLYA_SAMPLES/../..

# A command that takes minutes must still be running after a second. Slow reads spare the cores.
as_documented() {
    if [[ " $* " =~ ( count (2[1-9]|3[01]) | bedlam | --error 0.0003 ) ]]; then
        faulty READS_LINGER=200 timeout 1 polya "$@" || (($? == 124))
    else
        command polya "$@"
    fi
}

# Prints the commands of some pages. A comment that is one number becomes a check of the output.
commands_of() {
    # shellcheck disable=SC2016
    sed -nE '/^```(sh|bash)$/,/^```$/{/^(```|tools\/|cmake |cc |sudo |\()/d; s/^(polya .*[^ ]) +# ([0-9]+)$/prints \2 \1/; p}' "$@"
}

# Runs the file `blocks`.
run_blocks() {
    # shellcheck disable=SC2317
    (
        polya() { as_documented "$@"; }
        srun() { "$@"; }
        mpirun() { "${on_ranks[@]}" "${@:4}"; }
        SLURM_ARRAY_TASK_ID=5
        export SLURM_ARRAY_TASK_ID
        set -o pipefail
        # shellcheck source=/dev/null
        source ./blocks
    ) >shown
}

test_the_commands_in_the_manual_run() {
    local page
    for page in "$repository"/docs/*.md; do
        if is_small && [[ $page == */record.md ]]; then
            continue
        fi
        mkdir "${page##*/}"
        cd "${page##*/}" || fail "no folder"
        echo "$page"
        echo "$puzzle" >puzzles.txt
        cp "$repository"/docs/records/polycubes-23/* .
        commands_of "$page" | sed '/^mpirun /d' >blocks
        run_blocks
        cd ..
    done
}

test_the_mpirun_commands_in_the_manual_run() {
    needs_program mpirun
    commands_of "$repository"/docs/*.md | grep '^mpirun ' >blocks
    run_blocks
}

test_the_readme_shows_real_output() {
    # shellcheck disable=SC2016
    sed -n '/^```console$/,/^```$/{/^```/!p}' "$repository/README.md" | tr -s ' ' | sed 's/^ //' >shown
    local words
    sed -n 's/^\$ //p' shown | while read -ra words; do
        echo "\$ ${words[*]}"
        "${words[@]}" | tr '\t' ' '
    done | cmp - shown
}

# The list may grow, but a name never leaves it.
test_the_library_exports_exactly_the_listed_symbols() {
    nm -D --defined-only "$(dirname "$(command -v polya)")/libpolya.so" | awk '$3 !~ /^_/ { print $3 }' |
        LC_ALL=C sort | diff - "$POLYA_SAMPLES/symbols.txt"
    grep -rhozP 'POLYA_API[^;(]*\K\bpolya_\w+(?=\()' "$repository/host/include" | tr '\0' '\n' |
        LC_ALL=C sort | diff - "$POLYA_SAMPLES/symbols.txt"
}
