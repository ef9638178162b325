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

# Each `$ cat FILE` of the page starts with its 9x9 puzzle or its 4x4 one.
test_the_samples_in_the_manual_are_read() {
    local file box format
    mkdir samples
    awk '/^(\$ |```)/ { file = $2 == "cat" ? "samples/" $3 : ""; next } file { print >file }' \
        "$POLYA_SAMPLES/../../docs/sudoku.md"
    for file in samples/*; do
        box=()
        [[ $file != */sukaku.txt ]] || box=(--box 2x2)
        expect 0 polya sudoku solve "$file" "${box[@]}"
        [[ $(head -n 1 out) =~ ^(284956173517283469[1-9]{63}|2341413214233214)$ ]] || fail "$file is misread"
    done
    for format in lines:lines.txt rows:rows.txt hodoku:hodoku.txt csv:table.csv json:puzzles.json \
        opensudoku:games.opensudoku; do
        file=samples/${format#*:}
        prints "$(polya sudoku solve "$file")" polya sudoku solve "$file" --input-format "${format%:*}"
    done
}
