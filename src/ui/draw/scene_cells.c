/* What each cell of a game looks like. */
#include "ui/draw/scene_parts.h"

#include "ui/draw/thumbnail.h"

enum { BAND_LENGTH = 2, LATE_SHARE = 3, MOST_PLAIN_SNAKES = 4 };

/* The viewer's snake has skin 0, and the others follow in order. */
static int32_t skin_of(const scene *self, int32_t player)
{
    const int32_t own = max_of(0, self->facts.own);
    if (player == own)
        return 0;
    return player < own ? player + 1 : player;
}

static bool is_one_of_the_crowd(const scene *self, int32_t player)
{
    return scene_is_crowd(self) && player != self->facts.own;
}

/* What a host sends to each player in a room stays about the same, however full the room is. A
 * large window and the block theme cost more anyway, and get everything. */
board_detail scene_choose_detail(const scene *self, const display *out)
{
    int32_t present = 0;
    for (int32_t player = 0; player < scene_players(self); player++)
        if (snake_game_player(self->facts.shown, player)->presence != SNAKE_ABSENT)
            present++;
    const bool come_and_go = snake_game_rules(self->facts.shown)->respawn > 0;
    if (out->look->blocks || self->views[0].zoom > 1 || (present <= 2 && !come_and_go))
        return DETAIL_FULL;
    return present <= MOST_PLAIN_SNAKES ? DETAIL_PLAIN : DETAIL_THIN;
}

role scene_snake_role(const scene *self, int32_t player)
{
    const int32_t skin = skin_of(self, player);
    const bool in_crowd = is_one_of_the_crowd(self, player);
    if (self->detail == DETAIL_THIN)
        return role_of_snake(skin, in_crowd ? PART_THIN : PART_PLAIN_BODY);
    return role_of_snake(skin, SNAKE_SHADES / 2);
}

static role food_role(board_detail detail)
{
    if (detail == DETAIL_FULL)
        return ROLE_FOOD;
    return detail == DETAIL_PLAIN ? ROLE_PLAIN_FOOD : ROLE_THIN_FOOD;
}

/* Bands run along a snake from shade to shade and back. Where cells are too small for a gap between
 * coils, odd and even rows (or columns, for a snake that runs up or down) take the dark and the
 * light shades, so that coils that lie side by side still differ. */
static int32_t shade_at(const snake_game *game, const display *out, const view *window,
                        snake_cell cell)
{
    static const int32_t wave[] = {1, 2, 3, 2};
    const int32_t stripe = snake_game_stripe(game, cell);
    if (window->zoom > 1 || (out->look->blocks && window->size == SCALE_SQUARE))
        return wave[stripe / BAND_LENGTH % COUNT(wave)];
    const snake_dir link = snake_game_link(game, cell);
    const bool sideways = link == SNAKE_LEFT || link == SNAKE_RIGHT;
    const int32_t lane = sideways ? cell / window->width : cell % window->width;
    const int32_t first_shade = lane % 2 == 0 ? SNAKE_SHADES / 2 : 0;
    return first_shade + stripe / (2 * BAND_LENGTH) % 2;
}

/* Whether a snake runs from this cell into the one on that side, or the other way. */
static bool joins(const snake_game *game, snake_cell cell, snake_dir side)
{
    const snake_cell next = snake_game_neighbour(game, cell, side);
    if (snake_game_link(game, cell) == side)
        return true;
    return snake_game_tile(game, next) == snake_game_tile(game, cell) &&
           snake_game_link(game, next) == snake_dir_reverse(side);
}

static sprite head_sprite(const scene *self, const display *out, const view *window, sprite floor,
                          int32_t player)
{
    const snake_player *snake = snake_game_player(self->facts.shown, player);
    const snake_dir turn = self->facts.next.turn[player];
    const bool crashed = rewards_crash_site(self->facts.settled, player) != SNAKE_NO_CELL;
    const bool turns = turn != SNAKE_AHEAD && turn != SNAKE_JOIN && turn != SNAKE_LEAVE && !crashed;
    const int32_t part = window->zoom == 1 && !out->look->blocks ? PART_SMALL_HEAD : PART_HEAD;
    sprite head = sprite_head(floor, role_of_snake(skin_of(self, player), part),
                              turns ? turn : snake->heading);
    if (is_one_of_the_crowd(self, player)) {
        head.glyph = L'X';
        head.part = scene_snake_role(self, player);
    }
    /* Among so many, a head that is only another character would be hard to find. */
    if (scene_is_crowd(self) && !display_is_solid(out, head.part) && player == self->facts.own)
        head.part = ROLE_SELECTED;
    if (crashed)
        head.part = ROLE_CRASH;
    return head;
}

static sprite snake_sprite(const scene *self, const display *out, const view *window,
                           snake_cell cell, sprite floor)
{
    const snake_game *game = self->facts.shown;
    const int32_t player = snake_tile_owner(snake_game_tile(game, cell));
    const bool in_crowd = is_one_of_the_crowd(self, player);
    const bool is_first = skin_of(self, player) == 0 && !in_crowd;
    sprite part =
        sprite_on(floor, SHAPE_BODY, scene_snake_role(self, player), is_first ? L'o' : L'x');
    if (cell == snake_game_player(game, player)->head)
        part = head_sprite(self, out, window, floor, player);
    else if (!in_crowd && self->detail != DETAIL_THIN)
        part.part = role_of_snake(skin_of(self, player), shade_at(game, out, window, cell));
    part.slim = in_crowd;
    part.link = is_first ? L'=' : L'-';
    part.joins_right = joins(game, cell, SNAKE_RIGHT);
    part.joins_down = window->size == SCALE_SQUARE && joins(game, cell, SNAKE_DOWN);
    return part;
}

/* Beside its sign the bonus counts down from 9, and for the last part of its time it fades. */
static sprite bonus_sprite(const snake_bonus *bonus, sprite floor)
{
    const bool late = bonus->moves_left * LATE_SHARE <= bonus->moves_given;
    sprite shown = sprite_on(floor, SHAPE_FOOD, late ? ROLE_LATE_BONUS : ROLE_BONUS, L'$');
    shown.second = L'1' + (bonus->moves_left * 9 - 1) / max_of(1, bonus->moves_given);
    return shown;
}

static sprite plain_sprite(const scene *self, const display *out, const view *window,
                           snake_cell cell)
{
    const snake_game *game = self->facts.shown;
    const sprite floor = view_floor(window, out, cell, self->detail);
    switch (snake_game_tile(game, cell)) {
    case SNAKE_TILE_FLOOR:
        return floor;
    case SNAKE_TILE_FOOD:
        return sprite_on(floor, SHAPE_FOOD, food_role(self->detail), L'*');
    case SNAKE_TILE_BONUS:
        return bonus_sprite(snake_game_bonus(game), floor);
    case SNAKE_TILE_WALL:
        return sprite_on(floor, SHAPE_WALL, ROLE_WALL, L'#');
    case SNAKE_TILE_ROCK:
        return sprite_on(floor, SHAPE_WALL, ROLE_ROCK, L'#');
    case SNAKE_TILE_PORTAL:
        return sprite_portal(floor, snake_game_portal(game, cell));
    default:
        return snake_sprite(self, out, window, cell, floor);
    }
}

static sprite sprite_at(const void *board, const display *out, const view *window, snake_cell cell)
{
    const scene *self = board;
    return rewards_decorate(&self->earned, window, cell % window->width, cell / window->width,
                            plain_sprite(self, out, window, cell));
}

sprite_source scene_sprites(const scene *self)
{
    return (sprite_source){sprite_at, self};
}

static cell_weight weight_at(const void *board, snake_cell cell)
{
    const scene *self = board;
    const snake_tile tile = snake_game_tile(self->facts.shown, cell);
    if (tile == SNAKE_TILE_FLOOR)
        return WEIGHT_FLOOR;
    if (tile == SNAKE_TILE_WALL || tile == SNAKE_TILE_ROCK)
        return WEIGHT_WALL;
    if (snake_tile_owner(tile) < 0)
        return WEIGHT_THING;
    return snake_game_link(self->facts.shown, cell) == SNAKE_AHEAD ? WEIGHT_HEAD : WEIGHT_BODY;
}

rect scene_preview(display *out, rect space, const snake_game *game)
{
    return scene_thumbnail(out, space, game, NULL);
}

rect scene_thumbnail(display *out, rect space, const snake_game *game, const snake_map *map)
{
    scene still;
    scene_init(&still, game);
    still.facts.map = map;
    const thumbnail_source source = {snake_game_width(game), snake_game_height(game),
                                     scene_sprites(&still), weight_at};
    return thumbnail_draw(out, space, &source);
}

const char *scene_describe_snake(const scene *self, const display *out, int32_t player)
{
    const int32_t skin = skin_of(self, player);
    if (out->look->snakes == SNAKES_SOLID)
        return theme_skin(out->paints.skins[skin])->name;
    return skin == 0 ? "o=o" : "x-x";
}
