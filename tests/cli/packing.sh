# shellcheck shell=bash
# Packing, exact cover, and Soma shapes.
# Time: 2 s

# burrtools VOXELS SHAPES [MORE]: the first voxel is the figure.
burrtools() {
    echo '<?xml version="1.0"?>'
    echo "<puzzle version=\"2\"><gridType type=\"0\"/><colors/><shapes>$1</shapes><problems>"
    echo "<problem><shapes>$2</shapes><result id=\"0\"/><bitmap/></problem>${3-}</problems></puzzle>"
}

test_packings_are_counted_in_three_senses() {
    prints 240 polya pack count 3x3x3 --double-check
    says "cover method"
    prints 480 polya pack count 3x3x3 --up-to rotation
    polya pack count 3x3x3 --export-dlx >cube.dlx
    prints 11520 polya cover count cube.dlx
    (($(polya cover solve cube.dlx | wc -l) == 7))
    (($(polya pack solve 3x3x3 --all | grep -c '^#') == 240))
    prints 2 polya pack count 3x20 --pieces pentomino
    prints 1 polya pack count 2x3 --pieces VV
    refuses 2 "the figure has 64 cells, but the pieces have 27" polya pack count 4x4x4
    refuses 2 "no set of pieces" polya pack count 3x3x3 --pieces somma
    prints 0 polya pack count 1x27
    expect 0 polya pack solve 1x27 -o none.svg
    says "no solution"
    [[ ! -e none.svg ]]
    polya pack solve 3x3x3 -o cube.svg
    (($(grep -c '>layer ' cube.svg) == 3))
}

test_figures_and_pieces_come_from_files() {
    polya pack solve 3x3x3 >solved
    prints 1 polya pack count solved --up-to none
    tr VLZABP '*' <solved | tr T t >figure
    prints 480 polya pack count figure --up-to none
    printf 'ttt\n***\nt**\n\n***\n***\n***\n\n***\n***\n***\n' >misshapen
    refuses 2 "misshapen:1: a pre-placed piece" polya pack count misshapen
    printf '/SOMA1\n/111/222/333\n/111/222/333\n/111/222/333\n' >bundgaard
    prints 240 polya pack count bundgaard
    printf '**.**\n*...*\n' >two
    prints 1 polya pack count 2x3 --pieces two
    polya polycubes list 4 -o tetracubes.pcube
    prints 1390 polya pack count 2x4x4 --pieces tetracubes.pcube --up-to rotation
}

test_burrtools_files() {
    local strip='<voxel x="4" y="1" z="1">###+</voxel><voxel x="1" y="1" z="1">#</voxel>'
    local domino='<voxel x="1" y="2" z="1" name="D">##</voxel>' shapes
    shapes='<shape id="1" min="0" max="1"/><shape id="2" min="1" max="2"/>'
    burrtools "$strip$domino" "$shapes" | gzip >good
    prints 3 polya pack count good --double-check
    burrtools "$strip$domino" "$shapes" '<problem/>' >two
    refuses 2 "two:3: a second problem; choose one with --problem" polya pack count two
    prints 3 polya pack count two --problem 1
    refuses 2 "two:3: the problem has no result shape" polya pack count two --each
    burrtools "$strip$domino" "$shapes" '<problem><shape id="2" count="2"/><result id="0"/></problem>' >both
    prints $'3\n1' polya pack count both --each
    burrtools "$strip" "$shapes" >short
    refuses 2 "short:3: the attribute id" polya pack count short
    gunzip <good | sed 's/type="0"/type="2"/' >spheres
    refuses 2 "spheres:2: only the grid of cubes" polya pack count spheres
    gunzip <good | sed 's/<colors.>/<colors><color\/><\/colors>/' >colored
    prints 3 polya pack count colored
    gunzip <good | sed 's/<.problems>//' >broken
    refuses 2 "broken:3: malformed XML" polya pack count broken
    echo '<!DOCTYPE puzzle [<!ENTITY a "##">]><puzzle/>' >entity
    refuses 2 "entity is not supported" polya pack count entity
    { echo '<puzzle>' && head -c 70000000 /dev/zero | tr '\0' ' '; } | gzip -1 >large
    refuses 2 "limit of 64M" polya pack count large
}

test_soma_commands() {
    prints $'pieces\tcells\tfixed\tone_sided\tfree\nVL\t7\t8268\t349\t200' polya soma census --pieces lv --double-check
    refuses 2 "each once" polya soma census --pieces VV
    expect 0 polya soma estimate --error 5% --format json
    says "Piet Hein's belief" "is wrong"
    jq -e '[.rows[] | select(.quantity == "fraction") | .value > 0.005 and .value < 0.01] == [true, true]' out
    refuses 2 "to 0.05" polya soma estimate --error 1
}
