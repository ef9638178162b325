/* What the operating system says of the clock, the cores and the memory. */
#ifndef POLYA_BASE_MACHINE_H
#define POLYA_BASE_MACHINE_H

#include <stdint.h>

/* Seconds on a clock that never steps. */
double machine_seconds(void);

/* The CPU time of this thread. */
double machine_thread_seconds(void);

void machine_sleep(double seconds);

/* The cores that this process may use, by its affinity mask and its container's quota, if so many
 * share the machine. */
uint32_t machine_cores(uint32_t processes);

/* Physical memory in bytes, or the container's limit if that is lower. */
uint64_t machine_memory(void);

/* The most memory that this process has held so far. */
uint64_t machine_peak_memory(void);

#endif
