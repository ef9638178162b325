/* The job that counts Soma shapes exactly. Its description has "pieces" or "size". */
#ifndef POLYA_SOMA_CENSUS_H
#define POLYA_SOMA_CENSUS_H

#include "job/plan.h"

extern const job_kind soma_census_kind;

#endif
