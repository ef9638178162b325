# shellcheck shell=bash disable=SC2154
# Canonical forms with their automorphisms.
# Time: 1 s

most_symmetric=123456789456789123789123456231564897564897231897231564312645978645978312978312645

test_automorphisms_follow_the_form() {
    local least
    least=$(polya sudoku canon "$puzzle")
    prints "$least"$'\t1\n'"$most_symmetric"$'\t648' polya sudoku canon "$puzzle" "$most_symmetric" --automorphisms
    prints "$puzzle"$'\t'"$least"$'\t1' polya sudoku canon "$puzzle" --automorphisms --with-input
    prints $'puzzle,canonical,automorphisms\n1,'"$least,1" polya sudoku canon "$puzzle" --automorphisms --format csv
    prints $'puzzle,canonical\n1,'"$least" polya sudoku canon "$puzzle" --format csv
    refuses 2 "--automorphisms and --draw" polya sudoku canon "$puzzle" --automorphisms --draw
    expect 2 polya sudoku canon 1..............2 --automorphisms --format csv
    grep -qx 1,error,error out
}

test_forms_with_automorphisms_are_read_back_in_silence() {
    local format
    printf '%s\n' "$(tr 1-9 . <<<"$puzzle")" "$puzzle" "$most_symmetric" >puzzles
    for format in "" tsv csv json; do
        polya sudoku canon puzzles --automorphisms ${format:+--format $format} >forms
        prints "$(polya sudoku canon puzzles)" polya sudoku canon forms
        [[ ! -s err ]]
    done
}
