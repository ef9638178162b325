/* All commands and all options, gathered from the subjects' folders. */
#ifndef POLYA_CLI_SUBJECTS_H
#define POLYA_CLI_SUBJECTS_H

#include "cli/command.h"

/* In the order of the overview; NULL after the last. */
const command *subjects_command(size_t index);

/* An option_list of what any command takes, with repeats. The caller frees it. NULL when memory
 * runs out. */
const option_spec **subjects_options(void);

#endif
