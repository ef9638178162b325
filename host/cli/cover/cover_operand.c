#include "cli/cover/cover_operand.h"

#include "cli/values.h"

/* In the order of polya_cover_format, after its detection. */
const option_spec cover_input_format_option = INPUT_FORMAT_OPTION("dlx", "matrix");

exit_code cover_operand_read(polya_context *ctx, polya_cover **cover, const arguments *args)
{
    size_t index = 0;
    const exit_code code = read_option_choice(&index, args, &cover_input_format_option);
    const polya_cover_format format =
        (polya_cover_format)(index + has_option(args, &cover_input_format_option));
    return code != EXIT_DONE
               ? code
               : report_status(ctx, polya_cover_read_as(ctx, cover, args->words[0], format));
}
