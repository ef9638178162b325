# shellcheck shell=bash disable=SC2154
# The search of the fractal pattern, or without --long a twentieth of it. Sourced by tools/bench.

# The target is a CPU hour, which is about 3600 runs of the yardstick.
fractal=x.x...x.x.x.....x.x.x...x.x...x.x.......x.......x.x...x.x...x.x.x.....x.x.x...x.x
yardstick cycles -O2
for shard in 0 1 2; do
    measure search_cycles "$work/cycles"
    measure search_part "${polya[@]}" sudoku search $fractal --shard "$shard/20" -o "$work/search.json"
done
compare "a twentieth of the fractal's search, against 180 cycles" search_part search_cycles cpu ">1" 180

if $is_long; then
    measure search "${polya[@]}" sudoku search $fractal --list
    (($(wc -l <"$work/search.out") == 7)) || { say "the fractal has 7 puzzles" && exit 1; }
    compare "the fractal's search, against 3600 cycles" search search_cycles cpu ">1" 3600
fi
