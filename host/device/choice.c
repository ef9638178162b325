#include "device/choice.h"

#include "device/long_loop.h"
#include "device/opencl.h"
#include "device/passes.h"

#include <polya/device.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NUMBER_DIGITS = 9 };

typedef struct {
    uint32_t items[MAX_DEVICES];
    size_t count;
} number_list;

/* Such as "0,2". Any other text gives an empty list. */
static number_list read_numbers(const char *text)
{
    number_list numbers = {0};
    do {
        text += strspn(text, " ");
        const size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > MAX_NUMBER_DIGITS || numbers.count == MAX_DEVICES)
            return (number_list){0};
        numbers.items[numbers.count++] = (uint32_t)strtoul(text, NULL, 10);
        text += digits + strspn(text + digits, " ");
    } while (*text++ == ',');
    return text[-1] == '\0' ? numbers : (number_list){0};
}

static bool is_by_number(const char *choice)
{
    return read_numbers(choice).count > 0;
}

static polya_status check_choice(fault *why, const char *choice)
{
    const number_list numbers = read_numbers(choice);
    const bool is_kind =
        strcmp(choice, "gpu") == 0 || strcmp(choice, "cpu") == 0 || strcmp(choice, "all") == 0;
    if (!is_kind && (numbers.count == 0 || strlen(choice) >= DEVICE_CHOICE_SIZE))
        return FAIL(why, POLYA_EINPUT,
                    "the device must be gpu, cpu, all, or numbers from " DEVICE_LIST
                    " such as 0 or 0,2, not '%.40s'",
                    choice);
    for (size_t i = 0; i < numbers.count; i++)
        for (size_t j = 0; j < i; j++)
            if (numbers.items[i] == numbers.items[j])
                return FAIL(why, POLYA_EINPUT, "device %u is named twice", numbers.items[i]);
    return POLYA_OK;
}

polya_status polya_context_set_device(polya_context *ctx, const char *choice)
{
    const polya_status status = choice ? check_choice(&ctx->why, choice) : POLYA_OK;
    if (status != POLYA_OK)
        return status;
    snprintf(ctx->device_choice, sizeof ctx->device_choice, "%s", choice ? choice : "");
    ctx->requires_device = choice != NULL;
    return POLYA_OK;
}

void polya_context_require_device(polya_context *ctx, bool is_required)
{
    ctx->requires_device = is_required;
}

bool device_is_required(const polya_context *ctx)
{
    return ctx->requires_device || ctx->tested_device;
}

/* A card with its own memory beats an integrated GPU, which may report more compute units. */
static bool is_better(const device *a, const device *b)
{
    if (a->shares_host_memory != b->shares_host_memory)
        return !a->shares_host_memory;
    return (uint64_t)a->compute_units * a->megahertz > (uint64_t)b->compute_units * b->megahertz;
}

static device *best_of_type(const device_list *all, cl_device_type type)
{
    device *best = NULL;
    for (size_t i = 0; i < all->count; i++) {
        device *next = all->items[i];
        if (next->type & type && !next->is_passed_over && (!best || is_better(next, best)))
            best = next;
    }
    return best;
}

static device *best_of_kind(const device_list *all, const char *choice)
{
    device *gpu = best_of_type(all, CL_DEVICE_TYPE_GPU);
    device *cpu = best_of_type(all, CL_DEVICE_TYPE_CPU);
    if (strcmp(choice, "gpu") == 0)
        return gpu;
    if (strcmp(choice, "cpu") == 0)
        return cpu;
    if (gpu || cpu)
        return gpu ? gpu : cpu;
    return best_of_type(all, CL_DEVICE_TYPE_ALL);
}

/* Two CPU platforms would fight over the same cores, so "all" takes one platform's. */
static bool works_beside(const device *other, const device *best)
{
    if (other->is_passed_over)
        return false;
    return best->type & CL_DEVICE_TYPE_GPU ? (other->type & CL_DEVICE_TYPE_GPU) != 0
                                           : other->platform_id == best->platform_id;
}

void device_choose(device_list *chosen, const device_list *all, const char *choice)
{
    const number_list numbers = read_numbers(choice);
    chosen->count = 0;
    for (size_t i = 0; i < numbers.count; i++)
        if (numbers.items[i] < all->count)
            chosen->items[chosen->count++] = all->items[numbers.items[i]];
    device *best = numbers.count > 0 ? NULL : best_of_kind(all, choice);
    for (size_t i = 0; best && i < all->count; i++)
        if (strcmp(choice, "all") == 0 ? works_beside(all->items[i], best) : all->items[i] == best)
            chosen->items[chosen->count++] = all->items[i];
}

void device_choose_by_number(polya_context *ctx, const device_list *devices)
{
    _Static_assert(MAX_DEVICES <= 100 && 3 * MAX_DEVICES <= DEVICE_CHOICE_SIZE, "the list fits");
    ctx->requires_device = true;
    char *end = ctx->device_choice;
    for (size_t i = 0; i < devices->count; i++)
        end += sprintf(end, "%s%u", i > 0 ? "," : "", devices->items[i]->number);
}

static polya_status fail_absent(fault *why, const char *name)
{
    return FAIL(why, POLYA_EDEVICE,
                "there is no OpenCL device '%s'; " DEVICE_LIST " lists those there are. If one is "
                "missing, install its driver and check that /etc/OpenCL/vendors names it",
                name);
}

polya_status device_find_chosen(polya_context *ctx, device_list *chosen)
{
    device_list all;
    const polya_status status = device_find_all(ctx, &all);
    if (status != POLYA_OK)
        return status;
    const number_list numbers = read_numbers(ctx->device_choice);
    for (size_t i = 0; i < numbers.count; i++) {
        if (numbers.items[i] >= all.count) {
            char name[MAX_NUMBER_DIGITS + 2];
            snprintf(name, sizeof name, "%u", numbers.items[i]);
            return fail_absent(&ctx->why, name);
        }
    }

    /* The processes of one machine take its GPUs, or the devices of a list, in turn. */
    device_choose(chosen, &all, ctx->device_choice);
    if (ctx->neighbors > 0 && numbers.count == 0 && chosen->count > 0 &&
        chosen->items[0]->type & CL_DEVICE_TYPE_GPU)
        device_choose(chosen, &all, "all");
    if (chosen->count == 0)
        return fail_absent(&ctx->why, ctx->device_choice);
    if (ctx->neighbors > 0)
        *chosen = (device_list){{chosen->items[ctx->neighbor % chosen->count]}, 1};
    return POLYA_OK;
}

static polya_status test_kernel(polya_context *ctx, device *on, const char *kernel)
{
    if (passes_include(on, kernel))
        return POLYA_OK;
    const polya_status status = ctx->test_kernel(ctx, on, kernel);
    if (status == POLYA_OK)
        passes_add(on, kernel);
    if (status != POLYA_ECHECK)
        return status;
    const fault cause = ctx->why;
    return FAIL(&ctx->why, POLYA_EDEVICE,
                "device %u (%s) failed the self-test of the kernel %s: %s. Update its driver, or "
                "choose another device with " DEVICE_SETTING,
                on->number, on->name, kernel, cause.text);
}

/* On failure, `last` is the device that failed. */
static polya_status test_devices(polya_context *ctx, device **last, const device_list *devices,
                                 const char *const *kernels)
{
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < devices->count; i++) {
        *last = devices->items[i];
        status = test_kernel(ctx, *last, LONG_LOOP_KERNEL);
        for (const char *const *kernel = kernels; status == POLYA_OK && *kernel; kernel++)
            status = test_kernel(ctx, *last, *kernel);
    }
    return status;
}

/* Chooses again. Returns false, and leaves the error as it is, if nothing else fits the choice. */
static bool pass_over(polya_context *ctx, device_list *chosen, device *failed)
{
    const fault failure = ctx->why;
    failed->is_passed_over = true;
    if (device_find_chosen(ctx, chosen) != POLYA_OK) {
        failed->is_passed_over = false;
        ctx->why = failure;
        return false;
    }
    context_notify(ctx, POLYA_NOTICE_WARNING, "%s", failure.text);
    context_notify(ctx, POLYA_NOTICE_WARNING, "going on without device %u, on device %u (%s)%s",
                   failed->number, chosen->items[0]->number, chosen->items[0]->name,
                   chosen->count > 1 ? " and the others" : "");
    return true;
}

polya_status device_find_tested(polya_context *ctx, device_list *chosen, const char *const *kernels)
{
    if (ctx->tested_device) {
        *chosen = (device_list){{ctx->tested_device}, 1};
        return POLYA_OK;
    }
    polya_status status = device_find_chosen(ctx, chosen);
    if (status != POLYA_OK)
        return status;
    device *last = NULL;
    do
        status = test_devices(ctx, &last, chosen, kernels);
    while (status == POLYA_EDEVICE && !is_by_number(ctx->device_choice) &&
           pass_over(ctx, chosen, last));
    return status;
}
