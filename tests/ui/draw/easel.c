#include "easel.h"

#include <stdlib.h>
#include <string.h>

static easel one;

void easel_close(void)
{
    snake_game_free(one.game);
    canvas_free(&one.out.page);
    one = (easel){0};
}

easel *easel_open(snake_game *game, terminal_kind kind)
{
    choices chosen;
    easel_close();
    choices_init(&chosen);
    chosen.value[CHOICE_ZOOM] = kind.zoom ? kind.zoom : AUTOMATIC;
    one.game = game;
    one.dice = 1;
    one.out.colours = kind.colours ? kind.colours : 256;
    one.out.has_half_block = true;
    display_choose(&one.out, &chosen, kind.theme);
    ck_assert(
        canvas_resize(&one.out.page, kind.width ? kind.width : 80, kind.height ? kind.height : 24));
    scene_init(&one.shown, game);
    easel_draw_all(&one);
    return &one;
}

snake_game *twisted_game(snake_twist twist)
{
    snake_error error;
    snake_map *map = map_of(GARDEN_MAP);
    snake_rules rules = snake_mode_rules(SNAKE_ARCADE);
    rules.twist = twist;
    rules.food = 3;
    snake_game *game = snake_game_new(map, &rules, 1, &error);
    ck_assert_msg(game, "%s", error.message);
    snake_map_free(map);
    return game;
}

snake_game *box_game(const char *keys, rect size_and_start, snake_mode mode, int32_t food)
{
    char *rows = box_text(size_and_start.width, size_and_start.height);
    rows[size_and_start.y * (size_and_start.width + 1) + size_and_start.x] = '>';
    snake_error error;
    snake_map *map = snake_map_parse(rows, strlen(rows), &error);
    ck_assert_msg(map, "%s", error.message);
    free(rows);
    snake_text name;
    snake_text value;
    if (snake_text_pair(snake_text_of(keys), &name, &value))
        ck_assert(
            snake_map_set_key(map, formatted("%.*s", (int)name.size, name.at), value.at, &error));
    snake_rules rules = snake_mode_rules(mode);
    snake_rules_apply_map(&rules, map);
    rules.food = food;
    snake_game *game = snake_game_new(map, &rules, 1, &error);
    ck_assert_msg(game, "%s", error.message);
    snake_map_free(map);
    return game;
}

static snake_input all_ahead(void)
{
    snake_input input;
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        input.turn[i] = SNAKE_AHEAD;
    return input;
}

easel *easel_open_arena(int32_t snakes, terminal_kind kind)
{
    static const char *const names[SNAKE_MAX_PLAYERS] = {"Ann", "Ben", "Cat", "Dan",
                                                         "Ed",  "Fay", "Gus", "Hal"};
    easel *at = easel_open(box_game("", (rect){8, 6, 32, 22}, SNAKE_ARENA, 8), kind);
    snake_input input = all_ahead();
    for (int32_t i = 0; i < snakes; i++) {
        input.turn[i] = SNAKE_JOIN;
        at->shown.facts.players[i].name = names[i];
    }
    at->shown.facts.in_room = true;
    easel_step(at, input);
    easel_draw_all(at);
    return at;
}

void easel_draw_all(easel *at)
{
    canvas_clear(&at->out.page);
    scene_lay_out(&at->shown, &at->out);
    scene_draw(&at->shown, &at->out);
}

void easel_step(easel *at, snake_input input)
{
    snake_events events;
    snake_game_step(at->game, &input, &events);
    easel_note(at, &events);
}

void easel_note(easel *at, const snake_events *events)
{
    scene_note_move(&at->shown, events);
    easel_draw_all(at);
}

void easel_turn(easel *at, snake_dir turn)
{
    snake_input input = all_ahead();
    input.turn[0] = turn;
    easel_step(at, input);
}

snake_input easel_wander(easel *at)
{
    snake_input input = all_ahead();
    for (int32_t i = 0; i < snake_game_rules(at->game)->players; i++)
        if (snake_game_player(at->game, i)->presence == SNAKE_ON_BOARD)
            input.turn[i] = wander(at->game, i, &at->dice);
    return input;
}

canvas_cell easel_cell(const easel *at, int32_t x, int32_t y)
{
    return at->out.page.cells[y * at->out.page.width + x];
}

appearance easel_look(const easel *at, snake_cell cell)
{
    const rect place = easel_place(at, cell);
    return palette_appearance(&at->out.paints, easel_cell(at, place.x, place.y));
}

int32_t easel_count(const easel *at, role part)
{
    int32_t count = 0;
    for (int32_t i = 0; i < at->out.page.width * at->out.page.height; i++)
        if (at->out.page.cells[i].role == part)
            count++;
    return count;
}

rect easel_place(const easel *at, snake_cell cell)
{
    return view_locate(&at->shown.views[0], cell);
}

const char *easel_text(const easel *at)
{
    static char text[1 << 16];
    char *end = text;
    for (int32_t y = 0; y < at->out.page.height; y++) {
        for (int32_t x = 0; x < at->out.page.width; x++) {
            const wchar_t glyph = easel_cell(at, x, y).glyph;
            *end++ = (char)(glyph > 0 && glyph < 0x80 ? glyph : '%');
        }
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}
