#pragma once

#include "app/render/documents/deck_export.h"
#include "database/change.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDateEdit;
class QLabel;
class QLineEdit;

namespace everzone {

class Library;
class ProxyPicker;

/// The choices that go with one kind of export. It starts from the details that the library remembers.
class ExportOptions : public QWidget {
    Q_OBJECT

public:
    explicit ExportOptions(Library& library);

    /// The deck whose cards can be chosen for proxies.
    void setDeck(const Handout& handout);
    void showFor(ExportKind kind);
    /// Sets every choice but the kind; one that is not on show has its default.
    void fillIn(DeckExport& wanted) const;
    /// What the library is to remember of the details.
    QList<Setting> details() const;
    Status remember();

signals:
    void changed();

private:
    QLineEdit* makeField(const QString& name, const QString& settingKey, int longest);

    ProxyChoice proxyChoice() const;

    Library& m_library;
    QList<std::pair<QString, QLineEdit*>> m_remembered;
    QLabel* m_title;
    QLabel* m_explanation;
    QLineEdit* m_player;
    QLineEdit* m_playerId;
    QLineEdit* m_event;
    QDateEdit* m_date;
    QLineEdit* m_baseUrl;
    QComboBox* m_language;
    QComboBox* m_paper;
    QCheckBox* m_notOwned;
    QCheckBox* m_public;
    QCheckBox* m_inkSaving;
    ProxyPicker* m_picker;
    Handout m_handout;
};

} // namespace everzone
