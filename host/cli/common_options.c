#include "cli/common_options.h"

const option_spec device_option = {
    .name = "device",
    .value = "WHICH",
    .rank = 570,
    .help = "numbers from `polya devices`, or a kind (or set POLYA_DEVICE)",
    .choices = CHOICES("gpu", "cpu", "all"),
    .has_other_values = true};
const option_spec threads_option = {
    .name = "threads", .value = "N", .rank = 580, .help = "cores to use on a CPU (default: all)"};
const option_spec memory_option = {.name = "memory",
                                   .value = "SIZE",
                                   .rank = 590,
                                   .help = "limit for buffers, such as 8G (default: a quarter)"};
/* In the order of table_format. */
const option_spec format_option = {.name = "format",
                                   .value = "FORMAT",
                                   .rank = 620,
                                   .help = "how to write a table",
                                   .choices = CHOICES("tsv", "csv", "json", "bfile")};
const option_spec number_format_option = {.name = "format",
                                          .value = "FORMAT",
                                          .rank = 620,
                                          .help = "how to write the result",
                                          .choices = CHOICES("tsv", "csv", "json")};
const option_spec column_option = {.name = "column",
                                   .value = "NAME",
                                   .rank = 630,
                                   .help = "print only the first column and this one"};
const option_spec output_option = {.name = "output",
                                   .letter = 'o',
                                   .value = "FILE",
                                   .rank = 640,
                                   .help = "write to FILE, completely or not at all"};
const option_spec progress_option = {
    .name = "progress", .rank = 650, .help = "show progress even without a terminal"};
const option_spec quiet_option = {
    .name = "quiet", .letter = 'q', .rank = 660, .help = "show only warnings and errors"};
const option_spec help_option = {
    .name = "help", .letter = 'h', .rank = 670, .help = "show this help"};
const option_spec version_option = {.name = "version", .rank = 680, .help = "show the version"};

const option_spec method_option = METHOD_OPTION("auto");
const option_spec checkpoint_option = {
    .name = "checkpoint", .value = "FILE", .rank = 500, .help = "save to FILE, and resume from it"};
const option_spec shard_option = {.name = "shard",
                                  .value = "I/N",
                                  .rank = 510,
                                  .help =
                                      "do share I (from 0) of N; a count writes the part -o FILE"};
const option_spec mpi_option = {
    .name = "mpi", .rank = 520, .help = "share the count among the ranks of mpirun"};
const option_spec dry_run_option = {
    .name = "dry-run", .rank = 530, .help = "project time and memory from a sample of tasks"};
const option_spec double_check_option = {
    .name = "double-check", .rank = 540, .help = "count again in another way, and compare"};
const option_spec split_option = {.name = "split",
                                  .value = "N",
                                  .rank = 550,
                                  .help = "which way to cut the work into tasks",
                                  .choices = CHOICES("1", "2")};
const option_spec plan_option = PLAN_OPTION("1");

const option_spec count_option = {
    .name = "count", .value = "N", .rank = 60, .help = "how many to draw (default 1)"};
const option_spec seed_option = {
    .name = "seed", .value = "S", .rank = 70, .help = "which random numbers to use (default 1)"};
const option_spec box_option = {.name = "box",
                                .value = "RxC",
                                .rank = 130,
                                .help = "the grid whose boxes are R by C cells (default 3x3)"};
const option_spec grid_input_format_option =
    INPUT_FORMAT_OPTION("lines", "rows", "hodoku", "csv", "tsv", "json", "opensudoku");
const option_spec no_transpose_option = {
    .name = "no-transpose", .rank = 160, .help = "do not count transposition as a symmetry"};
const option_spec by_class_option = {
    .name = "by-class", .rank = 190, .help = "a table by the classes of symmetries"};

const option_spec all_option = {
    .name = "all", .rank = 300, .help = "all solutions, and not only the first"};
const option_spec limit_option = {
    .name = "limit", .value = "L", .rank = 330, .help = "stop at L solutions"};
const option_spec draw_option = {.name = "draw", .rank = 340, .help = "print framed grids"};
