#include "cli/pattern/pattern_options.h"

#include "cli/values.h"

#include <polya/packing.h>

#include <string.h>

const option_spec band_option = {.name = "band", .rank = 140, .help = "one band of the 9x9 grid"};
const option_spec grid_option = {.name = "grid",
                                 .value = "B,R,S,C",
                                 .rank = 150,
                                 .help = "B bands of R rows, and S stacks of C columns"};
const option_spec clues_option = {.name = "clues",
                                  .value = "K",
                                  .rank = 200,
                                  .help = "only patterns with K clues, or with MIN..MAX"};
const option_spec map_option = {.name = "map",
                                .value = "MAP",
                                .rank = 210,
                                .help = "only these clues a box: 122222222, or with commas"};
const option_spec valid_option = {
    .name = "valid", .rank = 220, .help = "only bands whose clues can determine them"};
const option_spec no_full_unit_option = {
    .name = "no-full-unit", .rank = 230, .help = "no row, column or box is all clues"};
const option_spec symmetry_option = {.name = "symmetry",
                                     .value = "NAME",
                                     .rank = 240,
                                     .help = "only patterns that can be drawn with this symmetry",
                                     .choices = SYMMETRY_CHOICES};

exit_code pattern_read_grid(uint32_t grid[GRID_NUMBERS], const arguments *args)
{
    exit_code code = arguments_exclude(args, OPTIONS(&box_option, &band_option, &grid_option));
    if (code == EXIT_DONE && has_option(args, &grid_option))
        return read_numbers(grid, GRID_NUMBERS, ',', option_value(args, &grid_option), "--grid",
                            "BANDS,ROWS,STACKS,COLS, such as 3,3,3,3");
    uint32_t box[2] = {3, 3};
    if (code == EXIT_DONE)
        code = read_box(box, option_value(args, &box_option));
    grid[BANDS] = has_option(args, &band_option) ? 1 : box[1];
    grid[ROWS] = grid[STACKS] = box[0];
    grid[COLUMNS] = box[1];
    return code;
}

exit_code pattern_open_input(polya_context *ctx, polya_pattern_reader **reader,
                             const arguments *args, const char *word)
{
    uint32_t grid[GRID_NUMBERS] = {0};
    if (pattern_read_grid(grid, args) != EXIT_DONE ||
        read_option_choice(&(size_t){0}, args, &grid_input_format_option) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    const bool is_grid_given = has_option(args, &box_option) || has_option(args, &band_option) ||
                               has_option(args, &grid_option);
    polya_status status =
        (is_grid_itself(word) ? polya_pattern_reader_open_text : polya_pattern_reader_open)(
            ctx, reader, word, is_grid_given ? grid : NULL);
    const char *format = option_value(args, &grid_input_format_option);
    if (status == POLYA_OK && format)
        status = polya_pattern_reader_set_format(ctx, *reader, format);
    return report_status(ctx, status);
}

/* Without commas each digit is a box, unless the grid has only one. */
static exit_code set_map(polya_context *ctx, polya_job *job, const char *text, bool has_one_box)
{
    enum { MOST_BOXES = 256 };
    uint32_t map[MOST_BOXES];
    size_t count = MOST_BOXES;
    const size_t length = strlen(text);
    if (has_one_box || length > MOST_BOXES || strspn(text, "0123456789") < length) {
        if (read_number_list(map, &count, text, "--map") != EXIT_DONE)
            return EXIT_BAD_INPUT;
    } else {
        for (count = 0; count < length; count++)
            map[count] = (uint32_t)(text[count] - '0');
    }
    return report_status(ctx, polya_pattern_job_set_map(ctx, job, map, count));
}

exit_code pattern_read_job(polya_context *ctx, polya_job **job, uint32_t grid[GRID_NUMBERS],
                           const arguments *args)
{
    uint32_t clues[2] = {0, POLYA_ANY_NUMBER};
    exit_code code = pattern_read_grid(grid, args);
    if (code == EXIT_DONE && has_option(args, &clues_option))
        code = read_option_range(ctx, clues, args, &clues_option);
    if (code != EXIT_DONE)
        return code;
    polya_status status =
        polya_pattern_job_new(ctx, job, grid[BANDS], grid[ROWS], grid[STACKS], grid[COLUMNS]);
    if (status == POLYA_OK && has_option(args, &no_transpose_option))
        status = polya_pattern_job_set_transpose(ctx, *job, false);
    if (status == POLYA_OK && (clues[0] > 0 || clues[1] != POLYA_ANY_NUMBER))
        status = polya_pattern_job_set_clue_range(ctx, *job, clues[0], clues[1]);
    if (status == POLYA_OK && has_option(args, &valid_option))
        status = polya_pattern_job_set_valid(ctx, *job, true);
    if (status == POLYA_OK && has_option(args, &no_full_unit_option))
        status = polya_pattern_job_set_no_full_unit(ctx, *job, true);
    if (status == POLYA_OK && has_option(args, &symmetry_option))
        status = polya_pattern_job_set_symmetry(ctx, *job, option_value(args, &symmetry_option));
    if (status == POLYA_OK && has_option(args, &map_option))
        return set_map(ctx, *job, option_value(args, &map_option), grid[BANDS] * grid[STACKS] == 1);
    return report_status(ctx, status);
}

static char *format_frame(char *to, const uint8_t *pattern, const uint32_t grid[GRID_NUMBERS])
{
    const uint32_t width = grid[STACKS] * grid[COLUMNS];
    for (uint32_t row = 0;; row++) {
        for (uint32_t i = 0; row % grid[ROWS] == 0 && i < 2 * width + 2; i++)
            *to++ = (char)(i > 2 * width ? '\n' : i % (2 * grid[COLUMNS]) == 0 ? '+' : '-');
        if (row == grid[BANDS] * grid[ROWS])
            return to;
        for (uint32_t column = 0; column < width; column++) {
            *to++ = column % grid[COLUMNS] == 0 ? '|' : ' ';
            *to++ = *pattern++ ? 'x' : '.';
        }
        to = stpcpy(to, "|\n");
    }
}

/* Eight cells at a time: each is 0 or 1, so no byte carries into the next. */
static char *format_cells(char *to, const uint8_t *pattern, size_t cells)
{
    size_t cell = 0;
    for (uint64_t eight; cell + sizeof eight <= cells; cell += sizeof eight) {
        memcpy(&eight, pattern + cell, sizeof eight);
        eight = UINT64_C(0x0101010101010101) * '.' + eight * ('x' - '.');
        memcpy(to + cell, &eight, sizeof eight);
    }
    for (; cell < cells; cell++)
        to[cell] = pattern[cell] ? 'x' : '.';
    return to + cells;
}

exit_code pattern_write(stream *out, const uint8_t *pattern, const uint32_t grid[GRID_NUMBERS],
                        bool draws)
{
    char text[8 * POLYA_MAX_PATTERN_CELLS];
    const size_t cells = (size_t)grid[BANDS] * grid[ROWS] * grid[STACKS] * grid[COLUMNS];
    char *end = draws ? format_frame(text, pattern, grid) : format_cells(text, pattern, cells);
    *end++ = '\n';
    return stream_write(out, text, (size_t)(end - text));
}
