# shellcheck shell=bash disable=SC2154
# Lists and batches of Sudokus on several devices.
# Time: 10 s

# shared KERNEL ARGUMENT...: both devices run the kernel, and the output is that of one.
shared() {
    polya "${@:2}" >alone
    [[ -s alone ]] || fail "no output from: ${*:2}"
    expect 0 on_two_devices READS_LINGER="${linger-2}" polya "${@:2}" --device all
    launched_on 2 "$1" "${launches-2}"
    cmp -s alone out || fail "two devices give another output: ${*:2}"
}

test_all_devices_share_a_list_of_polycubes() {
    shared write_records polycubes list 10
    shared write_records polycubes list 10 --kind fixed --within 3x3x4 --shard 1/3
    linger=50 launches=1 shared sample_polycubes polycubes sample 6 --count 4000 --seed 1
}

test_all_devices_share_a_list_of_orbits() {
    shared test_colorings orbits list dihedral:21
    shared test_colorings orbits list cyclic:26 --content 13,13 --shard 3/4
    shared list_patterns patterns list --box 2x3 --clues 8
}

test_all_devices_share_a_list_of_solutions() {
    shared search_packings pack solve 4x15 --pieces pentomino --all
    polya pack count 4x15 --pieces pentomino --export-dlx >problem.dlx
    shared search_cover cover solve problem.dlx --all
}

test_all_devices_share_a_batch_of_sudokus() {
    local cell
    for ((cell = 0; cell < 810; cell++)); do
        echo "${puzzle:0:cell % 81}.${puzzle:cell % 81 + 1}"
    done >puzzles
    linger=50 launches=1 shared solve_nines sudoku count puzzles
    linger=50 launches=1 shared solve_nines sudoku rate puzzles --rating depth
}

test_a_few_sudokus_take_one_device() {
    expect 0 on_two_devices polya sudoku check "$hard" --device all
    launched_on 1 solve_nines 1
}
