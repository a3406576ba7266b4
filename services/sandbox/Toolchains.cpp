#include "services/sandbox/Toolchains.h"

#include "services/process/Process.h"
#include "services/system/Files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <future>

namespace forge {
namespace {

/// The version manager that `path` is a shim of, or blank.
QString managerOf(const QFileInfo &path)
{
    const QString rustup = path.dir().filePath("rustup");
    static const QStringList rustProxies{"cargo", "rustc", "rustdoc", "rustfmt"};
    if (rustProxies.contains(path.fileName()) && QFileInfo::exists(rustup))
        return rustup;
    if (path.dir().dirName() != "shims")
        return {};
    // pyenv, rbenv, nodenv, asdf and mise each keep `shims` in a folder that bears their name.
    const QString root = QDir::cleanPath(path.dir().filePath(".."));
    const QString name = QFileInfo(root).fileName().remove('.');
    const QString own = QStandardPaths::findExecutable(name, {root + "/bin", root + "/libexec"});
    return own.isEmpty() ? QStandardPaths::findExecutable(name) : own;
}

bool isOwnInstallation(const QDir &root)
{
    // These also have bin and lib, but mix many programs with their settings and credentials.
    static const QStringList shared{".local", ".cargo", ".config", ".composer"};
    return (root.exists("lib") || root.exists("libexec")) && !shared.contains(root.dirName()) &&
           !isWithin(QDir::home().canonicalPath(), root.canonicalPath()) && !root.exists(".git");
}

} // namespace

std::optional<Toolchain> toolchainOf(const QString &name, const QString &executable)
{
    const QFileInfo real(QFileInfo(executable).canonicalFilePath());
    const QString folder = real.path();
    if (!real.exists())
        return std::nullopt;
    if (folder == "/usr/local/bin" || folder == "/usr/bin" || folder == "/bin" || isWithin(folder, "/usr/lib") ||
        isWithin(folder, "/usr/share") || isWithin(folder, "/usr/local/lib"))
        return std::nullopt;
    // A program of an npm package needs the installation that holds the package.
    if (const qsizetype modules = folder.indexOf("/lib/node_modules/"); modules > 0) {
        const QString prefix = folder.left(modules);
        return Toolchain{name, isOwnInstallation(prefix) ? prefix : prefix + "/lib/node_modules", prefix + "/bin"};
    }
    const QDir parent(QFileInfo(folder).path());
    const bool installation = real.dir().dirName() == "bin" && isOwnInstallation(parent);
    return Toolchain{name, installation ? parent.path() : real.filePath(), folder};
}

QString resolveProgram(const QString &name, const QString &directory)
{
    QString path = QStandardPaths::findExecutable(name);
    if (const QString manager = path.isEmpty() ? path : managerOf(QFileInfo(path)); !manager.isEmpty()) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("RUSTUP_AUTO_INSTALL", "0");
        const auto answer = runProcess({.argv = {manager, "which", name},
                                        .directory = directory,
                                        .environment = environment,
                                        .exchange = {.timeLimit = std::chrono::seconds(20)}});
        path = answer && answer->succeeded() ? QString::fromLocal8Bit(answer->output).trimmed() : QString();
        // A version file in the repository can name any folder. Only the manager's own installations are believed.
        static const QRegularExpression installed(R"(/(\.?\w*env/versions|\.?rustup/toolchains|installs)/[^/]+/)");
        const QString real = QFileInfo(path).canonicalFilePath();
        if (!real.startsWith("/usr/") && (!real.contains(installed) || isWithin(real, directory)))
            return {};
    }
    return path.isEmpty() ? path : QFileInfo(path).canonicalFilePath();
}

QList<Toolchain> findToolchains(const QString &repository, const QStringList &programs)
{
    QStringList names{"node", "python3", "cargo", "go", "php", "ruby", "java", "npm", "uv", "composer"};
    const qsizetype runtimes = names.size();
    for (const QString &program : programs) {
        if (!program.contains('/') && !names.contains(program))
            names << program;
    }
    // Shims take a tenth of a second each.
    std::vector<std::future<QString>> paths;
    for (const QString &name : names)
        paths.push_back(std::async(std::launch::async, resolveProgram, name, repository));

    QList<Toolchain> toolchains;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString path = paths[index].get();
        std::optional<Toolchain> toolchain = toolchainOf(names[index], path);
        const auto isMounted = [&](const Toolchain &other) { return isWithin(path, other.root); };
        if (!toolchain || std::ranges::any_of(toolchains, isMounted))
            continue;
        // The repository chose this name, so it gets the program and not whatever lies around it. A virtual environment
        // is part of its program.
        if (index >= runtimes && !QFileInfo::exists(toolchain->root + "/pyvenv.cfg"))
            toolchain = Toolchain{names[index], path, QFileInfo(path).path()};
        if (!isWithin(toolchain->root, repository))
            toolchains << *toolchain;
    }
    return toolchains;
}

} // namespace forge
