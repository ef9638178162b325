/* Which kernels have passed their self-test on a device. The context remembers them, and its cache
 * folder does so for later runs: a pass there is an empty file, whose name stands for the machine,
 * the device, its driver, the release and the kernel's source.
 *
 * Nothing here fails. Where the folder cannot be read or written, each context tests anew. */
#ifndef POLYA_DEVICE_PASSES_H
#define POLYA_DEVICE_PASSES_H

#include "device/device.h"

bool passes_include(device *on, const char *kernel);
void passes_add(device *on, const char *kernel);
void passes_remove(device *on, const char *kernel);

#endif
