#include "ui/editor/editor.h"
#include "ui/list.h"
#include "ui/play/play.h"
#include "ui/screens/dialog.h"
#include "ui/screens/form.h"
#include "ui/screens/help.h"
#include "ui/screens/watch.h"
#define play_open_level(ui, trial, kind, why) play_open_trial(ui, (trial)->map, why)
