#include "message.h"

#include "../base/string_view.h"
#include "catalogue.h"
#include "pattern.h"

enum { FIRST_ARGUMENT = SD_OPENS_ARGUMENT + 1 };

_Static_assert(SD_ROLE_COUNT <= UINT8_MAX, "a part keeps its role in a byte");

static const sd_argument_kind ARGUMENT_KINDS[] = {
#define ONE(name, type) {#name, type, false},
#define LIST(name, type) {#name, type, true},
#include "arguments.h"
};

const sd_argument_kind *sd_argument_kind_of(int role)
{
    return &ARGUMENT_KINDS[role - FIRST_ARGUMENT];
}

int sd_argument_named(sd_string name)
{
    for (int role = FIRST_ARGUMENT; name.length > 0 && role < SD_ROLE_COUNT; role++) {
        const char *known = sd_argument_kind_of(role)->name;
        if (known[0] == name.chars[0] && sd_string_is(name, known))
            return role;
    }
    return 0;
}

size_t sd_arguments_of(sd_entry entry, int roles[SD_MAX_ARGUMENTS])
{
    size_t count = 0;
    sd_segment segment;
    for (sd_string rest = sd_catalogue_pattern(NULL, entry); sd_take_segment(&rest, &segment);) {
        int role = sd_argument_named(segment.name);
        size_t first = 0;
        while (first < count && roles[first] != role)
            first++;
        if (role && first == count && count < SD_MAX_ARGUMENTS)
            roles[count++] = role;
    }
    return count;
}

sd_argument sd_items_argument(int role, const sd_part *items, size_t count)
{
    const sd_argument_kind *kind = sd_argument_kind_of(role);
    return (sd_argument){.name = kind->name,
                         .type = kind->type,
                         .is_list = kind->is_list || count != 1,
                         .items = items,
                         .count = count};
}

sd_argument sd_number_argument(int role, uint64_t number)
{
    return (sd_argument){
        .name = sd_argument_kind_of(role)->name, .type = SD_NUMBER_TYPE, .number = number};
}

sd_argument sd_text_argument(int role, sd_string text)
{
    return (sd_argument){
        .name = sd_argument_kind_of(role)->name, .type = SD_TEXT_TYPE, .text = text};
}
