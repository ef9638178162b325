#include "device/long_loop.h"

#include "device/kernel.h"

#include "common/long_loop_layout.h"

/* However slow the clock says that a device is, its loop has the first number of turns. */
enum { FIRST_TURNS = 1 << 20, MOST_TURNS = 1 << 30, SIMULATED_TURNS = 1 << 10 };

/* Where the loop takes 0, by squaring the map of one turn. */
static uint32_t value_after(uint32_t turns)
{
    uint32_t value = 0;
    for (uint32_t factor = LOOP_FACTOR, addend = 1; turns > 0; turns /= 2) {
        if (turns % 2)
            value = factor * value + addend;
        addend += factor * addend;
        factor *= factor;
    }
    return value;
}

static polya_status run_loop(fault *why, double *seconds, kernel *k, buffer *on_device,
                             uint32_t turns)
{
    long_loop loop = {.turns = turns};
    *seconds = kernel_launch(k, on_device, &loop, sizeof loop);
    const bool has_run = loop.receipt.turns_taken > 0;
    if (has_run && loop.value != value_after(turns))
        return FAIL(why, POLYA_ECHECK, "it did not run a loop of %u turns to its end", turns);
    return kernel_status(k);
}

polya_status long_loop_test(fault *why, device *on)
{
    kernel *k = NULL;
    polya_status status = kernel_open(why, &k, on, LONG_LOOP_KERNEL);
    if (status != POLYA_OK)
        return status;
    kernel_choose_workers(k, 1, 0, 1); /* There is room for just one. */
    buffer *on_device = kernel_new_argument(k, 0, NULL, sizeof(long_loop));

    /* Some drivers finish compiling at the first launch, so its time is not used. */
    double seconds = 0;
    status = run_loop(why, &seconds, k, on_device, SIMULATED_TURNS);
    bool is_long_enough = device_is_simulator(on);
    for (uint32_t turns = FIRST_TURNS; status == POLYA_OK && !is_long_enough;) {
        status = run_loop(why, &seconds, k, on_device, turns);
        is_long_enough = seconds >= kernel_target_seconds(k) / 2 || turns == MOST_TURNS;
        turns = kernel_next_size(k, turns, seconds, MOST_TURNS);
    }
    kernel_close(k);
    return status;
}
