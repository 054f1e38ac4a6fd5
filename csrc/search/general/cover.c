#include "cover.h"

static sd_mask open_values(const sd_cover *cover, int cell)
{
    return sd_has_several(cover->allowed[cell]) ? cover->allowed[cell] : 0;
}

uint32_t sd_cover_find(const sd_cover *cover, int cell, int value)
{
    sd_mask values = open_values(cover, cell);
    if (!sd_has_bit(values, value - 1))
        return SD_NO_CANDIDATE;
    return cover->first_candidate[cell] +
           (uint32_t)sd_count_bits(values & sd_bits_below(value - 1));
}

static uint32_t groups_per_candidate(const sd_regions *regions, int cell)
{
    return 1 + regions->first_membership[cell + 1] - regions->first_membership[cell];
}

bool sd_cover_start(sd_cover *cover, const sd_regions *regions, const sd_mask *allowed,
                    sd_arena *arena, int64_t *work)
{
    *cover = (sd_cover){.regions = regions, .allowed = allowed};
    cover->first_candidate =
        sd_arena_take(arena, (size_t)regions->cell_count + 1, sizeof(uint32_t));
    if (arena->failed)
        return false;
    size_t memberships = 0, groups = 0;
    for (int cell = 0; cell < regions->cell_count; cell++) {
        uint32_t count = (uint32_t)sd_count_bits(open_values(cover, cell));
        cover->first_candidate[cell] = cover->candidate_count;
        cover->candidate_count += count;
        memberships += (size_t)count * groups_per_candidate(regions, cell);
        groups += count > 0 ? groups_per_candidate(regions, cell) : 0;
    }
    cover->first_candidate[regions->cell_count] = cover->candidate_count;
    *work -= 300 + 4 * regions->cell_count;

    size_t candidates = cover->candidate_count;
    SD_TAKE(arena, cover->candidates, candidates);
    cover->first_membership = sd_arena_take(arena, candidates + 1, sizeof(uint32_t));
    SD_TAKE(arena, cover->memberships, memberships);
    cover->first_member = sd_arena_take(arena, groups + 1, sizeof(uint32_t));
    SD_TAKE(arena, cover->members, memberships);
    if (arena->failed)
        return false;
    cover->first_membership[0] = cover->first_member[0] = 0;
    return true;
}

/* Returns the membership of the group's first member. */
static sd_group_membership add_cover_group(sd_cover *cover, uint32_t member_count)
{
    uint32_t group = cover->group_count++;
    cover->first_member[group + 1] = cover->first_member[group] + member_count;
    return group * 64;
}

static void add_cover_member(sd_cover *cover, uint32_t candidate, uint32_t nth,
                             sd_group_membership membership)
{
    cover->memberships[cover->first_membership[candidate] + nth] = membership;
    cover->members[cover->first_member[sd_group_of(membership)] + membership % 64] = candidate;
}

static void encode_cover_cell(sd_cover *cover, int cell)
{
    sd_mask values = open_values(cover, cell);
    if (!values)
        return;
    uint32_t candidate = cover->first_candidate[cell];
    uint32_t groups = groups_per_candidate(cover->regions, cell);
    sd_group_membership next = add_cover_group(cover, cover->first_candidate[cell + 1] - candidate);
    for (; values; candidate++) {
        cover->candidates[candidate] =
            (sd_cover_candidate){(uint16_t)cell, (uint8_t)(sd_take_bit(&values) + 1)};
        cover->first_membership[candidate + 1] = cover->first_membership[candidate] + groups;
        add_cover_member(cover, candidate, 0, next++);
    }
    cover->open_count++;
}

static void encode_cover_unit(sd_cover *cover, int unit)
{
    const sd_regions *regions = cover->regions;
    const uint16_t *cells = sd_unit_cells(regions, unit);
    const uint32_t *first = cover->first_candidate;
    uint8_t places[SD_MAX_SIZE + 1] = {0};
    uint64_t open = 0;
    for (int i = 0; i < regions->size; i++)
        open |= (uint64_t)sd_has_several(cover->allowed[cells[i]]) << i;
    sd_mask missing = 0;
    for (uint64_t rest = open; rest;) {
        int cell = cells[sd_take_bit(&rest)];
        missing |= cover->allowed[cell];
        for (uint32_t candidate = first[cell]; candidate < first[cell + 1]; candidate++)
            places[cover->candidates[candidate].value]++;
    }

    sd_group_membership next[SD_MAX_SIZE + 1];
    while (missing) {
        int value = sd_take_bit(&missing) + 1;
        next[value] = add_cover_group(cover, places[value]);
    }
    while (open) {
        int cell = cells[sd_take_bit(&open)];
        uint32_t nth = 1;
        for (const sd_membership *in = sd_memberships_begin(regions, cell); in->unit != unit; in++)
            nth++;
        for (uint32_t candidate = first[cell]; candidate < first[cell + 1]; candidate++)
            add_cover_member(cover, candidate, nth, next[cover->candidates[candidate].value]++);
    }
}

/* Each of the first steps encodes the cells of one row. Each later step encodes one unit. */
bool sd_cover_step(sd_cover *cover, int64_t *work)
{
    int size = cover->regions->size, step = cover->steps_done++;
    uint32_t members_before = cover->first_member[cover->group_count];
    if (step < size)
        for (int cell = step * size; cell < (step + 1) * size; cell++)
            encode_cover_cell(cover, cell);
    else
        encode_cover_unit(cover, step - size);
    *work -= 12 * size + 8 * (int64_t)(cover->first_member[cover->group_count] - members_before);
    return cover->steps_done == size + cover->regions->unit_count;
}
