# shellcheck shell=bash disable=SC2154
# The Sudoku and pattern commands read what polya writes.
# Time: 1 s

test_polyas_tables_of_sudokus_are_read_back() {
    local format least
    least=$(polya sudoku canon "$puzzle")
    for format in tsv csv json; do
        polya sudoku canon "$puzzle" "$puzzle" --format $format |
            prints "$least"$'\n'"$least" polya sudoku canon -
    done
    polya sudoku solve "$puzzle" --format json --with-input | prints "$least" polya sudoku canon -
    polya sudoku rate "$puzzle" --with-input >ratings
    prints "$(polya patterns canon "$puzzle")" polya patterns canon ratings --input-format tsv
    cut -f 2- ratings >bare
    expect 2 polya sudoku canon bare
    says "holds no puzzle" --with-input
}

test_a_pattern_is_not_a_puzzle_in_silence() {
    polya patterns canon "$puzzle" --draw >pattern
    expect 0 polya sudoku canon pattern
    says "a pattern of clues" "the empty grid"
    expect 0 polya patterns canon /dev/null
    says "holds no pattern"
}

test_records_in_a_pipe_are_answered_at_once() {
    mkfifo pipe
    exec 7<>pipe
    start polya sudoku canon pipe --with-input 7>&-
    printf '{"puzzle": "%s"}\n' "$puzzle" >&7
    eventually grep -qF "$puzzle" background.out
    printf 'id,puzzle\r\n1,%s\r\n' "$solution" >&7
    eventually grep -q "$solution" background.out
    finish INT
}
