# shellcheck shell=bash disable=SC2154
# Listing polycubes. Sourced by tools/bench. A list checks its own length.

yardstick redelmeier -O2
for _ in 1 2 3; do
    measure redelmeier14 "$work/redelmeier" 14
    measure list12 "${polya[@]}" polycubes list 12 -o "$work/list.pcube"
done
compare "list of 12 cells, against redelmeier 14" list12 redelmeier14 cpu ">2"

need_packages time
for cells in 11 12 13; do
    command time -f "the list of $cells cells peaks at %M KB" \
        "${polya[@]}" polycubes list "$cells" -o "$work/list.pcube"
done
rm "$work/list.pcube"
