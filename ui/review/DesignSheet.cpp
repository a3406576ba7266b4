#include "ui/review/DesignSheet.h"

#include "models/items/RunRows.h"
#include "models/operations/ScreenshotOperations.h"
#include "ui/review/Picture.h"
#include "ui/screenshots/ImageFiles.h"
#include "ui/widgets/Background.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileChoosers.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"
#include "ui/widgets/Sheet.h"

namespace forge {
namespace {

/// It stays open after a change, to show what the scene is now compared with.
class DesignSheet : public Sheet
{
public:
    DesignSheet(Studio &studio, const QString &projectId, const Screenshot &screenshot, QWidget *parent)
        : Sheet(parent, tr("Design image"),
                tr("Later runs compare this page with the design in place of the base. This run stays as it is."),
                tr("Use this image")),
          m_studio(studio),
          m_shot(screenshot)
    {
        const ListRow scene = rowOf(screenshot);
        const QString hint = tr("A PNG or a JPEG, exported at the viewport's size: %1.").arg(screenshot.viewport);
        setBody({row({new Line(scene.title, Type::Strong), {new Line(scene.detail, Type::Small, Hue::Muted), 1}}),
                 m_present,
                 field(tr("Image file"), m_path, hint,
                       browseButton(m_path, tr("Choose the design image"), QFileDialog::ExistingFile))});
        require({m_path});
        m_path->setFocus();
        connect(this, &Sheet::confirmed, this, &DesignSheet::send);
        connect(&m_references, &QueryState::updated, this, &DesignSheet::showPresent);
        m_references.follow(Topic::Projects);
        m_references.load({projectId});
    }

private:
    void showPresent()
    {
        if (const std::optional<Error> &error = m_references.error())
            return notices().post(NoticeSource::Read, *error);
        notices().withdraw(NoticeSource::Read);
        const QList<DesignReference> &all = m_references->references;
        const auto own = std::ranges::find_if(all, [this](const Scene &scene) { return scene == sceneOfShot(); });
        if (own == all.end()) {
            const QString none = tr("This page has no design image, so it is compared with its base.");
            return replaceContent(m_present, column({card({cardRow({new Label(none, Type::Body, Ink::Muted)})})}));
        }
        auto *picture = new Picture(m_studio.core, *own, own->image, tr("Later runs compare with this"));
        picture->setEnabled(false);
        QWidget *remove = button(tr("Remove"), this, [this] { change(RemoveReference{m_shot.id}); });
        replaceContent(m_present,
                       row({{picture, 2}, {column({Item::spring(), row({remove, Item::spring()})}), 1}}, 16));
    }

    void send()
    {
        const auto read = [path = typedPath(m_path)] { return readImageBytes(path); };
        setBusy(true);
        inBackground(this, read, [this](const Result<QByteArray> &image) {
            if (image)
                change(SetReference{m_shot.id, *image});
            else
                conclude(image.error());
        });
    }

    template<class Request>
    void change(const Request &request)
    {
        setBusy(true);
        m_studio.core.call(request, this, [this](const Result<ReferenceList> &reply) { conclude(reply); });
    }

    void conclude(const Result<ReferenceList> &reply)
    {
        setBusy(false);
        if (reply)
            m_path->clear();
        else
            notices().post(NoticeSource::Action, reply.error());
        m_references.refresh();
        m_path->setFocus();
        show();
    }

    const Scene &sceneOfShot() const { return m_shot; }

    Studio &m_studio;
    Screenshot m_shot;
    Query<ListReferences> m_references{m_studio.core};
    QBoxLayout *m_present = column({});
    QLineEdit *m_path = lineEdit();
};

} // namespace

void askForDesign(Studio &studio, const QString &projectId, const Screenshot &screenshot, QWidget *parent)
{
    (new DesignSheet(studio, projectId, screenshot, parent))->open();
}

} // namespace forge
