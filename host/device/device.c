#include "device/device.h"

#include "base/array.h"
#include "device/nvidia.h"
#include "device/opencl.h"

#include <polya/device.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_PLATFORMS = 32 };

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

const char *device_platform(const device *on)
{
    return on->platform;
}

const char *device_driver(const device *on)
{
    return on->driver;
}

fault device_list_text(const device_list *devices, const char *(*text_of)(const device *on))
{
    fault joined = {""};
    for (size_t i = 0; i < devices->count; i++)
        fault_append(&joined, "%s%s", i > 0 ? ", " : "", text_of(devices->items[i]));
    return joined;
}

uint32_t device_cpu_threads(const device *on)
{
    return (uint32_t)smaller(context_threads(on->ctx), on->compute_units);
}

bool device_is_simulator(const device *on)
{
    return on->type & CL_DEVICE_TYPE_CPU && on->type & CL_DEVICE_TYPE_GPU;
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

/* A GPU that is there and not offered is the cause if there is no device, and else worth a warning
 * to all but a user who asked for the CPU. */
static void report_missing_gpu(polya_context *ctx, const struct device_set *devices)
{
    for (size_t i = 0; i < devices->count; i++)
        if (strstr(devices->items[i].platform, "NVIDIA"))
            return;
    fault cause;
    if (devices->count == 0)
        nvidia_explain_absence(&ctx->why);
    else if (strcmp(ctx->device_choice, "cpu") != 0 && nvidia_explain_absence(&cause))
        context_notify(ctx, POLYA_NOTICE_WARNING, "%s", cause.text);
}

bool polya_context_has_started_opencl(const polya_context *ctx)
{
    return atomic_load(&ctx->has_started_opencl);
}

void polya_context_forbid_opencl(polya_context *ctx)
{
    ctx->forbids_opencl = true;
}

polya_status device_find_all(polya_context *ctx, device_list *all)
{
    if (ctx->forbids_opencl)
        return FAIL(&ctx->why, POLYA_EDEVICE,
                    "this process was forked from one that had used OpenCL, and a driver does not "
                    "survive that; fork before the first count, or start a fresh process");
    if (!ctx->devices) {
        atomic_store(&ctx->has_started_opencl, true);
        struct device_set *devices = calloc(1, sizeof *devices);
        if (!devices)
            return OUT_OF_MEMORY(&ctx->why);
        const polya_status status = discover(ctx, devices);
        report_missing_gpu(ctx, devices);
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
