#include "app/scan/reading/ocr.h"

#include "core/base/startup.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLibrary>
#include <QProcess>

#include <algorithm>
#include <mutex>

namespace everzone::scan {
namespace {

struct ScanOcr {
    Q_DECLARE_TR_FUNCTIONS(ScanOcr)
};

/// The functions of Tesseract 5's C interface that we call.
class Tesseract {
public:
    bool isLoaded() const { return create != nullptr; }

private:
    template <typename Function>
    Function* find(const char* name)
    {
        return reinterpret_cast<Function*>(m_library.resolve(name));
    }

#ifdef Q_OS_WIN
    QLibrary m_library{QStringLiteral("libtesseract-5")};
#else
    QLibrary m_library{QStringLiteral("tesseract"), 5};
#endif

public:
    void* (*create)() = find<void*()>("TessBaseAPICreate");
    void (*destroy)(void*) = find<void(void*)>("TessBaseAPIDelete");
    int (*init)(void*, const char*, const char*) = find<int(void*, const char*, const char*)>("TessBaseAPIInit3");
    int (*set)(void*, const char*, const char*) = find<int(void*, const char*, const char*)>("TessBaseAPISetVariable");
    void (*setShape)(void*, int) = find<void(void*, int)>("TessBaseAPISetPageSegMode");
    void (*setImage)(void*, const uchar*, int, int, int,
                     int) = find<void(void*, const uchar*, int, int, int, int)>("TessBaseAPISetImage");
    char* (*text)(void*) = find<char*(void*)>("TessBaseAPIGetUTF8Text");
    int* (*confidences)(void*) = find<int*(void*)>("TessBaseAPIAllWordConfidences");
    void (*freeText)(const char*) = find<void(const char*)>("TessDeleteText");
    void (*freeNumbers)(const int*) = find<void(const int*)>("TessDeleteIntArray");
    /// Null if it was built without OpenMP.
    void (*setParallelLevels)(int) = find<void(int)>("omp_set_max_active_levels");
};

const Tesseract& tesseract()
{
    static const Tesseract loaded;
    return loaded;
}

void* startEngine(Language language)
{
    const Tesseract& api = tesseract();
    if (!api.isLoaded())
        return nullptr;
    // Starting an engine sets variables that all engines share.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    void* engine = api.create();
    static const int silenced = api.set(engine, "debug_file", qPrintable(QProcess::nullDevice()));
    Q_UNUSED(silenced)
    // Without languages beside the program, Tesseract looks where the system keeps them.
    const QByteArray folder =
        QFileInfo::exists(besideProgram("tessdata")) ? QFile::encodeName(besideProgram("tessdata")) : QByteArray();
    if (api.init(engine, folder.isEmpty() ? nullptr : folder.constData(),
                 language == Language::Italian ? "ita" : "eng") != 0) {
        api.destroy(engine);
        return nullptr;
    }
    api.set(engine, "tessedit_do_invert", "0");
    api.set(engine, "user_defined_dpi", "300");
    return engine;
}

} // namespace

Ocr::~Ocr()
{
    for (const std::optional<void*>& engine : m_engines) {
        if (engine.value_or(nullptr))
            tesseract().destroy(*engine);
    }
}

Status Ocr::check()
{
    if (engineFor(Language::Italian))
        return {};
#ifdef Q_OS_WIN
    return Error{"no-tesseract", ScanOcr::tr("Cards are cut out but not read, because some of the program's files are "
                                             "missing. Install it again; your library is kept.")};
#else
    return Error{"no-tesseract",
                 ScanOcr::tr("Cards are cut out but not read, because Tesseract 5 is missing. On Debian and Ubuntu, "
                             "install libtesseract5, tesseract-ocr-ita and tesseract-ocr-eng.")};
#endif
}

void* Ocr::engineFor(Language language)
{
    for (const Language tried : {language, language == Language::Italian ? Language::English : Language::Italian}) {
        std::optional<void*>& engine = m_engines[size_t(tried)];
        if (!engine)
            engine = startEngine(tried);
        if (*engine)
            return *engine;
    }
    return nullptr;
}

Recognised Ocr::read(const QImage& print, Language language, Shape shape, const char* onlyCharacters)
{
    void* engine = engineFor(language);
    if (!engine || print.isNull())
        return {};
    const Tesseract& api = tesseract();
    // On a line of print, Tesseract's own threads spend far longer waiting for each other than they save.
    if (api.setParallelLevels)
        api.setParallelLevels(0);
    const QImage grey = print.convertToFormat(QImage::Format_Grayscale8);
    api.set(engine, "tessedit_char_whitelist", onlyCharacters);
    api.setShape(engine, int(shape));
    api.setImage(engine, grey.constBits(), grey.width(), grey.height(), 1, int(grey.bytesPerLine()));

    const std::unique_ptr<const char, void (*)(const char*)> text(api.text(engine), api.freeText);
    const std::unique_ptr<const int, void (*)(const int*)> confidences(api.confidences(engine), api.freeNumbers);
    Recognised result{QString::fromUtf8(text.get()).trimmed()};
    int words = 0;
    for (const int* word = confidences.get(); word && *word >= 0; ++word) {
        result.confidence = words++ == 0 ? *word : std::min(result.confidence, *word);
        result.meanConfidence += *word;
    }
    result.meanConfidence /= std::max(words, 1);
    return result;
}

} // namespace everzone::scan
