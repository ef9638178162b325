/* Choosing, listing and testing OpenCL devices. */
#ifndef POLYA_DEVICE_H
#define POLYA_DEVICE_H

#include <polya/table.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `choice` is a number from polya_device_list(), "gpu" (the best one), "cpu", or "all" (every
 * GPU, else the CPU). The default, NULL, is the best GPU, else the CPU. An absent device is
 * reported when it is first needed. */
POLYA_API polya_status polya_context_set_device(polya_context *ctx, const char *choice);

/* Columns: device, type, name, compute_units, memory_mib, platform, driver, chosen. */
POLYA_API polya_status polya_device_list(polya_context *ctx, polya_table **devices);

/* Runs every kernel on known answers, on the chosen devices or, without a choice, on all.
 * Columns: device, name, kernel, status ("ok" or "FAILED"), seconds, detail. */
POLYA_API polya_status polya_device_test(polya_context *ctx, polya_table **report);

#ifdef __cplusplus
}
#endif

#endif
