# shellcheck shell=bash
# A designer's puzzles: copies, holes, names, limits, many figures, and the reasons for a 0.
# Time: 4 s

test_the_corpus_of_packings_is_counted() {
    needs_corpus
    local words right rows=0
    while IFS=$'\t' read -r words right _; do
        ! is_small || [[ $words != *5x5x5* ]] || continue
        # shellcheck disable=SC2086
        [[ $(cd "$POLYA_CORPUS/inputs" && polya $words --quiet </dev/null) == "$right" ]] ||
            fail "$words is not $right"
        rows=$((rows + 1))
    done < <(tail -n +2 "$POLYA_CORPUS/inputs/packing.tsv")
    ((rows > 0))
}

test_sets_add_up_and_carry_their_own_copies() {
    prints 10 polya pack count 5x10 --pieces pentomino:Y --copies 10 --up-to none
    # A domino and two squares in a row, and then with the squares told apart.
    prints 3 polya pack count 1x4 --pieces domino=1 --pieces monomino --copies 2 --up-to none
    echo '*' >square
    prints 3 polya pack count 1x4 --pieces domino --pieces square=2 --up-to none
    prints 6 polya pack count 1x4 --pieces domino --pieces square --pieces monomino --distinct --up-to none
    prints 240 polya pack count 3x3x3 --pieces soma --pieces soma
    says "counts once"
    refuses 2 "none is left for --copies" polya pack count 1x4 --pieces domino=2 --copies 2
    refuses 2 "--copies: 'many' is not N" polya pack count 3x3x3 --copies many
    refuses 2 "would overwrite the input" polya pack count 1x4 --pieces V --pieces square=1 -o square
    refuses 2 "--pieces is given twice" polya soma census --pieces V --pieces L
    cp square domino
    prints 1 polya pack count 1x1 --pieces domino
    says "reading the file 'domino'"
}

test_cells_may_stay_empty() {
    prints 3 polya pack count 1x5 --pieces domino=2 --holes 1 --up-to none
    prints 8 polya pack count 1x5 --pieces domino=any --holes any --up-to none
    printf '?X???\n' >row
    prints 5 polya pack count row --pieces domino=any --optional '?'
    prints 2 polya pack count row --pieces domino=any --optional '?' --holes 2..3
    prints 0 polya pack count row --pieces pentomino:X --optional '?'
    refuses 2 "no cell is marked o" polya pack count row --pieces domino --optional o
    refuses 2 "one character" polya pack count row --optional '??'
    refuses 2 "a box has no marks" polya pack count 3x3x3 --optional '?'
    refuses 2 "only 4 cells of the figure may stay empty" polya pack count row --optional '?' --holes 5
    refuses 2 "26 cells to fill, but the pieces have 27" polya pack count 3x3x3 --holes 1
}

test_pieces_may_keep_their_upper_side() {
    printf 'LLL.JJJ\nL.....J\n' >pair
    prints 2 polya pack count 2x4 --pieces pair --up-to none
    prints 0 polya pack count 2x4 --pieces pair --up-to none --no-flip
    prints 1 polya pack count 2x4 --pieces tetromino:L=2 --up-to none --no-flip
    refuses 2 "with --no-flip, the figure must have one layer" polya pack count 2x2x2 --pieces domino=4 --no-flip
    refuses 2 "must lie in one layer, and A does not" polya pack count 3x9 --no-flip
}

test_names_stay_and_read_back() {
    printf 'ЖЖЯ\nЖЯЯ\n' >bent
    polya pack solve 2x3 --pieces bent >solved
    [[ $(grep -o Ж solved | wc -l) == 3 && $(grep -o Я solved | wc -l) == 3 ]]
    prints 1 polya pack count solved --pieces bent --up-to none
    sed 's/Ж/*/g' solved >half
    prints "$(<solved)" polya pack solve half --pieces bent
    # Before they kept their names, these were printed as A and B.
    sed 's/Ж/A/g; s/Я/B/g' solved >earlier
    prints 1 polya pack count earlier --pieces bent --up-to none
    polya pack solve 1x7 --pieces tromino:I --pieces tetromino:I >renamed
    grep -qx '# A = I' renamed
    prints 1 polya pack count renamed --pieces tromino:I --pieces tetromino:I --up-to none
}

test_copies_of_distinct_pieces_read_back() {
    local twins=(--pieces domino=any --pieces domino=2..3 --distinct)
    polya pack solve 2x3 "${twins[@]}" --all --up-to none >packings
    [[ $(polya pack count packings "${twins[@]}" --each | sort -u) == 1 ]]
}

test_a_limit_ends_the_count() {
    prints 240+ polya pack count 3x3x3 --limit 240
    prints 240 polya pack count 3x3x3 --limit 241
    prints 2+ polya pack count 4x6x6 --pieces domino=any --limit 2
    prints 10000000000+ polya pack count 10x10 --pieces domino=any --limit 10000000000
    prints 6728 polya pack count 6x6 --pieces domino=any --up-to none --limit 10000000000
    [[ $(polya pack count 3x3x3 --limit 7 --format json | jq -r '.rows[0].packings') == 7+ ]]
    refuses 2 "at least 1" polya pack count 3x3x3 --limit 0
    refuses 2 "cannot be combined" polya pack count 3x3x3 --limit 2 --checkpoint run
}

# Finding packings would never end in the first two, and a sweep would not in the last.
test_a_limit_or_a_list_takes_the_short_way() {
    local bars=(6x102 --pieces tetromino:I=any)
    prints 0 polya pack count "${bars[@]}" --limit 2
    expect 0 polya pack solve "${bars[@]}"
    says "there is no solution"
    prints 20000+ polya pack count 6x6x6 --pieces domino=any --limit 20000 --up-to none
}

test_each_figure_gets_a_line() {
    printf '0,0,0 1,0,0 0,1,0 1,1,0\n0,0,0\n0,0,0 1,0,0\n' >figures
    local count=(polya pack count --pieces domino=any --up-to none)
    prints $'3\n2\n0\n1' "${count[@]}" 2x3 figures --each
    says "figure 3: no piece can cover"
    prints $'2+\n0\n1' "${count[@]}" - --each --limit 2 <figures
    prints $'figure,packings\n1,2\n2,0\n3,1' "${count[@]}" figures --each --format csv --double-check
    says "the double check agrees"
    prints $'240\n0' polya pack count 3x3x3 2x2x2 --each
    refuses 2 "give --each" "${count[@]}" <(sed 2d figures)
    refuses 2 "add --each" "${count[@]}" 2x3 2x4
    refuses 2 "cannot be combined" "${count[@]}" figures --each --shard 0/2
    polya pack solve 2x3 --pieces VV --all --up-to none >packings
    prints $'1\n1' polya pack count packings --pieces VV --each
}

test_a_simple_zero_comes_with_its_reason() {
    printf '%s\n' '.*********' '**********'{,,,,,,,} '*********.' >board
    prints 0 polya pack count board --pieces domino=any
    says "48 black and 50 white cells" parity
    expect 0 polya pack solve board --pieces domino=any
    says parity "no solution"
    prints 0 polya pack count 15x14 --pieces hexomino
    says parity
    prints 0 polya pack count 31x31 --pieces domino=any
    says "adds up to the figure's 961 cells"
    printf '***\n***\n...\n*..\n' >apart
    prints 0 polya pack count apart --pieces domino=any --pieces V
    says "no piece can cover the cell 0,3,0"
    prints 0 polya pack count 1x27
    says "the piece V, of 3 cells in a box of 2x2x1, fits nowhere"
}

# The figure has more cells than the deep part of the search can take, so both rules of pruning act.
test_pruning_keeps_the_count() {
    printf '%s\n' '******'{,} '**??**'{,,,,,} '******'{,} 'IIIII*' >tray
    local count=(polya pack count tray --pieces pentomino --optional '?') whole
    whole=$("${count[@]}" --method placements --checkpoint run)
    ((whole > 0))
    expect 0 "${count[@]}" --format json
    jq -e --arg whole "$whole" '.method == "pruned" and .rows[0].packings == $whole' out
    prints "$whole" "${count[@]}" --limit 10000
    prints "$whole" "${count[@]}" --checkpoint run
    says "taking the finished count"
}
