#pragma once

#include <QLineEdit>

namespace everzone {

/// A search field that leaves Ctrl+Z and the like to the page, since it often has the focus when a step is regretted.
class FinderField : public QLineEdit {
public:
    FinderField(const QString& name, const QString& prompt);

protected:
    bool event(QEvent* event) override;
};

} // namespace everzone
