#include "ui/review/DesignSheet.h"

#include "models/items/RunRows.h"
#include "models/operations/ScreenshotOperations.h"
#include "ui/review/Picture.h"
#include "ui/screenshots/ImageFiles.h"
#include "ui/widgets/Background.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileChoosers.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sheet.h"

namespace forge {
namespace {

class DesignSheet : public Sheet
{
public:
    DesignSheet(Studio &studio, const Screenshot &screenshot, const std::optional<QString> &design, QWidget *parent)
        : Sheet(parent, tr("Design image"), tr("Later runs compare this page with the design, in place of the base."),
                design ? tr("Replace") : tr("Use this image")),
          m_studio(studio),
          m_screenshot(screenshot.id)
    {
        const ListRow scene = rowOf(screenshot);
        const QString hint = tr("A PNG or a JPEG, exported at the viewport's size: %1.").arg(screenshot.viewport);
        setBody({row({new Line(scene.title, Type::Strong), {new Line(scene.detail, Type::Small, Hue::Muted), 1}}),
                 design ? preview(screenshot, *design) : nullptr,
                 field(tr("Image file"), m_path, hint,
                       browseButton(m_path, tr("Choose the design image"), QFileDialog::ExistingFile))});
        require({m_path});
        m_path->setFocus();
        connect(this, &Sheet::confirmed, this, &DesignSheet::send);
    }

private:
    QWidget *preview(const Scene &scene, const QString &design)
    {
        auto *picture = new Picture(m_studio.core, scene, design, tr("Its design now"));
        picture->setEnabled(false);
        QWidget *remove = button(tr("Remove"), this, [this] { change(RemoveReference{m_screenshot}); });
        return holding(row({{picture, 2}, {column({Item::spring(), row({remove, Item::spring()})}), 1}}, 16));
    }

    void send()
    {
        const auto read = [path = typedPath(m_path)] { return readImageBytes(path); };
        inBackground(this, read, [this](const Result<QByteArray> &image) {
            if (image)
                change(SetReference{m_screenshot, *image});
            else
                notices().post(NoticeSource::Action, image.error());
        });
    }

    template<class Request>
    void change(const Request &request)
    {
        submit(m_studio.core, request, [](const ReferenceList & /*references*/) {});
    }

    Studio &m_studio;
    QString m_screenshot;
    QLineEdit *m_path = lineEdit();
};

} // namespace

void askForDesign(Studio &studio, const Screenshot &screenshot, const std::optional<QString> &design, QWidget *parent)
{
    (new DesignSheet(studio, screenshot, design, parent))->open();
}

} // namespace forge
