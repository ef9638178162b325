#include "io/xml.h"

#include <iconv.h>
#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Expat itself knows only UTF-8, UTF-16, Latin-1 and ASCII. For the others, such as windows-1252,
 * it takes a table of each byte's character. */
static int describe_encoding(void *user, const char *name, XML_Encoding *encoding)
{
    (void)user;
    iconv_t converter = iconv_open("WCHAR_T", name);
    if ((intptr_t)converter == -1)
        return XML_STATUS_ERROR;
    for (int value = 0; value < 256; value++) {
        char byte = (char)value;
        wchar_t character = value < 0x80 ? value : REPLACEMENT_CHARACTER;
        if (value >= 0x80)
            iconv(converter, &(char *){&byte}, &(size_t){1}, &(char *){(char *)&character},
                  &(size_t){sizeof character});
        iconv(converter, NULL, NULL, NULL, NULL);
        encoding->map[value] = (int)character;
    }
    iconv_close(converter);
    return XML_STATUS_OK;
}

XML_Parser xml_parser_new(const input *from)
{
    XML_Parser parser = XML_ParserCreate(input_is_unicode(from) ? "UTF-8" : NULL);
    if (parser)
        XML_SetUnknownEncodingHandler(parser, describe_encoding, NULL);
    return parser;
}

void xml_describe_error(fault *why, XML_Parser parser)
{
    const enum XML_Error code = XML_GetErrorCode(parser);
    fault_set(why, "malformed XML: %s", XML_ErrorString(code));
    if (code == XML_ERROR_INCORRECT_ENCODING || code == XML_ERROR_UNKNOWN_ENCODING)
        fault_append(why, "; save the file as UTF-8, and declare that");
    else if (code == XML_ERROR_INVALID_TOKEN)
        fault_append(why, "; if this line has accents, save the file as UTF-8");
}
