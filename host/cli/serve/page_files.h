/* The files of host/cli/serve/page, embedded at build time. */
#ifndef POLYA_CLI_SERVE_PAGE_FILES_H
#define POLYA_CLI_SERVE_PAGE_FILES_H

#include <stddef.h>

typedef struct {
    const char *name;
    const unsigned char *text;
} page_file;

extern const page_file page_files[];
extern const size_t page_file_count;

#endif
