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
    char keys[100];
    snake_keys_list(keys, sizeof keys);
    note_reader notes = snake_notes_open(&map->notes);
    const char *grid_at = notes.below.rest.at;
    for (note one; snake_notes_next(&notes, &one);) {
        snake_text key;
        snake_text value;
        snake_error warning;
        const int32_t column = one.is_above ? 1 : 0;
        const bool is_next_to_grid = one.whole.at == grid_at || text_end(one.whole) == grid_at;
        if (text_begins(one.line, SEPARATOR_LINE))
            continue;
        if (snake_key_split(one.line, &key, &value) && !snake_key_is_known(key))
            snake_error_set(&warning, one.number, column,
                            "the key '%.*s' has no effect; the keys are %s",
                            key.size < 30 ? (int)key.size : 30, key.at, keys);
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

/* A gap is a stretch of an edge between walls. In an edge that is mostly open, it counts only if
 * all of it is blocked: the rest is an open board with a wall that happens to touch the far side.
 */
static void check_edge(const snake_map *map, const snake_survey *survey, const map_edge *edge,
                       warn_function *warn, void *context)
{
    const bool is_mostly_wall = 2 * count_walls(map, edge) >= edge->length;
    for (int32_t i = 0; i < edge->length; i++) {
        snake_cell first_blocked = SNAKE_NO_CELL;
        bool has_way_out = false;
        for (; i < edge->length && !map_is_wall(map, cell_on(edge, i)); i++) {
            const snake_cell cell = cell_on(edge, i);
            if (!map_is_floor(map, cell) || survey->zones[cell] == SNAKE_ZONE_SEALED)
                continue;
            if (!map_is_wall(map, map_beyond(map, cell, edge->out)))
                has_way_out = true;
            else if (first_blocked == SNAKE_NO_CELL)
                first_blocked = cell;
        }
        if (first_blocked == SNAKE_NO_CELL || (has_way_out && !is_mostly_wall))
            continue;
        snake_error warning;
        snake_error_set(&warning, 0, 0,
                        "the gap in the %s edge at row %d, column %d of the grid leads into a "
                        "wall; open the opposite edge too, or close it",
                        edge->name, (int)(first_blocked / map->size.width + 1),
                        (int)(first_blocked % map->size.width + 1));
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
    snake_survey *survey = snake_survey_new(map, SNAKE_MAX_PLAYERS);
    for (size_t i = 0; survey && i < COUNT(edges); i++)
        check_edge(map, survey, &edges[i], warn, context);
    snake_survey_free(survey);
}
