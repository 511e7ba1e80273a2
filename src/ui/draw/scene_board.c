/* The board of a game: what each cell looks like, and in which order it is all drawn. */
#include "ui/draw/scene_parts.h"

#include "ui/draw/board.h"

enum { LATE_SHARE = 3 };

/* A game as a board. */
typedef struct {
    const scene *whole;
    const snake_game *game;
    const theme *look;
    bool has_few_colours;
    role wall;
} game_board;

/* ---- Snakes ---- */

static bool is_rival_in_crowd(const scene *whole, int32_t player)
{
    return scene_is_crowd(whole) && player != whole->facts.own;
}

static role head_role(const game_board *self, int32_t player)
{
    const scene *whole = self->whole;
    const colour_id colour = whole->colours[player];
    const bool is_own = player == max_of(0, whole->facts.own);
    if (scene_crash_site(whole, player) != SNAKE_NO_CELL)
        return ROLE_CRASH;
    if (whole->facts.is_startled[player])
        return ROLE_STARTLED;
    if (self->look->painted) {
        /* Eight colours have no lighter shade in which to show a head. */
        const bool needs_finding =
            scene_is_crowd(whole) ? player == whole->facts.own : is_own && self->has_few_colours;
        return needs_finding ? ROLE_OWN_HEAD : role_of_snake(colour, PART_HEAD);
    }
    /* A thin head is sent with every move, so it is solid only where it must be found. */
    if (is_rival_in_crowd(whole, player))
        return role_of_snake(colour, PART_TEXT);
    return is_own && !scene_is_crowd(whole) ? ROLE_TEXT : role_of_snake(colour, PART_HEAD);
}

static void make_head(const game_board *self, int32_t player, sprite *part)
{
    const scene *whole = self->whole;
    const glide *slide = &whole->facts.glides[player];
    const snake_dir turn = slide->along > 0 ? slide->way : whole->facts.next.turn[player];
    const bool crashed = scene_crash_site(whole, player) != SNAKE_NO_CELL;
    const bool turns = turn <= SNAKE_LEFT && !crashed;
    part->shape = SHAPE_HEAD;
    part->part = head_role(self, player);
    part->heading = (uint8_t)snake_game_player(self->game, player)->heading;
    part->facing = turns ? (uint8_t)turn : part->heading;
    part->glyph = "^>v<"[part->facing];
    part->is_startled = whole->facts.is_startled[player];
    part->has_tongue = !crashed && !part->is_startled && !is_rival_in_crowd(whole, player);
    if (!self->look->painted && is_rival_in_crowd(whole, player))
        part->glyph = 'X';
}

/* Notes whether a snake runs on to that side of a cell, or only touches a coil there. */
static void look_aside(const snake_game *game, snake_cell cell, snake_dir side, sprite *part)
{
    const snake_cell next = snake_game_neighbour(game, cell, side);
    if (snake_tile_owner(snake_game_tile(game, next)) < 0)
        return;
    if (snake_game_link(game, cell) == side ||
        snake_game_link(game, next) == snake_dir_reverse(side))
        part->joins |= side_bit(side);
    else if (next == cell + (side == SNAKE_RIGHT ? 1 : snake_game_width(game)))
        part->seams |= side_bit(side);
}

static sprite snake_sprite(const game_board *self, snake_cell cell, int32_t player)
{
    const scene *whole = self->whole;
    const colour_id colour = whole->colours[player];
    /* Without colours to go by, the other snakes need other letters. */
    const bool is_other = !self->look->painted && (is_rival_in_crowd(whole, player) ||
                                                   player != max_of(0, whole->facts.own));
    sprite part = {SHAPE_BODY, role_of_stripe(colour, snake_game_stripe(self->game, cell)),
                   .glyph = is_other ? 'x' : 'o', .joint = is_other ? '-' : '=',
                   .colour = (uint8_t)colour};
    if (whole->facts.players[player].is_vacant)
        return (sprite){0};
    part.is_tail = cell == snake_game_player(self->game, player)->tail;
    part.stands_out = scene_is_crowd(whole) && !is_rival_in_crowd(whole, player);
    part.is_plain = is_rival_in_crowd(whole, player);
    look_aside(self->game, cell, SNAKE_RIGHT, &part);
    look_aside(self->game, cell, SNAKE_DOWN, &part);
    if (cell == snake_game_player(self->game, player)->head)
        make_head(self, player, &part);
    return part;
}

/* ---- Other cells ---- */

/* Beside its sign the bonus counts down from 9, and for the last part of its time it fades. */
static sprite bonus_sprite(const snake_bonus *bonus)
{
    const bool late = bonus->moves_left * LATE_SHARE <= bonus->moves_given;
    const int32_t count = 1 + (bonus->moves_left * 9 - 1) / max_of(1, bonus->moves_given);
    return (sprite){SHAPE_BONUS, late ? ROLE_LATE_BONUS : ROLE_BONUS, .glyph = '$',
                    .second = (char)('0' + count)};
}

static sprite food_sprite(const snake_game *game)
{
    if (snake_game_rules(game)->twist == SNAKE_RUNNER)
        return (sprite){SHAPE_RUNNER, ROLE_FOOD, .glyph = '*', .second = '~'};
    return (sprite){SHAPE_FOOD, ROLE_FOOD, .glyph = '*'};
}

static sprite sprite_at(const void *context, snake_cell cell)
{
    const game_board *self = context;
    const snake_tile tile = snake_game_tile(self->game, cell);
    switch (tile) {
    case SNAKE_TILE_FLOOR:
        return (sprite){0};
    case SNAKE_TILE_FOOD:
        return food_sprite(self->game);
    case SNAKE_TILE_BONUS:
        return bonus_sprite(snake_game_bonus(self->game));
    case SNAKE_TILE_POISON:
        return (sprite){SHAPE_POISON, ROLE_POISON, .glyph = '%'};
    case SNAKE_TILE_WALL:
        return (sprite){SHAPE_WALL, self->wall, .glyph = '#'};
    case SNAKE_TILE_ROCK:
        return (sprite){SHAPE_ROCK, ROLE_ROCK, .glyph = '#'};
    case SNAKE_TILE_PORTAL: {
        const char letter = snake_game_portal(self->game, cell);
        return (sprite){SHAPE_PORTAL, role_of_portal(letter), .glyph = letter};
    }
    default:
        return snake_sprite(self, cell, snake_tile_owner(tile));
    }
}

/* ---- What lies on the floor ---- */

static bool is_floor(const game_board *self, snake_cell cell)
{
    return snake_game_tile(self->game, cell) == SNAKE_TILE_FLOOR;
}

/* A snake that is not there: the ghost, or that of a seat that nobody has taken. */
static void draw_faint_snake(const game_board *self, const view *window, display *out,
                             const snake_game *game, int32_t player)
{
    const snake_player *snake = snake_game_player(game, player);
    if (snake->presence != SNAKE_ON_BOARD)
        return;
    if (scene_has_lines(out, window) && !self->has_few_colours) {
        const glide slide = game == self->game ? (glide){0} : self->whole->facts.ghost_glide;
        const snake_line line = {game, player, slide, .is_ghost = true};
        pixels_draw_body(window, out, &line);
        pixels_draw_head(window, out, &line);
        return;
    }
    /* It fills no cell, since whatever does can be crashed into. */
    const sprite_shape shape = out->look->blocks ? SHAPE_MARK : SHAPE_TILE;
    const sprite head = {shape, ROLE_GHOST_HEAD, .glyph = '(', .second = ')'};
    const sprite body = {shape, ROLE_GHOST, .glyph = ':', .second = ':'};
    for (int32_t i = 0; i < snake->length; i++) {
        const snake_cell cell = snake_game_segment(game, player, i);
        if (game == self->game || is_floor(self, cell))
            board_draw_sprite(window, out, cell, i == 0 ? head : body);
    }
}

/* Dots where a rival may have got to in so many moves: straight on, and both ways where it must
 * turn. */
static void draw_trace(const game_board *self, const view *window, display *out, int32_t player)
{
    const snake_player *snake = snake_game_player(self->game, player);
    const sprite dots = {SHAPE_MARK, role_of_snake(self->whole->colours[player], PART_TEXT),
                         .glyph = ':', .second = ':'};
    const snake_dir ways[] = {snake->heading, (snake_dir)((snake->heading + 1) % 4),
                              (snake_dir)((snake->heading + 3) % 4)};
    snake_cell fork = snake->head;
    int32_t moves_at_fork = self->whole->facts.lead - snake->starts_in;
    for (int32_t i = 0; i < COUNT(ways); i++) {
        snake_cell cell = fork;
        int32_t moves = moves_at_fork;
        for (; moves > 0; moves--) {
            const snake_cell next = snake_game_neighbour(self->game, cell, ways[i]);
            if (!is_floor(self, next) && snake_game_tile(self->game, next) != SNAKE_TILE_FOOD)
                break;
            cell = next;
            if (is_floor(self, cell))
                board_draw_sprite(window, out, cell, dots);
        }
        if (i == 0) {
            fork = cell;
            moves_at_fork = moves;
        }
    }
}

/* In letters the tongue takes the cell in front. It shows where there is space for detail, and
 * where it helps the viewer to find their snake. */
static void draw_tongue(const game_board *self, const view *window, display *out, snake_cell head)
{
    const sprite face = sprite_at(self, head);
    const snake_cell ahead = snake_game_neighbour(self->game, head, face.facing);
    const bool is_wanted = window->zoom > 1 || (window->cell_width > 1 && face.stands_out);
    if (face.has_tongue && is_wanted && is_floor(self, ahead))
        board_draw_sprite(window, out, ahead,
                          (sprite){SHAPE_TONGUE, ROLE_TONGUE, .facing = face.facing});
}

/* ---- The whole ---- */

static snake_line line_of(const game_board *self, int32_t player)
{
    return (snake_line){self->game, player, self->whole->facts.glides[player],
                        .head = sprite_at(self, snake_game_player(self->game, player)->head)};
}

static void draw_under_sprites(const game_board *self, const view *window, display *out,
                               int32_t player)
{
    const scene_facts *facts = &self->whole->facts;
    const snake_player *snake = snake_game_player(self->game, player);
    if (facts->players[player].is_vacant) {
        draw_faint_snake(self, window, out, self->game, player);
        return;
    }
    if (player != facts->own && facts->lead > 0)
        draw_trace(self, window, out, player);
    if (!scene_has_lines(out, window))
        return;
    const snake_line line = line_of(self, player);
    /* A meal is gone as soon as the head has its cell, but it shows until the head is there. */
    const scene_effect *meal = &self->whole->meals[player];
    if (line.slide.along < 0 && snake->hunger == 0 && meal->place == snake->head)
        board_draw_sprite(window, out, snake->head, food_sprite(self->game));
    pixels_draw_body(window, out, &line);
}

static void draw_over_sprites(const game_board *self, const view *window, display *out,
                              int32_t player)
{
    if (self->whole->facts.players[player].is_vacant)
        return;
    if (scene_has_lines(out, window)) {
        const snake_line line = line_of(self, player);
        pixels_draw_head(window, out, &line);
    } else {
        draw_tongue(self, window, out, snake_game_player(self->game, player)->head);
    }
}

static game_board board_of(const scene *whole, const display *out)
{
    return (game_board){whole, whole->facts.shown, out->look, out->colours < 16,
                        theme_wall(out->look, whole->facts.map)};
}

void scene_draw_board(const scene *self, const view *window, display *out)
{
    const game_board cells = board_of(self, out);
    board_draw_floor(window, out);
    if (self->facts.ghost)
        draw_faint_snake(&cells, window, out, self->facts.ghost, 0);
    for (int32_t player = 0; player < scene_players(self); player++)
        if (snake_game_player(cells.game, player)->presence == SNAKE_ON_BOARD)
            draw_under_sprites(&cells, window, out, player);
    board_draw_sprites(window, out, &(board){window->width, window->height, sprite_at, &cells});
    for (int32_t player = 0; player < scene_players(self); player++)
        if (snake_game_player(cells.game, player)->presence == SNAKE_ON_BOARD)
            draw_over_sprites(&cells, window, out, player);
}

rect scene_draw_shrunk_board(const scene *self, display *out, rect space)
{
    const game_board cells = board_of(self, out);
    const board source = {snake_game_width(cells.game), snake_game_height(cells.game), sprite_at,
                          &cells};
    return board_draw_shrunk(out, space, &source);
}
