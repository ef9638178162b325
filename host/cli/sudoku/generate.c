#include "cli/command.h"
#include "cli/output/list.h"
#include "cli/pattern/pattern_options.h"
#include "cli/sudoku/sudoku_text.h"
#include "cli/values.h"

#include <polya/generate.h>

static const option_spec exact_clues_option = {
    .name = "clues", .value = "K", .rank = 200, .help = "exactly K clues"};
static const option_spec redundant_option = {
    .name = "redundant", .rank = 205, .help = "with --clues: the puzzles need not be minimal"};
static const option_spec clue_symmetry_option = {.name = "symmetry",
                                                 .value = "NAME",
                                                 .rank = 240,
                                                 .help = "of the clues' cells",
                                                 .choices = SYMMETRY_CHOICES};
static const option_spec pattern_option = {.name = "pattern",
                                           .value = "P",
                                           .rank = 250,
                                           .help = "the clues' cells: a pattern, a file, or -"};

typedef struct {
    const arguments *args;
    uint64_t count, seed;
    uint32_t clues;
    uint32_t box[2];
    bool draws;
    polya_sudoku_generator *generator;
} request;

static polya_status next_puzzle(polya_context *ctx, const void **item, void *state)
{
    const uint8_t *digits = NULL;
    const polya_status status =
        polya_sudoku_generator_next(ctx, &digits, ((request *)state)->generator);
    *item = digits;
    return status;
}

static exit_code write_puzzle(stream *out, const void *item, void *state)
{
    const request *self = state;
    const uint32_t side = self->box[0] * self->box[1];
    const grid_style style = {self->box[0], self->box[1], side, side * side, "123456789"};
    char text[LONGEST_GRID_TEXT];
    *(self->draws ? format_frame : format_line)(text, &style, item) = '\0';
    return stream_write_line(out, text);
}

/* `pattern` may be NULL. */
static exit_code generate(stream *out, request *self, const uint8_t *pattern)
{
    polya_context *ctx = out->ctx;
    const char *symmetry = option_value(self->args, &clue_symmetry_option);
    self->generator = NULL;
    polya_status status = polya_sudoku_generator_new(ctx, &self->generator, self->box[0],
                                                     self->box[1], self->count, self->seed);
    if (status == POLYA_OK && symmetry)
        status = polya_sudoku_generator_set_symmetry(ctx, self->generator, symmetry);
    if (status == POLYA_OK && has_option(self->args, &exact_clues_option))
        status = polya_sudoku_generator_set_clues(ctx, self->generator, self->clues);
    if (status == POLYA_OK && has_option(self->args, &redundant_option))
        status = polya_sudoku_generator_allow_redundant(ctx, self->generator);
    if (status == POLYA_OK && pattern)
        status = polya_sudoku_generator_set_pattern(ctx, self->generator, pattern);
    exit_code code = report_status(ctx, status);
    if (code == EXIT_DONE)
        code = list_append(ctx, out, (list_source){self, next_puzzle, write_puzzle});
    polya_sudoku_generator_free(self->generator);
    return code;
}

static exit_code generate_for_each(stream *out, request *self, polya_pattern_reader *reader,
                                   const char *word)
{
    for (bool is_first = true;; is_first = false) {
        const uint8_t *pattern = NULL;
        uint32_t grid[GRID_NUMBERS] = {0};
        exit_code code =
            report_status(out->ctx, polya_pattern_reader_next(out->ctx, &pattern, grid, reader));
        if (code != EXIT_DONE)
            return code;
        if (!pattern)
            return is_first ? REFUSE("%s holds no pattern", word) : EXIT_DONE;
        if (!pattern_grid_is_whole(grid))
            return REFUSE("--pattern needs a whole grid, and this is one band");
        self->box[0] = grid[ROWS];
        self->box[1] = grid[COLUMNS];
        code = generate(out, self, pattern);
        if (code != EXIT_DONE)
            return code;
    }
}

static exit_code generate_from_patterns(stream *out, request *self, const char *word)
{
    polya_pattern_reader *reader = NULL;
    exit_code code = pattern_open_input(out->ctx, &reader, self->args, word);
    if (code == EXIT_DONE)
        code = generate_for_each(out, self, reader, word);
    polya_pattern_reader_free(reader);
    return code;
}

static exit_code read_request(request *self, const arguments *args)
{
    if (has_option(args, &grid_input_format_option) && !has_option(args, &pattern_option))
        return REFUSE("--input-format is for the file of --pattern");
    if (has_option(args, &redundant_option) && !has_option(args, &exact_clues_option))
        return REFUSE("--redundant needs --clues");
    exit_code code = read_option_long(&self->count, args, &count_option);
    if (code == EXIT_DONE)
        code = read_option_long(&self->seed, args, &seed_option);
    if (code == EXIT_DONE)
        code =
            read_option_number(&self->clues, args, &exact_clues_option, 0, POLYA_MAX_PATTERN_CELLS);
    if (code == EXIT_DONE)
        code = read_box(self->box, option_value(args, &box_option));
    return code;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    request self = {.args = args,
                    .count = 1,
                    .seed = 1,
                    .box = {3, 3},
                    .draws = has_option(args, &draw_option)};
    exit_code code = read_request(&self, args);
    if (code == EXIT_DONE)
        code = stream_check(ctx, args);
    if (code != EXIT_DONE)
        return code;
    const char *word = option_value(args, &pattern_option);
    stream out;
    code = stream_open(ctx, &out, option_value(args, &output_option));
    if (code == EXIT_DONE)
        code = word ? generate_from_patterns(&out, &self, word) : generate(&out, &self, NULL);
    return stream_close(&out, code);
}

const command sudoku_generate_command = {
    .name = "sudoku generate",
    .operands = "",
    .operand_use = OPERANDS_ARE_NO_FILES,
    .options = COMMAND_OPTIONS(&count_option, &seed_option, &box_option, &exact_clues_option,
                               &redundant_option, &clue_symmetry_option, &pattern_option,
                               &grid_input_format_option, &draw_option, &output_option),
    .summary = "make random Sudoku puzzles",
    .details = "Each has one solution, and gets a line. They are minimal, but for those with a\n"
               "pattern, a symmetry or --redundant. They are no fair sample: those with few clues\n"
               "come too often. A search for rare puzzles gives up after a fixed effort.\n\n"
               "A seed gives the same puzzles on every device.",
    .examples = "polya sudoku generate --count 3 --clues 26 --symmetry rotation-180",
    .run = run,
};
