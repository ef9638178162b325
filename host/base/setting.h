/* How a message names a setting. The library knows no flag and no command, so it uses words, and
 * marks them with a key. As the message leaves the library, a program that has a name of its own
 * for that key gets it in their place; see polya_context_on_setting_name(). */
#ifndef POLYA_BASE_SETTING_H
#define POLYA_BASE_SETTING_H

#include <polya/context.h>

/* The readers leave no CR in a text, so what a message quotes from one cannot pass for a setting.
 */
#define SETTING_OPENING "\016\r"

/* A string literal. The key has lower-case letters and hyphens, and never changes. */
#define SETTING(key, words) SETTING_OPENING key "\037" words "\017"

/* A string literal: a clause that is left out if the program does not offer a setting in it. */
#define ADVICE(clause) SETTING("advice", "(") clause SETTING("advice", ")")

/* Of a context, or of any job. */
#define MEMORY_SETTING SETTING("memory", "the memory limit")
#define DEVICE_SETTING SETTING("device", "the device setting")
#define CHECKPOINT_SETTING SETTING("checkpoint", "a checkpoint")
#define SHARD_SETTING SETTING("shard", "shards")
#define METHOD_SETTING SETTING("method", "the method")
#define SPLIT_SETTING SETTING("split", "split")
#define PLAN_SETTING SETTING("plan", "plan")

/* Parts of a question. */
#define WITHIN_SETTING SETTING("within", "a bounding box")
#define DEGREE_SETTING SETTING("degree", "the degree")
#define COLORS_SETTING SETTING("colors", "colours")
#define COLOR_GROUP_SETTING SETTING("color-group", "a colour group")
#define APERIODIC_SETTING SETTING("aperiodic", "an aperiodic count")
#define BY_CONTENT_SETTING SETTING("by-content", "a table by content")
#define BAND_SETTING SETTING("band", "the restriction to one band")
#define NO_TRANSPOSE_SETTING SETTING("no-transpose", "the ban on transposing")
#define BY_MAP_SETTING SETTING("by-map", "a table by map")
#define BY_CLASS_SETTING SETTING("by-class", "a table by class")
#define CLUES_SETTING SETTING("clues", "a number of clues")
#define MAP_SETTING SETTING("map", "a map")
#define VALID_SETTING SETTING("valid", "the restriction to valid patterns")
#define NO_FULL_UNIT_SETTING SETTING("no-full-unit", "the ban on full units")
#define SYMMETRY_SETTING SETTING("symmetry", "a symmetry")
#define PATTERN_SETTING SETTING("pattern", "a pattern")
#define REDUNDANT_SETTING SETTING("redundant", "the setting that allows redundant clues")
#define NO_FLIP_SETTING SETTING("no-flip", "the ban on flipping")
#define OPTIONAL_SETTING SETTING("optional", "the mark of optional cells")
#define EACH_SETTING SETTING("each", "a count for each")

/* Of solutions, and of pieces for printing. */
#define LIMIT_SETTING SETTING("limit", "a limit")
#define CELL_SIZE_SETTING SETTING("cell-size", "the cell size")
#define GAP_SETTING SETTING("gap", "the gap")

/* Choices in reading a file. */
#define INPUT_FORMAT_SETTING SETTING("input-format", "the input format")
#define BOX_SETTING SETTING("box", "the box size")
#define GRID_SETTING SETTING("grid", "the grid size")
#define PROBLEM_SETTING SETTING("problem", "its number")

/* What a message may advise the user to look at, or to run. */
#define TOTAL_LIST SETTING("total-list", "the list of totals")
#define DEVICE_LIST SETTING("device-list", "the table of devices")
#define DEVICE_TEST SETTING("device-test", "the device test")

/* Copies a message without its marks and with control bytes escaped, cut to `size`. `namer` may be
 * NULL. */
void setting_name_all(char *shown, size_t size, const char *message,
                      polya_setting_name_callback *namer, void *user);

#endif
