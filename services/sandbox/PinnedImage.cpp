#include "services/sandbox/PinnedImage.h"

#include <QRegularExpression>

namespace forge {

Result<void> requirePinned(const QString &image, ContainerEngine engine)
{
    constexpr qsizetype longestReference = 512;
    constexpr qsizetype idDigits = 64;
    static const QString name = R"((?:[a-zA-Z0-9][a-zA-Z0-9.-]*(?::[0-9]+)?/)?)"
                                R"([a-z0-9][a-z0-9._-]*(?:/[a-z0-9][a-z0-9._-]*)*(?::\w[\w.-]*)?)";
    static const QRegularExpression pinned(R"(\A(?:)" + name + R"(@)?sha256:[0-9a-f]{64}\z)");
    static const QRegularExpression tagged(R"(\A(?!sha256:))" + name + R"(\z)");

    if (image.size() <= longestReference && pinned.match(image).hasMatch())
        return {};
    if (image.size() == idDigits && pinned.match("sha256:" + image).hasMatch())
        return Error{ErrorCode::BadInput, tr("An image's ID needs the prefix “sha256:”."),
                     tr("Write it as sha256:%1").arg(image)};
    if (image.size() <= longestReference && tagged.match(image).hasMatch()) {
        return Error{
            ErrorCode::BadInput, tr("The image %1 is not pinned: that name may come to mean another.").arg(image),
            tr("Pull or build it, and give what this prints: %1")
                .arg(commandLine({wireName(engine), "image", "inspect", "--format",
                                  "{{if .RepoDigests}}{{index .RepoDigests 0}}{{else}}{{.Id}}{{end}}", image}))};
    }
    return Error{ErrorCode::BadInput, tr("“%1” is not the name of an image.").arg(headline(image, 160)),
                 tr("Write it as NAME@sha256:DIGEST, where the digest is 64 lower-case hex digits.")};
}

} // namespace forge
