/* The context: settings, open devices, callbacks and the last error.
 * One thread uses a context at a time; separate contexts are independent. */
#ifndef POLYA_CONTEXT_H
#define POLYA_CONTEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define POLYA_API __attribute__((visibility("default")))
#else
#define POLYA_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct polya_context polya_context;

typedef enum {
    POLYA_OK = 0,
    POLYA_EINPUT = 1,   /* A bad argument, or a missing, damaged or mismatched file. */
    POLYA_ELIMIT = 2,   /* A well-formed request beyond a stated limit. */
    POLYA_ENOMEM = 3,   /* The machine or the memory limit leaves too little memory. */
    POLYA_EIO = 4,      /* A file could not be written. */
    POLYA_EDEVICE = 5,  /* OpenCL is missing or has failed. */
    POLYA_ECHECK = 6,   /* A result failed a check, and was withheld. */
    POLYA_ECANCELED = 7 /* Stopped by polya_context_cancel(). */
} polya_status;

/* The library's version, as "major.minor.patch". */
POLYA_API const char *polya_version(void);

/* Returns NULL when memory runs out. Devices are opened on first use. */
POLYA_API polya_context *polya_context_new(void);
POLYA_API void polya_context_free(polya_context *ctx);

/* Why the last failed call failed. Valid until the next call on `ctx`. */
POLYA_API const char *polya_context_error(const polya_context *ctx);

/* Limits the cores used on a CPU device. The default, 0, is all that the process may use. */
POLYA_API void polya_context_set_threads(polya_context *ctx, uint32_t threads);

/* Limits polya's buffers, on the host and all devices together. The OpenCL driver's own memory
 * comes on top. The default, 0, is a quarter of the machine's memory. */
POLYA_API void polya_context_set_memory(polya_context *ctx, uint64_t bytes);

/* Called a few times a second during a run, and once more with `fraction` 1 if it completes.
 * Within one call of the library, `fraction` never falls.
 * `seconds_left` is negative until enough tasks have finished to tell.
 * Callbacks run on the caller's thread, and may call only polya_context_cancel(). */
typedef void polya_progress_callback(void *user, double fraction, double seconds_left);
POLYA_API void polya_context_on_progress(polya_context *ctx, polya_progress_callback *callback,
                                         void *user);

typedef enum {
    POLYA_NOTICE_INFO = 0,   /* The device chosen, a checkpoint resumed, a self-test passed. */
    POLYA_NOTICE_WARNING = 1 /* The run will take over an hour. */
} polya_notice_level;

/* Called with one sentence that a person running the count would want to read. */
typedef void polya_notice_callback(void *user, polya_notice_level level, const char *text);
POLYA_API void polya_context_on_notice(polya_context *ctx, polya_notice_callback *callback,
                                       void *user);

/* Errors and notices name a setting in words, such as "the memory limit". A program that offers it
 * under another name may write that over `name`, as a string. docs/c-api.md lists the keys; leave
 * the name of an unknown one as it is. An empty name says that the program does not offer the
 * setting, and advice to use it is then left out. */
#define POLYA_SETTING_NAME_SIZE 128
typedef void polya_setting_name_callback(void *user, char name[POLYA_SETTING_NAME_SIZE],
                                         const char *key);
POLYA_API void polya_context_on_setting_name(polya_context *ctx,
                                             polya_setting_name_callback *callback, void *user);

/* Makes the current or next run save its checkpoint and return POLYA_ECANCELED, which uses up
 * the request. Safe in a signal handler and from any thread. */
POLYA_API void polya_context_cancel(polya_context *ctx);

/* Withdraws a request that came too late for the run that it was meant for. */
POLYA_API void polya_context_clear_cancel(polya_context *ctx);

#ifdef __cplusplus
}
#endif

#endif
