#pragma once

#include "models/Project.h"

#include <QWidget>

namespace forge {

/// The commands and pages of a recipe, and where they came from.
QWidget *recipeSection(const Recipe &recipe);
/// The toolchains with their install roots.
QWidget *toolchainSection(const QList<Toolchain> &toolchains, RunnerKind runner);
/// The images and limits of the container runner. Null for any other.
QWidget *containerSection(const ProjectSettings &settings, const Recipe &recipe);
QWidget *permissionSection(const ProjectSettings &settings);

/// Each as NAME=VALUE.
QStringList variableLines(const QList<Variable> &variables);

} // namespace forge
