#include "cli/request.h"

#include "cli/output.h"
#include "room/via/login.h"
#include "ui/settings.h"

#include <stdio.h>

/* The level's place in the built-in campaign; -1 if the name opens any other level. */
static int32_t find_level(const campaign *levels, const char *name, level_scope scope)
{
    level opened;
    problem ignored; /* opening it for the game will tell */
    if (!level_open(&opened, name, scope, &ignored))
        return -1;
    const int32_t level_index =
        opened.origin == LEVEL_BUILTIN ? pack_find(&levels->pack, opened.name) : -1;
    level_close(&opened);
    return level_index;
}

bool request_level(game_request *request, const choices *given, campaign *levels,
                   const profile *who, problem *why)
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
    if (!campaign_open(levels, chosen->pack, names_map ? request->scope : LEVELS_ANYWHERE, who,
                       why))
        return false;
    request->level_index =
        one_level ? find_level(levels, given->map, request->scope) : campaign_first_level(levels);
    if (request->level_index >= 0)
        request->campaign = levels;
    return true;
}

static void complain(const problem *complaint, const char *path, void *context)
{
    (void)path;
    (void)context;
    output_problem(complaint);
}

bool request_log_in(const options *given, char via[DESTINATION_SIZE], ssh_tunnel **tunnel,
                    problem *why)
{
    user_settings set;
    settings_init(&set);
    if (!given->kiosk) /* its players may not use the account's ssh keys */
        settings_load(&set, complain, NULL);
    choices_overlay(&set.defaults, &given->chosen);
    snprintf(via, DESTINATION_SIZE, "%s", set.defaults.via);
    *tunnel = via[0] ? login_on_terminal(&set.defaults, false, why) : NULL;
    return !via[0] || *tunnel;
}
