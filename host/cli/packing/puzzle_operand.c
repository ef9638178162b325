#include "cli/packing/puzzle_operand.h"

#include "cli/output/stream.h"
#include "cli/setting_names.h"
#include "cli/values.h"

#include <string.h>
#include <unistd.h>

const option_spec pieces_option = {.name = "pieces",
                                   .value = "SET",
                                   .rank = 260,
                                   .help = "the pieces (default soma)",
                                   .choices = CHOICES("soma", "pentomino", "bedlam", "tetris"),
                                   .has_other_values = true};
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
const option_spec pieces_format_option = {.name = "pieces-format",
                                          .value = "NAME",
                                          .rank = 605,
                                          .help = "the same, for the file of --pieces",
                                          .choices = CHOICES(SHAPE_FORMAT_NAMES, "burrtools")};

static exit_code add_box(polya_context *ctx, polya_puzzle *puzzle, const arguments *args)
{
    const char *word = args->words[0];
    const char *first_cross = strpbrk(word, "xX");
    uint32_t sides[3] = {1, 1, 1};
    if (has_option(args, &problem_option))
        return REFUSE("only a BurrTools file has problems to choose from");
    const exit_code code =
        read_numbers(sides, first_cross && !strpbrk(first_cross + 1, "xX") ? 2 : 3, 'x', word,
                     "a box", "AxBxC or AxB, such as 3x3x3");
    if (code != EXIT_DONE)
        return code;
    polya_status status =
        has_option(args, &pieces_option) ? POLYA_OK : polya_puzzle_add_pieces(ctx, puzzle, "soma");
    if (status ==
        POLYA_OK) /* As it is read: layers, then rows, then columns; or rows and columns. */
        status = sides[2] == 1 ? polya_puzzle_add_box(ctx, puzzle, sides[1], sides[0], 1)
                               : polya_puzzle_add_box(ctx, puzzle, sides[2], sides[1], sides[0]);
    return report_status(ctx, status);
}

/* --input-format is for the figure, or for the pieces if theirs is the only file. */
static exit_code add_pieces(polya_context *ctx, polya_puzzle *puzzle, const arguments *args,
                            polya_shapes_format format, bool is_box)
{
    const char *set = option_value(args, &pieces_option);
    const bool is_file = set && !polya_piece_set_is_known(set);
    const bool has_own_format = has_option(args, &pieces_format_option);
    if (has_own_format && !is_file)
        return REFUSE("--pieces-format needs a file as --pieces");
    if (format != POLYA_SHAPES_DETECT && is_box && (!is_file || has_own_format))
        return REFUSE("a box is no file, so there is none for --input-format");
    if (!set)
        return EXIT_DONE;
    format = is_box ? format : POLYA_SHAPES_DETECT;
    if (shape_format_read(&format, args, &pieces_format_option) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    setting_names_set_input_format(is_box && !has_own_format ? NULL : &pieces_format_option);
    const exit_code code = report_status(
        ctx, format != POLYA_SHAPES_DETECT ? polya_puzzle_read_pieces(ctx, puzzle, set, format)
                                           : polya_puzzle_add_pieces(ctx, puzzle, set));
    setting_names_set_input_format(NULL);
    return code;
}

static exit_code read_puzzle(polya_context *ctx, polya_puzzle *puzzle, const arguments *args)
{
    const char *word = args->words[0];
    const bool is_box = !word[strspn(word, "0123456789xX")] && access(word, F_OK) != 0;
    uint32_t problem = 0;
    polya_shapes_format format = POLYA_SHAPES_DETECT;
    exit_code code = read_option_number(&problem, args, &problem_option, 1, INT32_MAX);
    if (code == EXIT_DONE)
        code = shape_format_read(&format, args, &puzzle_input_format_option);
    if (code == EXIT_DONE)
        code = add_pieces(ctx, puzzle, args, format, is_box);
    if (code != EXIT_DONE)
        return code;
    return is_box ? add_box(ctx, puzzle, args)
                  : report_status(ctx,
                                  polya_puzzle_read_figure_as(ctx, puzzle, word, problem, format));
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

exit_code puzzle_operand_run(polya_context *ctx, const arguments *args,
                             exit_code (*use)(polya_context *ctx, const arguments *args,
                                              const polya_puzzle *puzzle, polya_up_to up_to))
{
    size_t up_to = POLYA_UP_TO_ROTATION_REFLECTION;
    polya_puzzle *puzzle = NULL;
    exit_code code = report_status(ctx, polya_puzzle_new(ctx, &puzzle));
    if (code == EXIT_DONE)
        code = read_option_choice(&up_to, args, &up_to_option);
    if (code == EXIT_DONE)
        code = read_puzzle(ctx, puzzle, args);
    if (code == EXIT_DONE)
        code = (has_option(args, &export_dlx_option) ? export : use)(ctx, args, puzzle,
                                                                     (polya_up_to)up_to);
    polya_puzzle_free(puzzle);
    return code;
}
