#include "services/workers/Installation.h"

#include "services/sandbox/Toolchains.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace forge {

namespace {

/// The files and folders that belong to a program, relative to a folder that they share with others.
struct ProgramParts {
    QDir base;
    QStringList names;
};

ProgramParts partsOf(const QFileInfo &program)
{
    static const QRegularExpression inPackage(R"(\A(.*/node_modules)/((?:@[^/]+/)?[^/]+)/)");
    if (const auto match = inPackage.match(program.filePath()); match.hasMatch()) {
        // The binary for this platform is an optional dependency, which npm may have put beside the package.
        const QDir modules(match.captured(1));
        const auto manifest = readFile(modules.filePath(match.captured(2) + "/package.json"), 1024LL * 1024);
        const QJsonDocument package = QJsonDocument::fromJson(manifest ? *manifest : QByteArray());
        return {modules, package["optionalDependencies"].toObject().keys() << match.captured(2)};
    }
    // Codex's own installer lays out a package around bin/codex, and its archives put one helper beside it.
    const QDir above = QFileInfo(program.path()).dir();
    if (above.exists("codex-package.json"))
        return {above, {"codex-package.json", "bin", "codex-path", "codex-resources"}};
    return {program.dir(), {program.fileName(), "codex-code-mode-host"}};
}

bool isNodeScript(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.readLine(128).startsWith("#!/usr/bin/env node");
}

Result<void> installNode(const QString &executable, Job &job)
{
    if (std::ranges::find(job.toolchains, "node", &Toolchain::name) != job.toolchains.end())
        return {};
    // A studio that was started from the desktop lacks the PATH that nvm sets in a shell.
    const QFileInfo beside(QFileInfo(executable).dir(), "node");
    const QString node = beside.isExecutable() ? beside.canonicalFilePath() : resolveProgram("node", QDir::homePath());
    if (node.isEmpty()) {
        return Error{ErrorCode::Unavailable, tr("%1 needs Node.js, which is not on the PATH.").arg(executable),
                     tr("Install Node.js, or use the vendor's native program.")};
    }
    if (const auto toolchain = toolchainOf("node", node))
        job.toolchains << *toolchain;
    return {};
}

} // namespace

Result<void> installProgram(const QString &executable, const Runner &sandbox, Job &job)
{
    const QFileInfo program(QFileInfo(executable).canonicalFilePath());
    if (!program.isFile() || !program.isExecutable()) {
        return Error{ErrorCode::Unavailable, tr("There is no program at %1.").arg(executable),
                     tr("Install it again, or change the provider's executable and start a new run.")};
    }
    if (isNodeScript(program.filePath()))
        TRY(installNode(executable, job));

    const ProgramParts parts = partsOf(program);
    const QString place = "program/" + parts.base.dirName() + '/';
    for (const QString &name : parts.names) {
        if (parts.base.exists(name))
            job.mounts << Mount{.source = parts.base.filePath(name), .name = place + name};
    }
    job.argv = {sandbox.pathOf({.name = place + parts.base.relativeFilePath(program.filePath())})};
    return {};
}

} // namespace forge
