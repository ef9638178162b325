# shellcheck shell=bash disable=SC2154
# Ratings, beside qqwing solving the 3,000 ordinary puzzles. Sourced by tools/bench.

qqwing_on_ordinary() {
    qqwing --solve --count-solutions --one-line <"$work/ordinary"
}

# rate_set TITLE RATING FILE SCALE, where a scale of 1 allows the time that qqwing takes.
rate_set() {
    for _ in 1 2 3; do
        measure "qqwing_$2" qqwing_on_ordinary
        measure "rate_$2" "${polya[@]}" sudoku rate "$3" --rating "$2"
    done
    cut -f 2 "$3" | cmp - "$work/rate_$2.out"
    compare "$1" "rate_$2" "qqwing_$2" cpu ">10" "$4"
}

# SHC's time is known in units of qqwing's for one ordinary puzzle: 60 for B, 532 for a depth of 3,
# and 11,616 for BxB.
if [[ -n ${POLYA_CORPUS-} ]]; then
    need_packages qqwing
    ratings=$POLYA_CORPUS/sudoku/ratings
    cut -f 1 "$ratings/rating_B_cbg000_first3000.tsv" >"$work/ordinary"
    awk '$2 <= 7 && NR % 3 == 0' "$ratings/rating_BxB.tsv" >"$work/bxb"
    rate_set "B, against SHC's B" B "$ratings/rating_B_cbg000_first3000.tsv" 60
    rate_set "W, against SHC's B" W "$ratings/rating_W_cbg000_first3000.tsv" 60
    rate_set "depth 3, against SHC" depth "$ratings/mith_TE3_sample500.tsv" $((532 * 500 / 3000))
    rate_set "BxB, against SHC" BxB "$work/bxb" $((11616 * $(wc -l <"$work/bxb") / 3000))
fi
