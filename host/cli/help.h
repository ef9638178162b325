/* The help texts, made from the tables of commands and options. */
#ifndef POLYA_CLI_HELP_H
#define POLYA_CLI_HELP_H

#include "cli/command.h"

#include <stdio.h>

/* NULL ends `commands`. */
void help_overview(FILE *to, const command *const *commands);

void help_command(FILE *to, const command *about);

#endif
