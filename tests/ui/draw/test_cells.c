/* The characters and colours of cells. */
#include "easel.h"
#include "suites.h"

#include <string.h>

static const theme_id ascii_themes[] = {THEME_GARDEN, THEME_CLASSIC, THEME_MONO, THEME_LCD,
                                        THEME_COLOURBLIND};
static const int32_t colour_counts[] = {256, 16, 8};

/* 0 for floor. */
static char character_of(const easel *at, snake_cell cell)
{
    static const char plain[] = {[SNAKE_TILE_FOOD] = '*',
                                 [SNAKE_TILE_BONUS] = '$',
                                 [SNAKE_TILE_WALL] = '#',
                                 [SNAKE_TILE_ROCK] = '#',
                                 [SNAKE_TILE_POISON] = '%'};
    const snake_tile tile = snake_game_tile(at->game, cell);
    const int32_t player = snake_tile_owner(tile);
    if (tile == SNAKE_TILE_PORTAL)
        return snake_game_portal(at->game, cell);
    if (player < 0)
        return plain[tile];
    const snake_player *snake = snake_game_player(at->game, player);
    const bool is_other = player != 0 && !at->out.look->painted;
    if (cell != snake->head)
        return is_other ? 'x' : 'o';
    if (at->shown.facts.in_room && is_other)
        return 'X';
    return "^>v<"[snake->heading];
}

static void check_cell(const easel *at, snake_cell cell)
{
    const char own = character_of(at, cell);
    const rect place = easel_place(at, cell);
    bool in_top_row = own == 0;
    for (int32_t y = place.y; y < place.y + place.height; y++)
        for (int32_t x = place.x; x < place.x + place.width; x++) {
            const wchar_t glyph = easel_cell(at, x, y).glyph;
            const bool is_foreign = glyph < ' ' || glyph > '~' || strchr("#^v<>o*$%xXAB", glyph);
            if (glyph == own && y == place.y)
                in_top_row = true;
            if (glyph != own && (is_foreign || own == '#'))
                ck_abort_msg("'%c' at %d, %d:\n%s", (char)glyph, x, y, easel_text(at));
        }
    if (!in_top_row)
        ck_abort_msg("no '%c' at %d, %d:\n%s", own, place.x, place.y, easel_text(at));
}

static void check_game(easel *at, int32_t moves)
{
    const int32_t cells = snake_game_width(at->game) * snake_game_height(at->game);
    for (int32_t move = 0; move < moves && snake_game_state(at->game) == SNAKE_PLAYING; move++) {
        easel_step(at, easel_wander(at));
        for (snake_cell cell = 0; cell < cells; cell++)
            if (view_shows(&at->shown.views[0], cell))
                check_cell(at, cell);
    }
}

START_TEST(each_cell_shows_its_character_and_no_other_at_every_zoom)
{
    for (int32_t zoom = 1; zoom <= MOST_ZOOM; zoom++) {
        const terminal_kind kind = {ascii_themes[_i], 28 * zoom, 8 * zoom + 2, zoom,
                                    colour_counts[zoom % COUNT(colour_counts)]};
        const snake_mode mode = zoom % 4 == 0 ? SNAKE_DUEL : SNAKE_ARCADE;
        easel *at = easel_open(game_of(GARDEN_MAP, mode, 6, (uint64_t)zoom), kind);
        ck_assert_int_eq(easel_place(at, 0).height, zoom);
        check_game(at, 120 / zoom);
    }
    check_game(easel_open(game_of(GARDEN_MAP, SNAKE_ARCADE, 6, 1),
                          (terminal_kind){ascii_themes[_i], 20, 8, 0, 0}),
               200);
    easel_close();
}
END_TEST

START_TEST(cells_keep_their_characters_in_a_room)
{
    check_game(easel_open_arena(4, (terminal_kind){.theme = ascii_themes[_i]}), 100);
    check_game(easel_open_arena(8, (terminal_kind){.theme = ascii_themes[_i]}), 100);
    easel *at = easel_open_arena(8, (terminal_kind){ascii_themes[_i], 200, 55, 0, 0});
    at->shown.facts.lead = 3;
    check_game(at, 40);
    easel_close();
}
END_TEST

START_TEST(cells_keep_their_characters_with_any_twist_and_a_ghost)
{
    for (snake_twist twist = SNAKE_RUBBLE; twist < SNAKE_TWIST_COUNT; twist++) {
        const int32_t zoom = (int32_t)twist;
        snake_game *ghost = twisted_game(SNAKE_NO_TWIST);
        steer(ghost, ">>v>", NULL);
        easel *at = easel_open(twisted_game(twist),
                               (terminal_kind){ascii_themes[_i], 28 * zoom, 8 * zoom + 2, zoom, 0});
        at->shown.facts.ghost = ghost;
        easel_draw_all(at);
        ck_assert_int_gt(easel_count(at, ROLE_GHOST) + easel_count(at, ROLE_GHOST_HEAD), 0);
        check_game(at, 80);
        snake_game_free(ghost);
    }
    easel_close();
}
END_TEST

START_TEST(the_thin_themes_keep_their_characters)
{
    easel *at = easel_open(game_of("##########/#..>.....#/#.....<..#/##########", SNAKE_DUEL, 0, 1),
                           (terminal_kind){.theme = _i ? THEME_MONO : THEME_CLASSIC, .zoom = 1});
    assert_has(easel_text(at), "##o=o=>           ##");
    assert_has(easel_text(at), "##          <-x-x ##");
    easel_close();
}
END_TEST

static bool look_alike(appearance a, appearance b)
{
    return a.pen == b.pen && a.paper == b.paper && a.reverse == b.reverse;
}

START_TEST(a_snake_looks_the_same_however_many_play)
{
    const easel *at = easel_open_arena(2, (terminal_kind){.theme = (theme_id)_i});
    const appearance own = easel_look(at, snake_game_player(at->game, 0)->tail);
    const appearance rival = easel_look(at, snake_game_player(at->game, 1)->tail);
    const role floor = easel_cell(at, at->shown.views[0].area.x + 2, 2).under;
    for (int32_t snakes = 3; snakes <= SNAKE_MAX_PLAYERS; snakes++) {
        at = easel_open_arena(snakes, (terminal_kind){.theme = (theme_id)_i});
        ck_assert(look_alike(own, easel_look(at, snake_game_player(at->game, 0)->tail)));
        ck_assert(look_alike(rival, easel_look(at, snake_game_player(at->game, 1)->tail)));
        ck_assert_int_eq(easel_cell(at, at->shown.views[0].area.x + 2, 2).under, floor);
    }
    easel_close();
}
END_TEST

START_TEST(a_given_colour_is_the_same_for_every_viewer_and_only_their_own_head_stands_out)
{
    easel *at = easel_open_arena(8, (terminal_kind){0});
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        at->shown.facts.players[i].colour = (i + 3) % SNAKE_COLOURS;
    at->shown.facts.own = _i;
    easel_draw_all(at);
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++) {
        const snake_player *snake = snake_game_player(at->game, i);
        const colour_id colour = (colour_id)((i + 3) % SNAKE_COLOURS);
        const rect head = easel_place(at, snake->head);
        const rect tail = easel_place(at, snake->tail);
        ck_assert_int_eq(easel_cell(at, tail.x, tail.y).role,
                         role_of_stripe(colour, snake_game_stripe(at->game, snake->tail)));
        ck_assert_int_eq(easel_cell(at, head.x, head.y).role,
                         i == _i ? ROLE_OWN_HEAD : role_of_snake(colour, PART_HEAD));
    }
    easel_close();
}
END_TEST

START_TEST(a_chosen_colour_is_the_viewers_alone)
{
    easel *at = easel_open_arena(8, (terminal_kind){0});
    at->out.own_colour = (colour_id)_i;
    easel_draw_all(at);
    ck_assert_int_eq(at->shown.colours[0], _i);
    for (int32_t a = 0; a < SNAKE_MAX_PLAYERS; a++)
        for (int32_t b = 0; b < a; b++)
            ck_assert_int_ne(at->shown.colours[a], at->shown.colours[b]);
    easel_close();
}
END_TEST

START_TEST(a_painted_theme_leaves_no_colour_to_the_terminal)
{
    static const theme_id painted[] = {THEME_GARDEN, THEME_LCD, THEME_COLOURBLIND, THEME_BLOCKS};
    for (int32_t i = 0; i < COUNT(painted); i++) {
        palette paints;
        palette_make(&paints, theme_resolve(painted[i], true, true), colour_counts[_i]);
        for (int32_t pair = 0; pair < ROLE_COUNT * ROLE_COUNT; pair++) {
            const canvas_cell cell = {L'a', .role = (uint8_t)(pair / ROLE_COUNT),
                                      .under = (uint8_t)(pair % ROLE_COUNT)};
            const appearance look = palette_appearance(&paints, cell);
            if (look.pen == NO_COLOUR || look.paper == NO_COLOUR || look.reverse)
                ck_abort_msg("%s: role %d on %d", paints.source->name, cell.role, cell.under);
        }
    }
}
END_TEST

START_TEST(a_map_chooses_the_colour_of_its_walls)
{
    static const char *const names[] = {"", "moss", "sand", "BRICK", "ice", "plum"};
    int16_t colours[COUNT(names)];
    easel *at = easel_open(game_of(GARDEN_MAP, SNAKE_CLASSIC, 0, 1), (terminal_kind){0});
    snake_map *map = map_of(GARDEN_MAP);
    snake_error error;
    at->shown.facts.map = map;
    for (int32_t i = 0; i < COUNT(names); i++) {
        ck_assert(snake_map_set_key(map, "walls", names[i], &error));
        easel_draw_all(at);
        colours[i] = easel_look(at, 0).paper;
        for (int32_t earlier = 0; earlier < i; earlier++)
            ck_assert_int_ne(colours[i], colours[earlier]);
    }
    snake_map_free(map);
    easel_close();
}
END_TEST

START_TEST(no_colour_is_beyond_the_terminal)
{
    for (int32_t i = 0; i < COUNT(colour_counts); i++) {
        palette paints;
        const int32_t most = _i == THEME_MONO ? 0 : colour_counts[i];
        palette_make(&paints, theme_resolve((theme_id)_i, true, true), colour_counts[i]);
        for (int32_t part = 0; part < ROLE_COUNT; part++) {
            const appearance look =
                palette_appearance(&paints, (canvas_cell){.role = (uint8_t)part});
            ck_assert(look.pen < most && look.paper < most);
        }
    }
}
END_TEST

START_TEST(a_theme_gives_way_to_one_that_the_terminal_can_show)
{
    ck_assert_str_eq(theme_resolve(THEME_GARDEN, false, true)->name, "mono");
    ck_assert_str_eq(theme_resolve(THEME_BLOCKS, true, false)->name, "classic");
    ck_assert_str_eq(theme_resolve(THEME_BLOCKS, true, true)->name, "blocks");
}
END_TEST

START_TEST(coils_that_touch_have_a_seam_and_a_joint_has_none)
{
    easel *at = easel_open(box_game("length = 30", (rect){1, 2, 14, 6}, SNAKE_CLASSIC, 0),
                           (terminal_kind){.zoom = 1});
    steer(at->game, ">>>>>v<<<", NULL);
    easel_draw_all(at);
    assert_has(easel_text(at), "##o=o=o_o_o_o ");
    assert_has(easel_text(at), "##    <:o=o=o ");
    const rect seam = easel_place(at, 2 * 14 + 4);
    const appearance stitch =
        palette_appearance(&at->out.paints, easel_cell(at, seam.x + 1, seam.y));
    const appearance letter = easel_look(at, 2 * 14 + 4);
    ck_assert_int_ne(stitch.pen, stitch.paper);
    ck_assert_int_eq(letter.pen, letter.paper);
    easel_close();
}
END_TEST

START_TEST(the_ends_of_a_portal_look_alike_and_unlike_the_next_pair)
{
    enum { WIDTH = 14, A = WIDTH + 1, OTHER_A = 6 * WIDTH + 12, B = 2 * WIDTH + 12 };
    const easel *at = easel_open(game_of(GARDEN_MAP, SNAKE_CLASSIC, 0, 1),
                                 (terminal_kind){.theme = (theme_id)_i, .zoom = 1});
    const rect place = easel_place(at, OTHER_A);
    ck_assert_int_eq(easel_cell(at, place.x, place.y).glyph, 'A');
    ck_assert(look_alike(easel_look(at, A), easel_look(at, OTHER_A)));
    ck_assert(_i == THEME_MONO || !look_alike(easel_look(at, A), easel_look(at, B)));
    easel_close();
}
END_TEST

void add_cell_tests(TCase *tests)
{
    enum { THEMES = THEME_BLOCKS + 1 };
    tcase_add_loop_test(tests, each_cell_shows_its_character_and_no_other_at_every_zoom, 0,
                        COUNT(ascii_themes));
    tcase_add_loop_test(tests, cells_keep_their_characters_in_a_room, 0, COUNT(ascii_themes));
    tcase_add_loop_test(tests, the_thin_themes_keep_their_characters, 0, 2);
    tcase_add_loop_test(tests, no_colour_is_beyond_the_terminal, 0, THEMES);
    tcase_add_test(tests, a_theme_gives_way_to_one_that_the_terminal_can_show);
    tcase_add_test(tests, coils_that_touch_have_a_seam_and_a_joint_has_none);
    tcase_add_loop_test(tests, cells_keep_their_characters_with_any_twist_and_a_ghost, 0,
                        COUNT(ascii_themes));
    tcase_add_loop_test(tests, a_snake_looks_the_same_however_many_play, 0, THEMES);
    tcase_add_loop_test(
        tests, a_given_colour_is_the_same_for_every_viewer_and_only_their_own_head_stands_out, 0,
        SNAKE_MAX_PLAYERS);
    tcase_add_loop_test(tests, a_chosen_colour_is_the_viewers_alone, 0, SNAKE_COLOURS);
    tcase_add_loop_test(tests, a_painted_theme_leaves_no_colour_to_the_terminal, 0,
                        COUNT(colour_counts));
    tcase_add_test(tests, a_map_chooses_the_colour_of_its_walls);
    tcase_add_loop_test(tests, the_ends_of_a_portal_look_alike_and_unlike_the_next_pair, 0, THEMES);
}
