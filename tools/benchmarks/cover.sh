# shellcheck shell=bash disable=SC2154
# Sparse exact covers, with their options in several orders. Sourced by tools/bench.

# shuffled FILE SEED keeps the first line, which lists the items.
shuffled() {
    head -n 1 "$1"
    awk -v seed="$2" 'BEGIN { srand(seed) } NR > 1 { print rand(), $0 }' "$1" | sort -g | cut -d ' ' -f 2-
}

dlx_of() {
    "$work/dlx" <"$1"
}

if [[ -n ${POLYA_CORPUS-} ]]; then
    yardstick dlx -O2
    for problem in sparse_1300 forced_10000; do
        cp "$POLYA_CORPUS/packing/problems/$problem.dlx" "$work"
        for seed in 1 2; do
            shuffled "$work/$problem.dlx" "$seed" >"$work/${problem}_shuffled_$seed.dlx"
        done
        for name in "$problem" "$problem"_shuffled_{1,2}; do
            for _ in 1 2 3; do
                measure "dlx_$name" dlx_of "$work/$name.dlx"
                measure "$name" "${polya[@]}" cover count "$work/$name.dlx"
            done
            same_count "$name" "dlx_$name"
            compare "cover count of $name, against dlx" "$name" "dlx_$name" cpu ">5"
        done
    done
fi
