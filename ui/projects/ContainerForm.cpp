#include "ui/projects/ContainerForm.h"

#include "models/Containers.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layout.h"

namespace forge {
namespace {

QSpinBox *limitBox(int value, int most, int step)
{
    auto *box = new QSpinBox;
    box->setRange(0, most);
    box->setSingleStep(step);
    box->setSpecialValueText(tr("No limit"));
    box->setValue(value);
    return box;
}

} // namespace

ContainerForm::ContainerForm(const ContainerSettings &settings, const Recipe &recipe)
    : m_settings(settings),
      m_memory(limitBox(settings.memory, mostContainerMemory, 512)),
      m_cpus(limitBox(settings.cpus, mostContainerCores, 1)),
      m_processes(limitBox(settings.processes, mostContainerProcesses, 256))
{
    m_engine->addItems({nameOf(ContainerEngine::Podman), nameOf(ContainerEngine::Docker)});
    m_engine->setCurrentIndex(static_cast<int>(settings.engine));
    m_image->setText(settings.image);
    m_image->setCursorPosition(0);
    setLayout(
        column({field(tr("Image"), m_image, tr("It brings the project's tools. Pull it yourself: Forge never does.")),
                row({{field(tr("Engine"), m_engine), 1},
                     {field(tr("Memory in MiB"), m_memory), 1},
                     {field(tr("Cores"), m_cpus), 1},
                     {field(tr("Processes"), m_processes), 1}},
                    12),
                buildAdmissions(recipe)},
               12, {0, 4, 0, 4}));
}

/// An image is admitted when a repository asks for it, so there is nothing to type.
QWidget *ContainerForm::buildAdmissions(const Recipe &recipe)
{
    const QString requested = recipe.browser ? recipe.browser->image : QString();
    QStringList images = m_settings.admittedImages;
    if (!admits(m_settings, requested))
        images << requested;
    if (images.isEmpty())
        return nullptr;
    QBoxLayout *layout = column({new Line(tr("Admitted for screenshots"), Type::SmallStrong)}, 4);
    for (const QString &image : images) {
        auto *box = new QCheckBox(headline(printable(shortImage(image))).replace('&', "&&"));
        box->setToolTip(plainTip(image));
        box->setChecked(m_settings.admittedImages.contains(image));
        layout->addLayout(
            explained(box, image == requested ? tr("%1 asks for this image.").arg(recipe.origin) : QString()));
        m_admissions.emplace_back(image, box);
    }
    return holding(layout);
}

void ContainerForm::addTo(ProjectEdits &edits) const
{
    QStringList admitted;
    for (const auto &[image, box] : m_admissions) {
        if (box->isChecked())
            admitted << image;
    }
    edits.engine = ifChanged(static_cast<ContainerEngine>(m_engine->currentIndex()), m_settings.engine);
    edits.image = ifChanged(m_image->text().trimmed(), m_settings.image);
    edits.admittedImages = ifChanged(admitted, m_settings.admittedImages);
    edits.memory = ifChanged(m_memory->value(), m_settings.memory);
    edits.cpus = ifChanged(m_cpus->value(), m_settings.cpus);
    edits.processes = ifChanged(m_processes->value(), m_settings.processes);
}

} // namespace forge
