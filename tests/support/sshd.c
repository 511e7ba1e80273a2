#include "sshd.h"

#include "base/clock.h"

#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Only from OpenSSH 9.5 on does a server take part in hiding the timing of keys. */
static const char *sshd_program(void)
{
    return getenv("SSHD") ? getenv("SSHD") : "/usr/sbin/sshd";
}

bool sshd_is_installed(void)
{
    /* As root it also needs the empty folder that its service would have made. */
    return access(sshd_program(), X_OK) == 0 &&
           (geteuid() != 0 || file_exists("/run/sshd") || file_exists("/var/empty"));
}

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    const bool ok = bind(probe, (struct sockaddr *)&address, size) == 0 &&
                    getsockname(probe, (struct sockaddr *)&address, &size) == 0;
    close(probe);
    return ok ? ntohs(address.sin_port) : -1;
}

static bool make_key(const char *name)
{
    put_file("keygen", formatted("exec ssh-keygen -q -t ed25519 -N '' -f %s\n", name));
    return run_command("sh keygen")->status == 0;
}

bool sshd_start(sshd *server, const char *command)
{
    char settings[PATH_SIZE];
    snprintf(settings, sizeof settings,
             "DisableForwarding yes\nPermitUserRC no\nForceCommand cd && exec %s\n", command);
    return sshd_start_with(server, settings, "");
}

static void put_config(const sshd *server, const char *home, const char *settings)
{
    FILE *config = fopen("sshd-config", "w");
    if (!config)
        abort();
    fprintf(config,
            "ListenAddress 127.0.0.1:%d\nHostKey %s/host-key\nPidFile none\n"
            "AuthorizedKeysFile %s/authorized-keys\nStrictModes no\nUsePAM no\n"
            "PasswordAuthentication no\nKbdInteractiveAuthentication no\n"
            "MaxStartups 100\nKexAlgorithms curve25519-sha256\n"
            "SetEnv HOME=%s PATH=%s/bin:/usr/bin:/bin \"SNAKE=%s\" XDG_DATA_DIRS=%s/" HOST_DATA_HOME
            " XDG_CONFIG_DIRS=%s/" HOST_CONFIG_HOME "\n%s",
            server->port, home, home, home, home, snake_program(), home, home, settings);
    fclose(config);
}

bool sshd_start_with(sshd *server, const char *settings, const char *key_options)
{
    const char *home = getenv("HOME");
    server->port = free_port();
    put_config(server, home, settings);
    if (!make_key("host-key") || !make_key("user-key"))
        return false;
    put_file("known-hosts", formatted("there %s", get_file("host-key.pub")));
    if (mkdir("bin", 0700) != 0 || symlink(snake_program(), "bin/" PACKAGE) != 0)
        return false;
    if (!file_exists("bin/" INSTALLED_NAME) && symlink(PACKAGE, "bin/" INSTALLED_NAME) != 0)
        return false;
    put_file("authorized-keys", formatted("%s %s", key_options, get_file("user-key.pub")));
    server->process = fork();
    if (server->process == 0)
        exec_command(
            formatted("%s -D -f %s/sshd-config -E %s/sshd-log", sshd_program(), home, home));
    for (const nanos give_up = clock_now() + 10 * SECOND; clock_now() < give_up; poll(NULL, 0, 10))
        if (strstr(get_file("sshd-log"), "Server listening"))
            return true;
    sshd_stop(server);
    return false;
}

const char *sshd_options(int port)
{
    return formatted("-F none -i user-key -o IdentitiesOnly=yes -o IdentityAgent=none "
                     "-o UserKnownHostsFile=known-hosts -o HostKeyAlias=there -p %d",
                     port);
}

const char *sshd_client(const sshd *server)
{
    return formatted("ssh -t %s -o BatchMode=yes 127.0.0.1", sshd_options(server->port));
}

void sshd_serve_via(int port)
{
    setenv("SNAKE_SSH", formatted("ssh -T %s", sshd_options(port)), 1);
}

double sshd_sent(const sshd *server, const char *counter)
{
    put_file("counters", formatted("ss -Htin state established sport = :%d | grep -o '%s[0-9]*'\n",
                                   server->port, counter));
    double sum = 0;
    for (const char *at = run_command("sh counters")->out; (at = strchr(at, ':')); at++)
        sum += strtod(at + 1, NULL);
    return sum;
}

void sshd_stop(const sshd *server)
{
    kill(server->process, SIGTERM);
    waitpid(server->process, NULL, 0);
}
