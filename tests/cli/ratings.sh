# shellcheck shell=bash disable=SC2154
# Ratings, replacement and impossible patterns.
# Time: 4 s

test_sudokus_are_rated() {
    printf '%s\n' "$hard" "${hard//[12]/.}" "99${hard:2}" "${hard:1}" "$solution" >list
    expect 2 polya sudoku rate list --rating depth
    printf '%s\n' 2 multiple none error 0 | cmp - out
    expect 2 polya sudoku rate list --max-length 1 --format json
    prints '[1,"-",">1","2"]' jq -c '.rows[0] | [.puzzle, .W, .BxB, .depth]' <<<"$(<out)"
    expect 2 polya sudoku rate 1234341221434321 --rating W
    says "for 9x9"
    refuses 2 "BxB" polya sudoku rate "$hard" --rating SER
}

test_several_ratings_make_a_table() {
    local table=$'puzzle\tdepth\tW\n1\t2\t-'
    prints "$table" polya sudoku rate "$hard" --rating depth,W
    prints "$table" polya sudoku rate "$hard" --rating depth --rating W
    prints "$(polya sudoku rate "$hard")" polya sudoku rate "$hard" --rating W,B --rating BxB,depth
    prints 2 polya sudoku rate "$hard" --rating depth --rating depth
    prints $'puzzle\tdepth\n1\t2' polya sudoku rate "$hard" --rating W,depth --column depth
    expect 2 polya sudoku rate "${hard:1}" --rating B,W --format csv
    printf '%s\n' puzzle,B,W 1,error,error | cmp - out
    refuses 2 "names W twice" polya sudoku rate "$hard" --rating W,B --rating W
    refuses 2 "lacks a name in 'W,'" polya sudoku rate "$hard" --rating W,
    refuses 2 "not 'SER'" polya sudoku rate "$hard" --rating W,SER
    refuses 2 "steps of one rating" polya sudoku rate "$hard" --rating W,B --explain
    refuses 2 "BxB" polya sudoku rate "$hard" --rating W,B --column BxB
}

test_a_bxb_step_shows_its_trial() {
    polya sudoku rate "$hard" --rating BxB --explain >steps
    grep -q '^    braid\[2\]: .* ==> r.c.≠.$' steps
    # A letter for each line after the rating, and a capital for a step outside a trial.
    sed -E '1d; s/^  T&E.*/T/; s/^  singles.*/S/; s/^    (.).*/\1/' steps | tr -d '\n' >shape
    grep -qEx 'S?(Ta[sb]*cS?)+' shape
    polya sudoku rate "$hard" --rating depth --explain | expect 1 grep '^    '
}

# Row by row, this puzzle needs a whip of 6.
test_every_command_takes_the_least_w() {
    local line=.3.1.9.4..7.52........4..9.9.......2.6....35....3...1......5.74.419....6..82.....
    prints 5 polya sudoku rate $line --rating W
    polya sudoku replace $line --limit 2 --column W_before | prints $'1\t5' sed -n 2p
}

test_a_replacement_simplifies_a_hard_sudoku() {
    polya sudoku replace "$hard" --digits 123 --unit c5 | tail -n 1 >row
    prints $'1\t123\tc5\tr2c5,r4c5,r6c5\t1\t1\t3\tx=2,y=1,z=3\t'"$(polya sudoku solve "$hard")"$'\t2\t-' cat row
    for form in sukaku pencilmarks; do
        polya sudoku replace "$hard" --digits 123 --unit c5 --emit $form | prints 3 polya sudoku rate - --rating B
    done
    polya sudoku replace "$hard" --digits 123 --unit c5 --explain | grep -q 'xyz4'
    expect 0 polya sudoku replace "$solution"
    says "no usable unit"
    refuses 2 "not sound" polya sudoku replace "$hard" --space rn --digits 34
    refuses 2 "two to four" polya sudoku replace "$hard" --digits 12345
}

test_a_tridagon_forces_a_digit() {
    local harder=${hard:0:39}.${hard:40} cells=r1c3,r2c2,r3c1,r1c6,r2c5,r3c4,r4c3,r5c1,r6c2,r4c5,r5c4,r6c6
    polya sudoku tridagon "$harder" | prints $'1\t123\t'$cells$'\t9r5c4' sed -n 2p
    polya sudoku tridagon "$harder" --emit sukaku | prints ........9 cut -c 352-360
    prints 0 polya sudoku colorings "$hard" --digits 123 --cells $cells
    prints 6 polya sudoku colorings "$hard" --digits 123 --cells r1c123
    expect 2 polya sudoku colorings "$hard" --digits 123
    says "no marked cell"
}

test_the_reference_ratings_are_reproduced() {
    needs_corpus
    local data=$POLYA_CORPUS/sudoku/ratings forum=$POLYA_CORPUS/sudoku/forum file rating step
    # Every so many rows, but for the four whose published W is more than their whips need.
    while read -r file rating step; do
        grep -vFf <(cut -f 1 "$data/rating_W_order_dependent.tsv") "$data/$file.tsv" |
            awk -v step="${POLYA_TEST_ROW_STEP:-$((step * $(by_size 6 3 1)))}" -v rating="$rating" 'NR % step == 0 && (rating != "BxB" || $2 <= 7)' >rows
        prints "$(cut -f 2 rows)" polya sudoku rate rows --rating "$rating"
    done <<FILES
rating_B B 1
rating_B_cbg000_first3000 B 1
rating_W W 4
rating_W_cbg000_first3000 W 4
rating_W_B_differ W 8
rating_TE_depth depth 3
mith_TE3_sample500 depth 10
rating_BxB BxB 35
FILES
    prints "$(cut -f 3 "$data/rating_W_order_dependent.tsv")" polya sudoku rate "$data/rating_W_order_dependent.tsv" --rating W
    prints $'8\n8' polya sudoku rate "$POLYA_CORPUS/inputs/w_isomorphs.txt" --rating W
    local line unit digits cells count
    while read -r line unit digits cells count; do
        polya sudoku replace "$line" --unit "$unit" --digits "$digits" | cut -f 4,5 | prints "$cells"$'\t'"$count" tail -n 1
    done < <(awk -v step="${POLYA_TEST_ROW_STEP:-14}" 'NR % step == 0' "$data/replacement_counts.tsv")

    prints $'puzzle\tW\tB\tBxB\tdepth\n1\t4\t4\t0\t1' polya sudoku rate "$forum/mith.txt"
    polya sudoku replace "$forum/mith.txt" --digits 124 >found
    grep -q $'c4\tr2c4,r3c4,r5c4\t1\t0\t0\tx=4,y=2,z=1' found
    tail -n +2 found | cut -f 3,7 | tr -d '\t' | prints "r20 c40 c60 c80 b20 r82 b82 r93 b93 r34 b14" paste -sd ' '
    prints 24 polya sudoku colorings "$forum/totuan_1.txt" --digits 123
    prints 0 polya sudoku colorings "$forum/totuan_1.txt" --digits 123 --cells r1c36,r2c25,r3c147,r4c357,r5c17,r6c256
    prints 0 polya sudoku colorings "$forum/totuan_2.txt" --digits 123
    polya sudoku solve "$forum"/totuan_{1,2}.txt | cut -c 18,34 | prints 64 uniq
    expect 2 polya sudoku rate "$forum/monard_six_rows.txt"
    says "6 rows"
}
