/* Tells a drawing that has a blank after each character from one whose blanks are all floor.
 *
 *     # # # # # #        # # # # # #        #   #   #        # # # # # #
 *     # . . . . #        #         #
 *     # . # . . .        #   # #   #        #   #   #        # # # # # #
 *     # # # # # #        # # # # # #
 *
 * The first is spaced, since it writes its floor out and the blanks have no other job. The second
 * is too, since without them it is a board with a wall round it. The others are open fields with
 * pillars: without the blanks they would have no such wall. */
#include "map_file.h"

/* Of one row or of all. A gap is the blanks, if any, between two characters. */
typedef struct {
    int32_t characters, floor_characters;
    int32_t gaps, single_gaps;
    int32_t off_step;    /* characters that are an odd number of columns from the one before */
    int32_t blank_cells; /* that the longer gaps hold, if the drawing is spaced */
    int32_t first, last; /* the columns of a row's outer characters */
} spacing;

static spacing count_row(const map_file *file, int32_t line)
{
    spacing row = {0};
    row_reader reader = {.style = &file->style, .rest = file->lines[line].text};
    int32_t column = 0;
    for (row_cell cell; snake_row_next(&reader, &cell); column++) {
        snake_mark mark = SNAKE_MARK_WALL;
        if (cell.glyph == ' ' || cell.glyph == '\t')
            continue;
        if (snake_glyph_mark(&file->style, cell.glyph, &mark) && mark == SNAKE_MARK_FLOOR)
            row.floor_characters++;
        if (row.characters++ == 0) {
            row.first = column;
        } else {
            const int32_t gap = column - row.last - 1;
            row.gaps++;
            row.single_gaps += gap == 1 ? 1 : 0;
            row.off_step += gap % 2 == 0 ? 1 : 0;
            row.blank_cells += gap / 2;
        }
        row.last = column;
    }
    return row;
}

/* Whether single gaps span more than half of a width, as in a spaced wall with a door in it. Each
 * spans two columns. One alone proves nothing. */
static bool is_spaced_row(const spacing *row, int32_t width)
{
    return row->single_gaps > 1 && 2 * row->single_gaps > width / 2;
}

/* Dots that only mark the corners of an open field are far fewer than a third. A tenth of the gaps
 * may be typing mistakes, which are then reported. */
static bool writes_its_floor(const spacing *all)
{
    return 3 * all->floor_characters >= all->characters && 10 * all->single_gaps >= 9 * all->gaps;
}

/* `walled_steps` counts the rows that reach both sides, as the row above them does. Upright stripes
 * do that too, but would leave no floor between them. Here too a tenth of the gaps may be typing
 * mistakes. */
static bool is_walled_board(const spacing *all, int32_t walled_steps, grid size)
{
    const int64_t inside = (int64_t)(size.width - 2) * (size.height - 2);
    const int64_t floor = all->floor_characters + all->blank_cells;
    return 10 * all->off_step <= all->gaps && inside > 0 && 2 * walled_steps >= size.height - 1 &&
           3 * floor >= inside;
}

bool snake_map_is_spaced(const map_file *file)
{
    const spacing top = count_row(file, file->rows.first);
    const spacing bottom = count_row(file, file->rows.end - 1);
    const int32_t width = top.last - top.first;
    if (!is_spaced_row(&top, width) || !is_spaced_row(&bottom, width))
        return false;

    spacing all = {0};
    int32_t walled_steps = 0;
    bool above_is_walled = false;
    for (int32_t i = file->rows.first; i < file->rows.end; i++) {
        const spacing row = count_row(file, i);
        const bool is_walled = row.first == top.first && row.last == top.last;
        all.characters += row.characters;
        all.floor_characters += row.floor_characters;
        all.gaps += row.gaps;
        all.single_gaps += row.single_gaps;
        all.blank_cells += row.blank_cells;
        all.off_step += row.off_step;
        if (row.characters > 0 && (row.first - top.first) % 2 != 0)
            all.off_step++;
        if (is_walled && above_is_walled)
            walled_steps++;
        above_is_walled = is_walled;
    }
    const grid size = {width / 2 + 1, file->rows.end - file->rows.first};
    const bool top_is_wall = 2 * top.floor_characters < top.characters;
    return writes_its_floor(&all) || (top_is_wall && is_walled_board(&all, walled_steps, size));
}
