# shellcheck shell=bash disable=SC2154
# Two ranks of one core each, beside one process on both. Sourced by tools/bench.

count=(polycubes count 21 --kind fixed)
for _ in 1 2 3; do
    measure one_process "${polya[@]}" "${count[@]}" --threads 2
    measure two_ranks mpirun --allow-run-as-root --oversubscribe --bind-to none -n 2 \
        "${polya[0]}" "${count[@]}" --threads 1 --mpi
done
same_count one_process two_ranks
compare "21 cells on two ranks, against one process" two_ranks one_process wall -
grep 'other ranks' "$work/two_ranks.err" >&2
