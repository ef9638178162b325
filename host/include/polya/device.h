/* Choosing, listing and testing OpenCL devices. */
#ifndef POLYA_DEVICE_H
#define POLYA_DEVICE_H

#include <polya/table.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `choice` is a number from polya_device_list(), several such as "0,2", "gpu" (the best one),
 * "cpu", or "all" (every GPU, else the CPU). The default, NULL, is the best GPU, else the CPU. An
 * absent device is reported when it is first needed.
 *
 * Each kernel passes a self-test on a device before its first use there. A device that fails gives
 * POLYA_EDEVICE if it was chosen by number, or if no other fits the choice. Otherwise a warning
 * names it, and the next one is taken. */
POLYA_API polya_status polya_context_set_device(polya_context *ctx, const char *choice);

/* Whether even a few Sudokus go to a device. If not, the host solves those that take less time than
 * opening one. polya_context_set_device() sets this for any choice but NULL, and clears it for
 * NULL.
 */
POLYA_API void polya_context_require_device(polya_context *ctx, bool is_required);

/* The folder in which passed self-tests are remembered, made when first needed. Without one, the
 * default, or if it cannot be written, each context tests for itself. */
POLYA_API polya_status polya_context_set_cache_folder(polya_context *ctx, const char *path);

/* A driver's threads do not survive fork(), so a child that uses OpenCL after its parent waits for
 * ever. The first tells whether this context has called OpenCL, and is safe from any thread. If any
 * had, the child must leave its parent's contexts and objects alone, and give each new context to
 * the second. Work on the host then goes on, and a need for a device gives POLYA_EDEVICE. */
POLYA_API bool polya_context_has_started_opencl(const polya_context *ctx);
POLYA_API void polya_context_forbid_opencl(polya_context *ctx);

/* Columns: device, type, name, compute_units, memory_mib, platform, driver, chosen. */
POLYA_API polya_status polya_device_list(polya_context *ctx, polya_table **devices);

/* Runs every kernel on known answers, on the chosen devices or, without a choice, on all. It
 * renews or withdraws their passes, and leaves a device whose first row, the long loop, fails.
 * Columns: device, name, kernel, status ("ok" or "FAILED"), seconds, detail. */
POLYA_API polya_status polya_device_test(polya_context *ctx, polya_table **report);

#ifdef __cplusplus
}
#endif

#endif
