#include "activity.h"

#define NOT_IN_HEAP UINT32_MAX

enum {
    FIRST_REWARD = 1 << 16,
    REWARD_GROWTH_DIVISOR = 64,
    RESCALE_BITS = 36, /* scores stay under 2^59 */
    HEAP_POPS_PER_STEP = 2048,
};

static void put_in_heap(sd_activity *activity, uint32_t candidate, uint32_t place)
{
    activity->heap[place] = candidate;
    activity->places[candidate] = place;
}

static void raise_in_heap(sd_activity *activity, uint32_t candidate, uint32_t place)
{
    uint64_t score = activity->scores[candidate];
    for (; place > 0 && activity->scores[activity->heap[(place - 1) / 2]] < score;
         place = (place - 1) / 2)
        put_in_heap(activity, activity->heap[(place - 1) / 2], place);
    put_in_heap(activity, candidate, place);
}

static void pop_heap(sd_activity *activity)
{
    const uint64_t *scores = activity->scores;
    const uint32_t *heap = activity->heap;
    uint32_t top = heap[0], size = --activity->heap_size, last = heap[size], place = 0;
    for (uint32_t child = 1; child < size; child = 2 * place + 1) {
        child += scores[heap[child + 1]] > scores[heap[child]];
        if (scores[heap[child]] <= scores[last])
            break;
        put_in_heap(activity, heap[child], place);
        place = child;
    }
    put_in_heap(activity, last, place);
    activity->places[top] = NOT_IN_HEAP;
}

bool sd_activity_start(sd_activity *activity, const sd_cover *cover, sd_arena *arena)
{
    uint32_t count = cover->candidate_count;
    *activity = (sd_activity){.reward = FIRST_REWARD};
    SD_TAKE(arena, activity->scores, count);
    SD_TAKE(arena, activity->heap, count);
    SD_TAKE(arena, activity->places, count);
    return !arena->failed;
}

/* The first scores favour cells with few candidates. Any conflict's reward outweighs them. */
void sd_activity_admit(sd_activity *activity, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t candidate = activity->candidate_count++;
        activity->scores[candidate] = SD_MAX_SIZE - count;
        raise_in_heap(activity, candidate, activity->heap_size++);
    }
}

void sd_activity_reward(sd_activity *activity, const uint32_t *candidates, uint32_t count,
                        int64_t *work)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t candidate = candidates[i];
        activity->scores[candidate] += activity->reward;
        if (activity->places[candidate] != NOT_IN_HEAP)
            raise_in_heap(activity, candidate, activity->places[candidate]);
    }
    *work -= 10 * (int64_t)count;
    activity->reward += activity->reward / REWARD_GROWTH_DIVISOR;
    if (activity->reward >> RESCALE_BITS < FIRST_REWARD)
        return;
    activity->reward >>= RESCALE_BITS;
    for (uint32_t candidate = 0; candidate < activity->candidate_count; candidate++)
        activity->scores[candidate] >>= RESCALE_BITS;
    *work -= activity->candidate_count;
}

void sd_activity_restore(sd_activity *activity, const sd_literal *literals, uint32_t count,
                         int64_t *work)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t candidate = sd_candidate_of(literals[i]);
        if (activity->places[candidate] == NOT_IN_HEAP)
            raise_in_heap(activity, candidate, activity->heap_size++);
    }
    *work -= 4 * (int64_t)count;
}

uint32_t sd_activity_best(sd_activity *activity, const sd_trail *trail, int64_t *work)
{
    for (int i = 0; i < HEAP_POPS_PER_STEP; i++) {
        if (!sd_is_settled(trail, activity->heap[0]))
            return activity->heap[0];
        pop_heap(activity);
        *work -= 60;
    }
    return SD_NO_CANDIDATE;
}
