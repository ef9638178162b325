#include "base/text.h"

#include "base/array.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *text_format(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return length < 0 ? NULL : text;
}

char *text_from_integer(const mpz_t value)
{
    char *text = malloc(mpz_sizeinbase(value, 10) + sizeof "-");
    if (text)
        mpz_get_str(text, 10, value);
    return text;
}

bool text_to_integer(mpz_t value, const char *text)
{
    const char *digits = text + (text[0] == '-');
    const size_t length = strspn(digits, "0123456789");
    return length > 0 && digits[length] == '\0' && mpz_set_str(value, text, 10) == 0;
}

static bool starts_with(const char *text, const char *prefix)
{
    return *text == *prefix && strncmp(text, prefix, strlen(prefix)) == 0;
}

const char *text_scan_whole(long long *value, const char *text)
{
    char *rest = NULL;
    *value = strtoll(text, &rest, 10);
    if (rest == text)
        return NULL;
    if (*rest != '.' && *rest != 'e' && *rest != 'E')
        return rest;
    const double number = strtod(text, &rest);
    *value = (long long)fmax(fmin(number, 1e18), -1e18);
    return number == floor(number) ? rest : NULL;
}

bool text_is_comment(const char *text)
{
    static const char *const errors[] = {"#DIV/0!", "#N/A",  "#NAME?", "#NULL!",
                                         "#NUM!",   "#REF!", "#VALUE!"};
    for (size_t i = 0; *text == '#' && i < LENGTH(errors); i++)
        if (starts_with(text, errors[i]))
            return false;
    return *text == '#';
}

void text_cut_comment(char *line)
{
    char *mark = strchr(line, '#');
    if (mark && text_is_comment(mark))
        *mark = '\0';
}

void text_normalize(char *text)
{
    static const char no_break_space[] = "\xC2\xA0";
    const char *from =
        text + (starts_with(text, TEXT_BYTE_ORDER_MARK) ? strlen(TEXT_BYTE_ORDER_MARK) : 0);
    while (*from) {
        if (*from == '\r') {
            from += from[1] == '\n' ? 2 : 1;
            *text++ = '\n';
        } else if (starts_with(from, no_break_space)) {
            from += strlen(no_break_space);
            *text++ = ' ';
        } else {
            *text++ = *from++;
        }
    }
    *text = '\0';
}

size_t text_character(uint32_t *code, const char *text)
{
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text;
    *code = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return 0;
    const size_t length = 2 + (size_t)(bytes[0] >= 0xE0) + (size_t)(bytes[0] >= 0xF0);
    *code &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3FU);
    }
    const bool is_surrogate = *code >= 0xD800 && *code < 0xE000;
    return *code >= least_of_length[length] && *code <= 0x10FFFF && !is_surrogate ? length : 0;
}

character_text text_of_character(uint32_t code)
{
    static const uint8_t first_bits[] = {0, 0xC0, 0xE0, 0xF0};
    const int last = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    character_text made = {{0}};
    for (int i = last; i > 0; i--, code >>= 6)
        made.text[i] = (char)(0x80 | (code & 0x3F));
    made.text[0] = (char)(first_bits[last] | code);
    return made;
}

phrase phrase_for_seconds(double seconds)
{
    static const struct {
        double from, seconds;
        const char *name;
    } units[] = {{0, 1, "seconds"},
                 {120, 60, "minutes"},
                 {3600, 3600, "hours"},
                 {2 * 86400, 86400, "days"},
                 {730 * 86400, 365.25 * 86400, "years"}};
    size_t unit = 0;
    while (unit + 1 < LENGTH(units) && seconds >= units[unit + 1].from)
        unit++;
    const double amount = seconds / units[unit].seconds;
    phrase result;
    if (amount < 1e6)
        snprintf(result.text, sizeof result.text, "%.*f %s", amount < 10, amount, units[unit].name);
    else
        snprintf(result.text, sizeof result.text, "%s%.0e years", amount < 1e300 ? "" : "over ",
                 fmin(amount, 1e300));
    return result;
}

phrase phrase_for_bytes(uint64_t bytes)
{
    const char *unit = "KMGT";
    uint64_t amount = bytes / 1024 + (bytes % 1024 != 0);
    for (; unit[1] && amount >= 1024 && (amount >= 10000 || amount % 1024 == 0); unit++)
        amount = (amount + 1023) / 1024;
    phrase result;
    snprintf(result.text, sizeof result.text, "%" PRIu64 "%c", amount, *unit);
    return result;
}

phrase phrase_for_integer(const mpz_t value)
{
    phrase result;
    if (mpz_sizeinbase(value, 10) + sizeof "-" <= sizeof result.text) {
        mpz_get_str(result.text, 10, value);
        return result;
    }
    long bits = 0;
    const double fraction = mpz_get_d_2exp(&bits, value);
    const double digits = log10(fraction) + (double)bits * log10(2);
    snprintf(result.text, sizeof result.text, "about %.1fe+%.0f", pow(10, fmod(digits, 1)),
             floor(digits));
    return result;
}
