/* The format that a file's name promises, against the one that the command will write. */
#ifndef POLYA_CLI_OUTPUT_FILE_NAME_H
#define POLYA_CLI_OUTPUT_FILE_NAME_H

#include "cli/command.h"

/* Refuses any picture format but SVG, and tells of any other difference in one line.
 * A last .gz is always honoured, so the ending before it counts. */
exit_code file_name_check(const command *chosen, const arguments *args, const char *path);

/* Whether the name ends in a dot and `format`, in any case, and perhaps in .gz after that. */
bool name_has_format(const char *path, const char *format);

#endif
