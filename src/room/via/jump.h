/* ssh, with its -o options in force on the way through jump hosts too. */
#ifndef ROOM_JUMP_H
#define ROOM_JUMP_H

#define JUMP_OPTION "--internal-ssh"
/* What it says if there is no ssh. */
#define JUMP_NO_SSH "--via needs ssh; install OpenSSH's client"

/* The main() of "snake --internal-ssh -o OPTION... OTHER ARGUMENTS". It becomes ssh. The
 * variable SNAKE_PROGRAM must name this program's file. */
int jump_main(int argc, char **argv);

#endif
