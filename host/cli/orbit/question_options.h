/* The options that say which of a group's orbits to count, list or draw. */
#ifndef POLYA_CLI_ORBIT_QUESTION_OPTIONS_H
#define POLYA_CLI_ORBIT_QUESTION_OPTIONS_H

#include "cli/orbit/group_operand.h"

extern const option_spec colors_option, content_option, sum_option, by_weight_option,
    by_content_option, polynomial_option, aperiodic_option, color_group_option;

/* As group_operand_job(), with the options' question. The caller frees it, even after a failure. */
exit_code question_options_job(polya_context *ctx, polya_job **job, uint32_t *degree,
                               const arguments *args);

/* Whether --colors has the form 1..10. */
bool question_options_have_color_range(const arguments *args);

#endif
