#include "sudoku/written_grids.h"

#include <string.h>

reading found;

static void record_words(const char *words)
{
    const size_t length = strlen(found.said);
    snprintf(found.said + length, sizeof found.said - length, "%s\n", words);
}

static void record_notice(void *user, polya_notice_level level, const char *message)
{
    (void)user;
    found.warnings += level == POLYA_NOTICE_WARNING;
    if (level == POLYA_NOTICE_WARNING)
        record_words(message);
}

static void record_name(char name)
{
    if (found.count++ < sizeof found.names - 1)
        found.names[found.count - 1] = name;
}

/* A pattern is compared by its blanks. */
static char name_of(const uint32_t *puzzle, const uint8_t *pattern)
{
    static const char *const known[] = {P, Q, S, E, M, BLANK};
    for (size_t i = 0; i < LENGTH(known); i++) {
        bool is_same = true;
        for (size_t cell = 0; cell < 81; cell++) {
            const char mark = known[i][cell];
            is_same &= puzzle ? puzzle[cell] == (mark == '.' ? 511 : 1U << (mark - '1'))
                              : pattern[cell] == (mark != '.');
        }
        if (is_same)
            return "PQSEM0"[i];
    }
    return '?';
}

static void start_reading(void)
{
    memset(&found, 0, sizeof found);
    polya_context_on_notice(ctx, record_notice, NULL);
}

static void record_error(void)
{
    record_name('!');
    record_words(polya_context_error(ctx));
}

void read_rest(polya_sudoku_reader *reader)
{
    start_reading();
    for (size_t count = 1; count > 0;) {
        const uint32_t *cells = NULL;
        if (polya_sudoku_reader_next(ctx, &cells, &count, reader) != POLYA_OK) {
            record_error();
            continue;
        }
        uint32_t box[2];
        polya_sudoku_reader_box(reader, &box[0], &box[1]);
        for (size_t i = 0; i < count; i++) {
            memcpy(found.last, cells + (box[0] == 3 ? 81 * i : 0), sizeof found.last);
            record_name(name_of(found.last, NULL));
        }
    }
    polya_sudoku_reader_free(reader);
}

const char *read_as(const char *format, const char *text)
{
    polya_sudoku_reader *reader = NULL;
    REQUIRE_OK(polya_sudoku_reader_open_text(ctx, &reader, text));
    if (format)
        REQUIRE_OK(polya_sudoku_reader_set_format(ctx, reader, format));
    read_rest(reader);
    return found.names;
}

const char *read_patterns(const char *format, const char *text)
{
    polya_pattern_reader *reader = NULL;
    REQUIRE_OK(polya_pattern_reader_open_text(ctx, &reader, text, NULL));
    if (format)
        REQUIRE_OK(polya_pattern_reader_set_format(ctx, reader, format));
    start_reading();
    for (const uint8_t *pattern = (const uint8_t *)""; pattern;) {
        if (polya_pattern_reader_next(ctx, &pattern, (uint32_t[4]){0}, reader) != POLYA_OK)
            record_error();
        else if (pattern)
            record_name(name_of(NULL, pattern));
    }
    polya_pattern_reader_free(reader);
    return found.names;
}

void expect_said(const char *words, const char *file, unsigned line)
{
    if (!words || !strstr(found.said, words))
        expect_text(found.said, words ? words : "", file, line);
}

char *write_grid(char *to, const char *grid, style how)
{
    to = stpcpy(to, how.start);
    for (size_t cell = 0; cell < 81; cell++) {
        to = stpcpy(to, grid[cell] == '.' ? how.blank : (char[]){grid[cell], '\0'});
        if (cell < 80)
            to = stpcpy(to, cell % 9 == 8 ? how.between_rows : how.between_cells);
    }
    return stpcpy(to, how.end);
}

const char *styled(const char *grid, style how)
{
    static char text[TEXT_SIZE];
    write_grid(text, grid, how);
    return text;
}

void expect_examples(const example *examples, size_t count)
{
    for (const example *next = examples; next < examples + count; next++) {
        EXPECT_TEXT(read_as(NULL, next->text), next->names);
        EXPECT_SAID(next->said);
        CU_ASSERT(found.warnings <= 1);
    }
}
