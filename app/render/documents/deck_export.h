#pragma once

#include "app/render/documents/proxy_sheets.h"
#include "app/render/documents/registration_sheet.h"
#include "core/exchange/file_bundle.h"

namespace everzone {

enum class ExportKind { Sheet, Proxies, Text, Code, Image, Markdown, Json, Cockatrice, Tabletop };

/// How an export comes out: as pages to print, as text, as one picture, or as several files in a folder.
enum class Medium { Pages, Text, Picture, Folder };

struct ExportType {
    ExportKind kind;
    QString id;     ///< As `deck export --as` takes it.
    QString suffix; ///< Of its file, or of the main one of its folder.
    Medium medium;
};
const QList<ExportType>& exportTypes();
const ExportType& typeOf(ExportKind kind);

/// One deck and the user's choices: all that an export needs, so that any thread can make it.
struct DeckExport {
    Deck deck;
    Catalogue catalogue;
    Format format;
    CardPictures pictures;

    ExportKind kind = ExportKind::Sheet;
    Language language = currentLanguage();
    Audience audience = Audience::Judge;
    Paper paper = Paper::A4;
    SheetDetails details;
    ProxyChoice proxies = ProxyChoice::WholeDeck;
    QString baseUrl; ///< Where Tabletop Simulator will find the pictures; empty for the folder that they are saved in.
    std::optional<DeckLines> chosenProxies; ///< Printed in place of what `proxies` says.
    FaceStyle proxyStyle = FaceStyle::Colour;

    using PictureLoader = std::function<Result<QByteArray>(const QString& key)>;
    /// Fills `pictures` with those of the deck's cards, whatever is exported.
    Status loadPictures(const PictureLoader& load);
    /// The same with only those that the export, as now chosen, draws.
    Status loadDrawnPictures(const PictureLoader& load);

    Handout handout() const;
    /// A safe name for the file, or the main one.
    QString fileName() const;

    /// Each of these is for the kinds of its medium.
    Result<Document> document() const;
    QString text() const;
    QImage picture(Progress& progress) const;
    /// The main file comes first.
    Result<QList<BundledFile>> kit(const QString& folder, const QString& mainName, Progress& progress) const;

    /// Writes the file, or the folder's files, whole or not at all, and gives their paths. For a folder, `path` may
    /// also name the main file in it. Cancelled work writes nothing.
    Result<QStringList> save(const QString& path, Progress& progress) const;
};

} // namespace everzone
