/* Reading the values of options and operands. `what` names the value in a refusal. */
#ifndef POLYA_CLI_VALUES_H
#define POLYA_CLI_VALUES_H

#include "cli/options.h"

exit_code read_number(uint32_t *number, const char *text, const char *what, uint32_t least,
                      uint32_t most);

/* The same for an option. Leaves `number` as it is if the option is absent. */
exit_code read_option_number(uint32_t *number, const arguments *args, const option_spec *option,
                             uint32_t least, uint32_t most);

/* The same for any number below 2^64. */
exit_code read_option_long(uint64_t *number, const arguments *args, const option_spec *option);

/* The same, but it refuses 0. */
exit_code read_option_positive(uint64_t *number, const arguments *args, const option_spec *option);

/* `count` whole numbers joined by `separator`, such as "2x3". `form` shows the user how. */
exit_code read_numbers(uint32_t *numbers, size_t count, char separator, const char *text,
                       const char *what, const char *form);

/* N, MIN..MAX or any. */
exit_code read_option_range(polya_context *ctx, uint32_t range[2], const arguments *args,
                            const option_spec *option);

/* The rows and columns of --box. Leaves them as they are if `text` is NULL. */
exit_code read_box(uint32_t box[2], const char *text);

/* Whole numbers joined by commas. `*count` is the most on entry. */
exit_code read_number_list(uint32_t *numbers, size_t *count, const char *text, const char *what);

/* The same, where each may be N, MIN..MAX or any. */
exit_code read_range_list(uint32_t *least, uint32_t *most, size_t *count, const char *text,
                          const char *what);

/* Whether the text is one of those. */
bool parse_range(uint32_t range[2], const char *text);

/* Distinct digits from 1 to 9, perhaps with commas, as a set with digit d as bit d - 1. */
exit_code read_digit_set(uint32_t *digits, const char *text, const char *what);

/* I and N of --shard, where NULL stands for 0/1. */
exit_code read_shard(uint32_t shard[2], const char *text);

/* Bytes, with an optional K, M, G or T for powers of 1024. */
exit_code read_size(uint64_t *bytes, const char *text, const char *what);

/* The place of `text` among `choices`, which NULL ends. A dash matches an underscore. */
exit_code read_choice(size_t *index, const char *text, const char *what,
                      const char *const *choices);

/* The same for an option and its choices. Leaves `index` as it is if the option is absent. */
exit_code read_option_choice(size_t *index, const arguments *args, const option_spec *option);

/* Whether an operand is a puzzle or a pattern, and not the name of a file. */
bool is_grid_itself(const char *word);

/* In any case. */
bool name_ends_with(const char *name, const char *ending);

bool names_match(const char *a, const char *b);

#endif
