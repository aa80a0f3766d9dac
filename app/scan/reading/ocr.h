#pragma once

#include "core/base/language.h"
#include "core/base/result.h"

#include <QImage>

#include <array>

namespace everzone::scan {

struct Recognised {
    QString text;
    int confidence = 0;     ///< Of the least certain word, up to 100.
    int meanConfidence = 0; ///< Of all words.
};

/// Tesseract. It is loaded when first used, since linking it would double the time that every command takes to start.
/// Each thread needs one of its own.
class Ocr {
public:
    /// Tesseract's own numbers for them.
    enum class Shape { Block = 6, Line = 7 };

    Ocr() = default;
    ~Ocr();
    Q_DISABLE_COPY_MOVE(Ocr)

    /// Says what to install, unless Tesseract is there with Italian or English.
    Status check();

    /// Dark print on white. If that language isn't installed, the other reads it; without Tesseract, nothing is read.
    Recognised read(const QImage& print, Language language, Shape shape, const char* onlyCharacters = "");

private:
    void* engineFor(Language language);

    std::array<std::optional<void*>, 2> m_engines; ///< By language; null once it has failed to load.
};

} // namespace everzone::scan
