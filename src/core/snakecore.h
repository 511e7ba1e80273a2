/* libsnakecore: the rules of Snake, its map and replay formats, and an autopilot.
 *
 * The library is ISO C11. It never prints, exits, or looks at a clock, a file or the
 * environment. A game is a pure function of map, rules, seed and inputs, the same on every
 * platform. A function that returns a new handle or text returns NULL if memory runs out, and
 * every snake_*_free() accepts NULL. */
#ifndef SNAKECORE_H
#define SNAKECORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* The version of this interface, as 100 * major + minor. A minor version only adds to it. */
#define SNAKE_VERSION 301

/* The SNAKE_VERSION that the library was built with. */
int32_t snake_version(void);
/* Frees a text that the library has returned. Accepts NULL. */
void snake_free(void *text);

enum {
    SNAKE_MAX_SIDE = 1024,
    SNAKE_MAX_PLAYERS = 8,
    SNAKE_MAX_SPEED = 60,
    SNAKE_MAX_FOOD = 1000,
    SNAKE_MAX_LEFTOVERS = 256, /* pieces that crashed snakes add to the food, at most */
    SNAKE_MAX_ROCKS = 100000,
    SNAKE_MAX_ROUNDS = 99,
    SNAKE_MAX_MAP_BYTES = 4 << 20,
    SNAKE_MAX_REPLAY_BYTES = 16 << 20,
    SNAKE_MAX_REPLAY_MOVES = 10000000
};

/* A place on a board: y * width + x, from the top left. */
typedef int32_t snake_cell;
enum { SNAKE_NO_CELL = -1 };

/* The four directions are clockwise. The rest are inputs only, and SNAKE_AHEAD keeps the heading.
 *
 * Where snakes come and go (see `respawn`), SNAKE_JOIN gives the player a new snake with no score,
 * SNAKE_LEAVE takes it away, and SNAKE_RETURN gives a new one, after the same wait as a crash, with
 * the score and the counts kept. In any other game of several snakes, SNAKE_LEAVE gives up: the
 * player becomes SNAKE_ABSENT and the game is over. */
typedef enum {
    SNAKE_UP,
    SNAKE_RIGHT,
    SNAKE_DOWN,
    SNAKE_LEFT,
    SNAKE_AHEAD,
    SNAKE_JOIN,
    SNAKE_LEAVE,
    SNAKE_RETURN
} snake_dir;

/* The opposite of one of the four directions. */
static inline snake_dir snake_dir_reverse(snake_dir dir)
{
    return (snake_dir)((unsigned)dir ^ 2U); /* swaps 0 with 2, and 1 with 3 */
}

/* ---- Text: the reader that maps, replays and settings share ---- */

/* A run of bytes that someone else owns. It need not end in NUL. */
typedef struct {
    const char *at;
    size_t size;
} snake_text;

/* What is wrong, in printable UTF-8. Line and column count from 1; 0 means nowhere special. */
typedef struct {
    int32_t line, column;
    char message[200];
} snake_error;

typedef struct {
    snake_text rest;
    int32_t line; /* the number of the line last returned */
} snake_reader;

snake_text snake_text_of(const char *string);
snake_text snake_text_trim(snake_text text);
/* Compares with an ASCII word, in any letter case. */
bool snake_text_is(snake_text text, const char *word);
/* Reads a decimal number of at most `max`. False for anything else. */
bool snake_text_number(snake_text text, uint64_t max, uint64_t *number);
/* Cuts off a closing remark: a blank, then ';' or '#', then anything. */
snake_text snake_text_uncomment(snake_text text);
/* Splits "key = value" or "key: value". Blanks and quotes round the value are dropped. */
bool snake_text_pair(snake_text line, snake_text *key, snake_text *value);
/* Copies as many whole UTF-8 characters as fit, with spaces for control characters. */
void snake_text_copy(snake_text text, char *string, size_t capacity);

/* Starts to read lines, past any byte-order mark. Refuses UTF-16 and binary data. */
bool snake_reader_open(snake_reader *reader, const char *text, size_t size, snake_error *error);
/* The next line, without its LF, CRLF or CR. False at the end. */
bool snake_reader_next(snake_reader *reader, snake_text *line);

/* ---- Maps: see snake-map(5) ---- */

typedef struct snake_map snake_map;

/* What a map has in a cell. SNAKE_MARK_START + a snake_dir is a start with that heading.
 * The marks from SNAKE_MARK_PORTAL on are portals, one mark for each letter. */
typedef enum {
    SNAKE_MARK_FLOOR,
    SNAKE_MARK_WALL,
    SNAKE_MARK_START,
    SNAKE_MARK_START_ANY = SNAKE_MARK_START + SNAKE_AHEAD,
    SNAKE_MARK_PORTAL
} snake_mark;

/* The character that stands for a mark in a file. */
char snake_mark_char(snake_mark mark);
bool snake_mark_is_start(snake_mark mark);
bool snake_mark_is_portal(snake_mark mark);
/* The mark of the portal with this letter; SNAKE_MARK_FLOOR if no portal can have it. */
snake_mark snake_mark_portal(char letter);

/* NULL, with `error` filled in, for a text that is no playable map. */
snake_map *snake_map_parse(const char *text, size_t size, snake_error *error);
/* The same for a map that is still being drawn: it need not be playable. */
snake_map *snake_map_parse_draft(const char *text, size_t size, snake_error *error);
/* All floor. NULL if a side is not from 1 to SNAKE_MAX_SIDE. */
snake_map *snake_map_new(int32_t width, int32_t height);
/* A copy of the part whose top left is at x, y. What lies outside `map` is floor. */
snake_map *snake_map_crop(const snake_map *map, int32_t x, int32_t y, int32_t width,
                          int32_t height);
snake_map *snake_map_copy(const snake_map *map);
/* A copy without any wall that rings the whole map, so that its edges wrap. */
snake_map *snake_map_unring(const snake_map *map);
void snake_map_free(snake_map *map);

int32_t snake_map_width(const snake_map *map);
int32_t snake_map_height(const snake_map *map);
snake_mark snake_map_mark(const snake_map *map, snake_cell cell);
/* The cell that a head reaches from `cell`, over an edge or through a portal. */
snake_cell snake_map_neighbour(const snake_map *map, snake_cell cell, snake_dir dir);
/* False, and no change, for a ninth start or a third cell of one portal. */
bool snake_map_set_mark(snake_map *map, snake_cell cell, snake_mark mark);
/* A player's start, in reading order, or SNAKE_NO_CELL. */
snake_cell snake_map_start(const snake_map *map, int32_t player);
/* The first (0) or second (1) cell of the portal with this mark, or SNAKE_NO_CELL. */
snake_cell snake_map_portal(const snake_map *map, snake_mark mark, int32_t end);
/* True if wall runs all round the map, `inset` (0 or more) cells from its edges. */
bool snake_map_is_ringed(const snake_map *map, int32_t inset);
/* A hash of the cells alone. */
uint64_t snake_map_id(const snake_map *map);

/* The value of a key, empty if it is not set. Valid until the map changes. */
snake_text snake_map_key(const snake_map *map, const char *key);
/* Sets one of the keys that the game knows. An empty value removes it. */
bool snake_map_set_key(snake_map *map, const char *key, const char *value, snake_error *error);
/* Calls `warn` for each line outside the grid that has no effect or may be a row. */
void snake_map_check_keys(const snake_map *map, void (*warn)(const snake_error *, void *),
                          void *context);
/* The keys that the game knows, from 0; NULL past the last. */
const char *snake_map_key_name(int32_t index);
/* The words that a key such as `twist` can have, from 0; NULL past the last. */
const char *snake_map_key_word(const char *key, int32_t index);
/* Calls `warn` for gaps in an edge, and portals, that lead into a wall. */
void snake_map_check_edges(const snake_map *map, void (*warn)(const snake_error *, void *),
                           void *context);
/* The map as a file, with the keys, comments and style that it was read with. snake_free() it. */
char *snake_map_format(const snake_map *map, size_t *size);

typedef enum {
    SNAKE_ZONE_OPEN,
    SNAKE_ZONE_DEAD_END,
    SNAKE_ZONE_SEALED,
    SNAKE_ZONE_WALL
} snake_zone;

/* Where snakes can go. A dead end is floor that a snake can enter but never leave. */
typedef struct {
    int32_t floor, reachable, dead_ends;
    uint8_t *zones; /* a snake_zone for each cell */
} snake_survey;

/* Surveys from the starts of the first `players`, or else the largest region. */
snake_survey *snake_survey_new(const snake_map *map, int32_t players);
void snake_survey_free(snake_survey *survey);

/* ---- Rules ---- */

/* One more rule, for a snake that plays alone. */
typedef enum {
    SNAKE_NO_TWIST,
    SNAKE_RUBBLE, /* every meal leaves a rock */
    SNAKE_RUNNER, /* the food runs from the head */
    SNAKE_FLIP,   /* head and tail change places at every meal */
    SNAKE_POISON, /* bad fruit lies on the way to the good */
    SNAKE_TWIST_COUNT
} snake_twist;

/* "none", "rubble" and so on. */
const char *snake_twist_name(snake_twist twist);
/* What a player needs to know, in at most 38 columns; "" for SNAKE_NO_TWIST. */
const char *snake_twist_about(snake_twist twist);

typedef struct {
    int32_t players;
    int32_t speed;      /* moves a second, for whoever keeps time */
    int32_t length;     /* at the start */
    int32_t points;     /* for a piece of food */
    int32_t food;       /* pieces on the board at once */
    int32_t rocks;      /* random obstacles; fewer if no more fit */
    int32_t goal;       /* pieces that win a one-player game; 0 to fill the board */
    int32_t speedup;    /* pieces for each further move a second; 0 for a steady pace */
    int32_t bonus;      /* pieces between bonuses, on average; 0 for none */
    int32_t trail;      /* 1 if tails never move */
    int32_t rounds;     /* rounds that win a game of several snakes */
    int32_t respawn;    /* moves until a crashed snake is back; 0 if a crash is the end of it */
    int32_t limit;      /* moves after which the highest score wins; 0 for no limit */
    int32_t fixed_food; /* 1 if the seed alone says where each piece lands, unless that is taken */
    int32_t twist;      /* a snake_twist; only for one player, without `respawn` or `trail` */
    int32_t stakes;     /* with `respawn`: the percentage of its score that a crash costs a snake.
                         * Unless it is 0, cutting off a rival earns points. */
} snake_rules;

typedef enum {
    SNAKE_CLASSIC,
    SNAKE_ARCADE,
    SNAKE_CAMPAIGN,
    SNAKE_DAILY,
    SNAKE_DUEL,
    SNAKE_BLOCKADE,
    SNAKE_ARENA,
    SNAKE_MODE_COUNT
} snake_mode;

const char *snake_mode_name(snake_mode mode);
snake_rules snake_mode_rules(snake_mode mode);
/* Overrides the rules for which the map has a key. A game without food stays without, and only a
 * snake that plays alone gets a twist. */
void snake_rules_apply_map(snake_rules *rules, const snake_map *map);

/* ---- Games ---- */

typedef struct snake_game snake_game;

/* SNAKE_TILE_BODY + n is a part of player n, its head included. */
typedef enum {
    SNAKE_TILE_FLOOR,
    SNAKE_TILE_FOOD,
    SNAKE_TILE_BONUS,
    SNAKE_TILE_WALL,
    SNAKE_TILE_ROCK,
    SNAKE_TILE_PORTAL,
    SNAKE_TILE_POISON,
    SNAKE_TILE_BODY,
    SNAKE_TILE_BODY_2
} snake_tile;

/* The player whose snake the tile is a part of, or -1. */
static inline int32_t snake_tile_owner(snake_tile tile)
{
    return tile >= SNAKE_TILE_BODY ? (int32_t)tile - SNAKE_TILE_BODY : -1;
}

/* A game of several snakes that is decided is SNAKE_OVER: see snake_game_winner(). */
typedef enum { SNAKE_PLAYING, SNAKE_ROUND_OVER, SNAKE_OVER, SNAKE_WON } snake_state;

typedef enum {
    SNAKE_HIT_NOTHING,
    SNAKE_HIT_WALL,
    SNAKE_HIT_ROCK,
    SNAKE_HIT_SELF,
    SNAKE_HIT_RIVAL,
    SNAKE_HIT_HEAD_ON
} snake_hit;

typedef enum {
    SNAKE_ON_BOARD,  /* also after a crash that ends the round */
    SNAKE_OFF_BOARD, /* it has crashed, or has just joined, and waits to come on */
    SNAKE_ABSENT     /* nobody plays this snake */
} snake_presence;

typedef struct {
    snake_cell head, tail;
    snake_dir heading;
    int32_t length; /* cells on the board */
    int32_t growth; /* cells still to unroll: the tail waits for so many moves */
    int32_t eaten, rounds;
    int32_t cutoffs; /* rivals that have run into its body */
    int32_t crashes;
    int64_t score;
    snake_hit hit;           /* what it crashed into; kept until it comes on again */
    snake_presence presence; /* head and tail are SNAKE_NO_CELL unless it is on the board */
    int32_t returns_in;      /* moves until it is due on the board */
    int32_t age;             /* moves since it came on */
    int32_t hunger;          /* moves since it last ate or came on */
    int32_t starts_in;       /* moves for which it still stands, having appeared or flipped */
    bool moved;              /* its head entered a new cell in the last step, and did not flip */
    snake_cell last_tail;    /* the cell that its tail left in the last step, or SNAKE_NO_CELL */
} snake_player;

typedef struct {
    snake_cell cell; /* SNAKE_NO_CELL while there is none */
    int32_t moves_left, moves_given;
    int32_t worth; /* if the next move catches it */
} snake_bonus;

typedef struct {
    snake_dir turn[SNAKE_MAX_PLAYERS];
} snake_input;

/* What happened to one snake in one step. */
typedef struct {
    bool ate, caught_bonus, crashed, appeared;
    bool waited; /* in snake_game_try_step(), in place of a crash */
    bool flipped, poisoned;
    bool was_cut_off;   /* it ran into the body of... */
    int32_t cut_off_by; /* ...this player, */
    int32_t reward;     /* who got these points for it */
    int32_t points;     /* that it gained, rewards included */
    int32_t lost;       /* points that it spilled by crashing or leaving, or that poison took */
    snake_cell place;   /* of its head, when any of this happened */
} snake_player_events;

typedef struct {
    snake_player_events player[SNAKE_MAX_PLAYERS];
    bool ate, caught_bonus; /* any snake */
    int32_t changed_count;
    snake_cell changed[8 * SNAKE_MAX_PLAYERS]; /* every cell that may look different */
    bool changed_more; /* cells besides those have changed, as when a snake came or went */
} snake_events;

/* NULL also if a rule is out of range or the map has too little floor for the players. The game
 * does not refer to its arguments afterwards. */
snake_game *snake_game_new(const snake_map *map, const snake_rules *rules, uint64_t seed,
                           snake_error *error);
/* An independent game in the same state, its generator included. */
snake_game *snake_game_copy(const snake_game *game);
/* Puts `game` in the state of `source`. One must be a copy of the other, or both of a third.
 * Never allocates. */
void snake_game_assign(snake_game *game, const snake_game *source);
void snake_game_free(snake_game *game);

/* Advances every snake by one cell, in constant time on average. Never allocates and cannot fail.
 * A turn back into the neck is ignored. Does nothing unless the state is SNAKE_PLAYING. `events`
 * may be NULL, here and wherever else it is taken.
 *
 * A crash that leaves at most one snake ends the round, and nothing moves. After any other crash
 * the snake leaves the board and the rest go on.
 *
 * With `respawn` there are no rounds, and every player begins SNAKE_ABSENT. A snake that appears
 * stands still for a second (`speed` moves), and can be steered meanwhile. */
void snake_game_step(snake_game *game, const snake_input *input, snake_events *events);
/* A step for a game that may yet be taken back, in which nothing final happens. If the step would
 * end the round or the game, it returns false and changes nothing. Otherwise a snake that would
 * crash waits where it is, and the others move. */
bool snake_game_try_step(snake_game *game, const snake_input *input, snake_events *events);
/* A guess at the next move of one snake, for a copy of a game whose other inputs are not known yet.
 * It counts a move, but only this snake turns and moves. It waits where it would crash, and the
 * food that it eats is not replaced. `lead` is the number of such steps that the copy has made,
 * this one included: the end of a rival's tail that would be gone by then gives way. */
void snake_game_step_alone(snake_game *game, int32_t player, snake_dir turn, int32_t lead,
                           snake_events *events);
/* What `player` would hit in the next step. */
snake_hit snake_game_foresee(const snake_game *game, const snake_input *input, int32_t player);
/* After SNAKE_ROUND_OVER, sets up the next round, in which each player has the next one's start. */
void snake_game_next_round(snake_game *game);

snake_state snake_game_state(const snake_game *game);
const snake_rules *snake_game_rules(const snake_game *game);
int32_t snake_game_width(const snake_game *game);
int32_t snake_game_height(const snake_game *game);
int64_t snake_game_moves(const snake_game *game);
/* Moves a second, as of now. */
int32_t snake_game_speed(const snake_game *game);
/* The cells that snakes can reach. Each rock of SNAKE_RUBBLE makes it one less. */
int32_t snake_game_room(const snake_game *game);
/* Who has just won the round or the game; -1 for a draw, a loss, or while it goes on. */
int32_t snake_game_winner(const snake_game *game);
snake_tile snake_game_tile(const snake_game *game, snake_cell cell);
snake_zone snake_game_zone(const snake_game *game, snake_cell cell);
/* The letter of a SNAKE_TILE_PORTAL. */
char snake_game_portal(const snake_game *game, snake_cell cell);
/* The cell that a head reaches from `cell`, over an edge or through a portal. */
snake_cell snake_game_neighbour(const snake_game *game, snake_cell cell, snake_dir dir);
const snake_player *snake_game_player(const snake_game *game, int32_t player);
/* A cell of a snake, from 0 for the head to length - 1. */
snake_cell snake_game_segment(const snake_game *game, int32_t player, int32_t index);
/* From a cell of a snake, the way to the next one nearer its head; SNAKE_AHEAD at the head. */
snake_dir snake_game_link(const snake_game *game, snake_cell cell);
/* For a cell of a snake, a number from 0 to 31 that goes up by one, and round, from the tail to the
 * head. It stays the same while the snake lies there, so a pattern drawn by it does not crawl. */
int32_t snake_game_stripe(const snake_game *game, snake_cell cell);
int32_t snake_game_food_count(const snake_game *game);
snake_cell snake_game_food(const snake_game *game, int32_t index);
const snake_bonus *snake_game_bonus(const snake_game *game);

/* ---- Replays: see snake-replay(5) ---- */

typedef struct snake_replay snake_replay;

/* A replay without moves. It keeps its own copy of the map. NULL also if a rule is out of range. */
snake_replay *snake_replay_new(const snake_map *map, const snake_rules *rules, uint64_t seed);
/* Reads and re-runs a replay. If `end` is not NULL it gets the game after the last move. */
snake_replay *snake_replay_parse(const char *text, size_t size, snake_game **end,
                                 snake_error *error);
/* The same for a replay that must have no moves, so that an untrusted text cannot take long. */
snake_replay *snake_replay_parse_start(const char *text, size_t size, snake_game **game,
                                       snake_error *error);
/* The replay as a file. snake_free() it. */
char *snake_replay_format(const snake_replay *replay, size_t *size);
/* An independent replay with the same moves and notes. */
snake_replay *snake_replay_copy(const snake_replay *replay);
void snake_replay_free(snake_replay *replay);

/* Records the input that `game` is about to get. False if memory runs out, the replay is
 * full (SNAKE_MAX_REPLAY_MOVES, or twice that many shared among its players), or `game` is not at
 * its end. */
bool snake_replay_record(snake_replay *replay, const snake_game *game, const snake_input *input);
/* The game before its first move. */
snake_game *snake_replay_begin(const snake_replay *replay, snake_error *error);
/* The recorded input for the next move of `game`. False at the end, or unless it is SNAKE_PLAYING.
 */
bool snake_replay_input(const snake_replay *replay, const snake_game *game, snake_input *input);
/* Makes the next recorded move, starting a new round first if need be. False at the end. */
bool snake_replay_advance(const snake_replay *replay, snake_game *game, snake_events *events);
int64_t snake_replay_moves(const snake_replay *replay);
const snake_map *snake_replay_map(const snake_replay *replay);
uint64_t snake_replay_seed(const snake_replay *replay);
/* Whether a text holds the first line of a replay, be the rest good or not. */
bool snake_replay_is_one(const char *text, size_t size);
/* Notes say such things as who played: up to 24, with keys of up
 * to 15 small letters and values cut to 159 bytes. A note that is not set is "". */
bool snake_replay_set_note(snake_replay *replay, const char *key, const char *value);
const char *snake_replay_note(const snake_replay *replay, const char *key);

/* ---- Autopilot ---- */

typedef struct snake_pilot snake_pilot;

/* How well a pilot plays against a rival. Alone on the board it always does its best. SNAKE_EVEN
 * is no step above SNAKE_HARD: it keeps level with the players who are not the computer. */
typedef enum { SNAKE_EASY, SNAKE_NORMAL, SNAKE_HARD, SNAKE_EVEN, SNAKE_SKILL_COUNT } snake_skill;

/* A pilot for one player of one game, through all its rounds. It sees what a player sees. */
snake_pilot *snake_pilot_new(const snake_game *game, int32_t player, snake_skill skill);
/* Says whether the computer steers another player too. At first it steers none of them.
 * SNAKE_EVEN and SNAKE_EASY keep their distance from the rest, and go by their scores. */
void snake_pilot_set_computer(snake_pilot *pilot, int32_t player, bool is_computer);
/* The turn for the next step. Never allocates; the work of one call is bounded on any map. Among
 * several snakes it depends only on the state of `game` and on who is the computer, so moves can be
 * taken back. */
snake_dir snake_pilot_choose(snake_pilot *pilot, const snake_game *game);
void snake_pilot_free(snake_pilot *pilot);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
