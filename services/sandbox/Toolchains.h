#pragma once

#include "models/Project.h"

namespace forge {

/// What a sandbox must see to run the program at `executable`; nothing if the system folders already hold it.
/// A folder that may hold credentials, such as ~/.cargo or ~/.local, is never a root: the file alone is.
std::optional<Toolchain> toolchainOf(const QString &name, const QString &executable);

/// The real file behind a program on PATH, seen through version managers' shims as they answer in `directory`.
/// Blank if there is none.
QString resolveProgram(const QString &name, const QString &directory);

/// The toolchains of the common language runtimes and of `programs`, as they resolve in `repository`.
QList<Toolchain> findToolchains(const QString &repository, const QStringList &programs);

} // namespace forge
