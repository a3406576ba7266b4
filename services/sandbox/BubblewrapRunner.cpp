#include "services/sandbox/BubblewrapRunner.h"

#include "services/system/Home.h"

#include <QDir>
#include <QStandardPaths>

#include <unistd.h>

namespace forge {
namespace {

/// bubblewrap's options, and the descriptors that they name.
class Invocation
{
public:
    void add(const QStringList &options) { m_options += options; }

    /// The number that the descriptor has in bubblewrap.
    QString pass(int descriptor)
    {
        m_descriptors << descriptor;
        return QString::number(m_descriptors.size() + 2);
    }

    Result<QString> passContents(const QByteArray &contents)
    {
        return pass(m_files.emplace_back(TRY(memoryFile(contents))).get());
    }

    void show(const QString &path)
    {
        add({"--ro-bind-try", path, path});
        m_shown << path;
    }

    /// Covers a path that `show` has exposed, unless something in it was shown on purpose.
    void hide(const QString &path)
    {
        const QFileInfo info(path);
        const QString real = info.canonicalFilePath();
        if (real.isEmpty() ||
            std::ranges::none_of(m_shown, [&](const QString &shown) { return isWithin(real, shown); }))
            return;
        add(info.isDir() ? QStringList{"--tmpfs", real} : QStringList{"--ro-bind", "/dev/null", real});
        for (const QString &shown : std::as_const(m_shown)) {
            if (isWithin(shown, real))
                add({"--ro-bind-try", shown, shown});
        }
    }

    Result<Finished> run(const QStringList &argv, const Exchange &exchange, const std::stop_token &stop)
    {
        // The options go through a descriptor, and bubblewrap itself gets no environment: a key must not show in a
        // command line, and a repository's LD_PRELOAD must not act outside the sandbox.
        const QString program = QStandardPaths::findExecutable("bwrap");
        if (program.isEmpty())
            return Error{ErrorCode::Unavailable, tr("There is no sandbox: bubblewrap is not installed."),
                         tr("Install it, for example with: apt-get install bubblewrap")};
        const QString options = TRY(passContents(TRY(nulTerminated(m_options))));
        const QStringList sealed{installedPath("libexec/forge/forge-guard"), "--seal", "--"};
        return runProcess({.argv = sealed + QStringList{program, "--args", options, "--"} + argv,
                           .descriptors = m_descriptors,
                           .exchange = exchange},
                          stop);
    }

private:
    QStringList m_options;
    QStringList m_shown;
    QList<int> m_descriptors;
    std::vector<Descriptor> m_files;
};

Result<void> addSystem(Invocation &invocation)
{
    // Without --cap-drop, a sandbox started by root could remount its read-only folders.
    invocation.add({"--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--uid", "1000", "--gid", "1000"});
    invocation.add({"--die-with-parent", "--new-session", "--clearenv", "--hostname", "forge"});
    invocation.add({"--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--dir", "/var/tmp"});
    if (geteuid() == 0) {
        // Root owns the kernel's settings, and could write to them with no capability at all.
        for (const QString name : {"sys", "sysrq-trigger", "irq", "bus", "fs"})
            invocation.add({"--ro-bind-try", "/proc/" + name, "/proc/" + name});
    }
    invocation.show("/usr");
    for (const QString folder : {"/bin", "/sbin", "/lib", "/lib32", "/lib64"}) {
        const QFileInfo info(folder);
        if (info.isSymLink())
            invocation.add({"--symlink", info.symLinkTarget(), folder});
        else
            invocation.show(folder);
    }

    // Only what installed programs need in order to start. The rest of /etc holds keys and passwords.
    static const QStringList settings = QDir("/etc").entryList(
        {"alternatives", "ld.so.cache", "ld.so.conf*", "fonts", "localtime", "timezone", "os-release", "debian_version",
         "mime.types", "protocols", "services", "python3*", "perl", "php", "java*", "chromium", "chromium.d"},
        QDir::AllEntries);
    for (const QString &name : settings)
        invocation.show("/etc/" + name);
    for (const char *path :
         {"/etc/ssl/certs", "/etc/ssl/openssl.cnf", "/etc/ssl/cert.pem", "/etc/pki/tls/certs", "/etc/pki/ca-trust",
          "/etc/ca-certificates", "/etc/maven/m2.conf", "/var/cache/fontconfig"})
        invocation.show(path);
    // Settings of programs that were built by hand, and the usual place of a container's sources.
    invocation.hide("/usr/local/etc");
    invocation.hide("/usr/etc");
    invocation.hide("/usr/src");

    const std::array<std::pair<QString, QByteArray>, 3> generated{
        {{"/etc/passwd", QByteArray("forge:x:1000:1000::") + sandboxHome + ":/bin/sh\n"},
         {"/etc/group", "forge:x:1000:\n"},
         {"/etc/hosts", sandboxHosts}}};
    for (const auto &[path, contents] : generated)
        invocation.add({"--file", TRY(invocation.passContents(contents)), path});
    invocation.add({"--ro-bind", installedPath("libexec/forge/forge-guard"), sandboxGuard});
    return {};
}

void addToolchains(Invocation &invocation, const Job &job)
{
    for (const Toolchain &toolchain : job.toolchains)
        invocation.show(toolchain.root);
    for (const Toolchain &toolchain : job.toolchains) {
        for (const char *credentials : {"/etc/npmrc", "/pip.conf", "/.condarc"})
            invocation.hide(toolchain.root + credentials);
    }
    for (const QString &folder : job.hidden)
        invocation.hide(folder);
}

Error noSandbox(const Finished &finished)
{
    return programFailure(tr("start a sandbox"), finished,
                          tr("Allow unprivileged user namespaces (docs/sandbox.md says how for Docker and Ubuntu). "
                             "Or, for code that you trust, choose: forge project set PROJECT --runner host"));
}

} // namespace

Result<void> BubblewrapRunner::probe() const
{
    Invocation invocation;
    TRY(addSystem(invocation));
    const Finished finished = TRY(invocation.run({"/bin/true"}, {.timeLimit = std::chrono::seconds(30)}, {}));
    if (!finished.succeeded())
        return noSandbox(finished);
    return {};
}

Result<Finished> BubblewrapRunner::run(const Job &job, const std::stop_token &stop) const
{
    TRY(prepareFolders(job));
    Invocation invocation;
    TRY(addSystem(invocation));
    addToolchains(invocation, job);

    for (const Bind &bind : bindsOf(job))
        invocation.add({bind.writable ? "--bind" : "--ro-bind", bind.source, bind.target});
    invocation.add({"--chdir", directoryOf(job)});
    const QProcessEnvironment environment = isolatedEnvironmentOf(job);
    for (const QString &name : environment.keys())
        invocation.add({"--setenv", name, environment.value(name)});

    std::optional<EgressProxy> proxy;
    QString channel;
    if (job.network) {
        TRY(proxy.emplace(*job.network).start());
        channel = invocation.pass(proxy->channel());
    }
    Finished finished = TRY(invocation.run(guardedCommandOf(job, channel), job.exchange, stop));
    // A test of a project may print the same words, so only a failed probe blames the sandbox.
    if (finished.exitCode == 1 && finished.complaint().startsWith("bwrap: "))
        TRY(probe());
    return finished;
}

} // namespace forge
