#include "cli/packing/piece_options.h"

#include "cli/values.h"

#include "cli/setting_names.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

const option_spec pieces_option = {.name = "pieces",
                                   .value = "SET",
                                   .rank = 260,
                                   .help = "the pieces (default soma); repeat it to add more",
                                   .choices = CHOICES("soma", "bedlam", "tetris", "monomino",
                                                      "domino", "tromino", "tetromino", "pentomino",
                                                      "hexomino", "one-sided-pentomino", "tricube",
                                                      "tetracube", "pentacube"),
                                   .has_other_values = true,
                                   .may_repeat = true};
const option_spec copies_option = {.name = "copies",
                                   .value = "N",
                                   .rank = 261,
                                   .help = "copies of each piece: N, MIN..MAX or any"};
const option_spec no_flip_option = {
    .name = "no-flip", .rank = 264, .help = "pieces turn in the plane only"};
const option_spec distinct_option = {.name = "distinct",
                                     .rank = 265,
                                     .help =
                                         "tell congruent pieces apart if they are listed apart"};
const option_spec pieces_format_option = {.name = "pieces-format",
                                          .value = "NAME",
                                          .rank = 605,
                                          .help = "the same, for the files of --pieces",
                                          .choices = CHOICES(SHAPE_FORMAT_NAMES, "burrtools")};

/* Whether each of its pieces has a number of copies after it. */
static bool has_own_copies(const char *set)
{
    if (!polya_piece_set_is_known(set))
        return strchr(set, '=') && access(set, F_OK) != 0;
    for (;; set += strcspn(set, ",") + 1) {
        if (set[strcspn(set, "=,")] != '=')
            return false;
        if (!strchr(set, ','))
            return true;
    }
}

static exit_code apply_copies(polya_context *ctx, polya_puzzle *puzzle, const arguments *args,
                              const char *const *sets, size_t set_count)
{
    size_t with_own = 0;
    for (size_t i = 0; i < set_count; i++)
        with_own += has_own_copies(sets[i]);
    if (set_count > 0 && with_own == set_count)
        return REFUSE("every piece has its own number of copies, so none is left for --copies");
    uint32_t copies[2];
    const exit_code code = read_option_range(ctx, copies, args, &copies_option);
    return code != EXIT_DONE
               ? code
               : report_status(ctx, polya_puzzle_set_copies(ctx, puzzle, copies[0], copies[1]));
}

static exit_code add_set(polya_context *ctx, polya_puzzle *puzzle, const arguments *args,
                         const char *set, polya_shapes_format format)
{
    const bool is_set = polya_piece_set_is_known(set);
    if (is_set && strncasecmp(set, "one-sided", strlen("one-sided")) == 0 &&
        !has_option(args, &no_flip_option))
        say("one-sided pieces flip over too, unless --no-flip is given");
    return report_status(ctx, is_set || format == POLYA_SHAPES_DETECT
                                  ? polya_puzzle_add_pieces(ctx, puzzle, set)
                                  : polya_puzzle_read_pieces(ctx, puzzle, set, format));
}

exit_code puzzle_pieces_read(polya_context *ctx, polya_puzzle *puzzle, const arguments *args,
                             const char *const *sets, size_t set_count,
                             const option_spec *file_format)
{
    polya_status status = polya_puzzle_set_flips(ctx, puzzle, !has_option(args, &no_flip_option));
    if (status == POLYA_OK)
        status = polya_puzzle_set_distinct(ctx, puzzle, has_option(args, &distinct_option));
    exit_code code = report_status(ctx, status);
    if (code == EXIT_DONE && has_option(args, &copies_option))
        code = apply_copies(ctx, puzzle, args, sets, set_count);
    polya_shapes_format format = POLYA_SHAPES_DETECT;
    if (code == EXIT_DONE)
        code = shape_format_read(&format, args, file_format);
    setting_names_set_input_format(file_format);
    for (size_t i = 0; code == EXIT_DONE && i < set_count; i++)
        code = add_set(ctx, puzzle, args, sets[i], format);
    setting_names_set_input_format(NULL);
    return code;
}
