/* Time: 1 s */
#include "io/csv.h"
#include "support/harness.h"

#include <string.h>

/* Shows each record as its line and its fields in brackets. */
static polya_status show_records(char *to, const char *text, char delimiter, size_t max_bytes)
{
    input *from = NULL;
    REQUIRE_OK(input_open_text(&ctx->why, &from, "table", text));
    csv_record record = {0};
    polya_status status = POLYA_OK;
    for (const char *line; status == POLYA_OK && (line = input_next_line(from, max_bytes));) {
        status = csv_record_read(&ctx->why, &record, from, line, delimiter, max_bytes);
        to += sprintf(to, "%u", (unsigned)record.line);
        for (size_t i = 0; i < record.count; i++)
            to += sprintf(to, "[%s]", csv_record_field(&record, i));
    }
    csv_record_free(&record);
    input_close(from);
    return status;
}

static void every_field_is_kept(void)
{
    char shown[200];
    REQUIRE_OK(show_records(shown, ",a, b ,\r\n\n\"x,\"\"y\"\"\n\nz\",5\" disk\nlast", ',', 99));
    EXPECT_TEXT(shown, "1[][a][b][]23[x,\"y\"\n\nz][5\" disk]6[last]");
    REQUIRE_OK(show_records(shown, "\t1\t\t2 3\t\n", '\t', 99));
    EXPECT_TEXT(shown, "1[][1][][2 3][]");
}

static void an_open_quote_is_refused(void)
{
    char shown[200];
    EXPECT_FAILURE(show_records(shown, "a\n\"b\nc\n", ',', 99), POLYA_EINPUT, "table:2: a quote");
    EXPECT_FAILURE(show_records(shown, "\"b\nc\nd\ne\nf\"\n", ',', 6), POLYA_ELIMIT, "table:1:");
}

SUITE(TEST(every_field_is_kept), TEST(an_open_quote_is_refused));
