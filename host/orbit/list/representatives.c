#include "orbit/list/representatives.h"

#include "orbit/list/sliced_stage.h"

#include <math.h>
#include <stdlib.h>

/* The kernel prunes less than the host does. So a CPU gains from it only in groups of a moderate
 * order, and no device does where the points keep their natural order. */
enum { MOST_CPU_ORDER_BITS = 32, MOST_DEVICE_ORDER_BITS = 256 };

/* What it costs to open a device. */
static const double HOST_SECONDS = 0.1;

static polya_status open_stream(representatives *self, stage tasks, const device_list *devices)
{
    const list_plan list = {tasks, .is_batched = true,
                            .record_bytes = scope_record_bytes(&self->scope),
                            .estimate = self->estimate, .items = "colourings"};
    return record_stream_open(self->scope.group->ctx, &self->records, &list, devices);
}

static polya_status open_on_devices(representatives *self)
{
    stage tasks;
    device_list devices;
    const polya_status status =
        orderly_device_stage(self->scope.group->ctx, &tasks, &devices, &self->listing);
    return status != POLYA_OK ? status : open_stream(self, tasks, &devices);
}

static bool has_gpu(const device_list *devices)
{
    device_list gpus;
    device_choose(&gpus, devices, "gpu");
    return gpus.count > 0;
}

/* Hands what the host has left to the devices, if there are any that would be faster. */
static polya_status go_on(representatives *self)
{
    const image_finder *group = self->scope.group;
    record_stream_close(self->records);
    self->records = NULL;
    self->may_move_to_devices = false;
    device_list chosen;
    if (device_find_chosen(group->ctx, &chosen) != POLYA_OK)
        context_notify(group->ctx, POLYA_NOTICE_INFO,
                       "no device was found, so the list continues on one core");
    else if (mpz_sizeinbase(group->order, 2) <= MOST_CPU_ORDER_BITS || has_gpu(&chosen))
        return open_on_devices(self);
    return open_stream(self, orderly_host_stage(&self->listing, INFINITY), NULL);
}

polya_status representatives_open(representatives *self, const list_scope *scope, double length,
                                  uint32_t shards)
{
    self->scope = *scope;
    self->estimate = length / shards;
    const image_finder *group = scope->group;
    const bool suits_devices = group->tables && !scope->reverses &&
                               mpz_sizeinbase(group->order, 2) <= MOST_DEVICE_ORDER_BITS;
    const bool starts_on_devices = suits_devices && device_is_required(group->ctx);
    if (!starts_on_devices && sliced_stage_suits(scope, length))
        return open_stream(self, sliced_stage(&self->scope), NULL);
    const polya_status status =
        orderly_listing_start(&group->ctx->why, &self->listing, &self->scope);
    if (status != POLYA_OK || starts_on_devices)
        return status != POLYA_OK ? status : open_on_devices(self);
    self->may_move_to_devices = suits_devices;
    return open_stream(
        self, orderly_host_stage(&self->listing, suits_devices ? HOST_SECONDS : INFINITY), NULL);
}

void representatives_close(representatives *self)
{
    record_stream_close(self->records);
    free(self->listing.subtrees.bytes);
}

polya_status representatives_next(representatives *self, const uint8_t **colors)
{
    const void *next = NULL;
    polya_status status = record_stream_next(self->records, &next);
    *colors = next;
    self->estimate--;
    if (status != POLYA_OK || next || !self->may_move_to_devices ||
        self->listing.subtrees.count == 0)
        return status;
    status = go_on(self);
    return status != POLYA_OK ? status : representatives_next(self, colors);
}
