# shellcheck shell=bash disable=SC2154
# Proving puzzles unique, beside qqwing. Sourced by tools/bench.

# The targets are the ratios of the best other solver. polya gets more copies of each set.
if [[ -n ${POLYA_CORPUS-} ]]; then
    need_packages qqwing
    while read -r name own_copies other_copies target; do
        for copies in "$own_copies" "$other_copies"; do
            for ((i = 0; i < copies; i++)); do
                cat "$POLYA_CORPUS/sudoku/sets/$name.txt"
            done >"$work/$name.$copies"
        done
        for _ in 1 2 3; do
            measure "qqwing_$name" qqwing_on "$work/$name.$other_copies"
            measure "$name" "${polya[@]}" sudoku count --limit 2 "$work/$name.$own_copies"
        done
        [[ $(sort -u "$work/$name.out") == 1 ]] || { say "$name is not all unique" && exit 1; }
        compare "sudoku count of $name, against qqwing" "$name" "qqwing_$name" cpu ">$target" \
            $((own_copies / other_copies))
    done <<SETS
easy 800 8 43
cbg_typical 240 2 75
17clue_sample 300 3 58
magictour_top1465 150 1 78
forum_hardest_11plus_sample 60 1 110
forum_hardest_1106 100 1 128
SETS
fi
