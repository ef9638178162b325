/* Finding OpenCL devices and choosing among them. The context owns them. */
#ifndef POLYA_DEVICE_DEVICE_H
#define POLYA_DEVICE_DEVICE_H

#include "base/context.h"

typedef struct device device;

enum { MAX_DEVICES = 64 };

typedef struct {
    device *items[MAX_DEVICES];
    size_t count;
} device_list;

polya_status device_find_all(polya_context *ctx, device_list *all);

/* The devices that polya_context_set_device() asked for; at least one. */
polya_status device_find_chosen(polya_context *ctx, device_list *chosen);

uint32_t device_number(const device *on);
const char *device_name(const device *on);

#endif
