# shellcheck shell=bash disable=SC2016
# What `pack solve` and `pack pieces` write to build from: pictures, STL and JSON.
# Time: 5 s

triangles_in() {
    local count
    count=$(od -An -tu4 -j80 -N4 "$1")
    (($(wc -c <"$1") == 84 + 50 * count)) || fail "$1 is not whole"
    echo $((count))
}

test_a_limit_gives_the_start_of_the_list() {
    local limit
    polya pack solve 3x3x3 --all >all
    for limit in 1 7; do
        polya pack solve 3x3x3 --all --limit $limit >some
        head -n $((13 * limit - 1)) all | cmp - some
    done
    polya pack solve 3x3x3 --all --limit 999 | cmp - all
    refuses 2 "--limit needs --all" polya pack solve 3x3x3 --limit 2
    refuses 2 "at least 1" polya pack solve 3x3x3 --all --limit 0
}

test_json_has_the_cells_of_the_text() {
    local rows='.solutions[] | [.pieces[] | .mark as $mark | .cells[] | [reverse, $mark]] | sort | map(.[1]) | add'
    polya pack solve 3x3x3 --all --limit 5 --format json | jq -r "$rows" >letters
    polya pack solve 3x3x3 --all --limit 5 | grep -v '^#' | tr -d '\n' | fold -w 27 | awk 1 | cmp - letters
    polya pack solve 1x5 --pieces domino=2 --holes 1 --format json >one
    jq -e '.solutions | length == 1 and (.[0] | [.pieces[].name] == ["I", "I"] and
        ([.empty[], .pieces[].cells[]] | sort) == [range(5) | [., 0, 0]])' one
    prints '{"solutions": []}' polya pack solve 1x27 --format json
    says "no solution"
}

test_the_picture_in_the_manual_is_current() {
    polya pack solve 3x3x3 --format svg | cmp - "$POLYA_SAMPLES/../../docs/soma-cube.svg"
    polya pack solve 6x10 --pieces pentomino --format svg | cmp - "$POLYA_SAMPLES/../../docs/pentominoes.svg"
}

test_a_sheet_has_a_limit() {
    local tilings=(polya pack solve 2x18 --pieces domino=any --all -o sheet.svg)
    refuses 2 "1000 solutions, and there are more; give --limit" "${tilings[@]}"
    [[ ! -e sheet.svg ]]
    "${tilings[@]}" --limit 1000
    (($(grep -c '>Solution ' sheet.svg) == 1000))
}

# A domino has 10 squares, and with a gap 4 strips between them.
test_stl_has_each_piece_once() {
    echo 0,0,0 0,0,1 >domino
    polya polycubes convert domino one.stl 2>err
    polya pack solve 2x3 --pieces domino=any -o three.STL --gap 0 --cell-size 12.5mm 2>>err
    polya pack pieces domino=0..2 --format stl >two 2>>err
    [[ ! -s err ]] || fail "a true name got a note"
    [[ $(triangles_in one.stl),$(triangles_in two),$(triangles_in three.STL) == 28,56,60 ]]
    polya polycubes convert domino - --format stl --gzip | gunzip | cmp - one.stl
    polya pack pieces domino=2 -o two.stl.gz
    gunzip <two.stl.gz | cmp - two
    expect 0 polya pack solve 1x27 -o none.stl
    [[ ! -e none.stl ]]
}

test_stl_refuses_what_it_cannot_print() {
    refuses 2 "cannot take --all" polya pack solve 3x3x3 --all -o a.stl
    refuses 2 "--gap is only for STL" polya pack solve 3x3x3 --gap 1 -o a.svg
    refuses 2 "--cell-size is only for STL" polya polycubes convert - - --cell-size 1
    refuses 2 "number of millimetres" polya pack pieces soma -o a.stl --gap 0,2
    refuses 2 "--gap must be 0, or from 0.01 mm" polya pack solve 4x4x4 --pieces bedlam -o a.stl --gap 6
    refuses 2 "piece I has no limit on its copies" polya pack pieces domino=any -o a.stl
    refuses 2 "no piece to print" polya pack pieces domino=0 -o a.stl
    refuses 2 "no shape to print" polya polycubes convert /dev/null a.stl
    echo 0,0,0 0,0,1 1,0,1 1,1,1 1,1,0 >pinched
    refuses 2 "shape 1 touches itself" polya polycubes convert pinched a.stl --gap 0
    [[ $(ls) == $'err\nout\npinched' ]]
}

test_pieces_are_shown_with_names_and_copies() {
    printf 'ЖЖ.猫\nЖ...\n' >own
    prints $'# pieces 1 to 3 of 3\n# Ж, 2 copies\n# 猫, 2 copies\n# I, any number\nЖЖ..猫..II\nЖ........' \
        polya pack pieces own domino=any --copies 2
    polya pack pieces own domino=any --format json >listed
    jq -e '[.pieces[] | [.name, .least, .most, .cells]] == [["Ж", 1, 1, [[0, 0, 0], [0, 1, 0], [1, 0, 0]]],
        ["猫", 1, 1, [[0, 0, 0]]], ["I", 0, null, [[0, 0, 0], [1, 0, 0]]]]' listed
    polya pack pieces own=1..3 -o own.svg
    grep -q '>猫, 1 to 3 copies<' own.svg
    refuses 2 "must lie in one layer" polya pack pieces soma --no-flip
    refuses 2 "none for --input-format" polya pack pieces soma --input-format lines
    refuses 2 "would overwrite the input" polya pack pieces own=2 -o own
}

test_a_piece_in_parts_from_burrtools() {
    echo '<puzzle version="2"><gridType type="0"/><shapes><voxel x="3" y="1" z="1" name="a&#10;b">#_#</voxel>' \
        '</shapes><problems><problem><shapes><shape id="0"/></shapes><result id="0"/></problem></problems></puzzle>' >parted
    expect 0 polya pack solve parted -o parted.stl
    says "has 2 parts"
    prints $'# piece 1 of 1\n# A = a b\nA.A' polya pack pieces parted
    sed 's|<problems>|&<problem/>|' parted >second
    prints $'# piece 1 of 1\n# A = a b, 2 copies\nA.A' polya pack pieces second --problem 2 --copies 2
    refuses 2 "only SET" polya pack pieces second soma --problem 2
}

test_a_file_for_burrtools_reads_back() {
    polya pack solve 3x3x3 --all --limit 3 -o soma.xmpuzzle 2>err
    [[ ! -s err ]] || fail "a true name got a note"
    (($(grep -o '<solution[ >]' soma.xmpuzzle | wc -l) == 3))
    prints 240 polya pack count soma.xmpuzzle
}

# reads_back SET FIELDS
reads_back() {
    polya pack pieces "$1" >drawn
    polya pack pieces "$1" --format json | jq -c ".pieces[] | [$2]" | sort >wanted
    polya pack pieces drawn --format json 2>err | jq -c ".pieces[] | [$2]" | sort | cmp - wanted
    [[ -s wanted && ! -s err ]] || fail "$1 does not read back in silence"
}

# The hexacubes are more than there are letters.
test_the_text_of_pieces_reads_back() {
    local set
    for set in soma bedlam hexomino pentacube; do
        reads_back $set .mark,.most,.cells
    done
    polya polycubes list 6 >hexacubes
    reads_back hexacubes .most,.cells
}
