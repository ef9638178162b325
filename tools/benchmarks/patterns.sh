# shellcheck shell=bash disable=SC2154
# Clue patterns and solution grids. Sourced by tools/bench.

yardstick cycles -O2
for _ in 1 2 3; do
    measure cycles_for_grids "$work/cycles"
    measure grids "${polya[@]}" grids count --essential
done
compare "essentially different grids, against cycles" grids cycles_for_grids cpu ">1"

# sudoku_index N: GAP's cycle index of the symmetries of the grid with boxes of NxN.
sudoku_index() {
    gap -q -o 4g <<GAP
n := $1;; side := n * n;;
moved := function(rows, columns)
    return PermList(List([0 .. side^2 - 1],
        c -> side * ((QuoInt(c, side) + 1)^rows - 1) + (c mod side + 1)^columns));
end;;
lines := GeneratorsOfGroup(WreathProduct(SymmetricGroup(n), SymmetricGroup(n)));;
turn := PermList(List([0 .. side^2 - 1], c -> side * (c mod side) + QuoInt(c, side) + 1));;
group := Group(Concatenation(List(lines, x -> moved(x, ())), [turn]));;
index := CycleIndex(group, [1 .. side^2]);;
Print(Length(ExtRepPolynomialRatFun(index)) / 2, "\n");
GAP
}

need_packages gap-core
for side in 3 4; do
    ((side == 3)) || $is_long || continue
    measure "gap_$side" sudoku_index $side
    measure "types_$side" grep -c '\^' <("${polya[@]}" orbits index "sudoku:${side}x$side")
    same_count "gap_$side" "types_$side"
    for _ in 1 2 3; do
        measure "by_clues_$side" "${polya[@]}" patterns count --box "${side}x$side" --by-clues
    done
    compare "patterns of ${side}x$side by clues, against GAP" "by_clues_$side" "gap_$side" cpu ">10"
done

if $is_long; then
    measure pattern_list "${polya[@]}" patterns list --map 222222222 -o /dev/null
    compare "list of the map 222222222, against cycles" pattern_list cycles_for_grids wall -
fi
