# shellcheck shell=bash
# Qt's base modules, without the parts that the program never uses, and the SQLite inside its driver.
source "$(dirname "$0")/../recipe_tools.sh"

fetch sqlite3
(cd sqlite3 && ./configure && make sqlite3.c)
compile_each "-O2 -DSQLITE_ENABLE_COLUMN_METADATA" sqlite3/sqlite3.c
"$mingw-ar" rcs "$prefix/lib/libsqlite3.a" sqlite3.o
cp sqlite3/sqlite3.h "$prefix/include"

fetch qt6-base
keep_licence qt6-base qt6-base/LICENSES
# Qt 6.4 ties its DirectWrite text to a Direct2D plug-in that it doesn't need, and fails to link with one and not the other.
sed -i 's/QT_FEATURE_direct2d AND //' qt6-base/src/gui/CMakeLists.txt
sed -i 's/QT_CONFIG(direct2d)/1/' qt6-base/src/gui/text/windows/qwindowsfontdatabase{,base}.cpp
# MinGW frees a thread's variables before it runs their destructors, so a thread that had used a regular expression would
# corrupt the heap as it ends. These few pointers are left to leak instead.
sed -i -E 's/thread_local (std::unique_ptr<.*>) (\w+);/thread_local auto \&\2 = *new \1;/' \
    qt6-base/src/corelib/{text/qregularexpression,animation/qabstractanimation}.cpp
# tabletevent needs a header that Debian removes.
unused=(tabletevent dbus sql_odbc pkg_config network xml vulkan direct2d direct2d1_1 mdiarea dockwidget wizard lcdnumber
    dial columnview fontcombobox fontdialog splashscreen commandlinkbutton toolbox undoview datawidgetmapper
    printpreviewwidget printpreviewdialog textodfwriter systemtrayicon sqlmodel movie tuiotouch graphicsview
    keysequenceedit errormessage transposeproxymodel concatenatetablesproxymodel itemmodeltester androiddeployqt qmake
    system_zlib)
unused=("${unused[@]/%/=OFF}")
cross_configure qt6-base build -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DFEATURE_optimize_size=ON -DINPUT_opengl=no \
    -DFEATURE_system_sqlite=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF "${unused[@]/#/-DFEATURE_}"
cmake --build build
cmake --install build
