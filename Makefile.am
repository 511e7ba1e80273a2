ACLOCAL_AMFLAGS = -I build-aux
ARFLAGS = cr

# The core includes no config.h and no other folder, and so needs none of these.
GAME_CPPFLAGS = -include config.h -I$(srcdir)/src $(CURSES_CFLAGS) $(AO_CFLAGS)
AM_CPPFLAGS = $(GAME_CPPFLAGS) $(CHECK_CFLAGS) -I$(srcdir)/tests
AM_CFLAGS = -std=c11 -Wall -Wextra

# ---- libsnakecore ----

# Programs here link to the convenience library, so that ./snake is no libtool wrapper.
noinst_LTLIBRARIES = libcore.la
libcore_la_CPPFLAGS =
libcore_la_CFLAGS = $(AM_CFLAGS) -pedantic -fvisibility=hidden
libcore_la_SOURCES = \
	src/core/buffer.c src/core/cellset.h src/core/collision.c src/core/food.c src/core/game.c \
	src/core/game.h src/core/game_view.c src/core/grid.h src/core/map.c src/core/map.h \
	src/core/map_format.c src/core/map_grid.c src/core/map_keys.c src/core/map_line.c \
	src/core/map_parse.c src/core/replay.c src/core/replay.h src/core/replay_format.c \
	src/core/replay_parse.c src/core/ring.h src/core/rng.h src/core/rocks.c src/core/rules.c \
	src/core/rules.h src/core/snakecore.h src/core/start.c src/core/step.c src/core/survey.c \
	src/core/text.c src/core/text.h src/core/pilot/board.c src/core/pilot/board.h \
	src/core/pilot/compass.c src/core/pilot/compass.h src/core/pilot/cruise.c \
	src/core/pilot/cruise.h src/core/pilot/escape.c src/core/pilot/escape.h \
	src/core/pilot/forage.c src/core/pilot/forage.h src/core/pilot/lane_cost.c \
	src/core/pilot/lane_path.c src/core/pilot/lane_path.h src/core/pilot/lanes.c \
	src/core/pilot/lanes.h src/core/pilot/pilot.c src/core/pilot/rival.c \
	src/core/pilot/rival.h src/core/pilot/search.h src/core/pilot/territory.c \
	src/core/pilot/territory.h

lib_LTLIBRARIES = libsnakecore.la
libsnakecore_la_SOURCES =
libsnakecore_la_LIBADD = libcore.la
libsnakecore_la_LDFLAGS = -version-info 0:0:0 -no-undefined
include_HEADERS = src/core/snakecore.h
pkgconfig_DATA = snakecore.pc

# Installed as data, so that --program-prefix renames the game's own page alone.
librarymandir = $(mandir)/man3
formatmandir = $(mandir)/man5
dist_libraryman_DATA = man/libsnakecore.3
dist_formatman_DATA = man/snake-map.5 man/snake-replay.5
dist_doc_DATA = README NEWS docs/architecture.md docs/autopilot.md docs/performance.md

# ---- The game ----

LEVELS = \
	maps/box.txt maps/campaign maps/comb.txt maps/corners.txt maps/cross.txt maps/desktop.txt \
	maps/diamond.txt maps/downtown.txt maps/gates.txt maps/gears.txt maps/highway.txt \
	maps/hourglass.txt maps/islands.txt maps/keep.txt maps/labyrinth.txt maps/orchard.txt \
	maps/pillars.txt maps/pinwheel.txt maps/pocket.txt maps/rings.txt maps/rooms.txt \
	maps/slalom.txt maps/spiral.txt maps/thimble.txt maps/torus.txt maps/tunnels.txt \
	maps/weave.txt

EXTRA_DIST = $(LEVELS) bootstrap \
	build-aux/embed-levels build-aux/completion.bash build-aux/completion.fish \
	build-aux/completion.zsh tests/layers.sh tests/manual.sh \
	tests/replays/arcade-rocks.replay tests/replays/arcade-wrapping.replay \
	tests/replays/blockade.replay tests/replays/campaign-goal.replay \
	tests/replays/classic-won.replay tests/replays/duel.replay tests/replays/expected \
	tests/fuzz/fuzz.h tests/fuzz/keys.c tests/fuzz/map.c tests/fuzz/options.c \
	tests/fuzz/replay.c tests/fuzz/scores.c tests/fuzz/settings.c tests/fuzz/run \
	tests/release/common.sh tests/release/package.sh tests/release/portable.sh \
	tests/release/strength.sh tests/release/verify.c
CLEANFILES = levels.inc $(EXTRA_PROGRAMS)
TEST_EXTENSIONS = .sh

if GAME
bin_PROGRAMS = snake
dist_man_MANS = man/snake.6
snake_SOURCES = src/main.c
snake_CPPFLAGS = $(GAME_CPPFLAGS)
snake_LDADD = $(GAME_LIBS)
GAME_LIBS = libgame.a libcore.la $(CURSES_LIBS) $(AO_LIBS)

noinst_LIBRARIES = libgame.a
libgame_a_CPPFLAGS = $(GAME_CPPFLAGS)
libgame_a_SOURCES = \
	src/cli/commands.c src/cli/commands.h src/cli/launch.c src/cli/launch.h src/cli/options.c \
	src/cli/options.h src/cli/output.c src/cli/output.h src/cli/simulate.c src/sound/device.c \
	src/sound/device.h src/sound/speaker.c src/sound/speaker.h src/sound/synth.c \
	src/sound/synth.h src/store/campaign.c src/store/campaign.h src/store/file.c \
	src/store/file.h src/store/levels.c src/store/levels.h src/store/problem.c \
	src/store/problem.h src/store/record.c src/store/record.h src/store/replays.c \
	src/store/replays.h src/store/scores.c src/store/scores.h src/store/scores_save.c \
	src/store/xdg.c src/store/xdg.h src/term/clock.h src/term/decoder.c src/term/decoder.h \
	src/term/description.c src/term/description.h src/term/loop.c src/term/loop.h \
	src/term/render.c src/term/render.h src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h src/ui/app.c src/ui/app.h src/ui/board.c \
	src/ui/board.h src/ui/canvas.c src/ui/canvas.h src/ui/choices.c src/ui/choices.h \
	src/ui/chrome.c src/ui/chrome.h src/ui/draft.c src/ui/draft.h src/ui/editor.h \
	src/ui/editor_draw.c src/ui/editor_forms.c src/ui/editor_tools.c src/ui/key.h \
	src/ui/keymap.c src/ui/keymap.h src/ui/link.h src/ui/menu.h src/ui/menu_draw.c \
	src/ui/pace.c src/ui/pace.h src/ui/panel.c src/ui/play.h src/ui/play_draw.c \
	src/ui/play_pace.c src/ui/run.c src/ui/run.h src/ui/run_save.c src/ui/screen_dialog.c \
	src/ui/screen_editor.c src/ui/screen_form.c src/ui/screen_help.c src/ui/screen_menu.c \
	src/ui/screen_picker.c src/ui/screen_play.c src/ui/screen_scores.c src/ui/screen_watch.c \
	src/ui/screens.h src/ui/settings.c src/ui/settings.h src/ui/setup.c src/ui/setup.h \
	src/ui/text.c src/ui/text.h src/ui/theme.c src/ui/theme.h src/ui/turns.c src/ui/turns.h \
	src/ui/view.c src/ui/view.h

BUILT_SOURCES = levels.inc
src/store/libgame_a-levels.$(OBJEXT): levels.inc
levels.inc: $(LEVELS) build-aux/embed-levels
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed-levels $(srcdir)/maps >$@.tmp && mv $@.tmp $@

# Completions are named for the installed program, and name it inside.
bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
fishcompletiondir = $(datadir)/fish/vendor_completions.d
EACH_COMPLETION = name=`echo snake | sed '$(transform)'`; \
	for pair in "bash:$(bashcompletiondir)/$$name" "zsh:$(zshcompletiondir)/_$$name" \
		"fish:$(fishcompletiondir)/$$name.fish"; do file="$(DESTDIR)$${pair\#*:}";

install-data-local:
	$(EACH_COMPLETION) $(MKDIR_P) "$${file%/*}" && \
		sed "s/@NAME@/$$name/g" "$(srcdir)/build-aux/completion.$${pair%%:*}" >"$$file" && \
		chmod 644 "$$file" || exit 1; done

uninstall-local:
	$(EACH_COMPLETION) rm -f "$$file"; done

# ---- Tests ----

AM_TESTS_ENVIRONMENT = export SNAKE='$(abs_builddir)/snake' SOURCES='$(abs_srcdir)';
TESTS = $(SUITES) tests/layers.sh tests/manual.sh

if HAVE_CHECK
SUITES = tests/pty-test tests/core-test tests/store-test tests/ui-test tests/ssh-test
check_PROGRAMS = $(SUITES)
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/support/picture.c tests/support/picture.h tests/support/pty.c tests/support/pty.h \
	tests/support/sshd.c tests/support/sshd.h tests/support/support.c tests/support/support.h
LDADD = tests/libsupport.a $(GAME_LIBS) $(CHECK_LIBS)

tests_core_test_SOURCES = \
	tests/core/boards.c tests/core/boards.h tests/core/main.c tests/core/suites.h \
	tests/core/test_map.c tests/core/test_model.c tests/core/test_pilot.c \
	tests/core/test_replay.c tests/core/test_rules.c
tests_store_test_SOURCES = \
	tests/store/main.c tests/store/suites.h tests/store/test_commands.c \
	tests/store/test_files.c tests/store/test_scores.c
tests_ui_test_SOURCES = \
	tests/ui/driver.c tests/ui/driver.h tests/ui/main.c tests/ui/suites.h \
	tests/ui/test_decoder.c tests/ui/test_editor.c tests/ui/test_keeping.c \
	tests/ui/test_menu.c tests/ui/test_play.c tests/ui/test_synth.c
tests_pty_test_SOURCES = \
	tests/pty/game.h tests/pty/main.c tests/pty/suites.h tests/pty/test_endings.c \
	tests/pty/test_link.c tests/pty/test_sound.c tests/pty/test_terminals.c
tests_ssh_test_SOURCES = tests/ssh/main.c

if HAVE_WRAP
check_PROGRAMS += tests/starved-snake
tests_starved_snake_SOURCES = src/main.c tests/starve.c
tests_starved_snake_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup
tests_starved_snake_LDADD = $(GAME_LIBS)
endif

EXTRA_PROGRAMS = tests/bench/bench-core tests/bench/bench-terminal tests/bench/bench-scale \
	tests/bench/bench-pilot
tests_bench_bench_core_SOURCES = tests/bench/core.c
tests_bench_bench_terminal_SOURCES = tests/bench/terminal.c
tests_bench_bench_scale_SOURCES = tests/bench/scale.c
tests_bench_bench_pilot_SOURCES = tests/bench/pilot.c

bench: snake tests/bench/bench-terminal tests/bench/bench-core tests/bench/bench-scale
	$(AM_TESTS_ENVIRONMENT) tests/bench/bench-terminal
	tests/bench/bench-core
	$(AM_TESTS_ENVIRONMENT) tests/bench/bench-scale

bench-pilot: tests/bench/bench-pilot
	tests/bench/bench-pilot $(srcdir)/maps/*.txt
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

.PHONY: bench bench-pilot fuzz
