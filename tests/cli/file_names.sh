# shellcheck shell=bash
# What a file's name gets, and what a mistyped word gets.
# Time: 2 s

test_a_name_that_ends_in_gz_is_compressed_once() {
    local line
    echo 0,0,0 0,0,1 >domino
    while read -ra line; do
        expect 0 polya "${line[@]:1}" -o "${line[0]}"
        expect 0 polya "${line[@]:1}" -o "${line[0]}.gz"
        gunzip <"${line[0]}.gz" | cmp - "${line[0]}"
    done <<LINES
table.csv orbits index symmetric:30 --format csv
number orbits order cyclic:5
list orbits list cyclic:6
cube.dlx pack count 3x3x3 --export-dlx
cube.svg pack solve 3x3x3
sheet.svg polycubes draw domino
shapes.pcube polycubes canon domino
shape.soma polycubes convert domino
LINES
    expect 0 polya orbits count cyclic:4 --shard 0/1 -o part.gz
    gunzip -t part.gz
    prints 6 polya merge part.gz
}

test_pictures_that_cannot_be_drawn_are_refused() {
    refuses 2 "ends in .svg" polya pack solve 3x3x3 -o cube.png
    refuses 2 "ends in .svg" polya polycubes draw - -o sheet.PDF
    refuses 2 "polycubes draw" polya polycubes convert - sheet.jpg.gz
    refuses 2 "polycubes draw" polya polycubes count 27 -o table.eps
    refuses 2 "polycubes draw" polya pack solve 3x3x3 --export-dlx -o cube.png
    [[ $(ls) == $'err\nout' ]]
}

test_a_name_that_gets_another_format_is_told() {
    local index=(polya orbits index cyclic:2)
    expect 0 "${index[@]}" -o t.json
    says "t.json gets plain text (TSV)" "--format json"
    [[ $(wc -l <err) == 1 && $(<t.json) == "$("${index[@]}")" ]]
    expect 0 "${index[@]}" -o t.csv --shard 0/1
    says "t.csv gets the format json"
    expect 0 "${index[@]}" -o t.svg
    says "t.svg gets plain text"
    expect 0 polya pack count 3x3x3 --export-dlx -o cube.obj
    says "cube.obj gets plain text"
    "${index[@]}" -o t.tsv 2>err
    "${index[@]}" -o t.json --shard 0/1 2>>err
    "${index[@]}" -o t.csv --format csv 2>>err
    [[ ! -s err ]] || fail "a true name got a note"
}

suggests_nothing() {
    expect 2 polya "$@"
    ! grep -q "did you mean" err || fail "a far word was suggested"
}

test_only_near_spellings_are_suggested() {
    suggests_nothing sudoku frobnicate
    says "solve, count, check"
    suggests_nothing frobnicate
    suggests_nothing polycubes count 3 --verbose
    suggests_nothing polycubes count 3 -x
    suggests_nothing polycubes count 3 --format xml
    refuses 2 "needs one of its commands: count, solve" polya cover
    refuses 2 "sudoku solve, pack solve, cover solve" polya solve
    refuses 2 "polya sudoku solve" polya soduku slove
    refuses 2 "did you mean --format json?" polya polycubes count 3 --json
    refuses 2 "did you mean --format json?" polya merge part --json
    refuses 2 "did you mean json?" polya polycubes count 3 --format JSON
}

test_control_characters_are_shown_in_messages() {
    refuses 2 '\x1b[2J\x0a\xc2\x9bé' polya polycubes count $'\e[2J\n\xc2\x9bé'
}
