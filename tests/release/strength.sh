#!/bin/sh
# The core's tests reach 95% of its lines, and fail when a rule is broken on purpose.
# shellcheck source=tests/release/common.sh
. "$(dirname "$0")/common.sh"

clone sources
cd sources
export SOURCES="$PWD"
quietly ./configure --disable-shared CFLAGS='-O1 --coverage'
quietly make -j2 tests/core-test
quietly tests/core-test
gcov -n src/core/*.gcda src/core/pilot/*.gcda | tail -n 1 | tee "$work/coverage"
[ "$(sed 's/.*:\([0-9]*\)\..*/\1/' "$work/coverage")" -ge 95 ] || fail "too little is covered"

# Each line: a file in src/core, a text in it, and what breaks a rule in its place.
while IFS='|' read -r file right wrong; do
    grep -qF -e "$right" "src/core/$file" || fail "$file no longer has: $right"
    RIGHT=$right WRONG=$wrong perl -pi -e 's/\Q$ENV{RIGHT}\E/$ENV{WRONG}/' "src/core/$file"
    quietly make -j2 tests/core-test
    # Without the stored replays, which notice any change at all.
    caught=no
    for group in rules model map; do
        CK_RUN_CASE=$group tests/core-test >/dev/null 2>&1 </dev/null || caught=yes
    done
    [ $caught = yes ] || fail "no test notices '$wrong' in $file"
    git checkout -q "src/core/$file"
    echo "Caught in $file: $wrong"
done <<'EOF'
collision.c|turn != snake_dir_reverse(player->heading)|true
collision.c|tile == SNAKE_TILE_WALL|tile == SNAKE_TILE_BONUS
collision.c|tile == SNAKE_TILE_ROCK|false
collision.c|!moves[owner].grows|true
collision.c|!moves[owner].grows|!moves[mover].grows
collision.c|target == moves[other].target|false
collision.c|target == game->players[other].head|false
step.c|player->growth--|player->growth = 0
step.c|player->score += game->rules.points|player->score += 10
step.c|player->eaten >= game->rules.goal|player->eaten > game->rules.goal
step.c|player->length == game->survey->reachable|player->length == game->survey->floor
step.c|players[0].hit ? 1 : 0|players[0].hit ? 0 : 1
food.c|rng_below(&game->generator, vacant->count)|rng_below(&game->generator, (vacant->count + 1) / 2)
food.c|cell = pick(game, SNAKE_ZONE_DEAD_END)|cell = SNAKE_NO_CELL
food.c|bonus->moves_left / bonus->moves_given|bonus->moves_given / bonus->moves_left
game.c|(i + game->round) % players|i
game.c|zone != SNAKE_ZONE_SEALED|true
rocks.c|stretches == 1|stretches >= 0
rocks.c|&& !kept[cell]|&& true
survey.c|count > survey->reachable|survey->reachable == 0
EOF
