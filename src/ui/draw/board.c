#include "ui/draw/board.h"

#include <stdio.h>

static scene *inner(board *shown)
{
    scene_facts *facts = &shown->inner.facts;
    *facts = (scene_facts){shown->game,         shown->game,
                           shown->next,         shown->title,
                           shown->best,         .two_at_keyboard = shown->split,
                           .word = shown->word, .needs_footer = shown->needs_footer};
    if (shown->slow_link)
        snprintf(facts->items[0], sizeof facts->items[0], "slow link");
    return &shown->inner;
}

void board_draw(board *shown, display *out)
{
    scene_lay_out(inner(shown), out);
    scene_draw(&shown->inner, out);
    shown->layout = shown->inner.layout;
}

void board_show_step(board *shown, display *out, const snake_events *events)
{
    scene_show_step(inner(shown), out, events);
}

void board_show_head(board *shown, display *out, int32_t player)
{
    (void)player;
    scene_update(inner(shown), out, &(timeline_changes){0});
}

rect board_head_area(const board *shown)
{
    return view_locate(&shown->inner.views[0], snake_game_player(shown->game, 0)->head);
}
