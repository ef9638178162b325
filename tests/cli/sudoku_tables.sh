# shellcheck shell=bash disable=SC2154
# Tables with a row for each puzzle, which are written as the rows are found.
# Time: 1 s

test_rows_appear_before_the_input_ends() {
    local format
    mkfifo pipe
    for format in tsv csv json bfile; do
        start polya sudoku canon pipe --format "$format"
        exec 3>pipe
        echo "$puzzle" >&3
        eventually grep -qF "$(polya sudoku canon "$puzzle")" background.out
        exec 3>&-
        finish 0
        ((code == 0)) || fail "exit code $code with $format"
    done
}

test_a_long_table_is_whole_in_every_format() {
    local run=(polya sudoku count many)
    seq 9000 | sed "s/.*/1234341221434321/" >many
    prints "$(seq -f '%g 1' 9000)" "${run[@]}" --format bfile
    prints "$(echo puzzle,solutions && seq -f '%g,1' 9000)" "${run[@]}" --format csv
    expect 0 "${run[@]}" --format json -o table.json
    jq -e '.rows == [range(1; 9001) | {puzzle: ., solutions: "1"}]' table.json
    diff <(jq . table.json | grep -v seconds) <(grep -v seconds table.json)
    expect 0 polya sudoku canon /dev/null --format json
    jq -e '.rows == []' out
}

test_a_failed_run_leaves_no_table_that_looks_whole() {
    refuses 2 absent polya sudoku canon absent --format csv
    expect 2 polya sudoku canon "$puzzle" absent --format json
    ! jq . out || fail "the JSON is whole"
    expect 2 polya sudoku canon "$puzzle" absent --format json -o table.json
    [[ ! -e table.json ]]
    expect 3 polya sudoku canon "$puzzle" --format json -o /dev/full
    refuses 2 "--draw prints none" polya sudoku canon "$puzzle" --draw --format csv
    refuses 2 "--explain prints none" polya sudoku rate "$puzzle" --explain --column W
}

test_csv_quotes_only_what_needs_it() {
    expect 1 polya sudoku check 11.............. 1234341221434321 --format csv
    [[ $(<out) == $'puzzle,verdict\n1,"conflict r1c1,r1c2"\n2,unique finished' ]]
    expect 0 polya sudoku rate "$hard" --rating W --format csv
    [[ $(tail -n 1 out) == 1,- ]]
}
