#pragma once

#include "models/CoreClient.h"
#include "models/Verification.h"

#include <QAbstractButton>

namespace forge {

/// The top of an image of a scene, scaled down to its width. It is read and decoded off the window's thread.
class Picture : public QAbstractButton
{
    Q_OBJECT

public:
    Picture(CoreClient &core, const Scene &scene, const std::optional<QString> &digest, const QString &caption);

    const QImage &image() const { return m_image; }
    QSize sizeHint() const override { return {160, 120}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void read(CoreClient &core, const QString &digest);
    void decode(const QByteArray &png);
    QSize frameAt(int width) const;

    QSize m_size; ///< The viewport's, until the image is there.
    QImage m_image;
    QImage m_scaled;
    QString m_message;
    bool m_unread = false; ///< The last read failed.
};

} // namespace forge
