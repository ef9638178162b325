# shellcheck shell=bash disable=SC2154
# Generating and minimizing Sudoku puzzles, and their neighbours.
# Time: 3 s

test_each_output_is_the_next_input() {
    refuses 2 "use --redundant" polya sudoku generate --clues 36
    polya sudoku generate --count 2 --clues 36 --redundant --seed 5 >dense
    [[ $(tr -d '.\n' <dense | wc -c) == 72 ]]
    polya sudoku minimize dense >minimal
    prints $'unique minimal\nunique minimal' polya sudoku check minimal
    polya sudoku neighbors minimal minimal --format csv >near
    polya sudoku canon near >forms
    [[ -s forms && -z $(sort forms | uniq -d) ]]
    expect 0 polya sudoku check near
    head -n 3 near | expect 0 polya sudoku rate - --rating depth
    polya sudoku generate --draw | prints "$(polya sudoku generate)" polya sudoku minimize -
}

test_each_pattern_gets_its_puzzles() {
    printf '%s\n' "$puzzle" "$hard" | tr 1-9 x >patterns
    polya sudoku generate --pattern patterns --count 2 >puzzles
    [[ $(tr 1-9 x <puzzles) == "$(sed p patterns)" ]]
    prints "$(head -n 1 puzzles)" polya sudoku generate --pattern "$puzzle"
    refuses 2 "would overwrite the input" polya sudoku generate --pattern patterns -o patterns
    refuses 2 "one band" polya sudoku generate --pattern "${puzzle:0:27}"
    refuses 2 "holds no pattern" polya sudoku generate --pattern /dev/null
}

test_impossible_requests_leave_no_file() {
    refuses 2 "it takes 17 or more" polya sudoku generate --clues 16 -o result
    refuses 2 "gave up" polya sudoku generate --pattern xxx.xx..x....... -o result
    [[ ! -e result ]]
    refuses 2 "--pattern fixes the cells, so it excludes --clues" \
        polya sudoku generate --pattern "$puzzle" --clues 25
    refuses 2 "is for the file of --pattern" polya sudoku generate --input-format lines
    refuses 2 "lose or gain" polya sudoku neighbors "$puzzle" --remove 0 --add 0
}

test_a_puzzle_without_one_solution_is_not_minimized() {
    expect 2 polya sudoku minimize "${puzzle/4/.}" "${puzzle/./4}" "$solution"
    says "puzzle 1 has several solutions" "puzzle 2 has no solution"
    [[ $(head -n 2 out) == $'error\nerror' && $(wc -l <out) == 3 ]]
}

test_a_large_grid_is_minimized_in_its_own_alphabet() {
    local digits=ABCDEFGHIJKLABCDEFGHIJKL grid='' shift
    for shift in 0 4 8 1 5 9 2 6 10 3 7 11; do
        grid+=${digits:shift:12}
    done
    polya sudoku minimize "$grid" --box 3x4 >minimal
    prints "unique minimal" polya sudoku check minimal --box 3x4
    prints "$grid" polya sudoku solve minimal --box 3x4
}

test_two_devices_make_the_same_puzzles() {
    local request=(polya sudoku generate --box 2x2 --clues 5 --count 3000)
    "${request[@]}" --threads 1 >alone
    expect 0 on_two_devices READS_LINGER=5 "${request[@]}" --device all
    launched_on 2 generate_small 1
    cmp out alone
}
