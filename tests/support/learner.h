/* A modelled player, by whose failures the campaign is graded. docs/levels.md has the model. */
#ifndef TESTS_SUPPORT_LEARNER_H
#define TESTS_SUPPORT_LEARNER_H

#include "session/plan/campaign.h"

typedef struct {
    int32_t failures;
    int32_t fewest_moves; /* of a try that succeeded */
} learner_record;

/* A level of a campaign, as a player gets it. */
snake_game *learner_game(const campaign *levels, int32_t level_index);
/* So many seeded tries at a game that has a goal. */
learner_record learner_try(const snake_game *start, int32_t tries);
/* The moves in which the autopilot wins the game; 0 if it does not. */
int32_t autopilot_moves(const snake_game *start);

#endif
