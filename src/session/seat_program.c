/* A bot. It is asked once about each move, when that position is first shown. If a person's late
 * turn then changes the position, the bot's turns stand, just as another person's would. */
#include "session/seat.h"

#include "bot/bot.h"

typedef struct {
    seat base;
    bot *program;
    int64_t asked; /* the last move that it was asked about, or -1 */
} program_seat;

static snake_dir ask(seat *base, const snake_game *game)
{
    program_seat *self = (program_seat *)base;
    const int64_t move = snake_game_moves(game);
    const snake_player *snake = snake_game_player(game, base->player);
    if (move > self->asked && snake->presence == SNAKE_ON_BOARD) {
        self->asked = move;
        bot_ask(self->program, game, base->player);
    }
    if (move == self->asked && self->program->fault && self->program->timing.is_waited_for) {
        seat_put(base, move, SNAKE_LEAVE); /* which gives up the game */
    } else if (move == self->asked) {
        const snake_dir answer = bot_answer(self->program);
        /* Going straight on is no turn, and so takes no space in a replay or on a network. */
        seat_put(base, move, answer == snake->heading ? SNAKE_AHEAD : answer);
    }
    return seat_get(base, move);
}

seat *seat_open_program(bot *program, int32_t player, problem *why)
{
    static const seat_type type = {.turn = ask};
    program_seat *self = seat_new(&type, sizeof *self, player, why);
    if (!self)
        return NULL;
    self->program = program;
    seat_begin_program(&self->base);
    if (bot_begin_game(program, why))
        return &self->base;
    seat_free(&self->base);
    return NULL;
}

void seat_begin_program(seat *program)
{
    ((program_seat *)program)->asked = -1;
}
