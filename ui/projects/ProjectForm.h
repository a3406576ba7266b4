#pragma once

#include "ui/projects/ContainerForm.h"

#include <QCheckBox>
#include <QComboBox>
#include <QRadioButton>

namespace forge {

/// The settings of a repository that is being added, or of the project that it already is.
class ProjectForm : public QWidget
{
    Q_OBJECT

public:
    explicit ProjectForm(const Inspection &inspection);

    /// What differs from the project's settings, or from the defaults for a new one.
    ProjectEdits edits() const;
    bool findsToolchains() const { return m_findToolchains->isChecked(); }

private:
    QWidget *buildCommands(const Recipe &recipe);
    QWidget *buildPermissions();
    QWidget *buildDetails();
    RunnerKind runner() const;

    Project m_project;
    bool m_declared; ///< A forge.toml says what to run, so the commands are not the operator's to edit.
    QLineEdit *m_name = lineEdit();
    QCheckBox *m_keep = new QCheckBox(tr("Keep these commands in the project's settings"), this);
    QPlainTextEdit *m_setup = codeArea(3, "npm ci");
    QPlainTextEdit *m_checks = codeArea(3, "tests: make check");
    QRadioButton *m_sandbox = new QRadioButton(tr("In a sandbox"));
    QRadioButton *m_contained = new QRadioButton(tr("In a container"));
    QRadioButton *m_host = new QRadioButton(tr("On the host, not sandboxed"));
    ContainerForm *m_container;
    QCheckBox *m_network = new QCheckBox(tr("Let set-up commands use the network"));
    QComboBox *m_repairs = new QComboBox;
    QPlainTextEdit *m_admitted = codeArea(2, "HOST:PORT");
    QPlainTextEdit *m_environment = codeArea(2, "NAME=VALUE");
    QCheckBox *m_findToolchains = new QCheckBox(tr("Look for the toolchains on PATH again"));
};

} // namespace forge
