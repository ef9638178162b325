/* The inside of a polya_context: the settings, the callbacks, the last error and the request to
 * cancel, and what is found once. The library has no other lasting state. */
#ifndef POLYA_BASE_CONTEXT_H
#define POLYA_BASE_CONTEXT_H

#include "base/fault.h"

#include <polya/cluster.h>
#include <polya/stop.h>

#include <stdatomic.h>

struct device;
struct device_set;

enum { DEVICE_CHOICE_SIZE = 256 };

/* Overrides of the launch tuning, with which tests reach every path. All zero by default. */
typedef struct {
    uint32_t workers;    /* Launch this many work-items, in the work-groups that a GPU gets. */
    double seconds;      /* The time that a launch aims at. */
    const char *options; /* Further options for the kernel compiler. */
} launch_tuning;

/* All zeros outside a cluster. */
typedef struct {
    uint32_t rank, ranks;
    polya_send_callback *send;
    polya_receive_callback *receive;
    void *user;
    uint64_t runs;    /* That rank 0 has started. */
    bool *is_waiting; /* By rank: for a reply from rank 0. */
} cluster_link;

struct polya_context {
    fault why;
    fault shown_why; /* For polya_context_error(). */
    atomic_bool canceled;

    char device_choice[DEVICE_CHOICE_SIZE]; /* Empty for the default. */
    bool requires_device;
    uint32_t threads;
    uint64_t memory;
    uint32_t neighbor, neighbors; /* Processes that share this machine; 0 for none. */
    launch_tuning tuning;
    cluster_link cluster;

    struct device_set *devices; /* Found on first use, by the layer that also frees them. */
    void (*free_devices)(struct device_set *devices);
    atomic_bool has_started_opencl;
    bool forbids_opencl;

    /* The self-tests, which catalog/ supplies; see device/choice.h. */
    polya_status (*test_kernel)(polya_context *ctx, struct device *on, const char *kernel);
    struct device *tested_device; /* While one runs. */
    char *cache_folder;           /* NULL for none. */
    bool skips_self_tests;        /* For tests of other things. */

    /* Of pattern/validity.h, sorted. search/screen.c finds them on first use. */
    uint32_t *invalid_bands;
    size_t invalid_band_count;

    polya_progress_callback *on_progress;
    void *progress_user;
    polya_notice_callback *on_notice;
    void *notice_user;
    polya_setting_name_callback *on_setting_name;
    void *setting_name_user;

    polya_temporary_file_callback *on_temporary_file;
    void *temporary_file_user;
    polya_rescue_callback *on_rescue;
    void *rescue_user;
    atomic_bool has_unsaved_work;
};

uint32_t context_threads(const polya_context *ctx);
uint64_t context_memory(const polya_context *ctx);

void context_report_progress(const polya_context *ctx, double fraction, double seconds_left);

__attribute__((format(printf, 3, 4))) void
context_notify(const polya_context *ctx, polya_notice_level level, const char *format, ...);

/* POLYA_ECANCELED if a request to cancel is waiting, which this uses up. */
polya_status context_check_canceled(polya_context *ctx);

/* The same for a thread that has a fault of its own. */
polya_status context_take_cancel(fault *why, polya_context *ctx);

#endif
