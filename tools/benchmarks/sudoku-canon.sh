# shellcheck shell=bash disable=SC2154
# Canonical forms of Sudokus, in multiples of the rate at which qqwing solves cbg_typical.
# Sourced by tools/bench.

# canon_rate NAME FILE COPIES TARGET
canon_rate() {
    local i
    for ((i = 0; i < $3; i++)); do
        cat "$2"
    done >"$work/canon.in"
    for _ in 1 2 3; do
        measure "qqwing_for_$1" qqwing_on "$typical"
        measure "canon_$1" "${polya[@]}" sudoku canon "$work/canon.in"
    done
    compare "sudoku canon of $1, against qqwing on cbg_typical" "canon_$1" "qqwing_for_$1" cpu "$4" \
        "$(awk -v other="$(wc -l <"$typical")" 'END { print NR / other }' "$work/canon_$1.out")"
}

if [[ -n ${POLYA_CORPUS-} ]]; then
    need_packages qqwing
    typical=$POLYA_CORPUS/sudoku/sets/cbg_typical.txt
    canon_rate cbg_typical "$typical" 200 ">130"
    canon_rate 17clue_sample "$POLYA_CORPUS/sudoku/sets/17clue_sample.txt" 100 -
    "${polya[@]}" sudoku solve "$typical" >"$work/solutions"
    canon_rate solutions "$work/solutions" 5 -
    tr 3-9 . <"$typical" >"$work/two_digits"
    canon_rate two_digits "$work/two_digits" 50 -
    tr 6-9 1-4 <"$typical" >"$work/conflicts"
    canon_rate conflicts "$work/conflicts" 50 -
fi
