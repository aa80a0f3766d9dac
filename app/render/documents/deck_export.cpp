#include "app/render/documents/deck_export.h"

#include "app/render/documents/deck_picture.h"
#include "app/render/documents/online_kits.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/json.h"
#include "core/exchange/deck_lists/deck_json.h"
#include "core/exchange/deck_lists/deck_text.h"
#include "core/exchange/output_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QUrl>

#include <algorithm>

namespace everzone {
namespace {

struct DeckExports {
    Q_DECLARE_TR_FUNCTIONS(DeckExports)
};

Result<QString> picturesUrl(const QString& baseUrl, const QString& folder)
{
    if (baseUrl.trimmed().isEmpty())
        return QUrl::fromLocalFile(QDir(folder).absolutePath()).toString();
    const QUrl url(baseUrl.trimmed(), QUrl::StrictMode);
    const bool isOnWeb = (url.scheme() == "https" || url.scheme() == "http") && !url.host().isEmpty();
    if (!url.isValid() || !(isOnWeb || url.isLocalFile()) || url.hasQuery() || url.hasFragment())
        return Error{"bad-url", fill(DeckExports::tr("“%1” is not the address of a folder on the web, such as "
                                                     "https://example.org/everzone/."),
                                     baseUrl)};
    return url.toString(QUrl::FullyEncoded);
}

Result<QStringList> saveKit(const DeckExport& wanted, const QString& path, Progress& progress)
{
    const QFileInfo given(path);
    const bool namesMainFile = !given.isDir() && given.suffix().toLower() == typeOf(wanted.kind).suffix;
    const QString folder = namesMainFile ? given.path() : path;
    const auto files = wanted.kit(folder, namesMainFile ? given.fileName() : wanted.fileName(), progress);
    RETURN_IF_ERROR(files);
    QStringList paths;
    if (progress.cancelled)
        return paths;
    RETURN_IF_ERROR(writeBundle(folder, *files));
    for (const BundledFile& file : *files)
        paths += QDir(folder).filePath(file.path.join('/'));
    return paths;
}

Status loadInto(CardPictures& pictures, const DeckLines& lines, const Catalogue& catalogue,
                const DeckExport::PictureLoader& load)
{
    for (const DeckLine& line : lines) {
        const Card* card = catalogue.find(line.code);
        if (!card || card->picture.isEmpty() || pictures.contains(card->picture))
            continue;
        const auto picture = load(card->picture);
        RETURN_IF_ERROR(picture);
        pictures.insert(card->picture, *picture);
    }
    return {};
}

/// The known cards of which a copy at least is printed.
DeckLines proxyLines(const DeckExport& wanted)
{
    DeckLines lines = wanted.chosenProxies ? *wanted.chosenProxies : wanted.handout().deck.lines;
    for (DeckLine& line : lines) {
        const Card* card = wanted.catalogue.find(line.code);
        line.count =
            card ? proxyCopies(*card, line.count, wanted.chosenProxies ? ProxyChoice::WholeDeck : wanted.proxies) : 0;
    }
    lines.removeIf([](const DeckLine& line) { return line.count == 0; });
    return lines;
}

} // namespace

const QList<ExportType>& exportTypes()
{
    static const QList<ExportType> types{{ExportKind::Sheet, "sheet", "pdf", Medium::Pages},
                                         {ExportKind::Proxies, "proxies", "pdf", Medium::Pages},
                                         {ExportKind::Text, "text", "txt", Medium::Text},
                                         {ExportKind::Code, "code", "txt", Medium::Text},
                                         {ExportKind::Image, "image", "png", Medium::Picture},
                                         {ExportKind::Markdown, "markdown", "md", Medium::Text},
                                         {ExportKind::Json, "json", "json", Medium::Text},
                                         {ExportKind::Cockatrice, "cockatrice", "cod", Medium::Folder},
                                         {ExportKind::Tabletop, "tts", "json", Medium::Folder}};
    return types;
}

const ExportType& typeOf(ExportKind kind)
{
    return *std::ranges::find(exportTypes(), kind, &ExportType::kind);
}

Status DeckExport::loadPictures(const PictureLoader& load)
{
    return loadInto(pictures, deck.lines, catalogue, load);
}

Status DeckExport::loadDrawnPictures(const PictureLoader& load)
{
    if (typeOf(kind).medium == Medium::Text || kind == ExportKind::Sheet ||
        (kind == ExportKind::Proxies && proxyStyle == FaceStyle::InkSaving))
        return {};
    return loadInto(pictures, kind == ExportKind::Proxies ? proxyLines(*this) : handout().deck.lines, catalogue, load);
}

Handout DeckExport::handout() const
{
    const LanguageScope scope(language);
    return handoutOf(deck, catalogue, format, audience);
}

QString DeckExport::fileName() const
{
    constexpr int longestStem = 50;
    const LanguageScope scope(language);
    QStringList words{deck.name.isEmpty() ? DeckExports::tr("Deck") : deck.name.left(longestStem)};
    if (kind == ExportKind::Sheet && !details.player.isEmpty())
        words.prepend(details.player.left(longestStem));
    if (kind == ExportKind::Proxies)
        words += DeckExports::tr("proxies");
    if (kind == ExportKind::Code)
        words += DeckExports::tr("code");
    if (audience == Audience::Public)
        words += DeckExports::tr("public");
    return safeFileName(words.join(" - ")) + '.' + typeOf(kind).suffix;
}

Result<Document> DeckExport::document() const
{
    Handout shown = handout();
    if (kind == ExportKind::Sheet) {
        const LanguageScope scope(language);
        return registrationSheet(shown, details, paper);
    }
    const bool hasCards = !proxyCards(shown, ProxyChoice::WholeDeck).empty();
    shown.deck.lines = proxyLines(*this);
    if (shown.deck.lines.isEmpty()) {
        return Error{"nothing-to-print",
                     !hasCards       ? DeckExports::tr("There is nothing to print: the deck has no cards.")
                     : chosenProxies ? DeckExports::tr("There is nothing to print: no card is chosen.")
                                     : DeckExports::tr("There is nothing to print: you own every card of this deck.")};
    }
    const LanguageScope scope(language);
    return proxySheets(shown, ProxyChoice::WholeDeck, pictures, paper, proxyStyle);
}

QString DeckExport::text() const
{
    const LanguageScope scope(language);
    if (kind == ExportKind::Code)
        return handout().code + '\n';
    if (kind == ExportKind::Json)
        return QString::fromUtf8(jsonBytes(deckToJson(handout())));
    return kind == ExportKind::Markdown ? deckMarkdown(handout()) : deckText(handout());
}

QImage DeckExport::picture(Progress& progress) const
{
    const LanguageScope scope(language);
    return deckPicture(handout(), pictures, progress, details.player);
}

Result<QList<BundledFile>> DeckExport::kit(const QString& folder, const QString& mainName, Progress& progress) const
{
    const auto url = picturesUrl(kind == ExportKind::Tabletop ? baseUrl : QString(), folder);
    RETURN_IF_ERROR(url);
    const LanguageScope scope(language);
    return kind == ExportKind::Cockatrice ? cockatriceKit(handout(), pictures, mainName, progress)
                                          : tabletopKit(handout(), pictures, mainName, *url, progress);
}

Result<QStringList> DeckExport::save(const QString& path, Progress& progress) const
{
    const Medium medium = typeOf(kind).medium;
    if (medium == Medium::Folder)
        return saveKit(*this, path, progress);
    if (medium == Medium::Text)
        return writeUnlessCancelled(path, text().toUtf8(), progress);
    if (medium == Medium::Picture)
        return writeUnlessCancelled(path, imageBytes(picture(progress), "PNG"), progress);
    const auto pages = document();
    RETURN_IF_ERROR(pages);
    return writeUnlessCancelled(path, pdfOf(*pages, progress), progress);
}

} // namespace everzone
