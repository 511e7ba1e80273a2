/* What the user has asked for, on the command line, in the settings and in the menu. */
#ifndef UI_PREFERENCES_H
#define UI_PREFERENCES_H

#include "session/plan/plan.h"
#include "session/saving/permissions.h"
#include "ui/draw/display.h"
#include "ui/settings.h"

typedef struct {
    user_settings set;
    choices chosen;     /* in force */
    choices remembered; /* those made in the menu */
    bool has_changed;   /* since those were last stored */
    level_scope scope;  /* of the chosen map */
    permissions may;
    profile who;
    bool has_seed, wants_no_colour;
    bool was_asked_name; /* by Friends, which does so only once */
    uint64_t seed;
    nanos idle_limit;        /* 0 for none */
    const char *record_path; /* or NULL */
} preferences;

void preferences_init(preferences *user);
/* Whose progress is kept; NULL if nobody's is. */
const profile *preferences_kept_profile(const preferences *user);
/* The game that the choices in force describe, on the mode's own or the chosen level. */
game_request preferences_request(const preferences *user);
/* The same as the menu has it, in the chosen mode if that takes its levels from `source`, and else
 * in the first that does. Rules that the mode does not leave open are as the level says. */
game_request preferences_request_for(const preferences *user, level_source source);

/* Choices that are made in the menu: they are in force at once, and are remembered. */
void preferences_choose(preferences *user, choice which, int32_t value);
/* A name may not be empty. Any other text that is empty unsets its choice. */
bool preferences_choose_text(preferences *user, choice which, const char *text, problem *why);
/* Stores them, if there is anything new. */
void preferences_remember(preferences *user);
/* Goes to display_next_theme() and stores it. If there is no other, a notice says why. */
void preferences_step_theme(preferences *user, display *out, int32_t way);

#endif
