# shellcheck shell=bash disable=SC2154
# Orbits of permutation groups. Sourced by tools/bench.

yardstick cycles -O2
for _ in 1 2 3; do
    measure cycles "$work/cycles"
    measure patterns "${polya[@]}" patterns count --method elements
    measure elements "${polya[@]}" orbits count sudoku:2x5 --method elements
    measure list_graphs "${polya[@]}" orbits list graphs:9
    measure list_necklaces "${polya[@]}" orbits list cyclic:24
done
same_count patterns cycles
compare "9x9 patterns, by elements, against cycles" patterns cycles cpu -
compare "sudoku:2x5, by elements, in points a second against cycles" elements cycles cpu ">4" \
    "$(awk 'BEGIN { print 110592000 * 100 / (3359232 * 81) }')"
compare "list of graphs:9, against 0.48 cycles" list_graphs cycles cpu ">1" 0.48
compare "list of cyclic:24, against 0.12 cycles" list_necklaces cycles cpu ">1" 0.12

# Prints the number of two-colourings, from GAP's cycle index.
gap_colorings() {
    timeout 120 gap -q -b --quitonbreak -x 4096 <<EOF
index := CycleIndex(Group([$(paste -sd, "$1")]), [1..$2]);;
Print(Value(index, List([1..$2], i -> Indeterminate(Rationals, i)), List([1..$2], i -> 2)), "\n");
EOF
}

if $is_long && [[ -n ${POLYA_CORPUS-} ]]; then
    need_packages gap-core
    while read -r name degree order _; do
        file=$POLYA_CORPUS/groups/generators/$name.txt
        ((${#order} <= 10 && order < 2 ** 32)) || continue
        for _ in 1 2 3; do
            measure "$name" "${polya[@]}" orbits count "$file" --degree "$degree"
        done
        if (measure "gap_$name" gap_colorings "$file" "$degree" && same_count "$name" "gap_$name"); then
            compare "$name, against GAP" "$name" "gap_$name" cpu ">5"
        else
            say "GAP does not give the count for $name within two minutes"
        fi
    done < <(tail -n +2 "$POLYA_CORPUS/groups/groups.tsv")
fi
