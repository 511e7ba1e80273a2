#include "session/plan/notes.h"

#include "base/fields.h"
#include "store/scores/replays.h"

#include <stdio.h>

static bool has_bot_for_rival(const game_plan *plan)
{
    return plan->seats[plan->rules.players - 1].kind == SEAT_PROGRAM;
}

void notes_write(snake_replay *replay, const game_plan *plan, const char *player, const char *date)
{
    snake_replay_set_note(replay, "id", plan->id);
    snake_replay_set_note(replay, "mode", plan->mode->name);
    snake_replay_set_note(replay, "table", plan->table);
    snake_replay_set_note(replay, "level", plan->level);
    if (!plan->bots)
        snake_replay_set_note(replay, "player", plan->ranked ? player : "autopilot");
    snake_replay_set_note(replay, "date", date);
    if (plan->rules.players > 1 && !has_bot_for_rival(plan))
        snake_replay_set_note(replay, "rival",
                              choice_value_name(CHOICE_RIVAL, (int32_t)plan->rival));
    if (!plan->ranked)
        snake_replay_set_note(replay, "autopilot", "yes");
    if (plan->in_pack.name[0])
        snake_replay_set_note(replay, "stage", plan->in_pack.name);
    if (plan->in_pack.earns_stars) {
        char par[16];
        snprintf(par, sizeof par, "%d", (int)plan->in_pack.par);
        snake_replay_set_note(replay, "par", par);
    }
}

void notes_write_bots(snake_replay *replay, const game_plan *plan, const char *person)
{
    for (int32_t player = 0; plan->bots && player < plan->rules.players; player++) {
        const seat_plan *taken = &plan->seats[player];
        if (taken->kind == SEAT_KEYS)
            replays_set_name(replay, player, person);
        if (taken->kind == SEAT_PROGRAM)
            replays_set_name(replay, player, taken->program->name);
        if (taken->kind == SEAT_PROGRAM && taken->program->fault)
            replays_set_fault(replay, player, taken->program->fault);
    }
}

static void read_level(game_plan *plan, const snake_replay *replay)
{
    campaign_level *in_pack = &plan->in_pack;
    snprintf(in_pack->name, sizeof in_pack->name, "%s", snake_replay_note(replay, "stage"));
    in_pack->earns_stars =
        fields_count(snake_text_of(snake_replay_note(replay, "par")), &in_pack->par);
    in_pack->board = snake_map_id(snake_replay_map(replay));
    in_pack->goal = plan->rules.goal;
}

/* The table's key is the only record of these. */
static void read_table(game_plan *plan)
{
    for (snake_text rest = snake_text_of(plan->table); rest.size > 0;) {
        snake_text value = fields_take(&rest, ' ');
        const snake_text name = fields_take(&value, '=');
        if (snake_text_is(name, "seed"))
            plan->has_seed = true;
        else if (snake_text_is(name, "by"))
            plan->ranks_by_moves = true;
        else if (snake_text_is(name, "lag"))
            fields_count(value, &plan->lag_ms);
    }
}

bool notes_read(game_plan *plan, const snake_replay *replay, const snake_game *game, problem *why)
{
    const int32_t mode = mode_find(snake_replay_note(replay, "mode"));
    const int32_t rival =
        choice_value_find(CHOICE_RIVAL, snake_text_of(snake_replay_note(replay, "rival")));
    *plan = (game_plan){
        .mode = mode_at(mode >= 0 ? mode : 0),
        .rules = *snake_game_rules(game),
        .seed = snake_replay_seed(replay),
        .rival = rival == UNSET ? RIVAL_HUMAN : (rival_kind)rival,
        .ranked = !snake_replay_note(replay, "autopilot")[0],
    };
    snprintf(plan->id, sizeof plan->id, "%s", snake_replay_note(replay, "id"));
    snprintf(plan->table, sizeof plan->table, "%s", snake_replay_note(replay, "table"));
    snake_text_copy(snake_text_of(snake_replay_note(replay, "level")), plan->level,
                    sizeof plan->level);
    read_table(plan);
    read_level(plan, replay);
    plan->map = snake_map_copy(snake_replay_map(replay));
    if (!plan->map)
        return PROBLEM_MEMORY(why);
    return true;
}
