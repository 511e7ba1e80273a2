/* What the user has asked for, on the command line, in the settings and in the menu. */
#ifndef UI_PREFERENCES_H
#define UI_PREFERENCES_H

#include "session/permissions.h"
#include "session/plan.h"
#include "ui/settings.h"

typedef struct {
    settings set;
    choices chosen;     /* in force */
    choices remembered; /* those made in the menu */
    level_scope scope;  /* of the chosen map */
    permissions may;
    profile who;
    bool has_seed, wants_no_colour;
    uint64_t seed;
    nanos idle_limit;        /* 0 for none */
    const char *record_path; /* or NULL */
} preferences;

void preferences_init(preferences *user);
/* Whose progress is kept; NULL if nobody's is. */
const profile *preferences_kept_profile(const preferences *user);
/* The game that the choices in force describe, on the mode's own or the chosen level. */
game_request preferences_request(const preferences *user);
/* The same as the menu has it: rules that the mode does not leave open are as the level says. */
game_request preferences_menu_request(const preferences *user);
/* The same for the campaign, whichever mode is chosen. The caller adds the level. */
game_request preferences_campaign_request(const preferences *user);

#endif
