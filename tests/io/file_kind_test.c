/* What files seem to be, by their first bytes.
 * Time: 1 s */
#include "io/file_kind.h"
#include "support/harness.h"

#include <string.h>

#define CASE(bytes, kind)                                                                          \
    {                                                                                              \
        bytes, sizeof(bytes) - 1, kind                                                             \
    }

static void files_are_known_by_their_first_bytes(void)
{
    static const struct {
        const char *bytes;
        size_t length;
        file_kind kind;
    } cases[] = {
        CASE("", FILE_TEXT),
        CASE("[[1, 2], [3, 4]]", FILE_TEXT),
        CASE("{{1,2},{3,4}}", FILE_TEXT),
        CASE("<<<\n>>>\n", FILE_TEXT),
        CASE("<o<\nooo\n", FILE_TEXT),
        CASE("GIF8\nGIF8\n", FILE_TEXT),
        CASE(" [\n {\"puzzle\": \"1\"}]", FILE_JSON),
        CASE("{\n \"format\": \"polya-part\",", FILE_PART),
        CASE("{\"format\":\"polya-checkpoint\"", FILE_CHECKPOINT),
        CASE("<?xml version=\"1.0\"?>\n<!-- mine -->\n<puzzle version=\"2\">", FILE_BURRTOOLS),
        CASE("<puzzles><puzzle/></puzzles>", FILE_XML),
        CASE("<?xml version=\"1.0\"?><opensudoku>", FILE_OPENSUDOKU),
        CASE("<svg xmlns=\"\">", FILE_SVG),
        CASE("\n<!DOCTYPE html>", FILE_HTML),
        CASE("{\\rtf1\\ansi", FILE_RTF),
        CASE("%PDF-1.7\n", FILE_PDF),
        CASE("\xCB\xEC\xCB\xEC\0\0\0", FILE_PCUBE),
        CASE("\3\1\1\7\2\2\1\7", FILE_PCUBE_RECORDS),
        CASE("\3\1\1\17", FILE_BINARY),
        CASE("PK\3\4", FILE_ZIP),
        CASE("PK\3\4..........................[Content_Types].xml", FILE_OFFICE),
        CASE("\xFD\x37zXZ", FILE_ARCHIVE),
        CASE("\x89PNG\r\n", FILE_IMAGE),
        CASE("\177ELF\2\1\1\0", FILE_BINARY),
    };
    for (size_t i = 0; i < LENGTH(cases); i++)
        CU_ASSERT_EQUAL(file_kind_of((const uint8_t *)cases[i].bytes, cases[i].length),
                        cases[i].kind);
}

static void a_refusal_names_the_kind_and_a_remedy(void)
{
    input *from = NULL;
    REQUIRE_OK(input_open_text(&ctx->why, &from, "a.txt", "<puzzle></puzzle>"));
    REQUIRE_OK(file_kind_check(&ctx->why, from, FILE_KIND(FILE_BURRTOOLS), "shapes"));
    EXPECT_FAILURE(file_kind_check(&ctx->why, from, 0, "shapes"), POLYA_EINPUT,
                   "a.txt: this seems to be a BurrTools puzzle, not shapes; give it to a count");
    input_close(from);
}

SUITE(TEST(files_are_known_by_their_first_bytes), TEST(a_refusal_names_the_kind_and_a_remedy));
