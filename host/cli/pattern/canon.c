#include "cli/command.h"
#include "cli/pattern/pattern_options.h"

/* `verdict` tells of bad patterns, which do not stop it. */
static exit_code answer_input(stream *out, exit_code *verdict, polya_pattern_reader *reader,
                              const arguments *args, const char *word)
{
    for (bool is_first = true;; is_first = false) {
        const uint8_t *pattern = NULL;
        uint32_t grid[GRID_NUMBERS] = {0};
        uint8_t least[POLYA_MAX_PATTERN_CELLS] = {0};
        polya_status status = polya_pattern_reader_next(out->ctx, &pattern, grid, reader);
        if (status == POLYA_OK && !pattern && is_first)
            say("%s holds no pattern", word);
        if (status == POLYA_OK && !pattern)
            return EXIT_DONE;
        if (status == POLYA_OK)
            status = polya_pattern_canonicalize(out->ctx, least, pattern, grid,
                                                !has_option(args, &no_transpose_option));
        exit_code code = report_status(out->ctx, status);
        *verdict = code != EXIT_DONE ? code : *verdict;
        if (code == EXIT_BAD_INPUT)
            code = stream_write(out, "error\n", sizeof "error");
        else if (code == EXIT_DONE)
            code = pattern_write(out, least, grid, has_option(args, &draw_option));
        if (code != EXIT_DONE)
            return code;
    }
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    exit_code code = stream_check(ctx, args);
    if (code != EXIT_DONE)
        return code;
    stream out;
    exit_code verdict = EXIT_DONE;
    code = stream_open(ctx, &out, option_value(args, &output_option));
    for (size_t i = 0; code == EXIT_DONE && i < args->word_count; i++) {
        polya_pattern_reader *reader = NULL;
        const char *word = args->words[i];
        code = pattern_open_input(ctx, &reader, args, word);
        if (code == EXIT_DONE)
            code = answer_input(&out, &verdict, reader, args, word);
        polya_pattern_reader_free(reader);
    }
    code = stream_close(&out, code);
    return code != EXIT_DONE ? code : verdict;
}

const command patterns_canon_command = {
    .name = "patterns canon",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options =
        COMMAND_OPTIONS(GRID_OPTIONS, &draw_option, &grid_input_format_option, &output_option),
    .summary = "give the canonical form of Sudoku clue patterns",
    .details = PATTERN_HELP
    "\nThey then get the same line.\n\n"
    "INPUT is a file, - for standard input, or the pattern itself: lines of x and dots,\n"
    "frames, which may stand side by side, or puzzles; also in CSV or JSON.",
    .examples = "polya patterns canon xx.......x..............x.. --draw",
    .run = run,
};
