/* What the user has asked for, on the command line, in the settings and in the menu. */
#ifndef UI_PREFERENCES_H
#define UI_PREFERENCES_H

#include "session/permissions.h"
#include "store/levels.h"
#include "ui/settings.h"

typedef struct {
    settings set;
    choices chosen;     /* in force */
    choices remembered; /* those made in the menu */
    level_scope scope;  /* of the chosen map */
    permissions may;
    bool has_seed, wants_no_colour;
    uint64_t seed;
    nanos idle_limit; /* 0 for none */
    const char *record_path;
    bool recorded;
} preferences;

#endif
