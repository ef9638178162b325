#include "cli/temporaries.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_FILES = 4 }; /* A command has an output, a checkpoint and a lock at most. */

static struct {
    char path[PATH_MAX];
    atomic_bool exists;
} files[MOST_FILES];

void temporaries_note(const char *path, bool exists)
{
    for (size_t i = 0; i < MOST_FILES && strlen(path) < PATH_MAX; i++) {
        if (exists && !files[i].exists) {
            snprintf(files[i].path, PATH_MAX, "%s", path);
            files[i].exists = true;
            return;
        }
        if (!exists && strcmp(files[i].path, path) == 0)
            files[i].exists = false;
    }
}

void temporaries_remove(void)
{
    for (size_t i = 0; i < MOST_FILES; i++)
        if (files[i].exists)
            unlink(files[i].path);
}
