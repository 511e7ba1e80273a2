/* It is written without printf(), which would take longer than a quick bot does to answer. */
#include "bot/request.h"

#include "base/numbers.h"

#include <assert.h>
#include <string.h>

/* Many bots eat only when their health is low, so it falls as in Battlesnake. But nobody starves
 * here, and it stops where a bot that searches some moves ahead still finds itself alive. */
enum { FULL_HEALTH = 100, LEAST_HEALTH = 15 };

/* The part of the map that a bot is shown. A board of Battlesnake's ends in a wall that is not
 * listed, so any wall that rings ours is left off. */
typedef struct {
    const snake_game *game;
    int32_t map_width;
    int32_t inset; /* the thickness of that wall */
    int32_t width, height;
} view;

/* From the bottom left, as a bot counts. */
static snake_cell cell_at(const view *board, int32_t x, int32_t y)
{
    return (board->inset + board->height - 1 - y) * board->map_width + board->inset + x;
}

static bool is_wall(const view *board, int32_t x, int32_t y)
{
    return snake_game_tile(board->game, cell_at(board, x, y)) == SNAKE_TILE_WALL;
}

/* Whether any row or column is open at so many of its two ends, or more. */
static bool has_open_ends(const view *board, int32_t ends)
{
    for (int32_t x = 0; x < board->width; x++)
        if (!is_wall(board, x, 0) + !is_wall(board, x, board->height - 1) >= ends)
            return true;
    for (int32_t y = 0; y < board->height; y++)
        if (!is_wall(board, 0, y) + !is_wall(board, board->width - 1, y) >= ends)
            return true;
    return false;
}

static view view_of(const snake_game *game)
{
    view board = {game, snake_game_width(game), 0, snake_game_width(game), snake_game_height(game)};
    while (!has_open_ends(&board, 1)) {
        board.inset++;
        board.width -= 2;
        board.height -= 2;
    }
    return board;
}

bool request_fits(const snake_game *game, problem *why)
{
    const view board = view_of(game);
    if (board.width <= BOT_MOST_SIDE && board.height <= BOT_MOST_SIDE)
        return true;
    return PROBLEM_AS(why, PROBLEM_TOO_LARGE, NULL,
                      "this board is %dx%d, and a bot's can be %dx%d at most; choose a smaller map",
                      (int)board.width, (int)board.height, BOT_MOST_SIDE, BOT_MOST_SIDE);
}

const char *request_direction(snake_dir direction)
{
    static const char *const names[] = {"up", "right", "down", "left"};
    return names[direction];
}

/* ---- JSON ---- */

static inline void put(bot_request *out, const char *text)
{
    const size_t size = strlen(text);
    assert(out->size + size <= REQUEST_SIZE);
    memcpy(out->bytes + out->size, text, size);
    out->size += size;
}

/* It must not be negative. */
static void put_number(bot_request *out, int64_t number)
{
    size_t digits = 1;
    for (int64_t rest = number / 10; rest > 0; rest /= 10)
        digits++;
    out->size += digits;
    for (size_t i = 1; i <= digits; i++, number /= 10)
        out->bytes[out->size - i] = (char)('0' + number % 10);
}

static inline void put_field(bot_request *out, const char *before, int64_t number)
{
    put(out, before);
    put_number(out, number);
}

/* Begins an item of a list, with a comma unless it is the first. */
static void put_comma(bot_request *out)
{
    if (out->bytes[out->size - 1] != '[')
        put(out, ",");
}

/* It leaves the object open. */
static void put_place(bot_request *out, const view *board, snake_cell cell)
{
    put_field(out, "{\"x\":", cell % board->map_width - board->inset);
    put_field(out, ",\"y\":", board->inset + board->height - 1 - cell / board->map_width);
}

static void put_item(bot_request *out, const view *board, snake_cell cell)
{
    put_comma(out);
    put_place(out, board, cell);
    put(out, "}");
}

/* ---- The parts of a request ---- */

static void put_snake(bot_request *out, const view *board, int32_t player)
{
    const snake_player *snake = snake_game_player(board->game, player);
    const bool tail_stays = snake->growth > 0 || snake_game_rules(board->game)->trail;
    /* Battlesnake's snakes always have a neck, and its bots look at that. */
    const bool tail_is_doubled = tail_stays || snake->length == 1;
    put_field(out, "{\"id\":\"", player + 1);
    put_field(out, "\",\"name\":\"", player + 1);
    put_field(out, "\",\"health\":", max_of(LEAST_HEALTH, FULL_HEALTH - snake->hunger));
    put_field(out, ",\"length\":", snake->length + tail_is_doubled);
    put(out, ",\"head\":");
    put_place(out, board, snake->head);
    put(out, "},\"body\":[");
    for (int32_t i = 0; i < snake->length; i++)
        put_item(out, board, snake_game_segment(board->game, player, i));
    if (tail_is_doubled)
        put_item(out, board, snake->tail);
    put(out, "],\"latency\":\"0\",\"shout\":\"\",\"squad\":\"\",\"customizations\":"
             "{\"color\":\"#888888\",\"head\":\"default\",\"tail\":\"default\"},\"heading\":\"");
    put(out, request_direction(snake->heading));
    put_field(out, "\",\"score\":", snake->score);
    put_field(out, ",\"waits\":", snake->starts_in);
    put(out, "}");
}

static void put_game(bot_request *out, const view *board, bot_position position)
{
    const snake_rules *rules = snake_game_rules(board->game);
    put_field(out, "{\"id\":\"", position.game_id);
    put(out, "\",\"ruleset\":{\"name\":\"");
    put(out, board->inset == 0 && has_open_ends(board, 2) ? "wrapped" : "standard");
    put_field(out, "\",\"version\":\"1\",\"settings\":{\"minimumFood\":", rules->food);
    put(out, ",\"foodSpawnChance\":0,\"hazardDamagePerTurn\":100,\"hazardMap\":\"\","
             "\"hazardMapAuthor\":\"\",\"royale\":{\"shrinkEveryNTurns\":0},\"squad\":"
             "{\"allowBodyCollisions\":false,\"sharedElimination\":false,\"sharedHealth\":false,"
             "\"sharedLength\":false},\"twist\":\"");
    put(out, snake_twist_name((snake_twist)rules->twist));
    put_field(out,
              "\"}},\"map\":\"standard\",\"source\":\"custom\",\"timeout\":", position.timeout_ms);
    put(out, "}");
}

/* Lists the cells that have any of these tiles, which are given as bits. */
static void put_tiles(bot_request *out, const view *board, uint32_t tiles)
{
    for (int32_t y = 0; y < board->height; y++)
        for (snake_cell cell = cell_at(board, 0, y); cell < cell_at(board, board->width, y);
             cell++) {
            const snake_tile tile = snake_game_tile(board->game, cell);
            if (!(tiles & 1U << tile))
                continue;
            put_comma(out);
            put_place(out, board, cell);
            if (tile == SNAKE_TILE_PORTAL) {
                put(out, ",\"name\":\"");
                put(out, (char[]){snake_game_portal(board->game, cell), '"', '\0'});
            }
            put(out, "}");
        }
}

static void put_board(bot_request *out, const view *board)
{
    const snake_game *game = board->game;
    const snake_cell bonus = snake_game_bonus(game)->cell;
    put_field(out, "{\"width\":", board->width);
    put_field(out, ",\"height\":", board->height);
    put(out, ",\"food\":[");
    for (int32_t i = 0; i < snake_game_food_count(game); i++)
        put_item(out, board, snake_game_food(game, i));
    if (bonus != SNAKE_NO_CELL)
        put_item(out, board, bonus);
    put(out, "],\"hazards\":[");
    put_tiles(out, board, 1U << SNAKE_TILE_WALL | 1U << SNAKE_TILE_ROCK | 1U << SNAKE_TILE_POISON);
    put(out, "],\"snakes\":[");
    for (int32_t player = 0; player < snake_game_rules(game)->players; player++)
        if (snake_game_player(game, player)->presence == SNAKE_ON_BOARD) {
            put_comma(out);
            put_snake(out, board, player);
        }
    put(out, "],\"portals\":[");
    put_tiles(out, board, 1U << SNAKE_TILE_PORTAL);
    put(out, "],\"poison\":[");
    if (snake_game_rules(game)->twist == SNAKE_POISON)
        put_tiles(out, board, 1U << SNAKE_TILE_POISON);
    put(out, "],\"bonus\":[");
    if (bonus != SNAKE_NO_CELL)
        put_item(out, board, bonus);
    put(out, "]}");
}

void request_write(bot_request *out, bot_position position)
{
    const view board = view_of(position.game);
    out->move = snake_game_moves(position.game) + 1;
    out->size = 0;
    put(out, "{\"game\":");
    put_game(out, &board, position);
    put_field(out, ",\"turn\":", snake_game_moves(position.game));
    put(out, ",\"board\":");
    put_board(out, &board);
    put(out, ",\"you\":");
    put_snake(out, &board, position.player);
    put(out, "}\n");
}
