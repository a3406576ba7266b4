#include "app/studio/Bundles.h"

#include "services/bundle/BundleClient.h"
#include "services/bundle/BundleFile.h"
#include "ui/bundle/BundleWindow.h"

namespace forge {

bool isBundle(const QString &path)
{
    return BundleFile::resembles(path);
}

QWidget *openBundle(const QString &path, const QString &settingsFile)
{
    return new BundleWindow(std::make_unique<BundleClient>(Home::fromEnvironment(), path), path, settingsFile);
}

} // namespace forge
