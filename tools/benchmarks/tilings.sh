# shellcheck shell=bash disable=SC2154
# Counts of tilings by memo, and the first of very many packings. Sourced by tools/bench.

dominoes=(--pieces domino --copies any)

yardstick cycles -O2
for _ in 1 2 3; do
    measure cycles_for_tilings "$work/cycles"
    measure trominoes "${polya[@]}" pack count 12x9 --pieces tromino:L --copies any --up-to none
    measure dominoes "${polya[@]}" pack count 20x20 "${dominoes[@]}" --up-to none
    measure domino_classes "${polya[@]}" pack count 20x20 "${dominoes[@]}"
    measure solid_dominoes "${polya[@]}" pack count 4x6x6 "${dominoes[@]}" --up-to none
    measure first_packing "${polya[@]}" pack solve 4x6x6 "${dominoes[@]}"
done

# A target of at most T times the yardstick is a ratio of at least 1 / T.
compare "L-trominoes in 12x9, against cycles" trominoes cycles_for_tilings cpu ">20"
compare "dominoes in 20x20, against cycles" dominoes cycles_for_tilings cpu ">0.1"
compare "dominoes in 20x20 up to symmetry, against cycles" domino_classes cycles_for_tilings cpu -
compare "dominoes in 4x6x6, against cycles" solid_dominoes cycles_for_tilings cpu -
compare "first packing of dominoes in 4x6x6, against cycles" first_packing cycles_for_tilings cpu ">1"
