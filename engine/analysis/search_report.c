#include "engine/analysis/search_report.h"

#include <stdlib.h>
#include <string.h>

#include "engine/analysis/search_plan.h"
#include "engine/content/ds.h"

// Routes with other openers than the best one's, mid-screen and without meter.
enum { RUNNERS_UP = 2, TRIES_PER_LOOP = 4 };

typedef struct {
    const Graph *graph;
    const Start *starts;
    Findings *findings;
    bool confirmed;
} Report;

static void keep_loop(Findings *findings, Finding *loop) {
    for (int32_t i = 0; i < findings->count; i++) {
        const Finding *other = &findings->items[i];
        if (other->kind == loop->kind && other->weapon == loop->weapon &&
            other->corner <= loop->corner && strcmp(other->text, loop->text) == 0) {
            finding_free(loop);
            return;
        }
    }
    arrput(findings->items, *loop);
    findings->count++;
}

// A deep search may reach a loop from where the plain one's route starts.
static void keep_route(Findings *findings, const Finding *route, bool spends_meter) {
    for (int32_t i = 0; i < findings->count; i++) {
        Finding *other = &findings->items[i];
        other->endless |= route->endless && other->kind == FINDING_ROUTE &&
                          other->weapon == route->weapon && other->corner == route->corner &&
                          (other->meter > 0) >= spends_meter;
    }
    arrput(findings->items, *route);
    findings->count++;
}

// The best of a start's first moves that is not `used` yet, or -1.
static int32_t best_opener(const Report *report, const Worths *worths, uint32_t node,
                           const bool *used) {
    const GraphEdges edges = graph_edges(report->graph, node);
    int32_t best = -1;
    int64_t most = 0;
    for (uint32_t i = 0; i < edges.count; i++) {
        const int64_t worth = worths_through(report->graph, worths, node, edges.items[i]);
        if (worth > most && !used[report->graph->nodes[edges.items[i].to].label]) {
            most = worth;
            best = (int32_t)i;
        }
    }
    return best;
}

static void report_routes(Report *report, const Worths *worths, Start start) {
    const Graph *graph = report->graph;
    bool *used = memory_alloc((size_t)space_label_count(&graph->space) + 1);
    start.meter = worths->spends_meter ? start.meter : 0;
    int wanted = start.corner || worths->spends_meter ? 1 : 1 + RUNNERS_UP;
    for (bool top = true; wanted > 0; top = false) {
        const int32_t opener = best_opener(report, worths, start.node, used);
        if (opener < 0)
            break;
        Walk walk = {start.node, NULL};
        arrput(walk.edges, graph_edges(graph, start.node).items[opener]);
        used[graph->nodes[walk.edges[0].to].label] = true;
        walk_extend_best(graph, worths, &walk);
        Finding finding;
        if (search_replay(graph, report->findings->content, &start, &walk, NULL, &finding)) {
            finding.endless = worths->endless[start.node];
            keep_route(report->findings, &finding, worths->spends_meter);
            wanted--;
        } else if (top) {
            report->confirmed = false;
        }
        arrfree(walk.edges);
    }
    free(used);
}

// Returns whether the graph has a cycle.
static bool report_all_routes(Report *report) {
    bool any_cycle = false;
    const Graph *graph = report->graph;
    for (int spends = 0; spends < 2; spends++) {
        Worths worths = worths_find(graph, spends);
        any_cycle |= worths.components.any_cycle;
        for (ptrdiff_t i = 0; i < arrlen(report->starts); i++) {
            const Start *start = &report->starts[i];
            if (start_serves(graph, start, spends) &&
                (!start->corner ||
                 worths_damage(&worths, start->node) >
                     worths_damage(&worths, start_in_middle(report->starts, start)->node)))
                report_routes(report, &worths, *start);
        }
        worths_free(&worths);
    }
    return any_cycle;
}

static int weapon_of(const Space *space, int32_t label) {
    int weapon = 0;
    while (weapon + 1 < space->stages[0].wheel.count && label >= space->first_label[weapon + 1])
        weapon++;
    return weapon;
}

// The shortest way to `node`: from neutral with `weapon` if there is one, else from any start.
static const Start *approach(const Report *report, uint32_t node, int weapon, Walk *walk) {
    const Start *starts = report->starts;
    *walk = (Walk){node, NULL};
    for (int any = 0; any < 2 && !walk->edges; any++) {
        uint32_t *from = NULL;
        for (ptrdiff_t i = 0; i < arrlen(starts); i++)
            if (any || (starts[i].weapon == weapon && !starts[i].lead_in))
                arrput(from, starts[i].node);
        *walk = walk_shortest(report->graph, from, (int32_t)arrlen(from), node, NULL);
        arrfree(from);
    }
    while (starts->node != walk->from)
        starts++;
    return starts;
}

// Marks the states of the loop through `node` as covered, if it can be replayed.
static void report_loop(Report *report, const Components *components, uint32_t node,
                        bool *covered) {
    const Graph *graph = report->graph;
    const int weapon = weapon_of(&graph->space, graph->nodes[node].label);
    Walk lap = walk_shortest(graph, &node, 1, node, components);
    Walk walk;
    const Start *start = approach(report, node, weapon, &walk);
    Finding finding;
    if (search_replay(graph, report->findings->content, start, &walk, &lap, &finding)) {
        finding.kind = graph->nodes[node].blocking ? FINDING_BLOCK_STRING : FINDING_INFINITE;
        if (graph->nodes[node].label < space_label_count(&graph->space))
            finding.weapon = report->findings->content->wheel[weapon]->name;
        // Had it no need of the wall, it would be listed already.
        finding.corner |= graph->space.walled;
        keep_loop(report->findings, &finding);
        for (ptrdiff_t i = 0; i < arrlen(lap.edges); i++)
            covered[graph->nodes[lap.edges[i].to].label] = true;
    }
    arrfree(lap.edges);
    arrfree(walk.edges);
}

typedef struct {
    uint32_t node;
    int32_t rank;
} Anchor;

static int anchor_order(const void *a, const void *b) {
    const Anchor *first = a;
    const Anchor *second = b;
    if (first->rank != second->rank)
        return first->rank < second->rank ? -1 : 1;
    return (first->node > second->node) - (first->node < second->node);
}

// A loop through each state that lies on one and on none reported so far: mid-screen before the
// corner, and in the files' order, so that the list changes little from one save to the next.
static void report_loops(Report *report, const Components *components, FindingKind kind) {
    const Graph *graph = report->graph;
    const int32_t labels = space_label_count(&graph->space) + 1;
    Anchor *anchors = NULL;
    uint8_t *tries = memory_alloc(4 * (size_t)labels);
    for (uint32_t i = 0; i < graph_size(graph); i++) {
        const GraphNode *node = &graph->nodes[i];
        const int32_t rank = (2 * node->corner + node->by_switch) * labels + node->label;
        if (components->cyclic[i] && node->touched && tries[rank] < TRIES_PER_LOOP &&
            node->blocking == (kind == FINDING_BLOCK_STRING)) {
            tries[rank]++;
            arrput(anchors, ((Anchor){i, rank}));
        }
    }
    bool *covered = memory_alloc((size_t)labels);
    if (anchors)
        qsort(anchors, arrlenu(anchors), sizeof *anchors, anchor_order);
    // The points between attacks come last, as nearly every loop has a better name.
    for (int between = 0; between < 2; between++) {
        for (ptrdiff_t i = 0; i < arrlen(anchors); i++) {
            const int32_t label = anchors[i].rank % labels;
            if ((label == labels - 1) == between && !covered[label] &&
                findings_count(report->findings, kind) < (between ? 1 : MAX_LOOPS))
                report_loop(report, components, anchors[i].node, covered);
        }
    }
    report->confirmed &= !anchors || findings_count(report->findings, kind) > 0;
    free(covered);
    free(tries);
    arrfree(anchors);
}

static Components unintended_components(const Graph *graph) {
    const Space *space = &graph->space;
    const Tables *tables = &space->stages[0];
    bool *intended = memory_alloc((size_t)space_label_count(space) + 1);
    for (int weapon = 0; weapon < tables->wheel.count; weapon++)
        for (int32_t i = 0; i < tables->wheel.weapons[weapon]->state_count; i++)
            intended[space->first_label[weapon] + i] =
                tables->weapons[weapon]->moves[i].intended_loop;
    const Components components = components_find(graph, intended, true);
    free(intended);
    return components;
}

bool search_has_infinite(const Graph *graph) {
    Components components = unintended_components(graph);
    bool found = false;
    for (uint32_t i = 0; components.any_cycle && i < graph_size(graph); i++)
        found |= components.cyclic[i] && graph->nodes[i].touched && !graph->nodes[i].blocking;
    components_free(&components);
    return found;
}

static void report_all_loops(Report *report) {
    Components components = unintended_components(report->graph);
    report_loops(report, &components, FINDING_INFINITE);
    report_loops(report, &components, FINDING_BLOCK_STRING);
    components_free(&components);
}

static bool comes_before(const Content *content, const Finding *a, const Finding *b) {
    if (a->kind != b->kind || a->kind != FINDING_ROUTE)
        return a->kind < b->kind;
    if (a->weapon != b->weapon)
        return content_find_weapon(content, a->weapon) < content_find_weapon(content, b->weapon);
    return a->damage > b->damage;
}

static bool same_opener(const Finding *a, const Finding *b) {
    return strcmp(a->route.steps[0].state, b->route.steps[0].state) == 0;
}

// Whether the routes listed so far, which do at least as much, leave no place for this one.
static bool is_outdone(const Finding *listed, int32_t count, const Finding *route) {
    int better = 0;
    for (const Finding *other = listed; other < listed + count; other++) {
        if (other->weapon != route->weapon || other->corner > route->corner ||
            (other->meter > 0 && route->meter == 0))
            continue;
        if (route->corner || route->meter > 0 || same_opener(other, route) || ++better > RUNNERS_UP)
            return true;
    }
    return false;
}

static void drop_outdone(Findings *findings) {
    Finding *items = findings->items;
    int32_t count = 0;
    for (int32_t i = 0; i < findings->count; i++) {
        if (items[i].kind == FINDING_ROUTE && is_outdone(items, count, &items[i]))
            finding_free(&items[i]);
        else
            items[count++] = items[i];
    }
    findings->count = count;
    arrsetlen(findings->items, (size_t)count);
}

// Stable, so that of two equal routes the one that needs less comes first.
static void rank(Findings *findings) {
    Finding *items = findings->items;
    for (int32_t i = 1; i < findings->count; i++) {
        const Finding moved = items[i];
        int32_t at = i;
        for (; at > 0 && comes_before(findings->content, &moved, &items[at - 1]); at--)
            items[at] = items[at - 1];
        items[at] = moved;
    }
    drop_outdone(findings);
    for (int32_t i = 0; i < findings->count; i++) {
        Finding *route = &items[i];
        route->best = route->kind == FINDING_ROUTE && (i == 0 || route[-1].weapon != route->weapon);
        route->kills = route->best && !route->endless &&
                       route->damage >= findings->content->tables.fighter.health;
    }
}

bool search_report(const Graph *graph, const Start *starts, Findings *findings) {
    Report report = {graph, starts, findings, true};
    if (report_all_routes(&report))
        report_all_loops(&report);
    rank(findings);
    return report.confirmed;
}
