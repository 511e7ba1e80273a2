ACLOCAL_AMFLAGS = -I build-aux
# "q" appends, so that two folders may each have a file of the same name.
ARFLAGS = cq

# The core includes no config.h and no other folder, and so needs none of these.
GAME_CPPFLAGS = -include config.h -I$(srcdir)/src $(CURSES_CFLAGS) $(AO_CFLAGS)
AM_CPPFLAGS = $(GAME_CPPFLAGS) $(CHECK_CFLAGS) -I$(srcdir)/tests
COMMON_CFLAGS = -std=c11 -Wall -Wextra
AM_CFLAGS = $(COMMON_CFLAGS) -pthread
# STRICT_CFLAGS is for the user or CI to set. It applies to src/ and not to the tests.
GAME_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)

# ---- libsnakecore ----

# Programs here link to the convenience library, so that ./snake is no libtool wrapper.
noinst_LTLIBRARIES = libcore.la
libcore_la_CPPFLAGS =
libcore_la_CFLAGS = $(COMMON_CFLAGS) -pedantic -fvisibility=hidden $(STRICT_CFLAGS)
libcore_la_SOURCES = \
	src/core/game/arena.c \
	src/core/game/body.c \
	src/core/game/cellset.h \
	src/core/game/food.c \
	src/core/game/forecast.c \
	src/core/game/forecast.h \
	src/core/game/game.h \
	src/core/game/game_memory.c \
	src/core/game/game_view.c \
	src/core/game/guess.c \
	src/core/game/library.c \
	src/core/game/ring.h \
	src/core/game/rocks.c \
	src/core/game/round.c \
	src/core/game/rules.c \
	src/core/game/rules.h \
	src/core/game/setup.c \
	src/core/game/stakes.c \
	src/core/game/start.c \
	src/core/game/step.c \
	src/core/game/step.h \
	src/core/game/twists.c \
	src/core/map/detect_spacing.c \
	src/core/map/detect_style.c \
	src/core/map/faults.c \
	src/core/map/find_grid.c \
	src/core/map/format.c \
	src/core/map/glyphs.c \
	src/core/map/grid.h \
	src/core/map/keys.c \
	src/core/map/lines.c \
	src/core/map/map.c \
	src/core/map/map.h \
	src/core/map/map_file.h \
	src/core/map/parse.c \
	src/core/map/prose.c \
	src/core/map/read_grid.c \
	src/core/map/style.h \
	src/core/map/survey.c \
	src/core/map/warnings.c \
	src/core/numbers.h \
	src/core/pilot/alone.h \
	src/core/pilot/body_map.c \
	src/core/pilot/body_map.h \
	src/core/pilot/compass.c \
	src/core/pilot/compass.h \
	src/core/pilot/crowd.c \
	src/core/pilot/cruise.c \
	src/core/pilot/duel.c \
	src/core/pilot/escape.c \
	src/core/pilot/forage.c \
	src/core/pilot/gentle.c \
	src/core/pilot/lane_cost.c \
	src/core/pilot/lane_path.c \
	src/core/pilot/lanes.c \
	src/core/pilot/lanes.h \
	src/core/pilot/pilot.c \
	src/core/pilot/pool.c \
	src/core/pilot/pool.h \
	src/core/pilot/position.c \
	src/core/pilot/position.h \
	src/core/pilot/rival.c \
	src/core/pilot/rival.h \
	src/core/pilot/round_trip.c \
	src/core/pilot/search.h \
	src/core/pilot/seek.c \
	src/core/pilot/terrain.c \
	src/core/pilot/terrain.h \
	src/core/pilot/territory.c \
	src/core/replay/replay.c \
	src/core/replay/replay.h \
	src/core/replay/replay_check.c \
	src/core/replay/replay_format.c \
	src/core/replay/replay_lines.c \
	src/core/replay/replay_lines.h \
	src/core/replay/replay_parse.c \
	src/core/rng.h \
	src/core/snakecore.h \
	src/core/text/buffer.c \
	src/core/text/reader.c \
	src/core/text/text.c \
	src/core/text/text.h

lib_LTLIBRARIES = libsnakecore.la
libsnakecore_la_SOURCES =
libsnakecore_la_CFLAGS =
libsnakecore_la_LIBADD = libcore.la
libsnakecore_la_LDFLAGS = -version-info 3:0:1 -no-undefined
include_HEADERS = src/core/snakecore.h
pkgconfig_DATA = snakecore.pc

# Installed as data, so that --program-prefix renames the game's own page alone.
librarymandir = $(mandir)/man3
formatmandir = $(mandir)/man5
guidemandir = $(mandir)/man7
dist_libraryman_DATA = man/libsnakecore.3
dist_formatman_DATA = man/snake-map.5 man/snake-replay.5
dist_doc_DATA = README NEWS $(DOCS)
DOCS = \
	docs/architecture.md \
	docs/autopilot.md \
	docs/levels.md \
	docs/performance.md \
	docs/snake.png

# ---- The game ----

LEVELS = \
	maps/arena \
	maps/box.txt \
	maps/burrows.txt \
	maps/campaign \
	maps/canyon.txt \
	maps/cloister.txt \
	maps/comb.txt \
	maps/corners.txt \
	maps/corral.txt \
	maps/cross.txt \
	maps/daily \
	maps/decks.txt \
	maps/desktop.txt \
	maps/diamond.txt \
	maps/doorway.txt \
	maps/downtown.txt \
	maps/fault.txt \
	maps/gates.txt \
	maps/gears.txt \
	maps/highway.txt \
	maps/hourglass.txt \
	maps/islands.txt \
	maps/junction.txt \
	maps/keep.txt \
	maps/labyrinth.txt \
	maps/lagoon.txt \
	maps/mine.txt \
	maps/mirror.txt \
	maps/moat.txt \
	maps/orchard.txt \
	maps/paddock.txt \
	maps/pebbles.txt \
	maps/piers.txt \
	maps/pillars.txt \
	maps/pinwheel.txt \
	maps/plaza.txt \
	maps/pocket.txt \
	maps/quarry.txt \
	maps/quarters.txt \
	maps/rings.txt \
	maps/rooms.txt \
	maps/scree.txt \
	maps/shuttle.txt \
	maps/slalom.txt \
	maps/spiral.txt \
	maps/stadium.txt \
	maps/thicket.txt \
	maps/thimble.txt \
	maps/toadstools.txt \
	maps/torus.txt \
	maps/tunnels.txt \
	maps/vineyard.txt \
	maps/weave.txt

# The game has these built in; the files are examples, for it and for the library.
examplesdir = $(datadir)/snake/examples
dist_examples_DATA = $(LEVELS)

TEST_FILES = \
	tests/bot/server.py \
	tests/fixtures/1.0/config/config \
	tests/fixtures/1.0/data/campaign \
	tests/fixtures/1.0/data/maps/my-box.txt \
	tests/fixtures/1.0/data/replays/last.replay \
	tests/fixtures/1.0/data/replays/top-06b38a733325c7019.replay \
	tests/fixtures/1.0/data/replays/top-06b38a739930ec026.replay \
	tests/fixtures/1.0/data/replays/top-06b38a73f9b7f2590.replay \
	tests/fixtures/1.0/data/replays/top-06b38a747ac8501ff.replay \
	tests/fixtures/1.0/data/replays/top-06b38a74a0ca9ea02.replay \
	tests/fixtures/1.0/data/replays/top-06b38a74de23afa65.replay \
	tests/fixtures/1.0/data/replays/top-06b38a75139f26ed3.replay \
	tests/fixtures/1.0/data/replays/top-06b38a75bdc10afaf.replay \
	tests/fixtures/1.0/data/replays/top-06b38a7656d7c7530.replay \
	tests/fixtures/1.0/data/replays/top-06b38a766a8ca12b4.replay \
	tests/fixtures/1.0/data/replays/top-06b38a766a8ca12b42.replay \
	tests/fixtures/1.0/data/scores \
	tests/fixtures/1.0/data/scores.lock \
	tests/fixtures/1.0/state/menu \
	tests/fixtures/1.0/state/recovered/gates-00000000.txt \
	tests/fixtures/1.0/state/unfinished/06b38a74a0ca9ea02.replay \
	tests/fixtures/1.0/state/unfinished/06b38a74de23afa65.replay \
	tests/fixtures/1.0/state/unfinished/06b38a7656d7c7530.replay \
	tests/fixtures/1.0/state/unfinished/06b38a766a8ca12b4.replay \
	tests/fixtures/1.1/config/config \
	tests/fixtures/1.1/data/maps/halls/campaign \
	tests/fixtures/1.1/data/maps/halls/one.txt \
	tests/fixtures/1.1/data/maps/halls/three.txt \
	tests/fixtures/1.1/data/maps/halls/two.txt \
	tests/fixtures/1.1/data/progress/.lock \
	tests/fixtures/1.1/data/progress/campaign \
	tests/fixtures/1.1/data/progress/halls-93e0bc693ad76d33 \
	tests/fixtures/1.1/data/replays/last.replay \
	tests/fixtures/1.1/data/replays/top-06b363a46693952f6.replay \
	tests/fixtures/1.1/data/replays/top-06b378bc9c370940e.replay \
	tests/fixtures/1.1/data/replays/top-06b38dd54806a3376.replay \
	tests/fixtures/1.1/data/replays/top-06b38dd98d1b95958.replay \
	tests/fixtures/1.1/data/replays/top-06b38dd993bf0b451.replay \
	tests/fixtures/1.1/data/replays/top-06b38dd9c005373a2.replay \
	tests/fixtures/1.1/data/replays/top-06b38dd9ea469eb06.replay \
	tests/fixtures/1.1/data/replays/top-06b38dda0020ca0e1.replay \
	tests/fixtures/1.1/data/replays/top-06b38dda088351ac2.replay \
	tests/fixtures/1.1/data/replays/top-06b38ddaf60c0f4ba.replay \
	tests/fixtures/1.1/data/replays/top-06b38ddafaf8b2204.replay \
	tests/fixtures/1.1/data/replays/top-06b38ddd5399cdb25.replay \
	tests/fixtures/1.1/data/replays/top-06b38dde0b8bc1095.replay \
	tests/fixtures/1.1/data/replays/top-06b38ddf4aa4b0f79.replay \
	tests/fixtures/1.1/data/scores \
	tests/fixtures/1.1/data/scores.lock \
	tests/fixtures/1.1/data/streaks/.lock \
	tests/fixtures/1.1/data/streaks/ada-f9aee019a006c49b \
	tests/fixtures/1.1/data/visitors/bob-16566419b10316b4/progress/.lock \
	tests/fixtures/1.1/data/visitors/bob-16566419b10316b4/progress/halls-93e0bc693ad76d33 \
	tests/fixtures/1.1/state/menu \
	tests/fixtures/1.1/state/recovered/gates-3092a60617e26dff.txt \
	tests/fixtures/1.1/state/recovered/one-cc04f3541b8147a0.txt \
	tests/fixtures/1.1/state/unfinished/06b38dd54806a3376.replay \
	tests/fixtures/1.1/state/unfinished/06b38dd9b42a44b03.replay \
	tests/fixtures/1.1/state/visitors/bob-16566419b10316b4/unfinished/06b38dd9ea469eb06.replay \
	tests/fixtures/1.2/config/config \
	tests/fixtures/1.2/data/ghosts/1-8ec612e583363483.replay \
	tests/fixtures/1.2/data/ghosts/box-1e32bd9ca67de49b.replay \
	tests/fixtures/1.2/data/ghosts/daily-f9aee019a006c49b.replay \
	tests/fixtures/1.2/data/ghosts/one-7f9577e775b2405a.replay \
	tests/fixtures/1.2/data/ghosts/two-ce9dbee7a2c38900.replay \
	tests/fixtures/1.2/data/maps/court.txt \
	tests/fixtures/1.2/data/maps/yards/campaign \
	tests/fixtures/1.2/data/maps/yards/one.txt \
	tests/fixtures/1.2/data/maps/yards/three.txt \
	tests/fixtures/1.2/data/maps/yards/two.txt \
	tests/fixtures/1.2/data/progress/campaign \
	tests/fixtures/1.2/data/progress/gift-0e1fa20980a63f6f \
	tests/fixtures/1.2/data/progress/yards-f6739bf9bb492a1e \
	tests/fixtures/1.2/data/replays/last.replay \
	tests/fixtures/1.2/data/replays/top-06b39272f26a08333.replay \
	tests/fixtures/1.2/data/replays/top-06b39274a18047e3e.replay \
	tests/fixtures/1.2/data/replays/top-06b3927519bff4d9c.replay \
	tests/fixtures/1.2/data/replays/top-06b392760a64c2698.replay \
	tests/fixtures/1.2/data/replays/top-06b392763c8221ff1.replay \
	tests/fixtures/1.2/data/replays/top-06b392768e9b52cb1.replay \
	tests/fixtures/1.2/data/replays/top-06b39276c8c33280f.replay \
	tests/fixtures/1.2/data/replays/top-06b39276ed9e1bbac.replay \
	tests/fixtures/1.2/data/replays/top-06b39276f04d1146c.replay \
	tests/fixtures/1.2/data/replays/top-06b392776a1f57fc9.replay \
	tests/fixtures/1.2/data/replays/top-06b392779dff946a2.replay \
	tests/fixtures/1.2/data/replays/top-3e9047d80106f06706c49b.replay \
	tests/fixtures/1.2/data/replays/top-63be619305fa429c06c49b.replay \
	tests/fixtures/1.2/data/scores \
	tests/fixtures/1.2/data/scores.deferred/1-06b392779dff946a2 \
	tests/fixtures/1.2/data/scores.displaced/06b39274a18047e3e \
	tests/fixtures/1.2/data/scores.lock \
	tests/fixtures/1.2/data/streaks/ada-f9aee019a006c49b \
	tests/fixtures/1.2/data/visitors/bob-16566419b10316b4/ghosts/one-7f9577e775b2405a.replay \
	tests/fixtures/1.2/data/visitors/bob-16566419b10316b4/progress/yards-f6739bf9bb492a1e \
	tests/fixtures/1.2/state/menu \
	tests/fixtures/1.2/state/recovered/yards-two-c2fb3e96ffde5ade.txt \
	tests/fixtures/1.2/state/unfinished/06b39274a18047e3e.replay \
	tests/fixtures/1.2/state/unfinished/06b392767ccdd826b.replay \
	tests/fixtures/1.2/state/unfinished/06b39276f04d1146c.replay \
	tests/fixtures/README \
	tests/fuzz/bot.c \
	tests/fuzz/draft.c \
	tests/fuzz/fuzz.h \
	tests/fuzz/keys.c \
	tests/fuzz/map.c \
	tests/fuzz/options.c \
	tests/fuzz/replay.c \
	tests/fuzz/run \
	tests/fuzz/scores.c \
	tests/fuzz/settings.c \
	tests/fuzz/stored_files.c \
	tests/fuzz/via.c \
	tests/fuzz/wire.h \
	tests/fuzz/wire_client.c \
	tests/fuzz/wire_server.c \
	tests/layers.sh \
	tests/manual.sh \
	tests/release/common.sh \
	tests/release/package.sh \
	tests/release/portable.sh \
	tests/release/strength.sh \
	tests/release/threads.sh \
	tests/release/verify.c \
	tests/replays/arcade-rocks.replay \
	tests/replays/arcade-wrapping.replay \
	tests/replays/arena-stakes.replay \
	tests/replays/arena.replay \
	tests/replays/blockade.replay \
	tests/replays/campaign-goal.replay \
	tests/replays/classic-won.replay \
	tests/replays/duel-forfeit.replay \
	tests/replays/duel-left-in-format-2.replay \
	tests/replays/duel.replay \
	tests/replays/expected \
	tests/replays/portals-fixed-food.replay \
	tests/replays/three-snakes.replay \
	tests/replays/twist-flip.replay \
	tests/replays/twist-poison.replay \
	tests/replays/twist-rubble.replay \
	tests/replays/twist-runner.replay

EXTRA_DIST = \
	$(TEST_FILES) \
	bootstrap \
	build-aux/completion.bash \
	build-aux/completion.fish \
	build-aux/completion.zsh \
	build-aux/embed-levels
CLEANFILES = levels.inc $(EXTRA_PROGRAMS)
TEST_EXTENSIONS = .sh

if GAME
bin_PROGRAMS = snake
dist_man_MANS = man/snake.6
dist_formatman_DATA += man/snake-files.5
dist_guideman_DATA = man/snake-bot.7 man/snake-host.7
programsdir = $(docdir)/examples
dist_programs_DATA = examples/battlesnake.py examples/bot.c examples/bot.py examples/tiny.c
snake_SOURCES = src/main.c
snake_CPPFLAGS = $(GAME_CPPFLAGS)
snake_CFLAGS = $(GAME_CFLAGS)
snake_LDADD = $(GAME_LIBS)
GAME_LIBS = libgame.a libcore.la $(CURSES_LIBS) $(AO_LIBS)

# It finds the library's header by the name that it is installed under.
noinst_PROGRAMS = examples/tiny
examples_tiny_SOURCES = examples/tiny.c
examples_tiny_CPPFLAGS = -include config.h -I$(srcdir)/src/core $(CURSES_CFLAGS)
examples_tiny_CFLAGS = $(COMMON_CFLAGS) $(STRICT_CFLAGS)
examples_tiny_LDADD = libcore.la $(CURSES_LIBS)

noinst_LIBRARIES = libgame.a
libgame_a_CPPFLAGS = $(GAME_CPPFLAGS)
libgame_a_CFLAGS = $(GAME_CFLAGS)
libgame_a_SOURCES = \
	src/base/array.h \
	src/base/clock.h \
	src/base/dates.c \
	src/base/dates.h \
	src/base/fields.c \
	src/base/fields.h \
	src/base/numbers.h \
	src/base/printable.c \
	src/base/printable.h \
	src/base/problem.c \
	src/base/problem.h \
	src/base/process.c \
	src/base/process.h \
	src/base/time.h \
	src/base/worker.c \
	src/base/worker.h \
	src/bot/bot.c \
	src/bot/bot.h \
	src/bot/log.c \
	src/bot/log.h \
	src/bot/request.c \
	src/bot/request.h \
	src/cli/bots.c \
	src/cli/bots.h \
	src/cli/bots_names.c \
	src/cli/bots_room.c \
	src/cli/check_map.c \
	src/cli/commands.c \
	src/cli/commands.h \
	src/cli/launch.c \
	src/cli/launch.h \
	src/cli/list_maps.c \
	src/cli/list_rooms.c \
	src/cli/list_scores.c \
	src/cli/options.c \
	src/cli/options.h \
	src/cli/output.c \
	src/cli/output.h \
	src/cli/record.c \
	src/cli/record.h \
	src/cli/request.c \
	src/cli/request.h \
	src/cli/simulate.c \
	src/cli/standings.c \
	src/cli/standings.h \
	src/cli/verify.c \
	src/cli/via.c \
	src/cli/via.h \
	src/link/link.c \
	src/link/link.h \
	src/room/client/ahead.c \
	src/room/client/ahead.h \
	src/room/client/client.c \
	src/room/client/client.h \
	src/room/client/match.c \
	src/room/client/match.h \
	src/room/client/route.c \
	src/room/client/route.h \
	src/room/client/status.c \
	src/room/client/status.h \
	src/room/client/timing.c \
	src/room/client/timing.h \
	src/room/lobby/search.c \
	src/room/lobby/search.h \
	src/room/lobby/server_process.c \
	src/room/lobby/server_process.h \
	src/room/lobby/sockets.c \
	src/room/lobby/sockets.h \
	src/room/lobby/who.c \
	src/room/lobby/who.h \
	src/room/server/names.c \
	src/room/server/names.h \
	src/room/server/people.c \
	src/room/server/people.h \
	src/room/server/referee.c \
	src/room/server/referee.h \
	src/room/server/seating.c \
	src/room/server/seating.h \
	src/room/server/server.c \
	src/room/server/server.h \
	src/room/via/jump.c \
	src/room/via/jump.h \
	src/room/via/login.c \
	src/room/via/login.h \
	src/room/via/ssh.c \
	src/room/via/ssh.h \
	src/room/wire/address.c \
	src/room/wire/address.h \
	src/room/wire/connection.c \
	src/room/wire/connection.h \
	src/room/wire/log.c \
	src/room/wire/log.h \
	src/room/wire/settings.c \
	src/room/wire/settings.h \
	src/room/wire/wire.c \
	src/room/wire/wire.h \
	src/session/authority.h \
	src/session/authority_clock.c \
	src/session/authority_link.c \
	src/session/ghost.c \
	src/session/ghost.h \
	src/session/outcome.c \
	src/session/outcome.h \
	src/session/plan/campaign.c \
	src/session/plan/campaign.h \
	src/session/plan/choices.c \
	src/session/plan/choices.h \
	src/session/plan/modes.c \
	src/session/plan/modes.h \
	src/session/plan/notes.c \
	src/session/plan/notes.h \
	src/session/plan/plan.c \
	src/session/plan/plan.h \
	src/session/saving/permissions.h \
	src/session/saving/save_best_run.c \
	src/session/saving/save_best_run.h \
	src/session/saving/save_job.c \
	src/session/saving/save_job.h \
	src/session/saving/saving.c \
	src/session/saving/saving.h \
	src/session/seat.c \
	src/session/seat.h \
	src/session/seat_keys.c \
	src/session/seat_pilot.c \
	src/session/seat_program.c \
	src/session/seat_replay.c \
	src/session/session.c \
	src/session/session.h \
	src/session/timeline.c \
	src/session/timeline.h \
	src/sound/device.c \
	src/sound/device.h \
	src/sound/synth.c \
	src/sound/synth.h \
	src/store/drafts/draft_source.c \
	src/store/drafts/draft_source.h \
	src/store/drafts/drafts.c \
	src/store/drafts/drafts.h \
	src/store/drafts/old_drafts.c \
	src/store/files/file.h \
	src/store/files/file_names.c \
	src/store/files/file_read.c \
	src/store/files/file_write.c \
	src/store/files/header.c \
	src/store/files/header.h \
	src/store/files/lock.c \
	src/store/files/lock.h \
	src/store/files/versioned.c \
	src/store/files/versioned.h \
	src/store/files/xdg.c \
	src/store/files/xdg.h \
	src/store/levels/levels.c \
	src/store/levels/levels.h \
	src/store/levels/map_files.c \
	src/store/levels/map_files.h \
	src/store/levels/pack.c \
	src/store/levels/pack.h \
	src/store/levels/pack_edit.c \
	src/store/levels/pack_edit.h \
	src/store/levels/pack_index.c \
	src/store/levels/pack_index.h \
	src/store/player/profile.h \
	src/store/player/progress.c \
	src/store/player/progress.h \
	src/store/player/settings_files.c \
	src/store/player/settings_files.h \
	src/store/player/streak.c \
	src/store/player/streak.h \
	src/store/player/unfinished.c \
	src/store/player/unfinished.h \
	src/store/scores/entry.c \
	src/store/scores/entry.h \
	src/store/scores/replays.c \
	src/store/scores/replays.h \
	src/store/scores/scores.c \
	src/store/scores/scores.h \
	src/store/scores/tables.c \
	src/term/audio.c \
	src/term/audio.h \
	src/term/decoder.c \
	src/term/decoder.h \
	src/term/description.c \
	src/term/description.h \
	src/term/loop.c \
	src/term/loop.h \
	src/term/render.c \
	src/term/render.h \
	src/term/sequence.c \
	src/term/sequence.h \
	src/term/signals.c \
	src/term/signals.h \
	src/term/system.c \
	src/term/system.h \
	src/term/terminal.c \
	src/term/terminal.h \
	src/term/waiter.c \
	src/term/waiter.h \
	src/ui/app.c \
	src/ui/app.h \
	src/ui/app_saving.c \
	src/ui/draw/board.c \
	src/ui/draw/board.h \
	src/ui/draw/canvas.c \
	src/ui/draw/canvas.h \
	src/ui/draw/chrome.c \
	src/ui/draw/chrome.h \
	src/ui/draw/display.c \
	src/ui/draw/display.h \
	src/ui/draw/letters.c \
	src/ui/draw/logo.c \
	src/ui/draw/logo.h \
	src/ui/draw/map_view.c \
	src/ui/draw/map_view.h \
	src/ui/draw/palette.c \
	src/ui/draw/palette.h \
	src/ui/draw/panel.c \
	src/ui/draw/pixels.c \
	src/ui/draw/prize.c \
	src/ui/draw/prize.h \
	src/ui/draw/role.h \
	src/ui/draw/scene.c \
	src/ui/draw/scene.h \
	src/ui/draw/scene_board.c \
	src/ui/draw/scene_effects.c \
	src/ui/draw/scene_parts.h \
	src/ui/draw/scene_scores.c \
	src/ui/draw/scene_status.c \
	src/ui/draw/sprite.h \
	src/ui/draw/theme.c \
	src/ui/draw/theme.h \
	src/ui/draw/view.c \
	src/ui/draw/view.h \
	src/ui/editor/commands.c \
	src/ui/editor/document.c \
	src/ui/editor/document.h \
	src/ui/editor/editor.c \
	src/ui/editor/editor.h \
	src/ui/editor/editor_draw.c \
	src/ui/editor/editor_picker.c \
	src/ui/editor/history.c \
	src/ui/editor/history.h \
	src/ui/editor/properties.c \
	src/ui/editor/questions.c \
	src/ui/editor/shape.c \
	src/ui/editor/shape.h \
	src/ui/editor/state.h \
	src/ui/editor/tools.c \
	src/ui/key.h \
	src/ui/keymap.c \
	src/ui/keymap.h \
	src/ui/list.c \
	src/ui/list.h \
	src/ui/menu/campaign_screen.c \
	src/ui/menu/friends.c \
	src/ui/menu/friends_rows.c \
	src/ui/menu/friends_rows.h \
	src/ui/menu/menu.c \
	src/ui/menu/menu.h \
	src/ui/menu/more.c \
	src/ui/menu/new_game.c \
	src/ui/menu/new_room.c \
	src/ui/menu/page.c \
	src/ui/menu/page.h \
	src/ui/menu/scores_screen.c \
	src/ui/menu/unfinished_screen.c \
	src/ui/menu/values.c \
	src/ui/play/draw.c \
	src/ui/play/games.c \
	src/ui/play/glide.c \
	src/ui/play/keys.c \
	src/ui/play/lessons.c \
	src/ui/play/moves.c \
	src/ui/play/play.c \
	src/ui/play/play.h \
	src/ui/play/replay.c \
	src/ui/play/result.c \
	src/ui/play/state.h \
	src/ui/preferences.c \
	src/ui/preferences.h \
	src/ui/room/draw.c \
	src/ui/room/panels.c \
	src/ui/room/room.c \
	src/ui/room/room.h \
	src/ui/room/state.h \
	src/ui/screen.h \
	src/ui/screens/dialog.c \
	src/ui/screens/dialog.h \
	src/ui/screens/ending.c \
	src/ui/screens/ending.h \
	src/ui/screens/form.c \
	src/ui/screens/form.h \
	src/ui/screens/help.c \
	src/ui/screens/help.h \
	src/ui/screens/help_game.c \
	src/ui/screens/level_picker.c \
	src/ui/screens/level_picker.h \
	src/ui/screens/picker.c \
	src/ui/screens/picker.h \
	src/ui/screens/preview.c \
	src/ui/screens/preview.h \
	src/ui/screens/stars.c \
	src/ui/screens/stars.h \
	src/ui/settings.c \
	src/ui/settings.h

BUILT_SOURCES = levels.inc
src/store/levels/libgame_a-levels.$(OBJEXT): levels.inc
levels.inc: $(LEVELS) build-aux/embed-levels
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed-levels $(srcdir)/maps >$@.tmp && mv $@.tmp $@

# Completions are named for the installed program, and name it inside.
bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
fishcompletiondir = $(datadir)/fish/vendor_completions.d
INSTALLED_NAME = name=`echo snake | sed '$(transform)'`
BASH_COMPLETION = $(DESTDIR)$(bashcompletiondir)/$$name
ZSH_COMPLETION = $(DESTDIR)$(zshcompletiondir)/_$$name
FISH_COMPLETION = $(DESTDIR)$(fishcompletiondir)/$$name.fish

install-data-local:
	$(INSTALLED_NAME); \
	put() { \
		$(MKDIR_P) "$${2%/*}" && \
		sed "s/@NAME@/$$name/g" "$(srcdir)/build-aux/completion.$$1" >"$$2" && chmod 644 "$$2"; \
	}; \
	put bash "$(BASH_COMPLETION)" && put zsh "$(ZSH_COMPLETION)" && put fish "$(FISH_COMPLETION)"

uninstall-local:
	$(INSTALLED_NAME); rm -f "$(BASH_COMPLETION)" "$(ZSH_COMPLETION)" "$(FISH_COMPLETION)"

# ---- Tests ----

AM_TESTS_ENVIRONMENT = export SNAKE='$(abs_builddir)/snake' SOURCES='$(abs_srcdir)';
TESTS = $(SUITES) tests/layers.sh tests/manual.sh

if HAVE_CHECK
SUITES = \
	tests/pty-test \
	tests/base-test \
	tests/bot-test \
	tests/cli-test \
	tests/cli/check_map-test \
	tests/core/game-test \
	tests/core/map-test \
	tests/core/pilot-test \
	tests/core/replay-test \
	tests/levels-test \
	tests/pty/saving-test \
	tests/room-test \
	tests/session-test \
	tests/sound-test \
	tests/ssh-test \
	tests/store-test \
	tests/term-test \
	tests/ui-test \
	tests/ui/draw-test \
	tests/ui/editor-test \
	tests/ui/keymap-test \
	tests/ui/menu-test \
	tests/ui/play-test \
	tests/ui/room-test \
	tests/ui/screens-test

tests_pty_test_SOURCES = \
	tests/pty/game.h \
	tests/pty/main.c \
	tests/pty/suites.h \
	tests/pty/test_endings.c \
	tests/pty/test_keys.c \
	tests/pty/test_link.c \
	tests/pty/test_questions.c \
	tests/pty/test_sound.c \
	tests/pty/test_terminals.c \
	tests/pty/test_tiny.c

tests_base_test_SOURCES = \
	tests/base/main.c \
	tests/base/suites.h \
	tests/base/test_printable.c

tests_bot_test_SOURCES = \
	tests/bot/main.c \
	tests/bot/suites.h \
	tests/bot/test_examples.c \
	tests/bot/test_play.c \
	tests/bot/test_process.c \
	tests/bot/test_request.c \
	tests/bot/test_simulate.c \
	tests/bot/test_tournament.c

tests_cli_test_SOURCES = \
	tests/cli/main.c \
	tests/cli/suites.h \
	tests/cli/test_commands.c

tests_cli_check_map_test_SOURCES = \
	tests/cli/check_map/main.c

tests_core_game_test_SOURCES = \
	tests/core/game/main.c \
	tests/core/game/model.c \
	tests/core/game/model.h \
	tests/core/game/suites.h \
	tests/core/game/test_alone.c \
	tests/core/game/test_arena.c \
	tests/core/game/test_many_snakes.c \
	tests/core/game/test_model.c \
	tests/core/game/test_rules.c \
	tests/core/game/test_stakes.c \
	tests/core/game/test_twists.c

tests_core_map_test_SOURCES = \
	tests/core/map/main.c \
	tests/core/map/samples.c \
	tests/core/map/samples.h \
	tests/core/map/suites.h \
	tests/core/map/test_cells.c \
	tests/core/map/test_keys.c \
	tests/core/map/test_reading.c \
	tests/core/map/test_text.c \
	tests/core/map/test_writing.c

tests_core_pilot_test_SOURCES = \
	tests/core/pilot/games.c \
	tests/core/pilot/games.h \
	tests/core/pilot/main.c \
	tests/core/pilot/suites.h \
	tests/core/pilot/test_alone.c \
	tests/core/pilot/test_company.c \
	tests/core/pilot/test_rivals.c

tests_core_replay_test_SOURCES = \
	tests/core/replay/main.c \
	tests/core/replay/suites.h \
	tests/core/replay/test_mail.c \
	tests/core/replay/test_replay.c

tests_levels_test_SOURCES = \
	tests/levels/main.c

tests_pty_saving_test_SOURCES = \
	tests/pty/saving/main.c

tests_room_test_SOURCES = \
	tests/room/main.c \
	tests/room/party.c \
	tests/room/party.h \
	tests/room/suites.h \
	tests/room/test_accounts.c \
	tests/room/test_fairness.c \
	tests/room/test_manners.c \
	tests/room/test_matches.c \
	tests/room/test_names.c \
	tests/room/test_seats.c \
	tests/room/test_timing.c \
	tests/room/test_trouble.c

tests_session_test_SOURCES = \
	tests/session/main.c \
	tests/session/suites.h \
	tests/session/test_plan.c \
	tests/session/test_timeline.c

tests_sound_test_SOURCES = \
	tests/sound/main.c \
	tests/sound/suites.h \
	tests/sound/test_synth.c

tests_ssh_test_SOURCES = \
	tests/ssh/main.c \
	tests/ssh/suites.h \
	tests/ssh/test_guest.c \
	tests/ssh/test_terminal.c \
	tests/ssh/test_via.c

tests_store_test_SOURCES = \
	tests/store/helpers.c \
	tests/store/helpers.h \
	tests/store/main.c \
	tests/store/suites.h \
	tests/store/test_best_runs.c \
	tests/store/test_files.c \
	tests/store/test_levels.c \
	tests/store/test_packs.c \
	tests/store/test_progress.c \
	tests/store/test_ranking.c \
	tests/store/test_released.c \
	tests/store/test_replays.c \
	tests/store/test_scores.c \
	tests/store/test_settings_files.c \
	tests/store/test_unfinished.c

tests_term_test_SOURCES = \
	tests/term/main.c \
	tests/term/suites.h \
	tests/term/test_decoder.c \
	tests/term/test_system.c \
	tests/term/test_waiter.c

tests_ui_test_SOURCES = \
	tests/ui/main.c \
	tests/ui/suites.h \
	tests/ui/test_random.c \
	tests/ui/test_released.c \
	tests/ui/test_settings.c

tests_ui_draw_test_SOURCES = \
	tests/ui/draw/easel.c \
	tests/ui/draw/easel.h \
	tests/ui/draw/main.c \
	tests/ui/draw/suites.h \
	tests/ui/draw/test_cells.c \
	tests/ui/draw/test_chrome.c \
	tests/ui/draw/test_effects.c \
	tests/ui/draw/test_pixels.c \
	tests/ui/draw/test_render.c \
	tests/ui/draw/test_views.c

tests_ui_editor_test_SOURCES = \
	tests/ui/editor/keys.h \
	tests/ui/editor/main.c \
	tests/ui/editor/suites.h \
	tests/ui/editor/test_drafts.c \
	tests/ui/editor/test_editor.c \
	tests/ui/editor/test_history.c \
	tests/ui/editor/test_packs.c \
	tests/ui/editor/test_saving.c

tests_ui_keymap_test_SOURCES = \
	tests/ui/keymap/main.c

tests_ui_menu_test_SOURCES = \
	tests/ui/menu/main.c \
	tests/ui/menu/steps.c \
	tests/ui/menu/steps.h \
	tests/ui/menu/suites.h \
	tests/ui/menu/test_campaign.c \
	tests/ui/menu/test_friends.c \
	tests/ui/menu/test_menu.c \
	tests/ui/menu/test_picker.c \
	tests/ui/menu/test_scores.c \
	tests/ui/menu/test_sizes.c \
	tests/ui/menu/test_unfinished.c

tests_ui_play_test_SOURCES = \
	tests/ui/play/main.c \
	tests/ui/play/suites.h \
	tests/ui/play/test_fairness.c \
	tests/ui/play/test_glide.c \
	tests/ui/play/test_grace.c \
	tests/ui/play/test_keeping.c \
	tests/ui/play/test_lessons.c \
	tests/ui/play/test_link.c \
	tests/ui/play/test_modes.c \
	tests/ui/play/test_packs.c \
	tests/ui/play/test_play.c \
	tests/ui/play/test_replay.c \
	tests/ui/play/test_result.c \
	tests/ui/play/test_steps.c

tests_ui_room_test_SOURCES = \
	tests/ui/room/main.c \
	tests/ui/room/suites.h \
	tests/ui/room/test_recipes.c \
	tests/ui/room/test_together.c

tests_ui_screens_test_SOURCES = \
	tests/ui/screens/main.c \
	tests/ui/screens/suites.h \
	tests/ui/screens/test_dialog.c \
	tests/ui/screens/test_form.c \
	tests/ui/screens/test_help.c

EXTRA_PROGRAMS = \
	tests/bench/bench-arena \
	tests/bench/bench-bot \
	tests/bench/bench-core \
	tests/bench/bench-hand \
	tests/bench/bench-lag \
	tests/bench/bench-levels \
	tests/bench/bench-pilot \
	tests/bench/bench-rivals \
	tests/bench/bench-room \
	tests/bench/bench-scale \
	tests/bench/bench-terminal \
	tests/bench/bench-timeline
tests_bench_bench_arena_SOURCES = tests/bench/arena.c
tests_bench_bench_bot_SOURCES = tests/bench/bot.c
tests_bench_bench_core_SOURCES = tests/bench/core.c
tests_bench_bench_hand_SOURCES = tests/bench/hand.c
tests_bench_bench_lag_SOURCES = tests/bench/lag.c
tests_bench_bench_levels_SOURCES = tests/bench/levels.c
tests_bench_bench_pilot_SOURCES = tests/bench/pilot.c
tests_bench_bench_rivals_SOURCES = tests/bench/rivals.c
tests_bench_bench_room_SOURCES = tests/bench/room.c
tests_bench_bench_scale_SOURCES = tests/bench/scale.c
tests_bench_bench_terminal_SOURCES = tests/bench/terminal.c
tests_bench_bench_timeline_SOURCES = tests/bench/timeline.c

check_PROGRAMS = $(SUITES)
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/support/boards.c \
	tests/support/boards.h \
	tests/support/crowd.c \
	tests/support/crowd.h \
	tests/support/driver.c \
	tests/support/driver.h \
	tests/support/duel.c \
	tests/support/duel.h \
	tests/support/laps.c \
	tests/support/laps.h \
	tests/support/learner.c \
	tests/support/learner.h \
	tests/support/picture.c \
	tests/support/picture.h \
	tests/support/pilots.c \
	tests/support/pilots.h \
	tests/support/pty.c \
	tests/support/pty.h \
	tests/support/relay.c \
	tests/support/relay.h \
	tests/support/sshd.c \
	tests/support/sshd.h \
	tests/support/support.c \
	tests/support/support.h
LDADD = tests/libsupport.a $(GAME_LIBS) $(CHECK_LIBS) -lm

if HAVE_WRAP
check_PROGRAMS += tests/starved-snake
tests_starved_snake_SOURCES = src/main.c tests/starve.c
tests_starved_snake_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup
tests_starved_snake_LDADD = $(GAME_LIBS)
endif

benchmarks: snake $(EXTRA_PROGRAMS)

# Those that take long have targets of their own.
bench: benchmarks
	@$(AM_TESTS_ENVIRONMENT) for program in $(EXTRA_PROGRAMS); do \
		case $$program in *-pilot$(EXEEXT) | *-levels$(EXEEXT) | *-arena$(EXEEXT)) continue ;; esac; \
		echo "== $$program"; ./$$program || exit 1; \
	done

bench-pilot: tests/bench/bench-pilot
	$(AM_TESTS_ENVIRONMENT) tests/bench/bench-pilot $(srcdir)/maps/*.txt

bench-levels: benchmarks
	$(AM_TESTS_ENVIRONMENT) tests/bench/bench-levels

bench-arena: tests/bench/bench-arena
	$(AM_TESTS_ENVIRONMENT) tests/bench/bench-arena
else
check-local:
	@echo "The test suites need Check and libvterm: install them, and configure again." >&2; exit 1
endif

FUZZ_SECONDS = 30
fuzz: levels.inc
	$(SHELL) $(srcdir)/tests/fuzz/run $(srcdir) $(FUZZ_SECONDS)
endif

clean-local:
	rm -rf fuzzing

.PHONY: benchmarks bench bench-pilot bench-levels bench-arena fuzz
