# shellcheck shell=bash disable=SC2034,SC2154
# Values and commands that several scripts use. The runner sets `build`.

# OEIS A038119.
free_19=13573319825615

puzzle=.....41.....8...9.9..17..8.....47...7...263.46.....9..132.....6.78...........1...
solution=857694123214835697963172485329547861781926354645318972132789546578463219496251738
# This one is hendrik_monard's.
hard=98.76.5..7.54.98...46......69.8.7....57946.8.8.45..7..4.8...93......46.........2.

# Without this, the host solves a few Sudokus itself.
on_device=(--device "${POLYA_DEVICE:-cpu}")

has_finished_tasks() {
    jq -e '.stages[0].finished != ""' "$1" >/dev/null
}

# Words, not a function: mpirun runs them, and a signal sent after `start` must reach polya.
with_faults=(env LD_PRELOAD="$build/tests/libfaults.so")

# faulty SETTING=VALUE... COMMAND... takes the settings of faults.c.
faulty() {
    "${with_faults[@]}" "$@"
}

# on_two_devices [SETTING=VALUE...] COMMAND... gives it two CPU devices, for `launched_on`.
on_two_devices() {
    rm -f meeting.*
    faulty POCL_DEVICES="pthread pthread" SHOW_LAUNCHES=1 MEETING=2 "$@"
}

# Open MPI leaks in plug-ins that it has unloaded by the end, so no suppression can name them.
three_ranks=(timeout 200 mpirun -x "ASAN_OPTIONS=${ASAN_OPTIONS-}:detect_leaks=0"
    --allow-run-as-root --oversubscribe --bind-to none -n 3)
on_ranks=("${three_ranks[@]}" polya)
faulty_ranks=("${three_ranks[@]}" "${with_faults[@]}" MEETING=3)
