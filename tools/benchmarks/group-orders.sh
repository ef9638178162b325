# shellcheck shell=bash disable=SC2154
# Orders of groups with long stabiliser chains. Sourced by tools/bench.

# The generators (i, i+1)(i+400, i+401) of a symmetric group on two copies of its points.
awk 'BEGIN { for (i = 1; i < 400; i++) printf "(%d,%d)(%d,%d)\n", i, i + 1, i + 400, i + 401 }' \
    >"$work/diagonal.txt"
"${polya[@]}" orbits order symmetric:400 >"$work/factorial.out"

yardstick cycles -O2
for _ in 1 2 3; do
    measure cycles "$work/cycles"
    measure diagonal "${polya[@]}" orbits order "$work/diagonal.txt"
done
same_count diagonal factorial
compare "the order of 399 generators on 800 points, against 3 cycles" diagonal cycles cpu ">1" 3
