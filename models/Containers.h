#pragma once

#include "models/Project.h"

namespace forge {

inline constexpr int mostContainerMemory = 16 * 1024 * 1024;
inline constexpr int mostContainerCores = 4096;
inline constexpr int mostContainerProcesses = 4 * 1024 * 1024;

inline QString nameOf(ContainerEngine engine)
{
    return engine == ContainerEngine::Podman ? "Podman" : "Docker";
}

/// "4096 MiB of memory, 2 cores, 2048 processes".
inline QString limitsText(const ContainerSettings &settings)
{
    return QStringList{settings.memory > 0 ? tr("%1 MiB of memory").arg(settings.memory) : tr("any amount of memory"),
                       settings.cpus > 0 ? counted(settings.cpus, tr("one core"), tr("%1 cores")) : tr("all cores"),
                       settings.processes > 0 ? tr("%1 processes").arg(settings.processes)
                                              : tr("the engine's own limit on processes")}
        .join(", ");
}

/// The image's name with the start of its digest, for a line of text.
inline QString shortImage(const QString &image)
{
    return image.contains("sha256:") ? image.left(image.lastIndexOf(':') + 1) + shortDigest(image) : image;
}

/// The settings under which the browser runs: the repository may have asked for an image of its own.
inline ContainerSettings forBrowser(ContainerSettings settings, const BrowserPlan &plan)
{
    if (!plan.image.isEmpty())
        settings.image = plan.image;
    return settings;
}

inline bool admits(const ContainerSettings &settings, const QString &image)
{
    return image.isEmpty() || image == settings.image || settings.admittedImages.contains(image);
}

} // namespace forge
