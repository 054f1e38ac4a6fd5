#include "counter.h"

#include "../../base/job.h"
#include "../../model/plain.h"

enum { KERNEL_RATE_PER_SEARCH = 1200, KERNEL_RATE_PER_SOLUTION = 150 };

bool sd_counter_open(sd_counter *counter, const sd_regions *regions, sd_error *error)
{
    counter->on_kernel = sd_is_classic(regions);
    counter->search =
        sd_search_new(regions, counter->on_kernel ? SD_FASTEST : SD_REPEATABLE, error);
    return counter->search != NULL;
}

void sd_counter_close(sd_counter *counter)
{
    sd_search_free(counter->search);
}

void sd_counter_start(sd_counter *counter, const uint8_t *values, const sd_mask *eliminated,
                      uint64_t limit, int64_t allowance)
{
    sd_search_start(counter->search, values, eliminated);
    counter->limit = limit;
    counter->allowance = counter->on_kernel ? INT64_MAX : allowance;
}

sd_progress sd_counter_run(sd_counter *counter, int64_t *work, sd_error *error)
{
    sd_share share = sd_share_begin(*work, counter->allowance);
    sd_progress progress = sd_search_up_to(counter->search, counter->limit, &share.left, error);
    int64_t spent = sd_share_end(share, work);
    counter->allowance -= spent;
    counter->decided = progress == SD_DONE;
    if (counter->on_kernel)
        counter->overcharge += spent;
    if (counter->on_kernel && counter->decided)
        counter->overcharge -= KERNEL_RATE_PER_SEARCH +
                               KERNEL_RATE_PER_SOLUTION * (int64_t)sd_search_found(counter->search);
    return progress == SD_PAUSED && counter->allowance <= 0 ? SD_DONE : progress;
}

int64_t sd_counter_usual_allowance(const sd_regions *regions)
{
    return 3 * SD_WORK_PER_MS / 2 + 2000 * (int64_t)regions->cell_count;
}
