#include "plain.h"

#include "../base/error.h"

const sd_plain_layout *sd_require_plain_layout(const sd_regions *regions, const char *task,
                                               sd_error *error)
{
    const sd_plain_layout *plain = sd_plain_layout_of(regions);
    if (!plain)
        sd_set_error(error, SD_ERROR_REGION,
                     "%s needs a plain layout, but this one has extra peers: cells that must "
                     "differ although they share no unit",
                     task);
    return plain;
}
