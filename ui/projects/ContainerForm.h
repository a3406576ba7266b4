#pragma once

#include "models/operations/ProjectOperations.h"
#include "ui/widgets/Controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace forge {

/// The part of a project's form that only the container runner needs.
class ContainerForm : public QWidget
{
    Q_OBJECT

public:
    ContainerForm(const ContainerSettings &settings, const Recipe &recipe);

    /// Adds what differs from the settings.
    void addTo(ProjectEdits &edits) const;

private:
    QWidget *buildAdmissions(const Recipe &recipe);

    ContainerSettings m_settings;
    QComboBox *m_engine = new QComboBox;
    QLineEdit *m_image = lineEdit("NAME@sha256:DIGEST");
    QSpinBox *m_memory;
    QSpinBox *m_cpus;
    QSpinBox *m_processes;
    QList<std::pair<QString, QCheckBox *>> m_admissions;
};

/// An edit that is empty if nothing changed.
template<class T>
std::optional<T> ifChanged(const T &now, const T &before)
{
    return now == before ? std::nullopt : std::optional(now);
}

} // namespace forge
