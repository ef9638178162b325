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
