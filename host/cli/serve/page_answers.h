/* What the solver page asks about a puzzle, answered as JSON. */
#ifndef POLYA_CLI_SERVE_PAGE_ANSWERS_H
#define POLYA_CLI_SERVE_PAGE_ANSWERS_H

#include <jansson.h>
#include <polya/replacement.h>

typedef struct {
    polya_context *ctx;
    polya_sudoku_solver *solver;
    polya_replacer *replacer;
} page_tools;

/* It opens the device, so that no request waits for that. Close it even if this fails. */
polya_status page_tools_open(polya_context *ctx, page_tools *tools);
void page_tools_close(page_tools *tools);

/* Each adds its fields to `answer`. */
typedef polya_status page_question(const page_tools *tools, json_t *answer, const uint32_t *puzzle);

/* NULL for any name but "check", "rating" and "replacement". */
page_question *page_find_question(const char *name);

/* Gives the answer for a text with one 9x9 puzzle, with the reader's `notes`. Otherwise `refusal`
 * receives why not, for page_reword(), valid until the next call on the context. */
polya_status page_ask(const page_tools *tools, json_t *answer, const char **refusal,
                      page_question *question, const char *text);

#endif
