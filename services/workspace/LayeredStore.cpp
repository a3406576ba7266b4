#include "services/workspace/LayeredStore.h"

#include "services/system/Files.h"

#include <QFile>

namespace forge {

Result<ObjectStore> layeredStore(const ObjectStore &base, const std::optional<Pack> &pack, const QString &folder)
{
    TRY(makeFolder(folder + "/objects/info"));
    TRY(writeFile(folder + "/objects/info/alternates", QFile::encodeName(base.path()) + "/objects\n"));
    ObjectStore store = TRY(ObjectStore::open(folder));
    if (pack)
        TRY(store.addPack("layer", *pack));
    return store;
}

} // namespace forge
