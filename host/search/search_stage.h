/* The stage that searches patterns. Its kernel runs in the pool, and writes a record for each
 * puzzle. The host keeps those until their task is finished, and then turns them into sums. */
#ifndef POLYA_SEARCH_SEARCH_STAGE_H
#define POLYA_SEARCH_SEARCH_STAGE_H

#include "job/plan.h"
#include "search/tables.h"

/* Finishes the tables, and adds a stage unless they have no task. */
polya_status search_add_stage(fault *why, plan *work, table_writer *tables, bool is_listed);

/* Those of a plan, which hold no pattern if it has no stage. */
const search_tables *search_tables_of(const plan *work);

#endif
