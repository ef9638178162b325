#include "cli/command.h"
#include "cli/output/stream.h"
#include "cli/packing/output_form.h"
#include "cli/packing/puzzle_operand.h"
#include "cli/values.h"

static const option_spec set_format_option = INPUT_FORMAT_OPTION(SHAPE_FORMAT_NAMES, "burrtools");
static const option_spec pieces_output_option =
    OUTPUT_FORMAT_OPTION("layers", "json", "svg", "stl");

/* The figure of that problem comes along, and is not shown. */
static exit_code read_problem(polya_context *ctx, polya_puzzle *puzzle, const arguments *args)
{
    if (args->word_count > 1 || polya_piece_set_is_known(args->words[0]))
        return REFUSE("--problem needs one BurrTools file as the only SET");
    uint32_t problem = 0;
    polya_shapes_format format = POLYA_SHAPES_DETECT;
    exit_code code = read_option_number(&problem, args, &problem_option, 1, INT32_MAX);
    if (code == EXIT_DONE)
        code = shape_format_read(&format, args, &set_format_option);
    if (code == EXIT_DONE)
        code = puzzle_pieces_read(ctx, puzzle, args, NULL, 0, &set_format_option);
    return code != EXIT_DONE
               ? code
               : report_status(ctx, polya_puzzle_read_figure_as(ctx, puzzle, args->words[0],
                                                                problem, format));
}

static exit_code read_pieces(polya_context *ctx, polya_puzzle *puzzle, const arguments *args)
{
    bool has_file = false;
    for (size_t i = 0; i < args->word_count; i++)
        has_file |= !polya_piece_set_is_known(args->words[i]);
    if (!has_file && has_option(args, &set_format_option))
        return REFUSE("a named set is no file, so there is none for --input-format");
    return puzzle_pieces_read(ctx, puzzle, args, args->words, args->word_count, &set_format_option);
}

static polya_status write_pieces(polya_context *ctx, const stream *out, const polya_puzzle *puzzle,
                                 output_form form)
{
    switch (form.format) {
    case AS_JSON:
        return polya_puzzle_write_pieces_json(ctx, out->to, out->path, puzzle);
    case AS_SVG:
        return polya_puzzle_draw_pieces(ctx, out->to, out->path, puzzle);
    case AS_STL:
        return polya_puzzle_write_pieces_stl(ctx, out->to, out->path, puzzle, form.sizes.cell,
                                             form.sizes.gap);
    default:
        return polya_puzzle_write_pieces(ctx, out->to, out->path, puzzle);
    }
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    output_form form;
    polya_puzzle *puzzle = NULL;
    exit_code code = output_form_read(ctx, &form, args, &pieces_output_option);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_puzzle_new(ctx, &puzzle));
    if (code == EXIT_DONE)
        code = (has_option(args, &problem_option) ? read_problem : read_pieces)(ctx, puzzle, args);
    if (code == EXIT_DONE) {
        stream out;
        code = stream_open(ctx, &out, option_value(args, &output_option));
        out.is_binary = form.format == AS_STL;
        if (code == EXIT_DONE)
            code = report_status(ctx, write_pieces(ctx, &out, puzzle, form));
        code = stream_close(&out, code);
    }
    polya_puzzle_free(puzzle);
    return code;
}

const command pack_pieces_command = {
    .name = "pack pieces",
    .operands = "SET...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .operand_use = OPERANDS_ARE_PIECE_SETS,
    .svg_use = DRAWS_FOR_SVG_NAME,
    .options = COMMAND_OPTIONS(PIECE_RULE_OPTIONS, &problem_option, &set_format_option,
                               &pieces_output_option, &output_option, PRINT_OPTIONS),
    .summary = "show the pieces of a set, with their names",
    .details = "The pieces are shown as they were drawn, in layers of text. -o FILE.svg gives a\n"
               "picture, and -o FILE.stl every copy for a 3D printer.\n\n" PIECE_SET_HELP
               "\n" SHAPE_FORMAT_HELP,
    .examples = "polya pack pieces pentomino\n"
                "  polya pack pieces soma -o soma.stl --cell-size 15",
    .run = run,
};
