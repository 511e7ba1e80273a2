#include "cli/request.h"

#include <stdio.h>

/* The level's place in the built-in campaign; -1 if the name opens any other level. */
static int32_t find_stage(const campaign *tour, const char *name, level_scope scope)
{
    level opened;
    problem ignored; /* opening it for the game will tell */
    if (!level_open(&opened, name, scope, &ignored))
        return -1;
    const int32_t stage = opened.origin == LEVEL_BUILTIN ? pack_find(&tour->pack, opened.name) : -1;
    level_close(&opened);
    return stage;
}

bool request_level(game_request *request, const choices *given, campaign *tour, const profile *who,
                   problem *why)
{
    choices *chosen = &request->chosen;
    const bool names_map = choices_has(given, CHOICE_MAP);
    const bool names_pack = names_map && pack_is_named(given->map, request->scope);
    if (names_pack && !choices_has(given, CHOICE_MODE))
        chosen->value[CHOICE_MODE] = mode_that_plays(PLAYS_PACK);

    const game_mode *mode = plan_chosen_mode(chosen);
    if (!plan_check_options(mode, given, why))
        return false;
    if (names_map)
        request->level = given->map;
    if (mode->level != PLAYS_PACK && names_pack)
        return PROBLEM(why, given->map,
                       "this is a folder; name one of its maps, or use --mode campaign");
    if (mode->level != PLAYS_PACK)
        return true;

    const bool one_level = names_map && !names_pack;
    if (names_map)
        snprintf(chosen->pack, sizeof chosen->pack, "%s", names_pack ? given->map : "");
    if (!campaign_open(tour, chosen->pack, names_map ? request->scope : LEVELS_ANYWHERE, who, why))
        return false;
    request->stage =
        one_level ? find_stage(tour, given->map, request->scope) : campaign_first_stage(tour);
    if (request->stage >= 0)
        request->tour = tour;
    return true;
}
