#include "models/ShortList.h"

#include "models/Text.h"

namespace forge {

QString shortList(qsizetype count, const std::function<QString(qsizetype)> &item, qsizetype most)
{
    QStringList items;
    while (items.size() < (count <= most ? count : most - 1))
        items << item(items.size());
    return count <= most ? items.join(", ")
                         : tr("%1 and %2 more").arg(items.join(", "), QString::number(count - items.size()));
}

} // namespace forge
