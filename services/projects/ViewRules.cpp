#include "services/projects/ViewRules.h"

#include <QRegularExpression>

namespace forge {

Result<void> checkRoute(const QString &route)
{
    // Browsers read a backslash as a slash and drop tabs and line ends, so each could spell "//another.host".
    static const QRegularExpression staysOnOrigin(R"(\A/(?!/)[^\\\p{Cc}]*\z)");
    if (staysOnOrigin.match(route).hasMatch())
        return {};
    return Error{ErrorCode::BadInput, tr("“%1” is not a path on the origin.").arg(headline(route)),
                 tr("Begin it with one slash and use no backslash, as in \"/items?page=2\".")};
}

Result<QSize> parseViewport(const QString &viewport, QSize largest)
{
    static const QRegularExpression form(R"(\A([1-9][0-9]{0,8})x([1-9][0-9]{0,8})\z)");
    const auto sides = form.match(viewport);
    if (!sides.hasMatch()) {
        return Error{ErrorCode::BadInput, tr("“%1” is not a width and a height.").arg(headline(viewport)),
                     tr("Write it in pixels, as in \"1280x720\".")};
    }
    const QSize size(sides.captured(1).toInt(), sides.captured(2).toInt());
    if (size.boundedTo(largest) != size) {
        return Error{ErrorCode::BadInput,
                     tr("%1 is larger than %2x%3.").arg(viewport).arg(largest.width()).arg(largest.height()),
                     tr("Make it smaller. The limits are max_width and max_height under [browser].")};
    }
    return size;
}

} // namespace forge
