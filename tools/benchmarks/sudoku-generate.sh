# shellcheck shell=bash disable=SC2154
# Generating minimal puzzles, beside the rate at which qqwing solves them. Sourced by tools/bench.

if [[ -n ${POLYA_CORPUS-} ]]; then
    need_packages qqwing
    typical=$POLYA_CORPUS/sudoku/sets/cbg_typical.txt
    times_as_many=20
    for _ in 1 2 3; do
        measure qqwing_typical qqwing_on "$typical"
        measure generate "${polya[@]}" sudoku generate \
            --count $((times_as_many * $(wc -l <"$typical")))
    done
    [[ $("${polya[@]}" sudoku check "$work/generate.out" | sort -u) == "unique minimal" ]] ||
        { say "not all generated puzzles are minimal" && exit 1; }
    compare "sudoku generate, against qqwing's solving" generate qqwing_typical cpu ">5" \
        "$times_as_many"
fi
