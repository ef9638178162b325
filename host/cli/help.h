/* The help texts, made from the commands and their options. */
#ifndef POLYA_CLI_HELP_H
#define POLYA_CLI_HELP_H

#include "cli/command.h"

#include <stdio.h>

void help_overview(FILE *to);

void help_command(FILE *to, const command *about);

#endif
