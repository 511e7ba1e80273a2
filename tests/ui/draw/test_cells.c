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

START_TEST(others_in_a_room_are_x_however_many_they_are)
{
    check_game(easel_open_arena(4, (terminal_kind){.theme = ascii_themes[_i]}), 100);
    check_game(easel_open_arena(8, (terminal_kind){.theme = ascii_themes[_i]}), 100);
    check_game(easel_open_arena(8, (terminal_kind){ascii_themes[_i], 200, 55, 0, 0}), 40);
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

static appearance look_of(const easel *at, snake_cell cell)
{
    const rect place = easel_place(at, cell);
    return palette_appearance(&at->out.paints, easel_cell(at, place.x, place.y));
}

static bool look_alike(appearance a, appearance b)
{
    return a.pen == b.pen && a.paper == b.paper && a.reverse == b.reverse;
}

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

START_TEST(coils_side_by_side_differ_or_have_a_gap)
{
    const terminal_kind kind = {.theme = _i % 2 ? THEME_BLOCKS : THEME_GARDEN, .zoom = 1 + _i / 2};
    easel *at = easel_open(box_game("length = 30", (rect){1, 2, 14, 6}, SNAKE_CLASSIC, 0), kind);
    for (const char *turn = ">>>>>>>>>v<<<<<<<<"; *turn; turn++)
        steer(at->game, formatted("%c", *turn), NULL);
    easel_draw_all(at);
    for (int32_t x = 4; x < 9; x++) {
        const rect upper = easel_place(at, 2 * 14 + x);
        const canvas_cell above = easel_cell(at, upper.x, upper.y + upper.height - 1);
        const canvas_cell below = easel_cell(at, upper.x, upper.y + upper.height);
        if (kind.theme == THEME_BLOCKS)
            ck_assert(above.under == ROLE_FLOOR || above.under == ROLE_OTHER_FLOOR);
        else
            ck_assert(!look_alike(palette_appearance(&at->out.paints, above),
                                  palette_appearance(&at->out.paints, below)));
    }
    easel_close();
}
END_TEST

START_TEST(the_ends_of_a_portal_look_alike_and_unlike_the_next_pair)
{
    enum { WIDTH = 14, A = WIDTH + 1, OTHER_A = 6 * WIDTH + 12, B = 2 * WIDTH + 12 };
    const easel *at = easel_open(game_of(GARDEN_MAP, SNAKE_CLASSIC, 0, 1),
                                 (terminal_kind){.theme = (theme_id)_i});
    const rect place = easel_place(at, OTHER_A);
    ck_assert_int_eq(easel_cell(at, place.x, place.y).glyph, 'A');
    ck_assert(look_alike(look_of(at, A), look_of(at, OTHER_A)));
    ck_assert(_i == THEME_MONO || !look_alike(look_of(at, A), look_of(at, B)));
    easel_close();
}
END_TEST

void add_cell_tests(TCase *tests)
{
    enum { THEMES = THEME_BLOCKS + 1 };
    tcase_add_loop_test(tests, each_cell_shows_its_character_and_no_other_at_every_zoom, 0,
                        COUNT(ascii_themes));
    tcase_add_loop_test(tests, others_in_a_room_are_x_however_many_they_are, 0,
                        COUNT(ascii_themes));
    tcase_add_loop_test(tests, the_thin_themes_keep_their_characters, 0, 2);
    tcase_add_loop_test(tests, no_colour_is_beyond_the_terminal, 0, THEMES);
    tcase_add_test(tests, a_theme_gives_way_to_one_that_the_terminal_can_show);
    tcase_add_loop_test(tests, coils_side_by_side_differ_or_have_a_gap, 0, 4);
    tcase_add_loop_test(tests, the_ends_of_a_portal_look_alike_and_unlike_the_next_pair, 0, THEMES);
}
