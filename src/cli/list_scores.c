/* --scores */
#include "cli/commands.h"

#include "cli/output.h"
#include "session/plan/modes.h"
#include "store/levels/pack.h"
#include "store/scores/scores.h"

#include <inttypes.h>
#include <stdlib.h>

enum { NAME_COLUMNS = 16, RULES_SIZE = 512 };

/* Which tables -m and --mode ask for. */
typedef struct {
    const char *mode; /* NULL for any */
    uint64_t boards[PACK_MAX_LEVELS];
    int32_t board_count; /* 0 for any */
} table_filter;

static bool want_pack(table_filter *filter, const char *name, problem *why)
{
    pack opened;
    if (!pack_open(&opened, name, LEVELS_ANYWHERE, why))
        return false;
    for (int32_t i = 0; i < opened.count; i++)
        if (pack_read_level(&opened, i, why) && !opened.levels[i].broken)
            filter->boards[filter->board_count++] = opened.levels[i].board;
    pack_close(&opened);
    return true;
}

/* With --wrap a level is another board. That one is wanted too, or else that one alone. */
static bool want_level(table_filter *filter, const char *name, bool only_wrapped, problem *why)
{
    level opened;
    if (!level_open(&opened, name, LEVELS_ANYWHERE, why))
        return false;
    if (!only_wrapped)
        filter->boards[filter->board_count++] = snake_map_id(opened.map);
    snake_map *wrapped = snake_map_unring(opened.map);
    level_close(&opened);
    if (!wrapped)
        return PROBLEM_MEMORY(why);
    filter->boards[filter->board_count++] = snake_map_id(wrapped);
    snake_map_free(wrapped);
    return true;
}

static bool make_filter(table_filter *filter, const choices *chosen, problem *why)
{
    const int32_t mode = choices_get(chosen, CHOICE_MODE, UNSET);
    filter->mode = mode == UNSET ? NULL : mode_at(mode)->name;
    filter->board_count = 0;
    if (!chosen->map[0])
        return true;
    if (pack_is_named(chosen->map, LEVELS_ANYWHERE))
        return want_pack(filter, chosen->map, why);
    return want_level(filter, chosen->map, choices_get(chosen, CHOICE_WRAP, false), why);
}

static bool is_wanted(const table_filter *filter, const score *entry)
{
    if (filter->mode && !snake_text_is(score_mode(entry), filter->mode))
        return false;
    const uint64_t board = score_board(entry);
    for (int32_t i = 0; i < filter->board_count; i++)
        if (filter->boards[i] == board)
            return true;
    return filter->board_count == 0;
}

static void print_table(const score *entries, int32_t count)
{
    char rules[RULES_SIZE];
    const bool by_moves = entries->by_moves;
    score_describe_table(entries, rules, sizeof rules);
    output_line(stdout, "%.*s: %s", SPREAD(entries->level), rules);
    for (int32_t i = 0; i < count; i++) {
        printf("%3d. %7" PRId64 "  ", (int)score_rank(entries, i), entries[i].points);
        output_text(stdout, entries[i].player, NAME_COLUMNS);
        if (by_moves)
            printf("  moves %-6d  ", (int)entries[i].moves);
        else
            printf("  length %-5d  ", (int)entries[i].length);
        output_text(stdout, score_day(&entries[i]), 0);
        putchar('\n');
    }
}

static bool print_tables(const scores *all, const table_filter *filter, problem *why)
{
    score_overview overview;
    bool any = false;
    if (!scores_overview(all, &overview, why))
        return false;
    for (int32_t i = 0; i < overview.count; i++) {
        const score *entries = &all->entries[overview.tables[i].first];
        if (!is_wanted(filter, entries))
            continue;
        if (any)
            putchar('\n');
        print_table(entries, overview.tables[i].count);
        any = true;
    }
    if (!any)
        puts(all->count == 0 ? "No scores yet." : "No such scores yet.");
    free(overview.tables);
    return true;
}

static void warn_of_damage(int32_t lines)
{
    problem warning;
    problem_set(&warning, NULL,
                "the score file has damaged lines (%d); the next save moves them to scores.damaged",
                (int)lines);
    output_problem(&warning);
}

int command_scores(const options *given)
{
    table_filter filter;
    scores all = {0};
    problem why;
    const bool ok = make_filter(&filter, &given->chosen, &why) && scores_load(&all, NULL, &why) &&
                    print_tables(&all, &filter, &why);
    if (all.damaged > 0)
        warn_of_damage(all.damaged);
    scores_free(&all);
    return output_status(ok, &why);
}
