# shellcheck shell=bash
# Clue patterns and solution grids.
# Time: 7 s

test_patterns_are_counted_and_listed() {
    prints 51881 polya patterns count --band --valid --double-check
    says "orderly method"
    prints $'map\tpatterns\tvalid\tinvalid\n004\t7\t4\t3' polya patterns count --band --map 4,0,0 --by-map
    prints 33135278 polya patterns count --map 222222222
    is_small || prints 1046 polya patterns count --symmetry rotation-90 --clues 20
    prints $'clues\tpatterns\n2\t5' polya patterns count --clues 2 --by-clues --method elements
    (($(polya patterns count --by-class | wc -l) == 276))
    polya patterns list --clues 6 >six
    prints "$(wc -l <six)" polya patterns count --clues 6
    rev six | polya patterns canon - | cmp - six
    polya patterns list --band --map 111 >three
    polya patterns list --band --map 111 --draw >frames
    paste <(sed -n 1,5p frames) <(sed -n 7,11p frames) <(sed -n 13,17p frames) >beside
    for file in frames beside; do
        prints "$(<three)" polya patterns canon $file
    done
    prints ...........x..x. polya patterns canon 3....1..........
}

test_a_range_of_clues_selects_rows() {
    local flags
    for flags in "" "--box 2x3 --no-full-unit" "--band --valid"; do
        # shellcheck disable=SC2086
        set -- polya patterns count $flags
        "$@" --by-clues | sed -n '1p;5,8p' >table
        prints "$(<table)" "$@" --clues 3..6 --by-clues
        prints "$(awk '{ sum += $2 } END { print sum }' table)" "$@" --clues 3..6
    done
    prints "$(polya patterns count)" polya patterns count --clues any
    prints "$(polya patterns count)" polya patterns count --clues 0..81
    polya patterns count --band --by-map | awk -F '' 'NR == 1 || $1 + $2 + $3 ~ /^[4-7]$/' >maps
    prints "$(<maps)" polya patterns count --band --by-map --clues 4..7
    polya patterns list --clues 4..5 | sort |
        cmp - <(for clues in 4 5; do polya patterns list --clues $clues; done | sort)
    refuses 2 "--clues: '5..3'" polya patterns count --clues 5..3
    refuses 2 "cannot have 82 clues" polya patterns count --clues 17..82
    refuses 2 "the map has 3 clues, not 4 to 6" polya patterns count --band --map 111 --clues 4..6
}

test_patterns_refuse_what_they_cannot_do() {
    refuses 2 "9 boxes, but the map has 3 numbers" polya patterns count --map 111
    refuses 2 "cannot have 82 clues" polya patterns count --clues 82
    refuses 2 "number 2 of the map is 10" polya patterns list --band --map 1,10,1
    refuses 2 "the map has 3 clues, not 4" polya patterns count --band --map 111 --clues 4
    refuses 2 "--band" polya patterns count --valid
    refuses 2 "not supported with --symmetry" polya patterns count --symmetry mirror --by-class
    refuses 2 "square" polya patterns count --band --symmetry diagonal
    refuses 2 "rotation-180" polya patterns count --symmetry spin
    refuses 2 "elements method" polya patterns count --no-full-unit --method elements
    refuses 2 "--clues" polya patterns count --by-map
    refuses 2 "9x9" polya patterns list --box 4x4
    printf '%s\n' x..x............ x..x........... x..x.....y...... x..x............ >list
    expect 2 polya patterns canon list
    says "list:2: 15 cells" "list:3: r3c2"
    (($(grep -c error out) == 2 && $(wc -l <out) == 4))
}

test_grids_are_counted() {
    prints 288 polya grids count --box 2x2
    prints 3 polya grids count --box 2x2 --essential --no-transpose
    prints 49 polya grids count --box 3x2 --essential --double-check
    prints 5472730538 polya grids count --essential --split 2
    refuses 2 "not 3x4" polya grids count --box 3x4
}

# rows FILE FIELDS
rows() {
    tail -n +2 "$1" | cut -f "$2"
}

test_the_reference_patterns_are_reproduced() {
    needs_corpus
    local data=$POLYA_CORPUS/patterns box transposes map least count clues symmetry flags
    polya patterns count --band --by-map | rows - 1- | cmp - <(rows "$data/band_maps.tsv" 1- | sed 's/\t//;s/\t//')
    is_small || polya patterns count --no-full-unit --by-clues | rows - 1- | cmp - <(rows "$data/maps_and_max8_by_clues.tsv" 1,3)
    rows "$data/band_invalid_31.tsv" 4 | polya patterns canon - | sort >invalid
    is_small || polya patterns list --band --valid | sort - invalid | cmp - <(polya patterns list --band | sort)
    for clues in 0 5 $(by_size "" 17 17) 75; do
        prints "$(($(polya patterns count --by-map --clues "$clues" | wc -l) - 1))" \
            sed -n "s/^$clues\t\(.*\)\t.*/\1/p" "$data/maps_and_max8_by_clues.tsv"
    done
    while read -r box transposes; do
        flags=(--box "$box" --by-clues)
        ((transposes)) || flags+=(--no-transpose)
        polya patterns count "${flags[@]}" | rows - 1- | cmp - <(grep "^$box.$transposes" "$data/patterns_by_clues.tsv" | cut -f 3,4)
    done < <(rows "$data/patterns_by_clues.tsv" 1,2 | uniq)
    while read -r map least count; do
        prints $'map\tpatterns\n'"$least"$'\t'"$count" polya patterns count --map "$map" --by-map
    done < <(rows "$data/patterns_by_map.tsv" 1,2,5)
    while read -r symmetry clues count; do
        ((count > $(by_size 50 5000 5000))) || prints "$count" polya patterns count --symmetry "${symmetry//_/-}" --clues "$clues"
    done < <(rows "$data/symmetric_patterns.tsv" 1,2,6)
    polya grids count --by-class | rows - 2,4 | grep -v $'\t0$' | sort | cmp - <(rows "$data/fixed_grids_9x9.tsv" 2,3 | sort)
}
