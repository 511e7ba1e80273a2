/* What is allowed in a map, but is probably not what its author meant. */
#include "map_file.h"

typedef void warn_function(const snake_error *warning, void *context);

/* "#  ab  #" is a comment, but next to a grid of its own width it may be a row with a slip. */
static bool looks_like_row(const snake_map *map, snake_text line)
{
    line = snake_text_trim(line);
    return text_begins(line, "#") && line.at[line.size - 1] == '#' &&
           snake_text_column(line, text_end(line)) - 1 == map->size.width;
}

void snake_map_check_keys(const snake_map *map, warn_function *warn, void *context)
{
    char keys[120];
    snake_keys_list(keys, sizeof keys);
    prose_reader prose = snake_prose_open(&map->prose);
    const char *grid_at = prose.below.rest.at;
    for (prose_line one; snake_prose_next(&prose, &one);) {
        snake_text key;
        snake_text value;
        snake_error warning;
        snake_error cause;
        const int32_t column = one.is_above ? 1 : 0;
        const bool is_next_to_grid = one.whole.at == grid_at || text_end(one.whole) == grid_at;
        if (text_begins(one.line, SEPARATOR_LINE))
            continue;
        if (snake_key_split(one.line, &key, &value) && !snake_key_is_known(key))
            snake_error_set(&warning, one.number, column,
                            "the key '%.*s' has no effect; the keys are %s",
                            key.size < 30 ? (int)key.size : 30, key.at, keys);
        else if (snake_key_split(one.line, &key, &value) &&
                 !snake_key_check_word(key, value, &cause))
            snake_error_set(&warning, one.number, column, "this line has no effect; %s",
                            cause.message);
        else if (is_next_to_grid && !map->style.fenced && looks_like_row(map, one.line))
            snake_error_set(&warning, one.number, column,
                            "the line %s the grid has words in it, so it is a comment and no row",
                            one.is_above ? "above" : "below");
        else
            continue;
        warn(&warning, context);
    }
}

typedef struct {
    const char *name;
    snake_dir out; /* the way over it */
    snake_cell first;
    int32_t step, length;
} map_edge;

static snake_cell cell_on(const map_edge *edge, int32_t index)
{
    return edge->first + index * edge->step;
}

static int32_t count_walls(const snake_map *map, const map_edge *edge)
{
    int32_t walls = 0;
    for (int32_t i = 0; i < edge->length; i++)
        if (map_is_wall(map, cell_on(edge, i)))
            walls++;
    return walls;
}

/* A stretch of an edge between walls. */
typedef struct {
    int32_t end;              /* the index just past it */
    snake_cell first_blocked; /* whose way over the edge leads into a wall, or SNAKE_NO_CELL */
    bool has_way_out;
} edge_gap;

static edge_gap follow_gap(const snake_map *map, const snake_survey *survey, const map_edge *edge,
                           int32_t from)
{
    edge_gap gap = {.end = from, .first_blocked = SNAKE_NO_CELL};
    for (; gap.end < edge->length && !map_is_wall(map, cell_on(edge, gap.end)); gap.end++) {
        const snake_cell cell = cell_on(edge, gap.end);
        if (!map_is_floor(map, cell) || survey->zones[cell] == SNAKE_ZONE_SEALED)
            continue;
        if (!map_is_wall(map, map_beyond(map, cell, edge->out)))
            gap.has_way_out = true;
        else if (gap.first_blocked == SNAKE_NO_CELL)
            gap.first_blocked = cell;
    }
    return gap;
}

/* In an edge that is mostly open, a gap counts only if all of it is blocked. Otherwise it is just
 * an open board with a wall that touches the far side. */
static void check_edge(const snake_map *map, const snake_survey *survey, const map_edge *edge,
                       warn_function *warn, void *context)
{
    const bool is_mostly_wall = 2 * count_walls(map, edge) >= edge->length;
    for (int32_t from = 0; from < edge->length;) {
        const edge_gap gap = follow_gap(map, survey, edge, from);
        from = gap.end + 1;
        if (gap.first_blocked == SNAKE_NO_CELL || (gap.has_way_out && !is_mostly_wall))
            continue;
        snake_error warning;
        snake_error_set(&warning, 0, 0,
                        "the gap in the %s edge at row %d, column %d of the grid leads into a "
                        "wall; open the opposite edge too, or close it",
                        edge->name, (int)(gap.first_blocked / map->size.width + 1),
                        (int)(gap.first_blocked % map->size.width + 1));
        warn(&warning, context);
    }
}

void snake_map_check_edges(const snake_map *map, warn_function *warn, void *context)
{
    const int32_t width = map->size.width;
    const int32_t height = map->size.height;
    const map_edge edges[] = {
        {"top", SNAKE_UP, 0, 1, width},
        {"left", SNAKE_LEFT, 0, width, height},
        {"right", SNAKE_RIGHT, width - 1, width, height},
        {"bottom", SNAKE_DOWN, (height - 1) * width, 1, width},
    };
    if (snake_map_is_ringed(map, 0)) /* which spares most maps the survey */
        return;
    snake_survey *survey = snake_survey_new(map, SNAKE_MAX_PLAYERS);
    for (size_t i = 0; survey && i < COUNT(edges); i++)
        check_edge(map, survey, &edges[i], warn, context);
    snake_survey_free(survey);
}
