# shellcheck shell=bash disable=SC2154
# Progress and advice say only what holds for the running command.
# Time: 3 s

test_a_long_estimate_advises_only_its_own_options() {
    start polya soma estimate --error 0.000001 --threads 1
    eventually grep -q "over an hour" background.err
    finish TERM
    says "--error"
    ! grep -E "checkpoint|shard" err || fail "it advises what it refuses"
}

test_the_empty_grid_is_sent_to_its_own_count() {
    printf '.%.0s' {1..64} >empty
    start polya sudoku count empty --box 2x4 --threads 1
    eventually grep -qF "polya grids count --box 2x4" background.err
    finish TERM
}

# The pause outlasts the second before the first line of progress.
test_progress_counts_the_puzzles_of_an_open_pipe() {
    mkfifo pipe
    start polya sudoku canon pipe --progress
    exec 3>pipe
    echo "$puzzle" >&3
    eventually test -s background.out
    sleep 1.1
    echo "$puzzle" >&3
    eventually grep -q "^polya: puzzles done: 1" background.err
    exec 3>&-
    finish 0
}

test_a_count_that_cannot_be_checked_has_no_projection() {
    refuses 2 "cannot be double-checked" polya orbits count graphs:30 --double-check --dry-run
}

test_sudoku_commands_read_the_format_that_is_named() {
    local command
    echo "$puzzle" >puzzles
    for command in canon tridagon; do
        expect 0 polya sudoku "$command" puzzles --input-format lines
        expect 2 polya sudoku "$command" puzzles --input-format json
    done
    refuses 2 "--input-format must be lines, rows" polya sudoku rate puzzles --input-format pcube
}
