/* Published totals, as expectations for `verify`. Nothing else reads them. */
#ifndef POLYA_CATALOG_TOTALS_H
#define POLYA_CATALOG_TOTALS_H

#include "job/plan.h"

typedef struct {
    const char *name;
    const job_kind *kind;    /* NULL if the description is one for polya_job_from_json(). */
    const char *description; /* The fields of the job that recomputes it. */
    const char *published;
    const char *source;
    bool is_slow; /* The others together take well under a minute on two cores. */
} published_total;

extern const published_total published_totals[];
extern const size_t published_total_count;

#endif
