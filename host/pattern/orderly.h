/* The stage that generates one clue pattern of each orbit, with list_patterns.cl. The host walks
 * the first levels of the tree, and each node that it reaches is a task. Its sums are "clues K". */
#ifndef POLYA_PATTERN_ORDERLY_H
#define POLYA_PATTERN_ORDERLY_H

#include "job/job.h"
#include "pattern/question.h"

/* With `listed`, the stage writes records, and has only that shard's range of the roots. */
polya_status pattern_add_stage(polya_context *ctx, plan *work, const pattern_question *asked,
                               bool is_other_split, const shard *listed);

#endif
