/* The files that a command will write, checked before it starts. */
#ifndef POLYA_CLI_OUTPUT_DESTINATION_H
#define POLYA_CLI_OUTPUT_DESTINATION_H

#include "cli/command.h"

/* Refuses a result, also on standard output, or a checkpoint that would overwrite an input or each
 * other, and a name that asks for a picture format that polya cannot write. Says so if a name will
 * get another format. */
exit_code destination_check(const command *chosen, const arguments *args);

#endif
