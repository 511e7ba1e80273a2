#include "ui/screens/ending.h"

#include "ui/screens/dialog.h"

#include <stdio.h>

void ending_open(app *ui)
{
    static const answer seen[] = {{K_ENTER, "Back to the menu"}};
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "All %d levels are cleared, with %d of %d stars.",
             (int)ui->tour.progress.cleared, (int)ui->tour.progress.stars,
             (int)ui->tour.pack.count * PROGRESS_MAX_STARS);
    dialog_open(ui, "The end", text, seen, COUNT(seen), NULL);
}
