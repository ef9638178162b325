/* The files kernels/NAME.cl with their headers, embedded by tools/embed-kernels.cmake. */
#ifndef POLYA_DEVICE_KERNEL_SOURCES_H
#define POLYA_DEVICE_KERNEL_SOURCES_H

#include <stddef.h>

typedef struct {
    const char *name; /* Of the file, and of the kernel in it. */
    const unsigned char *text;
} kernel_source;

extern const kernel_source kernel_sources[];
extern const size_t kernel_source_count;

#endif
