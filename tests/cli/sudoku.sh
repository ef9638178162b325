# shellcheck shell=bash disable=SC2154
# Solving, counting and checking Sudoku.
# Time: 3 s

test_sudoku_is_solved_counted_and_checked() {
    prints "$solution" polya sudoku solve "$puzzle"
    prints "$puzzle"$'\t1' polya sudoku count "$puzzle" --with-input
    polya sudoku solve "$puzzle" --draw | prints "unique finished" polya sudoku check -
    prints 288 polya sudoku count ................ --box 2x2
    prints 288 polya sudoku count ................
    prints $'puzzle,solutions\n1,12\n2,288' polya sudoku count 1234............ ................ --format csv
    [[ $(polya sudoku solve 1234............ --all --format json | jq '[.rows[].solution] | unique | length') == 12 ]]
    prints 100+ polya sudoku count ................ --box 2x2 --limit 100
    prints 39168 polya sudoku count "123456$(printf '.%.0s' {1..30})" --box 2x3 --checkpoint run
    prints multiple polya sudoku solve 1234............
    (($(polya sudoku solve 1234............ --all | sort -u | wc -l) == 12))
    prints none polya sudoku solve "11${puzzle:2}"
    prints "unique minimal" polya sudoku check "$puzzle"
    expect 0 polya sudoku check "8${puzzle:1}"
    grep -q '^unique redundant r1c1' out
    expect 1 polya sudoku check "4${puzzle:1}"
    [[ $(<out) == "conflict r1c1,r1c6" ]]
    (($({ echo "$puzzle" && rev <<<"$puzzle" | tr 1-9 2-91; } | polya sudoku canon - | sort -u | wc -l) == 1))
    prints multiple polya sudoku solve "1$(printf '.%.0s' {1..624})" "${on_device[@]}"
}

# The clues of a few puzzles are tested together, and these make several such groups.
test_a_file_is_checked_as_its_puzzles_are_alone() {
    local line round
    for line in "$puzzle" "8${puzzle:1}" "4${puzzle:1}" "$solution" "${solution:0:2}${puzzle:2}"; do
        echo "$line" >>few
        polya sudoku check "$line" >>verdicts || true
    done
    for ((round = 0; round < 12; round++)); do
        cat few >>many
        cat verdicts >>expected
    done
    grep -q "unique redundant" expected
    { polya sudoku check many "${on_device[@]}" || true; } | diff - expected
}

test_a_bad_sudoku_keeps_its_place() {
    printf '%s\n' "$puzzle" "${puzzle:1}" "${puzzle/4/@}" "$puzzle" >list
    expect 2 polya sudoku solve list
    says "list:2: 80 cells" "list:3: '@' at r1c6"
    printf '%s\n' "$solution" error error "$solution" | cmp - out
    expect 2 polya sudoku solve "123456$(printf '.%.0s' {1..30})"
    says "--box"
    expect 2 polya sudoku solve - < <(tr '\0' 1 </dev/zero)
    says "-:1: a line may have"
    expect 2 polya sudoku solve "$(command -v polya)"
    printf '%s\n' '```' QUIZZES,SOLUTIONS "$puzzle,$solution" '```' | prints "$solution" polya sudoku solve -
    expect 0 polya sudoku solve /dev/null
    says "no puzzle"
    refuses 2 "missing.txt" polya sudoku solve missing.txt
}

test_a_sudoku_in_a_pipe_is_answered_at_once() {
    mkfifo pipe
    exec 7<>pipe
    start polya sudoku solve pipe 7>&-
    echo "$puzzle" >&7
    eventually grep -q "$solution" background.out
    finish INT
}

# answers_the_reference_sudokus OPTION...
answers_the_reference_sudokus() {
    local data=$POLYA_CORPUS/sudoku file large=()
    for file in "$data"/large/*{16x16,25x25}*; do
        [[ $file == */sparse_* ]] || large+=("$file") # Those have many solutions.
    done
    prints 1 sort -u <(polya sudoku count "$@" "$data"/sets/{17clue,cbg,easy,forum,magictour}* \
        "${large[@]}" "$data"/formats/16x16* "$data"/forum/{mith*,totuan*} \
        "$data"/forum/{monard_line,monard_pencilmarks,python_list}.txt --limit 2 2>&1)
    prints "$(cut -f 2 "$data/sets/serg_multi_counts.tsv")" polya sudoku count "$@" "$data/sets/serg_multi_counts.tsv"
    prints "$(cut -d : -f 2 "$data/sets/tdoku_test_puzzles.txt")" polya sudoku count "$@" "$data/sets/tdoku_test_puzzles.txt"
    prints "$(cut -f 3 "$data/sets/sukaku_729.tsv")" polya sudoku solve "$@" "$data/sets/sukaku_729.tsv"
    tail -n +2 "$data/reported_cases.tsv" >cases
    cut -f 2 cases | prints "$(cut -f 3 cases)" polya sudoku count "$@" - --limit 2
}

test_the_reference_sudokus_get_their_answers() {
    needs_corpus
    answers_the_reference_sudokus
    answers_the_reference_sudokus "${on_device[@]}"
    local data=$POLYA_CORPUS/sudoku file
    for file in "$data"/formats/[e-t]*; do
        expect 0 polya sudoku solve "$file"
        [[ $(head -n 1 out) == "$solution" ]] || fail "$file is misread"
    done
    expect 2 polya sudoku solve "$data/forum/monard_six_rows.txt"
    expect 2 polya sudoku solve "$data/large/Metcalf-36x36-BC5.txt"
    says 25x25
}
