/* Each node gives two statements: that it is on, and that it is off. A link is then an implication:
 *
 *     A - B     If A is on, B is off.
 *     A = B     If A is off, B is on.
 *
 * Statements that all imply each other form a component. The components are sorted so that every
 * implication points forwards. One pass over the implications then carries a supposition to all
 * that follows from it, and it carries many at once, one in each bit of a row. */
#include "screening.h"

#include <string.h>

enum { ROW_WORDS = 4, SUPPOSITIONS_IN_A_ROW = 64 * ROW_WORDS };

/* A statement's mark is 0 until it is visited. It is then its height in the list of open
 * statements, counted from 1, and at last this plus the number of its component. */
enum { IN_COMPONENT = 1 << 15 };

typedef struct {
    uint16_t from, to; /* components */
} implication;

/* A statement on the path of the depth-first search, and those of its links that are still to be
 * followed. */
typedef struct {
    int statement;
    sd_span rest;
} path_entry;

typedef struct sd_screening {
    const sd_link_graph *graph;
    uint16_t *marks;     /* by statement */
    uint16_t *strong_to; /* the node at the end of each of the graph's strong links */

    /* Gabow's path-based search for components. */
    int started; /* the number of candidates from which it has set out */
    path_entry *path;
    uint16_t *open;   /* the statements that have been visited and are in no component yet */
    uint16_t *bounds; /* the marks at which `open` may still split into components */
    int depth, open_count, bound_count, component_count;

    implication *implications; /* those of the last components come first */
    size_t implication_count;
    uint64_t (*rows)[ROW_WORDS];          /* by component: the suppositions that imply it */
    uint64_t (*rows_when_off)[ROW_WORDS]; /* by candidate, likewise */
    int supposed;                         /* the number of candidates that have been screened */
} screening;

/* Statement 2n says that node n is on, and the next one that it is off. */
static int statement_that_on(int node)
{
    return 2 * node;
}

/* The nodes that the statement turns the other way. */
static sd_span nodes_turned_by(const screening *self, int statement)
{
    const sd_node *node = &self->graph->nodes[statement / 2];
    const uint16_t *strong = self->strong_to + node->first_link;
    return statement % 2 ? (sd_span){strong, strong + node->link_count} : node->weak_links;
}

static int statement_implied(int statement, int node)
{
    return statement_that_on(node) + !(statement % 2);
}

static uint16_t component_of(const screening *self, int statement)
{
    return (uint16_t)(self->marks[statement] - IN_COMPONENT);
}

/* NULL for want of memory. */
static screening *begin_screening(sd_finder *finder, sd_link_graph *graph)
{
    sd_arena *arena = &finder->arena;
    size_t statements = 2 * (size_t)graph->node_count, links = graph->link_count;
    screening *self = sd_arena_zeros(arena, 1, sizeof *self);
    if (!self)
        return NULL;
    for (int node = 0; node < graph->node_count; node++)
        links += (size_t)sd_span_length(graph->nodes[node].weak_links);
    self->graph = graph;
    self->marks = sd_arena_zeros(arena, statements, sizeof *self->marks);
    graph->refutable = sd_arena_zeros(arena, statements / 64 + 1, sizeof *graph->refutable);
    SD_TAKE(arena, self->strong_to, graph->link_count + 1);
    SD_TAKE(arena, self->path, statements);
    SD_TAKE(arena, self->open, statements);
    SD_TAKE(arena, self->bounds, statements);
    SD_TAKE(arena, self->implications, links + 1);
    SD_TAKE(arena, self->rows, statements);
    if (graph == finder->workings.link_graphs[SD_PLAIN_TIER]) {
        SD_TAKE(arena, self->rows_when_off, graph->candidates->count + 1);
        graph->forcing =
            sd_arena_zeros(arena, (size_t)graph->candidates->constraint_count + 1, sizeof(bool));
    }
    if (arena->failed)
        return NULL;
    for (size_t i = 0; i < graph->link_count; i++)
        self->strong_to[i] = graph->links[i].to;
    sd_charge(finder, (int64_t)(statements + graph->link_count));
    return self;
}

/* ---- Sorting the implications ---------------------------------------------------------------- */

static void visit_statement(screening *self, int statement)
{
    self->open[self->open_count++] = (uint16_t)statement;
    self->marks[statement] = self->bounds[self->bound_count++] = (uint16_t)self->open_count;
    self->path[self->depth++] = (path_entry){statement, nodes_turned_by(self, statement)};
}

/* The open statements from this mark up form a component. All that they imply is in one by now. */
static void close_component(screening *self, int mark)
{
    uint16_t component = (uint16_t)self->component_count++;
    const uint16_t *first = self->open + mark - 1, *end = self->open + self->open_count;
    for (const uint16_t *member = first; member < end; member++)
        self->marks[*member] = (uint16_t)(IN_COMPONENT + component);
    size_t count = self->implication_count;
    for (const uint16_t *member = first; member < end; member++) {
        sd_span nodes = nodes_turned_by(self, *member);
        SD_EACH_IN (node, nodes) {
            uint16_t implied = component_of(self, statement_implied(*member, *node));
            self->implications[count] = (implication){.from = component, .to = implied};
            count += implied != component;
        }
    }
    self->implication_count = count;
    self->open_count = mark - 1;
    self->bound_count--;
}

/* Goes on to a statement that is new, or else back. */
static void walk_one_statement(sd_finder *finder, screening *self)
{
    path_entry *last = &self->path[self->depth - 1];
    const uint16_t *node = last->rest.begin;
    int lowest = IN_COMPONENT;
    for (; node != last->rest.end; node++) {
        int mark = self->marks[statement_implied(last->statement, *node)];
        if (!mark)
            break;
        lowest = mark < lowest ? mark : lowest;
    }
    sd_charge(finder, 12 + 3 * (node - last->rest.begin));
    /* To imply an open statement closes a cycle, so all from there up belong together. */
    while (self->bounds[self->bound_count - 1] > lowest)
        self->bound_count--;
    if (node != last->rest.end) {
        last->rest.begin = node + 1;
        visit_statement(self, statement_implied(last->statement, *node));
        return;
    }
    if (self->bounds[self->bound_count - 1] == self->marks[last->statement])
        close_component(self, self->marks[last->statement]);
    self->depth--;
}

/* Returns whether all that follows from any candidate has been sorted. */
static bool sort_implications(sd_finder *finder, screening *self)
{
    while (!sd_is_overworked(finder)) {
        if (self->depth > 0)
            walk_one_statement(finder, self);
        else if (self->started == self->graph->candidates->count)
            return true;
        else if (!self->marks[statement_that_on(self->started++)])
            visit_statement(self, statement_that_on(self->started - 1));
    }
    return false;
}

/* ---- Supposing ------------------------------------------------------------------------------- */

static uint64_t *row_when_on(const screening *self, int node)
{
    return self->rows[component_of(self, statement_that_on(node))];
}

/* A candidate is refuted if it turns on a node that is weakly linked to it. */
static bool refutes_itself(const screening *self, int candidate)
{
    bool refuted = false;
    SD_EACH_IN (other, self->graph->nodes[candidate].weak_links)
        if (self->marks[statement_that_on(*other)])
            refuted |= sd_cells_has(row_when_on(self, *other), candidate % SUPPOSITIONS_IN_A_ROW);
    return refuted;
}

/* A candidate is the victim of a forcing chain if every member of some constraint turns it off.
 * Each link works both ways, so the candidate then turns all of those members off. */
static void screen_constraints(sd_finder *finder, screening *self)
{
    const sd_graph *candidates = self->graph->candidates;
    for (int candidate = 0; candidate < candidates->count; candidate++) {
        uint64_t row[ROW_WORDS] = {0};
        sd_span rivals = sd_rivals_of(candidates, candidate);
        SD_EACH_IN (rival, rivals)
            for (int word = 0; word < ROW_WORDS; word++)
                row[word] |= row_when_on(self, *rival)[word];
        memcpy(self->rows_when_off[candidate], row, sizeof row);
    }
    for (int constraint = 0; constraint < candidates->constraint_count; constraint++) {
        uint64_t row[ROW_WORDS], any = 0;
        memset(row, 0xff, sizeof row);
        SD_EACH_IN (member, sd_members_of(candidates, constraint))
            for (int word = 0; word < ROW_WORDS; word++)
                row[word] &= self->rows_when_off[*member][word];
        for (int word = 0; word < ROW_WORDS; word++)
            any |= row[word];
        self->graph->forcing[constraint] |= any != 0;
    }
    sd_charge(finder, 2 * (int64_t)candidates->first_rival[candidates->count] +
                          10 * candidates->constraint_count);
}

static void screen_next_candidates(sd_finder *finder, screening *self)
{
    int first = self->supposed, left = self->graph->candidates->count - first;
    int end = first + (left < SUPPOSITIONS_IN_A_ROW ? left : SUPPOSITIONS_IN_A_ROW);
    self->supposed = end;
    memset(self->rows, 0, (size_t)self->component_count * sizeof *self->rows);
    for (int candidate = first; candidate < end; candidate++)
        sd_cells_add(row_when_on(self, candidate), candidate - first);
    for (size_t i = self->implication_count; i-- > 0;) {
        uint64_t row[ROW_WORDS];
        memcpy(row, self->rows[self->implications[i].from], sizeof row);
        for (int word = 0; word < ROW_WORDS; word++)
            self->rows[self->implications[i].to][word] |= row[word];
    }
    for (int candidate = first; candidate < end; candidate++)
        self->graph->refutable[candidate / 64] |=
            sd_bit_if(refutes_itself(self, candidate), candidate % 64);
    if (self->graph->forcing)
        screen_constraints(finder, self);
    sd_charge(finder, 2 * (int64_t)self->implication_count + 15 * (end - first));
}

int sd_screened_graph_prepare(sd_finder *finder, sd_link_tier tier)
{
    int count = sd_link_graph_prepare(finder, tier);
    if (count <= 0)
        return count;
    sd_link_graph *graph = finder->workings.link_graphs[tier];
    if (!graph->screening && !(graph->screening = begin_screening(finder, graph)))
        return 0;
    if (graph->screening->supposed < count && sort_implications(finder, graph->screening))
        screen_next_candidates(finder, graph->screening);
    return graph->screening->supposed == count ? count : SD_NOT_READY;
}
