#pragma once

#include "core/decks/format.h"
#include "core/decks/name_finder.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace everzone {

/// The rules of one format as fields. The standard format can be read but not changed.
class FormatForm : public QWidget {
    Q_OBJECT

public:
    explicit FormatForm(const Catalogue& catalogue);

    void setFormat(const Format& format);

signals:
    /// The format as the user has just made it.
    void edited(const everzone::Format& format);

private:
    QLayout* makeRules();
    QLayout* makeBannedColumn();
    QLayout* makeSetsColumn();
    void listCardsAndSets();
    void edit(const std::function<void(Format&)>& change);

    NameFinder m_finder;
    Format m_format;
    bool m_isFilling = false;
    QLineEdit* m_name;
    QSpinBox* m_minimum;
    QSpinBox* m_copyLimit;
    QComboBox* m_points;
    std::vector<std::pair<QCheckBox*, bool Format::*>> m_flags;
    QListWidget* m_banned;
    QListWidget* m_sets;
};

} // namespace everzone
