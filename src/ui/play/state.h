/* The inside of the play screen, which shows a session and takes its keys. Each file calls only
 * those below it:
 *
 *   play.c     opening and closing
 *   keys.c     what each key does
 *   games.c    from one game or level to the next
 *   moves.c    what follows from each move
 *   draw.c     the hints and panels, and the status line
 *   glide.c    the frames between two moves
 *   lessons.c  what is said before a game
 *   result.c   what is said of a game that has ended
 *
 * A replay (replay.c) and a room (ui/room) are this screen with more keys and another footer. */
#ifndef UI_PLAY_STATE_H
#define UI_PLAY_STATE_H

#include "session/ghost.h"
#include "session/outcome.h"
#include "ui/app.h"
#include "ui/draw/scene.h"

/* The result appears in one piece if its rank is known within this time. */
#define WAIT_FOR_RANK (150 * MILLISECOND)
/* A copy of the game is kept so often, in case the program is killed. */
#define BETWEEN_COPIES (8 * SECOND)

/* The places in the status line, the most important first. */
enum { ITEM_PROGRESS, ITEM_GHOST, ITEM_BOT, ITEM_GAME, ITEM_LINK };

/* The keys that are not in the keymap, and yield to those that are. */
enum { EDITOR_KEY = 't', NAME_KEY = 'n', CAMPAIGN_KEY = 'c', STEP_KEY = '.' };

typedef struct {
    screen base;
    session game;
    scene picture;
    ghost best_run;
    lineup who; /* as of the last frame */

    game_request request; /* for the next level of a campaign */
    bool is_trial;        /* the editor's test of a map */
    int64_t *cleared_in;  /* see play_open_trial(); may be NULL */
    int64_t best;         /* in its table before it began; 0 for none */
    bool completed_pack;  /* with this very game */
    bool was_renamed;     /* after its end */

    /* For lessons.c. */
    int32_t games_begun;   /* on this screen */
    uint32_t new_features; /* of this level, to this player */
    int32_t speed_before;
    bool has_met_ghost; /* in an earlier game on this screen */
    bool is_newcomer;   /* who is told of the campaign */
    char lessons[LINE_SIZE];

    int64_t frame;       /* the moves on the screen */
    nanos frame_at;      /* since when; 0 while the snakes do not glide */
    int32_t glide_index; /* how many frames of that glide have gone by */
    nanos ready_until;   /* the player is told to get ready */
    nanos copy_due;      /* when to keep a copy of the game again */
    nanos ended_at;      /* of the last round */
    session_state state_before_pause;
    bool stalled; /* the reason for the pause */
    /* A paused game with a bot goes on move by move, and then no panel hides the board. */
    bool is_stepping;
    int32_t steps_wanted; /* that wait for the bots' answers */
} play;

static inline bool play_has_ended(const play *self)
{
    return session_is_over(&self->game);
}

static inline bool play_is_under_way(const play *self)
{
    return self->game.state == SESSION_RUNNING &&
           snake_game_state(self->game.timeline.settled) == SNAKE_PLAYING;
}

/* Nobody at this terminal steers. */
static inline bool play_is_watched(const play *self)
{
    return session_people(&self->game) == 0;
}

/* Whether this terminal plays a snake, or follows it. */
static inline bool play_is_ours(const play *self, int32_t player)
{
    return player >= 0 &&
           (player == self->picture.facts.own || player == session_snake_of(&self->game, 1));
}

static inline bool play_may_take_over(const play *self)
{
    return self->game.plan.seats[0].kind == SEAT_PILOT;
}

static inline bool play_may_step(const play *self)
{
    return self->game.state == SESSION_PAUSED && self->game.plan.bots;
}

/* The editor's test of a pack's level has been cleared. */
static inline bool play_offers_par(const play *self)
{
    return self->cleared_in && session_is_won(&self->game);
}

/* keys.c */
void play_press(screen *base, app *ui, key pressed);
/* For a watcher: acts on the keys that mean faster and slower. */
void play_change_rate(play *self, const app *ui, int32_t code);

/* games.c */
/* Takes over a session, in place of any earlier one, and shows it. */
void play_show_session(play *self, const session *game);
/* The same for a game at this terminal alone, which has a best score and may have a ghost. */
void play_begin(play *self, app *ui, const session *game);
/* Loads the player's best run at this game, if they have one. */
void play_call_ghost(play *self, app *ui);
/* The link goes by the lag that the user has stated, but by no more than that. */
void play_limit_lag(app *ui, int32_t most_ms);
/* Once a person plays: a crash waits a moment, and a slow link has its say. */
void play_choose_authority(play *self, app *ui);
void play_restart(play *self, app *ui);
/* After the end: the campaign's next level, or else the same game again. */
void play_go_on(play *self, app *ui);
/* In place of the game that has ended, the first level of the built-in campaign. */
void play_begin_campaign(play *self, app *ui);

/* moves.c */
/* Makes the moves that are due by `now`, and sets the time for more. */
void play_advance(play *self, app *ui, nanos now);
/* Shows what has come of a key or of the link's news. */
void play_keep_up(play *self, app *ui);
void play_pause(play *self, app *ui);

/* glide.c */
/* Slides the snakes as far as they have come by now. Returns when they slide on, or NEVER. */
nanos play_glide(play *self, const app *ui);

/* draw.c */
/* Starts the scene afresh, for a new game or round. */
void play_show_round(play *self);
/* Tells the scene what every kind of game shows. */
void play_describe(play *self, const app *ui);
/* Gives the snakes their names, which in a bots' match or a replay stand beside the board. */
void play_name_snakes(play *self, const lineup *who);
void play_lay_out(screen *base, const app *ui);
void play_draw(const screen *base, const app *ui, display *out);

/* lessons.c */
/* Finds what is new about a game that is about to take the place of the present one. */
void play_choose_lessons(play *self, app *ui, const game_plan *next);
/* Whether this is one of the first few plain games of somebody who has cleared no level. */
bool play_is_newcomer(const play *self, const app *ui);
/* As many lessons as the window has space for, the most important first; may be "". */
const char *play_write_lessons(play *self, const display *out);

/* result.c */
/* What came of saving this game; NULL until that is known. */
const save_result *play_result(const play *self, const app *ui);
/* The game has just ended, and that will be known in a moment. */
bool play_awaits_rank(const play *self, const app *ui);
bool play_may_rename(const play *self, const app *ui);
/* The index of this game's level in the open pack, and of the one to follow a win; or -1. */
int32_t play_level_index(const play *self, const app *ui);
int32_t play_next_level(const play *self, const app *ui);
/* When more of the result's prize lights up; NEVER once it is all lit, as it is after any key. */
nanos play_next_light(const play *self, const app *ui);
/* The daily game's line to send to a friend, once the game has ended; or NULL. */
const char *play_line_for_a_friend(const play *self, const app *ui);
void play_describe_round(const play *self, panel *box);
void play_describe_end(const play *self, const app *ui, panel *box);

#endif
