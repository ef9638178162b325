/* Numbers to and from text, and characters. Strings returned are the caller's to free, and NULL
 * when memory runs out. */
#ifndef POLYA_BASE_TEXT_H
#define POLYA_BASE_TEXT_H

#include <gmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

__attribute__((format(printf, 1, 2))) char *text_format(const char *format, ...);

char *text_from_integer(const mpz_t value);

/* Reads an optional minus sign and decimal digits. Anything else leaves `value` and gives false. */
bool text_to_integer(mpz_t value, const char *text);

/* Reads a whole number at the start of a text, even as NumPy or a spreadsheet writes it: 2.0 or
 * 1.2e+01. Returns what follows it, or NULL if there is none. A huge one is capped. */
const char *text_scan_whole(long long *value, const char *text);

/* Whether it starts with a #, and not as a spreadsheet's error does, such as #DIV/0! or #N/A. */
bool text_is_comment(const char *text);

/* Ends a line where its comment starts. */
void text_cut_comment(char *line);

#define TEXT_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* In place: drops a byte-order mark, and makes line ends LF and no-break spaces plain. */
void text_normalize(char *text);

/* Decodes the character at the start of a string, and returns its bytes; 0 if it is not UTF-8. */
size_t text_character(uint32_t *code, const char *text);

/* A character as a string in UTF-8. */
typedef struct {
    char text[5];
} character_text;

character_text text_of_character(uint32_t code);

static inline bool text_is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7F && code < 0xA0);
}

typedef struct {
    char text[48];
} phrase;

/* "40 seconds", "3.5 hours", "12 years". */
phrase phrase_for_seconds(double seconds);

/* A positive integer, whole if it fits and otherwise as "about 8.2e+47". */
phrase phrase_for_integer(const mpz_t value);

/* In the notation of --memory, rounded up: "24K", "3M". */
phrase phrase_for_bytes(uint64_t bytes);

#endif
