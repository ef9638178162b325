# shellcheck shell=bash disable=SC2154
# Searching clue patterns for their puzzles.
# Time: 5 s

small=x.....x..x...x.x
header=$'puzzles\tminimal\tessential\tessential_minimal\tpattern'
nothing=$'0\t0\t0\t0'

column_sum() {
    awk -v column="$1" 'NR > 1 { sum += $column } END { print sum }' "$2"
}

# 4x4 grids have 36 essentially different minimal puzzles, of which 13 have four clues.
test_a_list_of_patterns_is_swept_through_a_pipe() {
    polya patterns list --box 2x2 --clues 0..7 | tee patterns | polya sudoku search - >rows
    [[ $(head -n 1 rows) == "$header" && $(column_sum 4 rows) == 36 ]]
    tail -n +2 rows | cut -f 5 | cmp - patterns
    prints "$(<rows)" polya sudoku search patterns --checkpoint run.json --double-check
    says "by the crosses method"
    polya patterns list --box 2x2 --clues 4 | polya sudoku search - --list >puzzles
    [[ $(polya sudoku check puzzles | uniq -c | xargs) == "13 unique minimal" ]]
}

test_a_list_survives_shards() {
    polya sudoku search $small --list >whole
    [[ $(tr 1-4 x <whole | uniq) == "$small" ]]
    for i in 0 1 2; do
        expect 0 polya sudoku search $small --list --method crosses --shard "$i/3" -o "part$i"
    done
    prints "$(<whole)" polya merge part?
    prints "puzzle"$'\n'"$(cat whole whole)" polya sudoku search $small $small --list --format csv
}

# In turn: two empty rows, a band that only a proof shows invalid, and a cross with no filling.
test_hopeless_patterns_need_no_device() {
    local pattern lower=xx.x.x.xx.x.x.x.x.x.x.x.x.x.xx.x..x.x..xx.x..x..x..xx.
    mkdir none
    for pattern in "xxxxxxx....................$lower" "........x.......x.......x..$lower" \
        xxx...xxxxxx...xxxxxx...xxx...x.x.......x.......x.....xxx...xxxxxx...xxxxxx...xxx; do
        OCL_ICD_VENDORS=$PWD/none prints "$header"$'\n'"$nothing"$'\t'"$pattern" polya sudoku search "$pattern"
    done
}

# The last two patterns take years, and the rows before them must not wait.
test_rows_appear_between_long_patterns() {
    local settled=xxx...xxxxxx...xxxxxx...xxx...x.x.......x.......x.....xxx...xxxxxx...xxxxxx...xxx
    printf '%s\n' "${puzzle//?/.}" "${puzzle//?/.}" $settled "$puzzle" "$puzzle" >patterns
    start polya sudoku search patterns
    eventually grep -qF $settled background.out
    finish INT
    (($(wc -l <out) == 4))
}

test_a_bad_pattern_stops_only_a_long_run() {
    printf '%s\n' $small "${solution//?/x}" "${puzzle:0:27}" x.....x..x...x.? $small >mixed
    expect 2 polya sudoku search mixed
    says "pattern 2: a search takes at most 48 clues, not 81" "pattern 3 is one band" "mixed:4"
    (($(wc -l <out) == 3))
    refuses 2 "at most 48" polya sudoku search mixed --checkpoint run.json
    [[ ! -e run.json ]]
    refuses 2 "all of one grid" polya sudoku search $small "${puzzle//?/.}" --dry-run
    refuses 2 "holds no pattern" polya sudoku search /dev/null
    refuses 2 "no cross with so few clues" polya sudoku search "$puzzle" --method crosses
}
