#ifndef CLI_LAUNCH_H
#define CLI_LAUNCH_H

#include "cli/options.h"
#include "ui/app.h"

/* Sets the app up from the settings and the command line, and opens its first screen. Nothing here
 * touches the terminal, so a bad file is refused before the screen is. */
bool launch(app *ui, const options *given, problem *why);

#endif
