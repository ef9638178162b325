#include "cli/packing/puzzle_operand.h"

#include "cli/output/stream.h"
#include "cli/values.h"

#include <string.h>
#include <unistd.h>

const option_spec holes_option = {.name = "holes",
                                  .value = "N",
                                  .rank = 262,
                                  .help = "cells that stay empty: N, MIN..MAX or any"};
const option_spec optional_option = {.name = "optional",
                                     .value = "MARK",
                                     .rank = 263,
                                     .help = "cells drawn with this mark may stay empty"};
/* In the order of polya_up_to. */
const option_spec up_to_option = {.name = "up-to",
                                  .value = "SENSE",
                                  .rank = 270,
                                  .help =
                                      "which packings are the same (default rotation-reflection)",
                                  .choices = CHOICES("none", "rotation", "rotation-reflection")};
const option_spec problem_option = {.name = "problem",
                                    .value = "N",
                                    .rank = 280,
                                    .help = "which problem of a BurrTools file, from 1"};
const option_spec export_dlx_option = {
    .name = "export-dlx", .rank = 290, .help = "only write the problem, in Knuth's DLX format"};

const option_spec puzzle_input_format_option = INPUT_FORMAT_OPTION(SHAPE_FORMAT_NAMES, "burrtools");

static bool is_box(const char *word)
{
    return !word[strspn(word, "0123456789xX")] && access(word, F_OK) != 0;
}

static exit_code add_box(polya_context *ctx, polya_puzzle *puzzle, const arguments *args,
                         const char *word)
{
    const char *first_cross = strpbrk(word, "xX");
    uint32_t sides[3] = {1, 1, 1};
    if (has_option(args, &problem_option))
        return REFUSE("only a BurrTools file has problems to choose from");
    if (has_option(args, &optional_option))
        return REFUSE("a box has no marks for --optional; --holes lets any cell stay empty");
    const exit_code code =
        read_numbers(sides, first_cross && !strpbrk(first_cross + 1, "xX") ? 2 : 3, 'x', word,
                     "a box", "AxBxC or AxB, such as 3x3x3");
    if (code != EXIT_DONE)
        return code;
    polya_status status =
        has_option(args, &pieces_option) ? POLYA_OK : polya_puzzle_add_pieces(ctx, puzzle, "soma");
    /* As it is read: layers, then rows, then columns; or rows and columns. */
    if (status == POLYA_OK)
        status = sides[2] == 1 ? polya_puzzle_add_box(ctx, puzzle, sides[1], sides[0], 1)
                               : polya_puzzle_add_box(ctx, puzzle, sides[2], sides[1], sides[0]);
    return report_status(ctx, status);
}

/* --input-format is for the figures, or for the pieces if theirs are the only files. */
static exit_code add_pieces(polya_context *ctx, polya_puzzle *puzzle, const arguments *args)
{
    const char *sets[MAX_GIVEN_OPTIONS + 1];
    const size_t count = option_values(sets, args, &pieces_option);
    bool has_file = false;
    for (size_t i = 0; i < count; i++)
        has_file |= !polya_piece_set_is_known(sets[i]);
    bool are_boxes = true;
    for (size_t i = 0; i < args->word_count; i++)
        are_boxes &= is_box(args->words[i]);
    const bool has_own_format = has_option(args, &pieces_format_option);
    if (has_own_format && !has_file)
        return REFUSE("--pieces-format needs a file as --pieces");
    if (has_option(args, &puzzle_input_format_option) && are_boxes && (!has_file || has_own_format))
        return REFUSE("a box is no file, so there is none for --input-format");
    const char *twice = option_repeated_value(args, &pieces_option);
    if (twice)
        say("--pieces %s counts once, though it is given again; for copies, write =2 after it",
            twice);
    return puzzle_pieces_read(ctx, puzzle, args, sets, count,
                              are_boxes && !has_own_format ? &puzzle_input_format_option
                                                           : &pieces_format_option);
}

/* All but the figure. The caller frees the puzzle, even after a failure. */
static exit_code read_rules(polya_context *ctx, polya_puzzle **puzzle, polya_shapes_format *format,
                            const arguments *args)
{
    const char *mark = option_value(args, &optional_option);
    exit_code code = shape_format_read(format, args, &puzzle_input_format_option);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_puzzle_new(ctx, puzzle));
    if (code == EXIT_DONE && mark)
        code = report_status(ctx, polya_puzzle_set_optional_mark(ctx, *puzzle, mark));
    return code != EXIT_DONE ? code : add_pieces(ctx, *puzzle, args);
}

/* Takes over a puzzle that has its figure, unless `code` tells of a failure. */
static exit_code pass_on(polya_context *ctx, const arguments *args, exit_code code,
                         polya_puzzle *puzzle, puzzle_user user)
{
    uint32_t holes[2];
    if (code == EXIT_DONE && has_option(args, &holes_option)) {
        code = read_option_range(ctx, holes, args, &holes_option);
        if (code == EXIT_DONE)
            code = report_status(ctx, polya_puzzle_set_holes(ctx, puzzle, holes[0], holes[1]));
    }
    if (code == EXIT_DONE)
        code = user.use(user.state, puzzle);
    polya_puzzle_free(puzzle);
    return code;
}

exit_code puzzle_operand_read(polya_context *ctx, const arguments *args, puzzle_user user)
{
    const char *word = args->words[0];
    uint32_t problem = 0;
    polya_puzzle *puzzle = NULL;
    polya_shapes_format format = POLYA_SHAPES_DETECT;
    exit_code code = read_option_number(&problem, args, &problem_option, 1, INT32_MAX);
    if (code == EXIT_DONE)
        code = read_rules(ctx, &puzzle, &format, args);
    if (code == EXIT_DONE && is_box(word))
        code = add_box(ctx, puzzle, args, word);
    else if (code == EXIT_DONE)
        code = report_status(ctx, polya_puzzle_read_figure_as(ctx, puzzle, word, problem, format));
    return pass_on(ctx, args, code, puzzle, user);
}

static exit_code run_box(polya_context *ctx, const arguments *args, const polya_puzzle *rules,
                         const char *word, puzzle_user user)
{
    polya_puzzle *puzzle = NULL;
    exit_code code = report_status(ctx, polya_puzzle_copy(ctx, &puzzle, rules));
    if (code == EXIT_DONE)
        code = add_box(ctx, puzzle, args, word);
    return pass_on(ctx, args, code, puzzle, user);
}

exit_code puzzle_operands_run_each(polya_context *ctx, const arguments *args, puzzle_user user)
{
    polya_puzzle *rules = NULL;
    polya_shapes_format format = POLYA_SHAPES_DETECT;
    exit_code code = read_rules(ctx, &rules, &format, args);
    for (size_t i = 0; code == EXIT_DONE && i < args->word_count; i++) {
        if (is_box(args->words[i])) {
            code = run_box(ctx, args, rules, args->words[i], user);
            continue;
        }
        polya_figures *figures = NULL;
        polya_puzzle *puzzle = NULL;
        code = report_status(ctx, polya_figures_open(ctx, &figures, rules, args->words[i], format));
        while (code == EXIT_DONE &&
               (code = report_status(ctx, polya_figures_next(ctx, &puzzle, figures))) ==
                   EXIT_DONE &&
               puzzle)
            code = pass_on(ctx, args, code, puzzle, user);
        polya_figures_free(figures);
    }
    polya_puzzle_free(rules);
    return code;
}

exit_code puzzle_up_to_read(polya_up_to *up_to, const arguments *args)
{
    size_t index = POLYA_UP_TO_ROTATION_REFLECTION;
    const exit_code code = read_option_choice(&index, args, &up_to_option);
    *up_to = (polya_up_to)index;
    return code;
}

static exit_code export(polya_context *ctx, const arguments *args, const polya_puzzle *puzzle,
                        polya_up_to up_to)
{
    exit_code code = arguments_restrict(args, COMMAND_OPTIONS(PUZZLE_OPTIONS, &output_option),
                                        "pack --export-dlx");
    if (code == EXIT_DONE && has_option(args, &up_to_option) && up_to != POLYA_UP_TO_NONE)
        code = REFUSE("--export-dlx writes the problem of all packings, which is --up-to none");
    if (code == EXIT_DONE)
        code = stream_check(ctx, args);
    if (code != EXIT_DONE)
        return code;
    stream out;
    code = stream_open(ctx, &out, option_value(args, &output_option));
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_puzzle_write_dlx(ctx, out.to, out.path, puzzle));
    return stream_close(&out, code);
}

typedef struct {
    polya_context *ctx;
    const arguments *args;
    polya_up_to up_to;
    puzzle_command *run;
} command_call;

static exit_code call_command(void *state, const polya_puzzle *puzzle)
{
    const command_call *call = state;
    return call->run(call->ctx, call->args, puzzle, call->up_to);
}

exit_code puzzle_operand_run(polya_context *ctx, const arguments *args, puzzle_command *use)
{
    command_call call = {
        .ctx = ctx, .args = args, .run = has_option(args, &export_dlx_option) ? export : use};
    const exit_code code = puzzle_up_to_read(&call.up_to, args);
    return code != EXIT_DONE ? code
                             : puzzle_operand_read(ctx, args, (puzzle_user){call_command, &call});
}
