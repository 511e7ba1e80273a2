/* The editor's commands that may have to ask or tell something: saving, leaving, testing, and the
 * offer of a draft. */
#ifndef UI_EDITOR_QUESTIONS_H
#define UI_EDITOR_QUESTIONS_H

#include "ui/editor/state.h"

void questions_save(editor *self, app *ui);
void questions_save_as(editor *self, app *ui);
/* Sets `is_done`, or asks first if there are changes to lose. */
void questions_leave(editor *self, app *ui);
void questions_test(editor *self, app *ui);
/* Asks about the drafts in `offers`, if there are any. */
void questions_offer_draft(editor *self, app *ui);

#endif
