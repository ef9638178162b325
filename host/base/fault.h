/* The message that goes with a failing status. Each thread writes to its own. It may have the marks
 * of setting.h and any bytes of a user's, so show it only through the context, which escapes them.
 */
#ifndef POLYA_BASE_FAULT_H
#define POLYA_BASE_FAULT_H

#include "base/setting.h"

enum { FAULT_TEXT_SIZE = 8192 };

typedef struct {
    char text[FAULT_TEXT_SIZE];
} fault;

__attribute__((format(printf, 2, 3))) void fault_set(fault *why, const char *format, ...);
__attribute__((format(printf, 2, 3))) void fault_append(fault *why, const char *format, ...);

/* Puts a place before the cause, of which it keeps 999 bytes. */
__attribute__((format(printf, 2, 3))) void fault_locate(fault *why, const char *format, ...);

/* Records the cause and yields the status: return FAIL(why, POLYA_EINPUT, "..."). */
#define FAIL(why, status, ...) (fault_set((why), __VA_ARGS__), (polya_status)(status))

#define OUT_OF_MEMORY(why)                                                                         \
    FAIL((why), POLYA_ENOMEM, "out of memory; close other programs, or use a larger machine")

#endif
