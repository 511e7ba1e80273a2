/* A plan says what a game is: its map, rules and seed, who sits where, and how it is ranked. */
#ifndef SESSION_PLAN_H
#define SESSION_PLAN_H

#include "bot/bot.h"
#include "session/plan/campaign.h"
#include "session/plan/choices.h"
#include "session/plan/modes.h"
#include "store/scores/scores.h"

enum { TABLE_KEY_SIZE = 160, LEVEL_TITLE_SIZE = 96 };
/* A turn can reach back by the round trip, so a longer one than this would be an undo key. */
enum { FAIR_LAG_MS = 400 };

typedef enum {
    SEAT_EMPTY,
    SEAT_KEYS,    /* a person at this terminal */
    SEAT_PILOT,   /* the computer */
    SEAT_PROGRAM, /* a bot */
    SEAT_REPLAY
} seat_kind;

/* Who is to steer a snake. What it points to must outlive the game. */
typedef struct {
    seat_kind kind;
    snake_skill skill;
    bot *program;
    const snake_replay *replay;
} seat_plan;

typedef struct {
    const game_mode *mode;
    snake_map *map;
    snake_rules rules;
    uint64_t seed;
    bool has_seed;  /* by the user, who can then rehearse the game */
    int32_t lag_ms; /* that the user has stated, if that is above FAIR_LAG_MS; or 0 */
    seat_plan seats[SNAKE_MAX_PLAYERS];
    rival_kind rival;
    const bot_list *bots; /* that are among the seats; NULL for none */

    char level[LEVEL_TITLE_SIZE];
    campaign_level in_pack;
    char id[SCORE_ID_SIZE];
    char table[TABLE_KEY_SIZE]; /* games with the same key compete */
    bool ranked;                /* no autopilot has had a hand in it, and it is no test */
    bool ranks_by_moves;        /* as its table does, which may be older than its mode */
    bool may_continue;          /* it can be left and taken up again */
} game_plan;

/* What sets one game apart from the next: the time, and a random number. */
typedef struct {
    int64_t wall_time;
    uint64_t random;
} moment;

/* What the user has asked for. */
typedef struct {
    choices chosen;
    const choices *defaults; /* the settings, which yield to a map's keys; may be NULL */
    const char *level;       /* a name or path; NULL or "" for the mode's own */
    level_scope scope;
    const campaign *campaign; /* if not NULL, the level is its `level_index` */
    int32_t level_index;
    bool autopilot;       /* no person steers a snake */
    const bot_list *bots; /* they take the first seats that no person has; may be NULL */
    bool has_seed;
    uint64_t seed;
} game_request;

/* Each of these four leaves nothing to free if it fails. */
bool plan_make(game_plan *plan, const game_request *request, moment when, problem *why);
/* The editor's test of a map, at `speed` or else, if that is UNSET, at the map's own. For a
 * level of a pack it is the very game that the campaign plays; otherwise `in_pack` is NULL. */
bool plan_trial(game_plan *plan, const snake_map *map, const campaign_level *in_pack, int32_t speed,
                moment when, problem *why);
/* Another game like `before`. The daily game becomes today's. */
bool plan_again(game_plan *plan, const game_plan *before, moment when, problem *why);
bool plan_copy(game_plan *copy, const game_plan *plan, problem *why);
void plan_free(game_plan *plan);

/* Gives a plan that is otherwise complete its table's key. */
void plan_name_table(game_plan *plan);
rival_kind plan_rival_of(snake_skill skill);
/* The first seat is the player's, the second the rival's, and any others the computer's. */
void plan_seat(game_plan *plan, bool autopilot);

const game_mode *plan_chosen_mode(const choices *chosen);
/* Refuses the options in `given` that would change a mode's fixed rules. */
bool plan_check_options(const game_mode *mode, const choices *given, problem *why);

#endif
