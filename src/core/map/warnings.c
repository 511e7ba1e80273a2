/* What is allowed in a map, but is probably not what its author meant. */
#include "map_file.h"

typedef void warn_function(const snake_error *warning, void *context);

/* ---- The lines outside the grid ---- */

/* Whether a line may be a row with typing mistakes: it has at most two characters that are no
 * cells, or it is as wide as the grid and half cells. That is also true of some comments and
 * titles, so it is only a warning. */
static bool looks_like_row(const snake_map *map, snake_text line)
{
    const map_style *style = &map->style;
    const snake_text content = snake_line_content(line);
    const int32_t unknown = snake_line_count_unknown(&style->legend, line);
    const int32_t width = snake_line_width(content);
    int32_t first = 0;
    int32_t last = 0;
    if (style->fenced || snake_line_kind(&style->legend, line) == LINE_BLANK)
        return false;
    if (unknown <= 2) /* but "L1" is a name, and "32 22" a size */
        return width > SHORT_NAME_BYTES &&
               (style->is_table || !snake_line_is_size(content, &first, &last));
    const bool is_walled_in = text_begins(content, "#") && content.at[content.size - 1] == '#';
    return width == map->size.width &&
           (is_walled_in || 2 * unknown <= width - snake_text_count(content, " "));
}

/* False if the line has its effect. nSnake's levels have a date and a comment, which mean none. */
static bool explain_idle_key(const snake_map *map, const key_line *key, snake_error *warning)
{
    int32_t number = 0;
    snake_error cause;
    if (key->known) {
        if (snake_key_read(key->known, key->value, &number, &cause))
            return false;
        snake_error_set(warning, 0, 0, "this line has no effect; %s", cause.message);
        return true;
    }
    if (map->style.fenced &&
        (snake_text_is(key->name, "date") || snake_text_is(key->name, "comment")))
        return false;
    snake_error_set(warning, 0, 0, "the key '%.*s' has no effect; the keys are",
                    key->name.size < 30 ? (int)key->name.size : 30, key->name.at);
    for (int32_t i = 0; snake_key_at(i); i++)
        snake_text_append(warning->message, sizeof warning->message, "%s %s", i > 0 ? "," : "",
                          snake_key_at(i)->name);
    return true;
}

void snake_map_check_keys(const snake_map *map, warn_function *warn, void *context)
{
    snake_reader prose = snake_prose_open(map);
    const char *grid_at = memchr(prose.rest.at, '\0', prose.rest.size);
    for (snake_text line; snake_reader_next(&prose, &line);) {
        const bool is_above = line.at < grid_at;
        const bool is_next_to_grid =
            prose.rest.at == grid_at || line.at == grid_at + PROSE_GRID.size;
        key_line key = {0};
        const bool is_key = snake_key_split(line, &key) && !text_begins(line, SEPARATOR_LINE);
        snake_error warning;
        if (is_next_to_grid && !key.known && looks_like_row(map, line))
            snake_error_set(&warning, 0, 0,
                            "the line %s the grid looks like a row, but is not read as one; mend "
                            "it, or put an empty line between them",
                            is_above ? "above" : "below");
        else if (!is_key || !explain_idle_key(map, &key, &warning))
            continue;
        if (is_above) { /* the map does not know how many lines the grid had */
            warning.line = prose.line;
            warning.column = 1;
        }
        warn(&warning, context);
    }
}

/* ---- Edges and portals ---- */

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

/* A way through a portal has floor on one side of one end, and on the far side of the other. */
static void check_portal(const snake_map *map, int32_t index, warn_function *warn, void *context)
{
    const snake_cell *ends = map->portals[index].ends;
    for (int32_t dir = 0; dir < 4; dir++)
        if (!map_is_wall(map, map_beyond(map, ends[0], (snake_dir)dir)) &&
            !map_is_wall(map, map_beyond(map, ends[1], snake_dir_reverse((snake_dir)dir))))
            return;
    snake_error warning;
    snake_error_set(
        &warning, 0, 0,
        "the portal '%c' at row %d, column %d of the grid only leads into walls; a head "
        "keeps its heading, so give the two ends floor on opposite sides",
        MAP_PORTAL_LETTERS[index], (int)(ends[0] / map->size.width + 1),
        (int)(ends[0] % map->size.width + 1));
    warn(&warning, context);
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
    for (int32_t i = 0; i < MAP_PORTAL_COUNT; i++)
        if (map->portals[i].count == 2)
            check_portal(map, i, warn, context);
    if (snake_map_is_ringed(map, 0))
        return;
    snake_survey *survey = snake_survey_new(map, SNAKE_MAX_PLAYERS);
    for (size_t i = 0; survey && i < COUNT(edges); i++)
        check_edge(map, survey, &edges[i], warn, context);
    snake_survey_free(survey);
}
