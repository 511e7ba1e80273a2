#include "ui/preferences.h"

void preferences_init(preferences *user)
{
    *user = (preferences){.scope = LEVELS_NAMED, .may = permissions_of_owner()};
    settings_init(&user->set);
    choices_init(&user->chosen);
    choices_init(&user->remembered);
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

game_request preferences_menu_request(const preferences *user)
{
    game_request request = preferences_request(user);
    if (plan_chosen_mode(&user->chosen)->freedom != RULES_OPEN) {
        choices_drop(&request.chosen, ABOUT_RULES);
        request.chosen.value[CHOICE_SPEED] = user->chosen.value[CHOICE_SPEED];
    }
    return request;
}
