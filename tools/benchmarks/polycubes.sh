# shellcheck shell=bash disable=SC2154
# Counting polycubes. Sourced by tools/bench.

yardstick checkerboard -O3 -march=native
for _ in 1 2 3; do
    measure checkerboard8 "$work/checkerboard" 8
    measure fixed17 "${polya[@]}" polycubes count 17 --kind fixed
    measure all17 "${polya[@]}" polycubes count 17
    measure fixed19 "${polya[@]}" polycubes count 19 --kind fixed
    measure fixed21 "${polya[@]}" polycubes count 21 --kind fixed
    measure all21 "${polya[@]}" polycubes count 21
    measure classes21 "${polya[@]}" polycubes count 21 --by-symmetry
    measure four19 "${polya[@]}" polycubes count 19 --dimension 4 --kind fixed
    measure proper17 "${polya[@]}" polycubes count 17 --by-dimension
    measure one_core "${polya[@]}" polycubes count 20 --kind fixed --threads 1
    measure two_cores "${polya[@]}" polycubes count 20 --kind fixed --threads 2
done
same_count fixed17 checkerboard8
same_count one_core two_cores
compare "17 cells, fixed, against checkerboard 8" fixed17 checkerboard8 cpu ">5"
compare "17 cells, all kinds, against checkerboard 8" all17 checkerboard8 cpu ">2.5"
compare "21 cells, fixed, in checkerboard 8" checkerboard8 fixed21 cpu "<0.2"
compare "21 cells, all kinds, in checkerboard 8" checkerboard8 all21 cpu "<0.4"
compare "21 cells, cost of the classes over the kinds" all21 classes21 cpu "<2"
compare "19 cells in 4-D, fixed, in checkerboard 8" checkerboard8 four19 cpu "<0.25"
compare "17 cells, by dimension, in checkerboard 8" checkerboard8 proper17 cpu "<3"
compare "20 cells, fixed, two cores against one" two_cores one_core wall ">1.8"

if $is_long; then
    measure checkerboard9 "$work/checkerboard" 9
    measure first_plan21 "${polya[@]}" polycubes count 21 --plan 1
    same_count all21 first_plan21
    same_count fixed19 checkerboard9
    compare "19 cells, fixed, against checkerboard 9" fixed19 checkerboard9 cpu ">25"
    compare "growth from 19 to 21 cells, fixed" fixed19 fixed21 cpu "<20"
    compare "21 cells, cost of all kinds over fixed" fixed21 all21 cpu "<2"
    compare "21 cells, all kinds, against plan 1" all21 first_plan21 cpu ">1"
fi
