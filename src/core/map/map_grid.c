/* Reads the rows of a map: either digits, whose separators mean nothing, or a drawing, in which
 * every column counts. */
#include "map.h"

#include <string.h>

typedef struct {
    snake_reader rows;
    map_style style;
    bool digits;
    bool keeps_margins; /* blank rows and columns round a drawing are floor */
    snake_text margin;  /* the blanks that all drawn rows begin with */
    grid size;
} layout;

static bool has(snake_text text, char c)
{
    return text.size > 0 && memchr(text.at, c, text.size);
}

static void detect_style(layout *form)
{
    const snake_text all = form->rows.rest;
    bool ones_touch = false;
    for (size_t i = 0; i + 2 < all.size; i++) {
        const bool digit = all.at[i] == '0' || all.at[i] == '1';
        ones_touch |= all.at[i] == '1' && all.at[i + 1] == '1';
        if (digit && !form->style.separator && strchr(" \t,;|", all.at[i + 1]) &&
            strchr("01 ", all.at[i + 2]))
            form->style.separator = all.at[i + 1];
    }
    form->style.wall = has(all, '1') && !has(all, '#') ? '1' : '#';
    form->style.floor = has(all, '.') ? '.' : has(all, '0') ? '0' : ' ';
    form->digits =
        !has(all, '#') && !has(all, '.') && (has(all, '0') || (has(all, '1') && !ones_touch));
    if (form->digits) {
        form->style.wall = '1';
        form->style.floor = '0';
    }
    if (!form->digits || ones_touch)
        form->style.separator = '\0';
}

static void find_margin(layout *form)
{
    snake_reader rows = form->rows;
    for (snake_text line; snake_reader_next(&rows, &line);) {
        const snake_text drawn = snake_text_trim(line);
        if (drawn.size == 0)
            continue;
        if (!form->margin.at)
            form->margin = (snake_text){line.at, (size_t)(drawn.at - line.at)};
        size_t same = 0;
        while (same < form->margin.size && line.at + same < drawn.at &&
               line.at[same] == form->margin.at[same])
            same++;
        form->margin.size = same;
    }
}

/* The part of a line that holds cells. */
static snake_text cells_of(const layout *form, snake_text line)
{
    const snake_text drawn = snake_text_trim(line);
    if (form->keeps_margins)
        return line;
    if (drawn.size == 0)
        return drawn;
    line.size = (size_t)(drawn.at - line.at) + drawn.size;
    return text_from(line, form->margin.size);
}

static bool fail_character(snake_text line, const char *at, int32_t number, snake_error *error)
{
    const char *hint = "use '#' or '1' for a wall, '.' or '0' for floor";
    const int32_t column = snake_text_column(line, at);
    const line_kind kind = snake_map_classify(line);
    if (kind == LINE_COMMENT || kind == LINE_PAIR)
        hint = "keys and comments go above the grid";
    else if (map_is_separator(*at))
        hint = "separators may stand only in a grid of plain 0s and 1s";
    if (*at == '\t')
        return FAIL(error, number, column, "a tab has no fixed width; use spaces or '.' for floor");
    if (*at < ' ' || *at > '~')
        return FAIL(error, number, column, "this is not a map character; %s", hint);
    return FAIL(error, number, column, "'%c' is not a map character; %s", *at, hint);
}

/* Counts the cells of a row and, if there is a map yet, stores them from `first` on. */
static bool read_row(const layout *form, snake_text line, int32_t number, snake_map *map,
                     snake_cell first, int32_t *count, snake_error *error)
{
    *count = 0;
    for (snake_text rest = cells_of(form, line); rest.size > 0;) {
        const char *at = rest.at;
        const size_t blank = text_blank(rest);
        rest = text_from(rest, blank ? blank : 1);
        if (form->digits && (blank || map_is_separator(*at)))
            continue;
        int mark = blank == 2 ? SNAKE_MARK_FLOOR : map_mark_of(*at);
        if (mark < 0 && form->style.fenced && *at > ' ' && *at <= '~')
            mark = SNAKE_MARK_FLOOR; /* as nSnake has it */
        if (mark < 0)
            return fail_character(line, at, number, error);
        if (*count == SNAKE_MAX_SIDE)
            return FAIL(error, number, snake_text_column(line, at),
                        "this row is too long; a map may be at most 1024x1024");
        if (map && !snake_map_set_mark(map, first + *count, (snake_mark)mark))
            return FAIL(error, number, snake_text_column(line, at),
                        "this is a ninth start; a map may have eight, one for each player");
        ++*count;
    }
    return true;
}

static bool is_skipped(const layout *form, int32_t count)
{
    return form->digits && count == 0;
}

static bool measure(layout *form, snake_error *error)
{
    snake_reader rows = form->rows;
    int32_t votes = 0;
    for (snake_text line; snake_reader_next(&rows, &line);) {
        int32_t count = 0;
        if (!read_row(form, line, rows.line, NULL, 0, &count, error))
            return false;
        if (is_skipped(form, count))
            continue;
        if (++form->size.height > SNAKE_MAX_SIDE)
            return FAIL(error, rows.line, 1, "too many rows; a map may be at most 1024x1024");
        /* Digits go by the majority, so that the blame falls on the odd row even if it is first. */
        if (form->digits ? votes == 0 : count > form->size.width)
            form->size.width = count;
        votes += count == form->size.width ? 1 : -1;
    }
    return form->size.width > 0 || FAIL(error, form->rows.line, 1, "the grid is empty");
}

/* Needs the whole grid, since an exit may lie in a later row. */
static bool check_starts(const snake_map *map, const snake_error *places, snake_error *error)
{
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        if (map->starts[player] != SNAKE_NO_CELL && snake_map_exits(map, map->starts[player]) == 0)
            return FAIL(error, places[player].line, places[player].column,
                        "this start is walled in; give it floor to move to");
    return true;
}

static bool fill(const layout *form, snake_map *map, snake_error *error)
{
    snake_reader rows = form->rows;
    snake_error places[SNAKE_MAX_PLAYERS] = {{0}};
    int32_t starts = 0;
    snake_cell first = 0;
    for (snake_text line; snake_reader_next(&rows, &line);) {
        int32_t count = 0;
        if (form->digits && read_row(form, line, rows.line, NULL, 0, &count, error) && count > 0 &&
            count != form->size.width)
            return FAIL(error, rows.line, snake_text_column(line, line.at + line.size),
                        "this row has %d cells, but others have %d; give all the same length",
                        (int)count, (int)form->size.width);
        if (!read_row(form, line, rows.line, map, first, &count, error))
            return false;
        for (size_t i = 0;
             i < line.size && starts < SNAKE_MAX_PLAYERS && map->starts[starts] != SNAKE_NO_CELL;
             i++)
            if (map_mark_of(line.at[i]) >= SNAKE_MARK_START)
                places[starts++] = (snake_error){.line = rows.line,
                                                 .column = snake_text_column(line, line.at + i)};
        first += is_skipped(form, count) ? 0 : form->size.width;
    }
    return check_starts(map, places, error);
}

static snake_map *read_rows(layout form, snake_error *error)
{
    if (!form.keeps_margins)
        find_margin(&form);
    if (!measure(&form, error))
        return NULL;
    snake_map *map = snake_map_new(form.size.width, form.size.height);
    if (!(map ? fill(&form, map, error) : FAIL_MEMORY(error))) {
        snake_map_free(map);
        return NULL;
    }
    map->style = form.style;
    map->style.indent = (int32_t)form.margin.size;
    return map;
}

/* Narrows `rows` to the lines from the first that is not blank to the last. */
static snake_reader without_blank_ends(snake_reader rows)
{
    snake_reader kept = {{rows.rest.at, 0}, rows.line};
    for (snake_text line; snake_reader_next(&rows, &line);) {
        if (snake_text_trim(line).size == 0)
            continue;
        if (kept.rest.size == 0)
            kept = (snake_reader){line, rows.line - 1};
        kept.rest.size = (size_t)(rows.rest.at - kept.rest.at);
    }
    return kept;
}

snake_map *snake_map_read_grid(snake_reader rows, bool fenced, snake_error *error)
{
    layout form = {.rows = without_blank_ends(rows), .style = {.line_end = "\n", .fenced = fenced}};
    detect_style(&form);
    snake_map *map = read_rows(form, error);
    if (!fenced || form.digits || (map && snake_map_is_ringed(map, 0)))
        return map;
    /* Between `start` and `end`, spaces round an open board are part of it. */
    snake_map_free(map);
    form.rows = rows;
    form.keeps_margins = true;
    return read_rows(form, error);
}
