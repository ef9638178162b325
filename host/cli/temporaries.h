/* The library's temporary files, for a signal handler to remove before it ends the program. */
#ifndef POLYA_CLI_TEMPORARIES_H
#define POLYA_CLI_TEMPORARIES_H

#include <stdbool.h>

void temporaries_note(const char *path, bool exists);

/* Safe in a signal handler. */
void temporaries_remove(void);

#endif
