/* Single entries of a catalogue, for hosts that draw. They are worded without a grid. */
#include "../base/error.h"
#include "../base/string_view.h"
#include "render.h"

const sd_text *sd_label_in(const sd_context *context, sd_string id, const sd_argument *arguments,
                           size_t count, const sd_catalogue *catalogue, sd_error *error)
{
    sd_entry entry = sd_entry_named(id);
    if (entry == SD_NO_ENTRY)
        return sd_fail(error, SD_ERROR_ARGUMENT, "no catalogue has the id %s", sd_quote(id).chars);
    int roles[SD_MAX_ARGUMENTS];
    sd_argument plain[SD_MAX_ARGUMENTS];
    sd_part items[SD_MAX_ARGUMENTS];
    size_t needed = sd_arguments_of(entry, roles);
    for (size_t i = 0; i < needed; i++) {
        const char *name = sd_argument_kind_of(roles[i])->name;
        size_t at = 0;
        while (at < count && strcmp(arguments[at].name, name) != 0)
            at++;
        if (at == count ||
            (arguments[at].type != SD_NUMBER_TYPE && arguments[at].type != SD_TEXT_TYPE))
            return sd_fail(error, SD_ERROR_ARGUMENT, "\"%s\" needs its %s as a number or as text",
                           sd_entry_id(entry), name);
        if (arguments[at].type == SD_TEXT_TYPE) {
            plain[i] = sd_text_argument(roles[i], arguments[at].text);
        } else if (roles[i] == SD_ARG(numbers) && arguments[at].number <= UINT16_MAX) {
            /* A list of one, so that "region 4" is singular. */
            items[i] = (sd_part){.unit = (uint16_t)arguments[at].number};
            plain[i] = sd_items_argument(roles[i], &items[i], 1);
        } else {
            plain[i] = sd_number_argument(roles[i], arguments[at].number);
        }
    }
    sd_writer out = {.context = context};
    sd_render_arguments(&(sd_renderer){&out, catalogue, NULL}, entry, plain, needed);
    return sd_writer_finish(&out, error);
}
