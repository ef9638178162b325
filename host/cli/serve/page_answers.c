#include "cli/serve/page_answers.h"

#include "cli/serve/page_wording.h"
#include "cli/sudoku/sudoku_text.h"

#include <polya/device.h>

#include <string.h>

enum { CELLS = 81, MAX_LENGTH = 8 };

static polya_status check(const page_tools *tools, json_t *answer, const uint32_t *puzzle)
{
    static const grid_style style = {3, 3, 9, CELLS, "123456789"};
    uint64_t solutions = 0;
    uint8_t digits[CELLS] = {0};
    const polya_status status =
        polya_sudoku_solve(tools->ctx, &solutions, digits, tools->solver, puzzle, 1, 2);
    char text[LONGEST_GRID_TEXT];
    *(status == POLYA_OK && solutions > 0 ? format_line(text, &style, digits) : text) = '\0';
    json_object_set_new(answer, "solution", json_string(text));
    json_object_set_new(answer, "solutions", json_integer((json_int_t)solutions));
    *format_puzzle(text, &style, puzzle) = '\0';
    json_object_set_new(answer, "puzzle", json_string(text));
    *format_clues(text, &style, puzzle) = '\0';
    json_object_set_new(answer, "clues", json_string(text));
    bool is_in_conflict[CELLS];
    polya_sudoku_find_conflicts(is_in_conflict, puzzle, 3, 3);
    json_t *conflicts = json_array();
    for (int cell = 0; cell < CELLS; cell++)
        if (is_in_conflict[cell])
            json_array_append_new(conflicts, json_integer(cell));
    json_object_set_new(answer, "conflicts", conflicts);
    return status;
}

static polya_status rate(const page_tools *tools, json_t *answer, const uint32_t *puzzle)
{
    static const char *const names[] = {[POLYA_RATING_W] = "W",
                                        [POLYA_RATING_B] = "B",
                                        [POLYA_RATING_BXB] = "BxB",
                                        [POLYA_RATING_DEPTH] = "depth"};
    polya_status status = POLYA_OK;
    for (polya_rating rating = POLYA_RATING_W; status == POLYA_OK && rating <= POLYA_RATING_DEPTH;
         rating++) {
        int32_t value = 0;
        char text[POLYA_RATING_TEXT_SIZE];
        status =
            polya_sudoku_rate(tools->ctx, &value, tools->solver, puzzle, 1, rating, MAX_LENGTH);
        json_object_set_new(answer, names[rating],
                            json_string(polya_rating_text(text, value, MAX_LENGTH)));
    }
    return status;
}

static polya_status replace(const page_tools *tools, json_t *answer, const uint32_t *puzzle)
{
    polya_table *found = NULL;
    const polya_status status =
        polya_replacer_run(tools->ctx, &found, &(uint64_t){0}, tools->replacer, puzzle);
    for (size_t column = 0; status == POLYA_OK && polya_table_text(found, 0, column); column++)
        json_object_set_new(answer, polya_table_column_name(found, column),
                            json_string(polya_table_text(found, 0, column)));
    polya_table_free(found);
    return status;
}

polya_status page_tools_open(polya_context *ctx, page_tools *tools)
{
    *tools = (page_tools){.ctx = ctx};
    polya_context_require_device(ctx, true);
    polya_status status = polya_sudoku_solver_new(ctx, &tools->solver, 3, 3);
    if (status == POLYA_OK)
        status = polya_replacer_new(ctx, &tools->replacer);
    return status != POLYA_OK ? status : check(tools, NULL, (uint32_t[CELLS]){0});
}

void page_tools_close(page_tools *tools)
{
    polya_sudoku_solver_free(tools->solver);
    polya_replacer_free(tools->replacer);
}

page_question *page_find_question(const char *name)
{
    return strcmp(name, "check") == 0         ? check
           : strcmp(name, "rating") == 0      ? rate
           : strcmp(name, "replacement") == 0 ? replace
                                              : NULL;
}

static void add_note(void *notes, polya_notice_level level, const char *text)
{
    if (level == POLYA_NOTICE_WARNING)
        json_array_append_new(notes, page_reword(text));
}

/* Whether one has all the candidates of the other, as a puzzle has of its pencilmarks or solution.
 */
static bool are_stages_of_one_puzzle(const uint32_t *first, const uint32_t *second)
{
    uint32_t only_in_first = 0;
    uint32_t only_in_second = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        only_in_first |= first[cell] & ~second[cell];
        only_in_second |= second[cell] & ~first[cell];
    }
    return !only_in_first || !only_in_second;
}

static bool is_nine_by_nine(const polya_sudoku_reader *reader)
{
    uint32_t box_rows = 0;
    uint32_t box_columns = 0;
    polya_sudoku_reader_box(reader, &box_rows, &box_columns);
    return box_rows == 3 && box_columns == 3;
}

/* Goes past any bad lines, of which the first gets a note. The count is 0 at the end. */
static size_t read_on(polya_context *ctx, const uint32_t **puzzles, bool *has_noted, json_t *notes,
                      polya_sudoku_reader *reader)
{
    size_t count = 0;
    while (polya_sudoku_reader_next(ctx, puzzles, &count, reader) == POLYA_EINPUT) {
        if (!*has_noted)
            add_note(notes, POLYA_NOTICE_WARNING, polya_context_error(ctx));
        *has_noted = true;
    }
    return count;
}

/* Takes the first puzzle of a text. As in a forum's post, prose and other stages of that puzzle may
 * follow it. `fits` says whether it is 9x9, and the only one. */
static polya_status read_puzzle(polya_context *ctx, uint32_t *puzzle, bool *fits, json_t *notes,
                                polya_sudoku_reader *reader)
{
    const uint32_t *grids = NULL;
    size_t count = 0;
    const polya_status status = polya_sudoku_reader_next(ctx, &grids, &count, reader);
    *fits = status == POLYA_OK && count > 0 && is_nine_by_nine(reader);
    if (!*fits)
        return status;
    memcpy(puzzle, grids, CELLS * sizeof *puzzle);
    bool has_noted = false;
    bool has_other_stage = false;
    for (; *fits && count > 0; count = read_on(ctx, &grids, &has_noted, notes, reader)) {
        *fits = is_nine_by_nine(reader);
        for (size_t i = 0; *fits && i < count; i++) {
            *fits = are_stages_of_one_puzzle(puzzle, grids + i * CELLS);
            has_other_stage |= memcmp(puzzle, grids + i * CELLS, CELLS * sizeof *puzzle) != 0;
        }
    }
    if (has_other_stage)
        add_note(notes, POLYA_NOTICE_WARNING,
                 "the text has this puzzle at several stages, and the first is read");
    return POLYA_OK;
}

polya_status page_ask(const page_tools *tools, json_t *answer, const char **refusal,
                      page_question *question, const char *text)
{
    polya_sudoku_reader *reader = NULL;
    bool fits = false;
    uint32_t puzzle[CELLS];
    json_t *notes = json_array();
    polya_context_on_notice(tools->ctx, add_note, notes);
    polya_status status = polya_sudoku_reader_open_text(tools->ctx, &reader, text);
    if (status == POLYA_OK)
        status = read_puzzle(tools->ctx, puzzle, &fits, notes, reader);
    polya_sudoku_reader_free(reader);
    polya_context_on_notice(tools->ctx, NULL, NULL);
    json_object_set_new(answer, "notes", notes);
    if (fits)
        status = question(tools, answer, puzzle);
    *refusal =
        status != POLYA_OK ? polya_context_error(tools->ctx) : "This page takes one 9x9 puzzle.";
    return status == POLYA_OK && !fits ? POLYA_EINPUT : status;
}
