#include "ui/preferences.h"

#include <stdio.h>

void preferences_init(preferences *user)
{
    *user = (preferences){.scope = LEVELS_NAMED, .may = permissions_of_owner()};
    settings_init(&user->set);
    choices_init(&user->chosen);
    choices_init(&user->remembered);
}

const profile *preferences_kept_profile(const preferences *user)
{
    return user->may.keep_progress ? &user->who : NULL;
}

game_request preferences_request(const preferences *user)
{
    const bool level_is_chosen = plan_chosen_mode(&user->chosen)->level == PLAYS_CHOSEN_LEVEL;
    return (game_request){
        .chosen = user->chosen,
        .defaults = &user->set.defaults,
        .level = level_is_chosen ? user->chosen.map : NULL,
        .scope = user->scope,
        .has_seed = user->has_seed,
        .seed = user->seed,
    };
}

game_request preferences_request_for(const preferences *user, level_source source)
{
    game_request request = preferences_request(user);
    int32_t *values = request.chosen.value;
    if (plan_chosen_mode(&request.chosen)->level != source)
        values[CHOICE_MODE] = mode_that_plays(source);
    request.level = source == PLAYS_CHOSEN_LEVEL ? user->chosen.map : NULL;
    values[CHOICE_RIVAL] = choices_get(&user->chosen, CHOICE_RIVAL, RIVAL_EVEN);

    const game_mode *mode = plan_chosen_mode(&request.chosen);
    if (mode->freedom != RULES_OPEN) {
        choices_drop(&request.chosen, ABOUT_RULES);
        values[CHOICE_SPEED] = user->chosen.value[CHOICE_SPEED];
    }
    if (mode_players(mode) > 1)
        values[CHOICE_TWIST] = UNSET;
    return request;
}

void preferences_choose(preferences *user, choice which, int32_t value)
{
    user->chosen.value[which] = value;
    user->remembered.value[which] = value;
    user->has_changed = true;
}

bool preferences_choose_text(preferences *user, choice which, const char *text, problem *why)
{
    if (!text[0] && which != CHOICE_NAME) {
        choices_unset(&user->chosen, which);
        choices_unset(&user->remembered, which);
    } else if (!choices_set(&user->chosen, which, snake_text_of(text), why) ||
               !choices_set(&user->remembered, which, snake_text_of(text), why)) {
        return false;
    }
    if (which == CHOICE_MAP)
        user->scope = LEVELS_NAMED;
    user->has_changed = true;
    return true;
}

void preferences_remember(preferences *user)
{
    problem ignored; /* the next start simply shows the defaults */
    if (user->has_changed && user->may.keep_progress)
        settings_remember(&user->who, &user->remembered, &ignored);
    user->has_changed = false;
}

void preferences_step_theme(preferences *user, display *out, int32_t way)
{
    if (out->colours == 0) {
        snprintf(out->notice, sizeof out->notice, "The other themes need a terminal with colours");
        return;
    }
    const theme_id next = display_next_theme(out, way);
    preferences_choose(user, CHOICE_THEME, (int32_t)next);
    preferences_remember(user);
    display_choose(out, &user->chosen, next); /* another key may come before the next frame */
}
