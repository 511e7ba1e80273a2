#!/bin/sh
# The tests of the rules, maps and replays reach 95% of their lines, and the tests fail when a rule,
# the timeline or a room is broken on purpose.
# shellcheck source=tests/release/common.sh
. "$(dirname "$0")/common.sh"

cp -R "$top/src" "$top/tests" .
export SOURCES="$top"
"$top/build-aux/embed-levels" "$top/maps" >levels.inc
# Not the project's build: this one needs no configure script, and rebuilds a file in a moment.
cat >Makefile <<'EOF'
CFLAGS = -std=c11 -O0 -MMD -D_GNU_SOURCE -DPACKAGE='"snake"' -DPACKAGE_VERSION='""' -DINSTALLED_NAME=PACKAGE -I. -Isrc -Itests
objects = $(patsubst %.c,%.o,$(wildcard $(1)))
CORE = $(call objects,src/core/game/*.c src/core/map/*.c src/core/replay/*.c src/core/text/*.c)
SUPPORT = $(call objects,tests/support/support.c tests/support/boards.c src/base/*.c \
    src/store/files/*.c)
$(CORE): CFLAGS += $(COVERAGE)
support.a: $(SUPPORT)
	ar crs $@ $^
GAME = $(call objects,src/core/*/*.c src/base/*.c src/bot/*.c src/link/*.c src/store/*/*.c src/session/*.c \
    src/session/*/*.c src/room/*/*.c $(patsubst %,tests/support/%.c,support boards crowd picture pty))
.SECONDEXPANSION:
session-test room-test: %-test: $$(call objects,tests/$$*/*.c) $(GAME)
	gcc -pthread $^ $$(pkg-config --libs check vterm) -o $@
%-test: $$(call objects,tests/core/$$*/*.c) $(CORE) support.a
	gcc $(COVERAGE) $^ $$(pkg-config --libs check) -o $@
.SECONDARY:
-include $(GAME:.o=.d)
EOF
quietly make -s -j2 CC=gcc COVERAGE=--coverage game-test map-test replay-test
for suite in game map replay; do
    quietly "./$suite-test"
done
gcov -n src/core/*/*.gcda | tail -n 1 | tee coverage
[ "$(sed 's/.*:\([0-9]*\)\..*/\1/' coverage)" -ge 95 ] || fail "too little is covered"

# Counting lines slows the tests down, so the rest is built without it.
rm src/core/*/*.o

# mutate SUITE FOLDER. Each line of the input has the group of tests that must notice, a file in
# that folder, a text in it, and what breaks a rule in its place.
mutate() {
    quietly make -s -j2 CC=gcc "$1-test"
    cat >mutations
    cut -d'|' -f1 mutations | sort -u | while read -r group; do
        quietly env CK_RUN_CASE="$group" "./$1-test" </dev/null
    done
    while IFS='|' read -r group name right wrong; do
        file=$2/$name
        grep -qF -e "$right" "$file" || fail "$file no longer has: $right"
        RIGHT=$right WRONG=$wrong perl -pi -e 's/\Q$ENV{RIGHT}\E/$ENV{WRONG}/' "$file"
        quietly make -s -j2 CC=gcc "$1-test"
        if CK_RUN_CASE=$group "./$1-test" >/dev/null 2>&1 </dev/null; then
            fail "no test of '$group' notices '$wrong' in $file"
        fi
        cp "$top/$file" "$file"
        echo "Caught in $file: $right, as $wrong"
    done <mutations
}

mutate game src/core/game <<'EOF'
rules|forecast.c|turn == game->bodies[index].backward|false
rules|forecast.c|grows ? SNAKE_NO_CELL : player->tail|player->tail
arena|forecast.c|player->starts_in > 0|false
rules|forecast.c|player->eaten + 1 == game->rules.goal|player->eaten == game->rules.goal
rules|forecast.c|game->survey->reachable|game->survey->floor
stakes|forecast.c|ahead = SNAKE_TILE_FLOOR|(void)0
model|forecast.c|move->ahead == SNAKE_TILE_ROCK|false
model|forecast.c|moves[owner].freed|moves[mover].freed
rules|forecast.c|one->target == other->target|false
rules|forecast.c|one->target == other->head|false
rules|step.c|player->growth--|player->growth = 0
rules|step.c|points += game->rules.points|points += 10
many|guess.c|while (forecast->crashes > 0)|for (; forecast->crashes > 0; forecast->crashes = 0)
model|body.c|(body->head_stripe + 1)|(body->head_stripe + 2)
many|round.c|(i + game->round) % players|i
arena|round.c|measure(player) > most ? i : NO_WINNER|i
arena|round.c|player->presence == SNAKE_ABSENT|false
arena|stakes.c|player->score = 0|(void)0
arena|arena.c|runway >= needs.runway|runway < 3
arena|arena.c|body->overdue++|(void)0
arena|food.c|reachable / CELLS_A_LEFTOVER|reachable / 10
rules|food.c|game->rules.fixed_food ?|false ?
rules|food.c|cell = cellset_pick(&game->vacant_dead_ends, &game->generator)|cell = SNAKE_NO_CELL
rules|food.c|bonus->moves_left / bonus->moves_given|bonus->moves_given / bonus->moves_left
model|ring.h|(size_t)from->count * sizeof|0 * sizeof
twists|game_memory.c|game->survey->reachable = source->survey->reachable|(void)0
twists|twists.c|game->moves % 2 != 0|false
twists|twists.c|distance_to_head(game, food) > RUNNER_SIGHT|false
twists|twists.c|!snake_rocks_may_block(game, cell)|game->tiles[cell] != SNAKE_TILE_FLOOR
twists|twists.c|player->heading = heading|(void)0
twists|twists.c|player->eaten -= meals|(void)0
twists|forecast.c|game->rules.twist == SNAKE_FLIP|false
stakes|stakes.c|player->score -= events->player[index].lost|(void)0
stakes|stakes.c|game->rules.stakes == 0|false
stakes|stakes.c|is_shut_in(game, index);|false;
stakes|stakes.c|was_away_late = is_late|was_away_late = false
stakes|stakes.c|SNAKE_RETURN ? game->rules.respawn|SNAKE_RETURN ? 0
stakes|food.c|pieces - in_place|0
alone|guess.c|count <= leaving|count <= leaving + 1
many|round.c|game->players[i].presence = SNAKE_ABSENT|(void)0
many|start.c|players > 2|players > 8
rules|rocks.c|count_stretches(blocked) != 1|false
rules|rocks.c|&& !kept_clear[cell]|&& true
rules|rocks.c|map_is_portal(map, around[i])|false
EOF

mutate session src/session <<'EOF'
timeline|timeline.c|move < snake_game_moves(self->ahead)|false
timeline|timeline.c|each->type->rewind(each, move + 1)|(void)0
timeline|timeline.c|goes_on = !events.player[own->player].waited|goes_on = true
timeline|timeline.c|return self->present > settled|return true
timeline|seat_keys.c|seen = first_open|(void)0
timeline|seat_keys.c|heading = seat_get(keys, other)|(void)0
plan|plan/plan.c|> FAIR_LAG_MS|>= FAIR_LAG_MS
EOF

mutate room src/room <<'EOF'
fairness|client/ahead.c|reachable + measure_link(self, base.client, now)|reachable
fairness|client/ahead.c|client_reachable_tick(base.client, now)|room->open_tick
fairness|client/ahead.c|if (!link_is_quick(self->link))|if (false)
fairness|client/ahead.c|seat_put(self->own, move, late)|(void)0
fairness|client/ahead.c|min_of(link_seen(self->link), self->shown_tick)|self->shown_tick
fairness|client/match.c|now >= log_due(self)|true
fairness|client/match.c|closed > 0|closed >= 0
timing|server/referee.c|place->turns[0].tick > self->open_tick|false
timing|server/referee.c|PLAYER_BOT ? self->open_tick : 0|PLAYER_BOT ? 0 : 0
timing|client/timing.c|(slow - sorted[0]) / 2|0
timing|server/server.c|client->has_pinged && (has_news|client->has_pinged && (!has_news
seats|server/referee.c|return lead > 0|return lead > -2
seats|server/referee.c|now - person->spoke_at >= BETWEEN_REMARKS|true
seats|server/seating.c|now - place->left_at >= SEATING_REST|now > 0
seats|server/seating.c|returns = place->person == person|returns = false
seats|server/people.c|!each->is_present && (!found|true && (!found
seats|server/people.c|each->token == hello->token|false
names|server/names.c|columns > NAME_COLUMNS|length == NAME_COLUMNS
names|server/names.c|passes_for_computer(clean) ?|!passes_for_computer(clean) ?
manners|server/server.c|++client->messages > SERVER_MOST_MESSAGES_A_SECOND|false
manners|client/client.c|client->now >= client->next_board_at|true
manners|client/status.c|message->seat >= room_seats(&status->settings)|false
EOF
