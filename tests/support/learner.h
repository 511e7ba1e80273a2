/* A simulated person, by whose failures the campaign is graded. docs/levels.md has the model. */
#ifndef TESTS_SUPPORT_LEARNER_H
#define TESTS_SUPPORT_LEARNER_H

#include "session/session.h"

/* Starts a level of a campaign as a player gets it, or as the autopilot does. */
void learner_start(session *game, const campaign *levels, int32_t level_index, bool autopilot);
/* How many of so many seeded tries at a level fail. */
int32_t learner_failures(const campaign *levels, int32_t level_index, int32_t games);
/* The moves in which the autopilot clears a level; 0 if it does not. */
int32_t learner_par(const campaign *levels, int32_t level_index);

#endif
