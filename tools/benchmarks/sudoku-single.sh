# shellcheck shell=bash disable=SC2154
# One puzzle to a process, beside qqwing, and sparse 25x25 grids, beside `cycles`. Sourced by tools/bench.

# One process is too short for the clock. The shell's share of these counts on both sides.
in_200_processes() {
    local i
    for ((i = 0; i < 200; i++)); do
        "$@" <"$work/one_puzzle"
    done
}

need_packages qqwing
echo .....41.....8...9.9..17..8.....47...7...263.46.....9..132.....6.78...........1... >"$work/one_puzzle"
for _ in 1 2 3; do
    measure qqwing_one in_200_processes qqwing --solve --count-solutions --one-line
    measure solve_one in_200_processes "${polya[@]}" sudoku solve -
    measure count_one in_200_processes "${polya[@]}" sudoku count --limit 2 -
    measure check_one in_200_processes "${polya[@]}" sudoku check -
    measure rate_one in_200_processes "${polya[@]}" sudoku rate -
done
grep -qxF "$(sort -u "$work/solve_one.out")" "$work/qqwing_one.out" || { say "the solutions differ" && exit 1; }
for name in solve count check rate; do
    compare "sudoku $name of one puzzle, in qqwing's process" qqwing_one "${name}_one" cpu "<3"
done

if [[ -n ${POLYA_CORPUS-} ]]; then
    yardstick cycles -O2
    grids=("$POLYA_CORPUS"/sudoku/large/sparse_25x25_*.txt)
    for _ in 1 2 3; do
        measure cycles_beside_grids "$work/cycles"
        for file in "${grids[@]}"; do
            measure "${file##*/}" "${polya[@]}" sudoku count --limit 1 "$file"
        done
    done
    for file in "${grids[@]}"; do
        name=${file##*/}
        [[ $(<"$work/$name.out") == 1+ ]] || { say "$name was not solved" && exit 1; }
        compare "sudoku count --limit 1 of ${name%.txt}, in cycles" cycles_beside_grids "$name" cpu "<0.3"
    done
fi
