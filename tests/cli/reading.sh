# shellcheck shell=bash
# Files as users bring them, and the options that say how to read them.
# Time: 4 s

# A row has a command, its right output, and perhaps words of a note or refusal that will also do.
test_the_corpus_of_inputs_is_read_as_meant() {
    needs_corpus
    local words right about code rows=0
    while IFS=$'\t' read -r words right about; do
        code=0
        # shellcheck disable=SC2086
        (cd "$POLYA_CORPUS/inputs" && polya $words --quiet) >out 2>err </dev/null || code=$?
        rows=$((rows + 1))
        [[ $code == 0 && $(xargs <out) == "$right" ]] && continue
        # The names of the files do not count as words.
        [[ -n $about && $code == [02] ]] && sed -E 's/[a-z_0-9]+\.[a-z]+//g' err | grep -qE "$about" && continue
        echo "$words: exit code $code, $(xargs <out), $(<err)" >>misread
    done < <(tail -n +2 "$POLYA_CORPUS/inputs/reading.tsv")
    [[ ! -e misread ]] || fail "$(<misread)"
    ((rows > 0))
}

test_a_note_names_the_option_for_the_other_reading() {
    echo '[[2,3,4,5,1], [2,1]]' >generators
    prints 4 polya orbits order generators
    says "--input-format images"
    prints 120 polya orbits order generators --input-format images
    [[ ! -s err ]]
    printf '0,0,0\n1,0,0\n' >cells
    expect 0 polya polycubes convert cells -
    says "--input-format cells"
    prints "0,0,0 1,0,0" polya polycubes convert cells - --input-format cells
    printf '0 0 1\n1 1 0\n' >matrix
    refuses 2 "--input-format matrix" polya cover count matrix
    prints 1 polya cover count matrix --input-format matrix
}

test_a_figure_and_its_pieces_each_take_a_format() {
    printf 'xxx\nx..\n\nxxx\nx..\n' >pieces
    printf '* * * *\n* * * *\n' >figure
    prints 2 polya pack count 2x4 --pieces pieces --input-format paragraphs --up-to none
    prints 2 polya pack count figure --input-format spaced --pieces pieces --pieces-format paragraphs --up-to none
    refuses 2 "a box is no file" polya pack count 3x3x3 --input-format layers
    refuses 2 "needs a file as --pieces" polya pack count figure --pieces-format layers
    refuses 2 "names a family" polya orbits order cyclic:3 --input-format cycles
}

test_a_refusal_names_the_command_for_the_file() {
    echo '<puzzle/>' >$'a\e[2Jb'
    refuses 2 'a\x1B[2Jb: this seems to be a BurrTools puzzle' polya polycubes convert $'a\e[2Jb' -
    says "polya pack count"
}

# follows RIGHT COMMAND...: the command advises a format, and with that gives RIGHT and no word.
follows() {
    local right=$1 advice
    shift
    polya "$@" >out 2>err || true
    advice=$(grep -m 1 -oE -- '--(input|pieces)-format [a-z-]+' err | head -n 1) || fail "$*: $(<err)"
    # shellcheck disable=SC2086
    prints "$right" polya "$@" $advice --quiet
    [[ ! -s err ]] || fail "$* $advice: $(<err)"
}

test_the_advice_on_the_corpus_gives_the_right_values() {
    needs_corpus
    local from=$POLYA_CORPUS/inputs
    follows 80 orbits order "$from/gap_wrapped.txt"
    follows 120 orbits order "$from/gap_listperm.txt"
    follows 10 orbits count "$from/one_image_list.txt"
    follows 240 pack count "$from/cube_comment.txt"
    follows 240 pack count "$from/cube_spaced.txt"
    follows 2 pack count 2x4 --pieces "$from/pieces_in_paragraphs.txt" --up-to none
    follows "0,0,0 1,0,0 1,1,0" polycubes canon "$from/rows.csv" --kind fixed
    follows 1 cover count "$from/matrix_01.txt"
    refuses 2 "polya pack count" polya polycubes convert "$from/not_a_shape.xmpuzzle" -
    prints 1 polya pack count "$from/not_a_shape.xmpuzzle"
}

test_the_advice_on_one_of_two_files_leaves_the_other_alone() {
    printf '**\n*\n' >drawn
    printf '* *\n*\n' >spaced
    printf '0,0,0\n1,0,0\n0,1,0\n' >rows
    follows 1 pack count spaced --pieces drawn
    follows 1 pack count drawn --pieces rows
}

test_one_of_all_packings_is_a_figure() {
    polya pack solve 2x3 --pieces VV --up-to none --all >all
    refuses 2 "in a file of its own" polya pack count all --pieces VV
    sed -n '/^# solution 2/,$p' all >second
    prints 1 polya pack count second --pieces VV --up-to none
    refuses 2 "for the file, write ./all" polya pack count 2x3 --pieces all
}
