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

signals:
    void queryChanged();
    /// Empty once the text is sound again.
    void faultChanged(const QString& message);
    /// The Down key.
    void resultsWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void parse();
    void underline(qsizetype start, qsizetype length);
    void showHelp();

    Query m_query;
    bool m_isUnderlined = false;
};

} // namespace everzone
