#include "cli/packing/output_form.h"

#include "cli/output/file_name.h"
#include "cli/output/stream.h"
#include "cli/values.h"

exit_code output_form_read(polya_context *ctx, output_form *form, const arguments *args,
                           const option_spec *option)
{
    const char *path = option_value_or(args, &output_option, "-");
    size_t choice = AS_LAYERS;
    /* As for every command, a name alone does not choose JSON. */
    for (size_t i = AS_SVG; option->choices[i]; i++)
        choice = name_has_format(path, option->choices[i]) ? i : choice;
    exit_code code = read_option_choice(&choice, args, option);
    form->format = (output_format)choice;
    if (code == EXIT_DONE)
        code = print_sizes_read(ctx, &form->sizes, args, form->format == AS_STL);
    return code != EXIT_DONE ? code : stream_check_path(ctx, path, form->format == AS_STL);
}
