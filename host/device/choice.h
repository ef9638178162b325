/* Choosing devices: those that the context asks for, and that pass their self-tests. */
#ifndef POLYA_DEVICE_CHOICE_H
#define POLYA_DEVICE_CHOICE_H

#include "device/device.h"

#define KERNELS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The devices on which to run these kernels, which NULL ends; at least one. A kernel that has no
 * pass on one is tested now. A device that fails gives POLYA_EDEVICE if it was chosen by number, or
 * no other fits the choice. Otherwise there is a warning, and the choice is made without it. */
polya_status device_find_tested(polya_context *ctx, device_list *chosen,
                                const char *const *kernels);

/* The choice as it stands, untested. */
polya_status device_find_chosen(polya_context *ctx, device_list *chosen);

/* Whether the host must leave even the shortest search to a device. */
bool device_is_required(const polya_context *ctx);

/* Makes exactly these the context's choice, so that no other can take the place of one. */
void device_choose_by_number(polya_context *ctx, const device_list *devices);

/* The choice among `all`, whatever other processes share the machine. It may be empty. */
void device_choose(device_list *chosen, const device_list *all, const char *choice);

#endif
