# shellcheck shell=bash disable=SC2154
# --with-remark keeps the text beside each puzzle.
# Time: 2 s

test_a_remark_follows_each_answer() {
    printf '%s\n' "$puzzle by Ann" "$puzzle" "${puzzle:1} short" "$puzzle"$'\t1\t2' >list
    expect 2 polya sudoku count list --with-remark
    [[ $(<out) == $'1\tby Ann\n1\t\nerror\tshort\n1\t1 2' ]]
    prints "$puzzle"$'\t'"$solution"$'\tx y' polya sudoku solve "$puzzle x y" --with-input --with-remark
    expect 0 polya sudoku solve "$puzzle by Ann" --draw --with-remark
    [[ $(head -n 1 out) == "# by Ann" ]]
    mv out drawn
    prints "unique finished" polya sudoku check drawn
}

test_every_command_on_puzzles_keeps_remarks() {
    local command
    for command in check canon minimize "rate --rating W" rate "colorings --digits 12 --cells r1c1"; do
        # shellcheck disable=SC2086
        expect 0 polya sudoku $command "$puzzle by Ann" --with-remark
        [[ $(tail -n 1 out) == *$'\tby Ann' ]] || fail "$command lost the remark"
    done
}

test_a_remark_stays_text_in_a_table() {
    printf 'puzzle,note\n%s,"=1+1, ""b""\n\tc"\n%s,007\n%s,caf\xe9\n' "$puzzle" "$puzzle" "$puzzle" >list
    local run=(polya sudoku count list --with-remark --format)
    prints $'puzzle\tsolutions\tremark\n1\t1\t=1+1, "b"  c\n2\t1\t007\n3\t1\tcaf\xef\xbf\xbd' "${run[@]}" tsv
    says "not UTF-8"
    prints $'puzzle,solutions,remark\n1,1,"\'=1+1, ""b""\n\tc"\n2,1,007\n3,1,caf\xef\xbf\xbd' "${run[@]}" csv
    expect 0 "${run[@]}" json
    jq -e '[.rows[].remark] == ["=1+1, \"b\"\n\tc", "007", "caf\ufffd"]' out
}

test_remarks_are_not_lost_in_silence() {
    refuses 2 --with-remark polya sudoku count "$puzzle" --with-remark --checkpoint run
    refuses 2 --with-remark polya sudoku rate "$puzzle" --with-remark --column W
    echo "{\"id\": 7, \"puzzle\": \"$puzzle\"}" | prints $'1\t' polya sudoku count - --with-remark
    says "this is JSON"
}
