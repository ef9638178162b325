# shellcheck shell=bash disable=SC2154
# Counts on three MPI ranks.
# Time: 12 s

test_every_count_runs_on_ranks() {
    needs_program mpirun
    local arguments
    polya pack count 3x3x3 --export-dlx >cube.dlx
    while read -ra arguments; do
        prints "$(polya "${arguments[@]}")" "${on_ranks[@]}" "${arguments[@]}" --mpi </dev/null
    done <<COUNTS
polycubes count $(by_size 11 15 17) --double-check
orbits count graphs:9 --method elements
patterns count --symmetry rotation-180 --clues $(by_size 8 8 12)
grids count
pack count 6x10 --pieces pentomino
cover count cube.dlx
soma census --pieces VLT
sudoku count 1234............
COUNTS
    refuses 2 "cells" "${on_ranks[@]}" polycubes count 99 --mpi
}

has_progress() {
    [[ $(jq -r '.stages[0].finished' run.json) == *[0-9][0-9]* ]]
}

test_a_killed_rank_loses_nothing() {
    needs_program mpirun
    local count=(polycubes count "$(by_size 19 20 20)" --kind fixed --checkpoint run.json --mpi) launcher
    start "${on_slow_ranks[@]}" "${count[@]}"
    eventually has_progress
    launcher=$(pgrep -P "$background")
    kill -s KILL "$(pgrep -n -P "$launcher")"
    finish 0
    ((code != 0)) || fail "the run outlived its rank"
    [[ ! -s out ]] || fail "a partial count was printed"
    # OEIS A001931.
    prints "$(by_size 651459315795897 5049008190434659 5049008190434659)" "${on_slow_ranks[@]}" "${count[@]}"
    says "resuming from" "the other ranks did"
}
