#include "ui/screens/stars.h"

wchar_t stars_glyph(const display *out)
{
    return out->look->blocks ? L'\u2605' : L'*';
}

void stars_draw(display *out, rect row, int32_t won, bool selected)
{
    canvas_fill(&out->page, row, out->look->blocks ? L'\u2606' : L'.',
                selected ? ROLE_SELECTED : ROLE_FAINT);
    row.width = won;
    canvas_fill(&out->page, row, stars_glyph(out), selected ? ROLE_SELECTED : ROLE_PRIZE);
}

int32_t stars_most(const campaign *levels)
{
    int32_t most = 0;
    for (int32_t i = 0; i < levels->pack.count; i++)
        most +=
            levels->pack.levels[i].broken ? levels->progress.levels[i].stars : PROGRESS_MAX_STARS;
    return most;
}

int64_t stars_total_moves(const progress *made)
{
    int64_t moves = 0;
    for (int32_t i = 0; i < made->count; i++)
        moves += made->levels[i].moves;
    return moves;
}
