#pragma once

#include "core/search/query.h"

#include <QLineEdit>

namespace everzone {

/// The box for a typed query. While the text is broken it underlines the place, and keeps the last query that wasn't.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(QWidget* parent = nullptr);

    const Query& query() const { return m_query; }
    /// The names of the user's own fields, which are keys too. It reads its text anew, but announces no new query.
    void setOwnFields(const QStringList& names);

signals:
    void queryChanged();
    /// Empty once the text is sound again.
    void faultChanged(const QString& message);
    /// The Down key.
    void resultsWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool parse();
    void underline(qsizetype start, qsizetype length);
    void showHelp();

    QStringList m_ownFields;
    Query m_query;
    bool m_isUnderlined = false;
};

} // namespace everzone
