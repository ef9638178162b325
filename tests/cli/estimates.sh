# shellcheck shell=bash
# Random grids, and estimates of minimal Sudoku puzzles.
# Time: 3 s

test_sampled_grids_follow_the_seed_and_are_read_back() {
    polya grids sample --count 5 --seed 7 -o five
    prints "$(head -n 2 five)" polya grids sample --count 2 --seed 7
    (($(polya grids sample --count 5 | cat - five | sort -u | wc -l) == 10)) || fail "grids repeat"
    polya grids sample --box 2x3 -o small
    prints "unique finished" polya sudoku check --box 2x3 small
    refuses 2 "not 4x4" polya grids sample --box 4x4
}

test_an_estimate_depends_only_on_its_options() {
    local estimate=(polya sudoku estimate --box 2x2 --error 1.5% --seed 5)
    "${estimate[@]}" -o table
    [[ $(cut -f 1,2 table | head -n 5 | xargs) == \
        "quantity clues minimal_puzzles all per_grid all per_pattern all minimal_puzzles 4" ]] ||
        fail "the rows are wrong: $(<table)"
    awk 'NR == 2 { exit !($4 <= 0.01505 * $3 && $5 > 256) }' table || fail "it stopped early"
    prints "$(<table)" on_two_devices "${estimate[@]}"
    prints "$(<table)" polya sudoku estimate --box 2x2 --seed 5 --threads 1 --memory 256K \
        --samples "$(awk 'END { print $NF }' table)"
    [[ $(polya sudoku estimate --box 2x2 --samples 2 --seed 5) != \
        "$(polya sudoku estimate --box 2x2 --samples 2 --seed 6)" ]] || fail "the seed is ignored"
}

test_a_pattern_is_a_line_or_a_file() {
    echo x.....x..x.....x >pattern
    polya sudoku estimate --pattern pattern --samples 9 -o table
    prints "$(<table)" polya sudoku estimate --box 2x2 --pattern 1.....2..3.....4 --samples 9
    cat pattern pattern >two
    refuses 2 "exactly one pattern" polya sudoku estimate --pattern two
    refuses 2 "of a whole grid" polya sudoku estimate --pattern xx.......x..............x..
    refuses 2 "--samples can try more" polya sudoku estimate --pattern xx..x...........
}

test_meaningless_estimates_are_refused() {
    refuses 2 "do not combine" polya sudoku estimate --clues 4 --pattern x.....x..x.....x
    refuses 2 "do not combine" polya sudoku estimate --error 0.1 --samples 100
    refuses 2 "17 to 40 clues, not 16" polya sudoku estimate --clues 16
    refuses 2 "3 to 16 clues, not 17" polya sudoku estimate --box 2x2 --clues 17
    refuses 2 "from 0.000001 to 0.2" polya sudoku estimate --error 30%
    refuses 2 "must be a number" polya sudoku estimate --error small
    refuses 2 "from 2 to" polya sudoku estimate --samples 1
    refuses 2 "not 4x4" polya sudoku estimate --box 4x4
}
