/* A map's prose: the lines of its file outside the grid. They stay as they were written, except
 * that a spreadsheet's quotes and padding come off on reading and go back on in writing. */
#include "map_file.h"

#include <stdlib.h>

prose_reader snake_prose_open(const map_prose *prose)
{
    const snake_text all = {prose->text ? prose->text : "", prose->size};
    return (prose_reader){{{all.at, prose->grid_at}, 0}, {text_from(all, prose->grid_at), 0}};
}

bool snake_prose_next(prose_reader *reader, prose_line *next)
{
    next->is_above = reader->above.rest.size > 0;
    snake_reader *lines = next->is_above ? &reader->above : &reader->below;
    if (!snake_reader_next(lines, &next->line))
        return false;
    next->whole = text_between(next->line.at, lines->rest.at);
    next->number = next->is_above ? lines->line : 0;
    return true;
}

bool snake_prose_replace(snake_map *map, text_buffer *text, size_t grid_at)
{
    map_prose prose = {.grid_at = grid_at};
    prose.text = snake_buffer_finish(text, &prose.size);
    if (!prose.text)
        return false;
    free(map->prose.text);
    map->prose = prose;
    return true;
}

/* Adds a line as the text of its first cell. False, adding nothing, if no spreadsheet wrote it. */
static bool add_decoded(text_buffer *out, const map_style *style, snake_text line)
{
    snake_text content = snake_line_content(line);
    const bool is_quoted = text_begins(line, "\"") && content.at > line.at;
    if (content.size == 0 || (!is_quoted && line.at[line.size - 1] != style->separator))
        return false;
    if (!is_quoted && content.at[content.size - 1] == style->separator)
        return false;
    for (size_t i = 0; i < content.size; i++) {
        snake_buffer_add_char(out, content.at[i]);
        if (is_quoted && content.at[i] == '"')
            i++;
    }
    return true;
}

static void add_lines(text_buffer *out, map_style *style, snake_text text)
{
    if (!style->is_sheet) {
        snake_buffer_add(out, text);
        return;
    }
    snake_reader lines = {text, 0};
    for (snake_text line; snake_reader_next(&lines, &line);) {
        if (add_decoded(out, style, line))
            style->pads_prose = true;
        else
            snake_buffer_add(out, line);
        snake_buffer_add(out, text_between(text_end(line), lines.rest.at));
    }
}

bool snake_prose_keep(snake_map *map, snake_text above, snake_text below)
{
    text_buffer out = {0};
    map->style.pads_prose = map->style.is_sheet && above.size == 0 && below.size == 0;
    add_lines(&out, &map->style, above);
    const size_t grid_at = out.size;
    add_lines(&out, &map->style, below);
    return snake_prose_replace(map, &out, grid_at);
}

static void add_quoted(text_buffer *out, snake_text text)
{
    snake_buffer_add_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        if (text.at[i] == '"')
            snake_buffer_add_char(out, '"');
        snake_buffer_add_char(out, text.at[i]);
    }
    snake_buffer_add_char(out, '"');
}

static void add_padded(text_buffer *out, const map_style *style, int32_t columns, snake_text line)
{
    if (text_begins(line, SEPARATOR_LINE) || snake_line_kind(&style->legend, line) == LINE_BLANK ||
        snake_line_content(line).size == 0) {
        snake_buffer_add(out, line);
        return;
    }
    /* A single separator after bare words would be read as a part of them. */
    if (style->quoted || columns == 2 || text_has(line, style->separator) || text_has(line, '"'))
        add_quoted(out, line);
    else
        snake_buffer_add(out, line);
    for (int32_t i = 1; i < columns; i++)
        snake_buffer_add_char(out, style->separator);
}

void snake_prose_write(text_buffer *out, const map_style *style, int32_t columns,
                       snake_reader lines)
{
    if (!style->pads_prose || !text_is_among((uint32_t)style->separator, SHEET_SEPARATORS)) {
        snake_buffer_add(out, lines.rest);
        return;
    }
    /* Past the limit the text is of no use, and padding might make it very large. */
    for (snake_text line; out->size <= SNAKE_MAX_MAP_BYTES && snake_reader_next(&lines, &line);) {
        add_padded(out, style, columns, line);
        snake_buffer_add(out, text_between(text_end(line), lines.rest.at));
    }
}
