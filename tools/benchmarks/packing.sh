# shellcheck shell=bash disable=SC2154
# Packing, exact cover and the Soma estimate. Sourced by tools/bench.

if $is_long; then
    yardstick redelmeier -O2
    measure redelmeier_for_soma "$work/redelmeier" 14
    measure estimate "${polya[@]}" soma estimate --error 0.001
    compare "Soma estimate to 0.1%, against redelmeier 14" estimate redelmeier_for_soma cpu ">0.5"
fi

dlx() {
    "$work/dlx" <"$POLYA_CORPUS/packing/problems/$1.dlx"
}

if [[ -n ${POLYA_CORPUS-} ]]; then
    yardstick dlx -O2
    for name in bedlam_slice pent_3x4x5_slice tetris_slice; do
        for _ in 1 2 3; do
            measure "dlx_$name" dlx "$name"
            measure "$name" "${polya[@]}" cover count "$POLYA_CORPUS/packing/problems/$name.dlx"
        done
        same_count "$name" "dlx_$name"
        compare "cover count of $name, against dlx" "$name" "dlx_$name" cpu ">3"
    done
fi

# The yardstick's files take out the rotations, so it finds each pentomino packing twice.
if $is_long && [[ -n ${POLYA_CORPUS-} ]]; then
    for _ in 1 2 3; do
        measure bedlam "${polya[@]}" pack count 4x4x4 --pieces bedlam --up-to rotation
        measure pentominoes "${polya[@]}" pack count 3x4x5 --pieces pentomino --up-to rotation
    done
    measure dlx_bedlam dlx bedlam_rot
    measure dlx_pentominoes dlx pent_3x4x5_rot
    for name in bedlam pentominoes; do
        same_count "$name" "dlx_$name"
        compare "pack count of $name, against dlx" "$name" "dlx_$name" cpu ">10"
    done
fi
