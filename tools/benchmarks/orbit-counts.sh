# shellcheck shell=bash disable=SC2154
# Counts of orbits from cycle types. Sourced by tools/bench.

yardstick cycles -O2
for _ in 1 2 3; do
    measure cycles "$work/cycles"
    measure digraphs "${polya[@]}" orbits count digraphs:21
    measure triples "${polya[@]}" orbits count symmetric:30 --on subsets:3
done
compare "digraphs:21, against cycles" digraphs cycles cpu ">1"
compare "symmetric:30 on subsets:3, against cycles" triples cycles cpu -
