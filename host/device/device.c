#include "device/device.h"

#include "base/array.h"
#include "base/table.h"
#include "device/opencl.h"

#include <polya/device.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PLATFORMS = 32, MAX_NUMBER_DIGITS = 9 };

struct device_set {
    device items[MAX_DEVICES];
    size_t count;
};

uint32_t device_number(const device *on)
{
    return on->number;
}

const char *device_name(const device *on)
{
    return on->name;
}

static void free_devices(struct device_set *devices)
{
    for (size_t i = 0; i < devices->count; i++)
        program_release_all(&devices->items[i]);
    free(devices);
}

/* Drivers pad names with blanks. Names go into tables and JSON, so keep printable ASCII only. */
static void tidy_name(char *name)
{
    size_t length = 0;
    for (const char *from = name; *from; from++) {
        const bool is_visible = *from > ' ' && *from <= '~';
        if (is_visible)
            name[length++] = *from;
        else if (length > 0 && name[length - 1] != ' ')
            name[length++] = ' ';
    }
    name[length - (length > 0 && name[length - 1] == ' ')] = '\0';
}

static polya_status describe(fault *why, device *found)
{
    cl_bool is_little_endian = CL_FALSE;
    const struct {
        cl_device_info property;
        size_t size;
        void *value;
    } queries[] = {
        {CL_DEVICE_NAME, sizeof found->name - 1, found->name},
        {CL_DRIVER_VERSION, sizeof found->driver - 1, found->driver},
        {CL_DEVICE_TYPE, sizeof found->type, &found->type},
        {CL_DEVICE_MAX_COMPUTE_UNITS, sizeof found->compute_units, &found->compute_units},
        {CL_DEVICE_MAX_CLOCK_FREQUENCY, sizeof found->megahertz, &found->megahertz},
        {CL_DEVICE_HOST_UNIFIED_MEMORY, sizeof(cl_bool), &found->shares_host_memory},
        {CL_DEVICE_GLOBAL_MEM_SIZE, sizeof found->memory, &found->memory},
        {CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof found->largest_buffer, &found->largest_buffer},
        {CL_DEVICE_ENDIAN_LITTLE, sizeof is_little_endian, &is_little_endian},
    };
    for (size_t i = 0; i < LENGTH(queries); i++) {
        const cl_int code = clGetDeviceInfo(found->id, queries[i].property, queries[i].size,
                                            queries[i].value, NULL);
        if (code != CL_SUCCESS)
            return opencl_fail(why, found, "clGetDeviceInfo", code);
    }
    const cl_int code = clGetPlatformInfo(found->platform_id, CL_PLATFORM_NAME,
                                          sizeof found->platform - 1, found->platform, NULL);
    if (code != CL_SUCCESS)
        return opencl_fail(why, found, "clGetPlatformInfo", code);
    found->has_host_byte_order = !is_little_endian == (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__);
    tidy_name(found->name);
    tidy_name(found->driver);
    tidy_name(found->platform);
    return POLYA_OK;
}

static polya_status discover(polya_context *ctx, struct device_set *devices)
{
    cl_platform_id platforms[MAX_PLATFORMS];
    cl_uint platform_count = 0;
    if (clGetPlatformIDs(MAX_PLATFORMS, platforms, &platform_count) != CL_SUCCESS ||
        platform_count == 0)
        return FAIL(&ctx->why, POLYA_EDEVICE,
                    "no OpenCL platform is installed; install your GPU's OpenCL driver, or PoCL "
                    "to run on the CPU (Debian and Ubuntu: apt install pocl-opencl-icd)");

    for (size_t p = 0; p < smaller(platform_count, MAX_PLATFORMS); p++) {
        cl_device_id ids[MAX_DEVICES];
        cl_uint count = 0;
        if (clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, MAX_DEVICES, ids, &count) !=
            CL_SUCCESS)
            continue; /* A driver without its hardware. */
        for (size_t i = 0; i < count && devices->count < MAX_DEVICES; i++) {
            device *found = &devices->items[devices->count];
            *found = (device){.ctx = ctx, .platform_id = platforms[p], .id = ids[i]};
            found->number = (uint32_t)devices->count++;
            const polya_status status = describe(&ctx->why, found);
            if (status != POLYA_OK)
                return status;
        }
    }
    if (devices->count == 0)
        return FAIL(&ctx->why, POLYA_EDEVICE,
                    "OpenCL is installed but offers no device. PoCL does that when it cannot "
                    "write its kernel cache: set POCL_CACHE_DIR to a writable folder. Otherwise "
                    "install a driver (Debian and Ubuntu: apt install pocl-opencl-icd)");
    return POLYA_OK;
}

polya_status device_find_all(polya_context *ctx, device_list *all)
{
    if (!ctx->devices) {
        struct device_set *devices = calloc(1, sizeof *devices);
        if (!devices)
            return OUT_OF_MEMORY(&ctx->why);
        const polya_status status = discover(ctx, devices);
        if (status != POLYA_OK) {
            free(devices);
            return status;
        }
        ctx->devices = devices;
        ctx->free_devices = free_devices;
    }
    all->count = ctx->devices->count;
    for (size_t i = 0; i < all->count; i++)
        all->items[i] = &ctx->devices->items[i];
    return POLYA_OK;
}

static bool is_number(const char *text)
{
    const size_t digits = strspn(text, "0123456789");
    return digits > 0 && digits <= MAX_NUMBER_DIGITS && text[digits] == '\0';
}

polya_status polya_context_set_device(polya_context *ctx, const char *choice)
{
    if (choice && !is_number(choice) && strcmp(choice, "gpu") != 0 && strcmp(choice, "cpu") != 0 &&
        strcmp(choice, "all") != 0)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "the device must be gpu, cpu, all, or a number from " DEVICE_LIST ", "
                    "not '%.40s'",
                    choice);
    snprintf(ctx->device_choice, sizeof ctx->device_choice, "%s", choice ? choice : "");
    return POLYA_OK;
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
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i]->type & type && (!best || is_better(all->items[i], best)))
            best = all->items[i];
    return best;
}

static device *choose_one(const device_list *all, const char *choice)
{
    if (is_number(choice)) {
        const size_t number = strtoul(choice, NULL, 10);
        return number < all->count ? all->items[number] : NULL;
    }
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

static void choose(device_list *chosen, const device_list *all, const char *choice)
{
    device *first = choose_one(all, choice);
    chosen->count = 0;
    if (!first)
        return;
    if (strcmp(choice, "all") != 0) {
        chosen->items[chosen->count++] = first;
        return;
    }
    /* Two CPU platforms would fight over the same cores, so "all" takes one platform's. */
    for (size_t i = 0; i < all->count; i++) {
        device *other = all->items[i];
        if (first->type & CL_DEVICE_TYPE_GPU ? (other->type & CL_DEVICE_TYPE_GPU) != 0
                                             : other->platform_id == first->platform_id)
            chosen->items[chosen->count++] = other;
    }
}

polya_status device_find_chosen(polya_context *ctx, device_list *chosen)
{
    device_list all;
    const polya_status status = device_find_all(ctx, &all);
    if (status != POLYA_OK)
        return status;
    choose(chosen, &all, ctx->device_choice);
    if (ctx->neighbors > 0 && chosen->count > 0 && !is_number(ctx->device_choice)) {
        if (chosen->items[0]->type & CL_DEVICE_TYPE_GPU)
            choose(chosen, &all, "all");
        chosen->items[0] = chosen->items[ctx->neighbor % chosen->count];
        chosen->count = 1;
    }
    if (chosen->count == 0)
        return FAIL(&ctx->why, POLYA_EDEVICE,
                    "there is no OpenCL device '%s'; " DEVICE_LIST " lists those there are. If "
                    "one is missing, install its driver and check that /etc/OpenCL/vendors "
                    "names it",
                    ctx->device_choice);
    return POLYA_OK;
}

static const char *type_name(const device *on)
{
    if (on->type & CL_DEVICE_TYPE_GPU)
        return "gpu";
    return on->type & CL_DEVICE_TYPE_CPU ? "cpu" : "other";
}

polya_status polya_device_list(polya_context *ctx, polya_table **devices)
{
    static const table_column columns[] = {
        {"device", POLYA_COLUMN_NUMBER},     {"type", POLYA_COLUMN_TEXT},
        {"name", POLYA_COLUMN_TEXT},         {"compute_units", POLYA_COLUMN_NUMBER},
        {"memory_mib", POLYA_COLUMN_NUMBER}, {"platform", POLYA_COLUMN_TEXT},
        {"driver", POLYA_COLUMN_TEXT},       {"chosen", POLYA_COLUMN_TEXT},
    };
    device_list all;
    const polya_status status = device_find_all(ctx, &all);
    if (status != POLYA_OK)
        return status;
    device_list chosen;
    choose(&chosen, &all, ctx->device_choice);

    polya_table *table = table_new(columns, LENGTH(columns));
    for (size_t i = 0; i < all.count; i++) {
        const device *on = all.items[i];
        bool is_chosen = false;
        for (size_t j = 0; j < chosen.count; j++)
            is_chosen |= chosen.items[j] == on;
        table_add(table, "%zu", i);
        table_add(table, "%s", type_name(on));
        table_add(table, "%s", on->name);
        table_add(table, "%u", on->compute_units);
        table_add(table, "%" PRIu64, (uint64_t)on->memory >> 20);
        table_add(table, "%s", on->platform);
        table_add(table, "%s", on->driver);
        table_add(table, "%s", is_chosen ? "yes" : "no");
    }
    return table_finish(&ctx->why, devices, table, POLYA_OK);
}
