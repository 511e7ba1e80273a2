/* The way into the title screen. */
#ifndef UI_MENU_MENU_H
#define UI_MENU_MENU_H

#include "ui/app.h"

/* With `covered`, it reads no files until the screen above it closes. */
void menu_open(app *ui, bool covered);

#endif
