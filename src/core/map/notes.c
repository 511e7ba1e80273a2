/* A map's notes: the lines of its file outside the grid. They stay as they were written, except
 * that a spreadsheet's quotes and padding come off on reading and go back on in writing. */
#include "map_file.h"

#include <stdlib.h>

note_reader snake_notes_open(const map_notes *notes)
{
    const snake_text all = {notes->text ? notes->text : "", notes->size};
    return (note_reader){{{all.at, notes->grid_at}, 0}, {text_from(all, notes->grid_at), 0}};
}

bool snake_notes_next(note_reader *reader, note *next)
{
    next->is_above = reader->above.rest.size > 0;
    snake_reader *lines = next->is_above ? &reader->above : &reader->below;
    if (!snake_reader_next(lines, &next->line))
        return false;
    next->whole = text_between(next->line.at, lines->rest.at);
    next->number = next->is_above ? lines->line : 0;
    return true;
}

bool snake_notes_replace(snake_map *map, text_buffer *text, size_t grid_at)
{
    map_notes notes = {.grid_at = grid_at};
    notes.text = snake_buffer_finish(text, &notes.size);
    if (!notes.text)
        return false;
    free(map->notes.text);
    map->notes = notes;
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
        snake_buffer_add(out, (snake_text){content.at + i, 1});
        if (is_quoted && content.at[i] == '"')
            i++;
    }
    return true;
}

static void add_lines(text_buffer *out, map_style *style, snake_text text)
{
    snake_reader lines = {text, 0};
    for (snake_text line; snake_reader_next(&lines, &line);) {
        if (style->is_sheet && add_decoded(out, style, line))
            style->pads_notes = true;
        else
            snake_buffer_add(out, line);
        snake_buffer_add(out, text_between(text_end(line), lines.rest.at));
    }
}

bool snake_notes_keep(snake_map *map, snake_text above, snake_text below)
{
    text_buffer out = {0};
    map->style.pads_notes = map->style.is_sheet && above.size == 0 && below.size == 0;
    add_lines(&out, &map->style, above);
    const size_t grid_at = out.size;
    add_lines(&out, &map->style, below);
    return snake_notes_replace(map, &out, grid_at);
}

static void add_quoted(text_buffer *out, snake_text text)
{
    snake_buffer_add_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        if (text.at[i] == '"')
            snake_buffer_add_char(out, '"');
        snake_buffer_add(out, (snake_text){text.at + i, 1});
    }
    snake_buffer_add_char(out, '"');
}

void snake_notes_write(text_buffer *out, const map_style *style, int32_t columns, const note *one)
{
    const snake_text line = one->line;
    if (!style->pads_notes || text_begins(line, SEPARATOR_LINE) ||
        !text_is_among((uint32_t)style->separator, SHEET_SEPARATORS) ||
        snake_line_kind(&style->legend, line) == LINE_BLANK || snake_line_content(line).size == 0) {
        snake_buffer_add(out, one->whole);
        return;
    }
    /* A single separator after bare words would be read as a part of them. */
    if (style->quoted || columns == 2 || text_has(line, style->separator) || text_has(line, '"'))
        add_quoted(out, line);
    else
        snake_buffer_add(out, line);
    for (int32_t i = 1; i < columns; i++)
        snake_buffer_add_char(out, (uint32_t)style->separator);
    snake_buffer_add(out, text_from(one->whole, line.size));
}
