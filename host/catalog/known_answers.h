/* Questions with known answers, by which every kernel is tested on a device. */
#ifndef POLYA_CATALOG_KNOWN_ANSWERS_H
#define POLYA_CATALOG_KNOWN_ANSWERS_H

#include "catalog/probes.h"

/* A short test suits a simulator too. A long one takes a CPU core tens of milliseconds, in which
 * its launches grow towards the length of real ones. */
typedef enum { SHORT_TEST, LONG_TEST } test_length;

typedef struct {
    const char *kernel;
    test_length length;
    uint64_t expected;
    const char *items; /* What that is the number of. */
    probe *find;
    const char *question;
} known_answer;

/* Those of a kernel stand together, and the long loop comes first. A NULL kernel ends them. */
extern const known_answer known_answers[];

#endif
