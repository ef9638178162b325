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
cover count cube.dlx --double-check
soma census --pieces VLT
sudoku count 1234............
COUNTS
    refuses 2 "cells" "${on_ranks[@]}" polycubes count 99 --mpi
}

# A rank's claims grow fourfold a launch at most, so the stalled run has done some tasks, not all.
test_a_killed_rank_loses_nothing() {
    needs_program mpirun
    local count=(polya polycubes count 19 --kind fixed --checkpoint run.json --mpi) launcher
    start "${faulty_ranks[@]}" STALL_LAUNCH=9 "${count[@]}"
    eventually has_finished_tasks run.json
    launcher=$(pgrep -P "$background")
    kill -s KILL "$(pgrep -n -P "$launcher")"
    finish 0
    ((code != 0)) || fail "the run outlived its rank"
    [[ ! -s out ]] || fail "a partial count was printed"
    # OEIS A001931.
    prints 651459315795897 "${faulty_ranks[@]}" MEET_IN=count_fixed "${count[@]}"
    says "resuming from" "the other ranks did"
}
