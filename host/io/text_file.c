#include "io/text_file.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

polya_status text_file_read_rest(fault *why, char **text, input *from, size_t max_bytes)
{
    const uint8_t *bytes = NULL;
    const size_t length = input_peek(from, &bytes, max_bytes + 1);
    if (input_status(from) != POLYA_OK)
        return input_status(from);
    if (length > max_bytes)
        return FAIL(why, POLYA_ELIMIT, "%s: larger than the limit of %s for such a file",
                    input_name(from), phrase_for_bytes(max_bytes).text);
    if (memchr(bytes, '\0', length))
        return FAIL(why, POLYA_EINPUT, "%s: binary data, where text was expected",
                    input_name(from));
    char *copy = strndup((const char *)bytes, length);
    if (!copy)
        return OUT_OF_MEMORY(why);
    input_skip(from, length);
    text_normalize(copy);
    *text = copy;
    return POLYA_OK;
}

polya_status text_file_read(fault *why, char **text, polya_context *ctx, const char *path,
                            size_t max_bytes)
{
    input *from = NULL;
    polya_status status = input_open(why, &from, ctx, path);
    if (status == POLYA_OK) {
        input_start_text(from);
        status = text_file_read_rest(why, text, from, max_bytes);
    }
    input_close(from);
    return status;
}
