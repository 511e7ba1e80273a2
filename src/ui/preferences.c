#include "ui/preferences.h"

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

/* The menu offers only the speed of a mode whose rules are not open. */
static void keep_to_speed(choices *chosen)
{
    const int32_t speed = chosen->value[CHOICE_SPEED];
    choices_drop(chosen, ABOUT_RULES);
    chosen->value[CHOICE_SPEED] = speed;
}

game_request preferences_menu_request(const preferences *user)
{
    game_request request = preferences_request(user);
    if (plan_chosen_mode(&user->chosen)->freedom != RULES_OPEN)
        keep_to_speed(&request.chosen);
    return request;
}

game_request preferences_campaign_request(const preferences *user)
{
    game_request request = preferences_request(user);
    request.chosen.value[CHOICE_MODE] = mode_that_plays(PLAYS_PACK);
    keep_to_speed(&request.chosen);
    return request;
}
