# shellcheck shell=bash disable=SC2154
# The total of minimal puzzles to 4%. Sourced by tools/bench.

# The target is two CPU minutes, which are about 120 runs of the yardstick.
yardstick cycles -O2
for seed in 1 2 3; do
    measure estimate_cycles "$work/cycles"
    measure estimate "${polya[@]}" sudoku estimate --error 0.04 --seed "$seed"
    # Denis Berthier's total.
    awk 'NR == 2 { exit !(($3 - 3.1055e37) ^ 2 < (4 * $4) ^ 2) }' "$work/estimate.out" ||
        { say "the estimate is over four standard errors from the published one" && exit 1; }
done
compare "sudoku estimate to 4%, against 120 cycles" estimate estimate_cycles cpu ">1" 120
