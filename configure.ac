AC_PREREQ([2.69])
AC_INIT([snake], [1.3])
AC_CONFIG_SRCDIR([src/core/snakecore.h])
AC_CONFIG_AUX_DIR([build-aux/autotools])
AC_CONFIG_MACRO_DIRS([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
LT_INIT
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR

AC_ARG_ENABLE([game],
  [AS_HELP_STRING([--disable-game], [build libsnakecore alone, which needs only ISO C])])
AC_ARG_WITH([ncursesw],
  [AS_HELP_STRING([--without-ncursesw], [use narrow ncurses, and so ASCII alone])])
AC_ARG_WITH([libao],
  [AS_HELP_STRING([--without-libao], [leave out the synthesizer @<:@default: use if found@:>@])])

AS_IF([test "x$enable_game" != xno], [
  wide=0
  AS_IF([test "x$with_ncursesw" != xno], [PKG_CHECK_EXISTS([ncursesw], [wide=1])])
  AS_IF([test $wide = 1], [curses=ncursesw], [curses=ncurses])
  PKG_CHECK_MODULES([CURSES], [$curses])
  AC_DEFINE_UNQUOTED([HAVE_WIDE_CURSES], [$wide], [Whether ncurses is the wide one.])
  AS_IF([test $wide = 1],
    [AC_DEFINE([_XOPEN_SOURCE_EXTENDED], [1], [Makes curses.h declare its wide functions.])])

  AS_IF([test "x$with_libao" != xno], [
    PKG_CHECK_MODULES([AO], [ao],
      [AC_DEFINE([HAVE_LIBAO], [1], [Whether there is libao for the synthesizer.])],
      [AS_IF([test "x$with_libao" = xyes], [AC_MSG_ERROR([libao was asked for but not found])])])])

  # What --via runs on the other machine. The transform has its dollars doubled, for make.
  renaming=$(printf '%s\n' "$program_transform_name" | sed 's/\$\$/$/g')
  installed_name=$(echo snake | sed "$renaming")
  AC_DEFINE_UNQUOTED([INSTALLED_NAME], ["$installed_name"], [The game's name once it is installed.])

  PKG_CHECK_MODULES([CHECK], [check vterm], [have_check=yes], [have_check=no])

  # One test makes allocations fail, by way of the linker.
  saved_LDFLAGS=$LDFLAGS
  LDFLAGS="$LDFLAGS -Wl,--wrap=no_such_function"
  AC_LINK_IFELSE([AC_LANG_PROGRAM()], [have_wrap=yes])
  LDFLAGS=$saved_LDFLAGS
])
AM_CONDITIONAL([GAME], [test "x$enable_game" != xno])
AM_CONDITIONAL([HAVE_CHECK], [test "x$have_check" = xyes])
AM_CONDITIONAL([HAVE_WRAP], [test "x$have_wrap" = xyes])

AC_CONFIG_FILES([Makefile snakecore.pc:build-aux/snakecore.pc.in])
AC_OUTPUT
