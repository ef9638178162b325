#include "cli/rating/rating_options.h"

#include "cli/values.h"

const option_spec explain_option = {.name = "explain", .rank = 360, .help = "show the steps"};
const option_spec max_length_option = {.name = "max-length",
                                       .value = "N",
                                       .rank = 370,
                                       .help = "the longest whip or braid to look for"};
const option_spec digits_option = {
    .name = "digits", .value = "124", .rank = 380, .help = "only this set of digits"};
const option_spec emit_option = {.name = "emit",
                                 .value = "FORM",
                                 .rank = 420,
                                 .help = "print the resulting grid",
                                 .choices = CHOICES("sukaku", "pencilmarks")};

exit_code emit_check(const arguments *args)
{
    return read_option_choice(&(size_t){0}, args, &emit_option);
}

exit_code emit_write(sudoku_run *run, size_t index, const uint32_t *puzzle)
{
    char text[LONGEST_GRID_TEXT];
    *(names_match(option_value(run->args, &emit_option), "sukaku")
          ? format_sukaku(text, &run->style, puzzle)
          : format_pencilmarks(text, puzzle, 0)) = '\0';
    return sudoku_write_line(run, index, text);
}
