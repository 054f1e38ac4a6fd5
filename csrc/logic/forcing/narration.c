#include "narration.h"

#include "pattern_lemmas.h"
#include "rule_lemmas.h"

/* What a step of a chain rests on: earlier placements, candidates already gone, or both. */
enum { RESTS_ON_CAUSES = 1, RESTS_ON_GONE = 2 };

/* A kind of step has a message for each of those cases. */
typedef sd_entry messages_by_grounds[4];

#define THEN(id) {SD_SAY(id), SD_SAY(id##_after), SD_SAY(id##_without), SD_SAY(id##_after_without)}

static const messages_by_grounds LAST_IN_CELL = THEN(then_cell), LAST_IN_UNIT = THEN(then_unit);

/* In the order of the patterns in pattern_lemmas.c. */
static const messages_by_grounds BY_PATTERN[SD_LEMMA_PATTERN_COUNT] = {
    THEN(then_pointing),   THEN(then_claiming), THEN(then_hidden_pair),
    THEN(then_naked_pair), THEN(then_x_wing),
};

/* The four kinds of lemma in rule_lemmas.h. */
static const messages_by_grounds RULE_LEAVES = THEN(then_rule_leaves),
                                 RULE_REMOVES = THEN(then_rule_removes),
                                 RULE_NEEDS = THEN(then_rule_needs),
                                 RULE_BREAKS = THEN(but_rule_breaks),
                                 RULE_BREAKS_AT_CELL = THEN(but_rule_needs);

#undef THEN

typedef struct narrator {
    sd_finder *finder;
    sd_forcing_search *search;
    int depth; /* 1 in the main chain, and more in a nested one, which the picture leaves out */
    const struct narrator *outer; /* of the chain that this one is nested in, or NULL */
    int previous;                 /* the step that the line before told, or SD_NOTHING */
} narrator;

static void note_candidate(const narrator *self, int role, int candidate)
{
    const sd_graph *graph = self->search->inference.graph;
    sd_note(self->finder, role, graph->cells[candidate], graph->values[candidate]);
}

/* Starts a line, which may be about one candidate. */
static void tell(const narrator *self, sd_entry message, int candidate)
{
    sd_note_line(self->finder, message, self->depth);
    if (candidate != SD_NOTHING)
        note_candidate(self, SD_ARG(candidate), candidate);
}

static void note_constraint_premise(const narrator *self, int constraint)
{
    const sd_graph *graph = self->search->inference.graph;
    int member = *sd_members_of(graph, constraint).begin;
    if (graph->units[constraint] == SD_NO_UNIT)
        sd_note_cell_premise(self->finder, graph->cells[member]);
    else
        sd_note_value_premise(self->finder, graph->units[constraint], graph->values[member]);
}

/* The placement that turned the candidate off, in this chain or in one around it. SD_NOTHING if a
 * lemma did, whose line then names the candidate itself. */
static int cause_of(const narrator *self, int candidate)
{
    while (self->outer && self->search->inference.base.states[candidate] != SD_OPEN)
        self = self->outer;
    const sd_inference *inference = &self->search->inference;
    return inference->steps[inference->step_of[candidate]].candidate;
}

/* A step's grounds are the candidates that must be off for it to follow. This gives the kinds that
 * its line must cite, which are none if the line before turned them all off. */
static unsigned kinds_of_grounds(const narrator *self, int step)
{
    const sd_inference *inference = &self->search->inference;
    sd_span grounds = sd_inference_grounds(inference, step);
    unsigned kinds = 0;
    bool follows_on = true;
    SD_EACH_IN (ground, grounds) {
        if (*ground == inference->steps[step].candidate)
            continue;
        kinds |= cause_of(self, *ground) == SD_NOTHING ? RESTS_ON_GONE : RESTS_ON_CAUSES;
        follows_on &= inference->base.states[*ground] == SD_OPEN &&
                      inference->step_of[*ground] == self->previous;
    }
    return follows_on ? 0 : kinds;
}

/* Names each placement that turned off a ground, once. A ground that has no such cause is named
 * itself. */
static void note_grounds(const narrator *self, int step)
{
    const sd_inference *inference = &self->search->inference;
    sd_span grounds = sd_inference_grounds(inference, step);
    int own = inference->steps[step].candidate;
    for (const uint16_t *ground = grounds.begin; ground != grounds.end; ground++) {
        if (*ground == own)
            continue;
        int cause = cause_of(self, *ground);
        const uint16_t *earlier = grounds.begin;
        while (earlier < ground && (*earlier == own || cause_of(self, *earlier) != cause))
            earlier++;
        if (cause == SD_NOTHING)
            note_candidate(self, SD_ARG(gone), *ground);
        else if (earlier == ground)
            note_candidate(self, SD_ARG(causes), cause);
    }
}

static void draw_weak_link(const narrator *self, int on, int off)
{
    if (self->depth > 1 || on == SD_NOTHING)
        return;
    sd_open_link(self->finder, SD_WEAK_LINK);
    note_candidate(self, SD_SOURCE, on);
    note_candidate(self, SD_TARGET, off);
}

/* Links each cause weakly to the ground that it turned off, and all the grounds strongly to the
 * candidate that they leave. */
static void draw_step(const narrator *self, int step)
{
    const sd_inference *inference = &self->search->inference;
    sd_span grounds = sd_inference_grounds(inference, step);
    int own = inference->steps[step].candidate;
    for (const uint16_t *ground = grounds.begin; ground != grounds.end; ground++)
        if (*ground != own)
            draw_weak_link(self, cause_of(self, *ground), *ground);
    sd_note_pattern_cell(self->finder, inference->graph->cells[own]);
    sd_open_link(self->finder, SD_STRONG_LINK);
    for (const uint16_t *ground = grounds.begin; ground != grounds.end; ground++)
        if (*ground != own)
            note_candidate(self, SD_SOURCE, *ground);
    note_candidate(self, SD_TARGET, own);
}

/* Whether the candidate is a ground of some step after `step` that the goal needs. */
static bool is_used_later(const narrator *self, int candidate, int step, int goal)
{
    const sd_inference *inference = &self->search->inference;
    for (int later = step + 1; later < inference->step_count; later++) {
        sd_charge(self->finder, 5);
        if (!sd_inference_needs(inference, goal, later))
            continue;
        sd_span grounds = sd_inference_grounds(inference, later);
        for (const uint16_t *ground = grounds.begin; ground != grounds.end; ground++)
            if (*ground == candidate)
                return true;
    }
    return false;
}

/* A lemma may turn off many candidates. This lists those that the proof goes on to use. */
static int list_lemma_victims(const narrator *self, int step, int goal, uint16_t *victims)
{
    const sd_inference *inference = &self->search->inference;
    int end = goal == SD_NOTHING ? inference->contradiction.candidate : goal, count = 0;
    sd_charge(self->finder, inference->off_count);
    for (int i = 0; i < inference->off_count; i++) {
        int off = inference->offs[i].candidate;
        if (inference->offs[i].step == step && (off == end || is_used_later(self, off, step, goal)))
            victims[count++] = (uint16_t)off;
    }
    return count;
}

static void note_candidates(const narrator *self, int role, const uint16_t *candidates, int count)
{
    for (int i = 0; i < count; i++)
        note_candidate(self, role, candidates[i]);
}

/* Notes the premises of a lemma's pattern, and the cells and values that the pattern still had
 * when it was found. */
static void note_lemma_cells(const narrator *self, const sd_lemma *lemma)
{
    const sd_inference *inference = &self->search->inference;
    const sd_graph *graph = inference->graph;
    sd_cells cells;
    sd_cells_clear(graph->board->regions, cells);
    for (size_t at = lemma->constraints; at < lemma->needs; at++) {
        note_constraint_premise(self, inference->lists[at]);
        for (sd_span rest = sd_members_of(graph, inference->lists[at]); rest.begin < rest.end;
             rest.begin++) {
            bool gone = inference->base.states[*rest.begin] == SD_OFF;
            sd_charge(self->finder, lemma->off_count);
            for (int i = 0; i < lemma->off_count; i++)
                gone |= inference->offs[i].candidate == *rest.begin;
            if (gone)
                continue;
            sd_cells_add(cells, graph->cells[*rest.begin]);
            note_candidate(self, SD_ARG(values), *rest.begin);
        }
    }
    sd_note_cells(self->finder, SD_ARG(pattern), cells, 0);
}

/* A rule makes weak links only where one placement is all that it rests on. */
static void draw_rule_step(const narrator *self, int step, const uint16_t *victims, int count)
{
    const sd_inference *inference = &self->search->inference;
    const sd_graph *graph = inference->graph;
    sd_span grounds = sd_inference_grounds(inference, step);
    int own = inference->steps[step].candidate, cause = SD_NOTHING;
    if (sd_span_length(grounds) == 1)
        cause = cause_of(self, *grounds.begin);
    for (int i = 0; i < count; i++)
        draw_weak_link(self, cause, victims[i]);
    if (own == SD_NOTHING)
        return;
    const uint16_t *cellmates = sd_rivals_of(graph, own).begin;
    count = (int)sd_cellmate_count(graph, own);
    for (int i = 0; i < count; i++)
        draw_weak_link(self, cause, cellmates[i]);
    sd_note_pattern_cell(self->finder, graph->cells[own]);
    sd_open_link(self->finder, SD_STRONG_LINK);
    note_candidates(self, SD_SOURCE, cellmates, count);
    note_candidate(self, SD_TARGET, own);
}

/* Where it can, the line names a cell that lacks what the rule needs of it. An open cell makes a
 * better reason than a settled one, and so does a short list of values. */
static void tell_broken_rule(const narrator *self, const sd_lemma *lemma, unsigned kinds)
{
    const sd_inference *inference = &self->search->inference;
    const sd_propagator *propagator = lemma->propagator;
    sd_mask held[SD_WIDEST_PROPAGATOR], best_needed = 0;
    int best = -1, least_cost = INT32_MAX;
    sd_rule_lemma_candidates(inference, lemma, held);
    for (int i = 0; i < propagator->cell_count && !sd_is_overworked(self->finder); i++) {
        if (inference->graph->board->values[propagator->cells[i]])
            continue;
        sd_mask needed = sd_values_needed_at(propagator, held, i);
        int cost = sd_count_bits(needed) + (sd_has_one(held[i]) ? SD_MAX_SIZE : 0);
        sd_charge(self->finder, 30 + propagator->work);
        if (needed && !(needed & held[i]) && cost < least_cost) {
            best = i;
            best_needed = needed;
            least_cost = cost;
        }
    }
    tell(self, best < 0 ? RULE_BREAKS[kinds] : RULE_BREAKS_AT_CELL[kinds], SD_NOTHING);
    if (best < 0)
        return;
    sd_note(self->finder, SD_ARG(cell), propagator->cells[best], 0);
    sd_note_values(self->finder, SD_ARG(values), 0, best_needed);
    sd_note_values(self->finder, SD_ARG(set_values), 0, held[best]);
}

/* For a cell that the rule narrows, the line lists what is left or what goes, whichever is less. */
static void tell_rule_step(const narrator *self, int step, const uint16_t *victims, int count)
{
    const sd_inference *inference = &self->search->inference;
    const sd_lemma *lemma = &inference->lemmas[inference->steps[step].lemma];
    const sd_propagator *propagator = lemma->propagator;
    sd_mask left[SD_WIDEST_PROPAGATOR];
    sd_rule_lemma_result(inference, lemma, &(sd_narrowing){.candidates = left});
    unsigned kinds = kinds_of_grounds(self, step);
    if (sd_is_broken_rule(lemma)) {
        tell_broken_rule(self, lemma, kinds);
    } else if (lemma->required) {
        tell(self, RULE_NEEDS[kinds], SD_NOTHING);
        SD_EACH_BIT (i, sd_positions_with(propagator, left, lemma->required))
            sd_note(self->finder, SD_ARG(places), propagator->cells[i], lemma->required);
        note_candidates(self, SD_ARG(ruled_out), victims, count);
    } else {
        bool lists_left = count == 0 || sd_count_bits(left[lemma->position]) < count;
        tell(self, lists_left ? RULE_LEAVES[kinds] : RULE_REMOVES[kinds], SD_NOTHING);
        sd_note(self->finder, SD_ARG(cell), propagator->cells[lemma->position], 0);
        if (lists_left)
            sd_note_values(self->finder, SD_ARG(values), 0, left[lemma->position]);
        else
            note_candidates(self, SD_ARG(values), victims, count);
    }
    sd_note_rule(self->finder, SD_ARG(rule), propagator->rule);
    note_grounds(self, step);
    sd_note_propagator(self->finder, propagator);
    if (self->depth == 1)
        draw_rule_step(self, step, victims, count);
}

static void tell_branches(narrator *self, const sd_conclusion *conclusion);

/* One line: a candidate that is the last of its cell or unit, or else a lemma that turns some off.
 */
static void tell_step(const narrator *self, int step, int goal)
{
    const sd_inference *inference = &self->search->inference;
    const sd_inferred *inferred = &inference->steps[step];
    if (inferred->lemma == SD_NOTHING) {
        int unit = inference->graph->units[inferred->constraint];
        const sd_entry *messages = unit == SD_NO_UNIT ? LAST_IN_CELL : LAST_IN_UNIT;
        tell(self, messages[kinds_of_grounds(self, step)], inferred->candidate);
        if (unit != SD_NO_UNIT)
            sd_note_unit(self->finder, SD_ARG(unit), unit);
        note_constraint_premise(self, inferred->constraint);
        if (self->depth == 1)
            draw_step(self, step);
        note_grounds(self, step);
        return;
    }
    const sd_lemma *lemma = &inference->lemmas[inferred->lemma];
    uint16_t victims[SD_MAX_GRAPH];
    int count =
        inferred->candidate == SD_NOTHING ? list_lemma_victims(self, step, goal, victims) : 0;
    if (lemma->propagator) {
        tell_rule_step(self, step, victims, count);
        return;
    }
    sd_entry message = lemma->style ? SD_SAY(forcing_inner_chain)
                                    : BY_PATTERN[lemma->pattern][kinds_of_grounds(self, step)];
    tell(self, message, SD_NOTHING);
    note_candidates(self, SD_ARG(ruled_out), victims, count);
    if (!lemma->style) {
        note_lemma_cells(self, lemma);
        note_grounds(self, step);
        return;
    }
    narrator inner = {self->finder, sd_forcing_reopen(self->search, lemma), self->depth + 1, self,
                      0};
    sd_charge(self->finder, 10 * (int64_t)inference->graph->count);
    if (inner.search)
        tell_branches(&inner, &lemma->conclusion);
}

static bool ends_in_broken_rule(const sd_inference *inference)
{
    int lemma = inference->steps[inference->contradiction.off_step].lemma;
    return lemma != SD_NOTHING && sd_is_broken_rule(&inference->lemmas[lemma]);
}

/* Tells how one supposition leads to the goal, or with no goal, to a contradiction. */
static void tell_branch(narrator *self, sd_entry suppose, int goal)
{
    const sd_inference *inference = &self->search->inference;
    bool ends_off = goal != SD_NOTHING && inference->now.states[goal] == SD_OFF;
    if (ends_off)
        draw_weak_link(self, cause_of(self, goal), goal);
    /* A nested chain supposes the candidate that the line before it has just named. */
    if (self->depth == 1) {
        sd_note_pattern_cell(self->finder, inference->graph->cells[inference->supposed.candidate]);
        tell(self, suppose, inference->supposed.candidate);
    }
    self->previous = 0;
    for (int step = 1; step < inference->step_count; step++) {
        sd_charge(self->finder, 5);
        if (!sd_inference_needs(inference, goal, step))
            continue;
        tell_step(self, step, goal);
        int lemma = inference->steps[step].lemma;
        bool has_own_lines = lemma != SD_NOTHING && inference->lemmas[lemma].style;
        self->previous = has_own_lines ? SD_NOTHING : step;
    }
    if (ends_off && cause_of(self, goal) != SD_NOTHING)
        tell(self, SD_SAY(forcing_rules_out), goal);
    if (goal != SD_NOTHING || ends_in_broken_rule(inference))
        return;
    int cause = inference->steps[inference->contradiction.off_step].candidate;
    tell(self, cause == SD_NOTHING ? SD_SAY(forcing_but_ruled_out) : SD_SAY(forcing_but_rules_out),
         inference->contradiction.candidate);
    if (cause != SD_NOTHING)
        note_candidate(self, SD_ARG(causes), cause);
    draw_weak_link(self, cause, inference->contradiction.candidate);
}

static void tell_branches(narrator *self, const sd_conclusion *conclusion)
{
    sd_claim claims[SD_MAX_SIZE];
    for (int i = 0, count = sd_forcing_branches(self->search, conclusion, claims); i < count; i++) {
        int64_t work = 0;
        sd_forcing_replay_to(self->search, claims[i], sd_conclusion_goal(conclusion), &work);
        sd_charge(self->finder, -work); /* the replay counts down from 0 */
        if (!self->finder->arena.failed)
            tell_branch(self, i == 0 ? SD_SAY(forcing_suppose) : SD_SAY(forcing_suppose_instead),
                        sd_conclusion_goal(conclusion));
    }
}

/* The cases' own premise comes first, as it does when the chain is told. */
static void note_premises_alone(const narrator *self, const sd_conclusion *conclusion)
{
    int64_t work = 0;
    sd_forcing_mark_premises(self->search, conclusion, &work);
    sd_charge(self->finder, self->search->inference.graph->constraint_count - work);
    if (conclusion->kind != SD_CONTRADICTION)
        note_constraint_premise(self, conclusion->source);
    for (int constraint = 0; constraint < self->search->inference.graph->constraint_count;
         constraint++)
        if (self->search->is_premise[constraint])
            note_constraint_premise(self, constraint);
}

void sd_narrate(sd_finder *finder, sd_forcing_search *search, const sd_conclusion *conclusion)
{
    const sd_graph *graph = search->inference.graph;
    narrator self = {finder, search, 1, NULL, 0};
    if (finder->premises_only && !search->inference.rules) {
        note_premises_alone(&self, conclusion);
        return;
    }
    if (conclusion->kind == SD_CONTRADICTION) {
        sd_note_message(finder, SD_SAY(forcing_contradiction));
        note_candidate(&self, SD_ARG(candidate), conclusion->source);
    } else {
        sd_span members = sd_members_of(graph, conclusion->source);
        sd_note_message(finder, conclusion->kind == SD_CELL_CASES ? SD_SAY(forcing_cell)
                                                                  : SD_SAY(forcing_unit));
        note_candidate(&self, SD_ARG(cell), *members.begin);
        while (members.begin < members.end)
            note_candidate(&self, SD_ARG(cases), *members.begin++);
        if (conclusion->kind == SD_UNIT_CASES) {
            sd_note_unit(finder, SD_ARG(unit), graph->units[conclusion->source]);
            sd_note_unit(finder, SD_UNIT, graph->units[conclusion->source]);
        }
        note_constraint_premise(&self, conclusion->source);
    }
    tell_branches(&self, conclusion);
}
