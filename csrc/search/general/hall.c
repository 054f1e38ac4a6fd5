/* A solution pairs the cells of each unit with the values, one to one. For each value, it also
 * pairs rows with columns, rows with regions, and columns with regions.
 *
 * Each such pairing is a perfect matching in a bipartite graph whose edges are candidates. So a
 * candidate that is in no perfect matching is false. This one test covers locked candidates, and
 * subsets and fish of every size.
 *
 * The method is Jean-Charles Régin's. Find one perfect matching. Another edge is in some perfect
 * matching only if it lies on a cycle whose edges are in and out of that matching by turns. */
#include "hall.h"

#include "../../base/matching.h"

typedef struct {
    uint32_t candidate;
    int right;
} hall_edge;

static int pairings_per_value(const sd_regions *regions)
{
    return sd_has_regions(regions) ? 3 : 1;
}

int sd_hall_pairing_count(const sd_regions *regions)
{
    return regions->unit_count + pairings_per_value(regions) * regions->size;
}

/* Lists the edges at one left vertex, and returns how many there are. */
static int list_hall_edges(const sd_trail *trail, int pairing, int left, hall_edge *edges)
{
    const sd_regions *regions = trail->cover.regions;
    int size = regions->size, count = 0;
    if (pairing < regions->unit_count) {
        int cell = sd_unit_cells(regions, pairing)[left];
        const uint32_t *first = trail->cover.first_candidate;
        for (uint32_t candidate = first[cell]; candidate < first[cell + 1]; candidate++)
            if (!sd_is_settled(trail, candidate))
                edges[count++] =
                    (hall_edge){candidate, trail->cover.candidates[candidate].value - 1};
        return count;
    }
    int value = (pairing - regions->unit_count) % size;
    int left_kind = (pairing - regions->unit_count) / size, right_kind = (left_kind + 1) % 3;
    const uint16_t *cells = sd_unit_cells(regions, left_kind * size + left);
    for (int i = 0; i < size; i++) {
        uint32_t candidate = sd_cover_find(&trail->cover, cells[i], value + 1);
        if (candidate != SD_NO_CANDIDATE && !sd_is_settled(trail, candidate))
            edges[count++] =
                (hall_edge){candidate, sd_memberships_begin(regions, cells[i])[right_kind].unit -
                                           right_kind * size};
    }
    return count;
}

/* For each right vertex, those that an alternating path from it can reach. */
static void trace_alternating_paths(const uint64_t *accepts, const sd_matching *matching,
                                    uint64_t *reaches)
{
    for (uint64_t rights = matching->columns; rights;) {
        int right = sd_take_bit(&rights);
        reaches[right] = accepts[matching->row_of[right]];
    }
    for (uint64_t vias = matching->columns; vias;) {
        int via = sd_take_bit(&vias);
        for (uint64_t rights = matching->columns; rights;) {
            int right = sd_take_bit(&rights);
            reaches[right] |= sd_has_bit(reaches[right], via) ? reaches[via] : 0;
        }
    }
}

bool sd_hall_filter(sd_trail *trail, int pairing, int64_t *work)
{
    int size = trail->cover.regions->size;
    hall_edge edges[SD_MAX_SIZE];
    uint64_t accepts[SD_MAX_SIZE] = {0}, reaches[SD_MAX_SIZE] = {0}, lefts = 0;
    for (int left = 0; left < size; left++) {
        int count = list_hall_edges(trail, pairing, left, edges);
        for (int i = 0; i < count; i++)
            accepts[left] |= sd_bit(edges[i].right);
        lefts |= count > 0 ? sd_bit(left) : 0;
    }
    *work -= 100 + 5 * size * size;

    sd_matching matching;
    sd_match(accepts, lefts, &matching);
    if (matching.rows != lefts)
        return false;
    trace_alternating_paths(accepts, &matching, reaches);
    while (lefts) {
        int left = sd_take_bit(&lefts), partner = (uint8_t)matching.column_of[left];
        uint64_t unmatchable = 0;
        for (uint64_t rights = accepts[left]; rights;) {
            int right = sd_take_bit(&rights);
            unmatchable |= sd_has_bit(reaches[right], partner) ? 0 : sd_bit(right);
        }
        int count = unmatchable ? list_hall_edges(trail, pairing, left, edges) : 0;
        for (int i = 0; i < count; i++)
            if (sd_has_bit(unmatchable, edges[i].right))
                sd_trail_assert(trail, sd_eliminated(edges[i].candidate), SD_NO_REASON);
    }
    return true;
}
