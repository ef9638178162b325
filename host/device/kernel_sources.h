/* The .cl files of kernels/ with their headers, embedded by tools/embed.cmake. */
#ifndef POLYA_DEVICE_KERNEL_SOURCES_H
#define POLYA_DEVICE_KERNEL_SOURCES_H

#include <stddef.h>

typedef struct {
    const char *name; /* Of the one kernel in the file. */
    const unsigned char *text;
} kernel_source;

extern const kernel_source kernel_sources[];
extern const size_t kernel_source_count;

#endif
