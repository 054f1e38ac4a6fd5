/* Cells as the variables of a constraint problem, in which peers must differ. */
#include "textbook.h"

/* Plain backtracking prunes nothing, so it has to check each value against the filled peers. */
static sd_mask consistent_values(const sd_textbook *search, int cell, int64_t *work)
{
    const sd_regions *regions = search->regions;
    *work -= 2 * (int64_t)regions->size *
             (sd_memberships_end(regions, cell) - sd_memberships_begin(regions, cell));
    return search->domains[cell] & ~sd_values_of_peers(regions, search->values, cell);
}

void sd_fork_on_first_cell(const sd_textbook *search, sd_fork *fork, int64_t *work)
{
    int cell = 0;
    while (search->values[cell])
        cell++;
    *work -= cell;
    fork->constraint = cell;
    fork->options = consistent_values(search, cell, work);
}

void sd_fork_on_smallest_domain(const sd_textbook *search, sd_fork *fork, int64_t *work)
{
    int fewest = SD_MAX_SIZE + 1;
    for (int cell = 0; cell < search->regions->cell_count; cell++) {
        int count = search->values[cell] ? fewest : sd_count_bits(search->domains[cell]);
        if (count < fewest) {
            fewest = count;
            fork->constraint = cell;
        }
    }
    *work -= 3 * (int64_t)search->regions->cell_count;
    fork->options = search->domains[fork->constraint];
}

/* In AC-3, revising the arc from a peer to a cell removes those of the peer's values that the cell
 * cannot differ from. That happens only if the cell has one value left. So instead of arcs, the
 * queue holds such cells. */
void sd_revise_peers(sd_textbook *search, bool cascades, int64_t *work)
{
    const sd_regions *regions = search->regions;
    int cell = search->queue[search->queue_start++];
    int value =
        search->values[cell] ? search->values[cell] : sd_lowest_bit(search->domains[cell]) + 1;
    const uint64_t *words = sd_peers_of(regions, cell);
    for (int word = 0; word < regions->peer_words; word++)
        for (uint64_t peers = words[word]; peers;) {
            int peer = 64 * word + sd_take_bit(&peers);
            *work -= 4;
            if (search->values[peer] || !(search->domains[peer] & sd_value_bit(value)))
                continue;
            sd_textbook_prune(search, (sd_assignment){peer, value}, cell);
            if (!search->domains[peer]) {
                search->dead_end = peer;
                return;
            }
            if (cascades && sd_has_one(search->domains[peer]))
                search->queue[search->queue_end++] = (uint16_t)peer;
        }
}
