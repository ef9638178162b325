#include "base/machine.h"

#include "base/array.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static double read_clock(clockid_t which)
{
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double machine_seconds(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double machine_thread_seconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

void machine_sleep(double seconds)
{
    const time_t whole = (time_t)seconds;
    const struct timespec pause = {whole, (long)(1e9 * (seconds - (double)whole))};
    nanosleep(&pause, NULL);
}

/* Reads the one or two numbers of a control group's limit. Both stay 0 where none is set. */
static void read_limit(uint64_t numbers[2], const char *path)
{
    char line[64];
    FILE *file = fopen(path, "re");
    if (!file)
        return;
    if (fgets(line, sizeof line, file)) {
        char *rest = NULL;
        numbers[0] = strtoull(line, &rest, 10);
        numbers[1] = strtoull(rest, NULL, 10);
    }
    fclose(file);
}

uint32_t machine_cores(uint32_t processes)
{
    uint64_t cores = larger((uint64_t)sysconf(_SC_NPROCESSORS_ONLN) / larger(processes, 1), 1);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = smaller(cores, (uint64_t)CPU_COUNT(&allowed));
#endif
    uint64_t quota_and_period[2] = {0};
    read_limit(quota_and_period, "/sys/fs/cgroup/cpu.max");
    if (quota_and_period[1] > 0)
        cores = smaller(cores, (quota_and_period[0] - 1) / quota_and_period[1] + 1);
    return (uint32_t)larger(cores, 1);
}

uint64_t machine_memory(void)
{
    const uint64_t physical = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    uint64_t limit[2] = {0};
    read_limit(limit, "/sys/fs/cgroup/memory.max");
    return limit[0] > 0 ? smaller(physical, limit[0]) : physical;
}

uint64_t machine_peak_memory(void)
{
#ifdef __APPLE__
    const uint64_t unit = 1;
#else
    const uint64_t unit = 1024;
#endif
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (uint64_t)usage.ru_maxrss * unit : 0;
}
